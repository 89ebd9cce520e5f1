package io.github.minokick.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Abort;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.OutsideJava;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.YAxis;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A program in any language as a rotation system. It is asked one line at a time. */
public final class Program implements RotationSystem, OutsideJava {
    private static final int LONGEST_ANSWER = 1024;
    private static final int LONGEST_ERROR = 200;
    private static final long POLL_MILLIS = 200;

    /** A line that awaits its answer. */
    private record Question(long number, String words, long askedAt) {}

    private final String command;
    private final Protocol protocol;
    private final Duration patience;
    private final byte[] buffer = new byte[LONGEST_ANSWER];
    private @Nullable Child child;
    private long asked;
    private volatile @Nullable Question pending;

    /** {@code patience} is the time allowed for one answer. */
    public Program(String command, Protocol protocol, Duration patience) {
        if (Text.strip(command).isEmpty()) {
            throw new BadInputException("--exec is blank; give a command, such as --exec 'python3 my_rotation.py'");
        }
        this.command = command;
        this.protocol = protocol;
        this.patience = patience;
    }

    /**
     * Starts the program, does work that uses it, and ends it. The work has a thread of its own, because a read from a
     * pipe cannot be given a time limit.
     *
     * @throws BadInputException if the program dies, stalls, floods its output or prints nonsense
     */
    public <T> T runDuring(Supplier<T> work) throws IOException, InterruptedException {
        try (Child running = Child.start(command)) {
            child = running;
            FutureTask<T> task = new FutureTask<>(work::get);
            Thread worker = new Thread(task, "questions to --exec");
            worker.setDaemon(true);
            worker.start();
            T result = supervise(task, running);
            finish(running);
            return result;
        }
    }

    private <T> T supervise(FutureTask<T> task, Child running) throws InterruptedException {
        while (true) {
            try {
                return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                running.noteDescendants();
                Question question = pending;
                if (question != null && System.nanoTime() - question.askedAt() > patience.toNanos()) {
                    throw refusal("gave no answer in " + patience.toSeconds() + " s" + where(question)
                            + lastError(running) + "; flush standard output after each line, or raise --timeout");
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

    private static String lastError(Child running) {
        return running.lastError()
                .map(line -> ", after the error '" + line.substring(0, Math.min(line.length(), LONGEST_ERROR)) + "'")
                .orElse("");
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        if (!(field instanceof Board board)) {
            throw new UnsupportedOperationException("a program can be sent only a real board");
        }
        Child running = requireNonNull(child);
        String words = piece + " " + turn.id() + " on " + (board.filledCells() == 0 ? "the empty board" : board);
        Question question = new Question(++asked, words, System.nanoTime());
        pending = question;
        try {
            running.input().write((protocol.question(board, piece, turn) + "\n").getBytes(UTF_8));
            running.input().flush();
            return parse(readAnswer(running, question), board, piece, turn, question);
        } catch (IOException e) {
            throw death(running, question);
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
                throw death(running, question);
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

    private static Abort death(Child running, Question question) {
        String how = "closed its input or output";
        try {
            how = running.awaitExit()
                    .map(status -> "ended with status " + status)
                    .orElse(how);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return new Abort(
                how + where(question) + lastError(running) + "; it must answer every line until its input ends");
    }

    private Rotation parse(String answer, Board board, Piece start, Turn turn, Question question) {
        if (Text.keyword(answer).equals("blocked")) {
            return Rotation.blocked(start);
        }
        try {
            return Rotation.of(start, protocol.parse(answer, board, start, turn));
        } catch (BadInputException e) {
            throw new Abort("printed " + Text.quote(answer) + where(question) + "; print blocked, or the turned "
                    + start.type() + " in the form " + protocol.print(board, start));
        }
    }

    @Override
    public List<Block> reproduction(Board board, Turn turn, Rotation expected) {
        return List.of(
                new Block.Fact("send", protocol.question(board, expected.start(), turn)),
                new Block.Fact("expect", expected.turned() ? protocol.print(board, expected.piece()) : "blocked"));
    }

    @Override
    public YAxis axis() {
        return protocol.axis();
    }

    @Override
    public String name() {
        return command;
    }
}
