/**
 * Classes that need jars which are not on the class path. See {@link
 * org.signalbox.cli.home.Isolation}.
 */
@NullMarked
package org.signalbox.cli.isolated;

import org.jspecify.annotations.NullMarked;
