#include "screens/editor/boss_page.h"

#include "base/hash.h"
#include "panels/hud.h"

enum {
    SQUAD_START_STEPS = 2,
    STATE_NAME_WIDTH = 150,
    ODDS_WIDTH = 56,
    STATE_ICON = 20,
    ADD_WIDTH = 200,
    NEW_WEIGHT = 20,
    PHASE_TAB_WIDTH = 124,
};

/* It has the most to show. */
static int first_strike(const Boss *boss) {
    for (int i = 0; i < boss->state_count; i++) {
        if (boss->states[i].action == BOSS_STRIKE) {
            return i;
        }
    }
    return 0;
}

void boss_page_follow(BossPage *page, const Project *project, Id boss) {
    const Boss *shown = &project->rules.bosses[boss];
    if (!page->sampled || page->boss != boss) {
        *page = (BossPage){
            .boss = boss,
            .state = first_strike(shown),
            .squad = tile_at(TRIAL_BOSS_X + BOSS_SIZE - 1 + SQUAD_START_STEPS, TRIAL_BOSS_Y)};
    }
    page->phase = min_int(page->phase, shown->phase_count - 1);
    page->state = min_int(page->state, shown->state_count - 1);
    uint64_t wanted = HASH_FIELDS(page->seed, project->rules_revision, boss, page->phase,
                                  page->state, page->squad.x, page->squad.y);
    if (wanted != page->sampled) {
        BossTrial trial = {&project->rules, boss, page->phase, page->squad};
        page->sampled = wanted;
        page->odds = boss_trial_odds(trial);
        page->marks = boss_trial_state(trial, page->state);
        page->draws = boss_trial_draws(trial, page->seed);
    }
}

static const Boss *boss_of(const ShownRecord *entry) {
    return entry->scope.record;
}

/* For a change to several of its keys. Takes `entry` over. */
static void replace_entry(RuleForm *form, json_t *entry) {
    rule_form_set_key(form, rule_book_section(form->book, SECTION_BOSSES), form->entry.id, entry,
                      NULL);
}

/* It starts with the weights of the one before. */
static void add_phase(RuleForm *form, const ShownField *phases) {
    const Boss *boss = boss_of(phases->record);
    json_t *weights = json_object();
    for (int i = 0; i < boss->state_count; i++) {
        int weight = boss->phases[boss->phase_count - 1].weights[i];
        if (weight != NONE) {
            json_object_set_new(weights, boss->states[i].label.id, json_integer(weight));
        }
    }
    json_t *list = phases->value ? json_deep_copy(phases->value) : json_array();
    json_array_append_new(list, json_pack("{so}", "weights", weights));
    rule_form_set(form, phases, list);
}

static void phase_tabs(BossPage *page, RuleForm *form, const ShownField *phases) {
    Ui *ui = form->form.ui;
    const Boss *boss = boss_of(phases->record);
    Rect row = cut_top(&form->form.room, EDITOR_ROW, EDITOR_GAP);
    for (int i = 0; i < boss->phase_count; i++) {
        Button tab = {
            i == 0 ? tr(ui, "At the start")
                   : tr(ui, "From {percent}% HP", ARGS(INT_ARG("percent", boss->phases[i].below))),
            .selected = i == page->phase};
        if (ui_button(ui, ui_format(ui, "rules.phase.%d", i),
                      cut_left(&row, PHASE_TAB_WIDTH, EDITOR_GAP), tab)) {
            page->phase = i;
        }
    }
    if (boss->phase_count < BOSS_PHASES_MAX &&
        ui_button(ui, "rules.phase.add", cut_left(&row, PHASE_TAB_WIDTH, 0),
                  (Button){tr(ui, "Phase"), "plus",
                           .tooltip = tr(ui, "Add a phase: other weights, for when it is hurt")})) {
        add_phase(form, phases);
        page->phase = boss->phase_count;
    }
}

static void phase_form(RuleForm *form, const ShownField *phases, int index) {
    Ui *ui = form->form.ui;
    ShownRecord phase = rule_form_inside(form, phases, index);
    rule_form_record(form, &phase, JSON_KEYS("weights"));
    Rect row = cut_top(&form->form.room, EDITOR_ROW, UI_GAP);
    if (ui_button(ui, "rules.phase.remove", cut_right(&row, ADD_WIDTH, 0),
                  (Button){tr(ui, "Remove this phase"), .icon = "trash"})) {
        json_t *list = json_deep_copy(phases->value);
        json_array_remove(list, (size_t)index);
        rule_form_set(form, phases, list);
    }
}

static void odds_label(Ui *ui, Rect rect, const BossPage *page, int state, int weight) {
    const BossOdds *odds = &page->odds;
    bool is_barred = weight > 0 && odds->weights[state] == 0;
    ui_label(ui, rect, hud_percent(ui, (double)odds->weights[state] / odds->total),
             STYLE(FACE_LABEL, 14, is_barred ? COLOUR_WARNING : COLOUR_TEXT, ALIGN_RIGHT));
    ui_tooltip(ui, rect, NULL,
               is_barred && odds->forced
                   ? tr(ui, "Another state is forced, with the squad where it "
                            "stands in the preview.")
               : is_barred ? tr(ui, "It is barred, with the squad where it stands in the preview.")
                           : tr(ui, "The odds of its first draw, with the squad where it stands "
                                    "in the preview."));
}

/* The first phase's weights are in the states. */
static void set_weight(BossPage *page, RuleForm *form, const ShownRecord *state, const char *id,
                       int weight) {
    const json_t *phases = json_object_get(rule_form_entry(form).json, "phases");
    json_t *weights = json_object_get(json_array_get(phases, (size_t)page->phase - 1), "weights");
    rule_form_set_key(form, weights ? weights : state->json, weights ? state->scope.id : "weight",
                      json_integer(weight), ui_format(form->form.ui, "%s.%d", id, page->phase));
}

static void weight_row(BossPage *page, RuleForm *form, const ShownField *states, int index) {
    Ui *ui = form->form.ui;
    const Boss *boss = boss_of(states->record);
    const char *id = ui_format(ui, "rules.weight.%d", index);
    Rect row = cut_top(&form->form.room, EDITOR_ROW, 2);
    Rect name = cut_left(&row, STATE_NAME_WIDTH, EDITOR_GAP);
    if (ui_card(ui, ui_format(ui, "rules.state.%d", index), name, index == page->state).clicked) {
        page->state = index;
    }
    name = rect_inset(name, EDITOR_GAP, 0);
    ui_icon(ui, cut_left(&name, STATE_ICON, EDITOR_GAP), hud_boss_icon(boss->states[index].action));
    ui_label_cut(ui, name, tr(ui, boss->states[index].label.name), STYLE_LABEL);
    int weight = max_int(boss->phases[page->phase].weights[index], 0);
    odds_label(ui, cut_right(&row, ODDS_WIDTH, 0), page, index, weight);
    ShownRecord state = rule_form_inside(form, states, index);
    ShownField field = rule_form_find(form, &state, "weight");
    if (rule_form_slider(form, id, row, &field.field, &weight)) {
        set_weight(page, form, &state, id, weight);
    }
}

static void weight_captions(RuleForm *form) {
    Ui *ui = form->form.ui;
    Rect row = cut_top(&form->form.room, EDITOR_ROW * 2 / 3, 0);
    ui_tooltip(ui, row, tr(ui, "States"),
               tr(ui, "Each turn the boss draws one state, by these weights, and shows it a turn "
                      "ahead. No state but its advance and its rest comes twice in a row."));
    ui_label(ui, cut_left(&row, STATE_NAME_WIDTH, 2 * UI_GAP), tr(ui, "States"), STYLE_CAPTION);
    ui_label(ui, cut_right(&row, ODDS_WIDTH, 0), tr(ui, "Odds"),
             style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    ui_label(ui, row, tr(ui, "Weight"), STYLE_CAPTION);
}

/* A strike, which can be drawn in every phase. */
static void add_state(RuleForm *form, const ShownRecord *entry) {
    Ui *ui = form->form.ui;
    json_t *copy = json_deep_copy(entry->json);
    json_t *states = json_object_get(copy, "states");
    const char *id;
    int number = 0;
    do {
        id = ui_format(ui, "strike_%d", ++number);
    } while (json_object_get(states, id));
    json_object_set_new(states, id,
                        json_pack("{ss ss si si}", "name",
                                  tr(ui, "Strike {number}", ARGS(INT_ARG("number", number))), "do",
                                  "strike", "reach", SQUAD_START_STEPS, "weight", NEW_WEIGHT));
    const json_t *phases = json_object_get(copy, "phases");
    for (size_t i = 0; i < json_array_size(phases); i++) {
        json_object_set_new(json_object_get(json_array_get(phases, i), "weights"), id,
                            json_integer(NEW_WEIGHT));
    }
    replace_entry(form, copy);
}

static void state_form(BossPage *page, RuleForm *form, const ShownField *states) {
    Ui *ui = form->form.ui;
    const Boss *boss = boss_of(states->record);
    ShownRecord state = rule_form_inside(form, states, page->state);
    ui_rule(ui, cut_top(&form->form.room, UI_GAP, EDITOR_GAP));
    Rect row = cut_top(&form->form.room, EDITOR_ROW, EDITOR_GAP);
    Button remove = {tr(ui, "Remove this state"), .icon = "trash"};
    if (page->state == boss->rest) {
        remove.refusal = tr(ui, "A boss needs this state, for when no other can be drawn.");
    }
    if (ui_button(ui, "rules.state.remove", cut_right(&row, ADD_WIDTH, UI_GAP), remove)) {
        rule_form_set_key(form, states->value, state.scope.id, NULL, NULL);
    }
    ui_label_cut(ui, row, tr(ui, boss->states[page->state].label.name), STYLE_HEADING);
    rule_form_record(form, &state, JSON_KEYS("weight"));
}

void boss_page_form(BossPage *page, RuleForm *form) {
    Ui *ui = form->form.ui;
    ShownRecord entry = rule_form_entry(form);
    const Boss *boss = boss_of(&entry);
    ShownField phases = rule_form_find(form, &entry, "phases");
    ShownField states = rule_form_find(form, &entry, "states");
    /* What is chosen here may not exist until the change is made, so the frame ends on a copy. */
    BossPage shown = *page;
    phase_tabs(page, form, &phases);
    if (shown.phase > 0) {
        phase_form(form, &phases, shown.phase - 1);
    }
    weight_captions(form);
    for (int i = 0; i < boss->state_count; i++) {
        weight_row(&shown, form, &states, i);
    }
    page->state = shown.state;
    cut_top(&form->form.room, EDITOR_GAP, 0);
    Rect row = cut_top(&form->form.room, EDITOR_ROW, EDITOR_GAP);
    if (ui_button(ui, "rules.state.add", cut_left(&row, STATE_NAME_WIDTH, 0),
                  (Button){tr(ui, "Add a state"), "plus",
                           .disabled = boss->state_count == BOSS_STATES_MAX})) {
        add_state(form, &entry);
        page->state = boss->state_count;
    }
    state_form(&shown, form, &states);
}
