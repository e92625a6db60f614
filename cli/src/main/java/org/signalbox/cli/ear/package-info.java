/** Packs an application into the EAR. */
@NullMarked
package org.signalbox.cli.ear;

import org.jspecify.annotations.NullMarked;
