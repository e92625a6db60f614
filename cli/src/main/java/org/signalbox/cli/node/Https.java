package org.signalbox.cli.node;

import static org.signalbox.cli.home.Variable.SIGNALBOX_HTTPS_ADDRESS;
import static org.signalbox.cli.home.Variable.SIGNALBOX_HTTPS_KEYSTORE;
import static org.signalbox.cli.home.Variable.SIGNALBOX_HTTPS_PASSWORD;
import static org.signalbox.cli.home.Variable.SIGNALBOX_HTTPS_PORT;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.Stream;
import org.signalbox.cli.home.CommandException;

/** The listener with TLS, which is the only one that may face a network. */
record Https(String address, int port) {
  /**
   * Payara opens its key store with these. The copy is in a folder that only its owner can read.
   */
  private static final String ALIAS = "s1as";

  private static final String PAYARA_PASSWORD = "changeit";

  /** Empty unless the environment names a key store. */
  static Optional<Https> prepare(Path work) throws IOException {
    if (Stream.of(SIGNALBOX_HTTPS_KEYSTORE, SIGNALBOX_HTTPS_ADDRESS, SIGNALBOX_HTTPS_PORT)
        .allMatch(variable -> variable.value().isEmpty())) {
      return Optional.empty();
    }
    Path keys = work.resolve("keystore.p12");
    copyKey(Path.of(SIGNALBOX_HTTPS_KEYSTORE.requiredBy("HTTPS")), keys);
    System.setProperty("javax.net.ssl.keyStore", keys.toString());
    String port = SIGNALBOX_HTTPS_PORT.value().orElse("8443");
    if (!port.matches("\\d{1,5}")) {
      throw new CommandException(SIGNALBOX_HTTPS_PORT + " must be a number, not " + port + ".");
    }
    InetAddress address =
        InetAddress.getByName(SIGNALBOX_HTTPS_ADDRESS.value().orElse(Ports.LOOPBACK));
    Ports.requireFree(address, Integer.parseInt(port), SIGNALBOX_HTTPS_PORT.name());
    return Optional.of(new Https(address.getHostAddress(), Integer.parseInt(port)));
  }

  private static void copyKey(Path from, Path to) {
    char[] password = SIGNALBOX_HTTPS_PASSWORD.requiredBy("HTTPS").toCharArray();
    try (OutputStream out = Files.newOutputStream(to)) {
      KeyStore given = KeyStore.getInstance(from.toFile(), password);
      KeyStore copy = KeyStore.getInstance("PKCS12");
      copy.load(null, null);
      int found = 0;
      for (String alias : Collections.list(given.aliases())) {
        if (given.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
          copy.setKeyEntry(
              ALIAS,
              given.getKey(alias, password),
              PAYARA_PASSWORD.toCharArray(),
              given.getCertificateChain(alias));
          found++;
        }
      }
      if (found != 1) {
        throw new CommandException(
            "%s must hold one private key, and holds %d.".formatted(from, found));
      }
      copy.store(out, PAYARA_PASSWORD.toCharArray());
    } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
      throw new CommandException(
          "%s cannot be opened with %s: %s"
              .formatted(from, SIGNALBOX_HTTPS_PASSWORD, e.getMessage()),
          e);
    }
  }
}
