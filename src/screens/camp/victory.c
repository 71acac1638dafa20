/* The spoils of a victory: gold, loot, and each hero's bar of experience filling up. */
#include "platform/audio/audio.h"
#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"

enum {
    PANEL_WIDTH = 1230,
    PANEL_FRAME = 148,
    COLUMNS = 3,
    CARD_LEAST = 80,
    CARD_MOST = 96,
    CARD_GAP = 6,
    COMPANY_HEIGHT = 240,
    LOOT_SHOWN = 12,
};

static const double FILL_SECONDS = 1.2;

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

static void draw_stat_gains(Ui *ui, Rect *room, const Fighter *fighter, int old_level, int level) {
    enum { LINE = 16 };
    int rows = room->height >= 3 * LINE ? 2 : 1;
    Rect all = cut_top(room, rows * LINE, 0);
    for (int i = 0; i < STAT_COUNT; i++) {
        Stat stat = (i + STAT_HP) % STAT_COUNT;
        int before = stat_at_level(fighter, stat, old_level);
        int after = stat_at_level(fighter, stat, level);
        Rect cell = rect_grid_cell(all, i, STAT_COUNT / rows, LINE, 0);
        ui_tooltip(ui, cell, NULL,
                   ui_format(ui, "%s  %d → %d", tr(ui, stat_names[stat]), before, after));
        TextStyle caption = style_sized(STYLE_CAPTION, rows == 1 ? 10 : 12);
        const char *name = (rows == 1 ? stat_captions : stat_names)[stat];
        cut_left(&cell, ui_label(ui, cell, tr(ui, name), caption), rows == 1 ? 1 : 4);
        ui_label(ui, cell, ui_format(ui, "+%d", after - before),
                 STYLE(FACE_LABEL, 12, after > before ? COLOUR_GOOD : COLOUR_FAINT, ALIGN_LEFT));
    }
}

static void draw_growth(App *app, Rect room, const HeroGain *gain, int level) {
    Ui *ui = app->ui;
    const Fighter *fighter = hero_fighter(app->rules, &gain->before);
    int old_level = gain->before.loadout.level;
    Id move = newest_move(fighter, old_level, level);
    if (level > old_level) {
        draw_stat_gains(ui, &room, fighter, old_level, level);
    }
    if (move != NONE) {
        const char *name = tr(ui, app->rules->moves[move].label.name);
        ui_label(ui, cut_top(&room, 17, 0),
                 tr(ui, "New move: {move}", ARGS(TEXT_ARG("move", name))),
                 style_sized(style_coloured(STYLE_LABEL, COLOUR_GOLD), 13));
    }
}

/* Returns whether it shows a new level. */
static bool draw_gain(App *app, Rect card, const HeroGain *gain, double filled) {
    Ui *ui = app->ui;
    const Fighter *fighter = hero_fighter(app->rules, &gain->before);
    int earned = (int)(gain->experience * filled);
    int total = hero_total_experience(&gain->before) + earned;
    int level = total / EXPERIENCE_PER_LEVEL;
    bool rose = level > gain->before.loadout.level;
    ui_well(ui, card);
    if (rose) {
        ui_rounded_outline(ui, card, CARD_RADIUS, 1, COLOUR_BRASS);
    }
    Rect room = rect_inset(card, 6, 4);
    figure_draw_portrait(ui, app->art, rect_inset(cut_left(&room, 68, 10), 0, 2),
                         figure_of_fighter(fighter, TEAM_PLAYER));
    Rect heading = cut_top(&room, 22, 0);
    ui_label(
        ui, cut_right(&heading, 80, 2), tr(ui, "Level {level}", ARGS(INT_ARG("level", level))),
        style_aligned(style_coloured(STYLE_LABEL, rose ? COLOUR_GOLD : COLOUR_MUTED), ALIGN_RIGHT));
    ui_icon(ui, cut_right(&heading, 18, 0), rose ? "rank-up" : NULL);
    ui_label(ui, heading, tr(ui, fighter->label.name), STYLE_NAME);
    Rect bar = cut_top(&room, 16, 1);
    ui_tooltip(ui, bar, tr(ui, "Experience"),
               gain->fielded ? tr(ui, "A squad shares all that it earns, reserves included.")
                             : tr(ui, "Fighters in camp gain a little less."));
    ui_label(ui, cut_right(&bar, 76, 4), tr(ui, "+{amount} XP", ARGS(INT_ARG("amount", earned))),
             style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    ui_bar(ui, rect_centred(bar, bar.width, 10),
           (Bar){total % EXPERIENCE_PER_LEVEL, EXPERIENCE_PER_LEVEL, 0, COLOUR_GOLD});
    draw_growth(app, room, gain, level);
    return rose;
}

static void draw_loot(App *app, Rect row, const Spoils *spoils) {
    Ui *ui = app->ui;
    ui_icon(ui, cut_left(&row, 32, UI_GAP), "coin");
    const char *gold =
        tr(ui, "+{gold} gold", ARGS(INT_ARG("gold", spoils->reward + spoils->loot.gold)));
    TextStyle style = style_aligned(style_coloured(STYLE_NUMBER, COLOUR_GOLD), ALIGN_LEFT);
    cut_left(&row, ui_label(ui, row, gold, style), 2 * UI_PADDING);
    for (int i = 0; i < min_int(spoils->loot.item_count, LOOT_SHOWN); i++) {
        const char *name = tr(ui, app->rules->items[spoils->loot.items[i]].label.name);
        Rect icon = cut_left(&row, 36, 6);
        scenery_item(app, icon, spoils->loot.items[i]);
        ui_tooltip(ui, icon, NULL, name);
        if (spoils->loot.item_count <= COLUMNS) {
            cut_left(&row, ui_label(ui, row, name, STYLE_LABEL), 2 * UI_PADDING);
        }
    }
}

static void draw_newcomer(App *app, Rect card, const Hero *hero) {
    Ui *ui = app->ui;
    ui_well(ui, card);
    ui_rounded_outline(ui, card, CARD_RADIUS, 2, COLOUR_GOLD);
    Rect room = rect_inset(card, 6, 4);
    figure_draw_portrait(ui, app->art, rect_inset(cut_left(&room, 68, 10), 0, 2),
                         figure_of_fighter(hero_fighter(app->rules, hero), TEAM_PLAYER));
    ui_label_cut(ui, room, scenery_joins(app, hero->loadout.fighter),
                 style_coloured(STYLE_NAME, COLOUR_GOLD));
}

static void draw_stars(Ui *ui, Rect *row, const Progress *progress, const Spoils *spoils) {
    for (int i = spoils->star_count - 1; i >= 0; i--) {
        Rect rect = cut_right(row, row->height, 0);
        int inset = spoils->new_stars >> i & 1 ? 0 : UI_GAP;
        ui_icon(ui, rect_inset(rect, inset, inset),
                progress->stars[progress->chapter] >> i & 1 ? "star" : "star-empty");
    }
}

static void draw_heading(Ui *ui, Rect row, const Playthrough *playthrough, const Spoils *spoils) {
    draw_stars(ui, &row, &playthrough->progress, spoils);
    cut_left(&row, ui_label(ui, row, tr(ui, "Spoils"), STYLE_TITLE), 2 * UI_PADDING);
    const Arg *args = ARGS(TEXT_ARG("chapter", tr(ui, playthrough_chapter(playthrough)->name)),
                           INT_ARG("round", spoils->rounds));
    ui_label_cut(ui, row, tr(ui, "{chapter}, won in round {round}", args),
                 style_sized(STYLE_NOTE, 15));
}

bool victory_frame(App *app, const Playthrough *playthrough, VictoryScene *scene, double began) {
    Ui *ui = app->ui;
    const Party *party = &playthrough->progress.party;
    Story after = playthrough_chapter(playthrough)->after;
    scenery_backdrop(app, &playthrough->campaign, after.count ? after.lines[0].backdrop : "camp");
    Rect stage = rect_inset(scenery_stage(ui), SCENE_MARGIN, SCENE_MARGIN);
    int rows = max_int(1, (party->hero_count + COLUMNS - 1) / COLUMNS);
    int card = clamp_int((stage.height - PANEL_FRAME) / rows - CARD_GAP, CARD_LEAST, CARD_MOST);
    int list_height = rows * (card + CARD_GAP) - CARD_GAP;
    int height = min_int(list_height + PANEL_FRAME, stage.height);
    if (height + COMPANY_HEIGHT <= stage.height) {
        scenery_company(app, cut_bottom(&stage, COMPANY_HEIGHT, 0), party, ATTITUDE_CHEER);
    }
    Rect room = ui_panel(ui, rect_centred(stage, PANEL_WIDTH, height));
    draw_heading(ui, cut_top(&room, 44, UI_GAP), playthrough, &scene->spoils);
    Rect footer = cut_bottom(&room, 48, UI_PADDING);

    double filled = ui_progress(ui, began, FILL_SECONDS);
    bool rose = false;
    Rect list = ui_scroll_begin(ui, "victory.heroes", room, list_height);
    for (int i = 0; i < party->hero_count; i++) {
        Rect cell = rect_grid_cell(list, i, COLUMNS, card, CARD_GAP);
        if (i < scene->spoils.veteran_count) {
            rose |= draw_gain(app, cell, &scene->spoils.gains[i], filled);
        } else {
            draw_newcomer(app, cell, &party->heroes[i]);
        }
    }
    ui_scroll_end(ui);
    if (rose && !scene->cheered) {
        scene->cheered = true;
        audio_play(app->audio, SOUND_LEVEL_UP);
    }
    Rect button = cut_right(&footer, 200, UI_GAP);
    draw_loot(app, footer, &scene->spoils);
    ui_default_focus(ui, "victory.continue");
    return ui_button(ui, "victory.continue", button,
                     (Button){.label = tr(ui, "Continue"), .gold = true});
}
