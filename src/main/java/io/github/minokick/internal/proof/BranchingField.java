package io.github.minokick.internal.proof;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.internal.model.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A field that stands for every board at once. Code is run against it again and again; each question that the earlier
 * answers leave open is answered "free" in one run and "solid" in a later one, until every branch has been taken.
 *
 * <p>"Fits" frees up to four cells. "Does not fit" is kept as a clause: one of these cells is solid. A question that
 * would free a whole clause is not open, so every branch belongs to a real board.
 */
final class BranchingField implements Playfield {

    /** The key of a question about one cell has this in place of a shape. */
    private static final int SINGLE_CELL = Shapes.COUNT;

    private enum Answer {
        FREE_BY_CHOICE,
        FREE,
        SOLID_BY_CHOICE,
        SOLID
    }

    /** A question of the current branch, with those of its cells that were unknown when it was asked. */
    private static final class Question {
        final int[] cells = new int[Shapes.CELLS];
        int cellCount;
        int key;
        Answer answer = Answer.FREE;
    }

    private final int width;
    private final int height;
    private final boolean[] free;
    private final int[] clausesWithCell;
    private final List<Question> clauses = new ArrayList<>();
    private final List<Question> trail = new ArrayList<>();
    private int length;
    private int cursor;

    /** The questions before this one hold the start piece's cells free, and are never taken back. */
    private int first;

    private long questions;
    private boolean strayed;

    BranchingField(TestField field) {
        this.width = field.width();
        this.height = field.empty().height();
        this.free = new boolean[width * height];
        this.clausesWithCell = new int[width * height];
        Arrays.fill(free, field.cells(), free.length, true);
    }

    /** Starts on the first branch of the boards on which a piece fits. */
    void begin(Piece start) {
        while (length > 0) {
            retract(trail.get(--length));
        }
        cursor = 0;
        strayed = false;
        fits(start);
        first = length;
    }

    /** Moves to the next branch that some board of at most {@code maxCells} filled cells takes, if there is one. */
    boolean advance(int maxCells) {
        cursor = first;
        while (length > first) {
            Question last = trail.get(length - 1);
            retract(last);
            if (last.answer == Answer.FREE_BY_CHOICE) {
                last.answer = Answer.SOLID_BY_CHOICE;
                clauses.add(last);
                countClause(last, 1);
                if (clauses.size() <= maxCells || boards().exist(maxCells)) {
                    return true;
                }
                retract(last);
            }
            length--;
        }
        return false;
    }

    /** Tells whether the last run failed to repeat the questions of the run before, which deterministic code does. */
    boolean strayed() {
        return strayed || cursor < length;
    }

    /** Returns how many questions have been asked in all. It measures work the same way on every machine. */
    long questions() {
        return questions;
    }

    /** Returns how many questions the current branch has. */
    int depth() {
        return length;
    }

    /** Returns the choices of cells that put a board on the current branch. */
    HittingSets boards() {
        List<int[]> open = new ArrayList<>(clauses.size());
        for (Question clause : clauses) {
            int[] cells = new int[clause.cellCount];
            int count = 0;
            for (int i = 0; i < clause.cellCount; i++) {
                if (!free[clause.cells[i]]) {
                    cells[count++] = clause.cells[i];
                }
            }
            open.add(count == cells.length ? cells : Arrays.copyOf(cells, count));
        }
        return new HittingSets(width, height, open);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public boolean isSolid(int x, int y) {
        questions++;
        return x < 0 || x >= width || y < 0 || y >= height || !isFree(SINGLE_CELL, y * width + x);
    }

    @Override
    public boolean fits(Piece piece) {
        questions++;
        return piece.minX() >= 0
                && piece.minY() >= 0
                && piece.maxX() < width
                && piece.maxY() < height
                && isFree(Shapes.of(piece.type(), piece.orientation()), piece.y() * width + piece.x());
    }

    private boolean isFree(int shape, int centre) {
        int key = centre * (SINGLE_CELL + 1) + shape;
        if (cursor == length) {
            ask(key, shape, centre);
        }
        Question question = trail.get(cursor++);
        strayed |= question.key != key;
        return question.answer == Answer.FREE || question.answer == Answer.FREE_BY_CHOICE;
    }

    private void ask(int key, int shape, int centre) {
        if (length == trail.size()) {
            trail.add(new Question());
        }
        Question question = trail.get(length++);
        question.key = key;
        question.cellCount = 0;
        boolean touchesClause = false;
        for (int i = 0; i < (shape == SINGLE_CELL ? 1 : Shapes.CELLS); i++) {
            int cell = shape == SINGLE_CELL ? centre : centre + Shapes.cellY(shape, i) * width + Shapes.cellX(shape, i);
            if (!free[cell]) {
                free[cell] = true;
                question.cells[question.cellCount++] = cell;
                touchesClause |= clausesWithCell[cell] > 0;
            }
        }
        question.answer = question.cellCount == 0 ? Answer.FREE : Answer.FREE_BY_CHOICE;
        if (touchesClause && someClauseIsFree()) {
            retract(question);
            question.answer = Answer.SOLID;
        }
    }

    private boolean someClauseIsFree() {
        for (int c = clauses.size() - 1; c >= 0; c--) {
            Question clause = clauses.get(c);
            int i = 0;
            while (i < clause.cellCount && free[clause.cells[i]]) {
                i++;
            }
            if (i == clause.cellCount) {
                return true;
            }
        }
        return false;
    }

    private void retract(Question question) {
        if (question.answer == Answer.FREE_BY_CHOICE) {
            for (int i = 0; i < question.cellCount; i++) {
                free[question.cells[i]] = false;
            }
        } else if (question.answer == Answer.SOLID_BY_CHOICE) {
            clauses.remove(clauses.size() - 1);
            countClause(question, -1);
        }
    }

    private void countClause(Question clause, int change) {
        for (int i = 0; i < clause.cellCount; i++) {
            clausesWithCell[clause.cells[i]] += change;
        }
    }
}
