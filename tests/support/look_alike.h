/* Compares a displayed state, which has only followed events, with the real one. */
#pragma once

#include <string.h>

#include "board/battle.h"

/* Whether a player could tell the two apart. */
static inline bool squads_look_alike(const Squad *a, const Squad *b) {
    Squad seen = *a;
    /* The things that no event tells of. */
    seen.stance.toxic_count = b->stance.toxic_count;
    seen.stance.fought = b->stance.fought;
    seen.stance.relieved = b->stance.relieved;
    seen.notes = b->notes;
    seen.noted_other = b->noted_other;
    return squad_hash(0, &seen) == squad_hash(0, b);
}

/* Whether a player could tell the two apart on the board and in its panels. The guesses at a lock
 * and a pending Request are not displayed state: read them from the real battle. */
static inline bool battles_look_alike(const Battle *a, const Battle *b) {
    /* Everything that no event tells of is taken from the other. */
    Battle seen;
    battle_copy(&seen, a);
    seen.seed = b->seed;
    memcpy(seen.policies, b->policies, sizeof seen.policies);
    memcpy(seen.waiting, b->waiting, sizeof seen.waiting);
    seen.stage = b->stage;
    seen.next_boss = b->next_boss;
    seen.request = b->request;
    seen.clash = b->clash;
    seen.picking = b->picking;
    for (int i = 0; i < min_int(a->piece_count, b->piece_count); i++) {
        if (!squads_look_alike(&a->pieces[i].squad, &b->pieces[i].squad)) {
            return false;
        }
        seen.pieces[i].squad = b->pieces[i].squad;
        seen.pieces[i].clashed = b->pieces[i].clashed;
    }
    for (int i = 0; i < min_int(a->fixture_count, b->fixture_count); i++) {
        seen.fixtures[i].lock = b->fixtures[i].lock;
    }
    for (int i = 0; i < min_int(a->watch_count, b->watch_count); i++) {
        seen.watches[i].seen = b->watches[i].seen;
    }
    return battle_hash(&seen) == battle_hash(b);
}
