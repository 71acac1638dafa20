#include "screens/duel/duel_plates.h"

#include "combat/damage.h"
#include "panels/fighter_sheet.h"
#include "view/text/describe.h"

enum {
    MARGIN = 12,
    PLATE_WIDTH = 440,
    PLATE_HEIGHT = 138,
    ROUND_WIDTH = 150,
    ROUND_HEIGHT = 54,
    FOOT_WIDTH = 1256,
    FOOT_HEIGHT = 166,
    PILL_HEIGHT = 24,
    LOG_LINE = 26,
};

static const char *hp_text(Ui *ui, int hp, const Member *member) {
    return ui_format(ui, "%d / %d", hp, member->stats[STAT_HP]);
}

static void member_tooltip(Ui *ui, const Rules *rules, Rect rect, const Member *member) {
    if (!ui_hovering(ui, rect)) {
        return;
    }
    const Trait *traits[] = {member->ability == NONE ? NULL : &rules->abilities[member->ability],
                             member->item == NONE ? NULL : &rules->items[member->item]};
    Buffer text = {0};
    for (Stat stat = 0; stat < RANKED_STATS; stat++) {
        buffer_format(&text, "%s%s\u00a0%d", stat ? " · " : "", tr(ui, stat_names[stat]),
                      member->stats[stat]);
    }
    for (int i = 0; i < COUNT_OF(traits); i++) {
        if (traits[i]) {
            buffer_format(&text, "\n%s — %s", tr(ui, traits[i]->label.name),
                          describe_trait(ui_catalogue(ui), rules, traits[i]).text);
        }
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        if (member->moves[slot] != NONE) {
            buffer_format(&text, "\n• %s", tr(ui, rules->moves[member->moves[slot]].label.name));
        }
    }
    ui_tooltip(ui, rect, tr(ui, member_fighter(rules, member)->label.name), text.data);
    buffer_free(&text);
}

static void draw_reserve(App *app, Rect rect, const DuelStage *stage, int side, int slot) {
    Ui *ui = app->ui;
    const Member *member = &stage->close_up.sides[side].squad.members[slot];
    int hp = close_up_hp(&stage->close_up, side, slot);
    member_tooltip(ui, stage->close_up.rules, rect, member);
    ui_well(ui, rect);
    rect = rect_inset(rect, 4, 3);
    figure_draw_medallion(ui, app->art, cut_left(&rect, rect.height, 6),
                          figure_of_member(stage->close_up.rules, member, side));
    Rect line = cut_top(&rect, 22, 0);
    if (member->status != STATUS_NONE && hp > 0) {
        ui_icon(ui, cut_right(&line, 18, 2),
                ui_format(ui, "status-%s", status_ids[member->status]));
    }
    ui_icon(ui, cut_right(&line, 18, 2),
            element_icon(ui, stage->close_up.rules, member->elements[0]));
    ui_label(ui, line, tr(ui, member_fighter(stage->close_up.rules, member)->label.name),
             STYLE(FACE_LABEL, 13, hp > 0 ? COLOUR_TEXT : COLOUR_FAINT, ALIGN_LEFT));
    ui_label(ui, cut_right(&rect, 52, 4), hp_text(ui, hp, member),
             STYLE(FACE_LABEL, 11, COLOUR_MUTED, ALIGN_RIGHT));
    ui_bar(ui, rect_centred(rect, rect.width, 9),
           (Bar){.value = hp, .max = member->stats[STAT_HP]});
}

/* Pills fill `*row` and wrap onto further rows. Returns this one's place. */
static Rect draw_pill(Ui *ui, Rect *row, const char *icon, const char *text) {
    TextStyle style = style_sized(STYLE_LABEL, 12);
    int width = ui_text_width(ui, text, style) + PILL_HEIGHT + UI_GAP + 2;
    if (width > row->width) {
        *row = (Rect){rect_right(*row) - PLATE_WIDTH, row->y + PILL_HEIGHT + 3, PLATE_WIDTH,
                      PILL_HEIGHT};
    }
    Rect pill = cut_left(row, width, 4);
    Rect inside = rect_inset(pill, 3, 2);
    ui_rounded(ui, pill, PILL_HEIGHT / 2, 0xe01f1a36U);
    ui_icon(ui, cut_left(&inside, inside.height, 3), icon);
    ui_label(ui, inside, text, style);
    return pill;
}

static void draw_conditions(Ui *ui, Rect row, const Squad *squad) {
    Status status = squad_lead(squad)->status;
    if (status != STATUS_NONE) {
        Rect pill = draw_pill(ui, &row, ui_format(ui, "status-%s", status_ids[status]),
                              tr(ui, status_names[status]));
        ui_tooltip(ui, pill, NULL, describe_status(ui_catalogue(ui), status).text);
    }
    if (squad->stance.confusion) {
        ui_tooltip(ui, draw_pill(ui, &row, "status-confusion", tr(ui, "Confused")), NULL,
                   tr(ui, "It may hit itself instead of acting. A switch clears this."));
    }
    if (squad->stance.locked_slot != NONE) {
        ui_tooltip(ui, draw_pill(ui, &row, "lock", tr(ui, "Move locked")), NULL,
                   tr(ui, "It can use only one move until it switches out."));
    }
    for (Stat stat = 0; stat < RANKED_STATS; stat++) {
        int rank = (int)squad->stance.ranks[stat];
        if (rank != 0) {
            Rect pill = draw_pill(ui, &row, rank > 0 ? "rank-up" : "rank-down",
                                  ui_format(ui, "%s %+d", tr(ui, stat_names[stat]), rank));
            ui_tooltip(ui, pill, NULL,
                       tr(ui, "The stat is at {percent}% until it switches out.",
                          ARGS(INT_ARG("percent", stat_ranked(100, rank)))));
        }
    }
}

static void draw_plate(App *app, Rect rect, const DuelStage *stage, int side, int loss) {
    Ui *ui = app->ui;
    const Squad *squad = &stage->close_up.sides[side].squad;
    const Member *lead = squad_lead(squad);
    const Fighter *fighter = member_fighter(stage->close_up.rules, lead);
    Rect area = ui_panel(ui, rect);
    Rect reserves = cut_bottom(&area, 46, 6);
    member_tooltip(ui, stage->close_up.rules, area, lead);
    figure_draw_medallion(ui, app->art, cut_left(&area, area.height, UI_GAP),
                          figure_of_member(stage->close_up.rules, lead, side));
    Rect line = cut_top(&area, 30, 0);
    element_icons_draw(ui, stage->close_up.rules, &line, squad->stance.elements);
    cut_left(&line, ui_label(ui, line, tr(ui, fighter->label.name), style_sized(STYLE_NAME, 21)),
             10);
    ui_label(ui, rect_moved(line, 0, 2), tr(ui, fighter->title),
             style_coloured(STYLE_NOTE, team_colour(side, SHADE_LIGHT)));
    int hp = close_up_hp(&stage->close_up, side, squad->lead);
    ui_label(ui, cut_right(&area, 84, UI_GAP), hp_text(ui, hp, lead), STYLE_NUMBER);
    ui_bar(ui, rect_centred(area, area.width, 16),
           (Bar){.value = hp, .max = lead->stats[STAT_HP], .loss = loss});
    for (int slot = 0, column = 0; slot < squad->count; slot++) {
        if (slot != squad->lead) {
            draw_reserve(app, rect_column(reserves, column++, 2, 6), stage, side, slot);
        }
    }
    if (lead->hp > 0) {
        draw_conditions(ui, (Rect){rect.x, rect_bottom(rect) + 6, PLATE_WIDTH, PILL_HEIGHT}, squad);
    }
}

Rect duel_plates_draw(App *app, const DuelStage *stage, int round, const int losses[2]) {
    Ui *ui = app->ui;
    Rect top = {duel_foot(ui).x, MARGIN, FOOT_WIDTH, PLATE_HEIGHT};
    draw_plate(app, cut_left(&top, PLATE_WIDTH, 0), stage, 0, losses[0]);
    draw_plate(app, cut_right(&top, PLATE_WIDTH, 0), stage, 1, losses[1]);
    Rect middle = rect_centred(top, ROUND_WIDTH, PLATE_HEIGHT);
    ui_label(ui, ui_panel(ui, cut_top(&middle, ROUND_HEIGHT, UI_GAP)),
             tr(ui, "Round {round}", ARGS(INT_ARG("round", round))), style_centred(STYLE_HEADING));
    return cut_top(&middle, 38, 0);
}

Rect duel_foot(const Ui *ui) {
    Rect screen = rect_inset(ui_screen(ui), MARGIN, MARGIN);
    return rect_centred(cut_bottom(&screen, FOOT_HEIGHT, 0), FOOT_WIDTH, FOOT_HEIGHT);
}

void duel_log_draw(Ui *ui, Rect rect, const DuelStage *stage) {
    int count = stage->log.count;
    int first = count;
    while (first > 0 && count - first < rect.height / LOG_LINE &&
           !stage->log.items[first - 1].is_heading) {
        first--;
    }
    for (int i = first; i < count; i++) {
        bool latest = i == count - 1;
        ui_label(
            ui, cut_top(&rect, LOG_LINE, 0), stage->log.items[i].text,
            STYLE(FACE_PROSE, latest ? 18 : 15, latest ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_LEFT));
    }
}
