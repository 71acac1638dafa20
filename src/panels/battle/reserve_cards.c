/* A card for each reserve: its HP, its entrance, and while aiming, what it would do as the lead. */
#include "board/entrance.h"
#include "panels/battle/object_words.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum { RESERVE_BAR_WIDTH = 44, LINE_HEIGHT = 14 };

static const AimOption *best_option(const Aim *aim, int slot) {
    int way = aim ? aim_best_way(aim, slot) : NONE;
    return way == NONE ? NULL : &aim->options[slot][way];
}

static int loss_of(const AimOption *option) {
    if (!option || option->forecast.count == 0) {
        return 0;
    }
    const SideForecast *own = &option->forecast.exchanges[0].sides[0];
    return (int)(own->hp - own->hp_mean + 0.5);
}

/* An entrance that the squad has spent will be back by its next turn, so it is dimmed only while a
 * switch is on offer. */
static bool entrance_is_spent(PanelSubject subject) {
    const Request *request = &subject.battle->request;
    bool is_asked = request->kind != REQUEST_NONE && request->piece == subject.piece;
    bool may_choose_again = subject.orders && orders_switch_is_free(subject.orders);
    return !piece_may_enter(subject_piece(subject)) && (subject.orders || is_asked) &&
           !may_choose_again;
}

/* What the entrance does, or just its name where that will not fit. */
static void entrance_line(Battlefield *field, Rect room, const Entrance *entrance, bool spent) {
    Ui *ui = field->ui;
    const char *frame = entrance->parting ? N_("Leaves: {effect}") : N_("Enters: {effect}");
    const char *gist = entrance_gist(ui, battlefield_rules(field), entrance);
    const char *text = tr(ui, frame, ARGS(TEXT_ARG("effect", gist)));
    TextStyle style = STYLE(FACE_LABEL, 11, spent ? COLOUR_FAINT : 0xffcfcae6U, ALIGN_LEFT);
    int height = ui_prose_height(ui, room.width, text, style);
    if (height <= room.height + 2) {
        ui_prose(ui, rect_centred(room, room.width, height), text, style);
    } else {
        const char *name = tr(ui, entrance->label.name);
        ui_label_cut(ui, room, tr(ui, frame, ARGS(TEXT_ARG("effect", name))), style);
    }
}

static const char *action_icon(const Battlefield *field, const Command *action) {
    const ObjectWords *errand = errand_words(field->scenario, action);
    return errand ? errand->icon : action->kind == COMMAND_TERCET ? "tercet" : "swords";
}

static void reserve_footer(Battlefield *field, Rect room, PanelSubject subject, int slot,
                           const AimOption *option) {
    Ui *ui = field->ui;
    const Member *member = &subject_piece(subject)->squad.members[slot];
    const Entrance *entrance = member_entrance(battlefield_rules(field), member);
    if (option) {
        Rect line = entrance ? cut_top(&room, LINE_HEIGHT, 0) : room;
        bool deadly = aim_option_is_deadly(option);
        ui_icon(ui, cut_left(&line, LINE_HEIGHT, HUD_GAP),
                deadly ? "skull" : action_icon(field, &option->plan.action));
        ui_label(ui, line, option_summary(field, option, SUMMARY_FULL),
                 STYLE(FACE_LABEL, 11, deadly ? COLOUR_BAD : COLOUR_GOLD, ALIGN_LEFT));
    }
    if (entrance) {
        entrance_line(field, room, entrance, entrance_is_spent(subject));
    } else if (!option) {
        ui_label(ui, room, tr(ui, member_fighter(battlefield_rules(field), member)->title),
                 STYLE_CAPTION);
    }
}

static const char *reserve_advice(Battlefield *field, PanelSubject subject, int slot,
                                  const char *refusal) {
    Ui *ui = field->ui;
    if (refusal) {
        return tr(ui, refusal);
    }
    if (!subject.orders) {
        return tr(ui, subject_piece(subject)->squad.members[slot].hp > 0 ? N_("In reserve.")
                                                                         : N_("Fallen."));
    }
    if (subject.orders->state == AIM_LOCKED) {
        return tr(ui, "Click to do it with this fighter in front.");
    }
    if (subject_piece(subject)->flags & PIECE_COWED) {
        return tr(ui, "It has no free switch this turn. A click spends the squad's action.");
    }
    if (piece_has_second_switch(subject_piece(subject))) {
        return tr(ui, "Click to switch. It is free, even after moving.");
    }
    return orders_switch_is_free(subject.orders)
               ? tr(ui, "Click to switch. It is free before moving.")
               : tr(ui, "Click to switch. It spends the squad's action.");
}

static void reserve_contents(Battlefield *field, Rect rect, PanelSubject subject, int slot) {
    Ui *ui = field->ui;
    const Piece *piece = subject_piece(subject);
    const Member *member = &piece->squad.members[slot];
    const AimOption *option = best_option(subject_aim(subject), slot);
    Rect room = rect_inset(rect, 4, 3);
    figure_draw(ui, field->app->art, cut_left(&room, SMALL_FIGURE, HUD_GAP + 2),
                figure_of_member(battlefield_rules(field), member, piece->team));
    Rect top = cut_top(&room, 18, 0);
    Squad led = squad_led_by(&piece->squad, slot);
    move_points(field, &top, &led, false);
    ui_label(ui, cut_right(&top, 22, HUD_GAP), ui_format(ui, "%d", member->hp),
             style_sized(STYLE_LABEL, 12));
    ui_bar(ui, rect_centred(cut_right(&top, RESERVE_BAR_WIDTH, HUD_GAP), RESERVE_BAR_WIDTH, 10),
           hud_hp_bar(member, loss_of(option)));
    if (member->status != STATUS_NONE) {
        ui_icon(ui, cut_right(&top, 14, 0), ui_format(ui, "status-%s", status_ids[member->status]));
    }
    for (int i = ELEMENT_SLOTS - 1; i >= 0; i--) {
        if (member->elements[i] != NONE) {
            hud_element(ui, cut_right(&top, 16, 0), battlefield_rules(field), member->elements[i]);
        }
    }
    ui_label(ui, top, hud_member_name(ui, battlefield_rules(field), member), STYLE_LABEL);
    reserve_footer(field, room, subject, slot, option);
}

/* Empty, or begins with a line break. */
static const char *entrance_paragraph(Battlefield *field, PanelSubject subject, int slot) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    const Entrance *entrance = member_entrance(rules, &subject_piece(subject)->squad.members[slot]);
    if (!entrance) {
        return "";
    }
    Wording words = describe_entrance(ui_catalogue(ui), rules, entrance);
    if (entrance_is_spent(subject)) {
        wording_append(&words, tr(ui, "The squad has had its entrance for this round."));
    }
    return ui_format(ui, "\n%s: %s", tr(ui, entrance->label.name), words.text);
}

static void reserve_card(Battlefield *field, Rect rect, PanelSubject subject, int slot, int place,
                         PanelInput *input) {
    Ui *ui = field->ui;
    const Squad *squad = &subject_piece(subject)->squad;
    const char *refusal = subject.orders ? orders_switch_refusal(subject.orders, slot) : NULL;
    Shortcut shortcut = place == 0 ? SHORTCUT_SWITCH_FIRST : SHORTCUT_SWITCH_SECOND;
    Touch touch = ui_card(ui, ui_format(ui, "battle.reserve.%d", place), rect, false);
    reserve_contents(field, rect, subject, slot);
    if (squad->members[slot].hp == 0 || (refusal && slot != squad->lead)) {
        hud_dim(ui, rect);
    }
    if (touch.hovered) {
        const char *name = hud_member_name(ui, battlefield_rules(field), &squad->members[slot]);
        const char *key = subject.orders ? ui_shortcut_name(ui, shortcut) : "";
        ui_tooltip_docked(ui, rect, *key ? ui_format(ui, "%s  [%s]", name, key) : name,
                          ui_format(ui, "%s%s", reserve_advice(field, subject, slot, refusal),
                                    entrance_paragraph(field, subject, slot)));
        input->slot = squad->members[slot].hp > 0 && !refusal ? slot : NONE;
    }
    if (subject.orders && (touch.clicked || ui_shortcut(ui, shortcut))) {
        input->intent = (Intent){INTENT_SWITCH, slot};
    } else if (touch.clicked) {
        input->intent = (Intent){INTENT_SELECT, subject.piece};
    }
}

void reserve_cards(Battlefield *field, Rect room, PanelSubject subject, int lead,
                   PanelInput *input) {
    int place = 0;
    for (int slot = 0; slot < subject_piece(subject)->squad.count; slot++) {
        if (slot != lead) {
            reserve_card(field, rect_row(room, place, SQUAD_SIZE - 1, HUD_GAP), subject, slot,
                         place, input);
            place++;
        }
    }
    if (place < SQUAD_SIZE - 1) {
        ui_well(field->ui, rect_row(room, place, SQUAD_SIZE - 1, HUD_GAP));
    }
}
