/* Maps whose triggers are drawn at random from the schema, through the fuzzer's own target. */
#include "base/dice.h"
#include "content/scenario/field.h"
#include "content/tiled/save.h"
#include "fuzz/samples.h"

enum { MAPS = 60, CHANGES = 6, OBJECTS = 20, FIRST_TRIGGER = 12 };

static int draw_object(const TiledMap *map, const Field *about, Random *random) {
    int id;
    do {
        id = 1 + random_below(random, OBJECTS);
    } while (!(about->targets >> object_class_of(object_with_id(map, id)) & 1));
    return id;
}

/* Gives the field a value of the right kind, and likewise those that depend on it. */
static void scramble(Subject subject, FieldId field, Random *random) {
    static const char *const flags[] = {"open", "deeds"};
    const Field *about = &schema_fields[field];
    NumberText number =
        number_text(about->kind == KIND_OBJECT
                        ? draw_object(subject.map, about, random)
                        : clamp_int(random_below(random, 5) - 1, about->least, about->most));
    const char *value =
        about->kind == KIND_CHOICE ? about->choices.ids[random_below(random, about->choices.count)]
        : about->kind == KIND_RULE
            ? subject.rules
                  ->ids[about->section][random_below(random, subject.rules->counts[about->section])]
        : about->kind == KIND_OBJECT || about->kind == KIND_NUMBER ? number.text
                                                                   : flags[random_below(random, 2)];
    field_write(subject.object ? subject.object->node : subject.map->root, field, value);
    for (FieldId other = field + 1; other < FIELD_COUNT; other++) {
        if (schema_fields[other].needs && schema_fields[other].depends_on == field) {
            scramble(subject, other, random);
        }
    }
}

static void scramble_map(const TiledMap *map, const Rules *rules, Random *random) {
    scramble((Subject){map, NULL, rules, NULL}, FIELD_STAR, random);
    for (int i = 0; i < CHANGES; i++) {
        int id = FIRST_TRIGGER + random_below(random, OBJECTS - FIRST_TRIGGER + 1);
        Subject trigger = {map, object_with_id(map, id), rules, NULL};
        scramble(trigger, i % 2 ? FIELD_REPEATS : FIELD_WHEN, random);
        scramble(trigger, clause_field(CONDITION_CLAUSES, 0), random);
        scramble(trigger, clause_field(ACTION_CLAUSES, i), random);
    }
}

TEST(random_triggers_are_checked_played_and_saved_safely) {
    Library library;
    samples_open_library(&library);
    Buffer seed = sample_read("tests/fuzz/inputs/map/triggers.tmx");
    Random random = {1};
    int accepted = 0;
    for (int i = 0; i < MAPS; i++) {
        TiledMap map;
        Error error;
        ck_assert_ok(tiled_parse(&map, seed.data, ".", &error), error);
        scramble_map(&map, &library.game, &random);
        Buffer text = {0};
        tiled_print(&map, TILED_TMX, ".", &text);
        accepted += target_run(target_named("map"), &library, text.data, text.size, &error);
        buffer_free(&text);
        tiled_free(&map);
    }
    ck_assert_int_gt(accepted, MAPS / 10);
    buffer_free(&seed);
    library_close(&library);
}
