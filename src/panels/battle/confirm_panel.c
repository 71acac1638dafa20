#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum { CARD_HEIGHT = 38, TRAY_ROW = 34, TRAY_LABEL = 120, TRAY_COLUMNS_MAX = 7, TRAY_GAP = 2 };

static const char *way_name(Battlefield *field, const Aim *aim, Id move) {
    if (move != NONE) {
        return hud_move_name(field->ui, battlefield_rules(field), move);
    }
    return aim->target.piece != NONE ? tr(field->ui, "Ballista") : tr(field->ui, "Pick lock");
}

static void option_card(Battlefield *field, Rect rect, PanelSubject subject, int way,
                        PanelInput *input) {
    Ui *ui = field->ui;
    const Aim *aim = subject_aim(subject);
    const AimOption *option = &aim->options[aim->lead][way];
    Id move =
        way == WAY_OBJECT ? NONE : subject_piece(subject)->squad.members[aim->lead].moves[way];
    if (move == NONE && way != WAY_OBJECT) {
        ui_well(ui, rect);
        return;
    }
    const char *name = way_name(field, aim, move);
    WayCard card = {.name = name,
                    .detail = option->refusal ? "–" : option_summary(field, option, SUMMARY_FULL),
                    .selected = way == aim->way,
                    .move = move == NONE ? NULL : &battlefield_rules(field)->moves[move],
                    .icon = aim->target.piece != NONE ? "ballista" : "key"};
    Touch touch = way_card(field, ui_format(ui, "battle.way.%d", way), rect, card);
    if (option->refusal) {
        hud_dim(ui, rect);
        ui_tooltip(ui, rect, name, tr(ui, option->refusal));
    } else if (touch.hovered && card.move) {
        Wording words = describe_move(ui_catalogue(ui), battlefield_rules(field), card.move);
        ui_tooltip(ui, rect, ui_format(ui, "%s  [%d]", name, way + 1),
                   ui_format(ui, "%s", words.text));
    }
    input->way = touch.hovered && !option->refusal ? way : input->way;
    if (touch.clicked) {
        input->intent = (Intent){INTENT_WAY, way};
    }
}

static const char *confirm_label(Battlefield *field, const AimOption *option) {
    Ui *ui = field->ui;
    CommandKind kind = option->plan.action.kind;
    if (kind == COMMAND_GUESS || kind == COMMAND_VOLLEY) {
        return kind == COMMAND_GUESS ? tr(ui, "Pick lock") : tr(ui, "Take aim");
    }
    bool helps = kind == COMMAND_MOVE && option->forecast.exchanges[0].helps;
    return helps ? tr(ui, "Use") : tr(ui, "Attack");
}

/* Back lies where End turn will be, so that a double click on the other cannot end the turn. */
static void buttons(Battlefield *field, Rect row, const AimOption *option, PanelInput *input) {
    Ui *ui = field->ui;
    Button confirm = {.label = confirm_label(field, option),
                      .tooltip = tr(ui, "Or click the target again. To act from another tile, "
                                        "click one of the blue ones."),
                      .gold = true};
    if (ui_button(ui, "battle.confirm", rect_column(row, 0, 2, HUD_GAP), confirm)) {
        input->intent.kind = INTENT_CONFIRM;
    }
    if (ui_button(ui, "battle.back", rect_column(row, 1, 2, HUD_GAP),
                  (Button){.label = tr(ui, "Back")})) {
        input->intent.kind = INTENT_BACK;
    }
}

static Touch member_card(Battlefield *field, const char *id, Rect rect, const Piece *piece,
                         int slot, bool selected) {
    Ui *ui = field->ui;
    const Member *member = &piece->squad.members[slot];
    const char *name = hud_member_name(ui, battlefield_rules(field), member);
    Touch touch = ui_card(ui, id, rect, selected);
    Rect room = rect_inset(rect, 2, 2);
    figure_draw_medallion(ui, field->app->art,
                          cut_left(&room, min_int(room.width, room.height), HUD_GAP),
                          figure_of_member(battlefield_rules(field), member, piece->team));
    if (ui_text_width(ui, name, STYLE_CAPTION) <= room.width) {
        ui_label(ui, room, name, style_coloured(STYLE_CAPTION, COLOUR_TEXT));
    }
    return touch;
}

/* A strip over the panel. Returns the room inside. */
static Rect strip(Ui *ui, Rect panel, int rows) {
    int height = rows * (TRAY_ROW + TRAY_GAP) - TRAY_GAP + 2 * UI_GAP;
    Rect rect = {panel.x, panel.y - height - HUD_GAP, panel.width, height};
    ui_panel(ui, rect);
    return rect_inset(rect, HUD_INSET, UI_GAP);
}

/* A strip with a label. Returns the room beside that. */
static Rect tray(Battlefield *field, Rect panel, int rows, const char *label) {
    Rect room = strip(field->ui, panel, rows);
    ui_label(field->ui, cut_left(&room, TRAY_LABEL, HUD_GAP), label, STYLE_CAPTION);
    return room;
}

static void pivot_tray(Battlefield *field, Rect panel, PanelSubject subject, unsigned slots,
                       PanelInput *input) {
    Ui *ui = field->ui;
    int next = aim_next(subject_aim(subject), field->scenario, subject.battle);
    Rect room = tray(field, panel, 1, tr(ui, "Then switch to"));
    for (int slot = 0, place = 0; slot < SQUAD_SIZE; slot++) {
        if (!(slots >> slot & 1)) {
            continue;
        }
        Rect rect = rect_column(room, place++, SQUAD_SIZE - 1, HUD_GAP);
        if (member_card(field, ui_format(ui, "battle.next.%d", slot), rect, subject_piece(subject),
                        slot, slot == next)
                .clicked) {
            input->intent = (Intent){INTENT_NEXT, slot};
        }
    }
}

static void target_tray(Battlefield *field, Rect panel, PanelSubject subject, PanelInput *input) {
    Ui *ui = field->ui;
    const Forecast *forecast = &aim_option(subject_aim(subject))->forecast;
    int rows = (forecast->count + TRAY_COLUMNS_MAX - 1) / TRAY_COLUMNS_MAX;
    int columns = min_int(forecast->count, TRAY_COLUMNS_MAX);
    Rect room = tray(field, panel, rows,
                     tr(ui, "Targets: {count}", ARGS(INT_ARG("count", forecast->count))));
    for (int i = 0; i < forecast->count; i++) {
        const SideForecast *target = &forecast->exchanges[i].sides[1];
        if (member_card(field, ui_format(ui, "battle.target.%d", i),
                        rect_grid_cell(room, i, columns, TRAY_ROW, TRAY_GAP),
                        &subject.battle->pieces[target->piece], target->slot, false)
                .hovered) {
            input->exchange = i;
        }
    }
}

void confirm_panel(Battlefield *field, PanelSubject subject, PanelInput *input) {
    const Aim *aim = subject_aim(subject);
    bool has_object = !aim->options[aim->lead][WAY_OBJECT].refusal;
    Rect panel = field->layout.corner;
    int extra = has_object ? CARD_HEIGHT + HUD_GAP : 0;
    panel.y -= extra;
    panel.height += extra;
    ui_panel(field->ui, panel);
    Rect room = rect_inset(panel, HUD_INSET, UI_GAP);
    if (has_object) {
        option_card(field, cut_top(&room, CARD_HEIGHT, HUD_GAP), subject, WAY_OBJECT, input);
    }
    Rect cards = cut_top(&room, 2 * CARD_HEIGHT + HUD_GAP, HUD_GAP);
    for (int way = 0; way < MOVE_SLOTS; way++) {
        option_card(field, rect_grid_cell(cards, way, 2, CARD_HEIGHT, HUD_GAP), subject, way,
                    input);
    }
    buttons(field, room, aim_option(aim), input);
    unsigned pivots = aim_pivot_choices(aim, field->scenario, subject.battle);
    CommandKind kind = aim_option(aim)->plan.action.kind;
    if (kind == COMMAND_GUESS || kind == COMMAND_VOLLEY) {
        hud_undo_warning(field->ui, strip(field->ui, panel, 1));
    } else if (pivots) {
        pivot_tray(field, panel, subject, pivots, input);
    } else if (aim_option(aim)->forecast.count > 1) {
        target_tray(field, panel, subject, input);
    }
}
