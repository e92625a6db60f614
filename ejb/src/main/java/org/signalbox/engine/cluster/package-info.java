/** This node's place in the cluster: its lease, its clock and its share of each queue's threads. */
@NullMarked
package org.signalbox.engine.cluster;

import org.jspecify.annotations.NullMarked;
