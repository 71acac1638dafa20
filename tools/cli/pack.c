/* tercet-cli pack make and pack check. */
#include <stdio.h>

#include "app/mod_check.h"
#include "base/archive.h"
#include "base/data.h"
#include "commands.h"
#include "content/mods/mod.h"

/* Lays the mod over those of --mod, and prints what is found. The error is the first fault. */
static bool check_and_print(const Mod *mod, Error *error) {
    Path folder = path_absolute(mod->folder.text);
    if (!data_add_mod(folder.text, error)) {
        return false;
    }
    ModReport report =
        mod_check(folder.text, mod->temporary.text[0] ? mod->source.text : mod->folder.text);
    for (int i = 0; i < report.findings.count; i++) {
        const ModFinding *finding = &report.findings.items[i];
        printf("%s%s\n", finding->is_note ? "note: " : "", finding->text.text);
    }
    fflush(stdout);
    if (report.fault_count > 0) {
        *error = report.findings.items[0].text;
    }
    if (report.fault_count > 1) {
        error_suffix(error, "(and {count} more)", INT_ARG("count", report.fault_count - 1));
    }
    free(report.findings.items);
    return report.fault_count == 0;
}

static void print_result(const char *path, const Manifest *manifest, const char *result) {
    printf("%s: %s%s%s %s\n", path, manifest->name, manifest->version[0] ? " " : "",
           manifest->version, result);
}

bool cli_pack_check(Arguments *arguments, Error *error) {
    Mod mod;
    bool ok = mod_open(&mod, arguments->words[0], error) && mod_expect_contents(&mod, error) &&
              check_and_print(&mod, error);
    if (ok) {
        print_result(arguments->words[0], &mod.manifest, "is ready to play");
    }
    mod_close(&mod);
    return ok;
}

bool cli_pack_make(Arguments *arguments, Error *error) {
    const char *zip = arguments->words[1];
    if (!text_ends_with(zip, ".zip")) {
        return error_set(error, "{path}: a pack's name must end with .zip", TEXT_ARG("path", zip));
    }
    Mod mod;
    bool ok = mod_open(&mod, arguments->words[0], error) && mod_expect_contents(&mod, error) &&
              archive_pack(mod.folder.text, zip, error);
    if (ok) {
        print_result(zip, &mod.manifest, "is packed");
    }
    mod_close(&mod);
    return ok;
}
