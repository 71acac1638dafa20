/* Advice in words: a card for each step that is left. */
#include "panels/battle/advice_view.h"
#include "panels/battle/object_words.h"
#include "panels/hud.h"

enum { STEP_HEIGHT = 50, STEP_GAP = 3, NUMBER_SIZE = 22, FACE_SIZE = 36, LINE_HEIGHT = 20 };

static const char *move_text(Battlefield *field, const AdvisedStep *step, int slot) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    const char *move = hud_move_name(ui, rules, step->squad.members[step->plan.lead].moves[slot]);
    if (step->has_victim) {
        return tr(ui, "{move} on {name}",
                  ARGS(TEXT_ARG("move", move),
                       TEXT_ARG("name", hud_member_name(ui, rules, &step->victim))));
    }
    const Arg *args = ARGS(TEXT_ARG("move", move));
    if (step->plan.action.kind == COMMAND_BATTER) {
        return tr(ui, "{move} on the gate", args);
    }
    return step->plan.action.kind == COMMAND_AIM ? tr(ui, "{move} on the ground", args) : move;
}

static const char *switch_text(Battlefield *field, const AdvisedStep *step, int slot) {
    Ui *ui = field->ui;
    const char *name = hud_member_name(ui, battlefield_rules(field), &step->squad.members[slot]);
    return tr(ui, "Switch to {name}", ARGS(TEXT_ARG("name", name)));
}

static const char *command_text(Battlefield *field, const AdvisedStep *step,
                                const Command *command) {
    Ui *ui = field->ui;
    CommandKind kind = command->kind;
    if (kind == COMMAND_MOVE || kind == COMMAND_AIM || kind == COMMAND_BATTER) {
        return move_text(field, step,
                         kind == COMMAND_MOVE  ? command->move.slot
                         : kind == COMMAND_AIM ? command->aim.slot
                                               : command->batter.slot);
    }
    const ObjectWords *errand = errand_words(field->scenario, command);
    if (errand) {
        return tr(ui, errand->title);
    }
    if (kind == COMMAND_SWITCH) {
        return switch_text(field, step, command->slot);
    }
    if (kind == COMMAND_VOLLEY) {
        const char *name = hud_member_name(ui, battlefield_rules(field), &step->victim);
        return tr(ui, "Fire the ballista at {name}", ARGS(TEXT_ARG("name", name)));
    }
    return kind == COMMAND_WALK     ? tr(ui, "Follow the arrow")
           : kind == COMMAND_TERCET ? tr(ui, "Strike the tercet")
           : kind == COMMAND_GUESS  ? tr(ui, "Pick lock")
           : kind == COMMAND_GUARD  ? tr(ui, "Guard")
                                    : tr(ui, "Wait");
}

/* The face is of the squad's present lead, so that it can be found on the board. */
static void step_card(Battlefield *field, Rect rect, const Adviser *adviser, int index,
                      PanelInput *input) {
    Ui *ui = field->ui;
    const AdvisedStep *step = &adviser->steps[index];
    const Piece *piece = &battlefield_battle(field)->pieces[step->plan.piece];
    bool is_next = index == adviser->taken;
    int number = adviser_number(adviser, index);
    Touch touch = ui_card(ui, ui_format(ui, "battle.advice.%d", number), rect, false);
    input->step = touch.hovered ? index : input->step;
    if (touch.clicked) {
        input->intent = (Intent){INTENT_SELECT, step->plan.piece};
    }
    if (!ui_is_visible(ui, rect)) {
        return;
    }
    if (is_next) {
        ui_rounded_outline(ui, rect, 7, 2, COLOUR_GOLD);
    }
    rect = rect_inset(rect, HUD_GAP + 2, 2);
    hud_number(ui, rect_centred(cut_left(&rect, NUMBER_SIZE, HUD_GAP), NUMBER_SIZE, NUMBER_SIZE),
               number, is_next ? COLOUR_GOLD : COLOUR_TEXT);
    figure_draw_medallion(ui, field->app->art, cut_left(&rect, FACE_SIZE, HUD_GAP + 2),
                          figure_of_member(battlefield_rules(field),
                                           &piece->squad.members[piece->squad.lead], piece->team));
    int line = rect.height / PLAN_COMMANDS_MAX;
    rect = rect_centred(rect, rect.width, step->command_count * line);
    for (int i = 0; i < step->command_count; i++) {
        const Command *command = &step->commands[i];
        Pixel colour = command->kind == COMMAND_SWITCH ? COLOUR_BLUE_LIGHT
                       : command->kind == COMMAND_WALK ? COLOUR_MUTED
                                                       : COLOUR_TEXT;
        ui_label_cut(ui, cut_top(&rect, line, 0), command_text(field, step, command),
                     style_coloured(STYLE_CAPTION, colour));
    }
}

static void steps_list(Battlefield *field, Rect *column, const Adviser *adviser,
                       PanelInput *input) {
    Ui *ui = field->ui;
    int height = (adviser->count - adviser->taken) * (STEP_HEIGHT + STEP_GAP) - STEP_GAP;
    Rect room =
        sidebar_panel(ui, column, sidebar_stretched(column->height, height + 2 * PANEL_PADDING));
    const char *id =
        ui_format(ui, "battle.advice.from.%d", adviser_number(adviser, adviser->taken));
    room = ui_scroll_begin(ui, id, room, height);
    for (int i = adviser->taken; i < adviser->count; i++) {
        step_card(field, cut_top(&room, STEP_HEIGHT, STEP_GAP), adviser, i, input);
    }
    ui_scroll_end(ui);
}

static void message(Ui *ui, Rect *column, const char *icon, const char *title, const char *text) {
    Rect room = sidebar_panel(ui, column, STEP_HEIGHT + 2 * PANEL_PADDING);
    ui_icon(ui, cut_left(&room, FACE_SIZE - UI_GAP, UI_GAP), icon);
    ui_label(ui, cut_top(&room, LINE_HEIGHT, 0), title, style_sized(STYLE_HEADING, 15));
    ui_prose(ui, room, text, style_sized(STYLE_NOTE, 12));
}

void advice_panel(Battlefield *field, Rect *column, const Adviser *adviser, PanelInput *input) {
    Ui *ui = field->ui;
    if (adviser->state == ADVISER_SILENT || column->height < STEP_HEIGHT + 2 * PANEL_PADDING) {
        return;
    }
    if (adviser->state == ADVISER_THINKING) {
        message(ui, column, "clock", tr(ui, "Thinking…"),
                adviser->taken_before > 0 ? tr(ui, "The dice call for a new plan.")
                                          : tr(ui, "You may look around meanwhile."));
    } else if (adviser->state == ADVISER_STALE) {
        message(ui, column, "hint", tr(ui, "You went your own way"),
                tr(ui, "Ask again for advice from here."));
    } else if (adviser->taken < adviser->count) {
        steps_list(field, column, adviser, input);
    } else {
        message(ui, column, "check", tr(ui, "End the turn"),
                tr(ui, "Any squads that are left do best to stay as they are."));
    }
}
