/* langc package */
#include "driver/commands/commands.h"
#include "driver/package/release.h"
#include "support/file.h"
#include "support/report.h"

#include <stdio.h>

static const char usage[] =
    "langc package: a release for every target, in one command\n"
    "\n"
    "usage: langc package --name NAME --version VERSION [-target TARGET]... [FLAGS] FILES\n"
    "       langc package                  with the settings in langc.yaml\n"
    "\n"
    "It writes NAME-VERSION-TARGET.zip for Windows and .tar.gz elsewhere, NAME-VERSION.json and\n"
    "SHA256SUMS. Each archive has the programs, the shared libraries that the system lacks, and\n"
    "their licences. If one target fails, nothing is written.\n"
    "\n"
    "What goes in:\n"
    "  FILES and FLAGS           as for the compiler; built with -O2, and stripped\n"
    "  --cmake, --meson FOLDER   what that project installs; --option WORD configures it\n"
    "  --bin PROGRAM             a program that is built already, for the targets it suits\n"
    "  --include PATH[=PLACE]    a file or folder\n"
    "  --system-library NAME     a shared library that users have, and that is not bundled\n"
    "\n"
    "What comes out:\n"
    "  -o FOLDER                 the default is dist\n"
    "  --format FORMAT,...       zip, tar.gz, tar.xz, tar.zst, deb; bitcode ships LLVM bitcode\n"
    "                            with a launcher instead of machine code\n"
    "  --debug                   a second archive, with the debug information\n"
    "  --sign KEY                minisign signatures; the password is asked for, or taken\n"
    "                            from LANGC_KEY_PASSWORD\n"
    "  --description, --maintainer, --homepage, --licence, --depends TEXT\n"
    "                            for the deb and the CycloneDX list\n"
    "\n"
    "How:\n"
    "  --test                    first run each program, under its emulator\n"
    "  --test-argument WORD      an argument for that run\n"
    "  --config FILE             read this instead of langc.yaml\n"
    "\n"
    "langc.yaml:\n"
    "  name: app\n"
    "  version: 1.2.3\n"
    "  sources: [src/*.c]\n"
    "  include: [README.md]\n"
    "  targets:\n"
    "    aarch64-linux-musl:\n"
    "    x86_64-windows-gnu:\n"
    "      flags: [-lws2_32]\n";

static bool read_settings_file(Arena *arena, const Settings *given, SettingsFile *file) {
    const char *path = settings_text(given, SETTING_CONFIG);
    if (!path && file_exists("langc.yaml")) path = "langc.yaml";
    if (path) return settings_read_file(arena, path, file);
    Strings names = folder_list(arena, ".");
    FOR_EACH (name, names)
        if (text_is_one_of(text_lower(arena, *name), "langc.yaml langc.yml"))
            report_warning("%s is not read: call it langc.yaml, or name it with --config", *name);
    return true;
}

int command_package(Arena *arena, Strings words) {
    Settings given = {0};
    if (!settings_read_words(arena, words, &given)) return EXIT_FAILURE;
    if (settings_say(&given, SETTING_HELP)) {
        fputs(usage, stdout);
        return EXIT_SUCCESS;
    }
    SettingsFile file = {0};
    Release release;
    return exit_status(read_settings_file(arena, &given, &file) &&
                       release_plan(arena, &given, &file, &release) &&
                       release_carry_out(arena, &release));
}
