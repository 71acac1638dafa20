#include "panels/fighter_kit.h"

#include "panels/fighter_sheet.h"
#include "view/text/describe.h"

enum { TEXT_SIZE = 11, MOVE_GAP = 5 };

/* The title is null if the fighter lacks the part. */
typedef struct PartWords {
    const char *name;
    const char *title;
    const char *text;
} PartWords;

static PartWords part_words(Ui *ui, const Rules *rules, const Fighter *fighter, KitPart part) {
    bool is_tercet = part == KIT_TERCET;
    Id id = is_tercet ? fighter->tercet : fighter->entrance;
    if (id == NONE) {
        return (PartWords){0};
    }
    const char *name =
        tr(ui, is_tercet ? rules->tercets[id].label.name : rules->entrances[id].label.name);
    Wording words = is_tercet ? describe_tercet(ui_catalogue(ui), rules, &rules->tercets[id])
                              : describe_entrance(ui_catalogue(ui), rules, &rules->entrances[id]);
    const Arg *args = ARGS(TEXT_ARG("name", name));
    return (PartWords){
        name, is_tercet ? tr(ui, "Tercet: {name}", args) : tr(ui, "Entrance: {name}", args),
        ui_format(ui, "%s", words.text)};
}

static void draw_part(Ui *ui, Rect rect, PartWords words, KitPart part) {
    ui_icon(ui, cut_left(&rect, KIT_ROW_HEIGHT - 2, 3), part == KIT_TERCET ? "tercet" : "entrance");
    ui_label_cut(ui, rect, words.name, STYLE(FACE_LABEL, TEXT_SIZE + 1, COLOUR_GOLD, ALIGN_LEFT));
}

void kit_part_draw(Ui *ui, const Rules *rules, Rect rect, const Fighter *fighter, KitPart part) {
    PartWords words = part_words(ui, rules, fighter, part);
    if (words.title) {
        draw_part(ui, rect, words, part);
        ui_tooltip(ui, rect, words.title, words.text);
    }
}

void kit_parts_draw(Ui *ui, const Rules *rules, Rect row, const Fighter *fighter) {
    for (KitPart part = 0; part < KIT_PART_COUNT; part++) {
        kit_part_draw(ui, rules, rect_column(row, (int)part, KIT_PART_COUNT, MOVE_GAP), fighter,
                      part);
    }
}

void kit_moves_draw(Ui *ui, const Rules *rules, Rect rect, const Loadout *loadout, int rows) {
    TextStyle style = STYLE(FACE_PROSE, TEXT_SIZE, COLOUR_TEXT, ALIGN_LEFT);
    Rect line = rect;
    for (int slot = 0; slot < MOVE_SLOTS && loadout->moves[slot] != NONE; slot++) {
        const Move *move = &rules->moves[loadout->moves[slot]];
        const char *name = tr(ui, move->label.name);
        /* In a single row, each takes only the width that its name needs. */
        int width = min_int(KIT_ROW_HEIGHT + ui_text_width(ui, name, style), line.width);
        Rect cell = rows == 1 ? cut_left(&line, width, MOVE_GAP)
                              : rect_grid_cell(rect, slot, MOVE_SLOTS / rows, KIT_ROW_HEIGHT, 0);
        if (!ui_using_keys(ui)) {
            move_tooltip(ui, rules, cell, move);
        }
        ui_icon(ui, cut_left(&cell, KIT_ROW_HEIGHT - 3, 2), element_icon(ui, rules, move->element));
        ui_label_cut(ui, cell, name, style);
    }
}

const char *kit_brief(Ui *ui, const Rules *rules, const Loadout *loadout) {
    const Fighter *fighter = &rules->fighters[loadout->fighter];
    const char *text = "";
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        text = ui_format(ui, "%s%s%s %d", text, *text ? ", " : "", tr(ui, stat_names[stat]),
                         stat_at_level(fighter, stat, loadout->level));
    }
    for (KitPart part = 0; part < KIT_PART_COUNT; part++) {
        PartWords words = part_words(ui, rules, fighter, part);
        text = words.title ? ui_format(ui, "%s\n%s. %s", text, words.title, words.text) : text;
    }
    return text;
}

const char *kit_in_full(Ui *ui, const Rules *rules, const Loadout *loadout) {
    const char *text = kit_brief(ui, rules, loadout);
    for (int i = 0; i < loadout->talents.count; i++) {
        const Trait *talent = &rules->talents[loadout->talents.ids[i]];
        text = ui_format(ui, "%s\n%s. %s", text,
                         tr(ui, "Talent: {name}", ARGS(TERM_ARG("name", talent->label.name))),
                         describe_trait(ui_catalogue(ui), rules, talent).text);
    }
    for (int slot = 0; slot < MOVE_SLOTS && loadout->moves[slot] != NONE; slot++) {
        const Move *move = &rules->moves[loadout->moves[slot]];
        Wording words = move->power > 0 ? describe_move_figures(ui_catalogue(ui), rules, move)
                                        : describe_move_effects(ui_catalogue(ui), rules, move);
        text = ui_format(ui, "%s\n%s: %s", text, tr(ui, move->label.name), words.text);
    }
    return text;
}
