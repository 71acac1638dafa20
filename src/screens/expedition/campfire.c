/* A camp: the fallen are up again, and the party spends the night in one of three ways. */
#include "screens/expedition/offer_card.h"

enum { CARD_WIDTH = 330, CARD_HEIGHT = 180, PICTURE = 84, COMPANY_HEIGHT = 150 };

static const struct {
    const char *icon;
    Pixel colour;
    const char *effect;
    const char *flavour;
} DEEDS[] = {
    [CAMP_REST] = {"heart", COLOUR_RED_DARK, N_("Everyone regains {amount}% of full HP."),
                   N_("Somebody has put the kettle on.")},
    [CAMP_DRILL] = {"rank-up", COLOUR_BLUE_DARK, N_("Everyone gains a level."),
                    N_("In, out, switch. And again.")},
    [CAMP_STUDY] = {"talent", 0xff2c7a48U, N_("Choose {count} talents for the party."),
                    N_("Some of you have been thinking.")},
};
KIND_CHECK(DEEDS, CAMP_DEED_COUNT);

static int mean_health(const Expedition *run) {
    int total = 0;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        total += run->health[hero];
    }
    return total / run->party.hero_count;
}

static bool deed_card(RunView *view, const Deal *deal, CampDeed deed) {
    Ui *ui = view->ui;
    DealtCard card = card_deal(view, deal, deed, tr(ui, camp_deed_names[deed]), DEEDS[deed].colour);
    const char *refusal = run_refusal(view, (Decision){DECIDE_CAMP, .index = deed});
    Rect picture = rect_centred(cut_left(&card.face, PICTURE, UI_PADDING), PICTURE, PICTURE);
    card_halo(ui, rect_inset(picture, -10, -10), DEEDS[deed].colour);
    ui_icon(ui, rect_inset(picture, 10, 10), DEEDS[deed].icon);
    const Arg *args = ARGS(INT_ARG("amount", expedition_term(view->run, TERM_CAMP_HEAL)),
                           INT_ARG("count", STUDY_PICKS));
    Rect room = rect_inset(card.face, 0, UI_GAP);
    ui_prose(ui, cut_top(&room, 48, 4), tr(ui, DEEDS[deed].effect, args),
             style_sized(STYLE_PROSE, 16));
    ui_prose(ui, room, refusal ? refusal : tr(ui, DEEDS[deed].flavour),
             style_coloured(STYLE_NOTE, refusal ? COLOUR_WARNING : COLOUR_MUTED));
    return card.is_taken;
}

void campfire_frame(RunView *view) {
    Ui *ui = view->ui;
    bars_backdrop(view, "camp");
    Rect stage = scenery_stage(ui);
    cut_bottom(&stage, 112, 0);
    scenery_company(view->app, cut_bottom(&stage, COMPANY_HEIGHT, 0), &view->run->party,
                    ATTITUDE_STANDING);
    RunRoom room = bars_around(view);
    bars_heading(view, &room.middle, tr(ui, "Camp"),
                 tr(ui,
                    "Everyone is on their feet, with {amount}% of their HP between them. There is "
                    "time for one thing.",
                    ARGS(INT_ARG("amount", mean_health(view->run)))));
    Deal deal = {"campfire",      cut_top(&room.middle, CARD_HEIGHT + RUN_GUTTER, 0),
                 CAMP_DEED_COUNT, CAMP_DEED_COUNT,
                 CARD_WIDTH,      CARD_HEIGHT};
    bool takes = false;
    for (CampDeed deed = 0; deed < CAMP_DEED_COUNT; deed++) {
        takes |= deed_card(view, &deal, deed);
    }
    Decision decision = {DECIDE_CAMP, .index = view->scene.chosen};
    Button go = {.label = tr(ui, "Spend the night"),
                 .gold = true,
                 .refusal = decision.index == NONE ? tr(ui, "Choose a card first.")
                                                   : run_refusal(view, decision)};
    if (bars_action(view, "campfire.go", &room.actions, go) || takes) {
        run_request(view, decision);
    }
    ui_default_focus(ui, "campfire.0");
}
