#include "screens/editor/pack_tab.h"

#include "app/mod_check.h"
#include "base/archive.h"
#include "base/hash.h"
#include "content/mods/manifest.h"
#include "editor/project_disk.h"
#include "editor/spare_pictures.h"
#include "panels/file_picker.h"
#include "platform/host.h"
#include "screens/editor/project_dialogs.h"

enum {
    PAGE_WIDTH = 1200,
    PAGE_HEIGHT = 640,
    FORM_WIDTH = 480,
    LABEL_HEIGHT = 22,
    VERSION_WIDTH = 120,
    EXPORT_HEIGHT = 52,
    ADVICE_HEIGHT = 92,
    CHECK_WIDTH = 200,
    FINDING_ICON = 22,
    FILES_HEIGHT = 200,
    SCROLL_BAR_ROOM = 20,
};

typedef enum PackDialog { PACK_NO_DIALOG, PACK_FAULTY, PACK_NAMING, PACK_REPLACING } PackDialog;

typedef struct PackTab {
    ModReport report;
    NameList files; /* that the pack would hold, when the report was made */
    NameList spare; /* the pictures that it would leave out */
    bool has_report;
    int checked_revision; /* of the project, when the report was made */
    PackDialog dialog;
    FilePicker picker;
    Path target;
    Path exported; /* the last zip that was written, until the project changes */
} PackTab;

/* The document is the only copy of the text, so that undo shows at once. */
static void manifest_field(TabContext *context, const char *key, Rect rect, size_t size,
                           const char *label) {
    Ui *ui = context->ui;
    const json_t *manifest = project_document(context->project, MANIFEST_FILE);
    const char *value = json_string_value(json_object_get(manifest, key));
    TextField field = {ui_scratch(ui, size, 1), size, .multiline = size == MOD_DESCRIPTION_SIZE};
    text_copy(field.text, size, value ? value : "");
    ui_label(ui, cut_top(&rect, LABEL_HEIGHT, 0), label, STYLE_CAPTION);
    if (ui_text_field(ui, ui_format(ui, "pack.%s", key), rect, field).changed) {
        json_object_set_new(project_edit(context->project, MANIFEST_FILE), key,
                            json_string(field.text));
        project_commit(context->project, hash_text(hash_text(0, MANIFEST_FILE), key));
    }
}

static bool list_files(const Project *project, PackTab *tab, Error *error) {
    name_list_free(&tab->files);
    name_list_free(&tab->spare);
    bool is_listed = archive_list_folder(project->folder.text, &tab->files, error);
    tab->spare = spare_pictures_take(project, &tab->files);
    return is_listed;
}

static void check(const Project *project, PackTab *tab) {
    free(tab->report.findings.items);
    tab->report = mod_check(project->folder.text, "");
    Error in_report;
    list_files(project, tab, &in_report);
    tab->has_report = true;
    tab->checked_revision = project->revision;
}

/* The check and the zip are both of the files on the disk. */
static bool save_and_check(TabContext *context, PackTab *tab) {
    if (project_is_unsaved(context->project) && !project_dialogs_save_quietly(context->dialogs)) {
        return false;
    }
    check(context->project, tab);
    return true;
}

static PackDialog export_pack(TabContext *context, PackTab *tab) {
    Ui *ui = context->ui;
    Error error;
    if (list_files(context->project, tab, &error) &&
        archive_pack_files(context->project->folder.text, &tab->files, tab->target.text, &error)) {
        tab->exported = tab->target;
        host_download(tab->target.text);
    } else {
        app_show_error(context->app, tr(ui, "The pack was not exported"), tr_error(ui, &error));
    }
    return PACK_NO_DIALOG;
}

/* A browser has its own way of asking where a download goes. */
static PackDialog ask_for_name(TabContext *context, PackTab *tab) {
    Path folder = tab->picker.id ? tab->picker.folder : file_picker_usual_folder();
    file_picker_free(&tab->picker);
    tab->picker = (FilePicker){.id = "pack.file",
                               .title = N_("Export the pack"),
                               .if_empty = N_("There is no zip in this folder."),
                               .endings = {".zip"},
                               .saves = true};
    text_format(tab->picker.name.text, sizeof tab->picker.name.text, "%s.zip",
                path_stem_for(project_title(context->project)).text);
    file_picker_enter(context->ui, &tab->picker, folder);
    tab->target = path_join(folder.text, tab->picker.name.text);
    return host_is_page() ? export_pack(context, tab) : PACK_NAMING;
}

static void draw_advice(Ui *ui, Rect rect, const PackTab *tab) {
    const char *advice = tr(ui, "Send the zip to a friend, who drops it on Tercet's window.");
    if (tab->exported.text[0]) {
        ui_label_cut(
            ui, cut_top(&rect, LABEL_HEIGHT, 0),
            tr(ui, "Exported {file}", ARGS(TEXT_ARG("file", path_name(tab->exported.text)))),
            style_centred(style_coloured(STYLE_LABEL, COLOUR_GOOD)));
        Rect place = cut_top(&rect, LABEL_HEIGHT, 4);
        if (!host_is_page()) {
            ui_label_cut(ui, place, path_folder(tab->exported.text).text,
                         style_centred(STYLE_NOTE));
            ui_tooltip(ui, place, NULL, tab->exported.text);
        }
    } else {
        advice =
            ui_format(ui, "%s\n%s", tr(ui, "Export makes the whole project into one zip."), advice);
    }
    ui_prose(ui, rect, advice, style_centred(STYLE_NOTE));
}

static void run_form(TabContext *context, PackTab *tab, Rect area) {
    Ui *ui = context->ui;
    ui_label(ui, cut_top(&area, UI_ROW, 4), tr(ui, "What players see"), STYLE_HEADING);
    Rect row = cut_top(&area, LABEL_HEIGHT + UI_ROW, UI_GAP);
    Rect version = cut_right(&row, VERSION_WIDTH, UI_GAP);
    Rect advice = cut_bottom(&area, ADVICE_HEIGHT, UI_GAP);
    Rect button = cut_bottom(&area, EXPORT_HEIGHT, UI_PADDING);
    manifest_field(context, "name", row, MOD_NAME_SIZE, tr(ui, "Name"));
    ui_tooltip(ui, row, NULL,
               tr(ui, "Saves know the mod by its name, so keep it from version to version."));
    manifest_field(context, "version", version, MOD_VERSION_SIZE, tr(ui, "Version"));
    manifest_field(context, "description", area, MOD_DESCRIPTION_SIZE, tr(ui, "Description"));
    if (ui_button(ui, "pack.export", button, (Button){tr(ui, "Export…"), "pack", .gold = true}) &&
        save_and_check(context, tab)) {
        tab->dialog = tab->report.fault_count > 0 ? PACK_FAULTY : ask_for_name(context, tab);
    }
    if (project_is_unsaved(context->project)) {
        tab->exported = path_from("");
    }
    draw_advice(ui, advice, tab);
}

static int finding_height(Ui *ui, int width, const ModFinding *finding) {
    int room = width - FINDING_ICON - UI_GAP;
    return max_int(FINDING_ICON,
                   ui_prose_height(ui, room, tr_error(ui, &finding->text), STYLE_PROSE));
}

static void draw_findings(Ui *ui, Rect area, const ModReport *report) {
    int width = area.width - SCROLL_BAR_ROOM;
    int height = 0;
    for (int i = 0; i < report->findings.count; i++) {
        height += finding_height(ui, width, &report->findings.items[i]) + UI_GAP;
    }
    area = ui_scroll_begin(ui, "pack.findings", area, height);
    for (int i = 0; i < report->findings.count; i++) {
        const ModFinding *finding = &report->findings.items[i];
        Rect row = cut_top(&area, finding_height(ui, width, finding), UI_GAP);
        Rect icon = cut_left(&row, FINDING_ICON, UI_GAP);
        ui_icon(ui, cut_top(&icon, FINDING_ICON, 0), finding->is_note ? "hint" : "warning");
        ui_prose(ui, row, tr_error(ui, &finding->text),
                 style_coloured(STYLE_PROSE, finding->is_note ? COLOUR_MUTED : COLOUR_TEXT));
    }
    ui_scroll_end(ui);
}

static void draw_files(Ui *ui, Rect area, const PackTab *tab, bool is_unsaved) {
    int count = tab->files.count + tab->spare.count;
    ui_label(ui, cut_top(&area, UI_ROW, 4), tr(ui, "Saved files in the pack"), STYLE_HEADING);
    if (is_unsaved) {
        ui_label(ui, cut_bottom(&area, LABEL_HEIGHT, 4),
                 tr(ui, "Your unsaved work is not listed yet. Export saves it and puts it in."),
                 style_coloured(STYLE_NOTE, COLOUR_GOLD));
    }
    ui_well(ui, area);
    area = ui_scroll_begin(ui, "pack.files", rect_inset(area, UI_PADDING, UI_GAP),
                           count * LABEL_HEIGHT);
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&area, LABEL_HEIGHT, 0);
        if (!ui_is_visible(ui, row)) {
            continue;
        }
        if (i < tab->files.count) {
            ui_label_cut(ui, row, tab->files.items[i], STYLE_NOTE);
        } else {
            const char *file = tab->spare.items[i - tab->files.count];
            ui_label_cut(
                ui, row,
                tr(ui, "Left out, since nothing uses it: {file}", ARGS(TEXT_ARG("file", file))),
                style_coloured(STYLE_NOTE, COLOUR_FAINT));
        }
    }
    ui_scroll_end(ui);
}

static void draw_verdict(Ui *ui, Rect row, const ModReport *report, bool is_stale) {
    int faults = report->fault_count;
    ui_icon(ui, cut_left(&row, 26, UI_GAP), is_stale ? "clock" : faults > 0 ? "warning" : "check");
    ui_label(ui, row,
             is_stale     ? tr(ui, "The latest changes are not checked")
             : faults > 0 ? tr(ui, "Faults: {count}", ARGS(INT_ARG("count", faults)))
                          : tr(ui, "No faults found"),
             style_coloured(STYLE_HEADING, is_stale     ? COLOUR_MUTED
                                           : faults > 0 ? COLOUR_BAD
                                                        : COLOUR_GOOD));
}

static void run_report(TabContext *context, PackTab *tab, Rect area) {
    Ui *ui = context->ui;
    bool is_unsaved = project_is_unsaved(context->project);
    if (!tab->has_report || (!is_unsaved && tab->checked_revision != context->project->revision)) {
        check(context->project, tab);
    }
    draw_files(ui, cut_top(&area, FILES_HEIGHT, UI_PADDING), tab, is_unsaved);
    Rect row = cut_top(&area, UI_ROW, UI_GAP);
    if (ui_button(
            ui, "pack.check", cut_right(&row, CHECK_WIDTH, UI_GAP),
            (Button){.label = is_unsaved ? tr(ui, "Save and check") : tr(ui, "Check again")})) {
        save_and_check(context, tab);
    }
    draw_verdict(ui, row, &tab->report, is_unsaved);
    ui_well(ui, area);
    area = rect_inset(area, UI_PADDING, UI_PADDING);
    if (tab->report.findings.count > 0) {
        draw_findings(ui, area, &tab->report);
    } else {
        ui_prose(ui, area,
                 tr(ui, "The check covers the rules, maps, campaigns, pictures and translations."),
                 STYLE_NOTE);
    }
}

static PackDialog ask_despite_faults(TabContext *context, PackTab *tab) {
    Ui *ui = context->ui;
    Question question = {tr(ui, "The project has faults"),
                         tr_error(ui, &tab->report.findings.items[0].text),
                         .answers = {tr(ui, "Export anyway"), tr(ui, "Cancel")}, .destroys = true};
    int answer = ui_ask(ui, "pack.faulty", question);
    return answer == NONE ? PACK_FAULTY : answer == 0 ? ask_for_name(context, tab) : PACK_NO_DIALOG;
}

static PackDialog pick_target(TabContext *context, PackTab *tab) {
    PickResult result = file_picker_show(context->ui, &tab->picker, &tab->target);
    if (result != PICK_CHOSEN) {
        return result == PICK_UNDECIDED ? PACK_NAMING : PACK_NO_DIALOG;
    }
    return file_exists(tab->target.text) ? PACK_REPLACING : export_pack(context, tab);
}

static PackDialog ask_to_replace(TabContext *context, PackTab *tab) {
    Ui *ui = context->ui;
    Question question = {tr(ui, "Replace this file?"), tab->target.text,
                         .answers = {tr(ui, "Replace"), tr(ui, "Cancel")}, .destroys = true};
    int answer = ui_ask(ui, "pack.replace", question);
    return answer == NONE ? PACK_REPLACING : answer == 0 ? export_pack(context, tab) : PACK_NAMING;
}

/* Returns the dialog of the next frame. */
static PackDialog run_dialog(TabContext *context, PackTab *tab) {
    switch (tab->dialog) {
    case PACK_NO_DIALOG:
        break;
    case PACK_FAULTY:
        return tab->report.fault_count > 0 ? ask_despite_faults(context, tab) : PACK_NO_DIALOG;
    case PACK_NAMING:
        return pick_target(context, tab);
    case PACK_REPLACING:
        return ask_to_replace(context, tab);
    }
    return PACK_NO_DIALOG;
}

static void show(TabContext *context, void *state, Rect rect) {
    PackTab *tab = state;
    Ui *ui = context->ui;
    rect = rect_inset(rect, UI_PADDING, UI_PADDING);
    Rect page =
        rect_centred(rect, min_int(rect.width, PAGE_WIDTH), min_int(rect.height, PAGE_HEIGHT));
    run_form(context, tab, ui_panel(ui, cut_left(&page, FORM_WIDTH, UI_PADDING)));
    run_report(context, tab, ui_panel(ui, page));
    tab->dialog = run_dialog(context, tab);
}

static void release(void *state) {
    PackTab *tab = state;
    free(tab->report.findings.items);
    name_list_free(&tab->files);
    name_list_free(&tab->spare);
    file_picker_free(&tab->picker);
}

const ProjectTab pack_tab = {.id = "pack",
                             .label = N_("Pack"),
                             .help = N_("Export the project as one file, for a friend"),
                             .icon = "pack",
                             .state_size = sizeof(PackTab),
                             .show = show,
                             .release = release};
