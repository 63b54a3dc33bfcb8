/* What langc needs from clang, lld and LLVM that LLVM-C does not offer. No policy lives here.
 *
 * The functions under "Tools" change LLVM's global state, never free, and may crash on bad input:
 * call them in a process that exists for the one job. */
#ifndef LANGC_COMPILER_BRIDGE_BRIDGE_H
#define LANGC_COMPILER_BRIDGE_BRIDGE_H

#ifdef __cplusplus
extern "C" {
#endif

#include "support/text.h"
#include "support/vector.h"

const char *bridge_llvm_version(void);

/* Command lines */

/* Replaces each @FILE by the words in it. If `files` is set, adds to it those that were read. */
bool bridge_expand_response_files(Arena *arena, Strings words, Strings *expanded, Strings *files);

typedef enum {
    CLANG_FLAG_INPUT,
    CLANG_FLAG_UNKNOWN,
    CLANG_FLAG_INCOMPLETE, /* its value is missing */
    CLANG_FLAG_ACTION,     /* says what to make, like -c */
    CLANG_FLAG_LINK,
    CLANG_FLAG_OTHER,
} ClangFlagKind;

typedef struct {
    ClangFlagKind kind;
    const char
        *name; /* with aliases resolved; for an unknown flag, the nearest known one or NULL */
    Strings values;
    size_t word_count;
} ClangFlag;

typedef struct ClangFlagReader ClangFlagReader;

/* The reader keeps `words` and lasts as long as the process. */
ClangFlagReader *bridge_flag_reader(Strings words);
/* The flag that starts at a word, by clang's own option table. */
ClangFlag bridge_read_flag(Arena *arena, const ClangFlagReader *reader, size_t index);

typedef struct {
    Strings words;        /* the program, then "-cc1" or "-cc1as" unless it is an outside tool */
    bool ends_source;     /* the last step for its source */
    bool makes_temporary; /* its output only feeds the next step */
} ClangStep;

typedef VECTOR(ClangStep) ClangSteps;

/* Turns a clang command line that does not link into steps, source by source. */
bool bridge_clang_steps(Arena *arena, Strings command, ClangSteps *steps);

/* Tools */

/* Registers the back ends, and makes LLVM's fatal errors end the process with a message. The other
 * tools do this themselves. */
void bridge_start_llvm(void);

struct LLVMOpaqueModule;

typedef struct {
    /* If set, the contents of the input, which is LLVM IR, followed by a NUL. */
    Bytes module;
    /* If set, a header that is not found below this folder is tried again in lower case. */
    const char *caseless_folder;
    /* If set, called between optimising and generating code. It may fork, and returns true in a
     * fork, which then does not count the warnings from before. */
    bool (*before_code)(void *context, struct LLVMOpaqueModule *module);
    void *context;
} ClangInputs;

bool bridge_compile(Strings step, const ClangInputs *inputs);
bool bridge_assemble(Arena *arena, Strings step);

typedef enum { LINKER_ELF, LINKER_MINGW, LINKER_WASM } LinkerFlavour;

bool bridge_link(LinkerFlavour flavour, Strings command);

/* The triple in bitcode or in NUL-terminated textual IR: "" if it has none, NULL if it is damaged.
 */
const char *bridge_module_triple(Arena *arena, Bytes module);

/* Calls `visit` for each member of an archive until it returns false. Damage ends the walk. */
void bridge_visit_archive(const char *path, Bytes archive,
                          bool (*visit)(void *context, const char *member, Bytes contents),
                          void *context);

/* Calls `visit` for each global symbol of an object, bitcode file or shared library. For an archive
 * those are the definitions in its index, unless `opens_members`. */
void bridge_visit_symbols(const char *path, Bytes contents, bool opens_members,
                          void (*visit)(void *context, Bytes name, bool is_defined), void *context);

#ifdef __cplusplus
}
#endif

#endif
