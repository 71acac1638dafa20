/* The cards that a player chooses among. A first click chooses one, and a second takes it. */
#pragma once

#include "screens/expedition/run_view.h"

typedef struct Deal {
    const char *id; /* a card's is "ID.INDEX" */
    Rect room;
    int count;
    int columns;
    int width; /* the most that a card takes of the room */
    int height;
} Deal;

typedef struct DealtCard {
    Rect face; /* the room inside it, below its band */
    Rect band;
    bool is_taken; /* in this frame */
} DealtCard;

/* Draws an empty card, which slides in as the scene begins, under a band of `colour`. */
DealtCard card_deal(RunView *view, const Deal *deal, int index, const char *caption, Pixel colour);
/* A soft light behind a card's picture. */
void card_halo(Ui *ui, Rect rect, Pixel colour);

/* Runs the cards of all the run's offers, and takes one that is clicked again. */
void offer_cards(RunView *view, Deal deal);
/* Takes the chosen offer, after asking which move it replaces if need be. */
void offer_take_chosen(RunView *view);
/* Why the chosen offer cannot be taken, translated; or null. */
const char *offer_chosen_refusal(const RunView *view);
void offer_forget_dialog(RunView *view);
