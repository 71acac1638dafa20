#include "screens/camp/new_campaign.h"

#include "base/data.h"
#include "content/saves/campaign_check.h"
#include "panels/page.h"
#include "screens/camp/campaign_screen.h"
#include "screens/camp/scenery.h"

enum {
    PANEL_WIDTH = 900,
    PANEL_HEIGHT = 400,
    CARD_HEIGHT = 178,
    COMPANY_HEIGHT = 190,
    SHELF_HEIGHT = 40,
    SHELF_SLOTS = 4
};

typedef struct Offer {
    Campaign campaign;
    bool is_sound;
    bool is_checked;
    Error error; /* why it is not sound, or else the first thing that will go wrong on the way */
} Offer;

typedef struct NewCampaign {
    NameList paths;
    Offer *offers; /* one for each path */
    int chosen;
    Difficulty difficulty;
    bool lasting_wounds;
} NewCampaign;

static const char *const DIFFICULTY_ICONS[] = {
    [DIFFICULTY_EASY] = "heart", [DIFFICULTY_NORMAL] = "swords", [DIFFICULTY_HARD] = "skull"};
KIND_CHECK(DIFFICULTY_ICONS, DIFFICULTY_COUNT);
static const char *const DIFFICULTY_NOTES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = N_("For the story. Foes are two levels weaker, and victories pay more."),
    [DIFFICULTY_NORMAL] = N_("As it was meant. Switch well, and undo whatever you like."),
    [DIFFICULTY_HARD] = N_("Foes are two levels stronger, gold is scarce, and undo is rationed."),
};

static void difficulty_card(Ui *ui, NewCampaign *screen, Rect card, Difficulty difficulty) {
    bool chosen = screen->difficulty == difficulty;
    if (ui_card(ui, ui_format(ui, "new_campaign.%s", difficulty_ids[difficulty]), card, chosen)
            .clicked) {
        screen->difficulty = difficulty;
    }
    Rect room = rect_inset(card, UI_PADDING, UI_PADDING);
    ui_icon(ui, cut_top(&room, 52, 4), DIFFICULTY_ICONS[difficulty]);
    ui_label(ui, cut_top(&room, 28, 4), tr(ui, difficulty_names[difficulty]),
             style_centred(style_coloured(STYLE_HEADING, chosen ? COLOUR_GOLD : COLOUR_TEXT)));
    ui_prose(ui, room, tr(ui, DIFFICULTY_NOTES[difficulty]), style_centred(STYLE_PROSE));
}

static const char *offer_name(Ui *ui, const NewCampaign *screen, int index) {
    const Offer *offer = &screen->offers[index];
    return offer->is_sound ? tr(ui, offer->campaign.name) : path_name(screen->paths.items[index]);
}

static void heading(Ui *ui, NewCampaign *screen, Rect row) {
    int count = screen->paths.count;
    if (count > 1) {
        Button previous = {.icon = "arrow-left", .tooltip = tr(ui, "Previous campaign")};
        Button next = {.icon = "arrow-right", .tooltip = tr(ui, "Next campaign")};
        int step = ui_button(ui, "new_campaign.next", cut_right(&row, row.height, UI_GAP), next);
        step -=
            ui_button(ui, "new_campaign.previous", cut_left(&row, row.height, UI_GAP), previous);
        screen->chosen = (screen->chosen + step + count) % count;
    }
    ui_label_cut(ui, row, offer_name(ui, screen, screen->chosen),
                 style_centred(style_sized(STYLE_TITLE, 32)));
}

/* The names of a few campaigns around the chosen one, so that a newly installed one is seen. */
static void shelf(Ui *ui, NewCampaign *screen, Rect row) {
    int slots = min_int(screen->paths.count, SHELF_SLOTS);
    int first = clamp_int(screen->chosen - slots / 2, 0, screen->paths.count - slots);
    ui_plate(ui, row);
    for (int i = first; i < first + slots; i++) {
        Rect card = rect_column(rect_inset(row, 5, 5), i - first, slots, UI_GAP / 2);
        if (ui_card(ui, ui_format(ui, "new_campaign.offer.%d", i), card, i == screen->chosen)
                .clicked) {
            screen->chosen = i;
        }
        ui_label_cut(ui, rect_inset(card, UI_GAP, 0), offer_name(ui, screen, i),
                     style_centred(STYLE_LABEL));
    }
}

/* So that a missing map does not come to light only after hours of play. */
static void check_offer(App *app, Offer *offer, const char *path) {
    CampaignFaults faults = {0};
    bool is_games = text_equal(path_folder(path).text, data_game_path("campaigns").text);
    if (offer->is_sound && !offer->is_checked && !is_games &&
        campaign_check_file(path, app->rules, &faults, &offer->error)) {
        offer->error =
            campaign_faults_count(&faults, FAULT_BLOCKING) ? faults.items[0].error : (Error){0};
    }
    offer->is_checked = true;
    free(faults.items);
}

static void describe_offer(Ui *ui, Rect room, const Offer *offer) {
    if (*offer->error.text) {
        const char *warning = tr(ui, "This campaign has a fault. {cause}",
                                 ARGS(TEXT_ARG("cause", tr_error(ui, &offer->error))));
        Rect line = cut_bottom(&room, UI_ROW / 2 + 2, 0);
        ui_label_cut(ui, line, warning, style_centred(style_coloured(STYLE_NOTE, COLOUR_WARNING)));
        ui_tooltip(ui, line, NULL, warning);
    }
    ui_prose(ui, room, tr(ui, offer->campaign.description),
             style_centred(style_sized(STYLE_NOTE, 16)));
}

static void draw_first_recruits(App *app, Rect rect, const Campaign *campaign) {
    Party party = {0};
    IdList recruits = campaign->chapters[0].recruits;
    for (int i = 0; i < recruits.count; i++) {
        party_recruit(&party, app->rules, recruits.ids[i], campaign->chapters[0].level);
    }
    scenery_company(app, rect, &party, ATTITUDE_STANDING);
}

static void draw_scene(App *app, Rect rect, const Offer *offer) {
    if (!offer->is_sound) {
        ui_backdrop(app->ui);
        return;
    }
    Story opening = offer->campaign.chapters[0].before;
    scenery_backdrop(app, &offer->campaign, opening.count ? opening.lines[0].backdrop : "camp");
    draw_first_recruits(app, rect, &offer->campaign);
}

static void begin(App *app, NewCampaign *screen) {
    Offer *offer = &screen->offers[screen->chosen];
    Playthrough playthrough = playthrough_make(app->rules, app->user_folder.text, ui_time(app->ui));
    playthrough_begin(&playthrough, &offer->campaign, screen->difficulty);
    playthrough.progress.lasting_wounds = screen->lasting_wounds;
    offer->is_sound = false;
    app_pop(app);
    campaign_screen_open(app, &playthrough, NULL);
}

static void optional_rule(Ui *ui, NewCampaign *screen, Rect rect) {
    ui_toggle(ui, "new_campaign.wounds", rect, tr(ui, "Lasting wounds"), &screen->lasting_wounds);
    ui_tooltip(ui, rect, tr(ui, "Lasting wounds"),
               tr(ui, "Whoever falls in a victory must sit out the next battle. This cannot be "
                      "changed later."));
}

static void new_campaign_frame(App *app, void *state) {
    NewCampaign *screen = state;
    Ui *ui = app->ui;
    Rect stage = rect_inset(scenery_stage(ui), SCENE_MARGIN, SCENE_MARGIN);
    draw_scene(app, cut_bottom(&stage, COMPANY_HEIGHT, 0), &screen->offers[screen->chosen]);
    Rect panel = rect_centred(stage, PANEL_WIDTH, PANEL_HEIGHT);
    if (screen->paths.count > 1) {
        shelf(ui, screen, (Rect){panel.x, panel.y - SHELF_HEIGHT - 4, panel.width, SHELF_HEIGHT});
    }
    Rect room = rect_inset(ui_panel(ui, panel), UI_GAP, UI_GAP);
    heading(ui, screen, cut_top(&room, SCENE_TOOL, UI_GAP));
    Rect footer = cut_bottom(&room, 48, 2 * UI_GAP);
    Offer *offer = &screen->offers[screen->chosen];
    check_offer(app, offer, screen->paths.items[screen->chosen]);
    if (offer->is_sound) {
        Rect cards = cut_bottom(&room, CARD_HEIGHT, UI_GAP);
        describe_offer(ui, room, offer);
        for (int i = 0; i < DIFFICULTY_COUNT; i++) {
            difficulty_card(ui, screen, rect_column(cards, i, DIFFICULTY_COUNT, UI_PADDING), i);
        }
    } else {
        ui_prose(ui, room, tr_error(ui, &offer->error), style_coloured(STYLE_PROSE, COLOUR_BAD));
    }
    optional_rule(ui, screen,
                  rect_inset(rect_column(footer, 0, 3, 2 * UI_PADDING), UI_GAP, UI_GAP));
    ui_default_focus(ui, "new_campaign.begin");
    Button start = {.label = tr(ui, "Begin"), .gold = true, .disabled = !offer->is_sound};
    if (ui_button(ui, "new_campaign.begin", rect_centred(footer, 280, footer.height), start)) {
        begin(app, screen);
    }
    page_back_in_corner(app);
}

static void new_campaign_destroy(void *state) {
    NewCampaign *screen = state;
    for (int i = 0; i < screen->paths.count; i++) {
        campaign_free(&screen->offers[i].campaign);
    }
    free(screen->offers);
    name_list_free(&screen->paths);
    free(screen);
}

void new_campaign_screen_open(App *app, const char *first) {
    static const ScreenType type = {.name = "new_campaign",
                                    .is_menu = true,
                                    .frame = new_campaign_frame,
                                    .destroy = new_campaign_destroy};
    NameList paths = campaign_list(app->user_folder.text);
    if (paths.count == 0) {
        app_show_error(app, tr(app->ui, "No campaign is installed"),
                       data_game_path("campaigns").text);
        return;
    }
    NewCampaign *screen = memory_alloc(1, sizeof *screen);
    *screen = (NewCampaign){paths, memory_alloc(paths.count, sizeof(Offer)),
                            .difficulty = DIFFICULTY_NORMAL};
    for (int i = 0; i < paths.count; i++) {
        Offer *offer = &screen->offers[i];
        if (first && text_equal(path_name(first), path_name(paths.items[i]))) {
            screen->chosen = i;
        }
        offer->is_sound =
            campaign_read(&offer->campaign, paths.items[i], app->rules, &offer->error);
    }
    app_push(app, &type, screen);
}
