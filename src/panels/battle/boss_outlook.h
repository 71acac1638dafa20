/* What the boss on show is about to do to whom. No drawing. */
#pragma once

#include "board/boss.h"
#include "panels/battle/battlefield.h"

typedef struct DamageSpan {
    int least;
    int most; /* neither is more than the HP that there is to lose */
    double knocks_out;
} DamageSpan;

/* It holds until the board changes. All zeros is nothing yet. */
typedef struct BossOutlook {
    unsigned revision;
    int boss;
    BossOdds odds;
    int tiles;
    DamageSpan damage; /* of its next blow, over those marked or else over all */
    bool shockwave;
    bool wave_spoils_parry; /* a marked squad's guard would be spent on the shockwave */
    /* What each kind of mark would do to each piece on it. */
    DamageSpan blows[PIECES_MAX];
    DamageSpan waves[PIECES_MAX];
} BossOutlook;

/* Works it out anew if the board has changed. Returns the boss, or NONE. */
int boss_outlook_update(BossOutlook *outlook, const Battlefield *field);
