/* A land's branching map: every stop ahead, the roads between them, and the choice of the next. */
#include <math.h>

#include "panels/journey_map.h"
#include "platform/audio/audio.h"
#include "screens/expedition/boon_words.h"

enum {
    DISC = 54,
    BOSS_DISC = 104,
    BADGE = 30,
    NAME_HEIGHT = 18,
    PREVIEW_HEIGHT = 104,
    LANE_MAX = 124,
    SWAY = 14,
    WALKER = 84,
    HOPS = 4,
    HOP_HEIGHT = 9,
};

static const double WALK_SECONDS = 0.7;
static const Pixel NAME_PLATE = 0xd0140e20U;
static const Pixel OUT_OF_REACH = 0xa0241e38U;

static const Pixel STOP_COLOURS[] = {
    [STOP_BATTLE] = COLOUR_BUTTON, [STOP_ELITE] = COLOUR_RED_DARK,
    [STOP_BOSS] = COLOUR_RED_DARK, [STOP_CAMP] = 0xff2c7a48U,
    [STOP_SHOP] = 0xff96602aU,     [STOP_ENCOUNTER] = COLOUR_BLUE_DARK,
    [STOP_LOCK] = 0xff6a44b0U,     [STOP_RANGE] = 0xff6a44b0U};
KIND_CHECK(STOP_COLOURS, STOP_KIND_COUNT);

typedef struct StopPlace {
    int row; /* NONE for where the land is entered */
    int index;
} StopPlace;

/* One frame's view of the map. Each array has a bit for each stop of each row. */
typedef struct Chart {
    RunView *view;
    Ui *ui;
    const LandMap *map;
    Rect room;
    StopPlace here;
    StopPlace pointed;             /* the stop that is told of; its index may be NONE */
    unsigned ahead[LAND_ROWS_MAX]; /* the party can still get there */
    unsigned lit[LAND_ROWS_MAX];   /* it can get there by way of the pointed stop */
} Chart;

static const Stop *stop_at(const Chart *chart, StopPlace place) {
    return &chart->map->rows[place.row].stops[place.index];
}

static unsigned ways_from(const Chart *chart, StopPlace place) {
    return place.row == NONE ? (1U << chart->map->rows[0].count) - 1 : stop_at(chart, place)->next;
}

static int stops_in(const Chart *chart, int row) {
    return row == NONE ? 1 : chart->map->rows[row].count;
}

/* Every other lane is set a little back, so that the map looks less like a table. */
static Point place_of(const Chart *chart, StopPlace place) {
    Rect room = chart->room;
    int count = stops_in(chart, place.row);
    int lane = min_int(LANE_MAX, room.height / count);
    int sway = count == 1 ? 0 : (place.row + place.index) % 2 ? SWAY : -SWAY;
    int left = room.x + WALKER / 2;
    int span = room.width - WALKER / 2 - BOSS_DISC * 2 / 3;
    return (Point){left + span * (place.row + 1) / chart->map->row_count + sway,
                   rect_centre(room).y - NAME_HEIGHT / 2 +
                       lane * (2 * place.index + 1 - count) / 2};
}

/* Marks all that lies onward from the stops that are marked. */
static void spread(const Chart *chart, unsigned *marks) {
    for (int row = 0; row + 1 < chart->map->row_count; row++) {
        for (int i = 0; i < stops_in(chart, row); i++) {
            marks[row + 1] |= marks[row] >> i & 1 ? ways_from(chart, (StopPlace){row, i}) : 0;
        }
    }
}

/* Marks the stops from which the party could go on to a marked one. */
static void trace_back(Chart *chart) {
    for (int row = chart->pointed.row - 1; row > chart->here.row; row--) {
        for (int i = 0; i < stops_in(chart, row); i++) {
            bool leads = ways_from(chart, (StopPlace){row, i}) & chart->lit[row + 1];
            chart->lit[row] |= leads ? chart->ahead[row] & 1U << i : 0;
        }
    }
}

static bool is_marked(const unsigned *marks, StopPlace place) {
    return place.row != NONE && marks[place.row] >> place.index & 1;
}

static bool was_visited(const Chart *chart, StopPlace place) {
    return place.row == NONE ||
           (place.row <= chart->here.row && chart->map->rows[place.row].taken == place.index);
}

static bool is_open(const Chart *chart, StopPlace place) {
    return place.row == chart->here.row + 1 && is_marked(chart->ahead, place);
}

static const char *stop_id(Ui *ui, StopPlace place) {
    return ui_format(ui, "map.%d.%d", place.row, place.index);
}

static Rect disc_of(const Chart *chart, StopPlace place) {
    return square_at(place_of(chart, place),
                     stop_at(chart, place)->kind == STOP_BOSS ? BOSS_DISC : DISC);
}

static void set_out(RunView *view) {
    const Fighter *leader = hero_fighter(view->rules, &view->run->party.heroes[run_leader(view)]);
    audio_play(view->app->audio, sound_of_gait(gait_ids[leader->gait]));
    view->scene.walks = true;
    view->scene.walk_began = ui_time(view->ui);
}

static void touch_stop(Chart *chart, StopPlace place) {
    RunScene *scene = &chart->view->scene;
    if (!is_marked(chart->ahead, place)) {
        return;
    }
    Touch touch = ui_touch(chart->ui, stop_id(chart->ui, place),
                           rect_inset(disc_of(chart, place), -6, -6), TOUCH_NO_RING);
    if (scene->walks) {
        return;
    }
    chart->pointed = touch.hovered ? place : chart->pointed;
    if (touch.clicked && is_open(chart, place)) {
        if (scene->chosen == place.index) {
            set_out(chart->view);
        }
        scene->chosen = place.index;
    }
}

static void draw_road(const Chart *chart, StopPlace from, StopPlace to) {
    Road road = {place_of(chart, from), place_of(chart, to), 0};
    bool starts_here = from.row == chart->here.row && from.index == chart->here.index;
    if (was_visited(chart, from) && was_visited(chart, to)) {
        road_draw(chart->ui, road, 1, COLOUR_BLUE_LIGHT);
    } else if ((starts_here || is_marked(chart->lit, from)) && is_marked(chart->lit, to)) {
        road_draw(chart->ui, road, 1, COLOUR_GOLD);
    } else {
        road_draw(chart->ui, road, starts_here || is_marked(chart->ahead, from), COLOUR_TEXT);
    }
}

static void draw_roads(const Chart *chart) {
    for (int row = NONE; row + 1 < chart->map->row_count; row++) {
        for (int i = 0; i < stops_in(chart, row); i++) {
            for (int next = 0; next < stops_in(chart, row + 1); next++) {
                if (ways_from(chart, (StopPlace){row, i}) >> next & 1) {
                    draw_road(chart, (StopPlace){row, i}, (StopPlace){row + 1, next});
                }
            }
        }
    }
}

static void circle(Ui *ui, Rect square, int inset, Pixel colour) {
    ui_rounded(ui, rect_inset(square, inset, inset), square.width / 2 - inset, colour);
}

static void draw_start(const Chart *chart) {
    Rect disc = square_at(place_of(chart, (StopPlace){NONE, 0}), BADGE + UI_GAP);
    circle(chart->ui, disc, 0, COLOUR_INK);
    circle(chart->ui, disc, 3, COLOUR_BLUE_DARK);
    ui_icon(chart->ui, rect_inset(disc, UI_GAP, UI_GAP), "flag");
}

static void draw_name(const Chart *chart, Rect disc, const char *name, Pixel colour) {
    TextStyle style = STYLE(FACE_LABEL, 12, colour, ALIGN_CENTRE);
    int most = chart->room.width / chart->map->row_count - 2 * SWAY;
    int width = min_int(ui_text_width(chart->ui, name, style) + 2 * UI_GAP, most);
    Rect plate = rect_centred((Rect){disc.x, rect_bottom(disc) + 2, disc.width, NAME_HEIGHT}, width,
                              NAME_HEIGHT);
    ui_rounded(chart->ui, plate, NAME_HEIGHT / 2, NAME_PLATE);
    ui_label(chart->ui, rect_inset(plate, 4, 0), name, style);
}

static void draw_emblem(const Chart *chart, Rect disc, const Stop *stop) {
    const RunView *view = chart->view;
    Id boss = stop->kind == STOP_BOSS ? view->data.groups[stop->group].boss : NONE;
    circle(chart->ui, disc, 0, COLOUR_INK);
    circle(chart->ui, disc, 3, STOP_COLOURS[stop->kind]);
    if (boss == NONE) {
        ui_icon(chart->ui, rect_inset(disc, 8, 8),
                ui_format(chart->ui, "stop-%s", stop_kind_ids[stop->kind]));
    } else {
        figure_draw(chart->ui, view->app->art, rect_moved(rect_inset(disc, -6, -6), 0, -UI_PADDING),
                    figure_of_boss(&view->rules->bosses[boss], TEAM_ENEMY));
    }
}

static void draw_stop(Chart *chart, StopPlace place) {
    Ui *ui = chart->ui;
    const Stop *stop = stop_at(chart, place);
    Rect disc = disc_of(chart, place);
    bool is_pointed = place.row == chart->pointed.row && place.index == chart->pointed.index;
    bool is_chosen = is_open(chart, place) && place.index == chart->view->scene.chosen;
    if (is_open(chart, place) || is_pointed) {
        int ring = is_chosen    ? 11
                   : is_pointed ? 8
                                : 7 + (int)lround(sin(ui_ambient_time(ui) * M_PI));
        circle(ui, disc, -ring, COLOUR_INK);
        circle(ui, disc, 2 - ring, is_pointed || is_chosen ? COLOUR_TEXT : COLOUR_GOLD);
        circle(ui, disc, -4, is_open(chart, place) ? COLOUR_GOLD : COLOUR_TEXT);
    }
    draw_emblem(chart, disc, stop);
    if (!is_marked(chart->ahead, place)) {
        circle(ui, disc, 0, OUT_OF_REACH);
        ui_icon(ui, rect_inset(disc, 10, 10), was_visited(chart, place) ? "check" : NULL);
        return;
    }
    if (stop_has_prize(stop) && stop->kind != STOP_BOSS) {
        Rect badge = {rect_right(disc) - BADGE * 2 / 3, disc.y - BADGE / 4, BADGE, BADGE};
        circle(ui, badge, 0, COLOUR_INK);
        circle(ui, badge, 2, COLOUR_TEXT);
        ui_icon(ui, rect_inset(badge, 5, 5), offer_kind_icon(stop->prize));
    }
    draw_name(chart, disc, tr(ui, stop_kind_names[stop->kind]),
              is_open(chart, place) ? COLOUR_GOLD : COLOUR_TEXT);
}

/* Returns true once it has arrived. */
static bool draw_walker(const Chart *chart) {
    const RunView *view = chart->view;
    Point at = place_of(chart, chart->here);
    double walked =
        view->scene.walks ? ui_progress(chart->ui, view->scene.walk_began, WALK_SECONDS) : 0;
    if (view->scene.walks) {
        StopPlace goal = {chart->here.row + 1, view->scene.chosen};
        at = road_point((Road){at, place_of(chart, goal), 0}, walked);
    }
    double hop = view->scene.walks ? fabs(sin(walked * HOPS * M_PI)) * HOP_HEIGHT
                                   : 1.5 * sin(ui_ambient_time(chart->ui) * M_PI);
    Rect rect = {at.x - WALKER / 2, at.y - WALKER * 3 / 4, WALKER, WALKER};
    figure_draw_shadow(chart->ui, rect);
    figure_draw(chart->ui, view->app->art, rect_moved(rect, 0, -(int)hop),
                run_hero_figure(view, run_leader(view)));
    return walked >= 1;
}

static void for_each_stop(Chart *chart, void (*visit)(Chart *chart, StopPlace place)) {
    for (int row = 0; row < chart->map->row_count; row++) {
        for (int i = 0; i < stops_in(chart, row); i++) {
            visit(chart, (StopPlace){row, i});
        }
    }
}

static Chart chart_make(RunView *view, Rect room) {
    const Expedition *run = view->run;
    unsigned ways = expedition_ways(run);
    int first = 0;
    while (!(ways >> first & 1)) {
        first++;
    }
    view->scene.chosen = ways == 1U << first ? first : view->scene.chosen;
    Chart chart = {view,
                   view->ui,
                   &run->map,
                   room,
                   .here = {run->row, run->row == NONE ? 0 : run->map.rows[run->row].taken},
                   .pointed = {run->row + 1, view->scene.chosen}};
    chart.ahead[run->row + 1] = ways;
    spread(&chart, chart.ahead);
    ui_default_focus(view->ui, stop_id(view->ui, (StopPlace){run->row + 1, first}));
    return chart;
}

static void explain_map(const RunView *view, Rect plate) {
    Ui *ui = view->ui;
    Rect room = rect_inset(ui_panel(ui, plate), UI_GAP, 0);
    const ExpeditionLand *land = expedition_land(view->run);
    Rect head = cut_top(&room, 28, 4);
    cut_left(
        &head,
        ui_label(ui, head, tr(ui, "Choose where to go: click a golden marker."), STYLE_HEADING),
        UI_PADDING);
    ui_label(ui, head,
             tr(ui, "Squads in this land: {count}", ARGS(INT_ARG("count", land->squad_count))),
             style_aligned(style_coloured(STYLE_LABEL, COLOUR_BLUE_LIGHT), ALIGN_RIGHT));
    bool is_new = view->run->land > 0 && view->run->row == NONE;
    ui_prose(
        ui, room,
        is_new ? tr(ui, land->label.description)
               : tr(ui,
                    "Point at any stop to see who waits there, and the roads that lead to it. The "
                    "small badge shows the kind of prize. Wounds last, so plan a way past a camp."),
        style_sized(STYLE_PROSE, 15));
}

void land_map_frame(RunView *view) {
    Ui *ui = view->ui;
    bars_backdrop(view, "");
    RunRoom room = bars_around(view);
    Rect preview = cut_bottom(&room.middle, PREVIEW_HEIGHT, UI_GAP);
    Chart chart = chart_make(view, room.middle);
    for_each_stop(&chart, touch_stop);
    if (chart.pointed.index == NONE) {
        explain_map(view, preview);
    } else {
        chart.lit[chart.pointed.row] = 1U << chart.pointed.index;
        trace_back(&chart);
        stop_preview_draw(view, preview, chart.pointed.row, stop_at(&chart, chart.pointed));
    }
    draw_roads(&chart);
    draw_start(&chart);
    for_each_stop(&chart, draw_stop);
    if (draw_walker(&chart)) {
        run_request(view, (Decision){DECIDE_TRAVEL, .index = view->scene.chosen});
    }
    Button go = {.label = tr(ui, "Set out"),
                 .gold = true,
                 .shortcut = SHORTCUT_END_TURN,
                 .refusal = view->scene.chosen == NONE
                                ? tr(ui, "Choose where to go: click a golden marker.")
                                : NULL};
    if (bars_action(view, "map.go", &room.actions, go) && !view->scene.walks) {
        set_out(view);
    }
}
