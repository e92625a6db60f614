package com.example.temperature;

import java.util.Locale;

/** Fahrenheit to kelvin. */
public final class FtoK {
  private static final double FREEZING = 273.15;

  private FtoK() {}

  public static Object main(Object[] args) {
    return String.format(Locale.ROOT, "%.2f K", FtoC.celsius(args[0]) + FREEZING);
  }
}
