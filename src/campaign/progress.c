#include "campaign/progress.h"

#include <assert.h>

const char *const step_ids[] = {STEPS(KIND_ID)};

Progress progress_begin(const Campaign *campaign, Difficulty difficulty) {
    return (Progress){.difficulty = difficulty, .step = STEP_JOURNEY, .party.gold = campaign->gold};
}

void progress_reconcile(Progress *progress, const Campaign *campaign, const Rules *rules) {
    int last_camp = progress->chapter - (progress->step < STEP_CAMP);
    for (int i = 0; i <= last_camp; i++) {
        IdList recruits = campaign->chapters[i].recruits;
        for (int j = 0; j < recruits.count; j++) {
            party_recruit(&progress->party, rules, recruits.ids[j],
                          campaign->chapters[last_camp].level);
        }
    }
    if (last_camp >= 0) {
        party_set_squad_count(&progress->party, campaign->chapters[last_camp].squad_count);
    }
}

void progress_advance(Progress *progress, const Campaign *campaign, const Rules *rules) {
    assert(progress->step != STEP_BATTLE && progress->step != STEP_FINISHED);
    if (progress->step == STEP_EPILOGUE && progress->chapter + 1 < campaign->chapter_count) {
        progress->chapter++;
        progress->step = STEP_JOURNEY;
    } else {
        progress->step++;
    }
    progress_reconcile(progress, campaign, rules);
}

void progress_retreat(Progress *progress) {
    assert(progress->step == STEP_BATTLE);
    progress->step = STEP_CAMP;
}

bool progress_has_camp(const Progress *progress) {
    return progress->chapter > 0;
}
