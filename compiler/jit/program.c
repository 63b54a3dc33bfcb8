#include "compiler/jit/program.h"

#include "compiler/codegen/symbols.h"
#include "compiler/jit/engine.h"
#include "support/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Runs after the program's own handlers, and saves running LLVM's destructors. */
static void finish(int status, void *unused) {
    (void)unused;
    fcloseall();
    _exit(status);
}

void jit_run_program(Arena *arena, Bytes object, Strings arguments) {
    enum { MAIN, LANG_OBJECT, CONSTRUCT, DESTRUCT, COUNT };
    Strings names = {0};
    STRINGS_ADD(arena, &names, "main", SYMBOL_LANG_OBJECT, SYMBOL_CONSTRUCT, SYMBOL_DESTRUCT);
    void *found[COUNT];
    Engine *engine = engine_open(arena);
    if (!engine || !engine_add_object(engine, object) || !engine_look_up(engine, names, found))
        return;
    if (!found[MAIN] && !found[LANG_OBJECT]) {
        report_error("%s has no `main` to run", arguments.items[0]);
        return;
    }
    char **words = (char **)arena_allocate(arena, (arguments.count + 1) * sizeof *words);
    for (size_t i = 0; i < arguments.count; i++) words[i] = text_copy(arena, arguments.items[i]);
    program_invocation_name = program_invocation_short_name = words[0];
    on_exit(finish, NULL);
    if (found[DESTRUCT]) atexit((void (*)(void))found[DESTRUCT]);
    errno = 0;
    if (found[CONSTRUCT]) ((void (*)(void))found[CONSTRUCT])();
    exit(found[MAIN]
             ? ((int (*)(int, char **, char **))found[MAIN])((int)arguments.count, words, environ)
             : 0);
}
