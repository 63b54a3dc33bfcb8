#include "compiler/jit/host_symbols.h"

#include "support/text.h"

#include <dlfcn.h>

/* clang-format off */
/* What a linker would take from libc_nonshared.a, libgcc.a and the start files, where dlsym cannot
 * look. Naming them here links them into langc. */
#define STATIC_SYMBOLS(X) \
    X(atexit) X(at_quick_exit) X(pthread_atfork) X(__dso_handle) X(__emutls_get_address) \
    X(__divti3) X(__udivti3) X(__modti3) X(__umodti3) X(__multi3) X(__ashlti3) X(__ashrti3) X(__lshrti3) \
    X(__fixsfti) X(__fixdfti) X(__fixxfti) X(__fixunssfti) X(__fixunsdfti) X(__fixunsxfti) \
    X(__floattisf) X(__floattidf) X(__floattixf) X(__floatuntisf) X(__floatuntidf) X(__floatuntixf) \
    X(__extendhfsf2) X(__extendhfdf2) X(__extendhfxf2) X(__extendhftf2) \
    X(__truncsfhf2) X(__truncdfhf2) X(__truncxfhf2) X(__trunctfhf2) \
    X(__addtf3) X(__subtf3) X(__multf3) X(__divtf3) X(__negtf2) \
    X(__eqtf2) X(__netf2) X(__lttf2) X(__letf2) X(__gttf2) X(__getf2) X(__unordtf2) \
    X(__extendsftf2) X(__extenddftf2) X(__extendxftf2) X(__trunctfsf2) X(__trunctfdf2) X(__trunctfxf2) \
    X(__fixtfsi) X(__fixtfdi) X(__fixtfti) X(__fixunstfsi) X(__fixunstfdi) X(__fixunstfti) \
    X(__floatsitf) X(__floatditf) X(__floattitf) X(__floatunsitf) X(__floatunditf) X(__floatuntitf) \
    X(__powisf2) X(__powidf2) X(__powixf2) X(__powitf2) \
    X(__mulsc3) X(__muldc3) X(__mulxc3) X(__multc3) X(__divsc3) X(__divdc3) X(__divxc3) X(__divtc3) \
    X(__cpu_model) X(__cpu_indicator_init) X(__gcc_personality_v0) X(_Unwind_Resume)
/* clang-format on */

#define DECLARE(name) extern char symbol_##name[] __asm__(#name);
STATIC_SYMBOLS(DECLARE)

void *host_symbol(const char *name) {
#define ROW(name) {#name, symbol_##name},
    static const struct {
        const char *name;
        void *address;
    } symbols[] = {STATIC_SYMBOLS(ROW)};
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        if (text_equal(symbols[i].name, name)) return symbols[i].address;
    return dlsym(RTLD_DEFAULT, name);
}
