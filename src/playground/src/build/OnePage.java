import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Fills the slots of page.html. The modules go in an import map, so that the build needs no bundler and no Node. */
final class OnePage {
    private static final Pattern SLOT = Pattern.compile("<!-- slot: (\\S+) -->");

    private OnePage() {}

    public static void main(String[] args) throws IOException {
        Path web = Path.of(args[0]);
        Matcher slot = SLOT.matcher(Files.readString(web.resolve("page.html")));
        StringBuilder page = new StringBuilder();
        while (slot.find()) {
            String element = switch (slot.group(1)) {
                case "style" -> "<style>" + styles(web.resolve("styles")) + "</style>";
                case "library" -> script("id=\"library\"", library(Path.of(args[1])));
                case "worker" ->
                    script("id=\"worker\" type=\"text/plain\"", Files.readString(web.resolve("worker.js")));
                case "modules" -> script("type=\"importmap\"", importMap(web.resolve("modules")));
                default -> throw new IllegalArgumentException("page.html has an unknown " + slot.group());
            };
            slot.appendReplacement(page, Matcher.quoteReplacement(element));
        }
        Files.writeString(Path.of(args[2]), slot.appendTail(page));
    }

    /** TeaVM's module puts its functions on {@code exports}, if there is such a thing. */
    private static String library(Path compiled) throws IOException {
        return "const library = {};\n((exports, module) => {\n" + Files.readString(compiled) + "\n})(library, {});\n";
    }

    private static String styles(Path folder) throws IOException {
        StringBuilder styles = new StringBuilder();
        for (Path sheet : filesIn(folder)) {
            styles.append(Files.readString(sheet));
        }
        return styles.toString();
    }

    private static String importMap(Path folder) throws IOException {
        StringJoiner entries = new StringJoiner(",\n", "{\"imports\": {\n", "}}");
        for (Path module : filesIn(folder)) {
            String name = module.getFileName().toString().replace(".js", "");
            String code = Base64.getEncoder().encodeToString(Files.readAllBytes(module));
            entries.add("\"#" + name + "\": \"data:text/javascript;base64," + code + "\"");
        }
        return entries.toString();
    }

    /** Sorted by name, so that base.css comes first and every build gives the same page. */
    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().matches(".*\\.(css|js)"))
                    .sorted()
                    .toList();
        }
    }

    private static String script(String attributes, String code) {
        return "<script " + attributes + ">" + code.replaceAll("(?i)<(?=/script|!--)", "\\\\x3C") + "</script>";
    }
}
