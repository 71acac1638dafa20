/* What the narrate_*.c files share. */
#pragma once

#include "view/text/narrate.h"

/* The values for a sentence's placeholders. Unused texts are empty. */
typedef struct Subjects {
    Wording name;  /* the member that the event concerns */
    Wording other; /* the other piece's lead, or the newcomer in a switch */
    const char *thing;
    int amount;
    int second;
} Subjects;

/* An event's pieces, on the board or in a duel. */
typedef struct Participants {
    const Catalogue *catalogue;
    const Rules *rules;
    const Squad *squads[PIECES_MAX];
    int teams[PIECES_MAX];
    int count;
} Participants;

/* A `slot` of NONE is the lead. */
Wording narration_name(const Participants *scene, int piece, int slot);
Subjects narration_subjects(const Participants *scene, const Event *event);
/* For ROUND_EVENTS. Null for one that is not worth a line. */
const char *narration_of_round(const Participants *scene, const Event *event, Subjects *subjects);
/* Likewise for TRIGGER_EVENTS. */
const char *narration_of_trigger(const Participants *scene, const Scenario *scenario,
                                 const Battle *before, const Event *event, Subjects *subjects);
Wording narration_fill(const Participants *scene, const char *sentence, const Subjects *subjects);
/* A beat of tiles, however many, in one line. */
Wording narration_of_tiles(const Narrator *narrator, const Battle *before, const Event *events,
                           int count);

static inline const char *thing_name(const Participants *scene, Section section, int id) {
    return wording_name(scene->catalogue, scene->rules, section, (Id)id);
}
