/**
 * The formats that players and their tools share.
 *
 * <ul>
 *   <li>{@link io.github.minokick.format.Fumen} reads and writes the diagram strings of the fumen editor. One is a
 *       list of {@link io.github.minokick.format.FumenPage}s.
 *   <li>{@link io.github.minokick.format.KickFile} reads and writes solution-finder's kick tables.
 *   <li>{@link io.github.minokick.format.Svg} draws a board, its pieces and the positions that a turn tried.
 * </ul>
 *
 * <pre>{@code
 * FumenPage page = Fumen.parse("v115@RhC8CeH8AeE8JeFLYCAouBAA").pages().get(0);
 * page.board();                  // XXX...XXXX/XXXX.XXXXX
 * Svg.of(page).toString();       // <svg ...
 * KickTable copy = KickFile.parse("copy", KickFile.print(RotationSystems.srs()));
 * }</pre>
 *
 * <p>Every reader has stated limits and takes time linear in its input. It answers bad input with a
 * {@link io.github.minokick.BadInputException}, and with nothing else.
 */
@NullMarked
package io.github.minokick.format;

import org.jspecify.annotations.NullMarked;
