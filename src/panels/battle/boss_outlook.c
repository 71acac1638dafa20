#include "panels/battle/boss_outlook.h"

#include <math.h>

static int tiles_marked(const Battlefield *field, const Mark *marks, int count) {
    int tiles = 0;
    for (int m = 0; m < count; m++) {
        Area bounds = zone_bounds(marks[m].zone);
        for (int i = 0; i < area_tile_count(bounds) && marks[m].kind == MARK_BLOW; i++) {
            Tile tile = area_tile(bounds, i);
            bool counts = grid_contains(&field->scenario->grid, tile);
            for (int earlier = 0; earlier < m; earlier++) {
                counts &=
                    marks[earlier].kind != MARK_BLOW || !zone_contains(marks[earlier].zone, tile);
            }
            tiles += counts && zone_contains(marks[m].zone, tile);
        }
    }
    return tiles;
}

static bool is_under(const Piece *piece, const Mark *marks, int count, MarkKind kind) {
    for (int m = 0; m < count; m++) {
        if (marks[m].kind == kind && zone_touches(marks[m].zone, piece_area(piece))) {
            return true;
        }
    }
    return false;
}

/* A forecast counts the HP that is lost. To learn the whole force of a blow, this plays it against
 * a lead with many times the HP, and the same share of it left. */
static SideForecast uncapped_blow(const Scenario *scenario, const Battle *battle, int boss, Id move,
                                  int target) {
    Battle copy;
    battle_fork(&copy, battle);
    Squad *squad = &copy.pieces[target].squad;
    Member *lead = &squad->members[squad->lead];
    int times = INT16_MAX / lead->stats[STAT_HP];
    lead->hp = (int16_t)(lead->hp * times);
    lead->stats[STAT_HP] = (int16_t)(lead->stats[STAT_HP] * times);
    return forecast_boss_blow(scenario, &copy, boss, move, target).sides[0];
}

static DamageSpan damage_to(const Battlefield *field, const Battle *battle, int boss, Id move,
                            int target) {
    if (move == NONE) {
        return (DamageSpan){0};
    }
    Exchange exchange = forecast_boss_blow(field->scenario, battle, boss, move, target);
    SideForecast blow = exchange.sides[0];
    /* One short of the HP is what a lead that endures loses. */
    if (blow.damage_most >= exchange.sides[1].hp - 1) {
        blow = uncapped_blow(field->scenario, battle, boss, move, target);
    }
    return (DamageSpan){blow.damage_least, blow.damage_most, exchange.sides[0].knocks_out,
                        exchange.estimated};
}

static DamageSpan span_union(DamageSpan a, DamageSpan b) {
    if (a.most == 0 || b.most == 0) {
        return a.most ? a : b;
    }
    return (DamageSpan){min_int(a.least, b.least), max_int(a.most, b.most),
                        fmax(a.knocks_out, b.knocks_out), a.estimated || b.estimated};
}

static void find_damage(const Battlefield *field, BossOutlook *outlook, Id blow, Id shockwave,
                        const Mark *marks, int count) {
    Battle battle;
    battle_fork(&battle, battlefield_battle(field));
    const Piece *boss = &battle.pieces[outlook->boss];
    const BossState *state = boss_drawn_state(battlefield_rules(field), &battle, boss);
    DamageSpan to_anyone = {0};
    for (int i = 0; i < battle.piece_count; i++) {
        Piece *piece = &battle.pieces[i];
        if (!piece_is_present(piece) || !squad_lead_stands(&piece->squad)) {
            continue;
        }
        if (!pieces_are_foes(&battle, boss, piece)) {
            if (boss_state_hits(&battle, boss, state, piece) &&
                is_under(piece, marks, count, MARK_BLOW)) {
                outlook->blows[i] = damage_to(field, &battle, outlook->boss, blow, i);
            }
            continue;
        }
        /* The shockwave lands first, and a guard that stops it is spent. */
        bool spends_guard = false;
        if (is_under(piece, marks, count, MARK_SHOCKWAVE)) {
            outlook->waves[i] = damage_to(field, &battle, outlook->boss, shockwave, i);
            spends_guard = !battlefield_rules(field)->moves[shockwave].pierce;
            piece->squad.stance.guarding &= !spends_guard;
        }
        DamageSpan own = damage_to(field, &battle, outlook->boss, blow, i);
        to_anyone = span_union(to_anyone, own);
        if (is_under(piece, marks, count, MARK_BLOW)) {
            outlook->blows[i] = own;
            outlook->damage = span_union(outlook->damage, own);
            outlook->wave_spoils_parry |= spends_guard;
        }
    }
    outlook->damage = outlook->damage.most ? outlook->damage : to_anyone;
}

int boss_outlook_update(BossOutlook *outlook, const Battlefield *field) {
    const Battle *battle = battlefield_battle(field);
    int boss = battlefield_boss(field);
    if (boss == NONE || (outlook->revision == field->revision && outlook->boss == boss)) {
        return boss;
    }
    const Piece *piece = &battle->pieces[boss];
    *outlook = (BossOutlook){.revision = field->revision, .boss = boss};
    outlook->odds = boss_odds(field->scenario, battle, boss);
    Mark marks[MARKS_MAX];
    int count = boss_marks(field->scenario, battle, boss, marks);
    outlook->tiles = tiles_marked(field, marks, count);
    Id shockwave = NONE;
    for (int m = 0; m < count; m++) {
        if (marks[m].kind == MARK_SHOCKWAVE) {
            outlook->shockwave = true;
            shockwave =
                piece_boss(battlefield_rules(field), piece)->states[marks[m].state].shockwave;
        }
    }
    const BossState *state = boss_drawn_state(battlefield_rules(field), battle, piece);
    if (state && squad_lead_stands(&piece->squad)) {
        outlook->summons = boss_summons_left(battle, piece, state);
        find_damage(field, outlook, state->action == BOSS_STRIKE ? state->move : NONE, shockwave,
                    marks, count);
    }
    return boss;
}
