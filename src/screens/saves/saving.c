#include "screens/saves/saving.h"

#include "content/saves/save_slots.h"
#include "screens/camp/campaign_screen.h"
#include "screens/saves/saves.h"

Moment moment_take(const App *app, const BattleRecord *battle, double seconds) {
    const Playthrough *playthrough = campaign_screen_playthrough(app);
    Moment moment = {.label.seconds = (int)seconds};
    SaveLabel *label = &moment.label;
    if (battle) {
        moment.has_battle = true;
        moment.battle = *battle;
        label->round = battle->history->now.round;
        label->difficulty = battle->history->now.difficulty;
        text_copy(label->place, sizeof label->place, battle->history->scenario->name);
    }
    if (playthrough) {
        moment.has_campaign = true;
        moment.campaign =
            saved_campaign_from(&playthrough->campaign, &playthrough->progress, playthrough->run);
        label->chapter = playthrough->progress.chapter + 1;
        label->difficulty = playthrough->progress.difficulty;
        label->seconds = (int)playthrough_seconds(playthrough, app);
        text_copy(label->place, sizeof label->place, playthrough_chapter(playthrough)->name);
    }
    return moment;
}

bool moment_write(const App *app, const Moment *moment, const char *path, Error *error) {
    SaveRecord record = {.rules = app->rules,
                         .label = moment->label,
                         .campaign = moment->has_campaign ? &moment->campaign : NULL,
                         .battle = moment->has_battle ? &moment->battle : NULL};
    return save_write(path, &record, error);
}

static void complain(App *app, const char *english, const Error *error) {
    ui_toast_error(app->ui,
                   tr(app->ui, english, ARGS(TEXT_ARG("cause", tr_error(app->ui, error)))));
}

void autosave(App *app, const BattleRecord *battle, double seconds) {
    Moment moment = moment_take(app, battle, seconds);
    Path path = save_slots_autosave(app->user_folder.text,
                                    moment.has_campaign ? moment.campaign.run : RUN_SKIRMISH);
    Error error;
    if (!moment_write(app, &moment, path.text, &error)) {
        complain(app, N_("The game could not be saved. {cause}"), &error);
    }
}

/* Frees the text. */
static void keep_replay(App *app, Buffer *text) {
    Error error;
    if (!save_slots_add_replay(app->user_folder.text, text, &error)) {
        complain(app, N_("The replay could not be kept. {cause}"), &error);
    }
    buffer_free(text);
}

void replay_keep_battle(App *app, const BattleRecord *battle) {
    Buffer text = {0};
    replay_encode_battle(battle, &text);
    keep_replay(app, &text);
    /* Continue should not lead back into a skirmish that is over. */
    Path path = save_slots_autosave(app->user_folder.text, RUN_SKIRMISH);
    SaveLabel label;
    Error ignored;
    if (battle->history->now.outcome != OUTCOME_NONE && !campaign_screen_playthrough(app) &&
        save_peek(path.text, &label, &ignored) == SAVE_SOUND) {
        save_slots_remove(path.text);
    }
}

void replay_keep_duel(App *app, const DuelRecord *duel) {
    Buffer text = {0};
    replay_encode_duel(app->rules, duel, &text);
    keep_replay(app, &text);
}
