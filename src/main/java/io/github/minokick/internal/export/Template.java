package io.github.minokick.internal.export;

/**
 * How one language writes a table. A word between two {@code @} in a pattern is replaced.
 *
 * @param comment what starts a line of comment
 * @param pair a cell or kick: X and Y
 * @param state one state of a shape: PAIRS
 * @param shape a piece's shape: TYPE and STATES
 * @param row a kick list: LABEL, COUNT and PAIRS
 * @param table the lists that some pieces share: TYPES and ROWS
 * @param choice the table that a piece uses: TYPE and TYPES
 * @param betweenTables what separates two tables
 * @param file the whole: HEADER, NAME, AXIS, SHAPES, TABLES, CHOICES, and the most ROWS and KICKS
 */
record Template(
        String comment,
        String pair,
        String state,
        String shape,
        String row,
        String table,
        String choice,
        String betweenTables,
        String file) {}
