/* Scripted duels: the squads, each round's choices, and how the dice fall. One duel a line; the
 * form is in docs/command-line.md. */
#pragma once

#include "combat/duel.h"
#include "content/json.h"

typedef struct ScriptOrder {
    Id move; /* or NONE for a switch */
    int slot;
    int next[SQUAD_SIZE]; /* whenever someone must come in: the first standing reserve of these */
    int next_count;
    int luck[ROLL_PURPOSE_COUNT]; /* the face for a range; for a chance, whether it comes true */
} ScriptOrder;

typedef struct ScriptRound {
    ScriptOrder orders[2];
} ScriptRound;

typedef struct DuelScript {
    json_t *id; /* whatever the file gave */
    int line;
    Squad squads[2];
    ScriptRound *rounds;
    int round_count;
} DuelScript;

typedef ARRAY(DuelScript) DuelScripts;

bool duel_scripts_read(DuelScripts *out, const char *path, const Rules *rules, Error *error);
void duel_scripts_free(DuelScripts *scripts);

void duel_script_start(const DuelScript *script, const Rules *rules, Duel *duel);
/* Plays one round of the script, with its luck; or with `dice` if they are not null, which then
 * decide all but who is dragged in. Fails if a choice is not legal. */
bool duel_script_play(const DuelScript *script, int round, const Rules *rules, Duel *duel,
                      Dice *dice, Error *error);
