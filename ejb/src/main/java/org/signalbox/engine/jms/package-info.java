/** The JMS way in, and the notices that tell other nodes about work. */
@NullMarked
package org.signalbox.engine.jms;

import org.jspecify.annotations.NullMarked;
