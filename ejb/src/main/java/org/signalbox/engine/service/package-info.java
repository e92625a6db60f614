/** The registry of services, their refresh across the cluster, and their stop. */
@NullMarked
package org.signalbox.engine.service;

import org.jspecify.annotations.NullMarked;
