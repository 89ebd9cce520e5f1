import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
                case "style" -> "<style>" + Files.readString(web.resolve("page.css")) + "</style>";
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

    private static String importMap(Path folder) throws IOException {
        Set<String> entries = new TreeSet<>();
        try (DirectoryStream<Path> modules = Files.newDirectoryStream(folder, "*.js")) {
            for (Path module : modules) {
                String name = module.getFileName().toString().replace(".js", "");
                String code = Base64.getEncoder().encodeToString(Files.readAllBytes(module));
                entries.add("\"#" + name + "\": \"data:text/javascript;base64," + code + "\"");
            }
        }
        return "{\"imports\": {\n" + String.join(",\n", entries) + "}}";
    }

    private static String script(String attributes, String code) {
        return "<script " + attributes + ">" + code.replaceAll("(?i)<(?=/script|!--)", "\\\\x3C") + "</script>";
    }
}
