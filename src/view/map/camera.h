/* Which part of a map is on screen, and how large. Everything here is in the window's pixels.
 *
 * A tile is always a whole number of pixels, so the tile picked is exactly the tile drawn. */
#pragma once

#include "base/tile.h"
#include "paint/shape.h"
#include "platform/geometry.h"

/* All zeros is a camera that the first camera_frame centres on the map, at the usual zoom. */
typedef struct Camera {
    Rect viewport;
    Rect clear; /* the part of it that no panel covers; any tile can be brought into it */
    int map_width;
    int map_height;
    double scale; /* the interface's */
    int tile;     /* pixels to a tile */
    double x;     /* the point of the map in the middle of `clear`, in tiles */
    double y;
    bool gliding;
    double goal_x;
    double goal_y;
} Camera;

/* Call it each frame, before anything else; it follows a resized window or map. */
void camera_frame(Camera *camera, Rect viewport, Rect clear, int map_width, int map_height,
                  double scale);
/* Advances a glide, and returns whether it is still under way. */
bool camera_advance(Camera *camera, double seconds);

/* Moves the map with a drag of that many pixels. */
void camera_drag(Camera *camera, Point by);
/* Zooms in by `steps`, or out if negative. What is under `anchor` stays there. */
void camera_zoom(Camera *camera, int steps, Point anchor);
/* Centres the map at the closest zoom that shows all of it, but no closer than the usual zoom. */
void camera_fit(Camera *camera);
/* Zooms so that the whole map just fills the view. If its tiles would then be too small to read, it
 * takes a size that suits play, and shows a part. */
void camera_fill(Camera *camera);
/* Brings that point of the map to the middle. It glides, unless `at_once`. */
void camera_go_to(Camera *camera, double x, double y, bool at_once);
/* Both bring an area into view. The first centres it, but avoids showing space beyond the map as
 * long as the area's middle stays in view. The second moves no further than it must. */
void camera_centre_on(Camera *camera, Area area, bool at_once);
void camera_reveal(Camera *camera, Area area, bool at_once);

/* Whether all of the area that is on the map is in view, once any glide has ended. */
bool camera_shows(const Camera *camera, Area area);
/* It may be off the map. */
Tile camera_tile_at(const Camera *camera, Point pixel);
Rect camera_tile_rect(const Camera *camera, Tile tile);
Rect camera_area_rect(const Camera *camera, Area area);
/* Where a point given in tiles falls; 0, 0 is the map's top left. */
Point camera_point(const Camera *camera, Spot tiles);
/* The tiles of the map that are in the viewport, even in part. */
Area camera_visible(const Camera *camera);
