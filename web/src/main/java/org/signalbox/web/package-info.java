/** The HTTP API. Each resource decodes a request and makes one call to the engine. */
@NullMarked
package org.signalbox.web;

import org.jspecify.annotations.NullMarked;
