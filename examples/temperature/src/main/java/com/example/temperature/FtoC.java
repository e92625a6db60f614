package com.example.temperature;

import java.util.Locale;

/** Fahrenheit to Celsius. */
public final class FtoC {
  private FtoC() {}

  public static Object main(Object[] args) {
    return String.format(Locale.ROOT, "%.2f C", celsius(args[0]));
  }

  static double celsius(Object fahrenheit) {
    return (Double.parseDouble(String.valueOf(fahrenheit)) - 32) * 5 / 9;
  }
}
