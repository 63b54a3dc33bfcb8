/* A release, and its edition for each target. Planning one writes nothing. */
#ifndef LANGC_DRIVER_PACKAGE_RELEASE_H
#define LANGC_DRIVER_PACKAGE_RELEASE_H

#include "driver/jobs/staging.h"
#include "driver/package/contents.h"
#include "driver/package/settings.h"
#include "driver/plan/toolchain.h"

#include <time.h>

typedef struct Release Release;
typedef struct ArchiveFormat ArchiveFormat;

/* A file in the output folder. */
typedef struct {
    const char *name;
    const char *staged;
    const char *staged_signature; /* or NULL */
} Product;

typedef struct {
    Product product;
    const ArchiveFormat *format;
    bool is_debug;
} Archive;

typedef struct {
    const Release *release;
    const Target *target;
    Settings settings; /* with every pattern among the sources expanded, in `programs` */
    Toolchain toolchain;
    Sysroot sysroot;
    Packages sysroot_packages;
    const char *stem; /* NAME-VERSION-TARGET */
    const char *scratch;
    bool is_bitcode;
    VECTOR(Archive) archives;
    Contents contents;
    Strings library_folders; /* the user's own, where shared libraries may be */

    /* What its job adds. */
    Contents debug_contents;
    Strings linked;           /* files that the linker took something from */
    Strings bundled;          /* the places of libraries that were added for its programs */
    Strings system_libraries; /* what it still needs */
    Strings bitcode_flags;    /* with which `langc run` runs its bitcode */
    unsigned glibc;           /* the N of the oldest glibc 2.N that it runs on, or 0 */
} Edition;

struct Release {
    const char *name, *version, *folder;
    Settings settings; /* but no target's own */
    time_t time;
    VECTOR(Edition) editions;
    Product manifest, sums;
    Staging staging;
    size_t jobs_each; /* the share of the processors for one edition */
};

bool release_plan(Arena *arena, const Settings *given, const SettingsFile *file, Release *release);
/* Checks the settings of one target, and finds what goes in as it is. */
bool edition_plan(Arena *arena, Edition *edition);
/* Makes every product, and puts them all in place or none. */
bool release_carry_out(Arena *arena, Release *release);

/* The folder of its CMake or Meson project, or NULL. */
const char *edition_project(const Edition *edition);

#endif
