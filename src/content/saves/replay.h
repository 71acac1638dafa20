/* Replays, of battles on the board and of duels.
 *
 * A replay carries its own rules, and each command with its events and the hash of the state after
 * it. Any replay can be shown from its events; one from this engine can be verified too. */
#pragma once

#include "base/text.h"
#include "combat/duel.h"
#include "content/saves/record.h"

enum { REPLAY_FORMAT = 3, REPLAYS_KEPT = 30 };

/* Raise it whenever the same commands come to play differently. Releases do not change it. */
#define ENGINE_REVISION "4"
/* A replay's `engine`. Only the part after the slash is ever compared. */
#define ENGINE_NAME TERCET_VERSION "/" ENGINE_REVISION

/* One step of a duel: both sides' choices for a round, or one side's answer to duel_asked. */
typedef struct DuelCommand {
    Choice choices[2];
    int answer; /* a slot; NONE for a round */
} DuelCommand;

/* All that is needed to play a duel again. Every roll follows from the seed. */
typedef struct DuelRecord {
    Loadout members[2][SQUAD_SIZE];
    int member_counts[2];
    uint64_t seed;
    int players[2]; /* an AiKind, or PLAYED_BY_PERSON */
    ARRAY(DuelCommand) commands;
} DuelRecord;

/* The events that one command caused, and the hash of the state after it. */
typedef struct ReplayStep {
    int first_event;
    int event_count;
    uint64_t hash;
} ReplayStep;

/* What a list of replays shows. */
typedef struct ReplayLabel {
    char place[256]; /* the map's name; empty for a duel */
    bool is_duel;
    int rounds;
    int winner; /* a team or side, or NONE */
    int players[2];
} ReplayLabel;

typedef struct Replay {
    ReplayLabel label;
    Rules rules;
    char engine[40];
    /* Null for a duel. The events are played on `history.start`. `history.entries` holds the
     * commands, which have been neither applied nor checked. */
    LoadedBattle *battle;
    /* A duel's events are played on the squads from duel_record_squads. They begin with the events
     * of duel_start, which belong to no step. */
    DuelRecord duel;
    EventLog events; /* each was checked against the state that it is played on */
    ARRAY(ReplayStep) steps;
} Replay;

/* How many events come before the step with index `steps`. */
static inline int replay_events_before(const Replay *replay, int steps) {
    return steps < replay->steps.count ? replay->steps.items[steps].first_event
                                       : replay->events.count;
}

/* Both write the commands done so far, into `out`. */
void replay_encode_battle(const BattleRecord *battle, Buffer *out);
void replay_encode_duel(const Rules *rules, const DuelRecord *duel, Buffer *out);

/* Both return null on failure. `name` stands for the file in errors. */
Replay *replay_read(const char *path, Error *error);
Replay *replay_parse(const char *text, size_t size, const char *name, Error *error);
/* Takes null too. */
void replay_destroy(Replay *replay);
/* Reads the label alone, so it may succeed on a replay that fails to open. */
bool replay_peek(const char *path, ReplayLabel *out, Error *error);

/* The squads of a duel before it starts. */
void duel_record_squads(const DuelRecord *duel, const Rules *rules, Squad out[2]);
bool duel_command_is_legal(const Duel *duel, const DuelCommand *command);
void duel_command_apply(Duel *duel, const Rules *rules, const DuelCommand *command,
                        EventLog *events);
