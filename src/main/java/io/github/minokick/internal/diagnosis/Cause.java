package io.github.minokick.internal.diagnosis;

import io.github.minokick.internal.text.Text;

/** The usual mistakes, each with its sentence. Users see only ids, so there may be more in any release. */
enum Cause {
    TURNS_REVERSED("turns reversed for {}; the code turns counter-clockwise when asked for clockwise"),
    BOARD_UPSIDE_DOWN("board upside down; the code counts rows the other way from the field that it is given"),
    CENTRE_SHIFTED("centre shifted for {}; the code places or turns the piece about another point, as when a box's"
            + " corner or another box is taken for the centre"),
    OPEN_TOP("open top; the code lets a piece stick out above the field. If it should, compare with withOpenTop()"
            + " or --open-top"),
    FIELD_SIZE("another field size than the one compared"),
    EDGE_NUDGE("a nudge off the edges for {}; the code pushes a piece back in from a wall, the floor or the top by a"
            + " rule of its own, not by a list of kicks"),
    SIDEWAYS_ONLY("sideways kicks only for {}"),
    ONE_LIST("one list for everything, for {}"),
    SAME_CELLS("the answers for {} differ in name only, not in cells; compare by cells"),
    NO_KICKS("no kicks for {}"),
    Y_FLIPPED(
            "y is flipped in the kicks of {}; negate each dy, since the table and the board count rows opposite ways"),
    X_FLIPPED("x is flipped in the kicks of {}; negate each dx"),
    CLOCKWISE_LISTS("counter-clockwise turns use the clockwise lists for {}"),
    I_USES_OTHER_TABLE("{} uses the other pieces' table"),
    TESTS_SWAPPED("two tests are swapped in {}"),
    MISSING_TEST("a test is missing in {}"),
    WRONG_ENTRY("one wrong entry in {}"),
    EXTRA_TEST("an extra test in {}"),
    WRONG_LIST("apart from that, several wrong entries in {}");

    /** A cause and the words for it, with {@code {}} for where it was made. */
    record Named(Cause cause, String text) {}

    private final String text;

    Cause(String text) {
        this.text = text;
    }

    Named named() {
        return new Named(this, text);
    }

    Named named(String detail) {
        return new Named(this, text + ": " + detail);
    }

    String id() {
        return Text.keyword(name()).replace('_', '-');
    }
}
