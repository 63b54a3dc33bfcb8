#include "driver/boot/image.h"

#include "compiler/bridge/bridge.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"

#include <string.h>
#include <unistd.h>

static const struct {
    const Architecture *architecture;
    const char *name; /* what sector.s puts where a FAT disk has its maker's name */
} kinds[] = {{&arch_x86_64, "LANGC 64"}, {&arch_i686, "LANGC 32"}};

static const Target *freestanding_target(const Architecture *architecture) {
    FOR_EACH (target, target_table())
        if (target->architecture == architecture && target->platform->libc == LIBC_NONE)
            return target;
    return NULL;
}

const Target *boot_image_target(Bytes contents) {
    enum { NAME_OFFSET = 3, SIGNATURE_OFFSET = 510 };
    if (contents.size < SIGNATURE_OFFSET + 2 ||
        memcmp(contents.data + SIGNATURE_OFFSET, "\x55\xAA", 2) != 0)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (memcmp(contents.data + NAME_OFFSET, kinds[i].name, strlen(kinds[i].name)) == 0)
            return freestanding_target(kinds[i].architecture);
    return NULL;
}

static bool check_target(const LinkLine *line) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (line->target == freestanding_target(kinds[i].architecture)) return true;
    report_error("--boot-image is for a PC with no operating system, not for %s",
                 line->target->name);
    return FAIL_HELP("use -target x86_64-none-elf or -target i686-none-elf");
}

/* A flag that asks for another layout, entry or kind of output, or NULL. */
static const char *conflicting_flag(const LinkLine *line) {
    const Options *options = line->plan->options;
    if (line->user.has_layout) return "a linker script";
    if (line->user.sets_address) return "a section's address";
    FOR_EACH (word, line->user.words)
        if (text_is_one_of(text_slice(line->arena, *word, strcspn(*word, "=")),
                           "-e -entry --entry -image-base --image-base"))
            return *word;
    if (line->is_shared) return "-shared";
    if (line->is_relocatable) return "-r";
    if (options_say(options, OPTION_PIE, "-pie")) return "-pie";
    if (options_say(options, OPTION_WIDTH, "-m16")) return "-m16";
    return line->given[OPTION_STATIC_PIE];
}

static bool check_flags(const LinkLine *line) {
    const char *flag = conflicting_flag(line);
    if (!flag) return true;
    report_error("--boot-image and %s cannot be used together", flag);
    return FAIL_HELP("leave that out: the image loads the kernel at 0x9000 and calls its _start");
}

static const char *loader_file(Arena *arena, const char *name) {
    return installation_path(arena, path_join(arena, "boot", name));
}

static bool run_assembler(Arena *arena, const Job *job) {
    return bridge_assemble(arena, job->commands.items[0]);
}

/* With none of the user's flags: they are for the kernel. */
static bool add_loader_part(LinkLine *line, const char *name) {
    Arena *arena = line->arena;
    Plan *plan = line->plan;
    const char *object = staging_temporary(&plan->staging, path_with_extension(arena, name, ".o"));
    Strings command = {0};
    STRINGS_ADD(arena, &command, installation_executable(arena), "-target", line->target->triple,
                "--no-default-config", "-Qunused-arguments",
                text_format(arena, "--gcc-toolchain=%s", plan->toolchain->resources),
                text_format(arena, "-Wa,-defsym,BITS=%u", line->target->architecture->bits), "-c",
                loader_file(arena, name), "-o", object);
    ClangSteps steps = {0};
    if (!bridge_clang_steps(arena, command, &steps)) return false;
    Job job = {.tool = "clang", .activity = "assembling the boot loader", .run = run_assembler};
    VECTOR_PUSH(arena, &job.commands, steps.items[0].words);
    VECTOR_PUSH(arena, &plan->compiles, job);
    /* The link looks among these for a call of v_run_units. */
    strings_add(arena, &plan->objects, object);
    LINK_ADD(line, object);
    return true;
}

bool boot_image_plan(LinkLine *line) {
    if (!check_target(line) || !check_flags(line)) return false;
    LINK_ADD(line, "-T", loader_file(line->arena, "image.ld"), "--oformat=binary", "-z", "norelro");
    return add_loader_part(line, "sector.s") && add_loader_part(line, "start.s");
}

bool boot_image_finish(const LinkLine *line) {
    enum { FLOPPY_SIZE = 1440 * 1024, MOST_LOADED = 512 * 1024 };
    const char *path = *strings_after(line->words, "-o");
    Bytes contents;
    /* -Wl,--oformat=elf asks for the kernel as a debugger wants it. */
    if (!file_map(path, &contents) || !boot_image_target(contents)) return true;
    file_unmap(contents);
    if (contents.size > MOST_LOADED) {
        report_error("one of the kernel's own sections has contents, but was placed with .bss");
        return FAIL_HELP("-Wl,-Map=- shows which; start its name with .data. or .rodata.");
    }
    return truncate(path, FLOPPY_SIZE) == 0 || FAIL_SYSTEM("cannot write %s", path);
}
