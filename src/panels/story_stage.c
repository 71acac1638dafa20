#include "panels/story_stage.h"

#include <math.h>

#include "panels/journey_map.h"

enum {
    CAST_PER_SIDE = 3,
    ACTOR = 250,
    BOSS_ACTOR = 380,
    ACTOR_SPACING = 165,
    PANEL_WIDTH = 1000,
    PANEL_HEIGHT = 132,
    PANEL_MARGIN = 16,
    PLATE_HEIGHT = 36,
    PLATE_RADIUS = 7,
    HOP_HEIGHT = 14,
};

static const double HOP_SECONDS = 0.25;
static const Pixel LISTENER_SHADE = 0x50201838U;

typedef struct Actor {
    const char *id; /* null for an empty place */
    Figure figure;
    int last_line;
} Actor;

/* Place 0 of each side is the nearest to the middle. */
typedef struct StoryCast {
    Actor sides[2][CAST_PER_SIDE];
    int entrances;
} StoryCast;

static Team speaker_team(const Rules *rules, const StoryLine *line) {
    const char *id = rules_find_body(rules, line->speaker) ? line->speaker : line->portrait;
    const Fighter *body = rules_find_body(rules, id);
    bool is_foe = rules_find(rules, SECTION_BOSSES, id) != NONE || (body && body->minion);
    return is_foe ? TEAM_ENEMY : TEAM_PLAYER;
}

const char *story_speaker_name(Ui *ui, const Rules *rules, const char *speaker) {
    const Fighter *body = rules_find_body(rules, speaker);
    return body ? tr(ui, body->label.name) : *speaker ? tr(ui, speaker) : "";
}

bool story_figure(const Rules *rules, const StoryLine *line, Figure *out) {
    Team team = speaker_team(rules, line);
    if (*line->speaker && *line->portrait && !figure_of_id(rules, line->portrait, team, out)) {
        *out = (Figure){.art = line->portrait, .team = team};
    }
    return *line->speaker && (*line->portrait || figure_of_id(rules, line->speaker, team, out));
}

static Team team_on_stage(const Rules *rules, const StoryStage *stage, const StoryLine *line) {
    bool has_joined = stage->party && party_find(stage->party, rules_find(rules, SECTION_FIGHTERS,
                                                                          line->speaker)) != NONE;
    return has_joined ? TEAM_PLAYER : speaker_team(rules, line);
}

static int scaled(const StoryStage *stage, int size) {
    return size * stage->percent / 100;
}

static Actor *cast_find(StoryCast *cast, const char *id) {
    for (int i = 0; i < 2 * CAST_PER_SIDE; i++) {
        Actor *actor = &cast->sides[i % 2][i / 2];
        if (actor->id && text_equal(actor->id, id)) {
            return actor;
        }
    }
    return NULL;
}

/* An empty place on that side, or else the place of the actor who has been silent longest. */
static Actor *cast_vacancy(StoryCast *cast, int side) {
    Actor *quietest = &cast->sides[side][0];
    for (int i = 0; i < CAST_PER_SIDE && quietest->id; i++) {
        Actor *actor = &cast->sides[side][i];
        quietest = !actor->id || actor->last_line < quietest->last_line ? actor : quietest;
    }
    return quietest;
}

/* Unless the line says, foes come on from the right, and the others from each side in turn. */
static int entrance_side(StoryCast *cast, const StoryLine *line, int team) {
    const Actor *opposite = &cast->sides[1][0];
    bool faces_foe = opposite->id && opposite->figure.team == TEAM_ENEMY;
    int usual = team == TEAM_ENEMY ? 1 : faces_foe ? 0 : cast->entrances++ % 2;
    switch (line->side) {
    case SIDE_LEFT:
        return 0;
    case SIDE_RIGHT:
        return 1;
    case SIDE_EITHER:
        break;
    }
    return usual;
}

static void cast_line(StoryCast *cast, const Rules *rules, const StoryStage *stage, int index) {
    static const Attitude attitudes[] = {
        [POSE_STANDING] = ATTITUDE_STANDING,
        [POSE_HURT] = ATTITUDE_HURT,
        [POSE_CHEER] = ATTITUDE_CHEER,
    };
    KIND_CHECK(attitudes, POSE_COUNT);
    const StoryLine *line = &stage->story.lines[index];
    Figure figure;
    bool has_figure = story_figure(rules, line, &figure);
    figure.team = team_on_stage(rules, stage, line);
    Actor *actor = cast_find(cast, line->speaker);
    if (!actor && !has_figure) {
        return;
    }
    if (!actor) {
        int side = entrance_side(cast, line, figure.team);
        actor = cast_vacancy(cast, side);
        *actor = (Actor){.id = line->speaker, .figure.faces_left = side == 1};
    }
    if (has_figure) {
        figure.faces_left = actor->figure.faces_left;
        actor->figure = figure;
    }
    actor->figure.attitude = attitudes[line->pose];
    actor->last_line = index;
}

/* Who is on stage at a line: those who have spoken since the backdrop last changed. */
static StoryCast cast_at(const Rules *rules, const StoryStage *stage) {
    Story story = stage->story;
    int current = stage->line;
    int first = current;
    while (first > 0 &&
           text_equal(story.lines[first - 1].backdrop, story.lines[current].backdrop)) {
        first--;
    }
    StoryCast cast = {0};
    for (int i = first; i <= current; i++) {
        cast_line(&cast, rules, stage, i);
    }
    return cast;
}

static void draw_actor(App *app, const StoryStage *stage, const Actor *actor, Point feet) {
    Figure figure = actor->figure;
    int size = scaled(stage, figure.boss ? BOSS_ACTOR : ACTOR);
    Rect rect = {feet.x - size / 2, feet.y - size, size, size};
    if (actor->last_line == stage->line) {
        rect.y -= (int)(HOP_HEIGHT * sin(M_PI * ui_progress(app->ui, stage->began, HOP_SECONDS)));
        figure.selected = true;
    } else {
        figure.flash = LISTENER_SHADE;
    }
    figure_draw_shadow(app->ui, rect);
    figure_draw(app->ui, app->art, rect, figure);
}

/* The speaker is drawn last, in front. Returns its side, or NONE. */
static int draw_cast(App *app, const StoryStage *stage, Point middle) {
    StoryCast cast = cast_at(app->rules, stage);
    int speaking_side = NONE;
    for (int speaks = 0; speaks <= 1; speaks++) {
        for (int i = 2 * CAST_PER_SIDE - 1; i >= 0; i--) {
            const Actor *actor = &cast.sides[i % 2][i / 2];
            if (actor->id && (actor->last_line == stage->line) == speaks) {
                int offset = scaled(stage, ACTOR * 3 / 4 + i / 2 * ACTOR_SPACING);
                draw_actor(app, stage, actor,
                           (Point){middle.x + (i % 2 ? offset : -offset), middle.y});
                speaking_side = speaks ? i % 2 : NONE;
            }
        }
    }
    return speaking_side;
}

static void draw_name_plate(App *app, const StoryStage *stage, Rect panel, bool on_right) {
    Ui *ui = app->ui;
    const StoryLine *line = &stage->story.lines[stage->line];
    const char *name = story_speaker_name(ui, app->rules, line->speaker);
    TextStyle style = STYLE(FACE_NAME, max_int(12, scaled(stage, 19)), COLOUR_TEXT, ALIGN_CENTRE);
    int width = clamp_int(ui_text_width(ui, name, style) + 4 * UI_PADDING, scaled(stage, 150),
                          panel.width / 2);
    int height = max_int(style.size * 2 - 2, scaled(stage, PLATE_HEIGHT));
    Rect row = rect_inset((Rect){panel.x, panel.y - height / 2, panel.width, height},
                          scaled(stage, 32), 0);
    Rect plate = on_right ? cut_right(&row, width, 0) : cut_left(&row, width, 0);
    ui_rounded(ui, plate, PLATE_RADIUS + 2, COLOUR_EDGE);
    ui_rounded(ui, rect_inset(plate, 2, 2), PLATE_RADIUS,
               team_colour(team_on_stage(app->rules, stage, line), SHADE_DARK));
    ui_rounded_outline(ui, rect_inset(plate, 2, 2), PLATE_RADIUS, 1, COLOUR_BRASS);
    ui_label_cut(ui, rect_inset(plate, UI_PADDING, 2), name, style);
}

Rect story_stage_draw(App *app, const StoryStage *stage) {
    Ui *ui = app->ui;
    const StoryLine *line = &stage->story.lines[stage->line];
    Rect room = rect_inset(stage->rect, 0, scaled(stage, PANEL_MARGIN));
    int height = scaled(stage, PANEL_HEIGHT - 2 * UI_PADDING) + 2 * UI_PADDING;
    Rect panel = rect_centred(cut_bottom(&room, height, 0), scaled(stage, PANEL_WIDTH), height);
    campaign_scene_draw(ui, stage->rect, stage->campaign, line->backdrop);
    int side = draw_cast(app, stage, (Point){rect_centre(panel).x, panel.y + UI_GAP});
    Rect words = rect_inset(ui_panel(ui, panel), scaled(stage, UI_PADDING), 0);
    if (*line->speaker) {
        draw_name_plate(app, stage, panel, side == 1);
    }
    cut_top(&words, scaled(stage, 12), 0);
    return words;
}

TextStyle story_stage_style(const StoryStage *stage) {
    bool is_narrated = !*stage->story.lines[stage->line].speaker;
    return STYLE(FACE_PROSE, max_int(11, scaled(stage, 20)),
                 is_narrated ? COLOUR_GOLD : COLOUR_TEXT, ALIGN_LEFT);
}
