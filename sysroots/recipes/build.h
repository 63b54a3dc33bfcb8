/* Running one of a recipe's build scripts, with langc itself as the compiler. */
#ifndef LANGC_SYSROOTS_RECIPES_BUILD_H
#define LANGC_SYSROOTS_RECIPES_BUILD_H

#include "sysroots/fetch/package.h"
#include "sysroots/recipes/recipe.h"
#include "sysroots/store/workspace.h"

/* Adds its source package, if it has one, to `packages`. `pins` may be NULL. */
bool build_run(const Workspace *workspace, const Target *target, const Build *build,
               const char *root, const Packages *pins, Packages *packages);

#endif
