package io.github.minokick.internal.export;

/** The languages in which a table is a map from a row's label to its kicks. */
final class MapTemplates {
    static final Template KOTLIN = new Template(
            "//",
            "Offset(@X@, @Y@)",
            "            listOf(@PAIRS@)",
            "        Type.@TYPE@ to listOf(\n@STATES@\n        )",
            "        \"@LABEL@\" to listOf(@PAIRS@)",
            "    private val kicks@TYPES@ = mapOf(\n@ROWS@\n    )",
            "        Type.@TYPE@ to kicks@TYPES@",
            "\n\n",
            """
            @HEADER@

            object Kicks {
                enum class Type { I, O, T, L, J, S, Z }

                enum class Turn(val quarters: Int) { CLOCKWISE(1), HALF(2), COUNTERCLOCKWISE(3) }

                data class Offset(val x: Int, val y: Int)

                data class Piece(val type: Type, val state: Int, val x: Int, val y: Int)

                private const val STATES = "0R2L"

                private val shapes = mapOf(
            @SHAPES@
                )

            @TABLES@

                private val tables = mapOf(
            @CHOICES@
                )

                fun cells(piece: Piece): List<Offset> =
                    shapes.getValue(piece.type)[piece.state].map { Offset(piece.x + it.x, piece.y + it.y) }

                fun fits(piece: Piece, isFree: (x: Int, y: Int) -> Boolean): Boolean = cells(piece).all { isFree(it.x, it.y) }

                /** Returns the turned piece, or null if the turn is blocked. */
                fun rotate(piece: Piece, turn: Turn, isFree: (x: Int, y: Int) -> Boolean): Piece? {
                    val state = (piece.state + turn.quarters) % 4
                    return tables.getValue(piece.type)["${STATES[piece.state]}->${STATES[state]}"]
                        ?.map { Piece(piece.type, state, piece.x + it.x, piece.y + it.y) }
                        ?.firstOrNull { fits(it, isFree) }
                }
            }
            """);

    static final Template JAVASCRIPT = new Template(
            "//",
            "[@X@, @Y@]",
            "    [@PAIRS@]",
            "  @TYPE@: [\n@STATES@\n  ]",
            "  \"@LABEL@\": [@PAIRS@]",
            "const KICKS_@TYPES@ = {\n@ROWS@\n};",
            "  @TYPE@: KICKS_@TYPES@",
            "\n\n",
            """
            @HEADER@

            export const CLOCKWISE = 1;
            export const HALF = 2;
            export const COUNTERCLOCKWISE = 3;

            const STATES = "0R2L";

            export const SHAPES = {
            @SHAPES@
            };

            @TABLES@

            export const KICKS = {
            @CHOICES@
            };

            /** Returns the [x, y] of each cell that a piece covers. */
            export function cells({ type, state, x, y }) {
              return SHAPES[type][state].map(([dx, dy]) => [x + dx, y + dy]);
            }

            export function fits(piece, isFree) {
              return cells(piece).every(([x, y]) => isFree(x, y));
            }

            /** Returns the turned piece, or null if the turn is blocked. */
            export function rotate(piece, turn, isFree) {
              const state = (piece.state + turn + 4) % 4;
              for (const [dx, dy] of KICKS[piece.type][`${STATES[piece.state]}->${STATES[state]}`] ?? []) {
                const turned = { ...piece, state, x: piece.x + dx, y: piece.y + dy };
                if (fits(turned, isFree)) {
                  return turned;
                }
              }
              return null;
            }
            """);

    static final Template PYTHON = new Template(
            "#",
            "(@X@, @Y@)",
            "        [@PAIRS@]",
            "    \"@TYPE@\": [\n@STATES@\n    ]",
            "    \"@LABEL@\": [@PAIRS@]",
            "KICKS_@TYPES@ = {\n@ROWS@\n}",
            "    \"@TYPE@\": KICKS_@TYPES@",
            "\n\n",
            """
            @HEADER@

            from collections import namedtuple

            Piece = namedtuple("Piece", "type state x y")

            CLOCKWISE = 1
            HALF = 2
            COUNTERCLOCKWISE = 3

            STATES = "0R2L"

            SHAPES = {
            @SHAPES@
            }

            @TABLES@

            KICKS = {
            @CHOICES@
            }


            def cells(piece):
                \"""Return the (x, y) of each cell that a piece covers.\"""
                return [(piece.x + dx, piece.y + dy) for dx, dy in SHAPES[piece.type][piece.state]]


            def fits(piece, is_free):
                return all(is_free(x, y) for x, y in cells(piece))


            def rotate(piece, turn, is_free):
                \"""Return the turned piece, or None if the turn is blocked.\"""
                state = (piece.state + turn) % 4
                for dx, dy in KICKS[piece.type].get(f"{STATES[piece.state]}->{STATES[state]}", []):
                    turned = Piece(piece.type, state, piece.x + dx, piece.y + dy)
                    if fits(turned, is_free):
                        return turned
                return None
            """);

    static final Template JSON = new Template(
            "",
            "[@X@, @Y@]",
            "      [@PAIRS@]",
            "    \"@TYPE@\": [\n@STATES@\n    ]",
            "      \"@LABEL@\": [@PAIRS@]",
            "    \"@TYPES@\": {\n@ROWS@\n    }",
            "    \"@TYPE@\": \"@TYPES@\"",
            ",\n",
            """
            {
              "name": "@NAME@",
              "terms": "Written by minokick. This file may be used with no condition.",
              "axes": "A pair is [x, y]. x grows rightward and y grows @AXIS@.",
              "states": "A shape is its cells within a box, in the states 0R2L: T points up, right, down and left.",
              "rule": "A turn changes the state, and moves the box by the first kick of its row with which all cells are free. If there is none, or no such row, it is blocked.",
              "shapes": {
            @SHAPES@
              },
              "kicks": {
            @TABLES@
              },
              "kicksOf": {
            @CHOICES@
              }
            }
            """);

    private MapTemplates() {}
}
