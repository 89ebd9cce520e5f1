package io.github.minokick.internal.fumen;

import io.github.minokick.Piece;
import org.jspecify.annotations.Nullable;

/** The text that a page shows, and how it passes to the next page: as it is, or as a quiz that uses up pieces. */
public final class Comment {
    public static final Comment NONE = new Comment("", null);

    /** Null on the later pages of a quiz, whose text is made on demand so that each page takes constant space. */
    private final @Nullable String written;

    private final @Nullable Quiz quiz;

    private Comment(@Nullable String written, @Nullable Quiz quiz) {
        this.written = written;
        this.quiz = quiz;
    }

    /** Returns a comment as the page that stores it shows it. */
    public static Comment of(String text) {
        return new Comment(text, Quiz.startedBy(text));
    }

    public String text() {
        if (written != null) {
            return written;
        }
        return quiz == null ? "" : quiz.shown();
    }

    public boolean isQuiz() {
        return quiz != null;
    }

    Comment carried() {
        return quiz == null ? this : new Comment(null, quiz);
    }

    Comment afterLock(@Nullable Piece piece) {
        return quiz == null ? this : new Comment(null, quiz.afterLock(piece));
    }
}
