package io.github.minokick.docs;

import static io.github.minokick.docs.PublicNames.find;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** The import lines of a page. They stand together at the head of its first Java block, and each is needed. */
final class Imports {
    private static final String STRING_OR_COMMENT = "(?s)\"\"\".*?\"\"\"|\"[^\"\n]*\"|//[^\n]*";

    private Imports() {}

    static boolean isImport(Page.Line line) {
        return line.text().strip().startsWith("import ");
    }

    /** Returns them on one line, without their comments. */
    static String shownOn(Page page) {
        return page.linesIn("java").stream()
                .filter(Imports::isImport)
                .map(Imports::statement)
                .collect(joining(" "));
    }

    static List<String> faults(Page page) {
        String code = (page.textIn("java") + "\n" + page.textIn("java-test"))
                .replaceAll(STRING_OR_COMMENT, " ")
                .replaceAll("(?m)^\\s*import .*", "");
        List<String> names = find("(?<![\\w.])(\\w+)", code);
        List<Page.Line> java = page.linesIn("java");
        List<String> faults = new ArrayList<>();
        int endOfHead = java.get(0).number();
        for (Page.Line line : java.stream().filter(Imports::isImport).toList()) {
            if (line.number() != endOfHead++) {
                faults.add("line " + line.number() + " is not at the head of the first example");
            } else if (names.stream().noneMatch(name -> supplies(line, name))) {
                faults.add("line " + line.number() + " is not used");
            }
        }
        return faults;
    }

    private static String statement(Page.Line line) {
        return line.text().substring(0, line.text().lastIndexOf(';') + 1);
    }

    private static boolean supplies(Page.Line line, String name) {
        String imported = statement(line).replaceAll(".* |;", "");
        if (!imported.endsWith("*")) {
            return imported.endsWith("." + name);
        }
        return ClassLoader.getSystemResource(imported.replace('.', '/').replace("*", name + ".class")) != null;
    }
}
