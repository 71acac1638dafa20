#include "fuzz/targets.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/archive.h"
#include "base/data.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/process.h"
#include "base/utf8.h"
#include "campaign/roads.h"
#include "content/json.h"
#include "content/mods/mod_list.h"
#include "content/mods/needs.h"
#include "content/rules_read.h"
#include "content/saves/campaign_check.h"
#include "content/saves/peek.h"
#include "content/saves/replay.h"
#include "content/saves/save.h"
#include "content/scenario/survey.h"
#include "content/tiled/pack.h"
#include "content/tiled/save.h"
#include "content/user/settings.h"
#include "content/words/word_file.h"
#include "fuzz/exercise.h"
#include "fuzz/exercise_looks.h"
#include "match/replay_verify.h"
#include "screens/puzzle/high_scores.h"
#include "view/art/look_read.h"
#include "view/text/describe.h"
#include "view/text/narrate.h"

enum { CELLS_WRITTEN_MAX = 20000, SCORE_TRIED_MAX = 3000 };

void library_open(Library *library, const char *source_folder, const char *scratch) {
    process_set_variable("TERCET_DATA", path_join(source_folder, "assets").text);
    Path sample = path_join(source_folder, "tests/campaign/sample/rules.json");
    Error error;
    require(data_open(NULL, &error) && rules_read_game(&library->game, &error) &&
                rules_read(&library->sample, sample.text, &error) &&
                word_file_load_game(&library->words, &error) && folder_make(scratch, &error) &&
                file_write(path_join(scratch, "other.png").text, "", 0, NULL, &error),
            "the project's own files open", error.text);
    library->scratch = path_from(scratch);
}

void library_close(Library *library) {
    rules_free(&library->game);
    rules_free(&library->sample);
    word_file_free(&library->words);
}

/* The same input always plays the same way. */
static uint64_t seed_of(const Buffer *text) {
    return hash_text(0, buffer_text(text));
}

/* By the file's coordinates: an infinite map's box shrinks if one chunk blanked another's tile. */
static uint64_t digest_map(const TiledMap *map) {
    uint64_t hash = HASH_FIELDS(0, map->layers.count, map->objects.count);
    for (int layer = 0; layer < map->layers.count; layer++) {
        const uint32_t *gids = map->layers.items[layer].gids;
        for (int i = 0; gids && i < map->width * map->height; i++) {
            if (gids[i]) {
                hash = HASH_FIELDS(hash, layer, (int)gids[i], map->origin_x + i % map->width,
                                   map->origin_y + i / map->width);
            }
        }
    }
    return hash;
}

/* Only its own format must hold it: a stray attribute of XML can have a name that means something
 * else in JSON, and tiled_save then refuses. */
static void write_map_back(const TiledMap *map, TiledFormat format, bool is_own_format) {
    Buffer text = {0};
    tiled_print(map, format, map->folder.text, &text);
    TiledMap again;
    Error error;
    if (tiled_parse(&again, text.data, map->folder.text, &error)) {
        require(!is_own_format || digest_map(&again) == digest_map(map), "a saved map is the same",
                "its tiles, layers or objects differ");
        tiled_free(&again);
    } else {
        require(!is_own_format, "a saved map opens", error.text);
    }
    buffer_free(&text);
}

static void look_up_sprites(const TiledMap *map) {
    TiledSprite sprite;
    for (int i = 0; i < map->layers.count; i++) {
        const uint32_t *gids = map->layers.items[i].gids;
        for (int x = 0; gids && map->height > 0 && x < map->width; x++) {
            tiled_sprite(map, gids[x], x % 2 * 100, &sprite);
        }
    }
    for (int i = 0; i < map->objects.count; i++) {
        tiled_sprite(map, map->objects.items[i].gid, 0, &sprite);
    }
}

static void save_and_load(const Library *library, const SaveRecord *record) {
    Buffer text = {0};
    save_encode(record, &text);
    Save save;
    Error error;
    require(save_parse(&save, text.data, text.size, "save", record->rules, &error),
            "a written save opens", error.text);
    if (save.battle) {
        save.battle->scenario.words = library->words;
        require(battle_hash(&save.battle->history.now) ==
                    battle_hash(&record->battle->history->now),
                "a save holds the whole state", "the hashes differ");
    }
    save_free(&save);
    buffer_free(&text);
}

static void play_map(const Library *library, const TiledMap *map, Scenario *scenario,
                     uint64_t seed) {
    scenario->words = library->words;
    History history;
    exercise_scenario(&history, scenario, seed);
    Buffer packed = {0};
    tiled_pack(map, &packed);
    BattleRecord battle = {packed.data, &history, .players = {PLAYED_BY_PERSON, AI_GREEDY}};
    save_and_load(library, &(SaveRecord){.rules = &library->game, .battle = &battle});
    buffer_free(&packed);
    history_free(&history);
}

static bool use_map(const Library *library, const Buffer *text, Error *error) {
    TiledMap map;
    if (!tiled_parse(&map, buffer_text(text), library->scratch.text, error)) {
        return false;
    }
    uint64_t seed = seed_of(text);
    look_up_sprites(&map);
    if (map.width * map.height <= CELLS_WRITTEN_MAX) {
        bool was_xml = map.root->line > 0;
        bool is_xml = seed % 2;
        write_map_back(&map, is_xml ? TILED_TMX : TILED_JSON, is_xml == was_xml);
    }
    Survey survey;
    survey_map(&survey, &map, &library->game, "map");
    survey_check_winnable(&survey);
    bool is_playable = problems_count(&survey.problems, SEVERITY_UNPLAYABLE) == 0;
    if (is_playable) {
        play_map(library, &map, &survey.scenario, seed);
    } else {
        *error = problem_describe(&survey.problems.list.items[0]);
    }
    survey_free(&survey);
    tiled_free(&map);
    return is_playable;
}

static bool use_rules(const Library *library, const Buffer *text, Error *error) {
    Rules rules;
    if (!rules_parse(&rules, buffer_text(text), "rules", error)) {
        return false;
    }
    exercise_rules(&rules, &library->words, seed_of(text));
    Rules again;
    require(rules_parse(&again, rules.source, "rules", error), "a replay can hold any rules",
            error->text);
    rules_free(&again);
    rules_free(&rules);
    return true;
}

static bool use_save(const Library *library, const Buffer *text, Error *error) {
    Save save;
    if (!save_parse(&save, buffer_text(text), text->size, "save", &library->sample, error)) {
        return false;
    }
    SaveRecord record = {&library->sample, save.label, save.has_campaign ? &save.campaign : NULL,
                         NULL};
    BattleRecord battle;
    if (save.battle) {
        save.battle->scenario.words = library->words;
        exercise_history(&save.battle->history, seed_of(text));
        battle = (BattleRecord){save.battle->map, &save.battle->history,
                                .players = {AI_GREEDY, AI_GREEDY}};
        record.battle = &battle;
    }
    save_and_load(library, &record);
    save_free(&save);
    return true;
}

static void show_duel(const Replay *replay) {
    Squad shown[2];
    duel_record_squads(&replay->duel, &replay->rules, shown);
    for (int i = 0; i < replay->events.count; i++) {
        const Event *event = &replay->events.items[i];
        narrate_duel(&(Catalogue){0}, &replay->rules, shown, event);
        if (event->piece != NONE) {
            event_apply_to_squad(event, &shown[event->piece]);
        }
    }
}

static bool use_replay(const Library *library, const Buffer *text, Error *error) {
    (void)library;
    Replay *replay = replay_parse(buffer_text(text), text->size, "replay", error);
    if (!replay) {
        return false;
    }
    if (replay->battle) {
        Battle shown = replay->battle->history.start;
        exercise_events(&replay->battle->scenario, &shown, &replay->events);
        exercise_view(&replay->battle->scenario, &shown);
    } else {
        show_duel(replay);
    }
    bool is_true = replay_verify(replay, error);
    replay_destroy(replay);
    return is_true;
}

static bool use_settings(const Library *library, const Buffer *text, Error *error) {
    Settings settings;
    if (!settings_parse(buffer_text(text), text->size, &settings, error)) {
        return false;
    }
    settings_bind(&settings, "undo", "u");
    Path path = path_join(library->scratch.text, "settings.json");
    Settings again = {0};
    require(settings_save(path.text, &settings, error) && settings_load(path.text, &again, error),
            "saved settings open", error->text);
    require(again.binding_count == settings.binding_count &&
                text_equal(again.language, settings.language),
            "saved settings are the same", "they differ");
    return true;
}

static bool use_catalogue(const Library *library, const Buffer *text, Error *error) {
    Catalogue catalogue = {0};
    bool is_read = catalogue_parse(&catalogue, buffer_text(text), error);
    describe_move(&catalogue, &library->game, &library->game.moves[0]);
    const Arg *args = ARGS(TEXT_ARG("name", "틴드라 {name} %s"), INT_ARG("amount", -12));
    Wording wording = wording_make(&catalogue, "{name} takes {amount} damage.", args);
    wording_add(&wording, &catalogue, buffer_text(text), args);
    catalogue_free(&catalogue);
    return is_read;
}

/* The editor reads and checks even a campaign that the game refuses. */
static void survey_campaign(const Library *library, const Buffer *text) {
    Error ignored;
    json_t *json = json_read_text(buffer_text(text), text->size, "campaign", &ignored);
    Campaign campaign;
    CampaignFaults faults = {0};
    campaign_survey(&campaign, json, "campaigns/campaign.json", &library->game, &faults);
    campaign_check(&campaign, &library->game, (ChapterMap[CHAPTERS_MAX]){0}, &faults);
    free(faults.items);
    campaign_free(&campaign);
    json_decref(json);
}

/* Sets out for any chapter that is open. */
static void choose_chapter(Progress *progress, const Campaign *campaign, Random *random) {
    ChapterSet open = progress_open(progress, campaign);
    require(open & chapter_bit(progress->chapter), "the chapter proposed is open", "");
    int other = random_below(random, campaign->chapter_count);
    progress->chapter = open & chapter_bit(other) ? other : progress->chapter;
}

static void resume_campaign(const Library *library, const Campaign *campaign, Progress *progress) {
    SavedCampaign saved = saved_campaign_from(campaign, progress, 1);
    save_and_load(library, &(SaveRecord){.rules = &library->game, .campaign = &saved});
    Error error;
    require(save_resume(&saved, campaign, &library->game, progress, &error),
            "a saved campaign goes on", error.text);
}

static bool use_campaign(const Library *library, const Buffer *text, Error *error) {
    survey_campaign(library, text);
    Campaign campaign;
    if (!campaign_parse(&campaign, buffer_text(text), text->size, "campaigns/campaign.json",
                        &library->game, error)) {
        return false;
    }
    Random random = {seed_of(text)};
    Progress progress = progress_begin(&campaign, DIFFICULTY_NORMAL);
    StoryLine lines[STORY_LINES_MAX];
    while (progress.step != STEP_FINISHED &&
           (progress.step != STEP_JOURNEY || progress_open(&progress, &campaign))) {
        if (progress.step == STEP_JOURNEY) {
            choose_chapter(&progress, &campaign, &random);
        } else if (progress.step == STEP_BATTLE) {
            roads_level_after(&campaign, progress.chapter);
            progress.stars[progress.chapter] = (uint8_t)random_below(&random, 1 << STARS_MAX);
            progress.step = STEP_EPILOGUE;
        }
        progress_story(&progress, &campaign, lines);
        progress_advance(&progress, &campaign, &library->game);
    }
    resume_campaign(library, &campaign, &progress);
    progress = progress_begin_at(&campaign, &library->game, DIFFICULTY_NORMAL,
                                 random_below(&random, campaign.chapter_count));
    resume_campaign(library, &campaign, &progress);
    campaign_free(&campaign);
    return true;
}

static bool use_words(const Library *library, const Buffer *text, Error *error) {
    (void)library;
    WordList words;
    if (!word_file_read(buffer_text(text), text->size, "words", &words, error)) {
        return false;
    }
    word_file_free(&words);
    return true;
}

/* For a reader that takes only a path. */
static Path write_input(const Library *library, const char *name, const Buffer *text) {
    Path path = path_join(library->scratch.text, name);
    Error error;
    require(file_write(path.text, buffer_text(text), text->size, NULL, &error),
            "the scratch folder can be written", error.text);
    return path;
}

static bool use_scores(const Library *library, const Buffer *text, Error *error) {
    const char *folder = library->scratch.text;
    write_input(library, "high_scores.json", text);
    HighScores scores;
    if (!high_scores_load(folder, &scores, error)) {
        return false;
    }
    Random random = {seed_of(text)};
    Run run = {1, random_below(&random, SCORE_TRIED_MAX)};
    int place;
    HighScores again;
    require(high_scores_record(folder, &scores, random_below(&random, DRILL_COUNT), run, &place,
                               error) &&
                high_scores_load(folder, &again, error),
            "saved scores open", error->text);
    require(memcmp(&scores, &again, sizeof scores) == 0, "saved scores are the same",
            "they differ");
    return true;
}

/* The input is a mod's file, laid over the game's. */
static bool use_terrain(const Library *library, const Buffer *text, Error *error) {
    Path mod = path_join(library->scratch.text, "looks");
    require(folder_make(path_join(mod.text, "art").text, error) && data_open(mod.text, error),
            "the mod opens", error->text);
    write_input(library, "looks/art/terrain.json", text);
    SettingList settings = {0};
    bool is_read = look_read(&settings, error);
    if (is_read) {
        uint64_t seed = seed_of(text);
        exercise_looks(&settings.items[hash_below(seed, settings.count)], seed);
    }
    free(settings.items);
    return is_read;
}

/* Removing the folder by itself succeeds only if it is empty. */
static bool use_pack(const Library *library, const Buffer *bytes, Error *error) {
    Path zip = path_join(library->scratch.text, "input.zip");
    Path parent = path_join(library->scratch.text, "unpacking");
    file_remove(zip.text);
    require(folder_add_file(zip.text, buffer_text(bytes), bytes->size, error) &&
                folder_make(parent.text, error),
            "the scratch folder can be written", error->text);
    Mod mod;
    bool is_open = mod_open_copy(&mod, zip.text, parent.text, error);
    if (is_open) {
        NameList names;
        require(path_is_inside(parent.text, mod.folder.text), "the mod is in its folder", "no");
        require(archive_list_folder(mod.folder.text, &names, error), "it can be packed again",
                error->text);
        name_list_free(&names);
        mod_close(&mod);
    }
    require(rmdir(parent.text) == 0, "nothing is left behind", parent.text);
    return is_open;
}

static bool use_manifest(const Library *library, const Buffer *text, Error *error) {
    write_input(library, MANIFEST_FILE, text);
    Manifest manifest;
    bool is_read = manifest_read(library->scratch.text, &manifest, error);
    Needs needs = {0};
    needs_add(&needs, manifest.name, manifest.version);
    json_t *root = json_object();
    needs_write(&needs, root);
    Needs again = needs_read(root);
    json_decref(root);
    require(again.count == 1 && mod_names_match(again.mods[0].name, manifest.name),
            "a save can name the mod", manifest.name);
    return is_read;
}

/* mods.json, whose list has the shape of the one in a save too. */
static bool use_mods(const Library *library, const Buffer *text, Error *error) {
    const char *folder = library->scratch.text;
    require(folder_make(path_join(folder, "mods/a").text, error) &&
                folder_make(path_join(folder, "mods/b").text, error),
            "the scratch folder can be written", error->text);
    Path path = write_input(library, "mods.json", text);
    Needs needs = peek_needs(path.text);
    needs_describe(&needs);
    ModList list = {0};
    bool is_read = mod_list_load(&list, folder, error);
    require(list.mods.count == 2, "each mod is listed once", "no");
    require(!is_read || (mod_list_save(&list, error) && mod_list_load(&list, folder, error)),
            "saved choices open", error->text);
    mod_list_free(&list);
    return is_read;
}

const FuzzTarget targets[TARGET_KINDS] = {
    {"map", use_map},           {"rules", use_rules},       {"save", use_save},
    {"replay", use_replay},     {"settings", use_settings}, {"catalogue", use_catalogue},
    {"campaign", use_campaign}, {"words", use_words},       {"scores", use_scores},
    {"terrain", use_terrain},   {"pack", use_pack},         {"manifest", use_manifest},
    {"mods", use_mods},
};

const FuzzTarget *target_named(const char *name) {
    for (int i = 0; i < TARGET_KINDS; i++) {
        if (text_equal(targets[i].name, name)) {
            return &targets[i];
        }
    }
    return NULL;
}

bool target_is_binary(const FuzzTarget *target) {
    return target->use == use_pack;
}

bool target_run(const FuzzTarget *target, const Library *library, const void *bytes, size_t size,
                Error *error) {
    Buffer text = {0};
    buffer_add(&text, bytes, size);
    error->text[0] = '\0';
    bool is_accepted = (target_is_binary(target) || utf8_convert(&text, "UTF-8", error)) &&
                       target->use(library, &text, error);
    require(is_accepted || error->text[0], "a refusal has a reason", target->name);
    buffer_free(&text);
    return is_accepted;
}
