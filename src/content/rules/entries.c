/* Elements and fighters. */
#include "content/rules/entries.h"

#include <string.h>

enum { DEFAULT_COLOUR = 0xb4aed0, DEFAULT_MOVE_POINTS = 4, LEARNED_MOVES_MAX = 64 };

static const char *read_text(JsonNode node, const char *key, const char *fallback, Rules *rules) {
    return arena_copy_text(&rules->arena, json_text_or(json_key(node, key), fallback));
}

Label read_label(JsonNode node, const char *id, Rules *rules) {
    return (Label){arena_copy_text(&rules->arena, id), read_text(node, "name", id, rules),
                   read_text(node, "description", "", rules)};
}

Share read_share(JsonNode node) {
    json_count(node, 2, 2);
    int numerator = json_int(json_item(node, 0), 0, SHARE_MAX);
    return (Share){(int16_t)numerator, (int16_t)json_int(json_item(node, 1), 1, SHARE_MAX)};
}

void read_elements(JsonNode list, const Rules *rules, Id out[ELEMENT_SLOTS]) {
    out[0] = out[1] = NONE;
    for (int i = 0, count = json_count(list, 1, ELEMENT_SLOTS); i < count; i++) {
        out[i] = json_id(json_item(list, i), rules, SECTION_ELEMENTS);
    }
    if (out[0] == out[1]) {
        json_fail(list, "names the same element twice");
    }
}

void read_stats(JsonNode node, int out[STAT_COUNT]) {
    json_only_keys(node, JSON_KEYS("hp", "attack", "defense", "magic", "resist", "speed"));
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        out[stat] = json_int(json_key(node, stat_ids[stat]), 1, STAT_MAX);
    }
}

uint64_t read_set(JsonNode list, const char *const *names, int count, const char *kind) {
    uint64_t set = 0;
    for (int i = 0, length = json_count(list, 0, ELEMENTS_MAX); i < length; i++) {
        set |= UINT64_C(1) << json_choice(json_item(list, i), names, count, kind);
    }
    return set;
}

static uint32_t read_colour(JsonNode node) {
    if (!json_has(node)) {
        return DEFAULT_COLOUR;
    }
    const char *text = json_text(node);
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        json_fail(node, "must be a colour such as \"#ff8636\"");
        return DEFAULT_COLOUR;
    }
    return (uint32_t)strtoul(text + 1, NULL, 16);
}

Element read_element(JsonNode node, const char *id, Rules *rules) {
    json_only_keys(node, JSON_KEYS(LABEL_KEYS, "colour", "double", "half", "none", "immune"));
    const char *const *ids = rules->ids[SECTION_ELEMENTS];
    int count = rules->counts[SECTION_ELEMENTS];
    Element element = {.label = read_label(node, id, rules)};
    element.colour = read_colour(json_key(node, "colour"));
    element.doubles = read_set(json_key(node, "double"), ids, count, N_("element"));
    element.halves = read_set(json_key(node, "half"), ids, count, N_("element"));
    element.nones = read_set(json_key(node, "none"), ids, count, N_("element"));
    element.immune =
        (unsigned)read_set(json_key(node, "immune"), status_ids, STATUS_COUNT, N_("status"));
    return element;
}

/* The name becomes part of a path, which must stay inside the art folder. */
const char *read_art(JsonNode node, const char *id, Rules *rules) {
    const char *art = read_text(node, "art", id, rules);
    if (strpbrk(art, "/\\")) {
        json_fail(json_key(node, "art"), "must be a bare name, with no folder");
    }
    return art;
}

Fighter read_body(JsonNode node, const char *id, Rules *rules) {
    Fighter body = {.label = read_label(node, id, rules), .entrance = NONE, .tercet = NONE};
    body.title = read_text(node, "title", "", rules);
    body.art = read_art(node, id, rules);
    read_elements(json_key(node, "elements"), rules, body.elements);
    read_stats(json_key(node, "stats"), body.base_stats);
    body.gait = json_choice_or(json_key(node, "gait"), gait_ids, GAIT_COUNT, "gait", GAIT_FOOT);
    body.move_points =
        json_int_or(json_key(node, "move_points"), 0, MOVE_POINTS_MAX, DEFAULT_MOVE_POINTS);
    body.ability = json_id_or_none(json_key(node, "ability"), rules, SECTION_ABILITIES);
    body.item = json_id_or_none(json_key(node, "item"), rules, SECTION_ITEMS);
    return body;
}

/* Sorts by level. An insertion sort keeps the file's order among moves of the same level. */
static int read_learned_moves(JsonNode node, const Rules *rules, LearnedMove *out) {
    int count = 0;
    json_expect_object(node);
    for (JsonEntry entry = {0}; count < LEARNED_MOVES_MAX && json_next_entry(node, &entry);) {
        LearnedMove learned = {json_id_named(node, entry.key, rules, SECTION_MOVES),
                               json_int(entry.node, 1, LEVEL_MAX)};
        int at = count++;
        for (; at > 0 && out[at - 1].level > learned.level; at--) {
            out[at] = out[at - 1];
        }
        out[at] = learned;
    }
    if (count == 0 || json_object_size(node.value) > LEARNED_MOVES_MAX) {
        json_fail(node, "must have from 1 to {most} moves", INT_ARG("most", LEARNED_MOVES_MAX));
    }
    return count;
}

Fighter read_fighter(JsonNode node, const char *id, Rules *rules) {
    json_only_keys(node, JSON_KEYS(BODY_KEYS, "minion", "moves", "entrance", "tercet"));
    Fighter fighter = read_body(node, id, rules);
    fighter.minion = json_bool_or(json_key(node, "minion"), false);
    fighter.entrance = json_id_or_none(json_key(node, "entrance"), rules, SECTION_ENTRANCES);
    fighter.tercet = json_id_or_none(json_key(node, "tercet"), rules, SECTION_TERCETS);
    LearnedMove moves[LEARNED_MOVES_MAX];
    fighter.move_count = read_learned_moves(json_key(node, "moves"), rules, moves);
    fighter.moves = arena_copy(&rules->arena, moves, fighter.move_count, sizeof *moves);
    return fighter;
}
