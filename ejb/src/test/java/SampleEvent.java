import java.io.Serializable;
import org.signalbox.RoutingEvent;

/** An event in the default package, as a first application would write it. */
@SuppressWarnings("DefaultPackage")
class SampleEvent extends RoutingEvent {
  SampleEvent(String type, Serializable target) {
    super(type, target);
  }
}
