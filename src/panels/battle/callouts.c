#include "panels/battle/callouts.h"

#include "panels/battle/panels.h"
#include "panels/hud.h"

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

static const char *lead_name(const Battlefield *field, int piece) {
    return hud_member_name(field->ui, battlefield_rules(field),
                           squad_lead(&battlefield_battle(field)->pieces[piece].squad));
}

/* Such as "Husk 12 · Thornling 7 · +2". */
static const char *sources_text(const Battlefield *field, const TileThreat *threat) {
    Ui *ui = field->ui;
    const char *text = "";
    for (int i = 0; i < min_int(threat->count, SOURCES_NAMED); i++) {
        text = ui_format(ui, "%s%s%s %d", text, i > 0 ? " · " : "",
                         lead_name(field, threat->sources[i].piece), threat->sources[i].damage);
    }
    int more = threat->count - SOURCES_NAMED;
    return more > 0 ? ui_format(ui, "%s · +%d", text, more) : text;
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
        cursor_draw(&callouts->draw,
                    piece_area(&battlefield_battle(field)->pieces[threat.sources[i].piece]),
                    COLOUR_BAD);
    }
    const char *name = hud_member_name(ui, battlefield_rules(field), &zone->lead);
    const Arg *args = ARGS(TEXT_ARG("name", name), INT_ARG("amount", threat.damage));
    Bubble bubble = {area_square(tile, 1), tone_of(zone, threat.damage),
                     after_action ? tr(ui, "Then takes ≤ {amount}", args)
                                  : tr(ui, "{name} takes ≤ {amount}", args),
                     after_action ? NULL : sources_text(field, &threat)};
    bubble_draw(&callouts->draw, &callouts->layout, bubble);
}

static Area area_struck(const Battle *battle, const Exchange *exchange) {
    return piece_area(&battle->pieces[exchange->sides[1].piece]);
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
    for (int i = 1; i < forecast->count; i++) {
        bubbles_spare(&callouts->layout, area_struck(battle, &forecast->exchanges[i]));
    }
    SummaryLength length = forecast->count > 1 ? SUMMARY_BARE : SUMMARY_BRIEF;
    say(callouts, target, TONE_GAIN, option_summary(field, option, length));
    for (int i = 1; i < forecast->count; i++) {
        say(callouts, area_struck(battle, &forecast->exchanges[i]), TONE_GAIN,
            exchange_summary(field, &forecast->exchanges[i], 0, length));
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
        return hud_estimate(ui, hud_span(ui, harm.least, harm.most), harm.estimated);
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
            bubble.detail = ui_format(ui, "%s %s", tr(ui, "Wave"), harm_text(ui, wave));
        }
        bubble_draw(&callouts->draw, &callouts->layout, bubble);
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
    if (emphasis->option) {
        say_aim(&callouts, highlights, emphasis);
        return;
    }
    Tile tile = tile_in_question(highlights, field, emphasis);
    if (emphasis->selected != NONE) {
        bubbles_spare(&callouts.layout, piece_area(&battle->pieces[emphasis->selected]));
    }
    if (!tile_equal(tile, NO_TILE)) {
        bubbles_spare(&callouts.layout, area_square(tile, 1));
        say_threat(&callouts, &highlights->danger, tile, false);
    } else if (emphasis->orders && emphasis->pointed != NONE &&
               piece_opposes(battle, &battle->pieces[emphasis->pointed], battle->turn)) {
        say(&callouts, piece_area(&battle->pieces[emphasis->pointed]), TONE_THREAT,
            tr(field->ui, "Out of reach"));
    }
    if (emphasis->outlook && boss_outlook_update(emphasis->outlook, field) != NONE) {
        say_boss_damage(&callouts, emphasis->outlook, tile);
    }
}
