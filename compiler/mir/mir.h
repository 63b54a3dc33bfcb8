/* The MIR: what every front end makes, and all that analysis and code generation see.
 *
 * A function is a flat list of typed instructions. Each result is named by the index of its
 * instruction and never changes; what does change lives in memory, behind a reference. Structs,
 * arrays and wide integers are always there, and an instruction that takes or gives one has its
 * address. No type is converted unless an instruction says so. */
#ifndef LANGC_COMPILER_MIR_MIR_H
#define LANGC_COMPILER_MIR_MIR_H

#include "compiler/mir/number.h"
#include "compiler/mir/type.h"

#include <stdio.h>

typedef struct Constant Constant;
typedef struct MirGlobal MirGlobal;

typedef enum {
    CONSTANT_INTEGER, /* also a pointer that is a plain number */
    CONSTANT_FLOAT,
    CONSTANT_ZERO,      /* of a vector, array or struct */
    CONSTANT_BYTES,     /* an array of bytes; those past the end are 0 */
    CONSTANT_AGGREGATE, /* parts past the end are 0 */
    CONSTANT_GLOBAL,    /* its address */
    CONSTANT_PART,      /* the address of a field or element, counting from another address */
    CONSTANT_TYPE,      /* a type as a value, for the compiler API */
} ConstantKind;

struct Constant {
    ConstantKind kind;
    const Type *type;
    union {
        Integer integer;
        Real real;
        Bytes bytes;
        struct {
            const Constant *const *parts;
            size_t count;
            size_t weight; /* its parts and theirs */
        };
        MirGlobal *global;
        struct {
            const Constant *base;
            /* A struct, of which `index` is a field; otherwise, `index` of these are stepped over.
             */
            const Type *within;
            int64_t index;
            bool is_field;
            uint16_t steps; /* from the first address that is not a part */
        };
        const Type *meaning;
    };
};

/* The index of the instruction that gives it. 0 is none. */
typedef uint32_t MirValue;
typedef uint32_t MirLabel;

/* clang-format off */
/* With how many of the operands a and b are values. */
#define MIR_OPERATIONS(X) \
    /* In the order of IntegerOperation. Arithmetic wraps, and nothing is checked. */ \
    X(ADD, "add", 2) X(SUBTRACT, "subtract", 2) X(MULTIPLY, "multiply", 2) X(DIVIDE, "divide", 2) \
    X(REMAINDER, "remainder", 2) X(AND, "and", 2) X(OR, "or", 2) X(XOR, "xor", 2) \
    X(SHIFT_LEFT, "shift_left", 2) X(SHIFT_RIGHT, "shift_right", 2) \
    X(EQUAL, "equal", 2) X(NOT_EQUAL, "not_equal", 2) X(LESS, "less", 2) \
    X(LESS_EQUAL, "less_equal", 2) X(GREATER, "greater", 2) X(GREATER_EQUAL, "greater_equal", 2) \
    X(NEGATE, "negate", 1) \
    X(CONVERT, "convert", 1)       /* among numbers and addresses; to a vector, in every lane */ \
    X(CONSTANT, "constant", 0) \
    X(PARAMETER, "parameter", 0)   /* number b */ \
    X(LOCAL, "local", 0)           /* storage until its scope is left, aligned to b if not 0 */ \
    X(ALLOCATE, "allocate", 1)     /* a pointer to storage for a elements, until the return */ \
    X(NAME, "name", 1)             /* a, under the name that the source gives it */ \
    X(LOAD, "load", 1) \
    X(STORE, "store", 2)           /* b into a */ \
    X(COPY, "copy", 2)             /* what is at b into a */ \
    X(CLEAR, "clear", 1) \
    X(FIELD, "field", 1)           /* the address of field b */ \
    X(ELEMENT, "element", 2)       /* the address of element b of the array or vector at a */ \
    X(OFFSET, "offset", 2)         /* pointer a, moved by b elements */ \
    X(DISTANCE, "distance", 2)     /* the elements from pointer b to pointer a */ \
    X(CHECK, "check", 1)           /* stops the program with fault b unless all of a is true */ \
    X(CALL, "call", 1)             /* a result that lives in memory is new local storage */ \
    X(ASSEMBLY, "assembly", 0) \
    X(VA_START, "va_start", 1) \
    X(VA_ARG, "va_arg", 1)         /* gives its result as a call does */ \
    X(RESULT, "result", 1)         /* keeps a for a later return that has no operand */ \
    X(ENTER, "enter", 0) X(LEAVE, "leave", 0) /* a scope; they nest, and are not run */ \
    X(LABEL, "label", 0)           /* number b */ \
    X(JUMP, "jump", 0)             /* to b */ \
    X(BRANCH, "branch", 1)         /* to b if a, else to c */ \
    X(SWITCH, "switch", 1) \
    X(RETURN, "return", 1)         /* a, if not 0 */ \
    X(END, "end", 0)               /* of a function that should have returned a value */

#define MIR_FAULTS(X) \
    X(BOUNDS, "index out of bounds") X(ZERO_DIVISOR, "division by zero") \
    X(DIVISION, "division overflows") X(SHIFT, "shift by the width or more") \
    X(FLOAT_RANGE, "float out of the integer's range") \
    X(NO_RETURN, "function ended without a return") X(MEMORY, "out of memory") \
    X(FRACTION, "index is not a whole number")
/* clang-format on */

#define MIR_ENUMERATOR(name, text, operands) MIR_##name,
typedef enum { MIR_OPERATIONS(MIR_ENUMERATOR) } MirOperation;
#define FAULT_ENUMERATOR(name, text) FAULT_##name,
typedef enum { MIR_FAULTS(FAULT_ENUMERATOR) FAULT_COUNT } Fault;

enum {
    MIR_UNALIGNED = 1, /* the memory may be part of a packed struct */
    MIR_DISJOINT = 2,  /* the two sides of a copy do not overlap */
    MIR_UNSET = 4,     /* local storage that nothing is stored in at first */
    MIR_IMPLICIT = 8,  /* the source has no statement for it here */
    MIR_ACCESSOR = 16, /* a call whose first argument is mutable only so that its result can be */
};

typedef enum {
    NAME_VALUE,   /* an immutable value */
    NAME_STORAGE, /* the owner of the storage that it refers to */
    NAME_BORROW,
} NameKind;

typedef struct {
    const char *text;
    NameKind kind;
    uint16_t parameter; /* its number from 1, or 0 */
    bool shadows;       /* another of the same scope */
} MirName;

typedef struct {
    MirValue value;
    /* `value` is the address of a copy of something that lives in memory, for the callee to keep.
     */
    bool is_copy;
    Span span;
} MirArgument;

typedef struct {
    uint32_t count;
    const char *text, *constraints; /* for ASSEMBLY */
    MirArgument arguments[];
} MirCall;

typedef struct {
    const Constant *value;
    MirLabel label;
} MirCase;

typedef struct {
    MirLabel otherwise;
    VECTOR(MirCase) cases;
} MirSwitch;

typedef struct {
    uint8_t operation, flags;
    MirValue a;
    Span span;
    const Type *type; /* of the result; NULL if there is none */
    union {
        struct {
            uint32_t b, c;
        };
        const Constant *constant;
        const MirName *name;
        const MirCall *call;
        const MirSwitch *choice;
    };
} MirInstruction;

typedef struct {
    const MirInstruction *items;
    size_t count;
    uint32_t label_count;
} MirCode;

typedef struct MirFile MirFile;
struct MirFile {
    const SourceFile *source;
    const char *name; /* without its folder, and with any link followed */
    VECTOR(MirFile *) imports;
    Strings data;                 /* a hash of each file that its units read */
    const char *identity;         /* see file_identity */
    VECTOR(MirGlobal *) start_up; /* functions to call, in order */
};

typedef enum {
    LINKAGE_PUBLIC,
    LINKAGE_FILE,     /* private, but one for the program, however many objects import its file */
    LINKAGE_INSTANCE, /* of a generic: one for the program, by its name and its `sources` */
    LINKAGE_LOCAL,    /* each object may have its own */
} Linkage;

typedef struct {
    const char *section;
    uint32_t alignment;
    bool is_naked, is_inline, is_never_inline;
} MirAttributes;

/* A function, or static storage. */
struct MirGlobal {
    const char *name; /* for the linker if it is public; may be NULL otherwise */
    const Type *type;
    MirFile *file; /* that defines it; NULL while it is only declared */
    Span span;
    uint32_t id;
    uint32_t ordinal; /* tells apart those of one file with LINKAGE_FILE */
    Linkage linkage;
    bool is_constant;
    bool is_immutable; /* nothing but its initialiser writes it */
    /* It uses the compiler API, if only through others, and so is no part of the program. */
    bool needs_compiler;
    bool is_api;
    /* Its C declaration would be another on the host, so a compile-time unit cannot use it. */
    bool differs_on_host;
    bool is_broken; /* an error was reported in it */
    bool is_analysed, never_returns;
    MirAttributes attributes;

    const Expansion *expansion;      /* for errors in an instance */
    VECTOR(const MirFile *) sources; /* the files whose definitions went into one */

    MirCode code;
    const Constant *value;  /* NULL for zeros */
    MirGlobal *initialiser; /* a function that sets it at start-up, or NULL */
    VECTOR(MirGlobal *) uses, users;
    const Type *alias_type; /* as which a declaration under another name uses it */
    const Type *measured;   /* one whose size it takes, and whose size on the host is another */
    void *c_declaration;    /* if a C header defines it: clang's, for code generation */
    void *host_address;     /* where compile-time units find it, once known */
};

typedef struct {
    Arena *arena;
    Context *context;
    Types types;
    VECTOR(MirGlobal *) globals;
    VECTOR(MirFile *) files; /* each after its imports; the last is the one being compiled */
    Map public_globals;

    PointerMap storage; /* of each constant that has been given an address */
} MirModule;

/* The function that runs the start-up code of every object in the program. */
#define MIR_RUN_UNITS "v_run_units"

MirModule *mir_module_new(Arena *arena, Context *context, const Machine *target);
/* It joins `files` once its imports have. */
MirFile *mir_file_new(MirModule *module, const SourceFile *source);
/* A declaration with no name. Defining it is setting its file, and its code or value. */
MirGlobal *mir_global_new(MirModule *module, const Type *type, Span span);
/* The public global of that name, declared with `type` if there is none yet. */
MirGlobal *mir_global_public(MirModule *module, const char *name, const Type *type, Span span);
/* Notes the globals that a constant refers to as used by `user`. */
void mir_note_uses(MirModule *module, MirGlobal *user, const Constant *constant);
void mir_note_use(MirModule *module, MirGlobal *user, MirGlobal *used);
/* Sets `needs_compiler`, for it and all that use it. */
void mir_needs_compiler(MirModule *module, MirGlobal *global);

static inline bool mir_ends_block(MirOperation operation) {
    return operation >= MIR_JUMP;
}

/* The function that a call names, or NULL if it goes through a pointer. */
MirGlobal *callee_of(const MirInstruction *code, const MirInstruction *call);
/* How many of a and b are values. */
unsigned mir_operand_count(MirOperation operation);
const char *mir_fault_text(Fault fault);
void mir_print(const MirModule *module, FILE *output);

#endif
