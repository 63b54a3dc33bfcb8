#include "driver/commands/commands.h"

#include <stdio.h>

static const char usage[] =
    "langc: one compiler for many targets\n"
    "\n"
    "usage: langc [FLAGS] FILES [-target TARGET] [-o OUTPUT]\n"
    "       langc c++ [FLAGS] FILES           as g++: links the C++ library\n"
    "       langc run [FLAGS] FILES [-- ARGS] builds, then runs\n"
    "       langc run PROGRAM [ARGS]          natively, or under an emulator\n"
    "       langc check [--json] FILES        reports errors, and builds nothing\n"
    "       langc fmt [--check] FILES         formats Lang and Tisp\n"
    "       langc targets [--json]\n"
    "       langc env TARGET [--format F]     settings for configure, CMake, Meson, cargo, Go\n"
    "       langc package --help              a release for every target\n"
    "       langc sysroot --help              sysroots, libraries, packs and locks\n"
    "       langc pkg-config -target TARGET ...\n"
    "       langc inspect FILE [--json]\n"
    "       langc ar|ranlib|nm|size|strip|objcopy|objdump|dlltool|windres|ld.lld ...\n"
    "\n"
    "FILES: .c .cc .cpp .cxx .s .S .ll .bc .lang .void .tp .rc .def .o .obj .a .lib .so .dll,\n"
    "       - (after -x), @FILE\n"
    "\n"
    "What to make:\n"
    "  -c, -S, -E          objects, assembly, preprocessed source\n"
    "  -emit-llvm          with -c or -S: LLVM modules; with -r: one joined module\n"
    "  --emit=tokens|xml|mir\n"
    "                      what the compiler makes of Lang or Tisp\n"
    "  -shared             a shared library or DLL\n"
    "  -static, -static-pie, -dynamic\n"
    "                      how to link the C library (musl is static by default)\n"
    "  -nostdlib           no start files and no libraries\n"
    "  -mwindows, -municode\n"
    "                      a Windows program with no console; with wmain\n"
    "  -T SCRIPT, -Ttext ADDRESS, --oformat binary\n"
    "                      the layout of a freestanding program\n"
    "  --boot-image        a disk that boots a PC into _start, for x86_64-none-elf and "
    "i686-none-elf\n"
    "\n"
    "How:\n"
    "  -target TARGET      use that target's sysroot and nothing of this machine\n"
    "  --sysroot FOLDER    use that sysroot instead\n"
    "  -O2, -g, -flto, -I, -D, -L, -l, -Wl,FLAG and clang's other flags\n"
    "  -fno-runtime-checks in Lang and Tisp: no checks of indices, divisors, shifts and casts\n"
    "  -fno-header-cache   do not precompile windows.h or C++'s standard headers\n"
    "  -fno-import-cache   the same, and compile Lang's imports afresh\n"
    "  -###, -v            print the jobs; print and run them\n"
    "  --version, --help\n";

int command_help(Arena *arena, Strings words) {
    (void)arena, (void)words;
    fputs(usage, stdout);
    return EXIT_SUCCESS;
}
