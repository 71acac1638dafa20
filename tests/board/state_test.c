/* The changed tiles, and the key that a search tells battles apart by. */
#include "field.h"

#include "base/hash.h"

TEST(every_changed_tile_is_found_up_to_the_limit_and_in_a_copy) {
    enum { SIDE = 40 };
    static TileChanges changes;
    static TileChanges copy;
    int expected[SIDE * SIDE];
    memset(expected, NONE, sizeof expected);
    Random random = {1};
    while (changes.count < TILE_CHANGES_MAX) {
        int index = random_below(&random, SIDE * SIDE);
        expected[index] = random_below(&random, 9);
        tile_changes_set(&changes,
                         (TileChange){tile_at(index % SIDE, index / SIDE), expected[index]});
        tile_changes_copy(&copy, &changes);
        index = random_below(&random, SIDE * SIDE);
        ck_assert_int_eq(tile_changes_get(&copy, tile_at(index % SIDE, index / SIDE)),
                         expected[index]);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        ck_assert_int_eq(tile_changes_get(&changes, tile_at(i % SIDE, i / SIDE)), expected[i]);
        ck_assert(tile_changes_have_room(&changes, tile_at(i % SIDE, i / SIDE)) ==
                  (expected[i] != NONE));
    }
}

TEST(the_key_of_changed_tiles_follows_what_they_are_now) {
    static TileChanges one;
    static TileChanges other;
    tile_changes_set(&one, (TileChange){{1, 2}, 3});
    tile_changes_set(&one, (TileChange){{2, 1}, 4});
    tile_changes_set(&other, (TileChange){{2, 1}, 3});
    tile_changes_set(&other, (TileChange){{1, 2}, 3});
    ck_assert_uint_ne(one.key, other.key);
    tile_changes_set(&other, (TileChange){{2, 1}, 4});
    ck_assert_uint_eq(one.key, other.key);
}
