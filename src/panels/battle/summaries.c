/* A forecast in a few words, for buttons, cards and the bubbles on the board. */
#include "panels/battle/panels.h"
#include "panels/hud.h"

const char *exchange_summary(Battlefield *field, const Exchange *exchange, int side,
                             SummaryLength length) {
    Ui *ui = field->ui;
    const SideForecast *own = &exchange->sides[side];
    const Move *move = &battlefield_rules(field)->moves[own->move];
    bool estimated = exchange->estimated;
    const char *amount =
        hud_estimate(ui, hud_span(ui, own->damage_least, own->damage_most), estimated);
    if (move->target != TARGET_FOE) {
        return own->damage_most > 0 ? tr(ui, "+{amount} HP", ARGS(TEXT_ARG("amount", amount)))
                                    : tr(ui, "Helps");
    }
    if (exchange->guarded) {
        return tr(ui, "Blocked");
    }
    if (own->effectiveness == NO_EFFECT) {
        return tr(ui, "No effect");
    }
    if (move->power == 0) {
        const char *hits = hud_estimate(ui, hud_percent(ui, own->hits), estimated);
        return tr(ui, "Hit {odds}", ARGS(TEXT_ARG("odds", hits)));
    }
    const char *odds = hud_estimate(ui, hud_percent(ui, own->knocks_out), estimated);
    const Arg *args = ARGS(TEXT_ARG("amount", amount), TEXT_ARG("odds", odds));
    if (own->knocks_out < NOTABLE_ODDS) {
        return length == SUMMARY_BARE ? amount : tr(ui, "{amount} damage", args);
    }
    const char *knocks_out = tr(ui, "KO {odds}", args);
    return length != SUMMARY_FULL ? knocks_out : ui_format(ui, "%s · %s", amount, knocks_out);
}

const char *option_summary(Battlefield *field, const AimOption *option, SummaryLength length) {
    Ui *ui = field->ui;
    CommandKind kind = option->plan.action.kind;
    if (kind == COMMAND_MOVE) {
        return exchange_summary(field, &option->forecast.exchanges[0], 0, length);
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
