/* Choosing a scene or a portrait. */
#include "screens/editor/campaign_tab.h"
#include "screens/editor/picture_import.h"

/* Returns its name in the project, or null. */
static const char *import_answer(TabContext *context, const char *id, const char *folder) {
    Path file;
    if (!picture_answer(context, id, &file)) {
        return NULL;
    }
    const char *name =
        ui_format(context->ui, "%s", picture_new_name(folder, path_stem(file.text).text).text);
    return picture_import(context, file.text, folder, name) ? name : NULL;
}

const char *picture_picker(TabContext *context, const char *id, Rect rect, const char *folder,
                           const char *shown, const char *first) {
    Ui *ui = context->ui;
    const CampaignDraft *draft = context->campaign;
    bool is_scene = text_equal(folder, CAMPAIGN_SCENES);
    const NameList *names = is_scene ? &draft->scenes : &draft->portraits;
    const char **labels = ui_scratch(ui, (size_t)names->count + 3, sizeof *labels);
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
    labels[count] = tr(ui, "From a file…");
    if (!ui_picker(ui, id, rect, &chosen, (Choices){labels, count + 1, NULL, false})) {
        return import_answer(context, id, folder);
    }
    if (chosen == count) {
        picture_ask(context, id, is_scene ? DRAWING_WHOLE : DRAWING_FIGHTER);
        return NULL;
    }
    return chosen < skip ? "" : labels[chosen];
}
