/* On 32-bit Windows each module's unwinder knows only the frames of that module. This shows it
 * those of any other for as long as one search takes, since a DLL may be unloaded. */
enum { BY_ADDRESS = 4, KEEP_COUNT = 2 };

/* Offsets in a PE file's headers. */
enum {
    PE_HEADER_AT = 0x3C,
    SECTION_COUNT_AT = 6,
    OPTIONAL_SIZE_AT = 20,
    OPTIONAL_HEADER_AT = 24,
    SECTION_ADDRESS_AT = 12,
    SECTION_SIZE = 40
};

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the linker and libgcc choose
// these names
__attribute__((stdcall)) int GetModuleHandleExA(unsigned long flags, const void *address,
                                                const char **module);
__attribute__((stdcall)) void AcquireSRWLockExclusive(void **lock);
__attribute__((stdcall)) void ReleaseSRWLockExclusive(void **lock);
void __register_frame(const void *frames);
void __deregister_frame(const void *frames);
const void *__real__Unwind_Find_FDE(void *address, void *bases);

static const char *frames_around(const void *address) {
    const char *module = 0;
    if (!GetModuleHandleExA(BY_ADDRESS | KEEP_COUNT, address, &module)) return 0;
    const char *header = module + *(const unsigned *)(module + PE_HEADER_AT);
    const char *section =
        header + OPTIONAL_HEADER_AT + *(const unsigned short *)(header + OPTIONAL_SIZE_AT);
    for (unsigned left = *(const unsigned short *)(header + SECTION_COUNT_AT); left;
         left--, section += SECTION_SIZE)
        if (__builtin_memcmp(section, ".eh_fram", 8) == 0)
            return module + *(const unsigned *)(section + SECTION_ADDRESS_AT);
    return 0;
}

__attribute__((visibility("hidden"))) const void *__wrap__Unwind_Find_FDE(void *address,
                                                                          void *bases) {
    static void *lock;
    const char *frames = frames_around(address);
    AcquireSRWLockExclusive(&lock);
    const void *found = __real__Unwind_Find_FDE(address, bases);
    if (!found && frames && frames != frames_around((const void *)&lock)) {
        __register_frame(frames);
        found = __real__Unwind_Find_FDE(address, bases);
        __deregister_frame(frames);
    }
    ReleaseSRWLockExclusive(&lock);
    return found;
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)
