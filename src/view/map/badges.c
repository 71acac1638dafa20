#include "view/map/badges.h"

#include "base/hash.h"

#define BAR_TRACK 0xff4a4060U

/* In units. */
enum { MEDALLION_SIZE = 24, ICON_SIZE = 21, ICONS_MAX = 7, LANDMARK_SIZE = 44 };

/* Under this many pixels to a tile, faces and icons would be specks. */
enum { DETAIL_TILE_LEAST = 32 };

const Texture *badge_texture(const DrawContext *draw, const char *folder, const char *name,
                             int size) {
    Canvas *canvas = ui_canvas(draw->ui);
    uint64_t key = hash_text(hash_text(hash_text((uint64_t)size, "badge"), folder), name);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        Image image = drawing_paint(art_drawing(draw->art, folder, name), size, NONE);
        texture = image.pixels ? canvas_adopt(canvas, key, image) : NULL;
    }
    return texture;
}

static void draw_plate(Canvas *canvas, Rect rect) {
    uint64_t key = hash_mix(hash_text((uint64_t)rect.width, "plate"), (uint64_t)rect.height);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        Image image = image_make(rect.width, rect.height);
        shape_box(&image, (Spot){0, 0}, (float)rect.width, (float)rect.height,
                  (float)rect.height * 0.36F, COLOUR_EDGE);
        texture = canvas_adopt(canvas, key, image);
    }
    canvas_draw(canvas, texture, rect.x, rect.y);
}

/* Any HP at all shows as a pixel at least, and any wound as one missing. */
static int bar_length(float value, float max, int width) {
    if (value <= 0 || value >= max) {
        return value <= 0 ? 0 : width;
    }
    return clamp_int((int)lroundf(value / max * (float)width), 1, width - 1);
}

void badge_draw_bar(const DrawContext *draw, Rect rect, float value, float shown, float max,
                    int team) {
    Canvas *canvas = ui_canvas(draw->ui);
    int edge = max_int(1, rect.height / 5);
    Rect track = rect_inset(rect, edge, edge);
    Rect filled = track;
    Rect changing = track;
    filled.width = bar_length(fminf(value, shown), max, track.width);
    changing.width = bar_length(fmaxf(value, shown), max, track.width);
    draw_plate(canvas, rect);
    canvas_fill(canvas, track, BAR_TRACK);
    canvas_fill(canvas, changing, COLOUR_TEXT);
    Pixel light = team_colour(team, SHADE_LIGHT);
    canvas_fill(canvas, filled, pixel_mix(team_colour(team, SHADE_MIDDLE), light, 110));
    filled.height = filled.height * 2 / 5;
    canvas_fill(canvas, filled, light);
}

/* The reserve after the lead is on the left, so that a switch turns the three like a wheel. */
Rect piece_medallion_rect(const Camera *camera, const Piece *piece, Pose pose, int slot) {
    Rect ground = piece_ground_rect(camera, piece, pose);
    int size = camera_units(camera, MEDALLION_SIZE);
    bool on_left = slot == (piece->squad.lead + 1) % max_int(piece->squad.count, 1);
    int overhang = camera_units(camera, 1);
    return (Rect){on_left ? ground.x - overhang : rect_right(ground) + overhang - size,
                  rect_bottom(ground) - size + camera_units(camera, 1), size, size};
}

static void draw_reserve(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose,
                         int slot) {
    Canvas *canvas = ui_canvas(draw->ui);
    const Camera *camera = draw->camera;
    const Member *member = &piece->squad.members[slot];
    Rect rect = piece_medallion_rect(camera, piece, pose, slot);
    Figure figure = figure_of_member(rules, member, piece->team);
    const Texture *face = figure_texture_soon(draw->ui, draw->art, figure, rect.width, true);
    canvas_blit(canvas, face, stand_in_rect(face, rect), (Blit){0});
    int small = rect.width * 3 / 5;
    if (member->hp <= 0) {
        canvas_draw(canvas, badge_texture(draw, "icons", "skull", small),
                    rect.x + (rect.width - small) / 2, rect_bottom(rect) - small * 3 / 4);
        return;
    }
    int height = max_int(4, camera_units(camera, 5));
    Rect bar = {rect.x + rect.width / 8, rect_bottom(rect) - height / 2, rect.width * 3 / 4,
                height};
    badge_draw_bar(draw, bar, member->hp, member->hp, member->stats[STAT_HP], piece->team);
    if (member->status != STATUS_NONE) {
        const char *icon = ui_format(draw->ui, "status-%s", status_ids[member->status]);
        canvas_draw(canvas, badge_texture(draw, "icons", icon, small),
                    rect.x + (rect.width - small) / 2, rect.y - small * 2 / 3);
    }
}

static int list_icons(Ui *ui, const Squad *squad, Situation situation,
                      const char *icons[ICONS_MAX]) {
    bool raised = false;
    bool lowered = false;
    for (int stat = 0; stat < RANKED_STATS; stat++) {
        raised |= squad->stance.ranks[stat] > 0;
        lowered |= squad->stance.ranks[stat] < 0;
    }
    int status = squad_lead(squad)->status;
    const char *const all[ICONS_MAX] = {
        situation.is_marked ? "warning" : NULL,
        situation.is_ward ? "crown" : NULL,
        squad->stance.guarding ? "shield" : NULL,
        status != STATUS_NONE ? ui_format(ui, "status-%s", status_ids[status]) : NULL,
        squad->stance.confusion || squad->stance.staggered ? "status-confusion" : NULL,
        raised ? "rank-up" : NULL,
        lowered ? "rank-down" : NULL,
    };
    int count = 0;
    for (int i = 0; i < ICONS_MAX; i++) {
        if (all[i]) {
            icons[count++] = all[i];
        }
    }
    return count;
}

/* Down the right side of the body and then the left, where they leave the face clear. */
static void draw_icons(const DrawContext *draw, const Piece *piece, Rect ground,
                       Situation situation) {
    const char *icons[ICONS_MAX];
    int count = list_icons(draw->ui, &piece->squad, situation, icons);
    int size = camera_units(draw->camera, ICON_SIZE);
    for (int i = 0; i < count; i++) {
        int x = i % 2 ? ground.x - size / 4 : rect_right(ground) - size + size / 4;
        int y = ground.y - size / 3 + i / 2 * size * 2 / 3;
        canvas_draw(ui_canvas(draw->ui), badge_texture(draw, "icons", icons[i], size), x, y);
    }
}

/* A goal or ballista that the piece hides by standing on it is shown beside it instead. */
static void draw_landmark(const DrawContext *draw, Rect ground, Situation situation) {
    int size = camera_units(draw->camera, LANDMARK_SIZE);
    if (situation.on_goal || situation.on_ballista) {
        canvas_draw(ui_canvas(draw->ui),
                    situation.on_goal ? badge_texture(draw, "icons", "flag", size)
                                      : badge_texture(draw, "props", "ballista", size),
                    rect_right(ground) - size / 3, ground.y + size / 8);
    }
}

void badges_draw(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose,
                 Situation situation) {
    const Camera *camera = draw->camera;
    const Squad *squad = &piece->squad;
    const Member *lead = squad_lead(squad);
    Rect ground = piece_ground_rect(camera, piece, pose);
    bool detailed = camera->tile >= DETAIL_TILE_LEAST;
    float units = piece->size > 1 ? 104 : squad->count > 1 && detailed ? 26 : 38;
    int width = camera_units(camera, units);
    int height = max_int(4, camera_units(camera, piece->size > 1 ? 13 : 10));
    Rect bar = {ground.x + (ground.width - width) / 2, rect_bottom(ground) - height, width, height};
    draw_landmark(draw, ground, situation);
    for (int slot = 0; detailed && slot < squad->count; slot++) {
        if (slot != squad->lead && !(pose.away_slots >> slot & 1)) {
            draw_reserve(draw, rules, piece, pose, slot);
        }
    }
    badge_draw_bar(draw, bar, lead->hp, (float)lead->hp + pose.hp_lag, lead->stats[STAT_HP],
                   piece->team);
    if (detailed && lead->hp > 0) {
        draw_icons(draw, piece, ground, situation);
    }
}
