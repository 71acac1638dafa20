#include "content/event_json.h"

/* Files use the same few keys for every kind of event. These point to the field that each key
 * stands for, or are null. */
typedef struct EventKeys {
    int *id;
    int *detail;
    int *before;
    int *after;
    bool *critical;
    Tile *at;
    Zone *zone;
} EventKeys;

#define CHANGE_KEYS(field) .before = &(field).before, .after = &(field).after

/* clang-format off */
static EventKeys keys_of(Event *e) {
    switch (e->kind) {
    case EVENT_MOVE:
    case EVENT_CLASH:      return (EventKeys){.id = &e->move};
    case EVENT_HP:         return (EventKeys){.id = &e->hp.move, .detail = &e->hp.effectiveness,
                                              CHANGE_KEYS(e->hp), .critical = &e->hp.critical};
    case EVENT_SWITCH:     return (EventKeys){CHANGE_KEYS(e->lead)};
    case EVENT_TRAIT:      return (EventKeys){.id = &e->trait};
    case EVENT_RANK:       return (EventKeys){.detail = &e->rank.stat, CHANGE_KEYS(e->rank)};
    case EVENT_STATUS:     return (EventKeys){CHANGE_KEYS(e->status)};
    case EVENT_CONFUSION:  return (EventKeys){CHANGE_KEYS(e->confusion)};
    case EVENT_GUARD:      return (EventKeys){.detail = &e->guard.streak, CHANGE_KEYS(e->guard)};
    case EVENT_LOCK:       return (EventKeys){.id = &e->lock.move, .after = &e->lock.slot};
    case EVENT_ELEMENT:    return (EventKeys){.id = &e->element};
    case EVENT_ITEM:       return (EventKeys){CHANGE_KEYS(e->item)};
    case EVENT_USED:       return (EventKeys){.detail = &e->uses.slot, CHANGE_KEYS(e->uses)};
    case EVENT_BOSS_ODDS:  return (EventKeys){.id = &e->odds.state, .before = &e->odds.weight,
                                              .after = &e->odds.total};
    case EVENT_BOSS_STATE:
    case EVENT_BOSS_WAITS:
    case EVENT_BOSS_ACTS:  return (EventKeys){.id = &e->boss.state, .after = &e->boss.turns_left};
    case EVENT_BOSS_PHASE: return (EventKeys){CHANGE_KEYS(e->phase)};
    case EVENT_MARK:
    case EVENT_UNMARK:     return (EventKeys){.id = &e->mark.state, .detail = &e->mark.kind,
                                              .zone = &e->mark.zone};
    case EVENT_STAGGER:    return (EventKeys){CHANGE_KEYS(e->staggered)};
    case EVENT_TURN:       return (EventKeys){.detail = &e->turn.team, .after = &e->turn.round};
    case EVENT_FLAGS:      return (EventKeys){CHANGE_KEYS(e->flags)};
    case EVENT_STEP:
    case EVENT_ARC:
    case EVENT_COLLISION:  return (EventKeys){.at = &e->tile};
    case EVENT_ARRIVED:    return (EventKeys){.id = &e->arrival.placement, .at = &e->arrival.at};
    case EVENT_LEFT:       return (EventKeys){.after = &e->presence};
    case EVENT_LOOP:
    case EVENT_TRIGGER:    return (EventKeys){.id = &e->trigger};
    case EVENT_TERRAIN:    return (EventKeys){CHANGE_KEYS(e->terrain), .at = &e->terrain.at,
                                              .detail = &e->terrain.team};
    case EVENT_TILE_HP:    return (EventKeys){CHANGE_KEYS(e->terrain), .at = &e->terrain.at};
    case EVENT_AGEING:     return (EventKeys){.detail = &e->turn.team};
    case EVENT_METER:      return (EventKeys){CHANGE_KEYS(e->meter)};
    case EVENT_PARRIES:    return (EventKeys){CHANGE_KEYS(e->parries)};
    case EVENT_ENTRANCE:   return (EventKeys){.id = &e->entrance};
    case EVENT_TERCET:     return (EventKeys){.id = &e->tercet.id, .zone = &e->tercet.zone};
    case EVENT_AIM:        return (EventKeys){.id = &e->aim.move, .at = &e->aim.at};
    case EVENT_SCORE:      return (EventKeys){.detail = &e->score.team, CHANGE_KEYS(e->score)};
    case EVENT_SUMMONED:   return (EventKeys){.id = &e->summoned.state, .at = &e->summoned.at,
                                              .detail = &e->summoned.fighter};
    case EVENT_GUESS:      return (EventKeys){.id = &e->guess.fixture, .before = &e->guess.bulls,
                                              .after = &e->guess.cows};
    case EVENT_BATTERED:   return (EventKeys){&e->battered.fixture, &e->battered.move_slot,
                                              CHANGE_KEYS(e->battered)};
    case EVENT_USE:
    case EVENT_OPENED:     return (EventKeys){.id = &e->fixture};
    case EVENT_VOLLEY:     return (EventKeys){.id = &e->volley.fixture, .after = &e->volley.hits};
    case EVENT_OUTCOME:    return (EventKeys){.detail = &e->outcome.reason,
                                              .after = &e->outcome.result};
    case EVENT_ACTION:     return (EventKeys){.id = &e->action.trigger, .detail = &e->action.index};
    case EVENT_COUNTER:    return (EventKeys){.id = &e->counter.flag, CHANGE_KEYS(e->counter)};
    case EVENT_TEAM:       return (EventKeys){CHANGE_KEYS(e->team)};
    case EVENT_POSTURE:    return (EventKeys){CHANGE_KEYS(e->posture)};
    case EVENT_STAR_LOST:  return (EventKeys){.id = &e->star};
    case EVENT_TALK:
    case EVENT_FAILED:
    case EVENT_FELL:
    case EVENT_ENDURED:
    case EVENT_CLASH_END:
    case EVENT_WOKE:       break;
    }
    return (EventKeys){0};
}
/* clang-format on */

static void set_int(json_t *object, const char *key, const int *value, int usual) {
    if (value && *value != usual) {
        json_object_set_new(object, key, json_integer(*value));
    }
}

json_t *event_to_json(const Event *event) {
    Event copy = *event;
    EventKeys keys = keys_of(&copy);
    json_t *object = json_pack("{ss}", "event", event_kind_ids[event->kind]);
    if (event->cause != CAUSE_NONE) {
        json_object_set_new(object, "cause", json_string(cause_ids[event->cause]));
    }
    set_int(object, "piece", &event->piece, NONE);
    set_int(object, "slot", &event->slot, 0);
    set_int(object, "other", &event->other, NONE);
    set_int(object, "id", keys.id, 0);
    set_int(object, "detail", keys.detail, 0);
    set_int(object, "before", keys.before, 0);
    set_int(object, "after", keys.after, 0);
    if (keys.critical && *keys.critical) {
        json_object_set_new(object, "critical", json_true());
    }
    if (keys.at && (keys.at->x || keys.at->y)) {
        json_object_set_new(object, "at", json_pack("[ii]", keys.at->x, keys.at->y));
    }
    const Zone *zone = keys.zone;
    if (zone && zone->core.width > 0) {
        json_object_set_new(object, "zone",
                            json_pack("[iiiiiii]", zone->core.at.x, zone->core.at.y,
                                      zone->core.width, zone->core.height, zone->near, zone->far,
                                      zone->square));
    }
    return object;
}

enum { COORDINATE_MAX = 1024, ZONE_FIELDS = 7 };

static int int_at(JsonNode list, int index, int least, int most) {
    return json_int(json_item(list, index), least, most);
}

static Tile tile_from_json(JsonNode list) {
    return tile_at(int_at(list, 0, -COORDINATE_MAX, COORDINATE_MAX),
                   int_at(list, 1, -COORDINATE_MAX, COORDINATE_MAX));
}

static Zone zone_from_json(JsonNode list) {
    json_count(list, ZONE_FIELDS, ZONE_FIELDS);
    return (Zone){.core = {tile_from_json(list), (int16_t)int_at(list, 2, 0, ZONE_SIDE_MAX),
                           (int16_t)int_at(list, 3, 0, ZONE_SIDE_MAX)},
                  .near = (uint8_t)int_at(list, 4, 0, ZONE_SIDE_MAX),
                  .far = (uint8_t)int_at(list, 5, 0, ZONE_SIDE_MAX),
                  .square = int_at(list, 6, 0, 1)};
}

static void read_int(JsonNode object, const char *key, int *value, int usual) {
    if (value) {
        *value = json_int_or(json_key(object, key), INT16_MIN, INT16_MAX, usual);
    }
}

Event event_from_json(JsonNode node) {
    Event event = {
        .kind = json_choice(json_key(node, "event"), event_kind_ids, EVENT_KIND_COUNT, "event"),
        .cause =
            json_choice_or(json_key(node, "cause"), cause_ids, CAUSE_COUNT, "cause", CAUSE_NONE)};
    EventKeys keys = keys_of(&event);
    read_int(node, "piece", &event.piece, NONE);
    read_int(node, "slot", &event.slot, 0);
    read_int(node, "other", &event.other, NONE);
    read_int(node, "id", keys.id, 0);
    read_int(node, "detail", keys.detail, 0);
    read_int(node, "before", keys.before, 0);
    read_int(node, "after", keys.after, 0);
    if (keys.critical) {
        *keys.critical = json_bool_or(json_key(node, "critical"), false);
    }
    if (keys.at) {
        *keys.at =
            json_has(json_key(node, "at")) ? tile_from_json(json_key(node, "at")) : (Tile){0};
    }
    if (keys.zone) {
        *keys.zone = json_has(json_key(node, "zone")) ? zone_from_json(json_key(node, "zone"))
                                                      : (Zone){.far = 0};
    }
    return event;
}
