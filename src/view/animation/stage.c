#include "view/animation/stage.h"

#include <string.h>

#include "board/playback.h"
#include "view/animation/clash_scene.h"
#include "view/animation/cue.h"
#include "view/map/errand_marks.h"
#include "view/text/beat.h"

/* The computer's squads hurry once there are more than this many, so that its whole turn takes
 * about as long however many it has. */
#define UNHURRIED_SQUADS 3.8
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
    Speech speech; /* of that trigger */
    Area view;     /* the tiles on the screen, or soon to be */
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

static void apply_event(BattleStage *stage, const Event *event) {
    const Scenario *scenario = stage->setup.scenario;
    playback_apply(scenario, &stage->shown, event);
    if (event->kind == EVENT_TERRAIN) {
        stage->grid.cells[grid_index(&stage->grid, event->terrain.at)] =
            (uint8_t)event->terrain.after;
    } else if (event_speech(scenario, event).count > 0) {
        stage->dialogue = event->kind == EVENT_TRIGGER ? event->trigger : event->action.trigger;
        stage->speech = event_speech(scenario, event);
    } else if (event->kind == EVENT_TURN) {
        stage->tempo = tempo_of(stage);
    }
}

static const Event *next_event(const BattleStage *stage) {
    return &stage->queue.items[stage->played];
}

static int events_left(const BattleStage *stage) {
    return stage->queue.count - stage->played;
}

static int next_beat_length(const BattleStage *stage) {
    return beat_length(next_event(stage), events_left(stage));
}

/* Returns how many events the beat had. */
static int apply_beat(BattleStage *stage) {
    const StageSetup *setup = &stage->setup;
    int length = next_beat_length(stage);
    if (setup->listener) {
        setup->listener(setup->context, &stage->shown, next_event(stage), length);
    }
    for (int i = 0; i < length; i++) {
        apply_event(stage, &stage->queue.items[stage->played++]);
    }
    stage->awaited = false;
    return length;
}

void stage_skip(BattleStage *stage) {
    while (has_events(stage) && stage->dialogue == NONE) {
        apply_beat(stage);
    }
    stop_animations(stage);
}

void stage_set_pace(BattleStage *stage, double pace) {
    stage->pace = pace;
}

/* What must be in view for an event; empty for one that is not worth moving the camera for. */
static Area scene_of(const Scenario *scenario, const Battle *shown, const Event *event) {
    EventKind kind = event->kind;
    if (kind == EVENT_ACTION) {
        return event_action(scenario, event)->area;
    }
    if (kind == EVENT_ARRIVED || kind == EVENT_SUMMONED) {
        return area_square(kind == EVENT_ARRIVED ? event->arrival.at : event->summoned.at, 1);
    }
    if (kind == EVENT_TERRAIN) {
        /* Only a trigger's: a blow's tiles are in view already, and a fire may spread anywhere. */
        return event->cause == CAUSE_NONE ? area_square(event->terrain.at, 1) : (Area){0};
    }
    Area body = event->piece == NONE ? (Area){0} : piece_area(&shown->pieces[event->piece]);
    if (kind == EVENT_STEP) {
        return area_square(event->tile, body.width);
    }
    if (kind == EVENT_MOVE || kind == EVENT_VOLLEY) {
        return event->other == NONE ? body
                                    : area_union(body, piece_area(&shown->pieces[event->other]));
    }
    if (kind == EVENT_TERCET || kind == EVENT_AIM) {
        return area_union(body, kind == EVENT_AIM ? area_square(event->aim.at, 1)
                                                  : event->tercet.zone.core);
    }
    if (kind == EVENT_BOSS_ACTS || kind == EVENT_BOSS_PHASE) {
        return area_grown(body, 1);
    }
    bool is_notable = kind == EVENT_SWITCH || kind == EVENT_FELL || kind == EVENT_SCORE ||
                      kind == EVENT_USE || kind == EVENT_TALK || kind == EVENT_TEAM ||
                      (kind == EVENT_LEFT && event->presence == PRESENCE_REMOVED);
    return is_notable ? body : (Area){0};
}

/* Sends the camera to the next event, and returns how long to wait for it to get there. */
static double lead_camera(BattleStage *stage, const Event *event, Camera *camera, bool at_once) {
    const double near = 2.5;
    Area scene = scene_of(stage->setup.scenario, &stage->shown, event);
    if (scene.width == 0 || stage->awaited) {
        return 0;
    }
    stage->awaited = true;
    camera_reveal(camera, scene, at_once);
    bool far = hypot(camera->goal_x - camera->x, camera->goal_y - camera->y) > near;
    return camera->gliding && far ? 0.2 : 0;
}

static Area coming_view(const Camera *camera) {
    Camera arrived = *camera;
    if (camera->gliding) {
        camera_go_to(&arrived, camera->goal_x, camera->goal_y, true);
    }
    return camera_visible(&arrived);
}

static Cue cue_of(BattleStage *stage, Ui *ui, const Event *event) {
    const StageSetup *setup = &stage->setup;
    return (Cue){.show = &stage->show,
                 .ui = ui,
                 .rules = setup->scenario->rules,
                 .pieces = stage->shown.pieces,
                 .event = event,
                 .tempo = stage->tempo,
                 .scenario = setup->scenario,
                 .before = &stage->shown,
                 .length = 1,
                 .view = stage->view,
                 .two_players = setup->two_players};
}

/* Returns the seconds until the beat after it is due. */
static double cue_next(BattleStage *stage, Ui *ui) {
    Cue cue = cue_of(stage, ui, next_event(stage));
    cue.length = next_beat_length(stage);
    cue.following = events_left(stage) - 1;
    return (cue_fight(&cue) + cue_boss(&cue) + cue_board(&cue) + cue_trigger(&cue)) / stage->tempo;
}

void stage_show_switch(BattleStage *stage, Ui *ui, int piece, int old_lead) {
    Event event = {EVENT_SWITCH, .cause = CAUSE_CHOSEN, .piece = piece, .lead.before = old_lead};
    Cue cue = cue_of(stage, ui, &event);
    stage->due += cue_fight(&cue) / stage->tempo;
    ui_animate(ui);
}

/* Returns whether a scene begins with the next event. */
static bool open_scene(BattleStage *stage, Ui *ui) {
    const Event *events = next_event(stage);
    SceneScript script =
        scene_script_find(&stage->shown, events, events_left(stage), ui_settings(ui)->clash_scenes);
    if (script.length == 0) {
        return false;
    }
    stop_animations(stage);
    clash_scene_open(&stage->scene, ui, stage->setup.scenario, &stage->shown, script, events,
                     sqrt(stage->tempo));
    /* A scene cannot show the shape of a blow, so its tiles erupt when the board comes back. */
    Cue cue = cue_of(stage, ui, events);
    if (events->kind == EVENT_TERCET) {
        cue_tercet_eruptions(&cue, 0);
    } else if (events->kind == EVENT_BOSS_ACTS) {
        cue_boss_eruptions(&cue, 0);
    }
    return true;
}

/* What befalls other pieces meanwhile is cued on the board, and plays once the scene has closed. */
static void play_scene(BattleStage *stage, Ui *ui, double seconds) {
    ClashScene *scene = &stage->scene;
    clash_scene_advance(scene, seconds);
    while (clash_scene_is_due(scene)) {
        if (!clash_scene_play(scene, ui, next_event(stage), next_beat_length(stage))) {
            stage->due = fmax(stage->due, cue_next(stage, ui));
        }
        apply_beat(stage);
    }
    show_play_sounds(&scene->close_up.show, stage->setup.audio);
}

static void play_due_events(BattleStage *stage, Ui *ui, Camera *camera) {
    Show *show = &stage->show;
    double now = show->now;
    while (has_events(stage) && stage->dialogue == NONE && stage->due <= now) {
        const Event *event = next_event(stage);
        double wait = lead_camera(stage, event, camera, ui_settings(ui)->reduced_motion);
        if (wait > 0) {
            stage->due += wait / stage->tempo;
            continue;
        }
        stage->view = coming_view(camera);
        if (open_scene(stage, ui)) {
            return;
        }
        /* Each event starts at its exact time in the frame, so that steps follow with no gap. */
        show->now = stage->due;
        stage->due += cue_next(stage, ui);
        apply_beat(stage);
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
        show_play_sounds(show, stage->setup.audio);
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
    for (int played = stage->scene.played; played < stage->scene.script.length;) {
        played += apply_beat(stage);
    }
    stage->scene.script.length = 0;
}

int stage_dialogue(const BattleStage *stage) {
    return stage->dialogue;
}

Speech stage_speech(const BattleStage *stage) {
    return stage->speech;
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
    errand_marks_draw(&draw, stage->setup.scenario, &stage->shown);
    cursor_draw(&draw, accents.cursor, COLOUR_TEXT);
    if (stage_shows_scene(stage)) {
        clash_scene_draw(&stage->scene, &draw);
    } else {
        show_draw(&stage->show, &draw, stage->setup.scenario->rules, &stage->shown);
    }
}
