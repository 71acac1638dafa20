#include "content/saves/campaign_check.h"

#include <string.h>

#include "campaign/muster.h"
#include "campaign/roads.h"

typedef struct Checker {
    const Campaign *campaign;
    const Rules *rules;
    const ChapterMap *maps;
    CampaignFaults *faults;
    FlagNames flags;
    NameList scenes;
    NameList portraits;
    CampaignPlace place;
    const Bond *bond; /* the one being checked, or null */
    int talk;         /* of that bond, or NONE */
} Checker;

static void report_error(Checker *checker, Gravity gravity, Error error) {
    CampaignPlace place = checker->place;
    if (place.section == IN_STORY) {
        const Arg line = INT_ARG("line", place.line + 1);
        if (place.part == STORY_BEFORE) {
            error_prefix(&error, "the story before, line {line}", line);
        } else if (place.part == STORY_AFTER) {
            error_prefix(&error, "the story after, line {line}", line);
        } else {
            error_prefix(&error, "the ending, line {line}", line);
        }
    }
    if (checker->bond && checker->talk != NONE) {
        error_prefix(&error, "talk {talk}, line {line}", INT_ARG("talk", checker->talk + 1),
                     INT_ARG("line", place.line + 1));
    }
    if (checker->bond) {
        error_prefix(&error, "the bond \"{name}\"", TEXT_ARG("name", checker->bond->name));
    }
    if (place.chapter != NONE) {
        const Chapter *chapter = &checker->campaign->chapters[place.chapter];
        if (place.section == IN_MAP && checker->maps[place.chapter].survey) {
            error_prefix_text(&error, chapter->map);
        }
        error_prefix_text(&error, *chapter->name ? chapter->name : chapter->id);
    }
    campaign_faults_add(checker->faults, gravity, place, &error);
}

#define report(checker, gravity, ...) report_args((checker), (gravity), MESSAGE(__VA_ARGS__))

static void report_args(Checker *checker, Gravity gravity, const char *pattern, const Arg *args) {
    Error error;
    error_fill(&error, pattern, args);
    report_error(checker, gravity, error);
}

static bool has_flag(const FlagNames *flags, const char *name) {
    for (int i = 0; i < flags->count; i++) {
        if (text_equal_any_case(flags->items[i], name)) {
            return true;
        }
    }
    return false;
}

static void add_flag(FlagNames *flags, const char *name) {
    if (!has_flag(flags, name)) {
        ARRAY_PUSH(flags, name);
    }
}

FlagNames campaign_flag_names(const Campaign *campaign, const ChapterMap *maps) {
    FlagNames flags = {0};
    for (int i = 0; i < campaign->chapter_count; i++) {
        const Scenario *scenario = maps[i].survey ? &maps[i].survey->scenario : NULL;
        for (int flag = 0; scenario && flag < scenario->flag_count; flag++) {
            if (scenario_sets_flag(scenario, flag)) {
                add_flag(&flags, scenario->flags[flag].name);
            }
        }
        for (int flag = 0; flag < campaign->chapters[i].set_count; flag++) {
            add_flag(&flags, campaign->chapters[i].sets[flag]);
        }
    }
    return flags;
}

static void check_flag(Checker *checker, Gravity gravity, const char *name) {
    if (!*name || has_flag(&checker->flags, name)) {
        return;
    }
    Error error;
    const char *nearest = text_nearest(name, checker->flags.items, checker->flags.count);
    error_set(&error, "No map or chapter sets the flag \"{flag}\".", TEXT_ARG("flag", name));
    if (nearest) {
        error_suffix(&error, "Did you mean \"{nearest}\"?", TEXT_ARG("nearest", nearest));
    }
    report_error(checker, gravity, error);
}

static void check_proviso(Checker *checker, Gravity gravity, Proviso proviso) {
    for (int i = 0; i < proviso.count; i++) {
        check_flag(checker, gravity, proviso.tests[i].flag);
    }
}

static bool are_opposites(Proviso first, Proviso second) {
    if (first.count != 1 || second.count != 1) {
        return false;
    }
    const CampaignTest *a = first.tests;
    const CampaignTest *b = second.tests;
    return a->kind == b->kind && text_equal_any_case(a->flag, b->flag) &&
           a->subject == b->subject && a->least == b->least && a->negated != b->negated;
}

static bool is_road(const Campaign *campaign, const Arrow *arrow) {
    return arrow->to != NONE && !campaign->chapters[arrow->to].is_side;
}

/* Whether the chapter has roads onward, but all of them may be closed at once. */
static bool may_strand(const Campaign *campaign, const Chapter *chapter) {
    bool has_road = false;
    for (int i = 0; i < chapter->arrow_count; i++) {
        const Arrow *arrow = &chapter->arrows[i];
        has_road |= is_road(campaign, arrow);
        for (int j = 0; j <= i && is_road(campaign, arrow); j++) {
            const Arrow *other = &chapter->arrows[j];
            if (arrow->proviso.count == 0 ||
                (is_road(campaign, other) && are_opposites(arrow->proviso, other->proviso))) {
                return false;
            }
        }
    }
    return has_road;
}

static void check_arrows(Checker *checker, int index) {
    const Campaign *campaign = checker->campaign;
    const Chapter *chapter = &campaign->chapters[index];
    checker->place.section = IN_ARROWS;
    if (index > 0 && !(roads_reach(campaign, 0) & chapter_bit(index))) {
        report(checker, FAULT_BLOCKING, N_("No arrows lead here from the first chapter."));
    }
    if (roads_reach(campaign, index) & chapter_bit(index)) {
        report(checker, FAULT_BLOCKING,
               N_("Its arrows lead back to it in a circle, but a chapter is told only once."));
    }
    for (int i = 0; i < chapter->arrow_count; i++) {
        check_proviso(checker, FAULT_BLOCKING, chapter->arrows[i].proviso);
    }
    if (may_strand(campaign, chapter)) {
        report(checker, FAULT_NOTE,
               N_("Every road from here has a condition. If none is met, the campaign ends here."));
    }
}

static void check_party(Checker *checker, int index, const Scenario *scenario) {
    const Chapter *chapter = &checker->campaign->chapters[index];
    int squads = campaign_squad_count(checker->campaign, index, scenario);
    int fighters = roads_count_recruits(checker->campaign, index);
    Error error;
    checker->place.section = IN_CHAPTER;
    if (!muster_check(scenario, muster_squad_count(scenario, chapter), &error)) {
        bool fields_fewer = muster_placement(scenario, squads - 1) != NONE;
        report_error(checker, fields_fewer ? FAULT_NOTE : FAULT_BLOCKING, error);
    }
    checker->place.section = IN_REWARDS;
    if (fighters < squads && roads_founding_battle(checker->campaign, index) == NONE) {
        report(checker, FAULT_NOTE,
               N_("it fields {squads} squads, but only {fighters} fighters have joined by then"),
               INT_ARG("squads", squads), INT_ARG("fighters", fighters));
    }
    if (fighters > ROSTER_MAX) {
        report(checker, FAULT_BLOCKING, N_("over the limit of {most} recruits"),
               INT_ARG("most", ROSTER_MAX));
    }
    for (int i = scenario->star_count; i < STARS_MAX; i++) {
        if (!prize_is_empty(chapter->prizes[i])) {
            report(checker, FAULT_NOTE,
                   N_("Star {number} has a prize, but the map has no such star."),
                   INT_ARG("number", i + 1));
        }
    }
}

static void check_map(Checker *checker, int index) {
    ChapterMap map = checker->maps[index];
    checker->place.section = IN_MAP;
    if (map.fault) {
        report_error(checker, FAULT_BLOCKING, *map.fault);
    }
    if (!map.survey) {
        return;
    }
    const Problems *problems = &map.survey->problems;
    const Scenario *scenario = &map.survey->scenario;
    for (int i = 0; i < problems_count(problems, SEVERITY_UNWINNABLE); i++) {
        report_error(checker, FAULT_BLOCKING, problem_describe(&problems->list.items[i]));
    }
    for (int i = 0; i < scenario->flag_count; i++) {
        check_flag(checker, FAULT_NOTE, scenario->flags[i].name);
    }
    if (problems_count(problems, SEVERITY_UNPLAYABLE) == 0) {
        check_party(checker, index, scenario);
    }
}

static void check_scene(Checker *checker, const char *name) {
    if (name_list_find(&checker->scenes, name) == NONE) {
        report(checker, FAULT_BLOCKING, N_("There is no picture \"{name}\" in {folder}."),
               TEXT_ARG("name", name), TEXT_ARG("folder", CAMPAIGN_SCENES));
    }
}

static const char *nearest_body(const Rules *rules, const char *name) {
    static const Section sections[] = {SECTION_FIGHTERS, SECTION_BOSSES};
    ARRAY(const char *) ids = {0};
    for (int i = 0; i < COUNT_OF(sections); i++) {
        for (int id = 0; id < rules->counts[sections[i]]; id++) {
            ARRAY_PUSH(&ids, rules_id(rules, sections[i], (Id)id));
        }
    }
    const char *nearest = text_nearest(name, ids.items, ids.count);
    free(ids.items);
    return nearest;
}

/* Any name may speak, but one that is written like an id was most likely meant as one. */
static void check_speaker(Checker *checker, const StoryLine *line) {
    const char *name = line->speaker;
    bool looks_like_id = *name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")];
    if (!looks_like_id || *line->portrait || rules_find_body(checker->rules, name)) {
        return;
    }
    Error error;
    const char *nearest = nearest_body(checker->rules, name);
    error_set(&error, "No fighter or boss has the id \"{id}\", so it is shown as typed.",
              TEXT_ARG("id", name));
    if (nearest) {
        error_suffix(&error, "Did you mean \"{nearest}\"?", TEXT_ARG("nearest", nearest));
    }
    report_error(checker, nearest ? FAULT_BLOCKING : FAULT_NOTE, error);
}

static void check_lines(Checker *checker, Story story) {
    for (int i = 0; i < story.count; i++) {
        const StoryLine *line = &story.lines[i];
        checker->place.line = i;
        check_speaker(checker, line);
        if (*line->portrait && !rules_find_body(checker->rules, line->portrait) &&
            name_list_find(&checker->portraits, line->portrait) == NONE) {
            report(checker, FAULT_BLOCKING, N_("There is no picture \"{name}\" in {folder}."),
                   TEXT_ARG("name", line->portrait), TEXT_ARG("folder", CAMPAIGN_PORTRAITS));
        }
        if (i == 0 || !text_equal(line->backdrop, story.lines[i - 1].backdrop)) {
            check_scene(checker, line->backdrop);
        }
        if (!*line->text) {
            report(checker, FAULT_NOTE, N_("The line is empty."));
        }
        check_proviso(checker, FAULT_NOTE, line->proviso);
    }
}

static void check_story(Checker *checker, StoryPart part) {
    checker->place = (CampaignPlace){checker->place.chapter, IN_STORY, part, 0};
    check_lines(checker, campaign_story(checker->campaign, checker->place.chapter, part));
}

/* Any squad may found the party or be won over, so all of them count. */
static bool map_may_bring(const Scenario *scenario, Id fighter) {
    bool found = false;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        for (int slot = 0; placement->boss == NONE && slot < placement->member_count; slot++) {
            found |= placement->members[slot].fighter == fighter;
        }
    }
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        for (int k = 0; k < trigger->action_count; k++) {
            found |=
                trigger->actions[k].kind == DO_RECRUIT && trigger->actions[k].subject == fighter;
        }
    }
    return found;
}

static bool may_join(const Checker *checker, Id fighter) {
    bool found = false;
    for (int i = 0; i < checker->campaign->chapter_count && !found; i++) {
        const Chapter *chapter = &checker->campaign->chapters[i];
        const Survey *survey = checker->maps[i].survey;
        found = survey && map_may_bring(&survey->scenario, fighter);
        for (int k = 0; k < chapter->recruits.count; k++) {
            found |= chapter->recruits.ids[k] == fighter;
        }
        for (int k = 0; k < STARS_MAX; k++) {
            found |= chapter->prizes[k].recruit == fighter;
        }
    }
    return found;
}

static void check_bond(Checker *checker, const Bond *bond) {
    checker->place = (CampaignPlace){.chapter = NONE};
    checker->bond = bond;
    checker->talk = NONE;
    for (int i = 0; i < COUNT_OF(bond->fighters); i++) {
        Id fighter = bond->fighters[i];
        if (fighter != NONE && !may_join(checker, fighter)) {
            report(checker, FAULT_NOTE, N_("\"{fighter}\" never joins the party."),
                   TEXT_ARG("fighter", rules_id(checker->rules, SECTION_FIGHTERS, fighter)));
        }
    }
    for (checker->talk = 0; checker->talk < bond->stage_count; checker->talk++) {
        check_lines(checker, bond->stages[checker->talk].talk);
    }
}

void campaign_check(const Campaign *campaign, const Rules *rules, const ChapterMap *maps,
                    CampaignFaults *faults) {
    Checker checker = {campaign,
                       rules,
                       maps,
                       faults,
                       campaign_flag_names(campaign, maps),
                       campaign_pictures(campaign, CAMPAIGN_SCENES),
                       campaign_pictures(campaign, CAMPAIGN_PORTRAITS),
                       .place.chapter = NONE};
    check_scene(&checker, campaign->journey);
    if (checker.flags.count > CAMPAIGN_FLAGS_MAX) {
        report(&checker, FAULT_BLOCKING,
               N_("A campaign can have at most {most} flags and counters."),
               INT_ARG("most", CAMPAIGN_FLAGS_MAX));
    }
    for (int i = 0; i < campaign->chapter_count; i++) {
        const Chapter *chapter = &campaign->chapters[i];
        checker.place = (CampaignPlace){.chapter = i};
        if (!chapter_has_battle(chapter) && chapter->before.count + chapter->after.count == 0) {
            report(&checker, FAULT_NOTE, N_("It has neither a map nor a story."));
        }
        check_map(&checker, i);
        check_arrows(&checker, i);
        check_story(&checker, STORY_BEFORE);
        check_story(&checker, STORY_AFTER);
    }
    checker.place.chapter = NONE;
    check_story(&checker, STORY_ENDING);
    for (int i = 0; i < campaign->bond_count; i++) {
        check_bond(&checker, &campaign->bonds[i]);
    }
    free(checker.flags.items);
    name_list_free(&checker.scenes);
    name_list_free(&checker.portraits);
}

typedef struct MapOnDisk {
    TiledMap document;
    Survey survey;
    Error fault;
} MapOnDisk;

static ChapterMap read_map(MapOnDisk *map, const char *path, const Rules *rules) {
    if (!tiled_read(&map->document, path, &map->fault)) {
        return (ChapterMap){.fault = &map->fault};
    }
    survey_map(&map->survey, &map->document, rules, path_stem(path).text);
    survey_check_winnable(&map->survey);
    return (ChapterMap){.survey = &map->survey};
}

bool campaign_check_file(const char *path, const Rules *rules, CampaignFaults *faults,
                         Error *error) {
    json_t *json = json_read_file(path, FILE_MIB_MAX, error);
    if (!json) {
        return false;
    }
    Campaign campaign;
    campaign_survey(&campaign, json, path_absolute(path).text, rules, faults);
    json_decref(json);
    MapOnDisk *read = memory_alloc(CHAPTERS_MAX, sizeof *read);
    ChapterMap maps[CHAPTERS_MAX] = {0};
    for (int i = 0; i < campaign.chapter_count; i++) {
        if (chapter_has_battle(&campaign.chapters[i])) {
            maps[i] = read_map(&read[i], campaign_map_path(&campaign, i).text, rules);
        }
    }
    campaign_check(&campaign, rules, maps, faults);
    for (int i = 0; i < campaign.chapter_count; i++) {
        if (maps[i].survey) {
            survey_free(&read[i].survey);
            tiled_free(&read[i].document);
        }
    }
    free(read);
    campaign_free(&campaign);
    return true;
}
