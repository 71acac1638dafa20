/* The effects of entrances, tercets, traits and bosses' states, which reach tiles and other pieces.
 */
#include <limits.h>

#include "board/ground.h"
#include "board/play.h"

enum { HEALTH_STEPS = 1000 };

static bool heals(const BoardEffect *effect) {
    return effect->kind == BOARD_LEAD && effect->on_lead.kind == EFFECT_HEAL;
}

/* The one piece that `foe` or `friend` stands for. */
static PieceSet pick_one(const Battle *battle, int user, const BoardEffect *effect,
                         PieceSet pieces) {
    PieceSet picked = 0;
    int least = INT_MAX;
    for (int i = 0; i < battle->piece_count; i++) {
        const Member *lead = squad_lead(&battle->pieces[i].squad);
        int distance =
            heals(effect) ? 0 : piece_distance(&battle->pieces[user], &battle->pieces[i]);
        int rank = distance * (HEALTH_STEPS + 1) + HEALTH_STEPS * lead->hp / lead->stats[STAT_HP];
        if (pieces & piece_bit(i) && lead->hp > 0 && rank < least) {
            picked = piece_bit(i);
            least = rank;
        }
    }
    return picked;
}

/* Healing is only for those in the thick of it, or switching to and fro would mend every wound. */
static PieceSet eligible(const Battle *battle, const BoardEffect *effect) {
    PieceSet pieces = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        pieces |= !heals(effect) || battle->pieces[i].clashed ? piece_bit(i) : 0;
    }
    return pieces;
}

static PieceSet find_recipients(const Battle *battle, int user, const BoardEffect *effect,
                                Scope scope) {
    PieceSet allowed = eligible(battle, effect);
    PieceSet others = scope_pieces(battle, scope) & allowed & ~piece_bit(user);
    PieceSet foes = piece_foes(battle, user);
    switch (effect->who) {
    case WHO_SELF:
        return piece_is_present(&battle->pieces[user]) ? piece_bit(user) & allowed : 0;
    case WHO_FOE:
        return pick_one(battle, user, effect, others & foes);
    case WHO_FOES:
        return others & foes;
    case WHO_FRIEND:
        return pick_one(battle, user, effect, others & ~foes);
    case WHO_FRIENDS:
        return others & ~foes;
    case WHO_TILES:
        break;
    }
    return 0;
}

/* Laying never opens a way through a wall or a lake, and spares fixtures and what has HP. */
static bool can_be_laid(const Play *play, Tile tile, Id laid) {
    const Rules *rules = play->scenario->rules;
    int index = battle_terrain(play->scenario, play->battle, tile);
    const Terrain *terrain = terrain_or_void(rules, index);
    bool opens_way = false;
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        opens_way |= !terrain->cost[gait] && rules->terrain[laid].cost[gait];
    }
    return !opens_way && rules->step_costs[GAIT_WADE][index] && terrain->hp == 0 &&
           !terrain->firm && scenario_fixture_at(play->scenario, tile) == NONE;
}

static void affect_tiles(const Play *play, int user, const BoardEffect *effect, Scope scope) {
    if (effect->kind == BOARD_GROUND) {
        ground_strike(play, user, scope, effect->element, 0);
        return;
    }
    Tile tile;
    for (int cursor = 0; play->scenario->rules->has_ground && scope_next(scope, &cursor, &tile);) {
        if (can_be_laid(play, tile, effect->terrain)) {
            ground_make(play, user, tile, effect->terrain, CAUSE_EFFECT);
        }
    }
}

/* A boss takes no notice of any of them. */
static void set_flag(const Play *play, int piece, int flags) {
    if (!piece_is_boss(&play->battle->pieces[piece])) {
        int before = play->battle->pieces[piece].flags;
        PLAY_DO(play, EVENT_FLAGS, .piece = piece, .cause = CAUSE_EFFECT,
                .flags = {before, before | flags});
    }
}

static void hinder(const Play *play, int user, int piece, PieceFlag flag) {
    if (piece != user && lead_bends(&play->battle->pieces[piece].squad, BEND_UNSHAKEN)) {
        play_credit_bend(play, piece, BEND_UNSHAKEN);
    } else {
        set_flag(play, piece, flag);
    }
}

static void grant_encore(const Play *play, int piece) {
    const Piece *squad = &play->battle->pieces[piece];
    if (squad->team == play->battle->turn && !(squad->flags & PIECE_HAD_ENCORE)) {
        set_flag(play, piece, PIECE_ENCORE | PIECE_HAD_ENCORE);
    }
}

/* A boss summons by its states instead. */
static void summon(const Play *play, int piece, const BoardEffect *effect) {
    const Piece *caller = &play->battle->pieces[piece];
    if (!piece_is_boss(caller) && caller->posture != POSTURE_HOLD &&
        battle_count_summoned(play->battle, caller->team) < effect->most) {
        arrival_call(play, piece, effect->fighter);
    }
}

static void affect_piece(const Play *play, int user, const BoardEffect *effect, int piece) {
    Fight fight = play_fight(play, piece, piece == user ? NONE : user);
    Zone under = zone_of_area(piece_area(&play->battle->pieces[piece]), 0);
    switch (effect->kind) {
    case BOARD_LEAD:
        if (fight_lead_stands(&fight, 0)) {
            effect_apply(&fight, 0, &effect->on_lead, &(Action){.slot = NONE});
        }
        break;
    case BOARD_PUSH:
        motion_push(play, user, piece, effect->by);
        break;
    case BOARD_SWAP:
        motion_swap(play, user, piece);
        break;
    case BOARD_GROUND:
    case BOARD_LAY:
        affect_tiles(play, user, effect, scope_of(&under));
        break;
    case BOARD_LEAP:
        set_flag(play, piece, PIECE_LEAPS);
        break;
    case BOARD_LURE:
        set_flag(play, piece, PIECE_LURES);
        break;
    case BOARD_ROOT:
        hinder(play, user, piece, PIECE_ROOTED);
        break;
    case BOARD_DAZE:
        hinder(play, user, piece, PIECE_REACTED);
        break;
    case BOARD_COW:
        hinder(play, user, piece, PIECE_COWED);
        break;
    case BOARD_PRIME:
        fight_fill_meter(&fight, 0);
        break;
    case BOARD_SPOIL:
        fight_set_meter(&fight, 0, 0);
        break;
    case BOARD_SUMMON:
        summon(play, piece, effect);
        break;
    case BOARD_ENCORE:
        grant_encore(play, piece);
        break;
    }
}

void board_effects_apply(const Play *play, int user, BoardEffects effects, Scope shape) {
    Battle *battle = play->battle;
    for (int i = 0; i < effects.count; i++) {
        const BoardEffect *effect = &effects.items[i];
        Zone around = {piece_area(&battle->pieces[user]), 1, (uint8_t)effect->within, false};
        Scope scope = effect->within > 0 ? scope_of(&around) : shape;
        if (effect->who == WHO_TILES) {
            affect_tiles(play, user, effect, scope);
        }
        PieceSet recipients = find_recipients(battle, user, effect, scope);
        for (int piece = 0; piece < battle->piece_count; piece++) {
            if (recipients & piece_bit(piece)) {
                /* A foe that is touched counts as attacked: it wakes, and its ranks do not fade. */
                battle->pieces[piece].clashed |=
                    pieces_are_foes(battle, &battle->pieces[user], &battle->pieces[piece]);
                affect_piece(play, user, effect, piece);
            }
        }
    }
}
