/* A talent or a relic as a large card, for choosing one among a few. */
#pragma once

#include "combat/rules.h"
#include "ui/widgets.h"

enum { TALENT_CARD_WIDTH = 290, TALENT_CARD_HEIGHT = 310 };

typedef struct TalentCard {
    Section section; /* SECTION_TALENTS, or that of any other Trait */
    Id trait;
    const char *action;  /* on its foot: what a click does, such as "Choose" */
    const char *refusal; /* if set, it is dimmed and cannot be clicked, and this is its tooltip */
    bool chosen;         /* lit, and marked as the one that is held */
    Pixel accent;        /* behind its icon, to tell it from its neighbour; 0 for blue */
} TalentCard;

/* Returns whether it was clicked. It may be somewhat larger or smaller than its usual size. */
bool talent_card(Ui *ui, const Rules *rules, const char *id, Rect rect, TalentCard card);
