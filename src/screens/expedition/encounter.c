/* An event: who is met, each option with its stakes, and what came of the one that was taken. */
#include <math.h>

#include "screens/expedition/boon_words.h"

enum {
    PANEL_WIDTH = 750,
    TITLE_HEIGHT = 36,
    NAME_HEIGHT = 28,
    NOTE_HEIGHT = 20,
    ODDS_WIDTH = 44,
    OPTION_PADDING = 6,
    OPTION_GAP = 6,
    GAIN_HEIGHT = 70,
    SHORT_GAIN_HEIGHT = 38,
    ACTOR = 230,
    BOSS_ACTOR = 320,
    HOP_HEIGHT = 14,
};

static const double HOP_SECONDS = 0.4;

#define STYLE_TALE style_sized(STYLE_PROSE, 17)

static const Encounter *encounter_of(const RunView *view) {
    return &view->data.encounters[view->run->encounter];
}

static const char *with_hero(Ui *ui, const char *english, const char *hero) {
    return tr(ui, english, ARGS(TEXT_ARG("hero", hero)));
}

static void name_plate(Ui *ui, Rect figure, const char *name, int team) {
    TextStyle style = style_centred(STYLE_NAME);
    int width = min_int(ui_text_width(ui, name, style) + 2 * UI_PADDING, ACTOR);
    Rect plate = rect_centred((Rect){figure.x, rect_bottom(figure), figure.width, 28}, width, 28);
    ui_rounded(ui, plate, CARD_RADIUS + 2, COLOUR_EDGE);
    ui_rounded(ui, rect_inset(plate, 2, 2), CARD_RADIUS, team_colour(team, SHADE_DARK));
    ui_label(ui, rect_inset(plate, UI_GAP, 2), name, style);
}

/* The hero shows how the event has turned out. */
static Attitude hero_attitude(const RunView *view) {
    const Gains *gains = &view->scene.gains;
    Attitude attitude = ATTITUDE_STANDING;
    for (int i = 0; view->run->phase == PHASE_FATE && i < gains->count; i++) {
        if (gains->items[i].kind == BOON_HURT) {
            return ATTITUDE_HURT;
        }
        attitude = gains->items[i].amount >= 0 ? ATTITUDE_CHEER : attitude;
    }
    return attitude;
}

static void draw_cast(const RunView *view, Rect stage) {
    Ui *ui = view->ui;
    const char *id = encounter_of(view)->figure;
    int floor = rect_bottom(stage) - 36;
    int hop = (int)(HOP_HEIGHT * sin(M_PI * ui_progress(ui, view->scene.began, HOP_SECONDS)));
    Figure met;
    if (figure_of_id(view->rules, id, TEAM_ENEMY, &met)) {
        int size = met.boss ? BOSS_ACTOR : ACTOR;
        Rect rect = {rect_right(stage) - size, floor - size, size, size};
        scenery_standing(view->app, rect_moved(rect, 0, -hop), met);
        name_plate(ui, rect, tr(ui, rules_find_body(view->rules, id)->label.name), TEAM_ENEMY);
    }
    Figure hero = run_hero_figure(view, view->run->hero);
    hero.attitude = hero_attitude(view);
    Rect rect = {stage.x, floor - ACTOR, ACTOR, ACTOR};
    scenery_standing(view->app, rect, hero);
    name_plate(ui, rect, run_hero_name(view, view->run->hero), TEAM_PLAYER);
}

/* A relic that is named, such as a curse, is explained under its outcome. */
static const Boon *named_relic(const Fate *fate) {
    for (int i = 0; i < fate->boon_count; i++) {
        if (fate->boons[i].kind == BOON_RELIC && fate->boons[i].id != NONE) {
            return &fate->boons[i];
        }
    }
    return NULL;
}

static void draw_stakes(const RunView *view, Rect room, const EncounterOption *option,
                        const char *hero) {
    Ui *ui = view->ui;
    int total = 0;
    for (int i = 0; i < option->fate_count; i++) {
        total += option->fates[i].weight;
    }
    for (int i = 0; i < option->fate_count; i++) {
        const Fate *fate = &option->fates[i];
        Rect row = cut_top(&room, STAKE_HEIGHT, 2);
        if (option->fate_count > 1) {
            ui_label(ui, cut_left(&row, ODDS_WIDTH, 0),
                     hud_percent(ui, (double)fate->weight / total), STYLE_LABEL);
        }
        if (fate->boon_count == 0) {
            ui_label(ui, row, tr(ui, "Nothing comes of it."), style_sized(STYLE_NOTE, 14));
        }
        for (int j = 0; j < fate->boon_count; j++) {
            stake_draw(ui, &row, boon_pill(view, &fate->boons[j], hero));
        }
        if (named_relic(fate)) {
            Pill relic = boon_pill(view, named_relic(fate), hero);
            ui_label_cut(ui, cut_top(&room, NOTE_HEIGHT, 0), relic.tooltip,
                         style_coloured(STYLE_NOTE, relic.colour));
        }
    }
}

static void right_pill(Ui *ui, Rect *row, Pill pill) {
    Rect room = cut_right(row, stake_width(ui, pill), HUD_GAP);
    stake_draw(ui, &room, pill);
}

/* What it costs, and what it lacks or else whom the party has to thank for it. */
static void draw_needs(const RunView *view, Rect *row, int index, bool is_open) {
    Ui *ui = view->ui;
    const OptionNeeds *needs = &encounter_of(view)->options[index].needs;
    if (needs->gold > 0) {
        right_pill(ui, row,
                   (Pill){"coin", tr(ui, "Costs {gold} gold", ARGS(INT_ARG("gold", needs->gold))),
                          NULL, needs->gold > view->run->party.gold ? COLOUR_BAD : COLOUR_GOLD});
    }
    Pill other = needs_pill(view, needs);
    if (other.text && !is_open) {
        right_pill(ui, row, other);
    } else if (needs->hero != NONE || needs->element != NONE || needs->gait != NONE) {
        if (needs->hero == NONE) {
            ui_icon(ui, rect_inset(cut_right(row, row->height, 4), 2, 2), other.icon);
        }
        figure_draw_medallion(ui, view->app->art, cut_right(row, row->height, 4),
                              run_hero_figure(view, expedition_option_hero(view->run, index)));
    }
}

static const char *option_hero_name(const RunView *view, int index) {
    int hero = expedition_option_hero(view->run, index);
    Id named = encounter_of(view)->options[index].needs.hero;
    if (hero != NONE) {
        return run_hero_name(view, hero);
    }
    return named != NONE ? tr(view->ui, view->rules->fighters[named].label.name)
                         : tr(view->ui, "someone");
}

static int option_height(const EncounterOption *option) {
    int height = 2 * OPTION_PADDING + NAME_HEIGHT;
    for (int i = 0; i < option->fate_count; i++) {
        height += STAKE_HEIGHT + 2 + (named_relic(&option->fates[i]) ? NOTE_HEIGHT : 0);
    }
    return height;
}

static void option_card(RunView *view, Rect card, int index) {
    Ui *ui = view->ui;
    const EncounterOption *option = &encounter_of(view)->options[index];
    const char *id = ui_format(ui, "event.%d", index);
    const char *hero = option_hero_name(view, index);
    Decision decision = {DECIDE_OPTION, .index = index};
    bool is_open = !run_refusal(view, decision);
    if (!is_open) {
        ui_touch(ui, id, card, TOUCH_DISABLED);
        ui_well(ui, card);
    } else if (ui_button(ui, id, card, (Button){.dark = true})) {
        run_request(view, decision);
    }
    Rect room = rect_inset(card, RUN_GUTTER, OPTION_PADDING - 1);
    Rect head = cut_top(&room, NAME_HEIGHT, 0);
    draw_stakes(view, room, option, hero);
    if (!is_open) {
        hud_dim(ui, card);
    }
    draw_needs(view, &head, index, is_open);
    ui_label(ui, head, with_hero(ui, option->name, hero),
             style_coloured(style_sized(STYLE_NAME, 17), is_open ? COLOUR_TEXT : COLOUR_FAINT));
}

/* Draws a panel with the event's name and `text`, and returns room of `height` below those. */
static Rect tale_panel(const RunView *view, Rect column, const char *text, int height) {
    Ui *ui = view->ui;
    int text_height =
        ui_prose_height(ui, column.width - 2 * UI_PADDING - 2 * UI_GAP, text, STYLE_TALE);
    int wanted = 2 * UI_PADDING + TITLE_HEIGHT + text_height + RUN_GUTTER + height;
    Rect panel = rect_centred(column, column.width, min_int(wanted, column.height));
    ui_panel(ui, panel);
    Rect room = rect_inset(panel, UI_PADDING, UI_PADDING);
    ui_label(ui, rect_inset(cut_top(&room, TITLE_HEIGHT, 0), UI_GAP, 0),
             tr(ui, encounter_of(view)->label.name), style_sized(STYLE_TITLE, 25));
    ui_prose(
        ui,
        rect_inset(cut_top(&room, min_int(text_height, room.height / 2 + TITLE_HEIGHT), RUN_GUTTER),
                   UI_GAP, 0),
        text, STYLE_TALE);
    return room;
}

static void ask(RunView *view, Rect column) {
    Ui *ui = view->ui;
    const Encounter *encounter = encounter_of(view);
    int height = -OPTION_GAP;
    for (int i = 0; i < encounter->option_count; i++) {
        height += option_height(&encounter->options[i]) + OPTION_GAP;
    }
    Rect room = tale_panel(
        view, column, with_hero(ui, encounter->text, run_hero_name(view, view->run->hero)), height);
    room = ui_scroll_begin(ui, "event.options", room, height);
    for (int i = 0; i < encounter->option_count; i++) {
        option_card(view, cut_top(&room, option_height(&encounter->options[i]), OPTION_GAP), i);
    }
    ui_scroll_end(ui);
    ui_default_focus(ui, "event.0");
}

static int gain_height(const Gain *gain) {
    return gain->id == NONE || gain->kind == BOON_RECRUIT ? SHORT_GAIN_HEIGHT : GAIN_HEIGHT;
}

static void draw_gain(Ui *ui, Rect row, Pill pill) {
    ui_well(ui, row);
    Rect room = rect_inset(row, UI_GAP, 4);
    ui_icon(ui, cut_left(&room, 44, UI_GAP), pill.icon);
    bool is_explained = row.height == GAIN_HEIGHT;
    ui_label(ui, is_explained ? cut_top(&room, 21, 0) : room, pill.text,
             style_coloured(STYLE_NAME, pill.colour));
    if (is_explained) {
        ui_prose(ui, room, pill.tooltip, STYLE_PROSE);
    }
}

static const Boon *sequel_of(const Fate *fate) {
    for (int i = 0; i < fate->boon_count; i++) {
        if (fate->boons[i].kind == BOON_OFFER || fate->boons[i].kind == BOON_FIGHT) {
            return &fate->boons[i];
        }
    }
    return NULL;
}

static void tell(RunView *view, Rect column, Rect actions) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    const Fate *fate = &encounter_of(view)->options[run->option].fates[run->fate];
    const Gains *gains = &view->scene.gains;
    const Boon *sequel = sequel_of(fate);
    int height = sequel ? SHORT_GAIN_HEIGHT + OPTION_GAP : 0;
    for (int i = 0; i < gains->count; i++) {
        height += gain_height(&gains->items[i]) + OPTION_GAP;
    }
    Rect room =
        tale_panel(view, column, with_hero(ui, fate->text, run_hero_name(view, run->hero)), height);
    room = ui_scroll_begin(ui, "event.gains", room, height - OPTION_GAP);
    for (int i = 0; i < gains->count; i++) {
        draw_gain(ui, cut_top(&room, gain_height(&gains->items[i]), OPTION_GAP),
                  gain_pill(view, &gains->items[i]));
    }
    if (sequel) {
        draw_gain(ui, cut_top(&room, SHORT_GAIN_HEIGHT, 0), boon_pill(view, sequel, ""));
    }
    ui_scroll_end(ui);
    if (bars_action(view, "event.go", &actions, (Button){tr(ui, "Continue"), .gold = true})) {
        run_request(view, (Decision){.kind = DECIDE_LEAVE});
    }
    ui_default_focus(ui, "event.go");
}

void encounter_frame(RunView *view) {
    bars_backdrop(view, encounter_of(view)->backdrop);
    RunRoom room = bars_around(view);
    Rect column = cut_right(&room.middle, PANEL_WIDTH, RUN_GUTTER);
    draw_cast(view, room.middle);
    if (view->run->phase == PHASE_ENCOUNTER) {
        ask(view, column);
    } else {
        tell(view, column, room.actions);
    }
}
