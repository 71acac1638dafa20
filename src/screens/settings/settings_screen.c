#include "screens/settings/settings_screen.h"

#include "base/memory.h"
#include "panels/page.h"
#include "platform/audio/audio.h"

enum {
    PAGE_WIDTH = 1120,
    PAGE_HEIGHT = 630,
    NAME_WIDTH = 170,
    VALUE_WIDTH = 52,
    ROW_GAP = 6,
    BINDING_HEIGHT = 30,
    BINDING_GAP = 3,
    KEY_WIDTH = 130,
};

typedef struct SettingsScreen {
    Shortcut rebinding;
    Device device;
    bool refused;
    int interface_scale; /* applied on release, or the slider would move under the pointer */
    bool unsaved;
} SettingsScreen;

static Rect labelled_row(Ui *ui, Rect *area, const char *name) {
    Rect row = cut_top(area, UI_ROW, ROW_GAP);
    ui_label(ui, cut_left(&row, NAME_WIDTH, UI_GAP), name, STYLE_LABEL);
    return row;
}

static void heading(Ui *ui, Rect *area, const char *text) {
    Rect row = cut_top(area, 28, 2);
    cut_left(&row, ui_label(ui, row, text, style_sized(STYLE_HEADING, 17)), UI_GAP);
    ui_rule(ui, row);
}

static bool percent_row(Ui *ui, Rect *area, const char *id, const char *name, int *value,
                        Span span) {
    Rect row = labelled_row(ui, area, name);
    Rect number = cut_right(&row, VALUE_WIDTH, UI_GAP);
    bool changed = ui_slider(ui, id, row, value, span);
    ui_label(ui, number, ui_format(ui, "%d%%", *value), style_aligned(STYLE_LABEL, ALIGN_RIGHT));
    return changed;
}

static bool toggle_row(Ui *ui, Rect *area, const char *id, const char *name, const char *help,
                       bool *value) {
    Rect row = cut_top(area, UI_ROW - 4, ROW_GAP - 2);
    ui_tooltip(ui, row, NULL, help);
    return ui_toggle(ui, id, row, name, value);
}

static bool language_row(Ui *ui, Rect *area, Settings *settings) {
    static const char *const codes[] = {"", "en", "ko"};
    const char *names[] = {tr(ui, "System"), "English", "한국어"};
    int chosen = max_int(0, text_find(settings->language, codes, COUNT_OF(codes)));
    if (!ui_tabs(ui, "settings.language", labelled_row(ui, area, tr(ui, "Language")), &chosen,
                 (Choices){.labels = names, .count = COUNT_OF(names)})) {
        return false;
    }
    text_copy(settings->language, sizeof settings->language, codes[chosen]);
    return true;
}

static bool scenes_row(Ui *ui, Rect *area, Settings *settings) {
    static const char *const english[] = {SCENE_CHOICES(KIND_NAME)};
    const char *names[COUNT_OF(english)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        names[i] = tr(ui, english[i]);
    }
    ui_tooltip(ui, (Rect){area->x, area->y, area->width, UI_ROW}, NULL,
               tr(ui, "Shows a clash in close-up. The highlights are a tercet, a parry, a boss's "
                      "blow and a squad's last fall."));
    int chosen = (int)settings->clash_scenes;
    bool changed =
        ui_tabs(ui, "settings.clash_scenes", labelled_row(ui, area, tr(ui, "Clash scenes")),
                &chosen, (Choices){.labels = names, .count = COUNT_OF(names)});
    settings->clash_scenes = chosen;
    return changed;
}

static bool run_display(Ui *ui, Rect *area, Settings *settings, SettingsScreen *screen) {
    heading(ui, area, tr(ui, "Display"));
    bool changed = language_row(ui, area, settings);
    ui_tooltip(ui, (Rect){area->x, area->y, area->width, UI_ROW}, NULL,
               tr(ui, "The interface never grows past what fits in the window."));
    changed |=
        percent_row(ui, area, "settings.scale", tr(ui, "Interface scale"), &screen->interface_scale,
                    (Span){INTERFACE_SCALE_MIN, INTERFACE_SCALE_MAX, 5});
    changed |= percent_row(ui, area, "settings.speed", tr(ui, "Animation speed"),
                           &settings->animation_speed,
                           (Span){ANIMATION_SPEED_MIN, ANIMATION_SPEED_MAX, 25});
    changed |= scenes_row(ui, area, settings);
    changed |= toggle_row(ui, area, "settings.full_screen", tr(ui, "Full screen"), NULL,
                          &settings->full_screen);
    changed |=
        toggle_row(ui, area, "settings.reduced_motion", tr(ui, "Reduced motion"),
                   tr(ui, "No shaking, fading or idle movement."), &settings->reduced_motion);
    changed |= toggle_row(ui, area, "settings.element_shapes", tr(ui, "Shapes on reserves' pips"),
                          tr(ui, "Each shows its element's sign, as well as its colour."),
                          &settings->element_shapes);
    return changed;
}

static bool run_sound(App *app, Rect *area) {
    Ui *ui = app->ui;
    Settings *settings = &app->settings;
    heading(ui, area, tr(ui, "Sound"));
    Span span = {0, 100, 5};
    bool music =
        percent_row(ui, area, "settings.music", tr(ui, "Music"), &settings->music_volume, span);
    bool effects = percent_row(ui, area, "settings.effects", tr(ui, "Effects"),
                               &settings->effects_volume, span);
    if (music || effects) {
        audio_set_volumes(app->audio, settings->effects_volume, settings->music_volume);
    }
    if (effects) {
        ui_sound(ui, UI_SOUND_CLICK);
    }
    return music || effects;
}

static bool run_play(Ui *ui, Rect *area, Settings *settings) {
    heading(ui, area, tr(ui, "In battle"));
    bool changed =
        toggle_row(ui, area, "settings.ask_reactions", tr(ui, "Ask me how my squads react"),
                   tr(ui, "Otherwise they choose their reactions and replacements by themselves."),
                   &settings->ask_reactions);
    changed |= toggle_row(ui, area, "settings.idle_warning", tr(ui, "Warn of idle squads"), NULL,
                          &settings->idle_warning);
    changed |= toggle_row(ui, area, "settings.edge_pan", tr(ui, "Pan at the edge of the window"),
                          NULL, &settings->edge_pan);
    changed |= toggle_row(ui, area, "settings.auto_aim", tr(ui, "Aim the ballista for me"),
                          tr(ui, "The volley plays itself, with no test of reflexes."),
                          &settings->auto_aim);
    return changed;
}

static void run_binding_row(Ui *ui, Rect row, Shortcut shortcut, SettingsScreen *screen) {
    for (int device = DEVICE_COUNT - 1; device >= 0; device--) {
        const char *key = ui_key_name(ui, shortcut_key(ui_settings(ui), shortcut, device));
        if (ui_button(ui, ui_format(ui, "settings.key.%d.%d", shortcut, device),
                      cut_right(&row, KEY_WIDTH, ROW_GAP), (Button){.label = key})) {
            screen->rebinding = shortcut;
            screen->device = device;
            screen->refused = false;
        }
    }
    ui_label(ui, row, tr(ui, shortcut_label(shortcut)), STYLE_LABEL);
}

static bool run_bindings(Ui *ui, Rect area, Settings *settings, SettingsScreen *screen) {
    heading(ui, &area, tr(ui, "Keyboard and gamepad"));
    Rect foot = cut_bottom(&area, UI_ROW + 8, UI_GAP);
    Rect rows = ui_scroll_begin(ui, "settings.keys", area,
                                (SHORTCUT_COUNT - 1) * (BINDING_HEIGHT + BINDING_GAP));
    for (Shortcut shortcut = SHORTCUT_NONE + 1; shortcut < SHORTCUT_COUNT; shortcut++) {
        run_binding_row(ui, cut_top(&rows, BINDING_HEIGHT, BINDING_GAP), shortcut, screen);
    }
    ui_scroll_end(ui);
    bool reset = ui_button(
        ui, "settings.reset_keys", rect_inset(cut_right(&foot, KEY_WIDTH + 20, UI_GAP), 0, 4),
        (Button){.label = tr(ui, "Default keys"), .disabled = settings->binding_count == 0});
    settings->binding_count = reset ? 0 : settings->binding_count;
    ui_prose(ui, rect_inset(foot, 0, 2),
             tr(ui, "Arrows or the pad's cross move, Enter or A confirms, Esc or B steps back."),
             STYLE_NOTE);
    return reset;
}

static bool run_rebinding(Ui *ui, Settings *settings, SettingsScreen *screen) {
    Rect area =
        ui_dialog_begin(ui, "settings.rebind", 440, 170, tr(ui, shortcut_label(screen->rebinding)));
    bool done =
        ui_button(ui, "settings.rebind.cancel", rect_inset(cut_bottom(&area, 36, UI_GAP), 120, 0),
                  (Button){.label = tr(ui, "Cancel"), .back = true});
    Key key = ui_peek_key(ui);
    bool bound = false;
    if (key && key != KEY_ENTER && key != PAD_A) {
        bound = shortcut_bind(settings, screen->rebinding, ui_any_key(ui));
        screen->refused = !bound;
    }
    const char *prompt = screen->device == DEVICE_PAD ? tr(ui, "Press a button on the gamepad.")
                                                      : tr(ui, "Press a key.");
    ui_prose(ui, rect_inset(area, 0, 12),
             screen->refused ? tr(ui, "That one works the menus. Press another.") : prompt,
             style_centred(style_sized(STYLE_PROSE, 15)));
    ui_dialog_end(ui);
    screen->rebinding = done || bound ? SHORTCUT_NONE : screen->rebinding;
    return bound;
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    SettingsScreen *screen = state;
    Settings *settings = &app->settings;
    Rect room = page_begin(app, "title", tr(ui, "Settings"), PAGE_WIDTH, PAGE_HEIGHT);
    Rect area = rect_inset(ui_panel(ui, rect_column(room, 0, 2, 2 * UI_GAP)), UI_GAP, 0);
    screen->unsaved |= run_display(ui, &area, settings, screen);
    cut_top(&area, 2 * UI_GAP, 0);
    screen->unsaved |= run_sound(app, &area);
    cut_top(&area, 2 * UI_GAP, 0);
    screen->unsaved |= run_play(ui, &area, settings);
    area = rect_inset(ui_panel(ui, rect_column(room, 1, 2, 2 * UI_GAP)), UI_GAP, 0);
    screen->unsaved |= run_bindings(ui, area, settings, screen);
    page_end(app, room);
    if (screen->rebinding) {
        screen->unsaved |= run_rebinding(ui, settings, screen);
    }
    if (screen->unsaved && !ui_pointer_is_held(ui)) {
        screen->unsaved = false;
        settings->interface_scale = screen->interface_scale;
        app_settings_changed(app);
        ui_wake_in(ui, 0);
    }
}

void settings_screen_open(App *app) {
    static const ScreenType type = {
        .name = "settings", .is_menu = true, .frame = run_frame, .destroy = free};
    SettingsScreen *screen = memory_alloc(1, sizeof *screen);
    screen->interface_scale = app->settings.interface_scale;
    app_push(app, &type, screen);
}
