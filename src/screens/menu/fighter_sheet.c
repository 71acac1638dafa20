#include "screens/menu/fighter_sheet.h"

#include "view/describe.h"

enum { ICON = 22, LINE = 24, STAT_NAME_WIDTH = 66, STAT_VALUE_WIDTH = 32, BASE_STAT_FULL = 130 };

const char *element_icon(Ui *ui, const Rules *rules, Id element) {
    return ui_format(ui, "element-%s", rules_id(rules, SECTION_ELEMENTS, element));
}

static Rect cut_icon(Rect *row) {
    return rect_centred(cut_left(row, ICON, 4), ICON, ICON);
}

void element_icons_draw(Ui *ui, const Rules *rules, Rect *row, const Id elements[ELEMENT_SLOTS]) {
    for (int i = 0; i < ELEMENT_SLOTS && elements[i] != NONE; i++) {
        Rect icon = cut_icon(row);
        ui_icon(ui, icon, element_icon(ui, rules, elements[i]));
        ui_tooltip(ui, icon, NULL, tr(ui, rules->elements[elements[i]].label.name));
    }
}

void fighter_header_draw(App *app, Rect rect, const Fighter *fighter, Figure figure) {
    Ui *ui = app->ui;
    Rect portrait = cut_left(&rect, rect.height, UI_PADDING);
    ui_rounded(ui, portrait, 10, pixel_with_alpha(team_color(figure.team, SHADE_DARK), 200));
    figure_draw(ui, app->art, portrait, figure);

    Rect row = cut_top(&rect, 30, 2);
    cut_left(&row, ui_label(ui, row, tr(ui, fighter->label.name), style_sized(STYLE_NAME, 23)), 10);
    ui_label(ui, rect_moved(row, 0, 2), tr(ui, fighter->title),
             style_coloured(STYLE_PROSE, COLOUR_GOLD));

    row = cut_top(&rect, LINE, 6);
    element_icons_draw(ui, app->rules, &row, fighter->elements);
    cut_left(&row, UI_GAP, 0);
    ui_icon(ui, cut_icon(&row), ui_format(ui, "gait-%s", gait_ids[fighter->gait]));
    ui_label(ui, row,
             tr(ui, "{gait}, {points} move points",
                ARGS(TEXT_ARG("gait", tr(ui, gait_names[fighter->gait])),
                     INT_ARG("points", fighter->move_points))),
             style_sized(STYLE_LABEL, 13));
    ui_prose(ui, rect, tr(ui, fighter->label.description), STYLE_NOTE);
}

void stat_bars_draw(App *app, Rect rect, const Fighter *fighter, int level) {
    static const Stat order[STAT_COUNT] = {STAT_HP,      STAT_SPEED, STAT_ATTACK,
                                           STAT_DEFENSE, STAT_MAGIC, STAT_RESIST};
    Ui *ui = app->ui;
    for (int i = 0; i < STAT_COUNT; i++) {
        Rect row = rect_column(rect_row(rect, i / 2, STAT_COUNT / 2, 0), i % 2, 2, 3 * UI_GAP);
        int base = fighter->base_stats[order[i]];
        ui_label(ui, cut_left(&row, STAT_NAME_WIDTH, 0), tr(ui, stat_names[order[i]]),
                 style_sized(STYLE_CAPTION, 13));
        ui_label(ui, cut_right(&row, STAT_VALUE_WIDTH, 2),
                 ui_format(ui, "%d", stat_at_level(fighter, order[i], level)),
                 style_aligned(STYLE_LABEL, ALIGN_RIGHT));
        Pixel colour = base * 3 > BASE_STAT_FULL * 2 ? COLOUR_GOLD : COLOUR_BLUE_LIGHT;
        ui_bar(ui, rect_centred(row, row.width, 11),
               (Bar){.value = base, .max = BASE_STAT_FULL, .colour = colour});
    }
}

void trait_row_draw(App *app, Rect rect, Section section, Id trait) {
    Ui *ui = app->ui;
    ui_well(ui, rect);
    if (trait == NONE) {
        return;
    }
    bool is_item = section == SECTION_ITEMS;
    const Trait *shown = is_item ? &app->rules->items[trait] : &app->rules->abilities[trait];
    rect = rect_inset(rect, UI_GAP, 3);
    ui_icon(ui, rect_centred(cut_left(&rect, 34, UI_GAP), 34, 34),
            is_item ? ui_format(ui, "item-%s", shown->label.id) : "star");
    const char *text =
        ui_format(ui, "%s", describe_trait(ui_catalogue(ui), app->rules, shown).text);
    TextStyle body = style_sized(STYLE_PROSE, 13);
    int height = min_int(rect.height, 19 + ui_prose_height(ui, rect.width, text, body));
    rect = rect_centred(rect, rect.width, height);
    ui_label(ui, cut_top(&rect, 19, 0), tr(ui, shown->label.name),
             style_coloured(STYLE_LABEL, COLOUR_GOLD));
    ui_prose(ui, rect, text, body);
}

void move_tooltip(Ui *ui, const Rules *rules, Rect rect, const Move *move) {
    if (ui_using_keys(ui) || ui_hovering(ui, rect)) {
        ui_tooltip(ui, rect, tr(ui, move->label.name),
                   describe_move(ui_catalogue(ui), rules, move).text);
    }
}

void move_row_draw(Ui *ui, const Rules *rules, Rect rect, const Move *move) {
    Wording effects = describe_move_effects(ui_catalogue(ui), rules, move);
    bool has_room = rect.height >= LINE + 16;
    Rect row = has_room ? cut_top(&rect, LINE, 0) : rect;
    ui_icon(ui, cut_icon(&row), element_icon(ui, rules, move->element));
    cut_left(&row, 2, 0);
    ui_label(ui, cut_left(&row, min_int(170, row.width / 3), UI_GAP), tr(ui, move->label.name),
             STYLE_LABEL);
    ui_label(ui, row, describe_move_figures(ui_catalogue(ui), rules, move).text,
             style_aligned(style_sized(STYLE_CAPTION, 13), ALIGN_RIGHT));
    if (has_room) {
        cut_left(&rect, ICON + 6, 0);
        ui_prose(ui, rect, effects.text[0] ? effects.text : tr(ui, move->label.description),
                 style_coloured(STYLE_NOTE, effects.text[0] ? COLOUR_TEXT : COLOUR_FAINT));
    }
}
