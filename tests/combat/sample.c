#include "combat/sample.h"

#include <jansson.h>

#include "base/text.h"
#include "content/rules_read.h"
#include "support/test.h"

static Rules sample;

const Rules *sample_rules(void) {
    if (!sample.source) {
        Error error;
        Path path = test_source_path("tests/combat/rules.json");
        ck_assert_ok(rules_read(&sample, path.text, &error), error);
    }
    return &sample;
}

void sample_add_living_rules(void) {
    json_t *all = json_load_file(test_source_path("tests/combat/rules.json").text, 0, NULL);
    json_t *living = json_load_file(test_source_path("tests/combat/living.json").text, 0, NULL);
    ck_assert_int_eq(json_object_update_recursive(all, living), 0);
    json_t *perks = json_load_file(test_source_path("tests/combat/perks.json").text, 0, NULL);
    json_object_set(all, "talents", json_object_get(perks, "talents"));
    json_object_set(all, "relics", json_object_get(perks, "talents"));
    json_decref(perks);
    char *text = json_dumps(all, 0);
    Error error;
    rules_free(&sample);
    ck_assert_ok(rules_parse(&sample, text, "living.json", &error), error);
    free(text);
    json_decref(living);
    json_decref(all);
}

Id sample_id(Section section, const char *id) {
    Error error;
    Id found = rules_lookup(sample_rules(), section, id, &error);
    ck_assert_ok(found != NONE, error);
    return found;
}

Loadout sample_loadout(const char *words) {
    const Rules *rules = sample_rules();
    Loadout loadout = loadout_default(rules, sample_id(SECTION_FIGHTERS, "walker"), SAMPLE_LEVEL);
    char copy[128];
    text_copy(copy, sizeof copy, words);
    char *rest = NULL;
    int moves = 0;
    for (char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (*word == '+') {
            talents_add(&loadout.talents, sample_id(SECTION_TALENTS, word + 1));
        } else if (rules_find(rules, SECTION_FIGHTERS, word) != NONE) {
            loadout = loadout_default(rules, sample_id(SECTION_FIGHTERS, word), SAMPLE_LEVEL);
        } else if (rules_find(rules, SECTION_ABILITIES, word) != NONE) {
            loadout.ability = sample_id(SECTION_ABILITIES, word);
        } else if (rules_find(rules, SECTION_ITEMS, word) != NONE) {
            loadout.item = sample_id(SECTION_ITEMS, word);
        } else {
            loadout.moves[moves++] = sample_id(SECTION_MOVES, word);
            for (int slot = moves; slot < MOVE_SLOTS; slot++) {
                loadout.moves[slot] = NONE;
            }
        }
    }
    return loadout;
}

int sample_loadouts(const char *text, Loadout out[SQUAD_SIZE]) {
    char copy[256];
    text_copy(copy, sizeof copy, text);
    char *rest = NULL;
    int count = 0;
    for (char *part = strtok_r(copy, ",", &rest); part; part = strtok_r(NULL, ",", &rest)) {
        out[count++] = sample_loadout(part);
    }
    return count;
}

static int roll_loaded(Dice *dice, const Roll *roll) {
    LoadedDice *loaded = (LoadedDice *)dice;
    int luck = loaded->luck[roll->purpose];
    loaded->last[roll->purpose] = *roll;
    return roll->below == 0 ? min_int(luck, roll->faces - 1) : luck ? 0 : roll->faces - 1;
}

LoadedDice dice_loaded(void) {
    return (LoadedDice){
        .dice = {roll_loaded},
        .luck = {[ROLL_HIT] = true, [ROLL_GUARD] = true, [ROLL_DAMAGE] = DAMAGE_ROLL_FACES - 1}};
}

const Event *find_event(const EventLog *log, EventKind kind, Cause cause, int piece) {
    for (int i = 0; i < log->count; i++) {
        const Event *event = &log->items[i];
        if (event->kind == kind && event->piece == piece && (!cause || event->cause == cause)) {
            return event;
        }
    }
    return NULL;
}
