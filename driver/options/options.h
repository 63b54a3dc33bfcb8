/* A compiler command line, taken apart. Nothing here depends on the target or reads an input. */
#ifndef LANGC_DRIVER_OPTIONS_OPTIONS_H
#define LANGC_DRIVER_OPTIONS_OPTIONS_H

#include "driver/options/input_kind.h"
#include "support/vector.h"

/* What langc itself takes from the flags. flag_table.c says which flag sets which. */
typedef enum {
    OPTION_NONE,
    OPTION_TARGET,
    OPTION_DEFAULT_TARGET,
    OPTION_WIDTH,
    OPTION_SYSROOT,
    OPTION_OUTPUT,
    OPTION_LANGUAGE,
    OPTION_CXX,
    OPTION_DRY_RUN,
    OPTION_VERBOSE,
    OPTION_HELP,
    OPTION_VERSION,

    OPTION_NO_LINK,
    OPTION_ASSEMBLY,
    OPTION_PREPROCESS,
    OPTION_EMIT_LLVM,
    OPTION_ANY_MODULE,
    OPTION_DEPENDENCIES,
    OPTION_DEPENDENCY_FILE,
    OPTION_DEPENDENCY_TARGET,
    OPTION_COMPILE_RECORD,
    OPTION_DUMP_PREFIX,
    OPTION_SAVE_TEMPS,
    OPTION_NO_INCLUDES,
    OPTION_NO_LIBC_INCLUDES,
    OPTION_NO_CXX_INCLUDES,
    OPTION_NO_BUILTIN_INCLUDES,

    OPTION_EMIT,
    OPTION_RUNTIME_CHECKS,
    OPTION_IMPORT_CACHE,
    OPTION_HEADER_CACHE,
    OPTION_TIME_REPORT,
    /* No flag sets these three: `langc check` and `langc run` do. */
    OPTION_JSON,
    OPTION_RUNNING,
    OPTION_JIT,

    OPTION_RELOCATABLE,
    OPTION_SHARED,
    OPTION_STATIC,
    OPTION_STATIC_PIE,
    OPTION_DYNAMIC,
    OPTION_EXPORT_DYNAMIC,
    OPTION_PIE,
    OPTION_NO_STANDARD_FILES,
    OPTION_NO_START_FILES,
    OPTION_NO_DEFAULT_LIBRARIES,
    OPTION_NO_LIBC,
    OPTION_NO_CXX_LIBRARY,
    OPTION_STATIC_LIBGCC,
    OPTION_STATIC_CXX_LIBRARY,
    OPTION_CXX_LIBRARY,
    OPTION_RUNTIME_LIBRARY,
    OPTION_UNWIND_LIBRARY,
    OPTION_LINKER,
    OPTION_THREADS,
    OPTION_GPROF,
    OPTION_LTO,
    OPTION_LTO_JOBS,
    OPTION_COMPRESS_DEBUG,
    OPTION_SUBSYSTEM,
    OPTION_UNICODE,
    OPTION_EXECUTION_MODEL,
    OPTION_BOOT_IMAGE,
    OPTION_COUNT,
} Option;

typedef enum {
    GOAL_LINK,
    GOAL_JOIN,    /* -emit-llvm -r */
    GOAL_COMPILE, /* one output for each source, or none */
} Goal;

typedef struct {
    const char *path;
    const InputKind *kind;
    bool has_explicit_language;
} Source;

typedef enum { OPERAND_SOURCE, OPERAND_FILE, OPERAND_WORD } OperandKind;

/* One of the things whose order matters to the linker. */
typedef struct {
    OperandKind kind;
    const char *text;
} Operand;

/* A flag on its way to clang. */
typedef struct {
    Strings words;
    bool only_links;
    bool also_links;
} PassedFlag;

typedef struct {
    const char *name, *value;
} Query;

typedef struct {
    Goal goal;
    /* NULL if not given. For a flag that takes no value, the flag's name. The last one counts. */
    const char *given[OPTION_COUNT];
    VECTOR(Source) sources;
    VECTOR(Operand) operands;
    VECTOR(PassedFlag) passed;
    VECTOR(Query) queries; /* -dumpmachine, -print-... */
    Strings response_files;
} Options;

bool options_parse(Arena *arena, Strings words, Options *options);
/* Whether the option was last set to this value, or by the flag with this name. */
bool options_say(const Options *options, Option option, const char *value);
/* Whether the command is `langc c++` or has a C++ source. */
bool options_use_cxx(const Options *options);
bool options_ask_static(const Options *options);
bool options_have_input(const Options *options);

#endif
