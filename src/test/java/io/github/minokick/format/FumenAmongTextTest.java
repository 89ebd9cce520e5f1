package io.github.minokick.format;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.github.minokick.BadInputException;
import io.github.minokick.testing.Vectors;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts {@code $1} and {@code $2} stand for two fumens. */
class FumenAmongTextTest {
    private static final String FIRST = "v115@RhC8CeH8AeE8JeAgH";
    private static final String SECOND = "v110@7eBA4GA4G";

    private static String fill(String text) {
        return text.replace("$1", FIRST).replace("$2", SECOND);
    }

    private static List<String> vectors() {
        return Vectors.text("fumen.jsonl")
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .map(vector -> vector.get("fumen").getAsString())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$1 $2",
                "$1$2",
                "#1 $1\r#2 $2",
                "name\tfumen\tpieces\nslot\t$1\tTIOLJSZ\nnone\t$2\t84.6%",
                "$1,aB3xYzQw,1\n$2;x",
                "[\"$1\",\"$2\"]",
                "- [slot](https://example.org/#?d=$1) in #general\n- ||**$2**||",
                "<a href='/?$1'>https://example.org/?$1</a><a href=\"/?$2\" rel=\"x\"><b>v110@7eB...</b></a>",
                "[v115@RhC8\u2026](https://example.org/?$1) [url=https://example.org/?$2]$2[/url]",
                "$1 # not v115@vhAAgH\n  #v115@vhAAgH\n$2",
                "##..###### $1\nWrite to david123@example.org about $2.",
                "\u56F3\uFF1A$1\u3002$2\u3067\u3059",
            })
    void findsEachFumenOnceAndInOrder(String text) {
        assertThat(Fumen.findAll(fill(text))).containsExactly(Fumen.parse(FIRST), Fumen.parse(SECOND));
        assertThat(refusalOf(() -> Fumen.parse(fill(text)))).contains("more than one fumen");
    }

    @Test
    void twoLinksToOneFumenAreTwo() {
        assertThat(Fumen.findAll(fill("<a href=\"?$1\">a</a><a href=\"?$1\">b</a> [c](?$1) [d](?$1)\n$1")))
                .hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<a href=\"?$1\" title=\"$1\">slot</a>",
                "[![slot](/picture?data=$1)](?$1)",
                "\"$1\",\"https://example.org/?$1\"",
                "david123@laptop:~% echo '$1'"
            })
    void neitherARepeatInALinkNorAUserNameIsASecondFumen(String text) {
        assertThat(Fumen.parse(fill(text))).isEqualTo(Fumen.parse(FIRST));
    }

    @Test
    void aFumenInACommentIsReadOnlyWhenOneIsDemandedAndThereIsNoOther() {
        assertThat(Fumen.findAll(fill("XX..\n# old: $1"))).isEmpty();
        assertThat(Fumen.parse(fill("# old: $1\n$2"))).isEqualTo(Fumen.parse(SECOND));
        assertThat(Fumen.parse(fill("# old: $1"))).isEqualTo(Fumen.parse(FIRST));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " is the slot",
                "\nTSD setup, 2nd bag",
                ". Nice!",
                "? PerfectClearOpener",
                "[/fumen]",
                ": T",
                "\nwhileSettingUp AAAAAAAA",
                ",TIOLJSZTIOLJSZ",
                " The New PC Set We use"
            })
    void aCaptionChangesNothingHoweverTheFumenIsBroken(String caption) {
        for (String fumen : vectors()) {
            Fumen whole = Fumen.parse(fumen);
            String data = fumen.substring(fumen.indexOf('@') + 1).replace("?", "");
            for (String gap : List.of("", "\r\n", "?\n  ", "\n> ", "\\\n", "\" +\n \"")) {
                String broken = data.replaceAll("(.{7})(?=.)", "$1" + gap.replace("\\", "\\\\"));
                assertThat(Fumen.parse(fumen.substring(0, fumen.indexOf('@') + 1) + broken + caption))
                        .isEqualTo(whole);
            }
        }
    }

    private static final List<String> READ_BREAKS =
            List.of("\n", "\r\n> > ", "\r>>> ", "' +\n  '", "\" + \"", "<br>", "<BR />\n", "<wbr>", "=\r\n", "\\\n");
    private static final List<String> OTHER_BREAKS = List.of(
            "</p>\n<p class=\"line\">",
            "\\n",
            "\\r\\n",
            "\\u000a",
            "&#10;",
            "&nbsp;",
            "\n// ",
            "\n# ",
            "\n * ",
            "\n| ",
            "\n+",
            "-\n",
            "\u00AD",
            "\"\n\"",
            "' .\n'",
            "\",\n\"",
            "\";\ntext += \"",
            "\")\n.append(\"",
            "`\n`",
            "\n[12:01] <me> ",
            "\nalice: ",
            "\n\n-- page 2 of 3 --\n\n");

    @Test
    void aFumenBrokenAnywhereByAnythingIsReadWholeOrRefused() {
        for (String fumen : vectors()) {
            Fumen whole = Fumen.parse(fumen);
            String marker = fumen.substring(0, fumen.indexOf('@') + 1);
            String data = fumen.substring(marker.length()).replace("?", "");
            for (int at = 1; at < Math.min(data.length(), 150); at++) {
                for (String gap : READ_BREAKS) {
                    String text = marker + data.substring(0, at) + gap + data.substring(at);
                    assertThat(Fumen.parse(text)).as(text).isEqualTo(whole);
                }
                for (String gap : OTHER_BREAKS) {
                    assertWholeOrRefused(marker + data.substring(0, at) + gap + data.substring(at), whole);
                    assertWholeOrRefused(marker + String.join(gap, data.split("(?<=\\G.{" + at + "})")), whole);
                }
            }
        }
    }

    private static void assertWholeOrRefused(String text, Fumen whole) {
        try {
            assertThat(Fumen.parse(text)).as(text).isEqualTo(whole);
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageStartingWith("fumen page ");
        }
    }

    @Test
    void aRefusalNamesTheBreak() {
        assertThat(refusalOf(() -> Fumen.parse(FIRST + "</p><p>HhA8meAgH")))
                .startsWith("fumen page 2: the data seems to go on after '</p><p>'; join");
    }

    @Test
    void wordsThatHappenToDecodeAreNoPage() {
        assertThat(Fumen.parse(FIRST + "\nAeuhage").pages()).hasSize(1);
        assertThat(Fumen.parse(FIRST + "\nAeuhAge").pages()).hasSize(2);
        assertThat(Fumen.parse(FIRST + "\nvh\nAa\nge").pages()).hasSize(2);
    }

    @Test
    void wordsNeverMakeUpForMissingDigits() {
        for (int length = "v115@".length(); length < FIRST.length(); length++) {
            String cut = FIRST.substring(0, length);
            assertThat(refusalOf(() -> Fumen.parse(cut + " is the slot"))).startsWith("fumen page ");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$1\nvhAAg",
                "$1\nRhC8CeH8Ae",
                "$1!vhAAgH",
                "v115@vhCAgH\nAgHAg",
                "$1\nrgRpHeRp",
                "$1 ggwwBeBt*wwEewh",
                "$1*gwhIexhHexhFe",
                "$1\n3gQLxSFeRLxS"
            })
    void damageAfterAWholePageIsNotTakenForACaption(String text) {
        assertThat(refusalOf(() -> Fumen.parse(fill(text)))).startsWith("fumen page ");
    }

    @Test
    void anErrorNamesTheFumenAndItsLine() {
        assertThat(refusalOf(() -> Fumen.findAll(fill("# two\r\n$1\r\nv115@vhAA\r\n$2"))))
                .startsWith("fumen 2 (line 3) page 1: the data ends in its piece");
        assertThat(refusalOf(() -> Fumen.findAll(fill("$1 v105@7eAA4G"))))
                .startsWith("fumen 2 (line 1) is of version 105");
    }

    @Test
    void theLimitOnPagesHoldsForAllFumensTogether() {
        assertThat(Fumen.findAll("v115@vhBAgHAgH\n".repeat(25_000))).hasSize(25_000);
        assertThat(refusalOf(() -> Fumen.findAll("v115@vhAAgH\n".repeat(50_001))))
                .contains("over 50000 pages in all");
    }
}
