#include "bundled.h"

#include <string.h>

#include "base/file.h"
#include "content/rules_read.h"
#include "content/scenario/survey.h"
#include "support/test.h"

Rules bundled_rules(const char *mod) {
    Rules rules;
    Error error;
    test_use_mod(mod);
    ck_assert_ok(rules_read_game(&rules, &error), error);
    return rules;
}

/* A chapter may read what an earlier one left. The campaign's own check finds who sets it. */
static bool is_about_a_carried_flag(const Problem *problem, const char *path) {
    return strstr(path, "maps/campaign") &&
           text_ends_with(problem->pattern, "Only a campaign can carry it in.");
}

PlayableMap bundled_map(const Rules *rules, const char *path) {
    PlayableMap map;
    Error error;
    ck_assert_ok(playable_load(&map, path, rules, &error), error);

    /* Loading lets notes and unreachable goals pass; a bundled map has not even those. */
    Survey survey;
    survey_map(&survey, &map.document, rules, path);
    survey_check_winnable(&survey);
    for (int i = 0; i < survey.problems.list.count; i++) {
        const Problem *problem = &survey.problems.list.items[i];
        ck_assert_msg(is_about_a_carried_flag(problem, path), "%s: %s", path,
                      problem_describe(problem).text);
    }
    survey_free(&survey);
    return map;
}

void assert_has_art(const char *data, const char *kind, const char *name) {
    char relative[256];
    text_format(relative, sizeof relative, "art/%s/%s.svg", kind, name);
    ck_assert_msg(file_exists(path_join(data, relative).text), "%s is missing", relative);
}
