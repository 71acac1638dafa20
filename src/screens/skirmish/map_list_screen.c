#include "screens/skirmish/map_list_screen.h"

#include "base/clock.h"
#include "base/data.h"
#include "content/scenario/map_mods.h"
#include "content/scenario/playable.h"
#include "panels/mod_offer.h"
#include "panels/page.h"
#include "panels/random_map.h"
#include "panels/transfer.h"
#include "screens/skirmish/skirmish_screen.h"
#include "view/map/minimap.h"
#include "view/text/wording.h"

enum {
    PAGE_WIDTH = 1240,
    PAGE_HEIGHT = 720,
    LIST_WIDTH = 380,
    ROW_HEIGHT = 50,
    ORIGIN_HEIGHT = 30,
    ROW_GAP = 4,
    WORDS_HEIGHT = 124,
};

static const char MAP_ENDINGS[] = ".tmx,.tmj,.json";

/* How long each frame may spend reading maps for the list. */
static const double READING_SECONDS = 0.02;

typedef enum MapOrigin {
    ORIGIN_OWN,
    ORIGIN_MOD,
    ORIGIN_GAME,
    ORIGIN_CAMPAIGN,
    ORIGIN_COUNT
} MapOrigin;

typedef struct MapEntry {
    MapOrigin origin;
    char *path;
    char name[160];
    enum { ENTRY_UNREAD, ENTRY_PLAYABLE, ENTRY_BROKEN } state;
    ObjectiveKind objective;
    Point size;
} MapEntry;

typedef struct MapList {
    ARRAY(MapEntry) entries;
    int chosen; /* NONE for the random map */
    RandomMap random;
    bool has_map; /* the chosen map has loaded; otherwise `error` says why not */
    PlayableMap map;
    Error error;
    bool lacks_mods; /* the chosen map names mods that are not on */
} MapList;

static const struct {
    const char *id;
    const char *name;
} origins[ORIGIN_COUNT] = {
    {"own", N_("Your maps")},
    {"mod", N_("From mods")},
    {"game", N_("Skirmish maps")},
    {"campaign", N_("Chapters of the campaign")},
};

static const char *const objective_icons[] = {
    [OBJECTIVE_ROUT] = "swords",       [OBJECTIVE_BOSS] = "boss",
    [OBJECTIVE_SEIZE] = "flag",        [OBJECTIVE_SURVIVE] = "wait",
    [OBJECTIVE_ESCAPE] = "gait-swift", [OBJECTIVE_PROTECT] = "shield",
    [OBJECTIVE_BEACONS] = "beacon"};
KIND_CHECK(objective_icons, OBJECTIVE_COUNT);

static void add_folder(MapList *list, MapOrigin origin, Path folder) {
    NameList names = {0};
    Error missing;
    folder_list(folder.text, NULL, &names, &missing);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (transfer_has_ending(name, MAP_ENDINGS)) {
            MapEntry entry = {.origin = origin,
                              .path = memory_copy_text(path_join(folder.text, name).text)};
            text_copy(entry.name, sizeof entry.name, path_stem(name).text);
            ARRAY_PUSH(&list->entries, entry);
        }
    }
    name_list_free(&names);
}

static bool read_entry(MapEntry *entry, const Rules *rules, PlayableMap *out, Error *error) {
    if (!playable_load(out, entry->path, rules, error)) {
        entry->state = ENTRY_BROKEN;
        return false;
    }
    const Scenario *scenario = &out->scenario;
    entry->state = ENTRY_PLAYABLE;
    entry->objective = scenario->objective.kind;
    entry->size = (Point){scenario->grid.width, scenario->grid.height};
    if (scenario->name[0]) {
        text_copy(entry->name, sizeof entry->name, scenario->name);
    }
    return true;
}

static void read_some_entries(App *app, MapList *list) {
    double until = clock_seconds() + READING_SECONDS;
    for (int i = 0; i < list->entries.count; i++) {
        if (list->entries.items[i].state != ENTRY_UNREAD) {
            continue;
        }
        if (clock_seconds() > until) {
            ui_animate(app->ui);
            return;
        }
        PlayableMap map;
        Error shown_when_chosen;
        if (read_entry(&list->entries.items[i], app->rules, &map, &shown_when_chosen)) {
            playable_free(&map);
        }
    }
}

static void drop_map(MapList *list) {
    if (list->has_map) {
        playable_free(&list->map);
    }
    list->has_map = false;
    random_map_close(&list->random);
}

static void choose(App *app, MapList *list, int index) {
    drop_map(list);
    list->chosen = index;
    if (index == NONE) {
        random_map_open(app, &list->random);
    } else {
        list->has_map =
            read_entry(&list->entries.items[index], app->rules, &list->map, &list->error);
    }
    Needs needs = index == NONE   ? (Needs){0}
                  : list->has_map ? map_needs(&list->map.document)
                                  : map_needs_of_file(list->entries.items[index].path);
    list->lacks_mods = needs_unmet(&needs).count > 0;
}

static const char *row_id(Ui *ui, const MapList *list, int index) {
    if (index == NONE) {
        return "maps.random";
    }
    const MapEntry *entry = &list->entries.items[index];
    return ui_format(ui, "maps.%s.%s", origins[entry->origin].id, path_name(entry->path));
}

static void draw_random_entry(Ui *ui, Rect row) {
    row = rect_inset(row, UI_GAP, 4);
    ui_icon(ui, rect_centred(cut_left(&row, 32, UI_GAP), 32, 32), "dice");
    ui_label(ui, cut_top(&row, 24, 0), tr(ui, "Random map"), STYLE_NAME);
    ui_label(ui, row, tr(ui, "A new battle every time"), STYLE_CAPTION);
}

static void draw_entry(Ui *ui, Rect row, const MapEntry *entry) {
    row = rect_inset(row, UI_GAP, 4);
    Rect icon = rect_centred(cut_left(&row, 32, UI_GAP), 32, 32);
    ui_label_cut(ui, cut_top(&row, 24, 0), tr(ui, entry->name), STYLE_NAME);
    if (entry->state == ENTRY_BROKEN) {
        ui_icon(ui, icon, "warning");
        ui_label(ui, row, tr(ui, "Cannot be played"), style_coloured(STYLE_CAPTION, COLOUR_BAD));
    } else if (entry->state == ENTRY_PLAYABLE) {
        ui_icon(ui, icon, objective_icons[entry->objective]);
        ui_label(ui, cut_right(&row, 70, 0), ui_format(ui, "%d×%d", entry->size.x, entry->size.y),
                 style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
        ui_label(ui, row, tr(ui, objective_names[entry->objective]), STYLE_CAPTION);
    }
}

static bool starts_origin(const MapList *list, int index) {
    return index == 0 || list->entries.items[index - 1].origin != list->entries.items[index].origin;
}

/* Returns whether the player asked to go on with the chosen map. */
static bool run_list(App *app, Rect area, MapList *list) {
    Ui *ui = app->ui;
    int height = ROW_HEIGHT + ROW_GAP;
    for (int i = 0; i < list->entries.count; i++) {
        height += ROW_HEIGHT + ROW_GAP + (starts_origin(list, i) ? ORIGIN_HEIGHT : 0);
    }
    bool go_on = false;
    area = ui_scroll_begin(ui, "maps.list", area, height);
    for (int i = NONE; i < list->entries.count; i++) {
        const MapEntry *entry = i == NONE ? NULL : &list->entries.items[i];
        if (entry && starts_origin(list, i)) {
            ui_label(ui, cut_top(&area, ORIGIN_HEIGHT, 0), tr(ui, origins[entry->origin].name),
                     style_sized(STYLE_HEADING, 16));
        }
        Rect row = cut_top(&area, ROW_HEIGHT, ROW_GAP);
        Touch touch = ui_card(ui, row_id(ui, list, i), row, i == list->chosen);
        bool by_keys = touch.focused && ui_using_keys(ui);
        if (i != list->chosen && (touch.clicked || by_keys)) {
            choose(app, list, i);
        }
        go_on |= touch.double_clicked || (touch.clicked && by_keys);
        if (entry) {
            draw_entry(ui, row, entry);
        } else {
            draw_random_entry(ui, row);
        }
    }
    ui_scroll_end(ui);
    return go_on;
}

/* Null if the chosen map cannot be played. */
static const Scenario *chosen_scenario(const MapList *list) {
    return list->random.has_map ? &list->random.map.scenario
           : list->has_map      ? &list->map.scenario
                                : NULL;
}

static void draw_preview(App *app, Rect picture, Rect words, const MapList *list) {
    Ui *ui = app->ui;
    const Scenario *scenario = chosen_scenario(list);
    bool is_random = list->chosen == NONE;
    const char *name = !is_random ? list->entries.items[list->chosen].name
                       : scenario ? scenario->name
                                  : N_("Random map");
    ui_well(ui, picture);
    ui_label_cut(ui, cut_top(&words, 36, 2), tr(ui, name), style_sized(STYLE_TITLE, 24));
    if (scenario) {
        thumbnail_draw(ui, app->art, rect_inset(picture, 6, 6), scenario);
        ui_prose(ui, words, tr(ui, scenario->description), STYLE_PROSE);
        return;
    }
    Rect notice = rect_centred(picture, picture.width - 8 * UI_GAP, picture.height * 2 / 3);
    ui_icon(ui, cut_top(&notice, 64, UI_PADDING), "warning");
    ui_prose(ui, notice, tr_error(ui, is_random ? &list->random.error : &list->error),
             style_centred(STYLE_PROSE));
    if (!is_random && !list->lacks_mods) {
        ui_prose(ui, words, tr(ui, "The map editor lists every problem of a map, and where it is."),
                 STYLE_NOTE);
    }
}

static void go_on_with(App *app, PlayableMap *map, const Error *error) {
    if (map) {
        skirmish_screen_open(app, map);
    } else {
        app_show_error(app, tr(app->ui, "Cannot be played"), tr_error(app->ui, error));
    }
}

/* Turning mods on closes the list, so it is opened again for Back to lead to. */
static void go_on_with_file(App *app, const char *path) {
    if (!app_screen_state(app, "maps")) {
        map_list_screen_open(app, path);
    }
    PlayableMap map;
    Error error;
    go_on_with(app, playable_load(&map, path, app->rules, &error) ? &map : NULL, &error);
}

/* The next screen gets a map of its own. */
static void go_on_with_chosen(App *app, const MapList *list) {
    if (list->chosen == NONE) {
        PlayableMap map;
        Error error;
        bool is_made = generated_playable(&map, app->rules, list->random.request, &error);
        go_on_with(app, is_made ? &map : NULL, &error);
        return;
    }
    const char *path = list->entries.items[list->chosen].path;
    Needs needs = list->lacks_mods ? map_needs_of_file(path) : (Needs){0};
    if (!mod_offer(app, &needs, path, go_on_with_file)) {
        go_on_with_file(app, path);
    }
}

static void forget_maps(MapList *list) {
    for (int i = 0; i < list->entries.count; i++) {
        free(list->entries.items[i].path);
    }
    list->entries.count = 0;
}

static void find_maps(const App *app, MapList *list) {
    forget_maps(list);
    add_folder(list, ORIGIN_OWN, path_join(app->user_folder.text, "maps"));
    NameList of_mods = data_find_in_mods("maps");
    for (int i = 0; i < of_mods.count; i++) {
        add_folder(list, ORIGIN_MOD, path_from(of_mods.items[i]));
        add_folder(list, ORIGIN_MOD, path_join(of_mods.items[i], "skirmish"));
    }
    name_list_free(&of_mods);
    add_folder(list, ORIGIN_GAME, data_game_path("maps/skirmish"));
    add_folder(list, ORIGIN_CAMPAIGN, data_game_path("maps/campaign"));
}

/* A map that is uploaded or dropped joins the player's own. */
static void take_file(App *app, MapList *list) {
    const char *path = transfer_dropped(app->ui, MAP_ENDINGS);
    if (!path) {
        return;
    }
    Path copy;
    Error error;
    if (!transfer_copy(path, path_join(app->user_folder.text, "maps").text, &copy, &error)) {
        app_show_error(app, tr(app->ui, "The map was not saved"), tr_error(app->ui, &error));
        return;
    }
    find_maps(app, list);
    for (int i = 0; i < list->entries.count; i++) {
        if (text_equal(list->entries.items[i].path, copy.text)) {
            choose(app, list, i);
            ui_focus(app->ui, row_id(app->ui, list, i));
        }
    }
}

static void transfer_buttons(Ui *ui, Rect row, const MapList *list) {
    if (list->chosen != NONE) {
        transfer_download_button(ui, "maps.download", &row, list->entries.items[list->chosen].path);
    }
    transfer_upload_button(ui, "maps.upload", row, MAP_ENDINGS);
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    MapList *list = state;
    take_file(app, list);
    read_some_entries(app, list);
    Rect room = page_begin(app, "title", tr(ui, "Skirmish"), PAGE_WIDTH, PAGE_HEIGHT);
    Rect rest = room;
    bool go_on = run_list(app, ui_panel(ui, cut_left(&rest, LIST_WIDTH, UI_PADDING)), list);
    Rect area = ui_panel(ui, rest);
    if (list->chosen == NONE) {
        random_map_controls(app, cut_top(&area, UI_ROW, UI_GAP), &list->random);
    }
    Rect words = cut_bottom(&area, WORDS_HEIGHT, UI_GAP);
    Rect corner = cut_right(&words, 210, UI_PADDING);
    draw_preview(app, area, words, list);
    bool can_go_on = chosen_scenario(list) || list->lacks_mods;
    go_on |= ui_button(ui, "maps.choose", cut_bottom(&corner, 52, UI_GAP),
                       (Button){.label = tr(ui, "Choose"), .gold = true, .disabled = !can_go_on});
    transfer_buttons(ui, cut_bottom(&corner, UI_ROW, 0), list);
    ui_default_focus(ui, row_id(ui, list, list->chosen));
    page_end(app, room);
    if (go_on && can_go_on) {
        go_on_with_chosen(app, list);
    }
}

static void destroy(void *state) {
    MapList *list = state;
    drop_map(list);
    forget_maps(list);
    free(list->entries.items);
    free(list);
}

static int first_choice(const MapList *list, const char *path) {
    for (int i = 0; path && i < list->entries.count; i++) {
        if (text_equal(list->entries.items[i].path, path)) {
            return i;
        }
    }
    return list->entries.count > 0 ? 0 : NONE;
}

void map_list_screen_open(App *app, const char *first) {
    static const ScreenType type = {
        .name = "maps", .is_menu = true, .frame = run_frame, .destroy = destroy};
    MapList *list = memory_alloc(1, sizeof *list);
    find_maps(app, list);
    choose(app, list, first_choice(list, first));
    app_push(app, &type, list);
}
