/* Where each reference of a function leads: a root, and the fields and elements on the way down
 * from it. One that comes from a raw pointer leads nowhere that is known. */
#ifndef LANGC_COMPILER_ANALYSIS_PLACES_H
#define LANGC_COMPILER_ANALYSIS_PLACES_H

#include "compiler/analysis/analysis.h"

typedef enum {
    PLACE_LOCAL,     /* also a temporary, and a parameter that is passed by value */
    PLACE_PARAMETER, /* what a reference parameter leads to */
    PLACE_GLOBAL,
    PLACE_RESULT, /* what a call returned: it may be anywhere in what the call was lent */
    PLACE_PART,   /* a field, or an element with a constant index */
    PLACE_ANY_ELEMENT,
    PLACE_MEMBER, /* of a union */
} PlaceKind;

typedef struct Place Place;
typedef VECTOR(MirValue) MirValues;
typedef VECTOR(Place *) PlaceList;

struct Place {
    PlaceKind kind;
    uint32_t depth;
    Place *parent, *root;
    const Type *type;
    uint64_t index;

    /* For a root. */
    MirValue origin;
    const MirGlobal *global;
    const char *name;
    Span span;
    PlaceList anchors; /* for a result: the places outside any result that it may be in */

    PlaceList globals; /* for a result: those of them that the callee names itself */

    uint32_t stamp;
    MirValues writes, writes_below; /* see places_index_writes */
};

typedef struct {
    Place *place; /* NULL if it is not known */
    MirValue via; /* the nearest named borrow or call result that it was reached through, or 0 */
    bool is_raw;  /* a pointer into the place, or a reference that was made from one */
} Referent;

typedef struct {
    Analysis *analysis;
    Arena *arena;
    const MirInstruction *code;
    size_t count;
    Referent *targets; /* by value */
    Map parts;
    PointerMap globals;
    uint32_t stamps;
    bool has_index;
} Places;

Places places_of(Analysis *analysis, Arena *arena, const MirGlobal *function);

/* NULL unless the value is a reference that the rules follow. */
static inline Place *place_of(const Places *places, MirValue value) {
    return places->targets[value].is_raw ? NULL : places->targets[value].place;
}

/* The place that argument number `index` lends to the callee, or NULL. */
static inline Place *place_lent(const Places *places, const MirInstruction *call, uint32_t index) {
    MirArgument argument = call->call->arguments[index];
    return argument.is_copy ? NULL : place_of(places, argument.value);
}

static inline bool is_mutable(const Places *places, MirValue address) {
    return !(places->code[address].type->qualifiers & QUALIFIER_CONST);
}

/* The next reference that an instruction writes through or lends as mutable, or 0. `cursor` starts
 * at 0. */
MirValue next_written(const Places *places, const MirInstruction *instruction, uint32_t *cursor);
/* Whether writing the first could change the second. They may be of two functions if both are
 * global. */
bool places_overlap(const Places *places, const Place *written, const Place *other);

/* Lists each instruction that writes, in order, at the place that it writes and at those above. A
 * place that is not exactly known counts as the least one that is. */
void places_index_writes(Places *places);
/* That least place; for one in a result, see its root's anchors. */
Place *place_exact(Place *place);
/* The index of the first in an ordered list that is greater than `value`. */
size_t values_after(MirValues values, MirValue value);
/* As the source would write it, or "...". */
const char *place_path(const Places *places, const Place *place);
/* As the source would write it, in backquotes; or a description. */
const char *place_text(const Places *places, const Place *place);

#endif
