#include "screens/camp/bond_panels.h"

#include "panels/list_dialog.h"
#include "panels/scenery.h"
#include "view/text/describe.h"

enum {
    DIALOG_WIDTH = 1220,
    CARD_HEIGHT = 104,
    PORTRAIT = 62,
    TALK_WIDTH = 116,
    ROW = 44,
    ROW_GAP = 4,
    ROWS_MAX = 3,
    PIP_STEP_MAX = 15,
    DOT_MAX = 6,
};

static const Pixel COLOUR_BOND = 0xffff8fb0U;

/* A frame's view of one bond. */
typedef struct BondView {
    App *app;
    Ui *ui;
    Progress *progress;
    BondScene *scene;
    const Bond *bond;
    int index;
    Rapport rapport;
    int stages; /* reached */
} BondView;

static BondView view_bond(App *app, Playthrough *playthrough, BondScene *scene, int index) {
    Progress *progress = &playthrough->progress;
    const Bond *bond = &playthrough->campaign.bonds[index];
    return (BondView){app,
                      app->ui,
                      progress,
                      scene,
                      bond,
                      index,
                      rapport_of(&progress->rapports, bond),
                      bond_stages_reached(bond, &progress->rapports, &progress->party)};
}

void bond_pips_draw(Ui *ui, Rect row, const Bond *bond, int points, int fresh) {
    int most = bond_points_max(bond);
    int step = min_int(row.width / max_int(most, 1), PIP_STEP_MAX);
    for (int point = 1; point <= most; point++) {
        bool is_stage = bond_stages_at(bond, point) > bond_stages_at(bond, point - 1);
        Pixel colour = point > points           ? COLOUR_FAINT
                       : point > points - fresh ? COLOUR_TEXT
                                                : COLOUR_BOND;
        Rect cell = cut_left(&row, step, 0);
        int dot = clamp_int(step - 2, 2, DOT_MAX);
        if (is_stage) {
            ui_diamond(ui, rect_centred(cell, 14, 14), colour);
        } else {
            ui_rounded(ui, rect_centred(cell, dot, dot), dot / 2, colour);
        }
    }
}

/* The perk that it has, or else the next that it will bring; NONE if it never has one. */
static Id perk_to_show(const Bond *bond, int stages) {
    while (stages < bond->stage_count && bond_perk(bond, stages) == NONE) {
        stages++;
    }
    return bond_perk(bond, stages);
}

static const char *perk_words(App *app, Id perk) {
    Ui *ui = app->ui;
    if (perk == NONE) {
        return "";
    }
    const Trait *trait = &app->rules->talents[perk];
    return ui_format(ui, "%s: %s", tr(ui, trait->label.name),
                     describe_trait(ui_catalogue(ui), app->rules, trait).text);
}

static const char *how_bonds_grow(Ui *ui) {
    return tr(ui, "A victory in the same squad brings a point, or two with a tercet. Both have "
                  "the perk while they share a squad.");
}

void bond_tooltip(App *app, Rect rect, const Bond *bond, int stages) {
    Ui *ui = app->ui;
    const char *perk = perk_words(app, perk_to_show(bond, stages));
    ui_tooltip(ui, rect, tr(ui, bond->name),
               ui_format(ui, "%s%s%s", perk, *perk ? "\n" : "", how_bonds_grow(ui)));
}

static void begin_talk(const BondView *view, int stage) {
    BondScene *scene = view->scene;
    scene->talk = progress_tell(view->progress, view->bond->stages[stage].talk, scene->lines);
    scene->story = (StoryScene){.page_began = ui_time(view->ui)};
    bond_hear(view->bond, &view->progress->rapports, stage);
}

bool bonds_talk_frame(App *app, const Playthrough *playthrough, BondScene *scene) {
    if (scene->talk.count == 0) {
        return false;
    }
    if (story_frame(app, playthrough, scene->talk, &scene->story)) {
        scene->talk.count = 0;
    }
    return true;
}

static const Fighter *fighter_of(const BondView *view, int which) {
    return &view->app->rules->fighters[view->bond->fighters[which]];
}

/* Whether its perk is at work, or else why not. */
static void draw_state(const BondView *view, Rect rect, Align align) {
    Ui *ui = view->ui;
    bool is_together = bond_shares_squad(view->bond, &view->progress->party);
    bool has_perk = bond_perk(view->bond, view->stages) != NONE;
    const char *text = !is_together ? tr(ui, "Apart")
                       : has_perk   ? tr(ui, "Perk on")
                                    : tr(ui, "Growing");
    Pixel colour = !is_together ? COLOUR_FAINT : has_perk ? COLOUR_GOOD : COLOUR_BOND;
    ui_label(ui, rect, text, style_aligned(style_coloured(STYLE_CAPTION, colour), align));
}

static void talk_button(const BondView *view, Rect rect, int stage) {
    Ui *ui = view->ui;
    int missing = view->bond->stages[stage].points - view->rapport.points;
    Button talk = {tr(ui, "Talk {number}", ARGS(INT_ARG("number", stage + 1))), "speech",
                   .gold = stage == view->rapport.heard && stage < view->stages};
    if (stage >= view->stages) {
        talk.icon = "lock";
        talk.refusal = tr(ui, "Points still needed: {count}", ARGS(INT_ARG("count", missing)));
    } else if (stage > view->rapport.heard) {
        talk.refusal = tr(ui, "Hear the talk before it first.");
    } else if (stage < view->rapport.heard) {
        talk.tooltip = tr(ui, "Hear it again.");
    }
    if (ui_button(ui, ui_format(ui, "bonds.%d.talk.%d", view->index, stage), rect, talk)) {
        begin_talk(view, stage);
    }
}

static void draw_pair(const BondView *view, Rect rect) {
    Ui *ui = view->ui;
    for (int i = 0; i < 2; i++) {
        Rect column = rect_column(rect, i, 2, 4);
        Figure figure = figure_of_fighter(fighter_of(view, i), TEAM_PLAYER);
        figure.faces_left = i == 1;
        ui_label(ui, cut_bottom(&column, 18, 2), tr(ui, fighter_of(view, i)->label.name),
                 style_centred(style_coloured(STYLE_CAPTION, COLOUR_TEXT)));
        figure_draw_portrait(ui, view->app->art, column, figure);
    }
    if (view->stages > 0) {
        ui_icon(ui, rect_moved(rect_centred(rect, 28, 28), 0, UI_PADDING), "bond");
    }
}

static void bond_card(const BondView *view, Rect card) {
    Ui *ui = view->ui;
    ui_well(ui, card);
    Rect room = rect_inset(card, UI_GAP, UI_GAP);
    draw_pair(view, cut_left(&room, 2 * PORTRAIT + 4, UI_PADDING));
    Rect talks = cut_right(&room, TALK_WIDTH, UI_GAP);
    for (int stage = 0; stage < view->bond->stage_count; stage++) {
        talk_button(view, rect_row(talks, stage, max_int(view->bond->stage_count, 2), 4), stage);
    }
    ui_label_cut(ui, cut_top(&room, 22, 0), tr(ui, view->bond->name),
                 style_sized(STYLE_HEADING, 17));
    Rect pips = cut_top(&room, 18, 1);
    draw_state(view, cut_right(&pips, 84, UI_GAP), ALIGN_RIGHT);
    bond_pips_draw(ui, pips, view->bond, view->rapport.points, 0);
    ui_prose(ui, room, perk_words(view->app, perk_to_show(view->bond, view->stages)),
             style_coloured(STYLE_NOTE, view->stages > 0 ? COLOUR_TEXT : COLOUR_MUTED));
}

/* The pairs that have joined, of `fighter` or else all; those with a talk that waits come first. */
static int list_bonds(const Playthrough *playthrough, Id fighter, int out[BONDS_MAX]) {
    const Progress *progress = &playthrough->progress;
    int count = 0;
    for (int waits = 1; waits >= 0; waits--) {
        for (int i = 0; i < playthrough->campaign.bond_count; i++) {
            const Bond *bond = &playthrough->campaign.bonds[i];
            if (bond_is_possible(bond, &progress->party) &&
                (fighter == NONE || bond_partner(bond, fighter) != NONE) &&
                bond_has_talk_waiting(bond, &progress->rapports, &progress->party) == waits) {
                out[count++] = i;
            }
        }
    }
    return count;
}

void bonds_dialog(App *app, Playthrough *playthrough, BondScene *scene) {
    Ui *ui = app->ui;
    int bonds[BONDS_MAX];
    ListDialog dialog = {.id = "bonds",
                         .title = tr(ui, "Bonds"),
                         .if_empty = tr(ui, "No two who could form a bond have joined yet."),
                         .width = DIALOG_WIDTH,
                         .count = list_bonds(playthrough, NONE, bonds),
                         .columns = 2,
                         .card_height = CARD_HEIGHT};
    list_dialog_begin(ui, &dialog);
    for (int i = 0; i < dialog.count; i++) {
        BondView view = view_bond(app, playthrough, scene, bonds[i]);
        bond_card(&view, list_dialog_card(&dialog, i));
    }
    scene->lists = !list_dialog_finish(ui, &dialog);
    ui_label(ui, dialog.footer, how_bonds_grow(ui), STYLE_NOTE);
    ui_dialog_end(ui);
}

void bonds_button(App *app, const Playthrough *playthrough, BondScene *scene, Rect rect) {
    Ui *ui = app->ui;
    const Progress *progress = &playthrough->progress;
    int waiting =
        bonds_count_talks_waiting(&playthrough->campaign, &progress->rapports, &progress->party);
    Button button = {tr(ui, "All bonds"), .icon = "bond"};
    if (waiting > 0) {
        button = (Button){tr(ui, "Talks waiting: {count}", ARGS(INT_ARG("count", waiting))),
                          "speech", .selected = true};
    }
    scene->lists |= ui_button(ui, "bonds.open", rect, button);
}

static void partner_row(const BondView *view, Rect row, Id fighter) {
    Ui *ui = view->ui;
    const Fighter *partner = &view->app->rules->fighters[bond_partner(view->bond, fighter)];
    bool waits = view->stages > view->rapport.heard;
    bool clicked = ui_card(ui, ui_format(ui, "camp.bond.%d", view->index), row, waits).clicked;
    bond_tooltip(view->app, row, view->bond, view->stages);
    Rect room = rect_inset(row, 5, 3);
    figure_draw_medallion(ui, view->app->art, cut_left(&room, room.height, UI_GAP),
                          figure_of_fighter(partner, TEAM_PLAYER));
    if (waits) {
        ui_icon(ui, cut_right(&room, 26, 4), "speech");
    }
    Rect heading = cut_top(&room, 21, 0);
    draw_state(view, cut_right(&heading, 72, 4), ALIGN_RIGHT);
    ui_label(ui, heading, tr(ui, partner->label.name), style_sized(STYLE_NAME, 15));
    ui_icon(ui, cut_left(&room, room.height, 2), "bond");
    bond_pips_draw(ui, room, view->bond, view->rapport.points, 0);
    if (clicked && waits) {
        begin_talk(view, view->rapport.heard);
    } else if (clicked) {
        view->scene->lists = true;
    }
}

void bonds_of_hero(App *app, Playthrough *playthrough, BondScene *scene, Rect *room, int hero) {
    int bonds[BONDS_MAX];
    if (list_bonds(playthrough, NONE, bonds) == 0) {
        return;
    }
    Id fighter = playthrough->progress.party.heroes[hero].loadout.fighter;
    int count = min_int(list_bonds(playthrough, fighter, bonds), ROWS_MAX);
    Rect panel = cut_bottom(room, count * (ROW + ROW_GAP) + UI_ROW + 2 * UI_PADDING + 2, UI_GAP);
    Rect inside = ui_panel(app->ui, panel);
    for (int i = 0; i < count; i++) {
        BondView view = view_bond(app, playthrough, scene, bonds[i]);
        partner_row(&view, cut_top(&inside, ROW, ROW_GAP), fighter);
    }
    bonds_button(app, playthrough, scene, cut_bottom(&inside, UI_ROW, 0));
}
