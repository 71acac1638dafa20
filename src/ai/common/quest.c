#include "ai/common/quest.h"

#include <limits.h>

#include "board/ground.h"
#include "board/star.h"
#include "board/trigger_watch.h"
#include "combat/damage.h"

/* A bound on the work for a trigger that watches a great area. */
enum { TILES_TO_DESTROY_MAX = 8 };
enum { RAID_TURNS = 2 };

typedef struct Seeker {
    const Scenario *scenario;
    const Battle *battle;
    int piece;
    Quests *out;
} Seeker;

static const Piece *self_of(const Seeker *seeker) {
    return &seeker->battle->pieces[seeker->piece];
}

/* How the trigger would end the battle for the piece's side: 1 for a win, -1 for a loss, or 0. */
static int verdict_of(const Seeker *seeker, const Trigger *trigger) {
    int for_player =
        trigger_action(trigger, DO_LOSE) ? -1 : trigger_action(trigger, DO_WIN) != NULL;
    return piece_opposes(seeker->battle, self_of(seeker), TEAM_PLAYER) ? -for_player : for_player;
}

static bool brings(const Scenario *scenario, int trigger, int placement) {
    return scenario->placements[placement].trigger == trigger ||
           trigger_acts_on(&scenario->triggers[trigger], DO_BRING, placement);
}

static bool advances_objective(const Seeker *seeker, int index) {
    const Scenario *scenario = seeker->scenario;
    bool hunts = battle_objective(scenario, seeker->battle)->kind == OBJECTIVE_BOSS;
    for (int i = 0; hunts && i < scenario->placement_count; i++) {
        if (scenario->placements[i].boss != NONE && brings(scenario, index, i)) {
            return true;
        }
    }
    return trigger_action(&scenario->triggers[index], DO_OBJECTIVE);
}

/* That star, if the piece is to strive for it and it is of that kind; otherwise null. */
static const Star *pending_star(const Seeker *seeker, int star, StarKind kind) {
    const Scenario *scenario = seeker->scenario;
    bool is_pending = scenario->sought_stars >> star & 1 && self_of(seeker)->team == TEAM_PLAYER &&
                      scenario->stars[star].kind == kind &&
                      star_state(scenario, seeker->battle, star) == STAR_IS_PENDING;
    return is_pending ? &scenario->stars[star] : NULL;
}

static bool raises_star(const Seeker *seeker, const Trigger *trigger) {
    for (int i = 0; i < STARS_MAX * trigger->action_count; i++) {
        const Star *star = pending_star(seeker, i % STARS_MAX, STAR_FLAG);
        const TriggerAction *action = &trigger->actions[i / STARS_MAX];
        if (star && action_sets_flag(action) && action->subject == star->subject &&
            action->amount > (action->kind == DO_ADD ? 0 : seeker->battle->flags[star->subject])) {
            return true;
        }
    }
    return false;
}

static bool serves(const Seeker *seeker, int index, QuestAim aim) {
    const Trigger *trigger = &seeker->scenario->triggers[index];
    if (aim == QUEST_FOR_STAR) {
        return raises_star(seeker, trigger);
    }
    if (aim == QUEST_TO_WIN) {
        return verdict_of(seeker, trigger) > 0;
    }
    return trigger_action(trigger, DO_TILES) || trigger_action(trigger, DO_MOVE) ||
           (!piece_opposes(seeker->battle, self_of(seeker), TEAM_PLAYER) &&
            advances_objective(seeker, index));
}

/* Whether the action would take a flag nearer to what the trigger waits for. */
static bool helps_flag(const Battle *battle, const TriggerAction *action, const Trigger *waiting) {
    int now = battle->flags[action->subject];
    int then = action->amount + (action->kind == DO_ADD ? now : 0);
    bool helps = waiting->kind == TRIGGER_FLAG && waiting->subject == action->subject &&
                 then != now && then != 0;
    for (int i = 0; i < waiting->condition_count; i++) {
        const TriggerCondition *condition = &waiting->conditions[i];
        if (condition_tests_flag(condition) && condition->subject == action->subject &&
            !condition_accepts(condition, now)) {
            return condition_accepts(condition, then) ||
                   abs(then - condition->value) < abs(now - condition->value);
        }
    }
    return helps;
}

static bool brings_missing(const Seeker *seeker, int trigger, int placement) {
    return placement != NONE && brings(seeker->scenario, trigger, placement) &&
           battle_piece_placed(seeker->battle, placement) == NONE;
}

static bool prepares(const Seeker *seeker, int index, const Trigger *waiting) {
    const Trigger *trigger = &seeker->scenario->triggers[index];
    for (int i = 0; i < trigger->action_count; i++) {
        const TriggerAction *action = &trigger->actions[i];
        if (action_sets_flag(action) && helps_flag(seeker->battle, action, waiting)) {
            return true;
        }
    }
    return brings_missing(seeker, index, waiting->placement) ||
           (waiting->kind == TRIGGER_TALKED && brings_missing(seeker, index, waiting->subject));
}

static bool is_open(const Seeker *seeker, int index) {
    const Trigger *trigger = &seeker->scenario->triggers[index];
    return trigger_is_live(seeker->scenario, seeker->battle, index) &&
           !trigger_is_ruled_out(seeker->scenario, seeker->battle, trigger) &&
           verdict_of(seeker, trigger) >= 0;
}

/* Adds the trigger to the set, with those that prepare it, and so on. */
static TriggerSet with_chain(const Seeker *seeker, TriggerSet wanted, int index) {
    wanted |= trigger_bit(index);
    for (int i = 0; i < seeker->scenario->trigger_count; i++) {
        if (!(wanted & trigger_bit(i)) && prepares(seeker, i, &seeker->scenario->triggers[index]) &&
            is_open(seeker, i)) {
            wanted = with_chain(seeker, wanted, i);
        }
    }
    return wanted;
}

static void add_quest(const Seeker *seeker, Area place, Command action) {
    ARRAY_PUSH(seeker->out, (Quest){place, action, self_of(seeker)->squad.lead});
}

/* A quest for each tile at that distance from the target that the squad could stand on. */
static void add_around(const Seeker *seeker, Area target, int distance, Command action) {
    const Piece *self = self_of(seeker);
    Gait gait = member_fighter(seeker->scenario->rules, squad_lead(&self->squad))->gait;
    Area bounds = area_grown(target, distance);
    for (int i = 0; i < area_tile_count(bounds); i++) {
        Area place = area_square(area_tile(bounds, i), 1);
        if (area_distance(place, target) == distance &&
            battle_has_room(seeker->scenario, seeker->battle, place, gait, seeker->piece)) {
            add_quest(seeker, place, action);
        }
    }
}

static void add_opening(const Seeker *seeker, int fixture) {
    const Fixture *thing = &seeker->scenario->fixtures[fixture];
    Command action = command_use(seeker->piece, fixture);
    if (fixture_is_lock(thing)) {
        if (seeker->battle->fixtures[fixture].open) {
            return;
        }
        action = (Command){.kind = COMMAND_GUESS, .piece = seeker->piece, .guess.fixture = fixture};
    }
    add_around(seeker, area_square(thing->at, 1), 1, action);
}

static void add_use(const Seeker *seeker, int index, int fixture) {
    if (triggers_of_use(seeker->scenario, seeker->battle, seeker->piece, fixture) &
        trigger_bit(index)) {
        add_opening(seeker, fixture);
    }
}

static void add_demolition(const Seeker *seeker, Area area) {
    const Scenario *scenario = seeker->scenario;
    const Piece *self = self_of(seeker);
    for (int i = 0, found = 0; i < area_tile_count(area) && found < TILES_TO_DESTROY_MAX; i++) {
        Tile tile = area_tile(area, i);
        int terrain = grid_terrain(&scenario->grid, tile);
        bool stands = battle_terrain(scenario, seeker->battle, tile) == terrain &&
                      terrain_can_be_destroyed(scenario->rules, terrain);
        for (int slot = 0; stands && slot < MOVE_SLOTS; slot++) {
            const Move *move = squad_move(scenario->rules, &self->squad, slot);
            if (!piece_move_refusal(scenario->rules, self, slot) &&
                ground_responds(scenario, seeker->battle, tile, move)) {
                add_around(seeker, area_square(tile, 1), max_int(1, move->min_range),
                           command_aim(seeker->piece, slot, tile));
                found++;
                break;
            }
        }
    }
}

static void add_prey(const Seeker *seeker, const Trigger *trigger) {
    const Battle *battle = seeker->battle;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *foe = &battle->pieces[i];
        if (pieces_are_foes(battle, self_of(seeker), foe) && trigger_watches(trigger, foe) &&
            trigger_conditions_hold(battle, trigger, i)) {
            add_quest(seeker, piece_area(foe), command_move(seeker->piece, 0, i));
        }
    }
}

static void add_talk(const Seeker *seeker, int index, int placement) {
    const Battle *battle = seeker->battle;
    int other = battle_piece_placed(battle, placement);
    if (other != NONE && other != seeker->piece && piece_is_present(&battle->pieces[other]) &&
        triggers_of_talk(seeker->scenario, battle, seeker->piece, other) & trigger_bit(index)) {
        add_around(seeker, piece_area(&battle->pieces[other]), 1,
                   command_talk(seeker->piece, other));
    }
}

static bool would_enter(const Seeker *seeker, const Trigger *trigger) {
    return trigger->kind == TRIGGER_ENTERED && trigger_watches(trigger, self_of(seeker)) &&
           trigger_conditions_hold(seeker->battle, trigger, seeker->piece) &&
           !area_overlaps(trigger->area, piece_area(self_of(seeker)));
}

static void add_steps(const Seeker *seeker, int index) {
    const Trigger *trigger = &seeker->scenario->triggers[index];
    switch (trigger->kind) {
    case TRIGGER_ENTERED:
        if (would_enter(seeker, trigger)) {
            add_quest(seeker, trigger->area,
                      (Command){.kind = COMMAND_WAIT, .piece = seeker->piece});
        }
        break;
    case TRIGGER_VISITED:
    case TRIGGER_USED:
        add_use(seeker, index, trigger->subject);
        break;
    case TRIGGER_TALKED:
        add_talk(seeker, index, trigger->subject);
        break;
    case TRIGGER_OUT:
    case TRIGGER_HURT:
        add_prey(seeker, trigger);
        break;
    case TRIGGER_DESTROYED:
        if (trigger_conditions_hold(seeker->battle, trigger, NONE)) {
            add_demolition(seeker, trigger->area);
        }
        break;
    case TRIGGER_ROUND: /* these come about by themselves, or in the course of any fight */
    case TRIGGER_FLAG:
    case TRIGGER_MOVED:
    case TRIGGER_ATTACKED:
    case TRIGGER_SWITCHED:
        break;
    }
}

static void add_all(const Seeker *seeker, TriggerSet wanted, QuestAim aim) {
    for (int i = 0; i < seeker->scenario->trigger_count; i++) {
        if (wanted & trigger_bit(i)) {
            add_steps(seeker, i);
        }
    }
    for (int i = 0; aim == QUEST_FOR_STAR && i < STARS_MAX; i++) {
        const Star *star = pending_star(seeker, i, STAR_OPENED);
        if (star) {
            add_opening(seeker, star->subject);
        }
    }
}

/* A step may need another lead: one whom a condition names, or one who can burn the thing. */
static void add_for_reserves(const Seeker *seeker, TriggerSet wanted, QuestAim aim) {
    const Squad *squad = &self_of(seeker)->squad;
    int found = seeker->out->count;
    for (int slot = 0; slot < squad->count && seeker->out->count == found; slot++) {
        if (slot != squad->lead && squad->members[slot].hp > 0) {
            Battle switched;
            battle_fork(&switched, seeker->battle);
            squad_set_lead(&switched.pieces[seeker->piece].squad, slot);
            add_all(&(Seeker){seeker->scenario, &switched, seeker->piece, seeker->out}, wanted,
                    aim);
        }
    }
}

void quests_find(const Scenario *scenario, const Battle *battle, int piece, QuestAim aim,
                 Quests *out) {
    Seeker seeker = {scenario, battle, piece, out};
    TriggerSet wanted = 0;
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (serves(&seeker, i, aim) && is_open(&seeker, i)) {
            wanted = with_chain(&seeker, wanted, i);
        }
    }
    int found = out->count;
    add_all(&seeker, wanted, aim);
    if (wanted && out->count == found) {
        add_for_reserves(&seeker, wanted, aim);
    }
}

/* Its steps to the nearest place where it could win by anything but a fight; or INT_MAX. */
static int distance_to_win(const Scenario *scenario, const Battle *battle, int piece) {
    Quests quests = {0};
    quests_find(scenario, battle, piece, QUEST_TO_WIN, &quests);
    int least = INT_MAX;
    for (int i = 0; i < quests.count; i++) {
        if (quests.items[i].action.kind != COMMAND_MOVE) {
            least = min_int(
                least, area_distance(piece_area(&battle->pieces[piece]), quests.items[i].place));
        }
    }
    free(quests.items);
    return least;
}

static bool can_be_lost_by_trigger(const Scenario *scenario) {
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (trigger_action(&scenario->triggers[i], DO_LOSE)) {
            return true;
        }
    }
    return false;
}

PieceSet quest_raiders(const Scenario *scenario, const Battle *battle, Team team) {
    if (teams_are_hostile(&battle->alliances, team, TEAM_PLAYER) ||
        !can_be_lost_by_trigger(scenario)) {
        return 0;
    }
    PieceSet raiders = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *foe = &battle->pieces[i];
        if (piece_is_present(foe) && piece_opposes(battle, foe, team) && !piece_is_boss(foe) &&
            foe->posture == POSTURE_CHARGE &&
            distance_to_win(scenario, battle, i) <=
                RAID_TURNS * squad_move_points(scenario->rules, &foe->squad)) {
            raiders |= piece_bit(i);
        }
    }
    return raiders;
}

PieceSet quest_quarry(const Scenario *scenario, const Battle *battle, Team team) {
    int hunter = NONE;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *foe = &battle->pieces[i];
        hunter = piece_is_present(foe) && piece_opposes(battle, foe, team) ? i : hunter;
    }
    if (hunter == NONE || teams_are_hostile(&battle->alliances, team, TEAM_PLAYER) ||
        !can_be_lost_by_trigger(scenario)) {
        return 0;
    }
    Quests quests = {0};
    quests_find(scenario, battle, hunter, QUEST_TO_WIN, &quests);
    PieceSet quarry = 0;
    for (int i = 0; i < quests.count; i++) {
        const Command *action = &quests.items[i].action;
        quarry |= action->kind == COMMAND_MOVE ? piece_bit(action->move.target) : 0;
    }
    free(quests.items);
    return quarry;
}

void quest_shun_defeat(const Scenario *scenario, const Battle *battle, int piece, Reach *reach) {
    Seeker seeker = {scenario, battle, piece, NULL};
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        if (verdict_of(&seeker, trigger) < 0 && trigger_is_live(scenario, battle, i) &&
            would_enter(&seeker, trigger)) {
            reach_occupy(reach, area_within(trigger->area, reach->window));
        }
    }
}
