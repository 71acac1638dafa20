/* Buttons, cards and check boxes. */
#include "ui/skin.h"
#include "ui/state.h"

enum {
    SIDE_PADDING = 10,
    ICON_GAP = 6,
    ICON_MAX = 34,
    LIP = 3,
    BOX_SIDE = 24,
    DISABLED_FADE = 150
};

typedef struct ButtonColours {
    Pixel face;
    Pixel lip;
    Pixel text;
} ButtonColours;

static ButtonColours colours_of(Button button, Touch touch) {
    if (button.disabled) {
        return (ButtonColours){button.dark ? COLOUR_EDGE : 0xff37314fU, 0xff28233cU, COLOUR_FAINT};
    }
    ButtonColours paint = {COLOUR_BUTTON, 0xff332c54U, COLOUR_TEXT};
    if (button.gold) {
        paint = (ButtonColours){0xffffc23aU, 0xffb8701eU, 0xff3a2210U};
    } else if (button.red) {
        paint = (ButtonColours){0xffc0303cU, 0xff781c30U, COLOUR_TEXT};
    } else if (button.dark) {
        paint = (ButtonColours){0xff1e1838U, 0xff4e4678U, COLOUR_TEXT};
    } else if (button.selected) {
        paint = (ButtonColours){0xff3868ccU, 0xff203e86U, COLOUR_TEXT};
    }
    if (touch.hovered) {
        paint.face = pixel_mix(paint.face, 0xffffffffU, button.gold ? 56 : button.dark ? 18 : 34);
    }
    return paint;
}

static void draw_background(Ui *ui, Rect rect, ButtonColours paint, bool sunk, bool selected) {
    float lip = sunk ? 1 : LIP + (float)(rect.height > 44);
    float radius = rect.height < 30 ? 7 : 9;
    Pixel light = pixel_mix(paint.face, 0xffffffffU, 22);
    float top = sunk ? 2 : 0;
    Skin skin = {{
        {.top = top, .radius = radius, .upper = COLOUR_EDGE},
        {.inset = 2, .top = top, .radius = radius - 2, .upper = paint.lip},
        {2, top, lip, radius - 2, 0, light, paint.face},
        {4, top, (float)rect.height / 2, radius - 4, 0, 0x26ffffffU, 0x0affffffU},
        {1.5F, top, 0, radius - 1.5F, 1.5F, selected ? COLOUR_GOLD : 0, 0},
    }};
    skin_draw(ui, rect, &skin);
}

static TextStyle label_style(Button button, int height) {
    if (button.gold) {
        return STYLE(FACE_NAME, clamp_int(height * 45 / 100, 14, 22), 0, ALIGN_CENTRE);
    }
    return STYLE(FACE_LABEL, clamp_int(height * 40 / 100 + 1, 12, 17), 0, ALIGN_CENTRE);
}

static int icon_side(int height) {
    return min_int(ICON_MAX, height * 62 / 100);
}

int ui_button_width(Ui *ui, int height, Button button) {
    if (!button.label) {
        return height;
    }
    return ui_text_width(ui, button.label, label_style(button, height)) + 2 * SIDE_PADDING +
           2 * ICON_GAP + (button.icon ? icon_side(height) + ICON_GAP : 0);
}

static void draw_face(Ui *ui, Rect face, Button button, Pixel colour) {
    int side = icon_side(button.label ? face.height : min_int(face.width, face.height));
    int fade = button.disabled ? DISABLED_FADE : 0;
    if (!button.label) {
        ui_icon_faded(ui, rect_centred(face, side + 2, side + 2), button.icon, fade);
        return;
    }
    TextStyle style = style_coloured(label_style(button, face.height), colour);
    Rect room = rect_inset(face, min_int(SIDE_PADDING, face.width / 10), 0);
    if (button.icon) {
        int wanted = ui_text_width(ui, button.label, style) + side + ICON_GAP;
        room = rect_centred(room, min_int(wanted, room.width), room.height);
        ui_icon_faded(ui, rect_centred(cut_left(&room, side, ICON_GAP), side, side), button.icon,
                      fade);
    }
    ui_label(ui, room, button.label, style);
}

static void offer_tooltip(Ui *ui, Rect rect, Button button) {
    const char *text = button.refusal ? button.refusal : button.tooltip;
    const char *key = button.shortcut ? ui_shortcut_name(ui, button.shortcut) : "";
    if (!*key && button.key) {
        key = ui_key_name(ui, button.key);
    }
    if (!*key) {
        ui_tooltip(ui, rect, NULL, text);
    } else if (button.label) {
        ui_tooltip(ui, rect, ui_format(ui, "%s  [%s]", button.label, key), text);
    } else {
        ui_tooltip(ui, rect, NULL, ui_format(ui, "%s  [%s]", text ? text : "", key));
    }
}

Touch ui_button_touch(Ui *ui, const char *id, Rect rect, Button button) {
    button.disabled |= button.refusal != NULL;
    Touch touch = ui_touch(ui, id, rect, button.disabled ? TOUCH_DISABLED : TOUCH_PLAIN);
    if (!button.disabled && (ui_shortcut(ui, button.shortcut) || ui_key(ui, button.key))) {
        touch.clicked = true;
        ui_sound(ui, UI_SOUND_CLICK);
    }
    if (!button.disabled && button.back && (touch.clicked || ui_back(ui))) {
        touch.clicked = true;
        ui_sound(ui, UI_SOUND_BACK);
    }
    if (!ui_is_visible(ui, rect)) {
        return touch;
    }
    bool sunk = touch.held && touch.hovered;
    ButtonColours paint = colours_of(button, touch);
    draw_background(ui, rect, paint, sunk, button.selected);
    draw_face(ui, rect_moved(rect, 0, sunk ? 1 : -1), button, paint.text);
    if (touch.hovered) {
        offer_tooltip(ui, rect, button);
    }
    return touch;
}

bool ui_button(Ui *ui, const char *id, Rect rect, Button button) {
    return ui_button_touch(ui, id, rect, button).clicked;
}

Touch ui_card(Ui *ui, const char *id, Rect rect, bool selected) {
    Touch touch = ui_touch(ui, id, rect, TOUCH_NO_RING);
    Pixel background = selected ? 0xff4a4080U : COLOUR_WELL;
    if (touch.hovered) {
        background = selected ? 0xff564b92U : 0xff3e3668U;
    }
    SkinLayer outline = {.radius = 7, .thickness = 1.5F, .upper = selected ? COLOUR_GOLD : 0};
    if (touch.focused && ui->focus.shown) {
        outline = (SkinLayer){.radius = 7, .thickness = 2, .upper = COLOUR_TEXT};
    }
    skin_draw(ui, rect, &(Skin){{{.radius = 7, .upper = background}, outline}});
    return touch;
}

bool ui_toggle(Ui *ui, const char *id, Rect rect, const char *label, bool *value) {
    Touch touch = ui_touch(ui, id, rect, TOUCH_PLAIN);
    *value ^= touch.clicked;
    int side = min_int(BOX_SIDE, rect.height);
    Rect box = rect_centred(cut_left(&rect, side, UI_GAP), side, side);
    Skin skin = {{
        {.radius = 6, .upper = COLOUR_EDGE},
        {.inset = 1.5F, .radius = 4.5F, .upper = touch.hovered ? COLOUR_GOLD : COLOUR_FAINT},
        {.inset = 3, .radius = 3, .upper = *value ? 0xff3868ccU : COLOUR_PANEL_BOTTOM},
    }};
    skin_draw(ui, box, &skin);
    if (*value) {
        ui_icon(ui, rect_inset(box, 1, 1), "check");
    }
    ui_label(ui, rect, label, STYLE_LABEL);
    return touch.clicked;
}
