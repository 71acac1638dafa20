/* One action at a ballista, over the battle. The screen is named "ballista". */
#pragma once

#include "app/screen.h"
#include "puzzle/ballista.h"
#include "view/art/figure.h"

typedef struct BallistaVisit {
    BallistaSetup setup;
    uint64_t seed;      /* that the volley will be scored with */
    const char *target; /* its translated name; copied */
    Figure figure;      /* of the target; with no `art`, a bullseye is shown */
    int damage;         /* of each bolt that scores */
    /* Called once with a valid volley as the screen closes; never, if no bolt was fired. */
    void (*fired)(void *context, const Volley *volley);
    void *context;
} BallistaVisit;

/* It pops itself. With the auto-aim setting it shows volley_auto_aim being played. */
void ballista_screen_open(App *app, const BallistaVisit *visit);
