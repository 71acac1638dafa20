#include "combat/damage.h"
#include "panels/battle/panels.h"
#include "panels/battle/squad_sheet.h"
#include "panels/hud.h"

enum {
    PANEL_HEIGHT = 214,
    HEAD_HEIGHT = 84,
    PORTRAIT_SIZE = 74,
    RESERVE_BAR_WIDTH = 44,
    PILL_HEIGHT = 20,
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
    Rect room = rect;
    Rect plate = rect_inset(cut_bottom(&room, 16, 0), 12, 0);
    figure_draw(ui, field->app->art, (Rect){rect.x, rect.y - 2, PORTRAIT_SIZE, PORTRAIT_SIZE},
                figure_of_member(battlefield_rules(field), lead, piece->team));
    ui_rounded(ui, plate, plate.height / 2, team_colour(piece->team, SHADE_DARK));
    ui_label(ui, plate, tr(ui, "Lv {level}", ARGS(INT_ARG("level", lead->level))),
             STYLE(FACE_LABEL, 11, COLOUR_TEXT, ALIGN_CENTRE));
    const char *name = tr(ui, fighter->label.name);
    if (ui_touch(ui, "battle.portrait", rect, TOUCH_PLAIN).clicked) {
        squad_sheet_open(field->app, battlefield_rules(field), piece);
    }
    ui_tooltip(ui, rect,
               *fighter->title ? ui_format(ui, "%s · %s", name, tr(ui, fighter->title)) : name,
               ui_format(ui, "%s\n%s", stats_text(field, squad),
                         tr(ui, "Click for the whole squad's sheet.")));
}

/* The lead's gait and move points, cut off the right of `row`. */
static void move_points(Battlefield *field, Rect *row, const Squad *squad, bool spent) {
    Ui *ui = field->ui;
    int points = squad_move_points(battlefield_rules(field), squad);
    Gait gait = member_fighter(battlefield_rules(field), squad_lead(squad))->gait;
    Rect rect = cut_right(row, points < 10 ? 30 : 38, HUD_GAP);
    ui_tooltip(ui, rect, tr(ui, gait_names[gait]),
               tr(ui, "Move points: {points}. What a tile costs depends on the lead's gait.",
                  ARGS(INT_ARG("points", points))));
    ui_icon(ui, cut_left(&rect, 18, 0), ui_format(ui, "gait-%s", gait_ids[gait]));
    ui_label(ui, rect, ui_format(ui, "%d", points),
             STYLE(FACE_LABEL, 13, spent ? COLOUR_FAINT : COLOUR_BLUE_LIGHT, ALIGN_RIGHT));
}

void name_row(Battlefield *field, Rect row, const Squad *squad) {
    enum { ICON = 20 };
    Ui *ui = field->ui;
    const Member *lead = squad_lead(squad);
    TextStyle number = style_sized(STYLE_NUMBER, 14);
    Rect hp = cut_right(&row, ui_text_width(ui, hud_hp(ui, lead), number), HUD_GAP);
    ui_label(ui, hp, hud_hp(ui, lead), number);
    ui_tooltip(ui, hp, NULL, tr(ui, "Hit points. At 0 a fighter falls, and a reserve steps in."));
    Rect name = row;
    name.width -= (ICON + 2) * (1 + (squad->stance.elements[1] != NONE));
    cut_left(&row,
             ui_label(ui, name, hud_member_name(ui, battlefield_rules(field), lead),
                      style_sized(STYLE_NAME, 17)),
             HUD_GAP);
    element_icons(field, &row, squad->stance.elements, ICON);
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

/* Under a reserve's name: while aiming, what it would do as the lead, and otherwise its role. */
static void reserve_footer(Battlefield *field, Rect row, const Member *member,
                           const AimOption *option) {
    Ui *ui = field->ui;
    if (!option) {
        ui_label(ui, row, tr(ui, member_fighter(battlefield_rules(field), member)->title),
                 STYLE_CAPTION);
        return;
    }
    bool deadly = aim_option_is_deadly(option);
    ui_icon(ui, cut_left(&row, 16, HUD_GAP), deadly ? "skull" : "swords");
    ui_label(ui, row, option_summary(field, option, SUMMARY_BRIEF),
             STYLE(FACE_LABEL, 12, deadly ? COLOUR_BAD : COLOUR_GOLD, ALIGN_LEFT));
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
    Rect room = rect_inset(rect, 4, 3);
    figure_draw(ui, field->app->art, cut_left(&room, SMALL_FIGURE, HUD_GAP + 2),
                figure_of_member(battlefield_rules(field), member, piece->team));
    Rect top = cut_top(&room, 20, 0);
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

/* A fighter with no reserves shows its stats in their place. */
static void stat_rows(Battlefield *field, Rect room, const Squad *squad) {
    enum { COLUMNS = 3 };
    Ui *ui = field->ui;
    for (int stat = 0; stat < RANKED_STATS; stat++) {
        Rect row = rect_row(room, stat / COLUMNS, 2, HUD_GAP);
        int columns = stat < COLUMNS ? COLUMNS : RANKED_STATS - COLUMNS;
        hud_figure(ui, rect_column(row, stat % COLUMNS, columns, HUD_GAP),
                   tr(ui, stat_captions[stat]),
                   ui_format(ui, "%d", squad_stat(battlefield_rules(field), squad, stat)),
                   tr(ui, stat_names[stat]), 0);
    }
}

static void reserve_cards(Battlefield *field, Rect room, PanelSubject subject, int lead,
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

bool squad_panel_prepare(Battlefield *field, Figure figure) {
    return figure_prepare(field->ui, field->app->art, PORTRAIT_SIZE, figure, false) ||
           figure_prepare(field->ui, field->app->art, SMALL_FIGURE, figure, false);
}

static void head(Battlefield *field, Rect room, const Piece *piece, const Squad *squad) {
    Ui *ui = field->ui;
    portrait(field, cut_left(&room, PORTRAIT_SIZE, HUD_GAP), piece, squad);
    room.width -= 2;
    name_row(field, cut_top(&room, 23, 0), squad);
    ui_bar(ui, cut_top(&room, 12, 3), hud_hp_bar(squad_lead(squad), 0));
    Rect last = cut_bottom(&room, PILL_HEIGHT, 2);
    move_points(field, &last, squad, piece->flags & (PIECE_MOVED | PIECE_ACTED));
    if (squad->lead == piece->squad.lead) {
        condition_pills(field, piece, last);
    }
    ui_label(ui, room, tr(ui, member_fighter(battlefield_rules(field), squad_lead(squad))->title),
             STYLE_CAPTION);
}

void squad_panel(Battlefield *field, Rect *column, PanelSubject subject, PanelInput *input) {
    const Piece *piece = subject_piece(subject);
    const Aim *aim = subject_aim(subject);
    Squad squad = squad_led_by(&piece->squad, aim ? aim->lead : piece->squad.lead);
    Rect room = sidebar_panel(field->ui, column, PANEL_HEIGHT);
    head(field, cut_top(&room, HEAD_HEIGHT, HUD_GAP + 2), piece, &squad);
    if (squad.count == 1) {
        stat_rows(field, room, &squad);
    } else {
        reserve_cards(field, room, subject, squad.lead, input);
    }
}
