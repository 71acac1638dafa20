/* What is wrong with a campaign, as a list that the editor shows and tercet-cli prints. */
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "campaign/campaign.h"

enum { CAMPAIGN_FAULTS_MAX = 200 };

typedef enum CampaignSection {
    IN_CHAPTER,
    IN_ARROWS,
    IN_REWARDS,
    IN_MAP,
    IN_STORY
} CampaignSection;

typedef struct CampaignPlace {
    int chapter; /* NONE for the campaign as a whole, and for its ending */
    CampaignSection section;
    StoryPart part; /* these two are for IN_STORY */
    int line;
} CampaignPlace;

/* Gravest first. */
typedef enum Gravity {
    FAULT_UNREADABLE, /* the campaign cannot be started */
    FAULT_BLOCKING,   /* some of it cannot be played, or shown */
    FAULT_NOTE,       /* it plays, but perhaps not as meant */
} Gravity;

typedef struct CampaignFault {
    Gravity gravity;
    CampaignPlace place;
    Error error; /* names the place too, but not the file */
} CampaignFault;

/* Gravest first, and at most CAMPAIGN_FAULTS_MAX. All zeros is empty; free `items` when done. */
typedef ARRAY(CampaignFault) CampaignFaults;

void campaign_faults_add(CampaignFaults *faults, Gravity gravity, CampaignPlace place,
                         const Error *error);
/* How many are this grave or graver. */
int campaign_faults_count(const CampaignFaults *faults, Gravity gravity);
