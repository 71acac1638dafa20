/* tercet-cli campaign check: lists what keeps a campaign from being played to its end. */
#include <stdio.h>

#include "commands.h"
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

bool cli_campaign_check(Arguments *arguments, Error *error) {
    Rules rules;
    if (!option_rules(arguments, &rules, error)) {
        return false;
    }
    const char *path = arguments->words[0];
    CampaignFaults faults = {0};
    bool ok =
        campaign_check_file(path, &rules, &faults, error) && print_faults(path, &faults, error);
    free(faults.items);
    rules_free(&rules);
    return ok;
}
