package playground;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.compare.Comparison;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.export.Export;
import io.github.minokick.internal.tables.TableCheck;
import io.github.minokick.moves.KeyPath;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The functions that the page calls. Bad input reaches it as an Error with the library's message. */
public final class Library {
    /** The user's own systems, by the name that the page gives them. */
    private static final Map<String, RotationSystem> OWN = new HashMap<>();

    /** Each system's last game, so that one more key does not replay all before it. */
    private static final Map<String, Lane> LANES = new HashMap<>();

    private Library() {}

    @JSFunctor
    public interface Progress extends JSObject {
        void report(double share);
    }

    @JSExport
    public static JSObject catalogue() {
        return new Data()
                .with("systems", Data.list(RotationSystems.all(), system -> Data.text(system.name())))
                .with("spinRules", Data.list(SpinRules.all(), rule -> Data.text(rule.name())))
                .with("types", Data.list(List.of(Tetromino.values()), Data::text))
                .with("tables", Data.list(TableCheck.catalogue(), table -> Data.text(table.name())))
                .with("languages", Data.list(List.of(Export.values()), language -> Data.text(language.id())))
                .with("kickFile", KickFile.print(RotationSystems.srs()))
                .with("function", OwnFunction.example())
                .done();
    }

    @JSExport
    public static void defineKickFile(String name, String text) {
        OWN.put(name, KickFile.parse(name, text));
    }

    @JSExport
    public static void defineFunction(String name, OwnFunction.Rotate function) {
        OWN.put(name, OwnFunction.of(name, function));
    }

    /** Returns a catalogued system's id as the catalogue spells it. */
    @JSExport
    public static String systemId(String name) {
        return RotationSystems.named(name).name();
    }

    private static RotationSystem system(String name) {
        return OWN.containsKey(name) ? OWN.get(name) : RotationSystems.named(name);
    }

    @JSExport
    public static JSObject position(String board, String piece) {
        return Positions.checked(Positions.board(board), Piece.parse(piece));
    }

    /** Like {@link #position}, but moves a piece that does not fit out of the walls and the stack. */
    @JSExport
    public static JSObject nearPosition(String boardText, String piece) {
        Board board = Positions.board(boardText);
        return Positions.checked(board, Positions.lifted(board, Piece.parse(piece)));
    }

    @JSExport
    public static JSObject paste(String text, String page, String piece) {
        return Positions.pasted(text, page, Piece.parse(piece));
    }

    @JSExport
    public static String comment(String text, String page) {
        return Positions.page(text, page).comment();
    }

    @JSExport
    public static String paint(String boardText, int x, int y, boolean filled) {
        Board board = Positions.board(boardText);
        return (filled ? board.withFilled(x, y) : board.withEmpty(x, y)).toString();
    }

    @JSExport
    public static String fumen(String board, String piece) {
        return Fumen.of(FumenPage.of(Positions.board(board)).withPiece(Piece.parse(piece)))
                .toString();
    }

    @JSExport
    public static JSObject play(String system, String spinRule, String board, String piece, String[] keys) {
        Lane.Start start =
                new Lane.Start(system(system), SpinRules.named(spinRule), Positions.board(board), Piece.parse(piece));
        // Taken out first, so that a lane that is refused a key is not kept half played.
        Lane last = LANES.remove(system);
        Lane lane = last != null && last.leadsTo(start, keys) ? last : new Lane(start);
        LANES.put(system, lane.play(keys));
        return lane.data();
    }

    @JSExport
    public static JSObject placements(String name, String spinRule, String boardText, String piece, boolean fromSpawn) {
        RotationSystem system = system(name);
        Board board = Positions.board(boardText);
        Piece start = fromSpawn ? system.spawn(Piece.parse(piece).type(), board) : Piece.parse(piece);
        List<KeyPath> paths =
                MoveGenerator.of(system).withSpinRule(SpinRules.named(spinRule)).paths(board, start);
        return Data.list(
                paths,
                path -> new Data()
                        .with("start", start.toString())
                        .with("piece", Data.piece(path.piece()))
                        .with("spin", Lane.name(path.spin()))
                        .with("keys", Data.list(path.keys(), key -> Data.text(key.id())))
                        .done());
    }

    @JSExport
    public static JSObject checkTables(String text, String system) {
        return Tables.of(text, system).data();
    }

    @JSExport
    public static JSObject mistake(String text, String system, int number) {
        return Tables.of(text, system).mistake(number);
    }

    @JSExport
    public static String tableExample() {
        return Tables.example();
    }

    @JSExport
    public static String exported(String system, String language, boolean yDown) {
        return Export.named(language).print(system(system), yDown ? YAxis.DOWN : YAxis.UP);
    }

    @JSExport
    public static JSObject compare(
            String reference, String candidate, boolean byCells, String spinRule, Progress progress) {
        Comparison comparison =
                Comparison.of(system(reference), system(candidate)).withProgress(progress::report);
        comparison = byCells ? comparison.byCells() : comparison;
        return new Verdicts(comparison.report(), system(reference), SpinRules.named(spinRule)).data();
    }
}
