#include "view/animation/clash_scene.h"

#include "base/memory.h"

#define OPENING_SECONDS 0.15
#define ACTION_SECONDS 1.3 /* what the events are fitted into */
#define LINGER_SECONDS 0.3
#define TEMPO_LEAST 0.65
#define TEMPO_MOST 1.3

/* How long the scene's events take at the board's tempo, by a silent rehearsal. */
static double rehearse(const ClashScene *scene, Ui *ui, const Event *events) {
    CloseUp *copy = memory_alloc(1, sizeof *copy);
    *copy = scene->close_up;
    double seconds = 0;
    for (int i = 0; i < scene->script.length; i++) {
        Event event;
        if (scene_script_adapt(&scene->script, &events[i], &event)) {
            seconds += close_up_play(copy, ui, &event);
        }
    }
    free(copy);
    return seconds;
}

void clash_scene_open(ClashScene *scene, Ui *ui, const Scenario *scenario, const Battle *before,
                      SceneScript script, const Event *events, double haste) {
    const Piece *left = &before->pieces[script.pieces[0]];
    const Piece *right = &before->pieces[script.pieces[1]];
    *scene = (ClashScene){.script = script,
                          .scenario = scenario,
                          .terrains = {battle_terrain(scenario, before, left->at),
                                       battle_terrain(scenario, before, right->at)}};
    CloseUp *close_up = &scene->close_up;
    close_up_begin(close_up, scenario->rules, left, right, 1);
    double tempo = rehearse(scene, ui, events) / ACTION_SECONDS;
    /* A tercet is rare, and is never hurried. */
    close_up->tempo =
        events->kind == EVENT_TERCET ? 1 : fmin(fmax(tempo, TEMPO_LEAST), TEMPO_MOST) * haste;
    close_up->due = SCENE_LEAD_IN + OPENING_SECONDS;
}

void clash_scene_advance(ClashScene *scene, double seconds) {
    show_advance(&scene->close_up.show, seconds);
    if (scene->closes > 0 && scene->close_up.show.now >= scene->closes) {
        scene->script.length = 0;
    }
}

bool clash_scene_is_due(const ClashScene *scene) {
    return scene->played < scene->script.length && close_up_is_due(&scene->close_up);
}

bool clash_scene_play(ClashScene *scene, Ui *ui, const Event *event, int length) {
    CloseUp *close_up = &scene->close_up;
    Event adapted;
    bool shows = scene_script_adapt(&scene->script, event, &adapted);
    if (shows) {
        close_up_play(close_up, ui, &adapted);
    }
    scene->played += length;
    if (scene->played >= scene->script.length) {
        scene->closes = fmax(close_up->due, close_up->show.now) + LINGER_SECONDS + OPENING_SECONDS;
    }
    return shows;
}

float clash_scene_opening(const ClashScene *scene) {
    double now = scene->close_up.show.now;
    double from_ends =
        scene->closes > 0 ? fmin(now - SCENE_LEAD_IN, scene->closes - now) : now - SCENE_LEAD_IN;
    float shut = clamp_float(1 - (float)(from_ends / OPENING_SECONDS), 0, 1);
    return 1 - shut * shut;
}
