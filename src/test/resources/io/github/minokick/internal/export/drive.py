# Answers the lines of ExportRunTest with an export.
import sys

import kicks

TURNS = [kicks.CLOCKWISE, kicks.COUNTERCLOCKWISE, kicks.HALF]
for line in sys.stdin:
    field, *numbers = line.split()
    width, kind, state, x, y, turn = map(int, numbers)
    kind = "IOTLJSZ"[kind]
    dx, dy = kicks.cells(kicks.Piece(kind, state, 0, 0))[0]
    turned = kicks.rotate(
        kicks.Piece(kind, state, x - dx, y - dy),
        TURNS[turn],
        lambda x, y: 0 <= x < width and 0 <= y * width < len(field) and field[y * width + x] == ".")
    print(" ".join([str(turned.state)] + [f"{x},{y}" for x, y in kicks.cells(turned)]) if turned else "blocked")
