/* `duel` and `forecast`: scripted duels in, one JSON line out for each. */
#include "commands.h"

#include "content/rules/duel_script.h"
#include "output.h"

/* Returns the script's result, or null with an error. */
typedef json_t *ScriptPlayer(const DuelScript *script, const Rules *rules, Error *error);

typedef struct SquadHp {
    int16_t hp[SQUAD_SIZE];
    int16_t count;
} SquadHp;

static SquadHp hp_of(const Squad *squad) {
    const Member *members = squad->members;
    return (SquadHp){{members[0].hp, members[1].hp, members[2].hp}, squad->count};
}

static json_t *hp_to_json(SquadHp squad) {
    json_t *list = json_array();
    for (int slot = 0; slot < squad.count; slot++) {
        json_array_append_new(list, json_integer(squad.hp[slot]));
    }
    return list;
}

static json_t *lead_of(const Rules *rules, const Squad *squad) {
    const Stance *stance = &squad->stance;
    json_t *elements = json_array();
    for (int i = 0; i < ELEMENT_SLOTS && stance->elements[i] != NONE; i++) {
        json_array_append_new(elements,
                              json_string(rules_id(rules, SECTION_ELEMENTS, stance->elements[i])));
    }
    json_t *ranks = json_array();
    for (Stat stat = 0; stat < RANKED_STATS; stat++) {
        json_array_append_new(ranks, json_integer(stance->ranks[stat]));
    }
    const char *locked =
        stance->locked_slot == NONE ? "" : squad_move(rules, squad, stance->locked_slot)->label.id;
    return json_pack("{si so so sb si si ss}", "slot", squad->lead, "elements", elements, "ranks",
                     ranks, "confused", stance->confusion > 0, "toxic", stance->toxic_count,
                     "guard_streak", stance->guard_streak, "locked", locked);
}

static json_t *side_of(const Rules *rules, const Duel *duel, int side) {
    const Squad *squad = &duel->squads[side];
    if (duel_winner(duel) != NONE) {
        return json_pack("{so}", "hp", hp_to_json(hp_of(squad)));
    }
    json_t *statuses = json_array();
    for (int slot = 0; slot < squad->count; slot++) {
        json_array_append_new(statuses, json_string(status_ids[squad->members[slot].status]));
    }
    return json_pack("{so so so}", "hp", hp_to_json(hp_of(squad)), "status", statuses, "lead",
                     lead_of(rules, squad));
}

static json_t *play_duel(const DuelScript *script, const Rules *rules, Error *error) {
    Duel duel;
    duel_script_start(script, rules, &duel);
    json_t *rounds = json_array();
    for (int i = 0; i < script->round_count && duel_winner(&duel) == NONE; i++) {
        if (!duel_script_play(script, i, rules, &duel, NULL, error)) {
            json_decref(rounds);
            return NULL;
        }
        json_array_append_new(
            rounds, json_pack("[oo]", side_of(rules, &duel, 0), side_of(rules, &duel, 1)));
    }
    int winner = duel_winner(&duel);
    return json_pack("{sO so so}", "id", script->id, "rounds", rounds, "winner",
                     winner == NONE ? json_null() : json_integer(winner));
}

typedef struct HpOutcome {
    SquadHp squads[2];
    double odds;
} HpOutcome;

typedef ARRAY(HpOutcome) HpOutcomes;

static int compare_hp(const void *a, const void *b) {
    for (int i = 0; i < 2 * SQUAD_SIZE; i++) {
        int side = i / SQUAD_SIZE;
        int slot = i % SQUAD_SIZE;
        int lead = ((const HpOutcome *)a)->squads[side].hp[slot] -
                   ((const HpOutcome *)b)->squads[side].hp[slot];
        if (lead != 0) {
            return lead;
        }
    }
    return 0;
}

/* Sorts the outcomes by HP, and adds up the odds of equal ones. */
static json_t *list_outcomes(HpOutcomes *branches) {
    qsort(branches->items, branches->count, sizeof *branches->items, compare_hp);
    json_t *list = json_array();
    double odds = 0;
    for (int i = 0; i < branches->count; i++) {
        const HpOutcome *branch = &branches->items[i];
        odds += branch->odds;
        if (i + 1 == branches->count || compare_hp(branch, branch + 1) != 0) {
            json_array_append_new(list, json_pack("{s[oo] sf}", "hp", hp_to_json(branch->squads[0]),
                                                  hp_to_json(branch->squads[1]), "p", odds));
            odds = 0;
        }
    }
    return list;
}

enum { BRANCHES_MAX = 2000000 };

static json_t *forecast_last_round(const DuelScript *script, const Rules *rules, Error *error) {
    Duel before;
    duel_script_start(script, rules, &before);
    int last = script->round_count - 1;
    for (int i = 0; i < last && duel_winner(&before) == NONE; i++) {
        if (!duel_script_play(script, i, rules, &before, NULL, error)) {
            return NULL;
        }
    }
    HpOutcomes branches = {0};
    EnumeratedDice all = dice_enumerated();
    bool legal = true;
    do {
        Duel duel = before;
        if (last >= 0 && duel_winner(&duel) == NONE) {
            legal = duel_script_play(script, last, rules, &duel, &all.dice, error);
        }
        ARRAY_PUSH(&branches,
                   (HpOutcome){{hp_of(&duel.squads[0]), hp_of(&duel.squads[1])}, all.odds});
        legal = legal && (branches.count <= BRANCHES_MAX ||
                          error_set(error, "line {line}: its last round has over {most} branches",
                                    INT_ARG("line", script->line), INT_ARG("most", BRANCHES_MAX)));
    } while (legal && dice_next(&all));
    json_t *result =
        legal ? json_pack("{sO so}", "id", script->id, "outcomes", list_outcomes(&branches)) : NULL;
    free(branches.items);
    return result;
}

static bool play_scripts(const Arguments *arguments, ScriptPlayer *play, Error *error) {
    const char *path = option_text(arguments, OPTION_SCRIPT);
    Rules rules = {0};
    DuelScripts scripts = {0};
    bool done =
        option_rules(arguments, &rules, error) && duel_scripts_read(&scripts, path, &rules, error);
    for (int i = 0; done && i < scripts.count; i++) {
        json_t *result = play(&scripts.items[i], &rules, error);
        if (result) {
            print_json(result);
        } else {
            done = error_prefix_text(error, path);
        }
    }
    duel_scripts_free(&scripts);
    rules_free(&rules);
    return done;
}

bool cli_duel(Arguments *arguments, Error *error) {
    return play_scripts(arguments, play_duel, error);
}

bool cli_forecast(Arguments *arguments, Error *error) {
    return play_scripts(arguments, forecast_last_round, error);
}
