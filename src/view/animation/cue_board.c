/* The cues for turns, walking and fixtures. */
#include "base/text.h"
#include "view/animation/cue.h"
#include "view/text/beat.h"
#include "view/text/wording.h"

#define BANNER_SECONDS 0.9

static const Piece *piece_of(const Cue *cue) {
    return &cue->pieces[cue->event->piece];
}

static bool has_more_to_show(const Cue *cue) {
    for (int i = 1; i <= cue->following; i++) {
        if (cue->event[i].kind != EVENT_FLAGS && cue->event[i].kind != EVENT_GUARD) {
            return true;
        }
    }
    return false;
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
    /* The banner and the tags never show together, so that neither covers the other. */
    double delay = fmax(tags_end(&show->tags) - show->now, 0);
    show->banner = show_span(show, delay, BANNER_SECONDS);
    Banner *banner = &show->banner_words;
    banner->team = team;
    text_copy(banner->title, sizeof banner->title, title);
    text_copy(banner->note, sizeof banner->note,
              tr(ui, "Round {round}", ARGS(INT_ARG("round", cue->event->turn.round))));
    for (int i = 0; i < PIECES_MAX; i++) {
        show->facings[i] = FACING_USUAL;
    }
    cue_sound(cue, players ? SOUND_PLAYER_TURN : SOUND_ENEMY_TURN, 0);
    /* A player may act under the banner; the computer waits for it. */
    bool waits = !(players || cue->two_players) || has_more_to_show(cue);
    return waits ? (delay + BANNER_SECONDS) * cue->tempo : 0.1;
}

/* From where a step ends back to where its piece is. */
static Spot way_back(const Cue *cue, const Event *step) {
    Tile at = cue->pieces[step->piece].at;
    return (Spot){(float)(at.x - step->tile.x), (float)(at.y - step->tile.y)};
}

/* All its steps are one motion, with dust where it was shoved and frost where it slid. */
static double cue_push(const Cue *cue) {
    enum { TRACKS_MAX = 16 };
    const Event *last = &cue->event[cue->length - 1];
    double seconds = fmin(0.1 * cue->length, 0.8);
    cue_move(cue, last->piece, MOTION_SLIDE, seconds, way_back(cue, last), 0);
    cue_burst(cue, last->piece, FLOURISH_DUST, 0);
    cue_sound(cue, SOUND_PUSH, 0);
    for (int i = 1; i < min_int(cue->length, TRACKS_MAX); i++) {
        cue_burst_at(cue, tile_middle(cue->event[i - 1].tile), 0.8F,
                     cue->event[i].cause == CAUSE_SLIDE ? FLOURISH_FROST : FLOURISH_DUST,
                     seconds * i / cue->length);
    }
    if (last->cause == CAUSE_SLIDE) {
        cue_sound(cue, SOUND_SLIDE, 0.05);
    }
    return seconds;
}

/* One vaults over the other. */
static double cue_swap(const Cue *cue) {
    const double seconds = 0.32;
    for (int i = 0; i < cue->length; i++) {
        const Event *step = &cue->event[i];
        cue_move(cue, step->piece, MOTION_WALK, seconds, way_back(cue, step), i ? 8 : 1);
        cue_burst_at(cue, tile_middle(step->tile), 1.1F, FLOURISH_SWITCH, seconds);
    }
    cue_sound(cue, SOUND_SWAP, 0);
    return seconds;
}

static double cue_step(const Cue *cue) {
    const Event *event = cue->event;
    const Piece *piece = piece_of(cue);
    Spot back = way_back(cue, event);
    bool leaps = piece->flags & PIECE_LEAPS;
    double seconds = piece_is_boss(piece) ? 0.24 : leaps ? 0.13 : 0.085;
    Spot middle = cue_middle(cue, event->piece);
    cue_face(cue, event->piece, (Spot){middle.x - back.x, middle.y});
    cue_move(cue, event->piece, MOTION_WALK, seconds, back, leaps ? 5 : 1);
    if (piece_is_boss(piece)) {
        cue_shake(cue, 0.04F, seconds);
    }
    Gait gait = member_fighter(cue->rules, squad_lead(&piece->squad))->gait;
    static const Sound steps[] = {[GAIT_FOOT] = SOUND_STEP_FOOT,
                                  [GAIT_SWIFT] = SOUND_STEP_SWIFT,
                                  [GAIT_HEAVY] = SOUND_STEP_HEAVY,
                                  [GAIT_WING] = SOUND_STEP_WING,
                                  [GAIT_FIN] = SOUND_STEP_FIN};
    KIND_CHECK(steps, GAIT_COUNT);
    cue_sound(cue, steps[gait], 0);
    return seconds;
}

static double cue_collision(const Cue *cue) {
    Spot from = cue_middle(cue, cue->event->piece);
    Spot to = tile_middle(cue->event->tile);
    cue_burst_at(cue, (Spot){(from.x + to.x) / 2, (from.y + to.y) / 2}, 1, FLOURISH_NEUTRAL, 0);
    cue_shake(cue, 0.08F, 0);
    cue_sound(cue, SOUND_COLLIDE, 0);
    return 0.08;
}

static double cue_leaving(const Cue *cue) {
    const Event *event = cue->event;
    bool boss = piece_is_boss(piece_of(cue));
    cue_move(cue, event->piece, MOTION_EXIT, boss ? 1.1 : 0.36, NO_WAY, 0);
    if (event->presence == PRESENCE_ESCAPED) {
        cue_say(cue, event->piece, tr(cue->ui, "Escaped"), COLOUR_GOOD);
        cue_burst(cue, event->piece, FLOURISH_SWITCH, 0);
        cue_sound(cue, SOUND_ARRIVE, 0);
    } else if (event->presence == PRESENCE_REMOVED) {
        cue_burst(cue, event->piece, FLOURISH_DUST, 0);
        cue_sound(cue, SOUND_SWAP, 0);
    } else if (boss) {
        cue_wave(cue, cue_middle(cue, event->piece), 0.6F, 3.4F, COLOUR_GOLD, 0.1);
        cue_burst(cue, event->piece, FLOURISH_TREASURE, 0.2);
        cue_burst(cue, event->piece, FLOURISH_FALL, 0.5);
        cue_shake(cue, 0.16F, 0.1);
        cue_sound(cue, SOUND_BOSS_STOMP, 0);
    }
    return boss ? 1.1 : 0.2;
}

static Tile fixture_tile(const Cue *cue, int fixture) {
    return cue->scenario->fixtures[fixture].at;
}

static double cue_volley(const Cue *cue) {
    const double flight = 0.26;
    const double gap = 0.09;
    const Event *event = cue->event;
    Spot from = tile_middle(fixture_tile(cue, event->volley.fixture));
    for (int i = 0; i < event->volley.hits && event->other != NONE; i++) {
        cue_missile(cue, from, cue_middle(cue, event->other), FLOURISH_STEEL, gap * i, flight);
    }
    if (event->volley.hits == 0) {
        cue_say_at(cue, fixture_tile(cue, event->volley.fixture), tr(cue->ui, "Miss"), 0.26F,
                   COLOUR_TEXT);
    }
    cue_sound(cue, event->volley.hits ? SOUND_BALLISTA_FIRE : SOUND_BALLISTA_CLANG, 0);
    return flight;
}

static double cue_battering(const Cue *cue) {
    const Event *event = cue->event;
    Spot at = tile_middle(fixture_tile(cue, event->battered.fixture));
    cue_move(cue, event->piece, MOTION_LUNGE, 0.4, cue_face(cue, event->piece, at), 0);
    cue_burst_at(cue, at, 1, FLOURISH_NEUTRAL, 0.16);
    cue_say_at(cue, fixture_tile(cue, event->battered.fixture),
               ui_format(cue->ui, "%+d", event->battered.after - event->battered.before), 0.42F,
               COLOUR_TEXT);
    cue_sound(cue, SOUND_COLLIDE, 0);
    return 0.36;
}

static double cue_opening(const Cue *cue) {
    const Fixture *fixture = &cue->scenario->fixtures[cue->event->fixture];
    Spot at = tile_middle(fixture->at);
    bool chest = fixture->kind == FIXTURE_CHEST;
    cue_burst_at(cue, at, 1.2F, chest ? FLOURISH_TREASURE : FLOURISH_FALL, 0);
    if (chest) {
        cue_gift(cue, fixture->at, fixture->gold, fixture->item);
    }
    cue_sound(cue, chest ? SOUND_COIN : SOUND_LOCK_OPEN, 0);
    return 0.4;
}

static double cue_outcome(const Cue *cue) {
    bool player_won = cue->event->outcome.result == OUTCOME_PLAYER_WON;
    for (int i = 0; i < cue->before->piece_count; i++) {
        if (piece_opposes(cue->before, &cue->pieces[i], TEAM_PLAYER) != player_won) {
            cue_move(cue, i, MOTION_HOP, 0.3, NO_WAY, 0);
            cue_move(cue, i, MOTION_CHEER, 1, NO_WAY, 0);
        }
    }
    return 0.7;
}

static double cue_arrival(const Cue *cue, Tile at) {
    cue_move(cue, cue->event->piece, MOTION_ENTER, 0.45, NO_WAY, 0);
    cue_burst_at(cue, tile_middle(at), 1.2F, FLOURISH_DUST, 0.27);
    cue_sound(cue, SOUND_ARRIVE, 0);
    return 0.25;
}

/* A trigger has moved it, perhaps across the map. */
static double cue_carried(const Cue *cue) {
    cue_burst(cue, cue->event->piece, FLOURISH_SWITCH, 0);
    return cue_arrival(cue, cue->event->tile) + 0.2;
}

static double cue_summons(const Cue *cue) {
    Spot at = tile_middle(cue->event->summoned.at);
    cue_missile(cue, cue_middle(cue, cue->event->other), at, FLOURISH_SHADOW, 0, 0.2);
    cue_burst_at(cue, at, 1.3F, FLOURISH_SHADOW, 0);
    return cue_arrival(cue, cue->event->summoned.at);
}

static void cue_beacon(const Cue *cue, const char *text) {
    int piece = cue->event->piece;
    Pixel colour = team_colour(piece_of(cue)->team, SHADE_LIGHT);
    cue_shout(cue, piece, text, 0.28F, colour);
    cue_wave(cue, cue_middle(cue, piece), 0.3F, 1.3F, colour, 0);
    cue_burst(cue, piece, FLOURISH_TREASURE, 0);
    cue_move(cue, piece, MOTION_HOP, 0.3, NO_WAY, 0);
    cue_sound(cue, SOUND_BEACON, 0);
}

static double cue_score(const Cue *cue) {
    cue_beacon(cue, tr(cue->ui, "Score {score} / {points}",
                       ARGS(INT_ARG("score", cue->event->score.after),
                            INT_ARG("points", cue->scenario->objective.points))));
    return 0.35;
}

static double cue_flags(const Cue *cue) {
    if (event_takes_beacon(cue->scenario, cue->before, cue->event)) {
        cue_beacon(cue, tr(cue->ui, "Beacon taken"));
        return 0.15;
    }
    return cue->event->cause == CAUSE_EFFECT ? cue_marked(cue) : 0;
}

double cue_board(const Cue *cue) {
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_TURN:
        return cue_turn(cue);
    case EVENT_STEP:
        return event->cause == CAUSE_SWAP                                  ? cue_swap(cue)
               : event->cause == CAUSE_TRIGGER                             ? cue_carried(cue)
               : event->cause == CAUSE_PUSH || event->cause == CAUSE_SLIDE ? cue_push(cue)
                                                                           : cue_step(cue);
    case EVENT_COLLISION:
        return cue_collision(cue);
    case EVENT_ARRIVED:
        return cue_arrival(cue, event->arrival.at);
    case EVENT_SUMMONED:
        return cue_summons(cue);
    case EVENT_LEFT:
        return cue_leaving(cue);
    case EVENT_WOKE:
        cue_shout(cue, event->piece, "!", 0.45F, COLOUR_WARNING);
        cue_move(cue, event->piece, MOTION_HOP, 0.22, NO_WAY, 0);
        return 0.08;
    case EVENT_TERRAIN:
    case EVENT_TILE_HP:
        return cue_tiles(cue);
    case EVENT_ARC:
        return cue_arc(cue);
    case EVENT_ENTRANCE:
        return cue_entrance(cue);
    case EVENT_TERCET:
        return cue_tercet(cue);
    case EVENT_SCORE:
        return cue_score(cue);
    case EVENT_BATTERED:
        return cue_battering(cue);
    case EVENT_OPENED:
        return cue_opening(cue);
    case EVENT_VOLLEY:
        return cue_volley(cue);
    case EVENT_OUTCOME:
        return cue_outcome(cue);
    case EVENT_FLAGS:
        return cue_flags(cue);
    case EVENT_AIM:
        cue->show->is_aiming = true;
        cue->show->aim = event->aim.at;
        break;
    case EVENT_CLASH_END:
        cue->show->is_aiming = false;
        break;
    case EVENT_CLASH:
    case EVENT_AGEING:
    case EVENT_TRIGGER:
    case EVENT_GUESS:
        TRIGGER_EVENTS(KIND_CASE)
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        break;
    }
    return 0;
}
