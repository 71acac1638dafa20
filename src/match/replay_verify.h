/* Plays a replay again, with the replay in every seat, and holds the result against its record. */
#pragma once

#include "content/saves/replay.h"

/* Fails at the first command that is refused, or whose events or state differ. */
bool replay_verify(const Replay *replay, Error *error);
