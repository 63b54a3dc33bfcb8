/* conda-forge's packages, through micromamba. Nothing is installed and no script is run. */
#ifndef LANGC_SYSROOTS_FETCH_CONDA_H
#define LANGC_SYSROOTS_FETCH_CONDA_H

#include "sysroots/fetch/package.h"

/* Puts packages in the cache, with whatever they need. Each wish is NAME, NAME=VERSION or
 * NAME=VERSION=BUILD; a fetched package's version is VERSION=BUILD. */
bool conda_fetch(Arena *arena, Strings wishes, Packages *packages);

#endif
