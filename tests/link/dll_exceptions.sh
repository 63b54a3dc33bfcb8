#!/usr/bin/env bash
# A C++ exception leaves a DLL and enters one, though each module has its own runtime.
# For each: x86_64-windows-gnu x86_64-windows-ucrt i686-windows-gnu
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
use_extra_emulators

cat >library.cpp <<'END'
#include <stdexcept>
struct Failure : std::runtime_error { using runtime_error::runtime_error; };
struct Guard { int &unwinding; ~Guard() { unwinding = std::uncaught_exceptions(); } };
void fail(int &unwinding) { Guard guard{unwinding}; throw Failure("from the DLL"); }
int catches(void (*call)()) { try { call(); } catch (const std::logic_error &) { return 1; } return 0; }
END
cat >main.cpp <<'END'
#include <cstdio>
#include <stdexcept>
void fail(int &unwinding);
int catches(void (*call)());
int main() {
    int unwinding = 0;
    try {
        try { fail(unwinding); } catch (...) { throw; }
    } catch (const std::runtime_error &error) {
        printf("%s %d %d", error.what(), unwinding, std::uncaught_exceptions());
    }
    printf(" %d", catches([] { throw std::logic_error("from the program"); }));
    printf(" %d\n", std::uncaught_exceptions());
}
END
quiet langc -target "$1" -shared library.cpp -o library.dll -Wl,--out-implib,liblibrary.dll.a
lacks "$(llvm-readobj --coff-exports library.dll)" __wrap
quiet langc -target "$1" main.cpp -L. -llibrary -o main.exe
prints "from the DLL 1 0 1 0" main.exe
