package io.github.minokick.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.cli.Run;
import io.github.minokick.format.KickFile;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class CheckTest {
    @TempDir
    Path folder;

    private Run check(String command) {
        return Run.of("check", "--protocol", "cells", "--exec", command, "--save", saved().toString());
    }

    private Path saved() {
        return folder.resolve("kicks.properties");
    }

    @Test
    void findsTheFieldAndAWrongEntryAndSavesTheProgramsTable() throws IOException {
        Files.writeString(saved(), KickFile.print(RotationSystems.nes()));

        Run run = check(DocumentedProgram.write(
                folder, "cells", "r < len(rows)", "r < 16", "(1, 0), (-2, -1), (1, 2)]", "(1, 0), (-2, -1), (1, 1)]"));

        assertThat(run.lines().get(0)).isEqualTo("The nearest system is srs, on a 10x16 field.");
        assertThat(run.out()).contains("Likely cause", "I.NE", "saved in");
        assertThat(run.status()).isOne();
        String expected = KickFile.print(RotationSystems.srs().toBuilder("recovered by check --exec", YAxis.UP)
                .kicks("I", "NE", "(0,0) (-2,0) (1,0) (-2,-1) (1,1)")
                .kicks("I", "EN", "(0,0) (2,0) (-1,0) (2,1) (-1,-1)")
                .build());
        assertThat(saved()).hasContent(expected);
    }

    @Test
    void anotherKnownSystemIsNoDifference() throws IOException {
        Run run = check(DocumentedProgram.write(folder, "cells", "else new]:", "else new][:1]:"));

        assertThat(run.out()).startsWith("The nearest system is no-kicks, on a 10x40 field.\nunrefuted");
        assertThat(run.status()).isZero();
    }

    @Test
    void aPieceThatCrashesIsLeftOutAndNothingIsSaved() throws IOException {
        Run run = check(DocumentedProgram.write(folder, "cells", "\"O\": \"XX/XX\", ", ""));

        assertThat(run.out())
                .contains("KeyError: 'O'", "Left out, for crashing too often: O.", "no fixed list was found for O.")
                .doesNotContain("Likely cause");
        assertThat(run.status()).isOne();
        assertThat(saved()).doesNotExist();
    }

    @Test
    void aFileOfAnotherKindIsNotReplaced() throws IOException {
        Files.writeString(saved(), "# settings\nspeed=3\n");

        Run run = check("exit 3");

        assertThat(run.err()).contains("exists and is not a kick file");
        assertThat(saved()).hasContent("# settings\nspeed=3\n");
    }

    @Test
    void aProgramThatNeverAnswersIsBadInput() {
        Run run = check("echo 'no table' >&2; exit 3");

        assertThat(run.err()).contains("ended with status 3", "'no table'").hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
        assertThat(Run.of("check").err()).contains("give either a FILE or --exec COMMAND");
    }
}
