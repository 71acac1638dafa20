/* A trigger's dialogue, as a speaker and a text for each line. */
#include <string.h>

#include "screens/editor/form.h"
#include "view/art/figure.h"

enum { SPEECH_HEIGHT = 58, ROW_BUTTON = 34 };

typedef struct Script {
    Line *lines; /* with room for one more */
    int count;
    FieldId field;
} Script;

/* "editor.line1.text", or in an action "editor.do2.line1.text". */
static const char *widget_id(const Form *form, FieldId field, const char *rest) {
    return field == FIELD_DIALOGUE
               ? ui_format(form->ui, "editor.%s", rest)
               : ui_format(form->ui, "editor.%s.%s",
                           schema_fields[schema_fields[field].depends_on].name, rest);
}

static const char *line_id(const Form *form, Script script, int index, const char *part) {
    return widget_id(form, script.field, ui_format(form->ui, "line%d.%s", index + 1, part));
}

static Script read_script(const Form *form, FieldId field) {
    Ui *ui = form->ui;
    char *all =
        form_text_field(ui, field_text(draft_subject(form->draft, form->object), field)).text;
    size_t most = 2;
    for (const char *at = all; *at; at++) {
        most += *at == '\n' || *at == '\r';
    }
    Script script = {ui_scratch(ui, most, sizeof(Line)), 0, field};
    char *rest = NULL;
    for (char *text = strtok_r(all, "\r\n", &rest); text; text = strtok_r(NULL, "\r\n", &rest)) {
        script.lines[script.count++] = dialogue_split(text);
    }
    return script;
}

/* A line with a null text is left out. */
static void write_script(Form *form, Script script, void set(Form *, FieldId, const char *)) {
    Buffer all = {0};
    for (int i = 0; i < script.count; i++) {
        const Line *line = &script.lines[i];
        if (line->text) {
            buffer_format(&all, "%s%s: %s", all.size ? "\n" : "", line->speaker, line->text);
        }
    }
    set(form, script.field, buffer_text(&all));
    buffer_free(&all);
}

/* Offers the narrator, every fighter and boss, and the line's present speaker. */
static bool speaker_picker(Form *form, const char *id, Rect rect, const char **speaker) {
    Ui *ui = form->ui;
    const Rules *rules = form->draft->rules;
    size_t most = (size_t)rules->counts[SECTION_FIGHTERS] + rules->counts[SECTION_BOSSES] + 2;
    const char **labels = ui_scratch(ui, most, sizeof *labels);
    const char **ids = ui_scratch(ui, most, sizeof *ids);
    int count = 1;
    labels[0] = tr(ui, "Narrator");
    ids[0] = "";
    for (Section section = SECTION_FIGHTERS; section <= SECTION_BOSSES; section++) {
        for (int i = 0; i < rules->counts[section]; i++) {
            labels[count] = tr(ui, rules_label(rules, section, (Id)i)->name);
            ids[count++] = rules->ids[section][i];
        }
    }
    int chosen = text_find(*speaker, ids, count);
    if (chosen == NONE) {
        chosen = count++;
        labels[chosen] = ids[chosen] = *speaker;
    }
    bool changed = ui_picker(ui, id, rect, &chosen, (Choices){labels, count, NULL, false});
    *speaker = changed ? ids[chosen] : *speaker;
    return changed;
}

static void speaker_row(Form *form, Script script, int index) {
    Ui *ui = form->ui;
    Line *line = &script.lines[index];
    Rect row = cut_top(&form->room, EDITOR_ROW, 3);
    Rect face = cut_left(&row, EDITOR_ROW, EDITOR_GAP);
    Rect remove = cut_right(&row, ROW_BUTTON, EDITOR_GAP);
    Figure figure;
    if (figure_of_id(form->draft->rules, line->speaker, TEAM_PLAYER, &figure)) {
        figure_draw_medallion(ui, form->app->art, face, figure);
    } else {
        ui_icon(ui, face, "speech");
    }
    if (speaker_picker(form, line_id(form, script, index, "speaker"), row, &line->speaker)) {
        write_script(form, script, form_set);
    }
    if (ui_button(ui, line_id(form, script, index, "remove"), remove,
                  (Button){.icon = "trash", .tooltip = tr(ui, "Remove this line")})) {
        line->text = NULL;
        write_script(form, script, form_set);
    }
}

static void speech_row(Form *form, Script script, int index) {
    Ui *ui = form->ui;
    TextField field = form_text_field(ui, script.lines[index].text);
    field.multiline = true;
    field.hint = tr(ui, "What is said");
    if (ui_text_field(ui, line_id(form, script, index, "text"),
                      cut_top(&form->room, SPEECH_HEIGHT, EDITOR_GAP), field)
            .changed) {
        for (char *at = field.text; (at = strpbrk(at, "\r\n"));) {
            *at = ' ';
        }
        script.lines[index].text = field.text;
        write_script(form, script, form_type);
    }
}

void form_dialogue(Form *form, FieldId field) {
    Ui *ui = form->ui;
    Script script = read_script(form, field);
    for (int i = 0; i < script.count; i++) {
        speaker_row(form, script, i);
        if (script.lines[i].text) {
            speech_row(form, script, i);
        }
    }
    if (form_button(form, widget_id(form, field, "add_line"),
                    (Button){.label = tr(ui, "Add a line"), .icon = "speech"})) {
        script.lines[script.count++] = (Line){"", ""};
        write_script(form, script, form_set);
        ui_focus(ui, line_id(form, script, script.count - 1, "text"));
    }
}

void form_focus_dialogue(Form *form, FieldId field) {
    ui_focus(form->ui, line_id(form, (Script){.field = field}, 0, "text"));
}
