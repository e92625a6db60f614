/** A shop that stores orders, sends receipts and ships in rounds. */
@NullMarked
package com.example.orders;

import org.jspecify.annotations.NullMarked;
