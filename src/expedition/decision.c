/* Carries decisions out, and leads from each phase to the next. */
#include "expedition/inner.h"

#include <assert.h>

#include "base/bits.h"
#include "board/star.h"
#include "puzzle/training.h"

const char *const camp_deed_names[] = {CAMP_DEEDS(KIND_NAME)};

static void enter_land(Expedition *run, int land) {
    run->land = land;
    run->row = NONE;
    run->map = land_map_make(run);
    run->undos = max_int(run->undos, min_int(expedition_term(run, TERM_UNDOS), UNDOS_MAX));
    arrange_for_land(run);
}

Expedition expedition_begin(const ExpeditionData *data, const Seed *seed, int rank) {
    assert(in_range(rank, 0, data->rank_count));
    Expedition run = {data, *seed, rank, .phase = PHASE_DRAFT};
    run.level = clamp_int(expedition_term(&run, TERM_LEVEL), 1, LEVEL_MAX);
    party_add_gold(&run.party, expedition_term(&run, TERM_GOLD));
    for (int i = 0; i < rank; i++) {
        Id curse = data->ranks[i].curse;
        if (curse != NONE && !expedition_has_relic(&run, curse)) {
            run.relics[run.relic_count++] = curse;
        }
    }
    enter_land(&run, 0);
    offers_draft(&run);
    return run;
}

static void draft(Expedition *run, int trio) {
    Party *party = &run->party;
    int squad = party->hero_count / SQUAD_SIZE;
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        int hero = party->hero_count;
        party_recruit(party, run->data->rules, run->trios[trio][slot], run->level);
        run->health[hero] = HEALTH_FULL;
        party_assign(party, hero, squad < party->squad_count ? (Post){squad, slot} : BENCH);
    }
    if (squad + 1 < DRAFT_SQUADS) {
        offers_draft(run);
    } else {
        run->phase = PHASE_MAP;
    }
}

static void leave_stop(Expedition *run) {
    run->offer_count = run->picks = 0;
    run->stars = 0;
    run->has_mended = false;
    run->encounter = run->option = run->fate = run->hero = 0;
    run->lock = (RuneLock){0};
    run->phase = PHASE_MAP;
    if (run->row == run->map.row_count - 1) {
        enter_land(run, run->land + 1);
    }
}

static void offer_prize(Expedition *run, OfferKind first, bool mixed, bool all_rare, int picks) {
    offers_prize(run, first, mixed, all_rare);
    run->picks = min_int(picks, run->offer_count);
    run->phase = PHASE_PRIZE;
    if (run->offer_count == 0) {
        leave_stop(run);
    }
}

static void arrive(const RunChange *change, int column) {
    Expedition *run = change->run;
    run->map.rows[++run->row].taken = column;
    switch (expedition_stop(run)->kind) {
    case STOP_BATTLE:
    case STOP_ELITE:
    case STOP_BOSS:
        arrange_stand_ins(run);
        run->phase = PHASE_MUSTER;
        break;
    case STOP_CAMP:
        boon_give_amount(change, BOON_REVIVE, expedition_term(run, TERM_CAMP_REVIVE));
        run->phase = PHASE_CAMP;
        break;
    case STOP_SHOP:
        offers_stock_shop(run);
        run->phase = PHASE_SHOP;
        break;
    case STOP_ENCOUNTER:
        encounter_begin(run);
        run->phase = PHASE_ENCOUNTER;
        break;
    case STOP_LOCK:
        run->lock = rune_lock_make(word_list_draw(
            run->data->words, min_int(LOCK_LENGTH_DEFAULT + run->land / 2, WORD_LENGTH_MAX),
            expedition_dice(run, "lock").state));
        run->phase = PHASE_LOCK;
        break;
    case STOP_RANGE:
        run->phase = PHASE_RANGE;
        break;
    }
}

static void carry_wounds(Expedition *run, const BattleResult *result) {
    enum { BENCH_HEAL_TIMES = 3 };
    int first_fielded = NONE;
    for (int hero = run->party.hero_count - 1; hero >= 0; hero--) {
        bool fought = result->health[hero] != NONE;
        int health = fought ? result->health[hero] : run->health[hero];
        int healed = expedition_term(run, TERM_BATTLE_HEAL) * (fought ? 1 : BENCH_HEAL_TIMES);
        run->health[hero] =
            health > 0 && result->is_won ? min_int(health + healed, HEALTH_FULL) : health;
        first_fielded = fought ? hero : first_fielded;
    }
    /* One blow can empty both sides, and still win. */
    if (result->is_won && expedition_count_standing(run) == 0) {
        run->health[max_int(first_fielded, 0)] = 1;
    }
}

static void tally_victory(Expedition *run, const BattleResult *result, StopKind tier) {
    run->tallies[TALLY_BATTLES]++;
    run->tallies[TALLY_ELITES] += tier == STOP_ELITE;
    run->tallies[TALLY_BOSSES] += tier == STOP_BOSS;
    run->tallies[TALLY_STARS] += count_bits(result->stars);
    run->tallies[TALLY_PERFECT] += result->stars == STARS_ALL;
}

static void pay_victory(const RunChange *change, const BattleResult *result, StopKind tier) {
    Expedition *run = change->run;
    int stars = count_bits(result->stars);
    int shares = tier == STOP_BOSS ? 3 : tier == STOP_ELITE ? 2 : 1;
    boon_give_amount(change, BOON_GOLD,
                     shares * expedition_term(run, TERM_BATTLE_GOLD) +
                         stars * expedition_term(run, TERM_STAR_GOLD) + result->gold);
    boon_give_amount(change, BOON_LEVELS, 1);
    run->luck = min_int(run->luck + stars * expedition_term(run, TERM_STAR_LUCK), LUCK_CERTAIN);
    if (tier == STOP_BOSS) {
        boon_give_amount(change, BOON_HEAL, expedition_term(run, TERM_BOSS_HEAL));
        boon_give_amount(change, BOON_REVIVE, expedition_term(run, TERM_BOSS_HEAL));
    }
    run->stars = result->stars;
    offer_prize(run, expedition_stop(run)->prize, tier != STOP_ELITE, tier == STOP_BOSS,
                result->stars == STARS_ALL ? 2 : 1);
}

static void end_battle(const RunChange *change, const BattleResult *result) {
    Expedition *run = change->run;
    StopKind tier = run->data->groups[expedition_stop(run)->group].tier;
    carry_wounds(run, result);
    run->undos = result->undos_left;
    run->tallies[TALLY_TERCETS] += result->tercets;
    if (!result->is_won) {
        run->phase = PHASE_LOST;
        return;
    }
    tally_victory(run, result, tier);
    if (run->row == run->map.row_count - 1 && run->land == run->data->land_count - 1) {
        run->tallies[TALLY_WINS] = 1;
        run->phase = PHASE_WON;
    } else {
        pay_victory(change, result, tier);
    }
}

static void pay(const RunChange *change, int price) {
    change->run->tallies[TALLY_SPENT] += price;
    boon_give_amount(change, BOON_GOLD, -price);
}

static void take(const RunChange *change, const Decision *decision) {
    Expedition *run = change->run;
    Offer *offer = &run->offers[decision->index];
    offer->is_taken = true;
    pay(change, offer->price);
    boon_take_offer(change, offer, decision->slot);
    if (run->phase == PHASE_PRIZE && --run->picks == 0) {
        leave_stop(run);
    }
}

static void camp(const RunChange *change, CampDeed deed) {
    Expedition *run = change->run;
    switch (deed) {
    case CAMP_REST:
        boon_give_amount(change, BOON_HEAL, expedition_term(run, TERM_CAMP_HEAL));
        leave_stop(run);
        break;
    case CAMP_DRILL:
        boon_give_amount(change, BOON_LEVELS, 1);
        leave_stop(run);
        break;
    case CAMP_STUDY:
        offer_prize(run, OFFER_TALENT, false, false, STUDY_PICKS);
        break;
    }
}

static void guess(Expedition *run, Word word) {
    rune_lock_guess(&run->lock, word);
    if (rune_lock_is_open(&run->lock)) {
        run->tallies[TALLY_LOCKS]++;
        offer_prize(run, expedition_stop(run)->prize, false, false, 1);
    } else if (expedition_guesses_left(run) <= 0) {
        leave_stop(run);
    }
}

static void shoot(const RunChange *change, const Volley *volley) {
    Expedition *run = change->run;
    int hits = volley_score(volley, expedition_range_setup(run), expedition_range_seed(run));
    run->tallies[TALLY_BOLTS] += hits;
    boon_give_amount(change, BOON_GOLD, hits * expedition_term(run, TERM_BOLT_GOLD));
    if (hits >= TRAINING_HITS_TO_PASS) {
        offer_prize(run, expedition_stop(run)->prize, false, hits == VOLLEY_BOLTS, 1);
    } else {
        leave_stop(run);
    }
}

static void move_on(Expedition *run) {
    const Boon *sequel = run->phase == PHASE_FATE ? encounter_sequel(run) : NULL;
    if (!sequel) {
        leave_stop(run);
    } else if (sequel->kind == BOON_OFFER) {
        offer_prize(run, sequel->offer, false, sequel->is_rare, 1);
    } else {
        Random random = expedition_dice(run, "fight");
        land_map_add_foes(run, &run->map, expedition_own_stop(run),
                          sequel->is_rare ? STOP_ELITE : STOP_BATTLE, sequel->id, &random);
        arrange_stand_ins(run);
        run->phase = PHASE_MUSTER;
    }
}

static void carry_out(const RunChange *change, const Decision *decision) {
    Expedition *run = change->run;
    switch (decision->kind) {
    case DECIDE_DRAFT:
        draft(run, decision->index);
        break;
    case DECIDE_TRAVEL:
        arrive(change, decision->index);
        break;
    case DECIDE_FIGHT:
        run->phase = PHASE_BATTLE;
        break;
    case DECIDE_RESULT:
        end_battle(change, &decision->result);
        break;
    case DECIDE_TAKE:
        take(change, decision);
        break;
    case DECIDE_MEND:
        run->has_mended = true;
        pay(change, expedition_mend_price(run));
        boon_give_amount(change, BOON_HEAL, expedition_term(run, TERM_SHOP_HEAL));
        break;
    case DECIDE_SELL:
        party_discard(&run->party, decision->item);
        boon_give_amount(change, BOON_GOLD, expedition_sale_price(run, decision->item));
        break;
    case DECIDE_CAMP:
        camp(change, decision->index);
        break;
    case DECIDE_OPTION:
        encounter_choose(change, decision->index);
        run->phase = PHASE_FATE;
        break;
    case DECIDE_GUESS:
        guess(run, decision->word);
        break;
    case DECIDE_VOLLEY:
        shoot(change, &decision->volley);
        break;
    case DECIDE_LEAVE:
        move_on(run);
        break;
    case DECIDE_ASSIGN:
        party_assign(&run->party, decision->index, decision->post);
        break;
    case DECIDE_EQUIP:
        party_equip(&run->party, run->data->rules, decision->index, decision->item);
        break;
    case DECIDE_ARRANGE:
        arrange_anew(run);
        break;
    case DECIDE_GIVE_UP:
        run->phase = PHASE_LOST;
        break;
    }
}

void expedition_apply(Expedition *run, const Decision *decision, Gains *gains) {
    assert(!expedition_refusal(run, decision));
    Gains told = {0};
    carry_out(&(RunChange){run, &told}, decision);
    if (gains) {
        *gains = told;
    }
}
