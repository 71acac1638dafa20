#include "screens/camp/talent_dialog.h"

#include "panels/fighter_sheet.h"
#include "panels/scenery.h"
#include "panels/talent_card.h"
#include "platform/audio/audio.h"

enum { WIDTH = 960, HEIGHT = 500, FIGURE = 200, BETWEEN_CARDS = 52, FOOTER = 40, BUTTON = 170 };

static const double PICK_SECONDS = 0.4;
static const Pixel ACCENTS[TALENT_OPTIONS] = {0xff1f7a6cU, 0xff7a3a9cU};

/* A frame's view of the dialog. */
typedef struct Lesson {
    App *app;
    Ui *ui;
    const Rules *rules;
    TalentDialog *dialog;
    Party *party;
    const Hero *hero;
    const Fighter *fighter;
} Lesson;

TalentDialog talent_dialog_for_party(const Party *party, const Rules *rules) {
    int hero = talents_first_owed(party, rules);
    return hero == NONE ? (TalentDialog){0}
                        : (TalentDialog){true, true, hero,
                                         .choice = talent_owed(rules, &party->heroes[hero])};
}

static void draw_pupil(const Lesson *lesson, Rect room) {
    Ui *ui = lesson->ui;
    ui_well(ui, room);
    room = rect_inset(room, UI_GAP, UI_PADDING);
    Figure figure = figure_of_fighter(lesson->fighter, TEAM_PLAYER);
    figure.attitude = lesson->dialog->has_picked ? ATTITUDE_CHEER : ATTITUDE_STANDING;
    scenery_standing(lesson->app, rect_centred(cut_top(&room, FIGURE, 4), FIGURE, FIGURE), figure);
    ui_label(ui, cut_top(&room, 22, 2), tr(ui, lesson->fighter->title),
             style_centred(style_coloured(STYLE_LABEL, COLOUR_WARNING)));
    ui_label(ui, cut_top(&room, 22, UI_GAP),
             tr(ui, "Level {level}", ARGS(INT_ARG("level", lesson->hero->loadout.level))),
             style_centred(STYLE_LABEL));
    ui_prose(ui, room, tr(ui, lesson->fighter->label.description), style_centred(STYLE_NOTE));
}

static void choice_tabs(const Lesson *lesson, Rect row) {
    Ui *ui = lesson->ui;
    int count = lesson->fighter->talent_choice_count;
    const char **labels = ui_scratch(ui, count, sizeof *labels);
    const char **icons = ui_scratch(ui, count, sizeof *icons);
    for (int i = 0; i < count; i++) {
        int level = lesson->fighter->talent_choices[i].level;
        labels[i] = tr(ui, "Level {level}", ARGS(INT_ARG("level", level)));
        icons[i] = talent_picked(lesson->rules, lesson->hero, i) != NONE ? "check"
                   : level > lesson->hero->loadout.level                 ? "lock"
                                                                         : "talent";
    }
    ui_tabs(ui, "talents.level", row, &lesson->dialog->choice,
            (Choices){labels, count, .icons = icons});
}

static const TalentChoice *shown_choice(const Lesson *lesson) {
    return &lesson->fighter->talent_choices[lesson->dialog->choice];
}

static int price_of_change(const Lesson *lesson) {
    return talent_price(lesson->rules, lesson->hero, lesson->dialog->choice);
}

static void pick(const Lesson *lesson, Id talent) {
    TalentDialog *dialog = lesson->dialog;
    talent_pick(lesson->party, lesson->rules, dialog->hero, dialog->choice, talent);
    audio_play(lesson->app->audio, SOUND_RANK_UP);
    dialog->has_picked = true;
    dialog->picked_at = ui_time(lesson->ui);
}

static const char *card_action(const Lesson *lesson, bool is_held) {
    Ui *ui = lesson->ui;
    int level = shown_choice(lesson)->level;
    int price = price_of_change(lesson);
    if (is_held) {
        return tr(ui, "Learned");
    }
    if (level > lesson->hero->loadout.level) {
        return tr(ui, "At level {level}", ARGS(INT_ARG("level", level)));
    }
    return price > 0 ? tr(ui, "Retrain for {gold} gold", ARGS(INT_ARG("gold", price)))
                     : tr(ui, "Learn this");
}

static void option_card(const Lesson *lesson, Rect rect, int option) {
    Ui *ui = lesson->ui;
    TalentDialog *dialog = lesson->dialog;
    Id talent = shown_choice(lesson)->options[option];
    bool is_held = talent == talent_picked(lesson->rules, lesson->hero, dialog->choice);
    const char *refusal =
        is_held ? NULL : talent_refusal(lesson->party, lesson->rules, dialog->hero, dialog->choice);
    TalentCard card = {SECTION_TALENTS,
                       talent,
                       card_action(lesson, is_held),
                       refusal ? tr(ui, refusal) : NULL,
                       is_held,
                       ACCENTS[option]};
    const char *id = ui_format(ui, "talents.option.%d", option);
    if (talent_card(ui, lesson->rules, id, rect, card) && !is_held && !dialog->has_picked) {
        dialog->confirms = price_of_change(lesson) > 0;
        if (!dialog->confirms) {
            pick(lesson, talent);
        }
    }
}

static void option_cards(const Lesson *lesson, Rect room) {
    if (shown_choice(lesson)->options[1] == NONE) {
        option_card(lesson, rect_centred(room, TALENT_CARD_WIDTH, room.height), 0);
        return;
    }
    option_card(lesson, rect_column(room, 0, 2, BETWEEN_CARDS), 0);
    option_card(lesson, rect_column(room, 1, 2, BETWEEN_CARDS), 1);
    ui_label(lesson->ui, rect_centred(room, BETWEEN_CARDS - UI_GAP, UI_ROW), tr(lesson->ui, "or"),
             style_centred(STYLE_HEADING));
}

static void footer(const Lesson *lesson, Rect row, const Scenario *scenario) {
    Ui *ui = lesson->ui;
    int owed = talents_count_owed(lesson->party, lesson->rules);
    bool is_round = lesson->dialog->goes_round;
    Button close = {.label = is_round ? tr(ui, "Decide later") : tr(ui, "Close"), .back = true};
    if (ui_button(ui, "talents.close", cut_right(&row, BUTTON - 20, UI_GAP), close)) {
        lesson->dialog->is_open = false;
    }
    Button suggest = {tr(ui, "Choose all {count} for me", ARGS(INT_ARG("count", owed))),
                      .icon = "hint"};
    if (is_round && owed > 1 &&
        ui_button(ui, "talents.suggest", cut_right(&row, BUTTON + 60, UI_PADDING), suggest)) {
        talents_suggest(lesson->party, lesson->rules, scenario);
        lesson->dialog->is_open = false;
    }
    if (!is_round) {
        scenery_purse(ui, rect_inset(cut_left(&row, 100, 2 * UI_PADDING), 0, 6),
                      lesson->party->gold);
    }
    ui_label(ui, row,
             tr(ui,
                "Change your mind freely until the talent has won a battle; then for {gold} gold.",
                ARGS(INT_ARG("gold", RETRAINING_PRICE))),
             STYLE_NOTE);
}

static void confirm_change(const Lesson *lesson) {
    Ui *ui = lesson->ui;
    const Id *options = shown_choice(lesson)->options;
    Id old = talent_picked(lesson->rules, lesson->hero, lesson->dialog->choice);
    Id other = options[0] == old ? options[1] : options[0];
    const Arg *args = ARGS(TEXT_ARG("old", tr(ui, lesson->rules->talents[old].label.name)),
                           TEXT_ARG("new", tr(ui, lesson->rules->talents[other].label.name)),
                           INT_ARG("gold", price_of_change(lesson)));
    Question question = {tr(ui, "Retrain"),
                         tr(ui, "Give up {old} and learn {new}, for {gold} gold?", args),
                         .answers = {tr(ui, "Retrain"), tr(ui, "Cancel")}};
    int answer = ui_ask(ui, "talents.confirm", question);
    lesson->dialog->confirms = answer == NONE;
    if (answer == 0) {
        pick(lesson, other);
    }
}

void talent_dialog_frame(App *app, TalentDialog *dialog, Party *party, const Scenario *scenario) {
    Ui *ui = app->ui;
    if (dialog->has_picked && ui_progress(ui, dialog->picked_at, PICK_SECONDS) >= 1) {
        dialog->has_picked = false;
        *dialog = dialog->goes_round ? talent_dialog_for_party(party, app->rules) : *dialog;
    }
    if (!dialog->is_open) {
        return;
    }
    const Hero *hero = &party->heroes[dialog->hero];
    Lesson lesson = {app, ui, app->rules, dialog, party, hero, hero_fighter(app->rules, hero)};
    bool confirms = dialog->confirms;
    const Arg *name = ARGS(TEXT_ARG("name", tr(ui, lesson.fighter->label.name)));
    Rect room = ui_dialog_begin(ui, "talents", WIDTH, HEIGHT, tr(ui, "A talent for {name}", name));
    Rect foot = cut_bottom(&room, FOOTER, UI_PADDING);
    draw_pupil(&lesson, cut_left(&room, FIGURE + 3 * UI_PADDING, UI_PADDING + UI_GAP));
    room.width -= UI_GAP;
    choice_tabs(&lesson, cut_top(&room, UI_ROW, UI_PADDING + 2));
    option_cards(&lesson, room);
    footer(&lesson, foot, scenario);
    ui_default_focus(ui, "talents.option.0");
    ui_dialog_end(ui);
    if (confirms) {
        confirm_change(&lesson);
    }
}
