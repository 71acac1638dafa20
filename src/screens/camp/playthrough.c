#include "screens/camp/playthrough.h"

#include "campaign/muster.h"
#include "content/saves/campaign_read.h"
#include "content/saves/save_slots.h"

void playthrough_begin(Playthrough *out, App *app, Campaign *campaign, Difficulty difficulty) {
    *out = (Playthrough){.campaign = *campaign,
                         .progress = progress_begin(campaign, difficulty),
                         .run = save_slots_new_run(app->user_folder.text),
                         .resumed_at = ui_time(app->ui)};
    *campaign = (Campaign){0};
}

static bool read_campaign_by_id(Campaign *out, const App *app, const char *id, Error *error) {
    NameList paths = campaign_list(app->user_folder.text);
    int found = 0;
    while (found < paths.count && !text_equal(path_stem(paths.items[found]).text, id)) {
        found++;
    }
    bool read = found < paths.count
                    ? campaign_read(out, paths.items[found], app->rules, error)
                    : error_set(error, "its campaign, campaigns/{id}.json, is not installed",
                                TEXT_ARG("id", id));
    name_list_free(&paths);
    return read;
}

bool playthrough_resume(Playthrough *out, App *app, const Save *save, Error *error) {
    *out = (Playthrough){.run = save->campaign.run,
                         .seconds_before = save->label.seconds,
                         .resumed_at = ui_time(app->ui)};
    if (!read_campaign_by_id(&out->campaign, app, save->campaign.id, error) ||
        !save_resume(&save->campaign, &out->campaign, app->rules, &out->progress, error)) {
        playthrough_free(out);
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

bool playthrough_load_map(Playthrough *playthrough, const App *app, Error *error) {
    playthrough_drop_map(playthrough);
    Path path = campaign_map_path(&playthrough->campaign, playthrough->progress.chapter);
    playthrough->has_map = playable_load(&playthrough->map, path.text, app->rules, error);
    if (playthrough->has_map &&
        !muster_check(&playthrough->map.scenario, playthrough_chapter(playthrough)->squad_count,
                      error)) {
        playthrough_drop_map(playthrough);
        error_prefix_text(error, path.text);
    }
    return playthrough->has_map;
}

double playthrough_seconds(const Playthrough *playthrough, const App *app) {
    return playthrough->seconds_before + ui_time(app->ui) - playthrough->resumed_at;
}
