#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum {
    CARD_HEIGHT = 38,
    BUTTON_WIDTH = 96,
    TRAIT_WORDED_WIDTH = 90,
    WEAKNESSES_SHOWN = 5,
    WEAKNESS_ICON = 24,
};

Touch way_card(Battlefield *field, const char *id, Rect rect, WayCard card) {
    Ui *ui = field->ui;
    Touch touch = ui_card(ui, id, rect, card.selected);
    Rect room = rect_inset(rect, 6, 2);
    Rect emblem = cut_left(&room, 24, 6);
    if (card.move) {
        hud_element(ui, emblem, battlefield_rules(field), card.move->element);
    } else if (card.figure) {
        figure_draw_medallion(ui, field->app->art, rect_inset(emblem, -3, 0), *card.figure);
    } else {
        ui_icon(ui, emblem, card.icon);
    }
    ui_label(ui, cut_top(&room, 18, 0), card.name, style_sized(STYLE_LABEL, 13));
    ui_label(ui, room, card.detail,
             STYLE(FACE_LABEL, 11, card.selected ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_LEFT));
    return touch;
}

static const char *move_detail(Ui *ui, const Move *move, int used) {
    const char *range = hud_span(ui, move->min_range, move->range);
    if (move->uses > 0) {
        return tr(ui, "Uses left: {left} of {uses}",
                  ARGS(INT_ARG("left", move->uses - used), INT_ARG("uses", move->uses)));
    }
    if (move->target == TARGET_SELF) {
        return tr(ui, "On itself");
    }
    const Arg *args = ARGS(INT_ARG("power", move->power), TEXT_ARG("range", range));
    if (move->power > 0) {
        return tr(ui, "Power {power} · Range {range}", args);
    }
    return move->target == TARGET_ALLY ? tr(ui, "Helps · Range {range}", args)
                                       : tr(ui, "Hinders · Range {range}", args);
}

static void move_card(Battlefield *field, Rect rect, PanelSubject subject, int slot, int way,
                      PanelInput *input) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    const Member *member = &subject_piece(subject)->squad.members[slot];
    Id id = member->moves[way];
    if (id == NONE) {
        ui_well(ui, rect);
        return;
    }
    const Orders *orders = subject.orders;
    const char *refusal = orders ? orders_way_refusal(orders, way) : NULL;
    const char *name = hud_move_name(ui, rules, id);
    Touch touch =
        way_card(field, ui_format(ui, "battle.move.%d", way), rect,
                 (WayCard){.name = name,
                           .detail = move_detail(ui, &rules->moves[id], member->used[way]),
                           .selected = orders && orders->armed == way,
                           .move = &rules->moves[id]});
    if (refusal) {
        hud_dim(ui, rect);
    }
    if (touch.hovered) {
        Wording words = describe_move(ui_catalogue(ui), rules, &rules->moves[id]);
        ui_tooltip(ui, rect, orders ? ui_format(ui, "%s  [%d]", name, way + 1) : name,
                   refusal ? ui_format(ui, "%s\n%s", words.text, tr(ui, refusal)) : words.text);
        input->way = way;
    }
    if (touch.clicked) {
        input->intent = orders ? (Intent){INTENT_WAY, way} : (Intent){INTENT_SELECT, subject.piece};
    }
}

static void trait_chip(Battlefield *field, Rect rect, const Trait *trait, const char *icon) {
    Ui *ui = field->ui;
    const char *name = tr(ui, trait->label.name);
    ui_well(ui, rect);
    if (ui_hovering(ui, rect)) {
        ui_tooltip(ui, rect, name,
                   describe_trait(ui_catalogue(ui), battlefield_rules(field), trait).text);
    }
    Rect room = rect_inset(rect, 4, 4);
    if (rect.width < TRAIT_WORDED_WIDTH) {
        ui_icon(ui, room, icon);
        return;
    }
    ui_icon(ui, cut_left(&room, 22, HUD_GAP), icon);
    ui_label_cut(ui, room, name, STYLE_CAPTION);
}

static void trait_chips(Battlefield *field, Rect row, const Member *member) {
    const Rules *rules = battlefield_rules(field);
    int count = (member->ability != NONE) + (member->item != NONE);
    if (member->ability != NONE) {
        trait_chip(field, rect_column(row, 0, count, HUD_GAP), &rules->abilities[member->ability],
                   "star");
    }
    if (member->item != NONE) {
        const Trait *item = &rules->items[member->item];
        trait_chip(field, rect_column(row, count - 1, count, HUD_GAP), item,
                   ui_format(field->ui, "item-%s", item->label.id));
    }
}

static const char *guard_advice(Ui *ui, const Stance *stance) {
    double odds = 1.0 / guard_one_in(stance);
    return tr(ui,
              "Blocks the first blow before this squad's next turn, and parries a boss's blow that "
              "allows it. Chance to hold: {odds}.",
              ARGS(TEXT_ARG("odds", hud_percent(ui, odds))));
}

static void action_buttons(Battlefield *field, Rect *row, PanelSubject subject, PanelInput *input) {
    Ui *ui = field->ui;
    Button guard = {.label = tr(ui, "Guard"),
                    .icon = "shield",
                    .tooltip = guard_advice(ui, &subject_piece(subject)->squad.stance),
                    .shortcut = SHORTCUT_GUARD};
    Button wait = {.label = tr(ui, "Wait"),
                   .icon = "wait",
                   .tooltip = tr(ui, "Ends this squad's turn where it stands."),
                   .shortcut = SHORTCUT_WAIT};
    if (ui_button(ui, "battle.guard", cut_left(row, BUTTON_WIDTH, HUD_GAP), guard)) {
        input->intent.kind = INTENT_GUARD;
    }
    if (ui_button(ui, "battle.wait", cut_left(row, BUTTON_WIDTH, HUD_GAP), wait)) {
        input->intent.kind = INTENT_WAIT;
    }
    if (orders_way_refusal(subject.orders, WAY_OBJECT)) {
        return;
    }
    bool shoots = subject.orders->pieces_in_reach[WAY_OBJECT];
    Button object = {.label = shoots ? tr(ui, "Ballista") : tr(ui, "Pick lock"),
                     .icon = shoots ? "ballista" : "key",
                     .tooltip = tr(ui, "Click this, and then the target."),
                     .selected = subject.orders->armed == WAY_OBJECT};
    Touch touch =
        ui_button_touch(ui, "battle.object", cut_left(row, BUTTON_WIDTH + 24, HUD_GAP), object);
    input->way = touch.hovered ? WAY_OBJECT : input->way;
    if (touch.clicked) {
        input->intent = (Intent){INTENT_WAY, WAY_OBJECT};
    }
}

/* Shows the elements that do extra damage to these, cut off the left of `row`. */
static void weaknesses(Battlefield *field, Rect *row, const Id elements[ELEMENT_SLOTS]) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    Id weak[WEAKNESSES_SHOWN];
    int count = 0;
    for (int id = 0; id < rules->counts[SECTION_ELEMENTS] && count < WEAKNESSES_SHOWN; id++) {
        if (rules_effectiveness(rules, (Id)id, elements) > 0) {
            weak[count++] = (Id)id;
        }
    }
    if (count == 0) {
        return;
    }
    const char *caption = tr(ui, "Weak to");
    int caption_width = ui_text_width(ui, caption, STYLE_CAPTION) + HUD_GAP;
    Rect rect = cut_left(row, caption_width + count * WEAKNESS_ICON + 2 * UI_GAP, HUD_GAP);
    ui_well(ui, rect);
    rect = rect_inset(rect, UI_GAP, 0);
    ui_label(ui, cut_left(&rect, caption_width, 0), caption, STYLE_CAPTION);
    for (int i = 0; i < count; i++) {
        Rect icon = cut_left(&rect, WEAKNESS_ICON, 0);
        int times = 1 << rules_effectiveness(rules, weak[i], elements);
        hud_element(ui, icon, rules, weak[i]);
        ui_tooltip(
            ui, icon, tr(ui, rules->elements[weak[i]].label.name),
            tr(ui, "Such moves do {times} times the damage.", ARGS(INT_ARG("times", times))));
    }
}

/* A boss has no moves of its own; its states are what it can do. */
static void boss_states(Battlefield *field, Rect room, const Piece *piece) {
    Ui *ui = field->ui;
    const Boss *boss = piece_boss(battlefield_rules(field), piece);
    int columns = boss->state_count > 9 ? 4 : 3;
    int rows = max_int(2, (boss->state_count + columns - 1) / columns);
    for (int i = 0; i < boss->state_count; i++) {
        Rect rect = rect_column(rect_row(room, i / columns, rows, 2), i % columns, columns, 2);
        ui_well(ui, rect);
        Rect row = rect_inset(rect, HUD_GAP, 0);
        ui_icon(ui, cut_left(&row, 20, HUD_GAP), hud_boss_icon(boss->states[i].action));
        ui_label_cut(ui, row, tr(ui, boss->states[i].label.name), style_sized(STYLE_LABEL, 13));
        boss_state_tooltip(field, rect, &boss->states[i]);
    }
}

void moves_panel(Battlefield *field, PanelSubject subject, int slot, PanelInput *input) {
    const Piece *piece = subject_piece(subject);
    ui_panel(field->ui, field->layout.middle);
    Rect room = rect_inset(field->layout.middle, HUD_INSET, UI_GAP);
    Rect cards = cut_top(&room, 2 * CARD_HEIGHT + HUD_GAP, HUD_GAP);
    if (slot != piece->squad.lead) {
        subject.orders = NULL;
    }
    if (piece_is_boss(piece)) {
        boss_states(field, cards, piece);
    }
    for (int way = 0; way < MOVE_SLOTS && !piece_is_boss(piece); way++) {
        move_card(field, rect_grid_cell(cards, way, 2, CARD_HEIGHT, HUD_GAP), subject, slot, way,
                  input);
    }
    if (subject.orders) {
        action_buttons(field, &room, subject, input);
    } else {
        bool leads = slot == piece->squad.lead;
        if (!leads) {
            figure_draw_medallion(field->ui, field->app->art, cut_left(&room, room.height, HUD_GAP),
                                  figure_of_member(battlefield_rules(field),
                                                   &piece->squad.members[slot], piece->team));
        }
        weaknesses(field, &room,
                   leads ? piece->squad.stance.elements : piece->squad.members[slot].elements);
    }
    trait_chips(field, room, &piece->squad.members[slot]);
}
