/* The screen of an open project: its tabs, under one bar with Save, Undo and Play. It is named
 * "project", and lies over the screen for a lone map. */
#pragma once

#include "editor/workspace.h"
#include "screens/editor/editor.h"
#include "screens/editor/project_tab.h"

typedef struct ProjectScreen ProjectScreen;

/* Opens the project in that folder, and notes it among the workspace's recent ones. The result is
 * null on failure, and must otherwise be pushed. */
ProjectScreen *project_screen_create(App *app, Workspace *workspace, const char *folder,
                                     Error *error);
void project_screen_push(ProjectScreen *screen);

Project *project_screen_project(ProjectScreen *screen);
/* As the Campaign or the Story tab last showed it. */
const CampaignDraft *project_screen_campaign(const ProjectScreen *screen);
/* The Maps tab's. */
Editor *project_screen_editor(ProjectScreen *screen);
