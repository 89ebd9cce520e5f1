package io.github.minokick.cli;

import io.github.minokick.Board;
import io.github.minokick.RotationSystem;
import io.github.minokick.systems.RotationSystems;

/** Turns the SYSTEM and BOARD arguments that all commands share into values. */
final class Arguments {
    private Arguments() {}

    static RotationSystem system(String argument) {
        return RotationSystems.named(argument);
    }

    static Board board(String argument) {
        return Board.parse(argument);
    }
}
