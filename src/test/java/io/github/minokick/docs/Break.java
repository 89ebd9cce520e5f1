package io.github.minokick.docs;

import java.util.List;

/**
 * A deliberate break of what the last release's manual shows. {@link LastReleaseCheck} upgrades that manual as a user
 * would upgrade a program, and then holds the build to it.
 *
 * @param step words of the changelog's upgrade step
 * @param was text of the last release's manual
 * @param now what the step makes of that text
 */
record Break(String step, String was, String now) {
    private static final String SPIN_HINTS = "`SpinRule.declaration()`";
    private static final String CAUSES = "`Diagnosis.causes()` and `Diagnosis.Cause`";

    /** Every break since the last release. */
    static final List<Break> ALL = List.of(
            new Break(SPIN_HINTS, "spinsAnywhere", "declaration"),
            new Break(SPIN_HINTS, "spinsIfImmobile", "declaration"),
            new Break(SPIN_HINTS, "corners(type, orientation)", "declaration()"),
            new Break(SPIN_HINTS, "judgesByCorners", "declaration"),
            new Break(CAUSES, "`causes()`", "`causeIds()`"),
            new Break(CAUSES, "`Diagnosis.Cause`", "`String`"),
            new Break("Save a kick file as UTF-8", "`(0,?-1)(1,?2)`", "`(0, -1)(1, 2)`"),
            new Break("Save a kick file as UTF-8", "`(0,?0)(1,?2)`", "`(0, 0)(1, 2)`"),
            new Break("Put its size in front", """
                    --plain XXOOOOOOOO
                    minokick: note: 'XXOOOOOOOO': every row is full; the letter O is a cell of the O piece, so write \
                    an empty cell as a dot or a zero
                    """, "--plain 10x40:XXOOOOOOOO\n"),
            new Break("put `new` before it", "a name before a bracket is taken", "a name after `new` is taken"));

    static String upgrade(String markdown) {
        String upgraded = markdown;
        for (Break each : ALL) {
            upgraded = upgraded.replace(each.was, each.now);
        }
        return upgraded;
    }
}
