/* `match`: two AIs duel, each pair of squads twice, swapped. */
#include "ai/duel_ai.h"
#include "output.h"
#include "pairings.h"

enum { DUELS_DEFAULT = 200, DUELS_MAX = 10000000 };

typedef struct Record {
    int duels;
    int wins;
} Record;

typedef struct MatchTally {
    int wins[2]; /* of a and b */
    int unfinished;
    Record *fighters;
} MatchTally;

static void count_fighters(MatchTally *tally, const Duel *duel) {
    for (int side = 0; side < 2; side++) {
        const Squad *squad = &duel->squads[side];
        for (int slot = 0; slot < squad->count && squad->members[slot].fighter != NONE; slot++) {
            Record *record = &tally->fighters[squad->members[slot].fighter];
            record->duels++;
            record->wins += duel_winner(duel) == side;
        }
    }
}

static void play_pair(Pairings *pairings, int index, const AiSetup players[2], MatchTally *tally) {
    Squad squads[2];
    pairings_get(pairings, index, squads);
    uint64_t seed = random_next(&pairings->random);
    for (int side_of_a = 0; side_of_a < 2; side_of_a++) {
        const Duel *duel =
            pairings_play(pairings, squads, seed, players[side_of_a], players[!side_of_a]);
        if (duel_winner(duel) == NONE) {
            tally->unfinished++;
        } else {
            tally->wins[duel_winner(duel) != side_of_a]++;
        }
        count_fighters(tally, duel);
    }
}

static void print_as_json(const Rules *rules, const MatchTally *tally, bool by_fighter) {
    json_t *result = json_pack("{si si si}", "a_wins", tally->wins[0], "b_wins", tally->wins[1],
                               "unfinished", tally->unfinished);
    json_t *fighters = by_fighter ? json_object() : NULL;
    for (Id id = 0; by_fighter && id < rules->counts[SECTION_FIGHTERS]; id++) {
        const Record *record = &tally->fighters[id];
        if (record->duels > 0) {
            json_object_set_new(fighters, rules_id(rules, SECTION_FIGHTERS, id),
                                json_pack("{si si}", "duels", record->duels, "wins", record->wins));
        }
    }
    if (by_fighter) {
        json_object_set_new(result, "fighters", fighters);
    }
    print_json(result);
}

static void print_for_people(const Rules *rules, const MatchTally *tally, const AiSetup players[2],
                             bool by_fighter) {
    int played = tally->wins[0] + tally->wins[1] + tally->unfinished;
    printf("%d duels: %s (a) won %d (%.1f%%), %s (b) %d, unfinished %d\n", played,
           ai_kind_ids[players[0].kind], tally->wins[0], 100.0 * tally->wins[0] / played,
           ai_kind_ids[players[1].kind], tally->wins[1], tally->unfinished);
    for (Id id = 0; by_fighter && id < rules->counts[SECTION_FIGHTERS]; id++) {
        const Record *record = &tally->fighters[id];
        if (record->duels > 0) {
            printf("  %-16s %5.1f%% of %d\n", rules_id(rules, SECTION_FIGHTERS, id),
                   100.0 * record->wins / record->duels, record->duels);
        }
    }
}

static void play_match(const Arguments *arguments, Pairings *pairings, const AiSetup players[2],
                       int duels) {
    const Rules *rules = &pairings->rules;
    MatchTally tally = {.fighters = memory_alloc(rules->counts[SECTION_FIGHTERS], sizeof(Record))};
    for (int i = 0; i < duels; i++) {
        play_pair(pairings, i, players, &tally);
        progress_show(i + 1, duels);
    }
    bool by_fighter = option_text(arguments, OPTION_FIGHTERS);
    if (option_text(arguments, OPTION_JSON)) {
        print_as_json(rules, &tally, by_fighter);
    } else {
        print_for_people(rules, &tally, players, by_fighter);
    }
    free(tally.fighters);
}

bool cli_match(Arguments *arguments, Error *error) {
    AiSetup players[2] = {0};
    int duels = 0;
    Pairings pairings = {0};
    bool done = option_ai(arguments, OPTION_A, &players[0], error) &&
                option_ai(arguments, OPTION_B, &players[1], error) &&
                option_int(arguments, OPTION_DUELS, 1, DUELS_MAX, &duels, error) &&
                pairings_open(&pairings, arguments, error);
    if (done) {
        int usual = pairings.scripts.count > 0 ? pairings.scripts.count : DUELS_DEFAULT;
        play_match(arguments, &pairings, players, duels > 0 ? duels : usual);
    }
    pairings_free(&pairings);
    return done;
}
