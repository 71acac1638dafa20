#include "app/mod_check.h"

#include <string.h>

#include "base/archive.h"
#include "base/data.h"
#include "content/expedition/data_read.h"
#include "content/mods/mod.h"
#include "content/rules_read.h"
#include "content/saves/campaign_check.h"
#include "content/scenario/parts_read.h"
#include "content/scenario/survey.h"
#include "content/tiled/linked.h"
#include "content/user/catalogue.h"
#include "content/words/word_file.h"
#include "generate/trial.h"
#include "platform/picture.h"
#include "view/art/drawing.h"
#include "view/art/look_read.h"

enum { TRIAL_SIDE = 64, SOUND_MARK_BYTES = 4 };

typedef struct Checker {
    const char *folder;
    const char *name;
    const Rules *rules;   /* null if they cannot be read */
    json_t *chapter_maps; /* the names of those in its campaigns, as keys */
    ModReport report;
} Checker;

static void add(Checker *checker, const Error *text, bool is_note) {
    ModReport *report = &checker->report;
    int place = is_note ? report->findings.count : report->fault_count++;
    if (place >= MOD_FINDINGS_MAX) {
        return;
    }
    if (report->findings.count < MOD_FINDINGS_MAX) {
        ARRAY_PUSH(&report->findings, (ModFinding){0});
    }
    ModFinding *finding = &report->findings.items[place];
    memmove(finding + 1, finding, (size_t)(report->findings.count - 1 - place) * sizeof *finding);
    *finding = (ModFinding){*text, is_note};
    error_move_paths(&finding->text, checker->folder, checker->name);
}

static void add_fault(Checker *checker, const Error *text) {
    add(checker, text, false);
}

static void add_about(Checker *checker, const char *path, Error *text, bool is_note) {
    error_prefix_text(text, path);
    add(checker, text, is_note);
}

static void check_manifest(Checker *checker) {
    Path path = path_join(checker->folder, MANIFEST_FILE);
    Manifest manifest;
    Error error;
    if (!manifest_read(checker->folder, &manifest, &error)) {
        add_fault(checker, &error);
    } else if (!file_exists(path.text)) {
        error_set(&error, "the file is missing, so the mod takes the name of its folder or zip");
        add_about(checker, path.text, &error, true);
    }
}

static void check_folder_names(Checker *checker) {
    NameList names;
    Error error;
    folder_list(checker->folder, NULL, &names, &error);
    for (int i = 0; i < names.count; i++) {
        Path path = path_join(checker->folder, names.items[i]);
        const char *nearest = text_nearest(names.items[i], mod_folders, MOD_FOLDER_COUNT);
        if (folder_exists(path.text) && nearest && !text_equal(nearest, names.items[i])) {
            error_set(&error, "the game does not look in this folder; did you mean \"{nearest}\"?",
                      TEXT_ARG("nearest", nearest));
            add_about(checker, path.text, &error, true);
        }
    }
    name_list_free(&names);
}

/* The game's own fighters are covered too, but they all have pictures. */
static void check_has_figure(Checker *checker, const char *folder, const Fighter *body) {
    NameList folders = data_find_all(folder);
    bool found = false;
    for (int i = 0; i < folders.count; i++) {
        found |= picture_in_folder(folders.items[i], body->art).text[0] != '\0';
    }
    name_list_free(&folders);
    if (!found) {
        Error error;
        error_set(&error,
                  "there is no picture called \"{name}\", so {who} is drawn as a hooded stand-in",
                  TEXT_ARG("name", body->art), TEXT_ARG("who", body->label.name));
        add_about(checker, path_join(checker->folder, folder).text, &error, true);
    }
}

static void check_figures(Checker *checker) {
    const Rules *rules = checker->rules;
    for (int i = 0; i < rules->counts[SECTION_FIGHTERS]; i++) {
        check_has_figure(checker, "art/fighters", &rules->fighters[i]);
    }
    for (int i = 0; i < rules->counts[SECTION_BOSSES]; i++) {
        check_has_figure(checker, "art/bosses", &rules->bosses[i].body);
    }
}

/* A file outside the mod is there for its maker, and for nobody else. */
static void check_link(Checker *checker, const char *map, const char *linked) {
    if (linked && file_exists(linked) && !path_is_inside(checker->folder, linked)) {
        Error error;
        error_set(&error, "it uses {file}, which is outside the mod and is not in its pack",
                  TEXT_ARG("file", linked));
        add_about(checker, map, &error, false);
    }
}

static void check_links(Checker *checker, const char *path, const TiledMap *map) {
    for (int i = 0; i < map->tilesets.count; i++) {
        const Tileset *tileset = &map->tilesets.items[i];
        /* The game has a copy of Tercet's tileset for a map whose own is missing. */
        if (!tileset->is_own) {
            check_link(checker, path, tileset->path);
            check_link(checker, path, tileset->image.path);
            for (int tile = 0; tile < tileset->described_count; tile++) {
                check_link(checker, path, tileset->tiles[tile].image.path);
            }
        }
    }
    for (int i = 0; i < map->layers.count; i++) {
        check_link(checker, path, map->layers.items[i].image.path);
    }
    for (int i = 0; i < map->files.count; i++) {
        if (node_is(map->files.items[i]->root, "template")) {
            check_link(checker, path, map->files.items[i]->path);
        }
    }
}

/* A chapter's faults are left to the check of its campaign, so that each is listed once. */
static void check_map(Checker *checker, const char *path, bool is_chapter) {
    TiledMap map;
    Error error;
    if (!tiled_read(&map, path, &error)) {
        if (!is_chapter) {
            add_fault(checker, &error);
        }
        return;
    }
    check_links(checker, path, &map);
    Survey survey;
    survey_map(&survey, &map, checker->rules, "");
    survey_check_winnable(&survey);
    for (int i = 0; i < survey.problems.list.count; i++) {
        const Problem *problem = &survey.problems.list.items[i];
        bool is_note = problem->severity == SEVERITY_NOTE;
        if (is_note || !is_chapter) {
            error = problem_describe(problem);
            add_about(checker, path, &error, is_note);
        }
    }
    survey_free(&survey);
    tiled_free(&map);
}

static void check_campaign(Checker *checker, const char *path) {
    CampaignFaults faults = {0};
    Error error;
    if (!campaign_check_file(path, checker->rules, &faults, &error)) {
        add_fault(checker, &error);
    }
    for (int i = 0; i < faults.count; i++) {
        CampaignFault *fault = &faults.items[i];
        add_about(checker, path, &fault->error, fault->gravity == FAULT_NOTE);
    }
    free(faults.items);
}

static bool is_picture(const char *name) {
    static const char *const endings[] = {".svg", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with(name, endings[i])) {
            return true;
        }
    }
    return false;
}

/* A scene may be larger than a figure, and is read by other code. */
static void check_picture(Checker *checker, const char *path, bool is_scene) {
    Error error = {0};
    Image image = {0};
    if (!is_scene) {
        drawing_free(drawing_read(path, DRAWING_WHOLE, false, &error));
    } else if (text_ends_with(path, ".svg")
                   ? picture_load_svg(path, TRIAL_SIDE, TRIAL_SIDE, &image, &error)
                   : picture_load(path, &image, &error)) {
        error = (Error){0};
    }
    image_free(&image);
    if (error.text[0]) {
        add_fault(checker, &error);
    }
}

/* Only the first bytes are looked at, since decoding needs a sound device. */
static void check_sound(Checker *checker, const char *path) {
    Buffer mark = file_read_part(path, 0, SOUND_MARK_BYTES);
    if (!text_equal(mark.data, "RIFF") && !text_equal(mark.data, "OggS")) {
        Error error;
        error_set(&error, "this is neither WAV nor Ogg");
        add_about(checker, path, &error, false);
    }
    buffer_free(&mark);
}

static bool is_map_in_place(const char *name) {
    static const char *const folders[] = {"maps", "maps/skirmish", "maps/campaign"};
    return text_find(path_folder(name).text, folders, COUNT_OF(folders)) != NONE &&
           (text_ends_with(name, ".tmx") || text_ends_with(name, ".tmj") ||
            text_ends_with(name, ".json"));
}

/* Whether one of the mod's campaigns names the map. */
static bool is_chapter(const Checker *checker, const char *name) {
    return text_equal(path_folder(name).text, "maps/campaign") &&
           json_object_get(checker->chapter_maps, path_name(name));
}

static json_t *find_chapter_maps(const char *folder, const Rules *rules) {
    json_t *names = json_object();
    NameList paths = mod_campaigns(folder);
    for (int i = 0; i < paths.count; i++) {
        Campaign campaign;
        Error reported_later;
        if (campaign_read(&campaign, paths.items[i], rules, &reported_later)) {
            for (int chapter = 0; chapter < campaign.chapter_count; chapter++) {
                json_object_set_new(names, campaign.chapters[chapter].map, json_true());
            }
            campaign_free(&campaign);
        }
    }
    name_list_free(&paths);
    return names;
}

static bool is_out_of_place(const char *name) {
    bool is_document = text_ends_with(name, ".json");
    Path folder = path_folder(name);
    if (text_equal(folder.text, ".")) {
        return (is_document && !text_equal(name, MANIFEST_FILE)) || text_ends_with(name, ".tmx");
    }
    static const char *const flat[] = {"rules", "parts", "expedition"};
    for (int i = 0; i < COUNT_OF(flat); i++) {
        if (path_is_inside(flat[i], name)) {
            return !(is_document && text_equal(folder.text, flat[i]));
        }
    }
    return false;
}

/* `name` is relative to the mod. */
static void check_file(Checker *checker, const char *name) {
    Path path = path_join(checker->folder, name);
    Path folder = path_folder(name);
    if (checker->rules && is_map_in_place(name)) {
        check_map(checker, path.text, is_chapter(checker, name));
    } else if (checker->rules && text_equal(folder.text, "campaigns") &&
               text_ends_with(name, ".json")) {
        check_campaign(checker, path.text);
    } else if (path_is_inside("art", name) && is_picture(name)) {
        check_picture(checker, path.text, text_equal(folder.text, "art/scenes"));
    } else if (text_equal(folder.text, "sound") &&
               (text_ends_with(name, ".wav") || text_ends_with(name, ".ogg"))) {
        check_sound(checker, path.text);
    } else if (is_out_of_place(name)) {
        Error error;
        error_set(&error, "the game does not read this file: rules are rules/NAME.json, and maps "
                          "are in maps/skirmish");
        add_about(checker, path.text, &error, true);
    }
}

static void check_files(Checker *checker) {
    NameList names;
    Error error;
    if (!archive_list_folder(checker->folder, &names, &error)) {
        add_fault(checker, &error);
    }
    for (int i = 0; i < names.count; i++) {
        check_file(checker, names.items[i]);
    }
    name_list_free(&names);
}

static void check_looks(Checker *checker) {
    SettingList settings = {0};
    Error error;
    if (!look_read(&settings, &error)) {
        add_fault(checker, &error);
    }
    free(settings.items);
}

static void check_catalogue(Checker *checker, const char *language) {
    Catalogue catalogue = {0};
    Error error;
    if (!catalogue_add_folder(&catalogue, path_join(checker->folder, "locale").text, language,
                              &error)) {
        add_fault(checker, &error);
    }
    catalogue_free(&catalogue);
}

static void check_words(Checker *checker) {
    WordList words;
    Error error;
    if (word_file_load_game(&words, &error)) {
        word_file_free(&words);
    } else {
        add_fault(checker, &error);
    }
}

static bool has_folder(const Checker *checker, const char *name) {
    return folder_exists(path_join(checker->folder, name).text);
}

/* Returns whether they can be read. */
static bool check_parts(Checker *checker) {
    MapParts parts;
    Error error;
    if (!map_parts_load(&parts, &error)) {
        add_fault(checker, &error);
        return false;
    }
    if (has_folder(checker, "parts") && !map_parts_try(&parts, checker->rules, &error)) {
        add_about(checker, path_join(checker->folder, "parts").text, &error, false);
    }
    map_parts_free(&parts);
    return true;
}

/* A mod that only changes the rules can be played without expeditions. */
static void check_expeditions(Checker *checker) {
    ExpeditionData data;
    Error error;
    if (expedition_data_load(&data, checker->rules, (WordList){0}, &error)) {
        expedition_data_free(&data);
    } else {
        add(checker, &error, !has_folder(checker, "expedition") && !has_folder(checker, "parts"));
    }
}

ModReport mod_check(const char *folder, const char *name) {
    Checker checker = {.folder = folder, .name = name};
    check_manifest(&checker);
    check_folder_names(&checker);
    Rules rules;
    Error error;
    if (rules_read_game(&rules, &error)) {
        checker.rules = &rules;
        checker.chapter_maps = find_chapter_maps(folder, &rules);
        check_figures(&checker);
        if (check_parts(&checker)) {
            check_expeditions(&checker);
        }
    } else {
        add_fault(&checker, &error);
    }
    check_files(&checker);
    check_looks(&checker);
    check_catalogue(&checker, "en");
    check_catalogue(&checker, "ko");
    check_words(&checker);
    json_decref(checker.chapter_maps);
    rules_free(&rules);
    return checker.report;
}
