package io.github.minokick.internal.diagnosis;

import io.github.minokick.internal.text.Text;
import java.util.List;

/** The kinds of fault, in the order in which a report names them. Users see only ids, so a release may add more. */
enum Cause {
    THROWS,
    NO_COLLISION_TEST,
    TURNS_REVERSED,
    IGNORES_DIRECTION,
    PIECES_SWAPPED,
    BOARD_UPSIDE_DOWN,
    CENTRE_SHIFTED,
    OPEN_TOP,
    FIELD_SIZE,
    EDGE_OFF_BY_ONE,
    EDGE_NUDGE,
    SIDEWAYS_ONLY,
    ONE_LIST,
    NO_KICKS,
    AXES_SWAPPED,
    Y_FLIPPED,
    X_FLIPPED,
    CLOCKWISE_LISTS,
    LIST_OF_NEW_STATE,
    I_USES_OTHER_TABLE,
    LAST_FIT_WINS,
    KICKS_ADD_UP,
    TESTS_SWAPPED,
    MISSING_TEST,
    WRONG_ENTRY,
    EXTRA_TEST,
    WRONG_LIST,
    SAME_CELLS;

    Fault fault(String words) {
        return new Fault(List.of(this), words, Fault.PLAIN);
    }

    String id() {
        return Text.keyword(name()).replace('_', '-');
    }
}
