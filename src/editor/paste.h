/* Pasting a clip, into the map that it came from or into another. */
#pragma once

#include "editor/clip.h"

typedef struct PasteResult {
    int left_out;      /* objects that had no room */
    int links_dropped; /* links whose target is neither in the clip nor in this map */
} PasteResult;

/* Part of an open edit. Empty cells let the map show through; a `layer` of NONE takes no cells.
 *
 * An object that was cut from this map comes back with its id and with the links to it. Any other
 * is a new object. Pasted objects that were linked to each other are linked to each other again. */
PasteResult clip_paste(const Clip *clip, Draft *draft, int layer, Tile at);
