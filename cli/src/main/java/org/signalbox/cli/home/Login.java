package org.signalbox.cli.home;

/** Where a database or broker is, and whom to connect as. An absent part is empty. */
public record Login(String url, String user, String password) {
  /** Even the URL may hold a password. */
  @Override
  public String toString() {
    return "Login[user=" + user + "]";
  }
}
