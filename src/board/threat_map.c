#include "board/ground.h"
#include "board/threat_inner.h"

ThreatMap *threat_map_create(const Scenario *scenario, const Battle *battle, int victim) {
    ThreatMap *map = memory_alloc(1, sizeof *map);
    map->scenario = scenario;
    map->victim = victim;
    battle_copy(&map->battle, battle);
    battle_stop_asking(&map->battle);
    map->battle.pieces[victim].presence = PRESENCE_OUT;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &map->battle.pieces[i];
        /* Even a friendly boss may hit whatever is on its marks. */
        if (piece_is_present(piece) && squad_stands(&piece->squad) &&
            (piece_is_boss(piece) || piece_opposes(battle, piece, threat_victim(map)->team))) {
            threat_add_foe(map, i);
        }
    }
    return map;
}

void threat_map_destroy(ThreatMap *map) {
    if (map) {
        free(map->offsets.items);
        free(map);
    }
}

const Battle *threat_map_battle(const ThreatMap *map) {
    return &map->battle;
}

Area threat_map_bounds(const ThreatMap *map, int foe) {
    const Grid *grid = &map->scenario->grid;
    return area_within(map->attackers[foe].bounds, area_of_size(grid->width, grid->height));
}

bool threat_map_reaches(const ThreatMap *map, int foe, Tile tile) {
    const Attacker *attacker = &map->attackers[foe];
    for (int i = 0; i < attacker->opening_count; i++) {
        const Opening *opening = &attacker->openings[i];
        for (const Attack *attack = opening->attacks;
             attack < opening->attacks + opening->attack_count; attack++) {
            for (int j = 0; j < attack->offset_count; j++) {
                Tile offset = map->offsets.items[attack->first_offset + j];
                if (opening_stops_at(opening, tile_at(tile.x + offset.x, tile.y + offset.y))) {
                    return true;
                }
            }
        }
    }
    return attacker->opening_count > 0 && threat_strike(map, foe, tile).damage > 0;
}

static int holder_of(const Strike *strikes, int count, Tile stand) {
    for (int i = 0; i < count; i++) {
        if (strikes[i].taken != NONE && tile_equal(strikes[i].stands[strikes[i].taken], stand)) {
            return i;
        }
    }
    return NONE;
}

/* Finds the last of the strikes a tile, moving the others along where they have another. This is
 * one breadth-first step of a bipartite matching. */
static bool find_stand(Strike *strikes, int count) {
    struct {
        int strike;
        int asked_by; /* the entry that wants this one's tile, */
        int wanted;   /* which is that stand of its own */
    } queue[PIECES_MAX] = {{count - 1, NONE, NONE}};
    uint64_t queued = 0;
    for (int head = 0, end = 1; head < end; head++) {
        const Strike *strike = &strikes[queue[head].strike];
        for (int stand = 0; stand < strike->stand_count; stand++) {
            int holder = holder_of(strikes, count, strike->stands[stand]);
            if (holder == NONE) {
                for (int at = head; at != NONE; at = queue[at].asked_by) {
                    strikes[queue[at].strike].taken = stand;
                    stand = queue[at].wanted;
                }
                return true;
            }
            if (!(queued >> holder & 1)) {
                queued |= UINT64_C(1) << holder;
                queue[end].strike = holder;
                queue[end].asked_by = head;
                queue[end++].wanted = stand;
            }
        }
    }
    return false;
}

static int compare_worst_first(const void *first, const void *second) {
    const Strike *a = first;
    const Strike *b = second;
    return a->damage != b->damage ? b->damage - a->damage : a->piece - b->piece;
}

static bool has_room(Strike *strikes, int count) {
    return strikes[count - 1].stand_count == STANDS_MAX || find_stand(strikes, count);
}

/* Whether plain blows alone could deal that much, which settles most tiles of a crowded board. */
static bool is_plainly_reached(const ThreatMap *map, Tile tile, PieceSet foes, int limit) {
    Strike strikes[PIECES_MAX];
    for (int i = 0, count = 0; i < map->battle.piece_count && limit > 0; i++) {
        if (foes & piece_bit(i) && area_contains(map->attackers[i].bounds, tile)) {
            strikes[count] = threat_plain_strike(map, i, tile);
            if (strikes[count].damage > 0 && has_room(strikes, count + 1)) {
                limit -= strikes[count++].damage;
            }
        }
    }
    return limit <= 0;
}

static int list_strikes(const ThreatMap *map, Tile tile, PieceSet foes, Strike out[PIECES_MAX]) {
    int count = 0;
    for (int i = 0; i < map->battle.piece_count; i++) {
        if (foes & piece_bit(i) && area_contains(map->attackers[i].bounds, tile)) {
            out[count] = threat_strike(map, i, tile);
            count += out[count].damage > 0;
        }
    }
    return count;
}

void threat_map_at(const ThreatMap *map, Tile tile, PieceSet foes, TileThreat *out) {
    Piece victim = *threat_victim(map);
    victim.at = tile;
    out->damage = out->ground = ground_harm(map->scenario, &map->battle, &victim);
    out->count = 0;
    Strike strikes[PIECES_MAX];
    int count = list_strikes(map, tile, foes, strikes);
    /* Giving out the tiles to the worst first makes the total the greatest possible. */
    qsort(strikes, (size_t)count, sizeof *strikes, compare_worst_first);
    for (int i = 0; i < count; i++) {
        if (has_room(strikes, i + 1)) {
            out->sources[out->count++] = (ThreatSource){strikes[i].piece, strikes[i].damage};
            out->damage += strikes[i].damage;
        }
    }
}

int threat_map_up_to(const ThreatMap *map, Tile tile, PieceSet foes, int limit) {
    if (is_plainly_reached(map, tile, foes, limit)) {
        return limit;
    }
    TileThreat threat;
    threat_map_at(map, tile, foes, &threat);
    return min_int(threat.damage, limit);
}
