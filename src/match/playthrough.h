/* One playing of a campaign: what its screens show and its saves hold. */
#pragma once

#include "base/file.h"
#include "content/saves/save.h"
#include "content/scenario/playable.h"

/* Supplies a chapter's map in place of its file, as the editor does with those not yet saved. */
typedef struct MapLoader {
    bool (*load)(void *context, const Chapter *chapter, PlayableMap *out, Error *error);
    void *context;
} MapLoader;

typedef struct Playthrough {
    const Rules *rules;
    const char *user_folder; /* null in a play-test, of which nothing is saved */
    MapLoader loader;        /* may be all zeros */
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
/* The same, but from any chapter, with the party that is expected there. */
void playthrough_begin_at(Playthrough *playthrough, Campaign *campaign, Difficulty difficulty,
                          int chapter);
/* After a failure there is nothing to free. */
bool playthrough_resume(Playthrough *playthrough, const Save *save, Error *error);
void playthrough_free(Playthrough *playthrough);

/* Any chapter's map, which the caller frees. */
bool playthrough_read_map(const Playthrough *playthrough, int chapter, PlayableMap *out,
                          Error *error);
/* Reads the chapter's map afresh, carries the flags into it, and fits the party's squads to it. */
bool playthrough_load_map(Playthrough *playthrough, Error *error);
void playthrough_drop_map(Playthrough *playthrough);
double playthrough_seconds(const Playthrough *playthrough, double now);

static inline bool playthrough_is_test(const Playthrough *playthrough) {
    return !playthrough->user_folder;
}

static inline const Chapter *playthrough_chapter(const Playthrough *playthrough) {
    return &playthrough->campaign.chapters[playthrough->progress.chapter];
}
