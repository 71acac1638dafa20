#include "panels/fighter_sheet.h"

#include "combat/damage.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum {
    ICON = 22,
    LINE = 24,
    ROW_GAP = 4,
    STAT_NAME_WIDTH = 66,
    STAT_VALUE_WIDTH = 32,
    BASE_STAT_FULL = 130,
    FIGURE_COLUMN_WIDTH = 70,
    NAME_HEIGHT = 19,
    STATE_ICON = 32,
    SCROLL_BAR_ROOM = 16,
};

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

void fighter_header_draw(App *app, const Rules *rules, Rect rect, const Fighter *fighter,
                         Figure figure) {
    Ui *ui = app->ui;
    Rect portrait = cut_left(&rect, rect.height, UI_PADDING);
    ui_rounded(ui, portrait, 10, pixel_with_alpha(team_colour(figure.team, SHADE_DARK), 200));
    figure_draw(ui, app->art, portrait, figure);

    Rect row = cut_top(&rect, 30, 2);
    cut_left(&row, ui_label(ui, row, tr(ui, fighter->label.name), style_sized(STYLE_NAME, 23)), 10);
    ui_label(ui, rect_moved(row, 0, 2), tr(ui, fighter->title),
             style_coloured(STYLE_PROSE, COLOUR_GOLD));

    row = cut_top(&rect, LINE, 6);
    element_icons_draw(ui, rules, &row, fighter->elements);
    cut_left(&row, UI_GAP, 0);
    ui_icon(ui, cut_icon(&row), ui_format(ui, "gait-%s", gait_ids[fighter->gait]));
    ui_label(ui, row,
             tr(ui, "{gait}, {points} move points",
                ARGS(TEXT_ARG("gait", tr(ui, gait_names[fighter->gait])),
                     INT_ARG("points", fighter->move_points))),
             style_sized(STYLE_LABEL, 13));
    ui_prose(ui, rect, tr(ui, fighter->label.description), STYLE_NOTE);
}

void stat_bars_draw(App *app, Rect rect, const Fighter *fighter, int level, const int *now) {
    static const Stat order[] = {
        STAT_HP, STAT_SPEED, STAT_ATTACK, STAT_DEFENSE, STAT_MAGIC, STAT_RESIST,
    };
    KIND_CHECK(order, STAT_COUNT);
    Ui *ui = app->ui;
    for (int i = 0; i < STAT_COUNT; i++) {
        Rect row = rect_column(rect_row(rect, i / 2, STAT_COUNT / 2, 0), i % 2, 2, 3 * UI_GAP);
        int base = fighter->base_stats[order[i]];
        ui_label(ui, cut_left(&row, STAT_NAME_WIDTH, 0), tr(ui, stat_names[order[i]]),
                 style_sized(STYLE_CAPTION, 13));
        int usual = stat_at_level(fighter, order[i], level);
        int value = now ? now[order[i]] : usual;
        Pixel ink = value == usual ? COLOUR_TEXT : value > usual ? COLOUR_GOOD : COLOUR_BAD;
        ui_label(ui, cut_right(&row, STAT_VALUE_WIDTH, 2), ui_format(ui, "%d", value),
                 STYLE(FACE_LABEL, 14, ink, ALIGN_RIGHT));
        Pixel colour = base * 3 > BASE_STAT_FULL * 2 ? COLOUR_GOLD : COLOUR_BLUE_LIGHT;
        ui_bar(ui, rect_centred(row, row.width, 11),
               (Bar){.value = base, .max = BASE_STAT_FULL, .colour = colour});
    }
}

/* A name over a paragraph, centred vertically. */
enum { TRAIT_ICON = 34, TRAIT_MARGIN = 3, NAMED_TEXT_SIZE = 13 };

static void draw_named_text(Ui *ui, Rect rect, const char *name, const char *text) {
    TextStyle body = style_sized(STYLE_PROSE, NAMED_TEXT_SIZE);
    int height = min_int(rect.height, NAME_HEIGHT + ui_prose_height(ui, rect.width, text, body));
    rect = rect_centred(rect, rect.width, height);
    ui_label(ui, cut_top(&rect, NAME_HEIGHT, 0), name, style_coloured(STYLE_LABEL, COLOUR_GOLD));
    ui_prose(ui, rect, text, body);
}

const char *trait_icon(Ui *ui, const Rules *rules, Section section, Id trait) {
    const char *id = rules_id(rules, section, trait);
    if (section == SECTION_RELICS) {
        return ui_icon_or(ui, ui_format(ui, "relic-%s", id), "relic");
    }
    return section == SECTION_ITEMS     ? ui_format(ui, "item-%s", id)
           : section == SECTION_TALENTS ? "talent"
                                        : "star";
}

void trait_row_draw(Ui *ui, const Rules *rules, Rect rect, Section section, Id trait) {
    ui_well(ui, rect);
    if (trait == NONE) {
        return;
    }
    const Trait *shown = rules_trait(rules, section, trait);
    rect = rect_inset(rect, UI_GAP, TRAIT_MARGIN);
    ui_icon(ui, rect_centred(cut_left(&rect, TRAIT_ICON, UI_GAP), TRAIT_ICON, TRAIT_ICON),
            trait_icon(ui, rules, section, trait));
    Wording words = describe_trait(ui_catalogue(ui), rules, shown);
    draw_named_text(ui, rect, tr(ui, shown->label.name), words.text);
}

int trait_row_height(Ui *ui, const Rules *rules, int width, Section section, Id trait) {
    Wording words = describe_trait(ui_catalogue(ui), rules, rules_trait(rules, section, trait));
    int text = ui_prose_height(ui, width - 3 * UI_GAP - TRAIT_ICON, words.text,
                               style_sized(STYLE_PROSE, NAMED_TEXT_SIZE));
    return max_int(TRAIT_ROW_HEIGHT, NAME_HEIGHT + text + 2 * TRAIT_MARGIN);
}

void trait_tooltip(Ui *ui, const Rules *rules, Rect rect, Section section, Id trait) {
    if (ui_hovering(ui, rect)) {
        const Trait *shown = rules_trait(rules, section, trait);
        ui_tooltip(ui, rect, tr(ui, shown->label.name),
                   describe_trait(ui_catalogue(ui), rules, shown).text);
    }
}

static void draw_matchups(Ui *ui, const Rules *rules, Rect row, const Squad *squad, bool weak) {
    ui_label(ui, cut_left(&row, 90, 0), weak ? tr(ui, "Weak to") : tr(ui, "Resists"),
             style_sized(STYLE_CAPTION, 13));
    for (int element = 0; element < rules->counts[SECTION_ELEMENTS]; element++) {
        int effect = rules_effectiveness(rules, (Id)element, squad->stance.elements);
        if ((weak ? effect > 0 : effect < 0) && row.width >= row.height) {
            element_icons_draw(ui, rules, &row, (Id[]){(Id)element, NONE});
        }
    }
}

Rect fighter_sheet_draw(App *app, const Rules *rules, Rect area, const Squad *squad, int team) {
    Ui *ui = app->ui;
    const Member *member = squad_lead(squad);
    int now[STAT_COUNT];
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        now[stat] = stat == STAT_HP ? member->hp : squad_stat(rules, squad, stat);
    }
    const Fighter *fighter = member_fighter(rules, member);
    fighter_header_draw(app, rules, cut_top(&area, FIGHTER_HEADER_HEIGHT + 8, UI_GAP), fighter,
                        figure_of_member(rules, member, team));
    ui_label(ui, cut_top(&area, 20, 2),
             tr(ui, "Level {level}", ARGS(INT_ARG("level", member->level))),
             style_coloured(STYLE_CAPTION, COLOUR_GOLD));
    stat_bars_draw(app, cut_top(&area, STAT_BARS_HEIGHT + 9, ROW_GAP), fighter, member->level, now);
    draw_matchups(ui, rules, cut_top(&area, 28, 0), squad, true);
    draw_matchups(ui, rules, cut_top(&area, 28, UI_GAP), squad, false);
    if (member->ability != NONE) {
        trait_row_draw(ui, rules, cut_top(&area, TRAIT_ROW_HEIGHT + 22, ROW_GAP), SECTION_ABILITIES,
                       member->ability);
    }
    if (member->item != NONE) {
        trait_row_draw(ui, rules, cut_top(&area, TRAIT_ROW_HEIGHT + 14, 0), SECTION_ITEMS,
                       member->item);
    }
    return area;
}

static Wording state_words(Ui *ui, const Rules *rules, const Boss *boss, const BossState *state) {
    Wording words = describe_boss_state(ui_catalogue(ui), rules, state);
    wording_append(&words, describe_boss_sequels(ui_catalogue(ui), boss, state).text);
    return words;
}

void boss_states_draw(Ui *ui, const Rules *rules, Rect area, const Boss *boss) {
    int width = area.width - SCROLL_BAR_ROOM - STATE_ICON - 3 * UI_GAP;
    int heights[BOSS_STATES_MAX];
    int total = -ROW_GAP;
    for (int i = 0; i < boss->state_count; i++) {
        heights[i] = NAME_HEIGHT + 2 * UI_GAP +
                     ui_prose_height(ui, width, state_words(ui, rules, boss, &boss->states[i]).text,
                                     style_sized(STYLE_PROSE, 13));
        total += heights[i] + ROW_GAP;
    }
    area = ui_scroll_begin(ui, "reference.states", area, total);
    for (int i = 0; i < boss->state_count; i++) {
        const BossState *state = &boss->states[i];
        Rect row = cut_top(&area, heights[i], ROW_GAP);
        ui_well(ui, row);
        row = rect_inset(row, UI_GAP, 4);
        ui_icon(ui, cut_left(&row, STATE_ICON, UI_GAP), hud_boss_icon(state->action));
        draw_named_text(ui, row, tr(ui, state->label.name),
                        state_words(ui, rules, boss, state).text);
    }
    ui_scroll_end(ui);
}

void move_tooltip(Ui *ui, const Rules *rules, Rect rect, const Move *move) {
    if (ui_using_keys(ui) || ui_hovering(ui, rect)) {
        ui_tooltip(ui, rect, tr(ui, move->label.name),
                   describe_move(ui_catalogue(ui), rules, move).text);
    }
}

void move_figures_draw(Ui *ui, const Rules *rules, Rect *row, const Move *move) {
    static const char *const kind_icons[] = {
        [MOVE_PHYSICAL] = "kind-physical",
        [MOVE_MAGIC] = "kind-magic",
        [MOVE_SUPPORT] = "kind-support",
    };
    KIND_CHECK(kind_icons, MOVE_KIND_COUNT);
    bool has_range = move->target != TARGET_SELF && move->range > 0;
    const char *const icons[] = {kind_icons[move->kind], "eye", "area"};
    const char *const figures[] = {
        move->power > 0 ? ui_format(ui, "%d", move->power) : "",
        move->target == TARGET_FOE ? ui_format(ui, "%d%%", move->accuracy) : NULL,
        has_range ? hud_span(ui, move->min_range, move->range) : NULL};
    Rect all = cut_right(row, COUNT_OF(icons) * FIGURE_COLUMN_WIDTH, UI_GAP);
    if (ui_hovering(ui, all)) {
        ui_tooltip(ui, all, NULL, describe_move_figures(ui_catalogue(ui), rules, move).text);
    }
    for (int i = 0; i < COUNT_OF(icons); i++) {
        Rect column = rect_column(all, i, COUNT_OF(icons), 0);
        if (figures[i]) {
            ui_icon(ui, cut_left(&column, 18, 4), icons[i]);
            ui_label(ui, column, figures[i], style_sized(STYLE_LABEL, 13));
        }
    }
}

void move_row_draw(Ui *ui, const Rules *rules, Rect rect, const Move *move) {
    Wording effects = describe_move_effects(ui_catalogue(ui), rules, move);
    bool has_room = rect.height >= LINE + 16;
    Rect row = has_room ? cut_top(&rect, LINE, 0) : rect;
    ui_icon(ui, cut_icon(&row), element_icon(ui, rules, move->element));
    cut_left(&row, 2, 0);
    move_figures_draw(ui, rules, &row, move);
    ui_label(ui, row, tr(ui, move->label.name), STYLE_LABEL);
    if (has_room) {
        cut_left(&rect, ICON + 6, 0);
        ui_prose(ui, rect, effects.text[0] ? effects.text : tr(ui, move->label.description),
                 style_coloured(STYLE_NOTE, effects.text[0] ? COLOUR_TEXT : COLOUR_MUTED));
    }
}
