package io.github.minokick.internal.report;

import java.util.List;

/**
 * A part of a report, which is a list of these. A block says what to show; {@link TextLayout} and the command line's
 * HTML page say how. Every string in it is plain text, and a user's has been made printable.
 */
public sealed interface Block {
    /** How something stands out where there is colour. The text must make sense without it. */
    enum Tone {
        PLAIN,
        FAINT,
        GOOD,
        UNSURE,
        BAD
    }

    /** Starts a new part of the report. */
    record Heading(String text) implements Block {}

    /** Paragraphs that belong together, each of which is one line as text. */
    record Paragraphs(List<String> lines, Tone tone) implements Block {
        public static Paragraphs of(String text) {
            return new Paragraphs(Words.lines(text), Tone.PLAIN);
        }
    }

    /** Lines whose spaces matter. */
    record Preformatted(String text) implements Block {}

    /**
     * Blocks under a line of their own.
     *
     * @param id what an {@link Entry} links to it by, or empty
     */
    record Section(String heading, String id, List<Block> body) implements Block {}

    /** Pictures that are to be compared by eye, and so show the same rows: at most {@code maxRows} as text. */
    record Boards(List<Picture> pictures, int maxRows) implements Block {}

    /** A value to copy, such as a board or a line of code, and a remark on it or none. */
    record Fact(String term, String value, String remark) implements Block {
        public Fact(String term, String value) {
            this(term, value, "");
        }
    }

    /**
     * Rows that each start with their name. They may differ in length.
     *
     * @param header the names of the columns, the first included, or none
     */
    record Table(Kind kind, List<String> header, List<List<Entry>> rows) implements Block {
        /** What the entries are, which decides how they line up. */
        public enum Kind {
            WORDS,
            FIGURES,
            SIGNS
        }
    }

    /**
     * One place in a table.
     *
     * @param link the id of the section that tells more, or empty
     * @param heat for a figure, its percentage of the table's largest; else 0
     */
    record Entry(String text, Tone tone, String link, int heat) {
        public static Entry of(String text) {
            return of(text, Tone.PLAIN);
        }

        public static Entry of(String text, Tone tone) {
            return new Entry(text, tone, "", 0);
        }

        public Entry withLink(String id) {
            return new Entry(text, tone, id, heat);
        }
    }
}
