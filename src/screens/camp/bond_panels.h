/* Bonds as the campaign's screens show them, and the talks that they bring. */
#pragma once

#include "screens/camp/story.h"

/* All zeros shows nothing. */
typedef struct BondScene {
    bool lists; /* the dialog of all the bonds is open, or will be after the talk */
    Story talk; /* the one being heard; it has no lines if none is */
    StoryLine lines[STORY_LINES_MAX];
    StoryScene story;
} BondScene;

/* A pip for each point, and a larger one for each stage. The last `fresh` are lit more brightly. */
void bond_pips_draw(Ui *ui, Rect row, const Bond *bond, int points, int fresh);
/* Its name, its perk, and how it grows. */
void bond_tooltip(App *app, Rect rect, const Bond *bond, int stages);

/* Opens the dialog, and tells how many talks wait. */
void bonds_button(App *app, const Playthrough *playthrough, BondScene *scene, Rect rect);
/* The hero's own bonds, on the bottom of `room`, which loses that part. */
void bonds_of_hero(App *app, Playthrough *playthrough, BondScene *scene, Rect *room, int hero);
void bonds_dialog(App *app, Playthrough *playthrough, BondScene *scene);
/* If a talk is being heard, it fills the screen, and this returns true. */
bool bonds_talk_frame(App *app, const Playthrough *playthrough, BondScene *scene);
