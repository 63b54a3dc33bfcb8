/* Unpacking into a tree the part of an archive that the rules keep. */
#ifndef LANGC_SYSROOTS_UNPACK_UNPACK_H
#define LANGC_SYSROOTS_UNPACK_UNPACK_H

#include "sysroots/unpack/reader.h"
#include "sysroots/unpack/rules.h"
#include "sysroots/unpack/tree.h"

/* `name` is for messages. Interrupts must be deferred. */
bool unpack_file(Tree *tree, ReadKind kind, const char *path, const char *name, Rules rules);
/* The entries that an open reader has left. */
bool unpack_rest(Tree *tree, const Reader *reader, Rules rules);
/* Refuses what is past the limits of a tree. */
bool unpack_check_limits(const char *name, uint64_t entries, uint64_t bytes);

#endif
