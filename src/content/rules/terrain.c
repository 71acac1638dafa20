/* Terrain, and the table by which it changes. */
#include "content/rules/entries.h"

enum { COVER_MAX = 100 };

static const char *const hazard_victims[] = {"stranded", "all"};
static const char *const terrain_hooks[] = {"round_end"};

static Terrain inert_terrain(void) {
    Terrain terrain = {.label = {"", "", ""},
                       .art = "",
                       .then = NONE,
                       .spreads = NONE,
                       .conducts = NONE,
                       .hazard.share = {0, 1}};
    for (int element = 0; element < ELEMENTS_MAX; element++) {
        terrain.struck[element] = NONE;
    }
    return terrain;
}

static Hazard read_hazard(JsonNode node, const Rules *rules) {
    json_only_keys(node, JSON_KEYS("share", "hurts", "spares"));
    Hazard hazard = {read_share(json_key(node, "share")), .spares = 0};
    hazard.hurts_all = json_choice_or(json_key(node, "hurts"), hazard_victims,
                                      COUNT_OF(hazard_victims), "value", 0);
    hazard.spares = read_set(json_key(node, "spares"), rules->ids[SECTION_ELEMENTS],
                             rules->counts[SECTION_ELEMENTS], N_("element"));
    return hazard;
}

static void read_hooks(JsonNode list, Rules *rules, Terrain *terrain) {
    terrain->effect_count = json_count(list, 0, EFFECTS_MAX);
    Effect *effects = arena_alloc(&rules->arena, terrain->effect_count, sizeof *effects);
    for (int i = 0; i < terrain->effect_count; i++) {
        JsonNode node = json_item(list, i);
        json_only_keys(node, JSON_KEYS("on", "do", "share", "stat", "status", "by"));
        json_choice(json_key(node, "on"), terrain_hooks, COUNT_OF(terrain_hooks), "hook");
        effects[i] = read_lead_effect(node);
    }
    terrain->effects = effects;
}

static void read_changes(JsonNode node, const Rules *rules, Terrain *terrain) {
    JsonNode struck = json_key(node, "struck");
    if (json_has(struck)) {
        json_expect_object(struck);
    }
    for (JsonEntry entry = {0}; json_next_entry(struck, &entry);) {
        Id element = json_id_named(struck, entry.key, rules, SECTION_ELEMENTS);
        if (element != NONE) {
            terrain->struck[element] = json_id(entry.node, rules, SECTION_TERRAIN);
        }
    }
    terrain->lasts = json_int_or(json_key(node, "lasts"), 0, TERRAIN_ROUNDS_MAX, 0);
    terrain->hp = json_int_or(json_key(node, "hp"), 0, TERRAIN_HP_MAX, 0);
    terrain->then = json_id_or_none(json_key(node, "then"), rules, SECTION_TERRAIN);
    terrain->spreads = json_id_or_none(json_key(node, "spreads"), rules, SECTION_ELEMENTS);
    if (terrain->lasts > 0 && terrain->hp > 0) {
        json_fail(node, "can have \"lasts\" or \"hp\", but not both");
    } else if ((terrain->lasts > 0 || terrain->hp > 0) != (terrain->then != NONE)) {
        json_fail(node, "\"then\" goes with \"lasts\" or \"hp\", and says what is left afterwards");
    } else if (terrain->spreads != NONE && terrain->lasts == 0) {
        json_fail(node, "would spread for ever; give it \"lasts\"");
    }
}

Terrain read_terrain(JsonNode node, const char *id, Rules *rules) {
    json_only_keys(node,
                   JSON_KEYS(LABEL_KEYS, "art", "cost", "cover", "struck", "lasts", "hp", "then",
                             "spreads", "conducts", "hazard", "slippery", "firm", "hooks"));
    Terrain terrain = inert_terrain();
    terrain.label = read_label(node, id, rules);
    terrain.art = read_art(node, id, rules);
    terrain.cover = json_int_or(json_key(node, "cover"), 0, COVER_MAX, 0);
    JsonNode costs = json_key(node, "cost");
    json_expect_object(costs);
    for (JsonEntry entry = {0}; json_next_entry(costs, &entry);) {
        int gait = json_name_among(costs, entry.key, gait_ids, GAIT_COUNT, "gait");
        terrain.cost[gait] = (uint8_t)json_int_or(entry.node, 1, STEP_COST_MAX, 0);
    }
    read_changes(node, rules, &terrain);
    JsonNode conducts = json_key(node, "conducts");
    if (json_has(conducts) && json_only_keys(conducts, JSON_KEYS("element", "share"))) {
        terrain.conducts = json_id(json_key(conducts, "element"), rules, SECTION_ELEMENTS);
        terrain.arc = read_share(json_key(conducts, "share"));
    }
    if (json_has(json_key(node, "hazard"))) {
        terrain.hazard = read_hazard(json_key(node, "hazard"), rules);
    }
    terrain.slippery = json_bool_or(json_key(node, "slippery"), false);
    terrain.firm = json_bool_or(json_key(node, "firm"), false);
    read_hooks(json_key(node, "hooks"), rules, &terrain);
    return terrain;
}

/* A search for a way from a terrain back to itself that needs no move: by time, and by the elements
 * that some terrain spreads. */
typedef struct LoopSearch {
    Id start;
    uint64_t spreading; /* a bit for each such element */
    bool seen[TERRAINS_MAX];
    Id waiting[TERRAINS_MAX];
    int count;
} LoopSearch;

/* Returns whether it is the start again. */
static bool reach_terrain(LoopSearch *search, Id terrain) {
    if (terrain != NONE && !search->seen[terrain]) {
        search->seen[terrain] = true;
        search->waiting[search->count++] = terrain;
    }
    return terrain == search->start;
}

void check_terrain_ends(JsonNode node, const Rules *rules, Id terrain) {
    LoopSearch search = {.start = terrain};
    for (int i = 0; i < rules->counts[SECTION_TERRAIN]; i++) {
        Id element = rules->terrain[i].spreads;
        search.spreading |= element == NONE ? 0 : UINT64_C(1) << element;
    }
    reach_terrain(&search, terrain);
    for (int next = 0; next < search.count; next++) {
        const Terrain *from = &rules->terrain[search.waiting[next]];
        bool loops = from->lasts > 0 && reach_terrain(&search, from->then);
        for (int element = 0; element < ELEMENTS_MAX; element++) {
            loops |=
                search.spreading >> element & 1 && reach_terrain(&search, from->struck[element]);
        }
        if (loops) {
            json_fail(node, "would change for ever: \"{other}\" turns back into it",
                      TEXT_ARG("other", from->label.id));
            return;
        }
    }
}

static bool is_alive(const Terrain *terrain) {
    return terrain->then != NONE || terrain->hazard.share.numerator > 0 ||
           terrain->effect_count > 0;
}

void tabulate_terrain(Rules *rules, Element *elements) {
    rules->void_terrain = inert_terrain();
    for (int i = 0; i < rules->counts[SECTION_TERRAIN]; i++) {
        const Terrain *terrain = &rules->terrain[i];
        for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
            rules->step_costs[gait][i] = terrain->cost[gait];
            rules->leap_costs[gait][i] = terrain->cost[gait] > 0;
            rules->step_costs[GAIT_WADE][i] |= terrain->cost[gait] > 0;
        }
        for (int element = 0; element < rules->counts[SECTION_ELEMENTS]; element++) {
            elements[element].moves_ground |=
                terrain->struck[element] != NONE || terrain->conducts == element;
            rules->has_ground |= elements[element].moves_ground;
        }
        rules->has_ground |= is_alive(terrain);
    }
}
