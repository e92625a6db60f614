/** What the client commands share: the API's paths, and its replies as text. */
@NullMarked
package org.signalbox.cli.client;

import org.jspecify.annotations.NullMarked;
