/* The list of the latest battles' replays. */
#include "content/saves/peek.h"
#include "content/saves/save_slots.h"
#include "panels/list_dialog.h"
#include "panels/mod_offer.h"
#include "panels/transfer.h"
#include "screens/saves/saves.h"
#include "view/art/art.h"

enum { DIALOG_WIDTH = 760, ROW = 60 };

typedef struct Entry {
    bool is_read; /* the fields below are filled once the row scrolls into view */
    bool is_sound;
    ReplayLabel label;
    int64_t changed_at;
} Entry;

typedef struct ReplayList {
    NameList paths;
    Entry *entries; /* one for each path */
} ReplayList;

static void open_after_offer(App *app, const char *path) {
    Error error;
    Replay *replay = replay_read(path, &error);
    if (replay) {
        app_go(app, (ScreenRoute){SCREEN_REPLAY, .replay = replay});
    } else {
        app_show_error(app, tr(app->ui, "The replay cannot be opened"), tr_error(app->ui, &error));
    }
}

/* A replay carries its rules, but the figures and the translations are the mods'. */
bool replay_file_open(App *app, const char *path, Error *error) {
    Replay *replay = replay_read(path, error);
    if (!replay) {
        return false;
    }
    Needs needs = peek_needs(path);
    if (mod_offer(app, &needs, path, open_after_offer)) {
        replay_destroy(replay);
    } else {
        app_go(app, (ScreenRoute){SCREEN_REPLAY, .replay = replay});
    }
    return true;
}

static const char *result_of(Ui *ui, const ReplayLabel *label) {
    const Arg *round = ARGS(INT_ARG("round", label->rounds));
    if (label->winner == NONE) {
        return tr(ui, "Undecided in round {round}", round);
    }
    return label->winner == TEAM_PLAYER ? tr(ui, "Blue won in round {round}", round)
                                        : tr(ui, "Red won in round {round}", round);
}

static void draw_entry(Ui *ui, Rect room, const Entry *entry, const char *path) {
    const ReplayLabel *label = &entry->label;
    ui_icon(ui, cut_left(&room, 36, UI_PADDING),
            !entry->is_sound ? "warning"
            : label->is_duel ? "swords"
                             : "flag");
    ui_label(ui, cut_right(&room, 130, UI_GAP), list_dialog_date(ui, entry->changed_at),
             style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    if (!entry->is_sound) {
        ui_label_cut(ui, room, path_name(path), style_coloured(STYLE_NAME, COLOUR_BAD));
        return;
    }
    ui_label_cut(ui, cut_top(&room, 24, 0), label->is_duel ? tr(ui, "Duel") : tr(ui, label->place),
                 STYLE_HEADING);
    Pixel colour = label->winner == NONE ? COLOUR_MUTED : team_colour(label->winner, SHADE_LIGHT);
    ui_label(ui, room, result_of(ui, label), style_coloured(STYLE_NOTE, colour));
}

static void entry_row(App *app, ReplayList *list, Rect rect, int index) {
    Ui *ui = app->ui;
    Entry *entry = &list->entries[index];
    const char *path = list->paths.items[index];
    transfer_download_button(ui, ui_format(ui, "replays.download.%d", index), &rect, path);
    Error error;
    if (ui_card(ui, ui_format(ui, "replays.%d", index), rect, false).clicked &&
        !replay_file_open(app, path, &error)) {
        app_show_error(app, tr(ui, "The replay cannot be opened"), tr_error(ui, &error));
    }
    if (!ui_is_visible(ui, rect)) {
        return;
    }
    if (!entry->is_read) {
        entry->is_read = true;
        entry->is_sound = replay_peek(path, &entry->label, &error);
        entry->changed_at = file_changed_at(path);
    }
    draw_entry(ui, rect_inset(rect, UI_PADDING, UI_GAP), entry, path);
}

static void find_replays(const App *app, ReplayList *list) {
    name_list_free(&list->paths);
    free(list->entries);
    list->paths = save_slots_list(app->user_folder.text, SLOTS_OF_REPLAYS);
    list->entries = memory_alloc(list->paths.count, sizeof *list->entries);
}

static void take_file(App *app, ReplayList *list, ListDialog *dialog) {
    const char *path = list_dialog_take_file(app->ui, dialog, ".json");
    Error error;
    if (path && save_slots_import(app->user_folder.text, SLOTS_OF_REPLAYS, path, &error)) {
        find_replays(app, list);
        ui_scroll_to(app->ui, "replays.list", 0);
    } else if (path) {
        app_show_error(app, tr(app->ui, "The replay cannot be opened"), tr_error(app->ui, &error));
    }
}

static void replay_list_frame(App *app, void *state) {
    ReplayList *list = state;
    Ui *ui = app->ui;
    ListDialog dialog = {.id = "replays",
                         .title = tr(ui, "Replays"),
                         .if_empty = tr(ui, "Every battle that you play leaves a replay here."),
                         .width = DIALOG_WIDTH,
                         .count = list->paths.count,
                         .columns = 1,
                         .card_height = ROW};
    list_dialog_begin(ui, &dialog);
    for (int i = 0; i < list->paths.count; i++) {
        entry_row(app, list, list_dialog_card(&dialog, i), i);
    }
    if (list_dialog_finish(ui, &dialog)) {
        app_pop(app);
    }
    take_file(app, list, &dialog);
    ui_label(ui, dialog.footer,
             tr(ui, "The latest {count} are kept.", ARGS(INT_ARG("count", REPLAYS_KEPT))),
             STYLE_NOTE);
    ui_dialog_end(ui);
}

static void replay_list_destroy(void *state) {
    ReplayList *list = state;
    name_list_free(&list->paths);
    free(list->entries);
    free(list);
}

void replay_list_screen_open(App *app) {
    static const ScreenType type = {.name = "replays",
                                    .frame = replay_list_frame,
                                    .destroy = replay_list_destroy,
                                    .overlay = true,
                                    .is_menu = true};
    ReplayList *list = memory_alloc(1, sizeof *list);
    find_replays(app, list);
    app_push(app, &type, list);
}
