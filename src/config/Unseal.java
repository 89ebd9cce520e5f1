import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Drops the attribute of sealed types, which D8 leaves in Java 8 classes and a newer javac warns about. */
final class Unseal {
    private Unseal() {}

    public static void main(String[] args) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
                Stream<Path> files =
                        Files.find(jar.getPath("/"), Integer.MAX_VALUE, (file, is) -> is.isRegularFile())) {
            for (Path file : files.toList()) {
                ClassWriter writer = new ClassWriter(0);
                ClassVisitor unsealing = new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public void visitPermittedSubclass(String name) {}
                };
                new ClassReader(Files.readAllBytes(file)).accept(unsealing, 0);
                Files.write(file, writer.toByteArray());
            }
        }
    }
}
