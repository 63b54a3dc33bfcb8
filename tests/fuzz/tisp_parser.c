/* All of Tisp's front end, and code generation after it. */
#include "harness.h"

#include "compiler/tisp/tisp.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const SourceFile *file = fuzz_file(&(Context){.arena = &arena}, data, size);
    if (file) fuzz_tokens(file, front_end_tisp.scan);
    arena_release(&arena);
    fuzz_compile(&front_end_tisp, data, size);
    return 0;
}
