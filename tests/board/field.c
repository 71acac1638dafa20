#include "board/field.h"

Field field;

void draw(const char *rows) {
    static const char symbols[] = ".f~#*=hs";
    Scenario *scenario = &field.scenario;
    scenario_free(scenario);
    *scenario = (Scenario){.rules = sample_rules(),
                           .objective = {OBJECTIVE_ROUT, ROUND_LIMIT_DEFAULT, .ward = NONE,
                                         .points = BEACON_POINTS_DEFAULT}};
    Arena *arena = &scenario->arena;
    scenario->placements = arena_alloc(arena, PLACEMENTS_MAX, sizeof(Placement));
    scenario->fixtures = arena_alloc(arena, FIXTURES_MAX, sizeof(Fixture));
    scenario->triggers = arena_alloc(arena, TRIGGERS_MAX, sizeof(Trigger));
    const MapFlag flags[FIELD_FLAGS] = {{"a", 0}, {"b", 0}, {"c", 0}};
    scenario->flags = arena_copy(arena, flags, FIELD_FLAGS, sizeof *flags);
    scenario->flag_count = FIELD_FLAGS;
    Grid *grid = &scenario->grid;
    grid->width = (int)strcspn(rows, "/");
    grid->height = (int)(strlen(rows) + 1) / (grid->width + 1);
    grid->cells = arena_alloc(arena, grid->width, grid->height);
    for (int i = 0; i < grid->width * grid->height; i++) {
        grid->cells[i] = (uint8_t)(strchr(symbols, rows[i + i / grid->width]) - symbols);
    }
    field.setup = (BattleSetup){1, DIFFICULTY_NORMAL, .policies = {POLICY_GREEDY, POLICY_GREEDY}};
    field.dice = dice_loaded();
}

Placement *place(Team team, int x, int y, const char *members) {
    Placement *placement = &field.scenario.placements[field.scenario.placement_count++];
    *placement = (Placement){.name = "",
                             .at = tile_at(x, y),
                             .team = team,
                             .post = tile_at(x, y),
                             .boss = NONE,
                             .trigger = NONE};
    placement->member_count = sample_loadouts(members, placement->members);
    return placement;
}

Placement *place_giant(int x, int y) {
    Placement *placement = place(TEAM_ENEMY, x, y, "walker");
    placement->boss = sample_id(SECTION_BOSSES, "giant");
    return placement;
}

Fixture *place_fixture(FixtureKind kind, int x, int y) {
    Fixture *fixture = &field.scenario.fixtures[field.scenario.fixture_count++];
    *fixture = (Fixture){.kind = kind,
                         .at = tile_at(x, y),
                         .word = {"rune"},
                         .item = NONE,
                         .hp = 60,
                         .ballista = {GATE_WIDTH_MAX, GATE_SPEED_MIN},
                         .range = 5,
                         .damage = 20};
    return fixture;
}

Trigger *add_trigger(TriggerKind kind) {
    Trigger *trigger = &field.scenario.triggers[field.scenario.trigger_count++];
    *trigger = (Trigger){.kind = kind, .placement = NONE, .hint = ""};
    Arena *arena = &field.scenario.arena;
    trigger->conditions = arena_alloc(arena, CONDITIONS_MAX, sizeof(TriggerCondition));
    trigger->actions = arena_alloc(arena, ACTIONS_MAX, sizeof(TriggerAction));
    return trigger;
}

TriggerAction *add_action(Trigger *trigger, ActionKind kind) {
    TriggerAction *action = &trigger->actions[trigger->action_count++];
    *action = (TriggerAction){kind, .placement = NONE, .whose = NONE};
    return action;
}

void add_tile_change(Trigger *trigger, Area area, int terrain) {
    TriggerAction *change = add_action(trigger, DO_TILES);
    change->area = area;
    change->subject = terrain;
}

void add_condition(Trigger *trigger, TriggerCondition condition) {
    trigger->conditions[trigger->condition_count++] = condition;
}

void add_flag_change(Trigger *trigger, ActionKind kind, int flag, int amount) {
    TriggerAction *change = add_action(trigger, kind);
    change->subject = flag;
    change->amount = amount;
}

void begin(void) {
    field.events.count = 0;
    battle_start(&field.battle, &field.scenario, &field.setup, &field.events);
}

const char *refusal(Command command) {
    return battle_refusal(&field.scenario, &field.battle, &command);
}

void order(Command command) {
    const char *reason = refusal(command);
    ck_assert_msg(!reason, "%s: %s", command_kind_ids[command.kind], reason);
    field.events.count = 0;
    battle_apply(&field.scenario, &field.battle, &command, &field.dice.dice, &field.events);
}

void walk(int piece, int x, int y) {
    order(command_walk(piece, tile_at(x, y)));
}

Command move_command(int piece, const char *move, int target) {
    Id id = sample_id(SECTION_MOVES, move);
    int slot = 0;
    while (slot < MOVE_SLOTS - 1 && lead(piece)->moves[slot] != id) {
        slot++;
    }
    lead(piece)->moves[slot] = id;
    return command_move(piece, slot, target);
}

void use(int piece, const char *move, int target) {
    order(move_command(piece, move, target));
}

void guard(int piece) {
    order((Command){.kind = COMMAND_GUARD, .piece = piece});
}

void end_turn(void) {
    order((Command){.kind = COMMAND_END_TURN});
}

void end_round(void) {
    end_turn();
    end_turn();
}

Piece *piece(int index) {
    return &field.battle.pieces[index];
}

Member *lead(int piece) {
    Squad *squad = &field.battle.pieces[piece].squad;
    return &squad->members[squad->lead];
}

bool stands_at(int piece, int x, int y) {
    return tile_equal(field.battle.pieces[piece].at, tile_at(x, y));
}
