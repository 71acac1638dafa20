/* A battle in the real screens, on a small map with fighters whose numbers never change.
 *
 * In a map's rows: . plain, f forest, ~ water, # wall, h house, and on plain ground
 *     A  blade, archer, flier    B  medic, dancer, bomber    W  a lone flier, on water
 *     x  a dummy                 y  two dummies              z  a brute, who hits back
 *     D  the boss                c  a chest    g  a gate     b  a ballista
 *     M  a mortar, whose move has the largest area
 *     E  giver, shover, swapper, who have entrances and a tercet        e  the same as foes
 *     G  a mage, with frost, flame, spark and shove    *  a beacon
 *     X  a dummy in a marsh      F  a dummy in a forest
 * Pieces are numbered in reading order. Squads react by themselves until a test turns asking on. */
#pragma once

#include "screens/battle/game.h"
#include "support/driver.h"

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { BLADE, ARCHER, FLIER };
enum { MEDIC, DANCER, BOMBER };
enum { GIVER, SHOVER, SWAPPER };
enum { FROST, FLAME, SPARK, SHOVE }; /* the mage's moves */
enum { POKE, SLASH };                /* the blade's moves */

typedef struct Table {
    Driver driver;
    Path mod;
    Path map;
    Game *game;
} Table;

typedef struct MapText {
    const char *const *rows;
    const char *properties; /* these two are TMX, and may be null */
    const char *objects;
} MapText;

/* The title screen, with the map in the skirmish list. */
void table_open_title(Table *table, MapText map);
void table_open_with(Table *table, MapText map, BattleOptions options);
/* Against the greedy AI, and settled. */
void table_open(Table *table, const char *const *rows);
/* Takes the battle that has come to the top by some other way, and settles. */
void table_adopt(Table *table);
void table_close(Table *table);

const Battle *table_battle(const Table *table);
const Piece *table_piece(const Table *table, int piece);
/* To set a scene: change the battle that the first returns, and then call the second. */
Battle *table_edit(Table *table);
void table_show_edits(Table *table);
/* The pixel in the middle of a tile, after dragging the board if it is out of view. */
Point table_point(Table *table, Tile tile);
void table_hover(Table *table, int x, int y);
/* These settle, and then check that the board shows the real battle. */
void table_settle(Table *table);
void table_click(Table *table, int x, int y);
void table_right_click(Table *table);
void table_press(Table *table, const char *id);
void table_key(Table *table, Key key);
/* Past the warning, if there is one. */
void table_end_turn(Table *table);

#define ck_assert_at(table, piece, column, row)                                                    \
    ck_assert_msg(tile_equal(table_piece((table), (piece))->at, tile_at((column), (row))),         \
                  "it is at %d,%d", table_piece((table), (piece))->at.x,                           \
                  table_piece((table), (piece))->at.y)
