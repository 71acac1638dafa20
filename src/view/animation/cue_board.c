/* The cues for turns, walking and fixtures. */
#include "base/text.h"
#include "view/animation/cue.h"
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
    audio_play(cue->audio, players ? SOUND_PLAYER_TURN : SOUND_ENEMY_TURN);
    /* A player may act under the banner; the computer waits for it. */
    bool waits = !(players || cue->two_players) || has_more_to_show(cue);
    return waits ? (delay + BANNER_SECONDS) * cue->tempo : 0.1;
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
    Gait gait = member_fighter(cue->rules, squad_lead(&piece->squad))->gait;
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
    Spot to = tile_middle(cue->event->tile);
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
    audio_play(cue->audio, event->volley.hits ? SOUND_BALLISTA_FIRE : SOUND_BALLISTA_CLANG);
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
    audio_play(cue->audio, SOUND_COLLIDE);
    return 0.36;
}

static double cue_opening(const Cue *cue) {
    const Fixture *fixture = &cue->scenario->fixtures[cue->event->fixture];
    Spot at = tile_middle(fixture->at);
    bool chest = fixture->kind == FIXTURE_CHEST;
    cue_burst_at(cue, at, 1.2F, chest ? FLOURISH_TREASURE : FLOURISH_FALL, 0);
    if (chest && fixture->gold > 0) {
        cue_say_at(cue, fixture->at,
                   tr(cue->ui, "{gold} gold", ARGS(INT_ARG("gold", fixture->gold))), 0.28F,
                   COLOUR_GOLD);
    }
    if (chest && fixture->item != NONE) {
        cue_say_at(cue, fixture->at, tr(cue->ui, cue->rules->items[fixture->item].label.name),
                   0.28F, COLOUR_TEXT);
    }
    audio_play(cue->audio, chest ? SOUND_COIN : SOUND_LOCK_OPEN);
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
        cue_burst_at(cue, tile_middle(event->arrival.at), 1.2F, FLOURISH_DUST, 0.27);
        audio_play(cue->audio, SOUND_ARRIVE);
        return 0.25;
    case EVENT_LEFT:
        return cue_leaving(cue);
    case EVENT_WOKE:
        cue_shout(cue, event->piece, "!", 0.45F, COLOUR_WARNING);
        cue_move(cue, event->piece, MOTION_HOP, 0.22, NO_WAY, 0);
        return 0.08;
    case EVENT_TERRAIN:
        cue_burst_at(cue, tile_middle(event->terrain.at), 1, FLOURISH_FALL, 0);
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
    case EVENT_ENTRANCE:
    case EVENT_TERCET:
    case EVENT_AIM:
    case EVENT_ARC:
    case EVENT_TILE_HP:
    case EVENT_AGEING:
    case EVENT_SCORE:
    case EVENT_SUMMONED:
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        break;
    }
    return 0;
}
