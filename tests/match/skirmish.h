/* A match on a map of this folder, by the game's own rules. */
#pragma once

#include "content/scenario/playable.h"
#include "match/saving.h"
#include "support/test.h"

/* In three-teams.tmx, in the order of the pieces. */
enum { OWN, OWN_SECOND, FOE, FOE_SECOND, ALLY };

typedef struct Skirmish {
    Rules rules;
    PlayableMap map;
    char *packed;
    Path user_folder;
    Match match; /* not begun; a person is in every seat */
} Skirmish;

/* three-teams.tmx, with every `old` in its text replaced; null for no change. */
Skirmish *skirmish_open(const char *old, const char *new);
void skirmish_close(Skirmish *skirmish);
/* Puts that AI in every seat from `first` on, and begins. */
Match *skirmish_begin(Skirmish *skirmish, Team first, AiKind kind, BattleSetup setup);
