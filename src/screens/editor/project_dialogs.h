/* What keeps a project's work from being lost: saving, the recovery copy, and the questions about
 * unsaved changes and about files that another program has changed. */
#pragma once

#include "editor/recovery.h"
#include "screens/editor/project_tab.h"

typedef enum ProjectQuestion {
    QUESTION_NONE,
    QUESTION_LEAVE, /* save before closing the project? */
    QUESTION_QUIT,  /* the same, before closing the program */
    QUESTION_CHANGED,
    QUESTION_RECOVER,
} ProjectQuestion;

typedef struct ProjectDialogs {
    TabContext *context;
    ProjectQuestion asked;
    Path file; /* the one that changed, or the copy to recover */
    Recovery recovery;
    bool recovery_failed;
    bool discards; /* the user has chosen to give up the unsaved changes */
    double next_watch;
} ProjectDialogs;

/* Offers any work that can be recovered. */
ProjectDialogs project_dialogs_start(TabContext *context);
/* Call it each frame: it also keeps the recovery copy and notices changes to the files. */
void project_dialogs_show(ProjectDialogs *dialogs);
/* Tells the user of a failure. A file that another program has changed is asked about first. */
bool project_dialogs_save_quietly(ProjectDialogs *dialogs);
/* The same, and also tells of success. */
bool project_dialogs_save(ProjectDialogs *dialogs);
void project_dialogs_keep_recovery(ProjectDialogs *dialogs);
/* Whether the project can close at once. If not, `question` is asked. */
bool project_dialogs_may_close(ProjectDialogs *dialogs, ProjectQuestion question);
