#include "view/map/camera.h"

#include "paint/patch.h"

/* Pixels to a tile. Art is baked for each, so there are few. */
static const int zoom_steps[] = {16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 256};

static int step_nearest(double tile) {
    int best = 0;
    for (int i = 1; i < COUNT_OF(zoom_steps); i++) {
        best = fabs(zoom_steps[i] - tile) < fabs(zoom_steps[best] - tile) ? i : best;
    }
    return best;
}

static int usual_step(const Camera *camera) {
    return step_nearest(TILE_UNITS * camera->scale);
}

/* Clamps the camera's centre on one axis. A map that fits is centred, and a larger one may scroll
 * only a little past its edge. */
static double confine(double centre, int map_size, int clear_size, int tile) {
    const double edge = 0.3;
    if (map_size * tile <= clear_size) {
        return map_size / 2.0;
    }
    double half = clear_size / 2.0 / tile - edge;
    return fmin(fmax(centre, half), map_size - half);
}

static void keep_on_map(Camera *camera) {
    camera->x = confine(camera->x, camera->map_width, camera->clear.width, camera->tile);
    camera->y = confine(camera->y, camera->map_height, camera->clear.height, camera->tile);
    camera->goal_x = confine(camera->goal_x, camera->map_width, camera->clear.width, camera->tile);
    camera->goal_y =
        confine(camera->goal_y, camera->map_height, camera->clear.height, camera->tile);
}

void camera_frame(Camera *camera, Rect viewport, Rect clear, int map_width, int map_height,
                  double scale) {
    double old_scale = camera->scale;
    camera->viewport = viewport;
    camera->clear = rect_is_empty(clear) ? viewport : clear;
    camera->map_width = map_width;
    camera->map_height = map_height;
    camera->scale = scale;
    if (camera->tile == 0) {
        camera->tile = zoom_steps[usual_step(camera)];
        camera->x = map_width / 2.0;
        camera->y = map_height / 2.0;
    } else if (old_scale > 0 && scale != old_scale) {
        bool usual = step_nearest(camera->tile) == step_nearest(TILE_UNITS * old_scale);
        camera->tile =
            zoom_steps[usual ? usual_step(camera) : step_nearest(camera->tile * scale / old_scale)];
    }
    keep_on_map(camera);
}

bool camera_advance(Camera *camera, double seconds) {
    const double rate = 14;
    if (!camera->gliding) {
        return false;
    }
    double left = exp(-rate * seconds);
    camera->x = camera->goal_x + (camera->x - camera->goal_x) * left;
    camera->y = camera->goal_y + (camera->y - camera->goal_y) * left;
    if (hypot(camera->x - camera->goal_x, camera->y - camera->goal_y) * camera->tile < 1) {
        camera->x = camera->goal_x;
        camera->y = camera->goal_y;
        camera->gliding = false;
    }
    return camera->gliding;
}

/* The pixel of the map's top left corner. */
static Point origin_of(const Camera *camera) {
    Point middle = rect_centre(camera->clear);
    return (Point){middle.x - (int)floor(camera->x * camera->tile + 0.5),
                   middle.y - (int)floor(camera->y * camera->tile + 0.5)};
}

void camera_go_to(Camera *camera, double x, double y, bool at_once) {
    camera->goal_x = x;
    camera->goal_y = y;
    if (at_once) {
        camera->x = x;
        camera->y = y;
    }
    keep_on_map(camera);
    camera->gliding = camera->x != camera->goal_x || camera->y != camera->goal_y;
}

void camera_drag(Camera *camera, Point by) {
    if (by.x != 0 || by.y != 0) {
        camera_go_to(camera, camera->x - (double)by.x / camera->tile,
                     camera->y - (double)by.y / camera->tile, true);
    }
}

void camera_zoom(Camera *camera, int steps, Point anchor) {
    if (steps == 0) {
        return;
    }
    int closest = step_nearest(2 * TILE_UNITS * camera->scale);
    int tile = zoom_steps[clamp_int(step_nearest(camera->tile) + steps, 0, closest)];
    Point middle = rect_centre(camera->clear);
    double change = 1.0 / camera->tile - 1.0 / tile;
    camera->tile = tile;
    camera_go_to(camera, camera->x + (anchor.x - middle.x) * change,
                 camera->y + (anchor.y - middle.y) * change, true);
}

void camera_fit(Camera *camera) {
    int step = usual_step(camera);
    while (step > 0 && (zoom_steps[step] * camera->map_width > camera->clear.width ||
                        zoom_steps[step] * camera->map_height > camera->clear.height)) {
        step--;
    }
    camera->tile = zoom_steps[step];
    camera_go_to(camera, camera->map_width / 2.0, camera->map_height / 2.0, true);
}

void camera_fill(Camera *camera) {
    /* Tile sizes in pixels. Below the first, a piece's plate cannot be read. */
    enum { LEGIBLE = 36, COMFORTABLE = 48 };
    int across = camera->clear.width / camera->map_width;
    int down = camera->clear.height / camera->map_height;
    int usual = zoom_steps[usual_step(camera)];
    if (min_int(across, down) >= LEGIBLE) {
        camera->tile = min_int(min_int(across, down), usual * 3 / 2);
    } else {
        int least = zoom_steps[step_nearest(COMFORTABLE * camera->scale)];
        camera->tile = clamp_int(max_int(across, down), least, usual);
    }
    keep_on_map(camera);
}

bool camera_shows(const Camera *camera, Area area) {
    Camera settled = *camera;
    if (camera->gliding) {
        settled.x = camera->goal_x;
        settled.y = camera->goal_y;
    }
    Rect map = camera_area_rect(
        &settled, (Area){{0, 0}, (int16_t)camera->map_width, (int16_t)camera->map_height});
    Rect wanted = rect_intersection(camera_area_rect(&settled, area), map);
    return rect_equal(rect_intersection(wanted, camera->clear), wanted);
}

/* The nearest centre at which a span of tiles is in view, with a margin around it. */
static double centre_showing(double centre, int start, int length, int clear_size, int tile) {
    const double room = 0.35;
    double slack = fmax(0, (clear_size / (double)tile - length) / 2 - room);
    double middle = start + length / 2.0;
    return fmin(fmax(centre, middle - slack), middle + slack);
}

/* The nearest centre at which the map fills the viewport or, if it is too small for that, is wholly
 * in view. `before` and `after` are the pixels from the centre to the viewport's two ends. */
static double centre_filling(double centre, int before, int after, int map_size, int tile) {
    double first = before / (double)tile;
    double last = map_size - after / (double)tile;
    return fmin(fmax(centre, fmin(first, last)), fmax(first, last));
}

static void go_to_show(Camera *camera, double x, double y, Area area, bool at_once) {
    camera_go_to(
        camera, centre_showing(x, area.at.x, area.width, camera->clear.width, camera->tile),
        centre_showing(y, area.at.y, area.height, camera->clear.height, camera->tile), at_once);
}

void camera_centre_on(Camera *camera, Area area, bool at_once) {
    Point middle = rect_centre(camera->clear);
    Rect view = camera->viewport;
    go_to_show(camera,
               centre_filling(area.at.x + area.width / 2.0, middle.x - view.x,
                              rect_right(view) - middle.x, camera->map_width, camera->tile),
               centre_filling(area.at.y + area.height / 2.0, middle.y - view.y,
                              rect_bottom(view) - middle.y, camera->map_height, camera->tile),
               area_square(tile_at(area.at.x + area.width / 2, area.at.y + area.height / 2), 1),
               at_once);
}

void camera_reveal(Camera *camera, Area area, bool at_once) {
    if (camera_shows(camera, area)) {
        return;
    }
    double x = camera->gliding ? camera->goal_x : camera->x;
    double y = camera->gliding ? camera->goal_y : camera->y;
    go_to_show(camera, x, y, area, at_once);
}

Tile camera_tile_at(const Camera *camera, Point pixel) {
    Point origin = origin_of(camera);
    return tile_at(floor_divide(pixel.x - origin.x, camera->tile),
                   floor_divide(pixel.y - origin.y, camera->tile));
}

Rect camera_area_rect(const Camera *camera, Area area) {
    Point origin = origin_of(camera);
    return (Rect){origin.x + area.at.x * camera->tile, origin.y + area.at.y * camera->tile,
                  area.width * camera->tile, area.height * camera->tile};
}

Rect camera_tile_rect(const Camera *camera, Tile tile) {
    return camera_area_rect(camera, area_square(tile, 1));
}

Point camera_point(const Camera *camera, Spot tiles) {
    Point origin = origin_of(camera);
    return (Point){origin.x + (int)lround((double)tiles.x * camera->tile),
                   origin.y + (int)lround((double)tiles.y * camera->tile)};
}

Area camera_visible(const Camera *camera) {
    Rect view = camera->viewport;
    Tile first = camera_tile_at(camera, (Point){view.x, view.y});
    Tile last = camera_tile_at(camera, (Point){rect_right(view) - 1, rect_bottom(view) - 1});
    first = tile_at(max_int(first.x, 0), max_int(first.y, 0));
    return (Area){first, (int16_t)max_int(0, min_int(last.x + 1, camera->map_width) - first.x),
                  (int16_t)max_int(0, min_int(last.y + 1, camera->map_height) - first.y)};
}
