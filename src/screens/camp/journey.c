/* The map of the journey: the road so far, the stars earned, and the choice of where to go. */
#include <math.h>

#include "campaign/roads.h"
#include "panels/journey_map.h"
#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"
#include "view/text/describe.h"
#include "view/text/star_words.h"

enum {
    WALKER = 84,
    HOP_HEIGHT = 9,
    HOPS = 6,
    BANNER_HEIGHT = 60,
    BANNER_WIDTH = 660,
    BUTTON_WIDTH = 200,
    STARS_HEIGHT = 52,
    STARS_WIDTH = 1140,
    STAR_ICON = 28,
    PROMPT_HEIGHT = 30,
};

static const double WALK_SECONDS = 1.4;

/* A frame's view of the scene. */
typedef struct Journey {
    App *app;
    Ui *ui;
    const Campaign *campaign;
    const Progress *progress;
    JourneyScene *scene;
    ChapterSet open;
    Rect picture;
} Journey;

/* The chapter proposed is open even if no arrow says so, as when a play-test starts there. */
static ChapterSet open_chapters(const Playthrough *playthrough) {
    const Progress *progress = &playthrough->progress;
    return progress_open(progress, &playthrough->campaign) |
           (chapter_bit(progress->chapter) & ~progress->done);
}

/* A map that cannot be read shows no stars; setting out for it tells why. */
static void read_stars(App *app, const Playthrough *playthrough, JourneyScene *scene) {
    if (scene->language == app_language(app)) {
        return;
    }
    scene->language = app_language(app);
    ChapterSet known = playthrough->progress.done | open_chapters(playthrough);
    for (int i = 0; i < playthrough->campaign.chapter_count; i++) {
        PlayableMap map;
        Error ignored;
        if (known & chapter_bit(i) && chapter_has_battle(&playthrough->campaign.chapters[i]) &&
            playthrough_read_map(playthrough, i, &map, &ignored)) {
            scene->stars[i].count = map.scenario.star_count;
            for (int star = 0; star < map.scenario.star_count; star++) {
                text_copy(scene->stars[i].words[star], STAR_WORDS_SIZE,
                          star_words(ui_catalogue(app->ui), &map.scenario, star).text);
            }
            playable_free(&map);
        }
    }
}

static bool lacks_stars(const Progress *progress, const JourneyScene *scene, int chapter) {
    return ((1U << scene->stars[chapter].count) - 1) & ~(unsigned)progress->stars[chapter];
}

bool journey_has_detours(App *app, const Playthrough *playthrough, JourneyScene *scene) {
    read_stars(app, playthrough, scene);
    bool found = open_chapters(playthrough);
    for (int i = 0; i < playthrough->campaign.chapter_count; i++) {
        found |= lacks_stars(&playthrough->progress, scene, i);
    }
    return found;
}

/* A side mission is a surprise until it opens. */
static bool is_shown(const Journey *journey, int chapter) {
    return !journey->campaign->chapters[chapter].is_side ||
           (journey->progress->done | journey->open) & chapter_bit(chapter);
}

/* Where the party walks from to reach the chosen chapter: that itself, if no road joins them. */
static int walk_start(const Journey *journey) {
    int station = journey->progress->station;
    int chosen = journey->scene->chosen;
    bool walks = station != NONE && journey->open & chapter_bit(chosen) &&
                 roads_find_arrow(journey->campaign, station, chosen) != NONE;
    return walks ? station : chosen;
}

static void draw_roads(const Journey *journey, double walked) {
    const Campaign *campaign = journey->campaign;
    ChapterSet done = journey->progress->done;
    for (int from = 0; from < campaign->chapter_count; from++) {
        const Chapter *chapter = &campaign->chapters[from];
        for (int i = 0; is_shown(journey, from) && i < chapter->arrow_count; i++) {
            int to = chapter->arrows[i].to;
            bool is_behind = done & chapter_bit(from) && done & chapter_bit(to);
            bool is_taken = from == walk_start(journey) && to == journey->scene->chosen;
            if (is_shown(journey, to)) {
                road_draw(journey->ui, journey_road(journey->picture, campaign, from, to),
                          is_taken ? walked : is_behind, COLOUR_GOLD);
            }
        }
    }
}

static bool has_choice(const Journey *journey) {
    return journey->open & (journey->open - 1);
}

static MarkerLook look_of(const Journey *journey, int chapter) {
    int station = journey->progress->station;
    if (progress_has_done(journey->progress, chapter)) {
        return MARKER_DONE;
    }
    if (journey->open & chapter_bit(chapter)) {
        return MARKER_OPEN;
    }
    bool is_ahead =
        station == NONE || roads_reach(journey->campaign, station) & chapter_bit(chapter);
    return is_ahead ? MARKER_AHEAD : MARKER_PASSED;
}

static void run_marker(const Journey *journey, int index) {
    Ui *ui = journey->ui;
    JourneyScene *scene = journey->scene;
    const Chapter *chapter = &journey->campaign->chapters[index];
    Point at = journey_place(journey->picture, chapter);
    Rect rect = square_at(at, JOURNEY_MARKER + UI_GAP);
    MarkerLook look = look_of(journey, index);
    rect.height += JOURNEY_MARKER / 2; /* for its name or its stars */
    Touch touch = {0};
    if (look == MARKER_PASSED) {
        ui_tooltip(ui, rect, tr(ui, chapter->name), tr(ui, "The road not taken."));
    } else if (look != MARKER_AHEAD) {
        touch = ui_touch(ui, ui_format(ui, "journey.chapter.%d", index), rect, TOUCH_PLAIN);
        ui_tooltip(ui, rect, tr(ui, chapter->name), tr(ui, chapter->description));
    }
    if (touch.clicked && scene->chosen != index) {
        scene->chosen = index;
        scene->walk_began = ui_time(ui);
    }
    marker_draw(ui, at, chapter, look, scene->chosen == index || touch.hovered);
    if (look == MARKER_DONE) {
        marker_stars(ui, at, scene->stars[index].count, journey->progress->stars[index]);
    } else if (look == MARKER_OPEN && has_choice(journey)) {
        marker_name(ui, at, tr(ui, chapter->name));
    }
}

/* NONE until somebody has joined, or is about to. */
static Id leader_of(const Journey *journey) {
    const Party *party = &journey->progress->party;
    IdList first = journey->campaign->chapters[0].recruits;
    if (party->hero_count > 0) {
        return party->heroes[party->squads[0].heroes[0]].loadout.fighter;
    }
    return first.count > 0 ? first.ids[0] : NONE;
}

static void draw_walker(const Journey *journey, double walked) {
    App *app = journey->app;
    Id leader = leader_of(journey);
    if (leader == NONE) {
        return;
    }
    Point at = road_point(journey_road(journey->picture, journey->campaign, walk_start(journey),
                                       journey->scene->chosen),
                          walked);
    double hop = walked > 0 && walked < 1 ? fabs(sin(walked * HOPS * M_PI)) * HOP_HEIGHT
                                          : 1.5 * sin(ui_ambient_time(app->ui) * M_PI);
    Rect rect = {at.x - WALKER / 2, at.y - WALKER - JOURNEY_MARKER / 4 - (int)hop, WALKER, WALKER};
    figure_draw(app->ui, app->art, rect,
                figure_of_fighter(&app->rules->fighters[leader], TEAM_PLAYER));
}

static void draw_plate(Ui *ui, Rect row, const char *text, TextStyle style) {
    int width = min_int(ui_text_width(ui, text, style) + 4 * UI_PADDING, BANNER_WIDTH);
    Rect plate = rect_centred(row, width, row.height);
    if (row.height > PROMPT_HEIGHT) {
        ui_panel(ui, plate);
    } else {
        ui_plate(ui, plate);
    }
    ui_label_cut(ui, rect_inset(plate, UI_PADDING, 4), text, style_centred(style));
}

static void draw_star_total(const Journey *journey, Rect row) {
    int most = 0;
    for (int i = 0; i < journey->campaign->chapter_count; i++) {
        most += progress_has_done(journey->progress, i) ? journey->scene->stars[i].count : 0;
    }
    if (most == 0) {
        return;
    }
    Ui *ui = journey->ui;
    Rect plate = cut_left(&row, BUTTON_WIDTH * 3 / 4, 0);
    ui_panel(ui, plate);
    ui_tooltip(ui, plate, tr(ui, "Stars"),
               tr(ui, "Click a chapter that you have won to go back for its stars."));
    plate = rect_inset(plate, UI_PADDING, 10);
    ui_icon(ui, cut_left(&plate, plate.height, UI_GAP), "star");
    ui_label(ui, plate, ui_format(ui, "%d / %d", progress_star_total(journey->progress), most),
             STYLE_NUMBER);
}

static const char *prize_text(const Journey *journey, Prize prize) {
    Ui *ui = journey->ui;
    const Rules *rules = journey->app->rules;
    const char *parts[] = {
        prize.gold ? tr(ui, "+{gold} gold", ARGS(INT_ARG("gold", prize.gold))) : NULL,
        prize.item != NONE ? tr(ui, rules->items[prize.item].label.name) : NULL,
        prize.recruit != NONE ? tr(ui, "A recruit") : NULL,
    };
    const char *text = "";
    for (int i = 0; i < COUNT_OF(parts); i++) {
        text = parts[i] ? ui_format(ui, "%s%s%s", text, *text ? ", " : "", parts[i]) : text;
    }
    return text;
}

/* Its picture goes on the right of the cell, and what it does in the cell's tooltip. */
static void draw_prize_item(const Journey *journey, Rect *cell, Id item) {
    Ui *ui = journey->ui;
    const Rules *rules = journey->app->rules;
    ui_tooltip(ui, *cell, tr(ui, rules->items[item].label.name),
               describe_trait(ui_catalogue(ui), rules, &rules->items[item]).text);
    scenery_item(journey->app, cut_right(cell, cell->height, UI_GAP / 2), item);
}

static void draw_chosen_stars(const Journey *journey, Rect row) {
    Ui *ui = journey->ui;
    int chosen = journey->scene->chosen;
    const ChapterStars *stars = &journey->scene->stars[chosen];
    for (int i = 0; i < stars->count; i++) {
        bool is_earned = journey->progress->stars[chosen] >> i & 1;
        Prize paid = journey->campaign->chapters[chosen].prizes[i];
        const char *prize = prize_text(journey, paid);
        Rect cell = rect_column(row, i, STARS_MAX, UI_GAP);
        ui_plate(ui, cell);
        ui_tooltip(ui, cell, NULL, stars->words[i]);
        cell = rect_inset(cell, UI_GAP + 2, UI_GAP - 2);
        ui_icon(ui, cut_left(&cell, STAR_ICON, UI_GAP), is_earned ? "star" : "star-empty");
        if (paid.item != NONE) {
            draw_prize_item(journey, &cell, paid.item);
        }
        if (*prize) {
            ui_label_cut(ui, cut_bottom(&cell, cell.height / 2, 0), prize,
                         style_coloured(STYLE_CAPTION, is_earned ? COLOUR_FAINT : COLOUR_GOLD));
        }
        ui_label_cut(ui, cell, stars->words[i], STYLE_LABEL);
    }
}

static bool go_button(const Journey *journey, Rect rect) {
    Ui *ui = journey->ui;
    int chosen = journey->scene->chosen;
    Button go = {.label = tr(ui, "Set out"), .gold = true};
    if (progress_has_done(journey->progress, chosen)) {
        go.label = tr(ui, "Play it again");
        int limit = progress_level_limit(journey->progress, journey->campaign, chosen);
        go.tooltip = tr(ui,
                        "It pays only for new stars, and the story stays as it was. Nobody fights "
                        "above level {level}.",
                        ARGS(INT_ARG("level", limit)));
        go.refusal = lacks_stars(journey->progress, journey->scene, chosen)
                         ? NULL
                         : tr(ui, "There is nothing left to earn here.");
    }
    ui_default_focus(ui, "journey.go");
    return ui_button(ui, "journey.go", rect, go);
}

static bool skip_button(const Journey *journey, Rect *row) {
    Ui *ui = journey->ui;
    int chosen = journey->scene->chosen;
    bool can_skip = journey->open & chapter_bit(chosen) &&
                    chapter_has_battle(&journey->campaign->chapters[chosen]);
    journey->scene->skips_battle = ui_button(
        ui, "journey.skip", cut_right(row, BUTTON_WIDTH, UI_GAP),
        (Button){tr(ui, "Skip the battle"), "skip",
                 tr(ui, "Only in a play-test: see the story, and go on as if you had won."),
                 .disabled = !can_skip});
    return journey->scene->skips_battle;
}

/* The banner moves to the top where it would cover a marker that the player may want. */
static bool foot_is_taken(const Journey *journey, Rect foot) {
    for (int i = 0; i < journey->campaign->chapter_count; i++) {
        Point at = journey_place(journey->picture, &journey->campaign->chapters[i]);
        if ((journey->open | journey->progress->done) & chapter_bit(i) && rect_contains(foot, at)) {
            return true;
        }
    }
    return false;
}

static bool run_banner(const Journey *journey, Rect room, bool is_test) {
    int width = BANNER_WIDTH + UI_PADDING + BUTTON_WIDTH + (is_test ? BUTTON_WIDTH + UI_GAP : 0);
    Rect rest = rect_centred(room, width, room.height);
    Rect widest = rect_centred(room, STARS_WIDTH, room.height);
    Rect foot = cut_bottom(&widest, BANNER_HEIGHT + STARS_HEIGHT + 2 * UI_GAP, 0);
    Rect (*cut)(Rect *, int, int) = foot_is_taken(journey, foot) ? cut_top : cut_bottom;
    cut(&rest, UI_GAP / 2, 0);
    Rect row = cut(&rest, BANNER_HEIGHT, UI_GAP + 2);
    draw_chosen_stars(journey,
                      rect_centred(cut(&rest, STARS_HEIGHT, 0), STARS_WIDTH, STARS_HEIGHT));
    scenery_banner(journey->ui, cut_left(&row, BANNER_WIDTH, UI_PADDING),
                   &journey->campaign->chapters[journey->scene->chosen]);
    bool skips = is_test && skip_button(journey, &row);
    return go_button(journey, row) || skips;
}

bool journey_frame(App *app, const Playthrough *playthrough, JourneyScene *scene) {
    Ui *ui = app->ui;
    const Campaign *campaign = &playthrough->campaign;
    read_stars(app, playthrough, scene);
    Journey journey = {app,
                       ui,
                       campaign,
                       &playthrough->progress,
                       scene,
                       open_chapters(playthrough),
                       journey_draw_picture(ui, ui_screen(ui), campaign)};
    double walked = walk_start(&journey) == scene->chosen
                        ? 1
                        : ui_progress(ui, scene->walk_began, WALK_SECONDS);
    draw_roads(&journey, walked);
    /* At a fork the party waits where it is, and hides no marker. */
    if (has_choice(&journey)) {
        draw_walker(&journey, 0);
    }
    for (int i = 0; i < campaign->chapter_count; i++) {
        if (is_shown(&journey, i)) {
            run_marker(&journey, i);
        }
    }
    if (!has_choice(&journey)) {
        draw_walker(&journey, walked);
    }

    Rect room = rect_inset(ui_screen(ui), SCENE_MARGIN, SCENE_MARGIN);
    Rect heading = cut_top(&room, 48, UI_GAP);
    draw_plate(ui, heading, tr(ui, campaign->name), style_sized(STYLE_TITLE, 22));
    draw_star_total(&journey, heading);
    scenery_tools(app, playthrough, &heading);
    if (has_choice(&journey)) {
        draw_plate(ui, cut_top(&room, PROMPT_HEIGHT, UI_GAP),
                   tr(ui, "Choose where to go: click a golden marker."), STYLE_LABEL);
    }
    return run_banner(&journey, room, playthrough_is_test(playthrough));
}
