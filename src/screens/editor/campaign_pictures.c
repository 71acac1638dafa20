/* Choosing a scene or a portrait. */
#include "screens/editor/campaign_tab.h"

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
    if (!ui_picker(ui, id, rect, &chosen, (Choices){labels, count, NULL, false})) {
        return NULL;
    }
    return chosen < skip ? "" : labels[chosen];
}
