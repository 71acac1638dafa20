#include "panels/squad_picker.h"

#include "ai/duel_ai.h"
#include "panels/fighter_sheet.h"
#include "panels/page.h"
#include "view/text/describe.h"

enum {
    DIALOG_WIDTH = 1220,
    DIALOG_HEIGHT = 690,
    SHEET_WIDTH = 460,
    SLOT_HEIGHT = 84,
    ROSTER_COLUMNS = 6,
    ROSTER_HEIGHT = 152,
    ROSTER_GAP = 6,
    FOOT_HEIGHT = 42,
    MOVE_HEIGHT = 50,
    CHOICE_HEIGHT = 34,
    CHOICE_WIDTH = 176,
};

typedef struct SquadPicker {
    SquadSlots lineup;
    int slot; /* may be the first empty one */
    Random random;
} SquadPicker;

void lineup_shuffle(SquadSlots lineup, const Rules *rules, Random *random) {
    Loadout drawn[SQUAD_SIZE];
    int count = min_int(loadouts_draw(rules, DUEL_LEVEL, random, drawn), *lineup.count);
    for (int slot = 0; slot < count; slot++) {
        lineup.members[slot] =
            loadout_default(rules, drawn[slot].fighter, lineup.members[slot].level);
    }
}

static int slot_of(SquadSlots lineup, Id fighter) {
    for (int slot = 0; slot < *lineup.count; slot++) {
        if (lineup.members[slot].fighter == fighter) {
            return slot;
        }
    }
    return NONE;
}

static void swap_members(SquadSlots lineup, int a, int b) {
    Loadout held = lineup.members[a];
    lineup.members[a] = lineup.members[b];
    lineup.members[b] = held;
}

/* A fighter who is already in the squad swaps slots instead. */
static void put_in_slot(SquadPicker *picker, const Rules *rules, Id fighter) {
    SquadSlots lineup = picker->lineup;
    int present = slot_of(lineup, fighter);
    bool is_empty = picker->slot == *lineup.count;
    if (present == NONE) {
        int level = lineup.members[is_empty ? 0 : picker->slot].level;
        lineup.members[picker->slot] = loadout_default(rules, fighter, level);
        *lineup.count += is_empty;
    } else if (is_empty) {
        picker->slot = present;
    } else {
        swap_members(lineup, present, picker->slot);
    }
}

static void run_slot(App *app, Rect rect, SquadPicker *picker, int slot) {
    Ui *ui = app->ui;
    SquadSlots lineup = picker->lineup;
    if (ui_card(ui, ui_format(ui, "squad.slot.%d", slot), rect, slot == picker->slot).clicked) {
        picker->slot = min_int(slot, *lineup.count);
    }
    rect = rect_inset(rect, UI_GAP, UI_GAP);
    if (slot >= *lineup.count) {
        ui_label(ui, rect, tr(ui, "Empty"),
                 style_coloured(style_centred(STYLE_NAME), COLOUR_FAINT));
        return;
    }
    const Fighter *fighter = &app->rules->fighters[lineup.members[slot].fighter];
    figure_draw_medallion(ui, app->art, cut_left(&rect, rect.height, UI_GAP),
                          figure_of_fighter(fighter, lineup.team));
    ui_label(ui, cut_top(&rect, 18, 0), slot == 0 ? tr(ui, "Lead") : tr(ui, "Reserve"),
             style_coloured(STYLE_CAPTION, slot == 0 ? COLOUR_GOLD : COLOUR_MUTED));
    ui_label(ui, cut_top(&rect, 26, 0), tr(ui, fighter->label.name), style_sized(STYLE_NAME, 18));
    element_icons_draw(ui, app->rules, &rect, fighter->elements);
}

static void draw_candidate(App *app, Rect rect, const Fighter *fighter, Figure figure) {
    Ui *ui = app->ui;
    rect = rect_inset(rect, 4, 4);
    ui_label(ui, cut_bottom(&rect, 22, 0), tr(ui, fighter->label.name),
             style_centred(style_sized(STYLE_NAME, 14)));
    ui_rounded(ui, rect, 5, pixel_with_alpha(team_colour(figure.team, SHADE_DARK), 90));
    figure_draw(ui, app->art, rect, figure);
    for (int i = 0; i < ELEMENT_SLOTS && fighter->elements[i] != NONE; i++) {
        ui_icon(ui, (Rect){rect.x, rect.y + 20 * i, 20, 20},
                element_icon(ui, app->rules, fighter->elements[i]));
    }
}

/* Returns the fighter under the pointer, or NONE. */
static Id run_roster(App *app, Rect area, SquadPicker *picker) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    int count = 0;
    for (int id = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
        count += !rules->fighters[id].minion;
    }
    int rows = (count + ROSTER_COLUMNS - 1) / ROSTER_COLUMNS;
    area =
        ui_scroll_begin(ui, "squad.roster", area, rows * (ROSTER_HEIGHT + ROSTER_GAP) - ROSTER_GAP);
    Id hovered = NONE;
    for (int id = 0, cell = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
        const Fighter *fighter = &rules->fighters[id];
        if (fighter->minion) {
            continue;
        }
        Rect rect = rect_grid_cell(area, cell++, ROSTER_COLUMNS, ROSTER_HEIGHT, ROSTER_GAP);
        Touch touch = ui_card(ui, ui_format(ui, "squad.fighter.%s", fighter->label.id), rect,
                              slot_of(picker->lineup, (Id)id) != NONE);
        hovered = (Id)(touch.hovered ? id : hovered);
        if (touch.clicked) {
            put_in_slot(picker, rules, (Id)id);
        }
        if (ui_is_visible(ui, rect)) {
            draw_candidate(app, rect, fighter, figure_of_fighter(fighter, picker->lineup.team));
        }
    }
    ui_scroll_end(ui);
    return hovered;
}

/* If another slot has the move, the two slots swap moves. */
static void set_move(Loadout *loadout, int slot, Id move) {
    for (int other = 0; other < MOVE_SLOTS; other++) {
        if (loadout->moves[other] == move) {
            loadout->moves[other] = loadout->moves[slot];
        }
    }
    loadout->moves[slot] = move;
}

/* There is room for only one: the move's effects if it has any, or else its figures. */
static void draw_move_summary(Ui *ui, const Rules *rules, Rect row, const Move *move) {
    const Catalogue *catalogue = ui_catalogue(ui);
    Wording effects = describe_move_effects(catalogue, rules, move);
    Wording words = {""};
    if (!effects.text[0]) {
        words = describe_move_figures(catalogue, rules, move);
    } else if (move->power > 0) {
        wording_add(&words, catalogue, N_("Power {power}."), ARGS(INT_ARG("power", move->power)));
    }
    wording_append(&words, effects.text);
    TextStyle style = style_sized(STYLE_NOTE, 12);
    row = rect_inset(row, 0, 2);
    int height = min_int(row.height, ui_prose_height(ui, row.width, words.text, style));
    ui_prose(ui, rect_centred(row, row.width, height), words.text, style);
}

static void run_move_row(App *app, Rect row, Loadout *loadout, int slot, bool for_duel) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    const Fighter *fighter = &rules->fighters[loadout->fighter];
    const char **names = ui_scratch(ui, (size_t)fighter->move_count, sizeof *names);
    const char **icons = ui_scratch(ui, (size_t)fighter->move_count, sizeof *icons);
    int count = 0;
    int chosen = NONE;
    for (; count < fighter->move_count && fighter->moves[count].level <= loadout->level; count++) {
        const Move *move = &rules->moves[fighter->moves[count].move];
        names[count] = move->label.name;
        icons[count] = element_icon(ui, rules, move->element);
        chosen = fighter->moves[count].move == loadout->moves[slot] ? count : chosen;
    }
    Rect words = row;
    Rect list = rect_centred(cut_left(&words, CHOICE_WIDTH, UI_GAP), CHOICE_WIDTH, CHOICE_HEIGHT);
    if (loadout->moves[slot] != NONE) {
        const Move *known = &rules->moves[loadout->moves[slot]];
        Move move = for_duel ? move_as_in_duel(known) : *known;
        move_tooltip(ui, rules, row, &move);
        draw_move_summary(ui, rules, words, &move);
    }
    if (ui_picker(ui, ui_format(ui, "squad.move.%d", slot), list, &chosen,
                  (Choices){names, count, icons, true})) {
        set_move(loadout, slot, fighter->moves[chosen].move);
    }
}

static void run_item_row(App *app, Rect area, Loadout *loadout) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    int count = rules->counts[SECTION_ITEMS] + 1;
    const char **names = ui_scratch(ui, (size_t)count, sizeof *names);
    const char **icons = ui_scratch(ui, (size_t)count, sizeof *icons);
    names[0] = N_("No item");
    for (int i = 1; i < count; i++) {
        names[i] = rules->items[i - 1].label.name;
        icons[i] = ui_format(ui, "item-%s", rules->items[i - 1].label.id);
    }
    int chosen = loadout->item + 1;
    Rect column = cut_left(&area, CHOICE_WIDTH, UI_GAP);
    ui_picker(ui, "squad.item", cut_top(&column, CHOICE_HEIGHT, 0), &chosen,
              (Choices){names, count, icons, true});
    loadout->item = (Id)(chosen - 1);
    if (loadout->item != NONE) {
        ui_prose(ui, area,
                 describe_trait(ui_catalogue(ui), rules, &rules->items[loadout->item]).text,
                 style_sized(STYLE_NOTE, 12));
    }
}

static void run_sheet(App *app, Rect area, Loadout *loadout, SquadSlots lineup) {
    Ui *ui = app->ui;
    const Fighter *fighter = &app->rules->fighters[loadout->fighter];
    fighter_header_draw(app, app->rules, cut_top(&area, FIGHTER_HEADER_HEIGHT, UI_GAP), fighter,
                        figure_of_fighter(fighter, lineup.team));
    stat_bars_draw(app, cut_top(&area, STAT_BARS_HEIGHT, UI_GAP), fighter, loadout->level, NULL);
    trait_row_draw(ui, app->rules, cut_top(&area, TRAIT_ROW_HEIGHT + 14, 4), SECTION_ABILITIES,
                   loadout->ability);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        run_move_row(app, cut_top(&area, MOVE_HEIGHT, 2), loadout, slot, lineup.for_duel);
    }
    ui_rule(ui, cut_top(&area, UI_GAP, 6));
    run_item_row(app, area, loadout);
}

static void run_foot(App *app, Rect foot, SquadPicker *picker) {
    Ui *ui = app->ui;
    SquadSlots lineup = picker->lineup;
    if (ui_button(ui, "squad.random", cut_left(&foot, 170, UI_GAP),
                  (Button){.label = tr(ui, "Random"), .icon = "switch"})) {
        lineup_shuffle(lineup, app->rules, &picker->random);
    }
    Button remove = {.label = tr(ui, "Leave out"),
                     .icon = "minus",
                     .disabled = *lineup.count == 1 || picker->slot == *lineup.count};
    if (!lineup.for_duel && ui_button(ui, "squad.remove", cut_left(&foot, 170, UI_GAP), remove)) {
        for (int slot = picker->slot + 1; slot < *lineup.count; slot++) {
            swap_members(lineup, slot - 1, slot);
        }
        picker->slot = min_int(picker->slot, --*lineup.count - 1);
    }
    if (ui_button(ui, "squad.done", cut_right(&foot, 200, UI_PADDING),
                  (Button){.label = tr(ui, "Done"), .gold = true, .back = true})) {
        app_pop(app);
    }
    ui_label(ui, foot, tr(ui, "Choose a place in the squad, then a fighter for it."),
             style_centred(STYLE_NOTE));
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    SquadPicker *picker = state;
    SquadSlots lineup = picker->lineup;
    ui_fill(ui, ui_screen(ui), pixel_with_alpha(COLOUR_EDGE, 170));
    Rect area = ui_titled_panel(ui, rect_centred(ui_screen(ui), DIALOG_WIDTH, DIALOG_HEIGHT),
                                tr(ui, "Choose the squad"), team_colour(lineup.team, SHADE_DARK));
    Rect foot = cut_bottom(&area, FOOT_HEIGHT, UI_GAP);
    Rect sheet = cut_right(&area, SHEET_WIDTH, 2 * UI_GAP);
    Rect slots = cut_top(&area, SLOT_HEIGHT, 0);
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        run_slot(app, rect_column(slots, slot, SQUAD_SIZE, ROSTER_GAP), picker, slot);
    }
    ui_rule(ui, cut_top(&area, 2 * UI_GAP, 0));
    Id hovered = run_roster(app, area, picker);
    int shown = hovered == NONE ? picker->slot : slot_of(lineup, hovered);
    if (shown == NONE) {
        Loadout preview = loadout_default(app->rules, hovered, lineup.members[0].level);
        run_sheet(app, sheet, &preview, lineup);
    } else if (shown < *lineup.count) {
        run_sheet(app, sheet, &lineup.members[shown], lineup);
    }
    run_foot(app, foot, picker);
}

void squad_picker_open(App *app, SquadSlots lineup) {
    static const ScreenType type = {
        .name = "squad_picker", .frame = run_frame, .destroy = free, .overlay = true};
    SquadPicker *picker = memory_alloc(1, sizeof *picker);
    *picker = (SquadPicker){.lineup = lineup, .random = {(uint64_t)(ui_time(app->ui) * 1000)}};
    app_push(app, &type, picker);
}
