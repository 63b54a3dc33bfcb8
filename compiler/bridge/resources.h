/* What clang and LLVM do for Windows resource scripts. Each function reports its own failure. */
#ifndef LANGC_COMPILER_BRIDGE_RESOURCES_H
#define LANGC_COMPILER_BRIDGE_RESOURCES_H

#ifdef __cplusplus
extern "C" {
#endif

#include "support/text.h"
#include "support/vector.h"

#include <stdint.h>

/* The text for clang to read in place of a file's contents, or those contents. */
typedef Bytes SourceDecoder(Arena *arena, const char *path, Bytes contents);

/* As bridge_compile, for a step that preprocesses. An #include may have backslashes in it. */
bool bridge_preprocess_resources(Arena *arena, Strings step, const char *caseless_folder,
                                 SourceDecoder *decode);
/* UTF-16 that starts with a byte order mark, as UTF-8. No data, and no report, for anything else.
 */
Bytes bridge_decode_utf16(Arena *arena, Bytes text);

/* A .res file with nothing in it. */
Bytes bridge_no_resources(void);
/* A .res file as a COFF object. `name` is for messages. */
bool bridge_resources_to_object(Arena *arena, const char *name, Bytes resources, uint16_t machine,
                                Bytes *object);

#ifdef __cplusplus
}
#endif

#endif
