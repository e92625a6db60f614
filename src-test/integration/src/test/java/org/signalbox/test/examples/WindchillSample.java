package org.signalbox.test.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.importer.ExplodedImporter;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.signalbox.test.rig.Places;

/** A router written for Windchill: default package, package-private classes, loose spelling. */
final class WindchillSample {
  static final String CONFIGURATION =
      """
      wt.router.1 = myRouter
      myrouter.immediate=false
      myRouter.NumberOfQueues=1
      myRouter.method=SampleClass.aSampleMethod
      myRouter.event.1=SampleEvent
      """;
  private static final String SOURCE =
      """
      import java.io.Serializable;

      class SampleEvent extends org.signalbox.RoutingEvent {
        public SampleEvent(String type, Serializable target) {
          super(type, target);
        }
      }

      class SampleClass {
        static void aSampleMethod(Serializable target) {
          System.out.println("Handled " + target);
        }
      }

      @jakarta.enterprise.context.ApplicationScoped
      class Emitter {
        void emit(@jakarta.enterprise.event.Observes jakarta.enterprise.event.Startup startup) {
          SampleEvent event = new SampleEvent("MY_SAMPLE_EVENT", "the world");
          org.signalbox.Signalbox.get().dispatchVetoableEvent(event, event.getEventKey());
        }
      }
      """;

  private WindchillSample() {}

  static JavaArchive compile() throws IOException {
    Path classes = Places.newFolder("classes");
    Path source = Files.writeString(Places.newFolder("source").resolve("Sample.java"), SOURCE);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString()))
        .isZero();
    return ShrinkWrap.create(ExplodedImporter.class, "sample.jar")
        .importDirectory(classes.toFile())
        .as(JavaArchive.class);
  }
}
