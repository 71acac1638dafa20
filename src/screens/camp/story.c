/* A scene of the story: the speakers stand on a backdrop, and each line is typed out. */
#include <math.h>
#include <string.h>

#include "base/utf8.h"
#include "platform/audio/audio.h"
#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"

enum {
    CAST_PER_SIDE = 3,
    ACTOR = 250,
    BOSS_ACTOR = 380,
    ACTOR_SPACING = 165,
    PANEL_WIDTH = 1000,
    PANEL_HEIGHT = 132,
    PLATE_HEIGHT = 36,
    HOP_HEIGHT = 14,
    BYTES_PER_SECOND = 70,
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

static Team speaker_team(const Rules *rules, const char *id) {
    const Fighter *body = rules_find_body(rules, id);
    bool is_foe = rules_find(rules, SECTION_BOSSES, id) != NONE || (body && body->minion);
    return is_foe ? TEAM_ENEMY : TEAM_PLAYER;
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

static void cast_line(StoryCast *cast, const Rules *rules, const StoryLine *line, int index) {
    static const Attitude attitudes[] = {
        [POSE_STANDING] = ATTITUDE_STANDING,
        [POSE_HURT] = ATTITUDE_HURT,
        [POSE_CHEER] = ATTITUDE_CHEER,
    };
    KIND_CHECK(attitudes, POSE_COUNT);
    Team team = speaker_team(rules, line->speaker);
    Figure figure;
    if (!figure_of_id(rules, line->speaker, team, &figure)) {
        return;
    }
    Actor *actor = cast_find(cast, line->speaker);
    if (!actor) {
        const Actor *opposite = &cast->sides[1][0];
        bool faces_foe = opposite->id && opposite->figure.team == TEAM_ENEMY;
        int side = team == TEAM_ENEMY ? 1 : faces_foe ? 0 : cast->entrances++ % 2;
        side = line->side == SIDE_EITHER ? side : line->side == SIDE_RIGHT;
        figure.faces_left = side == 1;
        actor = cast_vacancy(cast, side);
        *actor = (Actor){.id = line->speaker, .figure = figure};
    }
    actor->figure.attitude = attitudes[line->pose];
    actor->last_line = index;
}

/* Who is on stage at a line: those who have spoken since the backdrop last changed. */
static StoryCast cast_at(const Rules *rules, Story story, int current) {
    int first = current;
    while (first > 0 &&
           text_equal(story.lines[first - 1].backdrop, story.lines[current].backdrop)) {
        first--;
    }
    StoryCast cast = {0};
    for (int i = first; i <= current; i++) {
        cast_line(&cast, rules, &story.lines[i], i);
    }
    return cast;
}

static void draw_actor(App *app, const Actor *actor, Point feet, bool speaks, double began) {
    Figure figure = actor->figure;
    int size = figure.boss ? BOSS_ACTOR : ACTOR;
    Rect rect = {feet.x - size / 2, feet.y - size, size, size};
    if (speaks) {
        rect.y -= (int)(HOP_HEIGHT * sin(M_PI * ui_progress(app->ui, began, HOP_SECONDS)));
        figure.selected = true;
    } else {
        figure.flash = LISTENER_SHADE;
    }
    scenery_standing(app, rect, figure);
}

/* The speaker is drawn last, in front. Returns its side, or NONE. */
static int draw_cast(App *app, const StoryCast *cast, Point middle, const StoryScene *scene) {
    int speaking_side = NONE;
    for (int speaks = 0; speaks <= 1; speaks++) {
        for (int i = 2 * CAST_PER_SIDE - 1; i >= 0; i--) {
            const Actor *actor = &cast->sides[i % 2][i / 2];
            if (actor->id && (actor->last_line == scene->line) == speaks) {
                int offset = ACTOR * 3 / 4 + i / 2 * ACTOR_SPACING;
                Point feet = {middle.x + (i % 2 ? offset : -offset), middle.y};
                draw_actor(app, actor, feet, speaks, scene->page_began);
                speaking_side = speaks ? i % 2 : NONE;
            }
        }
    }
    return speaking_side;
}

static void draw_name_plate(App *app, Rect panel, const char *speaker, bool on_right) {
    Ui *ui = app->ui;
    Team team = speaker_team(app->rules, speaker);
    const Fighter *fighter = rules_find_body(app->rules, speaker);
    const char *name = tr(ui, fighter ? fighter->label.name : speaker);
    TextStyle style = STYLE(FACE_NAME, 19, COLOUR_TEXT, ALIGN_CENTRE);
    int width = clamp_int(ui_text_width(ui, name, style) + 4 * UI_PADDING, 150, panel.width / 2);
    Rect row = {panel.x + 32, panel.y - PLATE_HEIGHT / 2, panel.width - 64, PLATE_HEIGHT};
    Rect plate = on_right ? cut_right(&row, width, 0) : cut_left(&row, width, 0);
    ui_rounded(ui, plate, CARD_RADIUS + 2, COLOUR_EDGE);
    ui_rounded(ui, rect_inset(plate, 2, 2), CARD_RADIUS, team_colour(team, SHADE_DARK));
    ui_rounded_outline(ui, rect_inset(plate, 2, 2), CARD_RADIUS, 1, COLOUR_BRASS);
    ui_label_cut(ui, rect_inset(plate, UI_PADDING, 4), name, style);
}

/* Returns whether all of it is showing. */
static bool type_page(Ui *ui, Rect rect, const char *text, TextStyle style,
                      const StoryScene *scene) {
    size_t length = strlen(text);
    double typed = scene->page_shown
                       ? 1
                       : ui_progress(ui, scene->page_began, (double)length / BYTES_PER_SECOND);
    ui_prose_partly(ui, rect, text, style,
                    utf8_whole_length(text, (size_t)(typed * (double)length)));
    return typed >= 1;
}

static void turn_to(App *app, StoryScene *scene, int line, int page) {
    audio_play(app->audio, SOUND_PAGE);
    *scene = (StoryScene){.line = line, .page = page, .page_began = ui_time(app->ui)};
}

static bool skip_button(Ui *ui) {
    Rect room = rect_inset(ui_screen(ui), SCENE_MARGIN, SCENE_MARGIN);
    Rect row = cut_top(&room, SCENE_TOOL, 0);
    Button skip = {
        .label = tr(ui, "Skip"), .icon = "skip", .shortcut = SHORTCUT_SKIP, .back = true};
    return ui_button(ui, "story.skip", cut_right(&row, 130, 0), skip);
}

bool story_frame(App *app, const Campaign *campaign, Story story, StoryScene *scene) {
    Ui *ui = app->ui;
    const StoryLine *line = &story.lines[scene->line];
    Rect screen = ui_screen(ui);
    Rect panel = {rect_centre(screen).x - PANEL_WIDTH / 2,
                  rect_bottom(screen) - PANEL_HEIGHT - SCENE_MARGIN, PANEL_WIDTH, PANEL_HEIGHT};
    scenery_backdrop(app, campaign, line->backdrop);
    StoryCast cast = cast_at(app->rules, story, scene->line);
    int side = draw_cast(app, &cast, (Point){rect_centre(panel).x, panel.y + UI_GAP}, scene);

    Rect room = rect_inset(ui_panel(ui, panel), UI_PADDING, 0);
    if (*line->speaker) {
        draw_name_plate(app, panel, line->speaker, side == 1);
    }
    cut_top(&room, 12, 0);
    Rect corner = cut_right(&room, 56, UI_GAP);
    TextStyle style = STYLE(FACE_PROSE, 20, *line->speaker ? COLOUR_TEXT : COLOUR_GOLD, ALIGN_LEFT);
    ProsePage page = ui_prose_page(ui, room, tr(ui, line->text), style, scene->page);
    bool whole = type_page(ui, room, page.text, style, scene);
    ui_label(ui, cut_bottom(&corner, 18, 0), ui_format(ui, "%d / %d", scene->line + 1, story.count),
             style_centred(STYLE_CAPTION));
    ui_icon_faded(ui, cut_bottom(&corner, 26, 0), "arrow-right", whole ? 0 : 170);

    ui_default_focus(ui, "story.next");
    bool next = ui_touch(ui, "story.next", screen, TOUCH_SILENT | TOUCH_NO_RING).clicked;
    bool skipped = skip_button(ui);
    if (next && !whole) {
        scene->page_shown = true;
    } else if (next && !page.is_last) {
        turn_to(app, scene, scene->line, scene->page + 1);
    } else if (next && scene->line + 1 < story.count) {
        turn_to(app, scene, scene->line + 1, 0);
    } else if (scene->page > 0 && ui_key(ui, KEY_BACKSPACE)) {
        turn_to(app, scene, scene->line, scene->page - 1);
    } else if (scene->line > 0 && ui_key(ui, KEY_BACKSPACE)) {
        turn_to(app, scene, scene->line - 1, 0);
    } else {
        return skipped || next;
    }
    return false;
}
