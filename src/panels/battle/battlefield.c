#include "panels/battle/battlefield.h"

#include "panels/battle/panels.h"

#include "board/playback.h"
#include "content/scenario/playable.h"
#include "panels/hud.h"
#include "view/text/beat.h"

enum {
    BAR_HEIGHT = 44,
    COLUMN_WIDTH = 304,
    EDGE_PAN_SPEED = 700, /* units a second */
};

static void hear(void *context, const Battle *before, const Event *event, int count) {
    Battlefield *field = context;
    journal_add(&field->journal, &field->narrator, before, event, count);
    if (event->kind == EVENT_CLASH || event->kind == EVENT_TERCET || event->kind == EVENT_AIM ||
        event->kind == EVENT_BOSS_ACTS ||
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
    Battle shown;
    battle_copy(&shown, start);
    journal_clear(&field->journal);
    for (int i = 0, next_beat = 0; i < count; i++) {
        if (i == next_beat) {
            next_beat += beat_length(&events[i], count - i);
            journal_add(&field->journal, &field->narrator, &shown, &events[i], next_beat - i);
        }
        playback_apply(field->scenario, &shown, &events[i]);
    }
    stage_jump(field->stage, &shown);
    field->line = field->page = 0;
    field->page_seconds = 0;
    field->looked_away = false;
    field->revision++;
}

static HudLayout lay_out(const Scenario *scenario, Rect screen) {
    HudLayout layout;
    layout.bar = cut_top(&screen, BAR_HEIGHT, 0);
    layout.column = cut_right(&screen, COLUMN_WIDTH, 0);
    layout.shelf = cut_left(&screen, relic_shelf_width(scenario, screen.height), 0);
    layout.viewport = screen;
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

/* The first view is the whole map if it fits, and otherwise centred on the pieces. The squads that
 * move first are always in view. */
static void frame_opening(Battlefield *field) {
    const Battle *battle = battlefield_battle(field);
    Camera *camera = &field->camera;
    camera_fill(camera);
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

static void frame_camera(Battlefield *field) {
    const Battle *battle = battlefield_battle(field);
    const Grid *grid = &field->scenario->grid;
    Rect viewport = ui_to_pixels(field->ui, field->layout.viewport);
    Camera *camera = &field->camera;
    bool opening = camera->tile == 0;
    bool resized = !rect_equal(viewport, camera->viewport);
    camera_frame(camera, viewport, viewport, grid->width, grid->height, ui_scale(field->ui));
    if (opening) {
        frame_opening(field);
    } else if (resized && !field->zoomed) {
        camera_fill(camera);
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

void battlefield_reveal(Battlefield *field, Area area) {
    if (!camera_shows(&field->camera, area)) {
        camera_reveal(&field->camera, area_grown(area, 2), field->app->settings.reduced_motion);
    }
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
        battlefield_reveal(field, area_square(next, 1));
    }
}

/* A clash scene takes the board's input, so that the press which skips it gives no order. */
static WorldInput watch_scene(Battlefield *field, const WorldInput *input) {
    if (input->clicked || input->confirmed || ui_shortcut(field->ui, SHORTCUT_SKIP)) {
        stage_skip_scene(field->stage);
    }
    field->pointing = false;
    return (WorldInput){.pointer = input->pointer};
}

WorldInput battlefield_begin_frame(Battlefield *field) {
    field->layout = lay_out(field->scenario, ui_screen(field->ui));
    frame_camera(field);
    WorldInput input = ui_world(field->ui, BATTLEFIELD_ID, field->layout.viewport);
    if (stage_shows_scene(field->stage)) {
        return watch_scene(field, &input);
    }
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

void battlefield_look_at(Battlefield *field, int piece) {
    const Piece *seen = &battlefield_battle(field)->pieces[piece];
    battlefield_reveal(field, piece_area(seen));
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

DrawContext battlefield_draw_context(const Battlefield *field) {
    return (DrawContext){field->ui, field->app->art, &field->camera};
}

static Music usual_music(const Battlefield *field) {
    return battlefield_boss(field) == NONE ? music_of_setting(field->scenario->setting)
                                           : MUSIC_BOSS;
}

void battlefield_play_music(const Battlefield *field) {
    const Music tracks[] = {[TUNE_USUAL] = usual_music(field), [TUNE_BATTLE] = MUSIC_BATTLE,
                            [TUNE_BOSS] = MUSIC_BOSS,          [TUNE_CAMP] = MUSIC_CAMP,
                            [TUNE_TITLE] = MUSIC_TITLE,        [TUNE_SILENCE] = MUSIC_NONE,
                            [TUNE_FROST] = MUSIC_FROST,        [TUNE_EMBER] = MUSIC_EMBER,
                            [TUNE_RIVALS] = MUSIC_RIVALS,      [TUNE_FINALE] = MUSIC_FINALE};
    KIND_CHECK(tracks, TUNE_COUNT);
    const Battle *battle = battlefield_battle(field);
    audio_play_music(field->app->audio,
                     battle->outcome == OUTCOME_NONE ? tracks[battle->tune] : MUSIC_NONE);
}
