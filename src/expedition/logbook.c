#include "expedition/logbook.h"

#include <string.h>

#include "base/text.h"

static LoggedId logged(const char *id) {
    LoggedId copy = {""};
    text_copy(copy.text, sizeof copy.text, id);
    return copy;
}

static bool has_feat(const Logbook *logbook, const char *id) {
    for (int i = 0; i < logbook->feats.count; i++) {
        if (text_equal(logbook->feats.items[i].text, id)) {
            return true;
        }
    }
    return false;
}

FeatSet logbook_feats(const Logbook *logbook, const ExpeditionData *data) {
    FeatSet earned = 0;
    for (int feat = 0; feat < data->feat_count; feat++) {
        earned |= has_feat(logbook, data->feats[feat].label.id) ? feat_bit(feat) : 0;
    }
    return earned;
}

FeatSet logbook_lacking(const Logbook *logbook, const ExpeditionData *data) {
    return (feat_bit(data->feat_count) - 1) & ~logbook_feats(logbook, data);
}

FeatSet logbook_earn(Logbook *logbook, const ExpeditionData *data, FeatSet feats) {
    FeatSet fresh = feats & logbook_lacking(logbook, data);
    for (int feat = 0; feat < data->feat_count; feat++) {
        if (fresh & feat_bit(feat)) {
            ARRAY_PUSH(&logbook->feats, logged(data->feats[feat].label.id));
        }
    }
    return fresh;
}

void logbook_add_unlocks(Logbook *logbook, const Logbook *other) {
    logbook->open_rank = max_int(logbook->open_rank, other->open_rank);
    for (int i = 0; i < other->feats.count; i++) {
        if (!has_feat(logbook, other->feats.items[i].text)) {
            ARRAY_PUSH(&logbook->feats, other->feats.items[i]);
        }
    }
}

static const char *last_foes(const Expedition *run) {
    const Stop *stop = expedition_stop(run);
    return stop && stop->group != NONE ? run->data->groups[stop->group].label.id : "";
}

static PastRun summarise(const Expedition *run, int number, int seconds) {
    const Rules *rules = run->data->rules;
    PastRun past = {number,
                    run->seed,
                    run->rank,
                    run->phase == PHASE_WON,
                    logged(expedition_land(run)->label.id),
                    logged(last_foes(run)),
                    run->tallies[TALLY_BATTLES],
                    run->tallies[TALLY_STARS],
                    seconds,
                    .hero_count = run->party.hero_count,
                    .relic_count = run->relic_count};
    for (int i = 0; i < past.hero_count; i++) {
        past.heroes[i] = logged(hero_fighter(rules, &run->party.heroes[i])->label.id);
    }
    for (int i = 0; i < past.relic_count; i++) {
        past.relics[i] = logged(rules->relics[run->relics[i]].label.id);
    }
    return past;
}

void logbook_add(Logbook *logbook, const Expedition *run, int number, int seconds) {
    int count = logbook->runs.count;
    const PastRun *latest = count > 0 ? &logbook->runs.items[count - 1] : NULL;
    if (latest && latest->number == number && text_equal(latest->seed.text, run->seed.text)) {
        return;
    }
    if (latest && count == PAST_RUNS_KEPT) {
        memmove(logbook->runs.items, logbook->runs.items + 1,
                (size_t)--logbook->runs.count * sizeof(PastRun));
    }
    ARRAY_PUSH(&logbook->runs, summarise(run, number, seconds));
    logbook->run_count++;
    if (run->phase == PHASE_WON) {
        logbook->win_count++;
        logbook->open_rank += run->rank >= logbook->open_rank && logbook->open_rank < RANKS_MAX;
    }
}

void logbook_free(Logbook *logbook) {
    free(logbook->feats.items);
    free(logbook->runs.items);
    *logbook = (Logbook){0};
}
