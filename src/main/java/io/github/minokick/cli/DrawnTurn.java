package io.github.minokick.cli;

import io.github.minokick.Piece;
import io.github.minokick.cli.io.Pictures;
import io.github.minokick.format.Svg;
import io.github.minokick.internal.report.Picture;
import io.github.minokick.internal.text.TextPicture;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Draws one turn in full: its start, each rejected test and its result. */
record DrawnTurn(Picture turn) {
    /** Several pictures all show the rows of every start and result, so that they can be compared by eye. */
    static List<Svg> onTheSameRows(List<Picture> pictures) {
        List<Piece> pieces =
                pictures.stream().flatMap(DrawnTurn::startAndResult).toList();
        int top = pictures.get(0).board().height() - 1;
        int lowest = Math.max(0, pieces.stream().mapToInt(Piece::minY).min().orElseThrow());
        int highest = Math.min(top, pieces.stream().mapToInt(Piece::maxY).max().orElseThrow());
        return pictures.stream()
                .map(picture -> new DrawnTurn(picture).svg().withRows(lowest, highest))
                .toList();
    }

    private static Stream<Piece> startAndResult(Picture picture) {
        return Stream.concat(Stream.ofNullable(picture.start()), Stream.of(picture.piece()));
    }

    Svg svg() {
        Svg picture = Svg.of(turn.board()).withTitle(turn.label());
        picture = turn.start() == null ? picture : picture.withStart(turn.start());
        for (int number = 0; number < turn.tests().size(); number++) {
            Picture.Test test = turn.tests().get(number);
            if (test.stoppedBy().isPresent()) {
                picture = picture.withRejected(
                        number, test.piece(), test.stoppedBy().get());
            }
        }
        return turn.stays() ? picture : picture.withPiece(turn.piece());
    }

    Pictures text() {
        Pictures pictures = new Pictures().add(picture(Objects.requireNonNull(turn.start())), "start");
        for (int number = 0; number < turn.tests().size(); number++) {
            Picture.Test test = turn.tests().get(number);
            if (test.stoppedBy().isPresent()) {
                pictures.add(picture(test.piece()).stop(test.stoppedBy().get()), "test " + number);
            }
        }
        return pictures.add(picture(turn.piece()), turn.stays() ? "unchanged" : "result");
    }

    private TextPicture picture(Piece piece) {
        int top = Stream.concat(startAndResult(turn), turn.tests().stream().map(Picture.Test::piece))
                .mapToInt(Piece::maxY)
                .max()
                .orElseThrow();
        return new TextPicture(turn.board()).piece(piece).showUpTo(top);
    }
}
