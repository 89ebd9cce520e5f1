package io.github.minokick.cli;

import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.compare.Reach;
import io.github.minokick.compare.Reach.Example;
import io.github.minokick.compare.Reach.Gap;
import io.github.minokick.format.Svg;
import io.github.minokick.internal.text.Figures;
import io.github.minokick.moves.Key;
import io.github.minokick.moves.MoveGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** What {@code reach.mustache} shows of a {@link Reach}. */
record ReachPage(Reach reach) {
    private static final int SHADES = 4;
    private static final int NAMES_IN_TITLE = 4;

    record HeatMap(String heading, String caption, List<Row> rows) {}

    record Row(String name, List<Square> squares) {}

    /** {@code bar} is a percentage of the largest figure, and {@code picture} an id or empty. */
    record Square(boolean diagonal, String figure, int shade, long bar, String picture) {
        boolean linked() {
            return !picture.isEmpty();
        }
    }

    record Picture(String id, Gap gap, Example example, String amount) {
        /** Outlines where the last turn began, unless that is up in the air. */
        Svg svg() {
            List<Key> keys = example.path().keys();
            List<Piece> positions = MoveGenerator.of(gap.first()).replay(example.board(), example.start(), keys);
            Svg picture = Svg.of(example.board());
            for (int key = keys.size() - 1; key >= 0; key--) {
                if (keys.get(key).turn().isPresent()
                        && positions.get(key).minY() <= example.board().stackHeight()) {
                    picture = picture.withStart(positions.get(key));
                    break;
                }
            }
            return picture.withPiece(example.path().piece());
        }

        String keys() {
            return MovesCommand.keys(example.path());
        }
    }

    String html() {
        return HtmlPage.render("reach.mustache", this);
    }

    String title() {
        return "Reach of "
                + (names().size() > NAMES_IN_TITLE ? names().size() + " systems" : String.join(", ", names()));
    }

    List<String> names() {
        return reach.systems().stream().map(RotationSystem::name).toList();
    }

    String positions() {
        return Figures.grouped(reach.positions());
    }

    String boards() {
        return Figures.count(reach.positions() / Tetromino.values().length, "board");
    }

    List<HeatMap> maps() {
        return List.of(
                new HeatMap(
                        "How often",
                        "Positions in which the two systems' placements differ.",
                        rows(Gap::differingPositions, count -> Figures.percent(count, reach.positions()))),
                new HeatMap(
                        "By how many",
                        "Placements that the row's system reaches and the column's does not.",
                        rows(Gap::placements, Figures::grouped)));
    }

    private List<Row> rows(ToLongFunction<Gap> measure, LongFunction<String> figure) {
        double largest =
                Math.max(1, reach.gaps().stream().mapToLong(measure).max().orElse(0));
        List<String> names = names();
        List<Row> rows = new ArrayList<>();
        for (int first = 0; first < names.size(); first++) {
            List<Square> squares = new ArrayList<>();
            for (int second = 0; second < names.size(); second++) {
                if (first == second) {
                    squares.add(new Square(true, "", 0, 0, ""));
                    continue;
                }
                Gap gap = reach.gap(first, second);
                long count = measure.applyAsLong(gap);
                squares.add(new Square(
                        false,
                        figure.apply(count),
                        (int) Math.ceil(SHADES * count / largest),
                        (long) Math.ceil(100 * count / largest),
                        gap.simplest().isPresent() ? id(first, second) : ""));
            }
            rows.add(new Row(names.get(first), squares));
        }
        return rows;
    }

    List<Picture> pictures() {
        List<Picture> pictures = new ArrayList<>();
        for (int first = 0; first < reach.systems().size(); first++) {
            for (int second = 0; second < reach.systems().size(); second++) {
                if (first != second) {
                    Gap gap = reach.gap(first, second);
                    String id = id(first, second);
                    String amount = Figures.count(gap.placements(), "such placement") + ", in "
                            + Figures.count(gap.positions(), "position");
                    gap.simplest().ifPresent(example -> pictures.add(new Picture(id, gap, example, amount)));
                }
            }
        }
        return pictures;
    }

    private static String id(int first, int second) {
        return "only-" + first + "-" + second;
    }
}
