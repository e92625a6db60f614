/** A shop that takes orders in many ways, checks them, and writes their invoices. */
@NullMarked
package com.example.orders;

import org.jspecify.annotations.NullMarked;
