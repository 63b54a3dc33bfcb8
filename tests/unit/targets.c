/* The target table agrees with itself, and file headers are read within their bounds. */
#include "support/vector.h"
#include "targets/binary.h"
#include "targets/triple.h"
#include "unit.h"

#include <string.h>
#include <sys/mman.h>

static Arena arena;

static void every_name_leads_to_its_row(void **state) {
    (void)state;
    FOR_EACH (target, target_table()) {
        assert_ptr_equal(triple_find(&arena, target->name), target);
        assert_true(triple_suits(&arena, target->triple, target));
        assert_true(triple_suits(&arena, target_gnu_triple(target), target));
    }
}

static void swapped_letters_get_a_suggestion(void **state) {
    (void)state;
    const char *names[] = {"aarch64-linux-musl", "x86_64-windows-gnu", "x86_64-linux-gnu"};
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        for (size_t i = 0; names[n][i + 1]; i++) {
            char *typed = text_copy(&arena, names[n]);
            typed[i] = names[n][i + 1];
            typed[i + 1] = names[n][i];
            if (typed[i] == '-' || typed[i + 1] == '-' || typed[i] == typed[i + 1]) continue;
            assert_null(triple_find(&arena, typed));
            assert_string_equal(triple_suggest(&arena, typed)->name, names[n]);
        }
    }
}

/* The bytes end where a page that cannot be read begins. */
static void damaged_headers_are_survived(void **state) {
    (void)state;
    enum { PAGE = 4096 };
    static const char *const magics[] = {"\177ELF\2\1", "\177ELF\1\2", "MZ"};
    char *pages = mmap(NULL, 2 * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(pages + PAGE, PAGE, PROT_NONE), 0);
    uint64_t seed = 2;
    for (int round = 0; round < 3000; round++) {
        size_t size = 6 + random_below(&seed, 200);
        char *bytes = pages + PAGE - size;
        for (size_t i = 0; i < size; i++)
            bytes[i] = (char)(random_below(&seed, 4) ? 0 : random_below(&seed, 100));
        const char *magic = magics[random_below(&seed, COUNT_OF(magics))];
        for (size_t i = 0; magic[i]; i++) bytes[i] = magic[i];
        Binary binary = binary_identify((Bytes){bytes, size});
        assert_true(*magic == 'M' || binary.kind == BINARY_NATIVE);
        assert_true(!binary.loader || strlen(binary.loader) < size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_name_leads_to_its_row),
                                       cmocka_unit_test(swapped_letters_get_a_suggestion),
                                       cmocka_unit_test(damaged_headers_are_survived)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
