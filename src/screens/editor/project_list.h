/* The dialog that starts a new project, or opens one that there is. */
#pragma once

#include "app/app.h"
#include "editor/workspace.h"
#include "panels/file_picker.h"

enum { PROJECT_NAME_SIZE = 120 };

typedef struct KnownProject {
    char *folder;
    char *title;
    bool has_recovery;
} KnownProject;

typedef struct ProjectList {
    App *app;
    Workspace *workspace;
    char name[PROJECT_NAME_SIZE];
    ARRAY(KnownProject) known; /* the recent ones, then the rest of the user's */
    bool has_opened;           /* a project, and did not merely close */
    bool browses;
    FilePicker picker;
} ProjectList;

void project_list_open(ProjectList *list, App *app, Workspace *workspace);
/* False once it has closed, which it also does when it opens a project. */
bool project_list_show(ProjectList *list);
void project_list_free(ProjectList *list);
