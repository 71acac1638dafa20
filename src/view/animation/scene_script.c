/* Finds, among the events still to be played, a clash that deserves a scene. */
#include "view/animation/clash_scene.h"

/* How many of the events belong to the same attack as the first. */
static int attack_length(const Event *events, int count) {
    for (int i = 1; i < count; i++) {
        EventKind kind = events[i].kind;
        if (kind == EVENT_CLASH || kind == EVENT_CLASH_END || kind == EVENT_BOSS_ACTS ||
            kind == EVENT_TURN || kind == EVENT_TRIGGER || kind == EVENT_ARRIVED ||
            kind == EVENT_SUMMONED || kind == EVENT_TERCET || kind == EVENT_AIM ||
            event_is_of_trigger(&events[i]) || events[i].cause == CAUSE_TRIGGER) {
            return i;
        }
    }
    return count;
}

static bool is_blow(const Event *event) {
    return event->kind == EVENT_HP && (event->cause == CAUSE_BLOW || event->cause == CAUSE_TERCET);
}

/* It strikes whoever stands on some tiles. */
static bool strikes_area(const Event *event) {
    return event->kind == EVENT_BOSS_ACTS || event->kind == EVENT_TERCET;
}

/* Of those under a boss's blow or a tercet: one that parries, or else the one that loses the most.
 */
static int main_victim(const Event *events, int count) {
    int victim = NONE;
    int most = 0;
    for (const Event *event = events; event < events + count; event++) {
        if (event->kind == EVENT_STAGGER && event->staggered.after) {
            return event->other;
        }
        if (is_blow(event) && event->other == events->piece &&
            event->hp.before - event->hp.after > most) {
            most = event->hp.before - event->hp.after;
            victim = event->piece;
        }
    }
    return victim;
}

/* A reaction's switch or guard comes before the attacker's move, and belongs in the scene. */
static bool find_pair(const Battle *before, const Event *events, int count, int pair[2]) {
    if (strikes_area(events)) {
        pair[0] = events->piece;
        pair[1] = main_victim(events, count);
        return pair[1] != NONE && pair[1] != pair[0];
    }
    bool opens = events->kind == EVENT_MOVE ||
                 (events->kind == EVENT_SWITCH && events->cause == CAUSE_CHOSEN);
    for (const Event *event = events; opens && event < events + count; event++) {
        if (event->kind == EVENT_MOVE && event->other != NONE &&
            event->piece < before->piece_count && event->other < before->piece_count &&
            pieces_are_foes(before, &before->pieces[event->piece], &before->pieces[event->other])) {
            pair[0] = event->piece;
            pair[1] = event->other;
            return events->piece == pair[0] || events->piece == pair[1];
        }
    }
    return false;
}

static int side_of(const SceneScript *script, int piece) {
    return piece == script->pieces[0] ? 0 : piece == script->pieces[1] ? 1 : NONE;
}

bool scene_script_adapt(const SceneScript *script, const Event *event, Event *out) {
    *out = *event;
    out->piece = side_of(script, event->piece);
    out->other = side_of(script, event->other);
    if (strikes_area(event)) {
        out->other = !out->piece;
        return out->piece != NONE;
    }
    return out->piece != NONE && (event_is_of_round(event) || event->kind == EVENT_PARRIES ||
                                  (event->kind == EVENT_STAGGER && out->other != NONE));
}

/* The scene runs to the last blow between the two, and through what follows from it at once. A
 * push is left for the board. */
static int scene_length(const SceneScript *script, const Event *events, int count) {
    int length = 0;
    for (int i = 0; i < count; i++) {
        Event event;
        if (scene_script_adapt(script, &events[i], &event)) {
            bool belongs = is_blow(&event) || event.kind == EVENT_MOVE ||
                           event.kind == EVENT_FAILED || event.kind == EVENT_STAGGER ||
                           event.cause == CAUSE_RIPOSTE;
            length = belongs || i == length ? i + 1 : length;
        }
    }
    return length;
}

static bool is_highlight(const SceneScript *script, const Battle *before, const Event *events) {
    Squad squads[2] = {before->pieces[script->pieces[0]].squad,
                       before->pieces[script->pieces[1]].squad};
    for (int i = 0; i < script->length; i++) {
        Event event;
        if (scene_script_adapt(script, &events[i], &event)) {
            event_apply_to_squad(&event, &squads[event.piece]);
        }
    }
    return (strikes_area(events) && events->cause != CAUSE_SHOCKWAVE) ||
           !squad_stands(&squads[0]) || !squad_stands(&squads[1]);
}

SceneScript scene_script_find(const Battle *before, const Event *events, int count,
                              SceneChoice choice) {
    int pair[2];
    count = attack_length(events, count);
    if (!find_pair(before, events, count, pair) || pair[1] >= before->piece_count) {
        return (SceneScript){0};
    }
    /* The player's side is on the left, as in a duel. */
    bool swaps = piece_opposes(before, &before->pieces[pair[0]], TEAM_PLAYER);
    SceneScript script = {.pieces = {pair[swaps], pair[!swaps]}};
    script.length = scene_length(&script, events, count);
    switch (choice) {
    case SCENES_HIGHLIGHTS:
        return is_highlight(&script, before, events) ? script : (SceneScript){0};
    case SCENES_ALWAYS:
        return script;
    case SCENES_NEVER:
        break;
    }
    return (SceneScript){0};
}
