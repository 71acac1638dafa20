#include "screens/editor/campaign_tab.h"

#include "screens/editor/bars.h"

enum {
    INSPECTOR_WIDTH = 350,
    TOOL_BAR_HEIGHT = 46,
    HINT_HEIGHT = 26,
    FAULTS_HEIGHT = 72,
    CAMPAIGNS_WIDTH = 170,
};

typedef struct CampaignTab {
    CampaignCanvas canvas;
    Form form;
    BalanceTable table;
} CampaignTab;

/* The editor makes one campaign, but a mod that was written by hand may have several. */
static void campaign_picker(TabContext *context, Rect *row) {
    NameList names = project_list(context->project, PROJECT_CAMPAIGNS);
    const char **labels = ui_scratch(context->ui, (size_t)names.count + 1, sizeof *labels);
    for (int i = 0; i < names.count; i++) {
        labels[i] = path_name(names.items[i]);
    }
    int chosen = name_list_find(&names, context->campaign->name.text);
    if (names.count > 1 &&
        ui_picker(context->ui, "campaign.file", cut_right(row, CAMPAIGNS_WIDTH, EDITOR_GAP),
                  &chosen, (Choices){labels, names.count, NULL, false})) {
        campaign_draft_choose(context->campaign, names.items[chosen]);
        context->project->place.chapter = NONE;
    }
    name_list_free(&names);
}

static void add_buttons(TabContext *context, Rect *row) {
    Ui *ui = context->ui;
    const struct {
        const char *id;
        bool has_battle;
        bool is_side;
        Button button;
    } kinds[] = {
        {"campaign.add.battle",
         true,
         false,
         {tr(ui, "Battle"), "plus",
          .tooltip = tr(ui, "Add a battle after the selected chapter. Two after the same chapter "
                            "make a fork.")}},
        {"campaign.add.stop",
         false,
         false,
         {tr(ui, "Story stop"), "plus",
          .tooltip = tr(ui, "Add a stop that has only story, after the selected chapter.")}},
        {"campaign.add.side",
         true,
         true,
         {tr(ui, "Side mission"), "plus",
          .tooltip = tr(ui, "Add an optional battle, which opens after the selected chapter.")}},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Button button = kinds[i].button;
        if (context->campaign->campaign.chapter_count == CHAPTERS_MAX) {
            button.refusal = tr(ui, "A campaign can have at most {most} chapters.",
                                ARGS(INT_ARG("most", CHAPTERS_MAX)));
        }
        if (bar_button(ui, row, cut_left, kinds[i].id, button)) {
            campaign_add(context, kinds[i].has_battle, kinds[i].is_side);
        }
    }
}

static void tool_bar(TabContext *context, CampaignTab *tab, Rect rect) {
    Ui *ui = context->ui;
    Rect row = bar_begin(ui, rect);
    add_buttons(context, &row);
    if (bar_button(ui, &row, cut_right, "campaign.whole",
                   (Button){tr(ui, "Whole campaign"), "gear",
                            tr(ui, "Its name, its picture and the gold that it starts with"),
                            .selected = context->project->place.chapter == NONE})) {
        context->project->place.chapter = NONE;
    }
    if (bar_button(ui, &row, cut_right, "campaign.balance",
                   (Button){tr(ui, "Balance"), "scales",
                            .tooltip = tr(ui, "Let the computer play every chapter")})) {
        balance_table_open(context, &tab->table);
    }
    campaign_picker(context, &row);
}

/* A lone chapter has no handle, since an arrow has nowhere to go. */
static const char *next_step(const TabContext *context) {
    return context->campaign->campaign.chapter_count == 1
               ? tr(context->ui, "“Edit the map” shapes this chapter's battle, and “Battle”, "
                                 "above, adds the next chapter.")
               : tr(context->ui,
                    "Drag a chapter to move it, or its blue handle to draw an arrow. Two arrows "
                    "from one chapter make a fork.");
}

static void show(TabContext *context, void *state, Rect rect) {
    CampaignTab *tab = state;
    Ui *ui = context->ui;
    if (!campaign_follow(context)) {
        campaign_show_start(context, rect);
        return;
    }
    tab->form.app = context->app;
    tab->form.ui = ui;
    Rect inspector = cut_right(&rect, INSPECTOR_WIDTH, 0);
    tool_bar(context, tab, cut_top(&rect, TOOL_BAR_HEIGHT, 0));
    Rect faults = cut_bottom(&rect, FAULTS_HEIGHT, 0);
    ui_label(ui, rect_inset(cut_bottom(&rect, HINT_HEIGHT, 0), UI_GAP, 0), next_step(context),
             style_centred(STYLE_NOTE));
    campaign_canvas(context, &tab->canvas, rect);
    chapter_form(context, &tab->form, ui_panel(ui, inspector));
    campaign_fault_list(context, faults);
    balance_table_show(context, &tab->table);
}

static void interrupt(void *state) {
    CampaignTab *tab = state;
    tab->canvas = (CampaignCanvas){0};
}

static void play(TabContext *context, void *state) {
    (void)state;
    campaign_play(context, 0);
}

static void release(void *state) {
    CampaignTab *tab = state;
    campaign_balance_stop(&tab->table.balance);
}

const ProjectTab campaign_tab = {.id = "campaign",
                                 .label = N_("Campaign"),
                                 .help = N_("Join maps into chapters, with forks and rewards"),
                                 .icon = "flag",
                                 .state_size = sizeof(CampaignTab),
                                 .show = show,
                                 .play = play,
                                 .interrupt = interrupt,
                                 .release = release};
