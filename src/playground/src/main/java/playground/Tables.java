package playground;

import io.github.minokick.BadInputException;
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.export.Export;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Picture;
import io.github.minokick.internal.tables.FileCheck;
import io.github.minokick.internal.tables.Pair;
import io.github.minokick.internal.tables.TableCheck;
import io.github.minokick.internal.tables.TableSet;
import io.github.minokick.internal.tables.Witness;
import io.github.minokick.internal.tables.WrongEntry;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** What the {@code check} command says of a pasted text, as data. */
final class Tables {
    /** Stands where the command line has the file's name. */
    private static final String NAME = "your text";

    private record Mistake(KickTable system, WrongEntry entry) {}

    private static @Nullable Tables last;

    private final List<String> question;
    private final FileCheck check;
    private final List<Mistake> mistakes = new ArrayList<>();

    /**
     * Takes the id of the system to hold the text against, or an empty one for the nearest. The last answer is kept,
     * since each of its mistakes may be asked about.
     */
    static Tables of(String text, String system) {
        if (last == null || !last.question.equals(List.of(text, system))) {
            last = new Tables(text, system);
        }
        return last;
    }

    private Tables(String text, String system) {
        question = List.of(text, system);
        check = FileCheck.of(
                NAME,
                text,
                system.isEmpty() ? TableCheck.catalogue() : List.of((KickTable) RotationSystems.named(system)));
        for (TableSet set : check.sets()) {
            set.wrongEntries().forEach(entry -> mistakes.add(new Mistake(set.system(), entry)));
        }
    }

    /** Returns a game's source in which one sign is wrong. */
    static String example() {
        KickTable mistyped = RotationSystems.srs().toBuilder("my game", YAxis.UP)
                .kicks("JLSTZ", "NE", "(0,0) (-1,0) (-1,1) (0,-2) (1,-2)")
                .build();
        return Export.PYTHON.print(mistyped, YAxis.DOWN);
    }

    JSObject data() {
        String[] heading = check.plain().split("[\t\n]");
        return new Data()
                .with("isRight", check.isRight())
                .with("report", Data.list(check.report(), this::block))
                .with("system", heading[0])
                .with("axes", heading[1])
                .done();
    }

    private JSObject block(Block block) {
        Data data = new Data();
        if (block instanceof Block.Section section) {
            data.with("heading", section.heading()).with("body", Data.list(section.body(), this::block));
            if (!section.id().isEmpty()) {
                data.with("entry", entry(Integer.parseInt(section.id())));
            }
        } else if (block instanceof Block.Boards boards) {
            data.with("pictures", Data.list(boards.pictures(), Tables::picture));
        } else {
            Block.Paragraphs paragraphs = (Block.Paragraphs) block;
            data.with("lines", Data.list(paragraphs.lines(), Data::text))
                    .with("isBad", paragraphs.tone() == Block.Tone.BAD);
        }
        return data.done();
    }

    private JSObject entry(int number) {
        WrongEntry entry = mistakes.get(number).entry();
        Data data = new Data().with("number", number).with("line", entry.line());
        Pair found = entry.found();
        return (found == null ? data : data.with("start", found.start()).with("end", found.end())).done();
    }

    private static JSObject picture(Picture picture) {
        return new Data()
                .with("label", picture.label())
                .with("board", Data.board(picture.board()))
                .with("start", Data.piece(picture.start()))
                .with("piece", Data.piece(picture.piece()))
                .done();
    }

    /** Returns a turn that shows one wrong entry, and the table that has just that mistake. */
    JSObject mistake(int number) {
        Mistake mistake = mistakes.get(number);
        Witness witness = Witness.of(mistake.system(), mistake.entry())
                .orElseThrow(() -> new BadInputException("no board shows this one"));
        return new Data()
                .with("system", mistake.system().name())
                .with("kickFile", KickFile.print(witness.faulty()))
                .with("board", witness.board().toString())
                .with("piece", witness.start().toString())
                .with("turn", witness.turn().id())
                .done();
    }
}
