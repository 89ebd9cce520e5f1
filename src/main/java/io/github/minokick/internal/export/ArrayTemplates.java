package io.github.minokick.internal.export;

/** The languages in which a table is an array, with a row for each turn and state. */
final class ArrayTemplates {
    static final Template JAVA = new Template(
            "//",
            "{@X@, @Y@}",
            "            {@PAIRS@}",
            "        { // @TYPE@\n@STATES@\n        }",
            "        /* @LABEL@ */ {@PAIRS@}",
            "    private static final int[][][] KICKS_@TYPES@ = {\n@ROWS@\n    };",
            "        KICKS_@TYPES@ /* @TYPE@ */",
            "\n\n",
            """
            @HEADER@

            public final class Kicks {
                public enum Type { I, O, T, L, J, S, Z }

                public enum Turn { CLOCKWISE, COUNTERCLOCKWISE, HALF }

                public interface Field {
                    boolean isFree(int x, int y);
                }

                public static final class Piece {
                    public final Type type;
                    public final int state;
                    public final int x;
                    public final int y;

                    public Piece(Type type, int state, int x, int y) {
                        this.type = type;
                        this.state = state;
                        this.x = x;
                        this.y = y;
                    }
                }

                private static final int[][][][] SHAPES = {
            @SHAPES@
                };

            @TABLES@

                private static final int[][][][] KICKS = {
            @CHOICES@
                };

                private Kicks() {}

                /** Returns the x and y of each cell that a piece covers. */
                public static int[][] cells(Piece piece) {
                    int[][] shape = SHAPES[piece.type.ordinal()][piece.state];
                    int[][] cells = new int[shape.length][];
                    for (int i = 0; i < shape.length; i++) {
                        cells[i] = new int[] {piece.x + shape[i][0], piece.y + shape[i][1]};
                    }
                    return cells;
                }

                public static boolean fits(Piece piece, Field field) {
                    for (int[] cell : cells(piece)) {
                        if (!field.isFree(cell[0], cell[1])) {
                            return false;
                        }
                    }
                    return true;
                }

                /** Returns the turned piece, or null if the turn is blocked. */
                public static Piece rotate(Piece piece, Turn turn, Field field) {
                    int[][][] table = KICKS[piece.type.ordinal()];
                    int row = 4 * turn.ordinal() + piece.state;
                    if (row >= table.length) {
                        return null;
                    }
                    int state = (piece.state + (turn == Turn.CLOCKWISE ? 1 : turn == Turn.HALF ? 2 : 3)) % 4;
                    for (int[] kick : table[row]) {
                        Piece turned = new Piece(piece.type, state, piece.x + kick[0], piece.y + kick[1]);
                        if (fits(turned, field)) {
                            return turned;
                        }
                    }
                    return null;
                }
            }
            """);

    static final Template CSHARP = new Template(
            "//",
            "(@X@, @Y@)",
            "            new[] { @PAIRS@ }",
            "        new[] // @TYPE@\n        {\n@STATES@\n        }",
            "        /* @LABEL@ */ new[] { @PAIRS@ }",
            "    private static readonly (int X, int Y)[][] Kicks@TYPES@ =\n    {\n@ROWS@\n    };",
            "        Kicks@TYPES@ /* @TYPE@ */",
            "\n\n",
            """
            @HEADER@

            using System;
            using System.Collections.Generic;
            using System.Linq;

            public static class Kicks
            {
                public enum PieceType { I, O, T, L, J, S, Z }

                public enum Turn { Clockwise, Counterclockwise, Half }

                public struct Piece
                {
                    public PieceType Type;
                    public int State, X, Y;
                }

                private static readonly (int X, int Y)[][][] Shapes =
                {
            @SHAPES@
                };

            @TABLES@

                private static readonly (int X, int Y)[][][] Tables =
                {
            @CHOICES@
                };

                public static IEnumerable<(int X, int Y)> Cells(Piece piece) =>
                    Shapes[(int)piece.Type][piece.State].Select(cell => (piece.X + cell.X, piece.Y + cell.Y));

                public static bool Fits(Piece piece, Func<int, int, bool> isFree) =>
                    Cells(piece).All(cell => isFree(cell.X, cell.Y));

                /// <summary>Turns the piece, or returns false and leaves it if the turn is blocked.</summary>
                public static bool TryRotate(ref Piece piece, Turn turn, Func<int, int, bool> isFree)
                {
                    var table = Tables[(int)piece.Type];
                    int row = 4 * (int)turn + piece.State;
                    if (row >= table.Length)
                    {
                        return false;
                    }
                    int state = (piece.State + (turn == Turn.Clockwise ? 1 : turn == Turn.Half ? 2 : 3)) % 4;
                    foreach (var kick in table[row])
                    {
                        var turned = new Piece { Type = piece.Type, State = state, X = piece.X + kick.X, Y = piece.Y + kick.Y };
                        if (Fits(turned, isFree))
                        {
                            piece = turned;
                            return true;
                        }
                    }
                    return false;
                }
            }
            """);

    static final Template C = new Template(
            "//",
            "{@X@, @Y@}",
            "        {@PAIRS@}",
            "    { // @TYPE@\n@STATES@\n    }",
            "    /* @LABEL@ */ {{@PAIRS@}, @COUNT@}",
            "static const kicks_row KICKS_FOR_@TYPES@[] = {\n@ROWS@\n};",
            "    KICKS_FOR_@TYPES@ /* @TYPE@ */",
            "\n\n",
            """
            @HEADER@

            #ifndef KICKS_H
            #define KICKS_H

            #include <stdbool.h>

            #define KICKS_ROWS @ROWS@
            #define KICKS_LONGEST_ROW @KICKS@

            typedef enum { KICKS_I, KICKS_O, KICKS_T, KICKS_L, KICKS_J, KICKS_S, KICKS_Z } kicks_type;
            typedef enum { KICKS_CLOCKWISE, KICKS_COUNTERCLOCKWISE, KICKS_HALF } kicks_turn;
            typedef struct { kicks_type type; int state, x, y; } kicks_piece;
            typedef struct { int x, y; } kicks_pair;
            typedef struct { kicks_pair kicks[KICKS_LONGEST_ROW]; int count; } kicks_row;
            typedef bool (*kicks_is_free)(int x, int y, void *game);

            static const kicks_pair KICKS_SHAPES[][4][4] = {
            @SHAPES@
            };

            @TABLES@

            static const kicks_row *const KICKS_TABLES[] = {
            @CHOICES@
            };

            // Returns one of the four cells that a piece covers.
            static inline kicks_pair kicks_cell(kicks_piece piece, int index) {
                kicks_pair cell = KICKS_SHAPES[piece.type][piece.state][index];
                cell.x += piece.x;
                cell.y += piece.y;
                return cell;
            }

            static inline bool kicks_fits(kicks_piece piece, kicks_is_free is_free, void *game) {
                for (int i = 0; i < 4; i++) {
                    kicks_pair cell = kicks_cell(piece, i);
                    if (!is_free(cell.x, cell.y, game)) {
                        return false;
                    }
                }
                return true;
            }

            // Turns the piece, or returns false and leaves it if the turn is blocked. game is passed on to is_free.
            static inline bool kicks_rotate(kicks_piece *piece, kicks_turn turn, kicks_is_free is_free, void *game) {
                int index = 4 * (int)turn + piece->state;
                if (index >= KICKS_ROWS) {
                    return false;
                }
                const kicks_row *row = &KICKS_TABLES[piece->type][index];
                int state = (piece->state + (turn == KICKS_CLOCKWISE ? 1 : turn == KICKS_HALF ? 2 : 3)) % 4;
                for (int i = 0; i < row->count; i++) {
                    kicks_piece turned = {piece->type, state, piece->x + row->kicks[i].x, piece->y + row->kicks[i].y};
                    if (kicks_fits(turned, is_free, game)) {
                        *piece = turned;
                        return true;
                    }
                }
                return false;
            }

            #endif
            """);

    private ArrayTemplates() {}
}
