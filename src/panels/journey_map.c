#include "panels/journey_map.h"

#include <math.h>

#include "base/file.h"
#include "platform/picture.h"

enum { DOT = 8, DOT_SPACING = 19, RING = 4, STAR = 18, NAME_HEIGHT = 20, NAME_WIDTH_MAX = 150 };

static const double BOW = 0.12;
static const Pixel MAP_FRAME = 0xff4a3028U;
static const Pixel ROAD_AHEAD = 0x502a1c30U;
static const Pixel NAME_PLATE = 0xd0140e20U;

/* A campaign in the user's folder is not on the search path, so its own folder is tried first. */
void campaign_scene_draw(Ui *ui, Rect rect, const Campaign *campaign, const char *name) {
    const char *relative = ui_format(ui, "art/scenes/%s.svg", name);
    Path own = path_absolute(picture_find(path_join(campaign->folder, relative).text).text);
    ui_picture_cover(ui, rect, file_exists(own.text) ? own.text : relative);
}

Rect journey_draw_picture(Ui *ui, Rect room, const Campaign *campaign) {
    int width = min_int(room.width, room.height * UI_WIDTH_MIN / UI_HEIGHT_MIN);
    Rect picture = rect_centred(room, width, width * UI_HEIGHT_MIN / UI_WIDTH_MIN);
    ui_fill(ui, room, MAP_FRAME);
    campaign_scene_draw(ui, picture, campaign, campaign->journey);
    return picture;
}

Point journey_place(Rect picture, const Chapter *chapter) {
    return (Point){picture.x + picture.width * chapter->place_x / PLACE_MAX,
                   picture.y + picture.height * chapter->place_y / PLACE_MAX};
}

/* The roads of a fork are straight, so that they do not cross. */
Road journey_road(Rect picture, const Campaign *campaign, int from, int to) {
    double bow = campaign->chapters[from].arrow_count > 1 ? 0 : to % 2 ? BOW : -BOW;
    return (Road){journey_place(picture, &campaign->chapters[from]),
                  journey_place(picture, &campaign->chapters[to]), bow};
}

Point road_point(Road road, double along) {
    Point span = {road.to.x - road.from.x, road.to.y - road.from.y};
    double aside = road.bow * sin(along * M_PI);
    return (Point){road.from.x + (int)(span.x * along - span.y * aside),
                   road.from.y + (int)(span.y * along + span.x * aside)};
}

void road_draw(Ui *ui, Road road, double walked, Pixel colour) {
    int dots = (int)hypot(road.to.x - road.from.x, road.to.y - road.from.y) / DOT_SPACING;
    for (int i = 1; i < dots; i++) {
        double along = (double)i / dots;
        Point at = road_point(road, along);
        if (along <= walked) {
            ui_rounded(ui, square_at(at, DOT + 4), DOT / 2 + 2, COLOUR_INK);
        }
        ui_rounded(ui, square_at(at, DOT), DOT / 2, along <= walked ? colour : ROAD_AHEAD);
    }
}

const char *chapter_icon(const Chapter *chapter) {
    return !chapter_has_battle(chapter) ? "speech" : chapter->is_side ? "chest" : NULL;
}

/* A side mission is square, so that its icon is not the only sign. */
void marker_draw(Ui *ui, Point at, const Chapter *chapter, MarkerLook look, bool selected) {
    static const Pixel colours[] = {[MARKER_AHEAD] = COLOUR_BUTTON,
                                    [MARKER_OPEN] = COLOUR_GOLD,
                                    [MARKER_DONE] = COLOUR_BLUE_DARK,
                                    [MARKER_PASSED] = COLOUR_FAINT};
    Rect rect = square_at(at, JOURNEY_MARKER);
    int radius = chapter->is_side ? JOURNEY_MARKER / 4 : JOURNEY_MARKER / 2;
    if (selected) {
        ui_rounded(ui, rect_inset(rect, -RING - 1, -RING - 1), radius + RING + 1, COLOUR_INK);
        ui_rounded(ui, rect_inset(rect, -RING + 1, -RING + 1), radius + RING - 1, COLOUR_TEXT);
    }
    ui_rounded(ui, rect, radius, COLOUR_INK);
    ui_rounded(ui, rect_inset(rect, 3, 3), radius - 3, colours[look]);
    const char *icon = look == MARKER_DONE     ? "check"
                       : look == MARKER_PASSED ? "minus"
                                               : chapter_icon(chapter);
    if (icon) {
        ui_icon(ui, rect_inset(rect, 7, 7), icon);
    } else {
        ui_label(
            ui, rect_inset(rect, 4, 4), ui_format(ui, "%d", chapter->number),
            STYLE(FACE_NAME, 18, look == MARKER_OPEN ? COLOUR_INK : COLOUR_TEXT, ALIGN_CENTRE));
    }
}

void marker_name(Ui *ui, Point at, const char *name) {
    TextStyle style = STYLE(FACE_LABEL, 13, COLOUR_TEXT, ALIGN_CENTRE);
    int width = min_int(ui_text_width(ui, name, style) + 2 * UI_GAP + 2, NAME_WIDTH_MAX);
    Rect plate = {at.x - width / 2, at.y + JOURNEY_MARKER / 2 + RING + 2, width, NAME_HEIGHT};
    plate = rect_kept_inside(plate, ui_screen(ui));
    ui_rounded(ui, plate, NAME_HEIGHT / 2, NAME_PLATE);
    ui_label_cut(ui, rect_inset(plate, UI_GAP, 0), name, style);
}

void marker_stars(Ui *ui, Point at, int count, unsigned earned) {
    Rect row = {at.x - count * STAR / 2, at.y + JOURNEY_MARKER / 2 + 1, count * STAR, STAR};
    if (count > 0) {
        ui_rounded(ui, rect_inset(row, -4, -1), STAR / 2, NAME_PLATE);
    }
    for (int i = 0; i < count; i++) {
        ui_icon(ui, cut_left(&row, STAR, 0), earned >> i & 1 ? "star" : "star-empty");
    }
}
