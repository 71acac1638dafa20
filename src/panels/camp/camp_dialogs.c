#include "panels/camp/camp.h"

void camp_dialog_finish(const Camp *camp, ListDialog *dialog) {
    if (list_dialog_finish(camp->ui, dialog)) {
        camp->scene->dialog = CAMP_NO_DIALOG;
    }
}

void camp_dialog(const Camp *camp, CampDialog dialog) {
    if (dialog == CAMP_MOVES) {
        camp_moves_dialog(camp);
    } else if (dialog == CAMP_ITEMS) {
        camp_items_dialog(camp);
    } else if (dialog == CAMP_SHOP) {
        camp_shop_dialog(camp);
    }
}
