package io.github.minokick;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PomsTest {
    private static final Pattern ARTIFACT = Pattern.compile("<artifactId>(.+)</artifactId>\\s*<version>(.+)</version>");

    /** The benchmarks compile the library themselves, so other versions would measure another program. */
    @Test
    void benchmarksBuildTheLibraryWithItsOwnVersions() throws IOException {
        Map<String, String> benchmarks = versions("benchmarks/pom.xml");
        benchmarks.keySet().removeIf(name -> name.equals("benchmarks") || name.startsWith("jmh-"));

        assertThat(benchmarks).containsKey("asm");
        assertThat(versions("pom.xml")).containsAllEntriesOf(benchmarks);
    }

    private static Map<String, String> versions(String pom) throws IOException {
        return ARTIFACT.matcher(Files.readString(Path.of(pom)))
                .results()
                .collect(toMap(artifact -> artifact.group(1), artifact -> artifact.group(2)));
    }
}
