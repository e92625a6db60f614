package org.signalbox.web;

import jakarta.enterprise.context.RequestScoped;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.admin.ItemSummary;

/** Who is making the current request. */
@RequestScoped
class Caller {
  private @Nullable Role role;
  private @Nullable SessionCookie session;

  void identify(Role role, @Nullable SessionCookie session) {
    this.role = role;
    this.session = session;
  }

  Role role() {
    return Objects.requireNonNull(role, "Nobody is logged in");
  }

  String name() {
    return role().user();
  }

  /** Empty with Basic authentication. */
  Optional<SessionCookie> session() {
    return Optional.ofNullable(session);
  }

  /** To a sender, the work of others does not exist. */
  boolean maySee(ItemSummary item) {
    return role != Role.SENDER || name().equals(item.caller());
  }
}
