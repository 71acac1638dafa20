/* The cues for what happens within a round. */
#include "combat/trait.h"
#include "view/animation/cue.h"
#include "view/text/wording.h"

#define VIOLET 0xffd8b0ffU

static const Squad *squad_of(const Cue *cue) {
    return &cue->pieces[cue->event->piece].squad;
}

static const char *name_of(const Cue *cue, Section section, int id) {
    return wording_name(ui_catalogue(cue->ui), cue->rules, section, (Id)id);
}

static double cue_use_move(const Cue *cue) {
    const Event *event = cue->event;
    const Rules *rules = cue->rules;
    const Move *move = &rules->moves[event->move];
    const Piece *user = &cue->pieces[event->piece];
    if (piece_is_boss(user)) {
        return 0.05; /* its blow was already shown at EVENT_BOSS_ACTS */
    }
    cue_say(cue, event->piece, name_of(cue, SECTION_MOVES, event->move),
            pixel_mix(pixel_with_alpha(rules->elements[move->element].colour, 255), 0xffffff, 140));
    cue_sound(cue, sound_of_element(rules_id(rules, SECTION_ELEMENTS, move->element)), 0);
    if (cue->show->is_aiming) {
        return cue_cast(cue, event->piece, tile_middle(cue->show->aim), event->move);
    }
    if (event->other == NONE || event->other == event->piece) {
        cue_move(cue, event->piece, MOTION_HOP, 0.36, NO_WAY, 0);
        return 0.24;
    }
    return cue_attack(cue, event->piece, event->other, event->move);
}

static double cue_failure(const Cue *cue) {
    const Event *event = cue->event;
    int target = event->other == NONE ? event->piece : event->other;
    switch (event->cause) {
    case CAUSE_MISSED:
        cue_move(cue, target, MOTION_DODGE, 0.3,
                 cue_face(cue, event->piece, cue_middle(cue, target)), 0);
        cue_say(cue, target, tr(cue->ui, "Miss"), COLOUR_TEXT);
        cue_sound(cue, SOUND_MISS, 0);
        break;
    case CAUSE_GUARDED:
        cue_burst(cue, target, FLOURISH_GUARD, 0);
        cue_move(cue, target, MOTION_BRACE, 0.2, NO_WAY, 0);
        cue_say(cue, target, tr(cue->ui, "Blocked"), COLOUR_BLUE_LIGHT);
        cue_sound(cue, SOUND_BLOCK, 0);
        /* A parry may follow, and is the same moment. */
        return piece_is_boss(&cue->pieces[event->piece]) ? 0 : 0.3;
    case CAUSE_IMMUNE:
        cue_say(cue, target, tr(cue->ui, "No effect"), COLOUR_MUTED);
        cue_sound(cue, SOUND_MISS, 0);
        break;
    case CAUSE_PARALYSED:
        cue_burst(cue, event->piece, FLOURISH_ELECTRIC, 0);
        cue_say(cue, event->piece, tr(cue->ui, "Cannot move"), COLOUR_GOLD);
        cue_sound(cue, SOUND_STATUS, 0);
        break;
    case CAUSE_GUARD_BROKE:
        cue_say(cue, event->piece, tr(cue->ui, "Guard failed"), COLOUR_WARNING);
        cue_sound(cue, SOUND_MISS, 0);
        break;
    case CAUSE_NO_TARGET:
    case CAUSE_NONE:
        SWITCH_CAUSES(KIND_CASE)
        OTHER_CAUSES(KIND_CASE)
        return 0;
    }
    return 0.3;
}

static bool is_by_boss(const Cue *cue) {
    return cue->event->other != NONE && piece_is_boss(&cue->pieces[cue->event->other]);
}

static bool is_strong_blow(const Cue *cue) {
    const Event *event = cue->event;
    return event->cause == CAUSE_BLOW &&
           (event->hp.critical || event->hp.effectiveness > 0 || is_by_boss(cue));
}

static void cue_blow(const Cue *cue) {
    const Event *event = cue->event;
    bool strong = is_strong_blow(cue);
    if (strong) {
        cue_burst(cue, event->piece, FLOURISH_IMPACT, 0);
    }
    cue_burst(cue, event->piece, flourish_of_move(cue->rules, event->hp.move), 0);
    cue_sound(cue,
              strong                        ? SOUND_HIT_STRONG
              : event->hp.effectiveness < 0 ? SOUND_HIT_WEAK
                                            : SOUND_HIT,
              0);
    if (strong || cue->close_up) {
        cue_shake(cue, strong ? 0.07F : 0.03F, 0);
    }
    cue_hit_stop(cue, strong || event->hp.after == 0 ? 0.09 : 0.045);
    if (event->hp.critical) {
        cue_say(cue, event->piece, tr(cue->ui, "Critical!"), COLOUR_GOLD);
    } else if (event->hp.effectiveness > 0) {
        cue_say(cue, event->piece, tr(cue->ui, "Weak spot!"), COLOUR_GOLD);
    } else if (event->hp.effectiveness < 0) {
        cue_say(cue, event->piece, tr(cue->ui, "Resisted"), COLOUR_MUTED);
    }
}

/* The way in which a blow from the event's other piece throws its victim. */
static Spot knock_of(const Cue *cue) {
    const Event *event = cue->event;
    return event->other == NONE || event->other == event->piece
               ? (Spot){1, 0}
               : cue_face(cue, event->other, cue_middle(cue, event->piece));
}

static double cue_harm(const Cue *cue) {
    const Event *event = cue->event;
    cue_move(cue, event->piece, MOTION_FLINCH, 0.38, knock_of(cue), 0);
    if (event->cause == CAUSE_TERCET) {
        return cue_tercet_blow(cue);
    }
    if (event->cause == CAUSE_HAZARD) {
        return 0.3;
    }
    if (event->cause != CAUSE_BLOW) {
        cue_burst(cue, event->piece, flourish_of_harm(event->cause), 0);
        cue_sound(cue, SOUND_HIT_WEAK, 0);
        return 0.16;
    }
    cue_blow(cue);
    /* On the board, a boss hits all on its marks at once. */
    return is_by_boss(cue) && !cue->close_up ? 0.03 : 0.24;
}

static float number_size(const Cue *cue) {
    Cause cause = cue->event->cause;
    if (cause == CAUSE_TERCET) {
        return 0.68F;
    }
    return is_strong_blow(cue)                             ? 0.54F
           : cause == CAUSE_BLOW || cause == CAUSE_RIPOSTE ? 0.46F
                                                           : 0.34F;
}

static double cue_hp(const Cue *cue) {
    const Event *event = cue->event;
    int change = event->hp.after - event->hp.before;
    bool strong = is_strong_blow(cue) || event->cause == CAUSE_TERCET;
    if (change == 0) {
        return 0;
    }
    if (event->slot == squad_of(cue)->lead) {
        cue_move(cue, event->piece, MOTION_BAR, 0.45, NO_WAY, -change);
    }
    if (change > 0) {
        cue_burst(cue, event->piece, FLOURISH_HEAL, 0);
        cue_sound(cue, SOUND_HEAL, 0);
    }
    if ((event->cause == CAUSE_HAZARD || event->cause == CAUSE_TERRAIN) && !cue->close_up) {
        cue_hazard(cue);
    }
    double wait = change > 0 ? 0.16 : cue_harm(cue);
    /* The number comes last, so that it stands nearest to the fighter. */
    cue_shout(cue, event->piece, ui_format(cue->ui, "%+d", change), number_size(cue),
              change > 0 ? 0xff9cf488
              : strong   ? COLOUR_GOLD
                         : 0xffffffff);
    return wait;
}

static double cue_fall(const Cue *cue) {
    int piece = cue->event->piece;
    cue_move(cue, piece, MOTION_FLINCH, 0, NO_WAY, 0);
    cue_move(cue, piece, MOTION_TOPPLE, 0.28, knock_of(cue), 0);
    cue_burst(cue, piece, FLOURISH_FALL, 0.15);
    cue_sound(cue, SOUND_FALL, 0);
    return 0.26;
}

static double cue_switch(const Cue *cue) {
    const double seconds = 0.56;
    const Event *event = cue->event;
    cue_move(cue, event->piece, MOTION_BAR, 0, NO_WAY, 0);
    cue_move(cue, event->piece, MOTION_SWITCH, seconds, NO_WAY, event->lead.before);
    cue_burst(cue, event->piece, FLOURISH_SWITCH, seconds * SWITCH_LANDING);
    if (event->cause == CAUSE_DRAGGED) {
        cue_say(cue, event->piece, tr(cue->ui, "Dragged out"), COLOUR_WARNING);
    } else {
        cue_move(cue, event->piece, MOTION_CHEER, seconds + 0.2, NO_WAY, 0);
    }
    cue_sound(cue, SOUND_SWITCH, 0);
    return seconds * 0.8;
}

static double cue_rank(const Cue *cue) {
    const Event *event = cue->event;
    int change = event->rank.after - event->rank.before;
    if (event->cause == CAUSE_FADED || change == 0) {
        return 0;
    }
    cue_say(cue, event->piece,
            tr(cue->ui, "{stat} {change}",
               ARGS(TEXT_ARG("stat", tr(cue->ui, stat_names[event->rank.stat])),
                    TEXT_ARG("change", ui_format(cue->ui, "%+d", change)))),
            change > 0 ? COLOUR_GOLD : 0xffb0bcff);
    cue_burst(cue, event->piece, change > 0 ? FLOURISH_RANK_UP : FLOURISH_RANK_DOWN, 0);
    cue_sound(cue, change > 0 ? SOUND_RANK_UP : SOUND_RANK_DOWN, 0);
    return 0.14;
}

static double announce(const Cue *cue, const char *text, Pixel colour, FlourishKind flourish,
                       Sound sound) {
    cue_say(cue, cue->event->piece, text, colour);
    cue_burst(cue, cue->event->piece, flourish, 0);
    cue_sound(cue, sound, 0);
    return 0.18;
}

static double cue_status(const Cue *cue) {
    const Event *event = cue->event;
    if (squad_of(cue)->members[event->slot].hp <= 0) {
        return 0;
    }
    if (event->status.after == STATUS_NONE) {
        return announce(cue, tr(cue->ui, "Cured"), COLOUR_GOOD, FLOURISH_HEAL, SOUND_HEAL);
    }
    return announce(cue, tr(cue->ui, status_names[event->status.after]), VIOLET,
                    flourish_of_status(event->status.after), SOUND_STATUS);
}

/* Talents and relics are the player's own choices, so they get a little more notice. */
static double cue_trait(const Cue *cue) {
    TraitName trait = event_trait(cue->event);
    bool is_perk = trait.section == SECTION_TALENTS || trait.section == SECTION_RELICS;
    cue_say(cue, cue->event->piece, name_of(cue, trait.section, trait.id),
            is_perk ? COLOUR_GOLD : COLOUR_BLUE_LIGHT);
    if (is_perk) {
        cue_wave(cue, cue_middle(cue, cue->event->piece), 0.3F, 0.8F, COLOUR_GOLD, 0);
    }
    return is_perk ? 0.2 : 0.08;
}

double cue_fight(const Cue *cue) {
    const Event *event = cue->event;
    switch (event->kind) {
    case EVENT_MOVE:
        return cue_use_move(cue);
    case EVENT_FAILED:
        return cue_failure(cue);
    case EVENT_HP:
        return cue_hp(cue);
    case EVENT_FELL:
        return cue_fall(cue);
    case EVENT_SWITCH:
        return cue_switch(cue);
    case EVENT_TRAIT:
        return cue_trait(cue);
    case EVENT_ENDURED:
        return announce(cue, tr(cue->ui, "Holds on!"), COLOUR_GOLD, FLOURISH_GUARD, SOUND_BLOCK);
    case EVENT_RANK:
        return cue_rank(cue);
    case EVENT_STATUS:
        return cue_status(cue);
    case EVENT_CONFUSION:
        return !event->confusion.before && event->confusion.after
                   ? announce(cue, tr(cue->ui, "Confused"), VIOLET, FLOURISH_DAZE, SOUND_STATUS)
                   : 0;
    case EVENT_GUARD:
        return !event->guard.before && event->guard.after
                   ? announce(cue, tr(cue->ui, "Guarding"), COLOUR_BLUE_LIGHT, FLOURISH_GUARD,
                              SOUND_GUARD)
                   : 0;
    case EVENT_ELEMENT:
        cue_burst(cue, event->piece,
                  flourish_of_element(rules_id(cue->rules, SECTION_ELEMENTS, (Id)event->element)),
                  0);
        return 0.1;
    case EVENT_ITEM:
        return event->item.after == NONE ? announce(cue, tr(cue->ui, "Robbed"), COLOUR_GOLD,
                                                    FLOURISH_SHADOW, SOUND_STATUS)
                                         : 0;
    case EVENT_METER:
        return cue_meter(cue);
    case EVENT_LOCK:
    case EVENT_USED:
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        TRIGGER_EVENTS(KIND_CASE)
        break;
    }
    return 0;
}
