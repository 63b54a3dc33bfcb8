#include "compiler/lang/units/effects.h"

/* The variable of the program that an address is in or was read from. */
static const MirGlobal *root_of(const MirGlobal *function, const MirGlobal **roots, size_t index) {
    const MirInstruction *instruction = &function->code.items[index];
    if (!instruction->type || !type_is_address(instruction->type)) return NULL;
    if (instruction->operation != MIR_CONSTANT) return roots[instruction->a];
    const MirGlobal *global = constant_root(instruction->constant);
    return global && global->type->kind != TYPE_FUNCTION && !global->needs_compiler &&
                   !global->is_constant
               ? global
               : NULL;
}

static const MirGlobal *handed_over(const MirGlobal *function, const MirGlobal **roots,
                                    MirValue address) {
    return roots[address] && !(function->code.items[address].type->qualifiers & QUALIFIER_CONST)
               ? roots[address]
               : NULL;
}

/* To store, pass or return a way to write it counts as writing it. */
static const MirGlobal *written_by(const MirGlobal *function, const MirGlobal **roots,
                                   const MirInstruction *instruction) {
    MirOperation operation = instruction->operation;
    if (operation == MIR_STORE && !roots[instruction->a])
        return handed_over(function, roots, instruction->b);
    if (operation == MIR_STORE || operation == MIR_COPY || operation == MIR_CLEAR)
        return roots[instruction->a];
    if (operation == MIR_RETURN || operation == MIR_RESULT)
        return handed_over(function, roots, instruction->a);
    const MirGlobal *callee =
        operation == MIR_CALL ? callee_of(function->code.items, instruction) : NULL;
    if (operation != MIR_CALL || (callee && callee->is_api)) return NULL;
    const MirGlobal *written = NULL;
    for (uint32_t i = 0; i < instruction->call->count && !written; i++)
        written = handed_over(function, roots, instruction->call->arguments[i].value);
    return written;
}

static void find_in(Lowering *lower, const MirGlobal *function, Effect *effect) {
    const MirGlobal **roots =
        (const MirGlobal **)arena_allocate(lower->scratch, function->code.count * sizeof *roots);
    for (size_t i = 1; i < function->code.count && !effect->is_write; i++) {
        const MirInstruction *instruction = &function->code.items[i];
        roots[i] = root_of(function, roots, i);
        const MirGlobal *written = written_by(function, roots, instruction);
        const MirGlobal *used =
            instruction->operation == MIR_CONSTANT ? constant_root(instruction->constant) : NULL;
        if (written)
            *effect = (Effect){text_format(lower->scratch, "writes `%s`",
                                           written->name ? written->name : "a global"),
                               instruction->span, true};
        else if (!effect->what && used && used->type->kind == TYPE_FUNCTION && !used->file &&
                 !used->needs_compiler)
            *effect = (Effect){text_format(lower->scratch, "calls `%s`", used->name),
                               instruction->span, false};
        else if (!effect->what && instruction->operation == MIR_ASSEMBLY)
            *effect = (Effect){"runs assembly", instruction->span, false};
    }
}

Effect effect_of(Lowering *lower, MirGlobal *function) {
    Effect effect = {0};
    PointerMap seen = {0};
    VECTOR(const MirGlobal *) reached = {0};
    VECTOR_PUSH(lower->scratch, &reached, function);
    for (size_t i = 0; i < reached.count && !effect.is_write; i++) {
        const MirGlobal *global = reached.items[i];
        find_in(lower, global, &effect);
        FOR_EACH (used, global->uses) {
            if (*used == global->initialiser || pointer_map_get(&seen, *used) ||
                pointer_map_get(&lower->harmless, *used))
                continue;
            pointer_map_set(lower->scratch, &seen, *used, *used);
            VECTOR_PUSH(lower->scratch, &reached, *used);
        }
    }
    if (!effect.what || (lower->settings->is_running && !effect.is_write))
        FOR_EACH (global, reached)
            if ((*global)->file) pointer_map_set(lower->arena, &lower->harmless, *global, *global);
    return effect;
}
