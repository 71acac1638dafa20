/* Maps ready for battle: the one way in for the game, the editor, saves and tercet-cli.
 *
 * On failure `out` holds nothing, and the error names the file, the tile and the cause. The rules
 * must outlive the map. `scenario.words` is left empty, for the caller to fill. */
#pragma once

#include "board/scenario.h"
#include "content/tiled/map.h"

typedef struct PlayableMap {
    TiledMap document; /* for drawing other tilesets, and for further properties */
    Scenario scenario;
} PlayableMap;

bool playable_load(PlayableMap *out, const char *path, const Rules *rules, Error *error);
/* The same for a map whose `document` is filled in already. Errors call it `name`. */
bool playable_survey(PlayableMap *map, const char *name, const Rules *rules, Error *error);
/* The map as one text that needs no other file to be played; free it. Pictures are not included. */
char *playable_pack(const PlayableMap *map);
/* Reads a packed text, or any map whose tilesets are embedded or Tercet's own. Errors call the file
 * `name`. A squad may stand where it cannot walk, since the rules may have changed. */
bool playable_unpack(PlayableMap *out, const char *text, const char *name, const Rules *rules,
                     Error *error);
void playable_free(PlayableMap *map);

/* The terrain alone, of any map. Free `out->cells` when done. */
bool playable_load_grid(Grid *out, const char *path, const Rules *rules, Error *error);
