/* Gids as text: CSV, or base64 that is plain or packed by zlib, gzip or zstd.
 *
 * `data` is the <data> element, whose attributes say which. */
#pragma once

#include "base/text.h"
#include "content/tiled/node.h"

bool cells_are_base64(const Node *data);
bool cells_check_encoding(const Node *data, Error *error);
/* Fills `cells` exactly. It stops as soon as the text turns out to hold more. */
bool cells_decode(const char *text, const Node *data, Cells *cells, Error *error);
void cells_encode(const Cells *cells, const Node *data, Buffer *out);
