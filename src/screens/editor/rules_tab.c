#include "screens/editor/rules_tab.h"

#include "generate/generate.h"
#include "screens/editor/bars.h"
#include "screens/editor/boss_page.h"
#include "screens/editor/figure_pictures.h"
#include "screens/editor/maps_tab.h"
#include "screens/editor/rule_preview.h"

enum {
    SECTION_BAR_HEIGHT = 46,
    LIST_WIDTH = 230,
    PREVIEW_WIDTH_MIN = 420,
    FORM_WIDTH_MAX = 820,
    NEW_HEIGHT = 38,
    CAPTION_HEIGHT = 24,
    LIST_ICON = 26,
    NAME_SIZE = 128,
    DIALOG_WIDTH = 440,
    DIALOG_HEIGHT = 200,
    NOTICE_WIDTH = 640,
    NOTICE_HEIGHT = 240,
};

typedef struct SectionButton {
    Section section;
    const char *label;
    const char *icon;
    const char *new_name;
} SectionButton;

static const SectionButton section_buttons[] = {
    {SECTION_FIGHTERS, N_("Fighters"), "squad", N_("New fighter")},
    {SECTION_MOVES, N_("Moves"), "swords", N_("New move")},
    {SECTION_BOSSES, N_("Bosses"), "boss", N_("New boss")},
    {SECTION_ABILITIES, N_("Abilities"), "star", N_("New ability")},
    {SECTION_ITEMS, N_("Items"), "chest", N_("New item")},
    {SECTION_TALENTS, N_("Talents"), "talent", N_("New talent")},
    {SECTION_RELICS, N_("Relics"), "relic", N_("New relic")},
    {SECTION_ENTRANCES, N_("Entrances"), "entrance", N_("New entrance")},
    {SECTION_TERCETS, N_("Tercets"), "tercet", N_("New tercet")},
    {SECTION_ELEMENTS, N_("Elements"), "element-fire", N_("New element")},
    {SECTION_TERRAIN, N_("Terrain"), "layers", N_("New terrain")},
};
KIND_CHECK(section_buttons, SECTION_COUNT);

typedef enum Naming { NAMING_NOTHING, NAMING_NEW, NAMING_COPY } Naming;
typedef enum BossView { BOSS_VIEW_BODY, BOSS_VIEW_STATES } BossView;

typedef struct RulesTab {
    RuleBook book;
    RuleForm form;
    int button;                  /* of the section that is shown */
    char *chosen[SECTION_COUNT]; /* an id in each section, or null */
    int boss_view;
    int level;
    BossPage boss_page;
    Naming naming;
    char name[NAME_SIZE];
    bool removes;
} RulesTab;

static Section shown_section(const RulesTab *tab) {
    return section_buttons[tab->button].section;
}

static bool is_body(Section section) {
    return section == SECTION_FIGHTERS || section == SECTION_BOSSES;
}

static void choose(RulesTab *tab, Ui *ui, RuleName name) {
    char **chosen = &tab->chosen[name.section];
    if (!*chosen || !text_equal(*chosen, name.id)) {
        free(*chosen);
        *chosen = memory_copy_text(name.id);
        ui_scroll_to(ui, "rules.form", 0);
    }
    while (shown_section(tab) != name.section) {
        tab->button = (tab->button + 1) % SECTION_COUNT;
    }
    tab->form.refusal = (Error){0};
}

/* NONE if nothing is chosen, or it is gone. */
static Id shown_entry(const RulesTab *tab) {
    const char *id = tab->chosen[shown_section(tab)];
    return id ? rules_find(&tab->book.project->rules, shown_section(tab), id) : (Id)NONE;
}

static bool icons_fit(Ui *ui, Rect row) {
    int width = 0;
    for (int i = 0; i < SECTION_COUNT; i++) {
        Button button = {tr(ui, section_buttons[i].label), .icon = section_buttons[i].icon};
        width += ui_button_width(ui, row.height, button) + EDITOR_GAP;
    }
    return width <= row.width;
}

static void section_bar(RulesTab *tab, Ui *ui, Rect rect) {
    Rect row = bar_begin(ui, rect);
    bool with_icons = icons_fit(ui, row);
    for (int i = 0; i < SECTION_COUNT; i++) {
        const SectionButton *about = &section_buttons[i];
        if (bar_button(ui, &row, cut_left,
                       ui_format(ui, "rules.section.%s", section_ids[about->section]),
                       (Button){tr(ui, about->label), with_icons ? about->icon : NULL,
                                .selected = i == tab->button})) {
            tab->button = i;
            tab->form.refusal = (Error){0};
            ui_scroll_to(ui, "rules.form", 0);
        }
    }
}

static void begin_naming(RulesTab *tab, Ui *ui, Naming naming, const char *name) {
    tab->naming = naming;
    text_copy(tab->name, sizeof tab->name, name);
    ui_focus(ui, "rules.name");
}

static void entry_card(RulesTab *tab, App *app, Rect rect, const NameMenu *menu, int row) {
    Ui *ui = app->ui;
    Section section = shown_section(tab);
    Id id = (Id)menu->names[row];
    RuleName name = {section, rules_id(app->rules, section, id)};
    if (ui_card(ui, ui_format(ui, "rules.entry.%s", name.id), rect, id == shown_entry(tab))
            .clicked) {
        choose(tab, ui, name);
    }
    if (!ui_is_visible(ui, rect)) {
        return;
    }
    rect = rect_inset(rect, EDITOR_GAP, 0);
    Rect icon = rect_centred(cut_left(&rect, LIST_ICON, EDITOR_GAP), LIST_ICON, LIST_ICON);
    if (is_body(section)) {
        figure_draw_medallion(ui, app->art, icon,
                              section == SECTION_BOSSES
                                  ? figure_of_boss(&app->rules->bosses[id], TEAM_ENEMY)
                                  : figure_of_fighter(&app->rules->fighters[id], TEAM_PLAYER));
    } else {
        ui_icon(ui, rect_inset(icon, 2, 2),
                menu->icons[row] ? menu->icons[row] : section_buttons[tab->button].icon);
    }
    ui_label_cut(ui, rect, menu->labels[row], STYLE_LABEL);
}

static void entry_cards(RulesTab *tab, App *app, Rect *room, const char *caption,
                        const NameMenu *menu) {
    if (menu->choices.count > 0) {
        ui_label(app->ui, cut_top(room, CAPTION_HEIGHT, 0), caption, STYLE_CAPTION);
    }
    for (int row = 0; row < menu->choices.count; row++) {
        entry_card(tab, app, cut_top(room, EDITOR_ROW, 2), menu, row);
    }
}

static void show_list(RulesTab *tab, App *app, Rect rect) {
    Ui *ui = app->ui;
    Section section = shown_section(tab);
    const char *new_name = tr(ui, section_buttons[tab->button].new_name);
    if (ui_button(ui, "rules.new", cut_top(&rect, NEW_HEIGHT, EDITOR_GAP),
                  (Button){new_name, "plus", .key = WITH_CTRL | 'n'})) {
        begin_naming(tab, ui, NAMING_NEW, "");
    }
    RuleNames names = NAMES_IN(section);
    names.count = app->rules->counts[section];
    NameMenu own = rule_menu_begin(&tab->form, &names, NULL);
    NameMenu games = rule_menu_begin(&tab->form, &names, NULL);
    for (int i = 0; i < names.count; i++) {
        RuleName name = {section, rules_id(app->rules, section, (Id)i)};
        rule_menu_add(&tab->form, rule_book_origin(&tab->book, name) == ORIGIN_GAME ? &games : &own,
                      &names, i);
    }
    if (shown_entry(tab) == NONE && names.count > 0) {
        int first = (own.choices.count > 0 ? own : games).names[0];
        choose(tab, ui, (RuleName){section, rules_id(app->rules, section, (Id)first)});
    }
    Rect room = ui_scroll_begin(ui, ui_format(ui, "rules.list.%s", section_ids[section]), rect,
                                names.count * (EDITOR_ROW + 2) + 2 * CAPTION_HEIGHT);
    entry_cards(tab, app, &room, tr(ui, "In this project"), &own);
    entry_cards(tab, app, &room, tr(ui, "The game's own"), &games);
    ui_scroll_end(ui);
}

static Button remove_button(Ui *ui, RuleOrigin origin) {
    if (origin == ORIGIN_PROJECT) {
        return (Button){tr(ui, "Remove"), .icon = "trash"};
    }
    return (Button){tr(ui, "Restore"), "undo", tr(ui, "Put it back as the game has it"),
                    .disabled = origin == ORIGIN_GAME};
}

static void form_header(RulesTab *tab, Ui *ui, Rect row, const Label *label) {
    tab->removes = bar_button(ui, &row, cut_right, "rules.remove",
                              remove_button(ui, rule_book_origin(&tab->book, tab->form.entry)));
    if (bar_button(
            ui, &row, cut_right, "rules.copy",
            (Button){tr(ui, "Copy"), "copy", .tooltip = tr(ui, "Start a new one from this")})) {
        begin_naming(tab, ui, NAMING_COPY, "");
    }
    ui_label_cut(ui, row, tr(ui, label->name), style_sized(STYLE_HEADING, 22));
    ui_tooltip(ui, row, NULL, tr(ui, "In files, its id is {id}.", ARGS(TEXT_ARG("id", label->id))));
}

static void show_refusal(Ui *ui, Rect *room, const Error *refusal) {
    if (!refusal->text[0]) {
        return;
    }
    const char *text =
        tr(ui, "That was not changed: {cause}", ARGS(TEXT_ARG("cause", tr_error(ui, refusal))));
    TextStyle style = style_coloured(STYLE_PROSE, COLOUR_WARNING);
    int height = ui_prose_height(ui, room->width - 2 * UI_GAP, text, style);
    Rect rect = cut_bottom(room, height + 2 * UI_GAP, EDITOR_GAP);
    ui_well(ui, rect);
    ui_prose(ui, rect_inset(rect, UI_GAP, UI_GAP), text, style);
}

static bool shows_states(const RulesTab *tab) {
    return tab->form.entry.section == SECTION_BOSSES && tab->boss_view == BOSS_VIEW_STATES;
}

static void show_form(RulesTab *tab, Ui *ui, Rect rect, bool with_states) {
    static const char *const boss_views[] = {
        [BOSS_VIEW_BODY] = N_("Looks and stats"), [BOSS_VIEW_STATES] = N_("What it does")};
    RuleForm *form = &tab->form;
    ShownRecord entry = rule_form_entry(form);
    form_header(tab, ui, cut_top(&rect, UI_ROW, UI_GAP), entry.scope.record);
    if (form->entry.section == SECTION_BOSSES &&
        ui_tabs(ui, "rules.boss.view", cut_top(&rect, UI_ROW, UI_GAP), &tab->boss_view,
                (Choices){boss_views, COUNT_OF(boss_views), NULL, true})) {
        ui_scroll_to(ui, "rules.form", 0);
    }
    show_refusal(ui, &rect, &form->refusal);
    form_begin(&form->form, "rules.form", rect, 0);
    if (with_states) {
        boss_page_form(&tab->boss_page, form);
    } else {
        rule_form_record(form, &entry, JSON_KEYS("phases"));
    }
    form_end(&form->form);
}

static Rect plate(Ui *ui, Rect rect) {
    ui_plate(ui, rect);
    return rect_inset(rect, UI_PADDING - 2, UI_PADDING - 2);
}

static void show_entry(RulesTab *tab, TabContext *context, Id id, Rect rect) {
    Ui *ui = context->ui;
    Section section = tab->form.entry.section;
    Rect middle = cut_left(&rect, min_int(rect.width - PREVIEW_WIDTH_MIN, FORM_WIDTH_MAX), 0);
    bool with_states = shows_states(tab);
    /* The preview comes first, since the form may choose a state that does not exist yet. */
    rect = plate(ui, rect);
    if (with_states) {
        boss_page_follow(&tab->boss_page, context->project, id);
        boss_page_preview(&tab->boss_page, context->app, id, rect);
    }
    show_form(tab, ui, plate(ui, middle), with_states);
    if (is_body(section) && !with_states) {
        figure_pictures_show(context, &tab->form, &rect);
    }
    if (!with_states && rule_preview_show(context->app, section, id, &tab->level, rect)) {
        context->tab_wanted = &maps_tab;
        context->body_wanted = path_from(tab->form.entry.id);
        context->body_section = section;
    }
    if (is_body(section)) {
        figure_pictures_take_drop(context, &tab->form);
    }
}

static void add_entry(RulesTab *tab, App *app, const char *shown_name) {
    Section section = shown_section(tab);
    Path id = rule_book_new_id(&tab->book, section, shown_name);
    RuleName name = {section, id.text};
    Error error;
    if (rule_book_add(&tab->book, name, shown_name,
                      tab->naming == NAMING_COPY ? tab->form.entry.id : NULL, &error)) {
        choose(tab, app->ui, name);
        ui_scroll_to(app->ui, ui_format(app->ui, "rules.list.%s", section_ids[section]), 0);
        tab->boss_view = BOSS_VIEW_BODY;
    } else {
        app_show_error(app, tr(app->ui, "It cannot be added"), tr_error(app->ui, &error));
    }
}

static void naming_dialog(RulesTab *tab, App *app) {
    Ui *ui = app->ui;
    const char *usual = tr(ui, section_buttons[tab->button].new_name);
    Rect room = ui_dialog_begin(ui, "rules.naming", DIALOG_WIDTH, DIALOG_HEIGHT,
                                tab->naming == NAMING_COPY ? tr(ui, "Name the copy") : usual);
    Rect buttons = cut_bottom(&room, NEW_HEIGHT, UI_GAP);
    Rect row = rect_centred(room, room.width, UI_ROW);
    ui_label(ui, cut_left(&row, RULE_LABEL_WIDTH / 2, 0), tr(ui, "Name"), STYLE_LABEL);
    ui_default_focus(ui, "rules.name");
    bool adds =
        ui_text_field(ui, "rules.name", row, (TextField){tab->name, sizeof tab->name, usual, false})
            .entered;
    adds |= ui_button(ui, "rules.name.ok", rect_column(buttons, 0, 2, UI_GAP),
                      (Button){tr(ui, "Create"), .gold = true});
    bool cancels = ui_button(ui, "rules.name.cancel", rect_column(buttons, 1, 2, UI_GAP),
                             (Button){tr(ui, "Cancel"), .back = true});
    ui_dialog_end(ui);
    if (adds) {
        const char *name = text_trim(tab->name);
        add_entry(tab, app, name[0] ? name : usual);
    }
    tab->naming = adds || cancels ? NAMING_NOTHING : tab->naming;
}

static void remove_entry(RulesTab *tab, App *app) {
    Ui *ui = app->ui;
    bool is_own = rule_book_origin(&tab->book, tab->form.entry) == ORIGIN_PROJECT;
    Error error;
    if (!rule_book_remove(&tab->book, tab->form.entry, &error)) {
        app_show_error(app, tr(ui, "It is still in use"), tr_error(ui, &error));
    } else if (is_own) {
        ui_toast(ui, tr(ui, "It is removed. Undo brings it back."));
    }
}

static void make_change(RulesTab *tab) {
    RuleForm *form = &tab->form;
    RuleChange change = form->change;
    form->change = (RuleChange){0};
    if (change.value) {
        json_object_set_new(change.object, change.key, change.value);
    } else {
        json_object_del(change.object, change.key);
    }
    if (rule_book_commit(&tab->book, form->entry, change.merge_key, &form->refusal)) {
        form->refusal = (Error){0};
    }
}

/* Forms would show the rules as they last were, and write over what the maker typed. */
static void show_fault(Ui *ui, Rect rect, const Error *fault) {
    Rect room = ui_panel(ui, rect_centred(rect, NOTICE_WIDTH, NOTICE_HEIGHT));
    ui_label(ui, cut_top(&room, UI_ROW, UI_GAP), tr(ui, "The project's rules have a fault"),
             STYLE_HEADING);
    ui_label(ui, cut_bottom(&room, UI_ROW, 0),
             tr(ui, "Mend it in a text editor, and it is read again."), STYLE_NOTE);
    ui_prose(ui, room, tr_error(ui, fault), STYLE_PROSE);
}

static void follow_project(RulesTab *tab, TabContext *context) {
    RuleName changed = rule_book_follow(&tab->book, context->project);
    if (changed.id) {
        choose(tab, context->ui, changed);
    }
    tab->level = tab->level ? tab->level : GENERATED_LEVEL_DEFAULT;
    tab->form.form.app = context->app;
    tab->form.form.ui = context->ui;
    tab->form.book = &tab->book;
    tab->removes = false;
}

static void show(TabContext *context, void *state, Rect rect) {
    RulesTab *tab = state;
    Ui *ui = context->ui;
    if (context->project->rules_error.text[0]) {
        show_fault(ui, rect, &context->project->rules_error);
        return;
    }
    follow_project(tab, context);
    section_bar(tab, ui, cut_top(&rect, SECTION_BAR_HEIGHT, 0));
    show_list(tab, context->app, plate(ui, cut_left(&rect, LIST_WIDTH, 0)));
    Id id = shown_entry(tab);
    tab->form.entry =
        (RuleName){shown_section(tab), rules_id(context->app->rules, shown_section(tab), id)};
    if (id != NONE) {
        show_entry(tab, context, id, rect);
    }
    if (tab->form.change.object) {
        make_change(tab);
    } else if (tab->removes) {
        remove_entry(tab, context->app);
    }
    if (tab->naming != NAMING_NOTHING) {
        naming_dialog(tab, context->app);
    }
    if (tab->book.is_stale) {
        ui_animate(ui);
    }
}

static void release(void *state) {
    RulesTab *tab = state;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        free(tab->chosen[section]);
    }
    rule_book_free(&tab->book);
}

const ProjectTab rules_tab = {
    .id = "rules",
    .label = N_("Rules"),
    .help = N_("Make fighters, bosses, moves and items, with your own pictures"),
    .icon = "book",
    .state_size = sizeof(RulesTab),
    .show = show,
    .release = release};
