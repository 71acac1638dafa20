#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

enum { BAND_HEIGHT = 40, MEDALLION = 54, EMBLEM = 34, BAR_ROW = 26, OUTCOME_WIDTH = 92 };

static const char *const NOTHING = "–";

/* One half of the panel, which shows one side of the clash. */
typedef struct Half {
    Battlefield *field;
    const Piece *piece;
    const SideForecast *own;
    const SideForecast *other;
    bool left;
} Half;

static Rect cut_outer(Rect *row, bool left, int size, int gap) {
    return left ? cut_left(row, size, gap) : cut_right(row, size, gap);
}

/* The arrow keeps "×2" from reading as two blows. */
static const char *multiplier(Ui *ui, int effectiveness) {
    if (effectiveness == NO_EFFECT) {
        return " ×0";
    }
    if (effectiveness == 0) {
        return "";
    }
    return effectiveness > 0 ? ui_format(ui, " ▲×%d", 1 << effectiveness)
                             : (effectiveness == -1 ? " ▼×½" : " ▼×¼");
}

static const Move *move_of(Battlefield *field, const SideForecast *side) {
    return side->move == NONE ? NULL : &battlefield_rules(field)->moves[side->move];
}

static const char *action_text(const Half *half, const Exchange *exchange) {
    Ui *ui = half->field->ui;
    const Move *move = move_of(half->field, half->own);
    if (move && half->own->acts > 0) {
        return ui_format(ui, "%s%s", tr(ui, move->label.name),
                         move->power > 0 ? multiplier(ui, half->own->effectiveness) : "");
    }
    if (move) {
        return tr(ui, "Gets no turn");
    }
    if (half->own->choice.kind == CHOICE_SWITCH) {
        return tr(ui, "Switches in");
    }
    if (exchange->guarded) {
        return tr(ui, "Blocks the blow");
    }
    const Move *received = move_of(half->field, half->other);
    return received && received->target != TARGET_FOE ? "" : tr(ui, "No reaction");
}

static void heading(const Half *half, Rect band, const Exchange *exchange) {
    Battlefield *field = half->field;
    Ui *ui = field->ui;
    const Member *member = &half->piece->squad.members[half->own->slot];
    Align align = half->left ? ALIGN_LEFT : ALIGN_RIGHT;
    Rect face = cut_outer(&band, half->left, MEDALLION, 6);
    face = (Rect){face.x, rect_bottom(band) - MEDALLION + 2, MEDALLION, MEDALLION};
    Figure figure = figure_of_member(battlefield_rules(field), member, half->piece->team);
    figure.faces_left = !half->left;
    figure_draw_medallion(ui, field->app->art, face, figure);
    cut_outer(&band, !half->left, EMBLEM / 2, HUD_GAP);
    Rect top = cut_top(&band, 22, 0);
    bool both_act = move_of(field, half->own) && move_of(field, half->other);
    if (both_act && exchange->sides[exchange->first].piece == half->own->piece) {
        Rect badge = rect_centred(cut_outer(&top, !half->left, 34, 2), 34, 16);
        ui_rounded(ui, badge, 8, COLOUR_GOLD);
        ui_label(ui, badge, tr(ui, "1st"), STYLE(FACE_LABEL, 11, COLOUR_INK, ALIGN_CENTRE));
        ui_tooltip(ui, badge, NULL,
                   tr(ui, "Strikes first. At equal priority the attacker does, unless the defender "
                          "has one and a half times its speed."));
    }
    ui_label(ui, top, hud_member_name(ui, battlefield_rules(field), member),
             style_aligned(style_sized(STYLE_NAME, 15), align));
    band.height -= 2;
    ui_label(ui, band, action_text(half, exchange),
             STYLE(FACE_LABEL, 12, half->left ? COLOUR_GOLD : COLOUR_TEXT, align));
    const Move *move = move_of(field, half->own);
    if (move && ui_hovering(ui, band)) {
        ui_tooltip(ui, band, tr(ui, move->label.name),
                   describe_move(ui_catalogue(ui), battlefield_rules(field), move).text);
    }
}

static void outcome_row(const Half *half, Rect row, bool estimated) {
    Ui *ui = half->field->ui;
    const SideForecast *own = half->own;
    const Member *member = &half->piece->squad.members[own->slot];
    bool unchanged = own->hp_least_ordinary == own->hp && own->hp_most == own->hp;
    const char *after =
        hud_estimate(ui, hud_span(ui, own->hp_least_ordinary, own->hp_most), estimated);
    ui_tooltip(
        ui, row, NULL,
        tr(ui,
           "HP now: {now}. Afterwards: {after}, or as little as {least} with a critical "
           "hit. Collisions, recoil and healing are counted. The bar shows the average, {mean}.",
           ARGS(INT_ARG("least", own->hp_least), INT_ARG("now", own->hp), TEXT_ARG("after", after),
                INT_ARG("mean", (int)(own->hp_mean + 0.5)))));
    const char *text =
        unchanged ? ui_format(ui, "%d", own->hp) : ui_format(ui, "%d → %s", own->hp, after);
    ui_label(ui, cut_outer(&row, !half->left, OUTCOME_WIDTH, 6), text,
             STYLE(FACE_LABEL, 13, COLOUR_TEXT, half->left ? ALIGN_LEFT : ALIGN_RIGHT));
    int mean = (int)(own->hp_mean + 0.5);
    Bar bar = {max_int(own->hp, mean), member->stats[STAT_HP], abs(own->hp - mean), 0};
    ui_bar(ui, rect_centred(row, row.width, 12), bar);
}

static void figures(const Half *half, Rect row, bool estimated) {
    Ui *ui = half->field->ui;
    const SideForecast *own = half->own;
    const Move *move = move_of(half->field, own);
    bool acts = move && own->acts > 0;
    bool damages = acts && move->power > 0;
    const char *about_damage =
        damages ? tr(ui, "Damage if the blow lands. A critical hit does up to {most}.",
                     ARGS(INT_ARG("most", own->critical_most)))
                : tr(ui, "It strikes no blow.");
    const char *about_hit = tr(
        ui, "The chance that its move lands, if it gets to act. It gets to act: {odds}.",
        ARGS(TEXT_ARG("odds", hud_estimate(ui, hud_percent(ui, acts ? own->acts : 0), estimated))));
    hud_figure(ui, cut_left(&row, 74, 3), hud_estimate(ui, tr(ui, "DAMAGE"), estimated),
               damages ? hud_span(ui, own->damage_least, own->damage_most) : NOTHING, about_damage,
               0);
    hud_figure(ui, rect_column(row, 0, 2, 3), hud_estimate(ui, tr(ui, "HIT"), estimated),
               acts ? hud_percent(ui, own->hits) : NOTHING, about_hit, 0);
    Pixel accent = half->left ? COLOUR_GOLD : COLOUR_BAD;
    hud_figure(ui, rect_column(row, 1, 2, 3), hud_estimate(ui, tr(ui, "KO"), estimated),
               hud_percent(ui, own->knocks_out),
               estimated
                   ? tr(ui, "An estimate: this clash has too many outcomes to count them all.")
                   : tr(ui, "The exact chance that the fighter facing it falls in this clash."),
               own->knocks_out > 0 ? accent : 0);
}

/* Returns the room under the band. */
static Rect frame(Battlefield *field, Team left, Team right, const char *emblem) {
    Ui *ui = field->ui;
    ui_panel(ui, field->layout.middle);
    Rect room = rect_inset(field->layout.middle, 4, 4);
    Rect band = cut_top(&room, BAND_HEIGHT, 2);
    ui_rounded(ui, rect_column(band, 0, 2, -16), 7, team_colour(left, SHADE_DARK));
    ui_rounded(ui, rect_column(band, 1, 2, 0), 7, team_colour(right, SHADE_DARK));
    if (emblem) {
        Rect disc = rect_centred(band, EMBLEM, EMBLEM);
        ui_rounded(ui, disc, EMBLEM / 2, COLOUR_EDGE);
        ui_rounded(ui, rect_inset(disc, 2, 2), EMBLEM / 2 - 2, COLOUR_GOLD);
        ui_icon(ui, rect_inset(disc, 6, 6), emblem);
    }
    return (Rect){room.x + 6, room.y, room.width - 12, room.height - 6};
}

static Rect band_of(const Battlefield *field) {
    Rect room = rect_inset(field->layout.middle, 6, 4);
    return cut_top(&room, BAND_HEIGHT, 0);
}

bool exchange_panel_prepare(Battlefield *field, Figure figure) {
    return figure_prepare(field->ui, field->app->art, MEDALLION, figure, true);
}

void exchange_panel(Battlefield *field, const Battle *battle, const Exchange *exchange,
                    int own_side) {
    const SideForecast sides[2] = {exchange->sides[own_side], exchange->sides[!own_side]};
    const Move *move = move_of(field, &exchange->sides[0]);
    bool helps = exchange->helps;
    bool alone = move && move->target == TARGET_SELF;
    Half halves[2] = {
        {field, &battle->pieces[sides[0].piece], &sides[0], &sides[1], true},
        {field, &battle->pieces[sides[!alone].piece], &sides[1], &sides[0], false},
    };
    Rect room =
        frame(field, halves[0].piece->team, halves[1].piece->team, helps ? "heart" : "swords");
    Rect bars = cut_top(&room, BAR_ROW, 2);
    for (int side = 0; side < (alone ? 1 : 2); side++) {
        heading(&halves[side], rect_column(band_of(field), side, 2, 0), exchange);
        outcome_row(&halves[side], rect_column(bars, side, 2, HUD_INSET), exchange->estimated);
        if (!helps) {
            figures(&halves[side], rect_column(room, side, 2, HUD_INSET), exchange->estimated);
        }
    }
    if (helps) {
        Wording words =
            describe_move_effects(ui_catalogue(field->ui), battlefield_rules(field), move);
        ui_well(field->ui, room);
        ui_prose(field->ui, rect_inset(room, UI_GAP, HUD_GAP), words.text, STYLE_PROSE);
    }
}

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

static void object_panel(Battlefield *field, const Battle *battle, const AimOption *option) {
    Ui *ui = field->ui;
    CommandKind kind = option->plan.action.kind;
    Team team = battle->pieces[option->plan.piece].team;
    Rect room = frame(field, team, team, NULL);
    Rect band = rect_inset(band_of(field), UI_GAP, HUD_GAP);
    bool volley = kind == COMMAND_VOLLEY;
    bool guess = kind == COMMAND_GUESS;
    ui_icon(ui, cut_left(&band, band.height, UI_GAP), volley ? "ballista" : guess ? "key" : "gate");
    ui_label(ui, band,
             volley  ? tr(ui, "Fire the ballista")
             : guess ? tr(ui, "Pick the rune lock")
                     : tr(ui, "Break the gate"),
             style_sized(STYLE_NAME, 18));
    ui_prose(ui, rect_inset(room, HUD_GAP, HUD_GAP), object_text(field, battle, option),
             STYLE_PROSE);
}

void option_panel(Battlefield *field, const Battle *battle, const AimOption *option, int exchange) {
    if (option->plan.action.kind == COMMAND_MOVE) {
        int shown = clamp_int(exchange, 0, option->forecast.count - 1);
        exchange_panel(field, battle, &option->forecast.exchanges[shown], 0);
    } else {
        object_panel(field, battle, option);
    }
}

const char *exchange_summary(Battlefield *field, const Exchange *exchange, int side,
                             SummaryLength length) {
    Ui *ui = field->ui;
    const SideForecast *own = &exchange->sides[side];
    const Move *move = move_of(field, own);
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
