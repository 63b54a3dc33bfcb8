/* The kinds of archive that a release can be. A new one is a row. */
#ifndef LANGC_DRIVER_PACKAGE_FORMATS_H
#define LANGC_DRIVER_PACKAGE_FORMATS_H

#include "driver/package/release.h"
#include "sysroots/packs/packer.h"

struct ArchiveFormat {
    const char *name; /* also its extension */
    Packing packing;
    bool (*write)(Arena *arena, const Edition *edition, const Archive *archive);
    /* Set for a system's own packages, which are only for Linux. It refuses unfit settings. */
    bool (*check)(Arena *arena, const Edition *edition);
};

/* Lists each edition's archives, as yet without their products. */
bool formats_choose(Arena *arena, Release *release);

/* Packs the entries below `top`, with the folders that lead to them, sorted by name. */
bool formats_pack_tree(Arena *arena, const Packer *packer, const Contents *contents,
                       const char *top);

bool deb_check(Arena *arena, const Edition *edition);
bool deb_write(Arena *arena, const Edition *edition, const Archive *archive);
/* Where a deb puts the release, which is therefore also the prefix of a project. */
const char *deb_prefix(Arena *arena, const Release *release);

#endif
