/* The spoils of a victory: gold, loot, stars, bonds, and each hero's experience. */
#include "platform/audio/audio.h"
#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"
#include "screens/camp/victory_cards.h"

enum {
    PANEL_WIDTH = 1230,
    PANEL_FRAME = 142,
    COLUMNS = 3,
    SMALL_COLUMNS = 6,
    CARD_GAP = 6,
    COMPANY_HEIGHT = 240,
    LOOT_SHOWN = 12,
};

static const double FILL_SECONDS = 1.2;

/* What has a card, in the order shown. */
typedef struct RollCall {
    int veterans[ROSTER_MAX]; /* who took the field, the most deserving first */
    int veteran_count;
    int others[ROSTER_MAX]; /* newcomers, then those who stayed in camp */
    int other_count;
    int bonds[BONDS_MAX];
    int bond_count;
} RollCall;

static void add_by_merit(RollCall *roll, const Service *services, int hero) {
    int at = roll->veteran_count++;
    for (; at > 0 &&
           service_merit(&services[roll->veterans[at - 1]]) < service_merit(&services[hero]);
         at--) {
        roll->veterans[at] = roll->veterans[at - 1];
    }
    roll->veterans[at] = hero;
}

static RollCall call_roll(const Victory *victory) {
    const Spoils *spoils = victory->spoils;
    RollCall roll = {0};
    for (int hero = spoils->veteran_count; hero < victory->party->hero_count; hero++) {
        roll.others[roll.other_count++] = hero;
    }
    for (int hero = 0; hero < spoils->veteran_count; hero++) {
        if (spoils->services[hero].fielded) {
            add_by_merit(&roll, spoils->services, hero);
        } else if (spoils->earnings[hero].total > 0) {
            roll.others[roll.other_count++] = hero;
        }
    }
    for (int i = 0; i < victory->playthrough->campaign.bond_count; i++) {
        if (spoils->bond_points[i] > 0) {
            roll.bonds[roll.bond_count++] = i;
        }
    }
    return roll;
}

static int rows_of(int count, int columns) {
    return (count + columns - 1) / columns;
}

static int small_cards_height(const RollCall *roll) {
    return rows_of(roll->bond_count + roll->other_count, SMALL_COLUMNS) * (SMALL_CARD + CARD_GAP);
}

static void draw_cards(const Victory *victory, const RollCall *roll, Rect list, int card) {
    const Spoils *spoils = victory->spoils;
    for (int i = 0; i < roll->veteran_count; i++) {
        int hero = roll->veterans[i];
        victory_veteran_card(victory, rect_grid_cell(list, i, COLUMNS, card, CARD_GAP), hero,
                             i == 0 && service_merit(&spoils->services[hero]) > 0);
    }
    cut_top(&list, rows_of(roll->veteran_count, COLUMNS) * (card + CARD_GAP), 0);
    for (int i = 0; i < roll->bond_count + roll->other_count; i++) {
        Rect cell = rect_grid_cell(list, i, SMALL_COLUMNS, SMALL_CARD, CARD_GAP);
        if (i < roll->bond_count) {
            victory_bond_card(victory, cell, roll->bonds[i]);
        } else if (roll->others[i - roll->bond_count] >= spoils->veteran_count) {
            victory_newcomer_card(victory, cell, roll->others[i - roll->bond_count]);
        } else {
            victory_bench_card(victory, cell, roll->others[i - roll->bond_count]);
        }
    }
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

static void cheer_new_level(const Victory *victory, VictoryScene *scene) {
    for (int i = 0; i < scene->spoils.veteran_count && !scene->cheered; i++) {
        if (victory_level_shown(victory, i) > scene->spoils.before[i].loadout.level) {
            scene->cheered = true;
            audio_play(victory->app->audio, SOUND_LEVEL_UP);
        }
    }
}

static bool footer(const Victory *victory, Rect row, bool is_return) {
    Ui *ui = victory->ui;
    Rect button = cut_right(&row, 200, UI_PADDING);
    const char *note = is_return ? tr(ui, "A battle won again brings no experience.")
                                 : tr(ui, "Point at a fighter to see what earned its experience.");
    cut_right(&row, ui_label(ui, row, note, style_aligned(STYLE_NOTE, ALIGN_RIGHT)), UI_PADDING);
    draw_loot(victory->app, row, victory->spoils);
    ui_default_focus(ui, "victory.continue");
    return ui_button(ui, "victory.continue", button,
                     (Button){.label = tr(ui, "Continue"), .gold = true});
}

/* Returns whether the player has read it. */
static bool spoils_panel(const Victory *victory, Rect stage, bool is_return) {
    Ui *ui = victory->ui;
    RollCall roll = call_roll(victory);
    int rows = max_int(1, rows_of(roll.veteran_count, COLUMNS));
    int card = clamp_int((stage.height - PANEL_FRAME - small_cards_height(&roll)) / rows - CARD_GAP,
                         VETERAN_CARD_LEAST, VETERAN_CARD_MOST);
    int list_height = rows * (card + CARD_GAP) + small_cards_height(&roll) - CARD_GAP;
    int height = min_int(list_height + PANEL_FRAME, stage.height);
    if (height + COMPANY_HEIGHT <= stage.height) {
        scenery_company(victory->app, cut_bottom(&stage, COMPANY_HEIGHT, 0), victory->party,
                        ATTITUDE_CHEER);
    }
    Rect room = ui_panel(ui, rect_centred(stage, PANEL_WIDTH, height));
    draw_heading(ui, cut_top(&room, 44, UI_GAP), victory->playthrough, victory->spoils);
    Rect foot = cut_bottom(&room, 48, UI_GAP);
    draw_cards(victory, &roll, ui_scroll_begin(ui, "victory.heroes", room, list_height), card);
    ui_scroll_end(ui);
    return footer(victory, foot, is_return);
}

bool victory_frame(App *app, Playthrough *playthrough, VictoryScene *scene, double began) {
    Ui *ui = app->ui;
    Party *party = &playthrough->progress.party;
    Victory victory = {
        app, ui, playthrough, party, &scene->spoils, ui_progress(ui, began, FILL_SECONDS)};
    Story after = playthrough_chapter(playthrough)->after;
    scenery_backdrop(app, &playthrough->campaign, after.count ? after.lines[0].backdrop : "camp");
    cheer_new_level(&victory, scene);
    if (scene->is_read) {
        talent_dialog_frame(app, &scene->talents, party, NULL);
    } else if (spoils_panel(&victory, rect_inset(scenery_stage(ui), SCENE_MARGIN, SCENE_MARGIN),
                            scene->is_return)) {
        scene->is_read = true;
        scene->talents = talent_dialog_for_party(party, app->rules);
    }
    return scene->is_read && !scene->talents.is_open;
}
