package playground;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Builds the plain JavaScript objects that types.d.ts describes. */
final class Data {
    private final JSMapLike<JSObject> fields = JSObjects.create();

    Data with(String key, JSObject value) {
        fields.set(key, value);
        return this;
    }

    Data with(String key, String value) {
        return with(key, text(value));
    }

    Data with(String key, int value) {
        return with(key, JSNumber.valueOf(value));
    }

    Data with(String key, boolean value) {
        return with(key, JSBoolean.valueOf(value));
    }

    JSObject done() {
        return fields;
    }

    static JSObject text(Object value) {
        return JSString.valueOf(value.toString());
    }

    static <T> JSObject list(Iterable<T> values, Function<T, JSObject> convert) {
        JSArray<JSObject> array = new JSArray<>();
        for (T value : values) {
            array.push(convert.apply(value));
        }
        return array;
    }

    static JSObject cell(Cell cell) {
        return new Data().with("x", cell.x()).with("y", cell.y()).done();
    }

    static JSObject piece(Piece piece) {
        return new Data()
                .with("text", piece.toString())
                .with("type", piece.type().name())
                .with("centre", cell(new Cell(piece.x(), piece.y())))
                .with("cells", list(piece.cells(), Data::cell))
                .done();
    }

    static JSObject board(Board board) {
        List<Cell> filled = new ArrayList<>();
        for (int y = 0; y < board.stackHeight(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (board.isSolid(x, y)) {
                    filled.add(new Cell(x, y));
                }
            }
        }
        return new Data()
                .with("text", board.toString())
                .with("width", board.width())
                .with("height", board.height())
                .with("stackHeight", board.stackHeight())
                .with("filled", list(filled, Data::cell))
                .done();
    }
}
