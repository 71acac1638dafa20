#include <math.h>

#include "screens/battle/hud.h"
#include "screens/battle/panels.h"
#include "view/describe.h"

enum {
    BAND_HEIGHT = 28,
    FACE_ROW = 56,
    NEXT_HEIGHT = 54,
    NOTE_ROW = 18,
    NOTES_MAX = 4,
    ODDS_ROW = 21,
    WARNING_WIDTH = 100
};

static int tiles_marked(const Battlefield *field, const Mark *marks, int count) {
    int tiles = 0;
    for (int m = 0; m < count; m++) {
        Area bounds = zone_bounds(marks[m].zone);
        for (int i = 0; i < area_tile_count(bounds) && marks[m].kind == MARK_BLOW; i++) {
            Tile tile = area_tile(bounds, i);
            bool counts = grid_contains(&field->scenario->grid, tile);
            for (int earlier = 0; earlier < m; earlier++) {
                counts &=
                    marks[earlier].kind != MARK_BLOW || !zone_contains(marks[earlier].zone, tile);
            }
            tiles += counts && zone_contains(marks[m].zone, tile);
        }
    }
    return tiles;
}

static bool is_under(const Piece *piece, const Mark *marks, int count, MarkKind kind) {
    for (int m = 0; m < count; m++) {
        if (marks[m].kind == kind && zone_touches(marks[m].zone, piece_area(piece))) {
            return true;
        }
    }
    return false;
}

static DamageSpan damage_to(const Battlefield *field, const Battle *battle, int boss, Id move,
                            int target) {
    if (move == NONE) {
        return (DamageSpan){0};
    }
    Exchange blow = forecast_boss_blow(field->scenario, battle, boss, move, target);
    return (DamageSpan){blow.sides[0].damage_least, blow.sides[0].damage_most,
                        blow.sides[0].knocks_out};
}

static DamageSpan span_union(DamageSpan a, DamageSpan b) {
    if (a.most == 0 || b.most == 0) {
        return a.most ? a : b;
    }
    return (DamageSpan){min_int(a.least, b.least), max_int(a.most, b.most),
                        fmax(a.knocks_out, b.knocks_out)};
}

static void find_damage(const Battlefield *field, BossOutlook *outlook, Id blow, Id shockwave,
                        const Mark *marks, int count) {
    Battle battle = *battlefield_battle(field);
    DamageSpan to_anyone = {0};
    for (int i = 0; i < battle.piece_count; i++) {
        Piece *piece = &battle.pieces[i];
        if (!piece_is_present(piece) || piece->team == battle.pieces[outlook->boss].team ||
            !squad_lead_stands(&piece->squad)) {
            continue;
        }
        /* The shockwave lands first, and a guard that stops it is spent. */
        bool spends_guard = false;
        if (is_under(piece, marks, count, MARK_SHOCKWAVE)) {
            outlook->waves[i] = damage_to(field, &battle, outlook->boss, shockwave, i);
            spends_guard = !battlefield_rules(field)->moves[shockwave].pierce;
            piece->squad.stance.guarding &= !spends_guard;
        }
        DamageSpan own = damage_to(field, &battle, outlook->boss, blow, i);
        to_anyone = span_union(to_anyone, own);
        if (is_under(piece, marks, count, MARK_BLOW)) {
            outlook->blows[i] = own;
            outlook->damage = span_union(outlook->damage, own);
            outlook->wave_spoils_parry |= spends_guard;
        }
    }
    outlook->damage = outlook->damage.most ? outlook->damage : to_anyone;
}

static const BossState *next_state(const Battlefield *field, const Piece *piece) {
    const BossMind *mind = &battlefield_battle(field)->minds[piece->mind];
    return mind->state == NONE ? NULL
                               : &piece_boss(battlefield_rules(field), piece)->states[mind->state];
}

/* Returns the boss, or NONE. */
static int work_out(const Battlefield *field, BossOutlook *outlook) {
    const Battle *battle = battlefield_battle(field);
    int boss = battlefield_boss(field);
    if (boss == NONE || (outlook->revision == field->revision && outlook->boss == boss)) {
        return boss;
    }
    const Piece *piece = &battle->pieces[boss];
    *outlook = (BossOutlook){.revision = field->revision, .boss = boss};
    outlook->odds = boss_odds(field->scenario, battle, boss);
    Mark marks[MARKS_MAX];
    int count = boss_marks(field->scenario, battle, boss, marks);
    outlook->tiles = tiles_marked(field, marks, count);
    Id shockwave = NONE;
    for (int m = 0; m < count; m++) {
        if (marks[m].kind == MARK_SHOCKWAVE) {
            outlook->shockwave = true;
            shockwave =
                piece_boss(battlefield_rules(field), piece)->states[marks[m].state].shockwave;
        }
    }
    const BossState *state = next_state(field, piece);
    if (state && squad_lead_stands(&piece->squad)) {
        find_damage(field, outlook, state->action == BOSS_STRIKE ? state->move : NONE, shockwave,
                    marks, count);
    }
    return boss;
}

/* Moves `row` up if it uses it. */
static void warn(Battlefield *field, Rect *row, DamageSpan threat) {
    Ui *ui = field->ui;
    if (threat.most == 0 || !battlefield_is_clear(field, *row)) {
        return;
    }
    const Arg *args = ARGS(TEXT_ARG("amount", hud_span(ui, threat.least, threat.most)),
                           TEXT_ARG("odds", hud_percent(ui, threat.knocks_out)));
    bool deadly = threat.knocks_out >= NOTABLE_ODDS;
    Pill pill = {
        deadly ? "skull" : "warning", deadly ? tr(ui, "KO {odds}", args) : args[0].text,
        tr(ui, "If this squad stays on the boss's marks: {amount} damage, KO {odds}.", args),
        deadly ? COLOUR_BAD : COLOUR_WARNING};
    Rect place =
        rect_centred(*row, min_int(row->width, hud_pill_width(ui, row->height, pill)), row->height);
    hud_pill(ui, &place, pill);
    row->y -= row->height;
}

void boss_warnings(Battlefield *field, BossOutlook *outlook) {
    const Battle *battle = battlefield_battle(field);
    for (int i = 0; work_out(field, outlook) != NONE && i < battle->piece_count; i++) {
        Rect tile = ui_to_units(field->ui,
                                camera_area_rect(&field->camera, piece_area(&battle->pieces[i])));
        Rect row = {rect_centre(tile).x - WARNING_WIDTH / 2, tile.y - tile.height / 4 - NOTE_ROW,
                    WARNING_WIDTH, NOTE_ROW + HUD_GAP};
        warn(field, &row, outlook->blows[i]);
        warn(field, &row, outlook->waves[i]);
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
        return tr(ui, "Walks toward you");
    case BOSS_RETREAT:
        return tr(ui, "Steps away");
    case BOSS_REST:
        return state->move == NONE ? tr(ui, "Does nothing") : tr(ui, "Gathers itself");
    default:
        break;
    }
    if (outlook->damage.most > 0) {
        const char *amount = hud_span(ui, outlook->damage.least, outlook->damage.most);
        return tr(ui, "{amount} damage", ARGS(TEXT_ARG("amount", amount)));
    }
    return tr(ui, "Tiles marked: {count}", ARGS(INT_ARG("count", outlook->tiles)));
}

static void state_tooltip(Battlefield *field, Rect rect, const BossState *state) {
    Ui *ui = field->ui;
    if (ui_hovering(ui, rect)) {
        Wording words = describe_boss_state(ui_catalogue(ui), battlefield_rules(field), state);
        ui_tooltip(ui, rect, tr(ui, state->label.name), ui_format(ui, "%s", words.text));
    }
}

static void next_box(Battlefield *field, Rect rect, const Piece *piece,
                     const BossOutlook *outlook) {
    Ui *ui = field->ui;
    const BossMind *mind = &battlefield_battle(field)->minds[piece->mind];
    const BossState *state = next_state(field, piece);
    ui_well(ui, rect);
    if (!state) {
        ui_label(ui, rect, tr(ui, "About to draw"), style_centred(STYLE_NOTE));
        return;
    }
    state_tooltip(field, rect, state);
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
        summary = tr(ui, "About to draw");
    }
    ui_label(ui, cut_top(&room, 24, 0), heading, style_sized(STYLE_HEADING, 16));
    ui_label(ui, room, summary, style_coloured(STYLE_NOTE, COLOUR_TEXT));
}

/* Short notes on how it stands and on its next turn. Returns how many. */
static int gather_notes(Battlefield *field, const Piece *piece, const BossOutlook *outlook,
                        const char *notes[NOTES_MAX]) {
    Ui *ui = field->ui;
    const BossMind *mind = &battlefield_battle(field)->minds[piece->mind];
    const BossState *state = next_state(field, piece);
    int count = 0;
    if (piece->squad.stance.staggered) {
        notes[count++] = tr(ui, "Staggered: strike now");
    }
    if (state && !mind->recovering && mind->wait > 0) {
        notes[count++] =
            tr(ui, "Turns of wind-up left: {turns}", ARGS(INT_ARG("turns", mind->wait)));
    }
    if (state && !mind->recovering && state->parry) {
        notes[count++] = outlook->wave_spoils_parry ? tr(ui, "Leave the wave, then guard")
                                                    : tr(ui, "Guard to parry it");
    }
    if (outlook->shockwave) {
        notes[count++] = tr(ui, "A shockwave is coming");
    }
    return count;
}

static void odds_row(Battlefield *field, Rect row, const BossState *state, int weight, int total) {
    static const Pixel colours[BOSS_ACTION_COUNT] = {COLOUR_MUTED, COLOUR_GOLD, COLOUR_WARNING,
                                                     COLOUR_BAD};
    Ui *ui = field->ui;
    state_tooltip(field, row, state);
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
    ui_label(ui, caption, odds->forced ? tr(ui, "AFTER THAT, FORCED") : tr(ui, "STATE AFTER THAT"),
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
    int index = work_out(field, outlook);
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
                                           (note_count + 1) * NOTE_ROW + rows * ODDS_ROW);
    ui_panel(ui, rect);
    Rect room = rect_inset(rect, 4, 4);
    Rect band = cut_top(&room, BAND_HEIGHT, 6);
    ui_rounded(ui, band, 7, hud_team_band(piece->team));
    ui_label(ui, band, tr(ui, boss->body.label.name), style_centred(STYLE_NAME));
    room = (Rect){room.x + UI_GAP, room.y, room.width - 2 * UI_GAP, room.height - HUD_GAP};
    face_row(field, cut_top(&room, FACE_ROW, 6), piece);
    next_box(field, cut_top(&room, NEXT_HEIGHT, HUD_GAP), piece, outlook);
    for (int i = 0; i < note_count; i++) {
        ui_label(ui, cut_top(&room, NOTE_ROW, 0), notes[i],
                 style_centred(style_coloured(STYLE_CAPTION, COLOUR_WARNING)));
    }
    odds_list(field, room, boss, &outlook->odds, rows);
}
