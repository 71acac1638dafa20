/* Saves and replays of the game in progress. `now` is on the clock of Playthrough.resumed_at. */
#pragma once

#include "match/match.h"
#include "match/playthrough.h"

/* What a save would hold at one moment. It borrows from the match and the playthrough. */
typedef struct SaveDraft {
    const Rules *rules;
    SaveLabel label;
    bool has_campaign;
    SavedCampaign campaign;
    bool has_battle;
    BattleRecord battle;
} SaveDraft;

BattleRecord match_record(const Match *match);
/* A battle, with its campaign if it has one. */
SaveDraft match_save_draft(const Match *match, double now);
/* A campaign between battles. */
SaveDraft playthrough_save_draft(const Playthrough *playthrough, double now);
bool save_draft_write(const SaveDraft *draft, const char *path, Error *error);

bool playthrough_autosave(const Playthrough *playthrough, double now, Error *error);
/* This and match_keep_replay succeed without writing if there is nothing to keep. */
bool match_autosave(const Match *match, double now, Error *error);
/* For a battle or duel that is over or given up. It writes one replay however often it is called,
 * and removes the oldest replays beyond REPLAYS_KEPT. */
bool match_keep_replay(Match *match, Error *error);
