/* The actions of `langc sysroot`. Each runs with interrupts deferred. */
#ifndef LANGC_DRIVER_SYSROOT_ACTIONS_H
#define LANGC_DRIVER_SYSROOT_ACTIONS_H

#include "driver/commands/arguments.h"
#include "sysroots/store/lock.h"

typedef bool Action(Arena *arena, const Arguments *arguments);

Action action_list, action_path, action_verify; /* inspect.c */
Action action_install, action_lock;             /* install.c */
Action action_add, action_remove;               /* layers.c */
Action action_export, action_import;            /* packs.c */

bool targets_named(Arena *arena, Strings spellings, TargetList *targets);
/* Installs the target, or what the lock pins for it, unless that is there already. */
bool target_make_present(Arena *arena, const Lock *lock, const Target *target);
/* Says on standard output what was done. */
void announce(const char *verb, const char *subject);

#endif
