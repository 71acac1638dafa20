/* A small campaign with its own rules and map, whose numbers tests can rely on. */
#pragma once

#include "campaign/progress.h"
#include "content/saves/record.h"
#include "content/scenario/playable.h"
#include "support/test.h"

/* The heroes, in the order in which they join. */
enum { FOX, CRAB, ELK, GULL, NEWT };

typedef struct Trial {
    Rules rules;
    Campaign campaign;
    PlayableMap map;
    char *packed;
    Progress progress; /* in the first chapter's camp, with everyone on the bench */
    History history;   /* after trial_start */
} Trial;

Trial *trial_open(void);
void trial_close(Trial *trial);
/* Its rules with the first `old` in their file replaced. */
void trial_changed_rules(Rules *out, const char *old, const char *new);
Id trial_id(const Trial *trial, Section section, const char *id);

/* Begins a battle on the map as it stands, in which both teams are asked for their reactions. */
void trial_start(Trial *trial, uint64_t seed, Difficulty difficulty);
/* A random legal command, with idle ones made rare so that things happen. */
Command trial_random_command(const History *history, uint64_t seed);
/* Plays that many of those, or to the end. */
void trial_play(Trial *trial, int commands);
BattleRecord trial_record(const Trial *trial);

/* Replaces the first `old`, which must be there. */
void buffer_replace(Buffer *text, const char *old, const char *new);
