/* The changed tiles, and the key that a search tells battles apart by. */
#include "field.h"

TEST(every_tile_of_the_largest_map_can_change_and_is_found_in_a_copy) {
    static TileChanges changes;
    static TileChanges copy;
    Area map = area_of_size(GRID_SIZE_MAX, GRID_SIZE_MAX);
    for (int i = 0; i < area_tile_count(map); i++) {
        tile_changes_set(
            &changes, (TileChange){area_tile(map, i), i % 251, .timed = i % 7 == 0, .rounds = 2});
    }
    tile_changes_copy(&copy, &changes);
    int right = 0;
    TileChange change;
    for (TileScan scan = tile_scan_all(&copy); tile_scan_next(&scan, &change);) {
        int i = change.at.y * GRID_SIZE_MAX + change.at.x;
        right += change.terrain == i % 251 && change.timed == (i % 7 == 0) &&
                 tile_changes_get(&copy, change.at) == i % 251;
    }
    ck_assert_int_eq(right, area_tile_count(map));
    ck_assert_int_eq(copy.timed_count, (area_tile_count(map) + 6) / 7);
    ck_assert_int_eq(tile_changes_get(&copy, tile_at(-1, GRID_SIZE_MAX)), NONE);
}

TEST(a_fork_sees_the_changes_of_its_base_and_keeps_its_own_to_itself) {
    static TileChanges base;
    static TileChanges fork;
    tile_changes_set(&base, (TileChange){{1, 2}, .terrain = 3});
    tile_changes_set(&base, (TileChange){{100, 2}, .terrain = 4});
    tile_changes_fork(&fork, &base);
    tile_changes_set(&fork, (TileChange){{2, 2}, .terrain = 5});
    ck_assert_int_eq(tile_changes_get(&fork, tile_at(1, 2)), 3);
    ck_assert_int_eq(tile_changes_get(&fork, tile_at(100, 2)), 4);
    ck_assert_int_eq(tile_changes_get(&base, tile_at(2, 2)), NONE);
    ck_assert_int_eq(fork.block_count, 1);
    tile_changes_set(&base, (TileChange){{2, 2}, .terrain = 5});
    ck_assert_uint_eq(fork.key, base.key);
}

TEST(the_key_of_changed_tiles_follows_what_they_are_now) {
    static TileChanges one;
    static TileChanges other;
    tile_changes_set(&one, (TileChange){{1, 2}, .terrain = 3});
    tile_changes_set(&one, (TileChange){{2, 1}, .terrain = 4});
    tile_changes_set(&other, (TileChange){{2, 1}, .terrain = 3});
    tile_changes_set(&other, (TileChange){{1, 2}, .terrain = 3});
    ck_assert_uint_ne(one.key, other.key);
    tile_changes_set(&other, (TileChange){{2, 1}, .terrain = 4});
    ck_assert_uint_eq(one.key, other.key);
}
