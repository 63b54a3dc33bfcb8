#include "compiler/lang/lower/scope.h"

#include "compiler/lang/generics/instance.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/value.h"
#include "compiler/lang/units/headers.h"

enum { USING_LIMIT = 1000, NAMESPACE_DEPTH_LIMIT = 100 };

uint32_t privacy_number(const Lowering *lower) {
    return lower->site.space ? lower->site.space->number : lower->site.file->index + 1;
}

static bool is_inside(const Site *site, uint32_t number) {
    for (const Namespace *space = site->space; space; space = space->parent)
        if (space->number == number) return true;
    return number == site->file->index + 1;
}

bool field_is_accessible(const Lowering *lower, const Field *field) {
    return !field->private_to || is_inside(&lower->site, field->private_to);
}

static bool is_visible(const Site *site, const Symbol *symbol) {
    if (!file_sees(site->file, symbol->file)) return false;
    return !symbol->is_private ||
           is_inside(site, symbol->space ? symbol->space->number : symbol->file->index + 1);
}

/* A file's own definition comes before an import's, whichever was read first. */
static Symbol *first_visible(const Site *site, Symbol *symbol) {
    Symbol *imported = NULL;
    Symbol *later = NULL;
    while (symbol) {
        bool is_own = symbol->file == site->file;
        bool can_see = (is_own || !imported) && is_visible(site, symbol);
        bool is_later = site->horizon && symbol->span.start > site->horizon;
        if (can_see && is_own && !is_later) return symbol;
        if (can_see) *(is_own ? &later : &imported) = symbol;
        symbol = imported && !is_own ? symbol->other_file : symbol->shadowed;
    }
    return imported ? imported : later;
}

static Symbol *chain_of(const Namespace *space, const Name *name) {
    return space ? pointer_map_get(&space->members, name) : name->global;
}

static Symbol *find_through_usings(Lowering *lower, const Site *site, const Name *name, Span span) {
    Symbol *found = NULL;
    for (const Using *using = site->usings; using; using = using->next) {
        Symbol *symbol = first_visible(site, chain_of(using->space, name));
        if (symbol && found && span.start) {
            error_at(lower->context, span, "`%s` could be `%s.%s` or `%s.%s`", name->text,
                     symbol->space->name, name->text, found->space->name, name->text);
            help(lower->context, "write its namespace in front");
        }
        if (symbol) found = symbol;
    }
    return found;
}

static Symbol *find_from(Lowering *lower, const Site *site, const Name *name, Span span) {
    for (const Namespace *space = site->space; space; space = space->parent) {
        Symbol *member = first_visible(site, chain_of(space, name));
        if (member) return member;
    }
    Symbol *outermost = first_visible(site, name->global);
    if (outermost && outermost->file == site->file) return outermost;
    Symbol *used = find_through_usings(lower, site, name, span);
    return used ? used : outermost;
}

Symbol *symbol_find(Lowering *lower, const Name *name, Span span) {
    if (name->local && name->local->frame == lower->site.frame) return name->local;
    Symbol *symbol = find_from(lower, &lower->site, name, span);
    return symbol || !name->plain ? symbol : find_from(lower, name->home, name->plain, span);
}

/* An instance has its users' methods too. */
static bool is_overload_visible(const Lowering *lower, const Symbol *symbol) {
    for (const Site *site = &lower->site; site; site = site->user)
        if (is_visible(site, symbol)) return true;
    return false;
}

Symbol *symbol_next(Lowering *lower, const Name *name, const Symbol *symbol) {
    Symbol *next = symbol ? symbol->shadowed : name->local;
    if (!symbol || symbol->body) {
        if (next && next->frame == lower->site.frame) return next;
        next = name->global;
    }
    while (next && !is_overload_visible(lower, next)) next = next->shadowed;
    return next;
}

Symbol *symbol_beside(Lowering *lower, const Name *name) {
    if (!lower->body->scope) return first_visible(&lower->site, chain_of(lower->site.space, name));
    return name->local && name->local->scope == lower->body->scope ? name->local : NULL;
}

Value symbol_value(Lowering *lower, const Symbol *symbol, Span span) {
    ((Symbol *)symbol)->is_idle_shadow = false;
    Value value = symbol->value;
    value.span = span;
    lower->body->is_broken |= !value.kind;
    if (lower->site.instance && !file_sees(lower->site.file, symbol->file))
        instance_uses(lower, symbol);
    if (value.id && symbol->body != lower->body) {
        error_at(lower->context, span, "`%s` belongs to the enclosing function",
                 symbol->name->text);
        return LOWER_HELP(lower, "an inner function captures nothing; pass it as a parameter");
    }
    return symbol->is_indirect ? place_at(load(lower, value)) : value;
}

static bool explain_hidden(Lowering *lower, const Symbol *symbol, Span span) {
    if (!symbol) return false;
    const char *path = symbol->file->mir->source->path;
    if (symbol->is_private)
        error_at(lower->context, span, "`%s` is private to %s%s", symbol->name->text,
                 symbol->space ? "namespace " : "", symbol->space ? symbol->space->name : path);
    else
        error_at(lower->context, span, "`%s` is in %s, which this file does not import",
                 symbol->name->text, path);
    note_at(lower->context, symbol->span, "it is defined here");
    return true;
}

static void suggest_name(Lowering *lower, const Namespace *space, const Name *misspelt) {
    if (lower->context->is_muted) return;
    Suggestion suggestion = {.misspelt = misspelt->text};
    const Map *names = &lower->names.by_text;
    for (size_t i = 0; i < names->capacity; i++) {
        const Name *name = names->entries[i].value;
        if (name && (space ? first_visible(&lower->site, chain_of(space, name)) != NULL
                           : name->keyword || symbol_find(lower, name, (Span){0})))
            suggestion_consider(&suggestion, name->text);
    }
    if (!space) suggest_header_name(lower, &suggestion);
    if (suggestion_offer(lower->context, &suggestion) || space) return;
    if (text_equal(misspelt->text, "printf")) help(lower->context, "import \"printf.void\" for it");
    else help(lower->context, "a name is declared before it is used");
}

Value lower_name(Lowering *lower, const Node *node) {
    const Name *name = node->name;
    const Symbol *symbol = symbol_find(lower, name, node->span);
    if (symbol) return symbol_value(lower, symbol, node->span);
    Value foreign;
    if (lower_header_name(lower, name, node->span, &foreign)) return foreign;
    if (explain_hidden(lower, name->global, node->span)) return NO_VALUE;
    error_at(lower->context, node->span, "`%s` is not defined", name->text);
    if (name->keyword || text_equal(name->text, "v_enable_mainline"))
        help_enable_mainline(lower->context);
    else suggest_name(lower, NULL, name);
    return NO_VALUE;
}

/* A path that an extension wrote is seen from where that was defined. */
static Symbol *find_member(const Lowering *lower, const Namespace *space, const Node *member) {
    const Node *head = member;
    while (head->kind == NODE_MEMBER) head = head->first;
    return first_visible(head->kind == NODE_NAME && head->name->home ? head->name->home
                                                                     : &lower->site,
                         chain_of(space, member->name));
}

Value path_meaning(Lowering *lower, const Node *path) {
    const Symbol *symbol =
        path->kind == NODE_NAME ? symbol_find(lower, path->name, (Span){0}) : NULL;
    if (path->kind == NODE_MEMBER && descend(lower, path->span)) {
        Value whole = path_meaning(lower, path->first);
        lower->depth--;
        if (whole.kind == VALUE_NAMESPACE) symbol = find_member(lower, whole.space, path);
    }
    const Type *foreign =
        !symbol && path->kind == NODE_NAME ? header_type_named(lower, path->name) : NULL;
    return symbol ? symbol->value : foreign ? value_of_type(foreign, path->span) : NO_VALUE;
}

Value lower_namespace_member(Lowering *lower, const Namespace *space, const Node *member) {
    Symbol *chain = chain_of(space, member->name);
    const Symbol *symbol = find_member(lower, space, member);
    if (symbol) return symbol_value(lower, symbol, member->span);
    if (explain_hidden(lower, chain, member->span)) return NO_VALUE;
    error_at(lower->context, member->span, "namespace %s has no `%s`", space->name,
             member->name->text);
    suggest_name(lower, space, member->name);
    return NO_VALUE;
}

Symbol *symbol_define(Lowering *lower, Namespace *space, Name *name, Span span, Value value) {
    Scope *scope = lower->body ? lower->body->scope : NULL;
    Symbol *symbol = ARENA_NEW(scope ? lower->scratch : lower->arena, Symbol);
    symbol->name = name;
    symbol->value = value;
    symbol->span = span;
    symbol->file = lower->site.file;
    if (scope) {
        symbol->body = lower->body;
        symbol->scope = scope;
        symbol->frame = lower->site.frame;
        symbol->shadowed = name->local;
        symbol->previous_local = lower->locals;
        return name->local = lower->locals = symbol;
    }
    Symbol *shadowed = symbol->shadowed = chain_of(space, name);
    symbol->other_file =
        shadowed && shadowed->file == symbol->file ? shadowed->other_file : shadowed;
    symbol->space = space;
    if (space) pointer_map_set(lower->arena, &space->members, name, symbol);
    else name->global = symbol;
    return symbol;
}

void symbols_drop_to(Lowering *lower, const Symbol *newest) {
    for (; lower->locals != newest; lower->locals = lower->locals->previous_local) {
        const Symbol *symbol = lower->locals;
        symbol->name->local = symbol->shadowed;
        if (!symbol->is_idle_shadow || lower->context->error_count) continue;
        warning_at(lower->context, symbol->span, "this leaves the variable `%s` as it was",
                   symbol->name->text);
        help(lower->context, "`=` binds a new name; `:=` assigns");
    }
}

const char *qualified_name(Lowering *lower, const Name *name) {
    const Namespace *space = lower->site.space;
    return space ? text_format(lower->module->arena, "%s.%s", space->name, name->text) : name->text;
}

bool namespace_enter(Lowering *lower, const Node *path) {
    if (path->first && !namespace_enter(lower, path->first)) return false;
    Namespace *parent = lower->site.space;
    unsigned depth = 0;
    for (const Namespace *outer = parent; outer; outer = outer->parent) depth++;
    if (depth == NAMESPACE_DEPTH_LIMIT) {
        error_at(lower->context, path->span, "namespaces nest at most 100 deep");
        return false;
    }
    const char *name = qualified_name(lower, path->name);
    Namespace *space = (Namespace *)map_get(&lower->namespaces, name);
    if (!space) {
        space = ARENA_NEW(lower->arena, Namespace);
        *space =
            (Namespace){.parent = parent, .name = name, .number = FILE_LIMIT + ++lower->serial};
        map_set(lower->arena, &lower->namespaces, name, space);
    }
    const Symbol *known = first_visible(&lower->site, chain_of(parent, path->name));
    if (!known || known->value.kind != VALUE_NAMESPACE || known->value.space != space)
        symbol_define(lower, parent, path->name, path->span,
                      (Value){VALUE_NAMESPACE, .space = space});
    lower->site.space = space;
    return true;
}

void lower_using(Lowering *lower, const Node *node) {
    Value value = lower_expression(lower, node->first, NULL);
    if (value.kind != VALUE_NAMESPACE) {
        if (value.kind) error_at(lower->context, value.span, "this is not a namespace");
        return;
    }
    unsigned count = 0;
    for (const Using *using = lower->site.usings; using; using = using->next, count++)
        if (using->space == value.space) return;
    if (count == USING_LIMIT) {
        error_at(lower->context, node->span, "at most 1,000 namespaces are in use at once");
        return;
    }
    Using *using = ARENA_NEW(lower->arena, Using);
    *using = (Using){value.space, lower->site.usings};
    lower->site.usings = using;
}
