/* Pictures of a mod's terrain, for Tiled. The game paints terrain itself, and never reads them. */
#pragma once

#include "editor/project.h"
#include "view/art/art.h"

/* Writes those that draft_save has named in the map, once it is saved at `path`. */
void terrain_pictures_write(Art *art, const Draft *draft, const char *path);
void terrain_pictures_write_all(Art *art, const Project *project);
