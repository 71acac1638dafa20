#include "content/expedition/reading.h"

#include "expedition/expedition.h"

enum { AMOUNT_MAX = 9999, WEIGHT_MAX = 100 };

static const char *const *keys_of(BoonKind kind) {
    static const char *const amount[] = {"do", "amount", NULL};
    static const char *const aimed[] = {"do", "amount", "who", NULL};
    static const char *const thing[] = {"do", "id", "rare", NULL};
    static const char *const talent[] = {"do", "rare", NULL};
    static const char *const bare[] = {"do", NULL};
    static const char *const offer[] = {"do", "kind", "rare", NULL};
    static const char *const fight[] = {"do", "id", "elite", NULL};
    static const char *const *const keys[] = {
        [BOON_GOLD] = amount,     [BOON_UNDOS] = amount,  [BOON_LUCK] = amount,
        [BOON_HEAL] = aimed,      [BOON_HURT] = aimed,    [BOON_REVIVE] = amount,
        [BOON_LEVELS] = aimed,    [BOON_RECRUIT] = thing, [BOON_ITEM] = thing,
        [BOON_RELIC] = thing,     [BOON_TALENT] = talent, [BOON_LOSE_ITEM] = bare,
        [BOON_LOSE_RELIC] = bare, [BOON_OFFER] = offer,   [BOON_FIGHT] = fight};
    KIND_CHECK(keys, BOON_KIND_COUNT);
    return keys[kind];
}

static int read_group(const Reading *reading, JsonNode node) {
    int group = json_has(node) ? merged_find(reading->files, "groups", node, "group") : NONE;
    if (group != NONE && reading->data->groups[group].tier == STOP_BOSS) {
        json_fail(node, "a boss is met only at the end of a land");
    }
    return group;
}

static Boon read_boon(const Reading *reading, JsonNode node) {
    static const char *const whom[] = {"all", "hero"};
    json_expect_object(node);
    Boon boon = {json_choice(json_key(node, "do"), boon_kind_ids, BOON_KIND_COUNT, "effect"),
                 .id = NONE};
    json_only_keys(node, keys_of(boon.kind));
    boon.for_hero = json_choice_or(json_key(node, "who"), whom, COUNT_OF(whom), "value", 0);
    boon.is_rare = json_bool_or(json_key(node, boon.kind == BOON_FIGHT ? "elite" : "rare"), false);
    if (boon.kind == BOON_GOLD || boon.kind == BOON_UNDOS) {
        boon.amount = json_int(json_key(node, "amount"), -AMOUNT_MAX, AMOUNT_MAX);
    } else if (boon.kind == BOON_OFFER) {
        boon.offer = json_choice(json_key(node, "kind"), offer_kind_ids, OFFER_KIND_COUNT, "value");
    } else if (boon.kind == BOON_FIGHT) {
        boon.id = read_group(reading, json_key(node, "id"));
    } else if (boon_offer_kind(boon.kind) != NONE) {
        boon.id = json_id_or_none(json_key(node, "id"), reading->data->rules,
                                  offer_section(boon_offer_kind(boon.kind)));
    } else {
        boon.amount = json_int(json_key(node, "amount"), 1, HEALTH_FULL);
    }
    return boon;
}

static Fate read_fate(const Reading *reading, JsonNode node) {
    json_only_keys(node, JSON_KEYS("text", "weight", "effects"));
    Fate fate = {.text = reading_text(reading, json_key(node, "text"), NULL)};
    fate.weight = json_int_or(json_key(node, "weight"), 1, WEIGHT_MAX, 1);
    JsonNode effects = json_key(node, "effects");
    fate.boon_count = json_count(effects, 0, FATE_BOONS_MAX);
    int sequels = 0;
    for (int i = 0; i < fate.boon_count; i++) {
        fate.boons[i] = read_boon(reading, json_item(effects, i));
        sequels += fate.boons[i].kind == BOON_OFFER || fate.boons[i].kind == BOON_FIGHT;
    }
    if (sequels > 1) {
        json_fail(effects, "only one offer or fight can follow");
    }
    return fate;
}

static OptionNeeds read_needs(const Rules *rules, JsonNode node) {
    if (json_has(node)) {
        json_only_keys(node,
                       JSON_KEYS("gold", "hero", "element", "gait", "item", "relic", "fallen"));
    }
    OptionNeeds needs = {.gold = json_int_or(json_key(node, "gold"), 0, AMOUNT_MAX, 0)};
    needs.hero = json_id_or_none(json_key(node, "hero"), rules, SECTION_FIGHTERS);
    needs.element = json_id_or_none(json_key(node, "element"), rules, SECTION_ELEMENTS);
    needs.gait = json_choice_or(json_key(node, "gait"), gait_ids, GAIT_COUNT, "gait", NONE);
    needs.item = json_bool_or(json_key(node, "item"), false);
    needs.relic = json_bool_or(json_key(node, "relic"), false);
    needs.fallen = json_bool_or(json_key(node, "fallen"), false);
    return needs;
}

static bool is_always_met(const OptionNeeds *needs) {
    return needs->gold == 0 && needs->hero == NONE && needs->element == NONE &&
           needs->gait == NONE && !needs->item && !needs->relic && !needs->fallen;
}

static void read_option(const Reading *reading, EncounterOption *option, JsonNode node) {
    json_only_keys(node, JSON_KEYS("name", "needs", "outcomes"));
    option->name = reading_text(reading, json_key(node, "name"), NULL);
    option->needs = read_needs(reading->data->rules, json_key(node, "needs"));
    JsonNode outcomes = json_key(node, "outcomes");
    option->fate_count = json_count(outcomes, 1, OPTION_FATES_MAX);
    for (int i = 0; i < option->fate_count; i++) {
        option->fates[i] = read_fate(reading, json_item(outcomes, i));
    }
}

static const char *read_figure(const Reading *reading, JsonNode node) {
    const char *figure = reading_text(reading, node, "");
    if (*figure && !rules_find_body(reading->data->rules, figure)) {
        json_id(node, reading->data->rules, SECTION_FIGHTERS); /* for its error */
    }
    return figure;
}

void encounter_read(void *context, void *entry, const char *id, JsonNode node) {
    const Reading *reading = context;
    json_only_keys(node, JSON_KEYS("name", "text", "figure", "backdrop", "lands", "options"));
    Encounter *encounter = entry;
    encounter->label = reading_label(reading, id, node);
    encounter->text = reading_text(reading, json_key(node, "text"), NULL);
    encounter->figure = read_figure(reading, json_key(node, "figure"));
    encounter->backdrop = reading_text(reading, json_key(node, "backdrop"), "");
    encounter->lands = reading_lands(reading, json_key(node, "lands"));
    JsonNode options = json_key(node, "options");
    encounter->option_count = json_count(options, 1, ENCOUNTER_OPTIONS_MAX);
    bool has_way_out = false;
    for (int i = 0; i < encounter->option_count; i++) {
        read_option(reading, &encounter->options[i], json_item(options, i));
        has_way_out |= is_always_met(&encounter->options[i].needs);
    }
    if (!has_way_out) {
        json_fail(options, "one option must have no needs, so that there is always a way on");
    }
}
