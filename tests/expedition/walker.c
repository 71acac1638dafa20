#include "walker.h"

#include "board/star.h"
#include "content/expedition/data_read.h"
#include "content/rules_read.h"
#include "content/words/word_file.h"
#include "expedition/autopilot.h"

const Rules *game_rules(void) {
    static Rules rules;
    Error error;
    if (!rules.fighters) {
        ck_assert_ok(rules_read_game(&rules, &error), error);
    }
    return &rules;
}

const ExpeditionData *game_data(void) {
    static ExpeditionData data;
    Error error;
    WordList words;
    if (!data.rules) {
        ck_assert_ok(word_file_load_game(&words, &error), error);
        ck_assert_ok(expedition_data_load(&data, game_rules(), words, &error), error);
    }
    return &data;
}

Id id_of(Section section, const char *id) {
    Id found = rules_find(game_rules(), section, id);
    ck_assert_msg(found != NONE, "%s", id);
    return found;
}

Seed seed_of(int number) {
    Seed seed = {""};
    text_format(seed.text, sizeof seed.text, "%d", number);
    return seed;
}

void decide(Expedition *run, Decision decision) {
    const char *refusal = expedition_refusal(run, &decision);
    if (refusal) {
        ck_abort_msg("%s: %s", phase_ids[run->phase], refusal);
    }
    expedition_apply(run, &decision, NULL);
}

Decision clean_victory(const Expedition *run) {
    Decision end = {DECIDE_RESULT, .result = {.is_won = true, .undos_left = run->undos}};
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        bool fights = run->health[hero] > 0 && party_post(&run->party, hero).squad != NONE;
        end.result.health[hero] = fights ? run->health[hero] : NONE;
    }
    return end;
}

static Decision any_victory(const Expedition *run, Random *random) {
    Decision end = clean_victory(run);
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        int *health = &end.result.health[hero];
        *health = *health == NONE ? NONE : max_int(0, *health - random_below(random, 90));
    }
    end.result.stars = (unsigned)random_below(random, STARS_ALL + 1);
    end.result.undos_left = random_below(random, run->undos + 1);
    return end;
}

static Decision any_arrangement(const Expedition *run, Random *random) {
    const Party *party = &run->party;
    Decision decision = {DECIDE_ASSIGN + random_below(random, 3), .item = NONE};
    decision.index = random_below(random, party->hero_count);
    decision.post.squad = random_below(random, party->squad_count + 1) - 1;
    decision.post.slot = random_below(random, SQUAD_SIZE);
    if (party->bag_count > 0 && random_below(random, 2)) {
        decision.item = party->bag[0];
    }
    return decision;
}

Decision any_decision(const Expedition *run, Random *random) {
    if (run->phase == PHASE_BATTLE) {
        return any_victory(run, random);
    }
    if (run->phase != PHASE_DRAFT && random_below(random, 5) == 0) {
        return any_arrangement(run, random);
    }
    DecisionList legal = {0};
    expedition_list(run, &legal);
    ck_assert(legal.count > 0 || run->phase == PHASE_MUSTER);
    Decision decision = legal.count > 0 ? legal.items[random_below(random, legal.count)]
                                        : (Decision){.kind = DECIDE_ARRANGE};
    free(legal.items);
    return decision;
}

Expedition drafted(const Seed *seed, int rank) {
    Expedition run = expedition_begin(game_data(), seed, rank);
    while (run.phase == PHASE_DRAFT) {
        decide(&run, (Decision){.kind = DECIDE_DRAFT});
    }
    return run;
}

Expedition run_at(ExpeditionPhase phase, int seed) {
    for (;; seed++) {
        Seed text = seed_of(seed);
        Expedition run = expedition_begin(game_data(), &text, 0);
        while (run.phase != phase && !expedition_is_over(&run)) {
            decide(&run, run.phase == PHASE_BATTLE ? clean_victory(&run) : autopilot_decide(&run));
        }
        if (run.phase == phase) {
            return run;
        }
    }
}
