#include "view/animation/close_up.h"

#include <string.h>

#include "view/animation/cue.h"

void close_up_begin(CloseUp *close_up, const Rules *rules, const Piece *left, const Piece *right,
                    double tempo) {
    close_up->rules = rules;
    close_up->tempo = tempo;
    close_up->sides[0] = *left;
    close_up->sides[1] = *right;
    close_up->sides[0].at = tile_at(1 - left->size, 1 - left->size);
    close_up->sides[1].at = tile_at(3, 1 - right->size);
    close_up_stop(close_up);
}

void close_up_stop(CloseUp *close_up) {
    memset(&close_up->show, 0, sizeof close_up->show);
    close_up->due = 0;
}

double close_up_play(CloseUp *close_up, Ui *ui, const Event *event) {
    Cue cue = {.show = &close_up->show,
               .ui = ui,
               .rules = close_up->rules,
               .pieces = close_up->sides,
               .event = event,
               .tempo = close_up->tempo,
               .close_up = true};
    double wait = event->kind == EVENT_TERCET ? cue_tercet(&cue) : cue_fight(&cue) + cue_boss(&cue);
    wait /= close_up->tempo;
    close_up->due = close_up->show.now + wait;
    event_apply_to_squad(event, &close_up->sides[event->piece].squad);
    return wait;
}

int close_up_hp(const CloseUp *close_up, int side, int slot) {
    const Squad *squad = &close_up->sides[side].squad;
    float lag = slot == squad->lead ? show_pose(&close_up->show, side).hp_lag : 0;
    return squad->members[slot].hp + (int)lroundf(lag);
}

Camera close_up_camera(Rect viewport, Point ground, int tile) {
    Point centre = rect_centre(viewport);
    return (Camera){.viewport = viewport,
                    .clear = viewport,
                    .scale = 1,
                    .tile = tile,
                    .x = CLOSE_UP_MIDDLE + (double)(centre.x - ground.x) / tile,
                    .y = CLOSE_UP_GROUND + (double)(centre.y - ground.y) / tile};
}
