/** Classes that the server loads once, for the pool, the resource adapter and the application. */
@NullMarked
package org.signalbox.server;

import org.jspecify.annotations.NullMarked;
