package io.github.minokick.systems;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.RotationSystem;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The catalogue of rotation systems, and wrappers that change any system. An id never changes its answers, so replays
 * may depend on it. A method returns a {@link KickTable} where the system has fixed lists.
 */
public final class RotationSystems {
    private static final Map<String, RotationSystem> MADE = new ConcurrentHashMap<>();

    private RotationSystems() {}

    /** Each method names its own recipe, and not the catalogue, so that a shrinker keeps only the systems in use. */
    private static RotationSystem once(String id, Supplier<RotationSystem> recipe) {
        RotationSystem made = MADE.get(id);
        return made != null ? made : MADE.computeIfAbsent(id, key -> recipe.get());
    }

    /**
     * Returns the built-in or {@linkplain RotationSystemProvider registered} system with this id, in either case.
     * The name of such a system inside this class's wrappers is found too, such as {@code srs+upward-kicks-2+undo}. It
     * gives the system for a new piece, whatever state the named one had reached.
     *
     * @throws BadInputException listing the valid ids, if there is none; or if the name has over 100 wrappers
     */
    public static RotationSystem named(String id) {
        return Catalogue.named(id);
    }

    /** Returns the built-in systems, then the registered ones. Each one's {@code name()} is its id. */
    public static List<RotationSystem> all() {
        return Catalogue.all();
    }

    /**
     * Returns {@code srs}: the Super Rotation System of Guideline games, from its canonical table. It has no half turn.
     */
    public static KickTable srs() {
        return Srs.TABLE;
    }

    /**
     * Returns {@code srs-if-chain}: a faithful port of the SRS in part 6 of Anmindofu's C# Tetris tutorial (Terasol
     * blog, 2021). All eight of its I kick lists are wrong, on purpose. Compare against it, but <b>do not ship a game
     * on it</b>.
     */
    public static RotationSystem srsIfChain() {
        return once("srs-if-chain", IfChainSrs::new);
    }

    /**
     * Returns {@code wall-offset}: move the piece's box out of the wall, then test that one position. It is the
     * correction described in the ActionScript Tetris series at bamboo-satellites.com.
     */
    public static RotationSystem wallOffset() {
        return once("wall-offset", () -> new WallOffset("wall-offset", WallOffset.Edges.WALLS));
    }

    /** Returns {@code wall-offset-floor}: like {@link #wallOffset}, but the box is also lifted out of the floor. */
    public static RotationSystem wallOffsetFloor() {
        return once("wall-offset-floor", () -> new WallOffset("wall-offset-floor", WallOffset.Edges.WALLS_AND_FLOOR));
    }

    /** Returns {@code no-kicks}: the turn inside the SRS box, or nothing. */
    public static KickTable noKicks() {
        return (KickTable) once("no-kicks", ClassicTables::noKicks);
    }

    /** Returns {@code srs-plus}: TETR.IO's SRS+, with symmetric I kicks and half turns. */
    public static KickTable srsPlus() {
        return (KickTable) once("srs-plus", SrsTables::srsPlus);
    }

    /** Returns {@code srs-x}: TETR.IO's SRS-X, which is SRS with long half-turn kicks. */
    public static KickTable srsX() {
        return (KickTable) once("srs-x", SrsTables::srsX);
    }

    /** Returns {@code srs-jstris-180}: SRS with Jstris's half turns, as a player reconstructed them. */
    public static KickTable srsJstris180() {
        return (KickTable) once("srs-jstris-180", SrsTables::srsJstris180);
    }

    /**
     * Returns {@code srs-nullpomino-180}: SRS with NullpoMino's half turns. It turns like {@link #srsX} and spawns a
     * row lower.
     */
    public static KickTable srsNullpomino180() {
        return (KickTable) once("srs-nullpomino-180", SrsTables::srsNullpomino180);
    }

    /** Returns {@code arika-srs}: SRS with Arika's I kicks, the World rule of TGM3. */
    public static KickTable arikaSrs() {
        return (KickTable) once("arika-srs", SrsTables::arikaSrs);
    }

    /** Returns {@code ars}: the Arika Rotation System of TGM and TGM2, with its centre-column rule. */
    public static RotationSystem ars() {
        return once("ars", () -> new ArikaKicks(ClassicTables.ars(), ArikaKicks.FloorKick.NONE));
    }

    /**
     * Returns {@code ars-ti}: TGM3's Classic rule, which adds I kicks and one floor kick a piece. Carry it with {@link
     * RotationSystem#after}. Sources disagree on this system more than on any other.
     */
    public static RotationSystem arsTi() {
        return once("ars-ti", () -> new ArikaKicks(ClassicTables.arsTi(), ArikaKicks.FloorKick.LEFT));
    }

    /** Returns {@code nes}: Nintendo's right-handed system, with no kicks. */
    public static KickTable nes() {
        return (KickTable) once("nes", ClassicTables::nes);
    }

    /** Returns {@code game-boy}: Nintendo's left-handed system, with no kicks. */
    public static KickTable gameBoy() {
        return (KickTable) once("game-boy", ClassicTables::gameBoy);
    }

    /** Returns {@code sega}: the system of Sega's 1988 arcade game, with no kicks, in both directions. */
    public static KickTable sega() {
        return (KickTable) once("sega", ClassicTables::sega);
    }

    /** Returns {@code dtet}: DTET's system, with half turns. */
    public static KickTable dtet() {
        return (KickTable) once("dtet", FanGameTables::dtet);
    }

    /** Returns {@code tetra-x}: the Tetra-X system, with half turns. */
    public static KickTable tetraX() {
        return (KickTable) once("tetra-x", FanGameTables::tetraX);
    }

    /** Returns {@code asc}: Ascension's system, in which every piece, O too, turns about its centre cell. */
    public static KickTable asc() {
        return (KickTable) once("asc", FanGameTables::asc);
    }

    /**
     * Returns {@code srs-tetrio-180}: what TETR.IO calls SRS, which is SRS with the half turns of {@link #srsPlus}
     * and no half-turn kicks for I.
     */
    public static KickTable srsTetrio180() {
        return (KickTable) once("srs-tetrio-180", SrsTables::srsTetrio180);
    }

    /** Returns {@code trs}: Techmino's default system, with half turns and without its O-spins. */
    public static KickTable trs() {
        return (KickTable) once("trs", TrsTable::trs);
    }

    /** Returns {@code cultris-2}: Cultris II's system, with one list of kicks for every turn, half turns included. */
    public static KickTable cultris2() {
        return (KickTable) once("cultris-2", FanGameTables::cultris2);
    }

    /** Returns {@code asc-plus}: Techmino's ASC+, which is {@link #asc} with half-turn kicks. */
    public static KickTable ascPlus() {
        return (KickTable) once("asc-plus", FanGameTables::ascPlus);
    }

    /** Returns {@code game-boy-color}: the system of Nintendo's Game Boy Color game, with one diagonal kick. */
    public static KickTable gameBoyColor() {
        return (KickTable) once("game-boy-color", ClassicTables::gameBoyColor);
    }

    /** Returns {@code tengen}: the system of Tengen's NES game, with one kick to the left. */
    public static KickTable tengen() {
        return (KickTable) once("tengen", ClassicTables::tengen);
    }

    /** Returns {@code sega-extended}: like {@link #sega}, but every piece other than I kicks off a wall. */
    public static RotationSystem segaExtended() {
        return once("sega-extended", () -> new SegaExtended(ClassicTables.sega(), ClassicTables.ars()));
    }

    /** Returns {@code arika-srs-180}: {@link #arikaSrs} with NullpoMino's half turns. */
    public static KickTable arikaSrs180() {
        return (KickTable) once("arika-srs-180", SrsTables::arikaSrs180);
    }

    /** Returns {@code no-kicks-180}: {@link #noKicks} with a half turn. */
    public static KickTable noKicks180() {
        return (KickTable) once("no-kicks-180", ClassicTables::noKicks180);
    }

    /**
     * Wraps a system so that the opposite turn, straight after a successful one, returns the piece to its exact start
     * if that still fits. Plain SRS does not: an I on the floor, turned left and then right, ends a column aside.
     *
     * <p>Carry the memory with {@link RotationSystem#after}. It applies only while the piece is where the turn left
     * it, so a shift or a drop sets it aside; a blocked turn keeps it. An undoing turn that the inner system would not
     * have made reports no test or kick. Any undoing turn that reports no kick leaves the inner system's state as it
     * was. Make this the outermost wrapper, or another one may refuse the way back.
     *
     * <p>Under a system whose pieces have only two orientations, both quarter turns may end alike. The wrapper's
     * rotation then also records which one was asked for, so the two are not equal.
     */
    public static RotationSystem withUndo(RotationSystem system) {
        return new Undo(requireNonNull(system, "system"), null);
    }

    /**
     * Wraps a system so that it makes its unkicked turn or none, as games do for a turn made at spawn. Its frame and
     * spawns stay. A {@link KickTable} stays a table, unless one of its lists lacks (0,0); that turn is then blocked.
     *
     * <p>If the system does not report its kicks, its unkicked turn is the one that it makes in open space.
     */
    public static RotationSystem withoutKicks(RotationSystem system) {
        return NoKicks.of(requireNonNull(system, "system"));
    }

    /**
     * Wraps a system so that no kick lifts a piece; the tests after an upward one are still tried. An upward base
     * shift is not a kick. A {@link KickTable} stays a table, with those tests taken out and the rest renumbered,
     * unless that would empty a list.
     *
     * @see #withUpwardKickLimit
     */
    public static RotationSystem withoutUpwardKicks(RotationSystem system) {
        return withUpwardKickLimit(system, 0);
    }

    /**
     * Wraps a system so that each piece gets at most {@code limit} upward kicks. After that an upward test is skipped
     * and the later ones are tried, as in Techmino. Carry the count with {@link RotationSystem#after}; shifts and drops
     * do not restore it.
     *
     * <p>If the system does not report its kicks, they are measured from {@link io.github.minokick.Piece#turnInBox}.
     * If it reads single cells instead of asking {@code fits}, a refused kick blocks the turn.
     *
     * @throws BadInputException if the limit is negative
     * @see #withStrictUpwardKickLimit
     */
    public static RotationSystem withUpwardKickLimit(RotationSystem system, int limit) {
        return UpwardKickLimit.of(requireNonNull(system, "system"), limit, UpwardKickLimit.WhenSpent.SKIP_THE_TEST);
    }

    /**
     * Like {@link #withUpwardKickLimit}, but once the upward kicks are spent, a turn that would take one is blocked. So
     * a piece ends where the system would have put it, or does not turn. Players expect that of a limit.
     *
     * @throws BadInputException if the limit is negative
     */
    public static RotationSystem withStrictUpwardKickLimit(RotationSystem system, int limit) {
        return UpwardKickLimit.of(requireNonNull(system, "system"), limit, UpwardKickLimit.WhenSpent.BLOCK_THE_TURN);
    }
}
