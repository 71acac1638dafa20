#include "board/entrance.h"
#include "combat/damage.h"
#include "panels/battle/panels.h"
#include "panels/battle/squad_sheet.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum {
    PANEL_HEIGHT = 214,
    HEAD_HEIGHT = 84,
    PORTRAIT_SIZE = 74,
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

void move_points(Battlefield *field, Rect *row, const Squad *squad, bool spent) {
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

bool squad_panel_prepare(Battlefield *field, Figure figure) {
    return figure_prepare(field->ui, field->app->art, PORTRAIT_SIZE, figure, false) ||
           figure_prepare(field->ui, field->app->art, SMALL_FIGURE, figure, false);
}

/* A lead's parting gift goes to whichever reserve comes in, so it is on neither's card. */
static void gift_pill(Battlefield *field, Rect *row, const Squad *squad) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    const Entrance *gift = member_entrance(rules, squad_lead(squad));
    if (gift && gift->parting) {
        Wording words = describe_entrance(ui_catalogue(ui), rules, gift);
        hud_pill(ui, row,
                 (Pill){"entrance", tr(ui, gift->label.name), ui_format(ui, "%s", words.text),
                        COLOUR_GOOD});
    }
}

static void head(Battlefield *field, Rect room, PanelSubject subject, const Squad *squad,
                 PanelInput *input) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    const Piece *piece = subject_piece(subject);
    portrait(field, cut_left(&room, PORTRAIT_SIZE, HUD_GAP), piece, squad);
    room.width -= 2;
    name_row(field, cut_top(&room, 22, 0), squad);
    ui_bar(ui, cut_top(&room, 12, 4), hud_hp_bar(squad_lead(squad), 0));
    Rect last = cut_bottom(&room, PILL_HEIGHT, 4);
    move_points(field, &last, squad, piece->flags & (PIECE_MOVED | PIECE_ACTED));
    if (squad->lead == piece->squad.lead) {
        condition_pills(field, piece, &last);
    }
    gift_pill(field, &last, squad);
    if (squad_has_meter(rules, squad)) {
        tercet_meter(field, room, squad, subject.orders, input);
    } else {
        ui_label(ui, room, tr(ui, member_fighter(rules, squad_lead(squad))->title), STYLE_CAPTION);
    }
}

/* In place of reserves, a boss has its next state in full. */
static void boss_plan(Battlefield *field, Rect room, const BossState *state) {
    Ui *ui = field->ui;
    Wording words = describe_boss_state(ui_catalogue(ui), battlefield_rules(field), state);
    const char *text = ui_format(ui, "%s: %s", tr(ui, state->label.name), words.text);
    TextStyle style = style_sized(STYLE_PROSE, 12);
    ui_well(ui, room);
    room = rect_inset(room, UI_GAP, HUD_GAP);
    int width = room.width - UI_PADDING;
    int height = ui_prose_height(ui, width, text, style);
    Rect page = ui_scroll_begin(ui, "battle.boss_plan", room, height);
    ui_prose(ui, (Rect){page.x, page.y, width, height}, text, style);
    ui_scroll_end(ui);
}

void squad_panel(Battlefield *field, Rect *column, PanelSubject subject, PanelInput *input) {
    const Piece *piece = subject_piece(subject);
    const Aim *aim = subject_aim(subject);
    Squad squad = squad_led_by(&piece->squad, aim ? aim->lead : piece->squad.lead);
    Rect room = sidebar_panel(field->ui, column, PANEL_HEIGHT);
    head(field, cut_top(&room, HEAD_HEIGHT, HUD_GAP + 2), subject, &squad, input);
    const BossState *state = piece_is_boss(piece)
                                 ? boss_drawn_state(battlefield_rules(field), subject.battle, piece)
                                 : NULL;
    if (state) {
        boss_plan(field, room, state);
    } else if (squad.count == 1) {
        stat_rows(field, room, &squad);
    } else {
        reserve_cards(field, room, subject, squad.lead, input);
    }
}
