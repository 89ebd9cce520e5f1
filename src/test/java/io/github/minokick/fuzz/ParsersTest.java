package io.github.minokick.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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

    @Property(seed = "1", tries = 1500)
    void boardText(@ForAll long seed) throws Exception {
        check("Board", BoardFuzzer::accepts, seed);
    }

    @Property(seed = "2", tries = 1500)
    void pieceText(@ForAll long seed) throws Exception {
        check("Piece", PieceFuzzer::accepts, seed);
    }

    @Property(seed = "3", tries = 500)
    void kickFiles(@ForAll long seed) throws Exception {
        check("KickFile", KickFileFuzzer::accepts, seed);
    }

    @Property(seed = "4", tries = 1500)
    void fumens(@ForAll long seed) throws Exception {
        check("Fumen", FumenFuzzer::accepts, seed);
    }

    private static void check(String name, Predicate<byte[]> target, long seed) throws IOException, URISyntaxException {
        Random random = new Random(seed);
        List<Path> files;
        try (Stream<Path> list = Files.list(
                Path.of(ParsersTest.class.getResource("/fuzz/" + name).toURI()))) {
            files = list.sorted().toList();
        }
        String original = Files.readString(files.get(random.nextInt(files.size())));
        assertThat(target.test(original.getBytes(UTF_8))).isTrue();
        StringBuilder text = new StringBuilder(original);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            int from = random.nextInt(original.length());
            String part = random.nextBoolean()
                    ? AWKWARD.get(random.nextInt(AWKWARD.size()))
                    : original.substring(from, Math.min(original.length(), from + random.nextInt(3)));
            text.replace(at, at + random.nextInt(3), part);
        }
        Statistics.collect(target.test(text.toString().getBytes(UTF_8)));
        Statistics.coverage(coverage -> {
            coverage.check(true).count(count -> count >= 10);
            coverage.check(false).count(count -> count >= 10);
        });
    }
}
