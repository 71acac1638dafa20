#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum {
    PANEL_HEIGHT = 130,
    FIGURE_SIZE = 62,
    NOTE_ROW = 16,
    NOTES_MAX = 16,
    ODDS_HEIGHT = 32,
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

static const char *rest_summary(Battlefield *field, const Piece *boss, const BossState *state) {
    if (state->move == NONE) {
        return tr(field->ui, "Does nothing");
    }
    const Move *move = &battlefield_rules(field)->moves[state->move];
    for (int i = 0; i < move->effect_count; i++) {
        if (move->effects[i].kind == EFFECT_HEAL) {
            int amount = member_share(squad_lead(&boss->squad), move->effects[i].share);
            return tr(field->ui, "Regains {amount} HP", ARGS(INT_ARG("amount", amount)));
        }
    }
    return tr(field->ui, "Gathers itself");
}

static const char *state_summary(Battlefield *field, const Piece *boss, const BossState *state,
                                 const BossOutlook *outlook) {
    Ui *ui = field->ui;
    switch (state->action) {
    case BOSS_WALK:
        return tr(ui, "Comes toward you");
    case BOSS_RETREAT:
        return tr(ui, "Steps away");
    case BOSS_REST:
        return rest_summary(field, boss, state);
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
    const char *summary = state_summary(field, piece, state, outlook);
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
    if (state->action == BOSS_STRIKE && rules->moves[state->move].pierce) {
        add_note(notes, "shield", tr(ui, "Passes through guards"));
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
        } else if (effect->kind == BOARD_ROOT) {
            add_note(notes, "lock", tr(ui, "Roots, even through guards"));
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
    boss_odds_bar(field, cut_bottom(&room, ODDS_HEIGHT, 1), piece, &outlook->odds);
    notes_row(field, cut_bottom(&room, NOTE_ROW, 0), piece, outlook);
    figure_draw(field->ui, field->app->art, cut_left(&room, FIGURE_SIZE, HUD_GAP + 2),
                figure_of_boss(boss, piece->team));
    name_and_bar(field, &room, piece);
    next_row(field, room, piece, outlook);
}
