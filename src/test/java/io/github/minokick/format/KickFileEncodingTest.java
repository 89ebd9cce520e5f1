package io.github.minokick.format;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.systems.RotationSystems;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts {@code _} stands for a no-break space and {@code ~} for a dash, which decode alike. */
class KickFileEncodingTest {
    private static final String SRS = KickFile.print(RotationSystems.srs());

    @TempDir
    Path folder;

    private Path saved(String text) throws IOException {
        String typeset = text.replace('_', '\u00A0').replace('~', '\u2013');
        return Files.writeString(folder.resolve("srs"), typeset, Charset.forName("windows-1252"));
    }

    @Test
    void aByteWhereNoSignCanStandIsASpace() throws IOException {
        Path file = saved("_# caf\u00E9 ~1\n_\n" + SRS + "_L.NE_=_(0,0)_(_-1_,0) _(-_1,+_1)(0, _-2)(-1,-2)_");
        assertThat(KickFile.read(file)).isEqualTo(RotationSystems.srs());
    }

    @ParameterizedTest
    @ValueSource(strings = {"(~1,0)", "(0,~ 1)", "(0,_~1)", "(@~1,0)", "(0,_0)(1,~1)", "(0,_-1)(1,_2)", "(0,~\\\n 1)"})
    void aByteWhereASignCouldStandIsRefused(String list) throws IOException {
        Path file = saved(SRS + "L.NE=" + list);
        assertThat(refusalOf(() -> KickFile.read(file))).contains("key L.NE: test", "save it as UTF-8");
    }

    @Test
    void paddingBeforeEveryNumberHidesNoDash() throws IOException {
        Path file = saved(SRS.replace("+", "").replace('-', '~').replaceAll(",(\\d)", ",_$1"));
        assertThat(refusalOf(() -> KickFile.read(file))).contains("save it as UTF-8");
    }
}
