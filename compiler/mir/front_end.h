/* What a front end is given. It fills a module, and has freed all else when it returns. */
#ifndef LANGC_COMPILER_MIR_FRONT_END_H
#define LANGC_COMPILER_MIR_FRONT_END_H

#include "compiler/context/diagnostics.h"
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

typedef enum {
    FOREIGN_NOTHING,
    FOREIGN_REFUSED,
    FOREIGN_TYPE,
    FOREIGN_CONSTANT,
    FOREIGN_GLOBAL,
    /* For a macro such as `errno`: the global is a function that gives its value, or its address.
     */
    FOREIGN_VALUE_GETTER,
    FOREIGN_PLACE_GETTER,
} ForeignKind;

/* What a name means in C. */
typedef struct {
    ForeignKind kind;
    const Type *type;
    unsigned qualifiers;
    const Constant *constant;
    MirGlobal *global;
    const char *why;
} Foreign;

/* Reads C headers, all into one set of names. */
typedef struct HeaderReader HeaderReader;
struct HeaderReader {
    /* Unless `is_found`, looks for it as #include <path> does. False after clang has reported why.
     */
    bool (*include)(HeaderReader *reader, const char *path, bool is_found);
    /* Keeps `name`. */
    Foreign (*find)(HeaderReader *reader, const char *name, bool is_tag);
    void (*suggest)(HeaderReader *reader, Suggestion *suggestion);
};

typedef struct {
    Strings import_folders; /* -I */
    const char *library;    /* the bundled one */
    bool has_runtime_checks;
    bool is_running; /* `langc run`, and not a build */
    UnitRunner *runner;
    HeaderReader *headers;
    const struct Cache *cache; /* may be NULL */
} FrontEndSettings;

typedef struct {
    TokenScanner *scan;
    /* Errors are counted in the module's context. */
    void (*lower)(MirModule *module, const SourceFile *file, const FrontEndSettings *settings);
} FrontEnd;

#endif
