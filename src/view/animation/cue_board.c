/* The cues for turns, walking, bosses and fixtures. */
#include "base/text.h"
#include "board/boss.h"
#include "view/animation/cue.h"
#include "view/text/wording.h"

#define DUST 0xffd8b888U

static Spot middle_of(Tile tile) {
    return (Spot){(float)tile.x + 0.5F, (float)tile.y + 0.5F};
}

static const Piece *piece_of(const Cue *cue) {
    return &cue->before->pieces[cue->event->piece];
}

static double cue_turn(const Cue *cue) {
    Show *show = cue->show;
    Ui *ui = cue->ui;
    Team team = cue->event->turn.team;
    bool players = team == TEAM_PLAYER;
    const char *title = players ? tr(ui, "Your turn") : tr(ui, "Enemy turn");
    if (cue->two_players || team >= TEAMS_MIN) {
        title = tr(ui, team_words(team)->turn);
    }
    show->banner = show_span(show, 0, 0.95);
    Banner *banner = &show->banner_words;
    banner->team = team;
    text_copy(banner->title, sizeof banner->title, title);
    text_copy(banner->note, sizeof banner->note,
              tr(ui, "Round {round}", ARGS(INT_ARG("round", cue->event->turn.round))));
    for (int i = 0; i < PIECES_MAX; i++) {
        show->facings[i] = FACING_USUAL;
    }
    audio_play(cue->audio, players ? SOUND_PLAYER_TURN : SOUND_ENEMY_TURN);
    /* A player may act under the banner; the computer waits for it. */
    return players || cue->two_players ? 0.1 : 0.85 * cue->tempo;
}

static double cue_step(const Cue *cue) {
    const Event *event = cue->event;
    const Piece *piece = piece_of(cue);
    Spot back = {(float)(piece->at.x - event->tile.x), (float)(piece->at.y - event->tile.y)};
    if (event->cause == CAUSE_PUSH) {
        cue_move(cue, event->piece, MOTION_SLIDE, 0.09, back, 0);
        cue_burst(cue, event->piece, FLOURISH_DUST, 0);
        audio_play(cue->audio, SOUND_PUSH);
        return 0.09;
    }
    double seconds = piece_is_boss(piece) ? 0.24 : 0.085;
    Spot middle = cue_middle(cue, event->piece);
    cue_face(cue, event->piece, (Spot){middle.x - back.x, middle.y});
    cue_move(cue, event->piece, MOTION_WALK, seconds, back, 0);
    if (piece_is_boss(piece)) {
        cue_shake(cue, 0.04F, seconds);
    }
    Gait gait = member_fighter(cue->scenario->rules, squad_lead(&piece->squad))->gait;
    static const Sound steps[] = {[GAIT_FOOT] = SOUND_STEP_FOOT,
                                  [GAIT_SWIFT] = SOUND_STEP_SWIFT,
                                  [GAIT_HEAVY] = SOUND_STEP_HEAVY,
                                  [GAIT_WING] = SOUND_STEP_WING,
                                  [GAIT_FIN] = SOUND_STEP_FIN};
    KIND_CHECK(steps, GAIT_COUNT);
    audio_play(cue->audio, steps[gait]);
    return seconds;
}

static double cue_collision(const Cue *cue) {
    Spot from = cue_middle(cue, cue->event->piece);
    Spot to = middle_of(cue->event->tile);
    cue_burst_at(cue, (Spot){(from.x + to.x) / 2, (from.y + to.y) / 2}, 1, FLOURISH_NEUTRAL, 0);
    cue_shake(cue, 0.08F, 0);
    audio_play(cue->audio, SOUND_COLLIDE);
    return 0.08;
}

static double cue_leaving(const Cue *cue) {
    const Event *event = cue->event;
    bool boss = piece_is_boss(piece_of(cue));
    cue_move(cue, event->piece, MOTION_EXIT, boss ? 1.1 : 0.36, NO_WAY, 0);
    if (event->presence == PRESENCE_ESCAPED) {
        cue_say(cue, event->piece, tr(cue->ui, "Escaped"), COLOUR_GOOD);
        cue_burst(cue, event->piece, FLOURISH_SWITCH, 0);
        audio_play(cue->audio, SOUND_ARRIVE);
    } else if (boss) {
        cue_wave(cue, cue_middle(cue, event->piece), 0.6F, 3.4F, COLOUR_GOLD, 0.1);
        cue_burst(cue, event->piece, FLOURISH_TREASURE, 0.2);
        cue_burst(cue, event->piece, FLOURISH_FALL, 0.5);
        cue_shake(cue, 0.16F, 0.1);
        audio_play(cue->audio, SOUND_BOSS_STOMP);
    }
    return boss ? 1.1 : 0.2;
}

static const BossState *state_of(const Cue *cue) {
    return &piece_boss(cue->scenario->rules, piece_of(cue))->states[cue->event->boss.state];
}

static double cue_wind_up(const Cue *cue, const char *text) {
    int piece = cue->event->piece;
    cue_shout(cue, piece, text, 0.3F, COLOUR_GOLD);
    cue_move(cue, piece, MOTION_BRACE, 0.5, NO_WAY, 0);
    cue_burst(cue, piece, FLOURISH_GATHER, 0);
    audio_play(cue->audio, SOUND_BOSS_WINDUP);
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
                Spot at = middle_of(tile);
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

static double cue_roar(const Cue *cue, const BossState *state) {
    int piece = cue->event->piece;
    cue_move(cue, piece, MOTION_HOP, 0.4, NO_WAY, 0);
    for (int i = 0; i < 2; i++) {
        cue_wave(cue, cue_middle(cue, piece), 0.6F, 1.2F + (float)state->reach, 0xc0ffe8d0,
                 0.2 * i);
    }
    cue_shake(cue, 0.07F, 0.1);
    audio_play(cue->audio, SOUND_BOSS_ROAR);
    return 0.55;
}

static double cue_boss_blow(const Cue *cue) {
    const BossState *state = state_of(cue);
    int piece = cue->event->piece;
    Spot middle = cue_middle(cue, piece);
    float reach = 1 + (float)state->reach;
    if (cue->event->cause == CAUSE_SHOCKWAVE) {
        cue_wave(cue, middle, reach - 0.5F, reach + 1.1F, DUST, 0);
        cue_eruptions(cue, MARK_SHOCKWAVE, FLOURISH_DUST, 0);
        cue_shake(cue, 0.1F, 0);
        audio_play(cue->audio, SOUND_BOSS_SHOCKWAVE);
        return 0.3;
    }
    if (state->action != BOSS_STRIKE || state->move == NONE) {
        return 0;
    }
    cue_shout(cue, piece, tr(cue->ui, state->label.name), 0.4F, COLOUR_GOLD);
    if (state->shape == SHAPE_AROUND && cue->scenario->rules->moves[state->move].power == 0) {
        return cue_roar(cue, state);
    }
    const double impact = 0.36;
    Spot target =
        cue_eruptions(cue, MARK_BLOW, flourish_of_move(cue->scenario->rules, state->move), impact);
    cue_shake(cue, 0.14F, impact);
    if (state->shape == SHAPE_TRACK || state->shape == SHAPE_LINE) {
        cue_move(cue, piece, MOTION_LUNGE, impact / 0.4, cue_face(cue, piece, target), 0);
        audio_play(cue->audio, SOUND_BOSS_CLEAVE);
    } else {
        cue_move(cue, piece, MOTION_LEAP, impact / 0.6, NO_WAY, 0);
        cue_wave(cue, middle, 0.8F, state->shape == SHAPE_AROUND ? reach : 1.6F, DUST, impact);
        audio_play(cue->audio, SOUND_BOSS_STOMP);
    }
    return impact + 0.04;
}

static double cue_phase(const Cue *cue) {
    int piece = cue->event->piece;
    const char *name =
        piece_boss(cue->scenario->rules, piece_of(cue))->phases[cue->event->phase.after].name;
    cue_shout(cue, piece, tr(cue->ui, name), 0.44F, COLOUR_RED_LIGHT);
    cue_move(cue, piece, MOTION_FLINCH, 0.6, (Spot){1, 0}, 0);
    cue_wave(cue, cue_middle(cue, piece), 0.6F, 3, COLOUR_BAD, 0);
    cue_shake(cue, 0.12F, 0);
    audio_play(cue->audio, SOUND_BOSS_PHASE);
    return 0.7;
}

static double cue_boss(const Cue *cue) {
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_BOSS_STATE:
        return state_of(cue)->action == BOSS_STRIKE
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
        return cue_boss_blow(cue);
    case EVENT_BOSS_PHASE:
        return cue_phase(cue);
    case EVENT_STAGGER:
        if (!event->staggered.after) {
            return 0;
        }
        cue_shout(cue, event->piece, tr(cue->ui, "Parried!"), 0.4F, COLOUR_GOLD);
        cue_move(cue, event->piece, MOTION_FLINCH, 0.5, (Spot){1, 0}, 0);
        cue_burst(cue, event->piece, FLOURISH_DAZE, 0.1);
        audio_play(cue->audio, SOUND_PARRY);
        return 0.5;
    case EVENT_BOSS_ODDS:
    case EVENT_MARK:
    case EVENT_UNMARK:
        ROUND_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
    return 0;
}

static Spot fixture_middle(const Cue *cue, int fixture) {
    return middle_of(cue->scenario->fixtures[fixture].at);
}

static double cue_volley(const Cue *cue) {
    const double flight = 0.26;
    const double gap = 0.09;
    const Event *event = cue->event;
    Spot from = fixture_middle(cue, event->volley.fixture);
    for (int i = 0; i < event->volley.hits && event->other != NONE; i++) {
        cue_missile(cue, from, cue_middle(cue, event->other), FLOURISH_STEEL, gap * i, flight);
    }
    if (event->volley.hits == 0) {
        cue_say_at(cue, (Spot){from.x, from.y - 0.6F}, tr(cue->ui, "Miss"), 0.26F, COLOUR_TEXT);
    }
    audio_play(cue->audio, event->volley.hits ? SOUND_BALLISTA_FIRE : SOUND_BALLISTA_CLANG);
    return flight;
}

static double cue_battering(const Cue *cue) {
    const Event *event = cue->event;
    Spot at = fixture_middle(cue, event->battered.fixture);
    cue_move(cue, event->piece, MOTION_LUNGE, 0.4, cue_face(cue, event->piece, at), 0);
    cue_burst_at(cue, at, 1, FLOURISH_NEUTRAL, 0.16);
    cue_say_at(cue, at, ui_format(cue->ui, "%+d", event->battered.after - event->battered.before),
               0.42F, COLOUR_TEXT);
    audio_play(cue->audio, SOUND_COLLIDE);
    return 0.36;
}

static double cue_opening(const Cue *cue) {
    const Fixture *fixture = &cue->scenario->fixtures[cue->event->fixture];
    Spot at = middle_of(fixture->at);
    bool chest = fixture->kind == FIXTURE_CHEST;
    cue_burst_at(cue, at, 1.2F, chest ? FLOURISH_TREASURE : FLOURISH_FALL, 0);
    at.y -= 0.5F;
    if (chest && fixture->gold > 0) {
        cue_say_at(cue, at, tr(cue->ui, "{gold} gold", ARGS(INT_ARG("gold", fixture->gold))), 0.28F,
                   COLOUR_GOLD);
    }
    if (chest && fixture->item != NONE) {
        cue_say_at(cue, at, tr(cue->ui, cue->scenario->rules->items[fixture->item].label.name),
                   0.28F, COLOUR_TEXT);
    }
    audio_play(cue->audio, chest ? SOUND_COIN : SOUND_LOCK_OPEN);
    return 0.4;
}

static double cue_outcome(const Cue *cue) {
    bool player_won = cue->event->outcome.result == OUTCOME_PLAYER_WON;
    for (int i = 0; i < cue->before->piece_count; i++) {
        if (piece_opposes(cue->before, &cue->before->pieces[i], TEAM_PLAYER) != player_won) {
            cue_move(cue, i, MOTION_HOP, 0.3, NO_WAY, 0);
            cue_move(cue, i, MOTION_CHEER, 1, NO_WAY, 0);
        }
    }
    return 0.7;
}

double cue_board(const Cue *cue) {
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_TURN:
        return cue_turn(cue);
    case EVENT_STEP:
        return cue_step(cue);
    case EVENT_COLLISION:
        return cue_collision(cue);
    case EVENT_ARRIVED:
        cue_move(cue, event->piece, MOTION_ENTER, 0.45, NO_WAY, 0);
        cue_burst_at(cue, middle_of(event->arrival.at), 1.2F, FLOURISH_DUST, 0.27);
        audio_play(cue->audio, SOUND_ARRIVE);
        return 0.25;
    case EVENT_LEFT:
        return cue_leaving(cue);
    case EVENT_WOKE:
        cue_shout(cue, event->piece, "!", 0.45F, COLOUR_WARNING);
        cue_move(cue, event->piece, MOTION_HOP, 0.22, NO_WAY, 0);
        return 0.08;
    case EVENT_TERRAIN:
        cue_burst_at(cue, middle_of(event->terrain.at), 1, FLOURISH_FALL, 0);
        cue_shake(cue, 0.06F, 0);
        return 0;
    case EVENT_BATTERED:
        return cue_battering(cue);
    case EVENT_OPENED:
        return cue_opening(cue);
    case EVENT_VOLLEY:
        return cue_volley(cue);
    case EVENT_OUTCOME:
        return cue_outcome(cue);
    case EVENT_FLAGS:
    case EVENT_CLASH:
    case EVENT_CLASH_END:
    case EVENT_TRIGGER:
    case EVENT_GUESS:
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        break;
    }
    return cue_boss(cue);
}
