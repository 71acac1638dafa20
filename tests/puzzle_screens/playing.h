/* Playing the puzzles through the driver, as a player would. */
#pragma once

#include "puzzle/ballista.h"
#include "support/driver.h"

/* A plain screen named "ground", for a puzzle to open over and come back to. */
void ground_open(Driver *driver);

void click_letters(Driver *driver, const char *letters);
void click_guess(Driver *driver, const char *word);

/* The point on the field that centres the bolt on `steps`. */
Point field_point(Driver *driver, int steps);
/* Shoots a whole volley by mouse at a gate that has only just appeared: `hits` bolts through it
 * and the rest wide. Ends at the outcome. */
void click_volley(Driver *driver, BallistaSetup setup, uint64_t seed, int hits);
