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
    Analysis *analysis;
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
        if (user->type->kind == TYPE_FUNCTION && !user->code.count) {
            error_at(runner->module->context, unit->span,
                     "this needs `%s` at compile time, before its definition has ended",
                     user->name);
            return false;
        }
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

static int in_source_order(const void *left, const void *right) {
    return (*(MirGlobal *const *)left)->id < (*(MirGlobal *const *)right)->id ? -1 : 1;
}

/* Whether a function returns at all is known to those that come after it. */
static bool analyse(Runner *runner, Globals fresh) {
    qsort((void *)(fresh.items + 1), fresh.count - 1, sizeof(MirGlobal *), in_source_order);
    bool is_sound = true;
    for (size_t i = 1; i <= fresh.count; i++) {
        analyse_function(runner->analysis, fresh.items[i % fresh.count]);
        is_sound &= !fresh.items[i % fresh.count]->is_broken;
    }
    return is_sound;
}

static bool compile(Runner *runner, Arena *arena, Globals fresh) {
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

static bool call(UnitRunner *interface, Span span, void (*function)(void *data), void *data) {
    return guard_call(((Runner *)interface)->module->context, span, function, data);
}

static void call_unit(void *unit) {
    ((void (*)(void))((MirGlobal *)unit)->host_address)();
}

/* Variables get their first value when a unit first needs them. */
static bool initialise(Runner *runner, Arena *arena, const MirGlobal *unit, Globals fresh) {
    Globals functions = {0};
    FOR_EACH (global, fresh)
        if ((*global)->initialiser && (*global)->initialiser != unit)
            VECTOR_PUSH(arena, &functions, (*global)->initialiser);
    if (functions.count)
        qsort((void *)functions.items, functions.count, sizeof(MirGlobal *), in_source_order);
    FOR_EACH (function, functions)
        if (!call(&runner->interface, (*function)->span, call_unit, *function)) return false;
    return true;
}

static bool load(UnitRunner *interface, MirGlobal *function) {
    if (function->host_address) return true;
    Runner *runner = (Runner *)interface;
    Context *context = runner->module->context;
    Arena arena = {0};
    Globals fresh = {0};
    bool is_loaded = gather(runner, &arena, function, &fresh) && analyse(runner, fresh) &&
                     compile(runner, &arena, fresh) && initialise(runner, &arena, function, fresh);
    arena_release(&arena);
    context->error_count += !is_loaded && !context->error_count;
    return is_loaded;
}

static bool run(UnitRunner *interface, MirGlobal *unit) {
    return load(interface, unit) && call(interface, unit->span, call_unit, unit);
}

__attribute__((noreturn)) static void abandon(UnitRunner *interface) {
    (void)interface;
    guard_abandon();
}

UnitRunner *unit_runner_open(Arena *arena, MirModule *module, Analysis *analysis) {
    Runner *runner = ARENA_NEW(arena, Runner);
    *runner = (Runner){.interface = {run, load, call, abandon},
                       .arena = arena,
                       .module = module,
                       .analysis = analysis};
    return &runner->interface;
}
