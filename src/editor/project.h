/* A mod being made: its maps and JSON documents, with one undo history for all of them.
 *
 * A file's name is relative to the project's folder, like "rules/fighters.json". A document is
 * changed in an edit, which may cover several:
 *
 *     json_object_set_new(project_edit(project, PROJECT_MANIFEST), "name", json_string(name));
 *     project_commit(project, 0);
 *
 * A map is changed through its Draft as ever, and the project notes those steps in its history.
 * Nothing reaches the disk before project_save (project_disk.h). */
#pragma once

#include "content/json.h"
#include "content/saves/campaign_fault.h"
#include "editor/draft.h"

#define PROJECT_MANIFEST "mod.json"
#define PROJECT_RULES "rules"
#define PROJECT_CAMPAIGNS "campaigns"
#define PROJECT_MAPS "maps"
#define PROJECT_CAMPAIGN_MAPS "maps/campaign"
#define PROJECT_SKIRMISH_MAPS "maps/skirmish"

/* A document, a map, or with all zeros no file. */
typedef struct FileContent {
    json_t *json;
    Draft *draft;
    int serial; /* tells it from every other content that the project has had */
} FileContent;

typedef struct ProjectFile {
    char *name;
    FileContent content;
    Error *fault;       /* why the file on the disk cannot be read, or null */
    int64_t file_time;  /* when it was last read or written here; 0 if it was not there */
    int saved_serial;   /* of the content that is on the disk */
    int saved_version;  /* of its draft */
    int noted_steps;    /* how many of the draft's steps the history has */
    int noted_version;  /* of the draft when they were noted */
    int rules_revision; /* of the rules that the draft was last surveyed with */
} ProjectFile;

typedef struct FileChange {
    ProjectFile *file;
    bool is_draft_step; /* the draft's own undo takes it back */
    FileContent other;  /* otherwise, what undo or redo swaps in */
} FileChange;

typedef struct ProjectStep {
    ARRAY(FileChange) changes;
    uint64_t merge_key;
    int view;
    CampaignPlace place;
} ProjectStep;

/* Once open, it must stay at the same address. */
typedef struct Project {
    Path folder;                /* absolute */
    ARRAY(ProjectFile *) files; /* by name; one that is removed stays, with no content */
    int serials;
    int revision; /* grows with each change, undo and redo, for whatever is cached */

    ARRAY(ProjectStep) steps;
    int done;         /* the steps after this many can be redone */
    ProjectStep open; /* the edit under way */
    int view; /* where the user is, in the screen's terms. Undo and redo go back to a step's */
    CampaignPlace place; /* likewise, what is selected in the campaign */

    Rules *base;       /* a copy of the game's, with any other mods */
    Rules rules;       /* those with the project's laid over them, as they last were sound */
    Error rules_error; /* why the documents' rules cannot be read now; its text is empty if they can
                        */
    int rules_revision; /* grows when `rules` is replaced, which makes its ids and pointers stale */
    bool rules_are_behind;
} Project;

/* The folder must exist. A document that is no JSON object
 * keeps it from opening, but a map that cannot be read does not. After a failure there is nothing
 * to close. */
bool project_open(Project *project, const char *folder, const Rules *base, Error *error);
void project_close(Project *project);
/* Call it at the start of each frame. It notes the maps' new steps, and rereads changed rules. */
void project_update(Project *project);

/* The manifest's name, or else the folder's. It is valid until the next edit. */
const char *project_title(const Project *project);
/* The names of the files in that folder and below it, in order. */
NameList project_list(const Project *project, const char *folder);
/* Null if the project has no file of that name. */
const ProjectFile *project_file(const Project *project, const char *name);
/* Each is null if there is no such file. A document is valid until the next edit. */
const json_t *project_document(const Project *project, const char *name);
Draft *project_map(Project *project, const char *name);
/* A name that no file of the project has: "maps/campaign/old-mill-2.tmx". */
Path project_new_name(const Project *project, const char *folder, const char *title,
                      const char *ending);

/* These three begin an edit, or go on with the one under way. */

/* The document to change, which is an empty object if it is new. */
json_t *project_edit(Project *project, const char *name);
/* Takes the draft over, whose rules must be the project's, and returns where it now is. */
Draft *project_add_map(Project *project, const char *name, const Draft *draft);
void project_remove(Project *project, const char *name);
/* An edit that changed nothing leaves no step. Consecutive edits with the same `merge_key`, unless
 * it is 0, become one step, as the letters typed into a field do. */
void project_commit(Project *project, uint64_t merge_key);

/* Whether a stroke or a drag is under way on any map. */
bool project_is_editing(const Project *project);

/* Both return the first file that they changed, or null if there was nothing to do. */
const ProjectFile *project_undo(Project *project);
const ProjectFile *project_redo(Project *project);
