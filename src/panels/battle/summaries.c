/* A forecast in a few words, for buttons, cards and the bubbles on the board. */
#include "board/ground.h"
#include "panels/battle/object_words.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"

const char *loss_text(Ui *ui, const Exchange *exchange, int side) {
    const SideForecast *own = &exchange->sides[side];
    int most = own->hp - own->hp_least_ordinary;
    return most <= 0 ? NULL
                     : hud_estimate(ui, hud_span(ui, max_int(0, own->hp - own->hp_most), most),
                                    exchange->estimated);
}

/* Of a blow that is no plain hit; otherwise null. `move` is null for a tercet. */
static const char *oddity(Ui *ui, const Exchange *exchange, int side, const Move *move) {
    const SideForecast *own = &exchange->sides[side];
    if (move && move->target != TARGET_FOE) {
        const char *amount = hud_estimate(ui, hud_span(ui, own->damage_least, own->damage_most),
                                          exchange->estimated);
        return own->damage_most > 0 ? tr(ui, "+{amount} HP", ARGS(TEXT_ARG("amount", amount)))
                                    : tr(ui, "Helps");
    }
    if (side == 0 && exchange->guarded) {
        return tr(ui, "Blocked");
    }
    if (own->effectiveness == NO_EFFECT) {
        return tr(ui, "No effect");
    }
    const char *hits = hud_estimate(ui, hud_percent(ui, own->hits), exchange->estimated);
    return move && move->power == 0 ? tr(ui, "Hit {odds}", ARGS(TEXT_ARG("odds", hits))) : NULL;
}

const char *exchange_summary(Battlefield *field, const Exchange *exchange, int side,
                             SummaryLength length) {
    Ui *ui = field->ui;
    const SideForecast *own = &exchange->sides[side];
    const Move *move = own->move == NONE ? NULL : &battlefield_rules(field)->moves[own->move];
    bool estimated = exchange->estimated;
    const char *amount =
        exchange->bystander
            ? loss_text(ui, exchange, 1)
            : hud_estimate(ui, hud_span(ui, own->damage_least, own->damage_most), estimated);
    const char *instead = exchange->bystander ? NULL : oddity(ui, exchange, side, move);
    if (instead || !amount) {
        return instead ? instead : tr(ui, "Affected");
    }
    const char *odds = hud_estimate(ui, hud_percent(ui, own->knocks_out), estimated);
    const Arg *args = ARGS(TEXT_ARG("amount", amount), TEXT_ARG("odds", odds));
    if (own->knocks_out < NOTABLE_ODDS) {
        return length == SUMMARY_BARE ? amount : tr(ui, "{amount} damage", args);
    }
    const char *knocks_out = tr(ui, "KO {odds}", args);
    return length != SUMMARY_FULL ? knocks_out : ui_format(ui, "%s · %s", amount, knocks_out);
}

TileForecast aimed_tile(Battlefield *field, const AimOption *option) {
    Tile at = option->plan.action.aim.at;
    for (int i = 0; i < option->forecast.tile_count; i++) {
        if (tile_equal(option->forecast.tiles[i].at, at)) {
            return option->forecast.tiles[i];
        }
    }
    const Battle *battle = battlefield_battle(field);
    return (TileForecast){at, (uint8_t)battle_terrain(field->scenario, battle, at),
                          (uint8_t)ground_hp(field->scenario, battle, at)};
}

static const char *ground_summary(Battlefield *field, const AimOption *option) {
    Ui *ui = field->ui;
    const Battle *battle = battlefield_battle(field);
    TileForecast after = aimed_tile(field, option);
    if (after.terrain != battle_terrain(field->scenario, battle, after.at)) {
        return ui_format(ui, "→ %s", hud_terrain_name(ui, battlefield_rules(field), after.terrain));
    }
    int lost = ground_hp(field->scenario, battle, after.at) - after.hp;
    if (lost > 0) {
        return tr(ui, "{amount} damage", ARGS(INT_ARG("amount", lost)));
    }
    return option->forecast.count > 0 ? tr(ui, "Arcs") : tr(ui, "Reaches nobody");
}

const char *option_summary(Battlefield *field, const AimOption *option, SummaryLength length) {
    Ui *ui = field->ui;
    CommandKind kind = option->plan.action.kind;
    if (kind == COMMAND_MOVE || kind == COMMAND_TERCET) {
        return exchange_summary(field, &option->forecast.exchanges[0], 0, length);
    }
    if (kind == COMMAND_AIM) {
        return ground_summary(field, option);
    }
    const ObjectWords *errand = errand_words(field->scenario, &option->plan.action);
    if (errand) {
        return tr(ui, length == SUMMARY_FULL ? errand->title : errand->name);
    }
    const Arg *amount = ARGS(INT_ARG("amount", option->damage));
    return kind == COMMAND_GUESS    ? tr(ui, "3 guesses")
           : kind == COMMAND_VOLLEY ? tr(ui, "3 × {amount} damage", amount)
                                    : tr(ui, "{amount} damage", amount);
}

const char *option_peril(Battlefield *field, const AimOption *option) {
    Ui *ui = field->ui;
    if (aim_option_risk(option) < NOTABLE_ODDS) {
        return NULL;
    }
    const Squad *squad = &battlefield_battle(field)->pieces[option->plan.piece].squad;
    const char *name =
        hud_member_name(ui, battlefield_rules(field), &squad->members[option->plan.lead]);
    const char *odds = hud_estimate(ui, hud_percent(ui, aim_option_risk(option)),
                                    option->forecast.exchanges[0].estimated);
    return tr(ui, "{name} falls {odds}", ARGS(TEXT_ARG("name", name), TEXT_ARG("odds", odds)));
}
