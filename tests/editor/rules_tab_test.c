#include "setup.h"

#include "content/rules_read.h"
#include "editor/boss_trial.h"
#include "editor/campaign_draft.h"
#include "editor/rule_book.h"
#include "platform/picture.h"
#include "screens/editor/editor_screen.h"
#include "screens/editor/project_screen.h"

#define FIGHTERS PROJECT_RULES "/fighters.json"

static Project *open_rules_tab(Driver *driver) {
    Project *project = project_start(driver, "Rules");
    driver_skip_painting(driver);
    driver_click(driver, "project.tab.rules");
    return project;
}

static void show_section(Driver *driver, Section section) {
    char id[64];
    text_format(id, sizeof id, "rules.section.%s", section_ids[section]);
    driver_click(driver, id);
}

static void make_entry(Driver *driver, Section section, const char *name) {
    show_section(driver, section);
    driver_click(driver, "rules.new");
    driver_type(driver, name);
    driver_click(driver, "rules.name.ok");
}

static Id id_of(const Project *project, Section section, const char *id) {
    Id found = rules_find(&project->rules, section, id);
    ck_assert_msg(found != NONE, "no %s", id);
    return found;
}

static const Fighter *fighter_of(const Project *project, const char *id) {
    return &project->rules.fighters[id_of(project, SECTION_FIGHTERS, id)];
}

static const Boss *boss_of(const Project *project, const char *id) {
    return &project->rules.bosses[id_of(project, SECTION_BOSSES, id)];
}

static void assert_document(const Project *project, const char *name, const char *text) {
    char *written = json_dumps(project_document(project, name), JSON_COMPACT);
    ck_assert_str_eq(written, text);
    free(written);
}

static Path write_png(const char *name, Pixel colour) {
    Image image = image_make(40, 60);
    image_fill(&image, colour);
    Path path = test_write_file(name, "");
    Error error;
    ck_assert_ok(picture_save_png(&image, path.text, &error), error);
    image_free(&image);
    return path;
}

static bool has_file(Path folder, const char *name) {
    return file_exists(path_join(folder.text, name).text);
}

TEST(a_new_entry_of_each_section_is_sound_and_its_form_fits) {
    Driver driver;
    Project *project = open_rules_tab(&driver);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        make_entry(&driver, section, section == SECTION_BOSSES ? "Big One" : "My Own");
        Id id = id_of(project, section, section == SECTION_BOSSES ? "big_one" : "my_own");
        ck_assert_int_eq(id, project->base->counts[section]);
        driver_audit(&driver);
    }
    driver_click(&driver, "editor.save");
    test_use_mod(project->folder.text);
    Rules saved;
    Error error;
    ck_assert_ok(rules_read_game(&saved, &error), error);
    ck_assert_str_eq(saved.source, project->rules.source);
    rules_free(&saved);
    driver_close(&driver);
}

TEST(a_change_to_the_games_entry_is_written_as_a_difference_and_can_be_undone_or_restored) {
    Driver driver;
    Project *project = open_rules_tab(&driver);
    driver_click(&driver, "rules.entry.tindra");
    driver_click(&driver, "rules.field.move_points.exact.more");
    driver_click(&driver, "rules.field.move_points.exact.more");
    editor_pick(&driver, "rules.field.ability", 0);
    assert_document(project, FIGHTERS,
                    "{\"fighters\":{\"tindra\":{\"move_points\":7,\"ability\":null}}}");
    ck_assert_int_eq(fighter_of(project, "tindra")->ability, NONE);

    show_section(&driver, SECTION_MOVES);
    driver_click(&driver, "editor.undo");
    ck_assert(driver_has(&driver, "rules.field.move_points"));
    assert_document(project, FIGHTERS, "{\"fighters\":{\"tindra\":{\"move_points\":7}}}");
    driver_click(&driver, "rules.remove");
    ck_assert_int_eq(fighter_of(project, "tindra")->move_points, 5);
    driver_click(&driver, "editor.undo");
    driver_click(&driver, "editor.undo");
    ck_assert(!project_is_unsaved(project));
    driver_close(&driver);
}

TEST(a_moves_form_follows_its_choices_and_says_what_it_refuses) {
    Driver driver;
    Project *project = open_rules_tab(&driver);
    make_entry(&driver, SECTION_MOVES, "Nip");
    driver_click(&driver, "rules.field.area.exact.more");
    ck_assert(driver_sees(&driver, "an area move cannot"));
    driver_click(&driver, "rules.field.effects.add");
    editor_pick(&driver, "rules.field.effects.0.do", EFFECT_STATUS);
    ck_assert(!driver_has(&driver, "rules.field.effects.0.share.over.more"));
    editor_pick(&driver, "rules.field.kind", MOVE_SUPPORT);
    const Move *move = &project->rules.moves[id_of(project, SECTION_MOVES, "nip")];
    ck_assert(move->kind == MOVE_SUPPORT && move->power == 0 && move->area == 0);
    ck_assert(move->effects[0].status == STATUS_BURN && move->effects[0].on_other);
    driver_close(&driver);
}

TEST(a_fighter_gets_a_png_by_the_picker_or_a_drop_and_undo_brings_the_old_one_back) {
    Driver driver;
    Project *project = open_rules_tab(&driver);
    make_entry(&driver, SECTION_FIGHTERS, "Otter");
    driver_click(&driver, "rules.picture");
    driver_click(&driver, "picture.name");
    driver_type(&driver, write_png("drawn/Otter.PNG", 0xff30a040U).text);
    driver_click(&driver, "picture.ok");
    driver_click(&driver, "rules.picture.strike");
    driver_drop_file(&driver, write_png("drawn/lunge.png", 0xff30a040U).text);
    driver_click(&driver, "editor.save");
    driver_drop_file(&driver, write_png("drawn/pink.png", 0xfff080c0U).text);
    ck_assert_str_eq(fighter_of(project, "otter")->art, "otter-3");
    ck_assert_ptr_nonnull(art_drawing(driver.app.art, "fighters/strike", "otter-3"));

    driver_click(&driver, "editor.undo");
    const Drawing *drawing =
        art_drawing(driver.app.art, "fighters", fighter_of(project, "otter")->art);
    ck_assert_uint_eq(drawing->bitmap.pixels[0], 0xff30a040U);
    Path folder = project->folder;
    driver_click(&driver, "project.close");
    ck_assert(has_file(folder, "art/fighters/strike/otter-2.png"));
    ck_assert(!has_file(folder, "art/fighters/otter-1.PNG"));
    ck_assert(!has_file(folder, "art/fighters/otter-3.png"));
    driver_close(&driver);
}

TEST(a_backdrop_is_copied_into_the_project_from_a_storys_form) {
    Driver driver;
    Project *project = project_start(&driver, "Scenes");
    driver_skip_painting(&driver);
    Path harbour = write_png("drawn/Old Harbour.png", 0xff30a040U);
    driver_click(&driver, "maps.campaign");
    driver_click(&driver, "project.tab.story");
    driver_click(&driver, "story.add");
    driver_type(&driver, "Land!");
    driver_drop_file(&driver, harbour.text);
    ck_assert(driver_sees(&driver, "First choose what the picture is for"));
    const CampaignDraft *draft = project_screen_campaign(app_screen_state(&driver.app, "project"));
    driver_click(&driver, "line.backdrop.file");
    driver_drop_file(&driver, harbour.text);
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, "old-harbour-1"));
    ck_assert_msg(draft->faults.count == 0, "%s", draft->faults.items[0].error.text);
    Path folder = project->folder;
    driver_click(&driver, "editor.save");
    driver_click(&driver, "project.close");
    ck_assert(has_file(folder, "art/scenes/old-harbour-1.png"));
    driver_close(&driver);
}

TEST(a_picture_that_cannot_be_drawn_is_refused_by_name) {
    Driver driver;
    Project *project = open_rules_tab(&driver);
    driver_drop_file(&driver, write_png("blank.png", 0).text);
    ck_assert(driver_sees(&driver, "blank.png: the picture is blank"));
    ck_assert(!project_is_unsaved(project) &&
              !has_file(project->folder, "art/fighters/anvor-1.png"));
    driver_close(&driver);
}

TEST(a_new_fighter_is_in_the_maps_picker_at_once_and_cannot_be_removed_from_under_it) {
    Driver driver;
    Project *project = project_start(&driver, "Rules");
    driver_skip_painting(&driver);
    driver_click(&driver, "editor.new");
    driver_click(&driver, "editor.frame.ok");
    editor_place(&driver, "enemy", 4, 5);
    editor_place(&driver, "player", 2, 5);
    driver_click(&driver, "project.tab.rules");
    make_entry(&driver, SECTION_FIGHTERS, "Otter");
    driver_click(&driver, "project.tab.maps");
    editor_pick(&driver, "editor.field.member1", id_of(project, SECTION_FIGHTERS, "otter") + 1);
    driver_click(&driver, "project.tab.rules");
    driver_click(&driver, "editor.play");
    ck_assert_screen(&driver, "battle");
    app_pop(&driver.app);
    driver_click(&driver, "rules.remove");
    ck_assert(driver_sees(&driver, "untitled.tmx: this map uses it"));
    id_of(project, SECTION_FIGHTERS, "otter");
    driver_close(&driver);
}

TEST(a_move_an_item_or_a_terrain_can_be_removed_only_once_no_map_uses_it) {
    static const Section sections[] = {SECTION_MOVES, SECTION_ITEMS, SECTION_TERRAIN};
    Driver driver;
    Project *project = open_rules_tab(&driver);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        make_entry(&driver, sections[i], "Mine");
    }
    driver_click(&driver, "project.tab.maps");
    driver_click(&driver, "editor.new");
    driver_click(&driver, "editor.frame.ok");
    driver_click(&driver, "editor.terrain.mine");
    editor_click(&driver, 6, 6);
    editor_place(&driver, "player", 2, 5);
    Draft *draft = project_map(project, PROJECT_SKIRMISH_MAPS "/untitled.tmx");
    DRAFT_EDIT(draft, objects_set(draft, 1, FIELD_MOVES, "mine"));
    DRAFT_EDIT(draft, objects_set(draft, 1, FIELD_ITEM, "mine"));
    driver_click(&driver, "project.tab.rules");
    for (int i = 0; i < COUNT_OF(sections); i++) {
        show_section(&driver, sections[i]);
        driver_click(&driver, "rules.remove");
        ck_assert(driver_sees(&driver, "untitled.tmx: this map uses it"));
        driver_key(&driver, KEY_ESCAPE);
    }

    driver_click(&driver, "project.tab.maps");
    driver_click(&driver, "editor.terrain.plain");
    editor_click(&driver, 6, 6);
    DRAFT_EDIT(draft, objects_set(draft, 1, FIELD_MOVES, ""));
    DRAFT_EDIT(draft, objects_set(draft, 1, FIELD_ITEM, ""));
    driver_click(&driver, "project.tab.rules");
    for (int i = 0; i < COUNT_OF(sections); i++) {
        show_section(&driver, sections[i]);
        driver_click(&driver, "rules.remove");
        ck_assert_int_eq(rules_find(&project->rules, sections[i], "mine"), NONE);
    }
    driver_click(&driver, "project.tab.maps");
    ck_assert_int_eq(problems_count(&draft->survey.problems, SEVERITY_BROKEN), 0);
    driver_close(&driver);
}

TEST(unsaved_rules_are_recovered_with_their_pictures_and_the_map_that_uses_them) {
    Driver driver;
    Project *project = open_rules_tab(&driver);
    make_entry(&driver, SECTION_FIGHTERS, "Otter");
    driver_drop_file(&driver, write_png("otter.png", 0xff30a040U).text);
    driver_click(&driver, "project.tab.maps");
    driver_click(&driver, "editor.new");
    driver_click(&driver, "editor.frame.ok");
    editor_place(&driver, "player", 2, 5);
    editor_pick(&driver, "editor.field.member1", id_of(project, SECTION_FIGHTERS, "otter") + 1);
    driver_wait(&driver, 2 * WATCH_SECONDS);
    Path folder = project->folder;
    driver_close(&driver);

    Error error;
    driver_open(&driver);
    driver_skip_painting(&driver);
    ck_assert_ok(editor_screen_open(&driver.app, folder.text, &error), error);
    driver_click(&driver, "project.recover.0");
    project = project_shown(&driver);
    const Draft *draft = project_map(project, PROJECT_SKIRMISH_MAPS "/untitled.tmx");
    ck_assert_int_eq(draft->survey.scenario.placements[0].members[0].fighter,
                     id_of(project, SECTION_FIGHTERS, "otter"));
    ck_assert_ptr_nonnull(
        art_drawing(driver.app.art, "fighters", fighter_of(project, "otter")->art));
    driver_close(&driver);
}

TEST(a_bosss_states_and_phases_are_added_weighed_and_removed) {
    Driver driver;
    Project *project = open_rules_tab(&driver);
    make_entry(&driver, SECTION_BOSSES, "Crab");
    driver_click(&driver, "rules.boss.view.1");
    driver_click(&driver, "rules.weight.1");
    ck_assert_int_eq(boss_of(project, "crab")->phases[0].weights[1], 50);
    ck_assert(driver_sees(&driver, "38%"));
    driver_click(&driver, "rules.phase.add");
    driver_click(&driver, "rules.state.add");
    editor_pick(&driver, "rules.field.states.4.do", BOSS_SUMMON);
    driver_click(&driver, "rules.weight.4.exact.more");
    driver_audit(&driver);
    const Boss *boss = boss_of(project, "crab");
    ck_assert(boss->phases[1].below == 50 && boss->states[4].summons[0] != NONE);
    ck_assert(boss->phases[0].weights[4] == 20 && boss->phases[1].weights[4] == 21);

    driver_click(&driver, "rules.state.1");
    driver_click(&driver, "rules.state.remove");
    ck_assert_int_eq(boss_of(project, "crab")->phases[1].weights[3], 21);
    driver_click(&driver, "rules.phase.remove");
    ck_assert_int_eq(boss_of(project, "crab")->phase_count, 1);
    driver_click(&driver, "rules.boss.view.0");
    driver_click(&driver, "rules.try");
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

static int count_marks(const StateSample *sample, MarkKind kind) {
    int count = 0;
    for (int i = 0; i < TRIAL_WIDTH * TRIAL_HEIGHT; i++) {
        count += sample->marks[i / TRIAL_WIDTH][i % TRIAL_WIDTH] >> kind & 1;
    }
    return count;
}

TEST(a_trial_gives_the_engines_marks_odds_and_draws) {
    enum { ADVANCE, BACKSTEP, CLEAVE, STOMP, MUSTER = 6 };
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    BossTrial trial = {&rules, rules_find(&rules, SECTION_BOSSES, "decasys"), 0, tile_at(13, 4)};
    StateSample stomp = boss_trial_state(trial, STOMP);
    ck_assert_int_eq(count_marks(&stomp, MARK_BLOW), 6 * 6 - 2 * 2);
    ck_assert_int_eq(count_marks(&stomp, MARK_SHOCKWAVE), 8 * 8 - 6 * 6);
    ck_assert_int_gt(boss_trial_state(trial, MUSTER).summoned_count, 0);
    ck_assert_int_lt(boss_trial_state(trial, BACKSTEP).boss_after.x, TRIAL_BOSS_X);
    BossOdds odds = boss_trial_odds(trial);
    ck_assert(odds.weights[ADVANCE] > 0 && odds.weights[CLEAVE] == 0);
    for (trial.phase = 0; trial.phase < 2; trial.phase++) {
        DrawSample draws = boss_trial_draws(trial, 1);
        ck_assert_int_eq(draws.total, TRIAL_FIGHTS * TRIAL_DRAWS);
        ck_assert_int_gt(draws.counts[STOMP], 0);
    }
    rules_free(&rules);
}

TEST(an_entry_that_was_written_by_hand_stays_in_its_file_and_one_in_use_is_kept) {
    test_write_file("mod/rules/a.json",
                    "{\"moves\": {\"nip\": {\"element\": \"ice\", \"kind\": \"magic\", \"power\": "
                    "5}}, \"fighters\": {\"tindra\": {\"moves\": {\"nip\": 1}}}}");
    test_write_file("mod/rules/b.json", "{\"moves\": {\"nip\": {\"range\": 2}}}");
    Rules rules;
    Project project;
    RuleBook book = {0};
    RuleName nip = {SECTION_MOVES, "nip"};
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    ck_assert_ok(project_open(&project, test_scratch_path("mod").text, &rules, &error), error);
    rule_book_follow(&book, &project);
    ck_assert(!rule_book_remove(&book, nip, &error));
    ck_assert_contains(error.text, "fighters.tindra.moves: unknown move \"nip\"");
    json_object_set_new(json_object_get(rule_book_section(&book, SECTION_MOVES), "nip"), "power",
                        json_integer(9));
    ck_assert_ok(rule_book_commit(&book, nip, 0, &error), error);
    project_update(&project);
    const Move *move = &project.rules.moves[id_of(&project, SECTION_MOVES, "nip")];
    ck_assert(move->power == 9 && move->range == 2);
    assert_document(&project, "rules/b.json", "{\"moves\":{}}");
    ck_assert_ptr_null(project_file(&project, "rules/moves.json"));
    rule_book_free(&book);
    project_close(&project);
    rules_free(&rules);
}

TEST(a_project_whose_rules_were_saved_and_undone_is_still_a_mod) {
    Driver driver;
    Project *project = open_rules_tab(&driver);
    make_entry(&driver, SECTION_MOVES, "Nip");
    driver_click(&driver, "editor.save");
    driver_click(&driver, "editor.undo");
    driver_click(&driver, "editor.save");
    test_use_mod(project->folder.text);
    Rules saved;
    Error error;
    ck_assert_ok(rules_read_game(&saved, &error), error);
    ck_assert_int_eq(rules_find(&saved, SECTION_MOVES, "nip"), NONE);
    rules_free(&saved);
    driver_close(&driver);
}

TEST(random_clicks_in_each_section_never_leave_the_rules_unreadable) {
    static const char *const avoid[] = {"project.",      "editor.play",   "rules.try",
                                        "rules.picture", "rules.section", NULL};
    Driver driver;
    Project *project = open_rules_tab(&driver);
    for (Section section = 0; section < SECTION_COUNT && driver_has(&driver, "rules.new");
         section++) {
        make_entry(&driver, section, "Mine");
        if (section == SECTION_BOSSES) {
            driver_click(&driver, "rules.boss.view.1");
        }
        driver_click_randomly(&driver, (Clicker){section + 1, 40, avoid});
        ck_assert_str_eq(project->rules_error.text, "");
        driver_key(&driver, KEY_ESCAPE);
    }
    driver_close(&driver);
}

TEST(a_fighter_and_a_boss_go_from_their_forms_to_a_map_once_each) {
    Driver driver;
    Project *project = project_start(&driver, "Rules");
    driver_skip_painting(&driver);
    driver_click(&driver, "project.tab.rules");
    make_entry(&driver, SECTION_FIGHTERS, "Otter");
    driver_click(&driver, "rules.place");
    driver_click(&driver, "editor.new");
    driver_click(&driver, "editor.frame.ok");
    ck_assert(driver_sees(&driver, "Click the tile where Otter starts."));
    editor_click(&driver, 2, 5);
    editor_click(&driver, 3, 5);
    driver_click(&driver, "project.tab.rules");
    make_entry(&driver, SECTION_BOSSES, "Grum");
    driver_click(&driver, "rules.place");
    editor_click(&driver, 8, 5);
    const Scenario *scenario =
        &project_map(project, PROJECT_SKIRMISH_MAPS "/untitled.tmx")->survey.scenario;
    ck_assert_int_eq(scenario->placement_count, 2);
    ck_assert_int_eq(scenario->placements[0].members[0].fighter,
                     id_of(project, SECTION_FIGHTERS, "otter"));
    ck_assert_int_eq(scenario->placements[1].boss, id_of(project, SECTION_BOSSES, "grum"));
    driver_close(&driver);
}
