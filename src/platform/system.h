/* What the desktop knows and does outside the window. None of this needs a window. */
#pragma once

#include "base/path.h"

/* Where saves, settings and the player's maps go; made if missing. Even on failure `out` says
 * where it would be, so that each later write fails with a message. */
bool system_user_folder(Path *out, Error *error);
Path system_home_folder(void);
/* Whether the player prefers this language ("ko") to English. */
bool system_prefers_language(const char *code);
