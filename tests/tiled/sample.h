/* Small maps for the tests, written with single quotes where the files have double ones. */
#pragma once

#include "combat/rules.h"
#include "content/tiled/pack.h"
#include "content/tiled/save.h"
#include "support/test.h"

#define MAP_SIZED(width, height)                                                                   \
    "<map orientation='orthogonal' width='" #width "' height='" #height                            \
    "' tilewidth='10' tileheight='10'>"
#define INFINITE_MAP                                                                               \
    "<map orientation='orthogonal' infinite='1' width='9' height='9' tilewidth='10' "              \
    "tileheight='10'>"
#define CSV_LAYER(cells) "<layer name='ground'><data encoding='csv'>" cells "</data></layer>"
#define JSON_MAP "{'orientation':'orthogonal','width':2,'height':2,'tilewidth':10,'tileheight':10,"

/* The game's own. */
Rules sample_rules(void);
Path sample_write(const char *name, const char *text);
TiledMap sample_read(const char *text);
/* Saves it under that name in the scratch folder, frees it, and reads the new file. */
TiledMap sample_resave(TiledMap *map, const char *name);
Buffer sample_text(const char *name);
/* The error, which must name the file. */
Error sample_refusal(const char *text);
