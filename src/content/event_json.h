/* Events as JSON objects, for logs and replays. Fields at their usual value are left out. */
#pragma once

#include "combat/event.h"
#include "content/json.h"

json_t *event_to_json(const Event *event);
/* Reads the form only: playback_accepts says whether it fits a battle. */
Event event_from_json(JsonNode node);
