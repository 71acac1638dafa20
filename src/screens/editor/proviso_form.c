/* The conditions of an arrow or of a line, each as a sentence made with pickers. */
#include "screens/editor/campaign_tab.h"

typedef struct Phrase {
    const char *label;
    CampaignTestKind kind;
    bool counts;
    bool negated;
} Phrase;

static const Phrase phrases[] = {
    {N_("If a flag is set"), TEST_FLAG, false, false},
    {N_("If a flag is not set"), TEST_FLAG, false, true},
    {N_("If a counter is at least"), TEST_FLAG, true, false},
    {N_("If a counter is below"), TEST_FLAG, true, true},
    {N_("If a chapter was played"), TEST_PLAYED, false, false},
    {N_("If a chapter was not played"), TEST_PLAYED, false, true},
    {N_("If the stars are at least"), TEST_STARS, true, false},
    {N_("If the stars are fewer than"), TEST_STARS, true, true},
    {N_("If a fighter has joined"), TEST_JOINED, false, false},
    {N_("If a fighter has not joined"), TEST_JOINED, false, true},
};

static const char *first_flag(const CampaignDraft *draft) {
    return draft->flags.count > 0 ? draft->flags.items[0] : "flag1";
}

/* This and the pickers below return whether they changed the test. */
static bool phrase_picker(TabContext *context, const char *id, Rect rect, CampaignTest *test) {
    const char *labels[COUNT_OF(phrases)];
    int chosen = 0;
    for (int i = 0; i < COUNT_OF(phrases); i++) {
        labels[i] = phrases[i].label;
        if (phrases[i].kind == test->kind && phrases[i].negated == test->negated &&
            phrases[i].counts == (test->least > 0)) {
            chosen = i;
        }
    }
    if (!ui_picker(context->ui, id, rect, &chosen,
                   (Choices){labels, COUNT_OF(labels), NULL, true})) {
        return false;
    }
    const Phrase *phrase = &phrases[chosen];
    if (phrase->kind != test->kind) {
        *test = (CampaignTest){phrase->kind, first_flag(context->campaign), .subject = NONE};
    }
    test->least = phrase->counts ? max_int(1, test->least) : 0;
    test->negated = phrase->negated;
    return true;
}

static bool flag_picker(TabContext *context, const char *id, Rect rect, CampaignTest *test) {
    const FlagNames *flags = &context->campaign->flags;
    const char **labels = ui_scratch(context->ui, (size_t)flags->count + 1, sizeof *labels);
    int chosen = flags->count;
    labels[chosen] = test->flag;
    for (int i = 0; i < flags->count; i++) {
        labels[i] = flags->items[i];
        chosen = text_equal_any_case(labels[i], test->flag) ? i : chosen;
    }
    Choices choices = {labels, max_int(flags->count, chosen + 1), NULL, false};
    bool changed = ui_picker(context->ui, id, rect, &chosen, choices);
    test->flag = labels[chosen];
    return changed;
}

static Choices chapter_choices(TabContext *context) {
    const Campaign *campaign = &context->campaign->campaign;
    const char **labels = ui_scratch(context->ui, (size_t)campaign->chapter_count, sizeof *labels);
    for (int i = 0; i < campaign->chapter_count; i++) {
        labels[i] = chapter_title(context->ui, &campaign->chapters[i]);
    }
    return (Choices){labels, campaign->chapter_count, NULL, false};
}

static bool subject_row(TabContext *context, Form *form, const char *id, CampaignTest *test) {
    Ui *ui = context->ui;
    Rect row = cut_top(&form->room, EDITOR_ROW, EDITOR_GAP);
    cut_right(&row, UI_ROW, EDITOR_GAP);
    const char *subject = ui_format(ui, "%s.subject", id);
    int most = test->kind == TEST_STARS ? CHAPTERS_MAX * STARS_MAX : FLAG_VALUE_MAX;
    bool changed =
        test->least > 0 &&
        form_stepper(form, ui_format(ui, "%s.least", id),
                     test->kind == TEST_STARS ? row : cut_right(&row, row.width / 2, EDITOR_GAP),
                     &test->least, (Span){1, most, 1});
    switch (test->kind) {
    case TEST_FLAG:
        return flag_picker(context, subject, row, test) || changed;
    case TEST_PLAYED:
        return ui_picker(ui, subject, row, &test->subject, chapter_choices(context));
    case TEST_JOINED:
        return ui_picker(ui, subject, row, &test->subject,
                         campaign_rule_choices(context, SECTION_FIGHTERS, NULL));
    case TEST_STARS:
        break;
    }
    return changed;
}

/* A null `test` removes it. */
static void put_test(TabContext *context, int arrow, int index, const CampaignTest *test) {
    CampaignDraft *draft = context->campaign;
    json_t *owner = arrow == NONE
                        ? campaign_edit_line(draft, context->project->place)
                        : campaign_edit_arrow(draft, context->project->place.chapter, arrow);
    json_put_item(owner, "if", index, test ? campaign_test_json(draft, test) : NULL);
    campaign_commit(context, NULL);
}

/* At a fork, the opposite of another arrow's condition is most likely what is wanted. */
static CampaignTest new_test(const TabContext *context, int arrow) {
    const CampaignDraft *draft = context->campaign;
    const Chapter *chapter =
        arrow == NONE ? NULL : &draft->campaign.chapters[context->project->place.chapter];
    for (int i = 0; chapter && i < chapter->arrow_count; i++) {
        if (i != arrow && chapter->arrows[i].proviso.count == 1) {
            CampaignTest opposite = chapter->arrows[i].proviso.tests[0];
            opposite.negated = !opposite.negated;
            return opposite;
        }
    }
    return (CampaignTest){draft->flags.count > 0 ? TEST_FLAG : TEST_PLAYED, first_flag(draft),
                          .subject = NONE};
}

void proviso_form(TabContext *context, Form *form, Proviso proviso, int arrow) {
    Ui *ui = context->ui;
    const char *owner = arrow == NONE ? "line.if" : ui_format(ui, "arrow.%d.if", arrow);
    for (int i = 0; i < proviso.count; i++) {
        const char *id = ui_format(ui, "%s.%d", owner, i);
        CampaignTest test = proviso.tests[i];
        Rect row = cut_top(&form->room, EDITOR_ROW, EDITOR_GAP);
        bool removes =
            ui_button(ui, ui_format(ui, "%s.remove", id), cut_right(&row, UI_ROW, EDITOR_GAP),
                      (Button){.icon = "close", .tooltip = tr(ui, "Remove the condition")});
        bool changed = phrase_picker(context, ui_format(ui, "%s.kind", id), row, &test);
        changed |= subject_row(context, form, id, &test);
        if (test.kind == TEST_FLAG && context->campaign->flags.count == 0) {
            form_note(form, tr(ui, "There are no flags yet. An event on a map can set one, and so "
                                   "can a chapter, under Rewards."));
        }
        if (removes || changed) {
            put_test(context, arrow, i, removes ? NULL : &test);
        }
    }
    if (proviso.count < CAMPAIGN_TESTS_MAX &&
        form_button(form, ui_format(ui, "%s.add", owner),
                    (Button){proviso.count ? tr(ui, "And only if…") : tr(ui, "Only if…"),
                             .icon = "plus"})) {
        CampaignTest test = new_test(context, arrow);
        put_test(context, arrow, proviso.count, &test);
    }
}
