#include "combat/damage.h"
#include "panels/battle/panels.h"
#include "panels/battle/squad_sheet.h"
#include "panels/hud.h"

enum {
    PORTRAIT_WIDTH = 122,
    PORTRAIT_OVERHANG = 14,
    RESERVE_MEDALLION = 38,
    PADDING = 6,
    HP_WIDTH = 78,
    DIAMONDS_MAX = 5,
    DIAMOND_PITCH = 13,
    PILL_HEIGHT = 24,
};

static const char *stats_text(Battlefield *field, const Squad *squad) {
    const Rules *rules = battlefield_rules(field);
    return tr(field->ui,
              "Level {level}. Attack {attack}, defense {defense}, magic {magic}, resist {resist}, "
              "speed {speed}.",
              ARGS(INT_ARG("level", squad_lead(squad)->level),
                   INT_ARG("attack", squad_stat(rules, squad, STAT_ATTACK)),
                   INT_ARG("defense", squad_stat(rules, squad, STAT_DEFENSE)),
                   INT_ARG("magic", squad_stat(rules, squad, STAT_MAGIC)),
                   INT_ARG("resist", squad_stat(rules, squad, STAT_RESIST)),
                   INT_ARG("speed", squad_stat(rules, squad, STAT_SPEED))));
}

/* The elements that do more damage to these, or with `sign` -1 less, as a list. */
static const char *matchups(Battlefield *field, const Id elements[ELEMENT_SLOTS], int sign) {
    const Rules *rules = battlefield_rules(field);
    const char *list = NULL;
    for (int id = 0; id < rules->counts[SECTION_ELEMENTS]; id++) {
        if (rules_effectiveness(rules, (Id)id, elements) * sign > 0) {
            const char *name = tr(field->ui, rules->elements[id].label.name);
            list = list ? ui_format(field->ui, "%s, %s", list, name) : name;
        }
    }
    return list ? list : "–";
}

static void element_icons(Battlefield *field, Rect *row, const Id elements[ELEMENT_SLOTS],
                          int size) {
    Ui *ui = field->ui;
    for (int i = 0; i < ELEMENT_SLOTS && elements[i] != NONE; i++) {
        Rect rect = cut_left(row, size, 2);
        hud_element(ui, rect, battlefield_rules(field), elements[i]);
        if (ui_hovering(ui, rect)) {
            ui_tooltip(ui, rect, tr(ui, battlefield_rules(field)->elements[elements[i]].label.name),
                       tr(ui, "Weak to: {weak}\nResists: {strong}",
                          ARGS(TEXT_ARG("weak", matchups(field, elements, 1)),
                               TEXT_ARG("strong", matchups(field, elements, -1)))));
        }
    }
}

static void portrait(Battlefield *field, Rect rect, const Piece *piece, const Squad *squad) {
    Ui *ui = field->ui;
    const Member *lead = squad_lead(squad);
    const Fighter *fighter = member_fighter(battlefield_rules(field), lead);
    ui_rounded(ui, rect, 8, team_colour(piece->team, SHADE_DARK));
    int side = rect.height + PORTRAIT_OVERHANG;
    Rect body = {rect_centre(rect).x - side / 2, rect_bottom(rect) - side + 2, side, side};
    figure_draw(ui, field->app->art, body,
                figure_of_member(battlefield_rules(field), lead, piece->team));
    const char *name = tr(ui, fighter->label.name);
    const char *level = tr(ui, "Lv {level}", ARGS(INT_ARG("level", lead->level)));
    Rect corner = rect_inset(rect, 5, 3);
    ui_label(ui, cut_bottom(&corner, 18, 0), level,
             style_outlined(STYLE(FACE_LABEL, 13, COLOUR_TEXT, ALIGN_RIGHT)));
    if (ui_touch(ui, "battle.portrait", rect, TOUCH_PLAIN).clicked) {
        squad_sheet_open(field->app, battlefield_rules(field), piece);
    }
    ui_tooltip(ui, rect,
               *fighter->title ? ui_format(ui, "%s · %s", name, tr(ui, fighter->title)) : name,
               ui_format(ui, "%s\n%s", stats_text(field, squad),
                         tr(ui, "Click for the whole squad's sheet.")));
}

static void move_points(Battlefield *field, Rect *row, const Squad *squad, bool spent) {
    Ui *ui = field->ui;
    int points = squad_move_points(battlefield_rules(field), squad);
    Gait gait = member_fighter(battlefield_rules(field), squad_lead(squad))->gait;
    Pixel colour = spent ? COLOUR_FAINT : COLOUR_BLUE_LIGHT;
    int diamonds = points <= DIAMONDS_MAX ? points : 1;
    Rect rect =
        cut_right(row, 24 + diamonds * DIAMOND_PITCH + (diamonds < points ? 20 : 0), HUD_GAP);
    ui_tooltip(ui, rect, tr(ui, gait_names[gait]),
               tr(ui, "Move points: {points}. What a tile costs depends on the lead's gait.",
                  ARGS(INT_ARG("points", points))));
    ui_icon(ui, cut_left(&rect, 22, 2), ui_format(ui, "gait-%s", gait_ids[gait]));
    for (int i = 0; i < diamonds; i++) {
        ui_diamond(ui, rect_centred(cut_left(&rect, DIAMOND_PITCH, 0), 16, 16), colour);
    }
    if (diamonds < points) {
        ui_label(ui, rect, ui_format(ui, "%d", points), STYLE(FACE_LABEL, 14, colour, ALIGN_RIGHT));
    }
}

static void name_row(Battlefield *field, Rect row, const Piece *piece, const Squad *squad) {
    Ui *ui = field->ui;
    const Fighter *fighter = member_fighter(battlefield_rules(field), squad_lead(squad));
    move_points(field, &row, squad, piece->flags & (PIECE_MOVED | PIECE_ACTED));
    element_icons(field, &row, squad->stance.elements, 24);
    cut_left(&row, 0, 2);
    int used = ui_label(ui, row, tr(ui, fighter->label.name), style_sized(STYLE_NAME, 19));
    cut_left(&row, used, UI_GAP);
    TextStyle style = style_coloured(STYLE_CAPTION, COLOUR_WARNING);
    const char *title = tr(ui, fighter->title);
    if (ui_text_width(ui, title, style) <= row.width) {
        ui_label(ui, rect_moved(row, 0, 2), title, style);
    }
}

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

static void hp_row(Battlefield *field, Rect row, const Member *lead) {
    Ui *ui = field->ui;
    ui_tooltip(ui, row, NULL, tr(ui, "Hit points. At 0 a fighter falls, and a reserve steps in."));
    ui_label(ui, cut_right(&row, HP_WIDTH, HUD_GAP), hud_hp(ui, lead),
             style_sized(STYLE_NUMBER, 16));
    ui_bar(ui, rect_centred(row, row.width, 14), hud_hp_bar(lead, 0));
}

/* The line under a reserve's bar: its HP, or while aiming, what it would do as the lead. */
static void reserve_footer(Battlefield *field, Rect row, const Member *member,
                           const AimOption *option) {
    Ui *ui = field->ui;
    if (option) {
        ui_icon(ui, cut_left(&row, 14, 1), "swords");
        ui_label(ui, row, option_summary(field, option, SUMMARY_BRIEF),
                 STYLE(FACE_LABEL, 11, COLOUR_GOLD, ALIGN_LEFT));
        return;
    }
    for (int i = 0; i < ELEMENT_SLOTS && member->elements[i] != NONE; i++) {
        hud_element(ui, cut_left(&row, 14, 0), battlefield_rules(field), member->elements[i]);
    }
    if (member->status != STATUS_NONE) {
        ui_icon(ui, cut_left(&row, 14, 0), ui_format(ui, "status-%s", status_ids[member->status]));
    }
    ui_label(ui, row, ui_format(ui, "%d/%d", member->hp, member->stats[STAT_HP]),
             style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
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
    return orders_switch_is_free(subject.orders)
               ? tr(ui, "Click to switch. It is free before moving.")
               : tr(ui, "Click to switch. It spends the squad's action.");
}

static void reserve_contents(Battlefield *field, Rect rect, PanelSubject subject, int slot) {
    Ui *ui = field->ui;
    const Piece *piece = subject_piece(subject);
    const Member *member = &piece->squad.members[slot];
    const AimOption *option = best_option(subject_aim(subject), slot);
    Rect room = rect_inset(rect, 4, 4);
    figure_draw_medallion(ui, field->app->art, cut_left(&room, RESERVE_MEDALLION, HUD_GAP),
                          figure_of_member(battlefield_rules(field), member, piece->team));
    ui_label(ui, cut_top(&room, 18, 1), hud_member_name(ui, battlefield_rules(field), member),
             style_sized(STYLE_LABEL, 13));
    ui_bar(ui, cut_top(&room, 9, 1), hud_hp_bar(member, loss_of(option)));
    reserve_footer(field, room, member, option);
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
        Squad led = squad_led_by(squad, slot);
        const char *name = hud_member_name(ui, battlefield_rules(field), squad_lead(&led));
        const char *key = subject.orders ? ui_shortcut_name(ui, shortcut) : "";
        ui_tooltip(ui, rect, *key ? ui_format(ui, "%s  [%s]", name, key) : name,
                   ui_format(ui, "%s\n%s", reserve_advice(field, subject, slot, refusal),
                             stats_text(field, &led)));
        input->slot = squad->members[slot].hp > 0 && !refusal ? slot : NONE;
    }
    if (subject.orders && (touch.clicked || ui_shortcut(ui, shortcut))) {
        input->intent = (Intent){INTENT_SWITCH, slot};
    } else if (touch.clicked) {
        input->intent = (Intent){INTENT_SELECT, subject.piece};
    }
}

static void stat_row(Battlefield *field, Rect row, const Squad *squad) {
    Ui *ui = field->ui;
    for (int stat = 0; stat < RANKED_STATS; stat++) {
        hud_figure(ui, rect_column(row, stat, RANKED_STATS, HUD_GAP), tr(ui, stat_captions[stat]),
                   ui_format(ui, "%d", squad_stat(battlefield_rules(field), squad, stat)),
                   tr(ui, stat_names[stat]), 0);
    }
}

static void reserve_row(Battlefield *field, Rect row, PanelSubject subject, int lead,
                        PanelInput *input) {
    int place = 0;
    for (int slot = 0; slot < subject_piece(subject)->squad.count; slot++) {
        if (slot != lead) {
            reserve_card(field, rect_column(row, place, SQUAD_SIZE - 1, HUD_GAP), subject, slot,
                         place, input);
            place++;
        }
    }
    if (place < SQUAD_SIZE - 1) {
        ui_well(field->ui, rect_column(row, place, SQUAD_SIZE - 1, HUD_GAP));
    }
}

bool squad_panel_prepare(Battlefield *field, Figure figure) {
    int side = field->layout.squad.height - 2 * PADDING + PORTRAIT_OVERHANG;
    return figure_prepare(field->ui, field->app->art, side, figure, false) ||
           figure_prepare(field->ui, field->app->art, RESERVE_MEDALLION, figure, true);
}

void squad_panel(Battlefield *field, PanelSubject subject, PanelInput *input) {
    const Piece *piece = subject_piece(subject);
    const Aim *aim = subject_aim(subject);
    Squad squad = squad_led_by(&piece->squad, aim ? aim->lead : piece->squad.lead);
    Rect rect = field->layout.squad;
    ui_panel(field->ui, rect);
    Rect room = rect_inset(rect, PADDING, PADDING);
    portrait(field, cut_left(&room, PORTRAIT_WIDTH, 6), piece, &squad);
    room = (Rect){room.x, room.y + 2, room.width - 4, room.height - 6};
    if (squad.lead == piece->squad.lead) {
        int width = rect_right(field->layout.middle) - room.x;
        condition_pills(
            field, piece,
            (Rect){room.x, rect.y - PILL_HEIGHT - HUD_GAP, aim ? room.width : width, PILL_HEIGHT});
    }
    name_row(field, cut_top(&room, 30, 0), piece, &squad);
    hp_row(field, cut_top(&room, 24, 6), squad_lead(&squad));
    if (squad.count == 1) {
        stat_row(field, room, &squad);
    } else {
        reserve_row(field, room, subject, squad.lead, input);
    }
}
