#include "driver/options/input_kind.h"

#include "support/path.h"
#include "support/text.h"

static const InputKind kinds[] = {
    {"c", ".c", .is_cxx = false},
    {"cpp-output", ".i", .is_cxx = false},
    {"c-header", ".h", .is_header = true},
    {"c++", ".cc .cpp .cxx .c++ .cp .C", .is_cxx = true},
    {"c++-cpp-output", ".ii", .is_cxx = true},
    {"c++-module", ".cppm .cxxm .ccm", .is_cxx = true},
    {"c++-header", ".hh .hpp .hxx .h++ .H", .is_cxx = true, .is_header = true},
    {"objective-c", ".m", .is_cxx = false},
    {"objective-c++", ".mm", .is_cxx = true},
    {"assembler", ".s .asm", .is_cxx = false},
    {"assembler-with-cpp", ".S .sx", .is_cxx = false},
    {"ir", ".ll .bc", .is_module = true},
    {"rc", ".rc", .is_resource = true},
    {"lang", ".lang", .is_ours = true},
    {"void", ".void", .is_ours = true},
    {"tisp", ".tp", .is_ours = true},
};

static const InputKind *kind_with_extension(const char *extension) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_is_one_of(extension, kinds[i].extensions)) return &kinds[i];
    return NULL;
}

const InputKind *input_kind_of_path(Arena *arena, const char *path) {
    /* .C and .S have meanings of their own, so the exact spelling comes first. */
    const InputKind *kind = kind_with_extension(path_extension(path));
    return kind ? kind : kind_with_extension(text_lower(arena, path_extension(path)));
}

const InputKind *input_kind_of_language(Arena *arena, const char *language) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_equal(language, kinds[i].language)) return &kinds[i];
    InputKind *kind = ARENA_NEW(arena, InputKind);
    kind->language = language;
    return kind;
}

static bool has_extension(Arena *arena, const char *path, const char *extensions) {
    return text_is_one_of(text_lower(arena, path_extension(path)), extensions);
}

bool path_is_bitcode(Arena *arena, const char *path) {
    return has_extension(arena, path, ".bc");
}

bool path_is_linker_text(Arena *arena, const char *path) {
    return has_extension(arena, path, ".def .ld .lds");
}

bool path_is_source(Arena *arena, const char *path) {
    return (input_kind_of_path(arena, path) && !path_is_bitcode(arena, path)) ||
           path_is_linker_text(arena, path) ||
           has_extension(arena, path, ".inc .inl .ipp .tcc .tpp .y .l .rs .go .zig");
}
