#include "support/ui_probe.h"

#include <string.h>

#include "ui/state.h"

const WidgetList *ui_widgets(const Ui *ui) {
    return &ui->last.widgets;
}

const Widget *ui_find(const Ui *ui, const char *id) {
    return widget_find(ui, widget_id(id));
}

void ui_reveal(Ui *ui, const Widget *widget) {
    ui->reveal = widget->id;
}

Point ui_arrow_toward(const Ui *ui, const Widget *goal) {
    const Widget *widgets = ui->last.widgets.items;
    size_t count = (size_t)ui->last.widgets.count;
    const Widget **queue = memory_alloc(count + 1, sizeof *queue);
    Key *first_arrows = memory_alloc(count, sizeof *first_arrows);
    queue[0] = widget_find(ui, ui->focus.id);
    for (int head = 0, tail = queue[0] != NULL; head < tail; head++) {
        for (Key arrow = KEY_LEFT; arrow <= KEY_DOWN; arrow++) {
            const Widget *next = widget_toward(ui, queue[head], key_direction(arrow));
            if (next && !first_arrows[next - widgets]) {
                first_arrows[next - widgets] = head ? first_arrows[queue[head] - widgets] : arrow;
                queue[tail++] = next;
            }
        }
    }
    Point direction = key_direction(first_arrows[goal - widgets]);
    free(queue);
    free(first_arrows);
    return direction;
}

bool ui_shows_text(const Ui *ui, const char *part) {
    /* Joined, so that a sentence is found across its line breaks. */
    Buffer all = {0};
    for (int i = 0; i < ui->last.texts.count; i++) {
        buffer_add_text(&all, ui->last.texts.items[i].text);
        buffer_add_text(&all, " ");
    }
    bool found = strstr(buffer_text(&all), part);
    buffer_free(&all);
    return found;
}

static bool is_clipped(const Ui *ui, const ShownText *text) {
    Rect shown = rect_intersection(text->ink, text->clip);
    if (text->scrolls) {
        return shown.height > 0 && shown.width < text->ink.width;
    }
    /* Text that a screen clips on purpose is no fault. */
    return rect_equal(text->clip, canvas_bounds(ui->canvas)) && !rect_equal(shown, text->ink);
}

/* Whether a panel drawn between the two texts hides the earlier one where they overlap. */
static bool is_covered(const Ui *ui, const ShownText *under, const ShownText *over, Rect meeting) {
    for (int i = under->widgets_before; i < over->widgets_before; i++) {
        const Widget *widget = &ui->last.widgets.items[i];
        if (widget->kind == WIDGET_BLOCK && rect_overlaps(widget->visible, meeting)) {
            return true;
        }
    }
    return false;
}

static void audit_text(const Ui *ui, int index, Buffer *faults) {
    const ShownText *text = &ui->last.texts.items[index];
    if (text->cut) {
        buffer_format(faults, "cut: \"%s\"\n", text->text);
    } else if (!rect_is_empty(text->ink) && is_clipped(ui, text)) {
        buffer_format(faults, "clipped: \"%s\"\n", text->text);
    }
    Rect shown = rect_intersection(text->ink, text->clip);
    for (int i = 0; i < index && !text->floats; i++) {
        const ShownText *under = &ui->last.texts.items[i];
        Rect meeting = rect_intersection(shown, rect_intersection(under->ink, under->clip));
        /* The same words twice are a shadow. */
        if (!rect_is_empty(meeting) && !text_equal(text->text, under->text) &&
            !is_covered(ui, under, text, meeting)) {
            buffer_format(faults, "\"%s\" overlaps \"%s\"\n", text->text, under->text);
        }
    }
}

static void audit_widget(const Ui *ui, const Widget *widget, Buffer *faults) {
    if (widget_find(ui, widget->id) != widget) {
        buffer_format(faults, "the id \"%s\" is used twice\n", widget->name);
    }
    Rect bounds = rect_inset(canvas_bounds(ui->canvas), -1, -1);
    if (!widget->scroll && widget->kind != WIDGET_WORLD && !rect_is_empty(widget->visible) &&
        !rect_equal(rect_intersection(widget->rect, bounds), widget->rect)) {
        buffer_format(faults, "\"%s\" runs off the screen\n", widget->name);
    }
}

bool ui_audit(const Ui *ui, Buffer *faults) {
    size_t before = faults->size;
    for (int i = 0; i < ui->last.texts.count; i++) {
        audit_text(ui, i, faults);
    }
    for (int i = 0; i < ui->last.widgets.count; i++) {
        if (ui_is_live(ui, &ui->last.widgets.items[i])) {
            audit_widget(ui, &ui->last.widgets.items[i], faults);
        }
    }
    return faults->size == before;
}
