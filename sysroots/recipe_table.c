#include "support/text.h"
#include "sysroots/recipe.h"

#define LIST(Type, ...) ((const Type[]){__VA_ARGS__, {0}})
#define KEEP(folder, only) {folder, folder, only, NULL}
#define MOVE(from, to, only) {from, to, only, NULL}
#define LICENCES KEEP("usr/share/doc", "*/copyright")

/* glibc, in Debian's own layout, with /lib merged into /usr/lib. */

static const Rule glibc_rules[] = {
    KEEP("usr/include", NULL),
    KEEP("usr/lib/gcc", "*/*/crt*.o */*/libgcc* */*/libstdc++* */*/libsupc++.a */*/libatomic.* "
                        "*/*/libssp_nonshared.a"),
    KEEP("usr/lib", "{multiarch} ld*.so*"),
    KEEP("usr/lib64", NULL),
    MOVE("lib", "usr/lib", "{multiarch} ld*.so*"),
    MOVE("lib64", "usr/lib64", NULL),
    LICENCES,
    {0},
};

static const TreeLink merged_usr[] = {{"lib", "usr/lib"}, {"lib64", "usr/lib64"}, {0}};

#define GLIBC_PACKAGES(gcc) \
    "libc6 libc6-dev libcrypt1 libcrypt-dev linux-libc-dev libgcc-s1 libstdc++6 libatomic1 " \
    "gcc-" gcc "-base libgcc-" gcc "-dev libstdc++-" gcc "-dev"

/* musl, flattened into usr/include and usr/lib, with LLVM's runtime because GCC's needs glibc. */

#define CLANG_RUNTIME "usr/lib/llvm-22/lib/clang/22/lib/linux/"

static const Rule musl_rules[] = {
    MOVE("usr/include/{musl}-linux-musl", "usr/include", NULL),
    MOVE("usr/lib/{musl}-linux-musl", "usr/lib", "*.a *.o *.so"),
    KEEP("usr/lib", "ld-musl-*"),
    KEEP("usr/include", "asm-generic drm linux misc mtd rdma regulator sound video xen"),
    MOVE("usr/lib/linux/uapi/{kernel}", "usr/include", NULL),
    MOVE(CLANG_RUNTIME "libclang_rt.builtins-{musl}.a", "usr/lib/libclang_rt.builtins.a", NULL),
    MOVE(CLANG_RUNTIME "clang_rt.crtbegin-{musl}.o", "usr/lib/crtbegin.o", NULL),
    MOVE(CLANG_RUNTIME "clang_rt.crtend-{musl}.o", "usr/lib/crtend.o", NULL),
    LICENCES,
    {0},
};

/* mingw-w64 with GCC's runtimes, less their DLLs and import libraries: programs link them
 * statically. */

static const Rule mingw_rules[] = {
    MOVE("usr/share/mingw-w64/include", "usr/include", NULL),
    {"usr/{gnu}/lib", "usr/lib", "*.a *.o", "*.dll.a"},
    {"usr/lib/gcc", "usr/lib/gcc", "*/*/crt*.o */*/lib*.a */*/include/c++",
     "*/*/*.dll.a */*/libgcc_s.a */*/libgomp.a */*/libgcov.a"},
    LICENCES,
    {0},
};

/* GCC for Windows emulates thread-local variables and clang uses the real ones. libstdc++ shares
 * two with its header, and without this no use of std::call_once or std::future would link. */
static const Edit mingw_edits[] = {
    {"usr/lib/gcc/*/*/include/c++/mutex",
     "  extern __thread void* __once_callable;\n"
     "  extern __thread void (*__once_call)();\n",
     "  // Changed by langc: these two live in GCC's emulated thread-local storage.\n"
     "# define __LANGC_TEXT(x) #x\n"
     "# define __LANGC_LABEL(prefix, name) __asm__(__LANGC_TEXT(prefix) name)\n"
     "  extern \"C\" void* __emutls_get_address(void*);\n"
     "  extern char __langc_callable __LANGC_LABEL(__USER_LABEL_PREFIX__, "
     "\"__emutls_v._ZSt15__once_callable\");\n"
     "  extern char __langc_call __LANGC_LABEL(__USER_LABEL_PREFIX__, "
     "\"__emutls_v._ZSt11__once_call\");\n"
     "# define __once_callable (*static_cast<void**>(__emutls_get_address(&__langc_callable)))\n"
     "# define __once_call (*static_cast<void (**)()>(__emutls_get_address(&__langc_call)))\n"},
    {0},
};

/* Bare x86 takes GCC's builtins. Debian builds LLVM's with a stack protector, whose canary is in
 * thread-local storage that a kernel does not have. */
#define X86_BUILTINS(package, folder) \
    LIST(Part, {"trixie", "amd64", package " gcc-14-base", \
                LIST(Rule, MOVE("usr/lib/gcc/x86_64-linux-gnu/14" folder, "usr/lib", "libgcc.a"), \
                     LICENCES)})

static const Recipe recipes[] = {
    {"glibc-bookworm", LIST(Part, {"bookworm", "{debian}", GLIBC_PACKAGES("12"), glibc_rules}),
     .links = merged_usr},
    {"musl",
     LIST(Part,
          {"trixie", "{debian}", "musl musl-dev linux-libc-dev libclang-rt-22-dev", musl_rules}),
     .links = merged_usr},
    {"mingw",
     LIST(Part, {"trixie", "amd64",
                 "mingw-w64-common mingw-w64-{dashed}-dev gcc-mingw-w64-base "
                 "gcc-mingw-w64-{dashed}-win32 g++-mingw-w64-{dashed}-win32",
                 mingw_rules}),
     .edits = mingw_edits},
    {"x86_64-builtins", X86_BUILTINS("libgcc-14-dev", ""), .links = NULL},
    {"i686-builtins", X86_BUILTINS("lib32gcc-14-dev", "/32"), .links = NULL},
};

const Recipe *recipe_for(const Target *target) {
    for (size_t i = 0; i < COUNT_OF(recipes); i++)
        if (text_equal(recipes[i].name, target->recipe)) return &recipes[i];
    return NULL;
}
