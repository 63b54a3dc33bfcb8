#include "support/text.h"
#include "sysroots/recipes/recipe.h"

/* clang-format off */
#define LIST(Type, ...) ((const Type[]){__VA_ARGS__, {0}})
#define KEEP(folder, only) {folder, folder, only, NULL}
#define MOVE(from, to, only) {from, to, only, NULL}
#define LICENCES KEEP("usr/share/doc", "*/copyright")

/* glibc, in Debian's own layout, with /lib merged into /usr/lib. */

#define GCC_RUNTIMES "*/*/crt*.o */*/libgcc* */*/libstdc++* */*/libsupc++.a */*/libatomic.* */*/libssp_nonshared.a"

static const Rule glibc_rules[] = {
    KEEP("usr/include", NULL),
    KEEP("usr/lib/gcc", GCC_RUNTIMES),
    KEEP("usr/lib/linux/uapi", "{kernel}"),
    KEEP("usr/lib", "{multiarch} ld*.so*"),
    KEEP("usr/lib64", NULL),
    MOVE("lib", "usr/lib", "{multiarch} ld*.so*"),
    MOVE("lib64", "usr/lib64", NULL),
    LICENCES,
    {0},
};

static const TreeLink merged_usr[] = {{"lib", "usr/lib"}, {"lib64", "usr/lib64"}, {0}};

#define RENAME(folder, from, to) MOVE(folder from, folder to, NULL)
#define ALTERNATIVE(name) \
    RENAME("usr/lib/{multiarch}", "/" name, ""), RENAME("usr/include/{multiarch}", "/" name, "")

/* What `sysroot add` keeps of a package. */
static const Rule debian_library_rules[] = {
    /* Debian's scripts would choose among these and make the links. */
    ALTERNATIVE("blas"),
    ALTERNATIVE("lapack"),
    ALTERNATIVE("openblas-pthread"),
    ALTERNATIVE("openblas-serial"),
    RENAME("usr/include/{multiarch}/", "cblas-netlib.h", "cblas.h"),
    RENAME("usr/lib/{multiarch}/pkgconfig/", "blas-netlib.pc", "blas.pc"),
    RENAME("usr/lib/{multiarch}/pkgconfig/", "lapack-netlib.pc", "lapack.pc"),
    KEEP("usr/include", NULL),
    KEEP("usr/lib", "{multiarch} *.so *.so.* *.a pkgconfig cmake"),
    MOVE("lib", "usr/lib", "{multiarch} *.so *.so.*"),
    KEEP("usr/share", "pkgconfig cmake"),
    LICENCES,
    {0},
};

#define DEBIAN_LIBRARIES(suite) .libraries = {"debian/" suite "/{debian}", NULL, debian_library_rules}

#define DEBIAN_GLIBC(suite, gcc) \
    "glibc-" suite, \
    LIST(Part, {"debian/" suite "/{debian}", \
                "libc6 libc6-dev libcrypt1 libcrypt-dev linux-libc-dev libgcc-s1 libstdc++6 " \
                "libatomic1 gcc-" gcc "-base libgcc-" gcc "-dev libstdc++-" gcc "-dev", glibc_rules}), \
    .links = merged_usr, DEBIAN_LIBRARIES(suite)

/* The same for an architecture that Debian has only as a target of its cross compilers. */
static const Rule cross_glibc_rules[] = {
    MOVE("usr/{gnu}/include", "usr/include", NULL),
    MOVE("usr/{gnu}/lib", "usr/lib/{multiarch}", NULL),
    MOVE("usr/{gnu}/lib64", "usr/lib64", NULL),
    MOVE("usr/lib/gcc-cross", "usr/lib/gcc", GCC_RUNTIMES),
    LICENCES,
    {0},
};

/* conda-forge's old glibc. Its GCC is far newer than the systems that it stands for, so the C++ and
 * compiler runtimes are kept only as archives. */
static const Rule conda_glibc_rules[] = {
    MOVE("*/sysroot/usr/include", "usr/include", NULL),
    {"*/sysroot/usr/lib64", "usr/lib64", "*.a *.o *.so *.so.* gconv", NULL},
    MOVE("*/sysroot/lib64", "usr/lib64", "*.so *.so.*"),
    MOVE("lib/gcc", "usr/lib/gcc", "*/*/crt*.o */*/lib*.a */*/include/c++"),
    /* What its linker scripts call those. */
    MOVE("usr/lib64", "usr/lib64", NULL),
    MOVE("lib64", "usr/lib64", NULL),
    MOVE("lib", "usr/lib64", "ld-*"),
    {0},
};

static const TreeLink conda_links[] = {{"lib", "usr/lib64"}, {"lib64", "usr/lib64"}, {0}};

/* musl, flattened into usr/include and usr/lib, with LLVM's runtimes because GCC's need glibc. */

#define CLANG_RUNTIME "usr/lib/llvm-22/lib/clang/22/lib/"

static const Rule musl_rules[] = {
    MOVE("usr/include/{musl}-linux-musl", "usr/include", NULL),
    MOVE("usr/include/arm-linux-musleabihf", "usr/include", NULL),
    MOVE("usr/lib/{musl}-linux-musl", "usr/lib", "*.a *.o *.so"),
    MOVE("usr/lib/arm-linux-musleabihf", "usr/lib", "*.a *.o *.so"),
    KEEP("usr/lib", "ld-musl-*"),
    KEEP("usr/include", "asm-generic drm linux misc mtd rdma regulator sound video xen"),
    MOVE("usr/lib/linux/uapi/{kernel}", "usr/include", NULL),
    MOVE(CLANG_RUNTIME "linux/libclang_rt.builtins-{compiler_rt}.a", "usr/lib/libclang_rt.builtins.a", NULL),
    MOVE(CLANG_RUNTIME "linux/clang_rt.crtbegin-{compiler_rt}.o", "usr/lib/crtbegin.o", NULL),
    MOVE(CLANG_RUNTIME "linux/clang_rt.crtend-{compiler_rt}.o", "usr/lib/crtend.o", NULL),
    LICENCES,
    {0},
};

static const Rule llvm_source_rules[] = {
    MOVE("*", "", "libcxx/src libcxx/include libcxx/vendor libcxxabi/src libcxxabi/include libunwind/src "
                  "libunwind/include libc/shared libc/src/__support libc/hdr libc/include "
                  "compiler-rt/lib/builtins/*.h compiler-rt/lib/builtins/atomic.c */LICENSE.TXT"),
    {0},
};

#define LIBCXX {"libcxx.sh", {"debian/trixie/source", "llvm-toolchain-22", llvm_source_rules}, NULL}

/* mingw-w64 with GCC's runtimes, less their DLLs and import libraries: programs link them
 * statically. */

static const Rule mingw_rules[] = {
    MOVE("usr/share/mingw-w64/include", "usr/include", NULL),
MOVE("usr/{gnu}/include", "usr/include", NULL),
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

static const Rule mingw_library_rules[] = {
    MOVE("usr/{gnu}/include", "usr/include", NULL),
    MOVE("usr/{gnu}/lib", "usr/bin", "*.dll"),
    MOVE("usr/{gnu}/bin", "usr/bin", "*.dll"),
    MOVE("usr/{gnu}/lib", "usr/lib", NULL),
    LICENCES,
    {0},
};

#define DEBIAN_MINGW(runtime, gcc) \
    LIST(Part, {"debian/trixie/amd64", \
                "mingw-w64-common mingw-w64-" runtime "-dev gcc-mingw-w64-base " \
                "gcc-mingw-w64-" gcc " g++-mingw-w64-" gcc, mingw_rules}), \
    .edits = mingw_edits, .libraries = {"debian/trixie/amd64", "mingw-w64", mingw_library_rules}

/* Debian has no mingw-w64 for ARM64. */
static const Rule mingw_builtins_rules[] = {
    MOVE(CLANG_RUNTIME "windows/libclang_rt.builtins-{compiler_rt}.a", "usr/lib/libclang_rt.builtins.a", NULL),
    LICENCES,
    {0},
};

static const Rule mingw_source_rules[] = {
    MOVE("*", "", "mingw-w64-headers mingw-w64-crt mingw-w64-libraries/winpthreads COPYING*"),
    {0},
};

/* WASI. */

static const Rule wasi_rules[] = {
    {"usr/include/wasm32-wasi", "usr/include", NULL, "c++"},
    {"usr/lib/wasm32-wasi", "usr/lib", "*.a *.o", "libc++*"},
    MOVE("usr/lib/llvm-22/include/wasm32-wasi", "usr/include", "c++"),
    MOVE("usr/lib/llvm-22/lib/wasm32-wasi", "usr/lib", "*.a"),
    MOVE(CLANG_RUNTIME "wasi/libclang_rt.builtins-wasm32.a", "usr/lib/libclang_rt.builtins.a", NULL),
    LICENCES,
    {0},
};

/* Bare metal takes GCC's builtins. Debian builds LLVM's with a stack protector, whose canary is in
 * thread-local storage that a kernel does not have. */

#define X86_BUILTINS(package, folder) \
    .parts = LIST(Part, {"debian/trixie/amd64", package " gcc-14-base", \
                         LIST(Rule, MOVE("usr/lib/gcc/*/*" folder, "usr/lib", "libgcc.a"), LICENCES)})

static const Rule picolibc_rules[] = {
    {"usr/lib/picolibc/*/include", "usr/include", NULL, "release"},
    MOVE("usr/lib/picolibc/*/lib/{upstream}", "usr/lib/{multilib}",
         "crt0*.o libc.a libm.a libg.a libnosys.a libsemihost.a"),
    MOVE("usr/lib/gcc/*/*/{upstream}", "usr/lib/{multilib}", "libgcc.a"),
    MOVE("usr/lib/gcc-cross/*/*/{upstream}", "usr/lib/{multilib}", "libgcc.a"),
    LICENCES,
    {0},
};

#define PICOLIBC(packages) \
    LIST(Part, {"debian/trixie/amd64", packages, picolibc_rules}), \
    .builds = LIST(Build, {.script = "picolibc.sh"})

static const Recipe recipes[] = {
    {DEBIAN_GLIBC("bullseye", "10")},
    {DEBIAN_GLIBC("bookworm", "12")},
    {DEBIAN_GLIBC("trixie", "14")},
    {"glibc-trixie-cross",
     LIST(Part, {"debian/trixie/amd64",
                 "libc6-{debian}-cross libc6-dev-{debian}-cross linux-libc-dev-{debian}-cross "
                 "libgcc-s1-{debian}-cross libstdc++6-{debian}-cross libatomic1-{debian}-cross "
                 "gcc-14-cross-base-ports libgcc-14-dev-{debian}-cross libstdc++-14-dev-{debian}-cross",
                 cross_glibc_rules}),
     .links = merged_usr},
    {"glibc-conda",
     LIST(Part, {"conda-forge",
                 "sysroot_{conda}={glibc} kernel-headers_{conda} "
                 "libgcc-devel_{conda}=14 libstdcxx-devel_{conda}=14",
                 conda_glibc_rules}),
     .links = conda_links, DEBIAN_LIBRARIES("bullseye")},
    {"musl",
     LIST(Part, {"debian/trixie/{debian}", "musl musl-dev linux-libc-dev libclang-rt-22-dev", musl_rules}),
     .links = merged_usr, .builds = LIST(Build, LIBCXX)},
    {"mingw", DEBIAN_MINGW("{dashed}", "{dashed}-win32")},
    {"mingw-ucrt", DEBIAN_MINGW("ucrt64", "ucrt64")},
    {"mingw-source",
     LIST(Part, {"debian/trixie/amd64", "libclang-rt-22-dev-win", mingw_builtins_rules}),
     .builds = LIST(Build,
                    {"mingw-w64.sh", {"debian/trixie/source", "mingw-w64", mingw_source_rules}, "make"},
                    LIBCXX)},
    {"wasi",
     .parts = LIST(Part, {"debian/trixie/amd64",
                          "wasi-libc libclang-rt-22-dev-wasm32 libc++-22-dev-wasm32 libc++abi-22-dev-wasm32",
                          wasi_rules})},
    {"x86_64-builtins", X86_BUILTINS("libgcc-14-dev", "")},
    {"i686-builtins", X86_BUILTINS("lib32gcc-14-dev", "/32")},
    {"picolibc-arm", PICOLIBC("picolibc-arm-none-eabi gcc-arm-none-eabi")},
    {"picolibc-riscv", PICOLIBC("picolibc-riscv64-unknown-elf gcc-riscv64-unknown-elf")},
    {"picolibc-aarch64",
     PICOLIBC("picolibc-aarch64-linux-gnu libgcc-14-dev-arm64-cross gcc-14-cross-base")},
};
/* clang-format on */

const Recipe *recipe_for(const Target *target) {
    for (size_t i = 0; i < COUNT_OF(recipes); i++)
        if (text_equal(recipes[i].name, target->recipe)) return &recipes[i];
    return NULL;
}
