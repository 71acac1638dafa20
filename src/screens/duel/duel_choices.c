#include "screens/duel/duel_choices.h"

#include "board/forecast.h"
#include "combat/damage.h"
#include "panels/fighter_sheet.h"
#include "panels/hud.h"
#include "panels/sides.h"
#include "view/text/describe.h"

enum {
    PROMPT_HEIGHT = 22,
    CARD_GAP = 6,
    SWITCHES_WIDTH = 350,
    ICON = 34,
    FIGURES_WIDTH = 132,
    BADGE_WIDTH = 110,
};

static const char *factor_text(int effectiveness) {
    static const char *const factors[] = {"×¼", "×½", "", "×2", "×4"};
    return effectiveness == NO_EFFECT ? "×0" : factors[clamp_int(effectiveness, -2, 2) + 2];
}

static void draw_hit(Ui *ui, Rect *line, const Exchange *exchange) {
    const char *odds =
        hud_estimate(ui, hud_percent(ui, exchange->sides[0].hits), exchange->estimated);
    const char *hits = tr(ui, "Hit {odds}", ARGS(TEXT_ARG("odds", odds)));
    cut_right(line, ui_label(ui, *line, hits, style_aligned(STYLE_CAPTION, ALIGN_RIGHT)), 6);
}

/* Draws a move's odds, and cuts their room off the right of the card's two lines. */
static void draw_odds(Ui *ui, Rect *upper, Rect *lower, const Exchange *exchange) {
    const SideForecast *odds = &exchange->sides[0];
    if (odds->effectiveness != 0) {
        Pixel colour = odds->effectiveness > 0 ? COLOUR_GOOD : COLOUR_RED_LIGHT;
        ui_label(ui, rect_union(cut_right(upper, 30, 6), cut_right(lower, 30, 6)),
                 factor_text(odds->effectiveness), style_coloured(STYLE_NUMBER, colour));
    }
    Rect figures = cut_right(upper, FIGURES_WIDTH, 4);
    TextStyle strong = style_aligned(STYLE_LABEL, ALIGN_RIGHT);
    if (odds->effectiveness == NO_EFFECT) {
        ui_label(ui, figures, tr(ui, "No effect"), strong);
        return;
    }
    const char *amount =
        hud_estimate(ui, hud_span(ui, odds->damage_least, odds->damage_most), exchange->estimated);
    ui_label(ui, figures, tr(ui, "{amount} damage", ARGS(TEXT_ARG("amount", amount))), strong);
    TextStyle small = style_aligned(STYLE_CAPTION, ALIGN_RIGHT);
    if (odds->knocks_out > 0) {
        const char *chance =
            hud_estimate(ui, hud_percent(ui, odds->knocks_out), exchange->estimated);
        const Arg *args = ARGS(TEXT_ARG("odds", chance));
        int width =
            ui_label(ui, *lower, tr(ui, "KO {odds}", args), style_coloured(small, COLOUR_GOLD));
        cut_right(lower, width, 6);
    }
    draw_hit(ui, lower, exchange);
}

static void draw_move(Ui *ui, const Rules *rules, Rect rect, const Move *move,
                      const Exchange *exchange) {
    rect = rect_moved(rect_inset(rect, UI_GAP + 2, 6), 0, -1);
    ui_icon(ui, cut_left(&rect, ICON, UI_GAP), element_icon(ui, rules, move->element));
    Rect upper = cut_top(&rect, 22, 0);
    if (move->power > 0) {
        draw_odds(ui, &upper, &rect, exchange);
    } else if (move->target == TARGET_FOE) {
        draw_hit(ui, &upper, exchange);
    }
    Wording effects = describe_move_effects(ui_catalogue(ui), rules, move);
    ui_label(ui, upper, tr(ui, move->label.name), STYLE_NAME);
    ui_label_cut(ui, rect, effects.text[0] ? effects.text : tr(ui, move_kind_names[move->kind]),
                 STYLE(FACE_PROSE, 12, 0xffd6d0ecU, ALIGN_LEFT));
}

static Wording explain_move(Ui *ui, const Rules *rules, const Move *move,
                            const Exchange *exchange) {
    Wording words = describe_move(ui_catalogue(ui), rules, move);
    if (move->power > 0 && exchange->sides[0].damage_most > 0 && !exchange->estimated) {
        wording_add(&words, ui_catalogue(ui),
                    N_("A critical hit does up to {most}. The odds are exact for the foe as it "
                       "stands now."),
                    ARGS(INT_ARG("most", exchange->sides[0].critical_most)));
    }
    return words;
}

static void run_move(App *app, Rect rect, const Duel *duel, int side, int slot, DuelPick *pick) {
    Ui *ui = app->ui;
    const Squad *squad = &duel->squads[side];
    Move move = move_as_in_duel(squad_move(app->rules, squad, slot));
    Button card = {.key = '1' + slot, .dark = true};
    if (squad_move_is_locked_out(squad, slot)) {
        card.refusal = tr(ui, "It can use only one move until it switches out.");
    }
    Touch touch = ui_button_touch(ui, ui_format(ui, "duel.move.%d", slot), rect, card);
    Exchange exchange = forecast_duel_move(app->rules, duel, side, slot);
    SideForecast odds = exchange.sides[0];
    draw_move(ui, app->rules, rect, &move, &exchange);
    if (touch.hovered && !card.refusal) {
        pick->damage = move.power > 0 ? (odds.damage_least + odds.damage_most) / 2 : 0;
        ui_tooltip(ui, rect, ui_format(ui, "%s  [%d]", tr(ui, move.label.name), slot + 1),
                   explain_move(ui, app->rules, &move, &exchange).text);
    }
    if (touch.clicked) {
        *pick = (DuelPick){true, {CHOICE_MOVE, (uint8_t)slot}, 0};
    }
}

static void run_moves(App *app, Rect area, const Duel *duel, int side, DuelPick *pick) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    const Squad *squad = &duel->squads[side];
    Choice nothing = {CHOICE_NOTHING, 0};
    if (duel_allows(duel, side, nothing)) {
        if (ui_button(ui, "duel.pass", rect_centred(area, 200, 48),
                      (Button){.label = tr(ui, "Wait")})) {
            *pick = (DuelPick){true, nothing, 0};
        }
        return;
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        Rect rect = rect_column(rect_row(area, slot / 2, 2, CARD_GAP), slot % 2, 2, CARD_GAP);
        if (squad_move(rules, squad, slot)) {
            run_move(app, rect, duel, side, slot, pick);
        } else {
            ui_well(ui, rect);
        }
    }
}

/* The best effectiveness that any of the attacker's damaging moves has against those elements. */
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
                       .dark = true,
                       .tooltip = tr(ui, "Bring this reserve to the front."),
                       .refusal = member->hp > 0 ? NULL : tr(ui, "The fallen cannot come in.")};
        if (ui_button(ui, ui_format(ui, "duel.switch.%d", slot), rect, card)) {
            *pick = (DuelPick){true, {CHOICE_SWITCH, (uint8_t)slot}, 0};
        }
        draw_reserve(app, rect, duel, side, member);
    }
}

static void draw_order(App *app, Rect rect, const Duel *duel, int side) {
    Ui *ui = app->ui;
    int lead = squad_stat(app->rules, &duel->squads[side], STAT_SPEED) -
               squad_stat(app->rules, &duel->squads[!side], STAT_SPEED);
    const char *order = lead > 0   ? tr(ui, "Faster than the foe")
                        : lead < 0 ? tr(ui, "Slower than the foe")
                                   : tr(ui, "As fast as the foe");
    ui_label(ui, rect, order,
             STYLE(FACE_LABEL, 13, lead > 0 ? COLOUR_GOOD : COLOUR_MUTED, ALIGN_RIGHT));
}

/* When two people share the panel, it must be plain whose turn it is. */
static void draw_side_badge(Ui *ui, Rect *row, int side) {
    Rect badge = cut_left(row, BADGE_WIDTH, UI_GAP);
    badge = rect_centred(badge, BADGE_WIDTH, PROMPT_HEIGHT);
    ui_rounded(ui, badge, PROMPT_HEIGHT / 2, team_colour(side, SHADE_DARK));
    ui_label(ui, badge, side_name(ui, side), style_centred(STYLE_LABEL));
}

DuelPick duel_choices_run(App *app, Rect area, const Duel *duel, int side, bool shared) {
    Ui *ui = app->ui;
    DuelPick pick = {0};
    TextStyle prompt = STYLE(FACE_NAME, 16, team_colour(side, SHADE_LIGHT), ALIGN_LEFT);
    if (duel_asked(duel) == side) {
        ui_label(ui, cut_top(&area, 2 * PROMPT_HEIGHT, UI_GAP), tr(ui, "Who steps in?"),
                 style_centred(style_sized(prompt, 22)));
        run_switches(app, rect_centred(cut_top(&area, 62, 0), 2 * SWITCHES_WIDTH + UI_GAP, 62),
                     duel, side, &pick);
        return pick;
    }
    const Fighter *lead = member_fighter(app->rules, squad_lead(&duel->squads[side]));
    Rect switches = cut_right(&area, SWITCHES_WIDTH, 2 * UI_GAP);
    Rect heading = cut_top(&area, PROMPT_HEIGHT, 4);
    if (shared) {
        draw_side_badge(ui, &heading, side);
    }
    draw_order(app, rect_column(heading, 1, 2, 0), duel, side);
    ui_label(ui, rect_column(heading, 0, 2, 0),
             tr(ui, "What will {name} do?", ARGS(TEXT_ARG("name", tr(ui, lead->label.name)))),
             prompt);
    run_moves(app, area, duel, side, &pick);
    ui_label(ui, cut_top(&switches, PROMPT_HEIGHT, 4), tr(ui, "Or switch the lead"), prompt);
    run_switches(app, switches, duel, side, &pick);
    return pick;
}
