/* The balance test of every battle in a campaign, one after another. */
#pragma once

#include "editor/balance.h"
#include "editor/campaign_draft.h"

/* All zeros has not started. The campaign and the rules must stay as they are while it runs. */
typedef struct CampaignBalance {
    bool running;
    SimSetup setup;
    int chapter; /* the one being played */
    Balance test;
    SimTally tallies[CHAPTERS_MAX]; /* with no games for a chapter that cannot be played */
} CampaignBalance;

/* With the enemy played as the campaign would have it at the setup's difficulty. */
SimSetup campaign_balance_with_own_opponent(SimSetup setup);
void campaign_balance_start(CampaignBalance *balance, const SimSetup *setup);
/* Plays for about that long. */
void campaign_balance_advance(CampaignBalance *balance, const CampaignDraft *draft, double seconds);
/* Keeps the tallies. */
void campaign_balance_stop(CampaignBalance *balance);
