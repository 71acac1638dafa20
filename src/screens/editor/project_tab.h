/* A tab of an open project: one of the editors that share its files and its undo history. */
#pragma once

#include "app/app.h"
#include "editor/campaign_draft.h"

/* What every tab works with. While it lasts, app->rules are the project's, and the project's folder
 * is on top of the search path. */
typedef struct TabContext {
    App *app;
    Ui *ui;
    Project *project;
    Path map_wanted; /* a tab sets it to the name of a map, to turn to that map */
    const struct ProjectTab *tab_wanted; /* likewise */
    Path body_wanted; /* likewise, the id of a fighter or boss to be put on a map */
    Section body_section;
    CampaignDraft *campaign;        /* campaign_draft_update brings it up to date */
    struct ProjectDialogs *dialogs; /* for project_dialogs_save */
    struct PictureImport *pictures; /* for picture_import.h */
} TabContext;

/* `state` is `state_size` bytes, zeroed at first, that last until the project is closed. Each hook
 * but `show` may be null. */
typedef struct ProjectTab {
    const char *id;    /* its button is "project.tab.ID" */
    const char *label; /* these two are in English */
    const char *help;
    const char *icon;
    size_t state_size;
    /* Runs one frame in `rect`, after the top bar, so it may end with dialogs of its own. */
    void (*show)(TabContext *context, void *state, Rect rect);
    /* What Play does here. Without it, the map that was last shown is played. */
    void (*play)(TabContext *context, void *state);
    /* Ends whatever the pointer is in the middle of, before a command of the top bar. */
    void (*interrupt)(void *state);
    /* Frees what the state holds. */
    void (*release)(void *state);
} ProjectTab;
