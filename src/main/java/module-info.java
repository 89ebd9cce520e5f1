/**
 * A rotation engine for tetromino games. Start with {@link io.github.minokick}, then pick a system from
 * {@link io.github.minokick.systems.RotationSystems}.
 *
 * @uses io.github.minokick.systems.RotationSystemProvider
 */
module io.github.minokick {
    requires static org.jspecify;

    exports io.github.minokick;
    exports io.github.minokick.compare;
    exports io.github.minokick.format;
    exports io.github.minokick.moves;
    exports io.github.minokick.polyomino;
    exports io.github.minokick.spin;
    exports io.github.minokick.systems;

    uses io.github.minokick.systems.RotationSystemProvider;
}
