/* Small pictures of whole maps. Rectangles are in units. */
#pragma once

#include "view/map/map_view.h"

/* As large as fits in `rect`, with a dot for each piece and a frame for what the camera sees. A
 * click or a drag on it moves the camera. `battle` may be null. */
void minimap(Ui *ui, Art *art, const char *id, Rect rect, const MapSource *source,
             const Battle *battle, Camera *camera);

/* The whole map in its real look with its squads, as large as fits: for lists of maps. Cached. */
void thumbnail_draw(Ui *ui, Art *art, Rect rect, const Scenario *scenario);
/* The same with the squads of any difficulty, and not those of normal. */
void thumbnail_draw_on(Ui *ui, Art *art, Rect rect, const Scenario *scenario,
                       Difficulty difficulty);
/* The same as a new image, at most `width` by `height` pixels. `battle` may be null. */
Image thumbnail_paint(Art *art, const MapSource *source, const Battle *battle, int width,
                      int height);
/* Draws the chests, gates, ballistas and the goal's flag onto such an image. */
void thumbnail_add_fixtures(Image *image, Art *art, const Scenario *scenario);
