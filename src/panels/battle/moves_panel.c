#include "combat/trait.h"
#include "panels/battle/object_words.h"
#include "panels/battle/panels.h"
#include "panels/fighter_sheet.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum {
    OBJECT_WIDTH = 104,
    STANCE_WIDTH = 96,
    CARD_DETAILED_HEIGHT = 34,
    TRAIT_WORDED_WIDTH = 90,
    WEAKNESSES_SHOWN = 5,
    WEAKNESS_ICON = 20,
};

Touch way_card(Battlefield *field, const char *id, Rect rect, WayCard card) {
    enum { EMBLEM = 16 };
    Ui *ui = field->ui;
    Touch touch = ui_button_touch(ui, id, rect, (Button){.selected = card.selected});
    Rect room = {rect.x + 7, rect.y + 3, rect.width - 14, rect.height - 7};
    if (rect.height >= CARD_DETAILED_HEIGHT) {
        Pixel colour = card.deadly ? COLOUR_RED_LIGHT : card.selected ? COLOUR_GOLD : 0xffcfcae6U;
        ui_label(ui, cut_bottom(&room, 14, 0), card.detail,
                 STYLE(FACE_LABEL, 11, colour, ALIGN_LEFT));
    }
    Rect emblem = rect_centred(cut_left(&room, EMBLEM, HUD_GAP), EMBLEM, EMBLEM);
    if (card.deadly) {
        ui_icon(ui, emblem, "skull");
    } else if (card.move) {
        hud_element(ui, emblem, battlefield_rules(field), card.move->element);
    } else if (card.figure) {
        figure_draw_medallion(ui, field->app->art, rect_inset(emblem, -2, -2), *card.figure);
    } else {
        ui_icon(ui, emblem, card.icon);
    }
    ui_label(ui, room, card.name, style_sized(STYLE_LABEL, 12));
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
    const Move *move = member_move(rules, member, way);
    if (!move) {
        ui_well(ui, rect);
        return;
    }
    const Orders *orders = subject.orders;
    const char *refusal = orders ? orders_way_refusal(orders, way) : NULL;
    const char *name = hud_move_name(ui, rules, member->moves[way]);
    Touch touch = way_card(field, ui_format(ui, "battle.move.%d", way), rect,
                           (WayCard){.name = name,
                                     .detail = move_detail(ui, move, member->used[way]),
                                     .selected = orders && orders->armed == way,
                                     .move = move});
    if (refusal) {
        hud_dim(ui, rect);
    }
    if (touch.hovered) {
        Wording words = describe_move(ui_catalogue(ui), rules, move);
        ui_tooltip(ui, rect, orders ? ui_format(ui, "%s  [%d]", name, way + 1) : name,
                   refusal ? ui_format(ui, "%s\n%s", words.text, tr(ui, refusal)) : words.text);
        input->way = way;
    }
    if (touch.clicked) {
        input->intent = orders ? (Intent){INTENT_WAY, way} : (Intent){INTENT_SELECT, subject.piece};
    }
}

static void chip(Ui *ui, Rect rect, const char *icon, const char *name) {
    ui_well(ui, rect);
    Rect room = rect_inset(rect, 4, 4);
    if (rect.width < TRAIT_WORDED_WIDTH) {
        ui_icon(ui, room, icon);
        return;
    }
    ui_icon(ui, cut_left(&room, 20, HUD_GAP), icon);
    ui_label_cut(ui, room, name, STYLE_CAPTION);
}

static void trait_chip(Battlefield *field, Rect rect, TraitName name) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    chip(ui, rect, trait_icon(ui, rules, name.section, name.id),
         tr(ui, trait_of(rules, name)->label.name));
    trait_tooltip(ui, rules, rect, name.section, name.id);
}

/* Several talents share one chip. */
static void talents_chip(Battlefield *field, Rect rect, const Talents *talents) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    const char *title = tr(ui, "Talents: {count}", ARGS(INT_ARG("count", talents->count)));
    chip(ui, rect, "talent", title);
    if (!ui_hovering(ui, rect)) {
        return;
    }
    const char *text = "";
    for (int i = 0; i < talents->count; i++) {
        const Trait *talent = &rules->talents[talents->ids[i]];
        text = ui_format(ui, "%s%s%s: %s", text, i > 0 ? "\n" : "", tr(ui, talent->label.name),
                         describe_trait(ui_catalogue(ui), rules, talent).text);
    }
    ui_tooltip(ui, rect, title, text);
}

static void trait_chips(Battlefield *field, Rect row, const Member *member) {
    const Talents *talents = &member->talents;
    int count = (member->ability != NONE) + (member->item != NONE) + (talents->count > 0);
    if (member->ability != NONE) {
        trait_chip(field, rect_column(row, 0, count, HUD_GAP),
                   (TraitName){SECTION_ABILITIES, member->ability});
    }
    if (member->item != NONE) {
        trait_chip(field, rect_column(row, member->ability != NONE, count, HUD_GAP),
                   (TraitName){SECTION_ITEMS, member->item});
    }
    if (talents->count == 1) {
        trait_chip(field, rect_column(row, count - 1, count, HUD_GAP),
                   (TraitName){SECTION_TALENTS, talents->ids[0]});
    } else if (talents->count > 1) {
        talents_chip(field, rect_column(row, count - 1, count, HUD_GAP), talents);
    }
}

/* The button for WAY_OBJECT, if it has a target in reach, cut off the left of `row`. */
static void object_button(Battlefield *field, Rect *row, const Orders *orders, PanelInput *input) {
    Ui *ui = field->ui;
    if (orders_way_refusal(orders, WAY_OBJECT)) {
        return;
    }
    const ObjectWords *words = object_words_in_reach(orders);
    Button object = {.label = tr(ui, words->name),
                     .icon = words->icon,
                     .tooltip = tr(ui, "Click this, and then the target."),
                     .selected = orders->armed == WAY_OBJECT};
    Touch touch =
        ui_button_touch(ui, "battle.object", cut_left(row, OBJECT_WIDTH, HUD_GAP), object);
    input->way = touch.hovered ? WAY_OBJECT : input->way;
    if (touch.clicked) {
        input->intent = (Intent){INTENT_WAY, WAY_OBJECT};
    }
}

/* Whether the squad asks how to react, cut off the right of `row`. */
static void stance_button(Battlefield *field, Rect *row, const Piece *piece, PanelInput *input) {
    Ui *ui = field->ui;
    bool automatic = piece->flags & PIECE_AUTOMATIC;
    Button button = {
        .label = automatic ? tr(ui, "React: auto") : tr(ui, "React: ask"),
        .tooltip =
            automatic ? tr(ui, "This squad reacts by itself. Click to be asked.")
                      : tr(ui, "This squad asks you how to react. Click to leave it to the squad."),
        .selected = automatic};
    if (ui_button(ui, "battle.stance", cut_right(row, STANCE_WIDTH, HUD_GAP), button)) {
        input->intent = (Intent){INTENT_STANCE, !automatic};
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
    int columns = boss->state_count > 12 ? 4 : 3;
    int rows = max_int(2, (boss->state_count + columns - 1) / columns);
    for (int i = 0; i < boss->state_count; i++) {
        Rect rect = rect_column(rect_row(room, i / columns, rows, 2), i % columns, columns, 2);
        ui_well(ui, rect);
        Rect row = rect_inset(rect, HUD_GAP, 0);
        ui_icon(ui, cut_left(&row, 14, 2), hud_boss_icon(boss->states[i].action));
        ui_label_cut(ui, row, tr(ui, boss->states[i].label.name), style_sized(STYLE_LABEL, 11));
        boss_state_tooltip(field, rect, &boss->states[i]);
    }
}

void moves_panel(Battlefield *field, Rect *column, PanelSubject subject, int slot,
                 PanelInput *input) {
    const Piece *piece = subject_piece(subject);
    Rect room = sidebar_panel(field->ui, column, MOVES_PANEL_HEIGHT);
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
        object_button(field, &room, subject.orders, input);
        if (subject.orders->match->asks) {
            stance_button(field, &room, piece, input);
        }
    } else {
        bool leads = slot == piece->squad.lead;
        weaknesses(field, &room,
                   leads ? piece->squad.stance.elements : piece->squad.members[slot].elements);
    }
    trait_chips(field, room, &piece->squad.members[slot]);
}
