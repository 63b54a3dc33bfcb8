/* What a front end is given. It fills a module, and has freed all else when it returns. */
#ifndef LANGC_COMPILER_MIR_FRONT_END_H
#define LANGC_COMPILER_MIR_FRONT_END_H

#include "compiler/context/token.h"
#include "compiler/mir/mir.h"

/* Runs compile-time units. A front end sees only this of the JIT. */
typedef struct UnitRunner UnitRunner;
struct UnitRunner {
    /* Compiles a function with no parameters for the host, with all that it uses, and calls it.
     * False after reporting. */
    bool (*run)(UnitRunner *runner, MirGlobal *function);
    /* Compiles a function, and sets its host_address. */
    bool (*load)(UnitRunner *runner, MirGlobal *function);
    /* Calls what calls such a function, as a unit at `span`. */
    bool (*call)(UnitRunner *runner, Span span, void (*function)(void *data), void *data);
    /* From inside the compiler API: makes the innermost `run` return false. */
    void (*abandon)(UnitRunner *runner) __attribute__((noreturn));
};

typedef struct {
    Strings import_folders; /* -I */
    const char *library;    /* the bundled one */
    bool has_runtime_checks;
    bool is_running; /* `langc run`, and not a build */
    UnitRunner *runner;
} FrontEndSettings;

typedef struct {
    TokenScanner *scan;
    /* Errors are counted in the module's context. */
    void (*lower)(MirModule *module, const SourceFile *file, const FrontEndSettings *settings);
} FrontEnd;

#endif
