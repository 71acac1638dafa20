#include "editor/campaign_draft.h"

#include "base/data.h"
#include "editor/balance.h"

static void forget_outside_maps(CampaignDraft *draft) {
    for (int i = 0; i < draft->outside.count; i++) {
        OutsideMap *map = draft->outside.items[i];
        if (map->is_read) {
            draft_free(&map->draft);
        }
        free(map->name);
        free(map);
    }
    draft->outside.count = 0;
}

static void forget_reading(CampaignDraft *draft) {
    campaign_free(&draft->campaign);
    free(draft->flags.items);
    draft->flags = (FlagNames){0};
    name_list_free(&draft->scenes);
    name_list_free(&draft->portraits);
    draft->faults.count = 0;
}

void campaign_draft_free(CampaignDraft *draft) {
    forget_reading(draft);
    forget_outside_maps(draft);
    free(draft->outside.items);
    free(draft->faults.items);
    *draft = (CampaignDraft){0};
}

void campaign_draft_choose(CampaignDraft *draft, const char *name) {
    draft->name = path_from(name);
    draft->is_current = false;
}

/* In the order of campaign_map_path. */
Path project_map_of_chapter(const Project *project, const char *map) {
    Path usual = path_join(PROJECT_CAMPAIGN_MAPS, map);
    Path skirmish = path_join(PROJECT_SKIRMISH_MAPS, map);
    if (project_file(project, usual.text)) {
        return usual;
    }
    bool is_skirmish =
        project_file(project, skirmish.text) && !file_exists(data_game_path(usual.text).text);
    return is_skirmish ? skirmish : (Path){""};
}

const char *project_chapter_on_map(const Project *project, const char *name) {
    NameList campaigns = project_list(project, PROJECT_CAMPAIGNS);
    const char *found = NULL;
    for (int i = 0; i < campaigns.count; i++) {
        const json_t *chapters =
            json_object_get(project_document(project, campaigns.items[i]), "chapters");
        for (size_t j = 0; j < json_array_size(chapters) && !found; j++) {
            const json_t *chapter = json_array_get(chapters, j);
            const char *map = json_string_value(json_object_get(chapter, "map"));
            if (map && text_equal(project_map_of_chapter(project, map).text, name)) {
                found = json_string_value(json_object_get(chapter, "name"));
            }
        }
    }
    name_list_free(&campaigns);
    return found;
}

/* Only the game's folders are tried: a file in the project's may be one that has been removed. */
static const OutsideMap *outside_map(CampaignDraft *draft, const char *name) {
    for (int i = 0; i < draft->outside.count; i++) {
        if (text_equal(draft->outside.items[i]->name, name)) {
            return draft->outside.items[i];
        }
    }
    OutsideMap *map = memory_alloc(1, sizeof *map);
    ARRAY_PUSH(&draft->outside, map);
    map->name = memory_copy_text(name);
    Path games = data_game_path("");
    Campaign of_game = {.folder = games.text, .chapters = &(Chapter){.map = name}};
    Path path = campaign_map_path(&of_game, 0);
    map->is_read =
        file_exists(path.text)
            ? draft_open(&map->draft, &draft->project->rules, path.text, &map->fault)
            : error_set(&map->fault, "The project has no map \"{map}\".", TEXT_ARG("map", name));
    return map;
}

static const Draft *find_map(CampaignDraft *draft, const char *map, const Error **fault) {
    Path name = project_map_of_chapter(draft->project, map);
    if (*name.text) {
        const Draft *own = project_map(draft->project, name.text);
        *fault = own ? NULL : project_file(draft->project, name.text)->fault;
        return own;
    }
    const OutsideMap *outside = outside_map(draft, map);
    *fault = outside->is_read ? NULL : &outside->fault;
    return outside->is_read ? &outside->draft : NULL;
}

static Path path_of(const CampaignDraft *draft) {
    return path_join(draft->project->folder.text, draft->name.text);
}

static void read_campaign(CampaignDraft *draft, const json_t *json) {
    const Rules *rules = &draft->project->rules;
    ChapterMap maps[CHAPTERS_MAX] = {0};
    campaign_survey(&draft->campaign, json, path_of(draft).text, rules, &draft->faults);
    for (int i = 0; i < draft->campaign.chapter_count; i++) {
        const Chapter *chapter = &draft->campaign.chapters[i];
        draft->drafts[i] =
            chapter_has_battle(chapter) ? find_map(draft, chapter->map, &maps[i].fault) : NULL;
        maps[i].survey = draft->drafts[i] ? &draft->drafts[i]->survey : NULL;
    }
    campaign_check(&draft->campaign, rules, maps, &draft->faults);
    draft->flags = campaign_flag_names(&draft->campaign, maps);
    draft->scenes = campaign_pictures(&draft->campaign, CAMPAIGN_SCENES);
    draft->portraits = campaign_pictures(&draft->campaign, CAMPAIGN_PORTRAITS);
}

void campaign_draft_update(CampaignDraft *draft) {
    Project *project = draft->project;
    project_update(project);
    if (draft->rules_revision != project->rules_revision) {
        forget_outside_maps(draft);
    } else if (draft->is_current && draft->revision == project->revision) {
        return;
    }
    draft->is_current = true;
    draft->revision = project->revision;
    draft->rules_revision = project->rules_revision;
    forget_reading(draft);
    if (!project_document(project, draft->name.text)) {
        NameList names = project_list(project, PROJECT_CAMPAIGNS);
        draft->name = path_from(names.count > 0 ? names.items[0] : "");
        name_list_free(&names);
    }
    const json_t *json = project_document(project, draft->name.text);
    if (json) {
        read_campaign(draft, json);
    }
}

static bool load_map(void *context, const Chapter *chapter, PlayableMap *out, Error *error) {
    const Error *fault;
    const Draft *map = find_map(context, chapter->map, &fault);
    if (!map) {
        *error = *fault;
        return false;
    }
    char *packed;
    if (!draft_to_playable(map, path_stem(chapter->map).text, out, &packed, error)) {
        return false;
    }
    free(packed);
    if (problems_count(&map->survey.problems, SEVERITY_UNPLAYABLE) > 0) {
        playable_free(out);
        *error = problem_describe(map->survey.problems.list.items);
        return error_prefix_text(error, chapter->map);
    }
    return true;
}

bool campaign_draft_play(CampaignDraft *draft, int chapter, double now, Playthrough *out,
                         Error *error) {
    if (campaign_faults_count(&draft->faults, FAULT_UNREADABLE) > 0) {
        *error = draft->faults.items[0].error;
        return false;
    }
    Campaign campaign;
    CampaignFaults none = {0};
    campaign_survey(&campaign, project_document(draft->project, draft->name.text),
                    path_of(draft).text, &draft->project->rules, &none);
    free(none.items);
    *out = playthrough_make(&draft->project->rules, NULL, now);
    out->loader = (MapLoader){load_map, draft};
    playthrough_begin_at(out, &campaign, DIFFICULTY_NORMAL, chapter);
    return true;
}
