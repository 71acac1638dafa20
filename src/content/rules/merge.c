#include "content/rules/merge.h"

#include "base/text.h"
#include "combat/rules.h"

/* A boss needs a state called "rest", and every state needs an action. */
static bool states_are_complete(json_t *states) {
    bool has_rest = false;
    const char *id;
    json_t *state;
    json_object_foreach(states, id, state) {
        if (!json_object_get(state, "do")) {
            return false;
        }
        has_rest |= text_equal_any_case(id, "rest");
    }
    return has_rest;
}

static bool phase_is_complete(const json_t *phase) {
    return json_object_get(phase, "below") && json_object_get(phase, "weights");
}

static bool phases_are_complete(const json_t *phases) {
    for (size_t i = 0; i < json_array_size(phases); i++) {
        if (!phase_is_complete(json_array_get(phases, i))) {
            return false;
        }
    }
    return true;
}

/* Phases have no ids, so they are matched by position. */
static bool merge_phases(json_t *phases, json_t *changes) {
    if (!json_is_array(phases)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(changes); i++) {
        json_t *change = json_array_get(changes, i);
        if (i == json_array_size(phases)) {
            json_array_append(phases, change);
        } else if (phase_is_complete(change) ||
                   json_object_update_recursive(json_array_get(phases, i), change) != 0) {
            json_array_set(phases, i, change);
        }
    }
    return true;
}

/* False where `change` must replace `value` instead. That includes a value of the wrong type,
 * which the entry's reader then reports. */
static bool merge_partial(const char *key, json_t *value, json_t *change) {
    if (text_equal(key, "stats")) {
        return json_object_size(change) < STAT_COUNT && json_object_update(value, change) == 0;
    }
    if (text_equal(key, "states")) {
        return !states_are_complete(change) && json_object_update_recursive(value, change) == 0;
    }
    return text_equal(key, "phases") && !phases_are_complete(change) && merge_phases(value, change);
}

/* New states leave the old phases with weights for states that are gone. */
static void forget_lost_states(json_t *phases, const json_t *states) {
    for (size_t i = 0; i < json_array_size(phases); i++) {
        json_t *weights = json_object_get(json_array_get(phases, i), "weights");
        const char *id;
        json_t *weight;
        void *next;
        json_object_foreach_safe(weights, next, id, weight) {
            if (!json_object_get(states, id)) {
                json_object_del(weights, id);
            }
        }
    }
}

void merge_entry(json_t *entry, json_t *changes) {
    const char *key;
    json_t *change;
    json_t *states = json_object_get(changes, "states");
    if (states_are_complete(states)) {
        forget_lost_states(json_object_get(entry, "phases"), states);
    }
    json_object_foreach(changes, key, change) {
        if (!merge_partial(key, json_object_get(entry, key), change)) {
            json_object_set(entry, key, change);
        }
    }
}

bool merge_replaces_terrain(const char *id, const json_t *changes) {
    static const char *const living[] = {"fire",   "ash",    "ice",   "crust",    "thicket",
                                         "spring", "rubble", "flood", "barricade"};
    return json_object_get(changes, "cost") && text_find(id, living, COUNT_OF(living)) != NONE;
}
