/* A squad's three members: a card for each, and the chosen one's fighter, level, gear, moves and
 * talents. */
#include "screens/editor/form.h"
#include "view/art/figure.h"
#include "view/text/describe.h"

enum { CARD_HEIGHT = 80, CARD_LABEL = 18 };

/* Its `fighter` is NONE in an empty slot. */
static Loadout member_in(const Form *form, int slot) {
    return field_member(draft_subject(form->draft, form->object), slot);
}

static void member_card(Form *form, Rect rect, int slot, int *shown_slot) {
    Ui *ui = form->ui;
    if (ui_card(ui, ui_format(ui, "editor.member.%d", slot), rect, *shown_slot == slot).clicked) {
        *shown_slot = slot;
    }
    Id id = member_in(form, slot).fighter;
    Rect room = rect_inset(rect, 4, 4);
    Rect label = cut_bottom(&room, CARD_LABEL, 0);
    if (id == NONE) {
        ui_icon_faded(ui, rect_centred(room, EDITOR_ROW, EDITOR_ROW), "plus", 110);
        ui_label(ui, label, tr(ui, "Empty"), style_centred(STYLE_CAPTION));
        return;
    }
    const Fighter *fighter = &form->draft->rules->fighters[id];
    int team = field_number(draft_subject(form->draft, form->object), FIELD_TEAM);
    figure_draw_portrait(ui, form->app->art, room, figure_of_fighter(fighter, team));
    ui_label_cut(ui, label, tr(ui, fighter->label.name),
                 style_centred(style_sized(STYLE_LABEL, 13)));
    ui_tooltip(ui, rect, tr(ui, fighter->label.name), tr(ui, fighter->title));
}

/* The moves and gear that were chosen for one fighter do not pass to another. */
static void fighter_row(Form *form, int slot) {
    FieldId field = FIELD_MEMBER + slot;
    int chosen = member_in(form, slot).fighter + 1;
    int before = chosen;
    ui_picker(form->ui, form_id(form, field), form_row(form, tr(form->ui, "Fighter")), &chosen,
              form_rule_choices(form, SECTION_FIGHTERS, tr(form->ui, "None")));
    if (chosen != before) {
        Draft *draft = form->draft;
        draft_begin(form->draft);
        objects_set(draft, form->object, field,
                    rules_id(draft->rules, SECTION_FIGHTERS, (Id)(chosen - 1)));
        objects_set(draft, form->object, FIELD_MOVES + slot, NULL);
        objects_set(draft, form->object, FIELD_ITEM + slot, NULL);
        objects_set(draft, form->object, FIELD_ABILITY + slot, NULL);
        objects_set(draft, form->object, FIELD_TALENTS + slot, NULL);
        draft_commit(draft, 0);
    }
}

static void move_rows(Form *form, int slot) {
    Ui *ui = form->ui;
    const Rules *rules = form->draft->rules;
    Choices choices = form_rule_choices(form, SECTION_MOVES, tr(ui, "None"));
    for (int i = 0; i < MOVE_SLOTS; i++) {
        Loadout member = member_in(form, slot);
        Rect rect = form_row(form, i ? "" : tr(ui, "Moves"));
        int chosen = member.moves[i] + 1;
        if (chosen && ui_hovering(ui, rect)) {
            const Move *move = &rules->moves[member.moves[i]];
            ui_tooltip(ui, rect, tr(ui, move->label.name),
                       describe_move(ui_catalogue(ui), rules, move).text);
        }
        if (ui_picker(ui, ui_format(ui, "editor.move%d", i + 1), rect, &chosen, choices)) {
            member.moves[i] = (Id)(chosen - 1);
            form_set_rules(form, FIELD_MOVES + slot, member.moves, MOVE_SLOTS);
        }
    }
}

void form_members(Form *form, int *shown_slot) {
    Rect cards = cut_top(&form->room, CARD_HEIGHT, EDITOR_GAP);
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        member_card(form, rect_column(cards, slot, SQUAD_SIZE, EDITOR_GAP), slot, shown_slot);
    }
    int slot = *shown_slot;
    fighter_row(form, slot);
    if (member_in(form, slot).fighter != NONE) {
        form_number(form, FIELD_MEMBER_LEVEL + slot, member_in(form, slot).level);
        form_rule(form, FIELD_ITEM + slot, member_in(form, slot).item);
        form_rule(form, FIELD_ABILITY + slot, member_in(form, slot).ability);
        move_rows(form, slot);
        form_field(form, FIELD_TALENTS + slot);
    }
}
