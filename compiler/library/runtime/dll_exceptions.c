/* Each DLL has its own copy of the C++ runtime. This makes it keep the thread's exceptions where
 * the program does, so that one which is thrown in one module and caught in another is counted
 * once.
 */
typedef void *Getter(void);

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the linker chooses these
// names
__attribute__((stdcall)) void *GetModuleHandleA(const char *name);
__attribute__((stdcall)) Getter *GetProcAddress(void *module, const char *name);
Getter __real___cxa_get_globals;

__attribute__((visibility("hidden"))) void *__wrap___cxa_get_globals(void) {
    static Getter *_Atomic getter;
    if (!getter) {
        Getter *shared = GetProcAddress(GetModuleHandleA(0), "__cxa_get_globals");
        getter = shared ? shared : __real___cxa_get_globals;
    }
    return getter();
}

__attribute__((visibility("hidden"))) void *__wrap___cxa_get_globals_fast(void) {
    return __wrap___cxa_get_globals();
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)
