/* The course of a battle: its start, what follows every command, and the change of turns. */
#include "board/play.h"

#include "board/playback.h"
#include "board/threat.h"
#include "combat/switch.h"

static bool is_on_turn(const Battle *battle, int piece) {
    return piece_is_present(&battle->pieces[piece]) && battle->pieces[piece].team == battle->turn;
}

static void keep_flags(const Play *play, int piece, int kept) {
    int flags = play->battle->pieces[piece].flags;
    if (flags & ~kept) {
        PLAY_DO(play, EVENT_FLAGS, .piece = piece, .before = flags, .after = flags & kept);
    }
}

/* Takes the beaten off the board and replaces fallen leads. Returns false on raising a Request. */
static bool settle(const Play *play) {
    const Battle *battle = play->battle;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (!piece_is_present(piece) || squad_lead_stands(&piece->squad)) {
            continue;
        }
        if (!squad_stands(&piece->squad)) {
            PLAY_DO(play, EVENT_LEFT, .piece = i, .after = PRESENCE_OUT);
            continue;
        }
        Fight fight = play_fight_alone(play, i);
        int slot =
            replacement_by_policy(play, &fight, 0, CAUSE_FALLEN, squad_reserves(&piece->squad));
        if (slot == NONE) {
            return false;
        }
        fight_switch(&fight, 0, slot, CAUSE_FALLEN);
        /* From the first piece again: the newcomer's hooks can fell a neighbour. */
        i = NONE;
    }
    return true;
}

static void upkeep(const Play *play, int index) {
    Piece *piece = &play->battle->pieces[index];
    const Stance *stance = &piece->squad.stance;
    Fight fight = play_fight_alone(play, index);
    round_upkeep(&fight, 0);
    if (!stance->guarding) {
        fight_set_guard(&fight, 0, false, 0);
    }
    for (Stat stat = 0; !piece->clashed && stat < RANKED_STATS; stat++) {
        fight_change_rank(&fight, 0, stat, -clamp_int(stance->ranks[stat], -1, 1), CAUSE_FADED);
    }
    piece->clashed = false;
    keep_flags(play, index, PIECE_REACTED);
}

static void begin_turn(const Play *play, Team team, int round) {
    Battle *battle = play->battle;
    PLAY_DO(play, EVENT_TURN, .piece = NONE, .detail = (int)team, .after = round);
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (!is_on_turn(battle, i)) {
            continue;
        }
        keep_flags(play, i, 0);
        Fight fight = play_fight(play, i, NONE);
        fight_set_guard(&fight, 0, false, piece->squad.stance.guard_streak);
        if (piece->posture == POSTURE_HOLD &&
            (piece->clashed || threat_meets_foe(play->scenario, battle, i))) {
            PLAY_DO(play, EVENT_WOKE, .piece = i);
        }
    }
    battle->stage = STAGE_BOSSES;
    battle->next_boss = 0;
}

static void draw_for_bosses(const Play *play, Team team) {
    for (int i = 0; i < play->battle->piece_count; i++) {
        const Piece *piece = &play->battle->pieces[i];
        if (piece_is_present(piece) && piece->team == team && piece_is_boss(piece)) {
            boss_draw(play, i);
        }
    }
}

static void hand_over(const Play *play) {
    const Battle *battle = play->battle;
    bool round_ends = battle->turn == TEAM_ENEMY;
    if (round_ends && battle->round >= play->scenario->objective.round_limit) {
        objective_time_up(play);
        return;
    }
    draw_for_bosses(play, battle->turn);
    begin_turn(play, !battle->turn, battle->round + round_ends);
}

/* One at a time, so that the board settles between them. */
static void let_next_boss_act(const Play *play) {
    Battle *battle = play->battle;
    while (battle->next_boss < battle->piece_count) {
        int piece = battle->next_boss++;
        if (is_on_turn(battle, piece) && piece_is_boss(&battle->pieces[piece])) {
            boss_act(play, piece);
            return;
        }
    }
    battle->stage = STAGE_ORDERS;
}

static void take_stock(const Play *play) {
    Battle *battle = play->battle;
    if (battle->stage == STAGE_AFTERMATH) {
        PLAY_DO(play, EVENT_CLASH_END, .piece = battle->clash.pieces[0],
                .other = battle->clash.pieces[1]);
        play_add_flags(play, battle->clash.pieces[0], PIECE_ACTED);
    }
    for (int i = 0; battle->mind_count > 0 && i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i]) && piece_is_boss(&battle->pieces[i])) {
            boss_update_phase(play, i);
        }
    }
    triggers_fire(play);
    objective_judge(play);
}

void turn_advance(const Play *play) {
    Battle *battle = play->battle;
    if (battle->stage == STAGE_REACTION || (battle->stage == STAGE_CLASH && !clash_play(play))) {
        return;
    }
    while (battle->outcome == OUTCOME_NONE) {
        if (!settle(play)) {
            return;
        }
        take_stock(play);
        if (battle->outcome != OUTCOME_NONE || battle->stage <= STAGE_AFTERMATH) {
            break;
        }
        if (battle->stage == STAGE_UPKEEP) {
            for (int i = 0; i < battle->piece_count; i++) {
                if (is_on_turn(battle, i)) {
                    upkeep(play, i);
                }
            }
            battle->stage = STAGE_HANDOVER;
        } else if (battle->stage == STAGE_HANDOVER) {
            hand_over(play);
        } else {
            let_next_boss_act(play);
        }
    }
    /* What is done with leaves no trace, so that equal boards hash alike. */
    battle->stage = STAGE_ORDERS;
    battle->next_boss = 0;
    battle->clash = (Clash){0};
}

void battle_lay_out(Battle *battle, const Scenario *scenario, const BattleSetup *setup) {
    *battle = (Battle){.seed = setup->seed,
                       .round = 1,
                       .hint = NONE,
                       .difficulty = (uint8_t)setup->difficulty,
                       .policies = {(uint8_t)setup->policies[0], (uint8_t)setup->policies[1]}};
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        Event arrival = {.kind = EVENT_ARRIVED,
                         .piece = battle->piece_count,
                         .other = NONE,
                         .id = i,
                         .at = placement->at};
        if (placement->trigger == NONE && playback_accepts(scenario, battle, &arrival)) {
            playback_apply(scenario, battle, &arrival);
        }
    }
    fixtures_lay_out(scenario, battle);
}

void battle_start(Battle *battle, const Scenario *scenario, const BattleSetup *setup,
                  EventLog *events) {
    battle_lay_out(battle, scenario, setup);
    SeededDice dice = dice_seeded(battle->seed);
    Play play = {scenario, battle, &dice.dice, events};
    /* The enemy's bosses show their hand before the player's first move. */
    draw_for_bosses(&play, TEAM_ENEMY);
    begin_turn(&play, TEAM_PLAYER, 1);
    turn_advance(&play);
}
