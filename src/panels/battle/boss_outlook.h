/* Works out what the displayed boss's next turn will do to each squad. It draws nothing. */
#pragma once

#include "board/boss.h"
#include "panels/battle/battlefield.h"

typedef struct DamageSpan {
    int least;
    int most; /* either may exceed the target's HP */
    double knocks_out;
    bool estimated;
} DamageSpan;

/* A cache, valid until the board changes. All zeros is an empty one. */
typedef struct BossOutlook {
    unsigned revision;
    int boss;
    BossOdds odds;
    int tiles;
    int summons;       /* squads that its next state calls */
    DamageSpan damage; /* of its next blow, to the marked squads or else to any squad */
    bool shockwave;
    bool wave_spoils_parry; /* a marked squad's guard would be spent on the shockwave */
    /* What each kind of mark would do to each piece on it. */
    DamageSpan blows[PIECES_MAX];
    DamageSpan waves[PIECES_MAX];
} BossOutlook;

/* Recomputes the outlook if the board has changed. Returns the boss, or NONE. */
int boss_outlook_update(BossOutlook *outlook, const Battlefield *field);
