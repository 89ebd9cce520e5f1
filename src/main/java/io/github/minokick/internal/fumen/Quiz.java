package io.github.minokick.internal.fumen;

import io.github.minokick.Piece;
import io.github.minokick.internal.text.Text;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The state of a quiz, {@code #Q=[H](C)QUEUE;TAIL}. All states of one quiz share its text and point into it.
 *
 * @param hold a piece letter, or empty
 * @param current a piece letter, or empty
 * @param next where the rest of the queue starts in the text
 * @param end where the queue ends, which is at the tail's semicolon if there is one
 */
record Quiz(String text, String hold, String current, int next, int end) {
    private static final String START = "#Q=";
    private static final Pattern FORM = Pattern.compile(
            START + "\\[([IOTLJSZ]?)]\\(([IOTLJSZ]?)\\)([IOTLJSZ]*+)(?=;|\\z)", Pattern.CASE_INSENSITIVE);

    static @Nullable Quiz startedBy(String comment) {
        return comment.startsWith(START) ? at(String.join("", Text.words(comment)), 0) : null;
    }

    /**
     * Tells whether tetris-fumen may carry a comment past this locked piece in another way: it reads lower case and
     * stray text differently, and goes astray when a hold takes the last of the queue.
     */
    static boolean isDisputed(String comment, @Nullable Piece piece) {
        Quiz quiz = startedBy(comment);
        if (quiz == null) {
            return comment.startsWith(START);
        }
        String head = quiz.text.substring(0, quiz.end);
        boolean holdsForLast = piece != null
                && quiz.next + 1 == quiz.end
                && piece.type().name().equals(quiz.first())
                && !quiz.first().equals(quiz.current)
                && (quiz.current.isEmpty() || (quiz.hold.isEmpty() && quiz.end < quiz.text.length()));
        return holdsForLast || !head.equals(head.toUpperCase(Locale.ROOT));
    }

    private static @Nullable Quiz at(String text, int from) {
        Matcher form = FORM.matcher(text).region(from, text.length());
        return text.startsWith(START, from) && form.lookingAt()
                ? new Quiz(text, form.group(1), form.group(2), form.start(3), form.end(3))
                : null;
    }

    /** Returns the quiz in the tail once the pieces have run out, or null if the tail is plain text. */
    private @Nullable Quiz active() {
        return isUsedUp() && end < text.length() ? at(text, end + 1) : this;
    }

    private boolean isUsedUp() {
        return hold.isEmpty() && current.isEmpty() && next == end;
    }

    String shown() {
        Quiz active = active();
        if (active == null) {
            return text.substring(end + 1);
        }
        if (active.isUsedUp() && active.end == text.length()) {
            return "";
        }
        Quiz tidy = active.tidied();
        return START + "[" + tidy.hold + "](" + tidy.current + ")" + text.substring(tidy.next);
    }

    Quiz afterLock(@Nullable Piece piece) {
        Quiz active = active();
        if (active == null) {
            return this;
        }
        return piece == null ? active.tidied() : active.play(piece.type().name());
    }

    private Quiz play(String type) {
        if (type.equalsIgnoreCase(current)) {
            return draw(hold);
        }
        if (type.equalsIgnoreCase(hold)) {
            return draw(current);
        }
        if (type.equalsIgnoreCase(first()) && (hold.isEmpty() || current.isEmpty())) {
            String held = hold.isEmpty() ? current : hold;
            return draw(held).draw(held);
        }
        return tidied();
    }

    private Quiz tidied() {
        if (!current.isEmpty()) {
            return this;
        }
        return hold.isEmpty() ? draw("") : new Quiz(text, "", hold, next, end);
    }

    private Quiz draw(String held) {
        return new Quiz(text, held, first(), Math.min(next + 1, end), end);
    }

    private String first() {
        return text.substring(next, Math.min(next + 1, end));
    }
}
