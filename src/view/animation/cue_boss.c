/* The cues for a boss's states and blows. */
#include "board/boss.h"
#include "view/animation/cue.h"

#define DUST 0xffd8b888U

static const Piece *piece_of(const Cue *cue) {
    return &cue->pieces[cue->event->piece];
}

static const BossState *state_of(const Cue *cue) {
    return &piece_boss(cue->rules, piece_of(cue))->states[cue->event->boss.state];
}

static double cue_wind_up(const Cue *cue, const char *text) {
    int piece = cue->event->piece;
    cue_shout(cue, piece, text, 0.3F, COLOUR_GOLD);
    cue_move(cue, piece, MOTION_BRACE, 0.5, NO_WAY, 0);
    cue_burst(cue, piece, FLOURISH_GATHER, 0);
    cue_sound(cue, SOUND_BOSS_WINDUP, 0);
    return 0.45;
}

/* Every marked tile erupts, the further ones later. Returns their centre. */
static Spot cue_eruptions(const Cue *cue, MarkKind kind, FlourishKind flourish, double delay) {
    enum { ERUPTIONS_MAX = 40 };
    Mark marks[MARKS_MAX];
    int count = boss_marks(cue->scenario, cue->before, cue->event->piece, marks);
    Spot sum = {0, 0};
    int tiles = 0;
    for (int i = 0; i < count; i++) {
        Area bounds = zone_bounds(marks[i].zone);
        for (int j = 0; marks[i].kind == kind && j < area_tile_count(bounds); j++) {
            Tile tile = area_tile(bounds, j);
            if (zone_contains(marks[i].zone, tile) && tiles < ERUPTIONS_MAX) {
                Spot at = tile_middle(tile);
                int steps = area_distance(piece_area(piece_of(cue)), area_square(tile, 1));
                cue_burst_at(cue, at, 0.8F, flourish, delay + 0.03 * steps);
                sum = (Spot){sum.x + at.x, sum.y + at.y};
                tiles++;
            }
        }
    }
    return tiles ? (Spot){sum.x / (float)tiles, sum.y / (float)tiles}
                 : cue_middle(cue, cue->event->piece);
}

Spot cue_boss_eruptions(const Cue *cue, double delay) {
    return cue->event->cause == CAUSE_SHOCKWAVE
               ? cue_eruptions(cue, MARK_SHOCKWAVE, FLOURISH_DUST, delay)
               : cue_eruptions(cue, MARK_BLOW, flourish_of_move(cue->rules, state_of(cue)->move),
                               delay);
}

static double cue_call(const Cue *cue, const BossState *state) {
    int piece = cue->event->piece;
    cue_shout(cue, piece, tr(cue->ui, state->label.name), 0.4F, COLOUR_GOLD);
    cue_move(cue, piece, MOTION_CAST, 0.9, NO_WAY, 0);
    cue_wave(cue, cue_middle(cue, piece), 0.8F, 2.6F, 0xc09060e0, 0.15);
    cue_sound(cue, SOUND_SUMMON, 0);
    return 0.5;
}

static double cue_roar(const Cue *cue, const BossState *state) {
    int piece = cue->event->piece;
    cue_move(cue, piece, MOTION_HOP, 0.4, NO_WAY, 0);
    for (int i = 0; i < 2; i++) {
        cue_wave(cue, cue_middle(cue, piece), 0.6F, 1.2F + (float)state->reach, 0xc0ffe8d0,
                 0.2 * i);
    }
    cue_shake(cue, 0.07F, 0.1);
    cue_sound(cue, SOUND_BOSS_ROAR, 0);
    return 0.55;
}

static double cue_boss_blow(const Cue *cue) {
    const BossState *state = state_of(cue);
    int piece = cue->event->piece;
    Spot middle = cue_middle(cue, piece);
    float reach = 1 + (float)state->reach;
    if (cue->event->cause == CAUSE_SHOCKWAVE) {
        cue_wave(cue, middle, reach - 0.5F, reach + 1.1F, DUST, 0);
        cue_boss_eruptions(cue, 0);
        cue_shake(cue, 0.1F, 0);
        cue_sound(cue, SOUND_BOSS_SHOCKWAVE, 0);
        return 0.3;
    }
    if (state->action == BOSS_SUMMON) {
        return cue_call(cue, state);
    }
    if (state->action != BOSS_STRIKE || state->move == NONE) {
        return 0;
    }
    cue_shout(cue, piece, tr(cue->ui, state->label.name), 0.4F, COLOUR_GOLD);
    if (state->shape == SHAPE_AROUND && cue->rules->moves[state->move].power == 0) {
        return cue_roar(cue, state);
    }
    const double impact = 0.36;
    Spot target = cue_boss_eruptions(cue, impact);
    cue_shake(cue, 0.14F, impact);
    if (state->shape == SHAPE_TRACK || state->shape == SHAPE_LINE) {
        cue_move(cue, piece, MOTION_LUNGE, impact / LUNGE_STRIKE, cue_face(cue, piece, target), 0);
        cue_sound(cue, SOUND_BOSS_CLEAVE, impact - 0.13);
    } else {
        cue_move(cue, piece, MOTION_LEAP, impact / 0.6, NO_WAY, 0);
        cue_wave(cue, middle, 0.8F, state->shape == SHAPE_AROUND ? reach : 1.6F, DUST, impact);
        cue_sound(cue, SOUND_BOSS_STOMP, impact);
    }
    return impact + 0.04;
}

static double cue_boss_blow_in_close_up(const Cue *cue) {
    const double impact = 0.45;
    const Event *event = cue->event;
    const BossState *state = state_of(cue);
    bool rolls = event->cause == CAUSE_SHOCKWAVE;
    cue_shout(cue, event->piece, tr(cue->ui, rolls ? N_("Shockwave") : state->label.name), 0.36F,
              COLOUR_GOLD);
    Spot way = cue_face(cue, event->piece, cue_middle(cue, event->other));
    FlourishKind flourish = rolls ? FLOURISH_DUST : flourish_of_move(cue->rules, state->move);
    if (!rolls && (state->shape == SHAPE_TRACK || state->shape == SHAPE_LINE)) {
        cue_move(cue, event->piece, MOTION_LUNGE, impact / LUNGE_STRIKE,
                 (Spot){way.x * 2 / LUNGE_REACH, 0}, 0);
        cue_sound(cue, SOUND_BOSS_CLEAVE, impact - 0.13);
        return impact;
    }
    /* It lands, and the ground erupts step by step as far as its victim. */
    cue_move(cue, event->piece, MOTION_LEAP, impact / 0.6, NO_WAY, 0);
    Spot target = cue_middle(cue, event->other);
    for (int step = 0; step < 3; step++) {
        Spot at = {target.x - way.x * 0.8F * (float)(3 - step), target.y + 0.2F};
        cue_burst_at(cue, at, 0.9F, flourish, impact + 0.04 * step);
    }
    cue_shake(cue, 0.1F, impact);
    cue_sound(cue, rolls ? SOUND_BOSS_SHOCKWAVE : SOUND_BOSS_STOMP, impact);
    return impact + 0.12;
}

static double cue_parry(const Cue *cue) {
    const Event *event = cue->event;
    int guard = event->other == NONE ? event->piece : event->other;
    Spot way = cue_face(cue, guard, cue_middle(cue, event->piece));
    cue_shout(cue, guard, tr(cue->ui, "Parried!"), 0.4F, COLOUR_GOLD);
    cue_move(cue, guard, MOTION_BRACE, 0.2, NO_WAY, 0);
    cue_burst(cue, guard, FLOURISH_IMPACT, 0);
    cue_burst(cue, guard, FLOURISH_GUARD, 0);
    cue_move(cue, event->piece, MOTION_FLINCH, 0.7, way, 0);
    cue_burst(cue, event->piece, FLOURISH_DAZE, 0.2);
    cue_shake(cue, 0.08F, 0);
    cue_hit_stop(cue, 0.13);
    cue_sound(cue, SOUND_PARRY, 0);
    return 0.45;
}

/* The blow that follows is the stronger for each parry in the row. */
static double cue_riposte(const Cue *cue) {
    int piece = cue->event->piece;
    int row = cue->event->parries.after;
    cue_shout(cue, piece,
              row > 1 ? tr(cue->ui, "Riposte ×{row}", ARGS(INT_ARG("row", row)))
                      : tr(cue->ui, "Riposte"),
              0.26F + 0.04F * (float)row, COLOUR_GOLD);
    for (int i = 0; i < row; i++) {
        cue_burst(cue, piece, FLOURISH_STEEL, 0.08 * i);
        cue_sound(cue, SOUND_STEEL, 0.08 * i);
    }
    return 0.08 * row;
}

static double cue_phase(const Cue *cue) {
    int piece = cue->event->piece;
    const char *name = piece_boss(cue->rules, piece_of(cue))->phases[cue->event->phase.after].name;
    cue_shout(cue, piece, tr(cue->ui, name), 0.44F, COLOUR_RED_LIGHT);
    cue_move(cue, piece, MOTION_FLINCH, 0.6, (Spot){1, 0}, 0);
    cue_wave(cue, cue_middle(cue, piece), 0.6F, 3, COLOUR_BAD, 0);
    cue_shake(cue, 0.12F, 0);
    cue_sound(cue, SOUND_BOSS_PHASE, 0);
    return 0.7;
}

double cue_boss(const Cue *cue) {
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_BOSS_STATE:
        return state_of(cue)->action == BOSS_STRIKE || state_of(cue)->action == BOSS_SUMMON
                   ? cue_wind_up(
                         cue, tr(cue->ui, "Next: {state}",
                                 ARGS(TEXT_ARG("state", tr(cue->ui, state_of(cue)->label.name)))))
                   : 0;
    case EVENT_BOSS_WAITS:
        if (event->cause != CAUSE_RECOVERY) {
            return cue_wind_up(cue, tr(cue->ui, "Winding up"));
        }
        cue_say(cue, event->piece, tr(cue->ui, "Recovering"), COLOUR_MUTED);
        return 0.3;
    case EVENT_BOSS_ACTS:
        return cue->close_up ? cue_boss_blow_in_close_up(cue) : cue_boss_blow(cue);
    case EVENT_BOSS_PHASE:
        return cue_phase(cue);
    case EVENT_STAGGER:
        return event->staggered.after ? cue_parry(cue) : 0;
    case EVENT_PARRIES:
        return event->parries.after > 0 ? cue_riposte(cue) : 0;
    case EVENT_BOSS_ODDS:
    case EVENT_MARK:
    case EVENT_UNMARK:
        ROUND_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        TRIGGER_EVENTS(KIND_CASE)
        break;
    }
    return 0;
}
