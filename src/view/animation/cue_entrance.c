/* The cues for entrances, and for the marks that they and other effects leave on a squad. */
#include "board/entrance.h"
#include "view/animation/cue.h"

#define SHOVE 0xffe8d0a8U
#define MEND 0xff9cf488U
#define HEX 0xffb890f0U

/* How an effect announces itself: on its user, and in a ring over the tiles that it reaches. */
typedef struct Herald {
    MotionKind motion;
    FlourishKind flourish;
    Pixel colour;
    bool inward;
} Herald;

static Herald herald_of_lead_effect(const BoardEffect *effect, FlourishKind own) {
    const Effect *on_lead = &effect->on_lead;
    if (on_lead->kind == EFFECT_GUARD) {
        return (Herald){MOTION_LEAP, FLOURISH_DUST, COLOUR_BLUE_LIGHT, false};
    }
    if (on_lead->kind == EFFECT_HEAL || on_lead->kind == EFFECT_CURE) {
        return (Herald){MOTION_HOP, FLOURISH_HEAL, MEND, false};
    }
    if (effect->who != WHO_FOE && effect->who != WHO_FOES) {
        return (Herald){MOTION_HOP, FLOURISH_RANK_UP, COLOUR_GOLD, false};
    }
    FlourishKind flourish = on_lead->kind == EFFECT_STATUS ? flourish_of_status(on_lead->status)
                            : on_lead->kind == EFFECT_HURT ? own
                                                           : FLOURISH_SHADOW;
    return (Herald){MOTION_CAST, flourish, HEX, false};
}

/* `own` is the look of the user's element. */
static Herald herald_of(const Rules *rules, const BoardEffect *effect, FlourishKind own) {
    switch (effect->kind) {
    case BOARD_LEAD:
        return herald_of_lead_effect(effect, own);
    case BOARD_PUSH:
        return effect->by > 0 ? (Herald){MOTION_LEAP, FLOURISH_DUST, SHOVE, false}
                              : (Herald){MOTION_CAST, FLOURISH_GATHER, SHOVE, true};
    case BOARD_GROUND:
        return (Herald){MOTION_CAST,
                        flourish_of_element(rules_id(rules, SECTION_ELEMENTS, effect->element)),
                        pixel_with_alpha(rules->elements[effect->element].colour, 255), false};
    case BOARD_LAY:
        return (Herald){MOTION_CAST, own, SHOVE, false};
    case BOARD_LEAP:
        return (Herald){MOTION_LEAP, FLOURISH_DUST, COLOUR_BLUE_LIGHT, false};
    case BOARD_LURE:
        return (Herald){MOTION_BRACE, FLOURISH_GUARD, COLOUR_RED_LIGHT, true};
    case BOARD_SWAP:
    case BOARD_PRIME:
    case BOARD_ENCORE:
        return (Herald){MOTION_HOP, FLOURISH_SWITCH, COLOUR_GOLD, false};
    case BOARD_ROOT:
    case BOARD_SUMMON:
        return (Herald){MOTION_CAST, FLOURISH_GRASS, MEND, false};
    case BOARD_DAZE:
    case BOARD_COW:
    case BOARD_SPOIL:
        break;
    }
    return (Herald){MOTION_CAST, FLOURISH_DAZE, HEX, false};
}

/* The other piece that the next event concerns, if the effect picks out just one; or NONE. */
static int lone_recipient(const Cue *cue, const BoardEffect *effect) {
    const Event *event = cue->following > 0 ? &cue->event[1] : cue->event;
    int next = event->kind == EVENT_TERRAIN ? battle_piece_at(cue->before, event->terrain.at)
                                            : event->piece;
    bool picks =
        (effect->who == WHO_FOE || effect->who == WHO_FRIEND) && effect->kind != BOARD_SWAP;
    return picks && next != cue->event->piece && next < cue->before->piece_count ? next : NONE;
}

double cue_entrance(const Cue *cue) {
    const double landing = 0.24;
    int piece = cue->event->piece;
    const Entrance *entrance = &cue->rules->entrances[cue->event->entrance];
    cue_shout(cue, piece, tr(cue->ui, entrance->label.name), 0.28F, COLOUR_GOLD);
    cue_sound(cue, SOUND_ENTRANCE, 0);
    const BoardEffect *effect = &entrance->effects.items[0];
    Id element = cue->pieces[piece].squad.stance.elements[0];
    Herald herald = herald_of(cue->rules, effect,
                              flourish_of_element(rules_id(cue->rules, SECTION_ELEMENTS, element)));
    Spot middle = cue_middle(cue, piece);
    int recipient = lone_recipient(cue, effect);
    Spot way = recipient == NONE ? NO_WAY : cue_face(cue, piece, cue_middle(cue, recipient));
    cue_move(cue, piece, herald.motion, landing / 0.6, way, 0);
    if (recipient != NONE) {
        cue_missile(cue, middle, cue_middle(cue, recipient), herald.flourish, 0.08, landing - 0.04);
        return landing + 0.04;
    }
    float far = effect->within > 0 ? (float)effect->within + 0.4F : 0.7F;
    double delay = herald.motion == MOTION_LEAP ? landing : 0.08;
    cue_wave(cue, middle, herald.inward ? far : 0.4F, herald.inward ? 0.4F : far,
             pixel_with_alpha(herald.colour, 200), delay);
    cue_burst(cue, piece, entrance->parting ? FLOURISH_TREASURE : herald.flourish, delay);
    if (herald.motion == MOTION_LEAP) {
        cue_shake(cue, 0.04F, landing);
    }
    return landing + 0.06;
}

/* The flags that only an effect sets. */
double cue_marked(const Cue *cue) {
    static const struct {
        PieceFlag flag;
        const char *word;
        FlourishKind flourish;
        Sound sound;
    } marks[] = {{PIECE_LURES, N_("Lures"), FLOURISH_GUARD, SOUND_GUARD},
                 {PIECE_ENCORE, N_("Encore!"), FLOURISH_SWITCH, SOUND_TERCET_READY},
                 {PIECE_LEAPS, N_("Leaps"), FLOURISH_RANK_UP, SOUND_RANK_UP},
                 {PIECE_ROOTED, N_("Rooted"), FLOURISH_SPROUT, SOUND_GROW},
                 {PIECE_REACTED, N_("Dazed"), FLOURISH_DAZE, SOUND_STATUS},
                 {PIECE_COWED, N_("Cowed"), FLOURISH_RANK_DOWN, SOUND_RANK_DOWN}};
    const Event *event = cue->event;
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (event->flags.after & ~event->flags.before & (int)marks[i].flag) {
            cue_say(cue, event->piece, tr(cue->ui, marks[i].word), COLOUR_TEXT);
            cue_burst(cue, event->piece, marks[i].flourish, 0);
            cue_sound(cue, marks[i].sound, 0);
            return 0.12;
        }
    }
    if (event->flags.before & ~event->flags.after & PIECE_LURES) {
        cue_say(cue, event->piece, tr(cue->ui, "Over here!"), COLOUR_GOLD);
        cue_move(cue, event->piece, MOTION_HOP, 0.25, NO_WAY, 0);
        cue_sound(cue, SOUND_GUARD, 0);
        return 0.25;
    }
    return 0;
}
