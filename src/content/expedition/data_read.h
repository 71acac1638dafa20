/* Reads expedition/ and parts/ from the search path: the game's files, then each mod's. */
#pragma once

#include "expedition/data.h"

/* It borrows the rules and the words. After a failure there is nothing to free. */
bool expedition_data_load(ExpeditionData *out, const Rules *rules, WordList words, Error *error);
