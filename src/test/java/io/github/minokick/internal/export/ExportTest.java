package io.github.minokick.internal.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.minokick.BadInputException;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.tables.TableCheck;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExportTest {
    static final String AWKWARD_NAME = "my \"kicks\" */ \\u000a \n\r\u2028 ${x} @SHAPES@ coding: none \u30C6 ??/";

    private static final KickTable AWKWARD =
            RotationSystems.srs().toBuilder(AWKWARD_NAME, YAxis.UP).build();

    static Stream<KickTable> tablesWithKicks() {
        return RotationSystems.all().stream()
                .filter(KickTable.class::isInstance)
                .map(KickTable.class::cast)
                .filter(table -> Transition.all(table.turns()).stream()
                        .anyMatch(row -> table.kicks(row).size() > 1));
    }

    @ParameterizedTest
    @MethodSource("tablesWithKicks")
    void everyExportPassesTheCheckAsItsOwnSystem(KickTable table) {
        assertSoftly(softly -> {
            for (Export language : Export.values()) {
                for (YAxis axis : language == Export.KICK_FILE ? new YAxis[] {YAxis.UP} : YAxis.values()) {
                    softly.assertThat(verdict(language.print(table, axis), table, axis))
                            .as("%s, %s", language, axis)
                            .isEmpty();
                }
            }
        });
    }

    /** Returns what the check finds amiss. It cannot tell apart systems, or axes, that give the same numbers. */
    private static List<String> verdict(String file, KickTable table, YAxis axis) {
        try {
            TableCheck check = TableCheck.of(file);
            List<String> readings = check.sets().stream()
                    .filter(set -> !lists(set.system(), set.axes().id().equals("y-up") ? YAxis.UP : YAxis.DOWN)
                            .equals(lists(table, axis)))
                    .map(set -> "read as " + set.system() + ", " + set.axes())
                    .toList();
            boolean passes = check.isRight() && check.sets().size() == 1;
            return Stream.of(readings, check.remarks(), passes ? List.<String>of() : List.of("not one right set"))
                    .flatMap(List::stream)
                    .toList();
        } catch (BadInputException e) {
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    private static List<?> lists(KickTable table, YAxis axis) {
        return Stream.of(Tetromino.values())
                .map(new BoxedTable(table, axis)::rows)
                .toList();
    }

    @Test
    void jsonHasTheNameAndThePublishedNumbers() {
        JsonObject json =
                JsonParser.parseString(Export.JSON.print(AWKWARD, YAxis.DOWN)).getAsJsonObject();

        assertThat(json.get("name").getAsString()).isEqualTo(AWKWARD.name());
        assertThat(json.getAsJsonObject("kicksOf").get("T").getAsString()).isEqualTo("JLSTZ");
        assertThat(json.getAsJsonObject("kicks").getAsJsonObject("JLSTZ").get("0->R"))
                .hasToString("[[0,0],[-1,0],[-1,-1],[0,2],[-1,2]]");
        assertThat(json.getAsJsonObject("shapes").getAsJsonArray("I").get(1)).hasToString("[[2,0],[2,1],[2,2],[2,3]]");
    }

    @ParameterizedTest
    @EnumSource(names = "KICK_FILE", mode = EnumSource.Mode.EXCLUDE)
    void nameChangesOneLineAndStaysText(Export language) {
        List<String> plain =
                language.print(RotationSystems.srs(), YAxis.UP).lines().toList();
        String file = language.print(AWKWARD, YAxis.UP);

        assertThat(file).contains("with no condition", "y grows upward").doesNotContain("@");
        assertThat(file.lines()).hasSameSizeAs(plain);
        assertThat(file.lines().filter(line -> !plain.contains(line)))
                .singleElement()
                .asString()
                .matches("(//|#) The rotation system \"[\\w <>+]+\"\\.|  \"name\": \"[\\w \\\\]+\",");
    }
}
