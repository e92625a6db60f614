package org.signalbox.test.app;

import jakarta.annotation.Resource;
import jakarta.ejb.SessionContext;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import java.sql.SQLException;

/** An EJB between a handler and a CDI bean. */
@Stateless
public class EffectsEjb {
  @Inject Effects effects;
  @Resource SessionContext context;

  public void insertNested(String tag, int n) throws SQLException {
    effects.insertJoining(tag, n);
  }

  @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
  public void insertApart(String tag, int n) throws SQLException {
    effects.insert(tag, n);
  }

  public void doom() {
    context.setRollbackOnly();
  }
}
