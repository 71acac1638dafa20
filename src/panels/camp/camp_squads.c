/* The squads and the bench, between which heroes are dragged. */
#include "campaign/talents.h"
#include "panels/camp/camp.h"
#include "panels/fighter_sheet.h"
#include "platform/audio/audio.h"

enum {
    ROW_HEIGHT_MAX = 72,
    ROW_GAP = 6,
    HEADING_HEIGHT = 32,
    CAPTION_HEIGHT = 18,
    BENCH_CARD = 58,
    BENCH_COLUMNS = 8,
    BADGE = 18,
    DRAGGED = 96,
    SEND_WIDTH = 30,
};

static Figure figure_of_hero(const Camp *camp, int hero) {
    const Hero *shown = &camp->party->heroes[hero];
    Figure figure = figure_of_fighter(hero_fighter(camp->rules, shown), TEAM_PLAYER);
    figure.dim = shown->laid_up;
    return figure;
}

static bool is_newcomer(const Camp *camp, int index) {
    const Hero *hero = &camp->party->heroes[index];
    return !hero->laid_up && camp_lists(camp->newcomers, hero->loadout.fighter);
}

/* Whether the two can form a bond. */
static bool are_partners(const Camp *camp, int hero, int other) {
    const Hero *heroes = camp->party->heroes;
    for (int i = 0; i < camp->campaign->bond_count; i++) {
        if (bond_partner(&camp->campaign->bonds[i], heroes[hero].loadout.fighter) ==
            heroes[other].loadout.fighter) {
            return true;
        }
    }
    return false;
}

/* Its level, a talent that it is owed, and a bond with the hero on show. */
static void draw_marks(const Camp *camp, Rect rect, int index) {
    Ui *ui = camp->ui;
    const Hero *hero = &camp->party->heroes[index];
    if (hero->laid_up) {
        scenery_tag(ui, rect, tr(ui, "LAID UP"), COLOUR_RED_LIGHT);
    } else if (!is_newcomer(camp, index)) {
        bool lags = hero->loadout.level < camp->campaign->chapters[camp->progress->chapter].level;
        Rect corner = {rect.x - 2, rect.y + 2, BADGE + 4, rect.height};
        scenery_tag(ui, corner, ui_format(ui, "%d", hero->loadout.level),
                    lags ? COLOUR_WARNING : COLOUR_TEXT);
    }
    if (talent_owed(camp->rules, hero) != NONE) {
        scenery_talent_mark(ui, rect);
    }
    if (are_partners(camp, index, camp->scene->hero)) {
        ui_icon(ui, (Rect){rect_right(rect) - BADGE, rect.y - 5, BADGE + 6, BADGE + 6}, "bond");
    }
}

static void draw_portrait(const Camp *camp, Rect rect, int hero) {
    Ui *ui = camp->ui;
    if (camp->hp) {
        scenery_wounded(camp->app, rect, &camp->party->heroes[hero], camp->hp[hero]);
    } else {
        figure_draw_portrait(ui, camp->app->art, rect, figure_of_hero(camp, hero));
    }
    if (camp->campaign) {
        draw_marks(camp, rect, hero);
    }
    if (is_newcomer(camp, hero)) {
        Rect tag = rect_inset((camp->hp ? cut_top : cut_bottom)(&rect, 15, 0), 4, 0);
        ui_rounded(ui, tag, tag.height / 2, COLOUR_GOLD);
        ui_label(ui, tag, tr(ui, "NEW"), STYLE(FACE_LABEL, 10, COLOUR_INK, ALIGN_CENTRE));
    }
}

static void draw_member(const Camp *camp, Rect card, int index) {
    Ui *ui = camp->ui;
    const Hero *hero = &camp->party->heroes[index];
    const Fighter *fighter = hero_fighter(camp->rules, hero);
    Rect room = rect_inset(card, 4, 4);
    draw_portrait(camp, cut_left(&room, 52, 6), index);
    room = rect_centred(room, room.width, 2 * BADGE + 8);
    ui_label(ui, cut_top(&room, BADGE + 4, 4), tr(ui, fighter->label.name),
             style_sized(STYLE_NAME, 15));
    for (int i = 0; i < ELEMENT_SLOTS && fighter->elements[i] != NONE; i++) {
        ui_icon(ui, cut_left(&room, BADGE, 2), element_icon(ui, camp->rules, fighter->elements[i]));
    }
    ui_icon(ui, cut_left(&room, BADGE, 2), ui_format(ui, "gait-%s", gait_ids[fighter->gait]));
    if (hero->loadout.item != NONE) {
        scenery_item(camp->app, cut_right(&room, BADGE + 2, 0), hero->loadout.item);
    }
}

static void move_hero(const Camp *camp, int hero, Post post) {
    Post from = party_post(camp->party, hero);
    if ((from.squad == post.squad && from.slot == post.slot) || camp->party->heroes[hero].laid_up) {
        return;
    }
    if (camp->steward) {
        camp->steward->assign(camp->steward->context, hero, post);
    } else {
        party_assign(camp->party, hero, post);
    }
    audio_play(camp->app->audio, SOUND_SWITCH);
}

static void hero_tooltip(const Camp *camp, Rect rect, const Hero *hero) {
    Ui *ui = camp->ui;
    const Fighter *fighter = hero_fighter(camp->rules, hero);
    const char *text =
        tr(ui, "{role}, level {level}",
           ARGS(TEXT_ARG("role", tr(ui, fighter->title)), INT_ARG("level", hero->loadout.level)));
    if (hero->laid_up) {
        text = ui_format(
            ui, "%s\n%s", text,
            tr(ui,
               "Fell in the last battle, and must miss this one. Its place in its squad is kept."));
    }
    if (camp->campaign && talent_owed(camp->rules, hero) != NONE) {
        text = ui_format(ui, "%s\n%s", text, tr(ui, "Has a talent to choose."));
    }
    ui_tooltip(ui, rect, tr(ui, fighter->label.name), text);
}

/* A card that holds `hero`, who may be NONE. Returns the hero dropped on it, or NONE. */
static int hero_card(const Camp *camp, const char *id, Rect rect, int hero) {
    Touch touch = ui_card(camp->ui, id, rect, hero == camp->scene->hero);
    int dropped = ui_drop_target(camp->ui, &touch, rect);
    if (touch.hovered && ui_dragged(camp->ui, NULL) != NONE) {
        ui_rounded_outline(camp->ui, rect_inset(rect, -2, -2), CARD_RADIUS + 2, 2,
                           COLOUR_BLUE_LIGHT);
    }
    if (hero != NONE) {
        hero_tooltip(camp, rect, &camp->party->heroes[hero]);
        camp->scene->hero = touch.clicked ? hero : camp->scene->hero;
    }
    if (hero != NONE && !camp->party->heroes[hero].laid_up) {
        ui_drag_source(camp->ui, &touch, hero);
    }
    return dropped;
}

static void squad_place(const Camp *camp, Rect rect, Post post) {
    Ui *ui = camp->ui;
    const Lineup *lineup = &camp->party->squads[post.squad];
    int hero = post.slot < lineup->count ? lineup->heroes[post.slot] : NONE;
    int dropped =
        hero_card(camp, ui_format(ui, "camp.squad.%d.%d", post.squad, post.slot), rect, hero);
    if (hero == NONE) {
        ui_well(ui, rect);
        ui_label(ui, rect_inset(rect, UI_GAP, 0), tr(ui, "Empty"),
                 style_centred(style_coloured(
                     STYLE_LABEL, lineup->count || post.squad >= camp->party->squad_count
                                      ? COLOUR_FAINT
                                      : COLOUR_WARNING)));
    } else {
        draw_member(camp, rect, hero);
    }
    if (dropped != NONE) {
        move_hero(camp, dropped, post);
    }
}

static void squads_heading(const Camp *camp, Rect row) {
    Ui *ui = camp->ui;
    Button suggest = {
        .label = tr(ui, "Suggest"),
        .icon = "hint",
        .tooltip = camp->campaign
                       ? tr(ui, "Arrange all the squads anew for this battle, hand out spare "
                                "items, and pick any talents owed.")
                       : tr(ui, "Arrange the squads for this battle, and hand out spare items.")};
    camp->scene->suggests = ui_button(ui, "camp.suggest", cut_right(&row, 130, UI_GAP), suggest);
    if (camp->scene->suggests) {
        audio_play(camp->app->audio, SOUND_SWITCH);
    }
    cut_left(&row, ui_label(ui, row, tr(ui, "Squads"), STYLE_HEADING), UI_PADDING);
    ui_label(ui, row,
             ui_using_keys(ui) ? tr(ui, "Pick a fighter up, then put it down.")
                               : tr(ui, "Drag fighters to arrange them."),
             STYLE_NOTE);
}

static void squad_row(const Camp *camp, Rect row, int squad) {
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        squad_place(camp, rect_column(row, slot, SQUAD_SIZE, ROW_GAP), (Post){squad, slot});
    }
}

/* It goes to the top, so that the last of those that would have marched stays instead. */
static void send_button(const Camp *camp, Rect rect, int squad) {
    Ui *ui = camp->ui;
    Button send = {.icon = "arrow-up",
                   .tooltip = tr(ui, "Send this squad, and keep the last one above in camp."),
                   .disabled = camp->party->squads[squad].count == 0};
    if (ui_button(ui, ui_format(ui, "camp.send.%d", squad), rect, send)) {
        for (int above = squad - 1; above >= 0; above--) {
            party_swap_squads(camp->party, above, above + 1);
        }
        audio_play(camp->app->audio, SOUND_SWITCH);
    }
}

static void bench_caption(const Camp *camp, Rect caption) {
    Ui *ui = camp->ui;
    cut_left(&caption, ui_label(ui, caption, tr(ui, "IN CAMP"), STYLE_CAPTION), UI_PADDING);
    ui_label(ui, caption,
             camp->hp ? tr(ui, "They sit the battle out.")
                      : tr(ui, "They keep within a level. Drill buys the rest."),
             style_coloured(STYLE_NOTE, COLOUR_FAINT));
}

static void squad_rows(const Camp *camp, Rect *room, int row_height) {
    Ui *ui = camp->ui;
    Rect captions = cut_top(room, CAPTION_HEIGHT, 2);
    Rect lead = cut_left(&captions, rect_column(captions, 0, SQUAD_SIZE, ROW_GAP).width, ROW_GAP);
    ui_tooltip(
        ui, lead, NULL,
        tr(ui, "The lead starts in front. It decides how the squad moves, until it switches."));
    ui_label(ui, lead, tr(ui, "LEAD"), style_centred(style_coloured(STYLE_CAPTION, COLOUR_GOLD)));
    ui_label(ui, captions, tr(ui, "RESERVES"), style_centred(STYLE_CAPTION));
    for (int squad = 0; squad < camp->party->squad_count; squad++) {
        squad_row(camp, cut_top(room, row_height, ROW_GAP), squad);
    }
    bench_caption(camp, cut_top(room, CAPTION_HEIGHT + 4, 2));
    for (int squad = camp->party->squad_count; squad < party_squads_formed(camp->party); squad++) {
        Rect row = cut_top(room, row_height, ROW_GAP);
        Rect button = cut_right(&row, SEND_WIDTH, ROW_GAP);
        squad_row(camp, row, squad);
        send_button(camp, button, squad);
    }
}

static int list_bench(const Party *party, int out[ROSTER_MAX]) {
    int count = 0;
    for (int hero = 0; hero < party->hero_count; hero++) {
        if (party_post(party, hero).squad == NONE) {
            out[count++] = hero;
        }
    }
    return count;
}

/* The bench always has one empty card. A hero dropped on another swaps places with it. */
static void bench_card(const Camp *camp, Rect rect, int place, int hero) {
    Ui *ui = camp->ui;
    const char *id = hero == NONE ? "camp.bench.free" : ui_format(ui, "camp.bench.%d", place);
    int dropped = hero_card(camp, id, rect, hero);
    if (hero == NONE) {
        ui_well(ui, rect);
        ui_icon_faded(ui, rect_inset(rect, 16, 16), "wait", 150);
        ui_tooltip(ui, rect, NULL, tr(ui, "Drop a fighter here to leave it in camp."));
    } else {
        draw_portrait(camp, rect_inset(rect, 4, 4), hero);
    }
    if (dropped != NONE && hero == NONE) {
        move_hero(camp, dropped, BENCH);
    } else if (dropped != NONE) {
        move_hero(camp, hero, party_post(camp->party, dropped));
    }
}

static int bench_height(int benched) {
    return (benched / BENCH_COLUMNS + 1) * (BENCH_CARD + ROW_GAP) - ROW_GAP;
}

static void bench(const Camp *camp, Rect room, const int *heroes, int count) {
    Ui *ui = camp->ui;
    Rect grid = ui_scroll_begin(ui, "camp.bench", room, bench_height(count));
    for (int i = 0; i <= count; i++) {
        bench_card(camp, rect_grid_cell(grid, i, BENCH_COLUMNS, BENCH_CARD, ROW_GAP), i,
                   i < count ? heroes[i] : NONE);
    }
    ui_scroll_end(ui);
}

Rect camp_squads(const Camp *camp, Rect rect) {
    int benched[ROSTER_MAX];
    int bench_count = list_bench(camp->party, benched);
    int squads = party_squads_formed(camp->party);
    int fixed = 2 * UI_PADDING + HEADING_HEIGHT + UI_GAP + 2 * CAPTION_HEIGHT + 8;
    int row_height = min_int(ROW_HEIGHT_MAX, (rect.height - fixed - BENCH_CARD) / squads - ROW_GAP);
    int height = fixed + squads * (row_height + ROW_GAP) + bench_height(bench_count);
    Rect panel = cut_top(&rect, min_int(height, rect.height), 0);
    ui_panel(camp->ui, panel);
    Rect room = rect_inset(panel, UI_PADDING, UI_PADDING);
    squads_heading(camp, cut_top(&room, HEADING_HEIGHT, UI_GAP));
    squad_rows(camp, &room, row_height);
    bench(camp, room, benched, bench_count);
    return rect;
}

void camp_dragged_hero(const Camp *camp) {
    Point at;
    int hero = ui_dragged(camp->ui, &at);
    if (hero != NONE) {
        camp->scene->hero = hero;
        Figure figure = figure_of_hero(camp, hero);
        figure.selected = true;
        figure_draw(camp->ui, camp->app->art,
                    (Rect){at.x - DRAGGED / 2, at.y - DRAGGED * 2 / 3, DRAGGED, DRAGGED}, figure);
    }
}
