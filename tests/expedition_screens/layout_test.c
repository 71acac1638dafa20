/* No text is cut or overlaps, at any size and in either language. */
#include "expedition_screens/traveller.h"

static void audit(Traveller *traveller, const char *name) {
    driver_wait(&traveller->driver, 6); /* for the toasts to go */
    driver_shot(&traveller->driver, name);
    driver_audit(&traveller->driver);
}

static void reach_map(Traveller *traveller, bool is_strong) {
    traveller_open(traveller, is_strong);
    traveller_begin(traveller, "kettle");
    traveller_go_until(traveller, PHASE_MAP);
}

/* As many heroes and relics as a run can have, some of them hurt or fallen. */
static void crowd(Expedition *run) {
    const Rules *rules = run->data->rules;
    for (Id id = 0; run->party.hero_count < EXPEDITION_HEROES_MAX; id++) {
        party_recruit(&run->party, rules, id, run->level);
    }
    for (int hero = 1; hero < run->party.hero_count; hero++) {
        run->health[hero] = hero * 25 % 125;
    }
    for (run->relic_count = 0; run->relic_count < EXPEDITION_RELICS_MAX; run->relic_count++) {
        run->relics[run->relic_count] = (Id)run->relic_count;
    }
    run->party.gold = 1000;
}

static void audit_smallest(Traveller *traveller) {
    static const char *const languages[] = {"ko", "en"};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        driver_set_language(&traveller->driver, languages[i]);
        driver_audit_once(&traveller->driver);
    }
}

TEST(the_front_page_and_the_way_to_the_first_prize_fit) {
    Traveller traveller;
    traveller_open(&traveller, true);
    audit(&traveller, "front");
    traveller_press(&traveller, "front.feats");
    audit(&traveller, "feats");
    traveller_press(&traveller, "feats.close");
    traveller_begin(&traveller, "kettle");
    traveller_step(&traveller);
    audit(&traveller, "draft");
    traveller_step(&traveller);
    audit(&traveller, "map");
    traveller_step(&traveller);
    audit(&traveller, "muster");
    traveller_go_until(&traveller, PHASE_PRIZE);
    audit(&traveller, "prize");
    traveller_close(&traveller);
}

TEST(every_kind_of_stop_fits_with_the_largest_party) {
    static const StopKind stops[] = {STOP_SHOP, STOP_LOCK, STOP_RANGE, STOP_CAMP};
    Traveller traveller;
    reach_map(&traveller, false);
    crowd(traveller_run(&traveller));
    traveller_press(&traveller, "run.party");
    audit(&traveller, "party");
    traveller_press(&traveller, "run.relics");
    audit(&traveller, "relics");
    traveller_press(&traveller, "relics.close");
    traveller_press(&traveller, "party.done");
    for (int i = 0; i < COUNT_OF(stops); i++) {
        traveller_visit(&traveller, stops[i]);
        audit(&traveller, stop_kind_ids[stops[i]]);
        traveller_decide(&traveller,
                         (Decision){.kind = stops[i] == STOP_CAMP ? DECIDE_CAMP : DECIDE_LEAVE});
    }
    traveller_press(&traveller, "run.leave");
    audit(&traveller, "under-way");
    traveller_press(&traveller, "front.give_up");
    traveller_press(&traveller, "front.sure.0");
    audit(&traveller, "summary");
    traveller_press(&traveller, "summary.done");
    traveller_press(&traveller, "front.past");
    audit(&traveller, "past");
    traveller_close(&traveller);
}

TEST(the_later_lands_and_a_victory_with_many_feats_fit) {
    Traveller traveller;
    reach_map(&traveller, false);
    Expedition *run = traveller_run(&traveller);
    for (TallyKind tally = 0; tally < TALLY_WINS; tally++) {
        run->tallies[tally] = 9;
    }
    traveller_visit(&traveller, STOP_CAMP);
    traveller_decide(&traveller, (Decision){DECIDE_CAMP, .index = CAMP_DRILL});
    for (int land = 1; land < run->data->land_count; land++) {
        run->land = land;
        audit(&traveller, expedition_land(run)->label.id);
    }
    run->phase = PHASE_WON;
    ck_assert(driver_sees(&traveller.driver, "NEW FEATS"));
    audit(&traveller, "won");
    traveller_close(&traveller);
}

TEST(every_event_and_outcome_fits) {
    Traveller traveller;
    reach_map(&traveller, false);
    traveller_visit(&traveller, STOP_ENCOUNTER);
    driver_resize(&traveller.driver, 1024, 600);
    Expedition *run = traveller_run(&traveller);
    ck_assert_int_ge(run->data->encounter_count, 18);
    for (run->encounter = 0; run->encounter < run->data->encounter_count; run->encounter++) {
        const Encounter *encounter = &run->data->encounters[run->encounter];
        run->phase = PHASE_ENCOUNTER;
        audit_smallest(&traveller);
        driver_shot(&traveller.driver, encounter->label.id);
        run->phase = PHASE_FATE;
        for (run->option = 0; run->option < encounter->option_count; run->option++) {
            for (run->fate = 0; run->fate < encounter->options[run->option].fate_count;
                 run->fate++) {
                ck_assert(driver_has(&traveller.driver, "event.go"));
                driver_audit_once(&traveller.driver);
            }
        }
    }
    traveller_close(&traveller);
}

static void audit_every_offer(ExpeditionPhase phase, int cards) {
    Traveller traveller;
    reach_map(&traveller, false);
    traveller_visit(&traveller, STOP_SHOP);
    driver_resize(&traveller.driver, 1024, 600);
    Expedition *run = traveller_run(&traveller);
    run->phase = phase;
    run->offer_count = cards;
    for (OfferKind kind = 0; kind < OFFER_KIND_COUNT; kind++) {
        int count = run->data->rules->counts[offer_section(kind)];
        for (int id = 0; id < count; id++) {
            int hero = kind == OFFER_MOVE || kind == OFFER_TALENT ? 0 : NONE;
            run->offers[id % run->offer_count] = (Offer){kind, (Id)id, hero, 220, .is_rare = true};
            if ((id + 1) % run->offer_count == 0 || id == count - 1) {
                audit_smallest(&traveller);
            }
        }
    }
    traveller_close(&traveller);
}

TEST(every_offer_fits_on_a_shops_card) {
    audit_every_offer(PHASE_SHOP, OFFERS_MAX);
}

TEST(every_offer_fits_on_a_prizes_card) {
    audit_every_offer(PHASE_PRIZE, 3);
}

TEST(a_new_move_replaces_the_one_that_is_chosen) {
    Traveller traveller;
    reach_map(&traveller, false);
    traveller_visit(&traveller, STOP_SHOP);
    Expedition *run = traveller_run(&traveller);
    run->party.gold = 1000;
    int index = 0;
    while (run->offers[index].kind != OFFER_MOVE) {
        ck_assert_int_lt(++index, run->offer_count);
    }
    Id *moves = run->party.heroes[run->offers[index].hero].loadout.moves;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        moves[slot] =
            (Id)((run->offers[index].id + 1 + slot) % run->data->rules->counts[SECTION_MOVES]);
    }
    traveller_press(&traveller, "shop.%d", index);
    traveller_press(&traveller, "shop.buy");
    audit(&traveller, "forget");
    traveller_press(&traveller, "forget.close");
    ck_assert_int_eq(run->party.gold, 1000);
    traveller_press(&traveller, "shop.buy");
    traveller_press(&traveller, "forget.2");
    ck_assert_int_eq(moves[2], run->offers[index].id);
    traveller_close(&traveller);
}

TEST(every_group_of_foes_fits_under_the_map) {
    Traveller traveller;
    reach_map(&traveller, false);
    driver_resize(&traveller.driver, 1024, 600);
    traveller_press(&traveller, "map.0.0");
    Expedition *run = traveller_run(&traveller);
    Stop *stop = &run->map.rows[0].stops[0];
    for (stop->group = 0; stop->group < run->data->group_count; stop->group++) {
        stop->kind = run->data->groups[stop->group].tier;
        ck_assert(driver_sees(&traveller.driver, run->data->groups[stop->group].label.name));
        audit_smallest(&traveller);
    }
    traveller_close(&traveller);
}
