package io.github.minokick.moves;

/** How a piece may come down. Shifts and turns are always allowed, and there is no limit on time. */
public enum DropRule {
    /** The piece may be lowered a row at a time, and moved at any height. */
    SOFT,
    /** The piece may only be lowered as far as it goes, and may then be moved again. */
    SONIC,
    /** The piece is moved before it is lowered, and locks where it lands. */
    HARD,
    /** 20G: the piece falls as far as it goes when it appears and after every move. */
    INSTANT_GRAVITY
}
