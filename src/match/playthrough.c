#include "match/playthrough.h"

#include "campaign/muster.h"
#include "content/saves/campaign_read.h"
#include "content/saves/save_slots.h"

void playthrough_begin(Playthrough *playthrough, Campaign *campaign, Difficulty difficulty) {
    playthrough->campaign = *campaign;
    playthrough->progress = progress_begin(campaign, difficulty);
    playthrough->run = save_slots_new_run(playthrough->user_folder);
    *campaign = (Campaign){0};
}

static bool read_campaign_by_id(Playthrough *playthrough, const char *id, Error *error) {
    NameList paths = campaign_list(playthrough->user_folder);
    int found = 0;
    while (found < paths.count && !text_equal(path_stem(paths.items[found]).text, id)) {
        found++;
    }
    bool read =
        found < paths.count
            ? campaign_read(&playthrough->campaign, paths.items[found], playthrough->rules, error)
            : error_set(error, "its campaign, campaigns/{id}.json, is not installed",
                        TEXT_ARG("id", id));
    name_list_free(&paths);
    return read;
}

bool playthrough_resume(Playthrough *playthrough, const Save *save, Error *error) {
    playthrough->run = save->campaign.run;
    playthrough->seconds_before = save->label.seconds;
    if (!read_campaign_by_id(playthrough, save->campaign.id, error) ||
        !save_resume(&save->campaign, &playthrough->campaign, playthrough->rules,
                     &playthrough->progress, error)) {
        playthrough_free(playthrough);
        return false;
    }
    return true;
}

void playthrough_drop_map(Playthrough *playthrough) {
    if (playthrough->has_map) {
        playable_free(&playthrough->map);
        playthrough->has_map = false;
    }
}

void playthrough_free(Playthrough *playthrough) {
    playthrough_drop_map(playthrough);
    campaign_free(&playthrough->campaign);
}

bool playthrough_load_map(Playthrough *playthrough, Error *error) {
    playthrough_drop_map(playthrough);
    Path path = campaign_map_path(&playthrough->campaign, playthrough->progress.chapter);
    playthrough->has_map = playable_load(&playthrough->map, path.text, playthrough->rules, error);
    if (playthrough->has_map &&
        !muster_check(&playthrough->map.scenario, playthrough_chapter(playthrough)->squad_count,
                      error)) {
        playthrough_drop_map(playthrough);
        error_prefix_text(error, path.text);
    }
    return playthrough->has_map;
}

double playthrough_seconds(const Playthrough *playthrough, double now) {
    return playthrough->seconds_before + now - playthrough->resumed_at;
}
