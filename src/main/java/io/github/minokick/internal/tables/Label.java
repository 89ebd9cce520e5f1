package io.github.minokick.internal.tables;

import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The turn that a row is for, whatever the piece. */
record Label(Orientation from, Turn turn) {
    private static final String WORD = "(?i:north|east|south|west|spawn|right|reverse|left|zero|two)";
    private static final String STATE = "(?:" + WORD + "|[0-3NESWRLrl])";
    private static final String NAMED = "['\"]?(?:\\w{1,40}+(?:\\.|::)){0,2}" + STATE + "['\"]?";

    /** A state that no kick could be taken for. */
    private static final String BY_NAME = "['\"]?(?:\\w{0,40}+(?:\\.|::)){0,2}(?:" + WORD + "|R[0-3])['\"]?";

    private static final String ARROW = " ?(?:-{0,2}>>?|=>|\u2192|\u21D2|_?(?i:to)_?) ?";

    /** The ways to write one, none of which is also a way to write a kick. */
    static final String SPELLINGS = String.join(
            "|",
            "(?<![\\w.])" + STATE + ARROW + STATE + "(?![\\w.])",
            "(?<![\\w.])" + WORD + "[-_ ]" + WORD + "\\b",
            "['\"]" + STATE + "[-_ ]?" + STATE + "['\"]",
            "['\"]" + STATE + ", ?" + STATE + "['\"](?= ?[:=])",
            "\\( ?" + BY_NAME + " ?, ?" + BY_NAME + " ?\\)",
            "[(\\[] ?" + NAMED + " ?(?:,|\\]\\[) ?" + NAMED
                    + " ?[)\\]](?= {0,8}(?::|=|->|to\\b|\\| \\([^()]{3,40}\\) =>))",
            "from['\"]?: ?" + NAMED + ", ?['\"]?to['\"]?: ?" + NAMED,
            "[A-Z]{1,20}+_[0-3RL]_[0-3RL](?= {0,8}[:=])",
            "(?<![\\w-])(?:[0-3RL]{2}|[NESW]{2})(?= {0,8}[:=|,\\t])");

    private static final Pattern IN_A_COMMENT =
            Pattern.compile(SPELLINGS + "|(?<![\\w.(,-])[0-3RL] ?- ?[0-3RL](?![\\w.)])");
    private static final Pattern NOISE =
            Pattern.compile("\\w+(?:\\.|::)|^from|^[A-Z]++_(?=._.$)|R(?=[0-3]['\"]? ?[,)])(?=.*\\)$)|_?(?i:to)_?");
    private static final Pattern ONE_STATE = Pattern.compile(STATE);

    /** Returns null unless the text names two different states. */
    static @Nullable Label parse(String text) {
        List<Orientation> states = new ArrayList<>();
        for (Matcher state = ONE_STATE.matcher(NOISE.matcher(text).replaceAll(" ")); state.find(); ) {
            String name = Text.keyword(state.group());
            states.add(Orientation.parse(name.equals("zero") ? "0" : name.equals("two") ? "2" : name));
        }
        return states.size() == 2
                ? between(states.get(0).ordinal(), states.get(1).ordinal())
                : null;
    }

    static @Nullable Label inComment(String comment) {
        Matcher spelt = IN_A_COMMENT.matcher(comment);
        return spelt.find() ? parse(spelt.group()) : null;
    }

    /** Takes states as counts of clockwise quarter turns. Returns null unless they are two different ones. */
    static @Nullable Label between(int from, int to) {
        for (Turn turn : (from | to) >>> 2 == 0 ? Turn.values() : new Turn[0]) {
            if (Orientation.ofQuarterTurns(from).turn(turn).ordinal() == to) {
                return new Label(Orientation.ofQuarterTurns(from), turn);
            }
        }
        return null;
    }

    Transition of(Tetromino type) {
        return new Transition(type, from, turn);
    }

    /** Returns the form {@code 0->R}. */
    @Override
    public String toString() {
        return "0R2L".charAt(from.ordinal()) + "->"
                + "0R2L".charAt(from.turn(turn).ordinal());
    }
}
