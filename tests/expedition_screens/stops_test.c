/* What the screens allow and refuse at each kind of stop. */
#include "expedition_screens/traveller.h"
#include "match/match.h"

static void reach(Traveller *traveller, bool is_strong, ExpeditionPhase phase) {
    traveller_open(traveller, is_strong);
    traveller_begin(traveller, "kettle");
    traveller_go_until(traveller, phase);
}

TEST(an_undo_stays_spent_and_a_battle_has_no_second_try) {
    Traveller traveller;
    reach(&traveller, false, PHASE_BATTLE);
    int undos = traveller_run(&traveller)->undos;
    traveller_step(&traveller);
    traveller_step(&traveller);
    traveller_press(&traveller, "battle.undo");
    uint64_t before = battle_hash(match_battle(traveller_match(&traveller)));

    traveller_come_back(&traveller);
    traveller_press(&traveller, "front.continue");
    ck_assert_int_eq(match_history(traveller_match(&traveller))->undos_left, undos - 1);
    driver_key(&traveller.driver, KEY_ESCAPE);
    ck_assert(!driver_is_enabled(&traveller.driver, "pause.restart"));
    ck_assert(!driver_is_enabled(&traveller.driver, "pause.save"));
    traveller_press(&traveller, "pause.leave");
    traveller_press(&traveller, "battle.sure.0");
    traveller_press(&traveller, "front.continue");
    ck_assert_uint_eq(battle_hash(match_battle(traveller_match(&traveller))), before);
    traveller_close(&traveller);
}

TEST(a_lost_battle_stays_lost_and_ends_the_run) {
    Traveller traveller;
    reach(&traveller, false, PHASE_BATTLE);
    traveller.driver.app.settings.idle_warning = traveller.driver.app.settings.ask_reactions =
        false;
    while (!driver_has(&traveller.driver, "result.continue")) {
        traveller_press(&traveller, "battle.end_turn");
    }
    traveller_come_back(&traveller);
    traveller_press(&traveller, "front.continue");
    ck_assert(driver_sees(&traveller.driver, "Defeat"));
    ck_assert(!driver_has(&traveller.driver, "result.again"));
    traveller_press(&traveller, "result.continue");
    ck_assert_int_eq(traveller_run(&traveller)->phase, PHASE_LOST);
    driver_audit(&traveller.driver);
    traveller_close(&traveller);
}

TEST(the_party_is_arranged_by_dragging_and_stays_so) {
    Traveller traveller;
    reach(&traveller, false, PHASE_MAP);
    Party *party = &traveller_run(&traveller)->party;
    int moved = party->squads[1].heroes[2];
    int holder = party->squads[0].heroes[1];
    party->heroes[holder].loadout.item = 0;
    traveller_press(&traveller, "run.party");
    driver_drag(&traveller.driver, "camp.squad.1.2", "camp.squad.0.0");
    traveller_press(&traveller, "camp.item");
    traveller_press(&traveller, "camp.give.%s",
                    rules_id(traveller.driver.app.rules, SECTION_ITEMS, 0));
    traveller_come_back(&traveller);
    party = &traveller_run(&traveller)->party;
    ck_assert_int_eq(party->squads[0].heroes[0], moved);
    ck_assert_int_eq(party->heroes[moved].loadout.item, 0);
    ck_assert_int_eq(party->heroes[holder].loadout.item, NONE);
    traveller_close(&traveller);
}

TEST(a_shop_sells_only_for_gold_heals_once_and_buys_from_the_bag) {
    Traveller traveller;
    reach(&traveller, false, PHASE_MAP);
    traveller_visit(&traveller, STOP_SHOP);
    Expedition *run = traveller_run(&traveller);
    run->party.gold = run->offers[0].price - 1;
    traveller_press(&traveller, "shop.0");
    ck_assert(!driver_is_enabled(&traveller.driver, "shop.buy"));
    traveller_press(&traveller, "shop.0");
    ck_assert(driver_sees(&traveller.driver, "not have enough gold"));

    party_add_item(&run->party, run->data->rules, 0);
    traveller_decide(&traveller, (Decision){DECIDE_SELL, .item = 0});
    traveller_decide(&traveller, (Decision){DECIDE_TAKE, .index = 0});
    ck_assert(expedition_has_relic(run, run->offers[0].id));
    ck_assert_int_eq(run->party.gold, expedition_sale_price(run, 0) - 1);

    run->party.gold = 1000;
    run->health[0] = 1;
    traveller_decide(&traveller, (Decision){.kind = DECIDE_MEND});
    ck_assert_int_eq(run->health[0], 1 + expedition_term(run, TERM_SHOP_HEAL));
    ck_assert(!driver_is_enabled(&traveller.driver, "shop.mend"));
    traveller_close(&traveller);
}

TEST(a_locks_guesses_outlast_a_reload_and_it_gives_no_hints) {
    Traveller traveller;
    reach(&traveller, false, PHASE_MAP);
    traveller_visit(&traveller, STOP_LOCK);
    int guesses = expedition_guesses_left(traveller_run(&traveller));
    traveller_decide(&traveller, (Decision){DECIDE_GUESS, .word = {"qzxj"}});
    traveller_come_back(&traveller);
    traveller_press(&traveller, "front.continue");
    ck_assert_int_eq(expedition_guesses_left(traveller_run(&traveller)), guesses - 1);
    traveller_press(&traveller, "trial.play");
    ck_assert(!driver_is_enabled(&traveller.driver, "lock.hint"));
    traveller_press(&traveller, "lock.leave");
    traveller_decide(&traveller,
                     (Decision){DECIDE_GUESS, .word = traveller_run(&traveller)->lock.secret});
    ck_assert(driver_sees(&traveller.driver, "Choose a prize"));
    traveller_close(&traveller);
}

TEST(a_range_pays_for_each_hit) {
    Traveller traveller;
    reach(&traveller, false, PHASE_MAP);
    traveller_visit(&traveller, STOP_RANGE);
    const Expedition *run = traveller_run(&traveller);
    int gold = run->party.gold;
    traveller_decide(&traveller, (Decision){.kind = DECIDE_VOLLEY});
    ck_assert_int_gt(run->tallies[TALLY_BOLTS], 0);
    ck_assert_int_eq(run->party.gold,
                     gold + run->tallies[TALLY_BOLTS] * expedition_term(run, TERM_BOLT_GOLD));
    traveller_close(&traveller);
}

TEST(a_volley_that_was_cut_short_is_explained_on_coming_back) {
    Traveller traveller;
    reach(&traveller, false, PHASE_MAP);
    traveller_visit(&traveller, STOP_RANGE);
    const Expedition *run = traveller_run(&traveller);
    Decision cut = {DECIDE_VOLLEY, .volley = volley_auto_aim(expedition_range_setup(run),
                                                             expedition_range_seed(run))};
    cut.volley.count = 1; /* as the ballista's screen reports it when the window closes */
    Error error;
    ck_assert_ok(session_decide(traveller_session(&traveller), &cut, &error), error);
    traveller_come_back(&traveller);
    traveller_press(&traveller, "front.continue");
    ck_assert(driver_sees(&traveller.driver, "closed after 1 of 3 bolts"));
    ck_assert(driver_sees(&traveller.driver, "You win"));
    driver_shot(&traveller.driver, "volley-cut");
    traveller_press(&traveller, "trial.cut.0");
    traveller_step(&traveller);
    ck_assert_int_eq(traveller_session(&traveller)->bolts_lost, 0);
    traveller_close(&traveller);
}

static void check_kit_is_named(Traveller *traveller, Id id) {
    const Rules *rules = traveller->driver.app.rules;
    const Fighter *fighter = &rules->fighters[id];
    ck_assert(driver_sees(&traveller->driver, rules->entrances[fighter->entrance].label.name));
    ck_assert(driver_sees(&traveller->driver, rules->tercets[fighter->tercet].label.name));
}

TEST(the_draft_the_party_and_a_recruit_show_entrance_and_tercet) {
    Traveller traveller;
    reach(&traveller, false, PHASE_DRAFT);
    Expedition *run = traveller_run(&traveller);
    check_kit_is_named(&traveller, run->trios[0][0]);
    traveller_go_until(&traveller, PHASE_MAP);
    traveller_press(&traveller, "run.party");
    Id lead = run->party.heroes[run->party.squads[0].heroes[0]].loadout.fighter;
    check_kit_is_named(&traveller, lead);
    traveller_press(&traveller, "party.done");
    traveller_visit(&traveller, STOP_SHOP);
    run->phase = PHASE_PRIZE;
    run->offer_count = 1;
    run->offers[0] = (Offer){OFFER_RECRUIT, lead, .hero = NONE};
    check_kit_is_named(&traveller, lead);
    traveller_close(&traveller);
}

TEST(an_event_shows_its_odds_and_needs_and_its_outcome_again_after_a_reload) {
    Traveller traveller;
    reach(&traveller, false, PHASE_MAP);
    traveller_visit(&traveller, STOP_ENCOUNTER);
    Expedition *run = traveller_run(&traveller);
    for (run->encounter = 0;
         !text_equal(run->data->encounters[run->encounter].label.id, "wishing_well");) {
        run->encounter++;
    }
    run->party.gold = 39;
    ck_assert(driver_sees(&traveller.driver, "50%") &&
              driver_sees(&traveller.driver, "Costs 40 gold"));
    ck_assert(!driver_is_enabled(&traveller.driver, "event.0"));
    traveller_press(&traveller, "event.2");
    traveller_come_back(&traveller);
    traveller_press(&traveller, "front.continue");
    ck_assert(driver_sees(&traveller.driver, "as long as the well") &&
              driver_sees(&traveller.driver, "+55 gold"));
    traveller_close(&traveller);
}
