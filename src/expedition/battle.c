#include "expedition/battle.h"

#include "board/star.h"
#include "expedition/inner.h"
#include "generate/muster.h"

uint64_t expedition_battle_seed(const Expedition *run) {
    return expedition_dice(run, "battle").state;
}

static void add_party(SmallRequest *request, const Expedition *run) {
    for (int squad = 0; squad < run->party.squad_count; squad++) {
        const Lineup *lineup = &run->party.squads[squad];
        Placement own = {.boss = NONE};
        for (int slot = 0; slot < lineup->count; slot++) {
            int hero = lineup->heroes[slot];
            if (run->health[hero] > 0) {
                Loadout member = *expedition_loadout(run, hero);
                member.wound = (int16_t)(HEALTH_FULL - run->health[hero]);
                own.members[own.member_count++] = member;
            }
        }
        if (own.member_count > 0) {
            request->own[request->own_count++] = own;
        }
    }
}

/* Heroes who are not of the party, if there are any. */
static Placement draw_ward(const Expedition *run) {
    enum { STRANGER = 4096 };
    const Rules *rules = run->data->rules;
    Random random = expedition_dice(run, "ward");
    int level = min_int(run->level + expedition_term(run, TERM_WARD_LEVELS), LEVEL_MAX);
    Placement ward = {.boss = NONE};
    for (Id taken = NONE; ward.member_count < WARD_SIZE;) {
        Draw draw = {.random = &random};
        Id drawn = 0;
        for (Id id = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
            int weight = party_find(&run->party, id) == NONE ? STRANGER : 1;
            if (!rules->fighters[id].minion && id != taken && draw_takes(&draw, weight)) {
                drawn = id;
            }
        }
        ward.members[ward.member_count++] = loadout_default(rules, drawn, level);
        taken = drawn;
    }
    return ward;
}

static void arm(const Expedition *run, Loadout *foe, Random *random) {
    Draw draw = {.random = random};
    for (Id item = 0; item < run->data->rules->counts[SECTION_ITEMS]; item++) {
        if (draw_takes(&draw, run->data->item_rarities[item] == RARITY_COMMON &&
                                  loadout_can_use_item(run->data->rules, foe, item))) {
            foe->item = item;
        }
    }
}

static void add_foes(SmallRequest *request, const Expedition *run, const Stop *stop) {
    const FoeGroup *group = &run->data->groups[stop->group];
    int level = expedition_foe_level(run, run->row, stop);
    Random random = expedition_dice(run, "arms");
    for (int i = 0; i < group->squad_count; i++) {
        const FoeSquad *squad = &group->squads[i];
        Placement foe = {.boss = NONE, .member_count = squad->member_count};
        for (int slot = 0; slot < squad->member_count; slot++) {
            foe.members[slot] = loadout_default(run->data->rules, squad->members[slot], level);
            if (slot < expedition_term(run, TERM_FOE_ITEMS)) {
                arm(run, &foe.members[slot], &random);
            }
        }
        if (expedition_meets_squad(run, group, i)) {
            request->stations[request->foe_count] = squad->station;
            request->foes[request->foe_count++] = foe;
        }
    }
    if (group->boss != NONE) {
        request->boss = placement_of_boss(group->boss, expedition_boss_level(run, run->row, stop));
    }
}

static void add_relics(Scenario *scenario, const Expedition *run, const FoeGroup *group) {
    for (int i = 0; i < run->relic_count; i++) {
        relics_add(&scenario->relics[TEAM_PLAYER], run->relics[i]);
    }
    for (int i = 0; i < group->relic_count; i++) {
        relics_add(&scenario->relics[TEAM_ENEMY], group->relics[i]);
    }
    for (int i = 0; i < run->rank; i++) {
        if (run->data->ranks[i].enemy_relic != NONE) {
            relics_add(&scenario->relics[TEAM_ENEMY], run->data->ranks[i].enemy_relic);
        }
    }
}

bool expedition_scenario(Scenario *out, const Expedition *run, Error *error) {
    const Stop *stop = expedition_stop(run);
    const FoeGroup *group = &run->data->groups[stop->group];
    SmallRequest request = {stop->battle, expedition_dice(run, "ground").state,
                            expedition_land(run)->setting, group->layout,
                            .rounds = expedition_term(run, TERM_ROUNDS)};
    add_party(&request, run);
    add_foes(&request, run, stop);
    if (stop->battle == MAP_KIND_PROTECT) {
        request.ward = draw_ward(run);
    }
    if (!generate_small(out, run->data->rules, &run->data->parts, &request, error)) {
        return false;
    }
    out->words = run->data->words;
    add_relics(out, run, group);
    return true;
}

/* The least wound that leaves it no more HP than it has, so that carrying it over changes none. */
static int health_of(const Member *member) {
    int wound = 0;
    for (Member trial = *member; wound < HEALTH_FULL - 1; wound++) {
        trial.hp = trial.stats[STAT_HP];
        member_wound(&trial, wound);
        if (trial.hp <= member->hp) {
            break;
        }
    }
    return member->hp > 0 ? HEALTH_FULL - wound : 0;
}

static bool is_of_party(const Scenario *scenario, const Piece *piece) {
    return piece->placement != PLACEMENT_SUMMONED && piece->placement != scenario->objective.ward &&
           scenario->placements[piece->placement].team == TEAM_PLAYER;
}

static int count_tercets(const History *battle) {
    EventLog events = {0};
    history_events(battle, &events);
    int count = 0;
    for (int i = 0; i < events.count; i++) {
        const Event *event = &events.items[i];
        count +=
            event->kind == EVENT_TERCET && battle->now.pieces[event->piece].team == TEAM_PLAYER;
    }
    free(events.items);
    return count;
}

BattleResult expedition_result(const Expedition *run, const History *battle) {
    const Battle *now = &battle->now;
    BattleResult result = {.is_won = now->outcome == OUTCOME_PLAYER_WON,
                           .stars = battle_stars(battle->scenario, now),
                           .gold = battle_loot(battle->scenario, now).gold,
                           .tercets = count_tercets(battle),
                           .undos_left = battle->undos_left == NONE
                                             ? run->undos
                                             : min_int(battle->undos_left, run->undos)};
    for (int hero = 0; hero < EXPEDITION_HEROES_MAX; hero++) {
        result.health[hero] =
            hero < run->party.hero_count && expedition_fields(run, hero) ? 0 : NONE;
    }
    for (const Piece *piece = now->pieces; piece < now->pieces + now->piece_count; piece++) {
        for (int slot = 0; is_of_party(battle->scenario, piece) && slot < piece->squad.count;
             slot++) {
            const Member *member = &piece->squad.members[slot];
            int hero = party_find(&run->party, member->fighter);
            if (hero != NONE && result.health[hero] != NONE) {
                result.health[hero] = health_of(member);
            }
        }
    }
    return result;
}
