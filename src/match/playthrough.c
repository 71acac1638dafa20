#include "match/playthrough.h"

#include "campaign/muster.h"
#include "campaign/roads.h"
#include "content/saves/campaign_read.h"
#include "content/saves/save_slots.h"

void playthrough_begin(Playthrough *playthrough, Campaign *campaign, Difficulty difficulty) {
    playthrough->campaign = *campaign;
    playthrough->progress = progress_begin(campaign, difficulty);
    playthrough->run =
        playthrough_is_test(playthrough) ? 1 : save_slots_new_run(playthrough->user_folder);
    *campaign = (Campaign){0};
}

/* A map that cannot be read leaves the party as it is; playing its chapter would tell why. */
static void recruit_founders(Playthrough *playthrough, int founding) {
    PlayableMap map;
    Error ignored;
    if (!playthrough_read_map(playthrough, founding, &map, &ignored)) {
        return;
    }
    Party founders = {0};
    muster_prepare(&founders, &map.scenario,
                   campaign_squad_count(&playthrough->campaign, founding, &map.scenario));
    for (int i = 0; i < founders.hero_count; i++) {
        party_recruit(&playthrough->progress.party, playthrough->rules,
                      founders.heroes[i].loadout.fighter, playthrough_chapter(playthrough)->level);
    }
    playable_free(&map);
}

void playthrough_begin_at(Playthrough *playthrough, Campaign *campaign, Difficulty difficulty,
                          int chapter) {
    playthrough_begin(playthrough, campaign, difficulty);
    playthrough->progress =
        progress_begin_at(&playthrough->campaign, playthrough->rules, difficulty, chapter);
    int founding = roads_founding_battle(&playthrough->campaign, chapter);
    if (founding != NONE && founding != chapter) {
        recruit_founders(playthrough, founding);
    }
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

bool playthrough_read_map(const Playthrough *playthrough, int chapter, PlayableMap *out,
                          Error *error) {
    const Chapter *played = &playthrough->campaign.chapters[chapter];
    const MapLoader *loader = &playthrough->loader;
    Path path = campaign_map_path(&playthrough->campaign, chapter);
    if (loader->load ? !loader->load(loader->context, played, out, error)
                     : !playable_load(out, path.text, playthrough->rules, error)) {
        return false;
    }
    if (!muster_check(&out->scenario,
                      campaign_squad_count(&playthrough->campaign, chapter, &out->scenario),
                      error)) {
        playable_free(out);
        return error_prefix_text(error, path.text);
    }
    return true;
}

/* A map with no title of its own has its file's name, for which the chapter's is the better one. */
static void title_map(PlayableMap *map, const Chapter *chapter) {
    if (*chapter->name && text_equal(map->scenario.name, path_stem(chapter->map).text)) {
        map->scenario.name = arena_copy_text(&map->scenario.arena, chapter->name);
        node_set_property(map->document.root, "name", NULL, chapter->name);
    }
}

bool playthrough_load_map(Playthrough *playthrough, Error *error) {
    Progress *progress = &playthrough->progress;
    const Chapter *chapter = playthrough_chapter(playthrough);
    Scenario *scenario = &playthrough->map.scenario;
    playthrough_drop_map(playthrough);
    playthrough->has_map =
        playthrough_read_map(playthrough, progress->chapter, &playthrough->map, error);
    if (playthrough->has_map) {
        title_map(&playthrough->map, chapter);
        flags_carry_in(&progress->flags, scenario, progress_has_done(progress, progress->chapter));
        muster_prepare(&progress->party, scenario,
                       campaign_squad_count(&playthrough->campaign, progress->chapter, scenario));
    }
    return playthrough->has_map;
}

double playthrough_seconds(const Playthrough *playthrough, double now) {
    return playthrough->seconds_before + now - playthrough->resumed_at;
}
