package org.signalbox.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.signalbox.RefusedException;
import org.signalbox.engine.access.Sessions;
import org.signalbox.engine.database.DatabaseException;

/** Requires a login on the whole API, an application's own servlets there included. */
@WebFilter("/api/*")
public class Login extends HttpFilter {
  private static final String SCHEME = "Basic ";
  private static final Set<String> OTHER_SITES = Set.of("cross-site", "same-site");

  @Inject private Passwords passwords;
  @Inject private Sessions sessions;
  @Inject private Caller caller;

  static boolean onlyReads(String method) {
    return method.equals("GET") || method.equals("HEAD");
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    response.setHeader("X-Content-Type-Options", "nosniff");
    Optional<Problem> refusal;
    try {
      refusal = check(request);
    } catch (RefusedException | DatabaseException e) {
      refusal = Optional.of(Problems.describe(e));
    }
    if (refusal.isEmpty()) {
      chain.doFilter(request, response);
      return;
    } else if (refusal.get().status() == 401 && !isFromScriptInPage(request)) {
      response.setHeader("WWW-Authenticate", "Basic realm=\"Signalbox\", charset=\"UTF-8\"");
    }
    refusal.get().writeTo(response);
  }

  private Optional<Problem> check(HttpServletRequest request) {
    if (OTHER_SITES.contains(String.valueOf(request.getHeader("Sec-Fetch-Site")))) {
      // A browser that remembers the password would send it for any page that asks.
      return Optional.of(Problem.of(403, "Pages of other sites may not call the API"));
    } else if (request.getMethod().equals("POST")
        && request.getRequestURI().equals(request.getContextPath() + "/api/session")) {
      return Optional.empty();
    }
    String header = request.getHeader("Authorization");
    // The console must be able to log out, whatever password its browser remembers.
    boolean basic =
        header != null
            && !(isFromScriptInPage(request) && request.getHeader("Sec-Fetch-Site") != null);
    SessionCookie session = basic ? null : openSession(request).orElse(null);
    Optional<Role> role =
        basic
            ? basicLogin(String.valueOf(header), request.getRemoteAddr())
            : Optional.ofNullable(session).map(SessionCookie::role);
    if (role.isEmpty()) {
      return Optional.of(notLoggedIn());
    }
    caller.identify(role.get(), session);
    if (session != null
        && !onlyReads(request.getMethod())
        && !Passwords.same(
            String.valueOf(request.getHeader("X-CSRF-Token")), session.csrfToken())) {
      return Optional.of(Problem.of(403, "A change needs the session's token in X-CSRF-Token"));
    }
    // For the API's own resources, Access decides.
    boolean own = request.getHttpServletMapping().getPattern().equals("/api/*");
    return role.filter(r -> !own && !r.may(request.getMethod(), false)).map(Role::refusal);
  }

  private Optional<SessionCookie> openSession(HttpServletRequest request) {
    return SessionCookie.of(request).filter(cookie -> sessions.isOpen(cookie.digest()));
  }

  private Optional<Role> basicLogin(String header, String address) {
    if (!header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
      return Optional.empty();
    }
    String[] login;
    try {
      byte[] decoded = Base64.getDecoder().decode(header.substring(SCHEME.length()).trim());
      login = new String(decoded, UTF_8).split(":", 2);
    } catch (IllegalArgumentException notBase64) {
      return Optional.empty();
    }
    return login.length == 2 ? passwords.check(login[0], login[1], address) : Optional.empty();
  }

  private static boolean isFromScriptInPage(HttpServletRequest request) {
    return request.getHeader("X-Requested-With") != null;
  }

  private static Problem notLoggedIn() {
    return Problem.of(
        401,
        Stream.of(Role.values()).anyMatch(role -> role.password().isPresent())
            ? "Log in as admin, reader or sender, with Basic authentication or a session"
            : "Nobody can log in, because the server has no SIGNALBOX_ADMIN_PASSWORD");
  }
}
