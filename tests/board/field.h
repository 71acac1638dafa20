/* The one battle of a test, in few words, by the sample rules and with loaded dice. */
#pragma once

#include "board/command.h"
#include "combat/sample.h"
#include "support/test.h"

enum { FIELD_FLAGS = 3 };

typedef struct Field {
    Scenario scenario;
    BattleSetup setup; /* both teams are POLICY_GREEDY unless set */
    Battle battle;
    LoadedDice dice;
    EventLog events; /* of the latest command */
} Field;

extern Field field;

/* Rows between slashes: . plain, f forest, ~ water, # wall; and with the living rules * fire,
 * = ice, h house, s spring. The objective is to rout. */
void draw(const char *rows);
/* `members` as for sample_loadouts. Placements become pieces in the order given. */
Placement *place(Team team, int x, int y, const char *members);
Placement *place_giant(int x, int y);
Fixture *place_fixture(FixtureKind kind, int x, int y);
Trigger *add_trigger(TriggerKind kind);
/* It acts on whoever sets the trigger off, until told otherwise. */
TriggerAction *add_action(Trigger *trigger, ActionKind kind);
void add_tile_change(Trigger *trigger, Area area, int terrain);
void add_condition(Trigger *trigger, TriggerCondition condition);
/* DO_SET or DO_ADD. A battle has FIELD_FLAGS of them. */
void add_flag_change(Trigger *trigger, ActionKind kind, int flag, int amount);
void begin(void);

const char *refusal(Command command);
/* These assert that the command is legal. */
void order(Command command);
void walk(int piece, int x, int y);
void use(int piece, const char *move, int target);
void guard(int piece);
void end_turn(void);
/* Both teams' turns. */
void end_round(void);

/* Teaches the lead the move, in its last slot, if it lacks it. */
Command move_command(int piece, const char *move, int target);
Piece *piece(int index);
Member *lead(int piece);
bool stands_at(int piece, int x, int y);
