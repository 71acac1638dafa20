/* The pages of talents and of relics: rows of two, each with a note on its left. */
#include "screens/reference/pages.h"

#include "base/memory.h"
#include "panels/fighter_sheet.h"

enum { ROW_GAP = 4, NOTE_WIDTH = 150, FACE = 44, SCROLL_BAR_ROOM = 16 };

typedef struct PerkRow {
    const Fighter *owner; /* may be null */
    const char *note;
    Id perks[TALENT_OPTIONS]; /* the second may be NONE */
} PerkRow;

typedef ARRAY(PerkRow) PerkRows;

void reference_perk(App *app, Rect rect, Section section, Id id) {
    trait_row_draw(app->ui, app->rules, rect, section, id);
    if (id != NONE) {
        ui_tooltip(app->ui, rect, NULL,
                   tr(app->ui, rules_label(app->rules, section, id)->description));
    }
}

static void draw_row(App *app, Rect rect, Section section, const PerkRow *row) {
    Ui *ui = app->ui;
    Rect note = cut_left(&rect, NOTE_WIDTH, ROW_GAP);
    ui_well(ui, note);
    note = rect_centred(note, note.width - 2 * UI_GAP, FACE);
    if (row->owner) {
        figure_draw_medallion(ui, app->art, cut_left(&note, FACE, UI_GAP),
                              figure_of_fighter(row->owner, row->owner->minion));
        ui_label_cut(ui, cut_top(&note, FACE / 2, 0), tr(ui, row->owner->label.name), STYLE_LABEL);
    }
    ui_label(ui, note, row->note, style_coloured(STYLE_CAPTION, COLOUR_GOLD));
    for (int i = 0; i < TALENT_OPTIONS; i++) {
        reference_perk(app, rect_column(rect, i, TALENT_OPTIONS, ROW_GAP), section, row->perks[i]);
    }
}

/* Frees the rows. */
static void draw_rows(App *app, Rect area, Section section, PerkRows rows) {
    Ui *ui = app->ui;
    int width = (area.width - SCROLL_BAR_ROOM - NOTE_WIDTH) / TALENT_OPTIONS - ROW_GAP;
    int height = 0;
    for (int id = 0; id < app->rules->counts[section]; id++) {
        height = max_int(height, trait_row_height(ui, app->rules, width, section, (Id)id));
    }
    area = ui_scroll_begin(ui, ui_format(ui, "reference.%s", section_ids[section]), area,
                           max_int(0, rows.count * (height + ROW_GAP) - ROW_GAP));
    for (int i = 0; i < rows.count; i++) {
        Rect rect = cut_top(&area, height, ROW_GAP);
        if (ui_is_visible(ui, rect)) {
            draw_row(app, rect, section, &rows.items[i]);
        }
    }
    ui_scroll_end(ui);
    free(rows.items);
}

/* Beside the last one, if that has the same note and room for it. */
static void add_unowned(PerkRows *rows, const char *note, Id id) {
    PerkRow *last = rows->count > 0 ? &rows->items[rows->count - 1] : NULL;
    if (last && last->note == note && last->perks[1] == NONE) {
        last->perks[1] = id;
    } else {
        ARRAY_PUSH(rows, (PerkRow){NULL, note, {id, NONE}});
    }
}

static bool is_offered(const Rules *rules, Id talent) {
    for (int i = 0; i < rules->counts[SECTION_FIGHTERS]; i++) {
        if (fighter_talent_level(&rules->fighters[i], talent) != NONE) {
            return true;
        }
    }
    return false;
}

void reference_talents(App *app, Rect area) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    reference_preface(ui, &area,
                      tr(ui, "At each of these levels a fighter takes one of the two talents. A "
                             "talent acts while its owner leads, unless it says otherwise."));
    PerkRows rows = {0};
    for (int i = 0; i < rules->counts[SECTION_FIGHTERS]; i++) {
        const Fighter *fighter = &rules->fighters[i];
        for (int j = 0; j < fighter->talent_choice_count; j++) {
            const TalentChoice *choice = &fighter->talent_choices[j];
            const char *note = tr(ui, "Lv {level}", ARGS(INT_ARG("level", choice->level)));
            ARRAY_PUSH(&rows, (PerkRow){fighter, note, {choice->options[0], choice->options[1]}});
        }
    }
    const char *others = tr(ui, "Bonds and others");
    for (int id = 0; id < rules->counts[SECTION_TALENTS]; id++) {
        if (!is_offered(rules, (Id)id)) {
            add_unowned(&rows, others, (Id)id);
        }
    }
    draw_rows(app, area, SECTION_TALENTS, rows);
}

void reference_relics(App *app, Rect area) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    reference_preface(ui, &area,
                      tr(ui, "A relic belongs to a team, and acts as a talent of every fighter in "
                             "it. In battle, each team's relics stand at the left of the board."));
    PerkRows rows = {0};
    for (Rarity rarity = 0; rarity < RARITY_COUNT; rarity++) {
        const char *note = tr(ui, rarity_names[rarity]);
        for (int id = 0; id < rules->counts[SECTION_RELICS]; id++) {
            if (rules->relics[id].rarity == rarity) {
                add_unowned(&rows, note, (Id)id);
            }
        }
    }
    draw_rows(app, area, SECTION_RELICS, rows);
}
