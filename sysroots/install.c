#include "sysroots/install.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/fetch/fetch.h"
#include "sysroots/recipes/build.h"
#include "sysroots/store/contents.h"
#include "sysroots/unpack/relocate.h"
#include "sysroots/unpack/unpack.h"

#include <fnmatch.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const Target *target;
    const Packages *pins; /* or NULL */
    Tree tree;
    Packages packages;
    Rules rules; /* of every part */
} Installation;

static bool add_part(Installation *installation, const Part *part) {
    Arena *arena = installation->arena;
    const Target *target = installation->target;
    Strings wishes = strings_split(arena, recipe_expand(arena, target, part->packages), " ");
    Packages packages = {0};
    if (!packages_fetch(arena, recipe_expand(arena, target, part->origin), wishes,
                        installation->pins, &packages))
        return false;
    Rules rules = recipe_expand_rules(arena, target, part->rules);
    FOR_EACH (package, packages) {
        if (!unpack_file(&installation->tree, READ_PACKAGE, package->path, package->name, rules))
            return false;
        VECTOR_PUSH(arena, &installation->packages, *package);
    }
    FOR_EACH (rule, rules) VECTOR_PUSH(arena, &installation->rules, *rule);
    return true;
}

static bool apply_edit(const Installation *installation, const Edit *edit) {
    Arena *arena = installation->arena;
    FolderEntries entries = {0};
    if (!folder_walk(arena, installation->tree.root, &entries))
        return FAIL_SYSTEM("cannot read %s", installation->tree.root);
    FOR_EACH (entry, entries) {
        if (fnmatch(edit->path, entry->path, FNM_PATHNAME) != 0) continue;
        const char *path = path_join(arena, installation->tree.root, entry->path);
        Bytes text;
        if (!file_read(arena, path, &text) || !strstr(text.data, edit->old_text)) break;
        return file_write_text(path,
                               text_replace(arena, text.data, edit->old_text, edit->new_text)) ||
               FAIL_SYSTEM("cannot write %s", path);
    }
    report_error("the packages for %s no longer have the %s that this langc expects",
                 installation->target->name, edit->path);
    return FAIL_HELP("upgrade langc");
}

static bool follow_recipe(const Workspace *workspace, Installation *installation,
                          const Recipe *recipe) {
    Tree *tree = &installation->tree;
    for (const Part *part = recipe->parts; part->packages; part++)
        if (!add_part(installation, part)) return false;
    for (const TreeLink *link = recipe->links; link && link->path; link++)
        tree_add_link(tree, link->path, link->target);
    if (!tree_finish(tree) || !relocate_tree(installation->arena, tree->root, installation->rules))
        return false;
    for (const Edit *edit = recipe->edits; edit && edit->path; edit++)
        if (!apply_edit(installation, edit)) return false;
    for (const Build *build = recipe->builds; build && build->script; build++)
        if (!build_run(workspace, installation->target, build, tree->root, installation->pins,
                       &installation->packages))
            return false;
    return true;
}

bool sysroot_check_pin(Arena *arena, const Manifest *made, const Manifest *pin) {
    if (!pin || text_equal(made->sha256, pin->sha256)) return true;
    report_error("from the pinned packages, this langc makes %s differently from the one that "
                 "wrote langc.lock",
                 manifest_title(arena, made));
    report_help("`langc sysroot install --update %s` pins this one instead", made->target->name);
    return help_with_locked_pack();
}

bool sysroot_install(const Workspace *workspace, const Target *target, const Manifest *pin,
                     Manifest *installed) {
    Arena *arena = workspace->arena;
    const char *root = workspace_new_folder(workspace, "sysroot");
    Installation installation = {.arena = arena,
                                 .target = target,
                                 .pins = pin ? &pin->packages : NULL,
                                 .tree = {.arena = arena, .root = root}};
    if (!root || !follow_recipe(workspace, &installation, recipe_for(target))) return false;
    *installed = (Manifest){.target = target, .packages = installation.packages};
    return contents_seal(arena, root, NULL, NULL, installed) &&
           sysroot_check_pin(arena, installed, pin) &&
           workspace_publish_tree(workspace, root, installed);
}
