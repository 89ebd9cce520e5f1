package io.github.minokick.internal.diagnosis;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the field that a system takes itself to be on, from where it turns pieces to on the empty board. */
final class FieldSize {
    /** A system that leaves the compared field, or throws on it, is looked at on fields up to this much larger. */
    private static final int MORE_COLUMNS = 8;

    private static final int MORE_ROWS = 48;

    private final RotationSystem system;
    private final List<Transition> rows;
    private final TestField compared;
    private int width;
    private int height;
    private boolean openTop;

    /** Where the answers on one field lie. */
    private static final class Extent {
        final IntSummaryStatistics columns = new IntSummaryStatistics();
        final IntSummaryStatistics heights = new IntSummaryStatistics();
        boolean overTheTop;
        boolean overAnotherEdge;

        /** Where the usual turn would have fitted, had the system made it. */
        final List<Piece> refused = new ArrayList<>();

        Extent(RotationSystem system, TestField field, List<Transition> rows) {
            for (Transition row : rows) {
                // Most code is seen to fill the field with its first type of piece.
                if (row.type() == rows.get(0).type() || width() < field.width() || height() < field.rows()) {
                    add(system, field, row);
                }
            }
        }

        private void add(RotationSystem system, TestField field, Transition row) {
            Map<Piece, Piece> ends = new HashMap<>();
            Map<Piece, Integer> moves = new LinkedHashMap<>();
            for (Piece start : field.starts(row)) {
                Call call = Call.of(system, field.empty(), start, row.turn());
                if (call.rotation().turned() && !call.piece().equals(start)) {
                    ends.put(start, call.piece());
                    moves.merge(call.piece().move(-start.x(), -start.y()), 1, Integer::sum);
                    call.piece().cells().forEach(cell -> add(cell, field.empty()));
                }
            }
            moves.entrySet().stream().max(Map.Entry.comparingByValue()).ifPresent(usual -> {
                for (Piece start : field.starts(row)) {
                    Piece end = usual.getKey().move(start.x(), start.y());
                    if (field.empty().fits(end) && !end.equals(ends.get(start))) {
                        refused.add(end);
                    }
                }
            });
        }

        private void add(Cell cell, Board empty) {
            if (!empty.isSolid(cell.x(), cell.y())) {
                columns.accept(cell.x());
                heights.accept(cell.y());
            } else if (empty.isSolid(cell.x(), Math.min(cell.y(), 0))) {
                overAnotherEdge = true;
            } else {
                overTheTop = true;
            }
        }

        int width() {
            return span(columns);
        }

        int height() {
            return span(heights);
        }

        private static int span(IntSummaryStatistics range) {
            return range.getCount() == 0 ? 0 : range.getMax() - range.getMin() + 1;
        }

        boolean isNarrow() {
            return refused.stream().anyMatch(end -> end.minX() < columns.getMin() || end.maxX() > columns.getMax());
        }

        boolean isLow() {
            return refused.stream().anyMatch(end -> end.minY() < heights.getMin() || end.maxY() > heights.getMax());
        }
    }

    FieldSize(RotationSystem system, TestField compared, List<Transition> rows) {
        this.system = system;
        this.rows = rows;
        this.compared = compared;
        this.width = compared.width();
        this.height = compared.empty().height();
        Extent extent = new Extent(system, compared, rows);
        narrowTo(extent);
        if (extent.width() == 0) {
            findSizeThatWorks();
        } else if (extent.overTheTop || extent.overAnotherEdge) {
            lookBeyond(extent);
        }
    }

    private void narrowTo(Extent extent) {
        width = extent.isNarrow() && extent.width() >= Limits.MIN_SIZE ? extent.width() : width;
        height = extent.isLow() && extent.height() >= Limits.MIN_SIZE ? extent.height() : height;
    }

    /** On a larger field, code for a larger size meets its own edges, and code with an open top still has none. */
    private void lookBeyond(Extent extent) {
        int columns = Math.min(Limits.MAX_WIDTH, compared.width() + (extent.overAnotherEdge ? MORE_COLUMNS : 0));
        Extent larger = new Extent(system, new TestField(columns, compared.rows() + MORE_ROWS, false), rows);
        openTop = extent.overTheTop
                && (larger.overTheTop || larger.width() == 0)
                && !(larger.width() == 0 ? extent : larger).overAnotherEdge;
        if (!larger.overAnotherEdge) {
            narrowTo(larger);
        }
        if (openTop) {
            height = Math.min(height, lowestRowIgnored());
        }
    }

    /** Code whose top is open takes no notice of filled cells above its own rows. */
    private int lowestRowIgnored() {
        int lowest = Integer.MAX_VALUE;
        for (Transition row : rows) {
            Piece open = compared.openStart(row);
            for (int y = 0; y < compared.rows() - Shapes.CELLS; y++) {
                Piece start = open.move(0, y - open.minY());
                Board board = compared.solidWithRoomFor(List.of(start), compared.rows());
                for (Cell cell :
                        Call.of(system, board, start, row.turn()).piece().cells()) {
                    lowest = board.isSolid(cell.x(), cell.y()) ? Math.min(lowest, cell.y()) : lowest;
                }
            }
        }
        return lowest < Limits.MIN_SIZE ? Integer.MAX_VALUE : lowest;
    }

    /** Code that copies the field into an array of its own size throws on every turn in a larger one. */
    private void findSizeThatWorks() {
        if (works(compared.width(), compared.rows())) {
            return;
        }
        for (int columns = compared.width(); columns >= Limits.MIN_SIZE; columns--) {
            for (int high = compared.rows(); high >= Limits.MIN_SIZE; high--) {
                if (works(columns, high)) {
                    width = columns;
                    height = high;
                    return;
                }
            }
        }
    }

    private boolean works(int columns, int high) {
        return !Call.inTheOpen(system, new TestField(columns, high, false), rows.get(0))
                .failed();
    }

    /** Returns the system's own field, if that is of another size. */
    Optional<TestField> other() {
        return width == compared.width() && height == compared.empty().height()
                ? Optional.empty()
                : Optional.of(new TestField(width, height, false));
    }

    boolean hasOpenTop() {
        return openTop;
    }
}
