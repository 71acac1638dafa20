#include "screens/editor/browser.h"

#include <string.h>

#include "base/data.h"
#include "content/tiled/save.h"

static Path name_from_title(Ui *ui, const Workspace *workspace) {
    Path name;
    text_format(name.text, sizeof name.text, "%s.tmx", depict_title(ui, workspace));
    for (char *at = name.text; (at = strpbrk(at, "/\\:*?\"<>|\n"));) {
        *at = '-';
    }
    name.text[0] = name.text[0] == '.' ? '-' : name.text[0];
    return name;
}

/* These change the name's ending, which decides the format. */
static void format_tabs(Ui *ui, FilePicker *picker, Rect room) {
    static const char *const labels[] = {[TILED_TMX] = "TMX", [TILED_JSON] = "JSON"};
    Path *name = &picker->name;
    TiledFormat format;
    Error ignored;
    bool has_ending = tiled_format_of(name->text, &format, &ignored);
    int chosen = format;
    if (ui_tabs(ui, "editor.browser.format", cut_bottom(&room, EDITOR_ROW, 0), &chosen,
                (Choices){labels, COUNT_OF(labels), NULL, false})) {
        char *end = has_ending ? strrchr(name->text, '.') : strchr(name->text, 0);
        text_copy(end, sizeof name->text - (size_t)(end - name->text),
                  chosen == TILED_JSON ? ".tmj" : ".tmx");
    }
}

void browser_begin(FilePicker *picker, App *app, const Workspace *workspace, bool saves) {
    const char *path = workspace->path.text;
    Path bundled = path_absolute(data_game_path("maps").text);
    Path own = workspace_maps_folder(workspace);
    Error ignored; /* listing it will say why */
    folder_make(own.text, &ignored);
    file_picker_free(picker);
    *picker = (FilePicker){
        .id = "editor.browser",
        .title = saves ? N_("Save the map") : N_("Open a map"),
        .if_empty = N_("There are no maps here yet."),
        .endings = {".tmx", ".tmj", ".json", ".xml"},
        .saves = saves,
        .places = {{"mine", N_("My maps"), "star",
                    N_("Maps saved here are in the game's skirmish list."), own}},
        .keeps_uploads = true,
    };
    if (saves) {
        picker->name = *path ? path_from(path_name(path)) : name_from_title(app->ui, workspace);
        picker->extras = format_tabs;
    } else {
        picker->places[1] = (FilePlace){"bundled", N_("The game's maps"), "book", NULL, bundled};
        picker->recent = &workspace->recent;
    }
    /* Saving one of the game's maps starts in the player's own folder. */
    bool is_bundled = strncmp(path, bundled.text, strlen(bundled.text)) == 0;
    file_picker_enter(app->ui, picker, *path && !(saves && is_bundled) ? path_folder(path) : own);
}
