#include "ai/survey.h"

#include <limits.h>
#include <string.h>

#include "ai/common/intent.h"
#include "ai/common/quest.h"
#include "ai/common/sample.h"
#include "board/boss.h"
#include "board/ground.h"
#include "board/tercet.h"
#include "combat/damage.h"
#include "combat/worth.h"

enum {
    WORTH_OF_VICTORY = 50000,
    WORTH_OF_GOAL = 3000,
    WORTH_OF_GATE = 200,     /* a blow at one that is in the way, over its damage */
    WORTH_OF_GUARD = 150,    /* a foe's, which a blow can spend */
    WORTH_OF_METER = 60,     /* each member's blow toward a tercet */
    WORTH_OF_HINDRANCE = 70, /* a squad that is rooted or cowed */
    WARD_FACTOR = 3,
    RAIDER_FACTOR = 2,
    CAUTION_OF_CHARGE = 45,
    WORTH_OF_CHARGING_HOME = 700,
    /* Worth for each move point gained. It grows by the round, so that caution cannot stall. */
    PACE_AT_START = 24,
    PACE_PER_ROUND = 7,
    PACE_WHEN_LATE = 220,
    LATE_POINTS_PER_ROUND = 3,
    OUTSCORED_BY = 3, /* beacon points, at which it is late too */
    /* What harm to foes counts for, in percent of harm to friends, grows likewise. */
    AGGRESSION_PER_ROUND = 10,
    AGGRESSION_MAX = 300,
    /* Small, to break ties toward doing less. */
    COST_OF_SWITCH = 12,
    COST_OF_AIM = 30,
    COST_OF_STEP = 1,
    BOLTS_EXPECTED = 2,
    NODES_PER_ROUTE = 4,
    TILES_PER_NODE = 256, /* flooding this many is about the work of trying one command */
};

typedef struct Surveying {
    const Scenario *scenario;
    const Threats *threats;
    SquadPlans *out;
    int piece;
    int piece_count; /* these two before the plan */
    int balance;
    PieceSet raiders;
    Goals goals;
    bool has_place; /* its goal is a place, not its foes */
    int pace;
    int aggression;
    int caution; /* the percentage of danger that it heeds */
    bool guards;
    Route routes[SQUAD_SIZE];
    int route_count;
    /* For the lead at hand */
    int lead;
    int switch_cost;
    int entrance_gain; /* in worth; a plan that is played out finds it for itself */
    Battle switched;
    Reach reach;
} Surveying;

static bool is_ward(const Scenario *scenario, const Piece *piece) {
    return piece->placement == scenario->objective.ward;
}

static int piece_worth(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    const Squad *squad = &piece->squad;
    int worth = squad_worth(squad) * (is_ward(scenario, piece) ? WARD_FACTOR : 1) +
                (squad->stance.guarding ? WORTH_OF_GUARD : 0);
    for (unsigned left = squad->meter && squad_can_fill_meter(squad) ? squad->meter : 0; left;
         left &= left - 1) {
        worth += WORTH_OF_METER;
    }
    worth -= piece->flags & (PIECE_ROOTED | PIECE_COWED) ? WORTH_OF_HINDRANCE : 0;
    /* It may yet walk out of the hazard. */
    return worth - worth_of_damage(squad_lead(squad), ground_harm(scenario, battle, piece)) / 2;
}

/* How far ahead in worth the team on turn is. Only pieces from before the plan count: counting
 * reinforcements would make the blow that calls them look like a loss. */
static int balance_of(const Surveying *s, const Battle *battle) {
    Team team = battle->turn;
    int friends = 0;
    int foes = 0;
    for (int i = 0; i < s->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (piece->presence != PRESENCE_OUT) {
            *(piece_opposes(battle, piece, team) ? &foes : &friends) +=
                piece_worth(s->scenario, battle, piece) *
                (s->raiders & piece_bit(i) ? RAIDER_FACTOR : 1);
        }
    }
    int balance = friends - foes * s->aggression / 100;
    if (battle->outcome != OUTCOME_NONE) {
        balance += battle_is_won_by(battle, team) ? WORTH_OF_VICTORY : -WORTH_OF_VICTORY;
    }
    return balance;
}

/* By whichever member would get there soonest, since it can take the lead for free. */
static int remaining_from(const Surveying *s, Tile tile) {
    int least = INT_MAX;
    for (int i = 0; i < s->route_count; i++) {
        least = min_int(least, route_remaining(&s->routes[i], tile));
    }
    return least;
}

static int trail_loss(const Surveying *s, Tile tile) {
    const Battle *battle = &s->switched;
    const Member *lead = squad_lead(&battle->pieces[s->piece].squad);
    int loss = 0;
    for (int i = 0; battle->mind_count > 0 && i < battle->piece_count; i++) {
        const Piece *boss = &battle->pieces[i];
        const BossMind *mind = piece_is_boss(boss) ? &battle->minds[boss->mind] : NULL;
        if (mind && piece_is_present(boss) && reach_path_crosses(&s->reach, tile, mind->trail)) {
            Share share = piece_boss(s->scenario->rules, boss)->states[mind->trail_state].trail;
            loss += worth_of_damage(lead, member_share(lead, share));
        }
    }
    return loss;
}

/* An attack counts as having reached the foe, even from a distance. */
static int score_of_place(const Surveying *s, Tile tile, bool attacks) {
    int remaining = attacks && !s->has_place ? 0 : remaining_from(s, tile);
    int gained = clamp_int(s->out->remaining - remaining, -MOVE_POINTS_MAX, MOVE_POINTS_MAX);
    bool arrives = s->has_place && remaining == 0;
    return gained * s->pace + (arrives ? WORTH_OF_GOAL : 0) - s->switch_cost -
           reach_spent(&s->reach, tile) * COST_OF_STEP - trail_loss(s, tile);
}

static Danger danger_after(const Surveying *s, const Battle *battle, Tile tile) {
    if (!piece_is_present(&battle->pieces[s->piece]) || battle->outcome != OUTCOME_NONE) {
        return (Danger){0, 0};
    }
    Danger danger = danger_at(s->threats, s->scenario, battle, s->piece, tile);
    return (Danger){danger.total * s->caution / 100 +
                        danger_of_ground(s->scenario, battle, s->piece, tile),
                    s->guards ? danger.guardable * s->caution / 100 : 0};
}

static bool is_attack(const Battle *battle, const Command *action) {
    return action->kind == COMMAND_TERCET ||
           (action->kind == COMMAND_MOVE &&
            piece_opposes(battle, &battle->pieces[action->move.target], battle->turn));
}

/* Plays the action from the tile, where the piece is simply put: the walk is scored apart. */
static int try_move(Surveying *s, Tile tile, const Command *action, int samples) {
    int sum = 0;
    for (int i = 0; i < samples; i++) {
        Battle after;
        battle_fork(&after, &s->switched);
        after.pieces[s->piece].at = tile;
        SampleDice dice = dice_sample(i, samples);
        battle_apply(s->scenario, &after, action, &dice.dice, NULL);
        sum += balance_of(s, &after) - s->balance -
               danger_after(s, &after, after.pieces[s->piece].at).total;
    }
    s->out->nodes += samples;
    bool attacks = is_attack(&s->switched, action);
    /* A charging squad that walks up to a foe and then does nothing looks broken. */
    int eagerness = attacks && !s->guards ? WORTH_OF_CHARGING_HOME : 0;
    return sum / samples + score_of_place(s, tile, attacks) + eagerness;
}

static void keep_if_good(Scored *kept, int *count, Scored scored) {
    int at = min_int(*count, SURVEY_KEPT - 1);
    if (*count == SURVEY_KEPT && kept[at].score >= scored.score) {
        return;
    }
    *count = at + 1;
    for (; at > 0 && kept[at - 1].score < scored.score; at--) {
        kept[at] = kept[at - 1];
    }
    kept[at] = scored;
}

static Scored scored_plan(const Surveying *s, Tile tile, Command action, int score) {
    return (Scored){{s->piece, s->lead, tile, action}, score};
}

static void offer_bold(const Surveying *s, Tile tile, Command action, int score) {
    keep_if_good(s->out->bold, &s->out->bold_count, scored_plan(s, tile, action, score));
}

/* The best of the stops from which the move reaches the target. */
static void try_target(Surveying *s, const Move *move, Command action, Scored *best) {
    Area target = piece_area(&s->switched.pieces[action.move.target]);
    Tile tile;
    for (int cursor = 0; reach_next_stop(&s->reach, &cursor, &tile);) {
        int score = move_reaches(move, area_square(tile, 1), target) ? try_move(s, tile, &action, 1)
                                                                     : INT_MIN;
        if (score > best->score) {
            *best = scored_plan(s, tile, action, score);
        }
    }
}

static void try_targets(Surveying *s, int slot, Scored *kept, int *count) {
    const Battle *battle = &s->switched;
    const Piece *self = &battle->pieces[s->piece];
    const Move *move = squad_move(s->scenario->rules, &self->squad, slot);
    for (int target = 0; target < battle->piece_count; target++) {
        const Piece *other = &battle->pieces[target];
        if (target == s->piece || !piece_is_present(other) ||
            pieces_are_foes(battle, self, other) == (move->target == TARGET_ALLY) ||
            piece_distance(self, other) > s->reach.walker.points + move->range) {
            continue;
        }
        Scored best = {.score = INT_MIN};
        try_target(s, move, command_move(s->piece, slot, target), &best);
        if (best.score > INT_MIN) {
            keep_if_good(kept, count, best);
        }
    }
}

static void try_tercet(Surveying *s) {
    const Tercet *tercet = piece_tercet(s->scenario->rules, &s->switched.pieces[s->piece], s->lead);
    Scored best = {.score = INT_MIN};
    Tile from;
    Tile aim;
    for (int stop = 0; tercet && reach_next_stop(&s->reach, &stop, &from);) {
        PieceSet tried = 0;
        for (int cursor = 0; tercet_next_aim(tercet, from, &cursor, &aim);) {
            PieceSet targets =
                tercet_targets(&s->switched, s->piece, tercet_zone(tercet, from, aim));
            Command action = command_tercet(s->piece, aim);
            /* An aim that strikes one foe who has been tried already adds little. */
            bool is_new = targets & ~tried || targets & (targets - 1);
            int score = is_new ? try_move(s, from, &action, 1) : INT_MIN;
            best = score > best.score ? scored_plan(s, from, action, score) : best;
            tried |= targets;
        }
    }
    if (best.score > INT_MIN) {
        offer_bold(s, best.plan.to, best.plan.action, best.score);
    }
}

/* Whether a change to the tile could matter to a foe soon. */
static bool is_beside_foe(const Surveying *s, Tile tile) {
    const Battle *battle = &s->switched;
    for (int i = 0; i < battle->piece_count; i++) {
        if (pieces_are_foes(battle, &battle->pieces[s->piece], &battle->pieces[i]) &&
            area_distance(piece_area(&battle->pieces[i]), area_square(tile, 1)) <= 1) {
            return true;
        }
    }
    return false;
}

/* The move points that the aim would save the squad on its way, by a bridge or a breach. */
static int way_opened(Surveying *s, Tile from, const Command *action) {
    const Piece *self = &s->switched.pieces[s->piece];
    Gait gait = member_fighter(s->scenario->rules, squad_lead(&self->squad))->gait;
    if (gait_can_enter(s->scenario, &s->switched, area_square(action->aim.at, 1), gait)) {
        return 0;
    }
    const Terrain *terrain = ground_at(s->scenario, &s->switched, action->aim.at);
    Id struck =
        terrain->struck[squad_move(s->scenario->rules, &self->squad, action->aim.slot)->element];
    if (struck == NONE && terrain->hp == 0) {
        return 0;
    }
    Battle opened;
    battle_fork(&opened, &s->switched);
    tile_changes_set(&opened.changes,
                     (TileChange){action->aim.at,
                                  .terrain = (uint8_t)(struck == NONE ? terrain->then : struck)});
    Route route;
    route_find(&route, s->scenario, &opened, self, s->lead, &s->goals);
    s->out->nodes += NODES_PER_ROUTE + route.far_tiles / TILES_PER_NODE;
    int saved = remaining_from(s, from) - route_remaining(&route, from);
    route_free(&route);
    return clamp_int(saved, 0, MOVE_POINTS_MAX);
}

/* From the tile where the squad would otherwise stand idle. */
static void try_ground(Surveying *s, int slot, Scored quiet) {
    const Move *move = squad_move(s->scenario->rules, &s->switched.pieces[s->piece].squad, slot);
    Area from = area_square(quiet.plan.to, 1);
    Area bounds = area_grown(from, move->range);
    for (int i = 0; s->scenario->rules->has_ground && i < area_tile_count(bounds); i++) {
        Command action = command_aim(s->piece, slot, area_tile(bounds, i));
        if (!move_reaches(move, from, area_square(action.aim.at, 1)) ||
            !ground_responds(s->scenario, &s->switched, action.aim.at, move) ||
            battle_piece_at(&s->switched, action.aim.at) != NONE) {
            continue;
        }
        int saved = way_opened(s, from.at, &action);
        if (saved > 0 || is_beside_foe(s, action.aim.at)) {
            int score = try_move(s, from.at, &action, 1) + saved * s->pace - COST_OF_AIM;
            if (score > quiet.score) {
                offer_bold(s, from.at, action, score);
            }
        }
    }
}

/* Tries a plan again on several dice, and with each reserve that a pivot could bring in. */
static void refine(Surveying *s, Scored scored, int samples) {
    const Piece *self = &s->switched.pieces[s->piece];
    Command action = scored.plan.action;
    bool pivots = move_pivots(squad_move(s->scenario->rules, &self->squad, action.move.slot));
    scored.score = samples > 1 ? try_move(s, scored.plan.to, &action, samples) : scored.score;
    Piece moved = *self;
    moved.at = scored.plan.to;
    for (action.move.next = 0; pivots && action.move.next < SQUAD_SIZE; action.move.next++) {
        if (!piece_switch_refusal(s->scenario, &s->switched, &moved, action.move.next)) {
            int score = try_move(s, scored.plan.to, &action, samples);
            scored = score > scored.score ? scored_plan(s, scored.plan.to, action, score) : scored;
        }
    }
    offer_bold(s, scored.plan.to, scored.plan.action, scored.score);
}

static void try_ballista(const Surveying *s, Tile tile, int danger) {
    const Battle *battle = &s->switched;
    const Fixture *ballista = intent_ballista_at(s->scenario, tile);
    for (int i = 0; ballista && i < battle->piece_count; i++) {
        const Piece *foe = &battle->pieces[i];
        if (pieces_are_foes(battle, &battle->pieces[s->piece], foe) &&
            area_distance(area_square(tile, 1), piece_area(foe)) <= ballista->range) {
            int bolt =
                damage_through_cover(ballista->damage, piece_cover(s->scenario, battle, foe));
            int gain = worth_of_damage(squad_lead(&foe->squad),
                                       (BOLTS_EXPECTED - foe->squad.stance.guarding) * bolt);
            offer_bold(s, tile,
                       (Command){.kind = COMMAND_VOLLEY, .piece = s->piece, .volley.target = i},
                       gain * s->aggression / 100 - danger + score_of_place(s, tile, true));
        }
    }
}

static bool is_in_the_way(const Surveying *s, Tile tile, int fixture) {
    for (int i = 0; i < s->route_count; i++) {
        if (route_remaining(&s->routes[i], tile) == remaining_from(s, tile)) {
            return intent_is_barred_by(s->scenario, &s->switched, &s->routes[i], tile, fixture);
        }
    }
    return false;
}

static void try_gates(const Surveying *s, Tile tile, int standing) {
    const Scenario *scenario = s->scenario;
    const Piece *self = &s->switched.pieces[s->piece];
    for (int i = 0; i < scenario->fixture_count * MOVE_SLOTS; i++) {
        Command action = command_batter(s->piece, i % MOVE_SLOTS, i / MOVE_SLOTS);
        const Move *move = squad_move(scenario->rules, &self->squad, action.batter.slot);
        if (!piece_move_refusal(scenario->rules, self, action.batter.slot) && move->power > 0 &&
            move_reaches(move, area_square(tile, 1),
                         area_square(scenario->fixtures[action.batter.fixture].at, 1)) &&
            is_in_the_way(s, tile, action.batter.fixture)) {
            /* The ground that a minimum range makes it give up is no loss. */
            int step_back = max_int(0, move->min_range - 1) * s->pace;
            offer_bold(s, tile, action, standing + step_back + WORTH_OF_GATE + move->power);
        }
    }
}

/* Standing or guarding on each stop. Returns the best of them. */
static Scored try_stops(const Surveying *s) {
    const Piece *self = &s->switched.pieces[s->piece];
    int one_in = guard_one_in(&self->squad.stance);
    /* A foe that stood and guarded turn after turn would only make the player wait, and so would a
     * sentry that switched in order to guard again. */
    bool clears_streak = self->posture == POSTURE_GUARD && s->switch_cost > 0;
    bool may_guard =
        !self->squad.stance.guarding &&
        ((one_in == 1 && !clears_streak) || team_temperaments[self->team] == TEMPERAMENT_CAREFUL);
    Scored best = {.score = INT_MIN};
    Tile tile;
    for (int cursor = 0; reach_next_stop(&s->reach, &cursor, &tile);) {
        Danger danger = danger_after(s, &s->switched, tile);
        int standing = s->entrance_gain + score_of_place(s, tile, false) - danger.total;
        int score = standing + (may_guard ? danger.guardable / one_in : 0);
        if (score > best.score) {
            CommandKind kind = score > standing ? COMMAND_GUARD : COMMAND_WAIT;
            best = scored_plan(s, tile, (Command){.kind = kind, .piece = s->piece}, score);
        }
        try_ballista(s, tile, danger.total);
        try_gates(s, tile, standing);
    }
    return best;
}

static void survey_lead(Surveying *s, int samples) {
    const Piece *self = &s->switched.pieces[s->piece];
    intent_reach(s->scenario, &s->switched, s->piece, s->lead, &s->reach);
    Scored quiet = try_stops(s);
    bool threatened = danger_after(s, &s->switched, quiet.plan.to).total > 0;
    Scored kept[SURVEY_KEPT];
    int count = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        if (piece_move_refusal(s->scenario->rules, self, slot)) {
            continue;
        }
        const Move *move = squad_move(s->scenario->rules, &self->squad, slot);
        if (move->target != TARGET_SELF) {
            try_targets(s, slot, kept, &count);
            try_ground(s, slot, quiet);
        } else if (threatened || move_has(move, EFFECT_HEAL)) {
            /* Ranks raised far from any foe would only fade. */
            Command action = command_move(s->piece, slot, s->piece);
            int score = try_move(s, quiet.plan.to, &action, 1);
            /* Preparing counts for less as the battle goes on, so that it cannot stall. */
            score = quiet.score + (score - quiet.score) * 100 / (2 * s->aggression);
            quiet = score > quiet.score ? scored_plan(s, quiet.plan.to, action, score) : quiet;
        }
    }
    for (int i = 0; i < count; i++) {
        refine(s, kept[i], samples);
    }
    try_tercet(s);
    if (quiet.score > s->out->quiet.score) {
        s->out->quiet = quiet;
    }
}

static bool has_shut_gate(const Scenario *scenario, const Battle *battle) {
    for (int i = 0; i < scenario->fixture_count; i++) {
        if (scenario->fixtures[i].kind == FIXTURE_GATE && !battle->fixtures[i].open) {
            return true;
        }
    }
    return false;
}

/* Members of one gait share a route, unless there is a gate, which each breaks at its own pace. */
static void find_routes(Surveying *s, const Battle *battle) {
    const Piece *self = &battle->pieces[s->piece];
    s->has_place = intent_goals(s->scenario, battle, s->piece, &s->goals);
    unsigned gaits = 0;
    for (int slot = 0; slot < self->squad.count; slot++) {
        const Member *member = &self->squad.members[slot];
        unsigned gait = 1U << member_fighter(s->scenario->rules, member)->gait;
        if (!(gaits & gait) &&
            (slot == self->squad.lead || !piece_switch_refusal(s->scenario, battle, self, slot))) {
            route_find(&s->routes[s->route_count++], s->scenario, battle, self, slot, &s->goals);
            s->out->nodes += s->routes[s->route_count - 1].far_tiles / TILES_PER_NODE;
            gaits |= has_shut_gate(s->scenario, battle) ? 0 : gait;
        }
    }
    s->out->remaining = remaining_from(s, self->at);
}

/* Whether it trails on the beacons by so much that waiting for a safe moment is no use. */
static bool is_outscored(const Objective *objective, const Battle *battle, Team team) {
    int deficit = 0;
    for (Team foe = 0; objective->kind == OBJECTIVE_BEACONS && foe < battle->team_count; foe++) {
        if (teams_are_hostile(&battle->alliances, foe, team)) {
            deficit = max_int(deficit, battle_score(battle, foe) - battle_score(battle, team));
        }
    }
    return deficit >= OUTSCORED_BY;
}

static void set_temper(Surveying *s, const Battle *battle) {
    const Objective *objective = battle_objective(s->scenario, battle);
    const Piece *self = &battle->pieces[s->piece];
    bool with_player = !piece_opposes(battle, self, TEAM_PLAYER);
    bool plays_safe =
        with_player && !s->has_place &&
        ((objective->kind == OBJECTIVE_SURVIVE && !s->raiders) || is_ward(s->scenario, self));
    /* The round limit presses the player, except under `survive`, where it presses the enemy. */
    bool has_deadline = with_player != (objective->kind == OBJECTIVE_SURVIVE);
    int rounds_left = objective->round_limit - battle->round;
    bool late = has_deadline &&
                s->out->remaining % ROUTE_BLOCKED > (rounds_left - 2) * LATE_POINTS_PER_ROUND;
    late |= s->out->remaining > 0 && is_outscored(objective, battle, self->team);
    s->aggression = plays_safe ? 100
                    : late     ? AGGRESSION_MAX
                           : min_int(100 + AGGRESSION_PER_ROUND * battle->round, AGGRESSION_MAX);
    /* A charging enemy never guards, since that would only make the player wait. */
    s->guards = team_temperaments[self->team] == TEMPERAMENT_CAREFUL || s->has_place;
    s->caution = is_ward(s->scenario, self) ? 100 * WARD_FACTOR
                 : s->guards                ? 100
                                            : CAUTION_OF_CHARGE;
    s->pace = plays_safe ? 0
              : late     ? PACE_WHEN_LATE
                         : PACE_AT_START + PACE_PER_ROUND * battle->round;
}

/* A charging squad that would end as near to a foe as it takes to attack does attack, whatever the
 * odds: standing idle beside its target looks broken. */
static void press_the_charge(const Surveying *s, const Battle *battle) {
    SquadPlans *out = s->out;
    for (int i = 0; !s->guards && i < out->bold_count; i++) {
        const Plan *plan = &out->bold[i].plan;
        if (plan->action.kind != COMMAND_MOVE) {
            continue;
        }
        const Piece *target = &battle->pieces[plan->action.move.target];
        if (pieces_are_foes(battle, &battle->pieces[s->piece], target) &&
            area_distance(area_square(out->quiet.plan.to, 1), piece_area(target)) <=
                area_distance(area_square(plan->to, 1), piece_area(target))) {
            out->quiet.score = min_int(out->quiet.score, out->bold[i].score - 1);
            return;
        }
    }
}

void survey_piece(SquadPlans *out, const Scenario *scenario, const Battle *battle,
                  const Threats *threats, int piece, int samples) {
    const Piece *self = &battle->pieces[piece];
    *out = (SquadPlans){.quiet = {.score = INT_MIN}};
    /* Not an initializer, which would clear the battle's room for changed tiles. */
    Surveying surveying;
    Surveying *s = &surveying;
    memset(s, 0, offsetof(Surveying, switched));
    s->scenario = scenario;
    s->threats = threats;
    s->out = out;
    s->piece = piece;
    s->piece_count = battle->piece_count;
    s->raiders = quest_raiders(scenario, battle, self->team);
    find_routes(s, battle);
    set_temper(s, battle);
    s->balance = balance_of(s, battle);
    bool may_switch = piece_has_free_switch(self);
    for (s->lead = 0; s->lead < self->squad.count; s->lead++) {
        Command command = command_switch(piece, s->lead);
        battle_fork(&s->switched, battle);
        s->switch_cost = s->entrance_gain = 0;
        if (may_switch && !battle_refusal(scenario, battle, &command)) {
            Dice dice = dice_typical();
            battle_apply(scenario, &s->switched, &command, &dice, NULL);
            s->switch_cost = COST_OF_SWITCH;
            if (s->switched.pieces[piece].flags & ~self->flags & PIECE_ENTERED) {
                s->entrance_gain = balance_of(s, &s->switched) - s->balance;
            }
            out->nodes++;
        }
        if (s->switched.pieces[piece].squad.lead == s->lead &&
            s->switched.outcome == OUTCOME_NONE) {
            survey_lead(s, samples);
        }
    }
    press_the_charge(s, battle);
    for (int i = 0; i < s->route_count; i++) {
        route_free(&s->routes[i]);
    }
    free(s->goals.items);
}

int survey_advantage(const SquadPlans *survey) {
    return survey->bold_count > 0 ? max_int(0, survey->bold[0].score - survey->quiet.score) : 0;
}
