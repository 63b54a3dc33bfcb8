#include "driver/tools/bfd_names.h"

#include "support/vector.h"

static const BfdNames rows[] = {
    {&arch_x86_64, "i386:x86-64", "elf64-x86-64", "x86-64"},
    {&arch_i686, "i386", "elf32-i386", "i386"},
    {&arch_aarch64, "aarch64", "elf64-littleaarch64", "aarch64-little"},
    {&arch_arm, "arm", "elf32-littlearm", NULL},
    {&arch_powerpc64le, "powerpc:common64", "elf64-powerpcle", NULL},
    {&arch_s390x, "s390:64-bit", "elf64-s390", NULL},
    {&arch_riscv32, "riscv:rv32", "elf32-littleriscv", NULL},
    {&arch_riscv64, "riscv:rv64", "elf64-littleriscv", NULL},
    {&arch_loongarch64, "Loongarch64", "elf64-loongarch", NULL},
};

const BfdNames *bfd_names_of(const Architecture *architecture) {
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].architecture == architecture) return &rows[i];
    return NULL;
}

const BfdNames *bfd_names_with_elf(const char *format) {
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (text_equal(rows[i].elf, format)) return &rows[i];
    return NULL;
}

const BfdNames *bfd_names_with_coff(const char *format) {
    const char *machine = text_after(format, text_starts_with(format, "pei-") ? "pei-" : "pe-");
    for (size_t i = 0; machine && i < COUNT_OF(rows); i++)
        if (rows[i].coff && text_equal(rows[i].coff, machine)) return &rows[i];
    return NULL;
}

const char *bfd_elf_formats(Arena *arena) {
    Strings formats = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) strings_add(arena, &formats, rows[i].elf);
    return strings_join(arena, formats, " ");
}
