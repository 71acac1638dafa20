/* The App's private state, for the files of src/app only. */
#pragma once

#include "app/app.h"
#include "base/file.h"
#include "combat/rules.h"
#include "content/mods/mod_list.h"
#include "content/user/translate.h"
#include "ui/host.h"

typedef struct Screen {
    const ScreenType *type;
    void *state;
    WidgetId focus; /* restored when the screen is on top again */
} Screen;

typedef enum StackChangeKind { STACK_PUSH, STACK_POP, STACK_POP_TO, STACK_CLEAR } StackChangeKind;

typedef struct StackChange {
    StackChangeKind kind;
    Screen screen;
    char name[64];
} StackChange;

typedef struct AppError {
    bool shown;
    char title[200];
    char cause[TRANSLATED_ERROR_SIZE];
} AppError;

typedef struct AppMemory {
    char *key;
    void *bytes;
} AppMemory;

typedef struct AppInner {
    ModList mods;
    Rules rules;
    Fonts *fonts;
    Catalogue catalogue;
    const char *language;
    char language_setting[sizeof((Settings *)0)->language]; /* as last put into effect */
    NameList locale_folders;
    uint64_t next_seed;
    ARRAY(AppMemory) memories;
    ARRAY(Screen) screens;
    ARRAY(StackChange) changes;
    double veil_left; /* seconds left of a new screen's fade-in */
    AppError error;
} AppInner;

/* Applies the queued pushes and pops. Returns whether there were any. */
bool app_apply_stack_changes(App *app);
/* Whether every screen is a menu, and so may be closed without asking. */
bool app_is_in_menus(const App *app);

/* Sets the search path, and reads the rules and art. It fails only for a fault of the game's own
 * data or of a --mod. */
bool app_read_content(App *app, Error *error);
void app_reread_locales(App *app);
void app_forget_memories(App *app);
