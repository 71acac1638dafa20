/* The preview of the next battle: its map, its objective and its enemies. */
#include "panels/camp/camp.h"
#include "panels/fighter_sheet.h"
#include "view/map/minimap.h"

enum { FOES_SHOWN = 12, FOE_COLUMNS = 6, FOE = 40, PICTURE_HEIGHT = 146, BADGE = 16 };

typedef struct Foe {
    const Fighter *fighter;
    Figure figure;
    int count;
} Foe;

typedef struct Foes {
    Foe kinds[FOES_SHOWN];
    int count;
} Foes;

static void add_foe(Foes *foes, const Fighter *fighter, Figure figure) {
    for (int i = 0; i < foes->count; i++) {
        if (foes->kinds[i].fighter == fighter) {
            foes->kinds[i].count++;
            return;
        }
    }
    if (foes->count < FOES_SHOWN) {
        foes->kinds[foes->count++] = (Foe){fighter, figure, 1};
    }
}

static void add_placement(Foes *foes, const Rules *rules, const Placement *placement) {
    if (placement->boss != NONE) {
        const Boss *boss = &rules->bosses[placement->boss];
        add_foe(foes, &boss->body, figure_of_boss(boss, TEAM_ENEMY));
        return;
    }
    for (int slot = 0; slot < placement->member_count; slot++) {
        const Fighter *fighter = &rules->fighters[placement->members[slot].fighter];
        add_foe(foes, fighter, figure_of_fighter(fighter, TEAM_ENEMY));
    }
}

/* Bosses first. */
static Foes list_foes(const Scenario *scenario, Difficulty difficulty) {
    Foes foes = {0};
    for (int bosses = 1; bosses >= 0; bosses--) {
        for (int i = 0; i < scenario->placement_count; i++) {
            const Placement *placement = &scenario->placements[i];
            if (placement_opposes_player(scenario, placement) &&
                placement_difficulties(placement) >> difficulty & 1 &&
                (placement->boss != NONE) == bosses) {
                add_placement(&foes, scenario->rules, placement);
            }
        }
    }
    return foes;
}

/* Whether one of the attacks of the hero on show does double damage to the fighter. */
static bool hero_has_edge(const Camp *camp, const Fighter *foe) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        Id id = camp_shown_hero(camp)->loadout.moves[slot];
        const Move *move = id == NONE ? NULL : &camp->rules->moves[id];
        if (move && move->kind != MOVE_SUPPORT &&
            rules_effectiveness(camp->rules, move->element, foe->elements) > 0) {
            return true;
        }
    }
    return false;
}

static void draw_foe(const Camp *camp, Rect rect, const Foe *foe) {
    Ui *ui = camp->ui;
    figure_draw_medallion(ui, camp->app->art, rect, foe->figure);
    ui_icon(ui, (Rect){rect_right(rect) - BADGE, rect_bottom(rect) - BADGE, BADGE, BADGE},
            element_icon(ui, camp->rules, foe->fighter->elements[0]));
    if (hero_has_edge(camp, foe->fighter)) {
        ui_icon(ui, (Rect){rect.x - 3, rect.y - 3, BADGE + 2, BADGE + 2}, "rank-up");
    }
    ui_tooltip(ui, rect, ui_format(ui, "%s ×%d", tr(ui, foe->fighter->label.name), foe->count),
               tr(ui, foe->fighter->title));
}

int camp_briefing(const Camp *camp, Rect rect) {
    Ui *ui = camp->ui;
    const Scenario *scenario = camp->scenario;
    Difficulty difficulty = camp->progress ? camp->progress->difficulty : DIFFICULTY_NORMAL;
    Foes foes = list_foes(scenario, difficulty);
    rect.height -= foes.count <= FOE_COLUMNS ? FOE + 4 : 0;
    Rect room = ui_titled_panel(ui, rect, tr(ui, objective_names[scenario->objective.kind]),
                                COLOUR_RED_DARK);
    Rect picture = cut_top(&room, PICTURE_HEIGHT, UI_GAP);
    ui_well(ui, picture);
    thumbnail_draw_on(ui, camp->app->art, rect_inset(picture, 3, 3), scenario, difficulty);
    ui_label(ui, cut_top(&room, 18, 2), tr(ui, "THE ENEMY"), STYLE_CAPTION);
    Rect legend = cut_bottom(&room, BADGE + 2, 0);
    const char *name = tr(ui, hero_fighter(camp->rules, camp_shown_hero(camp))->label.name);
    ui_icon(ui, cut_left(&legend, BADGE, 4), "rank-up");
    ui_label(ui, legend, tr(ui, "{name} can hit its weak spot", ARGS(TEXT_ARG("name", name))),
             STYLE_NOTE);
    for (int i = 0; i < foes.count; i++) {
        Rect cell = rect_grid_cell(room, i, FOE_COLUMNS, FOE, 4);
        ui_touch(ui, ui_format(ui, "camp.foe.%d", i), cell, TOUCH_SILENT);
        draw_foe(camp, cell, &foes.kinds[i]);
    }
    return rect.height;
}
