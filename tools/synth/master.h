/* Turns a mix into a finished file. All effects are scaled to one loudness and all music to
 * another, with peaks limited so that an effect played over the music cannot clip. */
#pragma once

#include "base/text.h"
#include "mix.h"

/* Appends a 16-bit stereo WAV to `out`. */
void master_to_wav(const Composition *piece, Mix mix, Buffer *out);
