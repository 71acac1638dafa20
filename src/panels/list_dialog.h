/* A dialog that is as tall as its list of cards, which scrolls if need be, over a Close button.
 *
 *     list_dialog_begin(ui, &dialog);  the cards;  closed = list_dialog_finish(ui, &dialog);
 *     whatever goes in the header and the footer;  ui_dialog_end(ui); */
#pragma once

#include "ui/widgets.h"

typedef struct ListDialog {
    const char *id; /* the button is "ID.close" */
    const char *title;
    const char *if_empty;
    int width;
    int count;
    int columns;
    int card_height;
    int header_height; /* may be 0 */
    /* list_dialog_begin sets these. */
    Rect header;
    Rect cards;
    Rect footer;
} ListDialog;

void list_dialog_begin(Ui *ui, ListDialog *dialog);
Rect list_dialog_card(const ListDialog *dialog, int index);
/* Ends the list, and cuts the button off the footer. True if that is pressed. */
bool list_dialog_finish(Ui *ui, ListDialog *dialog);

/* In a page, cuts the button "ID.upload" off the footer. Returns a file with one of those endings
 * that was uploaded or dropped, or null. */
const char *list_dialog_take_file(Ui *ui, ListDialog *dialog, const char *endings);

/* A file's time, as "2026-12-25 05:40". It is valid until the frame ends. */
const char *list_dialog_date(Ui *ui, int64_t changed_at);
