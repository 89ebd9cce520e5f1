package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.RotationSystem;
import io.github.minokick.cli.io.BoardArgument;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.cli.io.UserFiles;
import io.github.minokick.format.KickFile;
import io.github.minokick.systems.RotationSystems;

/** Turns the SYSTEM and BOARD arguments that all commands share into values. */
final class Arguments {
    static final String SYSTEM_HELP = "An id from 'systems', or a kick file.";
    static final String BOARD_HELP =
            "Board text, fumens, a bot protocol start message, or a file of them. Add #N for page N.";

    private Arguments() {}

    /** An id wins over a file of the same name, so that its answers do not depend on the working folder. */
    static RotationSystem system(String argument) {
        try {
            return RotationSystems.named(argument);
        } catch (BadInputException unknown) {
            if (UserFiles.exists(argument)) {
                return UserFiles.read(argument, KickFile::read);
            }
            if (argument.chars().anyMatch(c -> c == '.' || c == '/' || c == '\\')) {
                throw new BadInputException("there is no kick file " + UserFiles.quote(argument) + "; "
                        + UserFiles.whyMissing(argument) + ", or use an id from 'systems'");
            }
            throw new BadInputException(unknown.getMessage() + ", or the path of a kick file");
        }
    }

    /** Of a fumen this is the chosen page's field, or else the first's. */
    static Board board(Terminal terminal, String argument) {
        return BoardArgument.one(terminal, argument).board();
    }
}
