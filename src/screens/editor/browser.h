/* The file browser, for opening and for saving. */
#pragma once

#include "screens/editor/depict.h"

typedef enum BrowserResult { BROWSER_UNDECIDED, BROWSER_CHOSEN, BROWSER_CANCELLED } BrowserResult;

typedef struct Browser {
    App *app;
    const Workspace *workspace;
    bool saves;
    Path folder;
    Path name;
    bool shows_recent;
    NameList folders;
    NameList maps;
    Error error; /* shown under the list, unless it is empty */
} Browser;

void browser_begin(Browser *browser, App *app, const Workspace *workspace, bool saves);
/* Fills `chosen` when it returns BROWSER_CHOSEN. */
BrowserResult browser_show(Browser *browser, Path *chosen);
void browser_free(Browser *browser);
