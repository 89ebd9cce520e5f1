package io.github.minokick.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.format.FumenPage.Colour;
import io.github.minokick.format.FumenPage.Flag;
import io.github.minokick.testing.Choices;
import io.github.minokick.testing.Vectors;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FumenTest {
    private static final String SLOT = "v115@RhC8CeH8AeE8JeFLYCAouBAA";
    private static final FumenPage EMPTY = FumenPage.of(Board.empty());

    @Test
    void readsEveryVectorAndWritesItBackToTheSamePages() {
        List<String> lines = Vectors.text("fumen.jsonl").lines().toList();
        assertThat(lines).hasSize(80);
        for (String line : lines) {
            JsonObject vector = JsonParser.parseString(line).getAsJsonObject();
            Fumen fumen = Fumen.parse(vector.get("fumen").getAsString());
            assertThat(json(fumen)).isEqualTo(vector.get("pages"));
            assertThat(json(Fumen.parse(fumen.toString()))).isEqualTo(vector.get("pages"));
        }
    }

    /** Returns the pages in the form of the vectors. */
    static JsonArray json(Fumen fumen) {
        JsonArray pages = new JsonArray();
        for (FumenPage page : fumen.pages()) {
            List<String> rows = new ArrayList<>();
            for (int y = Math.max(page.board().stackHeight(), 1) - 1; y >= 0; y--) {
                rows.add(row(page, y));
            }
            JsonObject flags = new JsonObject();
            for (Flag flag : Flag.values()) {
                flags.addProperty(
                        flag.name().toLowerCase(Locale.ROOT), page.flags().contains(flag));
            }
            flags.addProperty("quiz", page.isQuiz());
            JsonObject json = new JsonObject();
            json.addProperty("board", String.join("/", rows));
            json.addProperty("garbage", row(page, -1));
            json.addProperty("piece", page.piece().map(Piece::toString).orElse(null));
            json.addProperty("comment", page.comment());
            json.add("flags", flags);
            pages.add(json);
        }
        return pages;
    }

    private static String row(FumenPage page, int y) {
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < 10; x++) {
            Colour colour = page.colour(x, y);
            row.append(colour == Colour.EMPTY ? "." : colour == Colour.GREY ? "X" : colour.name());
        }
        return row.toString();
    }

    @Test
    void writesTheUsualForm() {
        FumenPage page = FumenPage.of(Board.parse("XXX...XXXX/XXXX.XXXXX"))
                .withPiece(Piece.parse("T:south:4:1"))
                .withComment("hi");
        assertThat(Fumen.of(page)).hasToString(SLOT);
        assertThat(Fumen.of(EMPTY)).hasToString("v115@vhAAgH");
        String many = Fumen.of(Collections.nCopies(65, EMPTY)).toString();
        assertThat(many.replace("?", "")).isEqualTo("v115@vh/" + "AgH".repeat(64) + "vhAAgH");
        assertThat(many.split("\\?")).extracting(String::length).containsExactly(47, 47, 47, 47, 18);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v110@deC3ibH3gbE3pbFJWCAouBAA",
                "https://example.org/?lang=en&d=m115@RhC8CeH8AeE8JeFLYCAouBAA&x=1",
                "https://example.org/?v115%40RhC8CeH8Ae%3FE8JeFLYCAouBAA#english.js",
                "https://example.org/out?to=%3Fv115%2540RhC8CeH8AeE8JeFLYCAouBAA",
                "[the slot](https://example.org/?d115@RhC8CeH8AeE8JeFLYCAouBAA).",
                "\uFEFF \"v115@RhC8CeH8\r\n  AeE8JeFLYCAouBAA\"\r\n",
            })
    void readsTheSamePageHoweverItArrives(String text) {
        assertThat(Fumen.parse(text)).isEqualTo(Fumen.parse(SLOT)).hasSameHashCodeAs(Fumen.parse(SLOT));
    }

    @Test
    void version110CountsItsOwnUnchangedPages() {
        assertThat(Fumen.parse("v110@7eBA4GA4G").pages()).containsExactly(EMPTY, EMPTY);
    }

    @Test
    void nextLocksClearsRisesAndMirrors() {
        FumenPage page = FumenPage.of(Board.parse("X........./XXXXXX...."))
                .withPiece(Piece.parse("I:north:7:0"))
                .withColour(2, -1, Colour.S)
                .withFlags(Set.of(Flag.LOCK, Flag.RISE, Flag.MIRROR));
        assertThat(page.next().board()).isEqualTo(Board.parse(".........X/.......X.."));
        assertThat(page.next().colour(7, 0)).isEqualTo(Colour.S);
        assertThat(page.next().piece()).isEmpty();
        assertThat(page.withoutPiece().next().board().stackHeight()).isEqualTo(3);
        assertThat(page.withFlags(Set.of(Flag.RISE, Flag.MIRROR)).next().board())
                .isEqualTo(page.board());
    }

    @Test
    void aQuizAdvancesAndIsStoredOnce() {
        FumenPage first = EMPTY.withComment("#Q=[](T)IO;done").withPiece(Piece.parse("I:north:1:0"));
        FumenPage second = first.next().withPiece(Piece.parse("O:north:8:0"));
        FumenPage third = second.next().withPiece(Piece.parse("T:north:5:0"));
        Fumen quiz = Fumen.of(first, second, third, third.next());
        assertThat(quiz.pages())
                .extracting(FumenPage::comment)
                .containsExactly("#Q=[](T)IO;done", "#Q=[T](O);done", "#Q=[](T);done", "done");
        assertThat(quiz.pages()).allMatch(FumenPage::isQuiz);
        assertThat(quiz.toString().replace("?", ""))
                .hasSize(Fumen.of(first).toString().replace("?", "").length() + 3 * 3);
        assertThat(Fumen.of(first, first.next().withComment("done"))
                        .pages()
                        .get(1)
                        .isQuiz())
                .isFalse();
    }

    @Property(tries = 200)
    void anyPagesSurviveWritingAndReading(@ForAll("plays") List<FumenPage> pages) {
        String text = Fumen.of(pages).toString();
        assertThat(Fumen.parse(text).pages()).isEqualTo(pages);
        assertThat(Fumen.parse(URLEncoder.encode(text, UTF_8)).pages()).isEqualTo(pages);
    }

    /** Each page is the next of the one before, with a few changes. */
    @Provide
    Arbitrary<List<FumenPage>> plays() {
        return changes().list().ofMaxSize(8).list().ofMinSize(1).ofMaxSize(12).map(changesByPage -> {
            List<FumenPage> pages = new ArrayList<>();
            FumenPage page = EMPTY;
            for (List<UnaryOperator<FumenPage>> changes : changesByPage) {
                for (UnaryOperator<FumenPage> change : changes) {
                    page = change.apply(page);
                }
                pages.add(page);
                page = page.next();
            }
            return pages;
        });
    }

    private static Arbitrary<UnaryOperator<FumenPage>> changes() {
        Arbitrary<Integer> rows = Arbitraries.oneOf(Choices.below(3), Choices.below(24));
        Arbitrary<UnaryOperator<FumenPage>> cells = Combinators.combine(
                        Choices.below(10), Choices.below(10), rows, Arbitraries.of(Colour.class))
                .as((first, last, row, colour) -> page -> {
                    for (int x = Math.min(first, last); x <= Math.max(first, last); x++) {
                        page = page.withColour(x, row - 1, colour);
                    }
                    return page;
                });
        Arbitrary<UnaryOperator<FumenPage>> pieces = Combinators.combine(
                        Arbitraries.of(Tetromino.class),
                        Arbitraries.of(Orientation.class),
                        Choices.below(7),
                        Choices.below(20))
                .as((type, orientation, x, y) -> page -> page.withPiece(Piece.ofBounds(type, orientation, x, y)));
        Arbitrary<UnaryOperator<FumenPage>> comments = Arbitraries.of(
                        "", "hi", "100% %41 <b>", "\u30c6\u30c8\ud83d\ude00\n\u00e9", "#Q=[](T)IOSZJLTIOSZJLTIOSZJL")
                .map(comment -> page -> page.withComment(comment));
        Arbitrary<UnaryOperator<FumenPage>> flags =
                Arbitraries.of(Flag.class).set().map(set -> page -> page.withFlags(set));
        return Arbitraries.oneOf(List.of(cells, pieces, comments, flags));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "vhAAgH                  | has no v115@ or v110@",
                "v105@vhAAgH             | of version 105; save it again",
                "v115@                   | page 1: the data ends in its field",
                "v115@vhBAgHAg           | page 2: the data ends in its piece, after 8 characters",
                "v115@vhBAgH             | page 2: the data ends in its piece, after 6 characters",
                "v115@vhAAg/             | the piece has a code that is too large",
                "v115@vhAAgWCA           | page 1: the data ends in its comment",
                "v115@vhAA!H             | character 5 of the data is '!'",
                "v115@AevhAAgH           | a run of cells passes the end of the field",
                "v115@AA                 | a cell gets colour -8",
                "v115@vhAAgWBAfBAAA      | the comment has a code that is no character",
                "v115@vhARgH             | page 1: piece I:north:0:22 locks outside the field",
                "v115@vhAAgH v115@vhAAgH | more than one fumen",
            })
    void refusesDamageAndSaysWhere(String text, String message) {
        assertThatThrownBy(() -> Fumen.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesWhatTheFormatCannotHold() {
        assertThatThrownBy(() -> FumenPage.of(Board.empty(8, 20))).hasMessageContaining("8 wide");
        assertThatThrownBy(() -> FumenPage.of(Board.empty().withFilled(0, 23))).hasMessageContaining("24 rows high");
        assertThatThrownBy(() -> EMPTY.colour(10, 0)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Fumen.of()).hasMessage("the number of fumen pages is 0; use 1 to 50000");
        assertThatThrownBy(() -> Fumen.of(EMPTY, EMPTY.withPiece(Piece.parse("T:north:4:30"))))
                .hasMessageStartingWith("fumen page 2: piece T:north:4:30 is outside the field");
        assertThatThrownBy(() -> Fumen.of(EMPTY.withComment("\u30c6".repeat(683))))
                .hasMessageContaining("a comment of 683 characters is too long");
        String spaces = "a b ".repeat(1023) + "100";
        assertThat(Fumen.of(EMPTY.withComment(spaces)).pages().get(0).comment()).isEqualTo(spaces);
    }

    @Test
    void holdsItsStatedLimitsAndNoMore() {
        assertThat(Fumen.parse("v115@" + "vhAAgH".repeat(50_000)).pages()).hasSize(50_000);
        assertThatThrownBy(() -> Fumen.parse("v115@" + "vhAAgH".repeat(50_001)))
                .hasMessageContaining("over 50000 pages");
        assertThatThrownBy(() -> Fumen.parse("v115@" + "A".repeat(4_000_000)))
                .hasMessageContaining("use at most 4000000");
    }
}
