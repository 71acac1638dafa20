/* A player of expeditions, who works the real screens. */
#pragma once

#include "match/expedition_session.h"
#include "support/driver.h"

typedef struct Traveller {
    Driver driver;
    Key left;     /* KEY_LEFT or PAD_LEFT to play by the arrows alone; 0 to play by mouse */
    bool reloads; /* after every step it closes the screens, and comes back through the title */
    ARRAY(uint64_t) trail; /* a hash of the run's file after each step */
} Traveller;

/* On the front page. With `is_strong`, a mod gives the party levels enough to win any battle.
 * Nothing is painted unless $TERCET_SHOTS is set. */
void traveller_open(Traveller *traveller, bool is_strong);
void traveller_close(Traveller *traveller);
void traveller_press(Traveller *traveller, const char *id, ...) PRINTF_LIKE(2, 3);
/* From the front page to the draft. */
void traveller_begin(Traveller *traveller, const char *seed);
/* From any screen to the title, as if the game were killed, and then to the front page. */
void traveller_come_back(Traveller *traveller);

/* Makes a decision by pressing what a player would. */
void traveller_decide(Traveller *traveller, Decision decision);
/* One sensible decision, or in a battle one command. */
void traveller_step(Traveller *traveller);
void traveller_go_until(Traveller *traveller, ExpeditionPhase phase);
/* On the map: turns a stop ahead into one that has no foes, and goes there. */
void traveller_visit(Traveller *traveller, StopKind kind);

ExpeditionSession *traveller_session(Traveller *traveller);
Expedition *traveller_run(Traveller *traveller);
struct Match *traveller_match(Traveller *traveller);
Path traveller_file(const Traveller *traveller, const char *name);
