/* What a trigger does when it fires. */
#include "board/play.h"
#include "board/trigger_watch.h"

typedef struct Firing {
    const Play *play;
    int trigger;
    int piece; /* who set it off, or NONE */
} Firing;

static bool is_target(const Firing *firing, const TriggerAction *action, int index) {
    const Piece *piece = &firing->play->battle->pieces[index];
    if (action->placement != NONE) {
        return piece->placement == action->placement;
    }
    return action->whose != NONE ? piece->team == action->whose : index == firing->piece;
}

static void change_posture(const Play *play, int index, Posture posture) {
    const Piece *piece = &play->battle->pieces[index];
    /* A summoned squad has no post. */
    if (piece->posture != posture && piece->placement != PLACEMENT_SUMMONED) {
        PLAY_DO(play, EVENT_POSTURE, .piece = index, .posture = {piece->posture, (int)posture});
    }
}

static void change_team(const Play *play, int index, Team team) {
    const Battle *battle = play->battle;
    const Piece *piece = &battle->pieces[index];
    if (piece->team == team) {
        return;
    }
    /* It leaves its old team's turn, and with it whatever it has spent in that turn. */
    play_clear_flags(play, index, PIECE_SWITCHED | PIECE_MOVED | PIECE_ACTED);
    PLAY_DO(play, EVENT_TEAM, .piece = index, .team = {piece->team, (int)team});
    change_posture(play, index, POSTURE_CHARGE);
    /* No ambushes: the player sees a new foe before it can strike. */
    if (battle->turn == team && piece_opposes(battle, piece, TEAM_PLAYER)) {
        play_add_flags(play, index, PIECE_ACTED);
    }
}

/* Of every standing member. Nobody falls by it, so no lead has to be replaced in mid-trigger. */
static void change_hp(const Play *play, int index, int percent) {
    Squad *squad = &play->battle->pieces[index].squad;
    for (int slot = 0; slot < squad->count; slot++) {
        int hp = squad->members[slot].hp;
        int full = squad->members[slot].stats[STAT_HP];
        int amount = max_int(1, full * abs(percent) / 100);
        int after = clamp_int(hp + (percent < 0 ? -amount : amount), 1, full);
        if (hp > 0 && after != hp) {
            Event event = {EVENT_HP, CAUSE_TRIGGER, index,
                           slot,     NONE,          .hp = {.before = hp, .after = after}};
            event_apply_to_squad(&event, squad);
            event_log_add(play->events, event);
        }
    }
}

static void act_on_piece(const Play *play, const TriggerAction *action, int piece) {
    if (action->kind == DO_MOVE) {
        arrival_move_to(play, piece, action->area);
    } else if (action->kind == DO_REMOVE) {
        PLAY_DO(play, EVENT_LEFT, .piece = piece, .presence = PRESENCE_REMOVED);
    } else if (action->kind == DO_TEAM || action->kind == DO_ENLIST) {
        change_team(play, piece, action->kind == DO_TEAM ? action->subject : TEAM_PLAYER);
    } else if (action->kind == DO_POSTURE) {
        change_posture(play, piece, action->subject);
    } else {
        change_hp(play, piece, action->kind == DO_HEAL ? action->amount : -action->amount);
    }
}

static void act_on_targets(const Firing *firing, const TriggerAction *action) {
    const Battle *battle = firing->play->battle;
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i]) && is_target(firing, action, i)) {
            act_on_piece(firing->play, action, i);
        }
    }
}

static void change_tiles(const Play *play, const TriggerAction *action) {
    for (int i = 0; i < area_tile_count(action->area); i++) {
        ground_lay(play, area_tile(action->area, i), action->subject, action->is_lasting);
    }
    arrival_move_aside(play, action->area);
}

static void change_flag(const Play *play, const TriggerAction *action) {
    int before = play->battle->flags[action->subject];
    int after = clamp_int(action->amount + (action->kind == DO_ADD ? before : 0), -FLAG_VALUE_MAX,
                          FLAG_VALUE_MAX);
    if (after != before) {
        PLAY_DO(play, EVENT_COUNTER, .piece = NONE, .counter = {action->subject, before, after});
    }
}

static void act(const Firing *firing, int index) {
    const Play *play = firing->play;
    const TriggerAction *action = &play->scenario->triggers[firing->trigger].actions[index];
    switch (action->kind) {
    case DO_SPEAK:
    case DO_LOOK:
    case DO_GOLD:
    case DO_ITEM:
    case DO_RECRUIT:
    case DO_OBJECTIVE:
    case DO_MUSIC:
        PLAY_DO(play, EVENT_ACTION, .piece = firing->piece, .action = {firing->trigger, index});
        break;
    case DO_MOVE:
    case DO_REMOVE:
    case DO_ENLIST:
    case DO_TEAM:
    case DO_POSTURE:
    case DO_HEAL:
    case DO_HURT:
        act_on_targets(firing, action);
        break;
    case DO_BRING:
        arrival_bring_on(play, action->placement);
        break;
    case DO_TILES:
        change_tiles(play, action);
        break;
    case DO_SET:
    case DO_ADD:
        change_flag(play, action);
        break;
    case DO_HINT: /* these take effect once the trigger is done */
    case DO_WIN:
    case DO_LOSE:
    case DO_NOTHING:
        break;
    }
}

Outcome trigger_carry_out(const Play *play, int index, int piece) {
    const Scenario *scenario = play->scenario;
    const Trigger *trigger = &scenario->triggers[index];
    Firing firing = {play, index, piece};
    int next = 0;
    while (next < trigger->action_count && trigger->actions[next].kind == DO_TILES) {
        act(&firing, next++);
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        if (scenario->placements[i].trigger == index && !trigger_acts_on(trigger, DO_BRING, i)) {
            arrival_bring_on(play, i);
        }
    }
    while (next < trigger->action_count) {
        act(&firing, next++);
    }
    /* Its lines come last, so that they can speak of what the player sees. */
    PLAY_DO(play, EVENT_TRIGGER, .piece = NONE, .trigger = index);
    return trigger_action(trigger, DO_LOSE)  ? OUTCOME_ENEMY_WON
           : trigger_action(trigger, DO_WIN) ? OUTCOME_PLAYER_WON
                                             : OUTCOME_NONE;
}
