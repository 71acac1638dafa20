#include "panels/hud.h"

enum { RADIUS = 7, PILL_PADDING = 8, ACCENT_ALPHA = 70 };

static const double CERTAINTY_ERROR = 1e-9;

const char *hud_percent(Ui *ui, double odds) {
    int percent = (int)(odds * 100 + 0.5);
    if (percent == 0 && odds > CERTAINTY_ERROR) {
        return "<1%";
    }
    if (percent == 100 && odds < 1 - CERTAINTY_ERROR) {
        return ">99%";
    }
    return ui_format(ui, "%d%%", percent);
}

const char *hud_span(Ui *ui, int least, int most) {
    return least == most ? ui_format(ui, "%d", least) : ui_format(ui, "%d–%d", least, most);
}

const char *hud_estimate(Ui *ui, const char *text, bool estimated) {
    return estimated ? ui_format(ui, "≈%s", text) : text;
}

const char *hud_hp(Ui *ui, const Member *member) {
    return ui_format(ui, "%d / %d", member->hp, member->stats[STAT_HP]);
}

const char *hud_member_name(Ui *ui, const Rules *rules, const Member *member) {
    return tr(ui, member_fighter(rules, member)->label.name);
}

const char *hud_move_name(Ui *ui, const Rules *rules, Id move) {
    return tr(ui, rules->moves[move].label.name);
}

const char *hud_terrain_name(Ui *ui, const Rules *rules, int terrain) {
    return terrain == TERRAIN_VOID ? tr(ui, "No ground")
                                   : tr(ui, rules->terrain[terrain].label.name);
}

void hud_element(Ui *ui, Rect rect, const Rules *rules, Id element) {
    const Element *shown = &rules->elements[element];
    int side = min_int(rect.width, rect.height) / 2;
    ui_rounded(ui, rect_centred(rect, side, side), side / 2,
               pixel_with_alpha(shown->colour, UINT8_MAX));
    ui_icon(ui, rect, ui_format(ui, "element-%s", shown->label.id));
}

Bar hud_hp_bar(const Member *member, int loss) {
    return (Bar){member->hp, member->stats[STAT_HP], clamp_int(loss, 0, member->hp), 0};
}

const char *hud_boss_icon(BossAction action) {
    static const char *const icons[] = {
        [BOSS_REST] = "wait",      [BOSS_WALK] = "gait-foot", [BOSS_RETREAT] = "undo",
        [BOSS_STRIKE] = "warning", [BOSS_SUMMON] = "summon",
    };
    KIND_CHECK(icons, BOSS_ACTION_COUNT);
    return icons[action];
}

bool hud_tool(Ui *ui, const char *id, Rect *row, Button button) {
    return ui_button(ui, id, cut_right(row, row->height, HUD_GAP), button);
}

int hud_pill_width(Ui *ui, int height, Pill pill) {
    return height + ui_text_width(ui, pill.text, STYLE_CAPTION) + PILL_PADDING;
}

void hud_pill(Ui *ui, Rect *row, Pill pill) {
    TextStyle style = style_coloured(STYLE_CAPTION, pill.colour);
    int width = hud_pill_width(ui, row->height, pill);
    bool worded = width <= row->width;
    if (row->width < row->height) {
        return;
    }
    Rect rect = cut_left(row, worded ? width : row->height, HUD_GAP);
    ui_rounded(ui, rect, rect.height / 2, COLOUR_PANEL_BOTTOM);
    ui_rounded_outline(ui, rect, rect.height / 2, 1, pill.colour);
    ui_tooltip(ui, rect, pill.text, pill.tooltip);
    ui_icon(ui, rect_inset(cut_left(&rect, rect.height, 0), 3, 3), pill.icon);
    if (worded) {
        ui_label(ui, rect, pill.text, style);
    }
}

void hud_figure(Ui *ui, Rect rect, const char *caption, const char *value, const char *tooltip,
                Pixel accent) {
    ui_well(ui, rect);
    if (accent) {
        ui_rounded(ui, rect, RADIUS, pixel_with_alpha(accent, ACCENT_ALPHA));
    }
    if (tooltip) {
        ui_tooltip(ui, rect, NULL, tooltip);
    }
    Rect room = rect_inset(rect, 2, 4);
    ui_label(ui, cut_top(&room, 16, 0), caption, style_centred(style_sized(STYLE_CAPTION, 11)));
    ui_label(ui, room, value,
             style_centred(style_coloured(STYLE_NUMBER, accent ? accent : COLOUR_TEXT)));
}

void hud_number(Ui *ui, Rect square, int number, Pixel colour) {
    ui_rounded(ui, square, square.width / 2, COLOUR_INK);
    ui_rounded(ui, rect_inset(square, 2, 2), square.width / 2 - 2, colour);
    ui_label(ui, square, ui_format(ui, "%d", number),
             STYLE(FACE_LABEL, square.height * 3 / 5, COLOUR_INK, ALIGN_CENTRE));
}

void hud_dim(Ui *ui, Rect rect) {
    ui_rounded(ui, rect, RADIUS, pixel_with_alpha(COLOUR_PANEL_BOTTOM, 130));
}

void hud_undo_warning(Ui *ui, Rect rect) {
    ui_icon(ui, cut_left(&rect, 22, UI_GAP), "warning");
    const char *text = tr(ui, "You cannot undo this, or anything before it.");
    int height = min_int(rect.height, ui_prose_height(ui, rect.width, text, STYLE_LABEL));
    ui_prose(ui, rect_centred(rect, rect.width, height), text, STYLE_LABEL);
}
