/* One playing of a campaign: what its screens show and its saves hold. */
#pragma once

#include "base/file.h"
#include "content/saves/save.h"
#include "content/scenario/playable.h"

typedef struct Playthrough {
    const Rules *rules;
    const char *user_folder;
    Campaign campaign;
    Progress progress;
    int run;
    double seconds_before; /* played up to `resumed_at`, which is on the caller's clock */
    double resumed_at;
    bool has_map; /* the chapter's, from camp on */
    PlayableMap map;
} Playthrough;

/* One that has not begun. It borrows both. */
static inline Playthrough playthrough_make(const Rules *rules, const char *user_folder,
                                           double now) {
    return (Playthrough){.rules = rules, .user_folder = user_folder, .resumed_at = now};
}

/* Takes the campaign over. */
void playthrough_begin(Playthrough *playthrough, Campaign *campaign, Difficulty difficulty);
/* After a failure there is nothing to free. */
bool playthrough_resume(Playthrough *playthrough, const Save *save, Error *error);
void playthrough_free(Playthrough *playthrough);

/* Reads the chapter's map afresh. */
bool playthrough_load_map(Playthrough *playthrough, Error *error);
void playthrough_drop_map(Playthrough *playthrough);
double playthrough_seconds(const Playthrough *playthrough, double now);

static inline const Chapter *playthrough_chapter(const Playthrough *playthrough) {
    return &playthrough->campaign.chapters[playthrough->progress.chapter];
}
