package org.signalbox.test.billing;

import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import org.signalbox.Signalbox;

/** A bean of an EAR that was there before Signalbox. It is a handler, and sends work on. */
@Stateless
public class Invoices {
  @Inject Signalbox signalbox;

  public void issue(String script) {
    signalbox.send("Jobs", script);
  }
}
