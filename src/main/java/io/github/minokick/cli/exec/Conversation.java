package io.github.minokick.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.proof.Abort;
import io.github.minokick.internal.text.Text;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks a shell command one line at a time. If it has ended, the next line starts it again. */
public final class Conversation {
    private static final int LONGEST_ANSWER = 1024;
    private static final long POLL_MILLIS = 200;

    /** A line that awaits its answer. */
    private record Question(long number, String words, long askedAt) {}

    /** What came of a line. */
    sealed interface Reply {}

    /** {@code where} names the line, as the end of a sentence. */
    record Answer(String text, String where) implements Reply {}

    /** {@code how} is such as "ended with status 1". */
    record Death(String how, String where, ErrorOutput errors) implements Reply {}

    private final String command;
    private final Duration patience;
    private final byte[] buffer = new byte[LONGEST_ANSWER];
    private volatile @Nullable Child child;
    private volatile @Nullable Question pending;
    private boolean isOver;
    private boolean hasAnswered;
    private long asked;

    /** {@code patience} is the time allowed for one answer. */
    public Conversation(String command, Duration patience) {
        if (Text.strip(command).isEmpty()) {
            throw new BadInputException("--exec is blank; give a command, such as --exec 'python3 my_rotation.py'");
        }
        this.command = command;
        this.patience = patience;
    }

    /**
     * Does work that uses the program, and ends the program. The work has a thread of its own, because a read from a
     * pipe cannot be given a time limit.
     *
     * @throws BadInputException if the program never answers, stalls, floods its output or prints nonsense
     */
    public <T> T runDuring(Supplier<T> work) throws IOException, InterruptedException {
        try {
            FutureTask<T> task = new FutureTask<>(work::get);
            Thread worker = new Thread(task, "questions to --exec");
            worker.setDaemon(true);
            worker.start();
            T result = supervise(task);
            Child running = child;
            if (running != null) {
                finish(running);
            }
            return result;
        } finally {
            end();
        }
    }

    private <T> T supervise(FutureTask<T> task) throws InterruptedException {
        while (true) {
            try {
                return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                Child running = child;
                Question question = pending;
                if (running != null) {
                    running.noteDescendants();
                }
                if (running != null
                        && question != null
                        && System.nanoTime() - question.askedAt() > patience.toNanos()) {
                    throw refusal("gave no answer in " + patience.toSeconds() + " s" + where(question)
                            + running.errors().clause()
                            + "; flush standard output after each line, or raise --timeout");
                }
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Abort failure) {
                    throw refusal(String.valueOf(failure.getMessage()));
                }
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
            }
        }
    }

    /** A line left over means that some answers were matched with the wrong questions. */
    private void finish(Child running) throws IOException, InterruptedException {
        running.noteDescendants();
        running.input().close();
        running.awaitExit();
        int count = running.output().available() > 0 ? running.output().read(buffer) : 0;
        String extra = Text.strip(new String(buffer, 0, Math.max(count, 0), UTF_8));
        if (!extra.isEmpty()) {
            throw refusal("printed " + Text.quote(extra) + " after its last answer; print one line for each line read,"
                    + " and all else to standard error");
        }
    }

    private BadInputException refusal(String problem) {
        return new BadInputException("the program " + Text.quote(command) + " " + problem);
    }

    private static String where(Question question) {
        return " at line " + question.number() + " (" + question.words() + ")";
    }

    String command() {
        return command;
    }

    boolean hasAnswered() {
        return hasAnswered;
    }

    /** {@code words} describe the line in a message. */
    Reply ask(String line, String words) {
        Child running = running();
        Question question = new Question(++asked, words, System.nanoTime());
        pending = question;
        try {
            running.input().write((line + "\n").getBytes(UTF_8));
            running.input().flush();
            String answer = readAnswer(running, question);
            hasAnswered = true;
            return new Answer(answer, where(question));
        } catch (IOException e) {
            pending = null;
            Death death = new Death(howItEnded(running), where(question), running.errors());
            stop();
            return death;
        } finally {
            pending = null;
        }
    }

    /** Blank lines are passed over, as are a byte-order mark and a carriage return. */
    private String readAnswer(Child running, Question question) throws IOException {
        int length = 0;
        while (true) {
            int count = running.output().read(buffer, length, buffer.length - length);
            if (count < 0) {
                throw new EOFException();
            }
            length += count;
            String text = new String(buffer, 0, length, UTF_8);
            String answer = Text.strip(text);
            if (answer.indexOf('\n') >= 0 || length == buffer.length) {
                throw new Abort("floods its output" + where(question) + " with " + Text.quote(answer)
                        + "; print one short line for each line read, and all else to standard error");
            }
            if (!answer.isEmpty() && text.indexOf('\n', text.indexOf(answer)) >= 0) {
                return answer;
            }
        }
    }

    private static String howItEnded(Child running) {
        String closed = "closed its input or output";
        try {
            return running.awaitExit()
                    .map(status -> "ended with status " + status)
                    .orElse(closed);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return closed;
        }
    }

    private synchronized Child running() {
        // The worker outlives a time-out, and would take the end of the program for a crash.
        if (isOver) {
            throw new Abort("was ended");
        }
        Child running = child;
        if (running == null) {
            try {
                running = Child.start(command);
            } catch (IOException e) {
                throw new Abort("cannot be started: " + e.getMessage());
            }
            child = running;
        }
        return running;
    }

    private synchronized void stop() {
        Child running = child;
        child = null;
        if (running != null) {
            running.close();
        }
    }

    private synchronized void end() {
        isOver = true;
        stop();
    }
}
