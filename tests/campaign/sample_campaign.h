/* A small campaign with its own rules and map, whose numbers tests can rely on. */
#pragma once

#include "campaign/progress.h"
#include "content/saves/record.h"
#include "content/scenario/playable.h"
#include "support/test.h"

/* The heroes, in the order in which they join. */
enum { FOX, CRAB, ELK, GULL, NEWT };

typedef struct SampleCampaign {
    Rules rules;
    Campaign campaign;
    PlayableMap map;
    char *packed;
    Progress progress; /* in the first chapter's camp, with everyone on the bench */
    History history;   /* after sample_start */
} SampleCampaign;

SampleCampaign *sample_open(void);
void sample_close(SampleCampaign *sample);
/* Its rules with the first `old` in their file replaced. */
void sample_changed_rules(Rules *out, const char *old, const char *new);
Id sample_id(const SampleCampaign *sample, Section section, const char *id);

/* Adds talents and relics to its rules, and gives them and some wounds to the map's squads. The
 * campaign is of no use afterwards, since the talents are numbered anew. */
void sample_add_perks(SampleCampaign *sample);

/* Begins a battle on the map as it stands, in which both teams are asked for their reactions. */
void sample_start(SampleCampaign *sample, uint64_t seed, Difficulty difficulty);
/* A random legal command, with idle ones made rare so that things happen. */
Command sample_random_command(const History *history, uint64_t seed);
/* Plays that many of those, or to the end. */
void sample_play(SampleCampaign *sample, int commands);
BattleRecord sample_record(const SampleCampaign *sample);

/* Replaces the first `old`, which must be there. */
void buffer_replace(Buffer *text, const char *old, const char *new);
/* Through the text of a save and back, which must leave the party where it stands. */
void sample_save_and_load(SampleCampaign *sample);
/* Fails if the command is refused. */
void sample_give(SampleCampaign *sample, Command command);
