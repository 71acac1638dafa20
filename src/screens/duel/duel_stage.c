#include "screens/duel/duel_stage.h"

#include <math.h>

#include "platform/audio/audio.h"
#include "view/text/narrate.h"

enum { LUNGES_BACK_A_SECOND = 3 };

void duel_stage_init(DuelStage *stage, const Rules *rules, const Squad squads[2]) {
    *stage = (DuelStage){.rules = rules, .shown = {squads[0], squads[1]}, .progress = 1};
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
    return stage->progress < 1 || stage->played < stage->events.count;
}

/* How long the event's animation takes; 0 for an event that has none. */
static double seconds_of(const Event *event) {
    switch (event->kind) {
    case EVENT_MOVE:
        return 0.6;
    case EVENT_SWITCH:
    case EVENT_HP:
    case EVENT_FAILED:
        return 0.8;
    case EVENT_FELL:
    case EVENT_TRAIT:
    case EVENT_ENDURED:
    case EVENT_RANK:
    case EVENT_STATUS:
    case EVENT_ELEMENT:
        return 0.7;
    case EVENT_GUARD:
        return event->guard.after && !event->guard.before ? 0.6 : 0;
    case EVENT_CONFUSION:
        return event->confusion.after && !event->confusion.before ? 0.6 : 0;
    case EVENT_LOCK:
    case EVENT_USED:
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
    return 0;
}

static Sound sound_of_blow(const Event *event) {
    if (event->hp.critical || event->hp.effectiveness > 0) {
        return SOUND_HIT_STRONG;
    }
    return event->hp.effectiveness < 0 ? SOUND_HIT_WEAK : SOUND_HIT;
}

static Sound sound_of(const Rules *rules, const Event *event) {
    switch (event->kind) {
    case EVENT_MOVE:
        return sound_of_element(
            rules_id(rules, SECTION_ELEMENTS, rules->moves[event->move].element));
    case EVENT_HP:
        if (event->cause == CAUSE_BLOW) {
            return sound_of_blow(event);
        }
        return event->hp.after > event->hp.before ? SOUND_HEAL : SOUND_HIT_WEAK;
    case EVENT_FAILED:
        return event->cause == CAUSE_GUARDED ? SOUND_BLOCK : SOUND_MISS;
    case EVENT_FELL:
        return SOUND_FALL;
    case EVENT_SWITCH:
        return SOUND_SWITCH;
    case EVENT_RANK:
        return event->rank.after > event->rank.before ? SOUND_RANK_UP : SOUND_RANK_DOWN;
    case EVENT_GUARD:
    case EVENT_ENDURED:
        return SOUND_GUARD;
    case EVENT_STATUS:
    case EVENT_CONFUSION:
        return SOUND_STATUS;
    case EVENT_TRAIT:
    case EVENT_ELEMENT:
    case EVENT_LOCK:
    case EVENT_USED:
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
    return SOUND_SELECT;
}

static void begin_event(DuelStage *stage, const App *app) {
    stage->event = stage->events.items[stage->played++];
    /* A duel has no allies, so a move that helps one is shown on its user. */
    if (stage->event.kind == EVENT_MOVE &&
        stage->rules->moves[stage->event.move].target == TARGET_ALLY) {
        stage->event.other = NONE;
    }
    stage->before[0] = stage->shown[0];
    stage->before[1] = stage->shown[1];
    stage->progress = seconds_of(&stage->event) > 0 ? 0 : 1;
    Wording line = narrate_duel(ui_catalogue(app->ui), stage->rules, stage->before, &stage->event);
    if (line.text[0]) {
        ARRAY_PUSH(&stage->log, (DuelLine){.text = memory_copy_text(line.text)});
    }
    event_apply_to_squad(&stage->event, &stage->shown[stage->event.piece]);
}

static void move_lunges(DuelStage *stage, double seconds) {
    const Event *event = &stage->event;
    for (int side = 0; side < 2; side++) {
        stage->lunges[side] = fmax(0, stage->lunges[side] - seconds * LUNGES_BACK_A_SECOND);
    }
    if (event->kind == EVENT_MOVE && stage->progress < 1 && event->other != NONE &&
        stage->rules->moves[event->move].contact) {
        /* A step back, then the rush. */
        double t = stage->progress;
        stage->lunges[event->piece] = t * t * t * (2.7 * t - 1.7);
    }
}

void duel_stage_update(DuelStage *stage, App *app, double pace) {
    double seconds = ui_elapsed(app->ui) * pace * app->settings.animation_speed / 100;
    if (stage->progress < 1) {
        stage->progress = fmin(1, stage->progress + seconds / seconds_of(&stage->event));
    }
    while (stage->progress >= 1 && stage->played < stage->events.count) {
        begin_event(stage, app);
        if (stage->progress < 1) {
            audio_play(app->audio, sound_of(stage->rules, &stage->event));
        }
    }
    if (!app->settings.reduced_motion) {
        move_lunges(stage, seconds);
    }
    if (duel_stage_is_busy(stage) || stage->lunges[0] > 0 || stage->lunges[1] > 0) {
        ui_animate(app->ui);
    }
}

void duel_stage_finish(DuelStage *stage, const App *app) {
    while (stage->played < stage->events.count) {
        begin_event(stage, app);
    }
    stage->progress = 1;
    stage->lunges[0] = stage->lunges[1] = 0;
}

int duel_stage_hp(const DuelStage *stage, int side, int slot) {
    int hp = stage->shown[side].members[slot].hp;
    if (stage->progress >= 1) {
        return hp;
    }
    int before = stage->before[side].members[slot].hp;
    return before + (int)lround((hp - before) * fmin(1, 2 * stage->progress));
}
