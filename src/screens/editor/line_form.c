/* The form under the story's preview: one line's words, speaker, scene and conditions. */
#include "panels/story_stage.h"
#include "screens/editor/campaign_tab.h"

enum { TEXT_HEIGHT = 62 };

static json_t *edit(TabContext *context) {
    return campaign_edit_line(context->campaign, context->project->place);
}

static void set_text(TabContext *context, const char *key, const char *text) {
    json_put_text(edit(context), key, text);
    campaign_commit(context, NULL);
}

typedef struct Speaker {
    const char *id; /* or the name, of one who is not in the rules */
    const char *portrait;
} Speaker;

typedef ARRAY(Speaker) Speakers;

static int find_speaker(const Speakers *speakers, const char *id) {
    for (int i = 0; i < speakers->count; i++) {
        if (text_equal(speakers->items[i].id, id)) {
            return i;
        }
    }
    return NONE;
}

static void add_speaker(Speakers *speakers, const char *id, const char *portrait) {
    if (find_speaker(speakers, id) == NONE) {
        ARRAY_PUSH(speakers, (Speaker){id, portrait});
    }
}

/* The narrator, then those who have spoken in the campaign, then the rest of the rules'. */
static Speakers list_speakers(const TabContext *context) {
    static const Section bodies[] = {SECTION_FIGHTERS, SECTION_BOSSES};
    const Campaign *campaign = &context->campaign->campaign;
    const Rules *rules = &context->project->rules;
    Speakers speakers = {0};
    add_speaker(&speakers, "", "");
    for (int i = 0; i < campaign->chapter_count * KIND_COUNT(STORY_PARTS); i++) {
        Story story =
            campaign_story(campaign, i / KIND_COUNT(STORY_PARTS), i % KIND_COUNT(STORY_PARTS));
        for (int line = 0; line < story.count; line++) {
            add_speaker(&speakers, story.lines[line].speaker, story.lines[line].portrait);
        }
    }
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        for (int id = 0; id < rules->counts[bodies[i]]; id++) {
            add_speaker(&speakers, rules_id(rules, bodies[i], (Id)id), "");
        }
    }
    return speakers;
}

static void speaker_picker(TabContext *context, Rect rect, const StoryLine *line) {
    Ui *ui = context->ui;
    Speakers speakers = list_speakers(context);
    const char **labels = ui_scratch(ui, (size_t)speakers.count, sizeof *labels);
    for (int i = 0; i < speakers.count; i++) {
        labels[i] = i == 0 ? tr(ui, "Narrator")
                           : story_speaker_name(ui, &context->project->rules, speakers.items[i].id);
    }
    int chosen = find_speaker(&speakers, line->speaker);
    if (ui_picker(ui, "line.speaker", rect, &chosen,
                  (Choices){labels, speakers.count, NULL, false})) {
        json_put_text(edit(context), "portrait", speakers.items[chosen].portrait);
        set_text(context, "speaker", speakers.items[chosen].id);
    }
    free(speakers.items);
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
        json_put_text(edit(context), "speaker", field.text);
        json_put_text(edit(context), "portrait",
                      is_body && !*line->portrait ? line->speaker : line->portrait);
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
