/* The bundled map that has a chest, a gate and a ballista, in the real battle and by the mouse. */
#include "battle_screen/table.h"
#include "content/scenario/playable.h"
#include "playing.h"
#include "screens/battle/battle_screen.h"

static const Fixture *first_fixture(const Scenario *scenario, FixtureKind kind) {
    for (int i = 0; i < scenario->fixture_count; i++) {
        if (scenario->fixtures[i].kind == kind) {
            return &scenario->fixtures[i];
        }
    }
    ck_abort_msg("the map has no fixture of kind %d", kind);
    return NULL;
}

/* The first squad starts beside the fixture, or on a ballista. The enemy is left to a person who
 * only ever passes, so that nothing depends on how the map is balanced. */
static const Fixture *open_at(Table *table, FixtureKind kind) {
    driver_open(&table->driver);
    App *app = &table->driver.app;
    Path path = test_asset_path("maps/skirmish/toll-gate.tmx");
    PlayableMap playable;
    Error error;
    ck_assert_ok(playable_load(&playable, path.text, app->rules, &error), error);
    Tile at = first_fixture(&playable.scenario, kind)->at;
    playable.scenario.placements[0].at = tile_at(at.x - (kind != FIXTURE_BALLISTA), at.y);
    char *packed = playable_pack(&playable);
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.players[TEAM_ENEMY] = PLAYED_BY_PERSON;
    battle_screen_open(app, packed, &playable.scenario, options);
    free(packed);
    playable_free(&playable);
    table_adopt(table);
    return first_fixture(table->game->field.scenario, kind);
}

static void aim_object_at(Table *table, Tile target) {
    Tile at = table_piece(table, 0)->at;
    table_click(table, at.x, at.y);
    table_click(table, target.x, target.y);
    if (driver_has(&table->driver, "battle.way.4")) {
        table_press(table, "battle.way.4");
    }
    driver_click(&table->driver, "battle.confirm");
}

/* Spends one action on hints, and the next on the word. */
static void pick_lock(Table *table, const Fixture *fixture) {
    const FixtureState *state =
        &table_battle(table)->fixtures[fixture - table->game->field.scenario->fixtures];
    aim_object_at(table, fixture->at);
    for (int i = 0; i < LOCK_GUESSES_PER_ACTION; i++) {
        table_press(table, "lock.hint");
    }
    table_press(table, "lock.last_guess.0");
    table_press(table, "puzzle.continue");
    ck_assert(!state->open && (table_piece(table, 0)->flags & PIECE_ACTED));
    table_end_turn(table);
    table_end_turn(table);
    aim_object_at(table, fixture->at);
    ck_assert(driver_has(&table->driver, "lock.past.2.0"));
    click_guess(&table->driver, state->lock.secret.letters);
    table_press(table, "puzzle.continue");
    ck_assert_screen(&table->driver, "battle");
    ck_assert(state->open);
}

TEST(the_toll_gates_chest_is_picked_over_two_turns_and_gives_its_loot) {
    Table table;
    const Fixture *chest = open_at(&table, FIXTURE_CHEST);
    pick_lock(&table, chest);
    Loot loot = battle_loot(table.game->field.scenario, table_battle(&table));
    ck_assert_int_gt(loot.gold, 0);
    ck_assert_int_eq(loot.gold, chest->gold);
    ck_assert_int_eq(loot.item_count, chest->item != NONE);
    table_close(&table);
}

TEST(the_toll_gate_is_picked_and_then_walked_through) {
    Table table;
    const Fixture *gate = open_at(&table, FIXTURE_GATE);
    pick_lock(&table, gate);
    table_end_turn(&table);
    table_end_turn(&table);
    table_click(&table, gate->at.x - 1, gate->at.y);
    table_click(&table, gate->at.x, gate->at.y);
    ck_assert_at(&table, 0, gate->at.x, gate->at.y);
    table_close(&table);
}

TEST(the_toll_gates_ballista_deals_the_damage_that_its_screen_tells) {
    Table table;
    const Fixture *ballista = open_at(&table, FIXTURE_BALLISTA);
    const Battle *battle = table_battle(&table);
    int foe = piece_nearest_foe(battle, 0);
    const Member *lead = squad_lead(&battle->pieces[foe].squad);
    int hp = lead->hp;
    aim_object_at(&table, battle->pieces[foe].at);
    ck_assert_screen(&table.driver, "ballista");
    click_volley(&table.driver, ballista->ballista, battle_volley_seed(battle, 0), 1);
    int damage = bolt_damage(table.game->field.scenario, battle, ballista->at, foe);
    char told[32];
    text_format(told, sizeof told, "for %d damage", damage);
    ck_assert(driver_sees(&table.driver, told));
    table_press(&table, "puzzle.continue");
    ck_assert_int_gt(damage, 0);
    ck_assert_int_eq(lead->hp, hp - damage);
    table_close(&table);
}
