package org.signalbox.tymeac;

/**
 * Calls functions, and answers with return codes rather than exceptions. Inject it, or take it from
 * {@code args[1]} of a processing class.
 */
public interface TymeacInterface {
  /**
   * Returns {@code Tymeac SR(0000)}, or another code, followed by the results that are not null.
   */
  Object[] syncRequest(TymeacParm request);

  /** Returns one element: {@code Tymeac AR(0000)[session,request]}, or another code. */
  Object[] asyncRequest(TymeacParm request);

  /** Asks the node to stop gracefully. Returns {@code Tymeac SD(0000)}. */
  default String shutRequest() {
    return shutRequest(false);
  }

  /** With {@code kill}, running handlers get no grace period, and the code is 2010. */
  String shutRequest(boolean kill);
}
