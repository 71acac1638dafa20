/* The tab in which the story is written: the scenes, one scene's lines, and a line on its stage. */
#include "panels/journey_map.h"
#include "panels/story_stage.h"
#include "screens/editor/campaign_tab.h"

enum {
    SCENES_WIDTH = 236,
    STAGE_WIDTH = 624,
    TITLE_ROW = 24,
    SCENE_ROW = 28,
    LINE_ROW = 46,
    ROW_GAP = 3,
    FAULTS_HEIGHT = 46,
    ICON_BUTTON = 38,
};

typedef struct StoryTab {
    LineForm form;
    int followed; /* the line that the list last scrolled to */
} StoryTab;

static Story shown_story(const TabContext *context) {
    return campaign_story(&context->campaign->campaign, context->project->place.chapter,
                          context->project->place.part);
}

static void scene_card(TabContext *context, Rect rect, int chapter, StoryPart part,
                       const char *label) {
    Ui *ui = context->ui;
    CampaignPlace *place = &context->project->place;
    int count = campaign_story(&context->campaign->campaign, chapter, part).count;
    const char *id = chapter == NONE ? "story.ending"
                                     : ui_format(ui, "story.%s.%d", story_part_ids[part], chapter);
    if (ui_card(ui, id, rect, place->chapter == chapter && place->part == part).clicked) {
        *place = (CampaignPlace){chapter, place->section, part, 0};
    }
    Rect room = rect_inset(rect, UI_GAP, 0);
    ui_label(ui, cut_right(&room, TITLE_ROW, 0), count ? ui_format(ui, "%d", count) : "",
             style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    ui_label(ui, room, label, style_coloured(STYLE_LABEL, count ? COLOUR_TEXT : COLOUR_MUTED));
}

static void scene_list(TabContext *context, Rect rect) {
    Ui *ui = context->ui;
    const Campaign *campaign = &context->campaign->campaign;
    Rect rows =
        ui_scroll_begin(ui, "story.scenes", rect,
                        (campaign->chapter_count + 1) * (TITLE_ROW + SCENE_ROW + EDITOR_GAP));
    for (int i = 0; i < campaign->chapter_count; i++) {
        const Chapter *chapter = &campaign->chapters[i];
        ui_label_cut(ui, cut_top(&rows, TITLE_ROW, 0), chapter_title(ui, chapter),
                     style_coloured(STYLE_LABEL, COLOUR_GOLD));
        Rect row = cut_top(&rows, SCENE_ROW, EDITOR_GAP);
        if (chapter_has_battle(chapter) || chapter->after.count > 0) {
            scene_card(context, rect_column(row, 0, 2, ROW_GAP), i, STORY_BEFORE, tr(ui, "Before"));
            scene_card(context, rect_column(row, 1, 2, ROW_GAP), i, STORY_AFTER, tr(ui, "After"));
        } else {
            scene_card(context, row, i, STORY_BEFORE, tr(ui, "Story"));
        }
    }
    ui_rule(ui, cut_top(&rows, TITLE_ROW, 0));
    scene_card(context, cut_top(&rows, SCENE_ROW, 0), NONE, STORY_ENDING, tr(ui, "The ending"));
    ui_scroll_end(ui);
}

static void move_line(TabContext *context, int from, int to) {
    context->project->place.line = from;
    campaign_move_line(context->campaign, context->project->place, to);
    campaign_commit(context, NULL);
    context->project->place.line = to;
}

static void draw_line(TabContext *context, Rect card, const StoryLine *line) {
    Ui *ui = context->ui;
    const Rules *rules = &context->project->rules;
    Rect room = rect_inset(card, 4, 4);
    Rect face = cut_left(&room, room.height, UI_GAP);
    Figure figure;
    if (story_figure(rules, line, &figure)) {
        figure_draw_portrait(ui, context->app->art, face, figure);
    } else {
        ui_icon(ui, rect_inset(face, UI_GAP, UI_GAP), *line->speaker ? "speech" : "book");
    }
    Rect top = cut_top(&room, room.height / 2, 0);
    if (line->proviso.count > 0) {
        ui_label(ui, cut_right(&top, top.width / 3, 0), tr(ui, "Only if…"),
                 STYLE(FACE_LABEL, 12, COLOUR_BLUE_LIGHT, ALIGN_RIGHT));
    }
    ui_label_cut(ui, top,
                 *line->speaker ? story_speaker_name(ui, rules, line->speaker) : tr(ui, "Narrator"),
                 STYLE_CAPTION);
    ui_label_cut(ui, room, line->text, style_coloured(STYLE_NOTE, COLOUR_TEXT));
}

static void line_card(TabContext *context, Rect card, Story story, int index) {
    Ui *ui = context->ui;
    Touch touch = ui_card(ui, ui_format(ui, "story.line.%d", index), card,
                          index == context->project->place.line);
    int dropped = ui_drop_target(ui, &touch, card);
    if (!ui_using_keys(ui)) {
        ui_drag_source(ui, &touch, index);
    }
    int dragged = ui_dragged(ui, NULL);
    if (ui_is_visible(ui, card)) {
        draw_line(context, card, &story.lines[index]);
    }
    if (dragged != NONE && dragged != index && touch.hovered) {
        ui_fill(ui, dragged < index ? cut_bottom(&card, ROW_GAP, 0) : cut_top(&card, ROW_GAP, 0),
                COLOUR_GOLD);
    }
    if (in_range(dropped, 0, story.count - 1)) {
        move_line(context, dropped, index);
    } else if (touch.clicked || touch.pressed) {
        context->project->place.line = index;
    }
}

static void add_line(TabContext *context, Story story) {
    context->project->place.line = story.count > 0 ? context->project->place.line + 1 : 0;
    campaign_add_line(context->campaign, context->project->place);
    campaign_commit(context, NULL);
}

/* Returns whether a line was added. */
static bool line_buttons(TabContext *context, Rect row, Story story) {
    Ui *ui = context->ui;
    int line = context->project->place.line;
    if (ui_button(
            ui, "story.remove", cut_right(&row, ICON_BUTTON, EDITOR_GAP),
            (Button){NULL, "trash", tr(ui, "Remove the line"), .disabled = story.count == 0})) {
        campaign_remove_line(context->campaign, context->project->place);
        campaign_commit(context, NULL);
    }
    if (ui_button(ui, "story.down", cut_right(&row, ICON_BUTTON, EDITOR_GAP),
                  (Button){NULL, "arrow-down", tr(ui, "Move the line down. You can also drag it."),
                           .disabled = line + 1 >= story.count})) {
        move_line(context, line, line + 1);
    }
    if (ui_button(ui, "story.up", cut_right(&row, ICON_BUTTON, EDITOR_GAP),
                  (Button){NULL, "arrow-up", tr(ui, "Move the line up. You can also drag it."),
                           .disabled = line == 0})) {
        move_line(context, line, line - 1);
    }
    bool adds = ui_button(ui, "story.add", row,
                          (Button){tr(ui, "Add a line"), "plus", .gold = story.count == 0,
                                   .disabled = story.count == STORY_LINES_MAX});
    if (adds) {
        add_line(context, story);
    }
    return adds;
}

static void line_list(TabContext *context, StoryTab *tab, Rect rect) {
    Ui *ui = context->ui;
    Story story = shown_story(context);
    if (story.count == 0) {
        ui_prose(ui, rect_inset(rect, UI_PADDING, UI_PADDING),
                 tr(ui, "Nothing is said here yet. Add a line, choose who speaks, and type."),
                 style_centred(STYLE_NOTE));
    }
    int pitch = LINE_ROW + ROW_GAP;
    Rect rows = ui_scroll_begin(ui, "story.lines", rect, story.count * pitch - ROW_GAP);
    int top = rows.y + context->project->place.line * pitch;
    if (tab->followed != context->project->place.line &&
        !in_range(top, rect.y, rect_bottom(rect) - LINE_ROW) && !ui_pointer_is_held(ui)) {
        ui_scroll_to(ui, "story.lines", top - rows.y - rect.height / 2);
        ui_animate(ui);
    }
    tab->followed = context->project->place.line;
    for (int i = 0; i < story.count; i++) {
        line_card(context, cut_top(&rows, LINE_ROW, ROW_GAP), story, i);
    }
    ui_scroll_end(ui);
}

static void show_stage(TabContext *context, Rect rect, Story story) {
    Ui *ui = context->ui;
    const Campaign *campaign = &context->campaign->campaign;
    if (story.count == 0) {
        campaign_scene_draw(ui, rect, campaign, "camp");
        return;
    }
    StoryStage stage = {rect,  100 * rect.width / UI_WIDTH_MIN, campaign,
                        story, context->project->place.line,    .began = -1};
    ui_push_clip(ui, rect);
    Rect words = story_stage_draw(context->app, &stage);
    TextStyle style = story_stage_style(&stage);
    ui_prose(ui, words, ui_prose_page(ui, words, story.lines[stage.line].text, style, 0).text,
             style);
    ui_pop_clip(ui);
    ui_tooltip(ui, rect, NULL, tr(ui, "Click to see the next line."));
    if (ui_touch(ui, "story.preview", rect, TOUCH_NO_FOCUS).clicked) {
        context->project->place.line = (stage.line + 1) % story.count;
    }
}

static void show(TabContext *context, void *state, Rect rect) {
    StoryTab *tab = state;
    Ui *ui = context->ui;
    if (!campaign_follow(context)) {
        campaign_show_start(context, rect);
        return;
    }
    Rect right = cut_right(&rect, STAGE_WIDTH + (rect.width - UI_WIDTH_MIN) / 2, 0);
    Rect faults = cut_bottom(&rect, FAULTS_HEIGHT, 0);
    scene_list(context, ui_panel(ui, cut_left(&rect, SCENES_WIDTH, 0)));
    Rect middle = ui_panel(ui, rect);
    bool added = line_buttons(context, cut_top(&middle, UI_ROW, UI_GAP), shown_story(context));
    if (campaign_follow(context)) {
        line_list(context, tab, middle);
    }
    campaign_follow(context);
    Story story = shown_story(context);
    int height = min_int(right.width * UI_HEIGHT_MIN / UI_WIDTH_MIN, right.height * 3 / 5);
    show_stage(
        context,
        rect_centred(cut_top(&right, height, 0), height * UI_WIDTH_MIN / UI_HEIGHT_MIN, height),
        story);
    Rect form = ui_panel(ui, right);
    if (added) {
        ui_focus(ui, "line.text");
    }
    if (story.count > 0) {
        line_form(context, &tab->form, form, &story.lines[context->project->place.line]);
    }
    campaign_fault_list(context, faults);
}

static void play(TabContext *context, void *state) {
    (void)state;
    campaign_play(context, max_int(0, context->project->place.chapter));
}

const ProjectTab story_tab = {.id = "story",
                              .label = N_("Story"),
                              .help = N_("Write what is said before and after each chapter"),
                              .icon = "speech",
                              .state_size = sizeof(StoryTab),
                              .show = show,
                              .play = play};
