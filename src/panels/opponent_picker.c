#include "panels/opponent_picker.h"

#include "content/saves/record.h"
#include "match/opponents.h"
#include "view/art/figure.h"

enum { FACE_SIZE = 58, FACE_GAP = 4, STAR_SIZE = 15, NAME_HEIGHT = 24, UNCHOSEN_SHADE = 110 };

static bool is_offered(int rung, bool is_duel) {
    return !is_duel || opponents[rung].duels;
}

/* How many of the first `rungs` are offered. */
static int count_offered(int rungs, bool is_duel) {
    int count = 0;
    for (int rung = 0; rung < rungs; rung++) {
        count += is_offered(rung, is_duel);
    }
    return count;
}

/* A `rung` of NONE is the second person, here and below. */
static Touch face_card(App *app, const char *id, Rect rect, int rung, bool chosen) {
    Ui *ui = app->ui;
    const char *art = rung == NONE ? NULL : opponents[rung].art;
    Touch touch = ui_card(ui, ui_format(ui, "%s.%s", id, art ? art : "person"), rect, chosen);
    Rect inside = rect_inset(rect, 3, 3);
    if (art) {
        figure_draw_portrait(ui, app->art, inside,
                             (Figure){art, .team = TEAM_ENEMY, .faces_left = true});
    } else {
        ui_icon(ui, rect_inset(inside, UI_GAP, UI_GAP), "pointer");
    }
    if (chosen) {
        ui_rounded_outline(ui, rect, 7, 3, COLOUR_GOLD);
    } else if (!touch.hovered) {
        ui_rounded(ui, inside, 5, pixel_with_alpha(COLOUR_EDGE, UNCHOSEN_SHADE));
    }
    return touch;
}

static void introduce(Ui *ui, Rect rect, int rung, bool is_duel) {
    ui_well(ui, rect);
    rect = rect_inset(rect, UI_GAP + 2, 4);
    Rect heading = cut_top(&rect, NAME_HEIGHT, 0);
    for (int star = OPPONENT_COUNT - 1; rung != NONE && star >= 0; star--) {
        if (is_offered(star, is_duel)) {
            ui_icon_faded(ui, cut_right(&heading, STAR_SIZE, 2), "star", star > rung ? 205 : 0);
        }
    }
    ui_label(ui, heading, rung == NONE ? tr(ui, "Player 2") : tr(ui, opponents[rung].name),
             style_sized(STYLE_HEADING, 17));
    const char *words = rung == NONE ? tr(ui, "Someone beside you, at the same mouse.")
                                     : tr(ui, opponents[rung].boast);
    ui_label(ui, rect, words, style_sized(STYLE_PROSE, 13));
}

void opponent_picker(App *app, const char *id, Rect rect, int *player, int *budget) {
    bool is_duel = !budget;
    int count = count_offered(OPPONENT_COUNT, is_duel) + 1;
    Rect faces = rect.height < OPPONENT_PICKER_HEIGHT
                     ? cut_left(&rect, count * (rect.height + FACE_GAP) - FACE_GAP, UI_GAP)
                     : cut_top(&rect, FACE_SIZE, UI_GAP);
    int chosen = opponent_rung(*player, is_duel ? 0 : *budget);
    int shown = chosen;
    for (int place = 0; place <= OPPONENT_COUNT; place++) {
        int rung = place < OPPONENT_COUNT ? place : NONE;
        if (rung != NONE && !is_offered(rung, is_duel)) {
            continue;
        }
        Rect card = rect_column(faces, count_offered(place, is_duel), count, FACE_GAP);
        Touch touch = face_card(app, id, card, rung, rung == chosen);
        shown = touch.hovered ? rung : shown;
        if (touch.clicked) {
            *player = rung == NONE ? PLAYED_BY_PERSON : (int)opponents[rung].kind;
        }
        if (touch.clicked && budget) {
            *budget = rung == NONE ? 0 : opponents[rung].budget;
        }
    }
    introduce(app->ui, rect, shown, is_duel);
}
