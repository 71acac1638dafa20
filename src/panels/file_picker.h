/* A dialog for choosing a file to open, or the name under which to save one.
 *
 * Its widgets are ID.name, ID.ok, ID.cancel, ID.up, ID.row.N (the folders, then the files),
 * ID.home, ID.downloads, and one for each of the caller's places. A file that is dropped on it is
 * chosen. In a page it also has ID.upload and ID.download.N. */
#pragma once

#include "base/file.h"
#include "ui/widgets.h"

enum { FILE_ENDINGS_MAX = 4, FILE_PLACES_MAX = 3 };

/* A button that leads to a folder. Its texts are in English, and must outlast the picker. */
typedef struct FilePlace {
    const char *id; /* the end of the button's */
    const char *label;
    const char *icon;
    const char *tooltip; /* may be null */
    Path folder;
} FilePlace;

/* Fill in the first group of fields, and call file_picker_enter. */
typedef struct FilePicker {
    const char *id;
    const char *title; /* in English, as is `if_empty` */
    const char *if_empty;
    const char *endings[FILE_ENDINGS_MAX]; /* a name that is saved without one gets the first */
    bool saves;
    Path name; /* in the field */
    FilePlace places[FILE_PLACES_MAX];
    bool keeps_uploads;     /* in a page, by copying them to the first place */
    const NameList *recent; /* paths, behind the button ID.recent; may be null */
    /* Draws more controls in the room under the places; may be null. */
    void (*extras)(Ui *ui, struct FilePicker *picker, Rect room);

    Path folder;
    Path first_name; /* comes back after a folder's name is typed in the field */
    bool shows_recent;
    NameList folders;
    NameList files;
    Error error; /* shown under the list; the caller may put here why its file did not open */
} FilePicker;

typedef enum PickResult { PICK_UNDECIDED, PICK_CHOSEN, PICK_CANCELLED } PickResult;

void file_picker_enter(Ui *ui, FilePicker *picker, Path folder);
/* Runs a frame of the dialog. Fills `chosen` when it returns PICK_CHOSEN. */
PickResult file_picker_show(Ui *ui, FilePicker *picker, Path *chosen);
void file_picker_free(FilePicker *picker);

/* Where a file from a friend is likeliest to be: the downloads, else the home folder. */
Path file_picker_usual_folder(void);
