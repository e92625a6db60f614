package org.signalbox.test;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayeringTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importPaths(
              Stream.of("api", "server-lib", "ejb", "web")
                  .map(module -> Path.of("../..", module, "target/classes"))
                  .toList());
  private static final String[] CORE =
      engine(
          "config",
          "payload",
          "database",
          "application",
          "queue",
          "cluster",
          "worker",
          "admin",
          "figures",
          "service",
          "jmx",
          "access");

  @Test
  void theApiNeedsOnlyThePlatform() {
    classes()
        .that()
        .resideInAPackage("org.signalbox")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("org.signalbox", "java..", "jakarta..", "org.jspecify..")
        .check(PRODUCT);
  }

  @Test
  void theCoreKnowsNoFeature() {
    noClasses()
        .that()
        .resideInAnyPackage(CORE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            engine(
                "router",
                "function",
                "table",
                "join",
                "directory",
                "schedule",
                "jms",
                "node",
                "monitor"))
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.signalbox.engine.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void configurationIsReadWithoutAServer() {
    noClasses()
        .that()
        .resideInAnyPackage(engine("config", "payload"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.sql", "javax.sql", "jakarta.transaction", "org.signalbox.server..")
        .check(PRODUCT);
  }

  @Test
  void theWebModuleHoldsNoEngineLogic() {
    noClasses()
        .that()
        .resideInAPackage("org.signalbox.web")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.sql", "jakarta.persistence", "jakarta.jms", "org.signalbox.engine.worker")
        .check(PRODUCT);
  }

  @Test
  void theApplicationIsTiedToNoServerOrBroker() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "fish.payara..", "org.glassfish..", "com.sun..", "org.apache.activemq..")
        .check(PRODUCT);
  }

  private static String[] engine(String... packages) {
    return Stream.of(packages).map(name -> "org.signalbox.engine." + name).toArray(String[]::new);
  }
}
