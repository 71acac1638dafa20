#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum {
    PANEL_HEIGHT = 124,
    FIGURE_SIZE = 60,
    NOTE_ROW = 18,
    NOTES_MAX = 4,
    ODDS_HEIGHT = 21,
    ODDS_WIDTH_MIN = 28, /* room for a percentage */
};

static const char *span_text(Ui *ui, DamageSpan span) {
    return hud_estimate(ui, hud_span(ui, span.least, span.most), span.estimated);
}

static void name_and_bar(Battlefield *field, Rect *room, const Piece *piece) {
    Ui *ui = field->ui;
    const Boss *boss = piece_boss(battlefield_rules(field), piece);
    const Member *member = squad_lead(&piece->squad);
    int phase = battlefield_battle(field)->minds[piece->mind].phase;
    name_row(field, cut_top(room, 23, 0), &piece->squad);
    Rect bar = cut_top(room, 12, 2);
    ui_bar(ui, bar, (Bar){member->hp, member->stats[STAT_HP], 0, COLOUR_RED});
    for (int later = phase + 1; later < boss->phase_count; later++) {
        int x = bar.x + bar.width * boss->phases[later].below / 100;
        ui_fill(ui, (Rect){x - 1, bar.y, 2, bar.height}, COLOUR_GOLD);
    }
    bool renamed = phase > 0 && *boss->phases[phase].name;
    ui_tooltip(ui, bar, tr(ui, renamed ? boss->phases[phase].name : boss->body.title),
               phase + 1 == boss->phase_count
                   ? NULL
                   : tr(ui, "At {percent}% of its HP it changes its ways.",
                        ARGS(INT_ARG("percent", boss->phases[phase + 1].below))));
}

static const char *state_summary(Ui *ui, const BossState *state, const BossOutlook *outlook) {
    switch (state->action) {
    case BOSS_WALK:
        return tr(ui, "Comes toward you");
    case BOSS_RETREAT:
        return tr(ui, "Steps away");
    case BOSS_REST:
        return state->move == NONE ? tr(ui, "Does nothing") : tr(ui, "Gathers itself");
    case BOSS_SUMMON:
        return tr(ui, "Calls for help.");
    case BOSS_STRIKE:
        break;
    }
    if (outlook->damage.most > 0) {
        const char *amount = span_text(ui, outlook->damage);
        return tr(ui, "{amount} damage", ARGS(TEXT_ARG("amount", amount)));
    }
    return tr(ui, "Tiles marked: {count}", ARGS(INT_ARG("count", outlook->tiles)));
}

void boss_state_tooltip(Battlefield *field, Rect rect, const BossState *state) {
    Ui *ui = field->ui;
    if (ui_hovering(ui, rect)) {
        ui_tooltip(ui, rect, tr(ui, state->label.name),
                   describe_boss_state(ui_catalogue(ui), battlefield_rules(field), state).text);
    }
}

static void next_row(Battlefield *field, Rect row, const Piece *piece, const BossOutlook *outlook) {
    Ui *ui = field->ui;
    const BossMind *mind = &battlefield_battle(field)->minds[piece->mind];
    const BossState *state =
        boss_drawn_state(battlefield_rules(field), battlefield_battle(field), piece);
    if (!state) {
        ui_label(ui, row, tr(ui, "Making up its mind"), STYLE_NOTE);
        return;
    }
    boss_state_tooltip(field, row, state);
    const Arg *args =
        ARGS(TEXT_ARG("name", tr(ui, state->label.name)), INT_ARG("turns", mind->wait));
    const char *heading = tr(ui, "Next: {name}", args);
    const char *summary = state_summary(ui, state, outlook);
    if (mind->recovering && mind->wait > 0) {
        heading = tr(ui, "Recovering");
        summary = tr(ui, "Turns left: {turns}", args);
    } else if (mind->recovering) {
        heading = tr(ui, "Last: {name}", args);
        summary = tr(ui, "Making up its mind");
    }
    TextStyle style = STYLE(FACE_NAME, 14, COLOUR_WARNING, ALIGN_LEFT);
    TextStyle aside = STYLE(FACE_LABEL, 11, COLOUR_TEXT, ALIGN_RIGHT);
    int width = ui_text_width(ui, heading, style);
    int both = width + ui_text_width(ui, summary, aside) + HUD_GAP;
    ui_label(ui, cut_left(&row, both > row.width ? width * row.width / both : width, HUD_GAP),
             heading, style);
    ui_label(ui, row, summary, aside);
}

/* Short notes on the boss's condition and its next turn. Returns how many. */
static int gather_notes(Battlefield *field, const Piece *piece, const BossOutlook *outlook,
                        const char *notes[NOTES_MAX]) {
    Ui *ui = field->ui;
    const BossMind *mind = &battlefield_battle(field)->minds[piece->mind];
    const BossState *state =
        boss_drawn_state(battlefield_rules(field), battlefield_battle(field), piece);
    int count = 0;
    if (state && !mind->recovering && mind->wait > 0) {
        notes[count++] =
            tr(ui, "Turns of wind-up left: {turns}", ARGS(INT_ARG("turns", mind->wait)));
    }
    if (outlook->shockwave) {
        notes[count++] = tr(ui, "A shockwave is coming");
    }
    if (state && !mind->recovering && state->parry) {
        notes[count++] = outlook->wave_spoils_parry
                             ? tr(ui, "Leave the wave, then guard")
                             : tr(ui, "Guard to parry {name}",
                                  ARGS(TEXT_ARG("name", tr(ui, state->label.name))));
    }
    if (piece->squad.stance.staggered) {
        notes[count++] = tr(ui, "Staggered: strike now");
    }
    return count;
}

/* Neighbouring states of one kind alternate between two shades. */
static Pixel odds_colour(const BossState *state, int place) {
    static const Pixel colours[] = {
        [BOSS_REST] = 0xff4e4678U,   [BOSS_WALK] = 0xff7d54bcU,   [BOSS_RETREAT] = 0xff3f6aa8U,
        [BOSS_STRIKE] = 0xffcc403eU, [BOSS_SUMMON] = 0xff3f8a5aU,
    };
    KIND_CHECK(colours, BOSS_ACTION_COUNT);
    return pixel_mix(colours[state->action], COLOUR_EDGE, place % 2 * 40);
}

static void odds_segment(Battlefield *field, Rect rect, const BossState *state, int place,
                         const char *percent) {
    Ui *ui = field->ui;
    TextStyle style = STYLE(FACE_LABEL, 11, COLOUR_TEXT, ALIGN_CENTRE);
    const char *whole = ui_format(ui, "%s %s", tr(ui, state->label.name), percent);
    ui_rounded(ui, rect, 4, odds_colour(state, place));
    if (ui_text_width(ui, whole, style) * 9 / 10 < rect.width - 2) {
        ui_label(ui, rect_inset(rect, 1, 0), whole, style);
    } else if (rect.width >= ODDS_WIDTH_MIN - 2) {
        ui_label(ui, rect, percent, style);
    }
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

/* One bar, shared out by the odds. Its tooltip names the states whose parts are too narrow to. */
static void odds_bar(Battlefield *field, Rect bar, const Boss *boss, const BossOdds *odds) {
    Ui *ui = field->ui;
    int order[BOSS_STATES_MAX];
    int count = states_by_odds(boss, odds, order);
    int least = min_int(ODDS_WIDTH_MIN, bar.width / max_int(count, 1));
    int shared = bar.width - count * least;
    const char *list = "";
    Rect rest = bar;
    for (int i = 0; i < count; i++) {
        const BossState *state = &boss->states[order[i]];
        double chance = (double)odds->weights[order[i]] / odds->total;
        int width = i == count - 1 ? rest.width : least + (int)(shared * chance) - 2;
        odds_segment(field, cut_left(&rest, width, 2), state, i, hud_percent(ui, chance));
        list =
            ui_format(ui, "%s%s  %s\n", list, hud_percent(ui, chance), tr(ui, state->label.name));
    }
    ui_touch(ui, "battle.boss_odds", bar, TOUCH_SILENT);
    ui_tooltip(ui, bar, NULL,
               ui_format(ui, "%s%s", list,
                         tr(ui, "The true odds of its next draw, as the board stands now. Where "
                                "your squads stand changes them.")));
}

/* The last note is the one to act on, so it stands alone, and the tooltip has them all. */
static void notes_row(Battlefield *field, Rect row, const Piece *piece,
                      const BossOutlook *outlook) {
    Ui *ui = field->ui;
    const char *notes[NOTES_MAX];
    int count = gather_notes(field, piece, outlook, notes);
    const char *caption =
        outlook->odds.forced ? tr(ui, "AFTER THAT, FORCED") : tr(ui, "AFTER THAT");
    cut_left(&row, ui_label(ui, row, caption, style_sized(STYLE_CAPTION, 10)), UI_GAP);
    const char *all = NULL;
    for (int i = 0; i < count; i++) {
        all = all ? ui_format(ui, "%s\n%s", all, notes[i]) : notes[i];
    }
    if (all) {
        ui_label(ui, row, notes[count - 1], STYLE(FACE_LABEL, 12, COLOUR_GOLD, ALIGN_RIGHT));
        ui_tooltip(ui, row, NULL, all);
    }
}

void boss_panel(Battlefield *field, Rect *column, BossOutlook *outlook) {
    int index = boss_outlook_update(outlook, field);
    if (index == NONE) {
        return;
    }
    const Piece *piece = &battlefield_battle(field)->pieces[index];
    const Boss *boss = piece_boss(battlefield_rules(field), piece);
    Rect room = rect_inset(sidebar_panel(field->ui, column, PANEL_HEIGHT), 2, 0);
    odds_bar(field, cut_bottom(&room, ODDS_HEIGHT, 3), boss, &outlook->odds);
    notes_row(field, cut_bottom(&room, NOTE_ROW, 2), piece, outlook);
    figure_draw(field->ui, field->app->art, cut_left(&room, FIGURE_SIZE, HUD_GAP + 2),
                figure_of_boss(boss, piece->team));
    name_and_bar(field, &room, piece);
    next_row(field, room, piece, outlook);
}
