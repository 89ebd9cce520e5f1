package io.github.minokick.compare;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.fumen.FumenWriter;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.FieldKind;
import io.github.minokick.internal.proof.Finding;
import io.github.minokick.internal.proof.Harm;
import io.github.minokick.internal.proof.Step;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Block.Boards;
import io.github.minokick.internal.report.Block.Fact;
import io.github.minokick.internal.report.Block.Section;
import io.github.minokick.internal.report.Picture;
import io.github.minokick.internal.report.ReportAccess;
import io.github.minokick.internal.report.TextLayout;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A turn on a board that tells two systems apart, or breaks a law, as seen on a real {@link Board}. It is an immutable
 * value. For a system that carries state it may come after {@linkplain #earlierTurns earlier turns}.
 */
public final class Counterexample {
    private static final int SHORT_ROWS = 12;
    private static final int SHORT_TRACE = 8;

    static {
        ReportAccess.open(Counterexample.class, example -> List.of(example.section()));
    }

    /**
     * One of the answers that make up a counterexample: each system's, or a turn's and that of the turn back.
     *
     * @param label a few words that tell it from the others
     * @param board the board that the system was given
     * @param rotation what the system answered, whose piece may not fit. It is blocked if the system gave no answer
     * @param attempts the positions that it tried, as far as they could be traced
     * @param text the answer and the attempts in words, on several lines
     */
    public record Answer(String label, Board board, Rotation rotation, List<Trace.Attempt> attempts, String text) {
        /** Copies the list. */
        public Answer {
            attempts = List.copyOf(attempts);
        }

        /** Returns the text. */
        @Override
        public String toString() {
            return text;
        }
    }

    private final Step step;
    private final boolean smallest;
    private final Harm harm;
    private final String summary;
    private final List<Answer> answers;
    private final List<Block> reproduction;

    /** {@code java} is a line that fails until the fault is mended. It calls the faulty system {@code system}. */
    Counterexample(Finding finding, List<String> labels, String summary, String java) {
        this(finding, labels, summary, List.of(new Fact("java", java)));
    }

    Counterexample(Finding finding, List<String> labels, String summary, List<Block> reproduction) {
        this.step = finding.step();
        this.smallest = finding.smallest();
        this.harm = Harm.of(finding.calls());
        this.summary = summary;
        this.reproduction = reproduction;
        this.answers = List.copyOf(IntStream.range(0, finding.calls().size())
                .mapToObj(i -> answer(labels.get(i), finding.calls().get(i)))
                .collect(toList()));
    }

    private static Answer answer(String label, Call call) {
        Board board = Board.copyOf(call.field());
        Rotation rotation = call.rotation();
        String text = label + ": " + rotation.start() + " " + call.turn().id() + " " + call.result();
        List<Trace.Attempt> attempts = List.of();
        Optional<Trace> trace = trace(call);
        if (trace.isPresent()) {
            attempts = trace.get().attempts();
            text += Words.lines(trace.get().toString()).stream()
                    .skip(1)
                    .map(line -> "\n" + line)
                    .collect(joining());
        }
        return new Answer(label, board, rotation, attempts, text);
    }

    /** There is no trace of an answer that the system does not give again. */
    private static Optional<Trace> trace(Call call) {
        Trace[] trace = new Trace[1];
        RotationSystem tracing = (field, piece, turn) -> {
            trace[0] = Trace.of(call.system(), field, piece, turn);
            return trace[0].rotation();
        };
        Call again = Call.of(tracing, call.field(), call.rotation().start(), call.turn());
        return !again.failed() && again.rotation().equals(call.rotation()) ? Optional.of(trace[0]) : Optional.empty();
    }

    static Optional<Counterexample> simplest(List<Counterexample> examples) {
        return examples.stream()
                .min(Comparator.comparingInt(Counterexample::earlierTurns)
                        .thenComparingInt(example -> example.board().filledCells())
                        .thenComparingInt(example -> example.start().minY()));
    }

    /** Returns the type, the orientation and the turn. */
    public Transition transition() {
        return step.transition();
    }

    /** Returns the board. */
    public Board board() {
        return step.board();
    }

    /** Returns the piece before the turn. It fits the board. */
    public Piece start() {
        return step.start();
    }

    /** Returns how many turns the piece had made before this one. {@link #toString} lists them. */
    public int earlierTurns() {
        return step.length() - 1;
    }

    Harm harm() {
        return harm;
    }

    /** Tells whether it is proved that no board with fewer filled cells would do. */
    boolean isSmallest() {
        return smallest;
    }

    /** Returns what goes wrong, and after which earlier turns, on one line. */
    public String summary() {
        List<String> earlier = new ArrayList<>();
        for (Step turn : step.history().subList(0, earlierTurns())) {
            earlier.add(turn.start() + " " + turn.turn().id()
                    + (turn.board().equals(board()) ? "" : " on " + turn.board()));
        }
        String field = step.kind() == FieldKind.BOARD ? "" : "on " + step.kind().words() + ", though not on a Board: ";
        return (earlier.isEmpty() ? "" : "after " + String.join(", then ", earlier) + ": ") + field + summary;
    }

    /** Returns the answers that show it. */
    public List<Answer> answers() {
        return answers;
    }

    /** Returns a fumen with a page for the start and for each result, if the board is 10 wide and low enough. */
    Optional<String> fumen() {
        List<Piece> pieces = new ArrayList<>(List.of(start()));
        List<String> comments = new ArrayList<>(List.of("start"));
        for (Answer answer : answers) {
            if (answer.board().equals(board())) {
                Rotation rotation = answer.rotation();
                pieces.add(board().fits(rotation.piece()) ? rotation.piece() : rotation.start());
                comments.add(answer.label());
            }
        }
        return FumenWriter.diagram(board(), pieces, comments);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Counterexample example
                && step.equals(example.step)
                && smallest == example.smallest
                && summary.equals(example.summary)
                && answers.equals(example.answers);
    }

    @Override
    public int hashCode() {
        return Objects.hash(step, summary);
    }

    /** Returns the summary, the start and the outcomes drawn side by side, the traces, a fumen and the line of Java. */
    @Override
    public String toString() {
        return TextLayout.of(List.of(section()));
    }

    Section section() {
        return section(Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    /** Returns the section with a long drawing or trace cut short. */
    Section shortSection() {
        return section(SHORT_ROWS, SHORT_TRACE);
    }

    private Section section(int maxRows, int maxTrace) {
        List<Block> body = new ArrayList<>();
        body.add(new Boards(
                answers.stream().map(answer -> picture(answer, maxTrace)).collect(toList()), maxRows));
        String cells = Text.count(board().filledCells(), "filled cell");
        body.add(
                new Fact("board", board().toString(), cells + ", the fewest " + (isSmallest() ? "possible" : "found")));
        fumen().ifPresent(fumen -> body.add(new Fact("fumen", fumen)));
        body.addAll(reproduction);
        return new Section(transition() + ": " + summary(), transition().toString(), body);
    }

    private static Picture picture(Answer answer, int maxTrace) {
        List<String> lines = new ArrayList<>(Words.lines(answer.text()));
        if (lines.size() > maxTrace) {
            // The last line is the test that won.
            List<String> middle = lines.subList(maxTrace - 2, lines.size() - 1);
            String note = "  (" + middle.size() + " more)";
            middle.clear();
            middle.add(note);
        }
        List<Picture.Test> tests = answer.attempts().stream()
                .map(attempt -> new Picture.Test(attempt.piece(), attempt.stoppedBy()))
                .collect(toList());
        Rotation rotation = answer.rotation();
        return new Picture(
                answer.label(), answer.board(), rotation.start(), rotation.piece(), tests, String.join("\n", lines));
    }
}
