#include "screens/duel/duel_choices.h"

#include "battle/damage.h"
#include "screens/menu/fighter_sheet.h"
#include "view/describe.h"

enum { PROMPT_HEIGHT = 22, CARD_GAP = 6, SWITCHES_WIDTH = 420, ICON = 34, FIGURES_WIDTH = 128 };

static const char *factor_text(int effectiveness) {
    static const char *const factors[] = {"×¼", "×½", "", "×2", "×4"};
    return effectiveness == NO_EFFECT ? "×0" : factors[clamp_int(effectiveness, -2, 2) + 2];
}

static int typical_damage(const Rules *rules, const Duel *duel, int side, const Move *move) {
    Duel copy = *duel;
    SeededDice dice = dice_seeded(0);
    Fight fight = duel_fight(&copy, rules, &dice.dice, NULL);
    bool lands = move->power > 0 && fight_effectiveness(&fight, side, move) != NO_EFFECT;
    return lands ? damage_typical(&fight, side, move) : 0;
}

static Touch run_card(Ui *ui, const char *id, Rect rect, Key key, const char *refusal) {
    return ui_button_touch(ui, id, rect, (Button){.key = key, .refusal = refusal});
}

static void draw_move(Ui *ui, const Rules *rules, Rect rect, const Move *move, int damage,
                      int effectiveness) {
    rect = rect_moved(rect_inset(rect, UI_GAP + 2, 6), 0, -1);
    ui_icon(ui, cut_left(&rect, ICON, UI_GAP), element_icon(ui, rules, move->element));
    if (move->power > 0) {
        Rect figures = cut_right(&rect, FIGURES_WIDTH, 4);
        ui_label(ui, cut_right(&figures, 32, 4), factor_text(effectiveness),
                 style_coloured(STYLE_NUMBER, effectiveness > 0 ? COLOUR_GOOD : COLOUR_RED_LIGHT));
        ui_label(ui, rect_row(figures, 0, 2, 0),
                 tr(ui, "about {damage} HP", ARGS(INT_ARG("damage", damage))),
                 style_aligned(STYLE_LABEL, ALIGN_RIGHT));
        ui_label(ui, rect_row(figures, 1, 2, 0),
                 tr(ui, "{percent}% to hit", ARGS(INT_ARG("percent", move->accuracy))),
                 style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    }
    Wording effects = describe_move_effects(ui_catalogue(ui), rules, move);
    ui_label(ui, cut_top(&rect, 22, 0), tr(ui, move->label.name), STYLE_NAME);
    ui_label_cut(ui, rect, effects.text[0] ? effects.text : tr(ui, move_kind_names[move->kind]),
                 STYLE(FACE_PROSE, 12, 0xffd6d0ecU, ALIGN_LEFT));
}

static void run_moves(App *app, Rect area, const Duel *duel, int side, DuelPick *pick) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    const Squad *squad = &duel->squads[side];
    Choice nothing = {CHOICE_NOTHING, 0};
    if (duel_allows(duel, rules, side, nothing)) {
        if (ui_button(ui, "duel.pass", rect_centred(area, 200, 48),
                      (Button){.label = tr(ui, "Wait")})) {
            *pick = (DuelPick){true, nothing, 0};
        }
        return;
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        const Move *move = squad_move(rules, squad, slot);
        Rect rect = rect_column(rect_row(area, slot / 2, 2, CARD_GAP), slot % 2, 2, CARD_GAP);
        if (!move) {
            ui_well(ui, rect);
            continue;
        }
        bool locked_out = squad_move_is_locked_out(squad, slot);
        Touch touch =
            run_card(ui, ui_format(ui, "duel.move.%d", slot), rect, '1' + slot,
                     locked_out ? tr(ui, "It can use only one move until it switches out.") : NULL);
        int damage = typical_damage(rules, duel, side, move);
        draw_move(ui, rules, rect, move, damage,
                  rules_effectiveness(rules, move->element, duel->squads[!side].stance.elements));
        if (touch.hovered && !locked_out) {
            pick->damage = damage;
            ui_tooltip(ui, rect, ui_format(ui, "%s  [%d]", tr(ui, move->label.name), slot + 1),
                       describe_move(ui_catalogue(ui), rules, move).text);
        }
        if (touch.clicked) {
            *pick = (DuelPick){true, {CHOICE_MOVE, (uint8_t)slot}, 0};
        }
    }
}

/* Of the attacker's damaging moves, the best against those elements. */
static int best_effectiveness(const Rules *rules, const Member *attacker, const Id *elements) {
    int best = NO_EFFECT;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        Id move = attacker->moves[slot];
        if (move != NONE && rules->moves[move].power > 0) {
            best = max_int(best, rules_effectiveness(rules, rules->moves[move].element, elements));
        }
    }
    return best;
}

static void draw_matchup(Ui *ui, Rect rect, const char *english, int effectiveness, bool good) {
    const char *factor = effectiveness == 0 ? "×1" : factor_text(effectiveness);
    Pixel colour = good ? COLOUR_GOOD : COLOUR_RED_LIGHT;
    ui_label(ui, rect, tr(ui, english, ARGS(TEXT_ARG("factor", factor))),
             STYLE(FACE_LABEL, 13, effectiveness == 0 ? COLOUR_MUTED : colour, ALIGN_RIGHT));
}

static void draw_reserve(App *app, Rect rect, const Duel *duel, int side, const Member *member) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    const Squad *foes = &duel->squads[!side];
    rect = rect_moved(rect_inset(rect, UI_GAP, 6), 0, -1);
    figure_draw_medallion(ui, app->art, cut_left(&rect, rect.height, UI_GAP),
                          figure_of_member(rules, member, side));
    Rect matchup = cut_right(&rect, 110, UI_GAP);
    if (member->hp > 0 && squad_lead_stands(foes)) {
        int deals = best_effectiveness(rules, member, foes->stance.elements);
        int takes = best_effectiveness(rules, squad_lead(foes), member->elements);
        draw_matchup(ui, rect_row(matchup, 0, 2, 0), N_("deals {factor}"), deals, deals > 0);
        draw_matchup(ui, rect_row(matchup, 1, 2, 0), N_("takes {factor}"), takes, takes < 0);
    }
    Rect line = cut_top(&rect, 24, 2);
    element_icons_draw(ui, rules, &line, member->elements);
    ui_label(ui, line, tr(ui, member_fighter(rules, member)->label.name),
             style_coloured(STYLE_NAME, member->hp > 0 ? COLOUR_TEXT : COLOUR_FAINT));
    ui_bar(ui, cut_top(&rect, 10, 0), (Bar){.value = member->hp, .max = member->stats[STAT_HP]});
}

static void run_switches(App *app, Rect area, const Duel *duel, int side, DuelPick *pick) {
    Ui *ui = app->ui;
    const Squad *squad = &duel->squads[side];
    bool side_by_side = area.width > 2 * SWITCHES_WIDTH;
    for (int slot = 0, index = 0; slot < squad->count; slot++) {
        if (slot == squad->lead) {
            continue;
        }
        const Member *member = &squad->members[slot];
        Rect rect = (side_by_side ? rect_column : rect_row)(area, index, 2, CARD_GAP);
        Button card = {.shortcut = index++ == 0 ? SHORTCUT_SWITCH_FIRST : SHORTCUT_SWITCH_SECOND,
                       .tooltip = tr(ui, "Bring this reserve to the front."),
                       .refusal = member->hp > 0 ? NULL : tr(ui, "The fallen cannot come in.")};
        if (ui_button(ui, ui_format(ui, "duel.switch.%d", slot), rect, card)) {
            *pick = (DuelPick){true, {CHOICE_SWITCH, (uint8_t)slot}, 0};
        }
        draw_reserve(app, rect, duel, side, member);
    }
}

DuelPick duel_choices_run(App *app, Rect area, const Duel *duel, int side) {
    Ui *ui = app->ui;
    DuelPick pick = {0};
    TextStyle prompt = STYLE(FACE_NAME, 16, team_color(side, SHADE_LIGHT), ALIGN_LEFT);
    if (duel_asked(duel) == side) {
        ui_label(ui, cut_top(&area, 2 * PROMPT_HEIGHT, UI_GAP), tr(ui, "Who comes in?"),
                 style_centred(style_sized(prompt, 22)));
        run_switches(app, rect_centred(cut_top(&area, 62, 0), 2 * SWITCHES_WIDTH + UI_GAP, 62),
                     duel, side, &pick);
        return pick;
    }
    const Fighter *lead = member_fighter(app->rules, squad_lead(&duel->squads[side]));
    Rect switches = cut_right(&area, SWITCHES_WIDTH, 2 * UI_GAP);
    ui_label(ui, cut_top(&area, PROMPT_HEIGHT, 4),
             tr(ui, "What will {name} do?", ARGS(TEXT_ARG("name", tr(ui, lead->label.name)))),
             prompt);
    run_moves(app, area, duel, side, &pick);
    ui_label(ui, cut_top(&switches, PROMPT_HEIGHT, 4), tr(ui, "Or switch the lead"), prompt);
    run_switches(app, switches, duel, side, &pick);
    return pick;
}
