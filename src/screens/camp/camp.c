#include "campaign/muster.h"
#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"

enum {
    BANNER_HEIGHT = 60,
    SQUADS_WIDTH = 516,
    HERO_WIDTH = 420,
    BRIEFING_HEIGHT = 338,
    FOOTER_HEIGHT = 52,
    GUTTER = 12,
    FIRESIDE_FIGURE_LEAST = 100,
    FIRESIDE_FIGURE_MAX = 150,
    TURN_BACK_WIDTH = 150,
};

static void camp_header(const Camp *camp, const Playthrough *playthrough, Rect row) {
    const Chapter *chapter = playthrough_chapter(playthrough);
    Rect right = cut_right(&row, HERO_WIDTH, GUTTER);
    if (progress_is_detour(&playthrough->progress, &playthrough->campaign)) {
        Rect button =
            rect_centred(cut_right(&row, TURN_BACK_WIDTH, UI_GAP), TURN_BACK_WIDTH, SCENE_TOOL);
        camp->scene->turns_back =
            ui_button(camp->ui, "camp.turn_back", button,
                      (Button){tr(camp->ui, "To the map"), .icon = "arrow-left"});
    }
    scenery_banner(camp->ui, row, chapter);
    scenery_tools(camp->app, playthrough, &right);
    Rect purse = rect_centred(cut_left(&right, 140, 0), 140, SCENE_TOOL + 4);
    ui_panel(camp->ui, purse);
    scenery_purse(camp->ui, rect_inset(purse, UI_PADDING, 10), camp->party->gold);
}

/* The squad of the hero on show stands by the fire, where there is room. */
static void camp_fireside(const Camp *camp, Rect room) {
    int size = min_int(room.height - GUTTER, FIRESIDE_FIGURE_MAX);
    int squad = party_post(camp->party, camp->scene->hero).squad;
    Lineup lineup = squad == NONE ? (Lineup){{camp->scene->hero}, 1} : camp->party->squads[squad];
    Rect lead = {rect_right(room) - size - GUTTER, rect_bottom(room) - size, size, size};
    for (int slot = lineup.count - 1; slot >= 0 && size >= FIRESIDE_FIGURE_LEAST; slot--) {
        const Fighter *fighter =
            hero_fighter(camp->rules, &camp->party->heroes[lineup.heroes[slot]]);
        scenery_standing(camp->app, rect_moved(lead, -slot * size * 5 / 6, 0),
                         figure_of_fighter(fighter, TEAM_PLAYER));
    }
}

/* Returns true to march. */
static bool camp_footer(const Camp *camp, Rect row) {
    Ui *ui = camp->ui;
    Button shop = {
        .label = tr(ui, "Shop"), .icon = "coin", .tooltip = tr(ui, "Buy and sell items.")};
    if (ui_button(ui, "camp.shop", cut_left(&row, 150, UI_GAP), shop)) {
        camp->scene->dialog = CAMP_SHOP;
    }
    const char *refusal = party_march_refusal(camp->party);
    Button march = {.label = tr(ui, "To battle"),
                    .gold = true,
                    .shortcut = SHORTCUT_END_TURN,
                    .refusal = refusal ? tr(ui, refusal) : NULL};
    return ui_button(ui, "camp.march", row, march);
}

static IdList list_wares(App *app, const Playthrough *playthrough) {
    int all = app->rules->counts[SECTION_ITEMS];
    Id *ids = ui_scratch(app->ui, all + 1, sizeof(Id));
    int count = 0;
    for (int item = 0; item < all; item++) {
        if (progress_sells(&playthrough->progress, &playthrough->campaign, (Id)item)) {
            ids[count++] = (Id)item;
        }
    }
    return (IdList){ids, count};
}

static IdList list_newcomers(const Playthrough *playthrough) {
    const Progress *progress = &playthrough->progress;
    return progress_has_done(progress, progress->chapter)
               ? (IdList){0}
               : playthrough_chapter(playthrough)->recruits;
}

/* Under the briefing: the shown hero's bonds, and a call to choose the talents that are owed. */
static void camp_notices(const Camp *camp, Playthrough *playthrough, CampVisit *visit, Rect room) {
    Ui *ui = camp->ui;
    bonds_of_hero(camp->app, playthrough, &visit->bonds, &room, camp->scene->hero);
    int owed = talents_count_owed(camp->party, camp->rules);
    Button talents = {tr(ui, "Talents to choose: {count}", ARGS(INT_ARG("count", owed))), "talent",
                      .gold = true};
    if (owed > 0 && ui_button(ui, "camp.talents", cut_bottom(&room, SCENE_TOOL, 0), talents)) {
        visit->talents = talent_dialog_for_party(camp->party, camp->rules);
    }
}

static bool marcher_is_owed_talent(const Camp *camp) {
    for (int i = 0; i < camp->party->hero_count; i++) {
        if (party_marches(camp->party, i) &&
            talent_owed(camp->rules, &camp->party->heroes[i]) != NONE) {
            return true;
        }
    }
    return false;
}

/* Returns true to march all the same. */
static bool ask_about_talents(const Camp *camp, CampVisit *visit) {
    enum { CHOOSE, MARCH };
    Ui *ui = camp->ui;
    Question question = {
        tr(ui, "Talents unchosen"), tr(ui, "Some of those who march have a talent to choose."),
        .answers = {tr(ui, "Choose now"), tr(ui, "March anyway"), tr(ui, "Cancel")}};
    int answer = ui_ask(ui, "camp.unchosen", question);
    visit->hesitates = answer == NONE;
    if (answer == CHOOSE) {
        visit->talents = talent_dialog_for_party(camp->party, camp->rules);
    }
    return answer == MARCH;
}

/* Returns true to march. */
static bool camp_panels(const Camp *camp, Playthrough *playthrough, CampVisit *visit) {
    scenery_backdrop(camp->app, &playthrough->campaign, "camp");
    Rect room = rect_inset(scenery_stage(camp->ui), SCENE_MARGIN, SCENE_MARGIN);
    camp_header(camp, playthrough, cut_top(&room, BANNER_HEIGHT, GUTTER + 2));
    camp_fireside(camp, camp_squads(camp, cut_left(&room, SQUADS_WIDTH, GUTTER)));
    if (camp->scene->suggests) {
        muster_suggest(camp->party, camp->scenario);
    }
    Rect right = cut_right(&room, HERO_WIDTH, GUTTER);
    camp_briefing(camp, cut_top(&room, BRIEFING_HEIGHT, 0));
    camp_notices(camp, playthrough, visit, room);
    Rect footer = cut_bottom(&right, FOOTER_HEIGHT, GUTTER);
    camp_hero(camp, right);
    bool marches = camp_footer(camp, footer);
    camp_dragged_hero(camp);
    ui_default_focus(camp->ui, "camp.squad.0.0");
    return marches;
}

bool camp_frame(App *app, Playthrough *playthrough, CampVisit *visit) {
    if (bonds_talk_frame(app, playthrough, &visit->bonds)) {
        return false;
    }
    CampScene *scene = &visit->scene;
    Camp camp = {.app = app,
                 .ui = app->ui,
                 .rules = app->rules,
                 .party = &playthrough->progress.party,
                 .scene = scene,
                 .scenario = &playthrough->map.scenario,
                 .newcomers = list_newcomers(playthrough),
                 .wares = list_wares(app, playthrough),
                 .campaign = &playthrough->campaign,
                 .progress = &playthrough->progress};
    /* A dialog opens in the frame after the click, so that it does not take that click too. */
    CampDialog dialog = scene->dialog;
    bool hesitates = visit->hesitates;
    bool lists_bonds = visit->bonds.lists;
    bool teaches = visit->talents.is_open;
    bool marches = camp_panels(&camp, playthrough, visit);
    camp_dialog(&camp, dialog);
    if (dialog == CAMP_TALENTS) {
        scene->dialog = CAMP_NO_DIALOG;
        visit->talents = (TalentDialog){true, .hero = scene->hero, .choice = scene->talent_choice};
    } else if (teaches) {
        talent_dialog_frame(app, &visit->talents, camp.party, camp.scenario);
    } else if (lists_bonds) {
        bonds_dialog(app, playthrough, &visit->bonds);
    } else if (hesitates) {
        return ask_about_talents(&camp, visit);
    }
    visit->hesitates = marches && marcher_is_owed_talent(&camp);
    return marches && !visit->hesitates;
}
