package io.github.minokick.format;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.RotationSystems;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts {@code ?} stands for a lost byte, or for the no-break space that is about to be lost. */
class LostBytesTest {
    private static final String UNSIGNED =
            "# (0,0) is no kick\n" + KickFile.print(RotationSystems.srs()).replace("+", "");

    @TempDir
    Path folder;

    private Path saved(String text) throws IOException {
        return Files.writeString(folder.resolve("srs"), text.replace('?', '\u00A0'), Charset.forName("windows-1252"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
        (0,?0)(1,?1)(?1,??2) | (0, 0)(1, 1)(?1, ?2)
        (?0,0)(?1,+?1)       | ( 0,0)( 1,+ 1)
        (0,?0)(1,1)(1,?1)    | (0, 0)(1,1)(1,?1)
        ?(?0,?-1)(1,0)(?1    | ^ ( 0, -1)(1,0)(?1^
        (1,?1)(1,?2)         | (1,?1)(1,?2)
        (1, ?-1)(1, ?2)      | (1,  -1)(1,  2)
        (1, ?-1)(1, ??2)     | (1,  -1)(1,  ?2)
        (1, -1)(1, ?2)       | (1, -1)(1, ?2)
        """)
    void aLostByteIsASpaceUnlessItCouldBeAMinus(String text, String read) {
        assertThat(LostBytes.asSpaces(text.replace('?', Text.LOST))).isEqualTo(read.replace('?', Text.LOST));
    }

    @ParameterizedTest
    @ValueSource(strings = {"?", "??", " ?"})
    void paddingBeforeEveryNumberIsSpaceWhateverTheCommentsHold(String padding) throws IOException {
        String padded = UNSIGNED.replaceAll("[(,@]", "$0" + padding) + "# as in (1,2)\n";
        assertThat(KickFile.read(saved(padded))).isEqualTo(RotationSystems.srs());
    }

    @Test
    void soIsThatOfOneList() throws IOException {
        assertThat(KickFile.read(saved(UNSIGNED + "L.NE=(0,?0)(-1,?0)(-1,?1)(0,?-2)(-1,?-2)\n")))
                .isEqualTo(RotationSystems.srs());
    }

    /** These two files differ in meaning, and decode alike. */
    @ParameterizedTest
    @ValueSource(strings = {"?", "\u2013"})
    void aByteInThePlaceOfTheSignIsRefused(String sign) throws IOException {
        Path file = saved(UNSIGNED.replaceAll("([(,])(\\d)", "$1?$2").replace("I.NE=(?", "I.NE=(" + sign));
        assertThat(refusalOf(() -> KickFile.read(file)))
                .contains("line 5, key I.NE: test 0 dx", "save the file as UTF-8");
    }
}
