#include "base/hash.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"

enum {
    SHIELD_WIDTH = 62,
    SHIELD_HEIGHT = 70,
    TURN_WIDTH = 100,
    HINT_ICON = 28,
    CLOSE_SIZE = 24,
    NOTE_LINES = 110,
    NOTE_ALPHA = 235,
    NOTE_ALPHA_ASIDE = 100,
};

typedef struct Goal {
    const char *title;
    const char *detail;
} Goal;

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
    const Objective *objective = &field->scenario->objective;
    const char *ward = placement_name(field, &field->scenario->placements[objective->ward]);
    const char *title = tr(ui, "Protect {name}", ARGS(TEXT_ARG("name", ward)));
    if (objective->goal.width > 0) {
        return (Goal){title, tr(ui, "Bring them to the flags by round {round}.", limit)};
    }
    return (Goal){title, tr(ui, "Keep them standing, and rout the enemy by round {round}.", limit)};
}

static Goal goal_of(Battlefield *field) {
    Ui *ui = field->ui;
    const Arg *limit = ARGS(INT_ARG("round", field->scenario->objective.round_limit));
    const char *in_time = tr(ui, "Win by round {round}. Keep one squad standing.", limit);
    switch (field->scenario->objective.kind) {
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
    case OBJECTIVE_ROUT:
        break;
    }
    return (Goal){tr(ui, "Rout the enemy"), in_time};
}

/* A ward must stand under any objective, so the player is told of it. */
static Goal goal_with_ward(Battlefield *field) {
    const Objective *objective = &field->scenario->objective;
    Goal goal = goal_of(field);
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
    const Arg *limit = ARGS(INT_ARG("round", field->scenario->objective.round_limit));
    return (Goal){tr(ui, "Stop the blue side"),
                  field->scenario->objective.kind == OBJECTIVE_SURVIVE
                      ? tr(ui, "Rout it before round {round} ends.", limit)
                      : tr(ui, "Rout it, or keep it from winning by round {round}.", limit)};
}

static void round_shield(Battlefield *field, Rect rect) {
    Ui *ui = field->ui;
    const Battle *battle = battlefield_battle(field);
    ui_svg(ui, rect,
           ui_format(ui,
                     "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 62 70'>"
                     "<path d='M2 2H60V51L31 68L2 51Z' fill='#%06x' stroke='#140e20' "
                     "stroke-width='3' stroke-linejoin='round'/>"
                     "<path d='M4 4H31V65L4 50Z' fill='#%06x'/>"
                     "<path d='M6 6H56V49L31 63L6 49Z' fill='none' stroke='#ffd05a' "
                     "stroke-width='1.4'/></svg>",
                     team_colour(battle->turn, SHADE_DARK) & 0xffffffU,
                     team_colour(battle->turn, SHADE_MIDDLE) & 0xffffffU));
    int limit = field->scenario->objective.round_limit;
    ui_tooltip(ui, rect, NULL,
               tr(ui, "Round {round} of {limit}",
                  ARGS(INT_ARG("round", max_int(1, battle->round)), INT_ARG("limit", limit))));
    Rect room = rect_inset(rect, 8, 9);
    ui_label(ui, cut_top(&room, 14, 0), tr(ui, "ROUND"),
             STYLE(FACE_LABEL, 11, COLOUR_TEXT, ALIGN_CENTRE));
    ui_label(ui, cut_top(&room, 33, 0), ui_format(ui, "%d", max_int(1, battle->round)),
             STYLE(FACE_NAME, battle->round < 100 ? 26 : 20,
                   battle->round >= limit - 1 ? COLOUR_GOLD : COLOUR_TEXT, ALIGN_CENTRE));
}

void objective_panel(Battlefield *field, const char *turn) {
    Ui *ui = field->ui;
    Rect rect = field->layout.objective;
    ui_panel(ui, rect);
    Rect room = rect_inset(rect, HUD_INSET + 2, 5);
    Rect shield = cut_left(&room, SHIELD_WIDTH, HUD_INSET);
    round_shield(field, (Rect){shield.x, rect.y - 6, SHIELD_WIDTH, SHIELD_HEIGHT});
    bool is_enemy = field->narrator.two_players && battlefield_battle(field)->turn == TEAM_ENEMY;
    Goal goal = is_enemy ? enemy_goal(field) : goal_with_ward(field);
    const char *story = field->scenario->description;
    ui_tooltip(ui, room, tr(ui, field->scenario->name), *story ? tr(ui, story) : goal.detail);
    Rect top = cut_top(&room, 23, 0);
    Pixel colour = team_colour(battlefield_battle(field)->turn, SHADE_LIGHT);
    ui_label(ui, cut_right(&top, TURN_WIDTH, HUD_GAP), turn,
             STYLE(FACE_LABEL, 12, colour, ALIGN_RIGHT));
    ui_label_cut(ui, top, goal.title, style_sized(STYLE_HEADING, 17));
    ui_label(ui, room, goal.detail, STYLE_NOTE);
}

/* Empty if the objective is at no one place. */
static Area goal_area(const Battlefield *field) {
    const Objective *objective = &field->scenario->objective;
    int boss = objective->kind == OBJECTIVE_BOSS ? battlefield_boss(field) : NONE;
    return boss == NONE ? objective->goal : piece_area(&battlefield_battle(field)->pieces[boss]);
}

void goal_button(Battlefield *field) {
    static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    Area goal = goal_area(field);
    Rect view = field->camera.clear;
    Rect there = camera_area_rect(&field->camera, goal);
    if (goal.width == 0 || rect_overlaps(there, view)) {
        return;
    }
    int column = 1 + (there.x >= rect_right(view)) - (rect_right(there) <= view.x);
    int row = 1 + (there.y >= rect_bottom(view)) - (rect_bottom(there) <= view.y);
    Rect rect = {rect_right(field->layout.objective) + UI_GAP, field->layout.objective.y,
                 2 * HUD_TOOL, HUD_TOOL};
    Button button = {.label = arrows[row][column],
                     .icon = field->scenario->objective.kind == OBJECTIVE_BOSS ? "boss" : "flag",
                     .tooltip = tr(field->ui, "Your objective lies that way. Click to look.")};
    if (ui_button(field->ui, "battle.goal", rect, button)) {
        camera_centre_on(&field->camera, goal, field->app->settings.reduced_motion);
    }
}

/* It fades under the pointer, so that it never hides a tile. */
static void note(Battlefield *field, Rect *room, const char *icon, const char *text) {
    Ui *ui = field->ui;
    if (hash_text(0, text) == field->closed_note) {
        return;
    }
    int width = room->width - HINT_ICON - CLOSE_SIZE - 3 * HUD_INSET;
    int height = clamp_int(ui_prose_height(ui, width, text, STYLE_PROSE), HINT_ICON, NOTE_LINES);
    Rect rect = cut_top(room, height + 2 * UI_GAP, UI_GAP);
    int alpha = ui_hovering(ui, rect) ? NOTE_ALPHA_ASIDE : NOTE_ALPHA;
    ui_rounded(ui, rect, HUD_INSET, pixel_with_alpha(COLOUR_PANEL_BOTTOM, alpha));
    ui_rounded_outline(ui, rect, HUD_INSET, 2, COLOUR_GOLD);
    Rect corner = {rect_right(rect) - CLOSE_SIZE - HUD_GAP, rect.y + HUD_GAP, CLOSE_SIZE,
                   CLOSE_SIZE};
    if (ui_button(ui, "battle.close_note", corner,
                  (Button){.icon = "close", .tooltip = tr(ui, "Close")})) {
        field->closed_note = hash_text(0, text);
    }
    rect = rect_inset(rect, HUD_INSET, UI_GAP);
    cut_right(&rect, CLOSE_SIZE, 0);
    ui_icon(ui, cut_left(&rect, HINT_ICON, HUD_INSET), icon);
    int used = min_int(height, ui_prose_height(ui, width, text, STYLE_PROSE));
    ui_prose(ui, rect_centred(rect, width, used), text, STYLE_PROSE);
}

Rect hint_panel(Battlefield *field, const char *fallback) {
    Rect room = field->layout.notes;
    int trigger = (int)battlefield_battle(field)->hint;
    if (trigger != NONE && *field->scenario->triggers[trigger].hint) {
        note(field, &room, "hint", tr(field->ui, field->scenario->triggers[trigger].hint));
    } else if (fallback && *fallback) {
        note(field, &room, "flag", fallback);
    }
    return room;
}
