/* The board effects of traits, at their moments. */
#include "board/play.h"

/* A member whose moment has come. */
typedef struct Occasion {
    int piece;
    int slot;
    TraitMoment moment;
    int other; /* the other party, or NONE */
    Scope shape;
} Occasion;

static bool is_due(const Play *play, const Occasion *occasion, const BoardEffect *effect) {
    if (effect->moment != occasion->moment || effect->condition == CONDITION_ALWAYS) {
        return effect->moment == occasion->moment;
    }
    /* The condition is about the effect's owner, who may have left the front. */
    Fight fight = play_fight(play, occasion->piece, occasion->other);
    Squad led = squad_led_by(fight.squads[0], occasion->slot);
    fight.squads[0] = &led;
    return condition_holds(&fight, 0, effect->condition, NULL);
}

/* The trait is named before its effects, unless nothing comes of them. */
static void play_trait(const Play *play, const Occasion *occasion, TraitName name) {
    BoardEffects effects = trait_of(play->scenario->rules, name)->board_effects;
    Fight fight = play_fight(play, occasion->piece, NONE);
    fight_credit(&fight, 0, occasion->slot, name);
    int told = play->events ? play->events->count : 0;
    for (int i = 0; i < effects.count; i++) {
        if (is_due(play, occasion, &effects.items[i])) {
            board_effects_apply(play, occasion->piece, (BoardEffects){&effects.items[i], 1},
                                occasion->shape);
        }
    }
    if (play->events && play->events->count == told) {
        play->events->count--;
    }
}

static void play_traits(const Play *play, const Occasion *occasion) {
    const Squad *squad = &play->battle->pieces[occasion->piece].squad;
    const Member *member = &squad->members[occasion->slot];
    for (int i = 0; i < member_trait_count(member, &squad->relics); i++) {
        TraitName name = member_trait(member, &squad->relics, i);
        if (trait_of(play->scenario->rules, name)->moments >> occasion->moment & 1) {
            play_trait(play, occasion, name);
        }
    }
}

bool moment_play(const Play *play, int piece, int slot, TraitMoment moment, Scope shape) {
    bool has_any = play->battle->pieces[piece].squad.members[slot].moments >> moment & 1;
    if (has_any) {
        play_traits(play, &(Occasion){piece, slot, moment, NONE, shape});
    }
    return has_any;
}

void moment_play_for_lead(const Play *play, int piece, TraitMoment moment) {
    const Squad *squad = &play->battle->pieces[piece].squad;
    if (squad_lead_stands(squad)) {
        moment_play(play, piece, squad->lead, moment, (Scope){0});
    }
}

typedef struct Notes {
    int piece;
    uint32_t bits;
    int other;
} Notes;

static Notes take_notes(Battle *battle, int piece) {
    Squad *squad = &battle->pieces[piece].squad;
    Notes notes = {piece, squad->notes, squad->noted_other - 1};
    squad->notes = squad->noted_other = 0;
    return notes;
}

static void play_notes(const Play *play, Notes notes) {
    for (; notes.bits; notes.bits &= notes.bits - 1) {
        int bit = lowest_bit(notes.bits);
        Occasion occasion = {notes.piece, bit / NOTES_PER_MEMBER, bit % NOTES_PER_MEMBER,
                             .other = notes.other};
        Zone place;
        if (notes.other != NONE) {
            place = zone_of_area(piece_area(&play->battle->pieces[notes.other]), 0);
            occasion.shape = scope_of(&place);
        }
        play_traits(play, &occasion);
    }
}

/* Two pieces that each answered a push with a push would never be done. */
static void forget_pushes(Squad *squad) {
    for (int slot = 0; slot < squad->count; slot++) {
        squad->notes &= ~(1U << (slot * NOTES_PER_MEMBER + MOMENT_PUSHED));
    }
    squad->noted_other = squad->notes ? squad->noted_other : 0;
}

bool moments_play_noted(const Play *play) {
    Battle *battle = play->battle;
    Notes due[PIECES_MAX];
    int count = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        if (battle->pieces[i].squad.notes) {
            due[count++] = take_notes(battle, i);
        }
    }
    /* The team on turn has its moments first. */
    for (int i = 0; i < 2 * count; i++) {
        bool is_on_turn = battle->pieces[due[i % count].piece].team == battle->turn;
        if (is_on_turn == (i < count)) {
            play_notes(play, due[i % count]);
        }
    }
    for (int i = 0; count > 0 && i < battle->piece_count; i++) {
        forget_pushes(&battle->pieces[i].squad);
    }
    return count > 0;
}
