#include "compiler/tisp/kinds.h"

#include "compiler/context/diagnostics.h"

static const Builtin builtins[] = {
    {"+", "(+ numbers...)", DO_ARITHMETIC, 0, SIZE_MAX, MIR_ADD},
    {"-", "(- number numbers...)", DO_ARITHMETIC, 1, SIZE_MAX, MIR_SUBTRACT},
    {"*", "(* numbers...)", DO_ARITHMETIC, 0, SIZE_MAX, MIR_MULTIPLY},
    {"/", "(/ number numbers...)", DO_ARITHMETIC, 1, SIZE_MAX, MIR_DIVIDE},
    {"=", "(= a b ...)", DO_COMPARISON, 2, SIZE_MAX, MIR_EQUAL},
    {"<", "(< a b ...)", DO_COMPARISON, 2, SIZE_MAX, MIR_LESS},
    {"<=", "(<= a b ...)", DO_COMPARISON, 2, SIZE_MAX, MIR_LESS_EQUAL},
    {">", "(> a b ...)", DO_COMPARISON, 2, SIZE_MAX, MIR_GREATER},
    {">=", "(>= a b ...)", DO_COMPARISON, 2, SIZE_MAX, MIR_GREATER_EQUAL},
    {"let", "(let name [value])", DO_LET, 1, 2, 0},
    {"if", "(if condition then [else])", DO_IF, 2, 3, 0},
    {"while", "(while condition forms...)", DO_WHILE, 1, SIZE_MAX, 0},
    {"do", "(do forms...)", DO_SEQUENCE, 0, SIZE_MAX, 0},
    {"print", "(print values...)", DO_PRINT, 0, SIZE_MAX, 0},
    {"nth", "(nth vector index)", DO_NTH, 2, 2, 0},
    {"len", "(len vector)", DO_LEN, 1, 1, 0},
    {"defun", "(defun name (parameters...) forms...)", DO_DEFUN, 2, SIZE_MAX, 0},
};

typedef struct {
    Context *context;
    Arena *arena;
    Script script;
    Map functions, globals, locals;
    Defun *defun; /* being checked, or NULL */
} Checker;

/* `is_used` is false for a form whose value is dropped. */
static Kind *check(Checker *checker, Form *form, bool is_used);

static Kind *kind_new(Checker *checker, KindTag tag, Kind *element) {
    Kind *kind = ARENA_NEW(checker->arena, Kind);
    *kind = (Kind){.tag = tag, .element = element};
    return kind;
}

Kind *kind_resolved(Kind *kind) {
    Kind *last = kind;
    while (last->same) last = last->same;
    for (Kind *next; kind != last; kind = next) {
        next = kind->same;
        kind->same = last;
    }
    return last;
}

/* Whether `open` can become `kind`: not if that would put a vector inside itself. */
static bool can_become(const Kind *open, Kind *kind) {
    for (unsigned depth = 0; depth < VECTOR_DEPTH_LIMIT; depth++, kind = kind->element) {
        kind = kind_resolved(kind);
        if (kind == open || !kind->element) return kind != open;
    }
    return false;
}

static bool unify(Kind *left, Kind *right) {
    for (;; left = left->element, right = right->element) {
        left = kind_resolved(left);
        right = kind_resolved(right);
        if (left == right) return true;
        Kind *open = left->tag == KIND_OPEN ? left : right->tag == KIND_OPEN ? right : NULL;
        Kind *other = open == left ? right : left;
        if (open && can_become(open, other)) open->same = other;
        if (open) return open->same;
        if (left->tag != right->tag || !left->element) return left->tag == right->tag;
    }
}

static const char *kind_text(Checker *checker, Kind *kind, bool is_plural, unsigned depth) {
    static const char *const words[] = {"value", "number", "string", "vector"};
    kind = kind_resolved(kind);
    const char *word = text_format(checker->arena, is_plural ? "%ss" : "a %s", words[kind->tag]);
    if (!kind->element || kind_resolved(kind->element)->tag == KIND_OPEN || depth == 3) return word;
    return text_format(checker->arena, "%s of %s", word,
                       kind_text(checker, kind->element, true, depth + 1));
}

static bool expect(Checker *checker, Form *form, Kind *wanted) {
    Kind *kind = check(checker, form, true);
    if (unify(kind, wanted)) return true;
    error_at(checker->context, form->span, "expected %s, but this is %s",
             kind_text(checker, wanted, false, 0), kind_text(checker, kind, false, 0));
    return false;
}

static const Builtin *builtin_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (*builtins[i].name == *name && text_equal(builtins[i].name, name)) return &builtins[i];
    return NULL;
}

static bool is_truth(const Form *form) {
    return form->shape == FORM_NAME && text_is_one_of(form->name, "true false");
}

static bool require_name(Checker *checker, const Form *form) {
    if (form->shape == FORM_NAME && !is_truth(form)) return true;
    error_at(checker->context, form->span, "expected a name");
    return false;
}

static Variable *find_variable(const Checker *checker, const char *name) {
    const Variable *local = map_get(&checker->locals, name);
    return (Variable *)(local ? local : map_get(&checker->globals, name));
}

static Variable *add_variable(Checker *checker, const Form *name, Defun *defun) {
    Variable *variable = ARENA_NEW(checker->arena, Variable);
    *variable =
        (Variable){name->name, kind_new(checker, KIND_OPEN, NULL), name->span, .is_global = !defun};
    VECTOR_PUSH(checker->arena, defun ? &defun->variables : &checker->script.globals, variable);
    return variable;
}

static void consider_all(Suggestion *suggestion, const Map *names) {
    for (size_t i = 0; i < names->capacity; i++)
        if (names->entries[i].key) suggestion_consider(suggestion, names->entries[i].key);
}

static Kind *check_name(Checker *checker, Form *form) {
    if (is_truth(form)) {
        form->shape = FORM_NUMBER;
        form->number = text_equal(form->name, "true");
        return kind_new(checker, KIND_NUMBER, NULL);
    }
    form->variable = find_variable(checker, form->name);
    if (form->variable) return form->variable->kind;
    bool is_function = map_get(&checker->functions, form->name) || builtin_named(form->name);
    error_at(checker->context, form->span,
             is_function ? "`%s` is a function, and is called as (name ...)"
                         : "`%s` is not defined",
             form->name);
    Suggestion suggestion = {.misspelt = form->name};
    consider_all(&suggestion, &checker->locals);
    consider_all(&suggestion, &checker->globals);
    suggestion_offer(checker->context, &suggestion);
    return kind_new(checker, KIND_OPEN, NULL);
}

static Kind *check_let(Checker *checker, Form *form, Form *name) {
    if (!require_name(checker, name)) return kind_new(checker, KIND_OPEN, NULL);
    Variable *variable = find_variable(checker, name->name);
    bool is_new = !variable;
    if (is_new) variable = add_variable(checker, name, checker->defun);
    Form zero = {.shape = FORM_NUMBER, .span = form->span};
    if (!expect(checker, name->next ? name->next : &zero, variable->kind) && !is_new)
        note_at(checker->context, variable->span, "a variable keeps the kind that it has here");
    /* Its own value may have defined it meanwhile. */
    Variable *inner = is_new ? find_variable(checker, name->name) : NULL;
    if (inner && !unify(inner->kind, variable->kind))
        error_at(checker->context, name->span, "`%s` is given two kinds of value", name->name);
    if (is_new)
        map_set(checker->arena, checker->defun ? &checker->locals : &checker->globals, name->name,
                variable);
    form->variable = variable;
    return variable->kind;
}

static Kind *check_sequence(Checker *checker, Form *forms, bool is_used) {
    Kind *last = NULL;
    FOR_FORMS (form, forms) last = check(checker, form, is_used && !form->next);
    return last ? last : kind_new(checker, KIND_NUMBER, NULL);
}

static Kind *check_if(Checker *checker, Form *form, Form *condition, bool is_used) {
    expect(checker, condition, kind_new(checker, KIND_NUMBER, NULL));
    Form *then = condition->next;
    Kind *kind = check(checker, then, is_used);
    if (then->next && is_used) expect(checker, then->next, kind);
    else if (then->next) check(checker, then->next, false);
    form->has_value = is_used;
    return is_used ? kind : kind_new(checker, KIND_NUMBER, NULL);
}

static Kind *check_builtin(Checker *checker, Form *form, Form *arguments, bool is_used) {
    Kind *number = kind_new(checker, KIND_NUMBER, NULL);
    Kind *element = kind_new(checker, KIND_OPEN, NULL);
    switch (form->builtin->action) {
    case DO_LET: return check_let(checker, form, arguments);
    case DO_IF: return check_if(checker, form, arguments, is_used);
    case DO_SEQUENCE: return check_sequence(checker, arguments, is_used);
    case DO_WHILE:
        expect(checker, arguments, number);
        check_sequence(checker, arguments->next, false);
        break;
    case DO_PRINT:
        FOR_FORMS (argument, arguments) check(checker, argument, true);
        break;
    case DO_NTH:
    case DO_LEN:
        expect(checker, arguments, kind_new(checker, KIND_VECTOR, element));
        if (!arguments->next) break;
        expect(checker, arguments->next, number);
        return element;
    case DO_DEFUN:
        error_at(checker->context, form->span, "a function is defined at the top of the file");
        break;
    default: FOR_FORMS (argument, arguments) expect(checker, argument, number);
    }
    return number;
}

static bool has_count(Checker *checker, const Form *form, size_t fewest, size_t most,
                      const char *usage) {
    size_t count = form->part_count - 1;
    if (count >= fewest && count <= most) return true;
    error_at(checker->context, form->span, "this has %zu argument%s, but %s%s", count,
             count == 1 ? "" : "s", usage ? "is written " : "the function takes ",
             usage ? usage : text_format(checker->arena, "%zu", most));
    return false;
}

static void refuse_call(Checker *checker, const Form *head) {
    error_at(checker->context, head->span, "there is no function `%s`", head->name);
    Suggestion suggestion = {.misspelt = head->name};
    consider_all(&suggestion, &checker->functions);
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        suggestion_consider(&suggestion, builtins[i].name);
    suggestion_offer(checker->context, &suggestion);
}

static Kind *check_list(Checker *checker, Form *form, bool is_used) {
    Form *head = form->parts;
    if (!head || head->shape != FORM_NAME) {
        error_at(checker->context, form->span, "a list starts with the name of a function");
        help(checker->context, "several forms in a row are written (do a b), and a vector [a b]");
        return kind_new(checker, KIND_OPEN, NULL);
    }
    Defun *defun = form->defun = (Defun *)map_get(&checker->functions, head->name);
    const Builtin *builtin = form->builtin = defun ? NULL : builtin_named(head->name);
    if (builtin && has_count(checker, form, builtin->fewest, builtin->most, builtin->usage))
        return check_builtin(checker, form, head->next, is_used);
    if (!builtin && !defun) refuse_call(checker, head);
    if (!defun || !has_count(checker, form, defun->parameter_count, defun->parameter_count, NULL))
        return kind_new(checker, KIND_OPEN, NULL);
    size_t index = 0;
    FOR_FORMS (argument, head->next) {
        const Variable *parameter = defun->variables.items[index++];
        if (!expect(checker, argument, parameter->kind))
            note_at(checker->context, parameter->span, "a parameter has one kind in every call");
    }
    return defun->result;
}

static Kind *check(Checker *checker, Form *form, bool is_used) {
    if (context_gave_up(checker->context)) return kind_new(checker, KIND_OPEN, NULL);
    switch (form->shape) {
    case FORM_NUMBER: return form->kind = kind_new(checker, KIND_NUMBER, NULL);
    case FORM_STRING: return form->kind = kind_new(checker, KIND_STRING, NULL);
    case FORM_NAME: return form->kind = check_name(checker, form);
    case FORM_LIST: return form->kind = check_list(checker, form, is_used);
    case FORM_VECTOR: break;
    }
    Kind *element = kind_new(checker, KIND_OPEN, NULL);
    FOR_FORMS (part, form->parts) expect(checker, part, element);
    return form->kind = kind_new(checker, KIND_VECTOR, element);
}

static bool is_defun(const Form *form) {
    return form->shape == FORM_LIST && form->parts && form->parts->shape == FORM_NAME &&
           text_equal(form->parts->name, "defun");
}

static Defun *declare_defun(Checker *checker, const Form *form) {
    if (!has_count(checker, form, 2, SIZE_MAX, builtin_named("defun")->usage)) return NULL;
    const Form *name = form->parts->next;
    const Form *parameters = name->next;
    if (!require_name(checker, name)) return NULL;
    const Defun *earlier = map_get(&checker->functions, name->name);
    /* `do` is ours and not the language's, so a program may have its own. */
    if (earlier || (builtin_named(name->name) && !text_equal(name->name, "do"))) {
        error_at(checker->context, name->span, "there is a function `%s` already", name->name);
        if (earlier) note_at(checker->context, earlier->name->span, "it is defined here");
        return NULL;
    }
    if (parameters->shape < FORM_LIST || parameters->part_count > PARAMETER_LIMIT) {
        error_at(checker->context, parameters->span, "expected a list of up to 1,000 parameters");
        return NULL;
    }
    Defun *defun = ARENA_NEW(checker->arena, Defun);
    *defun = (Defun){
        .name = name, .body = parameters->next, .result = kind_new(checker, KIND_OPEN, NULL)};
    if (defun->body && defun->body->shape == FORM_STRING && defun->body->next)
        defun->body = defun->body->next;
    FOR_FORMS (parameter, parameters->parts)
        if (require_name(checker, parameter)) add_variable(checker, parameter, defun);
    defun->parameter_count = defun->variables.count;
    map_set(checker->arena, &checker->functions, name->name, defun);
    VECTOR_PUSH(checker->arena, &checker->script.defuns, defun);
    return defun;
}

static void check_defun(Checker *checker, Defun *defun) {
    checker->defun = defun;
    FOR_EACH (parameter, defun->variables) {
        if (map_get(&checker->locals, (*parameter)->name))
            error_at(checker->context, (*parameter)->span, "two parameters are called `%s`",
                     (*parameter)->name);
        map_set(checker->arena, &checker->locals, (*parameter)->name, *parameter);
    }
    Kind *kind = check_sequence(checker, defun->body, true);
    if (!unify(kind, defun->result))
        error_at(checker->context, defun->name->span, "`%s` gives %s, but is used as %s",
                 defun->name->name, kind_text(checker, kind, false, 0),
                 kind_text(checker, defun->result, false, 0));
    checker->defun = NULL;
    checker->locals = (Map){0};
}

Script check_forms(Context *context, Arena *arena, Form *forms) {
    Checker checker = {.context = context, .arena = arena, .script.forms = forms};
    /* First, so that functions can call each other in any order. */
    FOR_FORMS (form, forms)
        if (is_defun(form)) form->defun = declare_defun(&checker, form);
    FOR_FORMS (form, forms) {
        if (!is_defun(form)) check(&checker, form, false);
        else if (form->defun) check_defun(&checker, form->defun);
    }
    return checker.script;
}
