package io.github.minokick.internal.text;

/** Sets a user's text in HTML or XML so that it stays text. */
public final class Markup {
    private Markup() {}

    /** The result is ASCII, so it survives any encoding. Pass what a user typed through {@link Text#printable} first. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (c > '~' || "<>&\"'".indexOf(c) >= 0) {
                escaped.append("&#").append(c).append(';');
            } else {
                escaped.append((char) c);
            }
        });
        return escaped.toString();
    }
}
