/* Asks a person for a reaction, or for who steps in. */
#include "panels/battle/panels.h"
#include "panels/hud.h"

enum { TITLE_HEIGHT = 20, CARD_GAP = 2 };

static const char *loss_summary(Ui *ui, const Exchange *exchange) {
    const SideForecast *own = &exchange->sides[1];
    const char *after =
        hud_estimate(ui, hud_span(ui, own->hp_least_ordinary, own->hp_most), exchange->estimated);
    return tr(ui, "HP {before} → {after}",
              ARGS(INT_ARG("before", own->hp), TEXT_ARG("after", after)));
}

static Touch answer_card(Battlefield *field, const Battle *battle, const Answers *answers,
                         Rect rect, int index) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    const Piece *piece = &battle->pieces[battle->request.piece];
    const Command *command = &answers->items[index].command;
    const Exchange *exchange = &answers->items[index].forecast.exchanges[0];
    bool replaces = command->kind == COMMAND_REPLACE;
    WayCard card = {.selected = index == answers->shown,
                    .icon = "wait",
                    .deadly = !replaces && exchange->sides[0].knocks_out >= LIKELY_ODDS};
    Figure figure;
    if (replaces || command->reaction.kind == CHOICE_SWITCH) {
        const Member *member =
            &piece->squad.members[replaces ? command->slot : command->reaction.slot];
        const char *name = hud_member_name(ui, rules, member);
        figure = figure_of_member(rules, member, piece->team);
        card.figure = &figure;
        card.name = replaces ? name : tr(ui, "Switch to {name}", ARGS(TEXT_ARG("name", name)));
        card.detail = replaces ? hud_hp(ui, member) : loss_summary(ui, exchange);
    } else if (command->reaction.kind == CHOICE_MOVE) {
        card.move = squad_move(rules, &piece->squad, command->reaction.slot);
        card.name = tr(ui, card.move->label.name);
        card.detail = exchange->sides[1].acts > 0
                          ? exchange_summary(field, exchange, 1, SUMMARY_FULL)
                          : tr(ui, "Gets no turn");
    } else {
        card.name = tr(ui, "Save the reaction");
        card.detail = loss_summary(ui, exchange);
    }
    return way_card(field, ui_format(ui, "battle.answer.%d", index), rect, card);
}

static bool may_have_side_effects(Battlefield *field, const Battle *battle,
                                  const Answers *answers) {
    for (int i = 0; i < answers->count; i++) {
        if (has_side_effects(field, battle, &answers->items[i].forecast,
                             battle->pieces[battle->clash.pieces[0]].at)) {
            return true;
        }
    }
    return false;
}

void request_panel(Battlefield *field, Rect *column, const Battle *battle, Answers *answers,
                   PanelInput *input) {
    Ui *ui = field->ui;
    bool reacts = battle->request.kind == REQUEST_REACTION;
    int rows = (answers->count + 1) / 2;
    int fixed = 2 * PANEL_PADDING + TITLE_HEIGHT + (reacts ? FORECAST_HEIGHT : 0);
    bool has_notes =
        reacts && may_have_side_effects(field, battle, answers) &&
        column->height >= fixed + SIDE_EFFECTS_HEIGHT + rows * (CARD_HEIGHT_MIN + CARD_GAP);
    fixed += has_notes * SIDE_EFFECTS_HEIGHT;
    int card = min_int(CARD_HEIGHT, (column->height - fixed) / rows - CARD_GAP);
    Rect room = sidebar_panel(ui, column,
                              sidebar_stretched(column->height, fixed + rows * (card + CARD_GAP)));
    ui_rounded_outline(ui, rect_inset(room, 1 - PANEL_PADDING, 1 - PANEL_PADDING), 9, 2,
                       COLOUR_GOLD);
    ui_label(ui, rect_moved(cut_top(&room, TITLE_HEIGHT, 0), 0, -2),
             reacts ? tr(ui, "How do you react?") : tr(ui, "Who steps in?"),
             style_centred(style_sized(STYLE_HEADING, 15)));
    int shown = answers->suggested;
    for (int i = 0; i < answers->count; i++) {
        Touch touch =
            answer_card(field, battle, answers, rect_grid_cell(room, i, 2, card, CARD_GAP), i);
        shown = touch.hovered ? i : shown;
        if (touch.clicked) {
            input->intent = (Intent){INTENT_ANSWER, i};
        }
    }
    if (shown != answers->shown) {
        answers->shown = shown;
        ui_wake_in(ui, 0);
    }
    const Answer *answer = &answers->items[shown];
    cut_top(&room, rows * (card + CARD_GAP), 0);
    if (has_notes) {
        side_effects(field, rect_moved(cut_bottom(&room, SIDE_EFFECTS_HEIGHT, 0), 0, 2), battle,
                     &answer->forecast, battle->pieces[battle->clash.pieces[0]].at);
    }
    if (reacts) {
        exchange_rows(field, room, battle, &answer->forecast.exchanges[0], 1);
    } else if (column->height >= MOVES_PANEL_HEIGHT) {
        PanelInput ignored = NO_PANEL_INPUT;
        moves_panel(field, column, (PanelSubject){battle, battle->request.piece, NULL},
                    answer->command.slot, &ignored);
    }
}
