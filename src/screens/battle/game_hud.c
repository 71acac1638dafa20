/* Chooses what the board and the panels of a battle show. */
#include "panels/hud.h"
#include "screens/battle/game.h"

enum { TERRAIN_WIDTH = 176, TERRAIN_HEIGHT = 88, SMALL_ROW = 34 };

/* The team from whose side danger is shown. */
static Team viewer_of(const Game *game) {
    int person = match_lone_person(&game->match);
    return person != NONE ? person : battlefield_battle(&game->field)->turn;
}

static bool is_still(const Game *game) {
    return game_is_at_rest(game) && !match_awaits(&game->match, SEAT_COMPUTER);
}

static bool is_asked(const Game *game) {
    return is_still(game) && match_battle(&game->match)->request.kind != REQUEST_NONE;
}

static const Orders *live_orders(const Game *game) {
    return game_takes_orders(game) && orders_commanding(&game->orders) ? &game->orders : NULL;
}

/* The option to forecast: the chosen one, unless another move or member is hovered. */
static const AimOption *shown_option(const Game *game) {
    const Orders *orders = live_orders(game);
    if (!orders || orders->state == AIM_NONE) {
        return NULL;
    }
    const Aim *aim = &orders->aim;
    int lead = game->input.slot != NONE ? game->input.slot : aim->lead;
    int way = lead != aim->lead ? aim_best_way(aim, lead) : game->input.way;
    bool other = orders->state == AIM_LOCKED && way != NONE && !aim->options[lead][way].refusal;
    return other ? &aim->options[lead][way] : aim_option(aim);
}

static void choose_subject(Game *game) {
    Battlefield *field = &game->field;
    int pointed = battlefield_pointed_piece(field);
    int selected = game->orders.piece;
    int before = field->subject;
    if (is_asked(game)) {
        field->subject = (int)match_battle(&game->match)->request.piece;
    } else if (pointed != NONE && !shown_option(game) && is_still(game)) {
        field->subject = pointed;
    } else if (selected != NONE && selected < battlefield_battle(field)->piece_count) {
        field->subject = selected;
    }
    if (field->subject != before) {
        game->input = NO_PANEL_INPUT;
    }
}

static void draw_board(Game *game) {
    Emphasis emphasis = {
        .orders = live_orders(game),
        .option = shown_option(game),
        .selected = game->orders.piece,
        .pointed = battlefield_pointed_piece(&game->field),
        .slot = game->input.slot,
        .way = game->input.way,
        .viewer = viewer_of(game),
        .still = is_still(game),
        .danger = game->shows_danger,
        .deploying = match_is_deploying(&game->match),
    };
    highlights_draw(&game->highlights, &game->field, &emphasis);
    if (is_asked(game)) {
        const Battle *battle = match_battle(&game->match);
        DrawContext draw = battlefield_draw_context(&game->field);
        cursor_draw(&draw, piece_area(&battle->pieces[battle->request.piece]), COLOUR_GOLD);
        if (battle->request.kind == REQUEST_REACTION) {
            Area attacker = piece_area(&battle->pieces[battle->clash.pieces[0]]);
            cursor_draw(&draw, attacker, COLOUR_BAD);
            highlights_call_out(&game->field, attacker, NO_TILE, tr(game->field.ui, "Attacks!"));
        }
    }
}

static const char *turn_label(const Game *game) {
    Ui *ui = game->field.ui;
    Team turn = battlefield_battle(&game->field)->turn;
    if (match_is_deploying(&game->match)) {
        return tr(ui, "DEPLOY");
    }
    if (match_lone_person(&game->match) == NONE || turn >= TEAMS_MIN) {
        return tr(ui, team_words(turn)->turn_caption);
    }
    return game->match.seats[turn].kind == SEAT_COMPUTER ? tr(ui, "ENEMY TURN")
                                                         : tr(ui, "YOUR TURN");
}

/* The text of the hint panel when the map gives no hint; may be null. */
static const char *advice(const Game *game) {
    Ui *ui = game->field.ui;
    const Orders *orders = live_orders(game);
    const char *story = game->field.scenario->description;
    if (match_is_deploying(&game->match)) {
        return tr(ui, "To place a squad, click it and then a framed tile.");
    }
    if (orders && orders->armed != NONE && orders->state != AIM_LOCKED) {
        return tr(ui, "Click a marked target. A right click steps back.");
    }
    bool untouched = match_history(&game->match)->entries.count == 0 && game->orders.piece == NONE;
    return untouched && *story ? tr(ui, story) : NULL;
}

static void top_panels(Game *game) {
    Battlefield *field = &game->field;
    Ui *ui = field->ui;
    objective_panel(field, turn_label(game));
    goal_button(field);
    Rect notes = hint_panel(field, advice(game));
    boss_panel(field, &game->outlook);
    Rect tools = field->layout.tools;
    Button menu = {.icon = "menu", .tooltip = tr(ui, "Menu"), .shortcut = SHORTCUT_MENU};
    Button book = {.icon = "book", .tooltip = tr(ui, "Reference"), .shortcut = SHORTCUT_REFERENCE};
    if (hud_tool(ui, "battle.menu", &tools, menu)) {
        game->dialog = DIALOG_PAUSE;
    }
    if (hud_tool(ui, "battle.reference", &tools, book)) {
        app_go(game->app, (ScreenRoute){.screen = SCREEN_REFERENCE});
    }
    battlefield_aids(field, &tools, notes, game->orders.state == AIM_LOCKED || is_asked(game));
    Button next = {.icon = "squad",
                   .tooltip = tr(ui, "Next squad"),
                   .disabled = !game_takes_orders(game),
                   .shortcut = SHORTCUT_NEXT_SQUAD};
    if (hud_tool(ui, "battle.next_squad", &tools, next)) {
        game->input.intent.kind = INTENT_NEXT_SQUAD;
    }
}

static void order_buttons(Game *game, Rect room) {
    Ui *ui = game->field.ui;
    Rect row = cut_top(&room, SMALL_ROW, 6);
    if (!match_is_deploying(&game->match)) {
        history_buttons(ui, match_history(&game->match), &row, &game->input);
    }
    Button danger = {.label = tr(ui, "Danger zone"),
                     .tooltip = tr(ui, "Shows every tile that the enemy could hit next turn."),
                     .selected = game->shows_danger,
                     .shortcut = SHORTCUT_DANGER_ZONE};
    game->shows_danger ^= ui_button(ui, "battle.danger", row, danger);
    bool begins = match_is_deploying(&game->match);
    Button main = {.label = begins ? tr(ui, "Begin battle") : tr(ui, "End turn"),
                   .disabled = !begins && !game_takes_orders(game),
                   .gold = true,
                   .shortcut = SHORTCUT_END_TURN};
    if (ui_button(ui, begins ? "battle.begin" : "battle.end_turn", room, main)) {
        game->input.intent.kind = begins ? INTENT_BEGIN : INTENT_END_TURN;
    }
}

static void watching_buttons(Game *game, Rect room) {
    Ui *ui = game->field.ui;
    Button hurry = {.label = tr(ui, "Speed up"),
                    .icon = "fast",
                    .tooltip = tr(ui, "Plays the computer's turns three times as fast."),
                    .selected = game->hurries};
    Button skip = {.label = tr(ui, "Skip"),
                   .icon = "skip",
                   .tooltip = tr(ui, "Shows the outcome at once. The log tells what happened."),
                   .shortcut = SHORTCUT_SKIP};
    /* Skip is not placed where End turn will reappear, so a late click cannot end a turn. */
    game->skipping |= ui_button(ui, "battle.skip", cut_top(&room, SMALL_ROW + 6, 6), skip);
    game->hurries ^= ui_button(ui, "battle.hurry", room, hurry);
}

/* How many foes could hit the tile where the squad would end up, or else the cursor's tile. */
static int count_threats(const Game *game) {
    const Battlefield *field = &game->field;
    const Battle *battle = battlefield_battle(field);
    Tile tile = shown_option(game) ? shown_option(game)->plan.to : field->cursor;
    int there = battle_piece_at(battle, tile);
    bool foe = there != NONE && piece_opposes(battle, &battle->pieces[there], viewer_of(game));
    return foe || !is_still(game) ? 0 : highlights_threats_at(&game->highlights, field, tile);
}

static void corner(Game *game, const Piece *subject, bool watching) {
    Battlefield *field = &game->field;
    Rect room = field->layout.corner;
    room = cut_bottom(&room, TERRAIN_HEIGHT, 0);
    terrain_panel(field, cut_left(&room, TERRAIN_WIDTH, UI_GAP), subject, count_threats(game));
    if (watching) {
        watching_buttons(game, room);
    } else {
        order_buttons(game, room);
    }
}

static void bottom_panels(Game *game, const AimOption *option, PanelInput before) {
    Battlefield *field = &game->field;
    const Battle *shown = battlefield_battle(field);
    const Orders *orders = field->subject == game->orders.piece ? live_orders(game) : NULL;
    PanelSubject subject = {orders ? match_battle(&game->match) : shown, field->subject, orders};
    const Piece *piece = field->subject == NONE ? NULL : subject_piece(subject);
    bool watching =
        !match_is_deploying(&game->match) && game->match.seats[shown->turn].kind == SEAT_COMPUTER;
    if (piece) {
        squad_panel(field, subject, &game->input);
    }
    if (is_asked(game)) {
        request_panel(field, &game->match, &game->answers, &game->input);
        return;
    }
    if (option) {
        option_panel(field, subject.battle, option, before.exchange);
    } else if (!piece || watching || (!orders && !game_is_at_rest(game))) {
        journal_ticker(&field->journal, field->ui, field->layout.middle);
    } else {
        moves_panel(field, subject, before.slot != NONE ? before.slot : piece->squad.lead,
                    &game->input);
    }
    if (option && game->orders.state == AIM_LOCKED) {
        confirm_panel(field, subject, &game->input);
    } else {
        corner(game, piece, watching);
    }
}

static void ignore_resting_pointer(Game *game) {
    if (game->just_switched || game->input.slot != game->rested_slot) {
        game->rested_slot = game->just_switched ? game->input.slot : NONE;
        game->just_switched = false;
    }
    if (game->input.slot == game->rested_slot) {
        game->input.slot = NONE;
    }
}

/* Showing a piece for the first time needs several new pictures, enough to drop a frame. So they
 * are painted ahead of time, one in each frame that is drawn anyway. */
static void prepare_one_picture(Battlefield *field) {
    const Battle *battle = battlefield_battle(field);
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        for (int slot = 0; piece_is_present(piece) && slot < piece->squad.count; slot++) {
            Figure figure = figure_of_member(battlefield_rules(field), &piece->squad.members[slot],
                                             piece->team);
            if (squad_panel_prepare(field, figure) || exchange_panel_prepare(field, figure)) {
                return;
            }
        }
    }
}

void game_draw(Game *game) {
    ui_tooltips_above(game->field.ui, game->field.layout.squad.y);
    choose_subject(game);
    draw_board(game);
    const AimOption *option = shown_option(game);
    if (is_still(game) && !option) {
        boss_warnings(&game->field, &game->outlook);
    }
    PanelInput before = game->input;
    game->input = NO_PANEL_INPUT;
    top_panels(game);
    if (!dialogue_panel(&game->field)) {
        bottom_panels(game, option, before);
    }
    ignore_resting_pointer(game);
    prepare_one_picture(&game->field);
    if (game->input.slot != before.slot || game->input.way != before.way ||
        game->input.exchange != before.exchange) {
        ui_wake_in(game->field.ui, 0);
    }
}
