package org.signalbox.tymeac;

/**
 * Calls functions, and answers with return codes rather than exceptions. Inject it, or take it from
 * {@code args[1]} of a processing class.
 */
public interface TymeacInterface {
  /**
   * Calls a function, and waits for its queues.
   *
   * @param request the function and its input
   * @return {@code Tymeac SR(0000)}, or another code, followed by the results that are not null
   */
  Object[] syncRequest(TymeacParm request);

  /**
   * Makes a durable request of a function.
   *
   * @param request the function and its input
   * @return one element: {@code Tymeac AR(0000)[session,request]}, or another code
   */
  Object[] asyncRequest(TymeacParm request);

  /**
   * Asks the node to stop gracefully.
   *
   * @return {@code Tymeac SD(0000)}
   */
  default String shutRequest() {
    return shutRequest(false);
  }

  /**
   * Asks the node to stop.
   *
   * @param kill whether running handlers go without a grace period
   * @return {@code Tymeac SD(0000)}, or with {@code kill} the code 2010
   */
  String shutRequest(boolean kill);
}
