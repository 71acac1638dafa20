/* One playing of a campaign: what its screens show and its saves hold. */
#pragma once

#include "app/app.h"
#include "base/file.h"
#include "content/saves/save.h"
#include "content/scenario/playable.h"

typedef struct Playthrough {
    Campaign campaign;
    Progress progress;
    int run;
    double seconds_before; /* played up to `resumed_at`, which is a ui_time */
    double resumed_at;
    bool has_map; /* the chapter's, from camp on */
    PlayableMap map;
} Playthrough;

/* Takes the campaign over. */
void playthrough_begin(Playthrough *out, App *app, Campaign *campaign, Difficulty difficulty);
/* On failure `out` holds nothing. */
bool playthrough_resume(Playthrough *out, App *app, const Save *save, Error *error);
void playthrough_free(Playthrough *playthrough);

/* Reads the chapter's map afresh. */
bool playthrough_load_map(Playthrough *playthrough, const App *app, Error *error);
void playthrough_drop_map(Playthrough *playthrough);
double playthrough_seconds(const Playthrough *playthrough, const App *app);

static inline const Chapter *playthrough_chapter(const Playthrough *playthrough) {
    return &playthrough->campaign.chapters[playthrough->progress.chapter];
}
