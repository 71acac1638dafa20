/* Turns the player's clicks, keys and buttons into orders. */
#include "screens/battle/game.h"

bool game_is_at_rest(const Game *game) {
    return game->match.events.count == 0 && !stage_is_busy(game->field.stage);
}

bool game_takes_orders(const Game *game) {
    const Battle *real = match_battle(&game->match);
    const Battle *shown = battlefield_battle(&game->field);
    return !match_is_deploying(&game->match) && !game->puzzles.is_due &&
           match_awaits(&game->match, SEAT_PERSON) && real->request.kind == REQUEST_NONE &&
           stage_dialogue(game->field.stage) == NONE &&
           (game_is_at_rest(game) || (shown->turn == real->turn && shown->round == real->round));
}

/* Ends the animations, so that the player never acts on a board that is out of date. Returns false
 * if a dialogue is in the way. */
static bool finish_animations(Game *game) {
    stage_play(game->field.stage, game->match.events.items, game->match.events.count);
    game->match.events.count = 0;
    if (stage_is_busy(game->field.stage)) {
        stage_skip(game->field.stage);
    }
    return game_is_at_rest(game);
}

/* Whether a person may give orders now. If so, it also ends the animations. */
static bool is_ready_for_orders(Game *game) {
    return game_takes_orders(game) && finish_animations(game);
}

/* When playing by keys, puts the cursor on the target. */
static void point_at(Game *game, Target target) {
    Battlefield *field = &game->field;
    if (ui_using_keys(field->ui)) {
        field->cursor = target_area(field->scenario, match_battle(&game->match), target).at;
        ui_focus(field->ui, BATTLEFIELD_ID);
    }
}

/* With only the ground to aim at, the cursor starts from the squad. */
static void point_at_first_target(Game *game) {
    const Orders *orders = &game->orders;
    point_at(game, target_piece(orders->piece));
    for (int i = FIXTURES_MAX - 1; i >= 0; i--) {
        if (orders->fixtures_in_reach[orders->armed] >> i & 1) {
            point_at(game, target_fixture(i));
        }
    }
    for (int i = PIECES_MAX - 1; i >= 0; i--) {
        if (orders->pieces_in_reach[orders->armed] >> i & 1) {
            point_at(game, target_piece(i));
        }
    }
}

/* Moves the focus to the squad's first usable move, or else to Wait. */
static void focus_actions(Game *game) {
    Ui *ui = game->field.ui;
    ui_focus(ui, "battle.wait");
    for (int way = MOVE_SLOTS - 1; way >= 0; way--) {
        if (!orders_way_refusal(&game->orders, way)) {
            ui_focus(ui, ui_format(ui, "battle.move.%d", way));
        }
    }
}

static void respond(Game *game, Response response) {
    Ui *ui = game->field.ui;
    switch (response) {
    case RESPONSE_REFUSED:
        ui_sound(ui, UI_SOUND_REFUSE);
        break;
    case RESPONSE_SELECTED:
    case RESPONSE_AIMED:
        audio_play(game->app->audio, SOUND_SELECT);
        break;
    case RESPONSE_DESELECTED:
        ui_sound(ui, UI_SOUND_BACK);
        break;
    case RESPONSE_OWN_TILE:
        if (ui_using_keys(ui) && orders_commanding(&game->orders)) {
            focus_actions(game);
        }
        highlights_toggle_pin(&game->highlights, game->orders.piece);
        break;
    case RESPONSE_CONFIRMED:
        game->puzzles.is_due = orders_confirm(&game->orders, &game->puzzles.action);
        break;
    case RESPONSE_REWOUND:
        audio_play(game->app->audio, SOUND_UNDO);
        game_catch_up(game);
        break;
    case RESPONSE_NONE:
    case RESPONSE_GIVEN:
        break;
    }
}

static void refuse(Game *game, const char *why) {
    ui_toast(game->field.ui, tr(game->field.ui, why));
    respond(game, RESPONSE_REFUSED);
}

/* Why the selected squad cannot use the village or lever on the tile, wherever it stands; or null.
 */
static const char *site_refusal(const Game *game, Tile tile) {
    const Scenario *scenario = game->field.scenario;
    int index = scenario_fixture_at(scenario, tile);
    if (index == NONE || !fixture_is_used(&scenario->fixtures[index]) ||
        !orders_commanding(&game->orders)) {
        return NULL;
    }
    const Battle *battle = match_battle(&game->match);
    const char *refusal = piece_use_refusal(scenario, battle, game->orders.piece, index);
    const char *own = scenario->fixtures[index].description;
    return refusal && own && !battle->fixtures[index].open ? own : refusal;
}

/* The clicks that talk to a bystander from nearby must not strike it from afar. */
static const char *listener_refusal(const Game *game, Tile tile) {
    const Orders *orders = &game->orders;
    const Battle *battle = match_battle(&game->match);
    int other = battle_piece_at(battle, tile);
    bool is_too_far =
        other != NONE && battle->pieces[other].team == TEAM_RIVAL && orders_commanding(orders) &&
        orders->armed == NONE && orders->state != AIM_LOCKED &&
        !(orders->pieces_in_reach[WAY_OBJECT] & piece_bit(other)) &&
        target_is_listener(game->field.scenario, battle, orders->piece, target_piece(other));
    return is_too_far ? N_("It is too far to talk. To attack, choose a move first.") : NULL;
}

static void click_tile(Game *game, Tile tile) {
    const char *refusal = site_refusal(game, tile);
    refusal = refusal ? refusal : listener_refusal(game, tile);
    if (refusal) {
        refuse(game, refusal);
    } else {
        respond(game, orders_click(&game->orders, tile));
    }
}

/* A click picks a squad up, and a click on a start tile puts it down. */
static void deploy(Game *game, Tile tile) {
    const Battle *battle = match_battle(&game->match);
    int held = game->orders.piece;
    int there = battle_piece_at(battle, tile);
    bool is_free = there == NONE || piece_is_ready(battle, &battle->pieces[there]);
    if (!orders_commanding(&game->orders) || there == held || !is_free ||
        !area_contains(game->field.scenario->start, tile)) {
        orders_select(&game->orders, there == held ? NONE : there);
        respond(game, RESPONSE_SELECTED);
        return;
    }
    const char *refusal = match_give(&game->match, &(Command){COMMAND_DEPLOY, held, .to = tile}, 1);
    if (refusal) {
        refuse(game, refusal);
        return;
    }
    audio_play(game->app->audio, SOUND_STEP_FOOT);
    orders_select(&game->orders, NONE);
    game_catch_up(game);
}

/* A mouse shows a walk by hovering. A finger cannot, so its first tap on a tile only shows it. */
static bool only_previews(Game *game, const WorldInput *input, Tile tile) {
    const Orders *orders = &game->orders;
    if (input->touched) {
        game->taps_previewed_tile = tile_equal(tile, orders->pointed);
    }
    return input->by_finger && !game->taps_previewed_tile && orders->state == AIM_NONE &&
           orders_can_walk_to(orders, tile);
}

void game_take_board_input(Game *game, const WorldInput *input) {
    Battlefield *field = &game->field;
    Tile tile = field->pointing ? field->cursor : NO_TILE;
    bool clicked = input->clicked == MOUSE_LEFT || input->confirmed;
    bool previews = only_previews(game, input, tile) && !input->confirmed;
    bool took_orders = game_takes_orders(game);
    if (clicked && match_is_deploying(&game->match)) {
        deploy(game, tile);
    } else if (clicked && finish_animations(game) && took_orders && !previews) {
        click_tile(game, tile);
        if (game->orders.state == AIM_LOCKED) {
            point_at(game, game->orders.aim.target);
        }
    }
    if (input->clicked == MOUSE_RIGHT) {
        game_act(game, (Intent){INTENT_BACK, 0});
    }
    if (game_takes_orders(game)) {
        orders_point(&game->orders, field->pointing ? field->cursor : NO_TILE);
    }
}

static void end_turn(Game *game, bool warns) {
    if (!is_ready_for_orders(game)) {
        return;
    }
    if (warns && battle_idle_count(game->field.scenario, match_battle(&game->match)) > 0) {
        game->dialog = DIALOG_IDLE_SQUADS;
        return;
    }
    orders_select(&game->orders, NONE);
    match_give(&game->match, &(Command){.kind = COMMAND_END_TURN}, 1);
    ui_focus(game->field.ui, BATTLEFIELD_ID);
}

static void select_next(Game *game, int step) {
    int piece = orders_next_squad(&game->orders, step);
    if (is_ready_for_orders(game) && piece != NONE) {
        orders_select(&game->orders, piece);
        battlefield_look_at(&game->field, piece);
        ui_focus(game->field.ui, BATTLEFIELD_ID);
        respond(game, RESPONSE_SELECTED);
    }
}

static void choose_way(Game *game, int way) {
    Orders *orders = &game->orders;
    const char *refusal = orders->state == AIM_LOCKED
                              ? orders->aim.options[orders->aim.lead][way].refusal
                              : orders_way_refusal(orders, way);
    if (refusal) {
        refuse(game, refusal);
        return;
    }
    respond(game, orders_choose_way(orders, way));
    if (orders->state == AIM_LOCKED) {
        point_at(game, orders->aim.target);
    } else if (orders->armed != NONE) {
        point_at_first_target(game);
    }
}

static void switch_to(Game *game, int slot) {
    Orders *orders = &game->orders;
    const char *refusal = orders_switch_refusal(orders, slot);
    if (refusal) {
        refuse(game, refusal);
        return;
    }
    int piece = orders->piece;
    int old_lead = match_battle(&game->match)->pieces[piece].squad.lead;
    Response response = orders_switch(orders, slot);
    if (response == RESPONSE_REWOUND) {
        game_catch_up(game);
        stage_show_switch(game->field.stage, game->field.ui, piece, old_lead);
    } else {
        respond(game, response);
    }
    game->just_switched = true;
    game->input.slot = NONE;
    if (orders->state == AIM_LOCKED) {
        point_at(game, orders->aim.target);
    } else if (ui_using_keys(game->field.ui)) {
        ui_focus(game->field.ui, BATTLEFIELD_ID);
    }
}

static void select_piece(Game *game, int piece) {
    if (piece_is_present(&match_battle(&game->match)->pieces[piece])) {
        orders_select(&game->orders, piece);
        battlefield_look_at(&game->field, piece);
    }
}

/* Undoes or redoes one step, and looks at the squad that took it. */
static void undo_or_redo(Game *game, bool back) {
    const History *history = match_history(&game->match);
    if (back ? history_undo_refusal(history) != NULL : !history_can_redo(history)) {
        return;
    }
    int first = history->done;
    (back ? match_undo : match_redo)(&game->match);
    orders_select(&game->orders, NONE);
    respond(game, RESPONSE_REWOUND);
    const Command *command = &history->entries.items[min_int(first, history->done)].command;
    if (command_is_for_squad(command) && piece_is_present(&history->now.pieces[command->piece])) {
        battlefield_look_at(&game->field, command->piece);
    }
}

static void act_with_squad(Game *game, Intent intent) {
    Orders *orders = &game->orders;
    if (intent.kind == INTENT_SWITCH) {
        switch_to(game, intent.value);
    } else if (intent.kind == INTENT_WAY) {
        choose_way(game, intent.value);
    } else if (intent.kind == INTENT_NEXT) {
        aim_choose_next(&orders->aim, game->field.scenario, match_battle(&game->match),
                        intent.value);
    } else if (intent.kind != INTENT_CONFIRM) {
        respond(game,
                orders_give(orders, intent.kind == INTENT_GUARD ? COMMAND_GUARD : COMMAND_WAIT));
    } else if (orders->state == AIM_LOCKED) {
        respond(game, RESPONSE_CONFIRMED);
    }
}

static void give_up_step(Game *game) {
    if (match_is_deploying(&game->match)) {
        orders_select(&game->orders, NONE);
    } else if (is_ready_for_orders(game)) {
        respond(game, orders_back(&game->orders));
    }
}

/* Advice that has gone stale is renewed, not put away. */
static void toggle_advice(Game *game) {
    AdviserState state = game->adviser.state;
    if (state == ADVISER_THINKING || state == ADVISER_READY) {
        adviser_dismiss(&game->adviser);
    } else if (is_ready_for_orders(game)) {
        adviser_ask(&game->adviser, &game->match);
    }
}

void game_act(Game *game, Intent intent) {
    switch (intent.kind) {
    case INTENT_SWITCH:
    case INTENT_WAY:
    case INTENT_NEXT:
    case INTENT_GUARD:
    case INTENT_WAIT:
    case INTENT_CONFIRM:
        if (is_ready_for_orders(game) && orders_commanding(&game->orders)) {
            act_with_squad(game, intent);
        }
        break;
    case INTENT_ANSWER:
        match_give(&game->match, &game->answers.items[intent.value].command, 1);
        break;
    case INTENT_STANCE:
        match_give(&game->match,
                   &(Command){COMMAND_STANCE, game->orders.piece, .automatic = intent.value}, 1);
        break;
    case INTENT_SELECT:
        if (is_ready_for_orders(game)) {
            select_piece(game, intent.value);
        }
        break;
    case INTENT_BACK:
        give_up_step(game);
        break;
    case INTENT_SHOW_IDLE:
        orders_select(&game->orders, NONE);
        select_next(game, 1);
        break;
    case INTENT_NEXT_SQUAD:
        select_next(game, 1);
        break;
    case INTENT_END_TURN:
    case INTENT_END_TURN_ANYWAY:
        end_turn(game, intent.kind == INTENT_END_TURN && game->app->settings.idle_warning);
        break;
    case INTENT_UNDO:
    case INTENT_REDO:
        undo_or_redo(game, intent.kind == INTENT_UNDO);
        break;
    case INTENT_BEGIN:
        orders_select(&game->orders, NONE);
        match_give(&game->match, &(Command){.kind = COMMAND_BEGIN}, 1);
        break;
    case INTENT_ADVISE:
        toggle_advice(game);
        break;
    case INTENT_REVIEW:
        review_make(&game->review, &game->match);
        game->dialog = DIALOG_REVIEW;
        break;
    case INTENT_GO_BACK:
        game_go_back(game, intent.value);
        break;
    case INTENT_RESTART:
        game_restart(game);
        break;
    case INTENT_LEAVE:
        game_leave(game);
        break;
    case INTENT_NONE:
        break;
    }
}

static void step_back(Game *game) {
    Ui *ui = game->field.ui;
    if (ui_using_keys(ui) && !ui_has_focus(ui, BATTLEFIELD_ID) &&
        game->orders.state != AIM_LOCKED) {
        ui_focus(ui, BATTLEFIELD_ID);
        return;
    }
    int piece = game->orders.piece;
    game_act(game, (Intent){INTENT_BACK, 0});
    if (piece != NONE) {
        point_at(game, target_piece(piece));
    }
}

/* Moves the focus to the button that matters now. The toolkit would choose the first one drawn. */
static void focus_panels(Game *game) {
    Ui *ui = game->field.ui;
    if (match_is_deploying(&game->match)) {
        ui_focus(ui, "battle.begin");
    } else if (match_battle(&game->match)->request.kind != REQUEST_NONE) {
        ui_focus(ui, ui_format(ui, "battle.answer.%d", game->answers.suggested));
    } else if (!game_takes_orders(game)) {
        ui_focus(ui, "battle.skip");
    } else if (game->orders.state == AIM_LOCKED) {
        ui_focus(ui, "battle.confirm");
    } else if (orders_commanding(&game->orders)) {
        focus_actions(game);
    } else {
        ui_focus(ui, "battle.end_turn");
    }
}

/* Does nothing while a dialog, a dialogue or the result is shown, since those take the keys. */
void game_take_keys(Game *game) {
    Ui *ui = game->field.ui;
    if (game->dialog != DIALOG_NONE || stage_dialogue(game->field.stage) != NONE ||
        battlefield_battle(&game->field)->outcome != OUTCOME_NONE) {
        return;
    }
    bool nothing_to_leave =
        game->orders.piece == NONE && (!ui_using_keys(ui) || ui_has_focus(ui, BATTLEFIELD_ID));
    if (nothing_to_leave && ui_key(ui, KEY_ESCAPE)) {
        game->dialog = DIALOG_PAUSE;
    } else if (ui_back(ui)) {
        step_back(game);
    } else if (ui_shortcut(ui, SHORTCUT_SKIP)) {
        finish_animations(game);
    } else if (ui_using_keys(ui) && ui_has_focus(ui, BATTLEFIELD_ID) &&
               ui_shortcut(ui, SHORTCUT_PANELS)) {
        focus_panels(game);
    } else if (ui_shortcut(ui, SHORTCUT_SAVE)) {
        battle_save(game->app, &game->match);
    }
    if (!game_takes_orders(game)) {
        return;
    }
    if (ui_shortcut(ui, SHORTCUT_PREVIOUS_SQUAD)) {
        select_next(game, -1);
    }
    for (int way = 0; way < WAY_COUNT; way++) {
        if (ui_key(ui, '1' + way)) {
            game_act(game, (Intent){INTENT_WAY, way});
        }
    }
}
