/* The widgets that choose one of several: tabs, lists and drop-down pickers. */
#include "ui/skin.h"
#include "ui/state.h"

enum {
    TAB_GAP = 4,
    ROW_HEIGHT = 30,
    ROW_GAP = 2,
    ROW_ICON = 22,
    ARROW_SIDE = 16,
    POPUP_ROWS_MAX = 12,
    POPUP_PADDING = 6,
    POPUP_WIDTH_MAX = 520,
};

static const char *choice_label(Ui *ui, Choices choices, int index) {
    return choices.translate ? tr(ui, choices.labels[index]) : choices.labels[index];
}

static const char *choice_icon(Choices choices, int index) {
    return choices.icons ? choices.icons[index] : NULL;
}

static const char *choice_id(Ui *ui, const char *id, int index) {
    return ui_format(ui, "%s.%d", id, index);
}

bool ui_tabs(Ui *ui, const char *id, Rect rect, int *chosen, Choices choices) {
    int before = *chosen;
    for (int i = 0; i < choices.count; i++) {
        Button tab = {.label = choice_label(ui, choices, i),
                      .icon = choice_icon(choices, i),
                      .selected = i == before};
        if (ui_button(ui, choice_id(ui, id, i), rect_column(rect, i, choices.count, TAB_GAP),
                      tab)) {
            *chosen = i;
        }
    }
    return *chosen != before;
}

static void draw_choice(Ui *ui, Rect rect, Choices choices, int index) {
    const char *icon = choice_icon(choices, index);
    if (icon) {
        ui_icon(ui, rect_centred(cut_left(&rect, ROW_ICON, 6), ROW_ICON, ROW_ICON), icon);
    }
    const char *label = choice_label(ui, choices, index);
    if (ui_text_width(ui, label, STYLE_LABEL) * 4 / 5 < rect.width) {
        ui_label(ui, rect, label, STYLE_LABEL);
    } else {
        ui_label_cut(ui, rect, label, STYLE_LABEL);
    }
}

static int rows_height(int count) {
    return count * (ROW_HEIGHT + ROW_GAP) - ROW_GAP;
}

bool ui_list(Ui *ui, const char *id, Rect rect, int *chosen, Choices choices) {
    int before = *chosen;
    bool clicked = false;
    Rect rows = ui_scroll_begin(ui, id, rect, rows_height(choices.count));
    for (int i = 0; i < choices.count; i++) {
        Rect row = cut_top(&rows, ROW_HEIGHT, ROW_GAP);
        if (ui_card(ui, choice_id(ui, id, i), row, i == before).clicked) {
            *chosen = i;
            clicked = true;
        }
        if (ui_is_visible(ui, row)) {
            draw_choice(ui, rect_inset(row, UI_GAP, 0), choices, i);
        }
    }
    ui_scroll_end(ui);
    return clicked;
}

/* The list is drawn when the frame ends, by when the caller's arrays may be gone. */
static Choices copy_choices(Ui *ui, Choices choices) {
    const char **labels = ui_scratch(ui, (size_t)choices.count, sizeof *labels);
    const char **icons = ui_scratch(ui, (size_t)choices.count, sizeof *icons);
    for (int i = 0; i < choices.count; i++) {
        const char *icon = choice_icon(choices, i);
        labels[i] = arena_copy_text(&ui->frame.arena, choice_label(ui, choices, i));
        icons[i] = icon ? arena_copy_text(&ui->frame.arena, icon) : NULL;
    }
    return (Choices){labels, choices.count, icons, false};
}

bool ui_picker(Ui *ui, const char *id, Rect rect, int *chosen, Choices choices) {
    OpenPicker *picker = &ui->picker;
    WidgetId own = widget_id(id);
    int before = *chosen;
    if (picker->id == own && picker->picked) {
        *chosen = picker->chosen < choices.count ? picker->chosen : before;
        *picker = (OpenPicker){0};
        ui->requests.again = true;
    }
    if (ui_button(ui, id, rect, (Button){.disabled = choices.count == 0})) {
        *picker = (OpenPicker){.id = own, .fresh = true};
    }
    if (picker->id == own) {
        picker->name = arena_copy_text(&ui->frame.arena, id);
        picker->rect = rect;
        picker->choices = copy_choices(ui, choices);
        picker->chosen = *chosen;
    }
    Rect face = rect_moved(rect_inset(rect, UI_GAP + 2, 0), 0, -1);
    ui_icon(ui, rect_centred(cut_right(&face, ARROW_SIDE, 4), ARROW_SIDE, ARROW_SIDE),
            "arrow-down");
    if (*chosen >= 0 && *chosen < choices.count) {
        draw_choice(ui, face, choices, *chosen);
    }
    return *chosen != before;
}

static Rect popup_place(Ui *ui, const OpenPicker *picker) {
    int width = picker->rect.width;
    for (int i = 0; i < picker->choices.count; i++) {
        int wanted = ui_text_width(ui, picker->choices.labels[i], STYLE_LABEL) + 3 * ROW_ICON + 8;
        width = max_int(width, min_int(wanted, POPUP_WIDTH_MAX));
    }
    int height = rows_height(min_int(picker->choices.count, POPUP_ROWS_MAX)) + 2 * POPUP_PADDING;
    Rect place = {picker->rect.x, rect_bottom(picker->rect), width, height};
    if (rect_bottom(place) > ui->screen.height && picker->rect.y >= height) {
        place.y = picker->rect.y - height;
    }
    return rect_kept_inside(place, ui->screen);
}

void picker_end(Ui *ui) {
    static const Skin background = {{
        {.top = 4, .bottom = -4, .radius = 10, .upper = 0x66100a1cU},
        {.radius = 9, .upper = COLOUR_BRASS},
        {.inset = 1.5F, .radius = 7.5F, .upper = 0xff2c2548U},
    }};
    OpenPicker *picker = &ui->picker;
    if (!picker->name) {
        *picker = (OpenPicker){0};
        return;
    }
    Rect place = popup_place(ui, picker);
    ui_modal_begin(ui, picker->name);
    bool dismissed =
        ui_touch(ui, "picker.outside", ui->screen, TOUCH_NO_FOCUS | TOUCH_SILENT).clicked;
    ui_block(ui, place);
    skin_draw(ui, place, &background);
    ui_default_focus(ui, choice_id(ui, picker->name, picker->chosen));
    if (picker->fresh) {
        ui_scroll_to(ui, picker->name, rows_height(picker->chosen - POPUP_ROWS_MAX / 2));
    }
    picker->picked = ui_list(ui, picker->name, rect_inset(place, POPUP_PADDING, POPUP_PADDING),
                             &picker->chosen, picker->choices);
    picker->fresh = false;
    picker->name = NULL;
    if (dismissed || ui_back(ui)) {
        *picker = (OpenPicker){0};
    }
    ui_modal_end(ui);
}
