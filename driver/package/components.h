/* Whose code is in an edition: the packages and layers behind what was linked or bundled. */
#ifndef LANGC_DRIVER_PACKAGE_COMPONENTS_H
#define LANGC_DRIVER_PACKAGE_COMPONENTS_H

#include "driver/package/release.h"

typedef struct {
    const char *name;
    const Package *package; /* NULL for a library that the user built */
    Strings licence_files;
    Strings linked;  /* the names of its files that gave code to a program */
    Strings bundled; /* the places of those that are in the release */
} Component;

typedef VECTOR(Component) Components;

/* Sorted by name. */
bool components_find(Arena *arena, const Edition *edition, Components *components);

#endif
