#include "screens/editor/generate_dialog.h"

#include "editor/layers.h"
#include "editor/objects.h"
#include "view/map/minimap.h"

enum { DIALOG_WIDTH = 800, DIALOG_HEIGHT = 600, BUTTON_WIDTH = 150 };

/* Its words are in the user's language, as those of a map made by hand would be. */
static void translate_words(Ui *ui, Draft *draft, const Scenario *scenario) {
    objects_set(draft, 0, FIELD_NAME, tr(ui, scenario->name));
    objects_set(draft, 0, FIELD_DESCRIPTION, tr(ui, scenario->description));
    layers_rename(draft, layers_topmost_open(draft, LAYER_TILES), tr(ui, "Terrain"));
    layers_rename(draft, layers_topmost_open(draft, LAYER_OBJECTS), tr(ui, "Object layer"));
}

static void replace_draft(const Form *form, const RandomMap *random) {
    Error error;
    draft_begin(form->draft);
    if (draft_generate(form->draft, random->request, &error)) {
        translate_words(form->ui, form->draft, &random->map.scenario);
    } else {
        ui_toast_error(form->ui, tr_error(form->ui, &error));
    }
    draft_commit(form->draft, 0);
}

GenerateResult generate_dialog_show(const Form *form, RandomMap *random) {
    Ui *ui = form->ui;
    Rect room = ui_dialog_begin(ui, "editor.generate_map", DIALOG_WIDTH, DIALOG_HEIGHT,
                                tr(ui, "Generate a map"));
    random_map_controls(form->app, cut_top(&room, UI_ROW, UI_GAP), random);
    Rect row = cut_bottom(&room, UI_ROW, UI_GAP);
    ui_well(ui, room);
    if (random->has_map) {
        thumbnail_draw(ui, form->app->art, rect_inset(room, 6, 6), &random->map.scenario);
    } else {
        ui_prose(ui, rect_inset(room, UI_PADDING, UI_PADDING), tr_error(ui, &random->error),
                 style_centred(STYLE_PROSE));
    }
    Rect cancel = cut_right(&row, BUTTON_WIDTH, UI_GAP);
    GenerateResult result = GENERATE_OPEN;
    if (ui_button(ui, "editor.generate.ok", cut_right(&row, BUTTON_WIDTH, UI_GAP),
                  (Button){.label = tr(ui, "Use this map"),
                           .disabled = !random->has_map,
                           .gold = true})) {
        replace_draft(form, random);
        result = GENERATE_DONE;
    }
    if (ui_button(ui, "editor.generate.cancel", cancel,
                  (Button){.label = tr(ui, "Cancel"), .back = true})) {
        result = GENERATE_CANCELLED;
    }
    ui_label(ui, row, tr(ui, "It replaces the whole map. Undo brings yours back."), STYLE_NOTE);
    ui_dialog_end(ui);
    if (result != GENERATE_OPEN) {
        random_map_close(random);
    }
    return result;
}
