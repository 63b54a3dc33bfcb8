/* Lang from source to MIR, and code generation after it. */
#include "harness.h"

#include "compiler/lang/lang.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_compile(&front_end_mainline, data, size);
    return 0;
}
