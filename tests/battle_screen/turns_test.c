/* The course of a battle: turns, undo, requests, dialogue, and its end. */
#include "battle_screen/table.h"

static void attack(Table *table, int piece, int foe) {
    Tile from = table_piece(table, piece)->at;
    Tile to = table_piece(table, foe)->at;
    table_click(table, from.x, from.y);
    table_click(table, to.x, to.y);
    table_press(table, "battle.confirm");
}

static void fight_to_the_end(Table *table, int foe) {
    for (attack(table, 0, foe); table_battle(table)->outcome == OUTCOME_NONE;) {
        table_end_turn(table);
        attack(table, 0, foe);
    }
}

TEST(a_battle_is_won_from_the_title_screen_by_the_mouse_alone) {
    Table table;
    table_open_title(&table, (MapText){.rows = ROWS("A..f.", "....y")});
    driver_click(&table.driver, "title.skirmish");
    driver_click(&table.driver, "maps.mod.a-table.tmx");
    driver_click(&table.driver, "maps.choose");
    driver_click(&table.driver, "skirmish.opponent.gnaw");
    driver_click(&table.driver, "skirmish.start");
    table_adopt(&table);
    ck_assert(driver_sees(&table.driver, "Rout the enemy"));
    fight_to_the_end(&table, 1);
    ck_assert_int_eq(table_battle(&table)->outcome, OUTCOME_PLAYER_WON);
    ck_assert(driver_sees(&table.driver, "Victory"));
    driver_audit(&table.driver);
    driver_click(&table.driver, "result.continue");
    ck_assert_screen(&table.driver, "maps");
    table_close(&table);
}

TEST(a_battle_is_won_by_keyboard_and_by_gamepad) {
    static const Key keys[][4] = {{KEY_TAB, KEY_RIGHT, KEY_ENTER, 'e'},
                                  {PAD_RIGHT_SHOULDER, PAD_RIGHT, PAD_A, PAD_Y}};
    enum { NEXT, RIGHT, CONFIRM, END_TURN };
    for (int device = 0; device < COUNT_OF(keys); device++) {
        Table table;
        table_open(&table, ROWS("A..x"));
        for (int round = 0; round < 5 && table_battle(&table)->outcome == OUTCOME_NONE; round++) {
            table_key(&table, keys[device][NEXT]);
            for (int x = table_piece(&table, 0)->at.x; x < 3; x++) {
                table_key(&table, keys[device][RIGHT]);
            }
            table_key(&table, keys[device][CONFIRM]);
            table_key(&table, keys[device][CONFIRM]);
            table_key(&table, keys[device][END_TURN]);
        }
        ck_assert_int_eq(table_battle(&table)->outcome, OUTCOME_PLAYER_WON);
        driver_key(&table.driver, keys[device][CONFIRM]);
        ck_assert_screen(&table.driver, "title");
        table_close(&table);
    }
}

TEST(the_gamepad_reaches_a_squads_actions_from_its_own_tile) {
    Table table;
    table_open(&table, ROWS("A.......x"));
    table_key(&table, PAD_RIGHT_SHOULDER);
    table_key(&table, PAD_A);
    driver_focus_by_arrows(&table.driver, "battle.guard", PAD_LEFT);
    table_key(&table, PAD_A);
    ck_assert(table_piece(&table, 0)->squad.stance.guarding);
    table_close(&table);
}

TEST(ending_the_turn_warns_of_idle_squads_only) {
    Table table;
    table_open(&table, ROWS("A.......x"));
    table_press(&table, "battle.end_turn");
    driver_audit(&table.driver);
    table_press(&table, "battle.idle.1");
    ck_assert_int_eq(table.game->orders.piece, 0);
    ck_assert_int_eq(table_battle(&table)->round, 1);
    table_click(&table, 1, 0);
    table_press(&table, "battle.end_turn");
    ck_assert_int_eq(table_battle(&table)->round, 2);
    table_close(&table);
}

TEST(undo_goes_back_to_the_first_turn_and_redo_or_repeating_gives_the_same) {
    Table table;
    table_open(&table, ROWS("A..z"));
    uint64_t start = battle_hash(table_battle(&table));
    attack(&table, 0, 1);
    uint64_t attacked = battle_hash(table_battle(&table));
    table_end_turn(&table);
    uint64_t end = battle_hash(table_battle(&table));
    int lines = table.game->field.journal.lines.count;
    table_press(&table, "battle.undo");
    table_press(&table, "battle.undo");
    ck_assert(battle_hash(table_battle(&table)) == start);
    ck_assert(!driver_is_enabled(&table.driver, "battle.undo"));
    ck_assert_int_lt(table.game->field.journal.lines.count, lines);
    table_press(&table, "battle.redo");
    table_press(&table, "battle.redo");
    ck_assert(battle_hash(table_battle(&table)) == end);
    table_press(&table, "battle.undo");
    table_press(&table, "battle.undo");
    attack(&table, 0, 1);
    ck_assert(battle_hash(table_battle(&table)) == attacked);
    table_close(&table);
}

TEST(on_hard_taking_a_walk_back_costs_no_undo) {
    Table table;
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.difficulty = DIFFICULTY_HARD;
    table_open_with(&table, (MapText){.rows = ROWS("A......x")}, options);
    table_click(&table, 0, 0);
    table_click(&table, 1, 0);
    table_right_click(&table);
    ck_assert_at(&table, 0, 0, 0);
    ck_assert_int_eq(match_history(&table.game->match)->undos_left, UNDOS_ON_HARD);
    table_press(&table, "battle.wait");
    table_press(&table, "battle.undo");
    ck_assert_int_eq(match_history(&table.game->match)->undos_left, UNDOS_ON_HARD - 1);
    table_close(&table);
}

TEST(skipping_the_enemys_turn_gives_what_watching_it_does) {
    Table table;
    table_open(&table, ROWS("A...z", "....z", "B...z"));
    table_end_turn(&table);
    uint64_t watched = battle_hash(table_battle(&table));
    table_press(&table, "battle.undo");
    driver_click(&table.driver, "battle.end_turn");
    driver_click(&table.driver, "battle.idle.0");
    for (int frame = 0; frame < 60 && !driver_has(&table.driver, "battle.skip"); frame++) {
        driver_step(&table.driver);
    }
    driver_click(&table.driver, "battle.skip");
    table_settle(&table);
    ck_assert(battle_hash(table_battle(&table)) == watched);
    ck_assert(!table.game->skipping);
    table_close(&table);
}

TEST(a_player_who_asks_to_be_asked_chooses_the_reaction_and_the_replacement) {
    Table table;
    table_open(&table, ROWS("A.z"));
    table_press(&table, "battle.menu");
    table_press(&table, "pause.ask");
    table_press(&table, "pause.resume");
    while (table_battle(&table)->request.kind != REQUEST_REPLACEMENT) {
        if (table_battle(&table)->request.kind == REQUEST_NONE) {
            table_end_turn(&table);
            ck_assert(driver_sees(&table.driver, "How do you react?"));
        }
        const Answers *answers = &table.game->answers;
        int nothing = 0;
        while (answers->items[nothing].command.reaction.kind != CHOICE_NOTHING) {
            nothing++;
        }
        char id[32];
        text_format(id, sizeof id, "battle.answer.%d", nothing);
        if (table_battle(&table)->round == 1) {
            driver_audit(&table.driver);
        }
        table_press(&table, id);
    }
    ck_assert_int_eq(squad_lead(&table_piece(&table, 1)->squad)->hp, 40);
    table_press(&table, "battle.answer.1");
    ck_assert_int_eq(table_piece(&table, 0)->squad.lead, FLIER);
    while (driver_is_enabled(&table.driver, "battle.undo")) {
        table_press(&table, "battle.undo");
    }
    ck_assert_int_eq(match_history(&table.game->match)->done, 0);
    table_close(&table);
}

TEST(the_squad_that_is_asked_stays_in_the_panel_wherever_the_pointer_is) {
    Table table;
    table_open(&table, ROWS("A.z"));
    table.driver.app.settings.ask_reactions = true;
    for (RequestKind asked = REQUEST_NONE; asked != REQUEST_REPLACEMENT;) {
        if (asked == REQUEST_NONE) {
            table_end_turn(&table);
        } else {
            table_press(&table, "battle.answer.0");
        }
        asked = table_battle(&table)->request.kind;
        Tile foe = table_piece(&table, 1)->at;
        table_hover(&table, foe.x, foe.y);
        ck_assert_int_eq(table.game->field.subject, asked == REQUEST_NONE ? 1 : 0);
    }
    table_close(&table);
}

TEST(no_longer_asking_takes_effect_within_the_enemys_turn) {
    Table table;
    table_open(&table, ROWS("A.z", "###", "###", "A.z"));
    table.driver.app.settings.ask_reactions = true;
    table_end_turn(&table);
    ck_assert(driver_sees(&table.driver, "How do you react?"));
    table_press(&table, "battle.answer.0");
    ck_assert(driver_sees(&table.driver, "How do you react?"));
    table_press(&table, "battle.undo");
    driver_click(&table.driver, "battle.answer.0");
    table.driver.app.settings.ask_reactions = false;
    table_settle(&table);
    ck_assert_int_eq(table_battle(&table)->request.kind, REQUEST_NONE);
    ck_assert_int_eq(table_battle(&table)->clash_count, 2);
    table_close(&table);
}

TEST(two_people_take_turns_at_one_mouse) {
    Table table;
    BattleOptions options = {.players = {PLAYED_BY_PERSON, PLAYED_BY_PERSON}};
    table_open_with(&table, (MapText){.rows = ROWS("A......z")}, options);
    table_end_turn(&table);
    ck_assert(driver_sees(&table.driver, "RED'S TURN"));
    table_click(&table, 0, 0);
    table_click(&table, 1, 0);
    ck_assert_at(&table, 0, 0, 0);
    table_click(&table, 7, 0);
    table_click(&table, 5, 0);
    ck_assert_at(&table, 1, 5, 0);
    table_close(&table);
}

TEST(dialogue_comes_out_as_typed_and_leaves_its_hint) {
    Table table;
    const char *trigger =
        "<object id='99' type='trigger' x='0' y='0' width='64' height='64'><properties>"
        "<property name='when' value='round'/><property name='round' value='1'/>"
        "<property name='hint' value='Walk east.'/>"
        "<property name='dialogue'>blade: 100%s &lt;b&gt; {name}\nNobody: "
        "Second.\nThird.</property>"
        "</properties></object>";
    table_open_with(&table, (MapText){ROWS("A......x"), NULL, trigger}, BATTLE_OPTIONS_DEFAULT);
    ck_assert(driver_sees(&table.driver, "100%s <b> {name}"));
    driver_audit(&table.driver);
    table_press(&table, "battle.dialogue.next");
    ck_assert(driver_sees(&table.driver, "Second."));
    table_press(&table, "battle.dialogue.skip");
    ck_assert(driver_sees(&table.driver, "Walk east."));
    ck_assert(game_takes_orders(table.game));
    table_press(&table, "battle.close_note");
    ck_assert(!driver_sees(&table.driver, "Walk east."));
    table_close(&table);
}

TEST(a_long_line_of_dialogue_is_shown_whole_over_several_pages) {
    enum { WORDS = 150 };
    Buffer trigger = {0};
    buffer_add_text(&trigger, "<object id='99' type='trigger' x='0' y='0' width='64' height='64'>"
                              "<properties><property name='when' value='round'/>"
                              "<property name='round' value='1'/><property name='dialogue'>blade:");
    for (int i = 0; i < WORDS; i++) {
        buffer_format(&trigger, " 낱말%d.", i);
    }
    buffer_add_text(&trigger, "\nSecond.</property></properties></object>");
    Table table;
    table_open_with(&table, (MapText){ROWS("A......x"), NULL, trigger.data},
                    BATTLE_OPTIONS_DEFAULT);
    for (int i = 0; i < WORDS; i++) {
        char word[32];
        text_format(word, sizeof word, "낱말%d.", i);
        if (!driver_sees(&table.driver, word)) {
            driver_audit_once(&table.driver);
            table_press(&table, "battle.dialogue.next");
        }
        ck_assert_msg(driver_sees(&table.driver, word), "no %s", word);
    }
    table_press(&table, "battle.dialogue.next");
    ck_assert(driver_sees(&table.driver, "Second."));
    buffer_free(&trigger);
    table_close(&table);
}

TEST(the_view_goes_to_whoever_speaks_and_comes_back) {
    Table table;
    const char *trigger =
        "<object id='99' type='trigger' x='0' y='0' width='64' height='64'><properties>"
        "<property name='when' value='round'/><property name='round' value='1'/>"
        "<property name='dialogue' value='brute: Over here.'/></properties></object>";
    table_open_with(
        &table, (MapText){ROWS("A..............................................z"), NULL, trigger},
        BATTLE_OPTIONS_DEFAULT);
    const Camera *camera = &table.game->field.camera;
    ck_assert(area_contains(camera_visible(camera), table_piece(&table, 1)->at));
    table_press(&table, "battle.dialogue.skip");
    ck_assert(area_contains(camera_visible(camera), table_piece(&table, 0)->at));
    table_close(&table);
}

static void note_end(App *app, void *context, BattleEnd end, const History *history) {
    (void)app;
    ck_assert_int_gt(history->done, 0);
    *(int *)context = (int)end;
}

TEST(squads_are_placed_first_and_the_listener_hears_the_end) {
    Table table;
    int end = NONE;
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.deploys = true;
    options.campaign = (CampaignLink){.ended = note_end, .context = &end};
    const char *start =
        "<object id='99' type='area' name='start' x='0' y='0' width='192' height='128'/>";
    table_open_with(&table, (MapText){ROWS("A.....", "B~.x.."), NULL, start}, options);
    driver_audit(&table.driver);
    table_click(&table, 0, 0);
    table_click(&table, 1, 1);
    ck_assert_at(&table, 0, 0, 0);
    table_click(&table, 0, 1);
    ck_assert_at(&table, 1, 0, 0);
    table_click(&table, 0, 1);
    table_click(&table, 2, 0);
    table_press(&table, "battle.begin");
    ck_assert_at(&table, 0, 2, 0);
    fight_to_the_end(&table, 2);
    ck_assert_int_eq(end, NONE);
    driver_click(&table.driver, "result.continue");
    ck_assert_int_eq(end, BATTLE_WON);
    table_close(&table);
}

TEST(a_defeat_can_be_undone_or_played_again) {
    Table table;
    MapText map = {ROWS("A......x"), "<property name='rounds' value='1'/>", NULL};
    table_open_with(&table, map, BATTLE_OPTIONS_DEFAULT);
    table_end_turn(&table);
    ck_assert(driver_sees(&table.driver, "Defeat"));
    table_press(&table, "result.undo");
    ck_assert(game_takes_orders(table.game));
    table_end_turn(&table);
    table_press(&table, "result.again");
    ck_assert_int_eq(match_history(&table.game->match)->done, 0);
    ck_assert(game_takes_orders(table.game));
    table_close(&table);
}

TEST(the_boss_panel_shows_the_next_state_and_the_true_odds) {
    Table table;
    table_open(&table, ROWS("A.....D..", ".........", "........."));
    const Scenario *scenario = table.game->field.scenario;
    const Boss *boss = piece_boss(scenario->rules, table_piece(&table, 1));
    char text[96];
    text_format(text, sizeof text, "Next: %s",
                boss->states[table_battle(&table)->minds[0].state].label.name);
    ck_assert(driver_sees(&table.driver, text));
    BossOdds odds = boss_odds(scenario, table_battle(&table), 1);
    for (int i = 0; i < boss->state_count; i++) {
        text_format(text, sizeof text, "%d%%", (200 * odds.weights[i] / odds.total + 1) / 2);
        ck_assert(odds.weights[i] == 0 || driver_sees(&table.driver, text));
    }
    table_close(&table);
}

/* The boss is about to strike a blow that can be parried at the first piece, which is guarding. */
static void aim_parriable_blow(Table *table, int shockwave_radius) {
    Battle *battle = table_edit(table);
    const Boss *boss = piece_boss(table->game->field.scenario->rules, &battle->pieces[1]);
    uint8_t radius = (uint8_t)shockwave_radius;
    BossMind mind = {.blow_count = 1,
                     .tracked = NONE,
                     .blows = {{.core = piece_area(&battle->pieces[0])}},
                     .shockwave = {piece_area(&battle->pieces[1]), radius, radius, true}};
    for (int8_t i = 0; i < boss->state_count; i++) {
        if (boss->states[i].parry) {
            mind.state = i;
        } else if (boss->states[i].shockwave != NONE) {
            mind.shockwave_state = i;
        }
    }
    battle->minds[0] = mind;
    battle->pieces[0].squad.stance.guarding = true;
    table_show_edits(table);
}

TEST(the_boss_panel_warns_when_the_shockwave_would_spend_the_guard) {
    Table table;
    table_open(&table, ROWS("A.D..", ".....", "....."));
    aim_parriable_blow(&table, 1);
    ck_assert(driver_sees(&table.driver, "Guard to parry Cleave"));
    ck_assert_int_eq(table.game->outlook.blows[0].most, 0);
    aim_parriable_blow(&table, 2);
    ck_assert(driver_sees(&table.driver, "Leave the wave, then guard"));
    ck_assert_int_gt(table.game->outlook.blows[0].most, 0);
    table_close(&table);
}

TEST(a_bosss_damage_is_not_capped_by_the_hp_that_is_left) {
    Table table;
    table_open(&table, ROWS("A.D..", ".....", "....."));
    aim_parriable_blow(&table, 2);
    DamageSpan whole = table.game->outlook.blows[0];
    table_edit(&table)->pieces[0].squad.members[BLADE].hp = 2;
    table_show_edits(&table);
    ck_assert_int_gt(whole.least, 2);
    ck_assert_int_eq(table.game->outlook.blows[0].least, whole.least);
    ck_assert_int_eq(table.game->outlook.blows[0].most, whole.most);
    ck_assert_double_gt(table.game->outlook.blows[0].knocks_out, whole.knocks_out);
    table_close(&table);
}

TEST(the_objective_of_a_rout_names_its_ward) {
    Table table;
    const char *ward = "<property name='ward' type='object' value='1'/>";
    table_open_with(&table, (MapText){ROWS("A..x"), ward, NULL}, BATTLE_OPTIONS_DEFAULT);
    ck_assert(driver_sees(&table.driver, "Keep blade standing"));
    driver_audit(&table.driver);
    table_close(&table);
}
