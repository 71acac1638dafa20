#include "panels/battle/battlefield.h"

#include "board/playback.h"
#include "content/scenario/playable.h"
#include "panels/hud.h"
#include "view/map/minimap.h"

enum {
    MARGIN = 12,
    BOTTOM_HEIGHT = 132,
    SQUAD_WIDTH = 424,
    MIDDLE_WIDTH = 432,
    CORNER_WIDTH = 376,
    OBJECTIVE_WIDTH = 440,
    OBJECTIVE_HEIGHT = 52,
    BOSS_WIDTH = 220,
    TOOLS_WIDTH = 240,
    MINIMAP_WIDTH = 168,
    MINIMAP_HEIGHT = 124,
    MINIMAP_FRAME = 7,
    LOG_WIDTH = 340,
    EDGE_PAN_SPEED = 700, /* units a second */
};

static void hear(void *context, const Battle *before, const Event *event) {
    Battlefield *field = context;
    journal_add(&field->journal, &field->narrator, before, event);
    if (event->kind == EVENT_CLASH || event->kind == EVENT_BOSS_ACTS ||
        (event->kind == EVENT_STEP && event->cause == CAUSE_WALK)) {
        field->subject = event->piece;
    }
    field->revision++;
}

/* All zeros if it cannot be read; the terrain is then drawn in the game's own way. */
static TiledMap document_of(const char *packed_map, const Rules *rules) {
    PlayableMap map;
    Error error;
    if (!playable_unpack(&map, packed_map, "", rules, &error)) {
        return (TiledMap){0};
    }
    scenario_free(&map.scenario);
    return map.document;
}

void battlefield_open(Battlefield *field, App *app, const LoadedBattle *battle,
                      const Battle *shown) {
    const Scenario *scenario = &battle->scenario;
    *field = (Battlefield){.app = app, .ui = app->ui, .scenario = scenario, .subject = NONE};
    bool two_players = lone_person(battle->players) != TEAM_PLAYER;
    field->narrator = (Narrator){ui_catalogue(app->ui), scenario, two_players};
    field->document = document_of(battle->map, scenario->rules);
    StageSetup setup = {.art = app->art,
                        .audio = app->audio,
                        .scenario = scenario,
                        .tiled = field->document.root ? &field->document : NULL,
                        .listener = hear,
                        .context = field,
                        .two_players = two_players};
    field->stage = stage_create(&setup, shown);
    field->revision = 1;
}

void battlefield_close(Battlefield *field) {
    stage_destroy(field->stage);
    tiled_free(&field->document);
    overlay_free(&field->overlay);
    journal_clear(&field->journal);
}

void battlefield_jump(Battlefield *field, const Battle *start, const Event *events, int count) {
    Battle shown = *start;
    journal_clear(&field->journal);
    for (int i = 0; i < count; i++) {
        journal_add(&field->journal, &field->narrator, &shown, &events[i]);
        playback_apply(field->scenario, &shown, &events[i]);
    }
    stage_jump(field->stage, &shown);
    field->line = field->page = 0;
    field->page_seconds = 0;
    field->looked_away = false;
    field->revision++;
}

static HudLayout lay_out(const Battlefield *field) {
    HudLayout layout;
    Rect room = rect_inset(ui_screen(field->ui), MARGIN, MARGIN);
    Rect bottom = cut_bottom(&room, BOTTOM_HEIGHT, MARGIN);
    layout.squad = cut_left(&bottom, SQUAD_WIDTH, MARGIN);
    layout.corner = cut_right(&bottom, CORNER_WIDTH, MARGIN);
    layout.middle = rect_centred(bottom, MIDDLE_WIDTH, BOTTOM_HEIGHT);
    Rect right = {rect_right(room) - MINIMAP_WIDTH, room.y, MINIMAP_WIDTH, room.height};
    layout.minimap = cut_bottom(&right, MINIMAP_HEIGHT, MARGIN);
    layout.boss = (Rect){rect_right(room) - BOSS_WIDTH, room.y, BOSS_WIDTH, right.height};
    int tools_end = battlefield_boss(field) == NONE ? rect_right(room) : layout.boss.x - UI_GAP;
    layout.tools = (Rect){tools_end - TOOLS_WIDTH, room.y, TOOLS_WIDTH, HUD_TOOL};
    layout.notes = cut_left(&room, OBJECTIVE_WIDTH, 0);
    layout.objective = cut_top(&layout.notes, OBJECTIVE_HEIGHT, 2 * UI_GAP);
    layout.notes.height -= 2 * MARGIN;
    return layout;
}

/* The area around a team's pieces, or with NONE around all pieces. */
static Area pieces_bounds(const Battle *battle, int team) {
    Area bounds = {0};
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (piece_is_present(piece) && (team == NONE || piece->team == team)) {
            bounds = area_union(bounds, piece_area(piece));
        }
    }
    return bounds;
}

/* Zooms in on a map that is narrower than the window, as long as all of `pieces` stays in view. */
static void fill_window(Camera *camera, Area pieces) {
    enum { STEPS_MAX = 3 };
    for (int i = 0; i < STEPS_MAX && camera->map_width * camera->tile < camera->viewport.width;
         i++) {
        Camera closer = *camera;
        camera_zoom(&closer, 1, rect_centre(camera->clear));
        Rect shown = camera_area_rect(&closer, pieces);
        if (shown.width + closer.tile > closer.clear.width ||
            shown.height + closer.tile > closer.clear.height) {
            return;
        }
        *camera = closer;
    }
}

/* The first view: centred on the pieces, with the map filling the window if it can. The squads that
 * move first are always in view. */
static void frame_opening(Battlefield *field) {
    const Battle *battle = battlefield_battle(field);
    Camera *camera = &field->camera;
    fill_window(camera, pieces_bounds(battle, NONE));
    camera_centre_on(camera, pieces_bounds(battle, NONE), true);
    camera_reveal(camera, pieces_bounds(battle, battle->turn), true);
    field->shows_minimap =
        2 * area_tile_count(camera_visible(camera)) < camera->map_width * camera->map_height;
    for (int i = battle->piece_count - 1; i >= 0; i--) {
        if (piece_is_present(&battle->pieces[i]) && battle->pieces[i].team == battle->turn) {
            field->subject = i;
            field->cursor = battle->pieces[i].at;
        }
    }
}

static bool has_boss(const Scenario *scenario) {
    for (int i = 0; i < scenario->placement_count; i++) {
        if (scenario->placements[i].boss != NONE) {
            return true;
        }
    }
    return false;
}

/* The part that no panel covers stays the same all battle long, or the board would jump. */
static void frame_camera(Battlefield *field) {
    Ui *ui = field->ui;
    Rect clear = ui_screen(ui);
    clear.y = rect_bottom(field->layout.objective);
    clear.height = field->layout.squad.y - clear.y;
    clear.width = has_boss(field->scenario) ? field->layout.boss.x : clear.width;
    clear = ui_to_pixels(ui, clear);
    Camera *camera = &field->camera;
    bool opening = camera->tile == 0;
    bool refits = !opening && !field->zoomed && !rect_equal(clear, camera->clear);
    Area middle = area_square(tile_at((int)camera->x, (int)camera->y), 1);
    if (refits) {
        *camera = (Camera){0};
    }
    camera_frame(camera, canvas_bounds(ui_canvas(ui)), clear, field->scenario->grid.width,
                 field->scenario->grid.height, ui_scale(ui));
    if (opening) {
        frame_opening(field);
    } else if (refits) {
        const Battle *battle = battlefield_battle(field);
        fill_window(camera, pieces_bounds(battle, NONE));
        camera_centre_on(camera, middle, true);
        camera_reveal(camera, pieces_bounds(battle, battle->turn), true);
    }
}

static void pan_and_zoom(Battlefield *field, const WorldInput *input) {
    Ui *ui = field->ui;
    Camera *camera = &field->camera;
    if (input->dragging) {
        camera_drag(camera, input->drag);
    } else if (input->edge.x || input->edge.y) {
        int pixels = (int)(ui_px(ui, EDGE_PAN_SPEED) * ui_elapsed(ui));
        camera_drag(camera, (Point){-input->edge.x * pixels, -input->edge.y * pixels});
        ui_animate(ui);
    }
    if (input->wheel) {
        camera_zoom(camera, input->wheel, input->pointer);
    }
    int steps = ui_shortcut(ui, SHORTCUT_ZOOM_IN) - ui_shortcut(ui, SHORTCUT_ZOOM_OUT);
    if (steps) {
        camera_zoom(camera, steps, rect_centre(camera->clear));
    }
    field->zoomed |= input->wheel || steps;
}

static void move_cursor(Battlefield *field, const WorldInput *input) {
    const Grid *grid = &field->scenario->grid;
    if (!ui_using_keys(field->ui) || input->clicked) {
        Tile tile = camera_tile_at(&field->camera, input->pointer);
        field->pointing = input->hovered && grid_contains(grid, tile);
        field->cursor = field->pointing ? tile : field->cursor;
        return;
    }
    field->pointing = input->focused;
    Tile next = tile_at(field->cursor.x + input->step.x, field->cursor.y + input->step.y);
    if (!tile_equal(next, field->cursor) && grid_contains(grid, next)) {
        field->cursor = next;
        camera_reveal(&field->camera, area_grown(area_square(next, 1), 1), false);
    }
}

WorldInput battlefield_begin_frame(Battlefield *field) {
    field->layout = lay_out(field);
    frame_camera(field);
    WorldInput input = ui_world(field->ui, BATTLEFIELD_ID, ui_screen(field->ui));
    pan_and_zoom(field, &input);
    move_cursor(field, &input);
    if (field->subject >= battlefield_battle(field)->piece_count) {
        field->subject = NONE;
    }
    return input;
}

int battlefield_pointed_piece(const Battlefield *field) {
    return field->pointing ? battle_piece_at(battlefield_battle(field), field->cursor) : NONE;
}

/* Whether there is empty space on one side only, as after following a foe to the map's edge. */
static bool shows_gap_at_side(const Camera *camera) {
    int left = camera_tile_rect(camera, tile_at(0, 0)).x - camera->viewport.x;
    int right = camera->viewport.width - left - camera->map_width * camera->tile;
    return (left > 0) != (right > 0);
}

void battlefield_look_at(Battlefield *field, int piece) {
    const Piece *seen = &battlefield_battle(field)->pieces[piece];
    bool at_once = field->app->settings.reduced_motion;
    if (shows_gap_at_side(&field->camera)) {
        camera_centre_on(&field->camera, piece_area(seen), at_once);
    } else {
        camera_reveal(&field->camera, area_grown(piece_area(seen), 2), at_once);
    }
    field->cursor = seen->at;
    field->subject = piece;
}

static bool is_boss_on_board(const Battle *battle, int piece) {
    return piece != NONE && piece < battle->piece_count &&
           piece_is_present(&battle->pieces[piece]) && piece_is_boss(&battle->pieces[piece]);
}

int battlefield_boss(const Battlefield *field) {
    const Battle *battle = battlefield_battle(field);
    if (is_boss_on_board(battle, field->subject)) {
        return field->subject;
    }
    for (int i = 0; i < battle->piece_count; i++) {
        if (is_boss_on_board(battle, i)) {
            return i;
        }
    }
    return NONE;
}

bool battlefield_is_clear(const Battlefield *field, Rect rect) {
    return rect_equal(rect, rect_intersection(rect, ui_to_units(field->ui, field->camera.clear)));
}

DrawContext battlefield_draw_context(const Battlefield *field) {
    return (DrawContext){field->ui, field->app->art, &field->camera};
}

void battlefield_play_music(const Battlefield *field) {
    Music music = battlefield_boss(field) == NONE ? MUSIC_BATTLE : MUSIC_BOSS;
    audio_play_music(field->app->audio,
                     battlefield_battle(field)->outcome == OUTCOME_NONE ? music : MUSIC_NONE);
}

static void minimap_panel(Battlefield *field) {
    const Grid *grid = &field->scenario->grid;
    Rect room = rect_inset(field->layout.minimap, MINIMAP_FRAME, MINIMAP_FRAME);
    int width = min_int(room.width, max_int(HUD_TOOL, room.height * grid->width / grid->height));
    int height = min_int(room.height, max_int(HUD_TOOL, room.width * grid->height / grid->width));
    Rect rect = {rect_right(room) - width, rect_bottom(room) - height, width, height};
    ui_panel(field->ui, rect_inset(rect, -MINIMAP_FRAME, -MINIMAP_FRAME));
    MapSource source = stage_map(field->stage);
    minimap(field->ui, field->app->art, "battle.minimap", rect, &source, battlefield_battle(field),
            &field->camera);
}

void battlefield_aids(Battlefield *field, Rect *tools, Rect notes, bool corner_is_tall) {
    Ui *ui = field->ui;
    Button map = {.icon = "grid",
                  .tooltip = tr(ui, "Minimap"),
                  .selected = field->shows_minimap,
                  .shortcut = SHORTCUT_MINIMAP};
    Button log = {.icon = "log",
                  .tooltip = tr(ui, "Log"),
                  .selected = field->shows_log,
                  .shortcut = SHORTCUT_LOG};
    field->shows_minimap ^= hud_tool(ui, "battle.show_minimap", tools, map);
    field->shows_log ^= hud_tool(ui, "battle.show_log", tools, log);
    if (field->shows_minimap && !corner_is_tall) {
        minimap_panel(field);
    }
    if (field->shows_log) {
        notes.width = LOG_WIDTH;
        field->shows_log = journal_panel(&field->journal, ui, notes);
    }
}
