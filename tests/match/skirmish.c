#include "skirmish.h"

#include "base/data.h"
#include "content/rules_read.h"

static Buffer map_text(const char *old, const char *new) {
    Buffer file;
    Buffer text = {0};
    Error error;
    Path path = test_source_path("tests/match/three-teams.tmx");
    ck_assert_ok(file_read_text(path.text, 1, &file, &error), error);
    const char *rest = file.data;
    for (const char *at; old && (at = strstr(rest, old)); rest = at + strlen(old)) {
        buffer_add(&text, rest, (size_t)(at - rest));
        buffer_add_text(&text, new);
    }
    buffer_add_text(&text, rest);
    buffer_free(&file);
    return text;
}

Skirmish *skirmish_open(const char *old, const char *new) {
    Skirmish *skirmish = memory_alloc(1, sizeof *skirmish);
    Error error;
    ck_assert_ok(rules_read_game(&skirmish->rules, &error), error);
    Buffer text = map_text(old, new);
    ck_assert_ok(playable_unpack(&skirmish->map, text.data, "map", &skirmish->rules, &error),
                 error);
    buffer_free(&text);
    skirmish->packed = playable_pack(&skirmish->map);
    skirmish->user_folder = test_scratch_path("user");
    skirmish->match.files =
        (MatchFiles){.user_folder = skirmish->user_folder.text, .map = skirmish->packed};
    return skirmish;
}

void skirmish_close(Skirmish *skirmish) {
    match_free(&skirmish->match);
    free(skirmish->packed);
    playable_free(&skirmish->map);
    rules_free(&skirmish->rules);
    free(skirmish);
}

Match *skirmish_begin(Skirmish *skirmish, Team first, AiKind kind, BattleSetup setup) {
    for (Team team = first; team < TEAMS_MAX; team++) {
        skirmish->match.seats[team] = seat_computer(kind, 200, team);
    }
    match_begin_battle(&skirmish->match, &skirmish->map.scenario, setup);
    return &skirmish->match;
}
