package io.github.minokick.cli.exec;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.Abort;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.internal.proof.WrongAnswer;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.OutsideJava;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.YAxis;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** A program in any language as a rotation system. A crash or a wrong shape is thrown as a {@link WrongAnswer}. */
public final class Program implements RotationSystem, OutsideJava {
    private final Conversation conversation;
    private final Function<Boolean, Protocol> protocols;
    private final Protocol protocol;
    private final ProgramField field;
    private final Set<Edge> avoided;
    private final Consumer<Crash> onCrash;

    private Program(
            Conversation conversation,
            Function<Boolean, Protocol> protocols,
            ProgramField field,
            Set<Edge> avoided,
            Consumer<Crash> onCrash) {
        this.conversation = conversation;
        this.protocols = protocols;
        this.protocol = protocols.apply(field.openTop());
        this.field = field;
        this.avoided = Set.copyOf(avoided);
        this.onCrash = onCrash;
    }

    /** {@code protocols} is told whether the top is open. The field is the standard one. */
    public static Program of(Conversation conversation, Function<Boolean, Protocol> protocols) {
        ProgramField standard = new ProgramField(Limits.STANDARD_WIDTH, Limits.STANDARD_HEIGHT, false);
        return new Program(conversation, protocols, standard, Set.of(), crash -> {});
    }

    public Program on(ProgramField other) {
        return new Program(conversation, protocols, other, avoided, onCrash);
    }

    /** Returns the program with each turn moved away from some edges, which it sees as filled cells instead. */
    Program avoiding(Set<Edge> edges) {
        return new Program(conversation, protocols, field, edges, onCrash);
    }

    Program telling(Consumer<Crash> listener) {
        return new Program(conversation, protocols, field, avoided, listener);
    }

    public ProgramField field() {
        return field;
    }

    boolean hasAnswered() {
        return conversation.hasAnswered();
    }

    @Override
    public Rotation rotate(Playfield playfield, Piece piece, Turn turn) {
        if (!(playfield instanceof Board board)) {
            throw new UnsupportedOperationException("a program can be sent only a real board");
        }
        Offset move = Edge.awayFrom(avoided, piece, board.width(), rows(board));
        Board sent = Edge.moved(board, rows(board), move);
        Piece start = piece.move(move);
        String line = protocol.question(sent, start, turn);
        String words = start + " " + turn.id() + " on " + (sent.filledCells() == 0 ? "the empty board" : sent);
        Conversation.Reply reply = conversation.ask(line, words);
        if (reply instanceof Conversation.Death death) {
            onCrash.accept(new Crash(board, piece, turn, line, death));
            throw new WrongAnswer("throws: it " + death.how() + death.errors().clause());
        }
        Conversation.Answer answer = (Conversation.Answer) reply;
        if (Text.keyword(answer.text()).equals("blocked")) {
            return Rotation.blocked(piece);
        }
        try {
            return Rotation.of(
                    piece, protocol.parse(answer.text(), sent, start, turn).move(move.negate()));
        } catch (BadInputException e) {
            throw new Abort("printed " + Text.quote(answer.text()) + answer.where() + "; print blocked, or the turned "
                    + start.type() + " in the form " + protocol.print(sent, start));
        }
    }

    /** Returns where a turn leaves the piece, unless the program crashes or gives another shape. */
    Optional<Piece> end(Board board, Piece start, Turn turn) {
        try {
            return Optional.of(rotate(board, start, turn).piece());
        } catch (WrongAnswer e) {
            return Optional.empty();
        }
    }

    private int rows(Board board) {
        return board.height() - (field.openTop() ? TestField.ROWS_OF_SKY : 0);
    }

    @Override
    public List<Block> reproduction(Board board, Turn turn, Rotation expected) {
        Offset move = Edge.awayFrom(avoided, expected.start(), board.width(), rows(board));
        Board sent = Edge.moved(board, rows(board), move);
        return List.of(
                new Block.Fact("send", protocol.question(sent, expected.start().move(move), turn)),
                new Block.Fact(
                        "expect",
                        expected.turned()
                                ? protocol.print(sent, expected.piece().move(move))
                                : "blocked"));
    }

    @Override
    public YAxis axis() {
        return protocol.axis();
    }

    @Override
    public String name() {
        return conversation.command();
    }
}
