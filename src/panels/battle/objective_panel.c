#include "panels/battle/panels.h"
#include "panels/battle/stars_panel.h"
#include "panels/hud.h"

enum { ROUND_WIDTH = 132, GOAL_WIDTH = 372, TITLE_HEIGHT = 22, SCORES_WIDTH = 190 };

typedef struct Goal {
    const char *title;
    const char *detail;
} Goal;

static const Objective *objective_of(const Battlefield *field) {
    return battle_objective(field->scenario, battlefield_battle(field));
}

static const char *placement_name(Battlefield *field, const Placement *placement) {
    const Fighter *lead = placement_fighter(battlefield_rules(field), placement, 0);
    return tr(field->ui, *placement->name ? placement->name : lead->label.name);
}

static const char *boss_title(Battlefield *field) {
    const Placement *boss = NULL;
    for (int i = 0; i < field->scenario->placement_count; i++) {
        const Placement *placement = &field->scenario->placements[i];
        if (placement->boss != NONE && placement_opposes_player(field->scenario, placement)) {
            if (boss) {
                return tr(field->ui, "Topple every boss");
            }
            boss = placement;
        }
    }
    return boss
               ? tr(field->ui, "Topple {name}", ARGS(TEXT_ARG("name", placement_name(field, boss))))
               : tr(field->ui, "Rout the enemy");
}

static Goal protect_goal(Battlefield *field, const Arg *limit) {
    Ui *ui = field->ui;
    const Objective *objective = objective_of(field);
    const char *ward = placement_name(field, &field->scenario->placements[objective->ward]);
    const char *title = tr(ui, "Protect {name}", ARGS(TEXT_ARG("name", ward)));
    /* A map with its own words may hold foes back, so that clearing the board does not win. */
    if (objective->goal.width > 0 && objective->text) {
        return (Goal){title, tr(ui, "Bring them to the flags by round {round}.", limit)};
    }
    if (objective->goal.width > 0) {
        return (Goal){title,
                      tr(ui, "Get them to the flags or rout the foe by round {round}.", limit)};
    }
    return (Goal){title, tr(ui, "Keep them standing, and rout the enemy by round {round}.", limit)};
}

static Goal goal_of(Battlefield *field) {
    Ui *ui = field->ui;
    const Arg *limit = ARGS(INT_ARG("round", objective_of(field)->round_limit));
    const char *in_time = tr(ui, "Win by round {round}. Keep one squad standing.", limit);
    switch (objective_of(field)->kind) {
    case OBJECTIVE_BOSS:
        return (Goal){boss_title(field), in_time};
    case OBJECTIVE_SEIZE:
        return (Goal){tr(ui, "Seize the flag"),
                      tr(ui, "Bring any squad to the flag by round {round}.", limit)};
    case OBJECTIVE_SURVIVE:
        return (Goal){tr(ui, "Hold out"),
                      tr(ui, "Keep one squad standing to the end of round {round}.", limit)};
    case OBJECTIVE_ESCAPE:
        return (Goal){tr(ui, "Escape"),
                      tr(ui, "Bring every squad to the flags by round {round}.", limit)};
    case OBJECTIVE_PROTECT:
        return protect_goal(field, limit);
    case OBJECTIVE_BEACONS:
        return (Goal){tr(ui, "Hold the beacons"),
                      tr(ui, "A squad on a beacon scores as its turn begins.")};
    case OBJECTIVE_ROUT:
        break;
    }
    return (Goal){tr(ui, "Rout the enemy"), in_time};
}

/* A ward must stand under any objective, so the player is told of it. */
static Goal goal_with_ward(Battlefield *field) {
    const Objective *objective = objective_of(field);
    Goal goal = goal_of(field);
    goal.title = objective->text ? tr(field->ui, objective->text) : goal.title;
    if (objective->ward != NONE && objective->kind != OBJECTIVE_PROTECT) {
        const char *ward = placement_name(field, &field->scenario->placements[objective->ward]);
        const Arg *args = ARGS(TEXT_ARG("name", ward), INT_ARG("round", objective->round_limit));
        goal.detail = objective->kind == OBJECTIVE_SURVIVE
                          ? tr(field->ui, "Keep {name} standing to the end of round {round}.", args)
                          : tr(field->ui, "Win by round {round}. Keep {name} standing.", args);
    }
    return goal;
}

static Goal enemy_goal(Battlefield *field) {
    Ui *ui = field->ui;
    const Arg *limit = ARGS(INT_ARG("round", objective_of(field)->round_limit));
    return (Goal){tr(ui, "Stop the blue side"),
                  objective_of(field)->kind == OBJECTIVE_SURVIVE
                      ? tr(ui, "Rout it before round {round} ends.", limit)
                      : tr(ui, "Rout it, or keep it from winning by round {round}.", limit)};
}

static void round_and_turn(Battlefield *field, Rect room, const char *turn) {
    Ui *ui = field->ui;
    const Battle *battle = battlefield_battle(field);
    int limit = objective_of(field)->round_limit;
    Pixel colour = team_colour(battle->turn, SHADE_LIGHT);
    ui_label(
        ui, cut_top(&room, TITLE_HEIGHT, 0),
        tr(ui, "Round {round} / {limit}",
           ARGS(INT_ARG("round", max_int(1, battle->round)), INT_ARG("limit", limit))),
        STYLE(FACE_LABEL, 16, battle->round >= limit - 1 ? COLOUR_WARNING : colour, ALIGN_LEFT));
    ui_label(ui, room, turn, STYLE(FACE_LABEL, 11, colour, ALIGN_LEFT));
}

/* A bar for each side's beacon points, cut off the right of `row`. */
static void scores(Battlefield *field, Rect *row) {
    Ui *ui = field->ui;
    const Battle *battle = battlefield_battle(field);
    int points = objective_of(field)->points;
    Team sides[TEAMS_MAX];
    int count = 0;
    for (Team team = 0; team < battle->team_count; team++) {
        if (battle_scoring_team(battle, team) == team) {
            sides[count++] = team;
        }
    }
    Rect room = rect_inset(cut_right(row, SCORES_WIDTH, UI_GAP), 0, 1);
    for (int i = 0; i < count; i++) {
        Rect bar = rect_column(room, i, count, HUD_GAP);
        int score = battle_score(battle, sides[i]);
        ui_bar(ui, bar, (Bar){score, points, 0, team_colour(sides[i], SHADE_MIDDLE)});
        ui_rounded_outline(ui, bar, 5, 1, team_colour(sides[i], SHADE_LIGHT));
        ui_label(ui, bar, ui_format(ui, "%d / %d", score, points),
                 style_outlined(style_centred(style_sized(STYLE_LABEL, 13))));
    }
    ui_tooltip(ui, room, NULL,
               tr(ui, "The first side to {points} points wins, and so does a rout.",
                  ARGS(INT_ARG("points", points))));
}

void objective_panel(Battlefield *field, Rect *bar, const char *turn) {
    Ui *ui = field->ui;
    round_and_turn(field, cut_left(bar, ROUND_WIDTH, UI_GAP), turn);
    Rect room = cut_left(bar, GOAL_WIDTH, UI_GAP);
    stars_in_bar(field, bar);
    bool has_score = objective_of(field)->kind == OBJECTIVE_BEACONS;
    bool is_enemy =
        field->narrator.two_players && battlefield_battle(field)->turn == TEAM_ENEMY && !has_score;
    Goal goal = is_enemy ? enemy_goal(field) : goal_with_ward(field);
    const char *story = field->scenario->description;
    ui_tooltip(ui, room, tr(ui, field->scenario->name), *story ? tr(ui, story) : goal.detail);
    Rect title = cut_top(&room, TITLE_HEIGHT, 0);
    if (has_score) {
        scores(field, &title);
    }
    ui_label_cut(ui, title, goal.title, style_sized(STYLE_HEADING, 18));
    ui_label(ui, room, goal.detail, style_sized(STYLE_NOTE, 12));
}

/* Empty if the objective is at no one place. */
static Area goal_area(const Battlefield *field) {
    const Objective *objective = objective_of(field);
    int boss = objective->kind == OBJECTIVE_BOSS ? battlefield_boss(field) : NONE;
    return boss == NONE ? objective->goal : piece_area(&battlefield_battle(field)->pieces[boss]);
}

void goal_button(Battlefield *field, Rect *tools) {
    static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    Area goal = goal_area(field);
    Rect view = field->camera.clear;
    Rect there = camera_area_rect(&field->camera, goal);
    if (goal.width == 0 || rect_overlaps(there, view)) {
        return;
    }
    int column = 1 + (there.x >= rect_right(view)) - (rect_right(there) <= view.x);
    int row = 1 + (there.y >= rect_bottom(view)) - (rect_bottom(there) <= view.y);
    Rect rect = cut_right(tools, 2 * HUD_TOOL, HUD_GAP);
    Button button = {.label = arrows[row][column],
                     .icon = objective_of(field)->kind == OBJECTIVE_BOSS ? "boss" : "flag",
                     .tooltip = tr(field->ui, "Your objective lies that way. Click to look.")};
    if (ui_button(field->ui, "battle.goal", rect, button)) {
        camera_centre_on(&field->camera, goal, field->app->settings.reduced_motion);
    }
}
