/* The odds of a boss's next draw: a chip for each state, wider for a likelier one. */
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum { CHIP_GAP = 2, CHIP_PADDING = 6, ONE_ROW_MAX = 3 };

#define CHIP_STYLE STYLE(FACE_LABEL, 10, COLOUR_TEXT, ALIGN_CENTRE)

typedef struct OddsChip {
    const BossState *state;
    double chance;
    bool is_raised; /* the present state makes it likelier */
    const char *text;
    int width; /* that its text needs */
} OddsChip;

/* Neighbouring states of one kind alternate between two shades. */
static Pixel odds_colour(const BossState *state, int place) {
    static const Pixel colours[] = {
        [BOSS_REST] = 0xff4e4678U,   [BOSS_WALK] = 0xff7d54bcU,   [BOSS_RETREAT] = 0xff3f6aa8U,
        [BOSS_STRIKE] = 0xffcc403eU, [BOSS_SUMMON] = 0xff3f8a5aU,
    };
    KIND_CHECK(colours, BOSS_ACTION_COUNT);
    return pixel_mix(colours[state->action], COLOUR_EDGE, place % 2 * 40);
}

/* The states that can be drawn, likeliest first. Returns how many. */
static int states_by_odds(const Boss *boss, const BossOdds *odds, int order[BOSS_STATES_MAX]) {
    int count = 0;
    for (int state = 0; state < boss->state_count; state++) {
        if (odds->weights[state] <= 0) {
            continue;
        }
        int place = count++;
        for (; place > 0 && odds->weights[order[place - 1]] < odds->weights[state]; place--) {
            order[place] = order[place - 1];
        }
        order[place] = state;
    }
    return count;
}

static void set_text(Ui *ui, OddsChip *chip, const char *text) {
    chip->text = text;
    chip->width = ui_text_width(ui, text, CHIP_STYLE) + CHIP_PADDING;
}

/* The width that the chips leave over. */
static int slack(Rect row, const OddsChip *chips, int count) {
    int left = row.width + CHIP_GAP;
    for (int i = 0; i < count; i++) {
        left -= chips[i].width + CHIP_GAP;
    }
    return left;
}

/* Where room is short, the least likely states give up their names. */
static void chip_row(Ui *ui, Rect row, OddsChip *chips, int count) {
    double total = 0;
    for (int i = count - 1; i >= 0; i--) {
        total += chips[i].chance;
        if (slack(row, chips, count) < 0) {
            set_text(ui, &chips[i], hud_percent(ui, chips[i].chance));
        }
    }
    int spare = slack(row, chips, count);
    for (int i = 0; i < count; i++) {
        int width = chips[i].width + (int)(spare * chips[i].chance / total);
        Rect rect = cut_left(&row, i == count - 1 ? row.width : width, CHIP_GAP);
        ui_rounded(ui, rect, 4, odds_colour(chips[i].state, i));
        if (chips[i].is_raised) {
            ui_rounded_outline(ui, rect, 4, 1, COLOUR_GOLD);
        }
        ui_label(ui, rect, chips[i].text, CHIP_STYLE);
    }
}

void boss_odds_bar(Battlefield *field, Rect bar, const Piece *piece, const BossOdds *odds) {
    Ui *ui = field->ui;
    const Boss *boss = piece_boss(battlefield_rules(field), piece);
    const BossState *drawn =
        boss_drawn_state(battlefield_rules(field), battlefield_battle(field), piece);
    int order[BOSS_STATES_MAX];
    int count = states_by_odds(boss, odds, order);
    OddsChip chips[BOSS_STATES_MAX];
    const char *list = "";
    for (int i = 0; i < count; i++) {
        OddsChip *chip = &chips[i];
        *chip = (OddsChip){.state = &boss->states[order[i]],
                           .chance = (double)odds->weights[order[i]] / odds->total,
                           .is_raised = drawn && !odds->forced && drawn->raises[order[i]] > 1};
        set_text(ui, chip,
                 ui_format(ui, "%s%s %s", chip->is_raised ? "▲" : "",
                           tr(ui, chip->state->label.name), hud_percent(ui, chip->chance)));
        list = ui_format(ui, "%s%s%s", list, i > 0 ? " · " : "", chip->text);
    }
    if (count <= ONE_ROW_MAX) {
        chip_row(ui, rect_inset(bar, 0, HUD_GAP), chips, count);
    } else {
        chip_row(ui, rect_row(bar, 0, 2, CHIP_GAP), chips, count / 2);
        chip_row(ui, rect_row(bar, 1, 2, CHIP_GAP), &chips[count / 2], count - count / 2);
    }
    Wording words = drawn ? describe_boss_sequels(ui_catalogue(ui), boss, drawn) : (Wording){""};
    wording_append(&words, tr(ui, "The true odds of its next draw, as the board stands now. Where "
                                  "your squads stand changes them."));
    ui_touch(ui, "battle.boss_odds", bar, TOUCH_SILENT);
    ui_tooltip(ui, bar, NULL, ui_format(ui, "%s\n%s", list, words.text));
}
