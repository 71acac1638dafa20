#include "match/orders/aim.h"

#include "board/boss.h"
#include "combat/damage.h"

/* What makes a tile good to act from, in falling order of weight. */
enum {
    TILE_MARKED = -100000,
    TILE_PER_HP = 1000,
    TILE_PER_COVER = 50,
    TILE_PER_STRANDED = -45, /* each reserve that could not be switched to there */
    TILE_STAYING = 40,
    TILE_NEAR = 20,
    TILE_PER_POINT = -1,
};

/* What makes an option good, in shares of a member's full HP. */
static const double WORTH_OF_KNOCK_OUT = 0.6;
static const double WORTH_OF_OWN_LOSS = 0.6;
static const double WORTH_OF_PLAINNESS = 0.02; /* no pivot, and no limited use spent */
static const double WORTH_OF_PICKING = 1000;

/* What the options of one member are searched with. */
typedef struct TileSearch {
    const Scenario *scenario;
    const Battle *battle;
    int piece;
    Target target;
    int lead;
    Tile near;
} TileSearch;

Target target_at(const Scenario *scenario, const Battle *battle, Tile tile) {
    int piece = battle_piece_at(battle, tile);
    if (piece != NONE) {
        return (Target){piece, NONE};
    }
    int fixture = scenario_fixture_at(scenario, tile);
    bool shut = fixture != NONE && scenario->fixtures[fixture].kind != FIXTURE_BALLISTA &&
                !battle->fixtures[fixture].open;
    return shut ? (Target){NONE, fixture} : NO_TARGET;
}

Area target_area(const Scenario *scenario, const Battle *battle, Target target) {
    return target.piece != NONE ? piece_area(&battle->pieces[target.piece])
                                : area_square(scenario->fixtures[target.fixture].at, 1);
}

static const Move *move_of(const TileSearch *search, int way) {
    Id move = search->battle->pieces[search->piece].squad.members[search->lead].moves[way];
    return move == NONE ? NULL : &search->scenario->rules->moves[move];
}

/* A quick test that spares most tiles the engine's own. */
static bool within_range(const TileSearch *search, int way, Tile tile) {
    Area from = area_square(tile, 1);
    Area to = target_area(search->scenario, search->battle, search->target);
    if (search->target.piece == search->piece) {
        return way != WAY_OBJECT && tile_equal(tile, to.at);
    }
    if (way != WAY_OBJECT) {
        return move_of(search, way) && move_reaches(move_of(search, way), from, to);
    }
    if (search->target.fixture != NONE) {
        return area_distance(from, to) == 1;
    }
    int fixture = scenario_fixture_at(search->scenario, tile);
    return fixture != NONE && search->scenario->fixtures[fixture].kind == FIXTURE_BALLISTA;
}

/* A guess and a volley stand in for those that the player will make. */
static Command action_of(const TileSearch *search, int way, Tile tile) {
    const Scenario *scenario = search->scenario;
    Target target = search->target;
    if (way != WAY_OBJECT) {
        return target.fixture == NONE ? command_move(search->piece, way, target.piece)
                                      : command_batter(search->piece, way, target.fixture);
    }
    if (target.fixture != NONE) {
        Word word = search->battle->fixtures[target.fixture].lock.secret;
        return (Command){
            .kind = COMMAND_GUESS, .piece = search->piece, .guess = {target.fixture, word}};
    }
    Volley shots =
        volley_auto_aim(scenario->fixtures[scenario_fixture_at(scenario, tile)].ballista, 0);
    return (Command){
        .kind = COMMAND_VOLLEY, .piece = search->piece, .volley = {target.piece, shots}};
}

/* Leaves `before` as the battle would be just before the action. */
static const char *plan_from(const TileSearch *search, int way, Tile tile, Plan *plan,
                             Battle *before) {
    if (!within_range(search, way, tile)) {
        return N_("The target is out of range.");
    }
    *plan = (Plan){search->piece, search->lead, tile, action_of(search, way, tile)};
    return plan_prepare(search->scenario, search->battle, plan, before);
}

static void play_typically(const Scenario *scenario, Battle *battle, const Command *action,
                           EventLog *events) {
    battle_stop_asking(battle);
    Dice dice = dice_typical();
    battle_apply(scenario, battle, action, &dice, events);
}

/* The HP of the team's pieces less that of its foes', among the first `count` pieces. */
static int hp_advantage(const Battle *battle, Team team, int count) {
    int advantage = 0;
    for (int i = 0; i < count; i++) {
        const Piece *piece = &battle->pieces[i];
        for (int slot = 0; slot < piece->squad.count; slot++) {
            advantage +=
                piece->squad.members[slot].hp * (piece_opposes(battle, piece, team) ? -1 : 1);
        }
    }
    return advantage;
}

/* Plays the action on `copy`. */
static int tile_score(const TileSearch *search, const Plan *plan, Battle *copy, int spent) {
    const Piece *piece = &copy->pieces[plan->piece];
    int score = TILE_MARKED * (marks_under(search->scenario, copy, piece) != 0) +
                TILE_PER_COVER * piece_cover(search->scenario, copy, piece) +
                TILE_STAYING * (spent == 0) + TILE_NEAR * tile_equal(plan->to, search->near) +
                TILE_PER_POINT * spent;
    for (int slot = 0; slot < piece->squad.count; slot++) {
        score += TILE_PER_STRANDED * (piece->squad.members[slot].hp > 0 &&
                                      !piece_can_stand(search->scenario, copy, piece, slot));
    }
    if (plan->action.kind == COMMAND_MOVE) {
        int count = copy->piece_count;
        score -= TILE_PER_HP * hp_advantage(copy, piece->team, count);
        play_typically(search->scenario, copy, &plan->action, NULL);
        score += TILE_PER_HP * hp_advantage(copy, piece->team, count);
    }
    return score;
}

/* Returns why no tile will do, or null. */
static const char *best_plan(const TileSearch *search, int way, const Reach *reach, Plan *out) {
    const Piece *piece = &search->battle->pieces[search->piece];
    const char *refusal = N_("The target is out of range.");
    int best = 0;
    Tile tile;
    for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) {
        bool can_go = !(piece->flags & PIECE_MOVED) || tile_equal(tile, piece->at);
        if (!can_go || !within_range(search, way, tile)) {
            continue;
        }
        Plan plan;
        Battle copy;
        const char *fault = plan_from(search, way, tile, &plan, &copy);
        if (fault) {
            refusal = refusal ? fault : NULL;
            continue;
        }
        int score = tile_score(search, &plan, &copy, reach_spent(reach, tile));
        if (refusal || score > best) {
            refusal = NULL;
            best = score;
            *out = plan;
        }
    }
    return refusal;
}

static double share_lost(const Battle *battle, const SideForecast *side) {
    const Member *member = &battle->pieces[side->piece].squad.members[side->slot];
    return (side->hp - side->hp_mean) / member->stats[STAT_HP];
}

double forecast_worth(const Battle *battle, const Forecast *forecast) {
    double worth = 0;
    for (int i = 0; i < forecast->count; i++) {
        const SideForecast *user = &forecast->exchanges[i].sides[0];
        const SideForecast *other = &forecast->exchanges[i].sides[1];
        if (!piece_opposes(battle, &battle->pieces[user->piece],
                           battle->pieces[other->piece].team)) {
            worth -= share_lost(battle, other);
            continue;
        }
        worth += share_lost(battle, other) + WORTH_OF_KNOCK_OUT * user->knocks_out;
        if (i == 0) {
            worth -= WORTH_OF_OWN_LOSS *
                     (share_lost(battle, user) + WORTH_OF_KNOCK_OUT * other->knocks_out);
        }
    }
    return worth;
}

int bolt_damage(const Scenario *scenario, const Battle *battle, Tile from, int target) {
    const Fixture *ballista = &scenario->fixtures[scenario_fixture_at(scenario, from)];
    int cover = piece_cover(scenario, battle, &battle->pieces[target]);
    return damage_through_cover(ballista->damage, cover);
}

static void weigh(const TileSearch *search, AimOption *option, Battle *before) {
    const Command *action = &option->plan.action;
    if (action->kind == COMMAND_MOVE) {
        forecast_command(search->scenario, before, action, &option->forecast);
        const Move *move = move_of(search, action->move.slot);
        bool plain = !move_pivots(move) && move->uses == 0;
        option->worth = forecast_worth(before, &option->forecast) + plain * WORTH_OF_PLAINNESS;
        if (move_pivots(move)) {
            play_typically(search->scenario, before, action, NULL);
            option->successor = before->pieces[action->piece].squad.lead;
        }
    } else if (action->kind == COMMAND_BATTER) {
        int hp = before->fixtures[action->batter.fixture].hp;
        play_typically(search->scenario, before, action, NULL);
        option->damage = hp - before->fixtures[action->batter.fixture].hp;
        option->worth = option->damage + (option->damage >= hp ? WORTH_OF_PICKING : 0);
    } else if (action->kind == COMMAND_VOLLEY) {
        const Member *lead = squad_lead(&before->pieces[action->volley.target].squad);
        option->damage =
            bolt_damage(search->scenario, before, option->plan.to, action->volley.target);
        option->worth = (double)option->damage * (VOLLEY_BOLTS - 1) / lead->stats[STAT_HP];
    } else {
        option->worth = WORTH_OF_PICKING;
    }
}

static void find_option(const TileSearch *search, const Aim *aim, int way, const Reach *reach,
                        AimOption *option) {
    Battle before;
    *option = (AimOption){0};
    if (!reach_can_stop(reach, aim->from) ||
        plan_from(search, way, aim->from, &option->plan, &before)) {
        option->refusal = best_plan(search, way, reach, &option->plan);
        if (option->refusal) {
            return;
        }
        plan_prepare(search->scenario, search->battle, &option->plan, &before);
    }
    weigh(search, option, &before);
}

static const char *lead_refusal(const TileSearch *search) {
    const Piece *piece = &search->battle->pieces[search->piece];
    if (search->lead == piece->squad.lead) {
        return NULL;
    }
    Command change = command_switch(search->piece, search->lead);
    const char *refusal = battle_refusal(search->scenario, search->battle, &change);
    if (!refusal && !piece_has_free_switch(piece)) {
        return N_("A switch now would spend the action.");
    }
    return refusal;
}

static TileSearch search_of(const Aim *aim, const Scenario *scenario, const Battle *battle,
                            int lead) {
    return (TileSearch){scenario, battle, aim->piece, aim->target, lead, aim->near};
}

static void find_options(Aim *aim, const Scenario *scenario, const Battle *battle) {
    for (int lead = 0; lead < SQUAD_SIZE; lead++) {
        TileSearch search = search_of(aim, scenario, battle, lead);
        const char *refusal = lead_refusal(&search);
        Reach reach;
        if (!refusal) {
            piece_reach(scenario, battle, aim->piece, lead, &reach);
        }
        for (int way = 0; way < WAY_COUNT; way++) {
            if (refusal) {
                aim->options[lead][way].refusal = refusal;
            } else {
                find_option(&search, aim, way, &reach, &aim->options[lead][way]);
            }
        }
    }
}

static bool is_better(const AimOption *option, const AimOption *than) {
    if (aim_option_is_deadly(option) != aim_option_is_deadly(than)) {
        return aim_option_is_deadly(than);
    }
    return option->worth > than->worth;
}

int aim_best_way(const Aim *aim, int lead) {
    const AimOption *options = aim->options[lead];
    int best = NONE;
    for (int way = 0; way < WAY_COUNT; way++) {
        if (!options[way].refusal && (best == NONE || is_better(&options[way], &options[best]))) {
            best = way;
        }
    }
    return best;
}

bool aim_choose(Aim *aim, int lead, int way) {
    if (way == NONE || aim->options[lead][way].refusal) {
        return false;
    }
    aim->next = lead == aim->lead ? aim->next : NONE;
    aim->lead = lead;
    aim->way = way;
    return true;
}

bool aim_begin(Aim *aim, const Scenario *scenario, const Battle *battle, int piece, Target target,
               int way, Tile near) {
    int present = battle->pieces[piece].squad.lead;
    aim->piece = piece;
    aim->target = target;
    aim->near = near;
    aim->from = NO_TILE;
    aim->next = NONE;
    aim->lead = present;
    aim->way = NONE;
    find_options(aim, scenario, battle);
    if (way != NONE) {
        return aim_choose(aim, present, way);
    }
    if (aim_choose(aim, present, aim_best_way(aim, present)) &&
        !aim_option_is_deadly(aim_option(aim))) {
        return true;
    }
    for (int lead = 0; lead < SQUAD_SIZE; lead++) {
        int best = aim_best_way(aim, lead);
        if (best != NONE &&
            (aim->way == NONE || is_better(&aim->options[lead][best], aim_option(aim)))) {
            aim_choose(aim, lead, best);
        }
    }
    return aim->way != NONE;
}

bool aim_works_from(const Aim *aim, const Scenario *scenario, const Battle *battle, Tile tile) {
    TileSearch search = search_of(aim, scenario, battle, aim->lead);
    Plan plan;
    Battle before;
    return !plan_from(&search, aim->way, tile, &plan, &before);
}

bool aim_choose_tile(Aim *aim, const Scenario *scenario, const Battle *battle, Tile tile) {
    if (!aim_works_from(aim, scenario, battle, tile)) {
        return false;
    }
    if (!tile_equal(tile, aim->from)) {
        aim->from = tile;
        find_options(aim, scenario, battle);
    }
    return true;
}

unsigned aim_pivot_choices(const Aim *aim, const Scenario *scenario, const Battle *battle) {
    TileSearch search = search_of(aim, scenario, battle, aim->lead);
    const Plan *plan = &aim_option(aim)->plan;
    if (plan->action.kind != COMMAND_MOVE || !move_pivots(move_of(&search, aim->way))) {
        return 0;
    }
    Battle before;
    plan_prepare(scenario, battle, plan, &before);
    unsigned slots = 0;
    int count = 0;
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        const Piece *piece = &before.pieces[aim->piece];
        if (squad_reserves(&piece->squad) >> slot & 1 &&
            piece_can_stand(scenario, &before, piece, slot)) {
            slots |= 1U << slot;
            count++;
        }
    }
    return count > 1 ? slots : 0;
}

bool aim_choose_next(Aim *aim, const Scenario *scenario, const Battle *battle, int slot) {
    if (!(aim_pivot_choices(aim, scenario, battle) >> slot & 1)) {
        return false;
    }
    aim->next = slot;
    return true;
}

int aim_next(const Aim *aim, const Scenario *scenario, const Battle *battle) {
    unsigned choices = aim_pivot_choices(aim, scenario, battle);
    int next = aim->next != NONE ? aim->next : aim_option(aim)->successor;
    return choices >> next & 1 ? next : slots_first(choices);
}

bool way_reaches(const Scenario *scenario, const Battle *battle, const Reach *reach, int piece,
                 int way, Target target) {
    TileSearch search = {scenario, battle, piece, target, battle->pieces[piece].squad.lead,
                         NO_TILE};
    Tile tile;
    for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) {
        Plan plan;
        Battle before;
        if (!plan_from(&search, way, tile, &plan, &before)) {
            return true;
        }
    }
    return false;
}
