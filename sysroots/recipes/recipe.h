/* Recipes: which packages make a target's sysroot, and where their files go.
 *
 * In any of a recipe's strings, {debian}, {multiarch}, {kernel}, {musl}, {conda}, {compiler_rt} and
 * {cpu} stand for the target's architecture as those projects and langc name it, {dashed} for {cpu}
 * as it is written in package names, {gnu} for the target's GNU triple and {glibc} for its version.
 * A rule with {multilib} or {upstream} stands for one rule for each of the target's multilibs. */
#ifndef LANGC_SYSROOTS_RECIPES_RECIPE_H
#define LANGC_SYSROOTS_RECIPES_RECIPE_H

#include "sysroots/unpack/rules.h"
#include "sysroots/unpack/tree.h"
#include "targets/target.h"

/* Packages from one origin. Each list in a recipe ends with a zeroed item. */
typedef struct {
    const char *origin;
    const char *packages; /* separated by spaces */
    const Rule *rules;
} Part;

/* A change to one of the unpacked files. It is an error if the old text is not there. */
typedef struct {
    const char *path; /* a pattern, as in a shell */
    const char *old_text, *new_text;
} Edit;

/* What no package has, made by one of the scripts in scripts/. */
typedef struct {
    const char *script;
    Part source;      /* one source package, or none */
    const char *tool; /* a program that it needs besides the usual ones, or NULL */
} Build;

typedef struct {
    const char *name;
    const Part *parts;
    const TreeLink *links;
    const Edit *edits;
    const Build *builds;
    /* Where `sysroot add` gets packages, if Debian has libraries for the target. Its `packages`, if
     * set, is what their names must contain. */
    Part libraries;
} Recipe;

const Recipe *recipe_for(const Target *target);
/* The text with the target's names in place of the {words}. NULL stays NULL. */
const char *recipe_expand(Arena *arena, const Target *target, const char *text);
Rules recipe_expand_rules(Arena *arena, const Target *target, const Rule *rules);

#endif
