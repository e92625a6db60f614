package com.example.orders;

import java.io.Serializable;

/** A stored order. */
public record Order(long number, String product) implements Serializable {}
