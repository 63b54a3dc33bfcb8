#include "driver/options/flag_table.h"

#include "support/text.h"

static const Flag flags[] = {
    {"--target=", FOR_LANGC, OPTION_TARGET, NULL},
    {"--sysroot=", FOR_LANGC, OPTION_SYSROOT, NULL},
    {"-o", FOR_LANGC, OPTION_OUTPUT, NULL},
    {"-x", FOR_LANGC, OPTION_LANGUAGE, NULL},
    {"--driver-mode=", FOR_LANGC, OPTION_CXX, NULL},
    {"-###", FOR_LANGC, OPTION_DRY_RUN, NULL},
    {"-v", FOR_LANGC, OPTION_VERBOSE, NULL},
    {"-help", FOR_LANGC, OPTION_HELP, NULL},
    {"--help-hidden", FOR_LANGC, OPTION_HELP, NULL},
    {"--version", FOR_LANGC, OPTION_VERSION, NULL},
    {"-m16", FOR_BOTH, OPTION_WIDTH, NULL},
    {"-m32", FOR_BOTH, OPTION_WIDTH, NULL},
    {"-m64", FOR_BOTH, OPTION_WIDTH, NULL},

    {"-c", FOR_BOTH, OPTION_NO_LINK, NULL}, /* makefiles leave it in beside -E and -S */
    {"-S", FOR_LANGC, OPTION_ASSEMBLY, NULL},
    {"-E", FOR_CLANG, OPTION_PREPROCESS, NULL},
    {"-M", FOR_CLANG, OPTION_PREPROCESS, NULL},
    {"-MM", FOR_CLANG, OPTION_PREPROCESS, NULL},
    {"--analyze", FOR_CLANG, OPTION_NO_LINK, NULL},
    {"-emit-ast", FOR_CLANG, OPTION_NO_LINK, NULL},
    {"-emit-llvm", FOR_CLANG, OPTION_EMIT_LLVM, NULL},
    {"-MD", FOR_CLANG, OPTION_DEPENDENCIES, NULL},
    {"-MMD", FOR_CLANG, OPTION_DEPENDENCIES, NULL},
    {"-MF", FOR_CLANG, OPTION_DEPENDENCY_FILE, NULL},
    {"-MT", FOR_CLANG, OPTION_DEPENDENCY_TARGET, NULL},
    {"-MQ", FOR_CLANG, OPTION_DEPENDENCY_TARGET, NULL},
    {"-MJ", FOR_CLANG, OPTION_COMPILE_RECORD, NULL},
    {"-dumpdir", FOR_CLANG, OPTION_DUMP_PREFIX, NULL},
    {"-save-temps=", FOR_CLANG, OPTION_SAVE_TEMPS, NULL},
    {"-ftime-report", FOR_CLANG, OPTION_TIME_REPORT, NULL},
    {"-nostdinc", FOR_LANGC, OPTION_NO_INCLUDES, NULL},
    {"-nostdlibinc", FOR_LANGC, OPTION_NO_LIBC_INCLUDES, NULL},
    {"-nostdinc++", FOR_LANGC, OPTION_NO_CXX_INCLUDES, NULL},
    {"-nobuiltininc", FOR_LANGC, OPTION_NO_BUILTIN_INCLUDES, NULL},
    {"-stdlib=", FOR_LANGC, OPTION_CXX_LIBRARY, NULL},

    {"-r", FOR_LANGC, OPTION_RELOCATABLE, NULL},
    {"-shared", FOR_LINK, OPTION_SHARED, NULL},
    {"-mdll", FOR_BOTH, OPTION_SHARED, NULL},
    {"-static", FOR_BOTH, OPTION_STATIC, NULL},
    {"-static-pie", FOR_BOTH, OPTION_STATIC_PIE, NULL},
    {"-dynamic", FOR_LANGC, OPTION_DYNAMIC, NULL},
    {"-rdynamic", FOR_LINK, OPTION_EXPORT_DYNAMIC, NULL},
    {"-pie", FOR_LINK, OPTION_PIE, NULL},
    {"-no-pie", FOR_LINK, OPTION_PIE, NULL},
    {"-nopie", FOR_LINK, OPTION_PIE, NULL},
    {"-nostdlib", FOR_BOTH, OPTION_NO_STANDARD_FILES, NULL},
    {"-nostartfiles", FOR_LINK, OPTION_NO_START_FILES, NULL},
    {"-nodefaultlibs", FOR_BOTH, OPTION_NO_DEFAULT_LIBRARIES, NULL},
    {"-nolibc", FOR_LINK, OPTION_NO_LIBC, NULL},
    {"-nostdlib++", FOR_LINK, OPTION_NO_CXX_LIBRARY, NULL},
    {"-static-libgcc", FOR_LINK, OPTION_STATIC_LIBGCC, NULL},
    {"-shared-libgcc", FOR_LINK, OPTION_STATIC_LIBGCC, NULL},
    {"-static-libstdc++", FOR_LINK, OPTION_STATIC_CXX_LIBRARY, NULL},
    {"-rtlib=", FOR_LINK, OPTION_RUNTIME_LIBRARY, NULL},
    {"-unwindlib=", FOR_LINK, OPTION_UNWIND_LIBRARY, NULL},
    {"-fuse-ld=", FOR_LINK, OPTION_LINKER, NULL},
    {"-pthread", FOR_BOTH, OPTION_THREADS, NULL},
    {"-pg", FOR_BOTH, OPTION_GPROF, NULL},
    {"-flto=", FOR_BOTH, OPTION_LTO, NULL},
    {"-fno-lto", FOR_BOTH, OPTION_LTO, NULL},
    {"-flto-jobs=", FOR_LINK, OPTION_LTO_JOBS, NULL},
    {"-gz=", FOR_BOTH, OPTION_COMPRESS_DEBUG, NULL},
    {"-mwindows", FOR_BOTH, OPTION_SUBSYSTEM, NULL},
    {"-mconsole", FOR_BOTH, OPTION_SUBSYSTEM, NULL},
    {"-municode", FOR_BOTH, OPTION_UNICODE, NULL},
    {"-mexec-model=", FOR_LINK, OPTION_EXECUTION_MODEL, NULL},
    {"-mthreads", FOR_BOTH, OPTION_NONE, "-lmingwthrd"},

    {"-l", FOR_LINK, OPTION_NONE, "-l"},
    {"-L", FOR_LINK, OPTION_NONE, "-L"},
    {"-T", FOR_LINK, OPTION_NONE, "-T"},
    {"-e", FOR_LINK, OPTION_NONE, "-e"},
    {"-u", FOR_LINK, OPTION_NONE, "-u"},
    {"-z", FOR_LINK, OPTION_NONE, "-z"},
    {"-s", FOR_LINK, OPTION_NONE, "-s"},
    {"-t", FOR_LINK, OPTION_NONE, "-t"},
    {"-rpath", FOR_LINK, OPTION_NONE, "-rpath"},
    {"--no-undefined", FOR_LINK, OPTION_NONE, "--no-undefined"},
    {"-Wl,", FOR_LINK, OPTION_NONE, ""},
    {"-Xlinker", FOR_LINK, OPTION_NONE, ""},
    /* clang files this under linking, but it instruments the code. */
    {"-coverage", FOR_CLANG, OPTION_NONE, NULL},

    {"-dumpmachine", FOR_QUERY, OPTION_NONE, NULL},
    {"-dumpfullversion", FOR_QUERY, OPTION_NONE, NULL},
    {"-dumpversion", FOR_QUERY, OPTION_NONE, NULL},
};

const Flag *flag_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (text_equal(flags[i].name, name)) return &flags[i];
    return NULL;
}

static const struct {
    const char *name;
    Option option;
} own_flags[] = {
    {"--default-target=", OPTION_DEFAULT_TARGET}, {"--emit=", OPTION_EMIT},
    {"-fruntime-checks", OPTION_RUNTIME_CHECKS},  {"-fno-runtime-checks", OPTION_RUNTIME_CHECKS},
    {"-fimport-cache", OPTION_IMPORT_CACHE},      {"-fno-import-cache", OPTION_IMPORT_CACHE},
    {"-fheader-cache", OPTION_HEADER_CACHE},      {"-fno-header-cache", OPTION_HEADER_CACHE},
    {"--boot-image", OPTION_BOOT_IMAGE},
};

Option flag_find_own(const char *word, const char **value) {
    for (size_t i = 0; i < COUNT_OF(own_flags); i++) {
        const char *name = own_flags[i].name;
        *value = text_ends_with(name, "=") ? text_after(word, name)
                 : text_equal(word, name)  ? word
                                           : NULL;
        if (*value) return own_flags[i].option;
    }
    return OPTION_NONE;
}
