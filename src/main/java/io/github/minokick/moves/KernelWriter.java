package io.github.minokick.moves;

import static io.github.minokick.moves.Workspace.FOUND;
import static io.github.minokick.moves.Workspace.FREE;
import static io.github.minokick.moves.Workspace.SPARE;
import static io.github.minokick.moves.Workspace.UNREACHED;

import io.github.minokick.internal.Shapes;
import io.github.minokick.moves.Kernel.Origin;
import io.github.minokick.moves.PieceRules.Turning;
import io.github.minokick.moves.code.ClassFile;
import io.github.minokick.moves.code.Code;
import io.github.minokick.moves.code.Word;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the search of {@link LoopSearch}, for {@link DropRule#SOFT}, with every loop over words and tests unrolled and
 * the table's numbers as constants. The loops in this file run once, while the kernel is written.
 */
final class KernelWriter {
    /** HotSpot only interprets a longer method. */
    private static final int LONGEST_COMPILED_METHOD = 8000;

    private static final int TUCKS = Integer.getInteger("tucks", 1);
    private static final int TURNS = Integer.getInteger("turns", 1);

    private static final Code.Array BOARD = Code.Array.FIRST;
    private static final Code.Array SETS = Code.Array.SECOND;

    private final PieceRules rules;
    private final Layout layout;
    private final Origin origin;
    private final int words;

    private KernelWriter(PieceRules rules, Origin origin, int words) {
        this.rules = rules;
        this.layout = rules.layout;
        this.origin = origin;
        this.words = words;
    }

    /** Returns the class file, or null for a table whose kernel would be too long to be compiled. */
    static byte @Nullable [] write(PieceRules rules, Origin origin, int words) {
        KernelWriter writer = new KernelWriter(rules, origin, words);
        ClassFile file = new ClassFile(Kernel.class, "" + rules.type + origin + words);
        file.define("search", writer::search);
        file.define("settle", writer::settle);
        for (int orientation = 0; orientation < rules.orientations; orientation++) {
            int target = orientation;
            file.define("advance" + target, code -> writer.advance(code, target));
        }
        return file.longestMethod() < LONGEST_COMPILED_METHOD ? file.toBytes() : null;
    }

    /** Finds where the piece fits and what it reaches at little cost. On most boards that is everything. */
    private void search(Code code) {
        SetExpression board = SetExpression.of(layout, words, i -> code.load(BOARD, i, layout.all & ~topRow(i), 0), 0);
        SetExpression[] free = fitting(code, board, cell -> true);
        SetExpression[] reached = origin == Origin.SKY ? openToSky(code, board, free) : null;
        SetExpression[] unreached = new SetExpression[rules.orientations];
        Word any = Word.ZERO;
        for (int o = rules.orientations - 1; o >= 0; o--) {
            unreached[o] =
                    reached == null ? free[o] : free[o].andNot(reached[o]).let(code);
            store(code, UNREACHED, o, unreached[o]);
            store(code, FREE, o, free[o]);
            any = any.or(unreached[o].any());
        }
        code.ifNotZero(any, () -> code.returning(code.call("settle")));
        code.returning(collect(code, free, null));
    }

    /** Returns, for each orientation, the positions at which none of the chosen cells of the piece is solid. */
    private SetExpression[] fitting(Code code, SetExpression solid, java.util.function.IntPredicate chosen) {
        SetExpression[] lowered = new SetExpression[4];
        SetExpression[] fitting = new SetExpression[rules.orientations];
        for (int o = 0; o < rules.orientations; o++) {
            if (Footprints.of(rules.type, o) != o) {
                fitting[o] = fitting[Footprints.of(rules.type, o)];
                continue;
            }
            SetExpression blocked = SetExpression.constant(layout, 0);
            for (int cell = 0; cell < Shapes.CELLS; cell++) {
                Shift toPosition = rules.cell(o, cell);
                int row = -toPosition.dy();
                if (chosen.test(o * Shapes.CELLS + cell)) {
                    if (lowered[row] == null) {
                        lowered[row] = solid.move(0, -row, 0).let(code);
                    }
                    blocked = blocked.or(lowered[row].map(word -> word.shift(toPosition.dx())));
                }
            }
            fitting[o] = walls(o).andNot(blocked).let(code);
        }
        return fitting;
    }

    /** Returns what the piece reaches by falling straight down, then sliding and turning a little without a kick. */
    private SetExpression[] openToSky(Code code, SetExpression board, SetExpression[] free) {
        Word[] shadow = new Word[words + 1];
        shadow[words] = Word.ZERO;
        for (int i = words - 1; i >= 0; i--) {
            Word covered = board.word(i);
            for (int rows = 1; rows < layout.rowsPerWord; rows *= 2) {
                covered = code.let(covered.or(covered.shift(-rows * layout.width)));
            }
            shadow[i] = code.let(
                    covered.or(shadow[i + 1].and(Word.of(layout.bottomRow)).copiedBy(layout.firstColumn)));
        }
        SetExpression[] reached = fitting(code, SetExpression.of(layout, words, i -> shadow[i], 0), this::isUnderside);
        for (int o = 0; o < rules.orientations; o++) {
            if (Footprints.of(rules.type, o) != o) {
                reached[o] = reached[Footprints.of(rules.type, o)];
                continue;
            }
            for (int step = 0; step < TUCKS; step++) {
                reached[o] = reached[o]
                        .or(reached[o].sideways(rules.betweenWalls(o)).and(free[o]))
                        .let(code);
            }
        }
        for (int o = 0; o < rules.orientations && TURNS > 0; o++) {
            SetExpression arriving = SetExpression.constant(layout, 0);
            for (Turning turning : rules.turningsInto(o)) {
                Shift first = turning.forward().get(0);
                arriving = arriving.or(reached[turning.from()].move(first.dx(), first.dy(), rules.betweenWalls(o)));
            }
            reached[o] = reached[o].or(arriving.cut(words, 0).and(free[o])).let(code);
            if (Boolean.getBoolean("after")) reached[o] = reached[o].or(slidingOrFalling(reached[o], rules.betweenWalls(o)).and(free[o])).let(code);
        }
        return reached;
    }

    private boolean isUnderside(int index) {
        Shift cell = rules.cell(index / Shapes.CELLS, index % Shapes.CELLS);
        for (int other = 0; other < Shapes.CELLS; other++) {
            Shift below = rules.cell(index / Shapes.CELLS, other);
            if (below.dx() == cell.dx() && below.dy() > cell.dy()) {
                return false;
            }
        }
        return true;
    }

    /** Advances each orientation that has positions left to reach, until none gains any more. */
    private void settle(Code code) {
        Word open = Word.ZERO;
        for (int o = 0; o < rules.orientations; o++) {
            open = open.or(hasUnreached(load(code, UNREACHED, o)).shift(o));
        }
        Code.Variable due = code.variable(open, -1);
        Code.Variable unfinished = code.variable(due.get(), -1);
        Code.Variable climbed = code.variable(Word.ZERO, -1);
        code.repeat(() -> {
            for (int o = 0; o < rules.orientations; o++) {
                String advance = "advance" + o;
                Word own = Word.of(1L << o);
                code.ifNotZero(due.get().and(own), () -> {
                    Word news = code.call(advance);
                    unfinished.set(unfinished.get().andNot(own.andNot(news)));
                    due.set(due.get().or(news).and(unfinished.get()).andNot(own));
                    climbed.set(climbed.get().or(news.and(Word.of(Kernel.CLIMBED_OUT))));
                });
            }
            return due.get();
        });
        SetExpression[] free = new SetExpression[rules.orientations];
        SetExpression[] unreached = new SetExpression[rules.orientations];
        for (int o = 0; o < rules.orientations; o++) {
            free[o] = Footprints.of(rules.type, o) == o ? load(code, FREE, o) : free[Footprints.of(rules.type, o)];
            unreached[o] = load(code, UNREACHED, o);
        }
        Word count = collect(code, free, unreached);
        code.returning(origin == Origin.SKY ? count : count.or(climbed.get()));
    }

    /**
     * Brings into one orientation all that can turn, slide or fall into it. It returns a bit for each orientation that
     * may now gain in its turn, its own bit if it has positions left to reach, and {@link Kernel#CLIMBED_OUT}.
     */
    private void advance(Code code, int target) {
        long walls = rules.betweenWalls(target);
        SetExpression free = load(code, FREE, target);
        SetExpression unreached = load(code, UNREACHED, target);
        SetExpression arriving = origin == Origin.SKY
                ? slidingOrFalling(free.andNot(unreached).let(code), walls)
                : load(code, SPARE, target);
        List<Turning> turnings = new ArrayList<>(rules.turningsInto(target));
        while (!turnings.isEmpty()) {
            Turning turning = highestStarting(turnings);
            arriving = kick(code, turning, sharingKicks(code, turning, turnings), free, arriving);
        }
        Word news = Word.of(1L << target);
        if (origin == Origin.START) {
            SetExpression high =
                    arriving.and(walls(target)).andNot(walls(target).cut(words, 0));
            news = code.let(news.or(high.any().isNotZero().copiedBy(Kernel.CLIMBED_OUT)));
        }
        SetExpression fresh =
                arriving.cut(words, 0).and(unreached.cut(words, 0)).let(code);
        Word flags = news;
        code.ifNotZero(fresh.any(), () -> {
            Word left = hasUnreached(flood(code, target, fresh, unreached)).shift(target);
            code.returning(flags.andNot(Word.of(1L << target)).or(left).or(Word.of(targetsOf(target))));
        });
        code.returning(news);
    }

    private static Word hasUnreached(SetExpression unreached) {
        return unreached.above() == 0 ? unreached.any().isNotZero() : Word.of(1);
    }

    private static Turning highestStarting(List<Turning> turnings) {
        return turnings.stream()
                .min(java.util.Comparator.comparingInt(
                        turning -> turning.forward().get(0).dy()))
                .get();
    }

    /**
     * Returns the sources of a transition together with those of any other whose tests are the same but for a lift,
     * and takes them all off the list. Under SRS both turns into east have the same kicks, and so do both into west.
     */
    private SetExpression sharingKicks(Code code, Turning model, List<Turning> turnings) {
        SetExpression sources = SetExpression.constant(layout, 0);
        for (Turning other : List.copyOf(turnings)) {
            int lift = other.forward().get(0).dy() - model.forward().get(0).dy();
            boolean same = other.forward().size() == model.forward().size();
            for (int test = 0; same && test < model.forward().size(); test++) {
                Shift mine = model.forward().get(test);
                Shift theirs = other.forward().get(test);
                same = mine.dx() == theirs.dx() && mine.dy() + lift == theirs.dy();
            }
            if (same) {
                turnings.remove(other);
                SetExpression reached = load(code, FREE, other.from()).andNot(load(code, UNREACHED, other.from()));
                sources = sources.or(lift == 0 ? reached : reached.let(code).move(0, lift, -1));
            }
        }
        return sources.let(code);
    }

    /** Each test takes the sources that are left to its targets, and leaves to the next those whose target is solid. */
    private SetExpression kick(
            Code code, Turning turning, SetExpression sources, SetExpression free, SetExpression arrived) {
        SetExpression arriving = arrived;
        SetExpression left = sources;
        long sourceCells = sources.any().may() | sources.above();
        for (int test = 0; test < turning.forward().size(); test++) {
            if (test > 0) {
                Shift back = turning.backward().get(test - 1);
                left = left.andNot(free.move(back.dx(), back.dy(), sourceCells)).let(code);
            }
            Shift move = turning.forward().get(test);
            arriving = arriving.or(left.move(move.dx(), move.dy(), rules.betweenWalls(turning.to())));
            arriving = (origin == Origin.SKY ? arriving.cut(words, 0) : arriving).let(code);
        }
        return arriving;
    }

    /** Spreads the fresh positions as far as they go, stores what is still unreached, and returns that. */
    private SetExpression flood(Code code, int target, SetExpression fresh, SetExpression unreached) {
        long walls = rules.betweenWalls(target);
        Code.Variable[] edge = new Code.Variable[words];
        Code.Variable[] rest = new Code.Variable[words];
        for (int i = 0; i < words; i++) {
            edge[i] = code.variable(fresh.word(i), walls);
            rest[i] = code.variable(unreached.word(i), walls);
        }
        SetExpression edgeNow = SetExpression.of(layout, words, i -> edge[i].get(), 0);
        SetExpression restNow = SetExpression.of(layout, words, i -> rest[i].get(), 0);
        code.repeat(() -> {
            SetExpression gained = edgeNow;
            for (int step = 0; step < Integer.getInteger("slides", 0); step++) {
                gained = gained.or((origin == Origin.SKY ? slidingOrFalling(gained, walls) : gained.sideways(walls).cut(words, 0)).and(restNow)).let(code);
            }
            gained = origin == Origin.SKY ? gained : falling(code, gained, restNow);
            SetExpression remaining = restNow.andNot(gained).let(code);
            SetExpression next = slidingOrFalling(gained, walls).and(remaining).let(code);
            for (int i = 0; i < words; i++) {
                rest[i].set(remaining.word(i));
                edge[i].set(next.word(i));
            }
            return next.any();
        });
        store(code, UNREACHED, target, restNow);
        return restNow.cut(words, unreached.above());
    }

    /** Returns the positions with all that they fall through, doubling the distance at each step. */
    private SetExpression falling(Code code, SetExpression positions, SetExpression open) {
        Word[] fallen = new Word[words + 1];
        fallen[words] = Word.ZERO;
        for (int i = words - 1; i >= 0; i--) {
            Word through = open.word(i);
            Word entering =
                    fallen[i + 1].shift((layout.rowsPerWord - 1) * layout.width).and(through);
            fallen[i] = code.let(positions.word(i).or(entering));
            for (int rows = 1; rows < layout.rowsPerWord; rows *= 2) {
                through = rows == 1 ? through : code.let(through.and(through.shift(-rows / 2 * layout.width)));
                fallen[i] = code.let(
                        fallen[i].or(fallen[i].shift(-rows * layout.width).and(through)));
            }
        }
        return SetExpression.of(layout, words, i -> fallen[i], 0);
    }

    private SetExpression slidingOrFalling(SetExpression positions, long needed) {
        return positions.sideways(needed).or(positions.move(0, -1, needed)).cut(words, 0);
    }

    private long targetsOf(int source) {
        long targets = 0;
        for (Turning turning : rules.turnings) {
            targets |= rules.orientations > 1 && turning.from() == source ? 1L << turning.to() : 0;
        }
        return targets;
    }

    /** Stores the reached positions that cannot fall, and returns their number. */
    private Word collect(Code code, SetExpression[] free, SetExpression @Nullable [] unreached) {
        Word count = Word.ZERO;
        for (int footprint = 0; footprint < Footprints.count(rules.type); footprint++) {
            SetExpression missed = SetExpression.constant(layout, unreached == null ? 0 : -1);
            for (int o = footprint; unreached != null && o < rules.orientations; o += Footprints.count(rules.type)) {
                missed = missed.and(unreached[o]);
            }
            SetExpression above = free[footprint].move(0, 1, 0);
            SetExpression found =
                    free[footprint].andNot(above.or(missed)).cut(words, 0).let(code);
            store(code, FOUND, footprint, found);
            for (int i = 0; i < words; i++) {
                count = count.plus(found.word(i).bitCount());
            }
        }
        return count;
    }

    private SetExpression walls(int orientation) {
        return SetExpression.constant(layout, rules.betweenWalls(orientation));
    }

    /** Above the kernel's words all is free. Whether that counts as reached depends on where the search began. */
    private SetExpression load(Code code, int group, int orientation) {
        long walls = rules.betweenWalls(orientation);
        boolean fullAbove = group == FREE || (group == UNREACHED && origin == Origin.START);
        int first = Workspace.index(group, orientation, words);
        return SetExpression.of(
                layout,
                words,
                i -> code.load(
                        SETS, first + i, group == UNREACHED && !fullAbove ? walls & ~topRow(i) : walls, group == FREE ? walls & topRow(i) : 0),
                fullAbove ? walls : 0);
    }

    /** The kernel's highest row is always above the stack. Saying so lets most work on the sky fold away. */
    private long topRow(int word) {
        return word == words - 1 ? layout.all & ~layout.lowestRows(layout.rowsPerWord - 1) : 0;
    }

    private void store(Code code, int group, int orientation, SetExpression set) {
        for (int i = words - 1; i >= 0; i--) {
            code.store(SETS, Workspace.index(group, orientation, words) + i, set.word(i));
        }
    }
}
