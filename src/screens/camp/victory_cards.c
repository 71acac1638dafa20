#include "screens/camp/victory_cards.h"

#include "campaign/talents.h"
#include "panels/scenery.h"
#include "screens/camp/bond_panels.h"

enum { PORTRAIT = 68, LINE = 17 };

static const char *const DEED_ICONS[] = {
    [DEED_FELLED] = "skull",      [DEED_BLOW] = "swords",      [DEED_HEALING] = "heart",
    [DEED_SHIELDING] = "switch",  [DEED_WITHSTOOD] = "shield", [DEED_SKILL] = "kind-support",
    [DEED_ENTRANCE] = "entrance", [DEED_TERCET] = "tercet",    [DEED_ERRAND] = "flag",
};
KIND_CHECK(DEED_ICONS, DEED_COUNT);

static const char *const DEED_COUNTS[] = {
    [DEED_FELLED] = N_("Felled {count}"),       [DEED_BLOW] = N_("Hit {count}"),
    [DEED_HEALING] = N_("Healed {count}"),      [DEED_SHIELDING] = N_("Shielded {count}"),
    [DEED_WITHSTOOD] = N_("Withstood {count}"), [DEED_SKILL] = N_("Skills {count}"),
    [DEED_ENTRANCE] = N_("Entrances {count}"),  [DEED_TERCET] = N_("Tercets {count}"),
    [DEED_ERRAND] = N_("Errands {count}"),
};
KIND_CHECK(DEED_COUNTS, DEED_COUNT);

static const Fighter *fighter_of(const Victory *victory, int hero) {
    return hero_fighter(victory->app->rules, &victory->party->heroes[hero]);
}

static int earned_so_far(const Victory *victory, int hero) {
    return (int)(victory->spoils->earnings[hero].total * victory->filled);
}

static int total_shown(const Victory *victory, int hero) {
    return hero_total_experience(&victory->spoils->before[hero]) + earned_so_far(victory, hero);
}

int victory_level_shown(const Victory *victory, int hero) {
    return total_shown(victory, hero) / EXPERIENCE_PER_LEVEL;
}

static bool has_risen(const Victory *victory, int hero) {
    return victory_level_shown(victory, hero) > victory->spoils->before[hero].loadout.level;
}

static const char *add_entry(Ui *ui, const char *bill, const char *reason, int amount) {
    return ui_format(ui, "%s%s%s  %+d", bill, *bill ? "\n" : "", reason, amount);
}

/* Every part of what it earned, a line each. */
static void earnings_tooltip(const Victory *victory, Rect rect, int hero) {
    Ui *ui = victory->ui;
    const Earnings *earnings = &victory->spoils->earnings[hero];
    const Service *service = &victory->spoils->services[hero];
    const char *bill = service->fielded
                           ? add_entry(ui, "", tr(ui, "Taking the field"), earnings->for_marching)
                           : tr(ui, "Those in camp stay within a level of the next battle. Drill "
                                    "buys the rest.");
    for (int deed = 0; deed < DEED_COUNT; deed++) {
        if (service->deeds[deed] > 0) {
            const char *reason =
                ui_format(ui, "%s ×%d", tr(ui, deed_names[deed]), service->deeds[deed]);
            bill = add_entry(ui, bill, reason, earnings->for_deeds[deed]);
        }
    }
    if (earnings->levelling != 0) {
        const char *reason =
            earnings->levelling > 0 ? tr(ui, "Keeping up") : tr(ui, "Ahead of the rest");
        bill = add_entry(ui, bill, reason, earnings->levelling);
    }
    ui_tooltip(ui, rect, tr(ui, fighter_of(victory, hero)->label.name), bill);
}

/* NONE once every deed that it did is among `shown`. */
static int next_best_deed(const Service *service, unsigned shown) {
    int best = NONE;
    for (int deed = 0; deed < DEED_COUNT; deed++) {
        if (!(shown >> deed & 1) && service->deeds[deed] > 0 &&
            (best == NONE || deed_merit(service, deed) > deed_merit(service, best))) {
            best = deed;
        }
    }
    return best;
}

/* Those that paid best, as far as the row has room. */
static void draw_deeds(Ui *ui, Rect row, const Service *service) {
    TextStyle style = style_coloured(STYLE_CAPTION, COLOUR_TEXT);
    unsigned shown = 0;
    for (int deed; (deed = next_best_deed(service, shown)) != NONE; shown |= 1U << deed) {
        const char *text = tr(ui, DEED_COUNTS[deed], ARGS(INT_ARG("count", service->deeds[deed])));
        if (LINE + 2 + ui_text_width(ui, text, style) > row.width) {
            return;
        }
        ui_icon(ui, cut_left(&row, LINE, 2), DEED_ICONS[deed]);
        cut_left(&row, ui_label(ui, row, text, style), UI_GAP);
    }
    if (!shown) {
        ui_label(ui, row, tr(ui, "No deeds to tell of"),
                 style_coloured(STYLE_CAPTION, COLOUR_FAINT));
    }
}

/* The last move learned between the two levels, or NONE. */
static Id newest_move(const Fighter *fighter, int old_level, int level) {
    Id newest = NONE;
    for (int i = 0; i < fighter->move_count; i++) {
        if (fighter->moves[i].level > old_level && fighter->moves[i].level <= level) {
            newest = fighter->moves[i].move;
        }
    }
    return newest;
}

static void draw_stat_gains(Ui *ui, Rect room, const Fighter *fighter, int old_level, int level) {
    int rows = room.height >= 2 * (LINE - 1) ? 2 : 1;
    for (int i = 0; i < STAT_COUNT; i++) {
        Stat stat = (i + STAT_HP) % STAT_COUNT;
        int gain = stat_at_level(fighter, stat, level) - stat_at_level(fighter, stat, old_level);
        Rect cell = rect_grid_cell(room, i, STAT_COUNT / rows, LINE - 1, 0);
        TextStyle caption = style_sized(STYLE_CAPTION, rows == 1 ? 10 : 12);
        const char *name = (rows == 1 ? stat_captions : stat_names)[stat];
        cut_left(&cell, ui_label(ui, cell, tr(ui, name), caption), rows == 1 ? 1 : 4);
        ui_label(ui, cell, ui_format(ui, "+%d", gain),
                 STYLE(FACE_LABEL, 12, gain > 0 ? COLOUR_GOOD : COLOUR_FAINT, ALIGN_LEFT));
    }
}

static void draw_growth(const Victory *victory, Rect room, int hero) {
    Ui *ui = victory->ui;
    const Fighter *fighter = fighter_of(victory, hero);
    int old_level = victory->spoils->before[hero].loadout.level;
    int level = victory_level_shown(victory, hero);
    Id move = newest_move(fighter, old_level, level);
    if (move != NONE) {
        const char *name = tr(ui, victory->app->rules->moves[move].label.name);
        ui_label(ui, cut_top(&room, LINE, 0),
                 tr(ui, "New move: {move}", ARGS(TEXT_ARG("move", name))),
                 style_sized(style_coloured(STYLE_LABEL, COLOUR_GOLD), 13));
    }
    if (level > old_level && room.height >= LINE - 1) {
        draw_stat_gains(ui, room, fighter, old_level, level);
    }
}

static void draw_portrait(const Victory *victory, Rect rect, int hero) {
    const Hero *shown = &victory->party->heroes[hero];
    Figure figure = figure_of_fighter(fighter_of(victory, hero), TEAM_PLAYER);
    figure.dim = shown->laid_up;
    figure_draw_portrait(victory->ui, victory->app->art, rect, figure);
    if (shown->laid_up) {
        scenery_tag(victory->ui, rect, tr(victory->ui, "LAID UP"), COLOUR_RED_LIGHT);
    }
    if (victory->filled >= 1 && talent_owed(victory->app->rules, shown) != NONE) {
        scenery_talent_mark(victory->ui, rect);
    }
}

static void draw_level(const Victory *victory, Rect *row, int hero) {
    Ui *ui = victory->ui;
    bool rose = has_risen(victory, hero);
    const char *text =
        tr(ui, "Level {level}", ARGS(INT_ARG("level", victory_level_shown(victory, hero))));
    TextStyle style = style_coloured(STYLE_LABEL, rose ? COLOUR_GOLD : COLOUR_MUTED);
    cut_right(row, ui_label(ui, *row, text, style_aligned(style, ALIGN_RIGHT)), 2);
    ui_icon(ui, cut_right(row, 18, 0), rose ? "rank-up" : NULL);
}

static const char *earned_text(const Victory *victory, int hero) {
    return tr(victory->ui, "+{amount} XP", ARGS(INT_ARG("amount", earned_so_far(victory, hero))));
}

/* It takes the focus, so that its tooltip can be read without a mouse. */
static void hero_card(const Victory *victory, Rect card, int hero) {
    Ui *ui = victory->ui;
    ui_touch(ui, ui_format(ui, "victory.hero.%d", hero), card, TOUCH_SILENT);
    ui_well(ui, card);
    if (has_risen(victory, hero)) {
        ui_rounded_outline(ui, card, CARD_RADIUS, 1, COLOUR_BRASS);
    }
    earnings_tooltip(victory, card, hero);
}

void victory_veteran_card(const Victory *victory, Rect card, int hero, bool is_best) {
    Ui *ui = victory->ui;
    hero_card(victory, card, hero);
    Rect room = rect_inset(card, 6, 4);
    draw_portrait(victory, rect_inset(cut_left(&room, PORTRAIT, 10), 0, 2), hero);
    Rect heading = cut_top(&room, 22, 0);
    draw_level(victory, &heading, hero);
    const char *name = tr(ui, fighter_of(victory, hero)->label.name);
    cut_left(&heading, ui_label(ui, heading, name, STYLE_NAME), 6);
    ui_icon(ui, cut_left(&heading, 20, 0), is_best ? "crown" : NULL);
    Rect bar = cut_top(&room, 16, 1);
    ui_label(ui, cut_right(&bar, 80, 4), earned_text(victory, hero),
             style_aligned(style_coloured(STYLE_CAPTION, COLOUR_GOLD), ALIGN_RIGHT));
    ui_bar(ui, rect_centred(bar, bar.width, 10),
           (Bar){total_shown(victory, hero) % EXPERIENCE_PER_LEVEL, EXPERIENCE_PER_LEVEL, 0,
                 COLOUR_GOLD});
    draw_deeds(ui, cut_top(&room, LINE, 1), &victory->spoils->services[hero]);
    draw_growth(victory, room, hero);
}

void victory_bench_card(const Victory *victory, Rect card, int hero) {
    Ui *ui = victory->ui;
    hero_card(victory, card, hero);
    Rect room = rect_inset(card, 4, 4);
    draw_portrait(victory, cut_left(&room, room.height, UI_GAP), hero);
    Rect heading = cut_top(&room, room.height / 2 + 1, 0);
    draw_level(victory, &heading, hero);
    ui_label_cut(ui, heading, tr(ui, fighter_of(victory, hero)->label.name), STYLE_LABEL);
    cut_right(
        &room,
        ui_label(ui, room, earned_text(victory, hero), style_aligned(STYLE_CAPTION, ALIGN_RIGHT)),
        4);
    ui_label(ui, room, tr(ui, "In camp"), style_coloured(STYLE_CAPTION, COLOUR_FAINT));
}

void victory_newcomer_card(const Victory *victory, Rect card, int hero) {
    Ui *ui = victory->ui;
    ui_well(ui, card);
    ui_rounded_outline(ui, card, CARD_RADIUS, 2, COLOUR_GOLD);
    Rect room = rect_inset(card, 4, 4);
    draw_portrait(victory, cut_left(&room, room.height, UI_GAP), hero);
    ui_label_cut(ui, room,
                 scenery_joins(victory->app, victory->party->heroes[hero].loadout.fighter),
                 style_coloured(STYLE_LABEL, COLOUR_GOLD));
}

void victory_bond_card(const Victory *victory, Rect card, int index) {
    Ui *ui = victory->ui;
    const Bond *bond = &victory->playthrough->campaign.bonds[index];
    int points = rapport_of(&victory->playthrough->progress.rapports, bond).points;
    int gained = victory->spoils->bond_points[index];
    int stages = bond_stages_at(bond, points);
    int stages_before = bond_stages_at(bond, points - gained);
    ui_touch(ui, ui_format(ui, "victory.bond.%d", index), card, TOUCH_SILENT);
    ui_well(ui, card);
    bond_tooltip(victory->app, card, bond, stages);
    Rect room = rect_inset(card, 4, 4);
    for (int i = 0; i < 2; i++) {
        Figure figure =
            figure_of_fighter(&victory->app->rules->fighters[bond->fighters[i]], TEAM_PLAYER);
        figure.faces_left = i == 1;
        figure_draw_medallion(ui, victory->app->art, cut_left(&room, room.height, i ? 6 : -6),
                              figure);
    }
    Rect heading = cut_top(&room, room.height / 2 + 1, 0);
    if (stages > stages_before) {
        ui_rounded_outline(ui, card, CARD_RADIUS, 2, COLOUR_GOLD);
        ui_label(ui, heading, stages_before ? tr(ui, "A deeper bond!") : tr(ui, "A new bond!"),
                 style_coloured(STYLE_LABEL, COLOUR_GOLD));
    } else {
        ui_label(ui, heading, tr(ui, "Bond +{count}", ARGS(INT_ARG("count", gained))), STYLE_LABEL);
    }
    bond_pips_draw(ui, room, bond, points, gained);
}
