/* Converts a layer's gids (tile numbers) to and from text: CSV, or base64 that may be compressed
 * with zlib, gzip or zstd. `data` is the <data> element, whose attributes name the encoding. */
#pragma once

#include "base/text.h"
#include "content/tiled/node.h"

bool cells_are_base64(const Node *data);
bool cells_check_encoding(const Node *data, Error *error);
/* Fails unless the text holds exactly as many gids as `cells`, and stops reading at one too
 * many. */
bool cells_decode(const char *text, const Node *data, Cells *cells, Error *error);
void cells_encode(const Cells *cells, const Node *data, Buffer *out);
