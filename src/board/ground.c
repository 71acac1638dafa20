/* The living ground: how elements, blows and time change tiles, and what tiles do to pieces. */
#include "board/ground.h"

#include "board/play.h"
#include "combat/damage.h"

void ground_lay_out(const Scenario *scenario, Battle *battle) {
    const Grid *grid = &scenario->grid;
    for (int i = 0; scenario->rules->has_ground && i < grid->width * grid->height; i++) {
        const Terrain *terrain = terrain_or_void(scenario->rules, grid->cells[i]);
        if (terrain->spreads != NONE) {
            tile_changes_set(&battle->changes,
                             (TileChange){tile_at(i % grid->width, i / grid->width), grid->cells[i],
                                          .timed = true, .rounds = (uint8_t)terrain->lasts});
        }
    }
}

/* A timed terrain will lose its rounds as `team`'s turns come; with NONE, never. */
static void change_for_team(const Play *play, Tile tile, int terrain, Cause cause, int team) {
    const Rules *rules = play->scenario->rules;
    int before = battle_terrain(play->scenario, play->battle, tile);
    if (before == terrain) {
        return;
    }
    bool timed = terrain_or_void(rules, terrain)->lasts > 0;
    PLAY_DO(play, EVENT_TERRAIN, .piece = NONE, .cause = cause,
            .terrain = {tile, before, terrain, timed ? team : 0});
    /* A trigger moves pieces aside itself, once all its tiles have changed. */
    if (cause != CAUSE_NONE && !rules->step_costs[GAIT_WADE][terrain]) {
        arrival_move_aside(play, area_square(tile, 1));
    }
}

void ground_change(const Play *play, Tile tile, int terrain, Cause cause) {
    change_for_team(play, tile, terrain, cause, play->battle->turn);
}

void ground_lay(const Play *play, Tile tile, int terrain, bool is_lasting) {
    change_for_team(play, tile, terrain, CAUSE_NONE, is_lasting ? NONE : play->battle->turn);
}

void ground_make(const Play *play, int maker, Tile tile, int terrain, Cause cause) {
    bool lasts = lead_bends_terrain(play->scenario->rules, &play->battle->pieces[maker].squad,
                                    BEND_LASTING, (Id)terrain);
    change_for_team(play, tile, terrain, cause, lasts ? NONE : play->battle->turn);
}

static bool conducts(const Play *play, Tile tile, Id element) {
    return ground_at(play->scenario, play->battle, tile)->conducts == element;
}

/* The tile by which an arc from `from` would reach the piece: one beside it, or diagonally. */
static bool find_arc_tile(const Play *play, const Piece *piece, Tile from, Id element, Tile *out) {
    Zone near = {area_square(from, 1), 0, 1, true};
    for (int i = 0; i < area_tile_count(piece_area(piece)); i++) {
        *out = area_tile(piece_area(piece), i);
        if (zone_contains(near, *out) && conducts(play, *out, element)) {
            return true;
        }
    }
    return false;
}

static void shock(const Play *play, int user, int piece, Tile tile) {
    const Rules *rules = play->scenario->rules;
    const Squad *sender = &play->battle->pieces[user].squad;
    bool is_foe =
        pieces_are_foes(play->battle, &play->battle->pieces[user], &play->battle->pieces[piece]);
    if (!is_foe && lead_bends(sender, BEND_SAFE_ARCS)) {
        play_credit_bend(play, user, BEND_SAFE_ARCS);
        return;
    }
    Fight fight = play_fight(play, piece, NONE);
    const Member *lead = fight_lead(&fight, 0);
    int harm = terrain_arc_harm(ground_at(play->scenario, play->battle, tile),
                                &play->battle->pieces[piece]) +
               (is_foe ? lead_bend_hp(rules, sender, BEND_ARC, lead) : 0);
    fight_change_hp(&fight, 0, -harm, CAUSE_ARC);
}

/* Goes on from each piece that it reaches. `reached` keeps any from being hurt twice. */
static void arc_from(const Play *play, int user, Tile origin, Id element, PieceSet *reached) {
    Tile sources[1 + PIECES_MAX] = {origin};
    for (int next = 0, count = 1; next < count; next++) {
        for (int i = 0; i < play->battle->piece_count; i++) {
            const Piece *piece = &play->battle->pieces[i];
            Tile tile;
            if (*reached & piece_bit(i) || !piece_is_present(piece) ||
                !find_arc_tile(play, piece, sources[next], element, &tile) ||
                rules_effectiveness(play->scenario->rules, element, piece->squad.stance.elements) ==
                    NO_EFFECT) {
                continue;
            }
            *reached |= piece_bit(i);
            sources[count++] = tile;
            PLAY_DO(play, EVENT_ARC, .piece = i, .tile = sources[next]);
            shock(play, user, i, tile);
        }
    }
}

/* An attack should not do its target a favour, as a thicket under it would. */
static bool would_shelter_foe(const Play *play, int user, Tile tile, int terrain) {
    const Battle *battle = play->battle;
    int piece = battle_piece_at(battle, tile);
    return piece != NONE &&
           pieces_are_foes(battle, &battle->pieces[user], &battle->pieces[piece]) &&
           play->scenario->rules->terrain[terrain].cover >
               ground_at(play->scenario, battle, tile)->cover;
}

void ground_strike(const Play *play, int user, Scope scope, Id element, PieceSet struck) {
    PieceSet reached = struck | piece_bit(user);
    Tile tile;
    for (int cursor = 0; play->scenario->rules->has_ground && scope_next(scope, &cursor, &tile);) {
        const Terrain *terrain = ground_at(play->scenario, play->battle, tile);
        if (terrain->conducts == element) {
            arc_from(play, user, tile, element, &reached);
        }
        Id result = terrain->struck[element];
        if (result != NONE && !would_shelter_foe(play, user, tile, result)) {
            ground_make(play, user, tile, result, CAUSE_ELEMENT);
        }
    }
}

void ground_batter(const Play *play, int user, Scope scope, const Move *move) {
    bool harms = play->scenario->rules->has_ground && move->power > 0;
    Tile tile;
    for (int cursor = 0; harms && scope_next(scope, &cursor, &tile);) {
        int before = ground_hp(play->scenario, play->battle, tile);
        if (before == 0 || battle_piece_at(play->battle, tile) != NONE) {
            continue;
        }
        Fight fight = play_fight(play, user, NONE);
        int after = max_int(0, before - damage_to_gate(&fight, 0, move));
        PLAY_DO(play, EVENT_TILE_HP, .piece = user, .terrain = {tile, before, after, 0});
        if (after == 0) {
            ground_change(play, tile, ground_at(play->scenario, play->battle, tile)->then,
                          CAUSE_BLOW);
        }
    }
}

static void spread(const Play *play, TileChange source) {
    Id element = play->scenario->rules->terrain[source.terrain].spreads;
    for (int direction = 0; element != NONE && direction < DIRECTION_COUNT; direction++) {
        Tile beside = tile_step(source.at, direction, 1);
        const Terrain *terrain = ground_at(play->scenario, play->battle, beside);
        if (terrain->struck[element] != NONE && !terrain->sparse) {
            change_for_team(play, beside, terrain->struck[element], CAUSE_SPREAD, source.team);
        }
    }
}

void ground_age(const Play *play, Team team) {
    /* They are listed first, so that what catches now does not spread until the next round. */
    ARRAY(TileChange) due = {0};
    TileChange change;
    for (TileScan scan = tile_scan_timed(&play->battle->changes); tile_scan_next(&scan, &change);) {
        if (change.team == team) {
            ARRAY_PUSH(&due, change);
        }
    }
    if (due.count > 0) {
        PLAY_DO(play, EVENT_AGEING, .piece = NONE, .turn.team = (int)team);
    }
    for (int i = 0; i < due.count; i++) {
        spread(play, due.items[i]);
    }
    for (int i = 0; i < due.count; i++) {
        tile_changes_find(&play->battle->changes, due.items[i].at, &change);
        if (change.timed && change.rounds == 0) {
            change_for_team(play, change.at, play->scenario->rules->terrain[change.terrain].then,
                            CAUSE_EXPIRED, (int)team);
        }
    }
    free(due.items);
}

bool ground_hurt(const Play *play, int piece) {
    int harm = ground_harm(play->scenario, play->battle, &play->battle->pieces[piece]);
    if (harm > 0) {
        Fight fight = play_fight(play, piece, NONE);
        fight_change_hp(&fight, 0, -harm, CAUSE_HAZARD);
    }
    return harm > 0;
}

/* As with other healing on the board, waiting far from any foe earns nothing. */
static void thrive(const Play *play, int index) {
    const Piece *piece = &play->battle->pieces[index];
    const Member *lead = squad_lead(&piece->squad);
    if (!member_bends(lead, BEND_THRIVES) || !piece->clashed) {
        return;
    }
    Id terrain = (Id)battle_terrain(play->scenario, play->battle, piece->at);
    BendTotal total = bend_total(play->scenario->rules, &piece->squad, piece->squad.lead,
                                 BEND_THRIVES, terrain, lead);
    if (total.hp > 0 && in_range(lead->hp, 1, lead->stats[STAT_HP] - 1)) {
        Fight fight = play_fight(play, index, NONE);
        fight_credit(&fight, 0, piece->squad.lead, total.first);
        fight_change_hp(&fight, 0, total.hp, CAUSE_TERRAIN);
    }
}

void ground_upkeep(const Play *play, int piece) {
    ground_hurt(play, piece);
    thrive(play, piece);
    const Terrain *terrain =
        ground_at(play->scenario, play->battle, play->battle->pieces[piece].at);
    for (int i = 0; play->scenario->rules->has_ground && i < terrain->effect_count; i++) {
        const Effect *effect = &terrain->effects[i];
        Fight fight = play_fight(play, piece, NONE);
        if (!effect_happens(&fight, 0, effect, NULL, i)) {
            continue;
        }
        if (effect->kind == EFFECT_HEAL || effect->kind == EFFECT_HURT) {
            int amount = member_share(fight_lead(&fight, 0), effect->share);
            fight_change_hp(&fight, 0, effect->kind == EFFECT_HEAL ? amount : -amount,
                            CAUSE_TERRAIN);
        } else {
            effect_apply(&fight, 0, effect, &(Action){.slot = NONE});
        }
    }
}
