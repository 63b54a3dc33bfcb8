#include "targets/binary.h"

#include "support/vector.h"

#include <elf.h>
#include <string.h>

typedef struct {
    Bytes bytes;
    bool big_endian;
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
#define ELF_FIELD(reader, wide, base, Type, field) \
    ((wide) ? FIELD(reader, base, Elf64_##Type, field) : FIELD(reader, base, Elf32_##Type, field))

static const char *elf_loader(const Reader *reader, bool wide) {
    uint64_t header = ELF_FIELD(reader, wide, 0, Ehdr, e_phoff);
    uint64_t header_size = ELF_FIELD(reader, wide, 0, Ehdr, e_phentsize);
    for (uint64_t left = ELF_FIELD(reader, wide, 0, Ehdr, e_phnum); left;
         left--, header += header_size) {
        if (FIELD(reader, header, Elf32_Phdr, p_type) != PT_INTERP) continue;
        uint64_t start = ELF_FIELD(reader, wide, header, Phdr, p_offset);
        if (start < reader->bytes.size &&
            memchr(reader->bytes.data + start, 0, reader->bytes.size - start))
            return reader->bytes.data + start;
    }
    return NULL;
}

static Binary identify_elf(Bytes bytes) {
    Reader reader = {bytes, false};
    bool wide = number_at(&reader, EI_CLASS, 1) == ELFCLASS64;
    reader.big_endian = number_at(&reader, EI_DATA, 1) == ELFDATA2MSB;
    uint64_t type = FIELD(&reader, 0, Elf32_Ehdr, e_type);
    uint64_t machine = FIELD(&reader, 0, Elf32_Ehdr, e_machine);
    Binary binary = {BINARY_NATIVE, FORMAT_ELF, .is_shared = type == ET_DYN,
                     .loader = elf_loader(&reader, wide)};
    binary.is_program =
        type == ET_EXEC || (type == ET_DYN && ELF_FIELD(&reader, wide, 0, Ehdr, e_entry));
    FOR_EACH (target, target_table()) {
        const Architecture *candidate = target->architecture;
        if (machine && candidate->elf_machine == machine && (candidate->bits == 64) == wide &&
            candidate->big_endian == reader.big_endian) {
            binary.architecture = candidate;
            break;
        }
    }
    return binary;
}

static Binary identify_coff(Bytes bytes) {
    enum {
        PE_OFFSET = 0x3C,
        PE_SIGNATURE = 0x4550,
        CHARACTERISTICS = 18,
        DLL = 0x2000,
        HEADER_SIZE = 20
    };
    Reader reader = {bytes, false};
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

const Target *binary_target(const Binary *binary) {
    bool loads_musl = binary->loader && strstr(binary->loader, "ld-musl");
    FOR_EACH (target, target_table()) {
        const Platform *platform = target->platform;
        if (architecture_matches(target->architecture, binary->architecture) &&
            platform->format == binary->format &&
            (!binary->loader || loads_musl == (platform->libc == LIBC_MUSL)))
            return target;
    }
    return NULL;
}
