/** The user's application: its configuration, and calls into its code. */
@NullMarked
package org.signalbox.engine.application;

import org.jspecify.annotations.NullMarked;
