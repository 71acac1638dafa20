#include "panels/battle/panels.h"
#include "panels/hud.h"

enum { CARD_HEIGHT = 38, TITLE_HEIGHT = 32, ARROW_WIDTH = 38 };

void history_buttons(Ui *ui, const History *history, Rect *row, PanelInput *input) {
    const char *refusal = history_undo_refusal(history);
    Button undo = {.icon = "undo",
                   .tooltip = history->undos_left == NONE
                                  ? tr(ui, "Undo")
                                  : tr(ui, "Undo. Left on this difficulty: {count}",
                                       ARGS(INT_ARG("count", history->undos_left))),
                   .refusal = refusal ? tr(ui, refusal) : NULL,
                   .shortcut = SHORTCUT_UNDO};
    Button redo = {.icon = "redo",
                   .tooltip = tr(ui, "Redo"),
                   .refusal =
                       history_can_redo(history) ? NULL : tr(ui, "There is nothing to redo."),
                   .shortcut = SHORTCUT_REDO};
    if (ui_button(ui, "battle.undo", cut_left(row, ARROW_WIDTH, HUD_GAP), undo)) {
        input->intent.kind = INTENT_UNDO;
    }
    if (ui_button(ui, "battle.redo", cut_left(row, ARROW_WIDTH, HUD_GAP), redo)) {
        input->intent.kind = INTENT_REDO;
    }
}

static void gather_answers(Battlefield *field, const Match *match, Answers *answers) {
    const Battle *battle = match_battle(match);
    CommandList commands = {0};
    battle_list_commands(field->scenario, battle, &commands);
    answers->count = min_int(commands.count, COUNT_OF(answers->items));
    answers->shown = 0;
    answers->revision = match->revision;
    double best = 0;
    for (int i = 0; i < answers->count; i++) {
        Answer *answer = &answers->items[i];
        *answer = (Answer){.command = commands.items[i]};
        if (answer->command.kind == COMMAND_REACT) {
            forecast_command(field->scenario, battle, &answer->command, &answer->forecast);
            double worth = -forecast_worth(battle, &answer->forecast);
            answers->shown = i == 0 || worth > best ? i : answers->shown;
            best = i == 0 || worth > best ? worth : best;
        }
    }
    free(commands.items);
    battlefield_look_at(field, battle->request.piece);
    Ui *ui = field->ui;
    ui_focus(ui, ui_format(ui, "battle.answer.%d", answers->shown));
}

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
    WayCard card = {.selected = index == answers->shown, .icon = "wait"};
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

static void show_answer(Battlefield *field, const Battle *battle, const Answer *answer) {
    if (answer->command.kind == COMMAND_REACT) {
        exchange_panel(field, battle, &answer->forecast.exchanges[0], 1);
    } else {
        PanelInput ignored = NO_PANEL_INPUT;
        moves_panel(field, (PanelSubject){battle, battle->request.piece, NULL},
                    answer->command.slot, &ignored);
    }
}

void request_panel(Battlefield *field, Match *match, Answers *answers, PanelInput *input) {
    Ui *ui = field->ui;
    const Battle *battle = match_battle(match);
    if (answers->revision != match->revision) {
        gather_answers(field, match, answers);
    }
    show_answer(field, battle, &answers->items[answers->shown]);
    Rect panel = field->layout.corner;
    int height = TITLE_HEIGHT + (answers->count + 1) / 2 * (CARD_HEIGHT + HUD_GAP) + 2 * UI_GAP;
    panel = cut_bottom(&panel, height, 0);
    ui_rounded(ui, rect_inset(panel, -HUD_GAP, -HUD_GAP), UI_PADDING, COLOUR_GOLD);
    ui_panel(ui, panel);
    Rect room = rect_inset(panel, HUD_INSET, UI_GAP);
    Rect title = cut_top(&room, TITLE_HEIGHT, HUD_GAP);
    history_buttons(ui, match_history(match), &title, input);
    ui_label(ui, rect_inset(title, HUD_GAP, 0),
             battle->request.kind == REQUEST_REACTION ? tr(ui, "How do you react?")
                                                      : tr(ui, "Who steps in?"),
             style_sized(STYLE_HEADING, 17));
    int chosen = NONE;
    for (int i = 0; i < answers->count; i++) {
        Touch touch = answer_card(field, battle, answers,
                                  rect_grid_cell(room, i, 2, CARD_HEIGHT, HUD_GAP), i);
        answers->shown = touch.hovered ? i : answers->shown;
        chosen = touch.clicked ? i : chosen;
    }
    if (chosen != NONE) {
        match_give(match, &answers->items[chosen].command, 1);
    }
}
