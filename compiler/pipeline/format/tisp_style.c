/* The style of Tisp. Closing brackets stay at the end of the last line. */
#include "compiler/pipeline/format/styles.h"

/* Forms with a body, and how many parts stay on the first line, counting the name. */
static const struct {
    const char *name;
    size_t heading;
} bodied_forms[] = {{"defun", 3}, {"while", 2}, {"if", 2}, {"do", 1}};

static void add_form(Document *document, const Form *form);

/* 0 for a form with no body. */
static size_t heading_of(const Form *form) {
    if (form->shape != FORM_LIST || !form->parts || form->parts->shape != FORM_NAME) return 0;
    for (size_t i = 0; i < COUNT_OF(bodied_forms); i++)
        if (text_equal(form->parts->name, bodied_forms[i].name)) return bodied_forms[i].heading;
    return 0;
}

static void add_bodied_form(Document *document, const Form *form, size_t heading) {
    Group group = group_open(document, GROUP_STEPPED);
    add_token(document);
    size_t index = 0;
    FOR_FORMS (part, form->parts) {
        if (index) add_space(document);
        if (index >= heading) add_break(document, index == heading ? BREAK_FIRST : BREAK_NEXT);
        add_form(document, part);
        index++;
    }
    add_token(document);
    group_close_as_written(document, group);
}

/* A call's arguments line up with the first of them, and other parts with the first part. */
static void add_filled_form(Document *document, const Form *form) {
    bool is_call = form->shape == FORM_LIST && form->parts && form->parts->shape == FORM_NAME;
    group_open(document, is_call ? GROUP_LIST : GROUP_HEADER);
    add_token(document);
    FOR_FORMS (part, form->parts) {
        add_form(document, part);
        if (part->next)
            add_space_or_break(document,
                               is_call && part == form->parts ? BREAK_OPENING : BREAK_FILL);
    }
    add_token(document);
    group_close(document);
}

static void add_form(Document *document, const Form *form) {
    size_t heading = heading_of(form);
    if (heading) add_bodied_form(document, form, heading);
    else if (form->shape >= FORM_LIST) add_filled_form(document, form);
    else add_token(document);
}

void style_tisp(Document *document, Form *forms) {
    FOR_FORMS (form, forms) {
        add_space_or_break(document, BREAK_ALWAYS);
        add_form(document, form);
    }
}
