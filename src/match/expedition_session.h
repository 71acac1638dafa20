/* A player's expeditions: the run in progress and the logbook, kept on disk at every step.
 *
 *     ExpeditionSession session = {.data = &data, .user_folder = folder};
 *     session_open(&session, KEPT_LOGBOOK, &error);
 *     session_open(&session, KEPT_RUN, &error);
 *     if (!session.has_run) { session_begin(&session, &seed, rank, &error); }
 *     session_decide(&session, &decision, &error); ...
 *     session_free(&session);
 *
 * Where a function fails only to write, the step has still been taken. */
#pragma once

#include "content/saves/record.h"
#include "expedition/battle.h"
#include "expedition/logbook.h"

#define EXPEDITION_ENEMY AI_TACTICIAN

typedef enum KeptFile { KEPT_LOGBOOK, KEPT_RUN } KeptFile;

typedef enum KeptState {
    KEPT_SOUND,    /* or there is no such file */
    KEPT_PREVIOUS, /* it does not open, but the previous one does */
    KEPT_DAMAGED,  /* neither opens */
    KEPT_NEWER,    /* a newer Tercet wrote it, and it is never written over */
} KeptState;

typedef struct ExpeditionSession {
    const ExpeditionData *data; /* borrowed */
    const char *user_folder;    /* likewise; null if nothing is to be kept */
    Logbook logbook;
    bool has_run; /* it stays so once the run is over, for its summary */
    Expedition run;
    int number;        /* of the run, as the logbook will know it */
    double seconds;    /* played in it; the screens add to this */
    Gains gains;       /* of the latest decision that did more than arrange the party */
    int bolts_lost;    /* if that was a volley which was cut short by closing the game */
    FeatSet new_feats; /* earned since whoever shows them last cleared this */
} ExpeditionSession;

/* Whether the folder has a run's file, sound or not. A run that has ended has none. */
bool session_is_under_way(const char *user_folder);
/* Unless it is KEPT_SOUND, the error says what is wrong, and nothing is read or changed. */
KeptState session_open(ExpeditionSession *session, KeptFile file, Error *error);
/* For KEPT_PREVIOUS and KEPT_DAMAGED, once the player agrees. It sets the damaged file aside, and
 * goes on from the previous one if that opens. A logbook also keeps every unlock that can still be
 * made out in the damaged files. */
bool session_recover(ExpeditionSession *session, KeptFile file, Error *error);
/* A run in progress is given up first. */
bool session_begin(ExpeditionSession *session, const Seed *seed, int rank, Error *error);
/* Applies a legal decision, notes any feats, and saves. A run that ends goes into the logbook. */
bool session_decide(ExpeditionSession *session, const Decision *decision, Error *error);

/* In PHASE_BATTLE: the battle as it was last saved, or else at its start, with the run's undos. In
 * PHASE_MUSTER: as it would start. The caller destroys it. Null on failure. */
LoadedBattle *session_take_battle(ExpeditionSession *session, Error *error);
/* Saves the run with its battle, in which `seconds` have been played since it was taken. It is due
 * after each of the player's commands and each undo, so that closing the game takes nothing back.
 */
bool session_save_battle(const ExpeditionSession *session, const BattleRecord *battle,
                         double seconds, Error *error);
void session_free(ExpeditionSession *session);
