/* The MIR as text, for --emit=mir. It has no positions, so moving code about does not change it. */
#include "compiler/context/quoted.h"
#include "compiler/mir/mir.h"

#include <inttypes.h>

typedef struct {
    FILE *output;
    Arena arena;
    PointerMap type_texts;
    VECTOR(const Type *) structs; /* those that have been mentioned */
} Printer;

#define PRINT(...) fprintf(printer->output, __VA_ARGS__)

static const char *text_of(Printer *printer, const Type *type) {
    const char *text = pointer_map_get(&printer->type_texts, type);
    if (text) return text;
    text = type_text(&printer->arena, type);
    pointer_map_set(&printer->arena, &printer->type_texts, type, text);
    if (type->name) {
        VECTOR_PUSH(&printer->arena, &printer->structs, type);
        return text;
    }
    if (type->element) text_of(printer, type->element);
    for (uint32_t i = 0; i < type->field_count; i++) text_of(printer, type->fields[i].type);
    return text;
}

static void print_global_name(Printer *printer, const MirGlobal *global) {
    PRINT("@%s", global->name ? global->name : "");
    if (global->linkage != LINKAGE_PUBLIC) PRINT("#%" PRIu32, global->id);
}

static void print_constant(Printer *printer, const Constant *constant) {
    switch (constant->kind) {
    case CONSTANT_INTEGER: PRINT("%s", integer_text(&printer->arena, constant->integer)); break;
    case CONSTANT_FLOAT:
        PRINT("%s", real_text(&printer->arena, constant->real, constant->type->bits));
        break;
    case CONSTANT_ZERO: PRINT("{}"); break;
    case CONSTANT_BYTES: quoted_print(constant->bytes, printer->output); break;
    case CONSTANT_AGGREGATE:
        for (size_t i = 0; i < constant->count; i++) {
            PRINT("%s", i ? ", " : "{");
            print_constant(printer, constant->parts[i]);
        }
        PRINT("}");
        break;
    case CONSTANT_GLOBAL: print_global_name(printer, constant->global); break;
    case CONSTANT_PART:
        print_constant(printer, constant->base);
        if (constant->is_field) PRINT(".%" PRId64, constant->index);
        else PRINT("[%" PRId64 " of %s]", constant->index, text_of(printer, constant->within));
        break;
    case CONSTANT_TYPE: PRINT("type %s", text_of(printer, constant->meaning)); break;
    }
}

static void print_call(Printer *printer, const MirCall *call) {
    if (call->text) {
        PRINT(" ");
        quoted_print(text_bytes(call->text), printer->output);
        PRINT(", ");
        quoted_print(text_bytes(call->constraints), printer->output);
    }
    PRINT("(");
    for (uint32_t i = 0; i < call->count; i++)
        PRINT("%s%%%" PRIu32, i ? ", " : "", call->arguments[i].value);
    PRINT(")");
}

static void print_details(Printer *printer, const MirInstruction *instruction) {
    static const char *const name_kinds[] = {"value", "storage", "borrow"};
    switch ((MirOperation)instruction->operation) {
    case MIR_CONSTANT:
        PRINT(" ");
        print_constant(printer, instruction->constant);
        break;
    case MIR_PARAMETER: PRINT(" %" PRIu32, instruction->b); break;
    case MIR_FIELD: PRINT(", %" PRIu32, instruction->b); break;
    case MIR_LOCAL:
        if (instruction->flags & MIR_UNSET) PRINT(" unset");
        if (instruction->b) PRINT(" align %" PRIu32, instruction->b);
        break;
    case MIR_NAME:
        PRINT(", %s %s", name_kinds[instruction->name->kind], instruction->name->text);
        break;
    case MIR_CHECK: PRINT(", \"%s\"", mir_fault_text(instruction->b)); break;
    case MIR_CALL:
    case MIR_ASSEMBLY: print_call(printer, instruction->call); break;
    case MIR_JUMP: PRINT(" L%" PRIu32, instruction->b); break;
    case MIR_BRANCH: PRINT(", L%" PRIu32 ", L%" PRIu32, instruction->b, instruction->c); break;
    case MIR_SWITCH:
        FOR_EACH (one, instruction->choice->cases)
            PRINT(", %s: L%" PRIu32, integer_text(&printer->arena, one->value->integer),
                  one->label);
        PRINT(", default: L%" PRIu32, instruction->choice->otherwise);
        break;
    default: break;
    }
}

static void print_instruction(Printer *printer, const MirInstruction *instruction, size_t index) {
#define OPERATION_TEXT(name, text, operands) text,
    static const char *const texts[] = {MIR_OPERATIONS(OPERATION_TEXT)};
    if (instruction->operation == MIR_LABEL) {
        PRINT("L%" PRIu32 ":\n", instruction->b);
        return;
    }
    PRINT("    ");
    if (instruction->type) PRINT("%%%zu: %s = ", index, text_of(printer, instruction->type));
    PRINT("%s%s", texts[instruction->operation],
          instruction->flags & MIR_UNALIGNED ? " unaligned" : "");
    if (instruction->a) PRINT(" %%%" PRIu32, instruction->a);
    if (mir_operand_count(instruction->operation) == 2) PRINT(", %%%" PRIu32, instruction->b);
    print_details(printer, instruction);
    PRINT("\n");
}

static void print_attributes(Printer *printer, const MirGlobal *global) {
    const MirAttributes *attributes = &global->attributes;
    PRINT("%s%s%s%s", global->needs_compiler ? " comptime" : "",
          attributes->is_naked ? " naked" : "", attributes->is_inline ? " inline" : "",
          attributes->is_never_inline ? " noinline" : "");
    if (attributes->alignment) PRINT(" align %" PRIu32, attributes->alignment);
    if (!attributes->section) return;
    PRINT(" section ");
    quoted_print(text_bytes(attributes->section), printer->output);
}

static void print_global(Printer *printer, const MirGlobal *global) {
    bool is_function = global->type->kind == TYPE_FUNCTION;
    PRINT("%s ", !global->file         ? "declare"
                 : is_function         ? "function"
                 : global->is_constant ? "constant"
                                       : "variable");
    print_global_name(printer, global);
    PRINT(": %s", text_of(printer, global->type));
    print_attributes(printer, global);
    if (global->value) {
        PRINT(" = ");
        print_constant(printer, global->value);
    }
    PRINT("%s\n", global->code.count ? " {" : "");
    for (size_t i = 0; i < global->code.count; i++)
        print_instruction(printer, &global->code.items[i], i);
    if (global->code.count) PRINT("}\n");
}

static void print_struct(Printer *printer, const Type *type) {
    PRINT("%s%s %s%s", type->is_packed ? "packed " : "", type->is_union ? "union" : "struct",
          text_of(printer, type), type->is_complete ? " {" : "");
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Field *field = &type->fields[i];
        PRINT(" %s%s%s;", field->name ? field->name : "", field->name ? ": " : "",
              text_of(printer, field->type));
    }
    PRINT("%s\n", type->is_complete ? " }" : "");
}

void mir_print(const MirModule *module, FILE *output) {
    Printer *printer = &(Printer){.output = output};
    FOR_EACH (global, module->globals)
        if ((*global)->file || (*global)->users.count) print_global(printer, *global);
    for (size_t i = 0; i < printer->structs.count; i++)
        print_struct(printer, printer->structs.items[i]);
    FOR_EACH (file, module->files) {
        FOR_EACH (function, (*file)->start_up) {
            PRINT("start ");
            print_global_name(printer, *function);
            PRINT("\n");
        }
    }
    arena_release(&printer->arena);
}
