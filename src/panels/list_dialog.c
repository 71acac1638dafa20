#include "panels/list_dialog.h"

#include <time.h>

#include "panels/transfer.h"
#include "platform/host.h"

enum {
    HEIGHT_MAX = 680,
    FRAME_HEIGHT = 112, /* the title, the footer and the padding */
    LIST_HEIGHT_LEAST = 120,
    CARD_GAP = 6,
    CLOSE_WIDTH = 140,
};

void list_dialog_begin(Ui *ui, ListDialog *dialog) {
    int rows = (dialog->count + dialog->columns - 1) / dialog->columns;
    int list_height = max_int(0, rows * (dialog->card_height + CARD_GAP) - CARD_GAP);
    int header_gap = dialog->header_height > 0 ? UI_PADDING : 0;
    int height =
        FRAME_HEIGHT + dialog->header_height + header_gap + max_int(list_height, LIST_HEIGHT_LEAST);
    Rect room = ui_dialog_begin(ui, ui_format(ui, "%s.dialog", dialog->id), dialog->width,
                                min_int(height, HEIGHT_MAX), dialog->title);
    dialog->header = cut_top(&room, dialog->header_height, header_gap);
    dialog->footer = cut_bottom(&room, UI_ROW + 4, UI_GAP);
    if (dialog->count == 0 && dialog->if_empty) {
        ui_label(ui, room, dialog->if_empty, style_centred(style_sized(STYLE_NOTE, 16)));
    }
    dialog->cards = ui_scroll_begin(ui, ui_format(ui, "%s.list", dialog->id), room, list_height);
}

Rect list_dialog_card(const ListDialog *dialog, int index) {
    return rect_grid_cell(dialog->cards, index, dialog->columns, dialog->card_height, CARD_GAP);
}

bool list_dialog_finish(Ui *ui, ListDialog *dialog) {
    ui_scroll_end(ui);
    return ui_button(ui, ui_format(ui, "%s.close", dialog->id),
                     cut_right(&dialog->footer, CLOSE_WIDTH, UI_GAP),
                     (Button){.label = tr(ui, "Close"), .back = true});
}

const char *list_dialog_take_file(Ui *ui, ListDialog *dialog, const char *endings) {
    if (host_is_page()) {
        transfer_upload_button(ui, ui_format(ui, "%s.upload", dialog->id),
                               cut_right(&dialog->footer, CLOSE_WIDTH, UI_GAP), endings);
    }
    return transfer_dropped(ui, endings);
}

const char *list_dialog_date(Ui *ui, int64_t changed_at) {
    time_t moment = (time_t)(changed_at / 1000000000);
    const struct tm *local = localtime(&moment);
    if (!local) {
        return "";
    }
    return ui_format(ui, "%d-%02d-%02d %02d:%02d", local->tm_year + 1900, local->tm_mon + 1,
                     local->tm_mday, local->tm_hour, local->tm_min);
}
