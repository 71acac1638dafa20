/* The forecast for an aimed action, whether it is aimed at a squad, a thing or the ground. */
#include "board/ground.h"
#include "panels/battle/object_words.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/art/swatch.h"
#include "view/text/describe.h"

enum { HEADING_HEIGHT = 30, SWATCH = 40 };

static const char *object_text(Battlefield *field, const Battle *battle, const AimOption *option) {
    Ui *ui = field->ui;
    const Command *action = &option->plan.action;
    if (action->kind == COMMAND_VOLLEY) {
        const Member *lead = squad_lead(&battle->pieces[action->volley.target].squad);
        return tr(ui,
                  "Three bolts at {name}, who has {hp} HP. Each one that you put between the posts "
                  "does {damage} damage, and there is no reaction.",
                  ARGS(TEXT_ARG("name", hud_member_name(ui, battlefield_rules(field), lead)),
                       INT_ARG("hp", lead->hp), INT_ARG("damage", option->damage)));
    }
    const FixtureState *state =
        &battle->fixtures[action->kind == COMMAND_GUESS ? action->guess.fixture
                                                        : action->batter.fixture];
    if (action->kind == COMMAND_BATTER) {
        return tr(ui, "The gate has {hp} HP left, and this blow takes about {damage}.",
                  ARGS(INT_ARG("hp", state->hp), INT_ARG("damage", option->damage)));
    }
    return tr(ui,
              "Three guesses at a hidden word of {length} letters. A guess cannot be undone.\n"
              "Guesses so far: {count}",
              ARGS(INT_ARG("length", word_length(&state->lock.secret)),
                   INT_ARG("count", state->lock.total)));
}

static void object_rows(Battlefield *field, Rect room, const Battle *battle,
                        const AimOption *option) {
    Ui *ui = field->ui;
    bool volley = option->plan.action.kind == COMMAND_VOLLEY;
    bool guess = option->plan.action.kind == COMMAND_GUESS;
    Rect band = cut_top(&room, HEADING_HEIGHT, HUD_GAP);
    const ObjectWords *errand = errand_words(field->scenario, &option->plan.action);
    if (errand) {
        ui_icon(ui, cut_left(&band, band.height, UI_GAP), errand->icon);
        const Command *action = &option->plan.action;
        Fixture site =
            action->kind == COMMAND_USE ? field->scenario->fixtures[action->fixture] : (Fixture){0};
        ui_label(ui, band, tr(ui, site.title ? site.title : errand->title), STYLE_NAME);
        prose_well(ui, room, tr(ui, site.description ? site.description : errand->text));
        return;
    }
    ui_icon(ui, cut_left(&band, band.height, UI_GAP), volley ? "ballista" : guess ? "key" : "gate");
    ui_label(ui, band,
             volley  ? tr(ui, "Fire the ballista")
             : guess ? tr(ui, "Pick the rune lock")
                     : tr(ui, "Break the gate"),
             STYLE_NAME);
    prose_well(ui, room, object_text(field, battle, option));
}

/* A sample of the terrain with its name, and its HP if it has any. */
static void ground_half(Battlefield *field, Rect room, TileForecast tile) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    swatch_draw(ui, field->app->art,
                rect_centred(cut_left(&room, SWATCH, HUD_GAP + 2), SWATCH, SWATCH), rules,
                tile.terrain, field->scenario->setting);
    room = rect_centred(room, room.width, tile.hp > 0 ? 36 : 20);
    ui_label_cut(ui, cut_top(&room, 20, 0), hud_terrain_name(ui, rules, tile.terrain),
                 style_sized(STYLE_LABEL, 13));
    if (tile.hp > 0) {
        ui_label(ui, room, tr(ui, "{hp} HP", ARGS(INT_ARG("hp", tile.hp))), STYLE_CAPTION);
    }
}

static void ground_rows(Battlefield *field, Rect room, const Battle *battle,
                        const AimOption *option) {
    Ui *ui = field->ui;
    const Rules *rules = battlefield_rules(field);
    TileForecast after = aimed_tile(field, option);
    TileForecast before = {after.at, (uint8_t)battle_terrain(field->scenario, battle, after.at),
                           (uint8_t)ground_hp(field->scenario, battle, after.at)};
    Rect row = cut_top(&room, SWATCH + UI_GAP, HUD_GAP);
    ui_well(ui, row);
    row = rect_inset(row, HUD_GAP, 0);
    ground_half(field, rect_column(row, 0, 2, 24), before);
    ui_icon(ui, rect_centred(row, 18, 18), "arrow-right");
    ground_half(field, rect_column(row, 1, 2, 24), after);
    const Terrain *terrain = terrain_or_void(rules, after.terrain);
    Wording words = describe_ground_nature(ui_catalogue(ui), rules, terrain);
    if (!*words.text) {
        words = describe_terrain(ui_catalogue(ui), terrain);
    }
    prose_well(ui, room, words.text);
}

void option_rows(Battlefield *field, Rect room, const Battle *battle, const AimOption *option,
                 int exchange) {
    const Forecast *forecast = &option->forecast;
    if (option->plan.action.kind == COMMAND_AIM && (exchange == NONE || forecast->count == 0)) {
        ground_rows(field, room, battle, option);
    } else if (forecast->count > 0) {
        exchange_rows(field, room, battle,
                      &forecast->exchanges[clamp_int(exchange, 0, forecast->count - 1)], 0);
    } else {
        object_rows(field, room, battle, option);
    }
}
