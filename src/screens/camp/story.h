/* A scene of the story: the speakers stand on a backdrop, and each line is typed out. */
#pragma once

#include "app/app.h"

typedef struct StoryScene {
    int line;
    int page; /* of a line that is too long for the panel */
    double page_began;
    bool page_shown; /* at once, because the player clicked while it was being typed */
} StoryScene;

/* Runs one frame, and returns whether the story is over. It has at least one line. */
bool story_frame(App *app, const Playthrough *playthrough, Story story, StoryScene *scene);
