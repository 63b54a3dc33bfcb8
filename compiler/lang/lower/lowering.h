/* The state of lowering, which checks types and writes MIR in one walk over the syntax. */
#ifndef LANGC_COMPILER_LANG_LOWER_LOWERING_H
#define LANGC_COMPILER_LANG_LOWER_LOWERING_H

#include "compiler/context/diagnostics.h"
#include "compiler/lang/syntax/parser.h"
#include "compiler/mir/builder.h"
#include "compiler/mir/constant.h"
#include "compiler/mir/front_end.h"

typedef struct Lowering Lowering;
typedef struct Namespace Namespace;
typedef struct Intrinsic Intrinsic;
typedef struct Generic Generic;
typedef struct Memo Memo;
typedef struct Extension Extension;

typedef enum {
    VALUE_ERROR, /* reported already; whatever is made of it is one too, in silence */
    VALUE_PLAIN,
    VALUE_PLACE,
    VALUE_TYPE,
    VALUE_NAMESPACE,
    VALUE_INTRINSIC,
    VALUE_GENERIC,
    VALUE_EXTENSION,
    VALUE_UNDEF,
} ValueKind;

typedef enum {
    VALUE_IS_UNALIGNED = 1 << 0,
    VALUE_NARROWS = 1 << 1, /* to any integer type that holds it: a character, or a constant of C */
    VALUE_IS_NAMED = 1 << 2,
    /* For a type: it is C's `long` or the like and has another size on the host, or leads to one.
     */
    VALUE_FOLLOWS_TARGET = 1 << 3,
    VALUE_DIFFERS_ON_HOST = 1 << 4,
} ValueFlag;

/* What an expression comes to.
 *
 * A place has a reference type, and `id` or `constant` is its address. A plain value that lives in
 * memory is a constant, or `id` is the address of storage that nothing else refers to. */
typedef struct Value {
    uint8_t kind, flags;
    MirValue id;
    const Type *type;
    union {
        const Constant *constant;
        Namespace *space;
        const Intrinsic *intrinsic;
        const Generic *generic;
        const Extension *extension;
    };
    Span span;
} Value;

enum { FILE_LIMIT = 4096 };

typedef struct File File;
struct File {
    MirFile *mir;
    uint32_t index;
    uint64_t sees[FILE_LIMIT / 64]; /* itself and all that it imports, by index */
    bool sees_headers;
    Parser *parser; /* while it is being read */
    File *importer;
    Span imported_at;
    uint32_t ordinals;
    VECTOR(MirGlobal *) promised; /* declared, and for this file alone to define */
};

struct Namespace {
    Namespace *parent; /* NULL at the top */
    const char *name;  /* with those of its parents */
    uint32_t number;   /* above FILE_LIMIT */
    PointerMap members;
};

typedef struct Using Using;
struct Using {
    Namespace *space;
    const Using *next;
};

/* Where some code stands, which decides what its names mean. */
typedef struct Site Site;
struct Site {
    File *file;
    Namespace *space;
    const Using *usings;
    uint32_t frame; /* only local names of this number are seen */
    /* In a generic or an extension: definitions from this position on hide none from before it. */
    Position horizon;
    const Site *user;    /* in an instance, where it was asked for */
    MirGlobal *instance; /* the function, if it is one */
};

typedef struct Scope Scope;
struct Scope {
    Scope *outer;
    Symbol *locals; /* the newest before it */
    const Using *usings;
    size_t defer_count;
    bool is_entered;
};

typedef enum { EXIT_BREAK, EXIT_CONTINUE, EXIT_RETURN, EXIT_COUNT } Exit;

typedef struct {
    const Node *statement;
    Symbol *locals;
    const Using *usings;
    MirLabel exits[EXIT_COUNT]; /* where each way out runs it; 0 if none does */
} Defer;

typedef struct {
    bool is_possible;
    MirLabel label;
    size_t defer_count;
} ExitTarget;

/* A function being written. Each definition at the top of a file has one too, for its initialiser.
 */
typedef struct Body Body;
struct Body {
    Body *outer;
    MirBuilder builder;
    const Type *result;
    Scope *scope; /* NULL at the top of a file */
    VECTOR(Defer) defers;
    ExitTarget targets[EXIT_COUNT];
    unsigned deferring;   /* how many deferred statements enclose this point */
    unsigned unevaluated; /* and how many operands that only have their type taken */
    unsigned errors_before;
    bool is_broken; /* it uses a name whose definition failed */
    const Type *measured;
    bool is_variadic;
};

struct Symbol {
    Name *name;
    Value value;
    Span span;
    Symbol *shadowed;
    MirGlobal *global; /* that it declares or defines */

    File *file;
    Namespace *space;
    Symbol *other_file; /* the first that it shadows from another file */
    bool is_private;
    bool is_indirect; /* `value` is the place of a reference, which is what the name means */

    const Body *body; /* NULL unless it is local */
    const Scope *scope;
    uint32_t frame;
    Symbol *previous_local;
    bool is_idle_shadow; /* it hides a variable, and nothing has used it */
    MirValue spill;      /* storage for a value whose address is taken */
};

typedef enum { OPERATOR_BINARY, OPERATOR_PREFIX, OPERATOR_POSTFIX, OPERATOR_FORMS } OperatorForm;

struct Lowering {
    Context *context;
    MirModule *module;
    Types *types;
    const FrontEndSettings *settings;
    Arena *arena;   /* lasts as long as the front end */
    Arena *scratch; /* until the current definition or unit is done */
    Names names;

    Site site;
    Body *body;
    Symbol *locals;
    unsigned depth;
    uint32_t serial; /* for frames, namespaces and local structs */
    Map namespaces, files;
    uint32_t file_count, unit_count;
    File *prelude;
    bool has_stopped;    /* what follows could only give errors that are not the user's */
    PointerMap harmless; /* functions that have no effect outside the compiler */

    Map instances, templates;
    PointerMap struct_origins;
    PointerMap
        instance_overloads; /* for an instance, one that it has from the file that asked for it */
    uint32_t expansion_count;
    Memo *memo;
    struct Expanding *expanding; /* the extension that is running */

    Name *operators[OPERATOR_FORMS][TOKEN_KIND_COUNT]; /* special identifiers that are in use */
    const Type *type_handle, *syntax_handle;           /* v_type_ptr and v_syntax */
    const Type *type_of_types;                         /* `type` */
};

#define NO_VALUE ((Value){0})
/* Reports an error, and is the value that stands for one. */
#define LOWER_ERROR(lower, span, ...) (error_at((lower)->context, (span), __VA_ARGS__), NO_VALUE)
#define LOWER_HELP(lower, ...) (help((lower)->context, __VA_ARGS__), NO_VALUE)

static inline const char *describe(Lowering *lower, const Type *type) {
    return type_text(lower->scratch, type);
}

static inline MirBuilder *builder_of(Lowering *lower) {
    return &lower->body->builder;
}

static inline bool lowering_has_stopped(const Lowering *lower) {
    return lower->has_stopped || context_gave_up(lower->context);
}

#endif
