/* Triggers fire in passes, once a command and all its consequences are over. What one pass does
 * may set off the next. */
#include "board/play.h"
#include "board/trigger_watch.h"

typedef struct Cascade {
    const Play *play;
    TriggerSet due;
    PieceSet causes[TRIGGERS_MAX]; /* for those that are due: who set it off, if anyone did */
    Outcome verdict;               /* of the first trigger that wins or loses the battle */
} Cascade;

/* The part of what the trigger observes that is new since the last look. A plain trigger fires
 * the first time that it observes anything, and so needs no memory. */
static uint64_t take_news(const Play *play, int index) {
    const Trigger *trigger = &play->scenario->triggers[index];
    uint64_t now = trigger_observe(play->scenario, play->battle, trigger);
    if (!trigger->repeats && trigger->condition_count == 0) {
        return now;
    }
    uint64_t seen = play->battle->watches[index].seen;
    play->battle->watches[index].seen = now;
    if (trigger->kind == TRIGGER_FLAG) {
        return now != seen && now != 0;
    }
    return trigger->kind == TRIGGER_DESTROYED ? now > seen : now & ~seen;
}

static void judge(Cascade *cascade, int index) {
    const Battle *battle = cascade->play->battle;
    const Trigger *trigger = &cascade->play->scenario->triggers[index];
    uint64_t news = take_news(cascade->play, index);
    if (!news) {
        return;
    }
    bool has_piece = trigger_kind_has_piece(trigger->kind);
    PieceSet causes = 0;
    for (int i = 0; has_piece && i < battle->piece_count; i++) {
        if (news & piece_bit(i) && trigger_conditions_hold(battle, trigger, i)) {
            causes |= piece_bit(i);
        }
    }
    if (has_piece ? causes != 0 : trigger_conditions_hold(battle, trigger, NONE)) {
        cascade->due |= trigger_bit(index);
        cascade->causes[index] = causes;
    }
}

/* All are judged before any fires. So two triggers with opposite conditions never both fire, and
 * an arrival may take the index of a piece that is out. */
static void judge_all(Cascade *cascade) {
    const Play *play = cascade->play;
    cascade->due = 0;
    for (int i = 0; i < play->scenario->trigger_count; i++) {
        if (trigger_is_live(play->scenario, play->battle, i)) {
            judge(cascade, i);
        }
    }
}

static void fire(Cascade *cascade, int index, int piece) {
    Outcome verdict = trigger_carry_out(cascade->play, index, piece);
    cascade->verdict = cascade->verdict == OUTCOME_NONE ? verdict : cascade->verdict;
}

/* One that repeats fires for each piece that set it off. */
static void fire_for_causes(Cascade *cascade, int index) {
    const Play *play = cascade->play;
    PieceSet causes = cascade->causes[index];
    if (!causes) {
        fire(cascade, index, NONE);
    }
    for (int i = 0; causes && trigger_is_live(play->scenario, play->battle, index);
         i++, causes >>= 1) {
        if (causes & 1) {
            fire(cascade, index, i);
        }
    }
}

static void run(Cascade *cascade) {
    const Play *play = cascade->play;
    uint8_t passes[TRIGGERS_MAX] = {0};
    for (; cascade->due; judge_all(cascade)) {
        for (int i = 0; i < play->scenario->trigger_count; i++) {
            if (!(cascade->due & trigger_bit(i))) {
                continue;
            }
            if (passes[i]++ < LOOP_PASSES_MAX) {
                fire_for_causes(cascade, i);
            } else {
                PLAY_DO(play, EVENT_LOOP, .piece = NONE, .trigger = i);
            }
        }
    }
    stars_judge(play);
    if (cascade->verdict != OUTCOME_NONE) {
        objective_conclude(play, cascade->verdict, REASON_TRIGGER);
    }
}

void triggers_fire(const Play *play) {
    /* Not an initializer, which would clear `causes` after every command. */
    Cascade cascade;
    cascade.play = play;
    cascade.verdict = OUTCOME_NONE;
    judge_all(&cascade);
    if (cascade.due) {
        run(&cascade);
    }
}

void triggers_set_off(const Play *play, TriggerSet triggers, int piece) {
    Cascade cascade = {.play = play, .due = triggers};
    for (int i = 0; i < play->scenario->trigger_count; i++) {
        cascade.causes[i] = piece_bit(piece);
    }
    run(&cascade);
}

void triggers_lay_out(const Scenario *scenario, Battle *battle) {
    battle->flag_count = (uint8_t)scenario->flag_count;
    for (int i = 0; i < scenario->flag_count; i++) {
        battle->flags[i] = (int16_t)scenario->flags[i].initial;
    }
    battle->watch_count = (uint8_t)scenario_watch_count(scenario);
}
