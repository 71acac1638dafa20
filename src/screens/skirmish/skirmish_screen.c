#include "screens/skirmish/skirmish_screen.h"

#include <inttypes.h>
#include <string.h>

#include "panels/fighter_sheet.h"
#include "panels/opponent_picker.h"
#include "panels/page.h"
#include "panels/sides.h"
#include "panels/squad_picker.h"
#include "view/map/minimap.h"
#include "view/text/wording.h"

enum {
    PAGE_WIDTH = 1240,
    PAGE_HEIGHT = 680,
    SIDE_WIDTH = 370,
    SQUAD_HEIGHT = 84,
    SQUAD_GAP = 5,
    TABS_HEIGHT = 38,
};

/* The App remembers one for all maps. */
typedef struct ChosenOptions {
    bool is_set;
    BattleOptions battle;
} ChosenOptions;

/* The App remembers one for each of a map's placements. */
typedef struct ChosenSquad {
    bool is_set;
    Loadout members[SQUAD_SIZE];
    int count;
} ChosenSquad;

typedef struct Skirmish {
    PlayableMap map; /* its squads stay the map's own until the battle starts */
    char *packed;
    ChosenOptions *options;
    ChosenSquad *squads;
    Random random;
} Skirmish;

static SquadSlots lineup_of(ChosenSquad *squad, Team team) {
    return (SquadSlots){squad->members, &squad->count, team, false};
}

static ChosenSquad squad_of_map(const Placement *placement) {
    ChosenSquad squad = {.is_set = true, .count = placement->member_count};
    memcpy(squad.members, placement->members, sizeof squad.members);
    return squad;
}

/* Reinforcements stay a surprise. */
static bool is_listed(const Scenario *scenario, const Placement *placement, Team side) {
    return placement_opposes_player(scenario, placement) == (side == TEAM_ENEMY) &&
           placement->trigger == NONE;
}

static void draw_member(App *app, Rect rect, const Fighter *fighter, Figure figure, int level) {
    Ui *ui = app->ui;
    ui_label(ui, cut_bottom(&rect, 18, 0), tr(ui, fighter->label.name),
             style_centred(style_sized(STYLE_NAME, 13)));
    Rect face = rect_centred(rect, rect.height, rect.height);
    figure_draw_medallion(ui, app->art, face, figure);
    Rect beside = {rect_right(face) - 2, face.y + 4, rect_right(rect) - rect_right(face) + 2, 20};
    ui_label(ui, rect_moved(beside, 0, 26), tr(ui, "Lv {level}", ARGS(INT_ARG("level", level))),
             style_centred(STYLE_CAPTION));
    int count = 1 + (fighter->elements[1] != NONE);
    for (int i = 0; i < count; i++) {
        ui_icon(ui, rect_column(beside, i, count, 0),
                element_icon(ui, app->rules, fighter->elements[i]));
    }
}

static void run_squad(App *app, Rect rect, Skirmish *skirmish, int index) {
    Ui *ui = app->ui;
    const Placement *placement = &skirmish->map.scenario.placements[index];
    ChosenSquad *squad = &skirmish->squads[index];
    Rect inside = rect_inset(rect, UI_GAP, 6);
    if (placement->boss != NONE) {
        const Boss *boss = &app->rules->bosses[placement->boss];
        ui_rounded(ui, rect, 7, pixel_with_alpha(COLOUR_RED_DARK, 110));
        draw_member(app, rect_column(inside, 1, SQUAD_SIZE, 0), &boss->body,
                    figure_of_boss(boss, placement->team), placement->members[0].level);
        return;
    }
    if (ui_card(ui, ui_format(ui, "skirmish.squad.%d", index), rect, false).clicked) {
        squad_picker_open(app, lineup_of(squad, placement->team));
    }
    for (int slot = 0; slot < squad->count && ui_is_visible(ui, rect); slot++) {
        const Loadout *member = &squad->members[slot];
        const Fighter *fighter = &app->rules->fighters[member->fighter];
        draw_member(app, rect_column(inside, slot, SQUAD_SIZE, 0), fighter,
                    figure_of_fighter(fighter, placement->team), member->level);
    }
}

static void run_team(App *app, Rect rect, Skirmish *skirmish, Team team) {
    Ui *ui = app->ui;
    const Scenario *scenario = &skirmish->map.scenario;
    Rect area = side_panel(ui, rect, team);
    Rect row = cut_bottom(&area, UI_ROW + 2, 4);
    bool shuffle =
        ui_button(ui, ui_format(ui, "skirmish.random.%d", team), rect_column(row, 0, 2, UI_GAP),
                  (Button){.label = tr(ui, "Random squads"), .icon = "switch"});
    bool reset =
        ui_button(ui, ui_format(ui, "skirmish.reset.%d", team), rect_column(row, 1, 2, UI_GAP),
                  (Button){.label = tr(ui, "The map's squads"), .icon = "undo"});
    ui_label(ui, cut_bottom(&area, 22, 4), tr(ui, "Choose a squad to change it."),
             style_centred(STYLE_NOTE));
    int count = 0;
    for (int i = 0; i < scenario->placement_count; i++) {
        count += is_listed(scenario, &scenario->placements[i], team);
    }
    area = ui_scroll_begin(ui, ui_format(ui, "skirmish.team.%d", team), area,
                           count * (SQUAD_HEIGHT + SQUAD_GAP) - SQUAD_GAP);
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        if (!is_listed(scenario, placement, team)) {
            continue;
        }
        if (reset) {
            skirmish->squads[i] = squad_of_map(placement);
        } else if (shuffle && placement->boss == NONE) {
            lineup_shuffle(lineup_of(&skirmish->squads[i], placement->team), app->rules,
                           &skirmish->random);
        }
        run_squad(app, cut_top(&area, SQUAD_HEIGHT, SQUAD_GAP), skirmish, i);
    }
    ui_scroll_end(ui);
}

static void run_options(App *app, Rect area, BattleOptions *options) {
    Ui *ui = app->ui;
    ui_label(ui, cut_top(&area, 24, 0), tr(ui, "Opponent"), style_sized(STYLE_HEADING, 16));
    opponent_picker(app, "skirmish.opponent", cut_top(&area, OPPONENT_PICKER_HEIGHT, UI_GAP),
                    &options->players[TEAM_ENEMY], &options->budgets[TEAM_ENEMY]);
    ui_label(ui, cut_top(&area, 24, 0), tr(ui, "Difficulty"), style_sized(STYLE_HEADING, 16));
    Rect tabs = cut_top(&area, TABS_HEIGHT, 0);
    int chosen = options->difficulty;
    ui_tabs(ui, "skirmish.difficulty", tabs, &chosen,
            (Choices){difficulty_names, DIFFICULTY_COUNT, NULL, true});
    options->difficulty = chosen;
    ui_tooltip(ui, tabs, NULL,
               tr(ui, "On easy the red side is two levels lower. On hard it is two higher, "
                      "undo is rationed, and there is no advice."));
}

static void start(App *app, Skirmish *skirmish) {
    Scenario *scenario = &skirmish->map.scenario;
    for (int i = 0; i < scenario->placement_count; i++) {
        const ChosenSquad *squad = &skirmish->squads[i];
        memcpy(scenario->placements[i].members, squad->members, sizeof squad->members);
        scenario->placements[i].member_count = squad->count;
    }
    app_pop(app);
    app_go(app, (ScreenRoute){SCREEN_BATTLE,
                              .battle = {skirmish->packed, scenario, skirmish->options->battle}});
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    Skirmish *skirmish = state;
    const Scenario *scenario = &skirmish->map.scenario;
    Rect room = page_begin(app, "title", tr(ui, "Skirmish"), PAGE_WIDTH, PAGE_HEIGHT);
    Rect middle = room;
    run_team(app, cut_left(&middle, SIDE_WIDTH, UI_PADDING), skirmish, TEAM_PLAYER);
    run_team(app, cut_right(&middle, SIDE_WIDTH, UI_PADDING), skirmish, TEAM_ENEMY);
    Rect area = ui_panel(ui, middle);
    ui_label_cut(ui, cut_top(&area, 30, 6), tr(ui, scenario->name),
                 style_centred(style_sized(STYLE_TITLE, 22)));
    Rect button = cut_bottom(&area, 56, UI_PADDING);
    run_options(app,
                cut_bottom(&area, 2 * 24 + OPPONENT_PICKER_HEIGHT + TABS_HEIGHT + UI_GAP, UI_GAP),
                &skirmish->options->battle);
    ui_label(ui, cut_top(&area, 20, 6), tr(ui, objective_names[scenario->objective.kind]),
             style_centred(STYLE_LABEL));
    ui_well(ui, area);
    thumbnail_draw(ui, app->art, rect_inset(area, 6, 6), scenario);
    bool starts = ui_button(ui, "skirmish.start", button,
                            (Button){.label = tr(ui, "To battle"), .gold = true});
    ui_default_focus(ui, "skirmish.start");
    page_end(app, room);
    if (starts) {
        start(app, skirmish);
    }
}

static void destroy(void *state) {
    Skirmish *skirmish = state;
    playable_free(&skirmish->map);
    free(skirmish->packed);
    free(skirmish);
}

/* Squads are remembered by the map's contents, so a map that has been edited starts afresh. */
static void recall_choices(App *app, Skirmish *skirmish) {
    skirmish->options = app_memory(app, "skirmish.options", sizeof *skirmish->options);
    if (!skirmish->options->is_set) {
        *skirmish->options = (ChosenOptions){true, BATTLE_OPTIONS_DEFAULT};
    }
    char key[40];
    text_format(key, sizeof key, "skirmish.squads.%" PRIx64, hash_text(0, skirmish->packed));
    skirmish->squads = app_memory(app, key, PLACEMENTS_MAX * sizeof *skirmish->squads);
    const Scenario *scenario = &skirmish->map.scenario;
    for (int i = 0; i < scenario->placement_count; i++) {
        if (!skirmish->squads[i].is_set) {
            skirmish->squads[i] = squad_of_map(&scenario->placements[i]);
        }
    }
}

void skirmish_screen_open(App *app, PlayableMap *map) {
    static const ScreenType type = {
        .name = "skirmish", .is_menu = true, .frame = run_frame, .destroy = destroy};
    Skirmish *skirmish = memory_alloc(1, sizeof *skirmish);
    skirmish->map = *map;
    *map = (PlayableMap){0};
    skirmish->packed = playable_pack(&skirmish->map);
    recall_choices(app, skirmish);
    skirmish->random.state = (uint64_t)(ui_time(app->ui) * 1000);
    app_push(app, &type, skirmish);
}
