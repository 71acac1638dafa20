/* A generated map as a Tiled document, to be saved, edited or played like any other. */
#pragma once

#include "content/scenario/playable.h"
#include "generate/generate.h"

/* Any scenario that the generator has made. The document links to the installed tileset, and its
 * objects are numbered from `first_id`. */
void generated_write(TiledMap *out, const Scenario *scenario, int first_id);
/* These three read the parts on the search path, each time. */
bool generated_scenario(Scenario *out, const Rules *rules, MapRequest request, Error *error);
bool generated_document(TiledMap *out, const Rules *rules, MapRequest request, int first_id,
                        Error *error);
/* As playable_load. */
bool generated_playable(PlayableMap *out, const Rules *rules, MapRequest request, Error *error);
