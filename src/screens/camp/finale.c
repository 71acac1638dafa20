/* The last picture: everyone together. */
#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"

enum { PANEL_WIDTH = 520, PANEL_HEIGHT = 214, COMPANY_HEIGHT = 280, BONDS_WIDTH = 240 };

static FinaleChoice choices(Ui *ui, Rect row, const Playthrough *playthrough, bool offers_map) {
    bool to_map =
        offers_map && ui_button(ui, "finale.map", rect_column(row, 0, 2, UI_GAP),
                                (Button){tr(ui, "To the map"), "star",
                                         .tooltip = tr(ui, "Go back for stars and side missions")});
    Rect rect = offers_map ? rect_column(row, 1, 2, UI_GAP) : rect_centred(row, 280, row.height);
    ui_default_focus(ui, "finale.title");
    bool leaves = ui_button(ui, "finale.title", rect,
                            (Button){.label = scenery_way_out(ui, playthrough), .gold = true});
    return to_map ? FINALE_MAP : leaves ? FINALE_TITLE : FINALE_UNDECIDED;
}

FinaleChoice finale_frame(App *app, Playthrough *playthrough, BondScene *bonds, Story ending,
                          bool offers_map) {
    if (bonds_talk_frame(app, playthrough, bonds)) {
        return FINALE_UNDECIDED;
    }
    Ui *ui = app->ui;
    bool lists_bonds = bonds->lists;
    const Campaign *campaign = &playthrough->campaign;
    scenery_backdrop(app, campaign,
                     ending.count ? ending.lines[ending.count - 1].backdrop : "ending");
    Rect stage = rect_inset(scenery_stage(ui), SCENE_MARGIN, SCENE_MARGIN);
    scenery_company(app, cut_bottom(&stage, COMPANY_HEIGHT, 0), &playthrough->progress.party,
                    ATTITUDE_CHEER);

    Rect room = ui_panel(
        ui, rect_centred(cut_top(&stage, PANEL_HEIGHT + 48, 0), PANEL_WIDTH, PANEL_HEIGHT));
    ui_label(ui, cut_top(&room, 58, 0), tr(ui, "The End"),
             style_centred(style_sized(STYLE_TITLE, 42)));
    ui_label_cut(ui, cut_top(&room, 28, 4), tr(ui, campaign->name),
                 style_centred(style_sized(STYLE_NAME, 19)));
    const Arg *args =
        ARGS(TEXT_ARG("difficulty", tr(ui, difficulty_names[playthrough->progress.difficulty])),
             INT_ARG("minutes", (int)playthrough_seconds(playthrough, ui_time(app->ui)) / 60));
    ui_label(ui, cut_top(&room, 22, 0),
             tr(ui, "Difficulty: {difficulty}. Minutes played: {minutes}.", args),
             style_centred(STYLE_NOTE));
    FinaleChoice choice = choices(ui, cut_bottom(&room, 48, 0), playthrough, offers_map);
    if (campaign->bond_count > 0) {
        Rect row = {stage.x, stage.y - UI_PADDING, stage.width, SCENE_TOOL};
        bonds_button(app, playthrough, bonds, rect_centred(row, BONDS_WIDTH, row.height));
    }
    if (lists_bonds) {
        bonds_dialog(app, playthrough, bonds);
    }
    return choice;
}
