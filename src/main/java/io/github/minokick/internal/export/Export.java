package io.github.minokick.internal.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.YAxis;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The forms in which a table can be handed to a game, each as one self-contained file. */
public enum Export {
    JSON(MapTemplates.JSON),
    JAVA(ArrayTemplates.JAVA),
    KOTLIN(MapTemplates.KOTLIN),
    CSHARP(ArrayTemplates.CSHARP),
    JS(MapTemplates.JAVASCRIPT),
    PYTHON(MapTemplates.PYTHON),
    C(ArrayTemplates.C),
    KICK_FILE(null);

    private static final String HEADER = """
            @COMMENT@ The rotation system "@NAME@".
            @COMMENT@ Written by minokick. This file may be used with no condition.
            @COMMENT@
            @COMMENT@ A pair is (x, y). x grows rightward and y grows @AXIS@.
            @COMMENT@ A piece is a type, a state, and the x and y of its box. A shape is its cells within that box.
            @COMMENT@ The states 0, 1, 2 and 3 are labelled 0, R, 2 and L. In them T points up, right, down and left.
            @COMMENT@ A turn moves the box by the first kick of its row with which every cell is free.
            @COMMENT@ A turn that has no row is blocked.
            @COMMENT@ Your test of whether a cell is free is also asked about cells beyond the walls, floor and top.\
            """;

    /** With letters and digits, these end no comment or string, and start no escape, in any of the languages. */
    private static final String HARMLESS = " ._+-(),'";

    private static final List<Tetromino> TYPES = Arrays.asList(Tetromino.values());

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of strings.
    private final @Nullable Template template;

    Export(@Nullable Template template) {
        this.template = template;
    }

    /**
     * Returns the form with an id.
     *
     * @throws BadInputException if there is none
     */
    public static Export named(String id) {
        List<String> ids = Arrays.stream(values()).map(Export::id).collect(toList());
        int index = ids.indexOf(Text.keyword(id));
        if (index < 0) {
            throw Text.unknown("language", id, ids);
        }
        return values()[index];
    }

    public String id() {
        return Text.keyword(name()).replace('_', '-');
    }

    /**
     * Returns the file, in ASCII with LF line breaks.
     *
     * @throws BadInputException if the system is no plain table, or a kick file is to have y downward
     */
    public String print(RotationSystem system, YAxis axis) {
        if (!(system instanceof KickTable table)) {
            throw new BadInputException(Text.quote(String.valueOf(system.name()))
                    + " is no plain table: its code decides which kicks to try, by the board or by earlier turns,"
                    + " so lists alone would turn pieces differently; test your own code with its 'cases' instead");
        }
        if (template != null) {
            return fill(template, new BoxedTable(table, axis));
        }
        if (axis == YAxis.DOWN) {
            throw new BadInputException("a kick file always has y upward; choose y up, or another language");
        }
        return KickFile.print(table);
    }

    private String fill(Template form, BoxedTable boxed) {
        Map<Map<String, List<Offset>>, String> sharers = new LinkedHashMap<>();
        TYPES.stream()
                .sorted((a, b) -> a.name().compareTo(b.name()))
                .forEach(type -> sharers.merge(boxed.rows(type), type.name(), String::concat));
        int longest = sharers.keySet().stream()
                .flatMap(rows -> rows.values().stream())
                .mapToInt(List::size)
                .max()
                .orElse(0);
        String tables = sharers.entrySet().stream()
                .map(shared -> table(form, shared.getValue(), shared.getKey()))
                .collect(joining(form.betweenTables()));
        String choices = lines(
                TYPES,
                type -> form.choice()
                        .replace("@TYPE@", type.name())
                        .replace("@TYPES@", String.valueOf(sharers.get(boxed.rows(type)))));
        return form.file()
                .replace("@HEADER@", HEADER.replace("@COMMENT@", form.comment()))
                .replace("@AXIS@", boxed.axis() == YAxis.UP ? "upward" : "downward")
                .replace("@ROWS@", String.valueOf(boxed.rows(Tetromino.T).size()))
                .replace("@KICKS@", String.valueOf(longest))
                .replace("@SHAPES@", lines(TYPES, type -> shape(form, type, boxed.shapes(type))))
                .replace("@TABLES@", tables)
                .replace("@CHOICES@", choices)
                .replace("@NAME@", escaped(boxed.table().name()));
    }

    private static String shape(Template form, Tetromino type, List<List<Offset>> states) {
        return form.shape()
                .replace("@TYPE@", type.name())
                .replace("@STATES@", lines(states, cells -> form.state().replace("@PAIRS@", pairs(form, cells))));
    }

    private static String table(Template form, String types, Map<String, List<Offset>> rows) {
        String lines = lines(
                rows.entrySet(),
                row -> form.row()
                        .replace("@LABEL@", row.getKey())
                        .replace("@COUNT@", String.valueOf(row.getValue().size()))
                        .replace("@PAIRS@", pairs(form, row.getValue())));
        return form.table().replace("@TYPES@", types).replace("@ROWS@", lines);
    }

    private static String pairs(Template form, List<Offset> pairs) {
        return pairs.stream()
                .map(pair ->
                        form.pair().replace("@X@", String.valueOf(pair.dx())).replace("@Y@", String.valueOf(pair.dy())))
                .collect(joining(", "));
    }

    private static <T> String lines(Collection<T> items, Function<T, String> line) {
        return items.stream().map(line).collect(joining(",\n"));
    }

    /** JSON gets its own escapes. A comment cannot, since Java obeys them there too. */
    private String escaped(String name) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c <= 'z' && (Character.isLetterOrDigit(c) || HARMLESS.indexOf(c) >= 0)) {
                text.append(c);
            } else {
                String hex = Integer.toHexString(0x10000 | c).substring(1).toUpperCase(Locale.ROOT);
                text.append(this == JSON ? "\\u" + hex : "<U+" + hex + ">");
            }
        }
        return text.toString();
    }
}
