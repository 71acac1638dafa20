#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum {
    PANEL_HEIGHT = 124,
    FIGURE_SIZE = 60,
    NOTE_ROW = 18,
    NOTES_MAX = 16,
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
        return tr(ui, "Calls squads: {count}", ARGS(INT_ARG("count", outlook->summons)));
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

typedef struct BossNotes {
    Pill items[NOTES_MAX];
    int count;
} BossNotes;

static void add_note(BossNotes *notes, const char *icon, const char *text) {
    if (notes->count < NOTES_MAX) {
        notes->items[notes->count++] = (Pill){icon, text, NULL, COLOUR_GOLD};
    }
}

/* What the state does besides its damage. */
static void add_state_notes(Battlefield *field, BossNotes *notes, const BossState *state) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    if (state->hits_all) {
        add_note(notes, "area", tr(ui, "Hits its own side too"));
    }
    if (state->charges) {
        add_note(notes, "fast", tr(ui, "Then charges down the line"));
    }
    for (int i = 0; i < state->effects.count; i++) {
        const BoardEffect *effect = &state->effects.items[i];
        if (effect->kind == BOARD_LAY) {
            const char *name = hud_terrain_name(ui, rules, effect->terrain);
            add_note(notes, "grid",
                     tr(ui, "Leaves {terrain} behind", ARGS(TEXT_ARG("terrain", name))));
        } else if (effect->kind == BOARD_GROUND) {
            const char *name = tr(ui, rules->elements[effect->element].label.name);
            add_note(notes, "grid",
                     tr(ui, "{element} strikes the ground", ARGS(TEXT_ARG("element", name))));
        } else if (effect->kind == BOARD_COW) {
            add_note(notes, "switch", tr(ui, "Forbids the free switch"));
        }
    }
}

/* Short notes on the boss's condition and its next turn, the most pressing one last. */
static BossNotes gather_notes(Battlefield *field, const Piece *piece, const BossOutlook *outlook) {
    Ui *ui = field->ui;
    const BossMind *mind = &battlefield_battle(field)->minds[piece->mind];
    const BossState *state =
        boss_drawn_state(battlefield_rules(field), battlefield_battle(field), piece);
    BossNotes notes = {0};
    if (mind->parries > 0) {
        add_note(&notes, "swords",
                 tr(ui, "Parries in a row: {count}", ARGS(INT_ARG("count", mind->parries))));
    }
    if (state && !mind->recovering) {
        add_state_notes(field, &notes, state);
    }
    if (state && !mind->recovering && mind->wait > 0) {
        add_note(&notes, "clock",
                 tr(ui, "Turns of wind-up left: {turns}", ARGS(INT_ARG("turns", mind->wait))));
    }
    if (outlook->shockwave) {
        add_note(&notes, "warning", tr(ui, "A shockwave is coming"));
    }
    if (state && !mind->recovering && state->parry) {
        add_note(&notes, "shield",
                 outlook->wave_spoils_parry
                     ? tr(ui, "Leave the wave, then guard")
                     : tr(ui, "Guard to parry {name}",
                          ARGS(TEXT_ARG("name", tr(ui, state->label.name)))));
    }
    if (piece->squad.stance.staggered) {
        add_note(&notes, "star", tr(ui, "Staggered: strike now"));
    }
    return notes;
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

/* One bar, shared out by the odds. A gold frame marks a state that the present one makes likelier.
 * The tooltip lists them all, since a narrow part has no room for its name. */
static void odds_bar(Battlefield *field, Rect bar, const Piece *piece, const BossOdds *odds) {
    Ui *ui = field->ui;
    const Boss *boss = piece_boss(battlefield_rules(field), piece);
    const BossState *drawn =
        boss_drawn_state(battlefield_rules(field), battlefield_battle(field), piece);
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
        Rect segment = cut_left(&rest, width, 2);
        odds_segment(field, segment, state, i, hud_percent(ui, chance));
        if (drawn && !odds->forced && drawn->raises[order[i]] > 1) {
            ui_rounded_outline(ui, segment, 4, 2, COLOUR_GOLD);
        }
        list =
            ui_format(ui, "%s%s  %s\n", list, hud_percent(ui, chance), tr(ui, state->label.name));
    }
    Wording sequels = drawn ? describe_boss_sequels(ui_catalogue(ui), boss, drawn) : (Wording){""};
    wording_append(&sequels,
                   tr(ui, "The true odds of its next draw, as the board stands now. Where "
                          "your squads stand changes them."));
    ui_touch(ui, "battle.boss_odds", bar, TOUCH_SILENT);
    ui_tooltip(ui, bar, NULL, ui_format(ui, "%s%s", list, sequels.text));
}

/* The most pressing note is in words, and the others are icons as far as there is room. */
static void notes_row(Battlefield *field, Rect row, const Piece *piece,
                      const BossOutlook *outlook) {
    enum { ICON = 16 };
    Ui *ui = field->ui;
    BossNotes notes = gather_notes(field, piece, outlook);
    const char *caption =
        outlook->odds.forced ? tr(ui, "AFTER THAT, FORCED") : tr(ui, "AFTER THAT");
    cut_left(&row, ui_label(ui, row, caption, style_sized(STYLE_CAPTION, 10)), UI_GAP);
    Rect whole = row;
    const char *all = NULL;
    for (int i = notes.count - 1; i >= 0; i--) {
        Pill note = notes.items[i];
        TextStyle style = STYLE(FACE_LABEL, 11, note.colour, ALIGN_RIGHT);
        if (!all) {
            cut_right(&row, ui_label(ui, row, note.text, style), 3);
        }
        if (row.width >= ICON) {
            ui_icon(ui, cut_right(&row, ICON, 2), note.icon);
        }
        all = all ? ui_format(ui, "%s\n%s", all, note.text) : note.text;
    }
    if (all) {
        ui_touch(ui, "battle.boss_notes", whole, TOUCH_SILENT);
        ui_tooltip(ui, whole, NULL, all);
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
    odds_bar(field, cut_bottom(&room, ODDS_HEIGHT, 3), piece, &outlook->odds);
    notes_row(field, cut_bottom(&room, NOTE_ROW, 2), piece, outlook);
    figure_draw(field->ui, field->app->art, cut_left(&room, FIGURE_SIZE, HUD_GAP + 2),
                figure_of_boss(boss, piece->team));
    name_and_bar(field, &room, piece);
    next_row(field, room, piece, outlook);
}
