/* The changed tiles of a battle. Each is [tile, terrain], with an object after them where there is
 * more to say: rounds, damage, or a run of like tiles to the right, which keeps a burnt map small.
 */
#include "board/ground.h"
#include "content/saves/snapshot.h"

enum { TILES_MAX = GRID_SIZE_MAX * GRID_SIZE_MAX, RUN_LEAST = 4 };

static bool changes_are_alike(TileChange a, TileChange b) {
    return a.terrain == b.terrain && a.rounds == b.rounds && a.team == b.team &&
           a.damage == b.damage;
}

/* Returns the length of the run. */
static int codec_run(Codec *list, TileChange *change, int run) {
    int length = run > 1 || change->timed || change->damage > 0 ? 3 : 2;
    Codec parts = codec_list(list, NULL, &length, 2, 3);
    change->at = codec_tile(&parts, NULL, change->at);
    Id terrain = (Id)(change->terrain == TERRAIN_VOID ? NONE : change->terrain);
    terrain = codec_id_or_none(&parts, NULL, terrain, SECTION_TERRAIN);
    change->terrain = (uint8_t)(terrain == NONE ? TERRAIN_VOID : terrain);
    if (length == 2) {
        return 1;
    }
    Codec more = codec_object(&parts, NULL);
    change->rounds = (uint8_t)codec_int(&more, "rounds", change->rounds, 0, TERRAIN_ROUNDS_MAX);
    change->team = (uint8_t)codec_int(&more, "team", change->team, 0, TEAMS_MAX - 1);
    change->damage = (uint8_t)codec_int(&more, "damage", change->damage, 0, TERRAIN_HP_MAX);
    return 1 + codec_int(&more, "repeats", run - 1, 0, GRID_SIZE_MAX - 1);
}

/* A save outlives a rebalancing, in which a terrain may have lost its rounds or some of its HP. */
static TileChange fitted(const Rules *rules, TileChange change) {
    const Terrain *terrain = terrain_or_void(rules, change.terrain);
    change.rounds = (uint8_t)min_int(change.rounds, terrain->lasts);
    change.timed = change.rounds > 0;
    change.damage = (uint8_t)min_int(change.damage, max_int(0, terrain->hp - 1));
    return change;
}

static void read_changes(Codec *codec, TileChanges *changes) {
    int count = 0;
    Codec list = codec_list(codec, "changed_tiles", &count, 0, TILES_MAX);
    for (int i = 0, total = 0; i < count && codec_ok(codec); i++) {
        TileChange change = {0};
        int run = codec_run(&list, &change, 1);
        total += run;
        if (total > TILES_MAX || !area_is_inside((Area){change.at, (int16_t)run, 1},
                                                 area_of_size(GRID_SIZE_MAX, GRID_SIZE_MAX))) {
            codec_refuse(&list, N_("it stands outside the map"));
        }
        for (; run > 0 && codec_ok(codec); run--, change.at.x++) {
            tile_changes_set(changes, fitted(codec->rules, change));
        }
    }
}

static int run_from(const TileChanges *changes, TileChange first) {
    int run = 1;
    TileChange next;
    while (tile_changes_find(changes, tile_step(first.at, 0, run), &next) &&
           changes_are_alike(first, next)) {
        run++;
    }
    return run < RUN_LEAST ? 1 : run;
}

static void write_changes(Codec *codec, const TileChanges *changes) {
    Codec list = codec_tuple(codec, "changed_tiles", 0);
    Area bounds = tile_changes_bounds(changes);
    for (int i = 0; i < area_tile_count(bounds); i++) {
        TileChange change;
        if (tile_changes_find(changes, area_tile(bounds, i), &change)) {
            i += codec_run(&list, &change, run_from(changes, change)) - 1;
        }
    }
}

void codec_tile_changes(Codec *codec, TileChanges *changes) {
    if (codec_reads(codec)) {
        read_changes(codec, changes);
    } else {
        write_changes(codec, changes);
    }
}
