package io.github.minokick.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MarkupTest {
    @Test
    void escapesMarkupAndAllPastAsciiAndKeepsTheRest() {
        assertThat(Markup.escape("<a b=\"c\">&'~\n\u00e9\uD83D\uDFE6"))
                .isEqualTo("&#60;a b=&#34;c&#34;&#62;&#38;&#39;~\n&#233;&#128998;");
    }
}
