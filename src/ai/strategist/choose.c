#include "ai/strategist/choose.h"

#include "board/ground.h"
#include "board/tercet.h"

/* How often each kind of action is drawn. A blow has up to APPEAL_OF_DAMAGE more. */
enum {
    APPEAL_OF_WAIT = 20,
    APPEAL_OF_GUARD = 40,
    APPEAL_OF_SWITCH = 14,
    APPEAL_OF_SUPPORT = 10,
    APPEAL_OF_BLOW = 4,
    APPEAL_OF_DAMAGE = 100,
    APPEAL_OF_TERCET = 200,
    APPEAL_OF_AIM = 4,
    APPEAL_OF_BREACH = 30,
    APPEAL_OF_VOLLEY = 40,
    TILES_COMPARED = 4, /* by a squad that is on its way */
    AIMS_TRIED = 6,
};

/* Each offer replaces the one in hand with the odds of its share of the appeal so far. */
typedef struct Draw {
    const Chooser *chooser;
    Command action;
    int total;
} Draw;

static const Piece *self_of(const Chooser *chooser) {
    return &chooser->battle->pieces[chooser->piece];
}

static const Scenario *scenario_of(const Chooser *chooser) {
    return chooser->judge->scenario;
}

static void offer(Draw *draw, int appeal, Command action) {
    draw->total += appeal;
    if (random_below(draw->chooser->random, draw->total) < appeal) {
        draw->action = action;
    }
}

/* The stops that are from `near` to `far` steps from an area of the map. Returns how many. */
static int stops_around(const Chooser *chooser, Area on_map, int near, int far, TileSet *out) {
    const Chart *chart = &chooser->judge->chart;
    if (!area_is_inside(on_map, chart->window)) {
        return 0;
    }
    tile_set_band(&chooser->stops, chart_area(chart, on_map), near, min_int(far, RANGE_MAX), out);
    return tile_set_count(out);
}

static bool can_reach(const Chooser *chooser, Area on_map, int near, int far) {
    TileSet stops;
    return stops_around(chooser, on_map, near, far, &stops) > 0;
}

static int appeal_of_blow(const Chooser *chooser, int slot, int target) {
    const Battle *battle = chooser->battle;
    const Squad *squad = &battle->pieces[target].squad;
    Combatant attacker = combatant_of(battle, chooser->piece, self_of(chooser)->squad.lead, 0);
    Combatant defender = combatant_of(battle, target, squad->lead, 0);
    const Blows *blows =
        blows_between(&chooser->judge->blows, scenario_of(chooser)->rules, &attacker, &defender);
    int hp = squad_lead(squad)->hp;
    int most = 1;
    for (int i = 0; i < MOVE_SLOTS; i++) {
        most = max_int(most, min_int(blows->damage[i], hp));
    }
    /* By its share of what the best move does, and by how near that comes to felling the lead. */
    int damage = min_int(blows->damage[slot], hp);
    int appeal = APPEAL_OF_DAMAGE * damage / most * damage / most;
    return APPEAL_OF_BLOW + appeal / 2 + appeal * damage / hp / 2;
}

static void offer_targets(Draw *draw, int slot, const Move *move) {
    const Chooser *chooser = draw->chooser;
    const Battle *battle = chooser->battle;
    const Piece *self = self_of(chooser);
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *other = &battle->pieces[i];
        if (other != self && piece_is_present(other) &&
            piece_opposes(battle, other, self->team) == (move->target == TARGET_FOE) &&
            can_reach(chooser, piece_area(other), move->min_range, move->range)) {
            offer(draw, move->power > 0 ? appeal_of_blow(chooser, slot, i) : APPEAL_OF_SUPPORT,
                  command_move(chooser->piece, slot, i));
        }
    }
}

static void offer_ground(Draw *draw, int slot, const Move *move) {
    const Chooser *chooser = draw->chooser;
    const Scenario *scenario = scenario_of(chooser);
    const Errand *errand = judge_errand(chooser->judge, chooser->piece);
    if (move_moves_ground(scenario->rules, move)) {
        offer(draw, APPEAL_OF_AIM, command_aim(chooser->piece, slot, tile_at(NONE, NONE)));
    }
    for (int i = 0; i < errand->breach_count; i++) {
        Tile at = errand->breaches[i].at;
        if (ground_responds(scenario, chooser->battle, at, move) &&
            can_reach(chooser, area_square(at, 1), move->min_range, move->range)) {
            offer(draw, APPEAL_OF_BREACH, command_aim(chooser->piece, slot, at));
        }
    }
    for (unsigned left = errand->gates; left; left &= left - 1) {
        int gate = lowest_bit(left);
        if (can_reach(chooser, area_square(scenario->fixtures[gate].at, 1), move->min_range,
                      move->range)) {
            offer(draw, APPEAL_OF_BREACH, command_batter(chooser->piece, slot, gate));
        }
    }
}

static void offer_volleys(Draw *draw, const Fixture *ballista) {
    const Chooser *chooser = draw->chooser;
    const Battle *battle = chooser->battle;
    for (int i = 0; i < battle->piece_count; i++) {
        if (pieces_are_foes(battle, self_of(chooser), &battle->pieces[i]) &&
            area_distance(area_square(ballista->at, 1), piece_area(&battle->pieces[i])) <=
                ballista->range) {
            offer(draw, APPEAL_OF_VOLLEY,
                  (Command){COMMAND_VOLLEY, chooser->piece, .volley.target = i});
        }
    }
}

static int tercet_reach(const Tercet *tercet) {
    return tercet->range + tercet->size * (tercet->shape == TERCET_AROUND ? 2 : 1);
}

/* The tercet is aimed at a foe for now, which tells choose_tile where to go. */
static void offer_tercets(Draw *draw, const Tercet *tercet) {
    const Chooser *chooser = draw->chooser;
    for (int i = 0; i < chooser->battle->piece_count; i++) {
        const Piece *foe = &chooser->battle->pieces[i];
        if (pieces_are_foes(chooser->battle, self_of(chooser), foe) &&
            can_reach(chooser, piece_area(foe), 1, tercet_reach(tercet))) {
            offer(draw, APPEAL_OF_TERCET, command_tercet(chooser->piece, foe->at));
        }
    }
}

/* A move that pivots brings in one reserve or the other. */
static void choose_next(const Chooser *chooser, Command *action) {
    const Squad *squad = &self_of(chooser)->squad;
    unsigned reserves = squad_reserves(squad);
    if (action->kind == COMMAND_MOVE && slots_are_several(reserves) &&
        move_pivots(squad_move(scenario_of(chooser)->rules, squad, action->move.slot))) {
        action->move.next =
            slots_first(random_below(chooser->random, 2) ? reserves : reserves & (reserves - 1));
    }
}

Command choose_action(const Chooser *chooser) {
    const Scenario *scenario = scenario_of(chooser);
    const Piece *self = self_of(chooser);
    int piece = chooser->piece;
    Draw draw = {chooser, {.kind = COMMAND_WAIT, .piece = piece}, APPEAL_OF_WAIT};
    if (self->squad.stance.guard_streak == 0 && !self->squad.stance.guarding) {
        offer(&draw, APPEAL_OF_GUARD, (Command){.kind = COMMAND_GUARD, .piece = piece});
    }
    for (unsigned left = squad_reserves(&self->squad); left; left &= left - 1) {
        offer(&draw, APPEAL_OF_SWITCH, command_switch(piece, lowest_bit(left)));
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        if (piece_move_refusal(scenario->rules, self, slot)) {
            continue;
        }
        const Move *move = squad_move(scenario->rules, &self->squad, slot);
        if (move->target == TARGET_SELF) {
            offer(&draw, APPEAL_OF_SUPPORT, command_move(piece, slot, piece));
        } else {
            offer_targets(&draw, slot, move);
        }
        if (move->power > 0) {
            offer_ground(&draw, slot, move);
        }
    }
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        if (fixture->kind == FIXTURE_BALLISTA &&
            can_reach(chooser, area_square(fixture->at, 1), 0, 0)) {
            offer_volleys(&draw, fixture);
        }
    }
    const Tercet *tercet = piece_tercet(scenario->rules, self, self->squad.lead);
    if (tercet) {
        offer_tercets(&draw, tercet);
    }
    choose_next(chooser, &draw.action);
    return draw.action;
}

static Tile any_tile(const Chooser *chooser, const TileSet *set, int count) {
    return tile_set_at(set, random_below(chooser->random, count));
}

static bool settle_on(const Chooser *chooser, const TileSet *set, int count, Plan *plan,
                      bool keeps_tile) {
    const Chart *chart = &chooser->judge->chart;
    if (count > 0 && !(keeps_tile && tile_set_has(set, chart_tile(chart, plan->to)))) {
        plan->to = chart_map_tile(chart, any_tile(chooser, set, count));
    }
    return count > 0;
}

static bool settle_around(const Chooser *chooser, Area on_map, int near, int far, Plan *plan,
                          bool keeps_tile) {
    TileSet stops;
    int count = stops_around(chooser, on_map, near, far, &stops);
    return settle_on(chooser, &stops, count, plan, keeps_tile);
}

/* For an action that can be done anywhere: near the tile in hand, well on the way, or any. */
static void settle_anywhere(const Chooser *chooser, Plan *plan, bool keeps_tile) {
    const Chart *chart = &chooser->judge->chart;
    if (keeps_tile && tile_set_has(&chooser->stops, chart_tile(chart, plan->to))) {
        return;
    }
    int manner = random_below(chooser->random, 3);
    if (manner == 0 && settle_around(chooser, area_square(plan->to, 1), 1, 2, plan, false)) {
        return;
    }
    const Errand *errand = judge_errand(chooser->judge, chooser->piece);
    int count = tile_set_count(&chooser->stops);
    Tile best = any_tile(chooser, &chooser->stops, count);
    for (int i = 1; manner == 1 && i < TILES_COMPARED; i++) {
        Tile tile = any_tile(chooser, &chooser->stops, count);
        best = errand->worth[tile.y][tile.x] > errand->worth[best.y][best.x] ? tile : best;
    }
    plan->to = chart_map_tile(chart, best);
}

/* Keeps an aim that still strikes a foe, or takes one of those that strike the most. */
static bool aim_tercet(const Chooser *chooser, const Tercet *tercet, Plan *plan, bool keeps_aim) {
    int most = 0;
    int ties = 0;
    Tile wanted = plan->action.to;
    Tile aim;
    for (int cursor = 0; tercet_next_aim(tercet, plan->to, &cursor, &aim);) {
        if (keeps_aim && !tile_equal(aim, wanted)) {
            continue;
        }
        int struck = count_bits(
            tercet_targets(chooser->battle, chooser->piece, tercet_zone(tercet, plan->to, aim)));
        ties = struck > most ? 0 : ties;
        most = max_int(most, struck);
        if (struck > 0 && struck == most && random_below(chooser->random, ++ties) == 0) {
            plan->action.to = aim;
        }
    }
    return most > 0;
}

static bool settle_tercet(const Chooser *chooser, Plan *plan, bool keeps_tile) {
    const Piece *self = self_of(chooser);
    const Tercet *tercet = piece_tercet(scenario_of(chooser)->rules, self, self->squad.lead);
    if (!tercet) {
        return false;
    }
    if (keeps_tile && tile_set_has(&chooser->stops, chart_tile(&chooser->judge->chart, plan->to)) &&
        (aim_tercet(chooser, tercet, plan, true) || aim_tercet(chooser, tercet, plan, false))) {
        return true;
    }
    for (int i = 0; i < AIMS_TRIED; i++) {
        if (settle_around(chooser, area_square(plan->action.to, 1), 0, tercet_reach(tercet), plan,
                          false) &&
            aim_tercet(chooser, tercet, plan, false)) {
            return true;
        }
    }
    return false;
}

static bool settle_aim(const Chooser *chooser, const Move *move, Plan *plan, bool keeps_tile) {
    Tile *at = &plan->action.aim.at;
    if (at->x != NONE) {
        return settle_around(chooser, area_square(*at, 1), move->min_range, move->range, plan,
                             keeps_tile);
    }
    settle_anywhere(chooser, plan, keeps_tile);
    Area from = area_square(plan->to, 1);
    Area bounds = area_grown(from, move->range);
    for (int i = 0; i < AIMS_TRIED * move->range; i++) {
        *at = area_tile(bounds, random_below(chooser->random, area_tile_count(bounds)));
        if (move_reaches(move, from, area_square(*at, 1)) &&
            ground_responds(scenario_of(chooser), chooser->battle, *at, move)) {
            return true;
        }
    }
    return false;
}

static bool settle_volley(const Chooser *chooser, Plan *plan) {
    const Scenario *scenario = scenario_of(chooser);
    const Piece *target = &chooser->battle->pieces[plan->action.volley.target];
    for (int i = 0; piece_is_present(target) && i < scenario->fixture_count; i++) {
        Area seat = area_square(scenario->fixtures[i].at, 1);
        if (scenario->fixtures[i].kind == FIXTURE_BALLISTA &&
            area_distance(seat, piece_area(target)) <= scenario->fixtures[i].range &&
            settle_around(chooser, seat, 0, 0, plan, false)) {
            return true;
        }
    }
    return false;
}

/* Null if the lead cannot use it. */
static const Move *usable_move(const Chooser *chooser, int slot) {
    const Rules *rules = scenario_of(chooser)->rules;
    const Piece *self = self_of(chooser);
    return piece_move_refusal(rules, self, slot) ? NULL : squad_move(rules, &self->squad, slot);
}

bool choose_tile(const Chooser *chooser, Plan *plan, bool keeps_tile) {
    const Command *action = &plan->action;
    const Move *move;
    if (action->kind == COMMAND_TERCET) {
        return settle_tercet(chooser, plan, keeps_tile);
    }
    if (action->kind == COMMAND_VOLLEY) {
        return settle_volley(chooser, plan);
    }
    if (action->kind == COMMAND_AIM) {
        move = usable_move(chooser, action->aim.slot);
        return move && settle_aim(chooser, move, plan, keeps_tile);
    }
    if (action->kind == COMMAND_BATTER) {
        Area gate = area_square(scenario_of(chooser)->fixtures[action->batter.fixture].at, 1);
        move = usable_move(chooser, action->batter.slot);
        return move && settle_around(chooser, gate, move->min_range, move->range, plan, keeps_tile);
    }
    if (action->kind == COMMAND_MOVE && action->move.target != chooser->piece) {
        const Piece *target = &chooser->battle->pieces[action->move.target];
        move = usable_move(chooser, action->move.slot);
        return move && piece_is_present(target) &&
               settle_around(chooser, piece_area(target), move->min_range, move->range, plan,
                             keeps_tile);
    }
    settle_anywhere(chooser, plan, keeps_tile);
    return true;
}
