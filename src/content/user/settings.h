/* The player's preferences, kept as JSON in the user folder. */
#pragma once

#include "base/kinds.h"
#include "base/path.h"
#include "base/text.h"

enum {
    SETTINGS_FORMAT = 2,
    SETTINGS_BINDINGS_MAX = 64,
    SETTINGS_NAME_MAX = 40,
    INTERFACE_SCALE_MIN = 70,
    INTERFACE_SCALE_MAX = 120,
    ANIMATION_SPEED_MIN = 50,
    ANIMATION_SPEED_MAX = 300,
};

/* Which clashes on the board are shown in close-up. */
#define SCENE_CHOICES(X)                                                                           \
    X(SCENES_HIGHLIGHTS, "highlights", N_("Highlights"))                                           \
    X(SCENES_ALWAYS, "always", N_("Always"))                                                       \
    X(SCENES_NEVER, "never", N_("Never"))
typedef enum SceneChoice { SCENE_CHOICES(KIND_VALUE) } SceneChoice;

/* A shortcut that the player has rebound. Both are names; an empty `key` means unbound. */
typedef struct Binding {
    char shortcut[SETTINGS_NAME_MAX];
    char key[SETTINGS_NAME_MAX];
} Binding;

typedef struct Settings {
    char language[8]; /* empty follows the system */
    int music_volume; /* these four are percentages */
    int effects_volume;
    int interface_scale;
    int animation_speed;
    int window_width; /* as it was left; 0 for a size that suits the desktop */
    int window_height;
    SceneChoice clash_scenes;
    bool full_screen;
    bool reduced_motion;
    bool auto_aim;
    bool ask_reactions; /* if false, squads react and replace their lead by themselves */
    bool idle_warning;
    bool edge_pan;
    bool element_shapes; /* on reserves' pips, for those who cannot tell their colours apart */
    Binding bindings[SETTINGS_BINDINGS_MAX];
    int binding_count;
} Settings;

void settings_reset(Settings *settings);
/* Absent keys get their defaults, and numbers are clamped. On failure `out` has the defaults. */
bool settings_parse(const char *text, size_t size, Settings *out, Error *error);
/* A missing file is no error. */
bool settings_load(const char *path, Settings *out, Error *error);
/* A damaged file is first copied to PATH.damaged; one of a newer format is refused. */
bool settings_save(const char *path, const Settings *settings, Error *error);

/* The name of the key that the player chose, or null for the default. */
const char *settings_binding(const Settings *settings, const char *shortcut);
void settings_bind(Settings *settings, const char *shortcut, const char *key);
