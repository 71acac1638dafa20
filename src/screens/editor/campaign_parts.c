/* What the Campaign and Story tabs have in common. */
#include "base/hash.h"
#include "campaign/roads.h"
#include "screens/editor/campaign_tab.h"
#include "screens/editor/frame_dialogs.h"

enum {
    START_WIDTH = 600,
    START_HEIGHT = 230,
    START_BUTTON = 44,
    FAULTS_HEADING = 170,
    FAULT_ROW = 26,
    FAULT_GAP = 2,
};

bool campaign_follow(TabContext *context) {
    campaign_draft_update(context->campaign);
    const Campaign *campaign = &context->campaign->campaign;
    CampaignPlace *place = &context->project->place;
    place->chapter = min_int(place->chapter, campaign->chapter_count - 1);
    if ((place->chapter == NONE) != (place->part == STORY_ENDING)) {
        place->part = place->chapter == NONE ? STORY_ENDING : STORY_BEFORE;
    }
    int lines = campaign_story(campaign, place->chapter, place->part).count;
    place->line = max_int(0, min_int(place->line, lines - 1));
    return campaign->chapter_count > 0;
}

const char *chapter_title(Ui *ui, const Chapter *chapter) {
    return *chapter->name ? ui_format(ui, "%s", chapter->name) : tr(ui, "Untitled chapter");
}

void campaign_commit(TabContext *context, const char *id) {
    const CampaignPlace *place = &context->project->place;
    uint64_t where =
        hash_mix(hash_mix((uint64_t)place->chapter, place->part), (uint64_t)place->line);
    project_commit(context->project, id ? hash_text(where, id) : 0);
}

/* A map that the maker has made and no chapter uses yet, or else a new one. */
static Path map_for_chapter(TabContext *context, const char *title) {
    Project *project = context->project;
    NameList maps = project_list(project, PROJECT_MAPS);
    Path map = {""};
    for (int i = 0; i < maps.count && !*map.text; i++) {
        const char *name = path_name(maps.items[i]);
        if (text_equal(project_map_of_chapter(project, name).text, maps.items[i]) &&
            !project_chapter_on_map(project, maps.items[i])) {
            map = path_from(name);
        }
    }
    name_list_free(&maps);
    if (*map.text) {
        return map;
    }
    MapFrame frame = frame_of_new_map();
    Draft blank;
    draft_new(&blank, &project->rules, frame.width, frame.height);
    frame_set_up_draft(context->ui, &frame, &blank);
    return campaign_add_map(context->campaign, &blank, title);
}

/* A road cannot go on from a side mission, so it goes on from where that one began. */
static int chapter_to_follow(const TabContext *context, bool is_side) {
    const Campaign *campaign = &context->campaign->campaign;
    int after = context->project->place.chapter;
    for (int i = 0; context->project->place.chapter == NONE && i < campaign->chapter_count; i++) {
        after = campaign->chapters[i].is_side ? after : i;
    }
    bool is_stuck = after != NONE && campaign->chapters[after].is_side && !is_side;
    return is_stuck ? roads_trail(campaign, after, 0).last : after;
}

/* The second branch of a fork is "Chapter 2b". */
static const char *new_chapter_name(TabContext *context, int after) {
    const Campaign *campaign = &context->campaign->campaign;
    int numbers[CHAPTERS_MAX];
    roads_number(campaign, numbers);
    int number = after == NONE ? 1 : numbers[after] + 1;
    int rivals = 0;
    for (int i = 0; i < campaign->chapter_count; i++) {
        rivals +=
            campaign->chapters[i].number == number && roads_count_battles(campaign, chapter_bit(i));
    }
    const char *name = tr(context->ui, "Chapter {number}", ARGS(INT_ARG("number", number)));
    return rivals ? ui_format(context->ui, "%s%c", name, 'a' + min_int(rivals, 'z' - 'a')) : name;
}

void campaign_add(TabContext *context, bool has_battle, bool is_side) {
    Ui *ui = context->ui;
    int after = chapter_to_follow(context, is_side);
    const char *name = is_side      ? tr(ui, "Side mission")
                       : has_battle ? new_chapter_name(context, after)
                                    : tr(ui, "Story stop");
    Path map = has_battle ? map_for_chapter(context, name) : (Path){""};
    campaign_add_chapter(context->campaign, (NewChapter){name, map.text, is_side, after});
    campaign_commit(context, NULL);
    context->project->place = (CampaignPlace){.chapter = context->campaign->campaign.chapter_count};
    campaign_follow(context);
}

void campaign_show_start(TabContext *context, Rect rect) {
    Ui *ui = context->ui;
    const CampaignFaults *faults = &context->campaign->faults;
    Rect room = ui_panel(ui, rect_centred(rect, START_WIDTH, START_HEIGHT));
    Rect button =
        rect_centred(cut_bottom(&room, START_BUTTON, UI_GAP), START_WIDTH / 2, START_BUTTON);
    ui_label(ui, cut_top(&room, UI_ROW, UI_GAP), tr(ui, "The project has no campaign yet"),
             style_centred(STYLE_HEADING));
    ui_prose(ui, room,
             faults->count > 0
                 ? tr_error(ui, &faults->items[0].error)
                 : tr(ui,
                      "A campaign takes the player's party from battle to battle, with a story, "
                      "a shop, and roads that may fork. It starts with one chapter, ready to "
                      "play."),
             style_centred(STYLE_PROSE));
    if (ui_button(ui, "campaign.start", button,
                  (Button){tr(ui, "Start a campaign"), "flag", .gold = true})) {
        campaign_add(context, true, false);
    }
}

void campaign_play(TabContext *context, int chapter) {
    App *app = context->app;
    Ui *ui = context->ui;
    const char *title = tr(ui, "The campaign cannot be played");
    Playthrough playthrough;
    Error error;
    if (!campaign_follow(context)) {
        app_show_error(app, title, tr(ui, "The project has no campaign yet"));
    } else if (!campaign_draft_play(context->campaign, chapter, ui_time(ui), &playthrough,
                                    &error)) {
        app_show_error(app, title, tr_error(ui, &error));
    } else {
        app_go(app, (ScreenRoute){SCREEN_CAMPAIGN, .campaign = {&playthrough, NULL}});
    }
}

static void go_to(TabContext *context, CampaignPlace place) {
    const Campaign *campaign = &context->campaign->campaign;
    context->project->place = place;
    context->tab_wanted = place.section == IN_STORY ? &story_tab : &campaign_tab;
    if (place.section == IN_MAP) {
        context->map_wanted =
            project_map_of_chapter(context->project, campaign->chapters[place.chapter].map);
    }
}

void campaign_fault_list(TabContext *context, Rect rect) {
    Ui *ui = context->ui;
    const CampaignFaults *faults = &context->campaign->faults;
    int grave = campaign_faults_count(faults, FAULT_BLOCKING);
    ui_plate(ui, rect);
    Rect room = rect_inset(rect, UI_GAP, EDITOR_GAP);
    Rect left = cut_left(&room, FAULTS_HEADING, UI_GAP);
    Rect heading = cut_top(&left, FAULT_ROW, 0);
    ui_icon(ui, rect_inset(cut_left(&heading, FAULT_ROW, EDITOR_GAP), 2, 2),
            grave ? "warning" : "check");
    ui_label(ui, heading,
             grave ? tr(ui, "Problems: {count}", ARGS(INT_ARG("count", grave)))
                   : tr(ui, "Ready to play"),
             style_coloured(STYLE_NAME, grave ? COLOUR_WARNING : COLOUR_GOOD));
    Rect rows = ui_scroll_begin(ui, "campaign.faults", room,
                                faults->count * (FAULT_ROW + FAULT_GAP) - FAULT_GAP);
    for (int i = 0; i < faults->count; i++) {
        const CampaignFault *fault = &faults->items[i];
        Rect row = cut_top(&rows, FAULT_ROW, FAULT_GAP);
        if (ui_card(ui, ui_format(ui, "campaign.fault.%d", i), row, false).clicked) {
            go_to(context, fault->place);
        }
        if (ui_is_visible(ui, row)) {
            const char *text = tr_error(ui, &fault->error);
            ui_tooltip(ui, row, NULL, text);
            row = rect_inset(row, EDITOR_GAP, 4);
            ui_icon(ui, cut_left(&row, row.height, EDITOR_GAP),
                    fault->gravity == FAULT_NOTE ? "hint" : "warning");
            ui_label_cut(ui, row, text, style_coloured(STYLE_NOTE, COLOUR_TEXT));
        }
    }
    ui_scroll_end(ui);
}

Choices campaign_rule_choices(TabContext *context, Section section, const char *first) {
    Draft of_rules = {.rules = &context->project->rules};
    return form_rule_choices(&(Form){context->app, context->ui, .draft = &of_rules}, section,
                             first);
}
