package io.github.minokick;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String ROOT = "io.github.minokick";
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    @ParameterizedTest
    @CsvSource({
        "'',        ''",
        ".internal, ''",
        ".systems,  ''",
        ".spin,     ''",
        ".moves,    .systems .spin",
        ".compare,  .systems",
        ".format,   .systems",
    })
    void packageUsesOnlyWhatItMay(String name, String mayAlsoUse) {
        List<String> allowed = new ArrayList<>(List.of("java..", "org.jspecify..", ROOT, ROOT + ".internal.."));
        allowed.add(name.isEmpty() ? ROOT : ROOT + name + "..");
        for (String other : mayAlsoUse.split(" ")) {
            allowed.add(ROOT + other);
        }
        classes()
                .that()
                .resideInAPackage(name.isEmpty() ? ROOT : ROOT + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed.toArray(String[]::new))
                .check(LIBRARY);
    }
}
