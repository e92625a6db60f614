package com.example.temperature;

import java.util.Arrays;

/** The output agent. Its input is the array of the queues' results. */
public final class PutOnNet {
  private PutOnNet() {}

  public static void main(Object[] args) {
    System.out.println("Converted: " + Arrays.toString((Object[]) args[0]));
  }
}
