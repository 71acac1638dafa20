/* The panel for an aimed action: its ways, its forecast, and what else there is to choose. */
#include "panels/battle/object_words.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum { TRAY_HEIGHT = 32, TRAY_LABEL = 84, TRAY_COLUMNS_MAX = 7, TRAY_GAP = 2 };

/* How the move's element fares against the target's. */
static const char *matchup_mark(const AimOption *option) {
    if (option->refusal || option->plan.action.kind != COMMAND_MOVE) {
        return "";
    }
    int effectiveness = option->forecast.exchanges[0].sides[0].effectiveness;
    if (effectiveness == NO_EFFECT) {
        return " ∅";
    }
    return effectiveness > 0 ? " ▲" : effectiveness < 0 ? " ▼" : "";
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
    const ObjectWords *object =
        object_words(field->scenario, subject.battle, aim->piece, aim->target);
    const char *name =
        move == NONE ? tr(ui, object->name) : hud_move_name(ui, battlefield_rules(field), move);
    WayCard card = {.name = ui_format(ui, "%s%s", name, matchup_mark(option)),
                    .deadly = !option->refusal && aim_option_is_deadly(option),
                    .detail = option->refusal ? "–" : option_summary(field, option, SUMMARY_FULL),
                    .selected = way == aim->way,
                    .move = move == NONE ? NULL : &battlefield_rules(field)->moves[move],
                    .icon = object->icon};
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
    const ObjectWords *errand = errand_words(field->scenario, &option->plan.action);
    if (errand) {
        return tr(ui, errand->name);
    }
    if (kind == COMMAND_GUESS || kind == COMMAND_VOLLEY) {
        return kind == COMMAND_GUESS ? tr(ui, "Pick lock") : tr(ui, "Take aim");
    }
    if (kind == COMMAND_TERCET) {
        return tr(ui, "Tercet!");
    }
    bool helps =
        kind == COMMAND_AIM || (kind == COMMAND_MOVE && option->forecast.exchanges[0].helps);
    return helps ? tr(ui, "Use") : tr(ui, "Attack");
}

void confirm_buttons(Battlefield *field, Rect row, const AimOption *option, PanelInput *input) {
    Ui *ui = field->ui;
    if (ui_button(ui, "battle.back", cut_left(&row, row.width / 3, HUD_GAP),
                  (Button){.label = tr(ui, "Back")})) {
        input->intent.kind = INTENT_BACK;
    }
    bool deadly = aim_option_is_deadly(option);
    Button confirm = {.label = confirm_label(field, option),
                      .icon = deadly ? "skull" : NULL,
                      .tooltip = tr(ui, "Or click the target again. To act from another tile, "
                                        "click one of the blue ones."),
                      .gold = !deadly,
                      .red = deadly};
    if (ui_button(ui, "battle.confirm", row, confirm)) {
        input->intent.kind = INTENT_CONFIRM;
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
    TextStyle style = style_coloured(style_sized(STYLE_CAPTION, 11), COLOUR_TEXT);
    if (ui_text_width(ui, name, style) <= room.width) {
        ui_label(ui, room, name, style);
    }
    return touch;
}

static void pivot_tray(Battlefield *field, Rect room, PanelSubject subject, unsigned slots,
                       PanelInput *input) {
    Ui *ui = field->ui;
    int next = aim_next(subject_aim(subject), field->scenario, subject.battle);
    ui_label(ui, cut_left(&room, TRAY_LABEL, HUD_GAP), tr(ui, "Then switch to"), STYLE_CAPTION);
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

static void target_tray(Battlefield *field, Rect room, PanelSubject subject, PanelInput *input) {
    Ui *ui = field->ui;
    const Forecast *forecast = &aim_option(subject_aim(subject))->forecast;
    int rows = forecast->count > TRAY_COLUMNS_MAX ? 2 : 1;
    int columns = (forecast->count + rows - 1) / rows;
    const Arg *count = ARGS(INT_ARG("count", forecast->count));
    bool has_bystanders = forecast->exchanges[forecast->count - 1].bystander;
    ui_label(ui, cut_left(&room, TRAY_LABEL, HUD_GAP),
             has_bystanders ? tr(ui, "Affected: {count}", count)
                            : tr(ui, "Targets: {count}", count),
             STYLE_CAPTION);
    for (int i = 0; i < forecast->count; i++) {
        const SideForecast *target = &forecast->exchanges[i].sides[1];
        if (member_card(field, ui_format(ui, "battle.target.%d", i),
                        rect_grid_cell(room, i, columns, room.height / rows, TRAY_GAP),
                        &subject.battle->pieces[target->piece], target->slot, false)
                .hovered) {
            input->exchange = i;
        }
    }
}

static bool ends_undo(const AimOption *option) {
    CommandKind kind = option->plan.action.kind;
    return kind == COMMAND_GUESS || kind == COMMAND_VOLLEY;
}

/* Whether it reaches pieces that the forecast's rows do not show at first. */
static bool has_unshown_pieces(const AimOption *option) {
    return option->forecast.count > (option->plan.action.kind == COMMAND_AIM ? 0 : 1);
}

static void tray(Battlefield *field, Rect room, PanelSubject subject, PanelInput *input) {
    const Aim *aim = subject_aim(subject);
    unsigned pivots = aim_pivot_choices(aim, field->scenario, subject.battle);
    if (ends_undo(aim_option(aim))) {
        hud_undo_warning(field->ui, room);
    } else if (pivots) {
        pivot_tray(field, room, subject, pivots, input);
    } else if (has_unshown_pieces(aim_option(aim))) {
        target_tray(field, room, subject, input);
    }
}

/* Of any of the lead's ways, so that the buttons stay put as the pointer moves among them. */
static bool may_have_side_effects(Battlefield *field, const Battle *led, const Aim *aim) {
    for (int way = 0; way < WAY_COUNT; way++) {
        const AimOption *option = &aim->options[aim->lead][way];
        if (!option->refusal && has_side_effects(field, led, &option->forecast, option->plan.to)) {
            return true;
        }
    }
    return false;
}

/* Draws the panel with its buttons. Returns the room under them, which is at least `rest` high. */
static Rect way_buttons(Battlefield *field, Rect *column, PanelSubject subject, bool has_object,
                        int rest, PanelInput *input) {
    int rows = 2 + has_object;
    int fixed = 2 * PANEL_PADDING + rest;
    int card = min_int(CARD_HEIGHT, (column->height - fixed) / rows - HUD_GAP);
    int height = sidebar_stretched(column->height, fixed + rows * (card + HUD_GAP));
    Rect room = sidebar_panel(field->ui, column, height);
    Rect cards = cut_top(&room, 2 * card + HUD_GAP, HUD_GAP);
    for (int way = 0; way < MOVE_SLOTS; way++) {
        option_card(field, rect_grid_cell(cards, way, 2, card, HUD_GAP), subject, way, input);
    }
    if (has_object) {
        option_card(field, cut_top(&room, card, HUD_GAP), subject, WAY_OBJECT, input);
    }
    return room;
}

void aim_panel(Battlefield *field, Rect *column, PanelSubject subject, const AimOption *option,
               int exchange, PanelInput *input) {
    const Aim *aim = subject_aim(subject);
    Battle led;
    battle_with_lead(field->scenario, subject.battle, aim->piece, option->plan.lead, &led);
    bool locked = subject.orders->state == AIM_LOCKED;
    bool has_object = locked && !aim->options[aim->lead][WAY_OBJECT].refusal;
    bool has_tray = locked && (ends_undo(aim_option(aim)) || has_unshown_pieces(aim_option(aim)) ||
                               aim_pivot_choices(aim, field->scenario, subject.battle));
    int rest = FORECAST_HEIGHT + has_tray * (TRAY_HEIGHT + HUD_GAP);
    int spare =
        column->height - 2 * PANEL_PADDING - rest - (2 + has_object) * (CARD_HEIGHT_MIN + HUD_GAP);
    bool has_notes = spare >= SIDE_EFFECTS_HEIGHT && may_have_side_effects(field, &led, aim);
    Rect room = way_buttons(field, column, subject, has_object,
                            rest + has_notes * SIDE_EFFECTS_HEIGHT, input);
    if (has_tray) {
        tray(field, cut_bottom(&room, TRAY_HEIGHT, HUD_GAP), subject, input);
    }
    if (has_notes) {
        side_effects(field, rect_moved(cut_bottom(&room, SIDE_EFFECTS_HEIGHT, 0), 0, 2), &led,
                     &option->forecast, option->plan.to);
    }
    option_rows(field, room, &led, option, exchange);
}
