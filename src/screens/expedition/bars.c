/* What is always at hand in a run: the land, relics, gold and undos above, and the party below. */
#include "panels/fighter_sheet.h"
#include "panels/page.h"
#include "screens/expedition/run_view.h"

enum {
    TOP_HEIGHT = 56,
    FOOT_HEIGHT = 84,
    LAND_WIDTH = 290,
    COUNTERS_WIDTH = 188,
    RELIC = 38,
    PORTRAIT_MAX = 56,
    PORTRAIT_GAP = 3,
    SQUAD_GAP = 12,
    PARTY_BUTTON_WIDTH = 116,
    ACTIONS_WIDTH = 424,
    ACTION_HEIGHT = 52,
    HEADING_HEIGHT = 62,
};

void bars_backdrop(const RunView *view, const char *name) {
    const char *own = *name ? name : expedition_land(view->run)->backdrop;
    scene_draw(view->ui, *own ? own : "expedition");
}

static void land_plate(const RunView *view, Rect plate) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    ui_panel(ui, plate);
    Rect room = rect_inset(plate, UI_PADDING, 6);
    ui_icon(ui, cut_left(&room, 36, UI_GAP), "expedition");
    ui_label(ui, cut_top(&room, 25, 0), tr(ui, expedition_land(run)->label.name), STYLE_HEADING);
    const Arg *args = ARGS(INT_ARG("land", run->land + 1), INT_ARG("count", view->data.land_count),
                           INT_ARG("rank", run->rank));
    ui_label(ui, room, tr(ui, "Land {land} of {count}  ·  Rank {rank}", args), STYLE_NOTE);
    const char *rules = "";
    for (int i = 0; i < run->rank; i++) {
        rules = ui_format(ui, "%s\n%d. %s", rules, i + 1,
                          tr(ui, view->data.ranks[i].label.description));
    }
    ui_tooltip(ui, plate, NULL,
               ui_format(ui, "%s%s", tr(ui, expedition_land(run)->label.description), rules));
}

static void counter(Ui *ui, Rect rect, const char *icon, int count, Pixel colour) {
    ui_icon(ui, cut_left(&rect, rect.height, 6), icon);
    ui_label(ui, rect, ui_format(ui, "%d", count), STYLE(FACE_LABEL, 18, colour, ALIGN_LEFT));
}

static void counters(const RunView *view, Rect plate) {
    Ui *ui = view->ui;
    ui_panel(ui, plate);
    Rect room = rect_inset(plate, UI_PADDING, 14);
    Rect undos = cut_right(&room, 62, UI_GAP);
    ui_tooltip(ui, room, tr(ui, "Gold"),
               tr(ui, "Won in battles and found in chests. Spend it in the shop."));
    counter(ui, room, "coin", view->run->party.gold, COLOUR_GOLD);
    ui_tooltip(ui, undos, tr(ui, "Undos"),
               tr(ui, "Each undo in a battle spends one. Each new land tops them up to {count}.",
                  ARGS(INT_ARG("count", expedition_term(view->run, TERM_UNDOS)))));
    counter(ui, undos, "undo", view->run->undos, COLOUR_TEXT);
}

/* Too many for one row stand in two. */
static void relic_shelf(RunView *view, Rect plate) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    ui_panel(ui, plate);
    Rect room = rect_inset(plate, 5, 5);
    if (ui_card(ui, "run.relics", room, false).clicked) {
        view->scene.dialog = RUN_RELICS;
    }
    room = rect_inset(room, UI_GAP, 0);
    if (run->relic_count == 0) {
        ui_icon_faded(ui, rect_inset(cut_left(&room, RELIC, UI_GAP), 4, 4), "relic", 140);
        ui_label(ui, room, tr(ui, "No relics yet"), style_coloured(STYLE_LABEL, COLOUR_FAINT));
    }
    int rows = run->relic_count * (RELIC - UI_GAP) > room.width ? 2 : 1;
    int columns = max_int(1, (run->relic_count + rows - 1) / rows);
    int step = min_int(RELIC + 2, room.width / columns);
    for (int i = 0; i < run->relic_count; i++) {
        Rect row = rect_row(room, i / columns, rows, 0);
        Rect icon = {row.x + i % columns * step, row.y, step - 2, row.height};
        ui_icon(ui, icon, trait_icon(ui, view->rules, SECTION_RELICS, run->relics[i]));
        trait_tooltip(ui, view->rules, icon, SECTION_RELICS, run->relics[i]);
    }
}

static bool tool(Ui *ui, const char *id, Rect *row, Button button) {
    return ui_button(
        ui, id, rect_centred(cut_right(row, SCENE_TOOL, UI_GAP), SCENE_TOOL, SCENE_TOOL), button);
}

static void tools(RunView *view, Rect *row) {
    Ui *ui = view->ui;
    Button leave = {.icon = "close",
                    .tooltip = tr(ui, "Leave for now. Every step is saved."),
                    .shortcut = SHORTCUT_MENU};
    view->at_front |= tool(ui, "run.leave", row, leave);
    if (tool(ui, "run.settings", row, (Button){.icon = "gear", .tooltip = tr(ui, "Settings")})) {
        app_go(view->app, (ScreenRoute){.screen = SCREEN_SETTINGS});
    }
    Button reference = {
        .icon = "book", .tooltip = tr(ui, "Reference"), .shortcut = SHORTCUT_REFERENCE};
    if (tool(ui, "run.reference", row, reference)) {
        app_go(view->app, (ScreenRoute){.screen = SCREEN_REFERENCE});
    }
}

Rect bars_top(RunView *view) {
    Rect room = rect_inset(scenery_stage(view->ui), SCENE_MARGIN, RUN_GUTTER);
    Rect row = cut_top(&room, TOP_HEIGHT, RUN_GUTTER);
    land_plate(view, cut_left(&row, LAND_WIDTH, RUN_GUTTER));
    tools(view, &row);
    cut_right(&row, 4, 0);
    counters(view, cut_right(&row, COUNTERS_WIDTH, RUN_GUTTER));
    relic_shelf(view, row);
    return room;
}

static void party_member(RunView *view, Rect rect, int hero) {
    Ui *ui = view->ui;
    const Hero *shown = &view->run->party.heroes[hero];
    int hp = expedition_hero_hp(view->run, hero);
    if (ui_touch(ui, ui_format(ui, "run.hero.%d", hero), rect, TOUCH_NO_FOCUS).clicked) {
        view->shows_party = true;
        view->camp.hero = hero;
    }
    scenery_wounded(view->app, rect, shown, hp);
    const Arg *args = ARGS(INT_ARG("level", shown->loadout.level), INT_ARG("hp", hp),
                           INT_ARG("full", stat_at_level(hero_fighter(view->rules, shown), STAT_HP,
                                                         shown->loadout.level)));
    ui_tooltip(ui, rect, run_hero_name(view, hero),
               hp > 0 ? tr(ui, "Level {level}, {hp} of {full} HP", args)
                      : tr(ui, "Fallen. A camp raises the fallen."));
}

/* The squads, and then the bench. */
static void party_strip(RunView *view, Rect room) {
    const Party *party = &view->run->party;
    int gaps = party->squad_count * SQUAD_GAP;
    int width = min_int(PORTRAIT_MAX, (room.width - gaps) / party->hero_count - PORTRAIT_GAP);
    for (int squad = 0; squad < party->squad_count; squad++) {
        for (int slot = 0; slot < party->squads[squad].count; slot++) {
            party_member(view, cut_left(&room, width, PORTRAIT_GAP),
                         party->squads[squad].heroes[slot]);
        }
        cut_left(&room, party->squads[squad].count > 0 ? SQUAD_GAP : 0, 0);
    }
    for (int hero = 0; hero < party->hero_count; hero++) {
        if (party_post(party, hero).squad == NONE) {
            party_member(view, rect_inset(cut_left(&room, width, PORTRAIT_GAP), 2, 6), hero);
        }
    }
}

static void party_plate(RunView *view, Rect most) {
    Ui *ui = view->ui;
    const Party *party = &view->run->party;
    bool is_drafted = view->run->phase != PHASE_DRAFT;
    int wanted = party->hero_count * (PORTRAIT_MAX + PORTRAIT_GAP) +
                 party->squad_count * SQUAD_GAP + (is_drafted ? PARTY_BUTTON_WIDTH : 0) +
                 2 * RUN_GUTTER;
    Rect plate = cut_left(&most, min_int(wanted, most.width), 0);
    ui_panel(ui, plate);
    Rect room = rect_inset(plate, RUN_GUTTER, 10);
    if (is_drafted) {
        Rect button =
            rect_centred(cut_right(&room, PARTY_BUTTON_WIDTH, 0), PARTY_BUTTON_WIDTH, SCENE_TOOL);
        view->shows_party |=
            ui_button(ui, "run.party", button,
                      (Button){tr(ui, "Party"), "squad",
                               tr(ui, "Arrange the squads, and hand out items."), .key = 'p'});
    }
    party_strip(view, room);
    view->shows_party &= is_drafted;
}

RunRoom bars_around(RunView *view) {
    Rect middle = bars_top(view);
    Rect foot = cut_bottom(&middle, FOOT_HEIGHT, RUN_GUTTER);
    view->at_front |= ui_key(view->ui, KEY_ESCAPE);
    Rect actions = cut_right(&foot, ACTIONS_WIDTH, RUN_GUTTER);
    if (view->run->party.hero_count > 0) {
        party_plate(view, foot);
    }
    return (RunRoom){middle, rect_centred(actions, actions.width, ACTION_HEIGHT)};
}

bool bars_action(const RunView *view, const char *id, Rect *actions, Button button) {
    int width = min_int(RUN_BUTTON_WIDTH, actions->width);
    return ui_button(view->ui, id, cut_right(actions, width, UI_GAP), button);
}

void bars_heading(const RunView *view, Rect *room, const char *title, const char *note) {
    Ui *ui = view->ui;
    TextStyle big = style_centred(style_sized(STYLE_TITLE, 24));
    TextStyle small = style_centred(style_sized(STYLE_PROSE, 15));
    int width =
        max_int(ui_text_width(ui, title, big), ui_text_width(ui, note, small)) + 6 * UI_PADDING;
    Rect plate = rect_centred(cut_top(room, HEADING_HEIGHT, RUN_GUTTER),
                              min_int(width, room->width), HEADING_HEIGHT);
    ui_plate(ui, plate);
    plate = rect_inset(plate, UI_PADDING, 4);
    ui_label(ui, cut_top(&plate, 32, 0), title, big);
    ui_label(ui, plate, note, small);
}

void bars_relics_dialog(RunView *view) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    ListDialog dialog = {
        .id = "relics",
        .title = tr(ui, "Relics"),
        .if_empty =
            tr(ui, "A relic bends the rules for the whole party, until the expedition ends."),
        .width = 1040,
        .count = run->relic_count,
        .columns = 2,
        .card_height = 84};
    list_dialog_begin(ui, &dialog);
    for (int i = 0; i < run->relic_count; i++) {
        Rect card = list_dialog_card(&dialog, i);
        ui_touch(ui, ui_format(ui, "relics.%d", i), card, TOUCH_SILENT);
        trait_row_draw(ui, view->rules, card, SECTION_RELICS, run->relics[i]);
    }
    if (list_dialog_finish(ui, &dialog)) {
        view->scene.dialog = RUN_NO_DIALOG;
    }
    ui_dialog_end(ui);
}
