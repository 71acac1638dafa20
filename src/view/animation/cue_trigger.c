/* The cues for villages, levers and talks, and for what triggers do. */
#include "ui/widgets.h"
#include "view/animation/cue.h"
#include "view/text/narrate.h"

#define GIFT_SIZE 0.28F

void cue_gift(const Cue *cue, Tile at, int gold, Id item) {
    if (gold > 0) {
        cue_say_at(cue, at, tr(cue->ui, "{gold} gold", ARGS(INT_ARG("gold", gold))), GIFT_SIZE,
                   COLOUR_GOLD);
    }
    if (item != NONE) {
        cue_say_at(cue, at, tr(cue->ui, cue->rules->items[item].label.name), GIFT_SIZE,
                   COLOUR_TEXT);
    }
}

static double cue_use(const Cue *cue) {
    const Event *event = cue->event;
    const Fixture *fixture = &cue->scenario->fixtures[event->fixture];
    Spot at = tile_middle(fixture->at);
    cue_move(cue, event->piece, MOTION_LUNGE, 0.45, cue_face(cue, event->piece, at), 0);
    if (fixture->kind == FIXTURE_LEVER) {
        cue_burst_at(cue, at, 0.9F, FLOURISH_DUST, 0.1);
        cue_shake(cue, 0.04F, 0.1);
        cue_sound(cue, SOUND_BALLISTA_LOAD, 0);
        return 0.45;
    }
    bool gives = !cue->before->fixtures[event->fixture].open &&
                 cue->pieces[event->piece].team == TEAM_PLAYER &&
                 (fixture->gold > 0 || fixture->item != NONE);
    cue_burst_at(cue, at, 1.2F, gives ? FLOURISH_TREASURE : FLOURISH_DUST, 0.15);
    cue_sound(cue, SOUND_LOCK_OPEN, 0);
    if (gives) {
        cue_gift(cue, fixture->at, fixture->gold, fixture->item);
        cue_sound(cue, SOUND_COIN, 0.2);
    }
    return 0.55;
}

static double cue_talk(const Cue *cue) {
    const Event *event = cue->event;
    cue_face(cue, event->piece, cue_middle(cue, event->other));
    cue_face(cue, event->other, cue_middle(cue, event->piece));
    cue_move(cue, event->piece, MOTION_HOP, 0.25, NO_WAY, 0);
    cue_sound(cue, SOUND_PAGE, 0);
    return 0.3;
}

static double cue_change_of_team(const Cue *cue) {
    const Event *event = cue->event;
    Pixel colour = team_colour(event->team.after, SHADE_LIGHT);
    bool is_friend = !teams_are_hostile(&cue->before->alliances, event->team.after, TEAM_PLAYER);
    cue_shout(cue, event->piece,
              event->team.after == TEAM_PLAYER ? tr(cue->ui, "Joins you!")
                                               : tr(cue->ui, "Changes sides"),
              GIFT_SIZE, colour);
    cue_wave(cue, cue_middle(cue, event->piece), 0.3F, 1.5F, colour, 0);
    cue_burst(cue, event->piece, FLOURISH_SWITCH, 0);
    cue_move(cue, event->piece, MOTION_HOP, 0.3, NO_WAY, 0);
    cue_move(cue, event->piece, MOTION_CHEER, 0.7, NO_WAY, 0);
    cue_sound(cue, is_friend ? SOUND_LEVEL_UP : SOUND_RANK_DOWN, 0);
    return 0.7;
}

/* For what has no place on the board. */
static void announce(const Cue *cue) {
    Narrator narrator = {ui_catalogue(cue->ui), cue->scenario, cue->two_players};
    Wording words = narrate_battle(&narrator, cue->before, cue->event, 1);
    (cue->event->kind == EVENT_LOOP ? ui_toast_error : ui_toast)(cue->ui, words.text);
}

static double cue_present(const Cue *cue, const TriggerAction *action) {
    int piece = cue->event->piece;
    if (piece == NONE || action->kind == DO_RECRUIT) {
        announce(cue);
    } else {
        cue_burst(cue, piece, FLOURISH_TREASURE, 0);
        cue_gift(cue, cue->pieces[piece].at, action->kind == DO_GOLD ? action->amount : 0,
                 (Id)(action->kind == DO_ITEM ? action->subject : NONE));
    }
    cue_sound(cue, action->kind == DO_RECRUIT ? SOUND_LEVEL_UP : SOUND_COIN, 0);
    return 0.45;
}

static void point_out(const Cue *cue, Area area) {
    Spot middle = {(float)area.at.x + (float)area.width / 2,
                   (float)area.at.y + (float)area.height / 2};
    float size = fminf((float)max_int(area.width, area.height) / 2 + 0.8F, 4);
    if (area.width > 0) {
        cue_wave(cue, middle, 0.3F, size, COLOUR_GOLD, 0.15);
    }
}

static double cue_action(const Cue *cue) {
    const TriggerAction *action = event_action(cue->scenario, cue->event);
    if (action->kind == DO_GOLD || action->kind == DO_ITEM || action->kind == DO_RECRUIT) {
        return cue_present(cue, action);
    }
    if (action->kind == DO_OBJECTIVE) {
        announce(cue);
        cue_sound(cue, SOUND_BEACON, 0);
    }
    point_out(cue, action->area);
    return action->area.width > 0 ? 1 : 0;
}

double cue_trigger(const Cue *cue) {
    switch (cue->event->kind) {
    case EVENT_USE:
        return cue_use(cue);
    case EVENT_TALK:
        return cue_talk(cue);
    case EVENT_TEAM:
        return cue_change_of_team(cue);
    case EVENT_ACTION:
        return cue_action(cue);
    case EVENT_STAR_LOST:
    case EVENT_LOOP:
        announce(cue);
        cue_sound(cue, SOUND_RANK_DOWN, 0);
        break;
    case EVENT_COUNTER:
    case EVENT_POSTURE:
        ROUND_EVENTS(KIND_CASE)
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
    return 0;
}
