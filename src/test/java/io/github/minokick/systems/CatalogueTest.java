package io.github.minokick.systems;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.RotationSystem;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
    /** Registered only through a test's own class loader, so that other tests never see its systems. */
    public static final class ExtraSystems implements RotationSystemProvider {
        @Override
        public List<RotationSystem> systems() {
            return List.of(
                    RotationSystems.nes().toBuilder("Attic-Tris", YAxis.UP).build(),
                    RotationSystems.nes().toBuilder("SRS", YAxis.UP).build(),
                    RotationSystems.asc().toBuilder("attic-tris", YAxis.UP).build(),
                    ((KickTable) RotationSystems.named("srs+no-kicks"))
                            .toBuilder("srs+", YAxis.UP).build());
        }
    }

    private static List<RotationSystem> byMethod() {
        return List.of(
                RotationSystems.srs(),
                RotationSystems.srsIfChain(),
                RotationSystems.wallOffset(),
                RotationSystems.wallOffsetFloor(),
                RotationSystems.noKicks(),
                RotationSystems.srsPlus(),
                RotationSystems.srsX(),
                RotationSystems.srsJstris180(),
                RotationSystems.srsNullpomino180(),
                RotationSystems.arikaSrs(),
                RotationSystems.ars(),
                RotationSystems.arsTi(),
                RotationSystems.nes(),
                RotationSystems.gameBoy(),
                RotationSystems.sega(),
                RotationSystems.dtet(),
                RotationSystems.tetraX(),
                RotationSystems.asc(),
                RotationSystems.srsTetrio180(),
                RotationSystems.trs(),
                RotationSystems.cultris2(),
                RotationSystems.ascPlus(),
                RotationSystems.gameBoyColor(),
                RotationSystems.tengen(),
                RotationSystems.segaExtended(),
                RotationSystems.arikaSrs180(),
                RotationSystems.noKicks180());
    }

    @Test
    void everySystemIsFoundByMethodAndById() {
        assertThat(RotationSystems.all())
                .isEqualTo(byMethod())
                .hasToString("[srs, srs-if-chain, wall-offset, wall-offset-floor, no-kicks, srs-plus, srs-x,"
                        + " srs-jstris-180, srs-nullpomino-180, arika-srs, ars, ars-ti, nes, game-boy, sega, dtet,"
                        + " tetra-x, asc, srs-tetrio-180, trs, cultris-2, asc-plus, game-boy-color, tengen,"
                        + " sega-extended, arika-srs-180, no-kicks-180]");
        for (RotationSystem system : byMethod()) {
            assertThat(RotationSystems.named(" " + system.name().toUpperCase(Locale.ROOT) + "\n"))
                    .isEqualTo(system);
        }
    }

    @Provide
    Arbitrary<RotationSystem> stacks() {
        Arbitrary<Integer> limits = Arbitraries.integers().greaterOrEqual(0);
        Arbitrary<UnaryOperator<RotationSystem>> wrappers = Combinators.combine(
                        Arbitraries.integers().between(0, 4), limits)
                .as((kind, limit) -> switch (kind) {
                    case 0 -> RotationSystems::withUndo;
                    case 1 -> RotationSystems::withoutKicks;
                    case 2 -> RotationSystems::withoutUpwardKicks;
                    case 3 -> system -> RotationSystems.withUpwardKickLimit(system, limit);
                    default -> system -> RotationSystems.withStrictUpwardKickLimit(system, limit);
                });
        return Combinators.combine(Arbitraries.of(byMethod()), wrappers.list().ofMaxSize(6))
                .as((inner, stack) -> {
                    RotationSystem system = inner;
                    for (UnaryOperator<RotationSystem> wrapper : stack) {
                        system = wrapper.apply(system);
                    }
                    return system;
                });
    }

    @Property(tries = 300)
    void everyStackOfWrappersIsFoundByItsName(@ForAll("stacks") RotationSystem system) {
        assertThat(RotationSystems.named(system.name())).isEqualTo(system);
        assertThat(RotationSystems.named(system.name().toUpperCase(Locale.ROOT)))
                .isEqualTo(system);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        srs+udno                    | unknown wrapper in 'srs+udno'; use one of: +undo, +no-kicks,
        srs+udno+undo               | unknown wrapper in 'srs+udno+undo'
        custom+undo                 | unknown system 'custom+undo'; use one of: srs,
        +undo                       | unknown system '+undo'
        srs+upward-kicks-           | the limit after +upward-kicks- is ''; use a whole number
        srs+strict-upward-kicks--1  | the limit after +strict-upward-kicks- is '-1'
        """)
    void aBadNameOfAStackIsRefused(String name, String message) {
        assertThat(refusalOf(() -> RotationSystems.named(name))).startsWith(message);
    }

    @Test
    void aNameHasAtMostAHundredWrappers() {
        String longest = "srs" + "+undo".repeat(100);
        assertThat(RotationSystems.named(longest)).hasToString(longest);
        assertThat(refusalOf(() -> RotationSystems.named(longest + "+undo"))).endsWith("use at most 100");
    }

    @ParameterizedTest
    @CsvSource({"ssr", "srs_plus", "SRS+", "GameBoy"})
    void anUnknownIdGetsTheValidOnes(String typed) {
        assertThat(refusalOf(() -> RotationSystems.named(typed)))
                .startsWith("unknown system '" + typed + "'; use one of: srs, ")
                .contains("srs-plus", "game-boy");
    }

    @Test
    void aHugeIdGetsAShortError() {
        assertThat(refusalOf(() -> RotationSystems.named("x".repeat(1_000_000))))
                .startsWith("unknown system 'xxx");
    }

    @Test
    void aRegisteredSystemIsFoundByNameAndTakesNoNameThatIsInUse(@TempDir Path folder) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(RotationSystemProvider.class.getName()), ExtraSystems.class.getName());
        RotationSystem extra = new ExtraSystems().systems().get(0);
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, usual)) {
            Thread.currentThread().setContextClassLoader(loader);
            assertThat(RotationSystems.named("attic-tris")).isEqualTo(extra);
            assertThat(RotationSystems.named("SRS")).isEqualTo(RotationSystems.srs());
            assertThat(RotationSystems.all()).hasSize(byMethod().size() + 2).contains(extra);
            assertThat(RotationSystems.named("Attic-Tris+undo")).isEqualTo(RotationSystems.withUndo(extra));
            assertThat(RotationSystems.named("srs++undo")).hasToString("srs++undo");
            assertThat(refusalOf(() -> RotationSystems.named("atic-tris"))).contains(", attic-tris");
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
        assertThat(RotationSystems.all()).isEqualTo(byMethod());
    }
}
