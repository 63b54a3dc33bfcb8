/* Runs the bitcode that has this program's name, with the langc or lli beside it or on PATH.
 * `langc package --format bitcode` builds it for each target. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What `langc run` needs ahead of the module, separated by spaces. */
#ifndef LANGC_FLAGS
#define LANGC_FLAGS ""
#endif

/* As a shell has them. */
enum { STATUS_CANNOT_RUN = 126, STATUS_NOT_FOUND = 127 };

/* An lli reads no bitcode that is newer than itself, so the numbered one comes first. */
static const char *const runners[] = {"langc", "lli-22", "lli"};
enum { RUNNER_COUNT = sizeof runners / sizeof *runners };

static int advise(void) {
    fputs("error: this program is LLVM bitcode, and neither langc nor lli is beside it or on PATH\n"
          "  help: install langc, or LLVM 22 or later (on Debian, llvm-22-runtime)\n",
          stderr);
    return STATUS_NOT_FOUND;
}

#ifdef _WIN32
#include <wchar.h>
#include <windows.h>

enum { LONGEST = 32768 };

/* Passed on as they were typed, the arguments split for the runner as they did for us. */
static const wchar_t *typed_arguments(void) {
    const wchar_t *rest = GetCommandLineW();
    for (int quoted = 0; *rest && (quoted || (*rest != L' ' && *rest != L'\t')); rest++)
        quoted ^= *rest == L'"';
    return rest;
}

static int run(const wchar_t *runner, int is_langc, const wchar_t *stem) {
    static wchar_t line[4 * LONGEST];
    wchar_t *end = line;
    const wchar_t *parts[] = {L"\"",
                              runner,
                              is_langc ? L"\" run " LANGC_FLAGS " \"" : L"\" \"",
                              stem,
                              is_langc ? L".bc\" --" : L".bc\"",
                              typed_arguments()};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) end += wcslen(wcscpy(end, parts[i]));
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    if (!CreateProcessW(runner, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &process)) {
        fprintf(stderr, "error: cannot start %ls (Windows error %lu)\n", runner, GetLastError());
        return STATUS_CANNOT_RUN;
    }
    /* Ctrl-C reaches the runner too, and its status is the answer. */
    SetConsoleCtrlHandler(NULL, TRUE);
    DWORD status = STATUS_CANNOT_RUN;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return (int)status;
}

int wmain(void) {
    static wchar_t stem[LONGEST], folder[LONGEST], found[LONGEST];
    if (!GetModuleFileNameW(NULL, stem, LONGEST)) return STATUS_CANNOT_RUN;
    *wcsrchr(wcscpy(folder, stem), L'\\') = L'\0';
    wchar_t *extension = wcsrchr(stem + wcslen(folder), L'.');
    if (extension) *extension = L'\0';
    const wchar_t *places[] = {folder, _wgetenv(L"PATH")};
    for (int place = 0; place < 2 && places[place]; place++) {
        for (int i = 0; i < RUNNER_COUNT; i++) {
            wchar_t name[16];
            mbstowcs(name, runners[i], sizeof name / sizeof *name);
            if (SearchPathW(places[place], name, L".exe", LONGEST, found, NULL))
                return run(found, i == 0, stem);
        }
    }
    return advise();
}

#else
#include <errno.h>
#include <limits.h>
#include <unistd.h>

/* Returns only if there is no such runner. A name without a slash is looked for on PATH. */
static void become(char *runner, int is_langc, char *module, int count, char **arguments) {
    char flags[] = "run " LANGC_FLAGS;
    char *words[(size_t)count + sizeof flags + 4];
    char **next = words;
    *next++ = runner;
    for (char *flag = strtok(flags, " "); is_langc && flag; flag = strtok(NULL, " "))
        *next++ = flag;
    *next++ = module;
    if (is_langc) *next++ = "--";
    for (int i = 1; i < count; i++) *next++ = arguments[i];
    *next = NULL;
    // NOLINTNEXTLINE(clang-analyzer-optin.taint.GenericTaint): the path is this program's own
    execvp(runner, words);
    /* The second also means a folder on PATH that cannot be searched. */
    if (errno == ENOENT || errno == ENOTDIR || (errno == EACCES && !strchr(runner, '/'))) return;
    fprintf(stderr, "error: cannot start %s: %s\n", runner, strerror(errno));
    exit(STATUS_CANNOT_RUN);
}

int main(int count, char **arguments) {
    char own[PATH_MAX] = "";
    const char *slash =
        readlink("/proc/self/exe", own, sizeof own - 1) > 0 ? strrchr(own, '/') : NULL;
    if (!slash) {
        perror("error: cannot find this program's folder through /proc/self/exe");
        return STATUS_CANNOT_RUN;
    }
    char module[PATH_MAX + 16];
    snprintf(module, sizeof module, "%s.bc", own);
    const int folder_lengths[] = {(int)(slash + 1 - own), 0};
    for (int place = 0; place < 2; place++) {
        for (int i = 0; i < RUNNER_COUNT; i++) {
            char runner[PATH_MAX + 16];
            snprintf(runner, sizeof runner, "%.*s%s", folder_lengths[place], own, runners[i]);
            become(runner, i == 0, module, count, arguments);
        }
    }
    return advise();
}
#endif
