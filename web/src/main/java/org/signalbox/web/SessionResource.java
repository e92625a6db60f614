package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonObject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.access.Sessions;
import org.signalbox.engine.payload.JsonText;

/** Logs browsers in and out. */
@Path("session")
@ApplicationScoped
public class SessionResource {
  private static final int LONGEST_LOGIN = 4_096;

  /** {@code csrf} is null with Basic authentication. */
  public record Shown(String user, Role role, @Nullable String csrf) {}

  @Inject private Passwords passwords;
  @Inject private Sessions sessions;
  @Inject private Caller caller;

  @POST
  public Response logIn(@Context HttpServletRequest request, InputStream body) throws IOException {
    if (!(JsonText.parse(body.readNBytes(LONGEST_LOGIN)) instanceof JsonObject login)) {
      throw new RefusedException(Reason.MALFORMED, "Expected an object with user and password");
    }
    Optional<Role> role =
        passwords.check(
            login.getString("user", ""), login.getString("password", ""), request.getRemoteAddr());
    if (role.isEmpty()) {
      return Problem.of(401, "The user or the password is wrong").toResponse(Map.of());
    }
    SessionCookie.of(request).ifPresent(earlier -> sessions.close(earlier.digest()));
    SessionCookie session = SessionCookie.create(role.get());
    sessions.open(session.digest());
    caller.identify(role.get(), session);
    return Response.fromResponse(show()).header("Set-Cookie", session.header(request)).build();
  }

  @GET
  public Response show() {
    String csrf = caller.session().map(SessionCookie::csrfToken).orElse(null);
    return Replies.ok(new Shown(caller.name(), caller.role(), csrf));
  }

  @DELETE
  public Response logOut(@Context HttpServletRequest request) {
    caller.session().ifPresent(session -> sessions.close(session.digest()));
    return Response.noContent().header("Set-Cookie", SessionCookie.removal(request)).build();
  }
}
