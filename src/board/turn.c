/* The course of a battle: its start, what follows every command, and the change of turns. */
#include "board/play.h"

#include <string.h>

#include "board/playback.h"
#include "board/threat.h"
#include "board/trigger_watch.h"
#include "combat/switch.h"

static bool is_on_turn(const Battle *battle, int piece) {
    return piece_is_present(&battle->pieces[piece]) && battle->pieces[piece].team == battle->turn;
}

/* Takes the beaten off the board and replaces fallen leads. Returns false on raising a Request. */
static bool replace_fallen(const Play *play) {
    const Battle *battle = play->battle;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (!piece_is_present(piece) || squad_lead_stands(&piece->squad)) {
            continue;
        }
        if (!squad_stands(&piece->squad)) {
            PLAY_DO(play, EVENT_LEFT, .piece = i, .presence = PRESENCE_OUT);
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

/* Returns false on raising a Request. It ends, since only a fall can note a moment anew. */
static bool settle(const Play *play) {
    do {
        if (!replace_fallen(play)) {
            return false;
        }
    } while (moments_play_noted(play));
    return true;
}

static void mend_reserves(const Fight *fight) {
    Squad *squad = fight->squads[0];
    for (unsigned left = squad_reserves(squad); left; left &= left - 1) {
        int slot = slots_first(left);
        Member *member = &squad->members[slot];
        if (!member_bends(member, BEND_MEND) || member->hp == member->stats[STAT_HP]) {
            continue;
        }
        BendTotal total = bend_total(fight->rules, squad, slot, BEND_MEND, NONE, member);
        Event mended = {.kind = EVENT_HP,
                        .cause = CAUSE_EFFECT,
                        .piece = fight->pieces[0],
                        .slot = slot,
                        .other = NONE,
                        .hp = {.before = member->hp,
                               .after = min_int(member->hp + total.hp, member->stats[STAT_HP])}};
        fight_credit(fight, 0, slot, total.first);
        event_log_add(fight->events, mended);
        event_apply_to_squad(&mended, squad);
    }
}

static void fade_ranks(const Fight *fight) {
    int most = lead_bends(fight->squads[0], BEND_KEEPS_RANKS) ? 0 : 1;
    for (Stat stat = 0; stat < RANKED_STATS; stat++) {
        int by = -clamp_int(fight_stance(fight, 0)->ranks[stat], -1, most);
        fight_change_rank(fight, 0, stat, by, CAUSE_FADED);
    }
}

static void upkeep(const Play *play, int index) {
    Piece *piece = &play->battle->pieces[index];
    const Stance *stance = &piece->squad.stance;
    Fight fight = play_fight_alone(play, index);
    round_upkeep(&fight, 0);
    ground_upkeep(play, index);
    if (!stance->guarding) {
        fight_set_guard(&fight, 0, false, 0);
    }
    (piece->clashed ? mend_reserves : fade_ranks)(&fight);
    piece->clashed = false;
    play_clear_flags(play, index, CLEARED_AS_TURN_ENDS);
}

static void begin_turn(const Play *play, Team team, int round) {
    Battle *battle = play->battle;
    PLAY_DO(play, EVENT_TURN, .piece = NONE, .turn = {(int)team, round});
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (!is_on_turn(battle, i)) {
            continue;
        }
        play_clear_flags(play, i, CLEARED_AS_TURN_BEGINS);
        Fight fight = play_fight(play, i, NONE);
        fight_set_guard(&fight, 0, false, piece->squad.stance.guard_streak);
        if (piece->posture == POSTURE_HOLD &&
            (piece->clashed || threat_meets_foe(play->scenario, battle, i))) {
            PLAY_DO(play, EVENT_WOKE, .piece = i);
        }
    }
    /* After all of the above, which would clear what one squad gives to a later one. */
    for (int i = 0; i < battle->piece_count; i++) {
        if (is_on_turn(battle, i)) {
            if (round == 1) {
                moment_play_for_lead(play, i, MOMENT_FIRST_TURN);
            }
            moment_play_for_lead(play, i, MOMENT_TURN_START);
        }
    }
    objective_score(play);
    arrival_retry_waiting(play);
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

/* A third or fourth team is passed over while it has no piece and no round's trigger to wait for.
 */
static bool takes_turn(const Play *play, Team team) {
    const Battle *battle = play->battle;
    bool takes = team < TEAMS_MIN;
    for (int i = 0; !takes && i < battle->piece_count; i++) {
        takes = piece_is_present(&battle->pieces[i]) && battle->pieces[i].team == team;
    }
    for (int i = 0; !takes && i < play->scenario->trigger_count; i++) {
        const Trigger *trigger = &play->scenario->triggers[i];
        takes = trigger->kind == TRIGGER_ROUND && trigger->team == team &&
                trigger_is_live(play->scenario, battle, i) &&
                trigger_is_for_round(trigger, battle->round);
    }
    return takes;
}

static void hand_over(const Play *play) {
    const Battle *battle = play->battle;
    Team next = battle->turn;
    do {
        next = (next + 1) % battle->team_count;
    } while (!takes_turn(play, next));
    bool round_ends = next == TEAM_PLAYER;
    if (round_ends && battle->round >= battle_objective(play->scenario, battle)->round_limit) {
        objective_time_up(play);
        return;
    }
    /* The tiles of a team that is passed over grow older too. */
    for (Team team = battle->turn; team != next;) {
        team = (team + 1) % battle->team_count;
        ground_age(play, team);
    }
    draw_for_bosses(play, battle->turn);
    begin_turn(play, next, battle->round + round_ends);
}

void turn_begin_first(const Play *play) {
    /* The other teams' bosses show their plans before the player's first move. */
    for (Team team = TEAM_ENEMY; team < play->battle->team_count; team++) {
        draw_for_bosses(play, team);
    }
    begin_turn(play, TEAM_PLAYER, 1);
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

/* A move or a tercet has been played out. */
static void finish_action(const Play *play, int index) {
    const Piece *piece = &play->battle->pieces[index];
    play_add_flags(play, index, PIECE_ACTED);
    if (lead_bends(&piece->squad, BEND_WITHDRAW) && piece_is_present(piece) &&
        !(piece->flags & (PIECE_ROOTED | PIECE_ENCORE))) {
        play_credit_bend(play, index, BEND_WITHDRAW);
        play_add_flags(play, index, PIECE_WITHDRAWS);
    }
}

/* A squad that has both acted and been given an encore is ready again. */
static void begin_encores(const Play *play) {
    enum { BOTH = PIECE_ACTED | PIECE_ENCORE };
    for (int i = 0; i < play->battle->piece_count; i++) {
        if ((play->battle->pieces[i].flags & BOTH) == BOTH) {
            play_clear_flags(play, i, BOTH | PIECE_WITHDRAWS);
        }
    }
}

static void take_stock(const Play *play) {
    Battle *battle = play->battle;
    if (battle->stage == STAGE_AFTERMATH) {
        PLAY_DO(play, EVENT_CLASH_END, .piece = battle->clash.pieces[0],
                .other = battle->clash.pieces[1]);
        finish_action(play, battle->clash.pieces[0]);
    }
    begin_encores(play);
    for (int i = 0; battle->mind_count > 0 && i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i]) && piece_is_boss(&battle->pieces[i])) {
            boss_update_phase(play, i);
        }
    }
    if (battle->outcome == OUTCOME_NONE) {
        stars_judge(play);
        triggers_fire(play);
    }
    if (battle->outcome == OUTCOME_NONE) {
        objective_judge(play);
    }
}

/* Returns false where the next step is a command. */
static bool play_stage(const Play *play) {
    Battle *battle = play->battle;
    switch ((Stage)battle->stage) {
    case STAGE_UPKEEP:
        /* These come first, while it is still known of every squad whether it has fought. */
        for (int i = 0; i < battle->piece_count; i++) {
            if (is_on_turn(battle, i)) {
                moment_play_for_lead(play, i, MOMENT_TURN_END);
            }
        }
        for (int i = 0; i < battle->piece_count; i++) {
            if (is_on_turn(battle, i)) {
                upkeep(play, i);
            }
        }
        battle->stage = STAGE_HANDOVER;
        return true;
    case STAGE_HANDOVER:
        hand_over(play);
        return true;
    case STAGE_BOSSES:
        let_next_boss_act(play);
        return true;
    case STAGE_ORDERS:
    case STAGE_REACTION:
    case STAGE_CLASH:
    case STAGE_AFTERMATH:
    case STAGE_DEPLOYMENT:
        break;
    }
    return false;
}

void turn_advance(const Play *play) {
    Battle *battle = play->battle;
    if (battle->stage == STAGE_DEPLOYMENT || battle->stage == STAGE_REACTION ||
        (battle->stage == STAGE_CLASH && !clash_play(play))) {
        return;
    }
    do {
        if (!settle(play)) {
            return;
        }
        take_stock(play);
    } while (battle->outcome == OUTCOME_NONE && play_stage(play) &&
             battle->outcome == OUTCOME_NONE);
    /* Finished work is cleared, so that equal boards have equal hashes. */
    battle->stage = STAGE_ORDERS;
    battle->next_boss = 0;
    battle->clash = (Clash){0};
}

void battle_lay_out(Battle *battle, const Scenario *scenario, const BattleSetup *setup) {
    /* Most of a Battle is room for changed tiles, which need not be cleared. */
    memset(battle, 0, offsetof(Battle, changes));
    tile_changes_clear(&battle->changes);
    battle->seed = setup->seed;
    battle->round = 1;
    battle->hint = NONE;
    battle->difficulty = (uint8_t)setup->difficulty;
    battle->team_count = (uint8_t)scenario_team_count(scenario);
    battle->alliances = scenario->alliances;
    if (scenario->objective.kind == OBJECTIVE_BEACONS) {
        battle->scores[TEAM_ENEMY] = (int16_t)scenario->objective.head_start;
    }
    for (int team = 0; team < battle->team_count; team++) {
        battle->policies[team] = (uint8_t)setup->policies[team];
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        Event arrival = {.kind = EVENT_ARRIVED,
                         .piece = battle->piece_count,
                         .other = NONE,
                         .arrival = {i, placement->at}};
        if (placement->trigger == NONE && battle_includes(battle, placement) &&
            playback_accepts(scenario, battle, &arrival)) {
            playback_apply(scenario, battle, &arrival);
        }
    }
    fixtures_lay_out(scenario, battle);
    triggers_lay_out(scenario, battle);
    ground_lay_out(scenario, battle);
}

void battle_start(Battle *battle, const Scenario *scenario, const BattleSetup *setup,
                  EventLog *events) {
    battle_lay_out(battle, scenario, setup);
    battle->stage = STAGE_DEPLOYMENT;
    if (!setup->deploys || scenario->start.width == 0) {
        battle_apply(scenario, battle, &(Command){.kind = COMMAND_BEGIN}, NULL, events);
    }
}
