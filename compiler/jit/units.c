#include "compiler/jit/units.h"

#include "compiler/codegen/codegen.h"
#include "compiler/context/diagnostics.h"
#include "compiler/jit/engine.h"
#include "compiler/jit/guard.h"
#include "compiler/jit/host_calls.h"

#include <stdlib.h>

typedef VECTOR(MirGlobal *) Globals;

typedef struct {
    UnitRunner interface;
    Arena *arena;
    MirModule *module;
    Generator *generator;
    Engine *engine;
} Runner;

/* What the unit needs that has not been compiled yet, starting with itself. */
static bool gather(Runner *runner, Arena *arena, MirGlobal *unit, Globals *fresh) {
    PointerMap seen = {0};
    VECTOR_PUSH(arena, fresh, unit);
    pointer_map_set(arena, &seen, unit, unit);
    for (size_t i = 0; i < fresh->count; i++) {
        const MirGlobal *user = fresh->items[i];
        if (user->is_broken || !host_can_run(runner->module, user, unit)) return false;
        FOR_EACH (used, user->uses) {
            if (!(*used)->file && !host_resolve(runner->module, *used, user, unit)) return false;
            if ((*used)->host_address || pointer_map_get(&seen, *used)) continue;
            pointer_map_set(arena, &seen, *used, *used);
            VECTOR_PUSH(arena, fresh, *used);
        }
    }
    return true;
}

static bool load(Runner *runner, Arena *arena, Globals fresh) {
    if (!runner->generator) runner->generator = codegen_open_host(runner->arena, guard_fail);
    if (!runner->engine) runner->engine = engine_open(runner->arena);
    Strings names = {0};
    FOR_EACH (global, fresh) strings_add(arena, &names, codegen_host_symbol(arena, *global));
    void **addresses = (void **)arena_allocate(arena, fresh.count * sizeof *addresses);
    Bytes object;
    if (!runner->generator || !runner->engine ||
        !codegen_host_object(runner->generator, runner->module, fresh.items, fresh.count, &object))
        return false;
    if (!engine_add_object(runner->engine, object) ||
        !engine_look_up(runner->engine, names, addresses)) {
        error_at(runner->module->context, fresh.items[0]->span,
                 "this compile-time unit could not be loaded");
        return false;
    }
    for (size_t i = 0; i < fresh.count; i++) fresh.items[i]->host_address = addresses[i];
    return true;
}

static int in_source_order(const void *left, const void *right) {
    return (*(MirGlobal *const *)left)->id < (*(MirGlobal *const *)right)->id ? -1 : 1;
}

/* Variables get their first value when a unit first needs them. */
static bool run_in_order(Runner *runner, Arena *arena, MirGlobal *unit, Globals fresh) {
    Globals functions = {0};
    FOR_EACH (global, fresh)
        if ((*global)->initialiser && (*global)->initialiser != unit)
            VECTOR_PUSH(arena, &functions, (*global)->initialiser);
    if (functions.count)
        qsort((void *)functions.items, functions.count, sizeof(MirGlobal *), in_source_order);
    VECTOR_PUSH(arena, &functions, unit);
    FOR_EACH (function, functions)
        if (!guard_call(runner->module->context, (*function)->span, (*function)->host_address))
            return false;
    return true;
}

static bool run(UnitRunner *interface, MirGlobal *unit) {
    Runner *runner = (Runner *)interface;
    Context *context = runner->module->context;
    Arena arena = {0};
    Globals fresh = {0};
    bool has_run = gather(runner, &arena, unit, &fresh) && load(runner, &arena, fresh) &&
                   run_in_order(runner, &arena, unit, fresh);
    arena_release(&arena);
    context->error_count += !has_run && !context->error_count;
    return has_run;
}

__attribute__((noreturn)) static void abandon(UnitRunner *interface) {
    (void)interface;
    guard_abandon();
}

UnitRunner *unit_runner_open(Arena *arena, MirModule *module) {
    Runner *runner = ARENA_NEW(arena, Runner);
    *runner = (Runner){.interface = {run, abandon}, .arena = arena, .module = module};
    return &runner->interface;
}
