/* The party in the camp's own panels: before a battle with the foes in view, or at any time. */
#include "panels/fighter_sheet.h"
#include "screens/expedition/boon_words.h"
#include "view/text/star_words.h"

enum {
    SQUADS_WIDTH = 516,
    HERO_WIDTH = 420,
    BRIEFING_HEIGHT = 338,
    FOOTER_HEIGHT = 52,
    STAR_ROW = 46,
    COMPANY_HEIGHT = 140,
    PILL_HEIGHT = 26,
    DIMMING = 110
};

static void assign(void *context, int hero, Post post) {
    run_decide(context, (Decision){DECIDE_ASSIGN, hero, .post = post});
}

static void equip(void *context, int hero, Id item) {
    run_decide(context, (Decision){DECIDE_EQUIP, hero, .item = item});
}

/* If the battle cannot be made, marching says why. */
static const Scenario *scenario_ahead(RunView *view) {
    RunScene *scene = &view->scene;
    if (view->run->phase == PHASE_MUSTER && !scene->has_scenario) {
        scene->has_scenario = expedition_scenario(&scene->scenario, view->run, &(Error){0});
    }
    return scene->has_scenario ? &scene->scenario : NULL;
}

static void draw_stars(const RunView *view, Rect column, const Scenario *scenario) {
    Ui *ui = view->ui;
    Rect room = ui_panel(
        ui,
        cut_top(&column,
                min_int(column.height, 2 * UI_PADDING + 84 + scenario->star_count * STAR_ROW), 0));
    ui_label(ui, cut_top(&room, 26, 2), tr(ui, "Stars"), STYLE_HEADING);
    for (int i = 0; i < scenario->star_count; i++) {
        Rect row = cut_top(&room, STAR_ROW, 0);
        ui_icon(ui, cut_left(&row, 26, UI_GAP), "star-empty");
        const char *words = ui_format(ui, "%s", star_words(ui_catalogue(ui), scenario, i).text);
        int height = min_int(row.height, ui_prose_height(ui, row.width, words, STYLE_PROSE));
        ui_prose(ui, rect_centred(row, row.width, height), words, STYLE_PROSE);
    }
    ui_prose(
        ui, room,
        tr(ui,
           "Each adds {gold} gold, and makes a rare prize likelier. All three win a second prize.",
           ARGS(INT_ARG("gold", expedition_term(view->run, TERM_STAR_GOLD)))),
        STYLE_NOTE);
}

static void draw_foes(const RunView *view, Rect column, const Scenario *scenario) {
    Ui *ui = view->ui;
    const FoeGroup *group = &view->data.groups[expedition_stop(view->run)->group];
    const Relics *relics = &scenario->relics[TEAM_ENEMY];
    const char *text = tr(ui, group->label.description);
    int height = 2 * UI_PADDING + 30 +
                 ui_prose_height(ui, column.width - 2 * UI_PADDING, text, STYLE_PROSE) +
                 (relics->count > 0 ? PILL_HEIGHT + UI_GAP : 0);
    Rect room = ui_panel(ui, cut_top(&column, min_int(height, column.height), 0));
    ui_label(ui, cut_top(&room, 26, 4), tr(ui, group->label.name),
             style_coloured(STYLE_HEADING, COLOUR_RED_LIGHT));
    Rect row = cut_bottom(&room, relics->count > 0 ? PILL_HEIGHT : 0, 0);
    for (int i = 0; i < relics->count; i++) {
        Pill pill = boon_pill(view, &(Boon){BOON_RELIC, .id = relics->ids[i]}, "");
        hud_pill(ui, &row,
                 (Pill){pill.icon, tr(ui, view->rules->relics[relics->ids[i]].label.name),
                        pill.tooltip, COLOUR_RED_LIGHT});
    }
    ui_prose(ui, room, text, STYLE_PROSE);
}

static void draw_bag(const RunView *view, Rect column) {
    Ui *ui = view->ui;
    const Party *party = &view->run->party;
    int rows = min_int(party->bag_count, (column.height - 2 * UI_PADDING - 84) / UI_ROW);
    Rect room = ui_panel(ui, cut_top(&column, 2 * UI_PADDING + 84 + rows * UI_ROW, 0));
    ui_label(ui, cut_top(&room, 26, 4), tr(ui, "The bag"), STYLE_HEADING);
    for (int i = 0; i < rows; i++) {
        Rect row = cut_top(&room, UI_ROW, 0);
        trait_tooltip(ui, view->rules, row, SECTION_ITEMS, party->bag[i]);
        scenery_item(view->app, cut_left(&row, UI_ROW - 4, UI_GAP), party->bag[i]);
        ui_label(ui, row, tr(ui, view->rules->items[party->bag[i]].label.name), STYLE_LABEL);
    }
    ui_prose(ui, rect_inset(room, 0, 2),
             rows > 0
                 ? tr(ui, "An item does nothing in here. Choose a fighter, and give it to them.")
                 : tr(ui, "The bag is empty."),
             STYLE_NOTE);
}

static void footer(RunView *view, Rect row) {
    Ui *ui = view->ui;
    if (view->run->phase != PHASE_MUSTER) {
        view->shows_party =
            !ui_button(ui, "party.done", row,
                       (Button){tr(ui, "Done"), .gold = true, .back = true, .key = 'p'});
        return;
    }
    Decision fight = {.kind = DECIDE_FIGHT};
    Button march = {.label = tr(ui, "To battle"),
                    .gold = true,
                    .shortcut = SHORTCUT_END_TURN,
                    .tooltip = tr(ui, "A lost battle ends the expedition."),
                    .refusal = run_refusal(view, fight)};
    if (ui_button(ui, "camp.march", row, march)) {
        run_request(view, fight);
    }
}

void muster_frame(RunView *view) {
    Ui *ui = view->ui;
    int hp[EXPEDITION_HEROES_MAX];
    for (int hero = 0; hero < view->run->party.hero_count; hero++) {
        hp[hero] = expedition_hero_hp(view->run, hero);
    }
    CampSteward steward = {assign, equip, view};
    Camp camp = {.app = view->app,
                 .ui = ui,
                 .rules = view->rules,
                 .party = &view->session.run.party,
                 .scene = &view->camp,
                 .scenario = scenario_ahead(view),
                 .hp = hp,
                 .steward = &steward};
    CampDialog dialog = view->camp.dialog;
    bars_backdrop(view, "");
    ui_fill(ui, ui_screen(ui), pixel_with_alpha(COLOUR_EDGE, DIMMING));
    Rect room = bars_top(view);
    Rect below = camp_squads(&camp, cut_left(&room, SQUADS_WIDTH, RUN_GUTTER));
    Rect right = cut_right(&room, HERO_WIDTH, RUN_GUTTER);
    if (camp.scenario) {
        cut_top(&below, RUN_GUTTER, 0);
        draw_foes(view, below, camp.scenario);
        cut_top(&room, camp_briefing(&camp, (Rect){room.x, room.y, room.width, BRIEFING_HEIGHT}),
                RUN_GUTTER);
        draw_stars(view, room, camp.scenario);
    } else {
        draw_bag(view, room);
        below.width += RUN_GUTTER + room.width;
        scenery_company(view->app, cut_bottom(&below, min_int(below.height, COMPANY_HEIGHT), 0),
                        &view->run->party, ATTITUDE_STANDING);
    }
    Rect foot = cut_bottom(&right, FOOTER_HEIGHT, RUN_GUTTER);
    camp_hero(&camp, right);
    if (view->camp.suggests) {
        run_request(view, (Decision){.kind = DECIDE_ARRANGE});
    }
    footer(view, foot);
    camp_dragged_hero(&camp);
    ui_default_focus(ui, "camp.squad.0.0");
    camp_dialog(&camp, dialog);
}
