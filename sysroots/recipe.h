/* Recipes: which packages make a target's sysroot, and where their files go.
 *
 * In any of a recipe's strings, {debian}, {multiarch}, {kernel}, {musl} and {cpu} stand for the
 * target's architecture as those projects name it, {dashed} for {cpu} as it is written in package
 * names, and {gnu} for the target's GNU triple. */
#ifndef LANGC_SYSROOTS_RECIPE_H
#define LANGC_SYSROOTS_RECIPE_H

#include "sysroots/unpack.h"
#include "targets/target.h"

/* Packages from one place. Each list in a recipe ends with a zeroed item. */
typedef struct {
    const char *suite, *architecture;
    const char *packages; /* separated by spaces */
    const Rule *rules;
} Part;

/* A change to one of the unpacked files. It is an error if the old text is not there. */
typedef struct {
    const char *path; /* a pattern, as in a shell */
    const char *old_text, *new_text;
} Edit;

typedef struct {
    const char *name;
    const Part *parts;
    const TreeLink *links;
    const Edit *edits;
} Recipe;

const Recipe *recipe_for(const Target *target);
/* The text with the target's names in place of the {words}. NULL stays NULL. */
const char *recipe_expand(Arena *arena, const Target *target, const char *text);
Rules recipe_expand_rules(Arena *arena, const Target *target, const Rule *rules);

#endif
