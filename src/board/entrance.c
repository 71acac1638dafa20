#include "board/entrance.h"

#include "board/play.h"

const Entrance *member_entrance(const Rules *rules, const Member *member) {
    Id entrance = member_fighter(rules, member)->entrance;
    return entrance == NONE || !rules->has_entrances ? NULL : &rules->entrances[entrance];
}

int entrance_range(const Entrance *entrance) {
    int range = 0;
    for (int i = 0; i < entrance->effects.count; i++) {
        range = max_int(range, entrance->effects.items[i].within);
    }
    return range;
}

int squad_entry_range(const Rules *rules, const Squad *squad, int slot, bool parting) {
    const Member *member = &squad->members[slot];
    const Entrance *entrance = member_entrance(rules, member);
    TraitMoment moment = parting ? MOMENT_LEFT : MOMENT_ENTERED;
    int range = entrance && entrance->parting == parting ? entrance_range(entrance) : 0;
    for (int i = 0; member->moments >> moment & 1 && i < member_trait_count(member, &squad->relics);
         i++) {
        BoardEffects all = trait_of(rules, member_trait(member, &squad->relics, i))->board_effects;
        for (int j = 0; j < all.count; j++) {
            range = max_int(range, all.items[j].moment == moment ? all.items[j].within : 0);
        }
    }
    return range;
}

/* Its own entrance or parting gift, and then what its traits add. Returns whether it has either. */
static bool play_once(const Play *play, int piece, int slot, bool parting) {
    const Rules *rules = play->scenario->rules;
    const Entrance *entrance =
        member_entrance(rules, &play->battle->pieces[piece].squad.members[slot]);
    bool has_entrance = entrance && entrance->parting == parting;
    if (has_entrance) {
        PLAY_DO(play, EVENT_ENTRANCE, .piece = piece,
                .entrance = (int)(entrance - rules->entrances));
        board_effects_apply(play, piece, entrance->effects, (Scope){0});
    }
    return moment_play(play, piece, slot, parting ? MOMENT_LEFT : MOMENT_ENTERED, (Scope){0}) ||
           has_entrance;
}

/* What the member in `slot` does on going out, or on coming in. Returns whether it does anything.
 */
static bool play_part(const Play *play, int piece, int slot, bool parting) {
    const Rules *rules = play->scenario->rules;
    const Squad *squad = &play->battle->pieces[piece].squad;
    bool acts = play_once(play, piece, slot, parting);
    if (acts && member_bends(&squad->members[slot], BEND_ECHO)) {
        Fight fight = play_fight(play, piece, NONE);
        fight_credit(&fight, 0, slot, bend_total(rules, squad, slot, BEND_ECHO, NONE, NULL).first);
        play_once(play, piece, slot, parting);
    }
    return acts;
}

void entrance_play(const Play *play, int piece) {
    Piece *self = &play->battle->pieces[piece];
    Squad *squad = &self->squad;
    int relieved = squad->stance.relieved - 1;
    squad->stance.relieved = 0;
    if (relieved == NONE || !piece_may_enter(self) || !squad_lead_stands(squad)) {
        return;
    }
    bool gave = play_part(play, piece, relieved, true);
    if (play_part(play, piece, squad->lead, false) || gave) {
        play_add_flags(play, piece, PIECE_ENTERED);
    }
}
