/* What an event may do and what a decision has done, in a few words made from the data. The texts
 * hold until the frame ends. */
#pragma once

#include "panels/hud.h"
#include "screens/expedition/run_view.h"

/* `hero` is the name of whoever carries the option out. */
Pill boon_pill(const RunView *view, const Boon *boon, const char *hero);
Pill gain_pill(const RunView *view, const Gain *gain);
/* What an option asks for, other than gold; its text is null if that is nothing. */
Pill needs_pill(const RunView *view, const OptionNeeds *needs);
/* As hud_pill, in type large enough to decide by. The row is STAKE_HEIGHT high. */
enum { STAKE_HEIGHT = 28 };
int stake_width(Ui *ui, Pill pill);
void stake_draw(Ui *ui, Rect *row, Pill pill);

const char *offer_kind_icon(OfferKind kind);
/* "A choice of relics". */
const char *offer_kind_choice(Ui *ui, OfferKind kind);

static inline bool stop_has_prize(const Stop *stop) {
    return stop_is_fought(stop->kind) || stop->kind == STOP_LOCK || stop->kind == STOP_RANGE;
}
