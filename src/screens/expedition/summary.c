/* The end of a run, won or lost: how far it came, with what, and what it has unlocked. */
#include "panels/fighter_sheet.h"
#include "panels/hud.h"
#include "screens/expedition/run_view.h"

enum {
    PANEL_WIDTH = 1040,
    PANEL_BASE = 268,
    FIGURES_HEIGHT = 58,
    RELIC = 38,
    COMPANY_HEIGHT = 170,
    FEAT_ROWS_SHOWN = 2,
    BUTTON_HEIGHT = 48
};

static const char *verdict_note(const RunView *view) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    const Stop *stop = expedition_stop(run);
    int opened = view->session.logbook.open_rank;
    if (run->phase == PHASE_WON && opened > view->rank_was_open &&
        opened <= view->data.rank_count) {
        return tr(ui, "Rank {rank} is open: {rule}",
                  ARGS(INT_ARG("rank", opened),
                       TERM_ARG("rule", view->data.ranks[opened - 1].label.description)));
    }
    if (run->phase == PHASE_WON) {
        return tr(ui, "Every land is crossed, at rank {rank}. There will be tea.",
                  ARGS(INT_ARG("rank", run->rank)));
    }
    const char *land = tr(ui, expedition_land(run)->label.name);
    if (stop && stop->group != NONE) {
        land = ui_format(ui, "%s  ·  %s", land, tr(ui, view->data.groups[stop->group].label.name));
    }
    return tr(ui, "{place}. Everyone gets home, by cart.", ARGS(TEXT_ARG("place", land)));
}

static void draw_tallies(const RunView *view, Rect row) {
    Ui *ui = view->ui;
    const int *tallies = view->run->tallies;
    const struct {
        const char *caption;
        int value;
    } figures[] = {
        {N_("RANK"), view->run->rank},
        {N_("BATTLES WON"), tallies[TALLY_BATTLES]},
        {N_("ELITES"), tallies[TALLY_ELITES]},
        {N_("BOSSES"), tallies[TALLY_BOSSES]},
        {N_("STARS"), tallies[TALLY_STARS]},
        {N_("TERCETS"), tallies[TALLY_TERCETS]},
        {N_("MINUTES"), (int)view->session.seconds / 60},
    };
    for (int i = 0; i < COUNT_OF(figures); i++) {
        hud_figure(ui, rect_column(row, i, COUNT_OF(figures), UI_GAP), tr(ui, figures[i].caption),
                   ui_format(ui, "%d", figures[i].value), NULL, 0);
    }
}

static void draw_relics(const RunView *view, Rect row) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    row = rect_centred(row, run->relic_count * (RELIC + 4), RELIC);
    for (int i = 0; i < run->relic_count; i++) {
        Rect icon = cut_left(&row, RELIC, 4);
        ui_icon(ui, icon, trait_icon(ui, view->rules, SECTION_RELICS, run->relics[i]));
        trait_tooltip(ui, view->rules, icon, SECTION_RELICS, run->relics[i]);
    }
}

/* The new ones; failing those, the first two that are still to earn. */
static int list_feats(const RunView *view, int out[FEATS_MAX]) {
    FeatSet lacking = logbook_lacking(&view->session.logbook, &view->data);
    FeatSet shown = view->new_feats ? view->new_feats : lacking;
    int count = 0;
    for (int i = 0; i < view->data.feat_count && (view->new_feats || count < 2); i++) {
        if (shown & feat_bit(i)) {
            out[count++] = i;
        }
    }
    return count;
}

static int feats_height(int rows) {
    return rows * (FEAT_HEIGHT + 6);
}

static void draw_feats(const RunView *view, Rect room, const int *feats, int count) {
    Ui *ui = view->ui;
    ui_label(ui, cut_top(&room, 20, 2),
             view->new_feats ? tr(ui, "NEW FEATS") : tr(ui, "STILL TO EARN"),
             style_coloured(STYLE_CAPTION, COLOUR_GOLD));
    Rect list = ui_scroll_begin(ui, "summary.feats", room, feats_height((count + 1) / 2) - 6);
    for (int i = 0; i < count; i++) {
        Rect card = rect_grid_cell(list, i, 2, FEAT_HEIGHT, 6);
        ui_touch(ui, ui_format(ui, "summary.feat.%d", i), card, TOUCH_SILENT);
        feat_draw(view, card, feats[i], view->new_feats != 0);
    }
    ui_scroll_end(ui);
}

static void footer(RunView *view, Rect row) {
    Ui *ui = view->ui;
    seed_row(view, "summary.copy", rect_centred(cut_left(&row, 400, 0), 400, UI_ROW),
             &view->run->seed);
    if (ui_button(ui, "summary.done", cut_right(&row, RUN_BUTTON_WIDTH, 0),
                  (Button){tr(ui, "Continue"), .gold = true, .back = true})) {
        view->rank = view->run->phase == PHASE_WON ? view->run->rank + 1 : view->run->rank;
        run_go_to_front(view);
    }
    ui_default_focus(ui, "summary.done");
}

void summary_frame(RunView *view) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    bool is_won = run->phase == PHASE_WON;
    bars_backdrop(view, is_won ? "ending" : "story-vigil");
    Rect stage = rect_inset(scenery_stage(ui), SCENE_MARGIN, SCENE_MARGIN);
    scenery_company(view->app, cut_bottom(&stage, COMPANY_HEIGHT, 0), &run->party,
                    is_won ? ATTITUDE_CHEER : ATTITUDE_HURT);
    int feats[FEATS_MAX];
    int count = list_feats(view, feats);
    int height = PANEL_BASE + feats_height(min_int((count + 1) / 2, FEAT_ROWS_SHOWN)) +
                 (run->relic_count > 0 ? RELIC + UI_GAP : 0);
    Rect room = ui_panel(ui, rect_centred(stage, PANEL_WIDTH, height));
    ui_label(ui, cut_top(&room, 56, 0),
             is_won ? tr(ui, "The expedition is won") : tr(ui, "The expedition is over"),
             STYLE(FACE_NAME, 40, is_won ? COLOUR_GOLD : COLOUR_RED_LIGHT, ALIGN_CENTRE));
    ui_label(ui, cut_top(&room, 26, RUN_GUTTER), verdict_note(view),
             style_centred(style_sized(STYLE_PROSE, 17)));
    draw_tallies(view, cut_top(&room, FIGURES_HEIGHT, UI_GAP));
    if (run->relic_count > 0) {
        draw_relics(view, cut_top(&room, RELIC, UI_GAP));
    }
    Rect foot = cut_bottom(&room, BUTTON_HEIGHT, UI_GAP);
    if (count > 0) {
        draw_feats(view, room, feats, count);
    }
    footer(view, foot);
}
