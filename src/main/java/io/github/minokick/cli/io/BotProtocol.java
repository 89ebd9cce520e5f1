package io.github.minokick.cli.io;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonStreamParser;
import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.internal.fumen.FumenText;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the board of each {@code start} message of the Tetris Bot Protocol: alone, in an array, or in a log. */
final class BotProtocol {
    private static final Pattern START = Pattern.compile("\"type\"\\s*+:\\s*+\"start\"");
    private static final Pattern BOARD = Pattern.compile("\"board\"\\s*+:\\s*+\\[");

    private BotProtocol() {}

    /** A board in a message of another type counts too, so that its refusal can name the cause. */
    static boolean isMeant(String text) {
        return START.matcher(text).find() || (BOARD.matcher(text).find() && !FumenText.hasMarker(text));
    }

    static List<Board> boards(String text) {
        if (text.length() > Limits.MAX_BOARD_TEXT) {
            throw new BadInputException(
                    "the messages have " + text.length() + " characters; use at most " + Limits.MAX_BOARD_TEXT);
        }
        List<Board> boards = new ArrayList<>();
        try {
            new JsonStreamParser(Text.strip(text)).forEachRemaining(value -> {
                for (JsonElement each : value instanceof JsonArray array ? array : List.of(value)) {
                    if (each instanceof JsonObject message && new JsonPrimitive("start").equals(message.get("type"))) {
                        boards.add(board(message));
                    }
                }
            });
        } catch (JsonParseException e) {
            String fault = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            throw new BadInputException("the start message is not JSON: " + fault.split(" path |\n", 2)[0]);
        }
        if (boards.isEmpty()) {
            throw new BadInputException(
                    "no message has \"type\": \"start\" at its top level; give such a message, whose rows"
                            + " go from the bottom up, or the array of rows alone, from the top down");
        }
        return boards;
    }

    /** The protocol lists rows from the bottom up. */
    private static Board board(JsonObject message) {
        if (!(message.get("board") instanceof JsonArray rows
                && !rows.isEmpty()
                && rows.get(0) instanceof JsonArray first)) {
            throw new BadInputException("the start message has no \"board\"; give it an array of rows");
        }
        long[] bits = new long[rows.size()];
        for (int y = 0; y < rows.size(); y++) {
            if (!(rows.get(y) instanceof JsonArray row && row.size() == first.size())) {
                throw refusal(
                        "board[" + y + "]", rows.get(y), "an array of " + first.size() + " cells, like the first");
            }
            for (int x = 0; x < row.size(); x++) {
                JsonElement cell = row.get(x);
                if (cell.toString().matches("\"\\p{Alpha}+\"")) {
                    bits[y] |= 1L << x;
                } else if (!cell.isJsonNull()) {
                    throw refusal("board[" + y + "][" + x + "]", cell, "null, or a letter such as \"G\"");
                }
            }
        }
        return Board.ofRows(first.size(), Math.max(rows.size(), Limits.STANDARD_HEIGHT), bits);
    }

    private static BadInputException refusal(String where, JsonElement found, String expected) {
        return new BadInputException(
                where + " of the start message is " + Text.quote(found.toString()) + "; write " + expected);
    }
}
