#include "compiler/codegen/function.h"

#include "compiler/codegen/calls.h"
#include "compiler/codegen/constants.h"
#include "compiler/codegen/debug.h"
#include "compiler/codegen/inline_assembly.h"
#include "compiler/codegen/operations.h"
#include "compiler/codegen/platform.h"
#include "compiler/mir/constant.h"

typedef struct {
    Generator *generator;
    const MirGlobal *global;
    LLVMValueRef function;
    const Signature *signature;
    LLVMValueRef *values;
    LLVMBasicBlockRef *blocks;
    Memory result; /* where MIR_RESULT keeps it */
} Function;

static const Type *type_at(const Function *function, MirValue id) {
    return function->global->code.items[id].type;
}

/* A constant waits until it is used: one that is only named may be a large table. */
static LLVMValueRef value_at(Function *function, MirValue id) {
    const MirInstruction *instruction = &function->global->code.items[id];
    if (!function->values[id])
        function->values[id] = instruction->operation == MIR_NAME
                                   ? value_at(function, instruction->a)
                                   : constant_value(function->generator, instruction->constant);
    return function->values[id];
}

static LLVMBasicBlockRef block_of(Function *function, MirLabel label) {
    if (!function->blocks[label])
        function->blocks[label] = LLVMCreateBasicBlockInContext(function->generator->context, "");
    return function->blocks[label];
}

static Memory memory_of(Function *function, const MirInstruction *user, MirValue address) {
    const Type *type = type_at(function, address);
    return (Memory){value_at(function, address),
                    user->flags & MIR_UNALIGNED ? 1
                                                : alignment_of(function->generator, type->element),
                    type->qualifiers & QUALIFIER_VOLATILE};
}

static LLVMTypeRef stride_of(Generator *generator, const Type *element) {
    return type_lives_in_memory(element) || element->kind == TYPE_VECTOR ||
                   size_of(generator, element) > 8
               ? LLVMArrayType2(generator->byte, size_of(generator, element))
               : memory_type(generator, element);
}

static LLVMValueRef size_at(Function *function, MirValue id) {
    Generator *generator = function->generator;
    return LLVMBuildIntCast2(generator->builder, value_at(function, id), generator->size,
                             type_at(function, id)->is_signed, "");
}

static LLVMValueRef generate_distance(Function *function, const MirInstruction *instruction) {
    Generator *generator = function->generator;
    LLVMBuilderRef builder = generator->builder;
    LLVMValueRef to =
        LLVMBuildPtrToInt(builder, value_at(function, instruction->a), generator->size, "");
    LLVMValueRef from =
        LLVMBuildPtrToInt(builder, value_at(function, instruction->b), generator->size, "");
    LLVMValueRef step =
        size_constant(generator, size_of(generator, type_at(function, instruction->a)->element));
    return LLVMBuildIntCast2(
        builder, LLVMBuildExactSDiv(builder, LLVMBuildSub(builder, to, from, ""), step, ""),
        value_type(generator, instruction->type), true, "");
}

static LLVMValueRef generate_memory_operation(Function *function,
                                              const MirInstruction *instruction) {
    Generator *generator = function->generator;
    Memory memory = memory_of(function, instruction, instruction->a);
    const Type *type = type_at(function, instruction->a)->element;
    LLVMValueRef index;
    switch ((MirOperation)instruction->operation) {
    case MIR_LOAD: return load_value(generator, memory, type);
    case MIR_STORE:
        store_value(generator, memory, value_at(function, instruction->b), type);
        return NULL;
    case MIR_COPY:
        copy_memory(generator, memory, memory_of(function, instruction, instruction->b),
                    size_of(generator, type), !(instruction->flags & MIR_DISJOINT));
        return NULL;
    case MIR_CLEAR: clear_memory(generator, memory, size_of(generator, type)); return NULL;
    case MIR_FIELD:
        return memory_at(generator, memory, type->fields[instruction->b].offset[generator->view])
            .address;
    default:
        index = size_at(function, instruction->b);
        return LLVMBuildInBoundsGEP2(generator->builder,
                                     stride_of(generator, instruction->type->element),
                                     memory.address, &index, 1, "");
    }
}

static LLVMValueRef generate_local(Function *function, const MirInstruction *instruction) {
    Generator *generator = function->generator;
    const Type *type = instruction->type->element;
    unsigned alignment = alignment_of(generator, type);
    if (instruction->operation == MIR_LOCAL)
        return allocate(generator, memory_type(generator, type),
                        instruction->b > alignment ? instruction->b : alignment)
            .address;
    LLVMValueRef elements = LLVMBuildArrayAlloca(generator->builder, stride_of(generator, type),
                                                 size_at(function, instruction->a), "");
    LLVMSetAlignment(elements, alignment);
    return elements;
}

static void generate_check(Function *function, const MirInstruction *instruction) {
    Generator *generator = function->generator;
    LLVMValueRef holds = value_at(function, instruction->a);
    if (type_at(function, instruction->a)->kind == TYPE_VECTOR)
        holds = call_intrinsic_named(generator, "llvm.vector.reduce.and", LLVMTypeOf(holds), holds);
    LLVMBasicBlockRef failed = append_block(generator);
    LLVMBasicBlockRef passed = append_block(generator);
    LLVMBuildCondBr(generator->builder, holds, passed, failed);
    LLVMPositionBuilderAtEnd(generator->builder, failed);
    platform_fail(generator, instruction->b, instruction->span);
    LLVMPositionBuilderAtEnd(generator->builder, passed);
}

/* `fields` get the types of the arguments. The host's C may take a `long` or `size_t` where the
 * target's has fewer bits, so there every integer fills its register. */
static LLVMValueRef *gather_arguments(Function *function, const MirInstruction *instruction,
                                      Field **fields) {
    Generator *generator = function->generator;
    const MirCall *call = instruction->call;
    LLVMValueRef *arguments =
        (LLVMValueRef *)arena_allocate(&generator->function_arena, call->count * sizeof *arguments);
    *fields = arena_allocate(&generator->function_arena, call->count * sizeof(Field));
    for (uint32_t i = 0; i < call->count; i++) {
        const Type *type = type_at(function, call->arguments[i].value);
        arguments[i] = value_at(function, call->arguments[i].value);
        if (generator->view == VIEW_HOST && instruction->operation == MIR_CALL &&
            type->kind == TYPE_INTEGER && type->bits < 64) {
            const Type *wider = type_integer(&generator->mir->types, 64, true);
            arguments[i] = generate_conversion(generator, arguments[i], type, wider);
            type = wider;
        }
        (*fields)[i].type = call->arguments[i].is_copy ? type->element : type;
    }
    return arguments;
}

static LLVMValueRef generate_mir_call(Function *function, const MirInstruction *instruction) {
    Generator *generator = function->generator;
    Field *fields;
    LLVMValueRef *arguments = gather_arguments(function, instruction, &fields);
    if (instruction->operation == MIR_ASSEMBLY)
        return generate_assembly(generator, instruction, arguments);
    const Type *declared = type_at(function, instruction->a)->element;
    const Type *actual = declared->is_variadic || generator->view == VIEW_HOST
                             ? type_function(&generator->mir->types, declared->element, fields,
                                             instruction->call->count, false)
                             : declared;
    const MirGlobal *global = callee_of(function->global->code.items, instruction);
    if (generator->view == VIEW_HOST && (!global || !global->file))
        note_running_call(generator, instruction->span);
    return generate_call(
        generator,
        signature_of(generator, actual, declared->is_variadic ? (int)declared->field_count : -1),
        value_at(function, instruction->a), arguments);
}

static void generate_switch(Function *function, const MirInstruction *instruction) {
    const MirSwitch *choice = instruction->choice;
    LLVMValueRef branch =
        LLVMBuildSwitch(function->generator->builder, value_at(function, instruction->a),
                        block_of(function, choice->otherwise), (unsigned)choice->cases.count);
    FOR_EACH (one, choice->cases)
        LLVMAddCase(branch, constant_value(function->generator, one->value),
                    block_of(function, one->label));
}

static Memory result_memory(Function *function) {
    if (!function->result.address)
        function->result = allocate_for(function->generator, function->global->type->element);
    return function->result;
}

static void generate_mir_return(Function *function, const MirInstruction *instruction) {
    Generator *generator = function->generator;
    const Type *type = function->global->type->element;
    LLVMValueRef value = instruction->a ? value_at(function, instruction->a) : NULL;
    if (!value && type->kind != TYPE_VOID)
        value = type_lives_in_memory(type) ? result_memory(function).address
                                           : load_value(generator, result_memory(function), type);
    generate_return(generator, function->signature, function->function, value);
}

static void generate_control(Function *function, const MirInstruction *instruction) {
    Generator *generator = function->generator;
    LLVMBuilderRef builder = generator->builder;
    switch ((MirOperation)instruction->operation) {
    case MIR_LABEL:
        LLVMAppendExistingBasicBlock(function->function, block_of(function, instruction->b));
        LLVMPositionBuilderAtEnd(builder, block_of(function, instruction->b));
        break;
    case MIR_JUMP: LLVMBuildBr(builder, block_of(function, instruction->b)); break;
    case MIR_BRANCH:
        LLVMBuildCondBr(builder, value_at(function, instruction->a),
                        block_of(function, instruction->b), block_of(function, instruction->c));
        break;
    case MIR_SWITCH: generate_switch(function, instruction); break;
    default:
        if (function->global->attributes.is_naked) LLVMBuildUnreachable(builder);
        else if (instruction->operation == MIR_END)
            platform_fail(generator, FAULT_NO_RETURN, instruction->span);
        else generate_mir_return(function, instruction);
    }
}

static LLVMValueRef generate_instruction(Function *function, const MirInstruction *instruction) {
    Generator *generator = function->generator;
    MirOperation operation = instruction->operation;
    MirValue a = instruction->a;
    if (operation <= MIR_GREATER_EQUAL) {
        LLVMValueRef left = value_at(function, a);
        return generate_binary(generator, operation, type_at(function, a), left,
                               value_at(function, instruction->b));
    }
    if (operation >= MIR_LOAD && operation <= MIR_OFFSET)
        return generate_memory_operation(function, instruction);
    switch (operation) {
    case MIR_NEGATE: return LLVMBuildFNeg(generator->builder, value_at(function, a), "");
    case MIR_CONVERT:
        return generate_conversion(generator, value_at(function, a), type_at(function, a),
                                   instruction->type);
    case MIR_PARAMETER:
        return receive_parameter(generator, function->signature, function->function,
                                 instruction->b);
    case MIR_LOCAL:
    case MIR_ALLOCATE: return generate_local(function, instruction);
    case MIR_DISTANCE: return generate_distance(function, instruction);
    case MIR_CALL:
    case MIR_ASSEMBLY: return generate_mir_call(function, instruction);
    case MIR_VA_ARG:
        return generate_va_arg(generator, value_at(function, a),
                               instruction->type->kind == TYPE_REFERENCE
                                   ? instruction->type->element
                                   : instruction->type);
    case MIR_VA_START:
        call_intrinsic_named(generator, "llvm.va_start", generator->pointer, value_at(function, a));
        break;
    case MIR_CHECK: generate_check(function, instruction); break;
    case MIR_RESULT:
        store_value(generator, result_memory(function), value_at(function, a),
                    function->global->type->element);
        break;
    case MIR_NAME:
        if (debug_wants_names(generator)) debug_name(generator, instruction, value_at(function, a));
        break;
    case MIR_CONSTANT:
    case MIR_ENTER:
    case MIR_LEAVE: break;
    default: generate_control(function, instruction);
    }
    return NULL;
}

static void set_attributes(Generator *generator, const MirGlobal *global, LLVMValueRef function) {
    const MirAttributes *attributes = &global->attributes;
    add_default_attributes(generator, function);
    /* LLVM knows C's functions by name, and this one does what its own code says. */
    if (global->linkage == LINKAGE_PUBLIC)
        add_function_attributes(generator, function, "nobuiltin");
    if (attributes->is_naked) add_function_attributes(generator, function, "naked");
    if (attributes->is_inline) add_function_attributes(generator, function, "alwaysinline");
    if (attributes->is_naked || attributes->is_never_inline)
        add_function_attributes(generator, function, "noinline");
}

void function_define(Generator *generator, const MirGlobal *global, LLVMValueRef value) {
    const MirCode *code = &global->code;
    Arena *arena = &generator->function_arena;
    Function function = {
        .generator = generator,
        .global = global,
        .function = value,
        .signature = signature_of_declared(generator, global->type),
        .values = (LLVMValueRef *)arena_allocate(arena, code->count * sizeof(LLVMValueRef)),
        .blocks = (LLVMBasicBlockRef *)arena_allocate(arena, code->label_count *
                                                                 sizeof(LLVMBasicBlockRef))};
    set_attributes(generator, global, value);
    LLVMPositionBuilderAtEnd(generator->prologue,
                             LLVMAppendBasicBlockInContext(generator->context, value, ""));
    debug_function_begin(generator, global, value);
    for (size_t i = 0; i < code->count; i++) {
        if (generator->debug) debug_instruction(generator, &code->items[i]);
        function.values[i] = generate_instruction(&function, &code->items[i]);
    }
    LLVMBuildBr(generator->prologue, block_of(&function, 0));
    LLVMSetCurrentDebugLocation2(generator->builder, NULL);
    arena_reuse(arena);
}
