/* The schema's tables, and what their files share. */
#pragma once

#include "content/rules/schema.h"

enum {
    STAT_MAX = 9999,
    SHARE_MAX = 1000,
    POWER_MAX = 999,
    POWER_HANDY = 150,
    START_DENOMINATOR = 4, /* under a share's `start` */
};

extern const RuleRecord element_schema;
extern const RuleRecord move_schema;
extern const RuleRecord trait_schema;
extern const RuleRecord terrain_schema;
extern const RuleRecord fighter_schema;
extern const RuleRecord boss_schema;
extern const RuleRecord entrance_schema;
extern const RuleRecord tercet_schema;

extern const RuleRecord label_schema;
/* The keys that fighters and bosses share. */
extern const RuleRecord body_schema;
/* The `share`, `stat`, `status` and `by` of an Effect. */
extern const RuleRecord parameters_schema;
/* An Effect of a terrain. */
extern const RuleRecord terrain_hook_schema;
extern const RuleRecord board_effect_schema;
/* An Effect of a move, or a hook of a trait. */
extern const RuleRecord effect_schema;
/* A BoardEffect of a trait. */
extern const RuleRecord moment_schema;

/* Every struct that has a Label begins with it. */
#define LABEL_PART                                                                                 \
    { .kind = RULE_PART, .record = &label_schema }

/* The `effects` of a struct that has BoardEffects. */
#define BOARD_EFFECTS(Type)                                                                        \
    "effects", N_("Its effects"), RULE_LIST, PLACE(Type, effects.items),                           \
        .count = PLACE(Type, effects.count), .record = &board_effect_schema, .most = EFFECTS_MAX

extern const char *const effect_condition_ids[CONDITION_COUNT];
extern const char *const effect_condition_labels[CONDITION_COUNT];

/* In the order of EFFECT_KINDS. */
#define EFFECT_LABELS                                                                              \
    N_("Heal"), N_("Lose HP"), N_("Drain"), N_("Recoil"), N_("Change a stat's rank"),              \
        N_("Give a status"), N_("Cure"), N_("Confuse"), N_("Guard"), N_("Switch out"),             \
        N_("Multiply"), N_("Lock the move"), N_("Take the move's element"), N_("Endure"),          \
        N_("Push"), N_("Add move points"), N_("Steal an item")

/* For `adapt`: a field that does not apply is refused, and leaves its place at zero or NONE. */
void refuse_unless(RuleField *field, bool applies);
/* Refuses an effect that cannot be put on one lead with no move and no dice. */
void check_lead_effect(JsonNode record, EffectKind kind);
/* Refuses a list of which more than `most` have a chance. */
void check_chances(JsonNode list, const Effect *effects, int count, int most);
/* Such an effect, before its parameters are read. */
Effect lead_effect(EffectKind kind);

/* The `elements` and `stats` of a record that has them as a fighter does. */
void read_elements_and_stats(JsonNode record, const Rules *rules, Fighter *out);

/* With all terrain read: refuses, at `node`, one whose changes would never come to an end. */
void check_terrain_ends(JsonNode node, const Rules *rules, Id terrain);
/* With all terrain read: fills in what the Rules and the elements know of it. */
void tabulate_terrain(Rules *rules, Element *elements);
