#include "compiler/jit/host_calls.h"

#include "compiler/context/diagnostics.h"
#include "compiler/jit/guard.h"
#include "compiler/jit/host_symbols.h"
#include "compiler/mir/constant.h"

#include <stdlib.h>

static void refuse_exit(void) {
    guard_fail("a compile-time unit cannot end the compiler; `v_error` stops it with a message");
}

/* Sizes come from `sizeof`, which is the target's. No type is more than twice as large on the host.
 */
static size_t doubled(size_t size) {
    return size > SIZE_MAX / 2 ? SIZE_MAX : size * 2;
}

static void *roomy_malloc(size_t size) {
    return malloc(doubled(size));
}

static void *roomy_calloc(size_t count, size_t size) {
    return calloc(count, doubled(size));
}

static void *roomy_realloc(void *memory, size_t size) {
    return realloc(memory, doubled(size));
}

static void *address_of(const MirModule *module, const char *name) {
    if (text_is_one_of(name, "exit _exit _Exit quick_exit pthread_exit fork vfork"))
        return (void *)refuse_exit;
    if (module->types.machines[VIEW_TARGET].target != target_host()) {
        if (text_equal(name, "malloc")) return (void *)roomy_malloc;
        if (text_equal(name, "calloc")) return (void *)roomy_calloc;
        if (text_equal(name, "realloc")) return (void *)roomy_realloc;
    }
    return host_symbol(name);
}

static Span use_of(const MirGlobal *global, const MirGlobal *user) {
    FOR_EACH (instruction, user->code)
        if (instruction->operation == MIR_CONSTANT &&
            constant_root(instruction->constant) == global)
            return instruction->span;
    return user->span;
}

static bool note_unit(Context *context, const MirGlobal *user, const MirGlobal *unit) {
    if (user != unit) note_at(context, unit->span, "this compile-time unit needs it");
    return false;
}

bool host_resolve(MirModule *module, MirGlobal *global, const MirGlobal *user,
                  const MirGlobal *unit) {
    Context *context = module->context;
    if (global->c_declaration) {
        error_at(context, use_of(global, user),
                 "a C header defines `%s` for the target, so it cannot run at compile time",
                 global->name);
        return note_unit(context, user, unit);
    }
    if (global->differs_on_host && !global->is_api) {
        error_at(context, use_of(global, user),
                 "a compile-time unit cannot use the host's `%s` when building for %s",
                 global->name, module->types.machines[VIEW_TARGET].target->name);
        help(context, "it would share memory that the host lays out otherwise: a `long`, a "
                      "`size_t` or a C struct");
        return note_unit(context, user, unit);
    }
    if (!global->host_address && global->linkage == LINKAGE_PUBLIC)
        global->host_address = address_of(module, global->name);
    if (global->host_address) return true;
    error_at(context, use_of(global, user),
             "`%s` is needed at compile time, but is not defined before the unit or in the host's "
             "C library",
             global->name);
    return note_unit(context, user, unit);
}

/* The C function that would work on so many bytes, if `function` is one or hands its size to one.
 */
static const MirGlobal *byte_function_in(const MirModule *module, const MirGlobal *function,
                                         unsigned depth) {
    enum { DEPTH_LIMIT = 4 };
    if (!function->file)
        return text_is_one_of(function->name, "memcpy memmove memset memcmp qsort bsearch fread "
                                              "fwrite aligned_alloc reallocarray")
                   ? function
                   : NULL;
    bool takes_size = false;
    for (uint32_t i = 0; function->code.count && i < function->type->field_count; i++)
        takes_size |= function->type->fields[i].type == module->types.size;
    const MirGlobal *found = NULL;
    FOR_EACH (used, function->uses)
        if (!found && takes_size && depth < DEPTH_LIMIT)
            found = byte_function_in(module, *used, depth + 1);
    return found;
}

bool host_can_run(MirModule *module, const MirGlobal *global, const MirGlobal *unit) {
    Context *context = module->context;
    bool is_foreign =
        module->types.machines[VIEW_TARGET].target->architecture != target_host()->architecture;
    FOR_EACH (instruction, global->code) {
        const Type *type = instruction->type;
        bool is_scalable =
            type && (type->is_scalable || (type->element && type->element->is_scalable));
        if (!is_scalable && !(is_foreign && instruction->operation == MIR_ASSEMBLY)) continue;
        error_at(context, instruction->span,
                 "this is for the target's processor, so it cannot run at compile time");
        return note_unit(context, global, unit);
    }
    FOR_EACH (used, global->uses) {
        const MirGlobal *receiver = global->measured ? byte_function_in(module, *used, 0) : NULL;
        if (!receiver) continue;
        error_at(context, use_of(*used, global),
                 "`%s` would get the target's `sizeof(%s)`, which is not its size in a "
                 "compile-time unit",
                 receiver->name, type_text(context->arena, global->measured));
        help(context, "copy or clear such values with `:=`");
        return note_unit(context, global, unit);
    }
    return true;
}
