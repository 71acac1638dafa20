#include "campaign/experience.h"

#include <assert.h>

enum { MERIT_PERCENT = 75, OWN_SHARE_MAX_PERCENT = 250, LEVELLING_PERCENT = 30 };

/* Sums over those who took the field. */
typedef struct Company {
    int count;
    int experience;
    int merit;
} Company;

static Company sum_company(const Party *party, const Service *services) {
    Company company = {0};
    for (int i = 0; i < party->hero_count; i++) {
        if (services[i].fielded) {
            company.count++;
            company.experience += hero_total_experience(&party->heroes[i]);
            company.merit += service_merit(&services[i]);
        }
    }
    return company;
}

/* The pay for each head is what brings the company's mean to the middle of the level. */
static Earnings earn_in_field(const Service *service, Company company, int level) {
    int par = level * EXPERIENCE_PER_LEVEL + EXPERIENCE_PER_LEVEL / 2;
    int pay = max_int(par - company.experience / company.count, EXPERIENCE_LEAST);
    int by_merit = company.merit ? min_int(pay * MERIT_PERCENT / 100, MERIT_SHARE_MAX) : 0;
    Earnings earnings = {.for_marching = pay - by_merit, .total = pay - by_merit};
    int merit = service_merit(service);
    if (merit == 0 || company.merit == 0) {
        return earnings;
    }
    int share = min_int(by_merit * company.count * merit / company.merit,
                        by_merit * OWN_SHARE_MAX_PERCENT / 100);
    for (int deed = 0; deed < DEED_COUNT; deed++) {
        earnings.for_deeds[deed] = (share * deed_merit(service, deed) + merit / 2) / merit;
        earnings.total += earnings.for_deeds[deed];
    }
    return earnings;
}

/* Without this the busiest would all stand at the upper limit, and the rest at the lower. It takes
 * from some what it gives to others. */
static void draw_toward_mean(Earnings *earnings, const Hero *hero, Company company) {
    int lag = company.experience / company.count - hero_total_experience(hero);
    earnings->levelling = lag * LEVELLING_PERCENT / 100;
    earnings->total += earnings->levelling;
}

static void keep_near_level(Earnings *earnings, const Hero *hero, int level) {
    int has = hero_total_experience(hero);
    int lowest = (level - LEVELS_BEHIND_MAX) * EXPERIENCE_PER_LEVEL;
    int highest = min_int((level + LEVELS_AHEAD_MAX + 1) * EXPERIENCE_PER_LEVEL - 1,
                          LEVEL_MAX * EXPERIENCE_PER_LEVEL);
    int total = max_int(clamp_int(has + earnings->total, lowest, highest) - has, 0);
    earnings->levelling += total - earnings->total;
    earnings->total = total;
}

void experience_share(const Party *party, const Service *services, int level, Earnings *out) {
    Company company = sum_company(party, services);
    for (int i = 0; i < party->hero_count; i++) {
        out[i] = (Earnings){0};
        if (company.count > 0 && services[i].fielded) {
            out[i] = earn_in_field(&services[i], company, level);
            draw_toward_mean(&out[i], &party->heroes[i], company);
        }
        keep_near_level(&out[i], &party->heroes[i], level);
    }
}

void experience_raise(Party *party, const Rules *rules, int level) {
    for (int i = 0; i < party->hero_count; i++) {
        Hero *hero = &party->heroes[i];
        hero_gain(rules, hero,
                  max_int(0, level * EXPERIENCE_PER_LEVEL - hero_total_experience(hero)));
    }
}

int drill_price(const Hero *hero) {
    int missing = EXPERIENCE_PER_LEVEL - hero->experience;
    return (DRILL_PRICE * missing + EXPERIENCE_PER_LEVEL - 1) / EXPERIENCE_PER_LEVEL;
}

const char *drill_refusal(const Party *party, int hero, int level) {
    if (party->heroes[hero].loadout.level >= level) {
        return N_("Drill takes a fighter no further than the chapter's level.");
    }
    return party->gold < drill_price(&party->heroes[hero]) ? N_("You do not have enough gold.")
                                                           : NULL;
}

void drill(Party *party, const Rules *rules, int hero) {
    Hero *pupil = &party->heroes[hero];
    assert(party->gold >= drill_price(pupil));
    party->gold -= drill_price(pupil);
    hero_gain(rules, pupil, EXPERIENCE_PER_LEVEL - pupil->experience);
}
