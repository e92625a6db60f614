package org.signalbox.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;

/** A browser's proof of its login. */
record SessionCookie(Role role, String secret) {
  private static final String NAME = "signalbox-session";
  private static final SecureRandom RANDOM = new SecureRandom();

  static SessionCookie create(Role role) {
    byte[] secret = new byte[32];
    RANDOM.nextBytes(secret);
    return new SessionCookie(role, HexFormat.of().formatHex(secret));
  }

  /** What the request claims, which is yet to be checked. */
  static Optional<SessionCookie> of(HttpServletRequest request) {
    return Stream.ofNullable(request.getCookies())
        .flatMap(Stream::of)
        .filter(cookie -> cookie.getName().equals(NAME))
        .map(cookie -> cookie.getValue().split("\\.", 2))
        .filter(parts -> parts.length == 2)
        .flatMap(
            parts -> Role.ofUser(parts[0]).map(role -> new SessionCookie(role, parts[1])).stream())
        .findFirst();
  }

  /** The Set-Cookie header that removes it. */
  static String removal(HttpServletRequest request) {
    return header("", request) + "; Max-Age=0";
  }

  String header(HttpServletRequest request) {
    return header(role.user() + "." + secret, request);
  }

  /** What the database knows it by. The password is part of it, so a new one ends the session. */
  String digest() {
    return sha256(role + " " + secret + " " + role.password().orElse(""));
  }

  String csrfToken() {
    return sha256("CSRF " + secret);
  }

  private static String header(String value, HttpServletRequest request) {
    boolean tls = request.isSecure() || "https".equals(request.getHeader("X-Forwarded-Proto"));
    return "%s=%s; Path=%s/api; HttpOnly; SameSite=Strict%s"
        .formatted(NAME, value, request.getContextPath(), tls ? "; Secure" : "");
  }

  private static String sha256(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }
}
