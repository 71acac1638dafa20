/* A generated map as a Tiled document, to be saved, edited or played like any other. */
#pragma once

#include "content/scenario/playable.h"
#include "generate/generate.h"

/* It links to the installed tileset. Its objects are numbered from `first_id`. */
bool generated_document(TiledMap *out, const Rules *rules, MapRequest request, int first_id,
                        Error *error);
/* As playable_load. */
bool generated_playable(PlayableMap *out, const Rules *rules, MapRequest request, Error *error);
