package io.github.minokick.cli;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.cli.io.Pictures;
import io.github.minokick.compare.Trace;
import io.github.minokick.format.Svg;
import io.github.minokick.internal.text.TextPicture;
import java.util.List;

/** Draws one turn: its start, each rejected test and its result. */
record DrawnTurn(Board board, Rotation rotation, List<Trace.Attempt> tests) {
    /** Leaves out a system's checks of the surroundings, which face as the start does. */
    DrawnTurn {
        tests = tests.stream()
                .filter(test -> test.piece().orientation() != rotation.start().orientation())
                .toList();
    }

    Svg svg(String title) {
        Svg picture = Svg.of(board).withTitle(title).withStart(rotation.start());
        for (int number = 0; number < tests.size(); number++) {
            Trace.Attempt test = tests.get(number);
            if (!test.fits()) {
                picture = picture.withRejected(
                        number, test.piece(), test.stoppedBy().orElseThrow());
            }
        }
        return rotation.turned() ? picture.withPiece(rotation.piece()) : picture;
    }

    Pictures text() {
        Pictures pictures = new Pictures().add(picture(rotation.start()), "start");
        for (int number = 0; number < tests.size(); number++) {
            Trace.Attempt test = tests.get(number);
            if (!test.fits()) {
                pictures.add(picture(test.piece()).stop(test.stoppedBy().orElseThrow()), "test " + number);
            }
        }
        return pictures.add(picture(rotation.piece()), rotation.turned() ? "result" : "unchanged");
    }

    private TextPicture picture(Piece piece) {
        int top = Math.max(rotation.start().maxY(), rotation.piece().maxY());
        for (Trace.Attempt test : tests) {
            top = Math.max(top, test.piece().maxY());
        }
        return new TextPicture(board).piece(piece).showUpTo(top);
    }
}
