#include "screens/title/title_screen.h"

#include <math.h>

#include "base/memory.h"
#include "content/saves/save_slots.h"
#include "match/expedition_session.h"
#include "panels/page.h"
#include "panels/saving.h"
#include "platform/audio/audio.h"
#include "platform/host.h"
#include "view/art/figure.h"

enum {
    MENU_WIDTH = 440,
    LOGO_HEIGHT = 132,
    MOTTO_HEIGHT = 34,
    MAIN_HEIGHT = 58,
    ENTRY_HEIGHT = 46,
    MENU_ROWS = 7,
    MENU_HEIGHT = MAIN_HEIGHT + MENU_ROWS * (ENTRY_HEIGHT + UI_GAP) + 2 * UI_PADDING + UI_GAP,
};

typedef struct Title {
    bool can_continue;
    SaveLabel newest;
    bool has_expedition;
} Title;

typedef struct MenuEntry {
    const char *id;
    const char *label;
    const char *icon;
    int screen; /* a ScreenName, or NONE to quit */
} MenuEntry;

static const MenuEntry resume = {"title.continue", N_("Resume"), "play", SCREEN_LATEST_SAVE};
static const MenuEntry expedition = {"title.expedition", N_("Expedition"), "expedition",
                                     SCREEN_EXPEDITION};
/* A page cannot quit, so it has this instead. */
static const MenuEntry full_screen = {"title.full_screen", N_("Full screen"), "resize", NONE};
static const MenuEntry entries[] = {
    {"title.campaign", N_("New campaign"), "flag", SCREEN_NEW_CAMPAIGN},
    {"title.load", N_("Load"), "folder", SCREEN_LOAD},
    {"title.skirmish", N_("Skirmish"), "swords", SCREEN_MAP_LIST},
    {"title.duel", N_("Duel"), "switch", SCREEN_DUEL_SETUP},
    {"title.yard", N_("Training yard"), "ballista", SCREEN_YARD},
    {"title.replays", N_("Replays"), "play", SCREEN_REPLAY_LIST},
    {"title.projects", N_("Make a game"), "plus", SCREEN_PROJECTS},
    {"title.editor", N_("Map editor"), "brush", SCREEN_EDITOR},
    {"title.mods", N_("Mods"), "pack", SCREEN_MODS},
    {"title.reference", N_("Reference"), "book", SCREEN_REFERENCE},
    {"title.settings", N_("Settings"), "gear", SCREEN_SETTINGS},
    {"title.quit", N_("Quit"), "close", NONE},
};

/* The first three fighters of the rules, with the first in front. */
static void draw_heroes(App *app) {
    static const Rect places[SQUAD_SIZE] = {
        {770, 452, 256, 256}, {622, 462, 216, 216}, {972, 456, 220, 220}};
    Ui *ui = app->ui;
    double time = ui_ambient_time(ui);
    for (int i = min_int(SQUAD_SIZE, app->rules->counts[SECTION_FIGHTERS]) - 1; i >= 0; i--) {
        Rect place = scene_place(ui, places[i]);
        place.y -= max_int(0, rect_bottom(scene_place(ui, places[0])) - ui_screen(ui).height);
        figure_draw_shadow(ui, place);
        int breath = (int)lround(1.6 * sin(time * 2.2 + 2 * i));
        figure_draw(ui, app->art, rect_moved(place, 0, breath),
                    figure_of_fighter(&app->rules->fighters[i], 0));
    }
}

static void draw_logo(Ui *ui, Rect logo, Rect motto) {
    TextStyle style = style_outlined(STYLE(FACE_NAME, 104, 0xffb8701eU, ALIGN_CENTRE));
    ui_label(ui, rect_moved(logo, 0, 5), "Tercet", style);
    style.outlined = false;
    ui_label(ui, logo, "Tercet", style_coloured(style, COLOUR_GOLD));
    ui_label(ui, motto, tr(ui, "Three fighters, one piece. Who leads?"),
             style_outlined(STYLE(FACE_NAME, 19, COLOUR_TEXT, ALIGN_CENTRE)));
}

static void draw_resume_label(Ui *ui, Rect button, const SaveLabel *save) {
    Rect room = rect_inset(button, UI_PADDING, 5);
    ui_label(ui, cut_top(&room, 27, 0), tr(ui, resume.label),
             STYLE(FACE_NAME, 21, COLOUR_INK, ALIGN_CENTRE));
    ui_label_cut(ui, cut_top(&room, 17, 0), save_place_text(ui, save),
                 STYLE(FACE_LABEL, 13, COLOUR_INK, ALIGN_CENTRE));
}

static void choose(App *app, const MenuEntry *entry) {
    if (entry == &full_screen) {
        app->settings.full_screen = !app->settings.full_screen;
        app_settings_changed(app);
    } else if (entry->screen == NONE) {
        app_quit(app);
    } else {
        app_go(app, (ScreenRoute){.screen = entry->screen});
    }
}

static void run_menu(App *app, Rect area, const Title *title) {
    Ui *ui = app->ui;
    Rect top = cut_top(&area, MAIN_HEIGHT, UI_GAP + 4);
    /* With no save to resume, Resume and New campaign swap places. */
    const MenuEntry *main = title->can_continue ? &resume : &entries[0];
    bool has_place = title->newest.place[0];
    bool expedition_leads = title->has_expedition && !title->can_continue;
    if (ui_button(
            ui, main->id, top,
            (Button){.label = has_place ? NULL : tr(ui, main->label), .gold = !expedition_leads})) {
        choose(app, main);
    }
    if (has_place) {
        draw_resume_label(ui, top, &title->newest);
    }
    Button set_out = {
        title->has_expedition ? tr(ui, "Continue expedition") : tr(ui, expedition.label),
        expedition.icon, .gold = expedition_leads,
        .tooltip =
            tr(ui, "Draft a party and cross three lands, on a road that is never the same twice.")};
    if (ui_button(ui, expedition.id, cut_top(&area, ENTRY_HEIGHT, UI_GAP), set_out)) {
        choose(app, &expedition);
    }
    for (int i = 0; i < COUNT_OF(entries); i++) {
        const MenuEntry *entry = &entries[i] == main ? &resume : &entries[i];
        entry = entry->screen == NONE && host_is_page() ? &full_screen : entry;
        Button button = {
            .label = tr(ui, entry->label), .icon = entry->icon, .disabled = entry == &resume};
        Rect cell = rect_grid_cell(area, i, 2, ENTRY_HEIGHT, UI_GAP);
        if (ui_button(ui, entry->id, cell, button)) {
            choose(app, entry);
        }
    }
    if (expedition_leads) {
        ui_default_focus(ui, expedition.id);
    }
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    Rect screen = ui_screen(ui);
    scene_draw(ui, "title");
    draw_heroes(app);
    int height = LOGO_HEIGHT + MOTTO_HEIGHT + 3 * UI_GAP + MENU_HEIGHT;
    Rect column =
        rect_centred((Rect){0, 0, screen.width * 54 / 100, screen.height}, MENU_WIDTH, height);
    Rect logo = cut_top(&column, LOGO_HEIGHT, 0);
    draw_logo(ui, rect_inset(logo, -40, 0), cut_top(&column, MOTTO_HEIGHT, 3 * UI_GAP));
    run_menu(app, rect_inset(ui_panel(ui, column), 2, 2), state);
    ui_label(ui, rect_inset(cut_bottom(&screen, 26, 0), UI_GAP, 0), TERCET_VERSION,
             style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    if (ui_shortcut(ui, SHORTCUT_REFERENCE)) {
        app_go(app, (ScreenRoute){.screen = SCREEN_REFERENCE});
    }
}

static void shown(App *app, void *state) {
    Title *title = state;
    title->can_continue = save_slots_latest(app->user_folder.text, &(Path){0}, &title->newest);
    title->has_expedition = session_is_under_way(app->user_folder.text);
    audio_play_music(app->audio, MUSIC_TITLE);
}

void title_screen_open(App *app) {
    static const ScreenType type = {
        .name = "title", .is_menu = true, .frame = run_frame, .shown = shown, .destroy = free};
    app_push(app, &type, memory_alloc(1, sizeof(Title)));
}
