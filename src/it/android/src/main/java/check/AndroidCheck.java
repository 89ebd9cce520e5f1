package check;

import com.android.tools.r8.ClassFileConsumer.ArchiveConsumer;
import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.L8;
import com.android.tools.r8.L8Command;
import com.android.tools.r8.origin.Origin;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipFile;
import org.codehaus.mojo.animal_sniffer.SignatureBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.Logger;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/** Desugars the game packages as an Android build does, and looks up every call that is left. */
public final class AndroidCheck {
    private static final Path INPUTS = Path.of("target", "dependency");
    private static final Path CONFIGURATION = INPUTS.resolve("desugar_jdk_libs_configuration.jar");

    private AndroidCheck() {}

    public static void main(String[] args) throws IOException, CompilationFailedException {
        Map<Integer, Path> coreLibraries = Map.of(21, coreLibrary(21), 19, coreLibrary(19));
        for (String jar : List.of("minokick.jar", "minokick-java8.jar")) {
            List<byte[]> classes = GamePackages.read(INPUTS.resolve(jar));
            expectNone(jar, 24, missing(24, desugar(classes, 24, false)));
            for (int api : List.of(21, 19)) {
                expectNone(jar, api, missing(api, desugar(classes, api, true), coreLibraries.get(api)));
            }
            if (!missing(21, desugar(classes, 21, false)).contains("java.util.Optional")) {
                throw new AssertionError("without core library desugaring, API 21 should be found to lack Optional");
            }
            System.out.println(jar + ": API 24, 21 and 19 have every call of " + classes.size() + " classes");
        }
    }

    private static void expectNone(String jar, int api, String missing) {
        if (!missing.isEmpty()) {
            throw new AssertionError(jar + ", once desugared, calls what API " + api + " lacks:\n" + missing);
        }
    }

    /** D8 rewrites records, lambdas, default methods and the JDK methods that it can backport. */
    private static Path desugar(List<byte[]> classes, int api, boolean withCoreLibrary)
            throws IOException, CompilationFailedException {
        Path output = Path.of("target", "desugared-" + api + (withCoreLibrary ? "-core" : "") + ".jar");
        D8Command.Builder command = D8Command.builder()
                .setMinApiLevel(api)
                .addLibraryResourceProvider(JdkClassFileProvider.fromSystemJdk())
                .setProgramConsumer(new ArchiveConsumer(output));
        classes.forEach(bytes -> command.addClassProgramData(bytes, Origin.unknown()));
        if (withCoreLibrary) {
            command.addDesugaredLibraryConfiguration(rules());
        }
        D8.run(command.build());
        return output;
    }

    /** L8 makes the copies of Optional, streams and the rest that core library desugaring packs into an app. */
    private static Path coreLibrary(int api) throws IOException, CompilationFailedException {
        Path output = Path.of("target", "core-library-" + api + ".jar");
        L8.run(L8Command.builder()
                .setMinApiLevel(api)
                .addLibraryResourceProvider(JdkClassFileProvider.fromSystemJdk())
                .addProgramFiles(INPUTS.resolve("desugar_jdk_libs.jar"), CONFIGURATION)
                .addDesugaredLibraryConfiguration(rules())
                .setProgramConsumer(new ArchiveConsumer(output))
                .build());
        return output;
    }

    private static String rules() throws IOException {
        try (ZipFile jar = new ZipFile(CONFIGURATION.toFile())) {
            InputStream json = jar.getInputStream(jar.getEntry("META-INF/desugar/d8/desugar.json"));
            return new String(json.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /**
     * Lists the calls of a jar that neither it, the API level nor what is packed with it declares. The jars join the
     * signature, rather than being ignored, so a method that one of their classes inherits is looked up too.
     */
    private static String missing(int api, Path jar, Path... packedWithIt) throws IOException {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Logger logger = new PrintWriterLogger(new PrintStream(log));
        ByteArrayOutputStream signature = new ByteArrayOutputStream();
        try (InputStream android = Files.newInputStream(INPUTS.resolve("android-api-level-" + api + ".signature"))) {
            SignatureBuilder builder = new SignatureBuilder(new InputStream[] {android}, signature, logger);
            builder.process(jar.toFile());
            for (Path other : packedWithIt) {
                builder.process(other.toFile());
            }
            builder.close();
        }
        log.reset();
        SignatureChecker checker =
                new SignatureChecker(new ByteArrayInputStream(signature.toByteArray()), Set.of(), logger);
        checker.setSourcePath(List.of());
        checker.process(jar.toFile());
        return checker.isSignatureBroken() ? log.toString() : "";
    }
}
