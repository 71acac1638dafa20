/* The forecast: a row for each side of a clash, which tells what befalls that fighter. */
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum { NAME_HEIGHT = 18, BAR_HEIGHT = 10, LINE_HEIGHT = 16, CONTENT_HEIGHT = 60 };

typedef struct ForecastRow {
    Battlefield *field;
    const Battle *battle;
    const Exchange *exchange;
    const SideForecast *own; /* the fighter that the row is about */
    const SideForecast *other;
    bool is_players; /* or a friend's */
} ForecastRow;

static const Move *move_of(Battlefield *field, const SideForecast *side) {
    return side->move == NONE ? NULL : &battlefield_rules(field)->moves[side->move];
}

static const Member *member_of(const Battle *battle, const SideForecast *side) {
    return &battle->pieces[side->piece].squad.members[side->slot];
}

static const char *name_of(const ForecastRow *row, const SideForecast *side) {
    return hud_member_name(row->field->ui, battlefield_rules(row->field),
                           member_of(row->battle, side));
}

/* The reserve that takes the other side's blow in place of this row's fighter, or null. */
static const Member *stand_in_of(const ForecastRow *row) {
    int slot = row->own == &row->exchange->sides[0] ? row->exchange->stand_in : NONE;
    return slot == NONE ? NULL : &row->battle->pieces[row->own->piece].squad.members[slot];
}

static const char *struck_name(const ForecastRow *row) {
    const Member *stand_in = stand_in_of(row);
    return stand_in ? hud_member_name(row->field->ui, battlefield_rules(row->field), stand_in)
                    : name_of(row, row->own);
}

/* The arrow keeps "×2" from reading as two blows. */
static const char *multiplier(Ui *ui, int effectiveness) {
    if (effectiveness == 0) {
        return "";
    }
    return effectiveness > 0 ? ui_format(ui, " ▲×%d", 1 << effectiveness)
                             : (effectiveness == -1 ? " ▼×½" : " ▼×¼");
}

static const char *immunity_text(const ForecastRow *row, const Move *move) {
    Ui *ui = row->field->ui;
    const Rules *rules = battlefield_rules(row->field);
    const Element *attack = &rules->elements[move->element];
    Squad squad = squad_led_by(&row->battle->pieces[row->own->piece].squad, row->own->slot);
    const Id *elements = stand_in_of(row) ? stand_in_of(row)->elements : squad.stance.elements;
    Id immune = attack->nones >> elements[0] & 1 ? elements[0] : elements[1];
    return tr(
        ui, "{element} is immune to {attack}",
        ARGS(TEXT_ARG("element", wording_name(ui_catalogue(ui), rules, SECTION_ELEMENTS, immune)),
             TEXT_ARG("attack", tr(ui, attack->label.name))));
}

/* The name of the move or the tercet that begins the exchange. */
static const char *action_name(const ForecastRow *row) {
    const Rules *rules = battlefield_rules(row->field);
    const SideForecast *user = &row->exchange->sides[0];
    return user->move != NONE
               ? hud_move_name(row->field->ui, rules, user->move)
               : wording_name(ui_catalogue(row->field->ui), rules, SECTION_TERCETS,
                              member_fighter(rules, member_of(row->battle, user))->tercet);
}

/* What the other side does to this row's fighter, or why it does nothing. */
static const char *cause_text(const ForecastRow *row) {
    Ui *ui = row->field->ui;
    const SideForecast *other = row->other;
    const Move *move = move_of(row->field, other);
    const Arg *name = ARGS(TEXT_ARG("name", name_of(row, other)));
    const SideForecast *user = &row->exchange->sides[0];
    if (row->exchange->bystander && other == user) {
        return tr(ui, "Caught by {name}", ARGS(TEXT_ARG("name", action_name(row))));
    }
    if (user->move == NONE) {
        return other == user ? action_name(row) : tr(ui, "A tercet allows no reaction");
    }
    if (other->choice.kind == CHOICE_SWITCH) {
        return tr(ui, "{name} switches in", name);
    }
    if (!move) {
        return row->battle->pieces[other->piece].flags & PIECE_REACTED
                   ? tr(ui, "{name} has reacted", name)
                   : tr(ui, "No reaction");
    }
    if (other->acts == 0) {
        return tr(ui, "{name} gets no turn", name);
    }
    if (other->effectiveness == NO_EFFECT) {
        return immunity_text(row, move);
    }
    const char *hits = hud_estimate(ui, hud_percent(ui, other->hits), row->exchange->estimated);
    return ui_format(ui, "%s%s · %s", tr(ui, move->label.name),
                     multiplier(ui, other->effectiveness),
                     tr(ui, "Hit {odds}", ARGS(TEXT_ARG("odds", hits))));
}

static const char *blow_text(const ForecastRow *row) {
    Ui *ui = row->field->ui;
    const SideForecast *other = row->other;
    const Move *move = move_of(row->field, other);
    bool is_struck = other == &row->exchange->sides[0];
    if (is_struck && row->exchange->guarded) {
        return tr(ui, "Blocks the blow");
    }
    const char *loss = loss_text(ui, row->exchange, 1);
    if (is_struck && (row->exchange->bystander || !move)) {
        return loss ? tr(ui, "{amount} damage", ARGS(TEXT_ARG("amount", loss)))
                    : tr(ui, "Takes no blow");
    }
    if (!move || other->acts == 0 || move->power == 0) {
        return tr(ui, "Takes no blow");
    }
    if (other->effectiveness == NO_EFFECT) {
        return tr(ui, "No effect");
    }
    const char *amount = hud_estimate(ui, hud_span(ui, other->damage_least, other->damage_most),
                                      row->exchange->estimated);
    return tr(ui, stand_in_of(row) ? N_("{name} takes {amount}") : N_("{amount} damage"),
              ARGS(TEXT_ARG("name", struck_name(row)), TEXT_ARG("amount", amount)));
}

static void blow_tooltip(const ForecastRow *row, Rect rect) {
    Ui *ui = row->field->ui;
    const Move *move = move_of(row->field, row->other);
    if (!move || !ui_hovering(ui, rect)) {
        return;
    }
    const Catalogue *catalogue = ui_catalogue(ui);
    Wording words = describe_move(catalogue, battlefield_rules(row->field), move);
    if (move->power > 0) {
        wording_add(&words, catalogue,
                    N_("Damage if the blow lands. A critical hit does up to {most}."),
                    ARGS(INT_ARG("most", row->other->critical_most)));
    }
    wording_add(&words, catalogue,
                N_("The chance that its move lands, if it gets to act. It gets to act: {odds}."),
                ARGS(TEXT_ARG("odds", hud_percent(ui, row->other->acts))));
    ui_tooltip(ui, rect, tr(ui, move->label.name), words.text);
}

/* Whether the fighter falls, cut off the right of `line`. */
static void fate(const ForecastRow *row, Rect *line) {
    Ui *ui = row->field->ui;
    double odds = row->other->knocks_out;
    bool estimated = row->exchange->estimated;
    const char *text =
        tr(ui, "Falls {odds}",
           ARGS(TEXT_ARG("odds", hud_estimate(ui, hud_percent(ui, odds), estimated))));
    Pixel colour = odds < NOTABLE_ODDS ? COLOUR_MUTED : row->is_players ? COLOUR_BAD : COLOUR_GOLD;
    if (odds == 0) {
        text = row->is_players ? tr(ui, "Safe") : tr(ui, "Stands");
        colour = row->is_players ? COLOUR_GOOD : COLOUR_MUTED;
    }
    TextStyle style = STYLE(FACE_LABEL, 13, colour, ALIGN_RIGHT);
    Rect rect = cut_right(line, ui_text_width(ui, text, style), HUD_GAP);
    ui_label(ui, rect, text, style);
    ui_tooltip(ui, rect, NULL,
               estimated
                   ? tr(ui, "An estimate: this clash has too many outcomes to count them all.")
                   : tr(ui, "The exact chance that this fighter falls in this clash."));
}

static void first_strike_badge(const ForecastRow *row, Rect line) {
    Ui *ui = row->field->ui;
    bool both_act = move_of(row->field, row->own) && move_of(row->field, row->other);
    if (!both_act || row->own != &row->exchange->sides[row->exchange->first]) {
        return;
    }
    Rect badge = rect_centred(line, 30, 14);
    ui_rounded(ui, badge, 7, COLOUR_GOLD);
    ui_label(ui, badge, tr(ui, "1st"), STYLE(FACE_LABEL, 10, COLOUR_INK, ALIGN_CENTRE));
    ui_tooltip(ui, badge, NULL,
               tr(ui, "Strikes first. At equal priority the attacker does, unless the defender "
                      "has one and a half times its speed."));
}

/* The name, the HP before and after, and the bar, cut off the top of `room`. */
static void name_and_hp(const ForecastRow *row, Rect *room) {
    Ui *ui = row->field->ui;
    const SideForecast *own = row->own;
    const char *after = hud_estimate(ui, hud_span(ui, own->hp_least_ordinary, own->hp_most),
                                     row->exchange->estimated);
    int mean = (int)(own->hp_mean + 0.5);
    ui_tooltip(
        ui, (Rect){room->x, room->y, room->width, NAME_HEIGHT + BAR_HEIGHT}, NULL,
        tr(ui,
           "HP now: {now}. Afterwards: {after}, or as little as {least} with a critical "
           "hit. Collisions, recoil and healing are counted. The bar shows the average, {mean}.",
           ARGS(INT_ARG("least", own->hp_least), INT_ARG("now", own->hp), TEXT_ARG("after", after),
                INT_ARG("mean", mean))));
    Rect line = cut_top(room, NAME_HEIGHT, 0);
    const char *change = ui_format(ui, "%d → %s", own->hp, after);
    TextStyle style = style_aligned(style_sized(STYLE_LABEL, 13), ALIGN_RIGHT);
    ui_label(ui, cut_right(&line, ui_text_width(ui, change, style), HUD_GAP), change, style);
    ui_label(ui, line, name_of(row, own), STYLE_LABEL);
    int full = member_of(row->battle, own)->stats[STAT_HP];
    ui_bar(ui, cut_top(room, BAR_HEIGHT, 0),
           (Bar){max_int(own->hp, mean), full, abs(own->hp - mean), 0});
}

static void forecast_row(const ForecastRow *row, Rect rect) {
    Battlefield *field = row->field;
    Ui *ui = field->ui;
    ui_well(ui, rect);
    if (row->is_players && row->other->knocks_out >= LIKELY_ODDS) {
        ui_rounded(ui, rect, 7, pixel_with_alpha(COLOUR_RED_DARK, 90));
        ui_rounded_outline(ui, rect, 7, 2, COLOUR_BAD);
    }
    Rect room = rect_centred(rect_moved(rect, -1, 0), rect.width - 10, CONTENT_HEIGHT);
    Rect figure = cut_left(&room, SMALL_FIGURE, HUD_GAP + 2);
    figure_draw(ui, field->app->art, cut_top(&figure, SMALL_FIGURE, -4),
                figure_of_member(battlefield_rules(field), member_of(row->battle, row->own),
                                 row->battle->pieces[row->own->piece].team));
    first_strike_badge(row, figure);
    name_and_hp(row, &room);
    if (row->exchange->helps) {
        ui_label(ui, room, exchange_summary(field, row->exchange, 0, SUMMARY_FULL),
                 style_coloured(STYLE_LABEL, COLOUR_GOOD));
        return;
    }
    blow_tooltip(row, room);
    Rect line = cut_top(&room, LINE_HEIGHT + 1, 0);
    fate(row, &line);
    ui_label(ui, line, blow_text(row), style_sized(STYLE_LABEL, 12));
    ui_label(ui, room, cause_text(row), style_sized(STYLE_CAPTION, 11));
}

void prose_well(Ui *ui, Rect rect, const char *text) {
    ui_well(ui, rect);
    ui_prose(ui, rect_inset(rect, UI_GAP, HUD_GAP), text, style_sized(STYLE_PROSE, 13));
}

void exchange_rows(Battlefield *field, Rect room, const Battle *battle, const Exchange *exchange,
                   int own_side) {
    const SideForecast *own = &exchange->sides[own_side];
    const SideForecast *other = &exchange->sides[!own_side];
    ForecastRow players = {field, battle, exchange, own, other, true};
    bool is_friend =
        !piece_opposes(battle, &battle->pieces[other->piece], battle->pieces[own->piece].team);
    ForecastRow others = {field, battle, exchange, other, own, is_friend};
    const Move *move = move_of(field, &exchange->sides[0]);
    forecast_row(move && move->target == TARGET_SELF ? &players : &others,
                 rect_row(room, 0, 2, HUD_GAP));
    if (exchange->helps) {
        Wording words =
            describe_move_effects(ui_catalogue(field->ui), battlefield_rules(field), move);
        prose_well(field->ui, rect_row(room, 1, 2, HUD_GAP), words.text);
    } else {
        forecast_row(&players, rect_row(room, 1, 2, HUD_GAP));
    }
}
