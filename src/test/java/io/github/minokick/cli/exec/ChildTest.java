package io.github.minokick.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChildTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        python my.py                           | "python my.py"
        "C:\\Program Files\\py.exe" "my game.py" | ""C:\\Program Files\\py.exe" "my game.py""
        cd game && node rotate.js              | "cd game && node rotate.js"
        rotate.exe tables\\                     | "rotate.exe tables\\ "
        """)
    void cmdGetsTheCommandInsideOnePairOfQuotes(String command, String wrapped) {
        assertThat(Child.shellWords(command, true)).containsExactly("cmd", "/d", "/s", "/c", wrapped);
    }

    @Test
    void shGetsTheCommandAsItIs() {
        assertThat(Child.shellWords("'a b' \"c\" \\", false)).containsExactly("/bin/sh", "-c", "'a b' \"c\" \\");
    }
}
