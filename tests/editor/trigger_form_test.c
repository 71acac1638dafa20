/* Triggers, villages, levers and stars, by the mouse. */
#include "setup.h"

static const Scenario *scenario_of(const Editor *editor) {
    return &editor->draft->survey.scenario;
}

static Editor *open_with_squads(Driver *driver) {
    Editor *editor = editor_open(driver, NULL);
    driver_skip_painting(driver);
    editor_place(driver, "player", 1, 1);
    editor_place(driver, "enemy", 6, 4);
    return editor;
}

static void expect_no_problems(const Editor *editor) {
    const Problems *problems = &editor->draft->survey.problems;
    ck_assert_msg(problems->list.count == 0, "%s", problem_describe(problems->list.items).text);
}

TEST(a_recruit_takes_one_click_and_one_undo_and_a_village_two_clicks) {
    Driver driver;
    Editor *editor = open_with_squads(&driver);
    driver_click(&driver, "editor.ready.recruit");
    const Trigger *talk = scenario_of(editor)->triggers;
    ck_assert(talk->kind == TRIGGER_TALKED && trigger_acts_on(talk, DO_ENLIST, talk->subject));
    ck_assert(driver_sees(&driver, "Any player squad talks to Squad 2"));
    editor_place(&driver, "village", 3, 3);
    ck_assert_int_eq(scenario_of(editor)->fixtures[0].gold, 100);
    expect_no_problems(editor);
    driver_click(&driver, "editor.undo");
    driver_click(&driver, "editor.undo");
    ck_assert_int_eq(editor->draft->map.objects.count, 2);
    driver_close(&driver);
}

TEST(a_lever_is_tied_to_the_tiles_that_are_dragged_over_next) {
    Driver driver;
    Editor *editor = open_with_squads(&driver);
    driver_click(&driver, "editor.tab.0");
    editor_pick(&driver, "editor.field.objective", OBJECTIVE_SEIZE);
    editor_place(&driver, "lever", 3, 3);
    driver_click(&driver, "editor.ready.passage");
    editor_drag(&driver, tile_at(8, 1), tile_at(8, 3));
    const Trigger *pull = scenario_of(editor)->triggers;
    ck_assert(pull->kind == TRIGGER_USED && area_tile_count(pull->actions[0].area) == 3);
    ck_assert(driver_has(&driver, "editor.field.do1_terrain"));
    ck_assert_int_eq(scenario_of(editor)->objective.goal.width, 0);
    editor_place(&driver, "area", 10, 2);
    expect_no_problems(editor);
    driver_close(&driver);
}

TEST(actions_keep_their_details_when_they_are_reordered_or_one_is_removed) {
    Driver driver;
    Editor *editor = open_with_squads(&driver);
    editor_place(&driver, "trigger", 0, 0);
    editor_pick(&driver, "editor.add_action", DO_SET);
    editor_pick(&driver, "editor.add_action", DO_HEAL);
    editor_pick(&driver, "editor.field.do2_squad", 1 + TEAM_ENEMY);
    editor_pick(&driver, "editor.add_action", DO_GOLD);
    driver_click(&driver, "editor.field.do3_gold.more");
    driver_click(&driver, "editor.clause.earlier");
    driver_click(&driver, "editor.clause.do1.remove");
    const Trigger *trigger = scenario_of(editor)->triggers;
    ck_assert_int_eq(trigger->action_count, 2);
    ck_assert(trigger->actions[0].kind == DO_GOLD && trigger->actions[0].amount == 110);
    ck_assert(trigger->actions[1].kind == DO_HEAL && trigger->actions[1].whose == TEAM_ENEMY);
    expect_no_problems(editor);
    driver_close(&driver);
}

/* Adds each kind in turn, and removes it. */
static void audit_clauses(Driver *driver, const char *picker, const char *remove, FieldId head) {
    for (int kind = 1; kind < schema_fields[head].choices.count; kind++) {
        editor_pick(driver, picker, kind);
        driver_audit_once(driver);
        ck_assert(!driver_sees(driver, "{"));
        driver_click(driver, remove);
    }
}

TEST(every_sentence_is_filled_in_and_every_form_fits_in_both_languages) {
    static const char *const languages[] = {"en", "ko"};
    Driver driver;
    Editor *editor = open_with_squads(&driver);
    editor_place(&driver, "trigger", 0, 0);
    for (int i = 0; i < COUNT_OF(languages); i++) {
        driver_set_language(&driver, languages[i]);
        driver_click(&driver, "editor.tab.1");
        inspect_object(editor->inspector.inspected, 0);
        inspect_object(editor->inspector.inspected, 3);
        for (int kind = TRIGGER_KIND_COUNT - 1; kind >= 0; kind--) {
            editor_pick(&driver, "editor.field.when", kind);
            driver_audit_once(&driver);
            ck_assert(!driver_sees(&driver, "{"));
        }
        audit_clauses(&driver, "editor.add_condition", "editor.clause.if1.remove", FIELD_IF);
        audit_clauses(&driver, "editor.add_action", "editor.clause.do1.remove", FIELD_DO);
        driver_click(&driver, "editor.tab.0");
        audit_clauses(&driver, "editor.add_star", "editor.clause.star1.remove", FIELD_STAR);
    }
    driver_close(&driver);
}

TEST(a_ready_speech_takes_the_typing_and_a_second_press_leads_back_to_it) {
    Driver driver;
    Editor *editor = open_with_squads(&driver);
    int foe = editor->inspected.object;
    driver_click(&driver, "editor.ready.recruit");
    int talk = editor->inspected.object;
    driver_type(&driver, "I yield");
    ck_assert_contains(field_text(draft_subject(editor->draft, talk), FIELD_DO + DO_PART_DIALOGUE),
                       ": I yield");
    ck_assert(driver_has(&driver, "editor.do1.add_line") &&
              !driver_has(&driver, "editor.add_line"));
    inspect_object(&editor->inspected, foe);
    driver_click(&driver, "editor.tab.1");
    driver_click(&driver, "editor.ready.recruit");
    ck_assert_int_eq(editor->inspected.object, talk);
    ck_assert_int_eq(scenario_of(editor)->trigger_count, 1);
    driver_close(&driver);
}
