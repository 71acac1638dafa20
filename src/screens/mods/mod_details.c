#include "screens/mods/mod_details.h"

#include "view/art/figure.h"

enum {
    TITLE_HEIGHT = 38,
    VERSION_WIDTH = 190,
    FIGURE_SIDE = 104,
    FIGURE_NAME_HEIGHT = 20,
    PLAYABLE_HEIGHT = 58,
    PLAY_WIDTH = 150,
    SCROLL_BAR_ROOM = 20,
};

/* One block of the page, which is measured first and drawn after. */
typedef struct Paragraph {
    const char *text;
    TextStyle style;
    int height; /* with the gap below it; 0 for an empty one */
} Paragraph;

static Paragraph paragraph(Ui *ui, int width, const char *text, TextStyle style) {
    return (Paragraph){text, style,
                       text[0] ? ui_prose_height(ui, width, text, style) + UI_PADDING : 0};
}

static Paragraph notice_of(App *app, int width, const ModPage *page) {
    int index = page->index;
    Ui *ui = app->ui;
    const ListedMod *listed = &app->mods->mods.items[index];
    if (listed->fault.text[0]) {
        return paragraph(ui, width,
                         tr(ui, "This mod cannot be loaded, so the game runs without it.\n{cause}",
                            ARGS(TEXT_ARG("cause", tr_error(ui, &listed->fault)))),
                         style_coloured(STYLE_PROSE, COLOUR_BAD));
    }
    if (listed->is_on && !mod_list_uses(app->mods, index)) {
        return paragraph(ui, width, tr(ui, "A later mod of the same name is used instead."),
                         style_coloured(STYLE_PROSE, COLOUR_WARNING));
    }
    return paragraph(ui, width,
                     page->is_new && listed->is_on ? tr(ui, "Installed and turned on.") : "",
                     style_coloured(STYLE_NAME, COLOUR_GOOD));
}

static int count_of(const json_t *ids, Section section) {
    return (int)json_object_size(json_object_get(ids, section_ids[section]));
}

static const char *rules_summary(Ui *ui, const json_t *ids) {
    static const struct {
        Section section;
        const char *text;
    } counted[] = {{SECTION_FIGHTERS, N_("Fighters: {count}")},
                   {SECTION_BOSSES, N_("Bosses: {count}")},
                   {SECTION_MOVES, N_("Moves: {count}")},
                   {SECTION_ITEMS, N_("Items: {count}")},
                   {SECTION_TERRAIN, N_("Terrain: {count}")}};
    const char *summary = "";
    for (int i = 0; i < COUNT_OF(counted); i++) {
        int count = count_of(ids, counted[i].section);
        if (count > 0) {
            summary = ui_format(ui, "%s%s%s", summary, summary[0] ? "  ·  " : "",
                                tr(ui, counted[i].text, ARGS(INT_ARG("count", count))));
        }
    }
    return summary;
}

/* As many of its fighters and bosses as fit in the row. */
static void draw_figures(App *app, Rect row, const json_t *ids) {
    static const Section sections[] = {SECTION_FIGHTERS, SECTION_BOSSES};
    for (int i = 0; i < COUNT_OF(sections); i++) {
        const char *id;
        json_t *unused;
        json_object_foreach(json_object_get(ids, section_ids[sections[i]]), id, unused) {
            Figure figure;
            Team team = sections[i] == SECTION_BOSSES ? TEAM_ENEMY : TEAM_PLAYER;
            if (row.width < FIGURE_SIDE || !figure_of_id(app->rules, id, team, &figure)) {
                continue;
            }
            Rect place = cut_left(&row, FIGURE_SIDE, UI_GAP);
            ui_label_cut(app->ui, cut_bottom(&place, FIGURE_NAME_HEIGHT, 0),
                         tr(app->ui, rules_find_body(app->rules, id)->label.name),
                         style_centred(STYLE_CAPTION));
            figure_draw_shadow(app->ui, place);
            figure_draw(app->ui, app->art, place, figure);
        }
    }
}

static bool run_playable(Ui *ui, Rect row, const ModPage *page, int number, bool is_faulty) {
    const Playable *playable = &page->contents.playables.items[number];
    ui_well(ui, row);
    row = rect_inset(row, UI_PADDING, UI_GAP);
    Button play = {
        .label = tr(ui, "Play"), .icon = "play", .gold = number == 0, .disabled = is_faulty};
    bool pressed = ui_button(ui, ui_format(ui, "mods.play.%d", number),
                             cut_right(&row, PLAY_WIDTH, UI_GAP), play);
    ui_icon(ui, cut_left(&row, 34, UI_PADDING), playable->is_campaign ? "flag" : "swords");
    ui_label_cut(ui, cut_top(&row, 24, 0), catalogue_translate(&page->catalogue, playable->name),
                 STYLE_NAME);
    ui_label(ui, row, playable->is_campaign ? tr(ui, "Campaign") : tr(ui, "Skirmish"),
             STYLE_CAPTION);
    return pressed;
}

static const Playable *run_playables(Ui *ui, Rect area, const ModPage *page, bool is_faulty) {
    const Playable *pressed = NULL;
    for (int i = 0; i < page->contents.playables.count; i++) {
        if (run_playable(ui, cut_top(&area, PLAYABLE_HEIGHT, UI_GAP), page, i, is_faulty)) {
            pressed = &page->contents.playables.items[i];
        }
    }
    return pressed;
}

static void draw_title(Ui *ui, Rect row, const ModPage *page, const Manifest *manifest) {
    if (manifest->version[0]) {
        ui_label_cut(ui, cut_right(&row, VERSION_WIDTH, UI_GAP),
                     tr(ui, "Version {version}", ARGS(TEXT_ARG("version", manifest->version))),
                     style_aligned(STYLE_NOTE, ALIGN_RIGHT));
    }
    ui_label_cut(ui, row, catalogue_translate(&page->catalogue, manifest->name), STYLE_TITLE);
}

const Playable *mod_details_show(App *app, Rect area, const ModPage *page) {
    int index = page->index;
    Ui *ui = app->ui;
    const ListedMod *listed = &app->mods->mods.items[index];
    const json_t *ids = page->contents.rule_ids;
    draw_title(ui, cut_top(&area, TITLE_HEIGHT, UI_GAP), page, &listed->mod.manifest);
    int width = area.width - SCROLL_BAR_ROOM;
    Paragraph paragraphs[] = {
        notice_of(app, width, page),
        paragraph(ui, width,
                  catalogue_translate(&page->catalogue, listed->mod.manifest.description),
                  style_sized(STYLE_PROSE, 16)),
        paragraph(ui, width, rules_summary(ui, ids), STYLE_NOTE),
    };
    bool shows_figures = mod_list_uses(app->mods, index) &&
                         count_of(ids, SECTION_FIGHTERS) + count_of(ids, SECTION_BOSSES) > 0;
    int figures_height = shows_figures ? FIGURE_SIDE + FIGURE_NAME_HEIGHT + UI_PADDING : 0;
    int height = figures_height + page->contents.playables.count * (PLAYABLE_HEIGHT + UI_GAP);
    for (int i = 0; i < COUNT_OF(paragraphs); i++) {
        height += paragraphs[i].height;
    }
    area = ui_scroll_begin(ui, ui_format(ui, "mods.details.%d", index), area, height);
    for (const Paragraph *block = paragraphs; block < paragraphs + COUNT_OF(paragraphs); block++) {
        if (block->height > 0) {
            ui_prose(ui, cut_top(&area, block->height, 0), block->text, block->style);
        }
    }
    if (shows_figures) {
        draw_figures(app, cut_top(&area, figures_height - UI_PADDING, UI_PADDING), ids);
    }
    const Playable *pressed = run_playables(ui, area, page, listed->fault.text[0]);
    ui_scroll_end(ui);
    return pressed;
}
