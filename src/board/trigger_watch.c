#include "board/trigger_watch.h"

#include "board/ground.h"

bool trigger_is_live(const Scenario *scenario, const Battle *battle, int trigger) {
    return scenario->triggers[trigger].repeats ? !battle->watches[trigger].stopped
                                               : !(battle->fired & trigger_bit(trigger));
}

bool trigger_watches(const Trigger *trigger, const Piece *piece) {
    return trigger->placement == NONE ? piece->team == trigger->team
                                      : piece->placement == trigger->placement;
}

static int count_standing(const Battle *battle, int team) {
    int count = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        count += piece_is_present(&battle->pieces[i]) && battle->pieces[i].team == team;
    }
    return count;
}

static int measure(const Battle *battle, const TriggerCondition *condition, int index) {
    const Piece *piece = index == NONE ? NULL : &battle->pieces[index];
    switch (condition->kind) {
    case IF_FLAG:
    case IF_NO_FLAG:
    case IF_COUNTER:
        return battle->flags[condition->subject];
    case IF_SQUAD:
        return piece && piece->placement == condition->subject;
    case IF_FIGHTER:
        return piece && !piece_is_boss(piece) &&
               squad_lead(&piece->squad)->fighter == condition->subject;
    case IF_DIFFICULTY:
        return battle->difficulty;
    case IF_STANDING:
        return count_standing(battle, condition->subject);
    case IF_ALWAYS:
        break;
    }
    return 0;
}

static bool holds(const Battle *battle, const TriggerCondition *condition, int piece) {
    return condition_accepts(condition, measure(battle, condition, piece));
}

bool trigger_conditions_hold(const Battle *battle, const Trigger *trigger, int piece) {
    for (int i = 0; i < trigger->condition_count; i++) {
        if (!holds(battle, &trigger->conditions[i], piece)) {
            return false;
        }
    }
    return true;
}

bool trigger_is_ruled_out(const Scenario *scenario, const Battle *battle, const Trigger *trigger) {
    for (int i = 0; i < trigger->condition_count; i++) {
        const TriggerCondition *condition = &trigger->conditions[i];
        bool is_fixed =
            condition->kind == IF_DIFFICULTY ||
            (condition_tests_flag(condition) && !scenario_sets_flag(scenario, condition->subject));
        if (is_fixed && !holds(battle, condition, NONE)) {
            return true;
        }
    }
    return trigger->kind == TRIGGER_FLAG && !battle->flags[trigger->subject] &&
           !scenario_sets_flag(scenario, trigger->subject);
}

bool trigger_is_for_round(const Trigger *trigger, int round) {
    int since = round - trigger->round;
    if (trigger->repeats) {
        return since >= 0 && since % (trigger->pause + 1) == 0;
    }
    return trigger->condition_count > 0 ? since == 0 : since >= 0;
}

/* A fallen squad counts, so that one great blow cannot skip the trigger. */
static bool is_hurt(const Squad *squad) {
    int hp = 0;
    int full = 0;
    for (int slot = 0; slot < squad->count; slot++) {
        hp += squad->members[slot].hp;
        full += squad->members[slot].stats[STAT_HP];
    }
    return 2 * hp <= full;
}

static bool piece_sets_off(const Battle *battle, int index, const Trigger *trigger) {
    const Piece *piece = &battle->pieces[index];
    switch (trigger->kind) {
    case TRIGGER_ENTERED:
        return piece_is_present(piece) && area_overlaps(trigger->area, piece_area(piece));
    case TRIGGER_OUT:
        return piece->presence == PRESENCE_OUT;
    case TRIGGER_HURT:
        return is_hurt(&piece->squad);
    case TRIGGER_MOVED:
        return piece->flags & PIECE_MOVED;
    case TRIGGER_SWITCHED:
        return piece->flags & PIECE_SWITCHED;
    case TRIGGER_ATTACKED:
        return battle->stage == STAGE_AFTERMATH && battle->clash.pieces[0] == index &&
               piece->clashed;
    case TRIGGER_VISITED: /* a command sets these three off itself */
    case TRIGGER_USED:
    case TRIGGER_TALKED:
    case TRIGGER_ROUND:
    case TRIGGER_DESTROYED:
    case TRIGGER_FLAG:
        break;
    }
    return false;
}

uint64_t trigger_observe(const Scenario *scenario, const Battle *battle, const Trigger *trigger) {
    if (trigger->kind == TRIGGER_ROUND) {
        return battle->turn == trigger->team && trigger_is_for_round(trigger, battle->round);
    }
    if (trigger->kind == TRIGGER_DESTROYED) {
        return (uint64_t)ground_count_destroyed(scenario, battle, trigger->area, false);
    }
    if (trigger->kind == TRIGGER_FLAG) {
        return (uint16_t)battle->flags[trigger->subject];
    }
    PieceSet pieces = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        if (trigger_watches(trigger, &battle->pieces[i]) && piece_sets_off(battle, i, trigger)) {
            pieces |= piece_bit(i);
        }
    }
    return pieces;
}

static TriggerSet triggers_of(const Scenario *scenario, const Battle *battle, TriggerKind kind,
                              int piece, int subject) {
    TriggerSet found = 0;
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        if (trigger->kind == kind && trigger->subject == subject &&
            trigger_is_live(scenario, battle, i) &&
            trigger_watches(trigger, &battle->pieces[piece]) &&
            trigger_conditions_hold(battle, trigger, piece)) {
            found |= trigger_bit(i);
        }
    }
    return found;
}

TriggerSet triggers_of_use(const Scenario *scenario, const Battle *battle, int piece, int fixture) {
    if (scenario->fixtures[fixture].kind != FIXTURE_VILLAGE) {
        return triggers_of(scenario, battle, TRIGGER_USED, piece, fixture);
    }
    /* Once it has had a visitor, only the triggers that repeat still answer its door. */
    TriggerSet found = triggers_of(scenario, battle, TRIGGER_VISITED, piece, fixture);
    for (int i = 0; battle->fixtures[fixture].open && i < scenario->trigger_count; i++) {
        found &= scenario->triggers[i].repeats ? found : ~trigger_bit(i);
    }
    return found;
}

TriggerSet triggers_of_talk(const Scenario *scenario, const Battle *battle, int piece, int other) {
    return triggers_of(scenario, battle, TRIGGER_TALKED, piece, battle->pieces[other].placement);
}

bool piece_awaits_talk(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *speaker = &battle->pieces[i];
        if (speaker != piece && piece_is_present(speaker) && speaker->team == TEAM_PLAYER &&
            triggers_of(scenario, battle, TRIGGER_TALKED, i, piece->placement)) {
            return true;
        }
    }
    return false;
}

bool foe_is_due(const Scenario *scenario, const Battle *battle, int placement) {
    const Placement *foe = &scenario->placements[placement];
    int piece = battle_piece_placed(battle, placement);
    if (foe->trigger == NONE || !placement_opposes_player(scenario, foe) ||
        !battle_includes(battle, foe) ||
        (piece != NONE && piece_is_present(&battle->pieces[piece]))) {
        return false;
    }
    const Trigger *trigger = &scenario->triggers[foe->trigger];
    int round = battle->round + (trigger->team == TEAM_PLAYER);
    return trigger->kind == TRIGGER_ROUND && trigger_is_live(scenario, battle, foe->trigger) &&
           round <= battle_objective(scenario, battle)->round_limit &&
           trigger_is_for_round(trigger, round) && trigger_conditions_hold(battle, trigger, NONE);
}

bool piece_is_bystander(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    for (int i = 0; i < piece->squad.count * MOVE_SLOTS; i++) {
        Id move = piece->squad.members[i / MOVE_SLOTS].moves[i % MOVE_SLOTS];
        if (move != NONE && scenario->rules->moves[move].power > 0) {
            return false;
        }
    }
    return piece_awaits_talk(scenario, battle, piece);
}
