#include "screens/editor/maps_tab.h"

#include "base/data.h"
#include "panels/file_picker.h"
#include "screens/editor/bars.h"
#include "screens/editor/campaign_tab.h"
#include "screens/editor/frame_dialogs.h"
#include "screens/editor/generate_dialog.h"

enum { MAP_BAR_HEIGHT = 46, NOTICE_WIDTH = 660, NOTICE_HEIGHT = 210, NOTICE_BUTTON = 44 };

typedef enum MapsDialog {
    MAPS_NO_DIALOG,
    MAPS_NEW,
    MAPS_COPY,
    MAPS_RESIZE,
    MAPS_GENERATE,
} MapsDialog;

typedef struct MapsTab {
    Editor editor;
    bool has_editor;
    Path name;          /* of the map that is shown; empty if the project has none */
    int serial;         /* of the draft that the editor was given */
    int rules_revision; /* of the rules that the editor has seen */
    MapsDialog dialog;
    MapFrame frame;
    RandomMap random;
    FilePicker picker;
} MapsTab;

Editor *maps_tab_editor(void *state) {
    return &((MapsTab *)state)->editor;
}

/* An undo may have taken the map away, and another tab may have changed the rules. */
static void follow_project(TabContext *context, MapsTab *tab, const NameList *maps) {
    Project *project = context->project;
    Editor *editor = &tab->editor;
    if (!tab->has_editor) {
        editor_init(editor, context->app);
        tab->has_editor = true;
    }
    tab->name = *context->map_wanted.text ? context->map_wanted : tab->name;
    context->map_wanted = (Path){""};
    if (!project_file(project, tab->name.text)) {
        tab->name = path_from(maps->count > 0 ? maps->items[0] : "");
    }
    if (tab->rules_revision != project->rules_revision) {
        tab->rules_revision = project->rules_revision;
        balance_free(&editor->inspector.balance.test);
        editor->tools.terrain =
            min_int(editor->tools.terrain, project->rules.counts[SECTION_TERRAIN] - 1);
    }
    Draft *draft = project_map(project, tab->name.text);
    if (!draft) {
        editor->draft = NULL;
    } else if (draft != editor->draft || draft->serial != tab->serial) {
        tab->serial = draft->serial;
        editor_take_draft(editor, draft);
    }
    if (draft && *context->body_wanted.text) {
        toolbox_choose_stamp(
            &editor->tools, context->body_section == SECTION_BOSSES ? STAMP_BOSS : STAMP_PLAYER, 0);
        editor->tools.body = context->body_wanted;
        context->body_wanted = (Path){""};
    }
}

static void add_map(TabContext *context, const char *title, const Draft *draft) {
    context->map_wanted = project_new_name(context->project, PROJECT_SKIRMISH_MAPS, title, ".tmx");
    project_add_map(context->project, context->map_wanted.text, draft);
    project_commit(context->project, 0);
}

static bool new_dialog(TabContext *context, MapsTab *tab) {
    FrameResult result = new_map_dialog(&tab->editor.inspector.form, &tab->frame);
    if (result == FRAME_DONE) {
        Draft draft;
        draft_new(&draft, &context->project->rules, tab->frame.width, tab->frame.height);
        frame_set_up_draft(context->ui, &tab->frame, &draft);
        add_map(context, tab->frame.title, &draft);
    }
    return result == FRAME_OPEN;
}

static bool copy_dialog(TabContext *context, MapsTab *tab) {
    Path path;
    Draft draft;
    PickResult result = file_picker_show(context->ui, &tab->picker, &path);
    if (result != PICK_CHOSEN) {
        return result == PICK_UNDECIDED;
    }
    if (!draft_open(&draft, &context->project->rules, path.text, &tab->picker.error)) {
        return true;
    }
    add_map(context, path_stem(path.text).text, &draft);
    return false;
}

/* Returns whether the dialog is still open. */
static bool show_dialog(TabContext *context, MapsTab *tab) {
    Editor *editor = &tab->editor;
    switch (tab->dialog) {
    case MAPS_NO_DIALOG:
        break;
    case MAPS_NEW:
        return new_dialog(context, tab);
    case MAPS_COPY:
        return copy_dialog(context, tab);
    case MAPS_RESIZE: {
        FrameResult result = editor->draft ? resize_map_dialog(&editor->inspector.form, &tab->frame)
                                           : FRAME_CANCELLED;
        editor_follow_change(editor, result == FRAME_DONE ? MAP_RESIZED : MAP_UNCHANGED);
        return result == FRAME_OPEN;
    }
    case MAPS_GENERATE: {
        GenerateResult result = editor->draft
                                    ? generate_dialog_show(&editor->inspector.form, &tab->random)
                                    : GENERATE_CANCELLED;
        editor_follow_change(editor, result == GENERATE_DONE ? MAP_REPLACED : MAP_UNCHANGED);
        return result == GENERATE_OPEN;
    }
    }
    return false;
}

static void interrupt(void *state) {
    MapsTab *tab = state;
    if (tab->editor.draft) {
        board_end_gesture(&tab->editor.board);
    }
}

static void begin_copying(TabContext *context, MapsTab *tab) {
    Path bundled = path_absolute(data_game_path(PROJECT_MAPS).text);
    Path own = path_absolute(path_join(context->app->user_folder.text, PROJECT_MAPS).text);
    file_picker_free(&tab->picker);
    tab->picker = (FilePicker){
        .id = "maps.copy",
        .title = N_("Copy a map into the project"),
        .if_empty = N_("There are no maps here yet."),
        .endings = {".tmx", ".tmj", ".json"},
        .places = {{"mine", N_("My maps"), "star", NULL, own},
                   {"bundled", N_("The game's maps"), "book", NULL, bundled}},
    };
    file_picker_enter(context->ui, &tab->picker, folder_exists(own.text) ? own : bundled);
}

static void open_dialog(TabContext *context, MapsTab *tab, MapsDialog dialog) {
    interrupt(tab);
    tab->dialog = dialog;
    tab->frame = dialog == MAPS_RESIZE ? frame_of_draft(tab->editor.draft) : frame_of_new_map();
    if (dialog == MAPS_COPY) {
        begin_copying(context, tab);
    } else if (dialog == MAPS_GENERATE) {
        random_map_close(&tab->random);
        random_map_open(context->app, &tab->random);
    }
}

static void map_picker(TabContext *context, MapsTab *tab, const NameList *maps, Rect rect) {
    const char **titles = ui_scratch(context->ui, (size_t)maps->count, sizeof *titles);
    int chosen = NONE;
    for (int i = 0; i < maps->count; i++) {
        titles[i] = depict_project_map(context->ui, context->project, maps->items[i]);
        chosen = text_equal(maps->items[i], tab->name.text) ? i : chosen;
    }
    if (ui_picker(context->ui, "maps.list", rect, &chosen,
                  (Choices){titles, maps->count, NULL, false})) {
        interrupt(tab);
        context->map_wanted = path_from(maps->items[chosen]);
    }
}

/* Returns whether the user asked to remove the map. */
static bool map_bar(TabContext *context, MapsTab *tab, const NameList *maps, Rect rect) {
    Ui *ui = context->ui;
    Rect row = bar_begin(ui, rect);
    bar_view_buttons(ui, &row, &tab->editor.board.shows);
    cut_right(&row, BAR_GROUP_GAP - EDITOR_GAP, 0);
    bool removes = bar_button(
        ui, &row, cut_right, "maps.remove",
        (Button){NULL, "trash", tr(ui, "Remove this map"), .disabled = !tab->editor.draft});
    if (bar_button(ui, &row, cut_right, "editor.generate",
                   (Button){NULL, "dice", tr(ui, "Make a whole map from a seed"),
                            .disabled = !tab->editor.draft, .key = WITH_CTRL | 'g'})) {
        open_dialog(context, tab, MAPS_GENERATE);
    }
    if (bar_button(ui, &row, cut_right, "maps.copy",
                   (Button){NULL, "copy", .tooltip = tr(ui, "Copy a map into the project")})) {
        open_dialog(context, tab, MAPS_COPY);
    }
    if (bar_button(
            ui, &row, cut_right, "editor.new",
            (Button){tr(ui, "New"), "plus", tr(ui, "Start a new map"), .key = WITH_CTRL | 'n'})) {
        open_dialog(context, tab, MAPS_NEW);
    }
    map_picker(context, tab, maps, row);
    return removes;
}

static void show_no_maps(TabContext *context, MapsTab *tab, Rect rect) {
    Ui *ui = context->ui;
    Rect room = ui_panel(ui, rect_centred(rect, NOTICE_WIDTH, NOTICE_HEIGHT));
    Rect row = cut_bottom(&room, NOTICE_BUTTON, UI_GAP);
    ui_label(ui, cut_top(&room, UI_ROW, UI_GAP), tr(ui, "The project has no maps yet"),
             style_centred(STYLE_HEADING));
    ui_prose(ui, room,
             tr(ui, "A map can be played by itself, as a skirmish, or be a chapter of the "
                    "campaign."),
             style_centred(STYLE_PROSE));
    if (ui_button(ui, "maps.campaign", rect_column(row, 0, 3, UI_GAP),
                  (Button){tr(ui, "Start a campaign"), "flag", .gold = true})) {
        context->tab_wanted = &campaign_tab;
        if (!campaign_follow(context)) {
            campaign_add(context, true, false);
        }
    }
    if (ui_button(ui, "editor.new", rect_column(row, 1, 3, UI_GAP),
                  (Button){tr(ui, "New map"), "plus", .key = WITH_CTRL | 'n'})) {
        open_dialog(context, tab, MAPS_NEW);
    }
    if (ui_button(ui, "maps.copy", rect_column(row, 2, 3, UI_GAP),
                  (Button){tr(ui, "Copy a map"), .icon = "copy"})) {
        open_dialog(context, tab, MAPS_COPY);
    }
}

static void show_map(TabContext *context, MapsTab *tab, const NameList *maps, Rect rect) {
    Ui *ui = context->ui;
    Editor *editor = &tab->editor;
    EditorLayout layout = editor_layout(rect);
    Rect bar = cut_top(&layout.board, MAP_BAR_HEIGHT, 0);
    if (editor->draft) {
        editor_show_board(editor, layout);
    } else {
        ui_prose(ui, rect_centred(layout.board, NOTICE_WIDTH, NOTICE_HEIGHT),
                 tr_error(ui, project_file(context->project, tab->name.text)->fault),
                 style_centred(style_coloured(STYLE_PROSE, COLOUR_BAD)));
    }
    bool removes = map_bar(context, tab, maps, bar);
    if (editor->draft &&
        editor_show_panels(editor, layout,
                           depict_project_map(context->ui, context->project, tab->name.text))) {
        open_dialog(context, tab, MAPS_RESIZE);
    }
    if (removes) {
        interrupt(tab);
        editor->draft = NULL;
        project_remove(context->project, tab->name.text);
        project_commit(context->project, 0);
        ui_toast(ui, tr(ui, "The map is removed. Undo brings it back."));
    }
}

static void show(TabContext *context, void *state, Rect rect) {
    MapsTab *tab = state;
    NameList maps = project_list(context->project, PROJECT_MAPS);
    follow_project(context, tab, &maps);
    if (maps.count == 0) {
        show_no_maps(context, tab, rect);
    } else {
        show_map(context, tab, &maps, rect);
    }
    tab->dialog = show_dialog(context, tab) ? tab->dialog : MAPS_NO_DIALOG;
    name_list_free(&maps);
}

static void play(TabContext *context, void *state) {
    MapsTab *tab = state;
    Ui *ui = context->ui;
    NameList maps = project_list(context->project, PROJECT_MAPS);
    follow_project(context, tab, &maps);
    name_list_free(&maps);
    const Draft *draft = tab->editor.draft;
    const char *refusal = draft ? depict_refusal(ui, draft) : tr(ui, "Make a map first.");
    if (refusal) {
        app_show_error(context->app, tr(ui, "The map cannot be played"), refusal);
    } else {
        editor_play_test(context->app, draft,
                         depict_project_map(context->ui, context->project, tab->name.text));
    }
}

static void release(void *state) {
    MapsTab *tab = state;
    if (tab->has_editor) {
        editor_free(&tab->editor);
    }
    random_map_close(&tab->random);
    file_picker_free(&tab->picker);
}

const ProjectTab maps_tab = {
    .id = "maps",
    .label = N_("Maps"),
    .help = N_("Paint the battlefields, and place squads, villages and events on them"),
    .icon = "brush",
    .state_size = sizeof(MapsTab),
    .show = show,
    .play = play,
    .interrupt = interrupt,
    .release = release};
