/* One line of a story on its stage: the backdrop, the cast and the panel for the words. The game
 * fills the screen with it, and the editor shows it smaller. */
#pragma once

#include "app/app.h"

typedef struct StoryStage {
    Rect rect;
    int percent; /* of the full size of everything on it */
    const Campaign *campaign;
    Story story;
    int line;
    double began;       /* when the speaker began */
    const Party *party; /* or null; a minion that has joined it is no foe */
} StoryStage;

/* Draws all but the words, and returns the room for those. */
Rect story_stage_draw(App *app, const StoryStage *stage);
TextStyle story_stage_style(const StoryStage *stage);

/* Translated; "" for the narrator. */
const char *story_speaker_name(Ui *ui, const Rules *rules, const char *speaker);
/* False if the line's speaker has no figure. */
bool story_figure(const Rules *rules, const StoryLine *line, Figure *out);
