#include "content/event_json.h"

static void set_int(json_t *object, const char *key, int value, int usual) {
    if (value != usual) {
        json_object_set_new(object, key, json_integer(value));
    }
}

json_t *event_to_json(const Event *event) {
    json_t *object = json_pack("{ss}", "event", event_kind_ids[event->kind]);
    if (event->cause != CAUSE_NONE) {
        json_object_set_new(object, "cause", json_string(cause_ids[event->cause]));
    }
    set_int(object, "piece", event->piece, NONE);
    set_int(object, "slot", event->slot, 0);
    set_int(object, "other", event->other, NONE);
    set_int(object, "id", event->id, 0);
    set_int(object, "detail", event->detail, 0);
    set_int(object, "before", event->before, 0);
    set_int(object, "after", event->after, 0);
    if (event->critical) {
        json_object_set_new(object, "critical", json_true());
    }
    if (event->at.x || event->at.y) {
        json_object_set_new(object, "at", json_pack("[ii]", event->at.x, event->at.y));
    }
    const Zone *zone = &event->zone;
    if (zone->core.width > 0) {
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

static int int_field(JsonNode object, const char *key, int usual) {
    return json_int_or(json_key(object, key), INT16_MIN, INT16_MAX, usual);
}

Event event_from_json(JsonNode node) {
    JsonNode at = json_key(node, "at");
    JsonNode zone = json_key(node, "zone");
    return (Event){
        .kind = json_choice(json_key(node, "event"), event_kind_ids, EVENT_KIND_COUNT, "event"),
        .cause =
            json_choice_or(json_key(node, "cause"), cause_ids, CAUSE_COUNT, "cause", CAUSE_NONE),
        .piece = int_field(node, "piece", NONE),
        .slot = int_field(node, "slot", 0),
        .other = int_field(node, "other", NONE),
        .id = int_field(node, "id", 0),
        .detail = int_field(node, "detail", 0),
        .before = int_field(node, "before", 0),
        .after = int_field(node, "after", 0),
        .critical = json_bool_or(json_key(node, "critical"), false),
        .at = json_has(at) ? tile_from_json(at) : tile_at(0, 0),
        .zone = json_has(zone) ? zone_from_json(zone) : (Zone){.far = 0},
    };
}
