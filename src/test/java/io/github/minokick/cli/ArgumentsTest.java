package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.format.KickFile;
import io.github.minokick.systems.RotationSystems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArgumentsTest {
    @TempDir
    Path folder;

    @Test
    void aSystemIsAnIdOrAKickFile() throws IOException {
        Path file = Files.writeString(folder.resolve("srs"), KickFile.print(RotationSystems.srs()));
        assertThat(Arguments.system("SRS")).isSameAs(RotationSystems.srs());
        assertThat(Arguments.system(file.toString())).isEqualTo(RotationSystems.srs());
    }

    @Test
    void aMissingOrFaultySystemIsNamed() throws IOException {
        String file = Files.writeString(folder.resolve("board.txt"), "X...\n").toString();
        assertThatThrownBy(() -> Arguments.system(file)).hasMessageStartingWith("'" + file + "': line 1");
        assertThatThrownBy(() -> Arguments.system("my/kicks"))
                .hasMessageStartingWith("there is no kick file 'my/kicks'");
        assertThatThrownBy(() -> Arguments.system("srs-plsu"))
                .hasMessageContainingAll("use one of: srs, ", "or the path of a kick file");
    }
}
