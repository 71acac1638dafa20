#include "view/text/beat.h"

#include "base/text.h"

static bool is_forced_step(const Event *event) {
    return event->kind == EVENT_STEP && (event->cause == CAUSE_PUSH || event->cause == CAUSE_SLIDE);
}

static bool is_swap(const Event *event) {
    return event->kind == EVENT_STEP && event->cause == CAUSE_SWAP;
}

static bool continues(const Event *first, const Event *next) {
    if (event_is_of_tile(first)) {
        return event_is_of_tile(next) || next->kind == EVENT_AGEING;
    }
    if (is_forced_step(first)) {
        return is_forced_step(next) && next->piece == first->piece;
    }
    return is_swap(first) && is_swap(next) && next == first + 1;
}

int beat_length(const Event *events, int count) {
    int length = 1;
    while (length < count && continues(events, &events[length])) {
        length++;
    }
    return length;
}

bool event_takes_beacon(const Scenario *scenario, const Battle *before, const Event *event) {
    const Objective *objective = battle_objective(scenario, before);
    bool takes = false;
    if (objective->kind == OBJECTIVE_BEACONS && event->kind == EVENT_FLAGS &&
        event->flags.after & ~event->flags.before & PIECE_MOVED) {
        for (int i = 0; i < objective->beacon_count; i++) {
            takes |= battle_piece_at(before, objective->beacons[i]) == event->piece;
        }
    }
    return takes;
}

static bool looks_like(const Rules *rules, int terrain, const char *art) {
    return terrain != TERRAIN_VOID && text_equal(rules->terrain[terrain].art, art);
}

GroundChange ground_change_of(const Rules *rules, const Event *event) {
    static const struct {
        const char *art;
        GroundChange change;
    } arrivals[] = {{"ice", GROUND_FREEZES},  {"crust", GROUND_COOLS},  {"thicket", GROUND_GROWS},
                    {"flood", GROUND_FLOODS}, {"water", GROUND_FLOODS}, {"lava", GROUND_ERUPTS}};
    int before = event->terrain.before;
    int after = event->terrain.after;
    if (looks_like(rules, after, "fire")) {
        return event->cause == CAUSE_SPREAD ? GROUND_SPREADS : GROUND_IGNITES;
    }
    if (event->cause == CAUSE_BLOW) {
        return GROUND_BREAKS;
    }
    if (looks_like(rules, before, "fire")) {
        return event->cause == CAUSE_EXPIRED ? GROUND_BURNS_OUT : GROUND_DOUSED;
    }
    if (looks_like(rules, before, "ice")) {
        return GROUND_MELTS;
    }
    for (int i = 0; i < COUNT_OF(arrivals); i++) {
        if (looks_like(rules, after, arrivals[i].art)) {
            return arrivals[i].change;
        }
    }
    return GROUND_TURNS;
}

Speech event_speech(const Scenario *scenario, const Event *event) {
    if (event->kind == EVENT_TRIGGER) {
        const Trigger *trigger = &scenario->triggers[event->trigger];
        return (Speech){trigger->lines, trigger->line_count};
    }
    return event->kind == EVENT_ACTION ? event_action(scenario, event)->speech : (Speech){0};
}
