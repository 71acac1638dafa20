#include "panels/scenery.h"

enum {
    COMPANY_FIGURE_MAX = 170,
    COMPANY_ROW_MAX = 9,
    WOUND_BAR = 8,
    TAG_HEIGHT = 15,
    TALENT_MARK = 22
};

Rect scenery_stage(const Ui *ui) {
    return rect_centred(ui_screen(ui), UI_WIDTH_MIN, UI_HEIGHT_MIN);
}

void scenery_purse(Ui *ui, Rect rect, int gold) {
    ui_tooltip(ui, rect, tr(ui, "Gold"),
               tr(ui, "Won in battles and found in chests. Spend it in the shop."));
    ui_icon(ui, cut_left(&rect, rect.height, UI_GAP / 2), "coin");
    ui_label(ui, rect, ui_format(ui, "%d", gold), style_coloured(STYLE_NUMBER, COLOUR_GOLD));
}

void scenery_standing(App *app, Rect rect, Figure figure) {
    figure_draw_shadow(app->ui, rect);
    figure_draw(app->ui, app->art, rect, figure);
}

static void company_row(App *app, Rect rect, const Party *party, int first, int count,
                        Attitude attitude) {
    int step = min_int(rect.height * 4 / 5, rect.width / max_int(count, 1));
    /* Drawn from the outside in, so that the earliest recruits stand in the middle and in front. */
    for (int i = count - 1; i >= 0; i--) {
        int place = i % 2 ? -(i + 1) / 2 : i / 2;
        int middle = rect_centre(rect).x + place * step + (count % 2 ? 0 : step / 2);
        Figure figure =
            figure_of_fighter(hero_fighter(app->rules, &party->heroes[first + i]), TEAM_PLAYER);
        figure.faces_left = place > 0;
        figure.attitude = attitude;
        scenery_standing(app, (Rect){middle - rect.height / 2, rect.y, rect.height, rect.height},
                         figure);
    }
}

void scenery_company(App *app, Rect rect, const Party *party, Attitude attitude) {
    int front = min_int(party->hero_count, COMPANY_ROW_MAX);
    int size = min_int(rect.height, COMPANY_FIGURE_MAX);
    Rect row = cut_bottom(&rect, size, 0);
    Rect behind = {row.x, row.y - size * (attitude == ATTITUDE_CHEER ? 4 : 2) / 5, row.width,
                   size * 5 / 6};
    company_row(app, behind, party, front, party->hero_count - front, attitude);
    company_row(app, row, party, 0, front, attitude);
}

void scenery_wounded(App *app, Rect rect, const Hero *hero, int hp) {
    const Fighter *fighter = hero_fighter(app->rules, hero);
    Figure figure = figure_of_fighter(fighter, TEAM_PLAYER);
    figure.dim = hp == 0;
    Rect bar = cut_bottom(&rect, WOUND_BAR, 1);
    figure_draw_portrait(app->ui, app->art, rect, figure);
    ui_bar(app->ui, bar, (Bar){hp, .max = stat_at_level(fighter, STAT_HP, hero->loadout.level)});
    if (hp == 0) {
        ui_icon(app->ui, rect_inset(rect, rect.width / 5, rect.height / 5), "skull");
    }
}

void scenery_item(App *app, Rect rect, Id item) {
    const char *icon = ui_format(app->ui, "item-%s", rules_id(app->rules, SECTION_ITEMS, item));
    ui_icon(app->ui, rect, art_drawing(app->art, "icons", icon) ? icon : "star");
}

const char *scenery_joins(App *app, Id fighter) {
    const char *name = tr(app->ui, app->rules->fighters[fighter].label.name);
    return tr(app->ui, "{name} joins the party.", ARGS(TEXT_ARG("name", name)));
}

void scenery_tag(Ui *ui, Rect portrait, const char *word, Pixel colour) {
    Rect tag = cut_bottom(&portrait, TAG_HEIGHT, 0);
    ui_rounded(ui, tag, TAG_HEIGHT / 2, colour);
    ui_label(ui, rect_inset(tag, 2, 0), word, STYLE(FACE_LABEL, 10, COLOUR_INK, ALIGN_CENTRE));
}

void scenery_talent_mark(Ui *ui, Rect portrait) {
    Rect disc = {portrait.x - 4, portrait.y - 4, TALENT_MARK, TALENT_MARK};
    ui_rounded(ui, disc, TALENT_MARK / 2, COLOUR_EDGE);
    ui_rounded(ui, rect_inset(disc, 2, 2), TALENT_MARK / 2 - 2, COLOUR_GOLD);
    ui_label(ui, disc, "!", STYLE(FACE_NAME, 15, COLOUR_INK, ALIGN_CENTRE));
}
