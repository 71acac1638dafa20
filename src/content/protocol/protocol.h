/* The messages between the game and an outside program; docs/bots.md describes them.
 *
 * Each is one line of JSON, which the caller frees. Until the last one, none holds the seed or the
 * word of a shut lock. */
#pragma once

#include "base/text.h"
#include "board/command.h"

enum { PROTOCOL_VERSION = 1, PROTOCOL_LINE_MAX = 4096 };

/* `map` is packed into one text. */
Buffer protocol_start(const char *map, const Scenario *scenario, Team team);
Buffer protocol_events(const Event *events, int count);
Buffer protocol_decide(const Scenario *scenario, const Battle *battle);
Buffer protocol_refused(const char *reason);
Buffer protocol_end(const Battle *battle);

/* Reads the form only: battle_refusal says whether it can be played. */
bool protocol_read_command(const char *line, size_t length, Command *out, Error *error);
