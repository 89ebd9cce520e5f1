package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.bitsearch.Workspace.FREE;
import static io.github.minokick.internal.bitsearch.Workspace.SPARE;
import static io.github.minokick.internal.bitsearch.Workspace.UNREACHED;

import io.github.minokick.internal.bitsearch.Kernel;
import io.github.minokick.internal.bitsearch.Kernel.Origin;
import io.github.minokick.internal.bitsearch.Layout;
import io.github.minokick.internal.bitsearch.PieceRules;
import io.github.minokick.internal.bitsearch.PieceRules.Turning;
import io.github.minokick.internal.bitsearch.Shift;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Writes the methods of a {@link Kernel} that kick and flood, one for each orientation. */
final class AdvanceWriter {
    /** From the start there is open air to cross, so each round of a flood takes longer strides. Two measured best. */
    private static final int SLIDES_FROM_START = 2;

    private final KernelSets sets;
    private final PieceRules rules;
    private final Layout layout;
    private final Origin origin;
    private final int words;

    AdvanceWriter(KernelSets sets) {
        this.sets = sets;
        rules = sets.rules();
        layout = rules.layout;
        origin = sets.origin();
        words = sets.words();
    }

    /**
     * Brings into one orientation all that can turn, slide or fall into it. It returns a bit for each orientation that
     * may now gain in its turn, its own bit if it has positions left to reach, and {@link Kernel#CLIMBED_OUT}.
     */
    void write(Code code, int target) {
        long walls = rules.betweenWalls(target);
        SetExpression free = sets.load(code, FREE, target);
        SetExpression unreached = sets.load(code, UNREACHED, target);
        SetExpression arriving = origin == Origin.SKY
                ? sets.slidingOrFalling(free.andNot(unreached).let(code), walls)
                : sets.load(code, SPARE, target);
        List<Turning> turnings = new ArrayList<>(rules.turningsInto(target));
        while (!turnings.isEmpty()) {
            Turning turning = highestStarting(turnings);
            arriving = kick(code, turning, sharingKicks(code, turning, turnings), free, arriving);
        }
        Word news = Word.of(1L << target);
        if (origin == Origin.START) {
            SetExpression high =
                    arriving.and(sets.walls(target)).andNot(sets.walls(target).cut(words, 0));
            news = code.let(news.or(high.any().isNotZero().copiedBy(Kernel.CLIMBED_OUT)));
        }
        SetExpression fresh =
                arriving.cut(words, 0).and(unreached.cut(words, 0)).let(code);
        Word flags = news;
        code.ifNotZero(fresh.any(), () -> {
            Word left = flood(code, target, fresh, unreached).any().isNotZero().shift(target);
            code.returning(flags.andNot(Word.of(1L << target)).or(left).or(Word.of(targetsOf(target))));
        });
        code.returning(news);
    }

    private static Turning highestStarting(List<Turning> turnings) {
        return turnings.stream()
                .min(Comparator.comparingInt(turning -> turning.forward().get(0).dy()))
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
                SetExpression reached =
                        sets.load(code, FREE, other.from()).andNot(sets.load(code, UNREACHED, other.from()));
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
        long sourceCells = sources.words().stream().mapToLong(Word::may).reduce(sources.above(), (a, b) -> a | b);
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
            if (origin == Origin.START) {
                for (int step = 0; step < SLIDES_FROM_START; step++) {
                    gained = gained.or(gained.sideways(walls).cut(words, 0).and(restNow))
                            .let(code);
                }
                gained = falling(code, gained, restNow);
            }
            SetExpression remaining = restNow.andNot(gained).let(code);
            SetExpression next =
                    sets.slidingOrFalling(gained, walls).and(remaining).let(code);
            for (int i = 0; i < words; i++) {
                rest[i].set(remaining.word(i));
                edge[i].set(next.word(i));
            }
            return next.any();
        });
        sets.store(code, UNREACHED, target, restNow);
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

    private long targetsOf(int source) {
        long targets = 0;
        for (Turning turning : rules.turnings) {
            targets |= rules.orientations > 1 && turning.from() == source ? 1L << turning.to() : 0;
        }
        return targets;
    }
}
