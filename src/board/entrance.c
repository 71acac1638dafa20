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

static bool play_if(const Play *play, int piece, const Member *member, bool parting) {
    const Rules *rules = play->scenario->rules;
    const Entrance *entrance = member_entrance(rules, member);
    if (!entrance || entrance->parting != parting) {
        return false;
    }
    PLAY_DO(play, EVENT_ENTRANCE, .piece = piece, .entrance = (int)(entrance - rules->entrances));
    board_effects_apply(play, piece, entrance->effects, (Scope){0});
    return true;
}

void entrance_play(const Play *play, int piece) {
    Piece *self = &play->battle->pieces[piece];
    Squad *squad = &self->squad;
    int relieved = squad->stance.relieved - 1;
    squad->stance.relieved = 0;
    if (relieved == NONE || !piece_may_enter(self) || !squad_lead_stands(squad)) {
        return;
    }
    bool gave = play_if(play, piece, &squad->members[relieved], true);
    if (play_if(play, piece, squad_lead(squad), false) || gave) {
        play_add_flags(play, piece, PIECE_ENTERED);
    }
}
