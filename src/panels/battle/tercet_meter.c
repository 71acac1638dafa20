/* A squad's way toward its tercet, and the button that strikes it. */
#include "board/tercet.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum { PIP = 19, BUTTON_WIDTH = 124 };

/* The tercet that the squad's lead strikes once the meter is full; or null. */
static const Tercet *lead_tercet(const Rules *rules, const Squad *squad) {
    Id tercet = member_fighter(rules, squad_lead(squad))->tercet;
    return tercet == NONE || !rules->has_tercets ? NULL : &rules->tercets[tercet];
}

bool squad_has_meter(const Rules *rules, const Squad *squad) {
    return (squad->count == SQUAD_SIZE || squad_can_fill_meter(squad)) &&
           (lead_tercet(rules, squad) || squad->meter != 0);
}

/* A pip for each member, lit once it has landed a blow, cut off the left of `row`. */
static void pips(Battlefield *field, Rect *row, const Squad *squad) {
    Ui *ui = field->ui;
    for (int slot = 0; slot < squad->count; slot++) {
        Rect pip = rect_centred(cut_left(row, PIP, 2), PIP, PIP);
        const Member *member = &squad->members[slot];
        if (member->hp == 0) {
            ui_icon_faded(ui, pip, "skull", 110);
        } else if (squad->meter >> slot & 1) {
            ui_rounded(ui, rect_inset(pip, -1, -1), PIP / 2 + 1, COLOUR_GOLD);
            hud_element(ui, pip, battlefield_rules(field), member->elements[0]);
        } else {
            hud_element(ui, pip, battlefield_rules(field), member->elements[0]);
            ui_rounded(ui, pip, PIP / 2, pixel_with_alpha(COLOUR_PANEL_BOTTOM, 175));
        }
    }
}

static const char *progress_text(Battlefield *field, const Squad *squad) {
    Ui *ui = field->ui;
    unsigned wanted = (squad_reserves(squad) | 1U << squad->lead) & ~squad->meter;
    if (!squad_can_fill_meter(squad)) {
        return tr(ui, "Broken");
    }
    int left = squad_blows_wanted(squad, squad->meter);
    if (left == 0) {
        return tr(ui, "Ready!");
    }
    if (slots_are_several(wanted)) {
        return ui_format(ui, "%d / %d", squad_tercet_needs(squad) - left,
                         squad_tercet_needs(squad));
    }
    const Member *last = &squad->members[slots_first(wanted)];
    return tr(ui, "{name} next",
              ARGS(TEXT_ARG("name", hud_member_name(ui, battlefield_rules(field), last))));
}

static void meter_tooltip(Battlefield *field, Rect rect, const Tercet *tercet, const char *advice) {
    Ui *ui = field->ui;
    if (!ui_hovering(ui, rect) && !ui_using_keys(ui)) {
        return;
    }
    Wording words = {""};
    if (tercet) {
        words = describe_tercet(ui_catalogue(ui), battlefield_rules(field), tercet);
    }
    wording_append(&words, advice);
    ui_tooltip(ui, rect, tercet ? tr(ui, tercet->label.name) : NULL, words.text);
}

static void tercet_button(Battlefield *field, Rect rect, const Orders *orders, const Tercet *tercet,
                          PanelInput *input) {
    Ui *ui = field->ui;
    const Aim *aim = &orders->aim;
    bool locked = orders->state == AIM_LOCKED;
    const char *refusal = locked ? aim->options[aim->lead][WAY_TERCET].refusal
                                 : orders_way_refusal(orders, WAY_TERCET);
    bool chosen = (orders->state != AIM_NONE ? aim->way : orders->armed) == WAY_TERCET;
    Button button = {.label = tr(ui, tercet->label.name),
                     .icon = "tercet",
                     .disabled = refusal != NULL,
                     .gold = !chosen,
                     .selected = chosen};
    Touch touch = ui_button_touch(ui, "battle.tercet", rect, button);
    meter_tooltip(field, rect, tercet,
                  refusal ? tr(ui, refusal) : ui_format(ui, "[%d]", WAY_TERCET + 1));
    input->way = touch.hovered && !refusal ? WAY_TERCET : input->way;
    if (touch.clicked) {
        input->intent = (Intent){INTENT_WAY, WAY_TERCET};
    }
}

void tercet_meter(Battlefield *field, Rect row, const Squad *squad, const Orders *orders,
                  PanelInput *input) {
    Ui *ui = field->ui;
    const Tercet *tercet = lead_tercet(battlefield_rules(field), squad);
    bool ready = squad_meter_is_full(squad, squad->meter);
    if (ready && orders && tercet) {
        pips(field, &row, squad);
        tercet_button(field, rect_inset(cut_right(&row, BUTTON_WIDTH, 0), 0, -2), orders, tercet,
                      input);
        return;
    }
    meter_tooltip(
        field, row, tercet,
        tr(ui, squad_bends(squad, BEND_DUET)
                   ? N_("Once any two have landed a blow, the squad can strike a tercet.")
                   : N_("Once each of the three has landed a blow, they can strike a tercet.")));
    cut_left(&row, ui_label(ui, row, tr(ui, "TERCET"), style_sized(STYLE_CAPTION, 10)),
             HUD_GAP + 1);
    pips(field, &row, squad);
    bool near = squad_can_fill_meter(squad) && squad_blows_wanted(squad, squad->meter) <= 1;
    ui_label(ui, row, progress_text(field, squad),
             STYLE(FACE_LABEL, 11, near ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_RIGHT));
}
