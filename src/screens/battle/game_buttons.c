/* The buttons at the foot of the column. The lowest row always holds the main one. */
#include "panels/hud.h"
#include "screens/battle/game.h"

enum {
    MAIN_HEIGHT = 40,
    SMALL_HEIGHT = 30,
    RATION_BADGE = 20,
    ARROW_WIDTH = 36,
    ADVISE_WIDTH = 108
};

static bool is_confirming(const Game *game) {
    return game_live_orders(game) && game->orders.state == AIM_LOCKED;
}

static bool is_watching(const Game *game) {
    Team turn = battlefield_battle(&game->field)->turn;
    return !match_is_deploying(&game->match) && game->match.seats[turn].kind == SEAT_COMPUTER;
}

int game_buttons_height(const Game *game) {
    bool one_row = game_is_asked(game) || is_confirming(game);
    return MAIN_HEIGHT + (one_row ? 0 : SMALL_HEIGHT + HUD_GAP);
}

static void intent_button(Game *game, const char *id, Rect rect, Button button, IntentKind intent) {
    if (ui_button(game->field.ui, id, rect, button)) {
        game->input.intent.kind = intent;
    }
}

/* Undo and redo, cut off the right of `row`. */
static void history_buttons(Game *game, Rect *row) {
    Ui *ui = game->field.ui;
    const History *history = match_history(&game->match);
    const char *refusal = history_undo_refusal(history);
    Button undo = {.icon = "undo",
                   .tooltip = history->undos_left == NONE
                                  ? tr(ui, "Undo")
                                  : tr(ui, "Undo. Undos left: {count}",
                                       ARGS(INT_ARG("count", history->undos_left))),
                   .refusal = refusal ? tr(ui, refusal) : NULL,
                   .shortcut = SHORTCUT_UNDO};
    Button redo = {.icon = "redo",
                   .tooltip = tr(ui, "Redo"),
                   .refusal =
                       history_can_redo(history) ? NULL : tr(ui, "There is nothing to redo."),
                   .shortcut = SHORTCUT_REDO};
    intent_button(game, "battle.redo", cut_right(row, ARROW_WIDTH, HUD_GAP), redo, INTENT_REDO);
    Rect button = cut_right(row, ARROW_WIDTH, HUD_GAP);
    intent_button(game, "battle.undo", button, undo, INTENT_UNDO);
    if (history->undos_left != NONE) {
        Rect badge = {rect_right(button) - RATION_BADGE * 3 / 4, button.y - RATION_BADGE / 3,
                      RATION_BADGE, RATION_BADGE};
        hud_number(ui, badge, history->undos_left,
                   history->undos_left > 0 ? COLOUR_GOLD : COLOUR_FAINT);
    }
}

static const char *guard_advice(Ui *ui, const Stance *stance) {
    double odds = 1.0 / guard_one_in(stance);
    return tr(ui,
              "Blocks the first blow before this squad's next turn, and parries a boss's blow that "
              "allows it. Chance to hold: {odds}.",
              ARGS(TEXT_ARG("odds", hud_percent(ui, odds))));
}

/* Guard and Wait, cut off the left of `row`. */
static void squad_buttons(Game *game, Rect *row) {
    Ui *ui = game->field.ui;
    const Orders *orders = game_live_orders(game);
    const Piece *piece = orders ? &match_battle(&game->match)->pieces[orders->piece] : NULL;
    Button guard = {.label = tr(ui, "Guard"),
                    .tooltip = piece ? guard_advice(ui, &piece->squad.stance) : NULL,
                    .disabled = !piece || piece->flags & PIECE_ACTED,
                    .shortcut = SHORTCUT_GUARD};
    Button wait = {.label = tr(ui, "Wait"),
                   .tooltip = tr(ui, "Ends this squad's turn where it stands."),
                   .disabled = !orders,
                   .shortcut = SHORTCUT_WAIT};
    intent_button(game, "battle.guard", cut_left(row, 64, HUD_GAP), guard, INTENT_GUARD);
    intent_button(game, "battle.wait", cut_left(row, 58, HUD_GAP), wait, INTENT_WAIT);
}

static void advise_button(Game *game, Rect rect) {
    Ui *ui = game->field.ui;
    const char *refusal = adviser_refusal(&game->match);
    AdviserState state = game->adviser.state;
    Button advise = {.label = tr(ui, "Advise"),
                     .icon = "hint",
                     .tooltip = tr(ui, "Shows the turn that Old Ohmwing would play in your place."),
                     .refusal = refusal ? tr(ui, refusal) : NULL,
                     .disabled = !game_takes_orders(game),
                     .selected = state == ADVISER_THINKING || state == ADVISER_READY,
                     .shortcut = SHORTCUT_ADVISE};
    Touch touch = ui_button_touch(ui, "battle.advise", rect, advise);
    /* Back lies in the same place while an attack is aimed. */
    if (touch.clicked && !touch.double_clicked) {
        game->input.intent.kind = INTENT_ADVISE;
    } else if (refusal && ui_shortcut(ui, SHORTCUT_ADVISE)) {
        ui_toast(ui, tr(ui, refusal));
    }
}

static void order_buttons(Game *game, Rect room) {
    Ui *ui = game->field.ui;
    bool begins = match_is_deploying(&game->match);
    Rect row = cut_top(&room, SMALL_HEIGHT, HUD_GAP);
    if (!begins) {
        squad_buttons(game, &row);
        history_buttons(game, &row);
    }
    Button danger = {.label = tr(ui, "Danger"),
                     .tooltip = tr(ui, "Shows every tile that the enemy could hit next turn."),
                     .selected = game->shows_danger,
                     .shortcut = SHORTCUT_DANGER_ZONE};
    game->shows_danger ^= ui_button(ui, "battle.danger", row, danger);
    if (!begins) {
        advise_button(game, cut_left(&room, ADVISE_WIDTH, HUD_GAP));
    }
    Button main = {.label = begins ? tr(ui, "Begin battle") : tr(ui, "End turn"),
                   .disabled = !begins && !game_takes_orders(game),
                   .gold = true,
                   .shortcut = SHORTCUT_END_TURN};
    Touch touch = ui_button_touch(ui, begins ? "battle.begin" : "battle.end_turn", room, main);
    /* Attack lies in the same place, and a double click on it must not end the turn too. */
    if (touch.clicked && !touch.double_clicked) {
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
    game->skipping |= ui_button(ui, "battle.skip", cut_top(&room, SMALL_HEIGHT, HUD_GAP), skip);
    Touch touch = ui_button_touch(ui, "battle.hurry", room, hurry);
    game->hurries ^= touch.clicked && !touch.double_clicked;
}

static void answer_buttons(Game *game, Rect row) {
    Ui *ui = game->field.ui;
    history_buttons(game, &row);
    Button accept = {.label = tr(ui, "Accept"), .gold = true, .shortcut = SHORTCUT_SKIP};
    if (ui_button(ui, "battle.accept", row, accept)) {
        game->input.intent = (Intent){INTENT_ANSWER, game->answers.shown};
    }
}

void game_buttons(Game *game, Rect room) {
    if (game_is_asked(game)) {
        answer_buttons(game, room);
    } else if (is_confirming(game)) {
        confirm_buttons(&game->field, room, aim_option(&game->orders.aim), &game->input);
    } else if (is_watching(game)) {
        watching_buttons(game, room);
    } else {
        order_buttons(game, room);
    }
}
