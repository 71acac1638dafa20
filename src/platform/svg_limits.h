/* SDL2_image draws whatever it is given and cannot be interrupted, and a few bytes of SVG can keep
 * it busy for ever. So the work is estimated from the text first. */
#pragma once

#include "base/error.h"

typedef enum SvgSizing { SVG_FITTED, SVG_OWN_SIZE } SvgSizing;

/* False if `svg` is not SVG, or is over a limit in docs/art.md. */
bool svg_check_limits(const char *svg, SvgSizing sizing, Error *error);
