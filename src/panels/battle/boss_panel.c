#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum {
    BAND_HEIGHT = 28,
    FACE_ROW = 56,
    NEXT_HEIGHT = 54,
    NOTE_ROW = 18,
    NOTES_MAX = 4,
    ODDS_ROW = 21,
    WARNING_WIDTH = 170
};

static const char *span_text(Ui *ui, DamageSpan span) {
    return hud_estimate(ui, hud_span(ui, span.least, span.most), span.estimated);
}

/* Draws a warning in `row`, if it fits, and then moves `row` up. `name` may be null. */
static void warn(Battlefield *field, Rect *row, DamageSpan threat, const char *name) {
    Ui *ui = field->ui;
    if (threat.most == 0) {
        return;
    }
    const char *odds = hud_estimate(ui, hud_percent(ui, threat.knocks_out), threat.estimated);
    const Arg *args = ARGS(TEXT_ARG("amount", span_text(ui, threat)), TEXT_ARG("odds", odds));
    bool deadly = threat.knocks_out >= NOTABLE_ODDS;
    const char *text = deadly ? tr(ui, "KO {odds}", args) : args[0].text;
    Pill pill = {
        deadly ? "skull" : "warning", name ? ui_format(ui, "%s  %s", name, text) : text,
        tr(ui, "If this squad stays on the boss's marks: {amount} damage, KO {odds}.", args),
        deadly ? COLOUR_BAD : COLOUR_WARNING};
    Rect place =
        rect_centred(*row, min_int(row->width, hud_pill_width(ui, row->height, pill)), row->height);
    if (battlefield_is_clear(field, place)) {
        hud_pill(ui, &place, pill);
        row->y -= row->height;
    }
}

void boss_warnings(Battlefield *field, BossOutlook *outlook) {
    const Battle *battle = battlefield_battle(field);
    for (int i = 0; boss_outlook_update(outlook, field) != NONE && i < battle->piece_count; i++) {
        Rect tile = ui_to_units(field->ui,
                                camera_area_rect(&field->camera, piece_area(&battle->pieces[i])));
        Rect row = {rect_centre(tile).x - WARNING_WIDTH / 2, tile.y - tile.height / 4 - NOTE_ROW,
                    WARNING_WIDTH, NOTE_ROW + HUD_GAP};
        Tile above = tile_at(battle->pieces[i].at.x, battle->pieces[i].at.y - 1);
        row.y += battle_piece_at(battle, above) != NONE ? tile.height / 4 + NOTE_ROW : 0;
        /* Two warnings over one squad are told apart by name. The upper one lands first. */
        bool both = outlook->blows[i].most > 0 && outlook->waves[i].most > 0;
        const BossState *state =
            boss_drawn_state(battlefield_rules(field), battle, &battle->pieces[outlook->boss]);
        warn(field, &row, outlook->blows[i], both ? tr(field->ui, state->label.name) : NULL);
        warn(field, &row, outlook->waves[i], both ? tr(field->ui, "Wave") : NULL);
    }
}

static void face_row(Battlefield *field, Rect row, const Piece *piece) {
    Ui *ui = field->ui;
    const Boss *boss = piece_boss(battlefield_rules(field), piece);
    const Member *member = squad_lead(&piece->squad);
    int phase = battlefield_battle(field)->minds[piece->mind].phase;
    figure_draw_medallion(ui, field->app->art, cut_left(&row, row.height, UI_GAP),
                          figure_of_boss(boss, piece->team));
    if (phase + 1 < boss->phase_count) {
        ui_tooltip(ui, row, NULL,
                   tr(ui, "At {percent}% of its HP it changes its ways.",
                      ARGS(INT_ARG("percent", boss->phases[phase + 1].below))));
    }
    bool later = phase > 0 && *boss->phases[phase].name;
    ui_label(ui, cut_top(&row, 20, 1), tr(ui, later ? boss->phases[phase].name : boss->body.title),
             later ? style_coloured(STYLE_NOTE, COLOUR_WARNING) : STYLE_NOTE);
    ui_bar(ui, cut_top(&row, 13, 2), (Bar){member->hp, member->stats[STAT_HP], 0, COLOUR_BAD});
    ui_label(ui, cut_left(&row, 30, 0), tr(ui, "HP"), STYLE_CAPTION);
    ui_label(ui, row, hud_hp(ui, member), style_sized(STYLE_NUMBER, 15));
}

static const char *state_summary(Ui *ui, const BossState *state, const BossOutlook *outlook) {
    switch (state->action) {
    case BOSS_WALK:
        return tr(ui, "Comes toward you");
    case BOSS_RETREAT:
        return tr(ui, "Steps away");
    case BOSS_REST:
        return state->move == NONE ? tr(ui, "Does nothing") : tr(ui, "Gathers itself");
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

static void next_box(Battlefield *field, Rect rect, const Piece *piece,
                     const BossOutlook *outlook) {
    Ui *ui = field->ui;
    const BossMind *mind = &battlefield_battle(field)->minds[piece->mind];
    const BossState *state =
        boss_drawn_state(battlefield_rules(field), battlefield_battle(field), piece);
    ui_well(ui, rect);
    if (!state) {
        ui_label(ui, rect, tr(ui, "Making up its mind"), style_centred(STYLE_NOTE));
        return;
    }
    boss_state_tooltip(field, rect, state);
    Rect room = rect_inset(rect, UI_GAP, 5);
    ui_icon(ui, cut_left(&room, 32, UI_GAP),
            hud_boss_icon(mind->recovering ? BOSS_REST : state->action));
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
    ui_label(ui, cut_top(&room, 24, 0), heading, style_sized(STYLE_HEADING, 16));
    ui_label(ui, room, summary, style_coloured(STYLE_NOTE, COLOUR_TEXT));
}

/* Short notes on the boss's condition and its next turn. Returns how many. */
static int gather_notes(Battlefield *field, const Piece *piece, const BossOutlook *outlook,
                        const char *notes[NOTES_MAX]) {
    Ui *ui = field->ui;
    const BossMind *mind = &battlefield_battle(field)->minds[piece->mind];
    const BossState *state =
        boss_drawn_state(battlefield_rules(field), battlefield_battle(field), piece);
    int count = 0;
    if (piece->squad.stance.staggered) {
        notes[count++] = tr(ui, "Staggered: strike now");
    }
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
    return count;
}

static void odds_row(Battlefield *field, Rect row, const BossState *state, int weight, int total) {
    static const Pixel colours[] = {
        [BOSS_REST] = COLOUR_MUTED,
        [BOSS_WALK] = COLOUR_GOLD,
        [BOSS_RETREAT] = COLOUR_WARNING,
        [BOSS_STRIKE] = COLOUR_BAD,
    };
    KIND_CHECK(colours, BOSS_ACTION_COUNT);
    Ui *ui = field->ui;
    boss_state_tooltip(field, row, state);
    ui_label(ui, cut_right(&row, 46, HUD_GAP), hud_percent(ui, (double)weight / total),
             style_sized(STYLE_NUMBER, 14));
    ui_bar(ui, rect_centred(cut_right(&row, 56, HUD_GAP), 56, 10),
           (Bar){weight, total, 0, colours[state->action]});
    ui_label(ui, row, tr(ui, state->label.name), style_coloured(STYLE_NOTE, COLOUR_TEXT));
}

static void odds_list(Battlefield *field, Rect room, const Boss *boss, const BossOdds *odds,
                      int rows) {
    Ui *ui = field->ui;
    Rect caption = cut_top(&room, NOTE_ROW, 2);
    ui_label(ui, caption, odds->forced ? tr(ui, "AFTER THAT, FORCED") : tr(ui, "AFTER THAT"),
             style_sized(STYLE_CAPTION, 11));
    ui_tooltip(ui, caption, NULL,
               tr(ui, "The true odds of its next draw, as the board stands now. Where your squads "
                      "stand changes them."));
    for (int i = 0, row = 0; i < boss->state_count; i++) {
        if (odds->weights[i] > 0) {
            odds_row(field, rect_row(room, row++, rows, 0), &boss->states[i], odds->weights[i],
                     odds->total);
        }
    }
}

void boss_panel(Battlefield *field, BossOutlook *outlook) {
    Ui *ui = field->ui;
    int index = boss_outlook_update(outlook, field);
    if (index == NONE) {
        return;
    }
    const Piece *piece = &battlefield_battle(field)->pieces[index];
    const Boss *boss = piece_boss(battlefield_rules(field), piece);
    const char *notes[NOTES_MAX];
    int note_count = gather_notes(field, piece, outlook, notes);
    int rows = 0;
    for (int i = 0; i < boss->state_count; i++) {
        rows += outlook->odds.weights[i] > 0;
    }
    Rect rect = field->layout.boss;
    rect.height = min_int(rect.height, BAND_HEIGHT + FACE_ROW + NEXT_HEIGHT + 4 * UI_GAP +
                                           (note_count + 1) * NOTE_ROW + HUD_GAP + rows * ODDS_ROW);
    ui_panel(ui, rect);
    Rect room = rect_inset(rect, 4, 4);
    Rect band = cut_top(&room, BAND_HEIGHT, 6);
    ui_rounded(ui, band, 7, team_colour(piece->team, SHADE_DARK));
    ui_label(ui, band, tr(ui, boss->body.label.name), style_centred(STYLE_NAME));
    room = (Rect){room.x + UI_GAP, room.y, room.width - 2 * UI_GAP, room.height - HUD_GAP};
    face_row(field, cut_top(&room, FACE_ROW, 6), piece);
    next_box(field, cut_top(&room, NEXT_HEIGHT, HUD_GAP), piece, outlook);
    for (int i = 0; i < note_count; i++) {
        ui_label(ui, cut_top(&room, NOTE_ROW, 0), notes[i],
                 style_centred(style_coloured(STYLE_CAPTION, COLOUR_WARNING)));
    }
    cut_top(&room, HUD_GAP, 0);
    odds_list(field, room, boss, &outlook->odds, rows);
}
