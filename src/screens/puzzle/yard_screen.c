#include "screens/puzzle/yard_screen.h"

#include "content/words/word_file.h"
#include "panels/page.h"
#include "platform/audio/audio.h"
#include "screens/puzzle/puzzle_frame.h"
#include "screens/puzzle/yard_drills.h"

enum { CARD_WIDTH = 400, CARD_HEIGHT = 490, CARD_GAP = 40, PICTURE_SIDE = 128 };

typedef struct Card {
    const char *id;
    const char *title;
    const char *summary;
    const char *picture;
    Pixel colour;
} Card;

static const Card CARDS[DRILL_COUNT] = {
    [DRILL_LOCKS] = {"yard.locks", N_("Rune locks"),
                     N_("Open one lock after another. The words grow longer and the guesses fewer. "
                        "Guesses to spare earn more."),
                     "art/props/chest.svg", COLOUR_RUNE},
    [DRILL_BALLISTA] = {"yard.ballista", N_("Ballista"),
                        N_("Land two bolts of three to go on. The gate grows narrower and faster. "
                           "There is no auto-aim here."),
                        "art/props/ballista.svg", COLOUR_BLUE_DARK},
};

static void draw_run(Ui *ui, Rect row, const ScoreTable *table, int place, bool newest) {
    if (newest || place % 2 == 0) {
        ui_rounded(ui, row, 5, pixel_with_alpha(newest ? COLOUR_GOLD : COLOUR_BUTTON, 70));
    }
    row = rect_inset(row, UI_GAP, 0);
    Rect rank = cut_left(&row, 26, UI_PADDING);
    if (place == 0 && table->count > 0) {
        ui_icon(ui, rank, "crown");
    } else {
        ui_label(ui, rank, ui_format(ui, "%d", place + 1),
                 style_centred(style_coloured(STYLE_LABEL, COLOUR_MUTED)));
    }
    if (place >= table->count) {
        ui_label(ui, row, "–", style_coloured(STYLE_NUMBER, COLOUR_FAINT));
        return;
    }
    Run run = table->runs[place];
    ui_label(ui, cut_right(&row, row.width / 2, 0), ui_format(ui, "%d", run.score),
             style_coloured(STYLE_NUMBER, place == 0 ? COLOUR_GOLD : COLOUR_TEXT));
    ui_label(ui, row, tr(ui, "Round {round}", ARGS(INT_ARG("round", run.round))), STYLE_LABEL);
}

static void draw_scores(const Yard *yard, Ui *ui, Rect area, Drill drill) {
    ui_well(ui, area);
    area = rect_inset(area, UI_GAP, 6);
    ui_label(ui, cut_top(&area, 30, 2), tr(ui, "High scores"), style_centred(STYLE_HEADING));
    for (int place = 0; place < HIGH_SCORES_KEPT; place++) {
        draw_run(ui, rect_row(area, place, HIGH_SCORES_KEPT, 0), &yard->scores.tables[drill], place,
                 drill == yard->last_drill && place == yard->last_place);
    }
}

static void card_frame(Yard *yard, App *app, Rect rect, Drill drill) {
    Ui *ui = app->ui;
    const Card *card = &CARDS[drill];
    Rect area = ui_titled_panel(ui, rect, tr(ui, card->title), card->colour);
    Rect head = cut_top(&area, PICTURE_SIDE, UI_PADDING);
    Rect picture = cut_left(&head, PICTURE_SIDE, UI_PADDING);
    ui_rounded(ui, picture, PICTURE_SIDE / 2, pixel_with_alpha(card->colour, 170));
    ui_rounded_outline(ui, picture, PICTURE_SIDE / 2, 3, COLOUR_BRASS);
    ui_picture(ui, rect_moved(rect_inset(picture, 12, 12), 0, -8), card->picture);
    ui_prose(ui, rect_inset(head, 0, UI_GAP), tr(ui, card->summary), style_sized(STYLE_PROSE, 15));
    Rect button = cut_bottom(&area, 54, UI_PADDING);
    draw_scores(yard, ui, area, drill);
    if (ui_button(ui, card->id, button, (Button){.label = tr(ui, "Start"), .gold = true})) {
        yard_drill_open(app, yard, drill);
    }
}

static void yard_frame(App *app, void *state) {
    Ui *ui = app->ui;
    scene_draw(ui, "yard");
    Rect area = rect_centred(ui_screen(ui), DRILL_COUNT * (CARD_WIDTH + CARD_GAP) - CARD_GAP, 620);
    ui_label(ui, cut_top(&area, 76, 20), tr(ui, "Training yard"),
             style_outlined(style_centred(style_sized(STYLE_TITLE, 52))));
    Rect cards = cut_top(&area, CARD_HEIGHT, 20);
    for (Drill drill = 0; drill < DRILL_COUNT; drill++) {
        card_frame(state, app, rect_column(cards, (int)drill, DRILL_COUNT, CARD_GAP), drill);
    }
    page_back_in_corner(app);
}

static void yard_shown(App *app, void *state) {
    (void)state;
    audio_play_music(app->audio, MUSIC_CAMP);
}

static void yard_destroy(void *state) {
    Yard *yard = state;
    word_file_free(&yard->words);
    free(yard);
}

void yard_screen_open(App *app) {
    static const ScreenType type = {.name = "yard",
                                    .is_menu = true,
                                    .frame = yard_frame,
                                    .shown = yard_shown,
                                    .destroy = yard_destroy};
    Error error;
    WordList words;
    if (!word_file_load_game(&words, &error)) {
        app_show_error(app, tr(app->ui, "The training yard cannot open"),
                       tr_error(app->ui, &error));
        return;
    }
    Yard *yard = memory_alloc(1, sizeof *yard);
    *yard = (Yard){.words = words, .last_place = NONE};
    if (!high_scores_load(app->user_folder.text, &yard->scores, &error)) {
        app_show_error(app, tr(app->ui, "The high scores could not be read"),
                       tr_error(app->ui, &error));
    }
    app_push(app, &type, yard);
}
