package io.github.minokick;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds the layout of docs/architecture.md. */
class ArchitectureTest {
    private static final String ROOT = "io.github.minokick";
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    /** These three form the one circle, which {@code sealed} forces. */
    private static final String CORE = "root internal.model internal.text";

    private static final List<Layer> LAYERS = List.of(
            new Layer(CORE, "net.arnx.jsonic.io", ""),
            new Layer("systems", CORE, ""),
            new Layer("spin", CORE, ""),
            new Layer("polyomino", CORE + " systems", ""),
            new Layer("internal.fumen", CORE, "format"),
            new Layer("format", CORE + " systems internal.fumen", ""),
            new Layer("internal.kernel", CORE + " systems spin org.objectweb.asm", "moves"),
            new Layer("internal.search", CORE + " systems spin internal.kernel", "moves"),
            new Layer("moves", CORE + " systems spin internal.kernel internal.search", ""),
            new Layer("internal.proof", CORE + " systems", "compare"),
            new Layer("internal.report", CORE + " systems internal.proof", "compare"),
            new Layer("internal.tables", CORE + " systems format internal.report", ""),
            new Layer("internal.export", CORE + " systems format internal.proof", ""),
            new Layer("internal.diagnosis", CORE + " systems internal.proof internal.report", "compare"),
            new Layer(
                    "compare",
                    CORE + " systems spin moves internal.fumen internal.proof internal.report internal.diagnosis",
                    ""),
            new Layer("cli.io", CORE + " systems format internal.fumen picocli com.google.gson", ""),
            new Layer("cli.exec", CORE + " systems internal.proof internal.report cli.io", ""),
            new Layer(
                    "cli",
                    CORE
                            + " systems spin polyomino format moves compare internal.report internal.tables internal.export cli.io cli.exec picocli",
                    ""));

    /** An engine may also take enums, and nothing else, from the API package that it serves. */
    record Layer(String packages, String mayUse, String serves) {
        boolean allows(JavaClass used) {
            String name = packageOf(used);
            return used.isPrimitive()
                    || name.startsWith("java.")
                    || name.startsWith("org.jspecify.")
                    || words(packages + " " + mayUse).contains(name.replaceFirst("^(com.google.gson)\\..*", "$1"))
                    || (used.isEnum() && name.equals(serves));
        }

        @Override
        public String toString() {
            return packages;
        }
    }

    @ParameterizedTest
    @FieldSource("LAYERS")
    void packageUsesOnlyWhatItMay(Layer layer) {
        List<Dependency> uses = classesIn(layer.packages())
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .toList();
        assertThat(uses).isNotEmpty();
        assertThat(uses.stream()
                        .filter(use -> !layer.allows(use.getTargetClass().getBaseComponentType()))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void layersUseOnlyEarlierOnesAndCoverEveryClass() {
        List<String> ours =
                LIBRARY.stream().map(ArchitectureTest::packageOf).distinct().toList();
        List<String> earlier = new ArrayList<>();
        for (Layer layer : LAYERS) {
            assertThat(words(layer.mayUse()))
                    .filteredOn(ours::contains)
                    .allSatisfy(used -> assertThat(earlier).contains(used));
            earlier.addAll(words(layer.packages()));
        }
        assertThat(ours).containsExactlyInAnyOrderElementsOf(earlier).doesNotContain("internal");
    }

    @ParameterizedTest
    @CsvSource({"root, 12", "polyomino, 5"})
    void packageStaysSmall(String name, int mostPublicTypes) {
        assertThat(classesIn(name)
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC)))
                .hasSizeBetween(1, mostPublicTypes);
    }

    @ParameterizedTest
    @CsvSource({"IfChainSrs", "WallOffset"})
    void modelStrategyUsesOnlyThePublicApi(String strategy) {
        assertThat(LIBRARY.get(ROOT + ".systems." + strategy).getDirectDependenciesFromSelf())
                .noneMatch(use -> packageOf(use.getTargetClass()).startsWith("internal"));
    }

    /** TeaVM follows every static link, and can translate neither ASM nor a class loader. */
    @Test
    void onlyTheKernelCompilerUsesAsmAndNothingLinksToIt() {
        JavaClass compiler = LIBRARY.get(ROOT + ".internal.kernel.Accelerator");
        List<JavaClass> asmUsers = LIBRARY.stream()
                .filter(type -> linksOf(type).anyMatch(used -> packageOf(used).equals("org.objectweb.asm")))
                .toList();
        assertThat(asmUsers).isNotEmpty().isSubsetOf(reachedFrom(Stream.of(compiler)));
        assertThat(reachedFrom(LIBRARY.stream().filter(type -> !packageOf(type).equals("internal.kernel"))))
                .doesNotContain(compiler)
                .doesNotContainAnyElementsOf(asmUsers);
    }

    private static Set<JavaClass> reachedFrom(Stream<JavaClass> roots) {
        Set<JavaClass> reached = new HashSet<>();
        for (List<JavaClass> fresh = roots.toList(); reached.addAll(fresh); ) {
            fresh = fresh.stream().flatMap(ArchitectureTest::linksOf).distinct().toList();
        }
        return reached;
    }

    private static Stream<JavaClass> linksOf(JavaClass type) {
        return type.getDirectDependenciesFromSelf().stream()
                .map(use -> use.getTargetClass().getBaseComponentType());
    }

    private static Stream<JavaClass> classesIn(String packages) {
        return LIBRARY.stream().filter(type -> words(packages).contains(packageOf(type)));
    }

    private static String packageOf(JavaClass type) {
        String name = type.getPackageName();
        return name.equals(ROOT) ? "root" : name.replace(ROOT + ".", "");
    }

    private static List<String> words(String text) {
        return List.of(text.strip().split(" +"));
    }
}
