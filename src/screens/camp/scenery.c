#include "screens/camp/scenery.h"

#include "panels/journey_map.h"
#include "panels/saving.h"

enum { SHIELD_WIDTH = 62, SHIELD_HEIGHT = 70 };

static const char SHIELD[] =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 62 70'>"
    "<path d='M3 3h56v46L31 67 3 49z' fill='#2450b0' stroke='#140e20' stroke-width='4' "
    "stroke-linejoin='round'/><path d='M6 6h50v20H6z' fill='#3b82f0'/>"
    "<path d='M6 6h50v41L31 63 6 47z' fill='none' stroke='#8cc8ff' stroke-width='1.5'/></svg>";

void scenery_backdrop(App *app, const Campaign *campaign, const char *name) {
    campaign_scene_draw(app->ui, ui_screen(app->ui), campaign, name);
}

static void draw_shield(Ui *ui, Rect shield, const Chapter *chapter) {
    ui_svg(ui, shield, SHIELD);
    Rect face = rect_inset(shield, 7, 9);
    const char *caption = chapter->is_side              ? tr(ui, "DETOUR")
                          : chapter_has_battle(chapter) ? tr(ui, "CHAPTER")
                                                        : tr(ui, "STORY");
    ui_label(ui, cut_top(&face, 14, 0), caption, STYLE(FACE_LABEL, 10, COLOUR_TEXT, ALIGN_CENTRE));
    face = cut_top(&face, 32, 0);
    if (chapter_icon(chapter)) {
        ui_icon(ui, rect_inset(face, 3, 3), chapter_icon(chapter));
    } else {
        ui_label(ui, face, ui_format(ui, "%d", chapter->number),
                 STYLE(FACE_NAME, 24, COLOUR_TEXT, ALIGN_CENTRE));
    }
}

void scenery_banner(Ui *ui, Rect rect, const Chapter *chapter) {
    ui_panel(ui, rect);
    draw_shield(ui, (Rect){rect.x + 12, rect.y - 5, SHIELD_WIDTH, SHIELD_HEIGHT}, chapter);
    Rect room = rect_inset(rect, UI_PADDING, 7);
    cut_left(&room, SHIELD_WIDTH, UI_GAP);
    ui_label_cut(ui, *chapter->description ? cut_top(&room, 25, 0) : room, tr(ui, chapter->name),
                 STYLE_HEADING);
    ui_label_cut(ui, cut_top(&room, 19, 0), tr(ui, chapter->description), STYLE_NOTE);
}

const char *scenery_way_out(Ui *ui, const Playthrough *playthrough) {
    return playthrough_is_test(playthrough) ? tr(ui, "Back to the editor")
                                            : tr(ui, "Back to the title");
}

static bool tool(Ui *ui, const char *id, Rect *row, Button button) {
    Rect rect = rect_centred(cut_right(row, SCENE_TOOL, UI_GAP), SCENE_TOOL, SCENE_TOOL);
    return ui_button(ui, id, rect, button);
}

void scenery_tools(App *app, const Playthrough *playthrough, Rect *row) {
    Ui *ui = app->ui;
    bool is_test = playthrough_is_test(playthrough);
    const char *way_out =
        is_test ? tr(ui, "Back to the editor") : tr(ui, "Save, and go back to the title");
    if (tool(ui, "campaign.leave", row, (Button){.icon = "close", .tooltip = way_out}) &&
        autosave_campaign(app, playthrough, app_pop)) {
        app_pop(app);
    }
    if (tool(ui, "campaign.settings", row,
             (Button){.icon = "gear", .tooltip = tr(ui, "Settings")})) {
        app_go(app, (ScreenRoute){.screen = SCREEN_SETTINGS});
    }
    if (tool(ui, "campaign.reference", row,
             (Button){
                 .icon = "book", .tooltip = tr(ui, "Reference"), .shortcut = SHORTCUT_REFERENCE})) {
        app_go(app, (ScreenRoute){.screen = SCREEN_REFERENCE});
    }
    if (is_test) {
        return;
    }
    if (tool(ui, "campaign.load", row, (Button){.icon = "folder", .tooltip = tr(ui, "Load")})) {
        app_go(app, (ScreenRoute){.screen = SCREEN_LOAD});
    }
    if (tool(ui, "campaign.save", row,
             (Button){.icon = "save", .tooltip = tr(ui, "Save"), .shortcut = SHORTCUT_SAVE})) {
        SaveDraft draft = playthrough_save_draft(playthrough, ui_time(ui));
        app_go(app, (ScreenRoute){SCREEN_SAVE, .save = &draft});
    }
}
