#include "editor/campaign_balance.h"

SimSetup campaign_balance_with_own_opponent(SimSetup setup) {
    AiSetup opponent = ai_opponent(setup.difficulty);
    setup.players[TEAM_ENEMY] = opponent.kind;
    setup.budgets[TEAM_ENEMY] = opponent.budget;
    return setup;
}

void campaign_balance_start(CampaignBalance *balance, const SimSetup *setup) {
    campaign_balance_stop(balance);
    *balance = (CampaignBalance){.running = true, .setup = *setup, .chapter = NONE};
}

static void start_next_chapter(CampaignBalance *balance, const CampaignDraft *draft) {
    while (++balance->chapter < draft->campaign.chapter_count) {
        const Draft *map = draft->drafts[balance->chapter];
        Error listed_already;
        if (map && problems_count(&map->survey.problems, SEVERITY_UNPLAYABLE) == 0 &&
            balance_start(&balance->test, map, &balance->setup, &listed_already)) {
            return;
        }
    }
    campaign_balance_stop(balance);
}

void campaign_balance_advance(CampaignBalance *balance, const CampaignDraft *draft,
                              double seconds) {
    if (balance->running && !balance->test.running) {
        start_next_chapter(balance, draft);
    }
    if (balance->running) {
        balance_advance(&balance->test, seconds);
        balance->tallies[balance->chapter] = balance->test.sim.tally;
    }
}

void campaign_balance_stop(CampaignBalance *balance) {
    balance_free(&balance->test);
    balance->running = false;
}
