#include "board/tercet.h"

#include "board/play.h"
#include "combat/damage.h"

const Tercet *piece_tercet(const Rules *rules, const Piece *piece, int slot) {
    const Squad *squad = &piece->squad;
    if (!rules->has_tercets || !squad_meter_is_full(squad, squad->meter)) {
        return NULL;
    }
    Id tercet = member_fighter(rules, &squad->members[slot])->tercet;
    return tercet == NONE ? NULL : &rules->tercets[tercet];
}

static bool can_aim(const Tercet *tercet, Tile from, Tile aim) {
    int distance = abs(aim.x - from.x) + abs(aim.y - from.y);
    bool in_line = aim.x == from.x || aim.y == from.y;
    switch (tercet->shape) {
    case TERCET_AROUND:
        return distance == 0;
    case TERCET_BLAST:
        return in_range(distance, 1, tercet->range);
    case TERCET_LINE:
    case TERCET_SWEEP:
        break;
    }
    return in_line && in_range(distance, 1, tercet->range);
}

bool tercet_next_aim(const Tercet *tercet, Tile from, int *cursor, Tile *aim) {
    Area bounds = area_grown(area_square(from, 1), tercet->range);
    while (*cursor < area_tile_count(bounds)) {
        *aim = area_tile(bounds, (*cursor)++);
        if (can_aim(tercet, from, *aim)) {
            return true;
        }
    }
    return false;
}

Zone tercet_zone(const Tercet *tercet, Tile from, Tile aim) {
    int direction = area_direction(area_square(from, 1), area_square(aim, 1));
    switch (tercet->shape) {
    case TERCET_AROUND:
        return (Zone){area_square(from, 1), 1, (uint8_t)tercet->size, true};
    case TERCET_LINE:
        return zone_of_area(
            area_between(tile_step(from, direction, 1), tile_step(from, direction, tercet->range)),
            0);
    case TERCET_SWEEP:
        return zone_of_area(area_between(tile_step(aim, direction + 1, tercet->size),
                                         tile_step(aim, direction + 1, -tercet->size)),
                            0);
    case TERCET_BLAST:
        break;
    }
    return zone_of_area(area_square(aim, 1), tercet->size);
}

PieceSet tercet_targets(const Battle *battle, int piece, Zone zone) {
    return scope_pieces(battle, scope_of(&zone)) & piece_foes(battle, piece);
}

const char *tercet_refusal(const Rules *rules, const Piece *piece) {
    bool is_duet = squad_bends(&piece->squad, BEND_DUET);
    if (!squad_can_fill_meter(&piece->squad)) {
        return is_duet ? N_("This squad's tercet takes two standing members.")
                       : N_("A tercet takes three standing members.");
    }
    if (!squad_meter_is_full(&piece->squad, piece->squad.meter)) {
        return is_duet ? N_("Two members must land a blow first.")
                       : N_("Each member must land a blow first.");
    }
    return piece_tercet(rules, piece, piece->squad.lead) ? NULL : N_("This lead has no tercet.");
}

const char *tercet_aim_refusal(const Rules *rules, const Battle *battle, int piece, Tile aim) {
    const Piece *self = &battle->pieces[piece];
    const Tercet *tercet = piece_tercet(rules, self, self->squad.lead);
    if (!tercet) {
        return tercet_refusal(rules, self);
    }
    if (!can_aim(tercet, self->at, aim)) {
        return N_("The target is out of range.");
    }
    return tercet_targets(battle, piece, tercet_zone(tercet, self->at, aim))
               ? NULL
               : N_("The tercet would strike no foe.");
}

void tercet_strike(const Play *play, const Command *command) {
    const Rules *rules = play->scenario->rules;
    Battle *battle = play->battle;
    int user = command->piece;
    Piece *self = &battle->pieces[user];
    const Tercet *tercet = piece_tercet(rules, self, self->squad.lead);
    Zone zone = tercet_zone(tercet, self->at, command->to);
    PieceSet targets = tercet_targets(battle, user, zone);
    if (self->squad.meter != METER_FULL) {
        play_credit_bend(play, user, BEND_DUET);
    }
    PLAY_DO(play, EVENT_TERCET, .piece = user, .tercet = {(int)(tercet - rules->tercets), zone});
    for (int i = 0; i < battle->piece_count; i++) {
        if (targets & piece_bit(i)) {
            Fight fight = play_fight(play, user, i);
            fight_change_hp(&fight, 1, -damage_of_tercet(&fight, 0, tercet), CAUSE_TERCET);
            if (!fight_lead_stands(&fight, 1)) {
                fight_note(&fight, 0, MOMENT_FELLED);
            }
            fight_stance(&fight, 0)->fought = fight_stance(&fight, 1)->fought = true;
            self->clashed = battle->pieces[i].clashed = true;
        }
    }
    Fight alone = play_fight(play, user, NONE);
    fight_set_meter(&alone, 0, 0);
    board_effects_apply(play, user, tercet->effects, scope_of(&zone));
    moment_play(play, user, self->squad.lead, MOMENT_TERCET, scope_of(&zone));
    battle->clash = (Clash){.pieces = {(int8_t)user, NONE}};
    battle->stage = STAGE_AFTERMATH;
}
