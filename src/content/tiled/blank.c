#include "content/tiled/blank.h"

#include <assert.h>

#include "base/data.h"
#include "content/tiled/linked.h"

static const char blank_map[] =
    "<map version='1.8' orientation='orthogonal' renderorder='right-down' width='1' height='1'"
    " tilewidth='64' tileheight='64' infinite='0' nextlayerid='3' nextobjectid='1'>"
    "<tileset firstgid='1' source='" OWN_TILESET_FILE "'/>"
    "<layer id='1' name='Terrain' width='1' height='1'><data encoding='csv'>1</data></layer>"
    "<objectgroup id='2' name='Pieces'/></map>";

void tiled_make_blank(TiledMap *map) {
    Error error;
    bool parsed = tiled_parse(map, blank_map, data_game_path("").text, &error);
    assert(parsed);
    (void)parsed;
}
