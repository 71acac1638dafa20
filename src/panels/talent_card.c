#include "panels/talent_card.h"

#include "panels/fighter_sheet.h"
#include "view/text/describe.h"

enum { RADIUS = 12, EMBLEM = 76, FOOT = 36, LIFT = 5, GLOW = 5, DIM_ALPHA = 120 };

static const Pixel CARD_FACE = 0xff2b2448U;
static const Pixel CARD_FACE_LIT = 0xff40366eU;

static void draw_frame(Ui *ui, Rect rect, bool is_lit, bool is_chosen) {
    if (is_lit) {
        ui_rounded(ui, rect_inset(rect, -GLOW, -GLOW), RADIUS + GLOW,
                   pixel_with_alpha(is_chosen ? COLOUR_GOLD : COLOUR_BLUE_LIGHT, 70));
    }
    ui_rounded(ui, rect, RADIUS, COLOUR_EDGE);
    ui_rounded(ui, rect_inset(rect, 2, 2), RADIUS - 2, is_lit ? CARD_FACE_LIT : CARD_FACE);
    ui_rounded_outline(ui, rect_inset(rect, 2, 2), RADIUS - 2, is_lit ? 2 : 1,
                       is_chosen ? COLOUR_GOLD : COLOUR_BRASS);
}

static void draw_emblem(Ui *ui, Rect row, const char *icon, Pixel accent) {
    Rect disc = rect_centred(row, EMBLEM, EMBLEM);
    int side = (row.width - EMBLEM) / 2 - UI_PADDING;
    ui_rule(ui, cut_left(&row, side, 0));
    ui_rule(ui, cut_right(&row, side, 0));
    ui_rounded(ui, disc, EMBLEM / 2, COLOUR_BRASS);
    ui_rounded(ui, rect_inset(disc, 2, 2), EMBLEM / 2 - 2, COLOUR_EDGE);
    ui_rounded(ui, rect_inset(disc, 5, 5), EMBLEM / 2 - 5, accent ? accent : COLOUR_BLUE_DARK);
    ui_icon(ui, rect_inset(disc, 13, 13), icon);
}

static void draw_foot(Ui *ui, Rect foot, TalentCard card, bool is_hovered) {
    Pixel colour = card.chosen ? COLOUR_GOLD : is_hovered ? COLOUR_BLUE : COLOUR_BUTTON;
    ui_rounded(ui, foot, foot.height / 2, colour);
    ui_label(ui, rect_inset(foot, UI_PADDING, 0), card.action,
             STYLE(FACE_LABEL, 15, card.chosen ? COLOUR_INK : COLOUR_TEXT, ALIGN_CENTRE));
}

static void draw_words(Ui *ui, const Rules *rules, Rect room, const Trait *trait) {
    ui_label(ui, cut_top(&room, 32, 6), tr(ui, trait->label.name),
             style_centred(style_sized(STYLE_HEADING, 22)));
    ui_prose(ui, room, describe_trait(ui_catalogue(ui), rules, trait).text,
             style_centred(style_sized(STYLE_PROSE, 17)));
}

bool talent_card(Ui *ui, const Rules *rules, const char *id, Rect rect, TalentCard card) {
    Touch touch = ui_touch(ui, id, rect, card.refusal ? TOUCH_DISABLED : TOUCH_PLAIN);
    bool is_hovered = touch.hovered && !card.refusal && !card.chosen;
    if (card.refusal) {
        ui_tooltip(ui, rect, NULL, card.refusal);
    }
    rect.y -= is_hovered && !ui_using_keys(ui) ? LIFT : 0;
    draw_frame(ui, rect, is_hovered || card.chosen, card.chosen);
    Rect room = rect_inset(rect, UI_PADDING + 2, UI_PADDING + 2);
    draw_emblem(ui, cut_top(&room, EMBLEM, UI_GAP), trait_icon(ui, rules, card.section, card.trait),
                card.accent);
    draw_foot(ui, rect_inset(cut_bottom(&room, FOOT, UI_GAP), UI_PADDING, 0), card, is_hovered);
    draw_words(ui, rules, room, rules_trait(rules, card.section, card.trait));
    if (card.refusal) {
        ui_rounded(ui, rect, RADIUS, pixel_with_alpha(COLOUR_PANEL_BOTTOM, DIM_ALPHA));
    }
    return touch.clicked;
}
