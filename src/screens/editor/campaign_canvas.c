/* The journey map as a graph to edit: chapters are dragged, and arrows drawn from a handle. */
#include <math.h>

#include "panels/journey_map.h"
#include "screens/editor/campaign_tab.h"

enum { HEAD = 32, HANDLE = 22, HANDLE_OFFSET = 34, DRAG_LEAST = 5, DEGREES_STEP = 10 };

typedef struct Graph {
    TabContext *context;
    Ui *ui;
    CampaignCanvas *canvas;
    Rect picture;
    Campaign shown; /* a copy of the chapters, in which the dragged one is where the pointer is */
} Graph;

static Pixel arrow_colour(const Graph *graph, const Arrow *arrow) {
    return arrow->proviso.count > 0                   ? COLOUR_BLUE_LIGHT
           : graph->shown.chapters[arrow->to].is_side ? COLOUR_TEXT
                                                      : COLOUR_GOLD;
}

/* Returns its place. Each direction is a picture of its own, so there are only a few. */
static Rect draw_head(Ui *ui, Road road, double along, Pixel colour) {
    double angle = atan2(road.to.y - road.from.y, road.to.x - road.from.x);
    int degrees = (int)lround(angle * 180 / M_PI / DEGREES_STEP) * DEGREES_STEP;
    Rect rect = square_at(road_point(road, along), HEAD);
    ui_svg(ui, rect,
           ui_format(ui,
                     "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path "
                     "transform='rotate(%d 12 12)' d='M22 12 5 4v16z' fill='#%06x' "
                     "stroke='#2a1c30' stroke-width='2' stroke-linejoin='round'/></svg>",
                     degrees, (unsigned)(colour & 0xffffffU)));
    return rect;
}

static void run_arrow(Graph *graph, int from, int index) {
    Ui *ui = graph->ui;
    const Arrow *arrow = &graph->shown.chapters[from].arrows[index];
    if (arrow->to == NONE) {
        return;
    }
    Road road = journey_road(graph->picture, &graph->shown, from, arrow->to);
    road.bow = 0;
    road_draw(ui, road, 1, arrow_colour(graph, arrow));
    Rect head = draw_head(ui, road, 0.55, arrow_colour(graph, arrow));
    ui_tooltip(ui, head, NULL,
               arrow->proviso.count
                   ? tr(ui, "Open only if its condition is met. Click to change it.")
                   : tr(ui, "Click to give this arrow a condition, or remove it."));
    if (ui_touch(ui, ui_format(ui, "campaign.arrow.%d.%d", from, index), head, TOUCH_NO_FOCUS)
            .clicked) {
        graph->context->project->place = (CampaignPlace){from, .section = IN_ARROWS};
    }
}

static void link_chapters(Graph *graph, int from, int to) {
    const char *refusal = campaign_arrow_refusal(&graph->shown, from, to);
    if (refusal) {
        ui_toast_error(graph->ui, tr(graph->ui, refusal));
        return;
    }
    campaign_add_arrow(graph->context->campaign, from, to);
    campaign_commit(graph->context, NULL);
}

static Rect marker_rect(const Graph *graph, int chapter) {
    return square_at(journey_place(graph->picture, &graph->shown.chapters[chapter]),
                     JOURNEY_MARKER + UI_GAP);
}

static void run_marker(Graph *graph, int index) {
    Ui *ui = graph->ui;
    CampaignPlace *place = &graph->context->project->place;
    const Chapter *chapter = &graph->shown.chapters[index];
    Rect rect = marker_rect(graph, index);
    Touch touch = ui_touch(ui, ui_format(ui, "campaign.chapter.%d", index), rect, TOUCH_PLAIN);
    if ((touch.pressed || touch.clicked) && place->chapter != index) {
        *place = (CampaignPlace){index, .section = place->section};
    }
    if (touch.pressed && touch.held) {
        *graph->canvas = (CampaignCanvas){.dragged = index + 1, .grip = ui_pointer(ui)};
    }
    if (touch.double_clicked) {
        graph->context->map_wanted = project_map_of_chapter(graph->context->project, chapter->map);
        graph->context->tab_wanted = chapter_has_battle(chapter) ? NULL : &story_tab;
    }
    bool is_target = graph->canvas->linking && rect_contains(rect, ui_pointer(ui));
    marker_draw(ui, rect_centre(rect), chapter,
                place->chapter == index ? MARKER_OPEN : MARKER_AHEAD,
                place->chapter == index || touch.hovered || is_target);
    marker_name(ui, rect_centre(rect), chapter_title(ui, chapter));
    if (index == 0) {
        ui_icon(ui, (Rect){rect.x - HANDLE / 3, rect.y - HANDLE / 2, HANDLE, HANDLE}, "flag");
    }
}

static void run_handle(Graph *graph, int chapter) {
    Ui *ui = graph->ui;
    Point at = rect_centre(marker_rect(graph, chapter));
    Rect rect = rect_kept_inside(
        square_at((Point){at.x + HANDLE_OFFSET * 3 / 4, at.y - HANDLE_OFFSET * 3 / 4}, HANDLE),
        graph->picture);
    Touch touch = ui_touch(ui, "campaign.handle", rect, TOUCH_NO_FOCUS);
    graph->canvas->linking = touch.pressed ? chapter + 1 : graph->canvas->linking;
    ui_tooltip(ui, rect, NULL, tr(ui, "Drag this to another chapter to draw an arrow."));
    ui_rounded(ui, rect, HANDLE / 2, COLOUR_INK);
    ui_rounded(ui, rect_inset(rect, 2, 2), HANDLE / 2 - 2,
               touch.hovered ? COLOUR_BLUE : COLOUR_BLUE_DARK);
    ui_icon(ui, rect_inset(rect, 4, 4), "arrow-right");
}

static void follow_link(Graph *graph, int from) {
    Ui *ui = graph->ui;
    Road road = {rect_centre(marker_rect(graph, from)), ui_pointer(ui), 0};
    if (ui_pointer_is_held(ui)) {
        road_draw(ui, road, 1, COLOUR_GOLD);
        draw_head(ui, road, 1, COLOUR_GOLD);
        return;
    }
    graph->canvas->linking = 0;
    for (int to = 0; to < graph->shown.chapter_count; to++) {
        if (to != from && rect_contains(marker_rect(graph, to), road.to)) {
            link_chapters(graph, from, to);
            return;
        }
    }
    ui_toast(ui, tr(ui, "Drag this to another chapter to draw an arrow."));
}

/* The document changes only when the button is let go, so that a drag is one step. */
static void follow_drag(Graph *graph, Chapter *chapter, int index) {
    Point pointer = ui_pointer(graph->ui);
    Point moved = {pointer.x - graph->canvas->grip.x, pointer.y - graph->canvas->grip.y};
    bool has_moved = abs(moved.x) + abs(moved.y) >= DRAG_LEAST;
    if (has_moved) {
        Rect picture = graph->picture;
        chapter->place_x = clamp_int(chapter->place_x + moved.x * PLACE_MAX / picture.width,
                                     PLACE_LEFT, PLACE_RIGHT);
        chapter->place_y = clamp_int(chapter->place_y + moved.y * PLACE_MAX / picture.height,
                                     PLACE_TOP, PLACE_BOTTOM);
    }
    if (ui_pointer_is_held(graph->ui)) {
        return;
    }
    graph->canvas->dragged = 0;
    if (has_moved) {
        campaign_move_chapter(graph->context->campaign, index, chapter->place_x, chapter->place_y);
        campaign_commit(graph->context, NULL);
    }
}

void campaign_canvas(TabContext *context, CampaignCanvas *canvas, Rect rect) {
    Ui *ui = context->ui;
    const Campaign *campaign = &context->campaign->campaign;
    int count = campaign->chapter_count;
    Chapter *chapters = ui_scratch(ui, (size_t)count, sizeof *chapters);
    for (int i = 0; i < count; i++) {
        chapters[i] = campaign->chapters[i];
    }
    ui_push_clip(ui, rect);
    Graph graph = {context,
                   ui,
                   canvas,
                   journey_draw_picture(ui, rect, campaign),
                   {.chapters = chapters, .chapter_count = count}};
    if (ui_touch(ui, "campaign.ground", rect, TOUCH_NO_FOCUS | TOUCH_SILENT).clicked) {
        context->project->place.chapter = NONE;
    }
    if (in_range(canvas->dragged, 1, count)) {
        follow_drag(&graph, &chapters[canvas->dragged - 1], canvas->dragged - 1);
    }
    for (int from = 0; from < count; from++) {
        for (int i = 0; i < chapters[from].arrow_count; i++) {
            run_arrow(&graph, from, i);
        }
    }
    for (int i = 0; i < count; i++) {
        run_marker(&graph, i);
    }
    if (context->project->place.chapter != NONE && count > 1) {
        run_handle(&graph, context->project->place.chapter);
    }
    if (in_range(canvas->linking, 1, count)) {
        follow_link(&graph, canvas->linking - 1);
    }
    ui_pop_clip(ui);
}
