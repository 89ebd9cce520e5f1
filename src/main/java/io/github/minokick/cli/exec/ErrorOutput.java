package io.github.minokick.cli.exec;

import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.text.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The end of a program's standard error. Its message need not be last: Node ends with its version, Java with frames. */
record ErrorOutput(List<String> lines) {
    private static final Pattern MESSAGE = Pattern.compile("(?i)^(?!at |from ).*(?:(?:error|exception)\\b|panic)");
    private static final int LONGEST_LINE = 200;
    private static final int LINES_BEFORE_THE_MESSAGE = 5;
    private static final int LINES_FROM_THE_MESSAGE = 5;

    static ErrorOutput of(String text) {
        return new ErrorOutput(text.lines()
                .map(Text::strip)
                .filter(line -> !line.isEmpty())
                .map(line -> Call.clip(line, LONGEST_LINE))
                .toList());
    }

    /** Returns the last line that reads like an error, or else the last line, as the end of a sentence. */
    String clause() {
        return lines.isEmpty() ? "" : ", after the error '" + lines.get(placeOfMessage()) + "'";
    }

    /** Returns that line and those around it, which say where it happened. */
    List<String> excerpt() {
        int place = placeOfMessage();
        return lines.subList(
                Math.max(0, place - LINES_BEFORE_THE_MESSAGE), Math.min(lines.size(), place + LINES_FROM_THE_MESSAGE));
    }

    private int placeOfMessage() {
        return IntStream.range(0, lines.size())
                .filter(i -> MESSAGE.matcher(lines.get(i)).find())
                .max()
                .orElse(lines.size() - 1);
    }
}
