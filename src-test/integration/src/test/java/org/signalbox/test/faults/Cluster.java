package org.signalbox.test.faults;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.signalbox.test.app.Db;
import org.signalbox.test.rig.Artemis;
import org.signalbox.test.rig.Disk;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Postgres;
import org.signalbox.test.rig.Relay;
import org.signalbox.test.rig.TestApp;

/** Nodes that run {@link Handlers}, with a database and a broker of their own. */
final class Cluster implements AutoCloseable {
  private static final String PASSWORD = "fault-finding";

  /** A node, and the lines by which it reaches the servers. */
  record Member(Node node, Relay toDatabase, Relay toBroker) {
    Http http() {
      return new Http("http://127.0.0.1:" + node.port, PASSWORD);
    }

    long pid() {
      return node.process().pid();
    }
  }

  final Postgres postgres;
  final Artemis broker;
  final Db db;
  final Path app;
  final Path inFolder;
  final List<Member> members = new ArrayList<>();

  /** Starts the servers, but no node. In the settings, {@code ~} stands for the handlers' class. */
  Cluster(String settings, Disk databaseDisk, Disk brokerDisk) throws IOException {
    postgres = new Postgres(databaseDisk);
    broker = new Artemis(brokerDisk);
    db = postgres.newDatabase();
    db.execute(Handlers.TABLES);
    try (var file = Cluster.class.getResourceAsStream("/app/faults.properties")) {
      String configuration = new String(file.readAllBytes(), StandardCharsets.UTF_8) + settings;
      app =
          TestApp.folder(
              ShrinkWrap.create(JavaArchive.class, "faults.jar")
                  .addClasses(Handlers.class, Gate.class),
              "signalbox.properties",
              configuration.replace("~", Handlers.class.getName()));
    }
    inFolder = Files.createDirectory(app.resolve("in"));
  }

  static Cluster running(int nodes, String settings) throws IOException {
    Cluster cluster = new Cluster(settings, Disk.ordinary(), Disk.ordinary());
    for (int i = 0; i < nodes; i++) {
      cluster.add().node().launch(cluster.app);
    }
    return cluster;
  }

  /** Adds a member that is yet to be launched. */
  Member add() throws IOException {
    Relay toDatabase = new Relay(db.environment().get("SIGNALBOX_DB_URL"));
    Relay toBroker = new Relay(broker.environment().get("SIGNALBOX_BROKER_URL"));
    Node node =
        new Node(db, broker)
            .with("SIGNALBOX_DB_URL", toDatabase.url())
            .with("SIGNALBOX_BROKER_URL", toBroker.url())
            .with("SIGNALBOX_ADMIN_PASSWORD", PASSWORD)
            .with("JAVA_TOOL_OPTIONS", "-XX:+UseSerialGC");
    Member member = new Member(node, toDatabase, toBroker);
    members.add(member);
    return member;
  }

  void awaitReady() {
    for (Member member : members) {
      member.node().awaitReady();
      Eventually.until(member.http()::isReady);
    }
  }

  Member withPid(long pid) {
    return members.stream().filter(member -> member.pid() == pid).findAny().orElseThrow();
  }

  /** The member's id in the cluster, unless it has been taken for dead. */
  List<Long> identity(Member member) {
    return db.numbers("select id from signalbox.node where name like ?", member.pid() + "@%");
  }

  /** Stops a node's process until the others have taken it for dead, and freed its items. */
  void freezePastLease(Member member) {
    Eventually.until(() -> !identity(member).isEmpty());
    member.node().process().signal("STOP");
    try {
      Eventually.until(() -> identity(member).isEmpty());
    } finally {
      member.node().process().signal("CONT");
    }
  }

  @Override
  public void close() throws IOException {
    for (Member member : members) {
      member.node().close();
      member.toDatabase().close();
      member.toBroker().close();
    }
    broker.close();
    db.close();
    postgres.kill();
  }
}
