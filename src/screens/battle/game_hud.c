/* Chooses what the board and the panels of a battle show. */
#include "panels/battle/advice_view.h"
#include "panels/hud.h"
#include "screens/battle/game.h"

/* The team from whose side danger is shown. */
static Team viewer_of(const Game *game) {
    int person = match_lone_person(&game->match);
    return person != NONE ? person : battlefield_battle(&game->field)->turn;
}

static bool is_still(const Game *game) {
    return game_is_at_rest(game) && !match_awaits(&game->match, SEAT_COMPUTER);
}

bool game_is_asked(const Game *game) {
    return is_still(game) && match_battle(&game->match)->request.kind != REQUEST_NONE;
}

const Orders *game_live_orders(const Game *game) {
    return game_takes_orders(game) && orders_commanding(&game->orders) ? &game->orders : NULL;
}

/* The option to forecast: the chosen one, unless another move or member is hovered. */
static const AimOption *shown_option(const Game *game) {
    const Orders *orders = game_live_orders(game);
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
    if (game_is_asked(game)) {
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
        .orders = game_live_orders(game),
        .option = shown_option(game),
        /* The boss's figures would lie under the advice's arrows. */
        .outlook = game->adviser.state == ADVISER_READY ? NULL : &game->outlook,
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
    if (is_still(game) && !game_is_asked(game) && !emphasis.option) {
        advice_arrows(&game->field, &game->adviser, game->input.step);
    }
    if (game_is_asked(game)) {
        const Battle *battle = match_battle(&game->match);
        DrawContext draw = battlefield_draw_context(&game->field);
        cursor_draw(&draw, piece_area(&battle->pieces[battle->request.piece]), COLOUR_GOLD);
        if (battle->request.kind == REQUEST_REACTION) {
            Area attacker = piece_area(&battle->pieces[battle->clash.pieces[0]]);
            cursor_draw(&draw, attacker, COLOUR_BAD);
            highlights_call_out(&game->field, attacker, battle->pieces[battle->request.piece].at,
                                tr(game->field.ui, "Attacks!"));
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
    const Orders *orders = game_live_orders(game);
    const char *story = game->field.scenario->description;
    if (match_is_deploying(&game->match)) {
        return tr(ui, "To place a squad, click it and then a framed tile.");
    }
    if (orders && orders->armed != NONE && orders->state != AIM_LOCKED) {
        return tr(ui, "Click a marked target or tile. A right click steps back.");
    }
    if (orders && match_battle(&game->match)->pieces[orders->piece].flags & PIECE_WITHDRAWS) {
        return tr(ui, "This squad may still walk. Click a blue tile, or Wait.");
    }
    bool untouched = match_history(&game->match)->entries.count == 0 && game->orders.piece == NONE;
    return untouched && *story ? tr(ui, story) : NULL;
}

static void tool_buttons(Game *game, Rect tools) {
    Ui *ui = game->field.ui;
    Button menu = {.icon = "menu", .tooltip = tr(ui, "Menu"), .shortcut = SHORTCUT_MENU};
    Button book = {.icon = "book", .tooltip = tr(ui, "Reference"), .shortcut = SHORTCUT_REFERENCE};
    Button next = {.icon = "squad",
                   .tooltip = tr(ui, "Next squad"),
                   .disabled = !game_takes_orders(game),
                   .shortcut = SHORTCUT_NEXT_SQUAD};
    if (hud_tool(ui, "battle.menu", &tools, menu)) {
        game->dialog = DIALOG_PAUSE;
    }
    if (hud_tool(ui, "battle.reference", &tools, book)) {
        app_go(game->app, (ScreenRoute){.screen = SCREEN_REFERENCE});
    }
    aid_buttons(&game->field, &tools);
    if (hud_tool(ui, "battle.next_squad", &tools, next)) {
        game->input.intent.kind = INTENT_NEXT_SQUAD;
    }
    goal_button(&game->field, &tools);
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

static void bar_panels(Game *game, Rect bar) {
    Battlefield *field = &game->field;
    const Piece *subject =
        field->subject == NONE ? NULL : &battlefield_battle(field)->pieces[field->subject];
    objective_panel(field, &bar, turn_label(game));
    terrain_panel(field, &bar, subject, count_threats(game));
}

/* The moves of a squad that is only looked at make way for advice and the log, and for the minimap
 * where the column has no room for both. */
static bool shows_moves(const Game *game, PanelSubject subject, Rect column) {
    const Battlefield *field = &game->field;
    bool crowded = game->adviser.state != ADVISER_SILENT || field->shows_log ||
                   (field->shows_minimap && column.height < 2 * MOVES_PANEL_HEIGHT);
    return subject.orders || (is_still(game) && !crowded);
}

static void column_panels(Game *game, Rect column, const AimOption *option, PanelInput before) {
    Battlefield *field = &game->field;
    const Battle *real = match_battle(&game->match);
    const Orders *orders = field->subject == game->orders.piece ? game_live_orders(game) : NULL;
    PanelSubject subject = {orders ? real : battlefield_battle(field), field->subject, orders};
    Rect foot = cut_bottom(&column, game_buttons_height(game), PANEL_GAP);
    if (subject.piece != NONE) {
        squad_panel(field, &column, subject, &game->input);
    }
    if (game_is_asked(game)) {
        request_panel(field, &column, real, &game->answers, &game->input);
    } else if (option) {
        aim_panel(field, &column, subject, option, before.exchange, &game->input);
    } else if (subject.piece != NONE && shows_moves(game, subject, column)) {
        int slot = before.slot != NONE ? before.slot : subject_piece(subject)->squad.lead;
        moves_panel(field, &column, subject, slot, &game->input);
    }
    advice_panel(field, &column, &game->adviser, &game->input);
    if (!option && is_still(game)) {
        if (game->shows_danger && game->highlights.danger.map) {
            danger_key(field, &column, &game->highlights.danger.lead);
        }
        ground_panel(field, &column);
    }
    hint_panel(field, &column, advice(game));
    aid_panels(field, column);
    game_buttons(game, foot);
}

/* As a Request comes up: looks at the squad that is asked, and focuses the suggestion. */
static void take_up_request(Game *game) {
    Ui *ui = game->field.ui;
    if (game_is_asked(game) && answers_refresh(&game->answers, &game->match)) {
        battlefield_look_at(&game->field, match_battle(&game->match)->request.piece);
        ui_focus(ui, ui_format(ui, "battle.answer.%d", game->answers.suggested));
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
            if (squad_panel_prepare(field, figure)) {
                return;
            }
        }
    }
}

void game_draw(Game *game) {
    take_up_request(game);
    choose_subject(game);
    draw_board(game);
    const AimOption *option = shown_option(game);
    PanelInput before = game->input;
    game->input = NO_PANEL_INPUT;
    Sidebar sidebar = sidebar_begin(&game->field);
    bar_panels(game, sidebar.bar);
    tool_buttons(game, sidebar.tools);
    boss_panel(&game->field, &sidebar.column, &game->outlook);
    if (!dialogue_panel(&game->field, sidebar.column)) {
        column_panels(game, sidebar.column, option, before);
    }
    ignore_resting_pointer(game);
    prepare_one_picture(&game->field);
    if (game->input.slot != before.slot || game->input.way != before.way ||
        game->input.exchange != before.exchange || game->input.step != before.step) {
        ui_wake_in(game->field.ui, 0);
    }
}
