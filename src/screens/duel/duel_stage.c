#include "screens/duel/duel_stage.h"

#include "panels/page.h"
#include "view/text/narrate.h"

#define TEMPO 0.6
/* Whatever is shown stays at least this long, so that its line in the log can be read. */
#define READING_SECONDS 0.55

/* In the coordinates of the arena's picture. */
enum { GROUND_Y = 500, TILE = 170 };

void duel_stage_init(DuelStage *stage, const Rules *rules, const Squad squads[2]) {
    *stage = (DuelStage){0};
    Piece left = {.squad = squads[0], .team = TEAM_PLAYER, .size = 1, .mind = NONE};
    Piece right = {.squad = squads[1], .team = TEAM_ENEMY, .size = 1, .mind = NONE};
    close_up_begin(&stage->close_up, rules, &left, &right, TEMPO);
}

void duel_stage_free(DuelStage *stage) {
    for (int i = 0; i < stage->log.count; i++) {
        free(stage->log.items[i].text);
    }
    free(stage->log.items);
    event_log_free(&stage->events);
}

void duel_stage_begin_round(DuelStage *stage, App *app, int round) {
    const char *heading = tr(app->ui, "Round {round}", ARGS(INT_ARG("round", round)));
    ARRAY_PUSH(&stage->log, (DuelLine){memory_copy_text(heading), true});
}

bool duel_stage_is_busy(const DuelStage *stage) {
    return !close_up_is_due(&stage->close_up) || stage->played < stage->events.count;
}

static void play_next(DuelStage *stage, const App *app) {
    CloseUp *close_up = &stage->close_up;
    Event event = stage->events.items[stage->played++];
    /* A duel has no allies, so a move that helps one is shown on its user. */
    if (event.kind == EVENT_MOVE && close_up->rules->moves[event.move].target == TARGET_ALLY) {
        event.other = NONE;
    }
    const Squad before[2] = {close_up->sides[0].squad, close_up->sides[1].squad};
    Wording line = narrate_duel(ui_catalogue(app->ui), close_up->rules, before, &event);
    if (line.text[0]) {
        ARRAY_PUSH(&stage->log, (DuelLine){.text = memory_copy_text(line.text)});
    }
    double wait = close_up_play(close_up, app->ui, &event);
    /* A move's wait is the time until it lands, which must not be stretched. */
    if (wait > 0 && event.kind != EVENT_MOVE) {
        close_up->due += fmax(READING_SECONDS - wait, 0);
    }
}

void duel_stage_update(DuelStage *stage, App *app, double pace) {
    Show *show = &stage->close_up.show;
    show_advance(show, ui_elapsed(app->ui) * pace * app->settings.animation_speed / 100);
    while (close_up_is_due(&stage->close_up) && stage->played < stage->events.count) {
        play_next(stage, app);
    }
    show_play_sounds(show, app->audio);
    if (duel_stage_is_busy(stage) || show->now < show->ends) {
        ui_animate(app->ui);
    }
}

void duel_stage_finish(DuelStage *stage, const App *app) {
    while (stage->played < stage->events.count) {
        play_next(stage, app);
    }
    close_up_stop(&stage->close_up);
}

void duel_stage_draw(const DuelStage *stage, App *app) {
    Ui *ui = app->ui;
    scene_draw(ui, "duel");
    Rect place = ui_to_pixels(ui, scene_place(ui, (Rect){SCENE_WIDTH / 2, GROUND_Y, TILE, TILE}));
    Camera camera =
        close_up_camera(canvas_bounds(ui_canvas(ui)), (Point){place.x, place.y}, place.width);
    close_up_draw(&stage->close_up, &(DrawContext){.ui = ui, .art = app->art, .camera = &camera});
}
