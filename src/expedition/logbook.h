/* What lasts from run to run: feats, ranks and the record of past runs.
 *
 * It names everything by id, and keeps ids that the data in use lacks, so that playing without a
 * mod loses nothing that was earned with it. */
#pragma once

#include "expedition/expedition.h"

enum { PAST_RUNS_KEPT = 100, LOGGED_ID_SIZE = 128 };

typedef struct LoggedId {
    char text[LOGGED_ID_SIZE];
} LoggedId;

typedef struct PastRun {
    int number; /* from 1 */
    Seed seed;
    int rank;
    bool is_won;
    LoggedId land;  /* where it ended */
    LoggedId group; /* the last foes, or "" */
    int battles;    /* won */
    int stars;
    int seconds;
    LoggedId heroes[EXPEDITION_HEROES_MAX];
    int hero_count;
    LoggedId relics[EXPEDITION_RELICS_MAX];
    int relic_count;
} PastRun;

/* All zeros is a new one. */
typedef struct Logbook {
    ARRAY(LoggedId) feats;
    int open_rank; /* the highest that may be chosen, if the data has so many */
    int run_count; /* all that have ended */
    int win_count;
    ARRAY(PastRun) runs; /* the latest, oldest first */
} Logbook;

FeatSet logbook_feats(const Logbook *logbook, const ExpeditionData *data);
FeatSet logbook_lacking(const Logbook *logbook, const ExpeditionData *data);
/* Returns those that are new. */
FeatSet logbook_earn(Logbook *logbook, const ExpeditionData *data, FeatSet feats);
/* Takes in the feats and the open rank of another. */
void logbook_add_unlocks(Logbook *logbook, const Logbook *other);
/* Records a run that is over, unless it is the latest one already. A win at the open rank or above
 * opens the next. */
void logbook_add(Logbook *logbook, const Expedition *run, int number, int seconds);
void logbook_free(Logbook *logbook);
