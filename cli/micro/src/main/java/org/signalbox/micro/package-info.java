/** What only the WAR for Payara Micro needs. */
@NullMarked
package org.signalbox.micro;

import org.jspecify.annotations.NullMarked;
