#include "view/animation/stage.h"

#include <string.h>

#include "board/playback.h"
#include "view/animation/clash_scene.h"
#include "view/animation/cue.h"

/* The computer's squads hurry once there are more than this many, so that its whole turn takes
 * about as long however many it has. */
#define UNHURRIED_SQUADS 4.6
#define TEMPO_MAX 5.0

struct BattleStage {
    StageSetup setup;
    Battle shown;
    Grid grid;
    MapView *map;
    EventLog queue;
    int played;   /* how many of the queued events */
    double due;   /* when the next may be played, on the show's clock */
    bool awaited; /* the camera has had its time to reach the next event */
    int dialogue;
    double pace;
    double tempo;
    Show show; /* stands still while a scene is open */
    ClashScene scene;
};

static double tempo_of(const BattleStage *stage) {
    const Battle *shown = &stage->shown;
    int squads = 0;
    for (int i = 0; i < shown->piece_count; i++) {
        squads += piece_is_present(&shown->pieces[i]) && shown->pieces[i].team == shown->turn;
    }
    bool by_hand = shown->turn == TEAM_PLAYER || stage->setup.two_players;
    return by_hand ? 1 : fmin(fmax(squads / UNHURRIED_SQUADS, 1), TEMPO_MAX);
}

static void stop_animations(BattleStage *stage) {
    memset(&stage->show, 0, sizeof stage->show);
    stage->scene.script.length = 0;
    stage->due = 0;
    stage->awaited = false;
}

BattleStage *stage_create(const StageSetup *setup, const Battle *shown) {
    BattleStage *stage = memory_alloc(1, sizeof *stage);
    stage->setup = *setup;
    stage->grid = setup->scenario->grid;
    stage->grid.cells = memory_alloc((size_t)stage->grid.width, (size_t)stage->grid.height);
    stage->map = map_view_create(setup->art);
    stage->pace = 1;
    stage_jump(stage, shown);
    return stage;
}

void stage_destroy(BattleStage *stage) {
    if (stage) {
        map_view_destroy(stage->map);
        event_log_free(&stage->queue);
        free(stage->grid.cells);
        free(stage);
    }
}

void stage_jump(BattleStage *stage, const Battle *battle) {
    Grid *grid = &stage->grid;
    battle_copy(&stage->shown, battle);
    memcpy(grid->cells, stage->setup.scenario->grid.cells, (size_t)grid->width * grid->height);
    TileChange change;
    for (TileScan scan = tile_scan_all(&battle->changes); tile_scan_next(&scan, &change);) {
        grid->cells[grid_index(grid, change.at)] = change.terrain;
    }
    stage->queue.count = 0;
    stage->played = 0;
    stage->dialogue = NONE;
    stage->tempo = tempo_of(stage);
    stop_animations(stage);
}

static bool has_events(const BattleStage *stage) {
    return stage->played < stage->queue.count;
}

void stage_play(BattleStage *stage, const Event *events, int count) {
    if (!has_events(stage)) {
        stage->queue.count = 0;
        stage->played = 0;
        stage->due = fmax(stage->due, stage->show.now);
    }
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(&stage->queue, events[i]);
    }
}

static void apply_next(BattleStage *stage) {
    const StageSetup *setup = &stage->setup;
    Event event = stage->queue.items[stage->played++];
    if (setup->listener) {
        setup->listener(setup->context, &stage->shown, &event);
    }
    playback_apply(setup->scenario, &stage->shown, &event);
    stage->awaited = false;
    if (event.kind == EVENT_TERRAIN) {
        stage->grid.cells[grid_index(&stage->grid, event.terrain.at)] =
            (uint8_t)event.terrain.after;
    } else if (event.kind == EVENT_TRIGGER &&
               setup->scenario->triggers[event.trigger].line_count > 0) {
        stage->dialogue = event.trigger;
    } else if (event.kind == EVENT_TURN) {
        stage->tempo = tempo_of(stage);
    }
}

void stage_skip(BattleStage *stage) {
    while (has_events(stage) && stage->dialogue == NONE) {
        apply_next(stage);
    }
    stop_animations(stage);
}

void stage_set_pace(BattleStage *stage, double pace) {
    stage->pace = pace;
}

/* What must be in view for an event; empty for one that is not worth moving the camera for. */
static Area scene_of(const Battle *shown, const Event *event) {
    EventKind kind = event->kind;
    if (kind == EVENT_ARRIVED || kind == EVENT_TERRAIN) {
        return area_square(kind == EVENT_ARRIVED ? event->arrival.at : event->terrain.at, 1);
    }
    Area body = event->piece == NONE ? (Area){0} : piece_area(&shown->pieces[event->piece]);
    if (kind == EVENT_STEP) {
        return area_square(event->tile, body.width);
    }
    if (kind == EVENT_MOVE || kind == EVENT_VOLLEY) {
        return event->other == NONE ? body
                                    : area_union(body, piece_area(&shown->pieces[event->other]));
    }
    if (kind == EVENT_BOSS_ACTS || kind == EVENT_BOSS_PHASE) {
        return area_grown(body, 1);
    }
    return kind == EVENT_SWITCH || kind == EVENT_FELL ? body : (Area){0};
}

/* Sends the camera to the next event, and returns how long to wait for it to get there. */
static double lead_camera(BattleStage *stage, const Event *event, Camera *camera, bool at_once) {
    const double near = 2.5;
    Area scene = scene_of(&stage->shown, event);
    if (scene.width == 0 || stage->awaited) {
        return 0;
    }
    stage->awaited = true;
    camera_reveal(camera, scene, at_once);
    bool far = hypot(camera->goal_x - camera->x, camera->goal_y - camera->y) > near;
    return camera->gliding && far ? 0.2 : 0;
}

/* Returns the seconds until the next event is due. */
static double cue_event(BattleStage *stage, Ui *ui, const Event *event, int following) {
    const StageSetup *setup = &stage->setup;
    Cue cue = {.show = &stage->show,
               .ui = ui,
               .audio = setup->audio,
               .rules = setup->scenario->rules,
               .pieces = stage->shown.pieces,
               .event = event,
               .tempo = stage->tempo,
               .scenario = setup->scenario,
               .before = &stage->shown,
               .following = following,
               .two_players = setup->two_players};
    return (cue_fight(&cue) + cue_boss(&cue) + cue_board(&cue)) / stage->tempo;
}

static double cue_next(BattleStage *stage, Ui *ui) {
    return cue_event(stage, ui, &stage->queue.items[stage->played],
                     stage->queue.count - stage->played - 1);
}

void stage_show_switch(BattleStage *stage, Ui *ui, int piece, int old_lead) {
    Event event = {EVENT_SWITCH, .cause = CAUSE_CHOSEN, .piece = piece, .lead.before = old_lead};
    stage->due += cue_event(stage, ui, &event, 0);
    ui_animate(ui);
}

/* Returns whether a scene begins with the next event. */
static bool open_scene(BattleStage *stage, Ui *ui) {
    const Event *events = &stage->queue.items[stage->played];
    SceneScript script = scene_script_find(
        &stage->shown, events, stage->queue.count - stage->played, ui_settings(ui)->clash_scenes);
    if (script.length > 0) {
        stop_animations(stage);
        clash_scene_open(&stage->scene, ui, stage->setup.scenario, &stage->shown, script, events,
                         sqrt(stage->tempo));
    }
    return script.length > 0;
}

/* What befalls other pieces meanwhile is cued on the board, and plays once the scene has closed. */
static void play_scene(BattleStage *stage, Ui *ui, double seconds) {
    ClashScene *scene = &stage->scene;
    clash_scene_advance(scene, seconds);
    while (clash_scene_is_due(scene)) {
        if (!clash_scene_play(scene, ui, stage->setup.audio, &stage->queue.items[stage->played])) {
            stage->due = fmax(stage->due, cue_next(stage, ui));
        }
        apply_next(stage);
    }
}

static void play_due_events(BattleStage *stage, Ui *ui, Camera *camera) {
    Show *show = &stage->show;
    double now = show->now;
    while (has_events(stage) && stage->dialogue == NONE && stage->due <= now) {
        const Event *event = &stage->queue.items[stage->played];
        double wait = lead_camera(stage, event, camera, ui_settings(ui)->reduced_motion);
        if (wait > 0) {
            stage->due += wait / stage->tempo;
            continue;
        }
        if (open_scene(stage, ui)) {
            return;
        }
        /* Each event starts at its exact time in the frame, so that steps follow with no gap. */
        show->now = stage->due;
        stage->due += cue_next(stage, ui);
        apply_next(stage);
    }
    show->now = now;
}

void stage_update(BattleStage *stage, Ui *ui, Camera *camera) {
    Show *show = &stage->show;
    double speed = ui_settings(ui)->animation_speed / 100.0 * stage->pace;
    if (stage->dialogue != NONE) {
        stage->due = show->now;
    }
    if (speed > 0 && stage_shows_scene(stage)) {
        play_scene(stage, ui, ui_elapsed(ui) * speed);
    } else if (speed > 0) {
        show_advance(show, ui_elapsed(ui) * speed);
        play_due_events(stage, ui, camera);
    }
    bool gliding = camera_advance(camera, ui_elapsed(ui) * fmax(speed, 1) * sqrt(stage->tempo));
    bool playing = stage_is_busy(stage) && stage->dialogue == NONE;
    if (gliding || (speed > 0 && (playing || show->now < show->ends))) {
        ui_animate(ui);
    }
}

bool stage_is_busy(const BattleStage *stage) {
    return has_events(stage) || stage->dialogue != NONE || stage->show.now < stage->due ||
           stage_shows_scene(stage);
}

bool stage_shows_scene(const BattleStage *stage) {
    return clash_scene_is_open(&stage->scene);
}

void stage_skip_scene(BattleStage *stage) {
    for (int i = stage->scene.played; i < stage->scene.script.length; i++) {
        apply_next(stage);
    }
    stage->scene.script.length = 0;
}

int stage_dialogue(const BattleStage *stage) {
    return stage->dialogue;
}

void stage_resume(BattleStage *stage) {
    stage->dialogue = NONE;
    stage->due = stage->show.now;
}

const Battle *stage_shown(const BattleStage *stage) {
    return &stage->shown;
}

MapSource stage_map(const BattleStage *stage) {
    const StageSetup *setup = &stage->setup;
    return (MapSource){setup->scenario->rules, &stage->grid, setup->scenario->setting, setup->tiled,
                       &setup->scenario->grid};
}

static void draw_pieces(BattleStage *stage, const DrawContext *draw, const Overlay *overlay,
                        Accents accents) {
    const Scenario *scenario = stage->setup.scenario;
    Battle *shown = &stage->shown;
    Pose poses[PIECES_MAX];
    for (int i = 0; i < shown->piece_count; i++) {
        poses[i] = show_pose(&stage->show, i);
        poses[i].selected = i == accents.selected;
        poses[i].marks = overlay ? overlay->pieces[i] : (PieceMarks){0};
    }
    if (accents.selected < 0 || accents.selected >= shown->piece_count) {
        pieces_draw(draw, scenario, shown, poses);
        return;
    }
    Piece *selected = &shown->pieces[accents.selected];
    Squad squad = selected->squad;
    if (accents.lead != NONE && accents.lead != squad.lead) {
        squad_set_lead(&selected->squad, accents.lead);
    }
    pieces_draw(draw, scenario, shown, poses);
    if (accents.has_ghost && !tile_equal(accents.ghost, selected->at)) {
        Piece ghost = *selected;
        ghost.at = accents.ghost;
        piece_draw(draw, scenario->rules, &ghost, (Pose){.fade = 0.32F});
    }
    selected->squad = squad;
}

void stage_draw(BattleStage *stage, Ui *ui, const Camera *camera, const Overlay *overlay,
                Accents accents) {
    Camera shaken = stage_shows_scene(stage) ? *camera : show_shaken(&stage->show, camera);
    DrawContext draw = {ui, stage->setup.art, &shaken};
    MapSource source = stage_map(stage);
    map_view_draw(stage->map, ui, &source, &shaken, overlay);
    draw_pieces(stage, &draw, overlay, accents);
    cursor_draw(&draw, accents.cursor, COLOUR_TEXT);
    if (stage_shows_scene(stage)) {
        clash_scene_draw(&stage->scene, &draw);
    } else {
        show_draw(&stage->show, &draw, stage->setup.scenario->rules, &stage->shown);
    }
}
