#include "screens/menu/reference_screen.h"

#include "ai/duel_ai.h"
#include "screens/menu/fighter_sheet.h"
#include "screens/menu/page.h"
#include "screens/menu/reference_rules.h"
#include "screens/menu/reference_tables.h"
#include "view/describe.h"

enum {
    PAGE_WIDTH = 1240,
    PAGE_HEIGHT = 720,
    TABS_HEIGHT = 40,
    LIST_WIDTH = 230,
    LIST_ROW = 42,
    SHEET_WIDTH = 400,
    LEVEL_WIDTH = 46,
    ENTRY_HEIGHT = 68,
    STATE_HEIGHT = 84,
    ROW_GAP = 4,
};

typedef struct Reference {
    int tab;
    int fighter;
    int boss;
} Reference;

static Figure figure_in(const Rules *rules, Section section, int id) {
    return section == SECTION_BOSSES
               ? figure_of_boss(&rules->bosses[id], 1)
               : figure_of_fighter(&rules->fighters[id], rules->fighters[id].minion);
}

static void run_roll_call(App *app, Rect area, Section section, int *chosen) {
    Ui *ui = app->ui;
    int count = app->rules->counts[section];
    const char *name = ui_format(ui, "reference.%s", section_ids[section]);
    area = ui_scroll_begin(ui, name, area, count * (LIST_ROW + 2) - 2);
    for (int id = 0; id < count; id++) {
        const Label *label = rules_label(app->rules, section, (Id)id);
        Rect row = cut_top(&area, LIST_ROW, 2);
        Touch touch = ui_card(ui, ui_format(ui, "%s.%s", name, label->id), row, id == *chosen);
        if (touch.clicked || (touch.focused && ui_using_keys(ui))) {
            *chosen = id;
        }
        if (ui_is_visible(ui, row)) {
            row = rect_inset(row, 6, 3);
            figure_draw_medallion(ui, app->art, cut_left(&row, row.height, UI_GAP),
                                  figure_in(app->rules, section, id));
            ui_label(ui, row, tr(ui, label->name), STYLE_NAME);
        }
    }
    ui_scroll_end(ui);
}

static void draw_matchups(App *app, Rect *area, const Fighter *fighter, bool weak) {
    Ui *ui = app->ui;
    Rect row = cut_top(area, 28, 0);
    ui_label(ui, cut_left(&row, 90, 0), weak ? tr(ui, "Weak to") : tr(ui, "Resists"),
             style_sized(STYLE_CAPTION, 13));
    for (int element = 0; element < app->rules->counts[SECTION_ELEMENTS]; element++) {
        int effect = rules_effectiveness(app->rules, (Id)element, fighter->elements);
        if ((weak ? effect > 0 : effect < 0) && row.width >= row.height) {
            element_icons_draw(ui, app->rules, &row, (Id[]){(Id)element, NONE});
        }
    }
}

static void draw_sheet(App *app, Rect area, const Fighter *fighter, Figure figure) {
    Ui *ui = app->ui;
    fighter_header_draw(app, cut_top(&area, FIGHTER_HEADER_HEIGHT + 8, UI_PADDING), fighter,
                        figure);
    ui_label(ui, cut_top(&area, 20, 2),
             tr(ui, "At level {level}", ARGS(INT_ARG("level", DUEL_LEVEL))),
             style_coloured(STYLE_CAPTION, COLOUR_GOLD));
    stat_bars_draw(app, cut_top(&area, STAT_BARS_HEIGHT + 9, UI_GAP), fighter, DUEL_LEVEL);
    draw_matchups(app, &area, fighter, true);
    draw_matchups(app, &area, fighter, false);
    cut_top(&area, UI_GAP, 0);
    if (fighter->ability != NONE) {
        trait_row_draw(app, cut_top(&area, TRAIT_ROW_HEIGHT + 30, ROW_GAP), SECTION_ABILITIES,
                       fighter->ability);
    }
    if (fighter->item != NONE) {
        trait_row_draw(app, cut_top(&area, TRAIT_ROW_HEIGHT + 14, 0), SECTION_ITEMS, fighter->item);
    }
}

static void draw_learned_moves(App *app, Rect area, const Fighter *fighter) {
    Ui *ui = app->ui;
    area = ui_scroll_begin(ui, "reference.learned", area,
                           fighter->move_count * (ENTRY_HEIGHT + ROW_GAP) - ROW_GAP);
    for (int i = 0; i < fighter->move_count; i++) {
        Rect row = cut_top(&area, ENTRY_HEIGHT, ROW_GAP);
        ui_well(ui, row);
        row = rect_inset(row, 4, 3);
        ui_label(ui, cut_left(&row, LEVEL_WIDTH, 2),
                 tr(ui, "Lv {level}", ARGS(INT_ARG("level", fighter->moves[i].level))),
                 style_coloured(style_centred(STYLE_CAPTION), COLOUR_GOLD));
        cut_right(&row, 4, 0);
        move_row_draw(ui, app->rules, row, &app->rules->moves[fighter->moves[i].move]);
    }
    ui_scroll_end(ui);
}

static void draw_boss_states(App *app, Rect area, const Boss *boss) {
    Ui *ui = app->ui;
    area = ui_scroll_begin(ui, "reference.states", area,
                           boss->state_count * (STATE_HEIGHT + ROW_GAP) - ROW_GAP);
    for (int i = 0; i < boss->state_count; i++) {
        Rect row = cut_top(&area, STATE_HEIGHT, ROW_GAP);
        ui_well(ui, row);
        row = rect_inset(row, UI_GAP + 2, 4);
        ui_label(ui, cut_top(&row, 22, 0), tr(ui, boss->states[i].label.name),
                 style_coloured(STYLE_LABEL, COLOUR_GOLD));
        ui_prose(ui, row, describe_boss_state(ui_catalogue(ui), app->rules, &boss->states[i]).text,
                 style_sized(STYLE_PROSE, 13));
    }
    ui_scroll_end(ui);
}

static void run_figures(App *app, Rect area, Section section, int *chosen) {
    const Rules *rules = app->rules;
    run_roll_call(app, cut_left(&area, LIST_WIDTH, UI_PADDING), section, chosen);
    if (rules->counts[section] == 0) {
        return;
    }
    Rect sheet = cut_left(&area, SHEET_WIDTH, UI_PADDING);
    if (section == SECTION_BOSSES) {
        draw_sheet(app, sheet, &rules->bosses[*chosen].body, figure_in(rules, section, *chosen));
        draw_boss_states(app, area, &rules->bosses[*chosen]);
    } else {
        draw_sheet(app, sheet, &rules->fighters[*chosen], figure_in(rules, section, *chosen));
        draw_learned_moves(app, area, &rules->fighters[*chosen]);
    }
}

static void run_fighters(App *app, Rect area) {
    Reference *reference = app_screen_state(app, "reference");
    run_figures(app, area, SECTION_FIGHTERS, &reference->fighter);
}

static void run_bosses(App *app, Rect area) {
    Reference *reference = app_screen_state(app, "reference");
    run_figures(app, area, SECTION_BOSSES, &reference->boss);
}

static void run_frame(App *app, void *state) {
    static const char *const names[] = {N_("Rules"),   N_("Elements"),  N_("Fighters"),
                                        N_("Moves"),   N_("Abilities"), N_("Items"),
                                        N_("Terrain"), N_("Bosses")};
    static const char *const icons[] = {"book", "element-fire", "squad",     "swords",
                                        "star", "chest",        "gait-foot", "boss"};
    static void (*const pages[])(App *, Rect) = {
        reference_rules,     reference_elements, run_fighters,      reference_moves,
        reference_abilities, reference_items,    reference_terrain, run_bosses};
    Ui *ui = app->ui;
    Reference *reference = state;
    Rect room = page_begin(app, "title", tr(ui, "Reference"), PAGE_WIDTH, PAGE_HEIGHT);
    Rect area = ui_panel(ui, room);
    int turn = ui_key(ui, PAD_RIGHT_SHOULDER) - ui_key(ui, PAD_LEFT_SHOULDER);
    if (turn) {
        reference->tab = (reference->tab + turn + COUNT_OF(pages)) % COUNT_OF(pages);
        ui_focus(ui, ui_format(ui, "reference.tab.%d", reference->tab));
    }
    ui_tabs(ui, "reference.tab", cut_top(&area, TABS_HEIGHT, UI_PADDING), &reference->tab,
            (Choices){names, COUNT_OF(names), icons, true});
    pages[reference->tab](app, area);
    page_end(app, room);
}

void reference_screen_open(App *app) {
    static const ScreenType type = {
        .name = "reference", .frame = run_frame, .destroy = page_free_state};
    app_push(app, &type, memory_alloc(1, sizeof(Reference)));
}
