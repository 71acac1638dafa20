#include "screens/duel/duel_setup_screen.h"

#include "ai/duel_ai.h"
#include "panels/fighter_sheet.h"
#include "panels/opponent_picker.h"
#include "panels/page.h"
#include "panels/sides.h"
#include "panels/squad_picker.h"
#include "platform/audio/audio.h"
#include "screens/duel/duel_screen.h"
#include "view/text/describe.h"

enum {
    PAGE_WIDTH = 1200,
    PAGE_HEIGHT = 600,
    FOOT_HEIGHT = 100,
    FIGURE_HEIGHT = 164,
    MOVE_LINE = 24
};

typedef struct DuelSetup {
    DuelRecord terms;
    Random random;
} DuelSetup;

static void draw_member(App *app, Rect rect, const Loadout *member, int side, bool leads) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    const Fighter *fighter = &rules->fighters[member->fighter];
    rect = rect_inset(rect, UI_GAP + 2, 6);
    ui_label(ui, cut_top(&rect, 18, 0), leads ? tr(ui, "Lead") : tr(ui, "Reserve"),
             style_coloured(style_centred(STYLE_CAPTION), leads ? COLOUR_GOLD : COLOUR_MUTED));
    Rect body = cut_top(&rect, FIGURE_HEIGHT, 2);
    ui_rounded(ui, body, 7, pixel_with_alpha(team_colour(side, SHADE_DARK), 110));
    figure_draw(ui, app->art, body, figure_of_fighter(fighter, side));
    Rect corner = cut_top(&body, 22, 0);
    element_icons_draw(ui, rules, &corner, fighter->elements);
    ui_label(ui, cut_top(&rect, 26, 0), tr(ui, fighter->label.name),
             style_centred(style_sized(STYLE_NAME, 19)));
    ui_label(ui, cut_top(&rect, 20, 0), tr(ui, fighter->title),
             style_coloured(style_centred(STYLE_NOTE), COLOUR_GOLD));
    ui_rule(ui, cut_top(&rect, 14, 0));
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        if (member->moves[slot] == NONE) {
            continue;
        }
        Move move = move_as_in_duel(&rules->moves[member->moves[slot]]);
        Rect row = cut_top(&rect, MOVE_LINE, 0);
        if (!ui_using_keys(ui)) {
            move_tooltip(ui, rules, row, &move);
        }
        ui_icon(ui, cut_left(&row, 18, 6), element_icon(ui, rules, move.element));
        ui_label(ui, row, tr(ui, move.label.name), style_sized(STYLE_LABEL, 13));
    }
}

static void run_side(App *app, Rect rect, DuelSetup *setup, int side) {
    Ui *ui = app->ui;
    SquadSlots lineup = {setup->terms.members[side], &setup->terms.member_counts[side], side, true};
    Rect area = side_panel(ui, rect, side);
    Rect buttons = cut_bottom(&area, 40, UI_GAP);
    bool change = false;
    for (int slot = 0; slot < *lineup.count; slot++) {
        Rect card = rect_column(area, slot, SQUAD_SIZE, 6);
        change |=
            ui_card(ui, ui_format(ui, "duel_setup.member.%d.%d", side, slot), card, false).clicked;
        draw_member(app, card, &lineup.members[slot], side, slot == 0);
    }
    change |= ui_button(ui, ui_format(ui, "duel_setup.change.%d", side),
                        rect_column(buttons, 0, 2, UI_GAP),
                        (Button){.label = tr(ui, "Choose the squad"), .icon = "squad"});
    if (ui_button(ui, ui_format(ui, "duel_setup.random.%d", side),
                  rect_column(buttons, 1, 2, UI_GAP),
                  (Button){.label = tr(ui, "Random"), .icon = "switch"})) {
        lineup_shuffle(lineup, app->rules, &setup->random);
    }
    if (change) {
        squad_picker_open(app, lineup);
    }
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    DuelSetup *setup = state;
    Rect room = page_begin(app, "duel", tr(ui, "Duel"), PAGE_WIDTH, PAGE_HEIGHT);
    Rect sides = room;
    Rect foot = cut_bottom(&sides, FOOT_HEIGHT, UI_PADDING);
    for (int side = 0; side < 2; side++) {
        run_side(app, rect_column(sides, side, 2, UI_PADDING), setup, side);
    }
    foot = rect_inset(ui_panel(ui, foot), UI_GAP, 0);
    ui_label(ui, cut_left(&foot, 96, UI_GAP), tr(ui, "Opponent"), style_sized(STYLE_HEADING, 16));
    opponent_picker(app, "duel_setup.opponent", rect_inset(cut_left(&foot, 770, 0), 0, 5),
                    &setup->terms.players[1], NULL);
    Button start = {.label = tr(ui, "Begin the duel"),
                    .gold = true,
                    .disabled = setup->terms.member_counts[0] == 0};
    if (ui_button(ui, "duel_setup.start", rect_inset(cut_right(&foot, 260, 0), 0, 7), start)) {
        duel_screen_open(app, &setup->terms);
    }
    ui_default_focus(ui, "duel_setup.start");
    page_end(app, room);
}

static void shown(App *app, void *state) {
    (void)state;
    audio_play_music(app->audio, MUSIC_TITLE);
}

/* The first time, the squads are drawn at random. After that they stay as the player left them. */
void duel_setup_screen_open(App *app) {
    static const ScreenType type = {
        .name = "duel_setup", .is_menu = true, .frame = run_frame, .shown = shown};
    DuelSetup *setup = app_memory(app, type.name, sizeof *setup);
    if (setup->terms.member_counts[0] == 0) {
        setup->random.state = app_next_seed(app);
        setup->terms.players[0] = PLAYED_BY_PERSON;
        setup->terms.players[1] = AI_TACTICIAN;
        for (int side = 0; side < 2; side++) {
            setup->terms.member_counts[side] =
                loadouts_draw(app->rules, DUEL_LEVEL, &setup->random, setup->terms.members[side]);
        }
    }
    app_push(app, &type, setup);
}
