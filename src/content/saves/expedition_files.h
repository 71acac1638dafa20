/* The two files of expeditions: the run in progress and the logbook. docs/files.md gives their
 * formats. Both name everything by id. */
#pragma once

#include "content/saves/record.h"
#include "content/saves/save.h"
#include "expedition/decision.h"
#include "expedition/logbook.h"

enum { RUN_FORMAT = 1, LOGBOOK_FORMAT = 1, RUN_NUMBER_MAX = 999999999 };

typedef struct SavedRun {
    Expedition run;
    Gains gains; /* of its latest decision */
    int number;
    int seconds;
    int bolts_lost; /* if that decision was a volley that was cut short */
} SavedRun;

/* `battle` is null unless one has begun. */
void saved_run_encode(const SavedRun *saved, const BattleRecord *battle, Buffer *out);
/* `*battle` is null if the file has none or does not open; otherwise the caller destroys it. */
SaveState saved_run_read(SavedRun *out, LoadedBattle **battle, const char *path,
                         const ExpeditionData *data, Error *error);

void logbook_encode(const Logbook *logbook, Buffer *out);
/* Unless it is SAVE_SOUND, `out` is a new one. */
SaveState logbook_read(Logbook *out, const char *path, Error *error);
/* Adds the feats and the rank that can still be made out in a damaged file. */
void logbook_salvage(Logbook *logbook, const char *path, const ExpeditionData *data);
