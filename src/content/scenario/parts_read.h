/* Reads the generator's parts from parts/ on the search path. docs/generated-maps.md gives the
 * format. Whatever it accepts is safe to generate from. */
#pragma once

#include "content/json.h"
#include "generate/parts.h"

/* After a failure there is nothing to free. */
bool map_parts_load(MapParts *out, Error *error);
/* Its index; or NONE, with an error that suggests the nearest id. */
int map_parts_find_layout(const MapParts *parts, const char *id, Error *error);
/* A list of at least one of the `allowed` kinds of map, as a bit for each. */
unsigned map_kinds_read(JsonNode list, unsigned allowed);
/* One of the settings that a map may have. The text is never freed. */
const char *setting_read(JsonNode node);
