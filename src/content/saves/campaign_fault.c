#include "content/saves/campaign_fault.h"

#include <string.h>

int campaign_faults_count(const CampaignFaults *faults, Gravity gravity) {
    int count = 0;
    while (count < faults->count && faults->items[count].gravity <= gravity) {
        count++;
    }
    return count;
}

void campaign_faults_add(CampaignFaults *faults, Gravity gravity, CampaignPlace place,
                         const Error *error) {
    int at = campaign_faults_count(faults, gravity);
    if (at == CAMPAIGN_FAULTS_MAX) {
        return;
    }
    if (faults->count < CAMPAIGN_FAULTS_MAX) {
        ARRAY_PUSH(faults, (CampaignFault){0});
    }
    CampaignFault *fault = &faults->items[at];
    memmove(fault + 1, fault, (size_t)(faults->count - 1 - at) * sizeof *fault);
    *fault = (CampaignFault){gravity, place, *error};
}
