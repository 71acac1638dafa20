/* Saved games: a campaign, a battle, or a battle in a campaign. docs/files.md gives the format.
 *
 * A save is a snapshot by ids that carries its map. It is read with the rules in use. */
#pragma once

#include "base/text.h"
#include "campaign/progress.h"
#include "content/saves/record.h"

enum { SAVE_FORMAT = 3, SAVE_NAME_SIZE = 128, SAVE_TEXT_SIZE = 256, RUN_MAX = 9999 };

/* What a list of saves shows. */
typedef struct SaveLabel {
    char name[SAVE_NAME_SIZE];  /* as the player typed it; empty for an autosave */
    char place[SAVE_TEXT_SIZE]; /* the chapter's or the map's name */
    int chapter;                /* from 1; 0 outside a campaign */
    int round;                  /* 0 between battles */
    Difficulty difficulty;
    int seconds; /* played */
} SaveLabel;

typedef struct SavedChapter {
    char id[SAVE_TEXT_SIZE];
    bool is_done;
    uint8_t stars;
} SavedChapter;

/* A campaign in progress. Its chapters may be reordered, so a save names them by their ids, and
 * save_resume fills in the parts of the Progress that count them. */
typedef struct SavedCampaign {
    char id[SAVE_TEXT_SIZE];
    char chapter[SAVE_TEXT_SIZE];
    char station[SAVE_TEXT_SIZE];
    SavedChapter played[CHAPTERS_MAX];
    int played_count;
    int run; /* identifies one playthrough; each has its own autosave */
    Progress progress;
} SavedCampaign;

/* What to write; all of it is borrowed. One of `campaign` and `battle` may be null. */
typedef struct SaveRecord {
    const Rules *rules;
    SaveLabel label;
    const SavedCampaign *campaign;
    const BattleRecord *battle;
} SaveRecord;

typedef struct Save {
    SaveLabel label;
    bool has_campaign;
    SavedCampaign campaign;
    /* May be null. It keeps its undo history if the commands still lead to the saved state. */
    LoadedBattle *battle;
} Save;

typedef enum SaveState { SAVE_SOUND, SAVE_DAMAGED, SAVE_NEWER } SaveState;

SavedCampaign saved_campaign_from(const Campaign *campaign, const Progress *progress, int run);
/* The Progress of a saved campaign, made to agree with the campaign as it is now. */
bool save_resume(const SavedCampaign *saved, const Campaign *campaign, const Rules *rules,
                 Progress *out, Error *error);

void save_encode(const SaveRecord *record, Buffer *out);
/* Makes the folder if need be. The old save is kept as the previous one, unless it is damaged. A
 * save of a newer format is never replaced. */
bool save_write(const char *path, const SaveRecord *record, Error *error);

/* On failure `out` holds nothing; otherwise end with save_free. `name` stands for the file. */
bool save_read(Save *out, const char *path, const Rules *rules, Error *error);
bool save_parse(Save *out, const char *text, size_t size, const char *name, const Rules *rules,
                Error *error);
/* For showing a save: it skips the undo history, which is most of a long one. */
bool save_read_without_undo(Save *out, const char *path, const Rules *rules, Error *error);
void save_free(Save *save);
/* Whether the whole save can be read. */
bool save_opens(const char *path, const Rules *rules, Error *error);
/* Reads the label alone. A save that it finds sound may still fail to open. */
SaveState save_peek(const char *path, SaveLabel *out, Error *error);
/* The run of its campaign; 0 if it has none, or cannot be read. */
int save_peek_run(const char *path);
