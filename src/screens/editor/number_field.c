/* A stepper that turns into a text field when its number is clicked. */
#include "base/hash.h"
#include "screens/editor/form.h"

/* Each digit counts at once, so that nothing is left to confirm when the focus goes elsewhere. */
static bool take_digits(Form *form, const char *id, Rect rect, int *value, Span span) {
    Ui *ui = form->ui;
    FieldResult result =
        ui_text_field(ui, id, rect,
                      (TextField){form->digits, sizeof form->digits,
                                  ui_format(ui, "%d–%d", span.low, span.high), false});
    if (!result.editing) {
        form->typed_into = 0;
        ui_animate(ui);
    }
    int before = *value;
    int number;
    if (result.changed && text_to_int(form->digits, &number)) {
        *value = clamp_int(number, span.low, span.high);
    }
    return *value != before;
}

bool form_stepper(Form *form, const char *id, Rect rect, int *value, Span span) {
    Ui *ui = form->ui;
    const char *field = ui_format(ui, "%s.typed", id);
    uint64_t owner = hash_text(1, id);
    if (form->typed_into == owner) {
        return take_digits(form, field, rect, value, span);
    }
    Rect number = rect_inset(rect, min_int(rect.height, rect.width / 3), 0);
    if (ui_touch(ui, ui_format(ui, "%s.number", id), number, TOUCH_NO_FOCUS).clicked) {
        form->typed_into = owner;
        text_format(form->digits, sizeof form->digits, "%d", *value);
        ui_focus(ui, field);
    }
    return ui_stepper(ui, id, rect, value, span);
}
