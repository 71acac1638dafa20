#include "content/expedition/reading.h"

#include "content/scenario/parts_read.h"

static FoeSquad read_squad(const Reading *reading, JsonNode node) {
    static const char *const station_ids[] = {STATIONS(KIND_ID)};
    json_only_keys(node, JSON_KEYS("members", "station", "reserve"));
    FoeSquad squad = {.is_reserve = json_bool_or(json_key(node, "reserve"), false)};
    squad.member_count = reading_ids(reading, json_key(node, "members"), SECTION_FIGHTERS,
                                     squad.members, 1, SQUAD_SIZE);
    squad.station = json_choice_or(json_key(node, "station"), station_ids, STATION_COUNT, "station",
                                   STATION_FRONT);
    return squad;
}

static void read_squads(const Reading *reading, FoeGroup *group, JsonNode list) {
    bool has_opener = group->boss != NONE;
    group->squad_count = json_count(list, 0, SMALL_FOES_MAX);
    for (int i = 0; i < group->squad_count; i++) {
        group->squads[i] = read_squad(reading, json_item(list, i));
        has_opener |= !group->squads[i].is_reserve && group->squads[i].station != STATION_LATE;
    }
    if (!has_opener) {
        json_fail(list, "one squad must be neither late nor a reserve");
    }
}

/* Its own layout, or else some layout, must suit each of its kinds. */
static void read_ground(const MapParts *parts, FoeGroup *group, JsonNode node) {
    enum { PLAIN_KINDS = SMALL_KINDS & ~(1 << MAP_KIND_BOSS) };
    JsonNode layout = json_key(node, "layout");
    JsonNode kinds = json_key(node, "kinds");
    Error unknown;
    group->layout =
        json_has(layout) ? map_parts_find_layout(parts, json_text(layout), &unknown) : NONE;
    if (json_has(layout) && group->layout == NONE) {
        json_fail_with(layout, &unknown);
    }
    unsigned suited = 0;
    for (int i = 0; i < parts->layout_count; i++) {
        suited |= group->layout == NONE || group->layout == i ? parts->layouts[i].kinds : 0;
    }
    unsigned allowed = group->boss == NONE ? PLAIN_KINDS : 1 << MAP_KIND_BOSS;
    group->kinds = json_has(kinds) ? map_kinds_read(kinds, allowed) : allowed & suited;
    if (!group->kinds || group->kinds & ~suited) {
        json_fail(node, "no layout suits its kinds of battle");
    }
}

void group_read(void *context, void *entry, const char *id, JsonNode node) {
    const Reading *reading = context;
    json_only_keys(node, JSON_KEYS("name", "description", "lands", "elite", "boss", "boss_levels",
                                   "kinds", "layout", "levels", "squads", "relics"));
    FoeGroup *group = entry;
    group->label = reading_label(reading, id, node);
    group->lands = reading_lands(reading, json_key(node, "lands"));
    group->boss = json_id_or_none(json_key(node, "boss"), reading->data->rules, SECTION_BOSSES);
    bool is_elite = json_bool_or(json_key(node, "elite"), false);
    if (is_elite && group->boss != NONE) {
        json_fail(node, "a group cannot be both an elite and a boss");
    }
    group->tier = group->boss != NONE ? STOP_BOSS : is_elite ? STOP_ELITE : STOP_BATTLE;
    group->levels = json_int_or(json_key(node, "levels"), -LEVEL_MAX, LEVEL_MAX, 0);
    group->boss_levels = json_int_or(json_key(node, "boss_levels"), -LEVEL_MAX, LEVEL_MAX, 0);
    group->relic_count = reading_ids(reading, json_key(node, "relics"), SECTION_RELICS,
                                     group->relics, 0, GROUP_RELICS_MAX);
    read_ground(&reading->data->parts, group, node);
    read_squads(reading, group, json_key(node, "squads"));
}
