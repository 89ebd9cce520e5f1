package io.github.minokick.systems;

import static io.github.minokick.Turn.HALF;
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
                    RotationSystems.asc().toBuilder("attic-tris", YAxis.UP).build());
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
                RotationSystems.asc());
    }

    @Test
    void everySystemIsFoundByMethodAndById() {
        assertThat(RotationSystems.all())
                .isEqualTo(byMethod())
                .hasToString("[srs, srs-if-chain, wall-offset, wall-offset-floor, no-kicks, srs-plus, srs-x,"
                        + " srs-jstris-180, srs-nullpomino-180, arika-srs, ars, ars-ti, nes, game-boy, sega, dtet,"
                        + " tetra-x, asc]");
        for (RotationSystem system : byMethod()) {
            assertThat(RotationSystems.named(" " + system.name().toUpperCase(Locale.ROOT) + "\n"))
                    .isEqualTo(system);
        }
    }

    @Test
    void sevenSystemsHaveAHalfTurn() {
        assertThat(byMethod().stream()
                        .filter(system -> system.turns().contains(HALF))
                        .map(RotationSystem::name))
                .containsExactly("srs-plus", "srs-x", "srs-jstris-180", "srs-nullpomino-180", "dtet", "tetra-x", "asc");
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
            assertThat(RotationSystems.all()).hasSize(byMethod().size() + 1).endsWith(extra);
            assertThat(refusalOf(() -> RotationSystems.named("atic-tris"))).contains(", attic-tris");
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
        assertThat(RotationSystems.all()).isEqualTo(byMethod());
    }
}
