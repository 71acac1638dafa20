/* The panel on the right: the map, the selected object, the layers or the balance test, above the
 * list of problems. */
#pragma once

#include "editor/balance.h"
#include "screens/editor/form.h"
#include "screens/editor/toolbox.h"

typedef struct BalanceTab {
    SimSetup setup; /* for the next test */
    Balance test;
} BalanceTab;

/* What the user asked for that the inspector cannot do itself. */
typedef struct InspectorResult {
    bool resizes;
    bool jumps; /* the view should move to `tile` */
    Tile tile;
} InspectorResult;

typedef struct Inspector {
    Form form;
    BalanceTab balance;
    Toolbox *tools;
    Inspected *inspected;
    InspectorResult result; /* of the frame under way */
} Inspector;

InspectorResult inspector_show(Inspector *inspector, Rect rect, const char *map_name);
/* A row of the form for the map's object at `index`. Returns whether it was clicked, which selects
 * that object. */
bool inspector_object_row(Inspector *inspector, int index);

/* Takes its room off the bottom of `room`. Returns the problem that was clicked, or null. */
const Problem *problem_list(Ui *ui, Rect *room, const Problems *problems);
void layers_tab(Ui *ui, Rect rect, Draft *draft, int *current);
void balance_tab(Form *form, Rect rect, BalanceTab *tab);
/* The picker of the AI that plays for that team. */
void balance_player_row(Form *form, SimSetup *setup, Team team);
