/* Confined paths are what keeps archive entries inside their sysroot. */
#include "support/path.h"
#include "support/vector.h"
#include "unit.h"

static Arena arena;

static void confines(void **state) {
    (void)state;
    assert_string_equal(path_confine(&arena, "./usr//lib/../include/"), "usr/include");
    assert_string_equal(path_confine(&arena, "/a/.."), "");
    assert_string_equal(path_confine(&arena, "..."), "...");
    assert_null(path_confine(&arena, "a/../../a"));
    assert_null(path_below("usr/lib64", "usr/lib"));
    assert_string_equal(path_below("usr/lib/x", "usr/lib"), "x");
}

static const char *random_path(uint64_t *seed) {
    static const char *const names[] = {"a", "b", "ab", "c d"};
    Strings parts = {0};
    for (size_t left = random_below(seed, 5); left; left--)
        strings_add(&arena, &parts, names[random_below(seed, COUNT_OF(names))]);
    return strings_join(&arena, parts, "/");
}

static void relative_paths_lead_back(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        const char *folder = random_path(&seed);
        const char *path = random_path(&seed);
        assert_string_equal(
            path_confine(&arena, path_join(&arena, folder, path_relative(&arena, folder, path))),
            path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(confines),
                                       cmocka_unit_test(relative_paths_lead_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
