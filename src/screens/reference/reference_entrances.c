/* The pages of entrances and of tercets, each shown with a fighter who has it. */
#include "screens/reference/pages.h"

#include "board/tercet.h"
#include "view/art/figure.h"
#include "view/text/describe.h"

enum {
    COLUMNS = 2,
    ROW_GAP = 4,
    FACE = 56,
    NAME_HEIGHT = 22,
    INSET = 6,
    DIAGRAM = 72,
    SCROLL_BAR_ROOM = 16
};

static Wording words_of(App *app, Section section, Id id) {
    const Rules *rules = app->rules;
    return section == SECTION_TERCETS
               ? describe_tercet(ui_catalogue(app->ui), rules, &rules->tercets[id])
               : describe_entrance(ui_catalogue(app->ui), rules, &rules->entrances[id]);
}

/* The squad and the tiles that it strikes, aimed as far to the right as it can be. */
static void draw_shape(Ui *ui, Rect rect, const Tercet *tercet) {
    enum { CELL_MOST = 14 };
    Tile from = tile_at(0, 0);
    Zone zone = tercet_zone(tercet, from, tile_at(tercet->range, 0));
    Area bounds = area_union(zone_bounds(zone), area_square(from, 1));
    int cell = min_int(CELL_MOST, min_int(rect.width / bounds.width, rect.height / bounds.height));
    rect = rect_centred(rect, cell * bounds.width, cell * bounds.height);
    for (int i = 0; i < area_tile_count(bounds); i++) {
        Tile tile = area_tile(bounds, i);
        Rect place = {rect.x + (tile.x - bounds.at.x) * cell,
                      rect.y + (tile.y - bounds.at.y) * cell, cell - 1, cell - 1};
        if (tile_equal(tile, from)) {
            ui_rounded(ui, place, cell / 2, COLOUR_BLUE_LIGHT);
        } else {
            ui_fill(ui, place, zone_contains(zone, tile) ? COLOUR_GOLD : COLOUR_BUTTON);
        }
    }
}

static int words_width(int width, Section section) {
    return width - 2 * INSET - FACE - UI_GAP - (section == SECTION_TERCETS ? DIAGRAM + UI_GAP : 0);
}

int reference_specialty_height(App *app, int width, Section section, Id id) {
    int words = ui_prose_height(app->ui, words_width(width, section),
                                words_of(app, section, id).text, STYLE_PROSE);
    return max_int(FACE, NAME_HEIGHT + words) + 2 * INSET;
}

void reference_specialty(App *app, Rect rect, Section section, Id id, const Fighter *owner) {
    Ui *ui = app->ui;
    const Label *label = rules_label(app->rules, section, id);
    ui_well(ui, rect);
    ui_tooltip(ui, rect, owner ? tr(ui, owner->label.name) : NULL, tr(ui, label->description));
    rect = rect_inset(rect, INSET, INSET);
    Rect face = rect_centred(cut_left(&rect, FACE, UI_GAP), FACE, FACE);
    if (owner) {
        figure_draw_medallion(ui, app->art, face, figure_of_fighter(owner, owner->minion));
    } else {
        ui_icon(ui, rect_inset(face, UI_GAP, UI_GAP),
                section == SECTION_TERCETS ? "tercet" : "entrance");
    }
    if (section == SECTION_TERCETS) {
        draw_shape(ui, cut_right(&rect, DIAGRAM, UI_GAP), &app->rules->tercets[id]);
    }
    Rect line = cut_top(&rect, NAME_HEIGHT, 0);
    cut_left(&line,
             ui_label(ui, line, tr(ui, label->name), style_coloured(STYLE_LABEL, COLOUR_GOLD)),
             UI_GAP);
    const char *kind = section == SECTION_TERCETS ? N_("Tercet") : N_("Entrance");
    ui_label(ui, line, tr(ui, owner ? owner->label.name : kind), STYLE_CAPTION);
    ui_prose(ui, rect, words_of(app, section, id).text, STYLE_PROSE);
}

static const Fighter *first_owner(const Rules *rules, Section section, Id id) {
    for (int i = 0; i < rules->counts[SECTION_FIGHTERS]; i++) {
        const Fighter *fighter = &rules->fighters[i];
        if ((section == SECTION_TERCETS ? fighter->tercet : fighter->entrance) == id) {
            return fighter;
        }
    }
    return NULL;
}

static void draw_specialties(App *app, Rect area, Section section) {
    Ui *ui = app->ui;
    int count = app->rules->counts[section];
    int width = area.width - SCROLL_BAR_ROOM;
    int height = 0;
    for (int id = 0; id < count; id++) {
        height = max_int(
            height, reference_specialty_height(app, (width - ROW_GAP) / COLUMNS, section, (Id)id));
    }
    area = ui_scroll_begin(ui, ui_format(ui, "reference.%s", section_ids[section]), area,
                           (count + COLUMNS - 1) / COLUMNS * (height + ROW_GAP) - ROW_GAP);
    area.width = width;
    for (int id = 0; id < count; id++) {
        Rect rect = rect_grid_cell(area, id, COLUMNS, height, ROW_GAP);
        if (ui_is_visible(ui, rect)) {
            reference_specialty(app, rect, section, (Id)id,
                                first_owner(app->rules, section, (Id)id));
        }
    }
    ui_scroll_end(ui);
}

void reference_entrances(App *app, Rect area) {
    reference_preface(
        app->ui, &area,
        tr(app->ui, "What each fighter does on coming in by choice or by a pivot, once a round for "
                    "each squad. Ranges are in steps from where the squad stands at that moment."));
    draw_specialties(app, area, SECTION_ENTRANCES);
}

void reference_tercets(App *app, Rect area) {
    reference_preface(
        app->ui, &area,
        tr(app->ui,
           "The lead gives a tercet its shape and its effect. Each member strikes with its own "
           "element and the higher of its attack and magic. The blow harms only foes."));
    draw_specialties(app, area, SECTION_TERCETS);
}
