package io.github.minokick.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.testing.Choices;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Runs the fuzz targets on seeded edits of their seed files, and checks that the edits get both answers. */
@StatisticsReport(onFailureOnly = true)
class ParsersTest {
    private static final List<String> AWKWARD = List.of(
            "\n",
            "\r",
            "\0",
            " ",
            "\\",
            "%",
            "%u",
            "/",
            ":",
            "|",
            "#",
            "@",
            "&",
            "(",
            "-",
            "$",
            "x",
            "2147483648",
            "\uFEFF",
            "\u2028",
            "\u0130",
            "\u0663",
            "\ud83d\ude00");

    /** Replaces some characters with an awkward text, or with a piece of the file itself. Places wrap round. */
    record Edit(int at, int removed, String awkward, int from, int copied) {}

    @Provide
    Arbitrary<List<Edit>> edits() {
        return Combinators.combine(
                        Choices.below(10_000),
                        Choices.below(3),
                        Arbitraries.oneOf(Arbitraries.just(""), Choices.among(AWKWARD)),
                        Choices.below(10_000),
                        Choices.below(3))
                .as(Edit::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3);
    }

    @Property(tries = 300)
    void boardText(@ForAll("edits") List<Edit> edits) throws Exception {
        check("Board", BoardFuzzer::accepts, edits);
    }

    @Property(tries = 750)
    void pieceText(@ForAll("edits") List<Edit> edits) throws Exception {
        check("Piece", PieceFuzzer::accepts, edits);
    }

    @Property(tries = 250)
    void kickFiles(@ForAll("edits") List<Edit> edits) throws Exception {
        check("KickFile", KickFileFuzzer::accepts, edits);
    }

    @Property(tries = 400)
    void fumens(@ForAll("edits") List<Edit> edits) throws Exception {
        check("Fumen", FumenFuzzer::accepts, edits);
    }

    private static void check(String name, Predicate<byte[]> target, List<Edit> edits)
            throws IOException, URISyntaxException {
        try (Stream<Path> files = Files.list(
                Path.of(ParsersTest.class.getResource("/fuzz/" + name).toURI()))) {
            for (Path file : files.toList()) {
                String original = Files.readString(file);
                assertThat(target.test(original.getBytes(UTF_8))).isTrue();
                Statistics.collect(target.test(edited(original, edits).getBytes(UTF_8)));
            }
        }
        Statistics.coverage(coverage -> {
            coverage.check(true).count(count -> count >= 10);
            coverage.check(false).count(count -> count >= 10);
        });
    }

    private static String edited(String original, List<Edit> edits) {
        StringBuilder text = new StringBuilder(original);
        for (Edit edit : edits) {
            int at = edit.at() % (text.length() + 1);
            int from = edit.from() % original.length();
            String copy = original.substring(from, Math.min(original.length(), from + edit.copied()));
            text.replace(at, at + edit.removed(), edit.awkward().isEmpty() ? copy : edit.awkward());
        }
        return text.toString();
    }
}
