/* From a mix to a finished file. Every effect gets one loudness and all music another, under
 * ceilings low enough that an effect over the music cannot clip. */
#pragma once

#include "base/text.h"
#include "mix.h"

/* Appends a 16-bit stereo WAV to `out`. */
void master_to_wav(const Composition *piece, Mix mix, Buffer *out);
