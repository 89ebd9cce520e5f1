package io.github.minokick.internal.diagnosis;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Step;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** The answers that a model has to give, by transition. They start as a seeded spread, and grow by counterexamples. */
final class Evidence {
    private static final int EDGE_ROWS = 3;
    private static final int RUBBLE_BOARDS = 90;
    private static final int CARVED_BOARDS = 40;
    private static final int KICK_REACH = 2;
    private static final long SEED = 0x6B69636BL;

    private final RotationSystem candidate;
    private final Map<Transition, List<Seen>> rows = new LinkedHashMap<>();

    private Evidence(RotationSystem candidate) {
        this.candidate = candidate;
    }

    /** Asks along the edges of the empty board and through its middle. */
    static Evidence onTheEmptyBoard(RotationSystem candidate, TestField field, List<Transition> transitions) {
        Evidence evidence = new Evidence(candidate);
        for (Transition row : transitions) {
            Piece open = field.openStart(row);
            for (Piece start : field.starts(row)) {
                if (isNearAnEnd(start, field) || start.x() == open.x() || start.y() == open.y()) {
                    evidence.ask(field.empty(), start, row.turn());
                }
            }
        }
        return evidence;
    }

    /** Also asks among random cells, and where there is room for only a few positions. */
    static Evidence gather(RotationSystem candidate, TestField field, List<Transition> transitions) {
        Evidence evidence = onTheEmptyBoard(candidate, field, transitions);
        Random random = new Random(SEED);
        for (Transition row : transitions) {
            List<Piece> starts = field.starts(row);
            for (int i = 0; i < RUBBLE_BOARDS; i++) {
                Piece start = starts.get(random.nextInt(starts.size()));
                evidence.ask(field.boardWithRoomFor(List.of(start), rubble(random, field.rows())), start, row.turn());
            }
            Piece open = field.openStart(row);
            for (int i = 0; i < CARVED_BOARDS; i++) {
                Piece turned = open.turnInBox(row.turn());
                List<Piece> room =
                        List.of(open, kicked(turned, random), kicked(turned, random), kicked(turned, random));
                evidence.ask(field.solidWithRoomFor(room, field.rows()), open, row.turn());
            }
        }
        return evidence;
    }

    private static boolean isNearAnEnd(Piece piece, TestField field) {
        return piece.minY() < EDGE_ROWS || piece.maxY() >= field.rows() - EDGE_ROWS;
    }

    /** A half or a quarter of the cells are filled. */
    private static long[] rubble(Random random, int height) {
        boolean dense = random.nextInt(3) == 0;
        long[] rows = new long[height];
        Arrays.setAll(rows, y -> random.nextLong() & (dense ? -1 : random.nextLong()));
        return rows;
    }

    private static Piece kicked(Piece piece, Random random) {
        int span = 2 * KICK_REACH + 1;
        return piece.move(random.nextInt(span) - KICK_REACH, random.nextInt(span) - KICK_REACH);
    }

    private void ask(Playfield field, Piece start, Turn turn) {
        Seen seen = Seen.of(Call.of(candidate, field, start, turn));
        rows.computeIfAbsent(seen.row(), row -> new ArrayList<>()).add(seen);
    }

    /** Puts a counterexample first, where it stops a wrong model soonest. No model has state, so none gives a later turn. */
    void add(Step step) {
        if (step.before() != null) {
            giveUpOn(step);
        } else {
            Call call = Call.of(candidate, step.kind().of(step.board()), step.start(), step.turn());
            of(step.transition()).add(0, Seen.of(call));
        }
    }

    /** Leaves a step's transition unexplained, whatever the model. */
    void giveUpOn(Step step) {
        of(step.transition())
                .add(0, new Seen(step.board(), step.start(), step.turn(), Seen.Result.NONSENSE, step.start()));
    }

    Set<Transition> transitions() {
        return rows.keySet();
    }

    List<Seen> of(Transition row) {
        return rows.getOrDefault(row, List.of());
    }

    Stream<Seen> all() {
        return rows.values().stream().flatMap(List::stream);
    }

    /** Returns the same answers as the code itself sees them. */
    Evidence readBy(Reading reading) {
        Evidence read = new Evidence(candidate);
        all().map(reading::apply)
                .forEach(seen -> read.rows
                        .computeIfAbsent(seen.row(), row -> new ArrayList<>())
                        .add(seen));
        return read;
    }
}
