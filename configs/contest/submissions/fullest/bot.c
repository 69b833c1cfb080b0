/* Plays the hole that holds the most shells. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int fullest(char* row) {
    int best = 0, most = 0, hole = 1;
    for (char* cell = strtok(row, ","); cell; cell = strtok(NULL, ","), ++hole) {
        if (atoi(cell) > most) {
            most = atoi(cell);
            best = hole;
        }
    }
    return best;
}

int main(void) {
    char line[512], south[128], north[128], mover;
    int move = 0;
    while (fgets(line, sizeof line, stdin) && strcmp(line, "quit\n") != 0) {
        if (strcmp(line, "ugi\n") == 0) puts("ugiok");
        if (strcmp(line, "isready\n") == 0) puts("readyok");
        if (sscanf(line, "position fen %127[^/]/%*d/%127[^/]/%*d %c", south, north, &mover) == 3) {
            move = fullest(mover == 's' ? south : north);
        }
        if (strncmp(line, "go", 2) == 0) printf("bestmove %d\n", move);
        fflush(stdout);
    }
}
