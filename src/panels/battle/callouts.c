#include "panels/battle/callouts.h"

#include "board/ground.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/art/swatch.h"

#define GHOST_FADE 0.4F

enum { SOURCES_NAMED = 2 };

/* One frame's bubbles. */
typedef struct Callouts {
    Battlefield *field;
    DrawContext draw;
    BubbleLayout layout;
} Callouts;

static void say(Callouts *callouts, Area about, Tone tone, const char *text) {
    bubble_draw(&callouts->draw, &callouts->layout, (Bubble){about, tone, text, NULL});
}

static const Piece *source_piece(const DangerZone *zone, ThreatSource source) {
    return &threat_map_battle(zone->map)->pieces[source.piece];
}

/* Such as "Fire 4 · Husk 12 · Thornling 7 · +2". */
static const char *sources_text(const Battlefield *field, const DangerZone *zone, Tile tile,
                                const TileThreat *threat) {
    Ui *ui = field->ui;
    const Terrain *ground = ground_at(field->scenario, battlefield_battle(field), tile);
    const char *text = threat->ground > 0
                           ? ui_format(ui, "%s %d", tr(ui, ground->label.name), threat->ground)
                           : "";
    for (int i = 0; i < min_int(threat->count, SOURCES_NAMED); i++) {
        const Member *lead = squad_lead(&source_piece(zone, threat->sources[i])->squad);
        text = ui_format(ui, "%s%s%s %d", text, *text ? " · " : "",
                         hud_member_name(ui, battlefield_rules(field), lead),
                         threat->sources[i].damage);
    }
    int more = threat->count - SOURCES_NAMED;
    return more > 0 ? tr(ui, "{sources} and {count} more",
                         ARGS(TEXT_ARG("sources", text), INT_ARG("count", more)))
                    : text;
}

static Tone tone_of(const DangerZone *zone, int damage) {
    return danger_zone_grade(zone, damage) == OVERLAY_DEADLY_DANGER ? TONE_PERIL : TONE_THREAT;
}

/* Says what the zone's victim could take on the tile, and brackets those who could deal it. */
static void say_threat(Callouts *callouts, const DangerZone *zone, Tile tile, bool after_action) {
    Battlefield *field = callouts->field;
    Ui *ui = field->ui;
    TileThreat threat;
    threat_map_at(zone->map, tile, ALL_PIECES, &threat);
    if (threat.damage == 0) {
        return;
    }
    for (int i = 0; !after_action && i < threat.count; i++) {
        cursor_draw(&callouts->draw, piece_area(source_piece(zone, threat.sources[i])), COLOUR_BAD);
    }
    const char *name = hud_member_name(ui, battlefield_rules(field), &zone->lead);
    const Arg *args = ARGS(TEXT_ARG("name", name), INT_ARG("amount", threat.damage));
    const char *sources = tr(ui, "from {sources}",
                             ARGS(TEXT_ARG("sources", sources_text(field, zone, tile, &threat))));
    Bubble bubble = {area_square(tile, 1), tone_of(zone, threat.damage),
                     after_action ? tr(ui, "Then takes ≤ {amount}", args)
                                  : tr(ui, "{name} takes ≤ {amount}", args),
                     after_action ? NULL : sources};
    bubble_draw(&callouts->draw, &callouts->layout, bubble);
}

static Area area_struck(const Battle *battle, const Exchange *exchange) {
    return piece_area(&battle->pieces[exchange->sides[1].piece]);
}

/* In the middle of an empty tile, and in the corner of one that a piece stands on. */
static void show_new_terrain(const Battlefield *field, Tile tile, int terrain) {
    enum { RIM = 2 };
    Rect rect = ui_to_units(field->ui, camera_tile_rect(&field->camera, tile));
    bool hidden = battle_piece_at(battlefield_battle(field), tile) != NONE;
    int side = rect.width * (hidden ? 2 : 3) / 5;
    rect = hidden ? (Rect){rect_right(rect) - side - RIM, rect.y + RIM, side, side}
                  : rect_centred(rect, side, side);
    ui_rounded(field->ui, rect_inset(rect, -RIM, -RIM), side / 6, COLOUR_TEXT);
    swatch_draw(field->ui, field->app->art, rect, battlefield_rules(field), terrain,
                field->scenario->setting);
}

/* A sample of the new terrain on each tile that would change, and a ghost of each piece that would
 * be moved. */
static void show_consequences(Callouts *callouts, const Forecast *forecast) {
    Battlefield *field = callouts->field;
    const Battle *battle = battlefield_battle(field);
    canvas_push_clip(ui_canvas(field->ui), field->camera.viewport);
    for (const TileForecast *tile = forecast->tiles; tile < forecast->tiles + forecast->tile_count;
         tile++) {
        if (tile->terrain != battle_terrain(field->scenario, battle, tile->at)) {
            show_new_terrain(field, tile->at, tile->terrain);
            bubbles_avoid(&callouts->layout, area_square(tile->at, 1));
        }
    }
    canvas_pop_clip(ui_canvas(field->ui));
    for (int i = 0; i < forecast->count; i++) {
        const SideForecast *struck = &forecast->exchanges[i].sides[1];
        Piece ghost = battle->pieces[struck->piece];
        if (!tile_equal(ghost.at, struck->at) && battle_piece_at(battle, struck->at) == NONE) {
            ghost.at = struck->at;
            piece_draw(&callouts->draw, battlefield_rules(field), &ghost,
                       (Pose){.fade = GHOST_FADE});
            bubbles_spare(&callouts->layout, piece_area(&ghost));
        }
    }
}

/* The HP that each piece would lose or gain by the entrance. */
static void say_entrance(Callouts *callouts, const Forecast *entrance) {
    const Battle *battle = battlefield_battle(callouts->field);
    show_consequences(callouts, entrance);
    for (int i = 0; i < entrance->count; i++) {
        const SideForecast *touched = &entrance->exchanges[i].sides[1];
        int change = (int)lround(touched->hp_mean) - touched->hp;
        if (change != 0) {
            say(callouts, area_struck(battle, &entrance->exchanges[i]), TONE_GAIN,
                ui_format(callouts->field->ui, "%s%d", change > 0 ? "+" : "−", abs(change)));
        }
    }
}

/* It names a reserve who would switch in and take the blow, since the board shows another. */
static const char *blow_text(Battlefield *field, const Exchange *exchange, SummaryLength length) {
    const SideForecast *struck = &exchange->sides[1];
    const Squad *squad = &battlefield_battle(field)->pieces[struck->piece].squad;
    const char *summary = exchange_summary(field, exchange, 0, length);
    if (struck->slot == squad->lead) {
        return summary;
    }
    const Member *reserve = &squad->members[struck->slot];
    return ui_format(field->ui, "%s: %s",
                     hud_member_name(field->ui, battlefield_rules(field), reserve), summary);
}

static void say_aim(Callouts *callouts, const Highlights *highlights, const Emphasis *emphasis) {
    Battlefield *field = callouts->field;
    const Battle *battle = battlefield_battle(field);
    const AimOption *option = emphasis->option;
    const Forecast *forecast = &option->forecast;
    Area target = target_area(field->scenario, battle, emphasis->orders->aim.target);
    Area stand = area_square(option->plan.to, 1);
    bubbles_spare(&callouts->layout, target);
    bubbles_spare(&callouts->layout, stand);
    for (int i = 0; i < forecast->count; i++) {
        bubbles_spare(&callouts->layout, area_struck(battle, &forecast->exchanges[i]));
    }
    show_consequences(callouts, &highlights->entrance);
    show_consequences(callouts, forecast);
    SummaryLength length = forecast->count > 1 ? SUMMARY_BARE : SUMMARY_BRIEF;
    if (option->plan.action.kind != COMMAND_MOVE && option->plan.action.kind != COMMAND_TERCET) {
        say(callouts, target, TONE_GAIN, option_summary(field, option, length));
    }
    for (int i = 0; i < forecast->count; i++) {
        say(callouts, area_struck(battle, &forecast->exchanges[i]), TONE_GAIN,
            blow_text(field, &forecast->exchanges[i], length));
    }
    if (highlights->risks_star) {
        say(callouts, target, TONE_PERIL, tr(field->ui, "May cost a star"));
    }
    const char *peril = option_peril(field, option);
    if (peril) {
        say(callouts, stand, TONE_PERIL, peril);
    } else if (highlights->aftermath.map) {
        say_threat(callouts, &highlights->aftermath, option->plan.to, true);
    }
}

static const char *harm_text(Ui *ui, DamageSpan harm) {
    if (harm.knocks_out < NOTABLE_ODDS) {
        const char *amount = hud_estimate(ui, hud_span(ui, harm.least, harm.most), harm.estimated);
        return tr(ui, "Takes {amount}", ARGS(TEXT_ARG("amount", amount)));
    }
    const char *odds = hud_estimate(ui, hud_percent(ui, harm.knocks_out), harm.estimated);
    return tr(ui, "Falls {odds}", ARGS(TEXT_ARG("odds", odds)));
}

/* Beside each squad that the boss's marks would hurt if it stayed. */
static void say_boss_damage(Callouts *callouts, const BossOutlook *outlook, Tile except) {
    Ui *ui = callouts->field->ui;
    const Battle *battle = battlefield_battle(callouts->field);
    for (int i = 0; i < battle->piece_count; i++) {
        DamageSpan blow = outlook->blows[i];
        DamageSpan wave = outlook->waves[i];
        if (blow.most + wave.most == 0 || tile_equal(battle->pieces[i].at, except)) {
            continue;
        }
        Bubble bubble = {piece_area(&battle->pieces[i]),
                         fmax(blow.knocks_out, wave.knocks_out) >= NOTABLE_ODDS ? TONE_PERIL
                                                                                : TONE_THREAT,
                         harm_text(ui, blow.most > 0 ? blow : wave), NULL};
        if (blow.most > 0 && wave.most > 0) {
            bubble.detail = ui_format(ui, "%s: %s", tr(ui, "Wave"), harm_text(ui, wave));
        }
        bubble_draw(&callouts->draw, &callouts->layout, bubble);
    }
}

/* A piece hides the tile under it, so one that stands in a hazard is told so. */
static void say_hazards(Callouts *callouts, Team viewer, Tile except) {
    const Battlefield *field = callouts->field;
    const Battle *battle = battlefield_battle(field);
    for (int i = 0; battle->turn == viewer && i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        int harm = piece_is_present(piece) && piece->team == viewer
                       ? ground_harm(field->scenario, battle, piece)
                       : 0;
        if (harm > 0 && !tile_equal(piece->at, except)) {
            const char *name =
                tr(field->ui, ground_at(field->scenario, battle, piece->at)->label.name);
            say(callouts, piece_area(piece), TONE_PERIL,
                ui_format(field->ui, "%s −%d", name, harm));
        }
    }
}

/* The tile under the cursor, if the player is thinking of putting a squad there; or NO_TILE. */
static Tile tile_in_question(const Highlights *highlights, const Battlefield *field,
                             const Emphasis *emphasis) {
    const DangerZone *zone = &highlights->danger;
    bool wonders = emphasis->orders || emphasis->danger || emphasis->deploying ||
                   highlights->pinned || emphasis->pointed != NONE;
    bool has_room =
        zone->map &&
        (emphasis->pointed == zone->victim ||
         (emphasis->pointed == NONE &&
          gait_can_enter(field->scenario, battlefield_battle(field), area_square(field->cursor, 1),
                         member_fighter(battlefield_rules(field), &zone->lead)->gait)));
    return field->pointing && wonders && has_room ? field->cursor : NO_TILE;
}

void callouts_draw(const Highlights *highlights, Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    Callouts callouts = {field, .draw = battlefield_draw_context(field)};
    bubbles_begin(&callouts.layout, &field->camera, battle);
    Tile path[PATH_TILES_MAX];
    for (int i = emphasis->orders ? orders_path(emphasis->orders, path) : 0; i-- > 0;) {
        bubbles_avoid(&callouts.layout, area_square(path[i], 1));
    }
    if (emphasis->orders) {
        cursor_draw(&callouts.draw, piece_area(&battle->pieces[emphasis->selected]), COLOUR_GOLD);
    }
    if (emphasis->option) {
        say_aim(&callouts, highlights, emphasis);
        return;
    }
    Tile tile = tile_in_question(highlights, field, emphasis);
    if (emphasis->selected != NONE) {
        bubbles_spare(&callouts.layout, piece_area(&battle->pieces[emphasis->selected]));
    }
    say_entrance(&callouts, &highlights->entrance);
    if (!tile_equal(tile, NO_TILE)) {
        bubbles_spare(&callouts.layout, area_square(tile, 1));
        say_threat(&callouts, &highlights->danger, tile, false);
    } else if (emphasis->orders && emphasis->pointed != NONE &&
               piece_opposes(battle, &battle->pieces[emphasis->pointed], battle->turn)) {
        say(&callouts, piece_area(&battle->pieces[emphasis->pointed]), TONE_THREAT,
            tr(field->ui, "Out of reach"));
    }
    say_hazards(&callouts, emphasis->viewer, tile);
    if (emphasis->outlook && boss_outlook_update(emphasis->outlook, field) != NONE) {
        say_boss_damage(&callouts, emphasis->outlook, tile);
    }
}
