#include "compiler/lang/units/memo.h"

#include "compiler/cache/cache.h"
#include "compiler/lang/units/import.h"
#include "compiler/lang/units/record.h"
#include "support/digest.h"
#include "support/report.h"

/* Hashing the same large function for each of many units must not take quadratic time. */
enum { HASHED_LIMIT = 20 * 1000 * 1000 };

typedef struct {
    MirGlobal *unit;
    Site site;
} Skipped;

struct Memo {
    const char
        *history; /* a hash of all that has used variables so far; NULL if that is not known */
    VECTOR(Skipped) skipped;
    size_t hashed;
    PointerMap stateless;
    Record *record; /* of the unit that is running, if that is to be kept */
    bool is_catching_up;
};

static Memo *memo_of(Lowering *lower) {
    if (!lower->memo) {
        lower->memo = ARENA_NEW(lower->arena, Memo);
        lower->memo->history = "";
    }
    return lower->memo;
}

static bool is_pure_function(const char *name) {
    static const char pure[] = "malloc calloc realloc free abort memcpy memmove memset memcmp "
                               "memchr strlen strnlen strcmp strncmp strcpy strncpy strcat "
                               "strncat strchr strrchr strstr strspn strcspn strpbrk strdup "
                               "strndup snprintf vsnprintf sprintf sscanf strtol strtoul strtoll "
                               "strtoull strtod strtof atoi atol atof abs labs qsort bsearch "
                               "isalpha isdigit isalnum isspace isupper islower isxdigit "
                               "ispunct isprint toupper tolower sqrt cbrt hypot pow exp exp2 log "
                               "log2 log10 sin cos tan asin acos atan atan2 sinh cosh "
                               "tanh floor ceil round trunc fabs fmod fma fmin fmax ldexp frexp "
                               "sqrtf powf expf logf sinf cosf floorf ceilf fabsf";
    return text_is_one_of(name, pure);
}

/* These depend on, or do, more than a record holds. */
static bool is_recordable_api(const char *name) {
    return !text_is_one_of(name, "v_import v_struct_type_named v_type_struct_set_body v_warning");
}

static bool stays_inside(const MirGlobal *global) {
    if (global->is_api) return is_recordable_api(global->name);
    if (!global->file) return global->linkage == LINKAGE_PUBLIC && is_pure_function(global->name);
    FOR_EACH (instruction, global->code)
        if (instruction->operation == MIR_ASSEMBLY) return false;
    return !global->is_broken;
}

typedef struct {
    Closure closure;
    const char *digest;
    bool stays_inside, has_state;
} Survey;

/* What an extension's function does is no part of the unit that only names it, but that cannot be
 * told. */
static Survey survey(Lowering *lower, Arena *arena, const MirGlobal *function) {
    Memo *memo = memo_of(lower);
    Survey found = {.closure.arena = arena, .has_state = memo->hashed > HASHED_LIMIT};
    if (found.has_state) return found;
    closure_add(&found.closure, function);
    found.digest = closure_digest(&found.closure, lower->module);
    memo->hashed += found.closure.size;
    found.stays_inside = true;
    FOR_EACH (global, found.closure.globals) {
        found.stays_inside &= stays_inside(*global);
        found.has_state |=
            (*global)->file && (*global)->type->kind != TYPE_FUNCTION && !(*global)->is_constant;
    }
    return found;
}

static bool catch_up(Lowering *lower) {
    Memo *memo = memo_of(lower);
    UnitRunner *runner = lower->settings->runner;
    Site site = lower->site;
    bool has_run = true;
    memo->is_catching_up = true;
    FOR_EACH (skipped, memo->skipped) {
        lower->site = skipped->site;
        has_run = has_run && runner->run(runner, skipped->unit);
    }
    memo->is_catching_up = false;
    memo->skipped.count = 0;
    lower->site = site;
    return has_run;
}

bool memo_prepare(Lowering *lower, const MirGlobal *function) {
    Memo *memo = memo_of(lower);
    if (!lower->settings->cache || (!memo->history && !memo->skipped.count) ||
        pointer_map_get(&memo->stateless, function))
        return true;
    Arena arena = {0};
    bool has_state = survey(lower, &arena, function).has_state;
    arena_release(&arena);
    if (has_state) memo->history = NULL;
    else pointer_map_set(lower->arena, &memo->stateless, function, function);
    return !has_state || catch_up(lower);
}

static bool run_recording(Lowering *lower, MirGlobal *unit, Record *record) {
    Memo *memo = memo_of(lower);
    Record *outer = memo->record;
    memo->record = record;
    bool has_run = lower->settings->runner->run(lower->settings->runner, unit);
    memo->record = outer;
    return has_run;
}

static bool run_or_replay(Lowering *lower, Arena *arena, MirGlobal *unit) {
    Memo *memo = memo_of(lower);
    const Cache *cache = lower->settings->cache;
    Survey found = survey(lower, arena, unit);
    if (!found.stays_inside || (found.has_state && !memo->history))
        return memo_prepare(lower, unit) && run_recording(lower, unit, NULL);
    const Machine *machine = &lower->types->machines[VIEW_TARGET];
    const char *key = text_format(arena, "unit %s %s %s", machine->target->name, found.digest,
                                  found.has_state ? memo->history : "");
    Record record = {.lower = lower, .closure = &found.closure, .arena = arena};
    Bytes kept;
    if (cache_get(arena, cache, key, &kept) && record_replay(&record, kept, unit->span)) {
        if (found.has_state) VECTOR_PUSH(lower->arena, &memo->skipped, {unit, lower->site});
        if (cache->is_verbose)
            report_note("reused the unit at %s:%u", lower->site.file->mir->source->path,
                        context_locate(lower->context, unit->span.start).line);
    } else {
        if ((found.has_state && !catch_up(lower)) || !run_recording(lower, unit, &record))
            return false;
        kept = (Bytes){record.bytes.items, record.bytes.count};
        if (!record.is_spoilt) cache_put(arena, cache, key, kept);
    }
    if (found.has_state)
        memo->history = record.is_spoilt ? NULL : digest_of_labelled(lower->arena, key, kept);
    return true;
}

bool memo_run(Lowering *lower, MirGlobal *unit) {
    if (!lower->settings->cache || !lower->site.file->importer)
        return memo_prepare(lower, unit) && run_recording(lower, unit, NULL);
    Arena arena = {0};
    bool has_run = run_or_replay(lower, &arena, unit);
    arena_release(&arena);
    return has_run;
}

bool memo_note_definition(Lowering *lower, const Name *name, Value value) {
    Memo *memo = memo_of(lower);
    if (memo->record && !memo->is_catching_up) record_definition(memo->record, name, value);
    return !memo->is_catching_up;
}

bool memo_note_mainline(Lowering *lower) {
    Memo *memo = memo_of(lower);
    if (memo->record && !memo->is_catching_up) record_mainline(memo->record);
    return !memo->is_catching_up;
}

void memo_note_file(Lowering *lower, const char *name, const char *digest) {
    Memo *memo = memo_of(lower);
    if (memo->is_catching_up) return;
    file_depends_on_data(lower, path_beside_file(lower, name), digest);
    if (memo->record) record_file(memo->record, name, digest);
}
