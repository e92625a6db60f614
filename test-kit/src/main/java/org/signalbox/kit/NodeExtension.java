package org.signalbox.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;

/** Starts each application's node when a test first asks. JUnit closes it after the last test. */
final class NodeExtension implements ParameterResolver {
  private static final Namespace NODES = Namespace.create(NodeExtension.class);

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == TestNode.class;
  }

  @Override
  public TestNode resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Path app = Path.of(annotation(context).value()).toAbsolutePath().normalize();
    return new TestNode(
        context
            .getRoot()
            .getStore(NODES)
            .getOrComputeIfAbsent(app, NodeExtension::start, NodeProcess.class));
  }

  /** That of the class, or else of one that it is nested in. */
  private static SignalboxTest annotation(ExtensionContext context) {
    return Stream.<Class<?>>iterate(context.getRequiredTestClass(), Class::getEnclosingClass)
        .flatMap(type -> AnnotationSupport.findAnnotation(type, SignalboxTest.class).stream())
        .findFirst()
        .orElseThrow();
  }

  private static NodeProcess start(Path app) {
    try {
      return NodeProcess.start(app);
    } catch (IOException e) {
      throw new UncheckedIOException("The node did not start", e);
    }
  }
}
