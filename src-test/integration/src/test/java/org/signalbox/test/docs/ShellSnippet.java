package org.signalbox.test.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.signalbox.cli.CommandLines;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Program;

/** Checks commands without running them: their syntax, our scripts, and signalbox's arguments. */
final class ShellSnippet {
  private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\"[^\"]*\"|[^\\s'\"])+");

  /** At the start of a command, after any variables or sudo, and up to the command's end. */
  private static final Pattern SIGNALBOX =
      Pattern.compile(
          "(?m)(?:^|[;&|(])\\s*(?:sudo (?:-u \\S+ )?)?(?:\\w+=\\S* )*(?:(?:\\.|\\S*bin)/)?signalbox "
              + "((?:'[^']*'|\"[^\"]*\"|[^'\"#;&|>)\\n])*)");

  private static final Pattern CHECKOUT_SCRIPT = Pattern.compile("(?m)(?:^| )\\./([\\w-]+)(?= |$)");

  private ShellSnippet() {}

  static void check(String text) {
    Program.run("bash", "-n", "-c", text);
    String lines = text.replace("\\\n", " ");
    CHECKOUT_SCRIPT
        .matcher(lines)
        .results()
        .forEach(script -> assertThat(Places.CHECKOUT.resolve(script.group(1))).isExecutable());
    SIGNALBOX.matcher(lines).results().forEach(call -> CommandLines.parse(words(call.group(1))));
  }

  /** A synopsis is read with all its optional parts, and a number for each that asks for one. */
  private static List<String> words(String arguments) {
    return WORD.matcher(arguments)
        .results()
        .map(MatchResult::group)
        .map(word -> word.replaceAll("^[\\['\"]|[\\]'\"]$", ""))
        .map(word -> word.replaceFirst("^(N|SECONDS|ID)$", "1"))
        .toList();
  }
}
