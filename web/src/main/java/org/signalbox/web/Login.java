package org.signalbox.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.signalbox.server.Setting;

/** Requires the password of {@code admin} on the whole API. With none set, nobody gets in. */
@WebFilter("/api/*")
public class Login extends HttpFilter {
  static final String USER = "admin";
  private static final String SCHEME = "Basic ";
  private static final Set<String> OTHER_SITES = Set.of("cross-site", "same-site");

  private final Optional<byte[]> expected =
      Setting.SIGNALBOX_ADMIN_PASSWORD
          .value()
          .map(password -> Base64.getEncoder().encode((USER + ":" + password).getBytes(UTF_8)));

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (OTHER_SITES.contains(String.valueOf(request.getHeader("Sec-Fetch-Site")))) {
      // A browser that remembers the password would send it for any page that asks.
      Problem.of(403, "Pages of other sites may not call the API").writeTo(response);
    } else if (isAdmin(request.getHeader("Authorization"))) {
      chain.doFilter(request, response);
    } else {
      response.setHeader("WWW-Authenticate", "Basic realm=\"Signalbox\", charset=\"UTF-8\"");
      String detail =
          expected.isPresent()
              ? "Log in as admin, with Basic authentication"
              : "Nobody can log in, because the server has no SIGNALBOX_ADMIN_PASSWORD";
      Problem.of(401, detail).writeTo(response);
    }
  }

  private boolean isAdmin(@Nullable String header) {
    return header != null
        && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
        && expected.isPresent()
        && MessageDigest.isEqual(
            header.substring(SCHEME.length()).trim().getBytes(UTF_8), expected.get());
  }
}
