package io.github.minokick;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.testing.Transcript;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No answer depends on the thread or the locale. A fresh copy of the library shows that of its first use too. */
class SameAnswersTest {
    private static final int THREADS = 6;

    @Test
    void threadsThatRaceToUseTheLibraryFirstGetTheSameAnswers() throws Exception {
        List<String> expected = new Transcript().get();
        Supplier<?> shared = transcriptInFreshLibrary();
        CyclicBarrier start = new CyclicBarrier(THREADS);
        Callable<Object> task = () -> {
            start.await();
            return shared.get();
        };
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<Object> answers : pool.invokeAll(Collections.nCopies(THREADS, task))) {
                assertThat(answers.get()).isEqualTo(expected);
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** Turkish has its own cases of I, and Egyptian Arabic its own digits. */
    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "ar-EG"})
    void theLocaleChangesNothing(String tag) throws Exception {
        List<String> expected = new Transcript().get();
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(transcriptInFreshLibrary().get()).isEqualTo(expected);
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static Supplier<?> transcriptInFreshLibrary() throws ReflectiveOperationException {
        Class<?> copy = new FreshLibrary().loadClass(Transcript.class.getName());
        assertThat(copy).isNotSameAs(Transcript.class);
        return (Supplier<?>) copy.getConstructor().newInstance();
    }

    /** Defines the project's classes anew, so that their static state is not yet set up. */
    private static final class FreshLibrary extends ClassLoader {
        FreshLibrary() {
            super(SameAnswersTest.class.getClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("io.github.minokick.")) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
