/** Converts a temperature to two scales at once. */
@NullMarked
package com.example.temperature;

import org.jspecify.annotations.NullMarked;
