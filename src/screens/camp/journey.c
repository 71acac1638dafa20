/* The map of the journey: the road so far, and the party's walk to the next chapter. */
#include <math.h>

#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"

enum {
    MARKER = 36,
    DOT = 8,
    DOT_SPACING = 19,
    WALKER = 84,
    HOP_HEIGHT = 9,
    HOPS = 6,
    BANNER_HEIGHT = 60,
    BANNER_WIDTH = 660,
    BUTTON_WIDTH = 200,
};

static const double WALK_SECONDS = 1.4;
/* How far a leg of the road bows to the side, as a share of its length. */
static const double BOW = 0.12;
static const Pixel MAP_FRAME = 0xff4a3028U;
static const Pixel ROAD_AHEAD = 0x502a1c30U;

static Point place_of(Rect picture, const Chapter *chapter) {
    return (Point){picture.x + picture.width * chapter->place_x / PLACE_MAX,
                   picture.y + picture.height * chapter->place_y / PLACE_MAX};
}

static Rect square_at(Point middle, int side) {
    return (Rect){middle.x - side / 2, middle.y - side / 2, side, side};
}

/* A point on the road that leads to a chapter; `along` runs from 0 to 1. */
static Point on_road(Rect picture, const Campaign *campaign, int chapter, double along) {
    Point to = place_of(picture, &campaign->chapters[chapter]);
    Point from = place_of(picture, &campaign->chapters[max_int(chapter - 1, 0)]);
    double aside = (chapter % 2 ? BOW : -BOW) * sin(along * M_PI);
    return (Point){from.x + (int)((to.x - from.x) * along - (to.y - from.y) * aside),
                   from.y + (int)((to.y - from.y) * along + (to.x - from.x) * aside)};
}

static void draw_road(Ui *ui, Rect picture, const Campaign *campaign, int chapter, double walked) {
    Point from = on_road(picture, campaign, chapter, 0);
    Point to = on_road(picture, campaign, chapter, 1);
    int dots = (int)hypot(to.x - from.x, to.y - from.y) / DOT_SPACING;
    for (int i = 1; i < dots; i++) {
        double along = (double)i / dots;
        Point at = on_road(picture, campaign, chapter, along);
        if (along <= walked) {
            ui_rounded(ui, square_at(at, DOT + 4), DOT / 2 + 2, COLOUR_INK);
        }
        ui_rounded(ui, square_at(at, DOT), DOT / 2, along <= walked ? COLOUR_GOLD : ROAD_AHEAD);
    }
}

static void draw_marker(Ui *ui, Point at, const Chapter *chapter, int number, int ahead) {
    Rect rect = square_at(at, MARKER);
    Pixel colour = ahead < 0 ? COLOUR_BLUE_DARK : ahead == 0 ? COLOUR_GOLD : COLOUR_BUTTON;
    ui_rounded(ui, rect, MARKER / 2, COLOUR_INK);
    ui_rounded(ui, rect_inset(rect, 3, 3), MARKER / 2 - 3, colour);
    if (ahead < 0) {
        ui_icon(ui, rect_inset(rect, 7, 7), "check");
    } else {
        ui_label(ui, rect_inset(rect, 4, 4), ui_format(ui, "%d", number),
                 STYLE(FACE_NAME, 18, ahead == 0 ? COLOUR_INK : COLOUR_MUTED, ALIGN_CENTRE));
    }
    if (ahead <= 0) {
        ui_tooltip(ui, rect, tr(ui, chapter->name), tr(ui, chapter->description));
    }
}

static void draw_walker(App *app, Rect picture, const Playthrough *playthrough, double walked) {
    const Campaign *campaign = &playthrough->campaign;
    const Party *party = &playthrough->progress.party;
    Id leader = party->hero_count > 0 ? party->heroes[party->squads[0].heroes[0]].loadout.fighter
                                      : campaign->chapters[0].recruits.ids[0];
    Point at = on_road(picture, campaign, playthrough->progress.chapter, walked);
    double hop = walked < 1 ? fabs(sin(walked * HOPS * M_PI)) * HOP_HEIGHT
                            : 1.5 * sin(ui_ambient_time(app->ui) * M_PI);
    Rect rect = {at.x - WALKER / 2, at.y - WALKER - MARKER / 4 - (int)hop, WALKER, WALKER};
    figure_draw(app->ui, app->art, rect,
                figure_of_fighter(&app->rules->fighters[leader], TEAM_PLAYER));
}

/* Returns where the picture is. */
static Rect draw_picture(App *app, const Campaign *campaign) {
    Rect screen = ui_screen(app->ui);
    int width = min_int(screen.width, screen.height * UI_WIDTH_MIN / UI_HEIGHT_MIN);
    Rect picture = rect_centred(screen, width, width * UI_HEIGHT_MIN / UI_WIDTH_MIN);
    ui_fill(app->ui, screen, MAP_FRAME);
    ui_picture_cover(app->ui, picture, scenery_path(app, campaign, campaign->journey).text);
    return picture;
}

static void draw_heading(App *app, Rect row, const Playthrough *playthrough) {
    Ui *ui = app->ui;
    const Campaign *campaign = &playthrough->campaign;
    const char *name = tr(ui, campaign->name);
    TextStyle style = style_centred(style_sized(STYLE_TITLE, 22));
    int width = min_int(ui_text_width(ui, name, style) + 4 * UI_PADDING, BANNER_WIDTH);
    Rect plate = rect_centred(row, width, row.height);
    ui_panel(ui, plate);
    ui_label_cut(ui, rect_inset(plate, UI_PADDING, 4), name, style);
    scenery_tools(app, playthrough, &row);
}

bool journey_frame(App *app, const Playthrough *playthrough, double began) {
    Ui *ui = app->ui;
    const Campaign *campaign = &playthrough->campaign;
    int current = playthrough->progress.chapter;
    double walked = current == 0 ? 1 : ui_progress(ui, began, WALK_SECONDS);
    Rect picture = draw_picture(app, campaign);
    for (int i = 1; i < campaign->chapter_count; i++) {
        draw_road(ui, picture, campaign, i, i < current ? 1 : i == current ? walked : 0);
    }
    for (int i = 0; i < campaign->chapter_count; i++) {
        const Chapter *chapter = &campaign->chapters[i];
        draw_marker(ui, place_of(picture, chapter), chapter, i + 1, i - current);
    }
    draw_walker(app, picture, playthrough, walked);

    Rect room = rect_inset(ui_screen(ui), SCENE_MARGIN, SCENE_MARGIN);
    draw_heading(app, cut_top(&room, 48, 0), playthrough);
    Rect row = rect_centred(cut_bottom(&room, BANNER_HEIGHT + UI_GAP, 0),
                            BANNER_WIDTH + UI_PADDING + BUTTON_WIDTH, BANNER_HEIGHT);
    const Chapter *chapter = playthrough_chapter(playthrough);
    scenery_banner(ui, cut_left(&row, BANNER_WIDTH, UI_PADDING), current, tr(ui, chapter->name),
                   tr(ui, chapter->description));
    ui_default_focus(ui, "journey.go");
    return ui_button(ui, "journey.go", row, (Button){.label = tr(ui, "Set out"), .gold = true});
}
