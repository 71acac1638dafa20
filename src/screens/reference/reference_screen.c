#include "screens/reference/reference_screen.h"

#include "ai/duel_ai.h"
#include "panels/fighter_sheet.h"
#include "panels/page.h"
#include "screens/reference/pages.h"

enum {
    PAGE_WIDTH = 1240,
    PAGE_HEIGHT = 720,
    TABS_HEIGHT = 40,
    LIST_WIDTH = 230,
    LIST_ROW = 42,
    ATTITUDE_SIZE = 104,
    LEVEL_WIDTH = 46,
    ENTRY_HEIGHT = 68,
    ROW_GAP = 4,
    SCROLL_BAR_ROOM = 16,
    TAB_FRAME = 40, /* the room that a tab needs besides its name */
    TAB_ICON = 20,  /* the part of that for its icon */
};

typedef struct Reference {
    int tab;
    int fighter;
    int boss;
} Reference;

void reference_preface(Ui *ui, Rect *area, const char *text) {
    int height = ui_prose_height(ui, area->width, text, STYLE_NOTE);
    ui_prose(ui, cut_top(area, height, UI_GAP), text, STYLE_NOTE);
}

static Figure figure_in(const Rules *rules, Section section, int id) {
    return section == SECTION_BOSSES
               ? figure_of_boss(&rules->bosses[id], 1)
               : figure_of_fighter(&rules->fighters[id], rules->fighters[id].minion);
}

static void run_list(App *app, Rect area, Section section, int *chosen) {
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

/* A move or a talent that comes at a level, cut off the top of `*area`. Returns its own room. */
static Rect learned_row(Ui *ui, Rect *area, int height, int level) {
    Rect row = cut_top(area, height, ROW_GAP);
    ui_well(ui, row);
    cut_left(&row, 4, 0);
    ui_label(ui, cut_left(&row, LEVEL_WIDTH, 2),
             tr(ui, "Lv {level}", ARGS(INT_ARG("level", level))),
             style_coloured(style_centred(STYLE_CAPTION), COLOUR_GOLD));
    return row;
}

/* Draws them, unless `area` is null. Returns their height, with a gap after each. */
static int run_talents(App *app, Rect *area, int width, const Fighter *fighter) {
    int total = 0;
    for (int i = 0; i < fighter->talent_choice_count * TALENT_OPTIONS; i++) {
        const TalentChoice *choice = &fighter->talent_choices[i / TALENT_OPTIONS];
        Id id = choice->options[i % TALENT_OPTIONS];
        if (id == NONE) {
            continue;
        }
        int height =
            trait_row_height(app->ui, app->rules, width - LEVEL_WIDTH - 6, SECTION_TALENTS, id);
        total += height + ROW_GAP;
        if (area) {
            reference_perk(app, learned_row(app->ui, area, height, choice->level), SECTION_TALENTS,
                           id);
        }
    }
    return total;
}

/* Its entrance, its tercet, the moves that it learns and the talents that it is offered. */
static void draw_repertoire(App *app, Rect area, const Fighter *fighter) {
    Ui *ui = app->ui;
    const Section sections[] = {SECTION_ENTRANCES, SECTION_TERCETS};
    const Id specialties[] = {fighter->entrance, fighter->tercet};
    int heights[COUNT_OF(specialties)];
    int width = area.width - SCROLL_BAR_ROOM;
    int total = fighter->move_count * (ENTRY_HEIGHT + ROW_GAP) - ROW_GAP +
                run_talents(app, NULL, width, fighter);
    for (int i = 0; i < COUNT_OF(specialties); i++) {
        heights[i] = specialties[i] == NONE
                         ? 0
                         : reference_specialty_height(app, width, sections[i], specialties[i]);
        total += specialties[i] == NONE ? 0 : heights[i] + ROW_GAP;
    }
    area = ui_scroll_begin(ui, "reference.learned", area, total);
    for (int i = 0; i < COUNT_OF(specialties); i++) {
        if (specialties[i] != NONE) {
            reference_specialty(app, cut_top(&area, heights[i], ROW_GAP), sections[i],
                                specialties[i], NULL);
        }
    }
    for (int i = 0; i < fighter->move_count; i++) {
        Rect row = rect_inset(learned_row(ui, &area, ENTRY_HEIGHT, fighter->moves[i].level), 0, 3);
        cut_right(&row, 8, 0);
        move_row_draw(ui, app->rules, row, &app->rules->moves[fighter->moves[i].move]);
    }
    run_talents(app, &area, width, fighter);
    ui_scroll_end(ui);
}

static void draw_attitudes(App *app, Rect row, Figure figure) {
    const Attitude shown[] = {figure.boss ? ATTITUDE_WINDUP : ATTITUDE_CHEER, ATTITUDE_STRIKE,
                              ATTITUDE_HURT};
    figure.faces_left = false;
    for (int i = 0; i < COUNT_OF(shown); i++) {
        figure.attitude = shown[i];
        figure_draw(app->ui, app->art, rect_column(row, i, COUNT_OF(shown), 0), figure);
    }
}

static void run_figures(App *app, Rect area, Section section, int *chosen) {
    const Rules *rules = app->rules;
    run_list(app, cut_left(&area, LIST_WIDTH, UI_PADDING), section, chosen);
    if (rules->counts[section] == 0) {
        return;
    }
    Rect sheet = cut_left(&area, FIGHTER_SHEET_WIDTH, UI_PADDING);
    Figure figure = figure_in(rules, section, *chosen);
    draw_attitudes(app, cut_bottom(&sheet, ATTITUDE_SIZE, 0), figure);
    if (section == SECTION_BOSSES) {
        Member member = member_from_boss(rules, (Id)*chosen, DUEL_LEVEL);
        Squad alone = squad_make(&member, 1);
        fighter_sheet_draw(app, rules, sheet, &alone, figure.team);
        boss_states_draw(app->ui, rules, area, &rules->bosses[*chosen]);
    } else {
        Loadout loadout = loadout_default(rules, (Id)*chosen, DUEL_LEVEL);
        Squad alone = squad_from_loadouts(rules, &loadout, 1);
        fighter_sheet_draw(app, rules, sheet, &alone, figure.team);
        draw_repertoire(app, area, &rules->fighters[*chosen]);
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

static const struct {
    const char *name;
    const char *icon;
    void (*run)(App *app, Rect area);
} pages[] = {
    {N_("Rules"), "book", reference_rules},
    {N_("Board"), "grid", reference_board},
    {N_("Elements"), "element-fire", reference_elements},
    {N_("Fighters"), "squad", run_fighters},
    {N_("Entrances"), "entrance", reference_entrances},
    {N_("Tercets"), "tercet", reference_tercets},
    {N_("Moves"), "swords", reference_moves},
    {N_("Abilities"), "star", reference_abilities},
    {N_("Items"), "chest", reference_items},
    {N_("Talents"), "talent", reference_talents},
    {N_("Relics"), "relic", reference_relics},
    {N_("Terrain"), "gait-foot", reference_terrain},
    {N_("Ground"), "element-grass", reference_ground},
    {N_("Bosses"), "boss", run_bosses},
};

/* There are too many for equal widths, so each is as wide as its name needs. */
static void run_tabs(Ui *ui, Rect row, int *chosen) {
    int widths[COUNT_OF(pages)];
    int total = 0;
    for (int i = 0; i < COUNT_OF(pages); i++) {
        widths[i] = ui_text_width(ui, tr(ui, pages[i].name), STYLE_LABEL) + TAB_FRAME;
        total += widths[i];
    }
    bool with_icons = total + ROW_GAP * (COUNT_OF(pages) - 1) <= row.width;
    for (int i = 0; i < COUNT_OF(pages) && !with_icons; i++) {
        widths[i] -= TAB_ICON;
        total -= TAB_ICON;
    }
    for (int i = 0; i < COUNT_OF(pages); i++) {
        int width = (row.width + ROW_GAP) * widths[i] / total - ROW_GAP;
        total -= widths[i];
        Button tab = {.label = tr(ui, pages[i].name),
                      .icon = with_icons ? pages[i].icon : NULL,
                      .selected = i == *chosen};
        if (ui_button(ui, ui_format(ui, "reference.tab.%d", i), cut_left(&row, width, ROW_GAP),
                      tab)) {
            *chosen = i;
        }
    }
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    Reference *reference = state;
    Rect room = page_begin(app, "title", tr(ui, "Reference"), PAGE_WIDTH, PAGE_HEIGHT);
    Rect area = ui_panel(ui, room);
    int turn = ui_key(ui, PAD_RIGHT_SHOULDER) - ui_key(ui, PAD_LEFT_SHOULDER);
    if (turn) {
        reference->tab = (reference->tab + turn + COUNT_OF(pages)) % COUNT_OF(pages);
        ui_focus(ui, ui_format(ui, "reference.tab.%d", reference->tab));
    }
    run_tabs(ui, cut_top(&area, TABS_HEIGHT, UI_PADDING), &reference->tab);
    pages[reference->tab].run(app, area);
    page_end(app, room);
}

void reference_screen_open(App *app) {
    static const ScreenType type = {
        .name = "reference", .is_menu = true, .frame = run_frame, .destroy = free};
    app_push(app, &type, memory_alloc(1, sizeof(Reference)));
}
