/* The form under the story's preview: one line's words, speaker, scene and conditions. */
#include "panels/story_stage.h"
#include "screens/editor/campaign_tab.h"

enum { TEXT_HEIGHT = 62, NARRATOR = 0, STRANGER = 1, FIRST_BODY = 2 };

static json_t *edit(TabContext *context) {
    return campaign_edit_line(context->campaign, context->place);
}

static void set_text(TabContext *context, const char *key, const char *text) {
    json_put_text(edit(context), key, text);
    campaign_commit(context, NULL);
}

/* The portrait that a speaker of that name has anywhere in the campaign, or "". */
static const char *known_portrait(const Campaign *campaign, const char *speaker) {
    for (int chapter = 0; chapter < campaign->chapter_count; chapter++) {
        for (int part = 0; part < KIND_COUNT(STORY_PARTS); part++) {
            Story story = campaign_story(campaign, chapter, part);
            for (int i = 0; i < story.count; i++) {
                if (*story.lines[i].portrait && text_equal(story.lines[i].speaker, speaker)) {
                    return story.lines[i].portrait;
                }
            }
        }
    }
    return "";
}

static void speaker_picker(TabContext *context, Rect rect, const StoryLine *line) {
    Ui *ui = context->ui;
    const Rules *rules = &context->project->rules;
    int fighters = rules->counts[SECTION_FIGHTERS];
    int count = FIRST_BODY + fighters + rules->counts[SECTION_BOSSES];
    const char **ids = ui_scratch(ui, (size_t)count, sizeof *ids);
    const char **labels = ui_scratch(ui, (size_t)count, sizeof *labels);
    ids[NARRATOR] = "";
    labels[NARRATOR] = tr(ui, "Narrator");
    ids[STRANGER] = tr(ui, "Stranger");
    labels[STRANGER] = tr(ui, "Someone else");
    int chosen = *line->speaker ? STRANGER : NARRATOR;
    for (int i = FIRST_BODY; i < count; i++) {
        int body = i - FIRST_BODY;
        ids[i] = body < fighters ? rules_id(rules, SECTION_FIGHTERS, (Id)body)
                                 : rules_id(rules, SECTION_BOSSES, (Id)(body - fighters));
        labels[i] = story_speaker_name(ui, rules, ids[i]);
        chosen = text_equal(ids[i], line->speaker) ? i : chosen;
    }
    if (ui_picker(ui, "line.speaker", rect, &chosen, (Choices){labels, count, NULL, false})) {
        json_put_text(edit(context), "portrait", "");
        set_text(context, "speaker", ids[chosen]);
    }
}

/* A name typed over a fighter's keeps that fighter's figure. */
static void name_field(TabContext *context, LineForm *form, Rect rect, const StoryLine *line) {
    Ui *ui = context->ui;
    const Rules *rules = &context->project->rules;
    bool is_body = !form->types_name && rules_find_body(rules, line->speaker);
    TextField field = form_text_field(ui, is_body ? "" : line->speaker);
    field.hint = tr(ui, "or type any name");
    FieldResult result = ui_text_field(ui, "line.name", rect, field);
    form->types_name = result.editing && (form->types_name || result.changed);
    if (result.changed) {
        const char *known = known_portrait(&context->campaign->campaign, field.text);
        json_put_text(edit(context), "speaker", field.text);
        json_put_text(edit(context), "portrait",
                      *known                        ? known
                      : is_body && !*line->portrait ? line->speaker
                                                    : line->portrait);
        campaign_commit(context, "line.name");
    }
}

static void figure_rows(TabContext *context, Form *form, const StoryLine *line) {
    static const char *const sides[] = {STAGE_SIDES(KIND_NAME)};
    static const char *const poses[] = {STORY_POSES(KIND_NAME)};
    Ui *ui = context->ui;
    Rect row = form_row(form, tr(ui, "Portrait"));
    Rect half = rect_column(row, 1, 2, EDITOR_GAP);
    bool has_own = rules_find_body(&context->project->rules, line->speaker);
    const char *portrait = picture_picker(
        context, "line.portrait", rect_column(row, 0, 2, EDITOR_GAP), CAMPAIGN_PORTRAITS,
        line->portrait, has_own ? tr(ui, "The speaker's own") : tr(ui, "None"));
    if (portrait) {
        set_text(context, "portrait", portrait);
    }
    int pose = line->pose;
    int side = line->side;
    if (ui_picker(ui, "line.pose", rect_column(half, 0, 2, EDITOR_GAP), &pose,
                  (Choices){poses, POSE_COUNT, NULL, true})) {
        set_text(context, "pose", pose == POSE_STANDING ? "" : story_pose_ids[pose]);
    }
    if (ui_picker(ui, "line.side", rect_column(half, 1, 2, EDITOR_GAP), &side,
                  (Choices){sides, SIDE_COUNT, NULL, true})) {
        set_text(context, "side", side == SIDE_EITHER ? "" : stage_side_ids[side]);
    }
}

void line_form(TabContext *context, LineForm *state, Rect rect, const StoryLine *line) {
    Ui *ui = context->ui;
    Form *form = &state->form;
    form->app = context->app;
    form->ui = ui;
    form_begin(form, "line.form", rect, 0);
    TextField words = form_text_field(ui, line->text);
    words.multiline = true;
    words.hint = tr(ui, "What is said");
    if (ui_text_field(ui, "line.text", cut_top(&form->room, TEXT_HEIGHT, EDITOR_GAP), words)
            .changed) {
        json_object_set_new(edit(context), "text", json_string(words.text));
        campaign_commit(context, "line.text");
    }
    Rect row = form_row(form, tr(ui, "Speaker"));
    speaker_picker(context, rect_column(row, 0, 2, EDITOR_GAP), line);
    name_field(context, state, rect_column(row, 1, 2, EDITOR_GAP), line);
    if (*line->speaker) {
        figure_rows(context, form, line);
    }
    const char *backdrop = picture_picker(
        context, "line.backdrop", rect_column(form_row(form, tr(ui, "Backdrop")), 0, 2, EDITOR_GAP),
        CAMPAIGN_SCENES, line->backdrop, NULL);
    if (backdrop) {
        set_text(context, "backdrop", backdrop);
    }
    proviso_form(context, form, line->proviso, NONE);
    form_end(form);
}
