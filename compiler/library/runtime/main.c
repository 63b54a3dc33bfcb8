/* For a program of Lang or Tisp units that has no `main` of its own. */
int main(void) {
    return 0;
}
