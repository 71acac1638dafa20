#include "screens/battle/review_dialog.h"

#include "match/opponents.h"
#include "panels/hud.h"
#include "panels/sides.h"

enum {
    DIALOG_WIDTH = 980,
    DIALOG_HEIGHT = 620,
    CARD_WIDTH = 312,
    SWING_HEIGHT = 124,
    FOOT_HEIGHT = 42,
    CLOSE_WIDTH = 150,
    NUMBER_SIZE = 26,
};

static const char *falls_text(Ui *ui, const Rules *rules, const Fortunes *side) {
    const Arg *args = ARGS(TEXT_ARG("name", hud_member_name(ui, rules, &side->first_fallen)),
                           INT_ARG("count", side->fallen - 1));
    return side->fallen == 1 ? tr(ui, "{name} fell.", args)
                             : tr(ui, "{name} and {count} more fell.", args);
}

/* The likeliest reason why the standing moved as it did. */
static const char *story_of(Ui *ui, const Match *match, const Review *review, int moment) {
    bool rose = review_change(review, moment) >= 0;
    const Fortunes *gainer = &review->moments.items[moment].sides[!rose];
    const Fortunes *loser = &review->moments.items[moment].sides[rose];
    const char *story = gainer->hp_lost + loser->hp_lost > 0 ? tr(ui, "Blows were traded.")
                                                             : tr(ui, "No blow landed.");
    if (gainer->arrivals > 0 && loser->fallen <= gainer->fallen) {
        story = tr(ui, "Reinforcements came.");
    } else if (loser->fallen > 0) {
        story = falls_text(ui, match_scenario(match)->rules, loser);
    } else if (gainer->points > loser->points) {
        story = tr(ui, "The beacons were held.");
    }
    if (gainer->tercets > 0) {
        story = ui_format(ui, "%s %s", tr(ui, "A tercet struck."), story);
    }
    bool is_last = moment == review_turn_count(review) - 1;
    return is_last ? ui_format(ui, "%s %s", story, tr(ui, "The battle was decided.")) : story;
}

static const char *losses_text(Ui *ui, const Moment *moment) {
    return tr(
        ui, "HP lost: blue {blue}, red {red}",
        ARGS(INT_ARG("blue", moment->sides[0].hp_lost), INT_ARG("red", moment->sides[1].hp_lost)));
}

static const char *round_text(Ui *ui, const Moment *moment) {
    return tr(ui, "Round {round}", ARGS(INT_ARG("round", moment->round)));
}

static const char *refusal_of(const Match *match, const Review *review, int moment) {
    return history_go_back_refusal(match_history(match), review->moments.items[moment].done,
                                   review_undos_to(review, moment));
}

static Touch swing_card(Ui *ui, Rect rect, const Match *match, const Review *review, int swing) {
    int index = review->swings[swing];
    const Moment *moment = &review->moments.items[index];
    Touch touch = ui_card(ui, ui_format(ui, "review.swing.%d", swing), rect, false);
    rect = rect_inset(rect, UI_PADDING, UI_GAP + 2);
    Rect heading = cut_top(&rect, NUMBER_SIZE, UI_GAP);
    hud_number(ui, cut_left(&heading, NUMBER_SIZE, UI_GAP), swing + 1, COLOUR_GOLD);
    ui_icon(ui, cut_right(&heading, 22, UI_GAP),
            refusal_of(match, review, index) ? "lock" : "rewind");
    ui_label(ui, cut_left(&heading, heading.width / 2, 0), round_text(ui, moment), STYLE_HEADING);
    ui_label(ui, heading,
             review_change(review, index) >= 0 ? tr(ui, "▲ Blue gains") : tr(ui, "▼ Red gains"),
             STYLE(FACE_LABEL, 13, review_colour(review, index), ALIGN_RIGHT));
    ui_label(ui, cut_bottom(&rect, 18, 2), losses_text(ui, moment), STYLE_CAPTION);
    ui_prose(ui, rect, story_of(ui, match, review, index), style_sized(STYLE_PROSE, 15));
    return touch;
}

static GraphTouch swing_cards(Ui *ui, Rect row, const Match *match, const Review *review) {
    GraphTouch result = {NONE, NONE};
    int count = review->swing_count;
    row = rect_centred(row, count * (CARD_WIDTH + UI_GAP) - UI_GAP, row.height);
    for (int i = 0; i < count; i++) {
        Touch touch = swing_card(ui, rect_column(row, i, count, UI_GAP), match, review, i);
        result.hovered = touch.hovered ? review->swings[i] : result.hovered;
        result.clicked = touch.clicked ? review->swings[i] : result.clicked;
    }
    return result;
}

/* What happened in the turn that is pointed at, and what a click on it would do. */
static void foot_note(Ui *ui, Rect rect, const Match *match, const Review *review, int index) {
    if (index == NONE) {
        ui_label(ui, rect, tr(ui, "Choose a round to go back and play on from there."), STYLE_NOTE);
        return;
    }
    const Moment *moment = &review->moments.items[index];
    ui_label(ui, cut_top(&rect, rect.height / 2, 0),
             ui_format(ui, "%s: %s", round_text(ui, moment), story_of(ui, match, review, index)),
             STYLE_LABEL);
    const char *refusal = refusal_of(match, review, index);
    int left = match_history(match)->undos_left;
    const char *offer =
        left == NONE
            ? tr(ui, "Play on from the start of this turn.")
            : tr(ui, "Play on from here, for {cost} of your {count} undos.",
                 ARGS(INT_ARG("cost", review_undos_to(review, index)), INT_ARG("count", left)));
    ui_label(ui, rect, refusal ? tr(ui, refusal) : offer,
             style_coloured(STYLE_NOTE, refusal ? COLOUR_WARNING : COLOUR_GOLD));
}

/* A campaign's foes are its own characters, whichever AI moves them. */
static const char *red_name(Ui *ui, const Match *match) {
    const Seat *seat = &match->seats[TEAM_ENEMY];
    int rung = seat->kind == SEAT_COMPUTER && match_stands_alone(match)
                   ? opponent_rung(seat->computer.kind, seat->computer.budget)
                   : NONE;
    return rung == NONE ? side_name(ui, TEAM_ENEMY) : tr(ui, opponents[rung].name);
}

Intent review_dialog(Ui *ui, const Match *match, const Review *review) {
    Rect room =
        ui_dialog_begin(ui, "review", DIALOG_WIDTH, DIALOG_HEIGHT, tr(ui, "How the battle went"));
    Rect foot = cut_bottom(&room, FOOT_HEIGHT, UI_PADDING);
    GraphTouch cards = swing_cards(ui, cut_bottom(&room, SWING_HEIGHT, UI_GAP), match, review);
    const char *names[] = {side_name(ui, TEAM_PLAYER), red_name(ui, match)};
    GraphTouch graph = review_graph(ui, room, review, cards.hovered, names);
    bool closed = ui_button(ui, "review.close", cut_right(&foot, CLOSE_WIDTH, UI_PADDING),
                            (Button){.label = tr(ui, "Close"), .back = true});
    ui_default_focus(ui, "review.close");
    foot_note(ui, foot, match, review, max_int(cards.hovered, graph.hovered));
    ui_dialog_end(ui);
    int chosen = max_int(cards.clicked, graph.clicked);
    if (chosen != NONE && refusal_of(match, review, chosen)) {
        ui_sound(ui, UI_SOUND_REFUSE);
    } else if (chosen != NONE) {
        return (Intent){INTENT_GO_BACK, chosen};
    }
    return (Intent){closed ? INTENT_BACK : INTENT_NONE, 0};
}
