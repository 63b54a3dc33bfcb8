/* The steps of making one edition, in its own process and its own scratch folder. */
#ifndef LANGC_DRIVER_PACKAGE_STEPS_H
#define LANGC_DRIVER_PACKAGE_STEPS_H

#include "driver/package/release.h"

#include <jansson.h>

/* All of the steps. Returns the edition's part of the manifest, or NULL after reporting. */
json_t *edition_make(Arena *arena, Edition *edition);

/* Each of these three adds what it builds to the contents. */
bool programs_build(Arena *arena, Edition *edition);
bool bitcode_build(Arena *arena, Edition *edition);
bool project_build(Arena *arena, Edition *edition);
/* Adds the shared libraries that the system lacks, and notes what is still needed. */
bool libraries_bundle(Arena *arena, Edition *edition);
/* Adds the licences, and the CycloneDX list of what they are for. */
bool notices_add(Arena *arena, Edition *edition);
/* Runs each program from a copy of the contents. */
bool trial_run(Arena *arena, const Edition *edition);

/* What the steps share. */

/* A path in the scratch folder, with the folders above it made. NULL after reporting. */
const char *edition_path(Arena *arena, const Edition *edition, const char *part, const char *name);
/* Flags that keep this machine's paths out of the code, and make the linker say what it takes. */
Strings edition_common_flags(Arena *arena, const Edition *edition);
/* Runs a compiler command for the target, with the common flags ahead of the words. */
bool edition_compile(Arena *arena, Edition *edition, Strings words, const char *output);
/* Links a program and adds it to the contents. */
bool edition_add_program(Arena *arena, Edition *edition, const char *name, Strings words);
void add_prefix_map(Arena *arena, Strings *flags, const char *folder, const char *shown);

/* Notes the files in lld's --trace, and returns the other lines of the output. */
const char *linked_read_trace(Arena *arena, Edition *edition, const char *output);
/* Notes the files in the maps below a folder, which stand in for --trace on Windows. */
bool linked_read_maps(Arena *arena, Edition *edition, const char *folder);

#endif
