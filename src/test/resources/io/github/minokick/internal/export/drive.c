// Answers the lines of ExportRunTest with an export.
#include "kicks.h"
#include <stdio.h>
#include <string.h>

static int width;

static bool is_free(int x, int y, void *game) {
    const char *field = game;
    return x >= 0 && x < width && y >= 0 && y * width < (int)strlen(field) && field[y * width + x] == '.';
}

int main(void) {
    char field[1000];
    int type, state, x, y, turn;
    while (scanf("%999s %d %d %d %d %d %d", field, &width, &type, &state, &x, &y, &turn) == 7) {
        kicks_piece piece = {(kicks_type)type, state, 0, 0};
        kicks_pair first = kicks_cell(piece, 0);
        piece.x = x - first.x;
        piece.y = y - first.y;
        if (!kicks_rotate(&piece, (kicks_turn)turn, is_free, field)) {
            puts("blocked");
            continue;
        }
        printf("%d", piece.state);
        for (int i = 0; i < 4; i++) {
            printf(" %d,%d", kicks_cell(piece, i).x, kicks_cell(piece, i).y);
        }
        puts("");
    }
    return 0;
}
