/* Heroes who are laid up for a battle, and the places that are kept for them. */
#pragma once

#include "campaign/party.h"

/* Benches the hero, and remembers its squad as it was. */
void sickbay_admit(Party *party, int hero);
/* The hero goes back to its place, and whoever stood in for it to the bench. */
void sickbay_discharge(Party *party, int hero);
void sickbay_discharge_all(Party *party);
