/* What a boss's states do. */
#include "base/memory.h"
#include "base/text.h"
#include "combat/squad.h"
#include "view/text/describe.h"
#include "view/text/description.h"

static void add_strike(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                       const BossState *state, const Arg *args) {
    static const char *const shapes[] = {
        [SHAPE_AROUND] = N_("Hits every tile within {reach} of it."),
        [SHAPE_TRACK] = N_("Marks the nearest squad and follows it within {reach} tiles."),
        [SHAPE_LINE] = N_("Hits a lane {reach} long, toward the nearest squad."),
        [SHAPE_CROSS] = N_("Hits four lanes, each {reach} long."),
        [SHAPE_SCATTER] = N_("Marks the ground under each squad within {reach} tiles."),
    };
    KIND_CHECK(shapes, SHAPE_COUNT);
    wording_add(wording, catalogue, shapes[state->shape], args);
    if (state->shape == SHAPE_SCATTER && state->spread > 0) {
        wording_add(wording, catalogue, N_("Each mark spreads by {spread}."), args);
    }
    if (state->move != NONE && rules->moves[state->move].power > 0) {
        const Move *move = &rules->moves[state->move];
        const char *element = wording_name(catalogue, rules, SECTION_ELEMENTS, move->element);
        wording_add(wording, catalogue, N_("{element}, power {power}."),
                    ARGS(TEXT_ARG("element", element), INT_ARG("power", move->power)));
        wording_add(wording, catalogue,
                    move_moves_ground(rules, move) ? N_("{element} strikes the ground.") : NULL,
                    ARGS(TEXT_ARG("element", element)));
    }
}

static void add_summons(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                        const BossState *state) {
    Buffer names = {0};
    for (int i = 0; i < SQUAD_SIZE && state->summons[i] != NONE; i++) {
        buffer_format(&names, "%s%s", i ? ", " : "",
                      wording_name(catalogue, rules, SECTION_FIGHTERS, state->summons[i]));
    }
    wording_add(wording, catalogue,
                N_("Summons squads of {fighters}: {count} at a time, up to {most} on the board."),
                ARGS(TEXT_ARG("fighters", buffer_text(&names)),
                     INT_ARG("count", state->summon_count), INT_ARG("most", state->summon_most)));
    buffer_free(&names);
}

Wording describe_boss_state(const Catalogue *catalogue, const Rules *rules,
                            const BossState *state) {
    static const char *const actions[] = {
        [BOSS_REST] = N_("Does not attack."),
        [BOSS_WALK] = N_("Walks toward the nearest squad."),
        [BOSS_RETREAT] = N_("Steps back by {steps}."),
        [BOSS_STRIKE] = NULL,
        [BOSS_SUMMON] = NULL,
    };
    KIND_CHECK(actions, BOSS_ACTION_COUNT);
    Figures trail = fraction_of(state->trail);
    Figures riposte = fraction_of(
        (Share){state->riposte.numerator,
                (int16_t)min_int(state->riposte.denominator * BOSS_SHARE_DIVISOR, INT16_MAX)});
    const Arg *args = ARGS(INT_ARG("reach", state->reach), INT_ARG("spread", state->spread),
                           INT_ARG("steps", state->steps), INT_ARG("delay", state->delay),
                           TEXT_ARG("share", trail.text), TEXT_ARG("riposte", riposte.text));
    bool strikes = state->action == BOSS_STRIKE;
    Wording wording = wording_make(catalogue, actions[state->action], args);
    if (strikes) {
        add_strike(&wording, catalogue, rules, state, args);
    }
    if (state->action == BOSS_SUMMON) {
        add_summons(&wording, catalogue, rules, state);
    }
    if (state->move != NONE) {
        const Move *move = &rules->moves[state->move];
        describe_effects(&wording, catalogue, rules, move->effects, move->effect_count, false);
    }
    describe_boss_effects(&wording, catalogue, rules, state->effects);
    const char *const notes[] = {
        strikes && state->hits_all ? N_("It hits the boss's own squads too.") : NULL,
        state->charges ? N_("Then charges down the lane.") : NULL,
        strikes && state->steps > 0 ? N_("Then walks up to {steps}.") : NULL,
        state->trail.numerator > 0
            ? N_("For a turn, the tiles that it left cost {share} of full HP to enter.")
            : NULL,
        state->shockwave != NONE ? N_("A shockwave hits the next ring out a turn later.") : NULL,
        state->parry ? N_("A guard parries it, and staggers the boss.") : NULL,
        state->riposte.numerator > 0
            ? N_("Each parry costs it {riposte} of full HP, times the parries in a row.")
            : NULL,
        state->delay > 0 && !state->recovers ? N_("Turns of wind-up: {delay}.") : NULL,
        state->delay > 0 && state->recovers ? N_("Turns of recovery: {delay}.") : NULL,
    };
    for (int i = 0; i < COUNT_OF(notes); i++) {
        wording_add(&wording, catalogue, notes[i], args);
    }
    return wording;
}

Wording describe_boss_sequels(const Catalogue *catalogue, const Boss *boss,
                              const BossState *state) {
    Wording wording = {""};
    for (int i = 0; i < boss->state_count; i++) {
        const char *sentence = state->raises[i] == 0
                                   ? N_("{state} is not drawn next.")
                                   : N_("{state} has {times} times its weight in the next draw.");
        wording_add(
            &wording, catalogue, state->raises[i] == 1 ? NULL : sentence,
            ARGS(TEXT_ARG("state", catalogue_translate(catalogue, boss->states[i].label.name)),
                 INT_ARG("times", state->raises[i])));
    }
    return wording;
}
