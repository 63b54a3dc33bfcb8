/* Writing a function's instructions, one after another.
 *
 * A block that is still open when a label comes jumps to it, and an instruction that follows the
 * end of a block starts another, which nothing reaches. */
#ifndef LANGC_COMPILER_MIR_BUILDER_H
#define LANGC_COMPILER_MIR_BUILDER_H

#include "compiler/mir/mir.h"

typedef struct {
    MirModule *module;
    VECTOR(MirInstruction) code; /* on the heap, until it is finished or dropped */
    uint32_t label_count;
    bool is_open;
    unsigned implicit; /* while not 0, instructions are MIR_IMPLICIT */
} MirBuilder;

MirBuilder mir_begin(MirModule *module);
void mir_drop(MirBuilder *builder);
/* Makes the instructions the code of `function`, and notes what they use. */
void mir_finish(MirBuilder *builder, MirGlobal *function);

MirValue mir_add(MirBuilder *builder, MirInstruction instruction);

static inline MirValue mir_emit(MirBuilder *builder, Span span, MirOperation operation,
                                const Type *type, MirValue a, uint32_t b) {
    return mir_add(builder, (MirInstruction){(uint8_t)operation, 0, a, span, type, {{b, 0}}});
}

static inline const Type *mir_type_of(const MirBuilder *builder, MirValue value) {
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a value comes from an instruction
    return builder->code.items[value].type;
}

MirValue mir_constant(MirBuilder *builder, Span span, const Constant *constant);
MirValue mir_local(MirBuilder *builder, Span span, const Type *type);
MirValue mir_name(MirBuilder *builder, Span span, MirValue value, MirName name);
/* Room for the arguments of a call, for the caller to fill. */
MirCall *mir_call_new(MirBuilder *builder, size_t count);
/* The type of an instruction that gives a `result` as a call does; NULL for void. */
const Type *mir_result_type(MirModule *module, const Type *result);
MirValue mir_call(MirBuilder *builder, Span span, MirValue callee, const MirCall *call);

MirLabel mir_label_new(MirBuilder *builder);
void mir_label(MirBuilder *builder, Span span, MirLabel label);
/* Does nothing if the block has ended. */
void mir_jump(MirBuilder *builder, Span span, MirLabel label);
void mir_branch(MirBuilder *builder, Span span, MirValue condition, MirLabel then,
                MirLabel otherwise);

#endif
