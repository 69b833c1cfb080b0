/* The smallest bot, in C that is also C++. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char line[512], south[128], north[128], mover = 's';
    while (fgets(line, sizeof line, stdin) && strncmp(line, "quit", 4) != 0) {
        if (strcmp(line, "ugi\n") == 0) puts("ugiok");
        if (strcmp(line, "isready\n") == 0) puts("readyok");
        sscanf(line, "position fen %127[^/]/%*d/%127[^/]/%*d %c", south, north, &mover);
        if (strncmp(line, "go", 2) == 0) {
            int hole = 1;
            char* cell = strtok(mover == 's' ? south : north, ",");
            for (; atoi(cell) == 0; cell = strtok(NULL, ",")) ++hole;
            printf("bestmove %d\n", hole);
        }
        fflush(stdout);
    }
    return 0;
}
