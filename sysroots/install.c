#include "sysroots/install.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/apt.h"
#include "sysroots/manifest.h"
#include "sysroots/recipe.h"
#include "sysroots/relocate.h"
#include "sysroots/workspace.h"

#include <fnmatch.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const Target *target;
    Tree tree;
    Packages packages;
    Rules rules; /* of every part */
} Installation;

static bool add_part(Installation *installation, const Part *part) {
    Arena *arena = installation->arena;
    const Target *target = installation->target;
    Strings names = strings_split(arena, recipe_expand(arena, target, part->packages), " ");
    Packages packages = {0};
    Apt apt;
    bool fetched =
        apt_open(arena, part->suite, recipe_expand(arena, target, part->architecture), &apt) &&
        apt_fetch(&apt, names, &packages);
    apt_close(&apt);
    if (!fetched) return false;
    Rules rules = recipe_expand_rules(arena, target, part->rules);
    FOR_EACH (package, packages) {
        if (!unpack_package(&installation->tree, package->path, package->name, rules)) return false;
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

static bool follow_recipe(Installation *installation, const Recipe *recipe) {
    Tree *tree = &installation->tree;
    for (const Part *part = recipe->parts; part->packages; part++)
        if (!add_part(installation, part)) return false;
    for (const TreeLink *link = recipe->links; link && link->path; link++)
        tree_add_link(tree, link->path, link->target);
    if (!tree_finish(tree) || !relocate_tree(installation->arena, tree->root, installation->rules))
        return false;
    for (const Edit *edit = recipe->edits; edit && edit->path; edit++)
        if (!apply_edit(installation, edit)) return false;
    return true;
}

bool sysroot_install(Arena *arena, const Target *target, const char *base) {
    Workspace workspace;
    const char *root = workspace_open(arena, base, target->name, &workspace)
                           ? workspace_new_folder(&workspace, "sysroot")
                           : NULL;
    Installation installation = {
        .arena = arena, .target = target, .tree = {.arena = arena, .root = root}};
    bool installed =
        root && follow_recipe(&installation, recipe_for(target)) &&
        manifest_create(arena, root, target, installation.packages) &&
        workspace_publish(&workspace, root, path_join(arena, "sysroots", target->name));
    workspace_close(&workspace);
    return installed;
}
