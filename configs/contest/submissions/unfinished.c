/* Does not build, so it is rejected with the compiler's words. */
int main(void) {
    return choose_move();
}
