#include "compiler/codegen/calls.h"

#include <llvm-c/Target.h>

const Signature *signature_of_declared(Generator *generator, const Type *function) {
    return signature_of(generator, function,
                        function->is_variadic ? (int)function->field_count : -1);
}

LLVMValueRef declare_function(Generator *generator, const char *symbol, const Type *function) {
    const Signature *signature = signature_of_declared(generator, function);
    LLVMValueRef value = LLVMAddFunction(generator->module, symbol, signature->type);
    LLVMSetFunctionCallConv(value, signature->convention);
    FOR_EACH (placed, signature->attributes)
        LLVMAddAttributeAtIndex(value, placed->index, placed->attribute);
    return value;
}

static bool is_one_piece_of(const Passing *passing, LLVMTypeRef type) {
    return passing->pieces.count == 1 && !passing->pieces.items[0].offset &&
           passing->pieces.items[0].type == type;
}

/* How far the pieces reach, which may be past the end of the value. */
static uint64_t reach_of(const Generator *generator, const Passing *passing) {
    if (!passing->pieces.count) return 0;
    const Piece *last = &passing->pieces.items[passing->pieces.count - 1];
    return last->offset + LLVMABISizeOfType(LLVMGetModuleDataLayout(generator->module), last->type);
}

static Memory allocate_buffer(Generator *generator, const Passing *passing, const Type *type) {
    uint64_t reach = reach_of(generator, passing);
    return allocate(generator,
                    LLVMArrayType2(generator->byte, reach > size_of(generator, type)
                                                        ? reach
                                                        : size_of(generator, type)),
                    alignment_of(generator, type));
}

static void split(Generator *generator, const Passing *passing, const Type *type,
                  LLVMValueRef value, LLVMValueRef *pieces) {
    bool is_in_memory = type_lives_in_memory(type);
    if (!is_in_memory && is_one_piece_of(passing, LLVMTypeOf(value))) {
        *pieces = value;
        return;
    }
    if (!is_in_memory && is_one_piece_of(passing, memory_type(generator, type))) {
        *pieces = to_memory(generator, value, type);
        return;
    }
    Memory memory = {value, alignment_of(generator, type), false};
    if (!is_in_memory || reach_of(generator, passing) > size_of(generator, type)) {
        memory = allocate_buffer(generator, passing, type);
        store_value(generator, memory, value, type);
    }
    FOR_EACH (piece, passing->pieces)
        *pieces++ = load_raw(generator, memory_at(generator, memory, piece->offset), piece->type);
}

static LLVMValueRef value_in(Generator *generator, Memory memory, const Type *type) {
    return type_lives_in_memory(type) ? memory.address : load_value(generator, memory, type);
}

static LLVMValueRef join(Generator *generator, const Passing *passing, const Type *type,
                         const LLVMValueRef *pieces) {
    if (!type_lives_in_memory(type)) {
        if (is_one_piece_of(passing, value_type(generator, type))) return *pieces;
        if (is_one_piece_of(passing, memory_type(generator, type)))
            return from_memory(generator, *pieces, type);
    }
    Memory memory = allocate_buffer(generator, passing, type);
    FOR_EACH (piece, passing->pieces)
        store_raw(generator, memory_at(generator, memory, piece->offset), *pieces++);
    return value_in(generator, memory, type);
}

static LLVMValueRef *values_new(Generator *generator, size_t count) {
    return (LLVMValueRef *)arena_allocate(&generator->function_arena, count * sizeof(LLVMValueRef));
}

static LLVMValueRef address_of_copy(Generator *generator, const Passing *passing, const Type *type,
                                    LLVMValueRef value) {
    unsigned alignment = alignment_of(generator, type);
    if (type_lives_in_memory(type) && alignment >= passing->alignment) return value;
    Memory copy = allocate(generator, memory_type(generator, type),
                           alignment > passing->alignment ? alignment : passing->alignment);
    store_value(generator, copy, value, type);
    return copy.address;
}

static LLVMValueRef receive_result(Generator *generator, const Passing *passing, const Type *type,
                                   LLVMValueRef returned) {
    LLVMValueRef *pieces = values_new(generator, passing->pieces.count);
    for (unsigned i = 0; i < passing->pieces.count; i++)
        pieces[i] = passing->pieces.count > 1
                        ? LLVMBuildExtractValue(generator->builder, returned, i, "")
                        : returned;
    return join(generator, passing, type, pieces);
}

LLVMValueRef generate_call(Generator *generator, const Signature *signature, LLVMValueRef callee,
                           const LLVMValueRef *arguments) {
    const Type *function = signature->function;
    LLVMValueRef *passed = values_new(generator, signature->argument_count);
    Memory result = {0};
    if (signature->result->kind == PASS_ADDRESS) {
        result = allocate_for(generator, function->element);
        passed[0] = result.address;
    }
    for (uint32_t i = 0; i < function->field_count; i++) {
        const Passing *passing = &signature->parameters[i];
        const Type *type = function->fields[i].type;
        LLVMValueRef *first = &passed[signature->first_argument[i]];
        if (passing->padding) first[-1] = LLVMGetUndef(passing->padding);
        if (passing->kind == PASS_PIECES) split(generator, passing, type, arguments[i], first);
        else if (passing->kind != PASS_NOTHING)
            *first = address_of_copy(generator, passing, type, arguments[i]);
    }
    LLVMValueRef call = LLVMBuildCall2(generator->builder, signature->type, callee, passed,
                                       signature->argument_count, "");
    LLVMSetInstructionCallConv(call, signature->convention);
    FOR_EACH (placed, signature->attributes)
        LLVMAddCallSiteAttribute(call, placed->index, placed->attribute);
    if (function->element->kind == TYPE_VOID) return NULL;
    return result.address ? value_in(generator, result, function->element)
                          : receive_result(generator, signature->result, function->element, call);
}

LLVMValueRef receive_parameter(Generator *generator, const Signature *signature,
                               LLVMValueRef function, uint32_t index) {
    const Passing *passing = &signature->parameters[index];
    const Type *type = signature->function->fields[index].type;
    unsigned first = signature->first_argument[index];
    if (passing->kind == PASS_PIECES || passing->kind == PASS_NOTHING) {
        LLVMValueRef *pieces = values_new(generator, passing->pieces.count);
        for (unsigned i = 0; i < passing->pieces.count; i++)
            pieces[i] = LLVMGetParam(function, first + i);
        return join(generator, passing, type, pieces);
    }
    Memory memory = {LLVMGetParam(function, first), passing->alignment, false};
    if (!type_lives_in_memory(type) || memory.alignment >= alignment_of(generator, type))
        return value_in(generator, memory, type);
    Memory aligned = allocate_for(generator, type);
    copy_memory(generator, aligned, memory, size_of(generator, type), false);
    return aligned.address;
}

void generate_return(Generator *generator, const Signature *signature, LLVMValueRef function,
                     LLVMValueRef value) {
    const Passing *passing = signature->result;
    const Type *type = signature->function->element;
    if (passing->kind == PASS_ADDRESS && value)
        store_value(generator,
                    (Memory){LLVMGetParam(function, 0), alignment_of(generator, type), false},
                    value, type);
    if (passing->kind != PASS_PIECES) {
        LLVMBuildRetVoid(generator->builder);
        return;
    }
    LLVMValueRef *pieces = values_new(generator, passing->pieces.count);
    split(generator, passing, type, value, pieces);
    if (passing->pieces.count > 1)
        LLVMBuildAggregateRet(generator->builder, pieces, (unsigned)passing->pieces.count);
    else LLVMBuildRet(generator->builder, pieces[0]);
}

/* LLVM's own instruction knows few targets and no structs, so clang writes a function for it. */
LLVMValueRef generate_va_arg(Generator *generator, LLVMValueRef list, const Type *type) {
    ModuleState *state = &generator->state;
    Types *types = &generator->mir->types;
    LLVMValueRef function = pointer_map_get(&state->va_arg_functions, type);
    if (!function)
        function = bridge_add_va_arg(
            generator->session,
            text_format(&state->arena, "langc.va_arg.%zu", state->va_arg_functions.map.count),
            c_type_of(generator, type));
    pointer_map_set(&state->arena, &state->va_arg_functions, type, function);
    Field parameter = {.type = type_pointer(types, types->va_list, 0)};
    LLVMValueRef *arguments = values_new(generator, 1);
    *arguments = list;
    return generate_call(
        generator, signature_of(generator, type_function(types, type, &parameter, 1, false), -1),
        function, arguments);
}
