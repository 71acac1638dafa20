/* tercet-cli campaign check: lists what keeps a campaign from being played to its end. */
#include <stdio.h>

#include "base/data.h"
#include "commands.h"
#include "content/mods/manifest.h"
#include "content/rules_read.h"
#include "content/saves/campaign_check.h"

static bool print_faults(const char *path, const CampaignFaults *faults, Error *error) {
    for (int i = 0; i < faults->count; i++) {
        const CampaignFault *fault = &faults->items[i];
        printf("%s: %s%s\n", path, fault->gravity == FAULT_NOTE ? "note: " : "", fault->error.text);
    }
    int grave = campaign_faults_count(faults, FAULT_BLOCKING);
    if (grave == 0) {
        printf("%s: ready to play\n", path);
        return true;
    }
    fflush(stdout);
    *error = faults->items[0].error;
    if (grave > 1) {
        error_suffix(error, "(and {count} more)", INT_ARG("count", grave - 1));
    }
    return error_prefix_text(error, path);
}

/* A project's campaign may use its fighters, and should not need --mod to say so. */
static bool read_rules(const Arguments *arguments, const char *campaign, Rules *out, Error *error) {
    Path folder = path_folder(path_folder(path_absolute(campaign).text).text);
    if (option_text(arguments, OPTION_MOD) || option_text(arguments, OPTION_RULES) ||
        !file_exists(path_join(folder.text, MANIFEST_FILE).text)) {
        return option_rules(arguments, out, error);
    }
    return data_open(folder.text, error) && rules_read_game(out, error);
}

bool cli_campaign_check(Arguments *arguments, Error *error) {
    const char *path = arguments->words[0];
    Rules rules;
    if (!read_rules(arguments, path, &rules, error)) {
        return false;
    }
    CampaignFaults faults = {0};
    bool ok =
        campaign_check_file(path, &rules, &faults, error) && print_faults(path, &faults, error);
    free(faults.items);
    rules_free(&rules);
    return ok;
}
