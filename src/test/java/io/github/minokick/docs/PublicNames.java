package io.github.minokick.docs;

import io.github.minokick.Board;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The simple names of the public types and methods in the exported packages. */
final class PublicNames {
    private PublicNames() {}

    /** Reads a release's source, to spare building it. Only what is marked public or default is found. */
    static Set<String> declaredIn(Path sources) throws IOException {
        Set<String> names = new HashSet<>();
        for (Path file : exportedFiles(sources)) {
            String source = Files.readString(file);
            if (source.contains("\npublic ")) {
                names.addAll(find("\\bpublic [a-z ]*(?:class|interface|enum|record) (\\w+)", source));
                names.addAll(find("(?m)^ +(?:public|default) [^(={;]* (\\w+)\\(", source));
            }
        }
        return names;
    }

    static Set<String> ofThisBuild() throws IOException, ClassNotFoundException {
        Path sources = Path.of("src/main/java");
        Set<String> names = new HashSet<>();
        for (Path file : exportedFiles(sources)) {
            String name =
                    sources.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
            add(Class.forName(name, false, Board.class.getClassLoader()), names);
        }
        return names;
    }

    private static void add(Class<?> type, Set<String> names) {
        if (Modifier.isPublic(type.getModifiers())) {
            names.add(type.getSimpleName());
            Arrays.stream(type.getMethods()).forEach(method -> names.add(method.getName()));
            Arrays.stream(type.getDeclaredClasses()).forEach(nested -> add(nested, names));
        }
    }

    private static List<Path> exportedFiles(Path sources) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : find("exports ([\\w.]+);", Files.readString(sources.resolve("module-info.java")))) {
            try (Stream<Path> folder = Files.list(sources.resolve(name.replace('.', '/')))) {
                folder.filter(file -> file.getFileName().toString().matches("\\w+\\.java"))
                        .forEach(files::add);
            }
        }
        return files;
    }

    /** Returns the first group of each match. */
    static List<String> find(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
