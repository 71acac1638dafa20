/* Choosing a scene or a portrait. */
#include "screens/editor/campaign_tab.h"
#include "screens/editor/picture_import.h"

/* Returns the name in the project of a picture that has just been imported, or null. */
static const char *import_button(TabContext *context, const char *id, Rect rect,
                                 const char *folder) {
    Ui *ui = context->ui;
    if (ui_button(ui, id, rect,
                  (Button){.icon = "folder", .tooltip = tr(ui, "Use a picture of your own")})) {
        picture_ask(context, id,
                    text_equal(folder, CAMPAIGN_SCENES) ? DRAWING_WHOLE : DRAWING_FIGHTER);
    }
    Path file;
    if (!picture_answer(context, id, &file)) {
        return NULL;
    }
    const char *name =
        ui_format(ui, "%s", picture_new_name(folder, path_stem(file.text).text).text);
    return picture_import(context, file.text, folder, name) ? name : NULL;
}

const char *picture_picker(TabContext *context, const char *id, Rect rect, const char *folder,
                           const char *shown, const char *first) {
    Ui *ui = context->ui;
    const CampaignDraft *draft = context->campaign;
    const NameList *names =
        text_equal(folder, CAMPAIGN_SCENES) ? &draft->scenes : &draft->portraits;
    const char **labels = ui_scratch(ui, (size_t)names->count + 2, sizeof *labels);
    int skip = first != NULL;
    int count = skip;
    labels[0] = first;
    for (int i = 0; i < names->count; i++) {
        labels[count++] = names->items[i];
    }
    int found = name_list_find(names, shown);
    int chosen = !*shown ? 0 : found == NONE ? count : found + skip;
    if (chosen == count) {
        labels[count++] = shown;
    }
    Rect button = cut_right(&rect, rect.height, EDITOR_GAP);
    if (!ui_picker(ui, id, rect, &chosen, (Choices){labels, count, NULL, false})) {
        return import_button(context, ui_format(ui, "%s.file", id), button, folder);
    }
    return chosen < skip ? "" : labels[chosen];
}
