/* Writing archives, through libarchive. The bytes depend only on what is added and on the given
 * time: no owner, mode or time comes from the file system. Every failure is reported. */
#ifndef LANGC_SYSROOTS_PACKS_PACKER_H
#define LANGC_SYSROOTS_PACKS_PACKER_H

#include "support/text.h"

#include <time.h>

typedef enum { PACKING_TAR_GZ, PACKING_TAR_XZ, PACKING_TAR_ZST, PACKING_ZIP, PACKING_AR } Packing;

typedef struct {
    struct archive *archive;
    const char *name; /* for messages */
    int descriptor;
    time_t time;
} Packer;

/* Close it whether or not this succeeds. For a zip, it sets the process's locale and time zone. */
bool packer_open(Packer *packer, Packing packing, const char *path, const char *name, time_t time);
bool packer_add_bytes(const Packer *packer, const char *name, Bytes contents);
/* In little memory, whatever the file's size. An interrupt stops it. */
bool packer_add_file(const Packer *packer, const char *name, const char *path, bool executable);
bool packer_add_link(const Packer *packer, const char *name, const char *target);
bool packer_add_folder(const Packer *packer, const char *name);
/* Finishes the archive if all went well so far, and returns whether it is whole. */
bool packer_close(Packer *packer, bool is_sound);

#endif
