import java.io.Serializable;

/** A handler in the default package that is not public and takes only the target. */
@SuppressWarnings("DefaultPackage")
final class SampleClass {
  private SampleClass() {}

  static String aSampleMethod(Serializable target) {
    return "saved " + target;
  }
}
