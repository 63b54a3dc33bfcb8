#include "targets/binary.h"

#include "support/vector.h"

#include <elf.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Bytes bytes;
    bool big_endian, wide;
} Reader;

/* 0 for a number that lies past the end. */
static uint64_t number_at(const Reader *reader, uint64_t offset, size_t size) {
    if (offset > reader->bytes.size || size > reader->bytes.size - offset) return 0;
    const unsigned char *digits = (const unsigned char *)reader->bytes.data + offset;
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | digits[reader->big_endian ? i : size - 1 - i];
    return value;
}

#define STARTS_WITH(bytes, magic) \
    ((bytes).size >= sizeof(magic) - 1 && memcmp((bytes).data, magic, sizeof(magic) - 1) == 0)

#define FIELD(reader, base, Type, field) \
    number_at(reader, (base) + offsetof(Type, field), sizeof(((Type *)0)->field))
#define ELF_FIELD(reader, base, Type, field) \
    ((reader)->wide ? FIELD(reader, base, Elf64_##Type, field) \
                    : FIELD(reader, base, Elf32_##Type, field))

static Reader elf_reader(Bytes bytes) {
    Reader reader = {.bytes = bytes};
    reader.wide = number_at(&reader, EI_CLASS, 1) == ELFCLASS64;
    reader.big_endian = number_at(&reader, EI_DATA, 1) == ELFDATA2MSB;
    return reader;
}

/* NULL unless it ends within the bytes. */
static const char *string_at(Bytes bytes, uint64_t offset) {
    bool fits =
        bytes.data && offset < bytes.size && memchr(bytes.data + offset, 0, bytes.size - offset);
    return fits ? bytes.data + offset : NULL;
}

static Bytes range_at(const Reader *reader, uint64_t offset, uint64_t size) {
    if (offset > reader->bytes.size || size > reader->bytes.size - offset) return (Bytes){0};
    return (Bytes){reader->bytes.data + offset, size};
}

static uint64_t segment_header(const Reader *reader, uint64_t index) {
    return ELF_FIELD(reader, 0, Ehdr, e_phoff) + (index * ELF_FIELD(reader, 0, Ehdr, e_phentsize));
}

/* The first segment of a type; with an address, the part of one from that address on. */
static Bytes segment_contents(const Reader *reader, uint32_t type, const uint64_t *address) {
    for (uint64_t index = 0; index < ELF_FIELD(reader, 0, Ehdr, e_phnum); index++) {
        uint64_t header = segment_header(reader, index);
        uint64_t size = ELF_FIELD(reader, header, Phdr, p_filesz);
        uint64_t skipped = address ? *address - ELF_FIELD(reader, header, Phdr, p_vaddr) : 0;
        if (FIELD(reader, header, Elf32_Phdr, p_type) == type && skipped < size)
            return range_at(reader, ELF_FIELD(reader, header, Phdr, p_offset) + skipped,
                            size - skipped);
    }
    return (Bytes){0};
}

static uint64_t section_header(const Reader *reader, uint64_t index) {
    return ELF_FIELD(reader, 0, Ehdr, e_shoff) + (index * ELF_FIELD(reader, 0, Ehdr, e_shentsize));
}

static Bytes section_contents(const Reader *reader, uint64_t header) {
    return range_at(reader, ELF_FIELD(reader, header, Shdr, sh_offset),
                    ELF_FIELD(reader, header, Shdr, sh_size));
}

Bytes binary_section(Bytes elf, const char *name) {
    if (!STARTS_WITH(elf, ELFMAG)) return (Bytes){0};
    Reader reader = elf_reader(elf);
    Bytes names =
        section_contents(&reader, section_header(&reader, ELF_FIELD(&reader, 0, Ehdr, e_shstrndx)));
    for (uint64_t index = 0; index < ELF_FIELD(&reader, 0, Ehdr, e_shnum); index++) {
        uint64_t header = section_header(&reader, index);
        const char *candidate = string_at(names, FIELD(&reader, header, Elf32_Shdr, sh_name));
        if (candidate && text_equal(candidate, name)) return section_contents(&reader, header);
    }
    return (Bytes){0};
}

/* Found as the loader finds it, so a file needs no section headers. */
static Reader dynamic_table(Bytes elf) {
    Reader table = elf_reader(elf);
    table.bytes =
        STARTS_WITH(elf, ELFMAG) ? segment_contents(&table, PT_DYNAMIC, NULL) : (Bytes){0};
    return table;
}

/* Takes the entries up to the next with that tag off the table. */
static bool next_dynamic_value(Reader *table, uint64_t tag, uint64_t *value) {
    size_t size = table->wide ? sizeof(Elf64_Dyn) : sizeof(Elf32_Dyn);
    while (table->bytes.size >= size && ELF_FIELD(table, 0, Dyn, d_tag) != DT_NULL) {
        bool matches = ELF_FIELD(table, 0, Dyn, d_tag) == tag;
        if (matches) *value = ELF_FIELD(table, 0, Dyn, d_un);
        table->bytes = (Bytes){table->bytes.data + size, table->bytes.size - size};
        if (matches) return true;
    }
    return false;
}

static uint64_t dynamic_value(Bytes elf, uint64_t tag) {
    Reader table = dynamic_table(elf);
    uint64_t value = 0;
    next_dynamic_value(&table, tag, &value);
    return value;
}

static Bytes dynamic_strings(Bytes elf) {
    Reader reader = elf_reader(elf);
    uint64_t address = dynamic_value(elf, DT_STRTAB);
    reader.bytes = segment_contents(&reader, PT_LOAD, &address);
    return range_at(&reader, 0, dynamic_value(elf, DT_STRSZ));
}

unsigned binary_glibc_of_version(const char *version) {
    enum { FIRST_WITH_RELR = 36 };
    if (text_equal(version, "GLIBC_ABI_DT_RELR")) return FIRST_WITH_RELR;
    const char *minor = text_after(version, "GLIBC_2.");
    return minor ? (unsigned)strtoul(minor, NULL, 10) : 0;
}

/* The names of versions are among the dynamic strings, and no symbol is named like one. */
unsigned binary_glibc_needed(Bytes elf) {
    Bytes strings = dynamic_strings(elf);
    unsigned newest = 0;
    for (size_t offset = 0; string_at(strings, offset);
         offset += strlen(strings.data + offset) + 1) {
        unsigned version = binary_glibc_of_version(strings.data + offset);
        if (version > newest) newest = version;
    }
    return newest;
}

Strings binary_dynamic_names(Arena *arena, Bytes elf, unsigned tag) {
    Bytes strings = dynamic_strings(elf);
    Reader table = dynamic_table(elf);
    Strings names = {0};
    for (uint64_t offset = 0; next_dynamic_value(&table, tag, &offset);)
        if (string_at(strings, offset)) strings_add(arena, &names, strings.data + offset);
    return names;
}

Strings binary_libraries_needed(Arena *arena, Bytes elf) {
    return binary_dynamic_names(arena, elf, DT_NEEDED);
}

static Binary identify_elf(Bytes bytes) {
    Reader reader = elf_reader(bytes);
    uint64_t type = FIELD(&reader, 0, Elf32_Ehdr, e_type);
    uint64_t machine = FIELD(&reader, 0, Elf32_Ehdr, e_machine);
    Binary binary = {BINARY_NATIVE, FORMAT_ELF, .is_shared = type == ET_DYN,
                     .loader = string_at(segment_contents(&reader, PT_INTERP, NULL), 0)};
    binary.is_program = type == ET_EXEC || (type == ET_DYN && ELF_FIELD(&reader, 0, Ehdr, e_entry));
    /* The first section of picolibc.ld. */
    binary.is_for_board = type == ET_EXEC && binary_section(bytes, ".boot").data;
    FOR_EACH (target, target_table()) {
        const Architecture *candidate = target->architecture;
        if (machine && candidate->elf_machine == machine &&
            (candidate->bits == 64) == reader.wide && candidate->big_endian == reader.big_endian)
            binary.architecture = candidate;
    }
    return binary;
}

/* An object has a custom section of this name, which is written as its length and its letters. */
static Binary identify_wasm(Bytes bytes) {
    static const char object_mark[] = "\7linking\2";
    return (Binary){BINARY_NATIVE, FORMAT_WASM, &arch_wasm32,
                    .is_program =
                        !memmem(bytes.data, bytes.size, object_mark, strlen(object_mark))};
}

static Binary identify_coff(Bytes bytes) {
    enum {
        PE_OFFSET = 0x3C,
        PE_SIGNATURE = 0x4550,
        CHARACTERISTICS = 18,
        DLL = 0x2000,
        HEADER_SIZE = 20
    };
    Reader reader = {.bytes = bytes};
    uint64_t header = 0;
    bool is_image = STARTS_WITH(bytes, "MZ") &&
                    number_at(&reader, number_at(&reader, PE_OFFSET, 4), 4) == PE_SIGNATURE;
    if (is_image) header = number_at(&reader, PE_OFFSET, 4) + 4;
    /* Import stubs and objects with very many sections keep the machine further in. */
    else if (STARTS_WITH(bytes, "\0\0\xFF\xFF")) header = 6;
    Binary binary = {.format = FORMAT_COFF};
    uint64_t machine = bytes.size >= HEADER_SIZE ? number_at(&reader, header, 2) : 0;
    FOR_EACH (target, target_table())
        if (machine && target->architecture->coff_machine == machine)
            binary.architecture = target->architecture;
    binary.kind = is_image || binary.architecture ? BINARY_NATIVE : BINARY_NONE;
    binary.is_shared = is_image && (number_at(&reader, header + CHARACTERISTICS, 2) & DLL);
    binary.is_program = is_image && !binary.is_shared;
    return binary;
}

Binary binary_identify(Bytes bytes) {
    if (STARTS_WITH(bytes, ELFMAG)) return identify_elf(bytes);
    if (STARTS_WITH(bytes, "\0asm")) return identify_wasm(bytes);
    if (STARTS_WITH(bytes, "!<arch>\n") || STARTS_WITH(bytes, "!<thin>\n"))
        return (Binary){.kind = BINARY_ARCHIVE};
    if (STARTS_WITH(bytes, "BC\xC0\xDE") || STARTS_WITH(bytes, "\xDE\xC0\x17\x0B"))
        return (Binary){.kind = BINARY_BITCODE};
    if (STARTS_WITH(bytes, "\xCF\xFA\xED\xFE") || STARTS_WITH(bytes, "\xCE\xFA\xED\xFE"))
        return (Binary){.kind = BINARY_MACH_O};
    return identify_coff(bytes);
}

const char *binary_describe(Arena *arena, const Binary *binary) {
    if (binary->kind == BINARY_MACH_O) return "an Apple system";
    return text_format(arena, "%s (%s)",
                       binary->architecture ? binary->architecture->name : "another architecture",
                       object_format_name(binary->format));
}

bool binary_suits(const Binary *binary, const Target *target) {
    return binary->kind == BINARY_NATIVE && binary->format == target->platform->format &&
           binary->architecture == target->architecture;
}

bool binary_runs_on(const Binary *binary, const Target *target) {
    if (!binary_suits(binary, target)) return false;
    if (!binary->loader) return binary->is_for_board == (target->board != NULL);
    return target->platform->libc == (strstr(binary->loader, "ld-musl") ? LIBC_MUSL : LIBC_GLIBC);
}

const char *binary_misfit(Arena *arena, Bytes code, const Target *target, bool has_floor) {
    Binary binary = binary_identify(code);
    if (!binary_suits(&binary, target))
        return text_format(arena, "was built for %s, but the target is %s",
                           binary_describe(arena, &binary), target->name);
    unsigned needed = has_floor ? binary_glibc_needed(code) : 0;
    if (needed <= target->glibc) return NULL;
    if (!target->glibc)
        return text_format(arena, "needs glibc, which %s does not have", target->name);
    return text_format(arena, "needs GLIBC_2.%u, but %s is for glibc 2.%u", needed, target->name,
                       target->glibc);
}
