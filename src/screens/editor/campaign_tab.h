/* The two tabs in which a project's campaign is made, and what their files share. They also share
 * the Project's `place`, so that each opens on the chapter that the other showed. */
#pragma once

#include "editor/campaign_balance.h"
#include "editor/campaign_edit.h"
#include "screens/editor/form.h"
#include "screens/editor/project_tab.h"

extern const ProjectTab campaign_tab;
extern const ProjectTab story_tab;

/* campaign_parts.c */

/* Brings the draft up to date, and the place with it. False if there is no chapter to show. */
bool campaign_follow(TabContext *context);
/* In place of either tab, until there is a chapter. */
void campaign_show_start(TabContext *context, Rect rect);
/* Adds it after the chapter that is selected, and selects it. */
void campaign_add(TabContext *context, bool has_battle, bool is_side);
void campaign_play(TabContext *context, int chapter);
const char *chapter_title(Ui *ui, const Chapter *chapter);
/* Ends the edit. Changes in a row by the same widget at the same place become one undo step; a null
 * `id` keeps it apart. */
void campaign_commit(TabContext *context, const char *id);
/* Clicking a fault leads to it. */
void campaign_fault_list(TabContext *context, Rect rect);
/* The translated names in a section of the rules, after `first`. */
Choices campaign_rule_choices(TabContext *context, Section section, const char *first);

/* campaign_canvas.c */

typedef struct CampaignCanvas {
    int dragged; /* 1 + the chapter being moved, or 0 */
    int linking; /* 1 + the chapter whose new arrow follows the pointer, or 0 */
    Point grip;  /* where the pointer was pressed */
} CampaignCanvas;

void campaign_canvas(TabContext *context, CampaignCanvas *canvas, Rect rect);

/* campaign_pictures.c */

/* A picker of the pictures in a folder of art, after `first` unless that is null. Returns the name
 * that was picked, which is "" for `first`, or null. */
const char *picture_picker(TabContext *context, const char *id, Rect rect, const char *folder,
                           const char *shown, const char *first);

/* chapter_form.c: the selected chapter's, or else the campaign's own. */
void chapter_form(TabContext *context, Form *form, Rect rect);

/* proviso_form.c: the tests of an arrow, or with NONE those of the selected line. */
void proviso_form(TabContext *context, Form *form, Proviso proviso, int arrow);

/* line_form.c: the selected line's. */
typedef struct LineForm {
    Form form;
    bool types_name;
} LineForm;

void line_form(TabContext *context, LineForm *state, Rect rect, const StoryLine *line);

/* balance_table.c */

typedef struct BalanceTable {
    bool is_open;
    SimSetup setup;
    bool has_own_opponent; /* the game's, in place of the setup's enemy */
    CampaignBalance balance;
    int revision; /* of the project that it began with */
    Form form;
} BalanceTable;

void balance_table_open(TabContext *context, BalanceTable *table);
void balance_table_show(TabContext *context, BalanceTable *table);
