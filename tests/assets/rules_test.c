#include "bundled.h"

#include "combat/squad.h"
#include "support/test.h"

enum { FIRST_LEVEL = 10, LAST_LEVEL = 18 };

/* A bit for each value that some effect uses. */
typedef struct Vocabulary {
    unsigned kinds;
    unsigned hooks;
    unsigned conditions;
    unsigned statuses;
} Vocabulary;

static unsigned all_bits(int count) {
    return (1U << count) - 1;
}

static void gather_effects(Vocabulary *used, const Effect *effects, int count) {
    for (int i = 0; i < count; i++) {
        used->kinds |= 1U << effects[i].kind;
        used->conditions |= 1U << effects[i].condition;
        used->statuses |= effects[i].kind == EFFECT_STATUS ? 1U << effects[i].status : 0;
    }
}

static void gather_traits(Vocabulary *used, const Trait *traits, int count) {
    for (int i = 0; i < count; i++) {
        used->hooks |= traits[i].hooks;
        gather_effects(used, traits[i].effects, traits[i].effect_count);
    }
}

static bool is_learned(const Rules *rules, Id move) {
    for (int i = 0; i < rules->counts[SECTION_FIGHTERS]; i++) {
        for (int k = 0; k < rules->fighters[i].move_count; k++) {
            if (rules->fighters[i].moves[k].move == move) {
                return true;
            }
        }
    }
    return false;
}

static bool is_used_by_a_boss(const Rules *rules, Id move) {
    for (int i = 0; i < rules->counts[SECTION_BOSSES]; i++) {
        for (int k = 0; k < rules->bosses[i].state_count; k++) {
            const BossState *state = &rules->bosses[i].states[k];
            if (state->move == move || state->shockwave == move) {
                return true;
            }
        }
    }
    return false;
}

static bool can_hurt(const Rules *rules, const Loadout *loadout, const Fighter *foe) {
    for (int slot = 0; slot < MOVE_SLOTS && loadout->moves[slot] != NONE; slot++) {
        const Move *move = &rules->moves[loadout->moves[slot]];
        if (move->power > 0 &&
            rules_effectiveness(rules, move->element, foe->elements) != NO_EFFECT) {
            return true;
        }
    }
    return false;
}

static bool strikes_with_own_element(const Rules *rules, const Loadout *loadout) {
    const Id *elements = rules->fighters[loadout->fighter].elements;
    for (int slot = 0; slot < MOVE_SLOTS && loadout->moves[slot] != NONE; slot++) {
        const Move *move = &rules->moves[loadout->moves[slot]];
        if (move->power > 0 && (move->element == elements[0] || move->element == elements[1])) {
            return true;
        }
    }
    return false;
}

static const BossState *state_named(const Boss *boss, const char *id) {
    for (int i = 0; i < boss->state_count; i++) {
        if (strcmp(boss->states[i].label.id, id) == 0) {
            return &boss->states[i];
        }
    }
    ck_abort_msg("%s has no state %s", boss->body.label.id, id);
    return NULL;
}

TEST(the_rules_have_the_promised_variety) {
    Rules rules = bundled_rules(NULL);
    int recruits = 0;
    for (int i = 0; i < rules.counts[SECTION_FIGHTERS]; i++) {
        recruits += !rules.fighters[i].minion;
    }
    ck_assert_int_ge(recruits, 18);
    ck_assert_int_ge(rules.counts[SECTION_FIGHTERS] - recruits, 14);
    ck_assert_int_ge(rules.counts[SECTION_MOVES], 60);
    ck_assert_int_ge(rules.counts[SECTION_ABILITIES], 12);
    ck_assert_int_ge(rules.counts[SECTION_ITEMS], 12);
    ck_assert_int_ge(rules.counts[SECTION_TERRAIN], 10);
    ck_assert_int_ge(rules.counts[SECTION_BOSSES], 5);
    rules_free(&rules);
}

TEST(the_rules_use_every_effect_hook_condition_and_status) {
    Rules rules = bundled_rules(NULL);
    Vocabulary used = {.statuses = 1U << STATUS_NONE};
    for (int i = 0; i < rules.counts[SECTION_MOVES]; i++) {
        gather_effects(&used, rules.moves[i].effects, rules.moves[i].effect_count);
    }
    gather_traits(&used, rules.abilities, rules.counts[SECTION_ABILITIES]);
    gather_traits(&used, rules.items, rules.counts[SECTION_ITEMS]);
    gather_traits(&used, rules.talents, rules.counts[SECTION_TALENTS]);
    gather_traits(&used, rules.relics, rules.counts[SECTION_RELICS]);
    ck_assert_uint_eq(used.kinds, all_bits(EFFECT_KIND_COUNT));
    ck_assert_uint_eq(used.hooks, all_bits(HOOK_COUNT));
    ck_assert_uint_eq(used.conditions, all_bits(CONDITION_COUNT));
    ck_assert_uint_eq(used.statuses, all_bits(STATUS_COUNT));
    rules_free(&rules);
}

TEST(every_entry_has_a_name_and_a_description) {
    Rules rules = bundled_rules(NULL);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (int i = 0; i < rules.counts[section]; i++) {
            const Label *label = rules_label(&rules, section, (Id)i);
            ck_assert_str_ne(label->name, label->id);
            ck_assert_msg(label->description[0], "%s has no description", label->id);
        }
    }
    rules_free(&rules);
}

TEST(every_move_belongs_to_somebody) {
    Rules rules = bundled_rules(NULL);
    for (int i = 0; i < rules.counts[SECTION_MOVES]; i++) {
        ck_assert_msg(is_learned(&rules, (Id)i) || is_used_by_a_boss(&rules, (Id)i),
                      "nobody has %s", rules.moves[i].label.id);
    }
    rules_free(&rules);
}

TEST(no_two_fighters_share_a_role_or_an_ability) {
    Rules rules = bundled_rules(NULL);
    for (int i = 0; i < rules.counts[SECTION_FIGHTERS]; i++) {
        const Fighter *fighter = &rules.fighters[i];
        for (int k = 0; k < i; k++) {
            ck_assert_str_ne(fighter->title, rules.fighters[k].title);
            ck_assert(fighter->minion || fighter->ability != rules.fighters[k].ability);
        }
    }
    rules_free(&rules);
}

TEST(a_recruit_starts_with_four_moves_and_learns_more_during_the_campaign) {
    Rules rules = bundled_rules(NULL);
    for (int i = 0; i < rules.counts[SECTION_FIGHTERS]; i++) {
        const Fighter *fighter = &rules.fighters[i];
        if (!fighter->minion) {
            ck_assert_int_gt(fighter->move_count, MOVE_SLOTS);
            ck_assert_int_le(fighter->moves[MOVE_SLOTS - 1].level, FIRST_LEVEL);
            ck_assert_int_gt(fighter->moves[MOVE_SLOTS].level, FIRST_LEVEL);
            ck_assert_int_le(fighter->moves[fighter->move_count - 1].level, LAST_LEVEL);
        }
    }
    rules_free(&rules);
}

TEST(learning_a_move_never_costs_a_fighter_the_last_attack_of_its_element) {
    Rules rules = bundled_rules(NULL);
    for (int i = 0; i < rules.counts[SECTION_FIGHTERS]; i++) {
        for (int level = FIRST_LEVEL; level <= LAST_LEVEL; level++) {
            Loadout loadout = loadout_default(&rules, (Id)i, level);
            ck_assert_msg(strikes_with_own_element(&rules, &loadout), "%s at level %d",
                          rules.fighters[i].label.id, level);
        }
    }
    rules_free(&rules);
}

TEST(no_two_fighters_are_harmless_to_each_other) {
    Rules rules = bundled_rules(NULL);
    for (int level = FIRST_LEVEL; level <= LAST_LEVEL; level++) {
        for (int i = 0; i < rules.counts[SECTION_FIGHTERS]; i++) {
            for (int k = 0; k <= i; k++) {
                Loadout first = loadout_default(&rules, (Id)i, level);
                Loadout second = loadout_default(&rules, (Id)k, level);
                ck_assert_msg(can_hurt(&rules, &first, &rules.fighters[k]) ||
                                  can_hurt(&rules, &second, &rules.fighters[i]),
                              "%s and %s at level %d", rules.fighters[i].label.id,
                              rules.fighters[k].label.id, level);
            }
        }
    }
    rules_free(&rules);
}

TEST(every_fighter_and_boss_has_its_art) {
    Rules rules = bundled_rules(NULL);
    Path data = test_asset_path(".");
    for (int i = 0; i < rules.counts[SECTION_FIGHTERS]; i++) {
        ck_assert_str_eq(rules.fighters[i].art, rules.fighters[i].label.id);
        assert_has_art(data.text, "fighters", rules.fighters[i].art);
    }
    for (int i = 0; i < rules.counts[SECTION_BOSSES]; i++) {
        assert_has_art(data.text, "bosses", rules.bosses[i].body.art);
    }
    rules_free(&rules);
}

TEST(every_boss_advances_rests_and_changes_as_it_weakens) {
    Rules rules = bundled_rules(NULL);
    unsigned shapes = 0;
    unsigned repertoires = 0; /* a bit for each set of shapes */
    for (int i = 0; i < rules.counts[SECTION_BOSSES]; i++) {
        const Boss *boss = &rules.bosses[i];
        ck_assert_int_eq(state_named(boss, "advance")->action, BOSS_WALK);
        ck_assert_int_eq(state_named(boss, "rest")->action, BOSS_REST);
        ck_assert_int_ge(boss->phase_count, 2);
        unsigned own = 0;
        for (int k = 0; k < boss->state_count; k++) {
            own |= boss->states[k].action == BOSS_STRIKE ? 1U << boss->states[k].shape : 0;
        }
        ck_assert_msg(!(repertoires >> own & 1), "%s strikes as another does", boss->body.label.id);
        repertoires |= 1U << own;
        shapes |= own;
    }
    ck_assert_uint_eq(shapes, all_bits(SHAPE_COUNT));
    rules_free(&rules);
}

TEST(decasys_keeps_his_first_six_states) {
    Rules rules = bundled_rules(NULL);
    const Boss *boss = &rules.bosses[rules_find(&rules, SECTION_BOSSES, "decasys")];
    ck_assert_int_ge(boss->state_count, 6);
    ck_assert_int_eq(state_named(boss, "advance")->forbid, BOSS_IF_SQUAD_CLOSE);
    ck_assert_int_eq(state_named(boss, "backstep")->force, BOSS_IF_PINNING);
    ck_assert_int_gt(state_named(boss, "backstep")->trail.numerator, 0);
    const BossState *cleave = state_named(boss, "cleave");
    ck_assert(cleave->shape == SHAPE_TRACK && cleave->reach == 3 && cleave->parry);
    ck_assert_int_ne(state_named(boss, "stomp")->shockwave, NONE);
    const Move *roar = &rules.moves[state_named(boss, "roar")->move];
    ck_assert_int_eq(state_named(boss, "roar")->effects.items[0].kind, BOARD_COW);
    ck_assert(move_has(roar, EFFECT_SWITCH) && !move_pivots(roar));
    rules_free(&rules);
}
