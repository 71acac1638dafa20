#include "screens/expedition/run_view.h"

#include "platform/audio/audio.h"
#include "screens/expedition/boon_words.h"

void run_report_unsaved(RunView *view, const Error *error) {
    Ui *ui = view->ui;
    ui_toast_error(ui, tr(ui, "The game could not be saved. {cause}",
                          ARGS(TEXT_ARG("cause", tr_error(ui, error)))));
}

void run_begin_scene(RunView *view) {
    if (view->scene.has_scenario) {
        scenario_free(&view->scene.scenario);
    }
    view->scene =
        (RunScene){.began = ui_time(view->ui), .chosen = NONE, .gains = view->session.gains};
    view->camp = (CampScene){.hero = view->session.has_run ? max_int(run_leader(view), 0) : 0};
    view->shows_party = false;
    ui_wake_in(view->ui, 0);
}

void run_enter(RunView *view) {
    view->at_front = false;
    view->rank_was_open = view->session.logbook.open_rank;
    run_begin_scene(view);
}

void run_go_to_front(RunView *view) {
    view->at_front = true;
    run_begin_scene(view);
}

static void tell_feats(RunView *view) {
    FeatSet earned = view->session.new_feats;
    view->session.new_feats = 0;
    view->new_feats |= earned;
    for (int i = 0; i < view->data.feat_count && !expedition_is_over(view->run); i++) {
        if (earned & feat_bit(i)) {
            ui_toast(view->ui, tr(view->ui, "Feat earned: {name}",
                                  ARGS(TERM_ARG("name", view->data.feats[i].label.name))));
            audio_play(view->app->audio, SOUND_LEVEL_UP);
        }
    }
}

static Sound sound_of_gain(const Gain *gain) {
    if (gain->kind == BOON_HURT || gain->kind == BOON_LOSE_ITEM || gain->kind == BOON_LOSE_RELIC) {
        return SOUND_RANK_DOWN;
    }
    if (gain->kind == BOON_HEAL || gain->kind == BOON_REVIVE) {
        return SOUND_HEAL;
    }
    return gain->kind == BOON_GOLD     ? SOUND_COIN
           : gain->kind == BOON_LEVELS ? SOUND_LEVEL_UP
                                       : SOUND_RANK_UP;
}

/* A prize and an event's outcome show the gains themselves, and so do a shop's cards and bars. */
static void tell_gains(RunView *view, DecisionKind cause) {
    const Gains *gains = &view->session.gains;
    if (gains->count == 0 || expedition_is_over(view->run)) {
        return;
    }
    audio_play(view->app->audio, sound_of_gain(&gains->items[gains->count - 1]));
    bool are_shown =
        cause == DECIDE_RESULT || view->run->phase == PHASE_FATE || view->run->phase == PHASE_SHOP;
    for (int i = 0; i < gains->count && !are_shown; i++) {
        ui_toast(view->ui, gain_pill(view, &gains->items[i]).text);
    }
}

void run_decide(RunView *view, Decision decision) {
    const char *refusal = run_refusal(view, decision);
    if (refusal) {
        ui_sound(view->ui, UI_SOUND_REFUSE);
        ui_toast(view->ui, refusal);
        return;
    }
    ExpeditionPhase before = view->run->phase;
    Error error;
    if (!session_decide(&view->session, &decision, &error)) {
        run_report_unsaved(view, &error);
    }
    bool arranges = decision.kind == DECIDE_ASSIGN || decision.kind == DECIDE_EQUIP ||
                    decision.kind == DECIDE_ARRANGE;
    if (arranges) {
        return;
    }
    tell_gains(view, decision.kind);
    tell_feats(view);
    if (view->run->phase != before || before == PHASE_DRAFT) {
        run_begin_scene(view);
    }
    view->scene.chosen = NONE;
}

void run_request(RunView *view, Decision decision) {
    view->request = decision;
    view->has_request = true;
}

const char *run_refusal(const RunView *view, Decision decision) {
    const char *refusal = expedition_refusal(view->run, &decision);
    return refusal ? tr(view->ui, refusal) : NULL;
}

Figure run_hero_figure(const RunView *view, int hero) {
    return figure_of_fighter(hero_fighter(view->rules, &view->run->party.heroes[hero]),
                             TEAM_PLAYER);
}

const char *run_hero_name(const RunView *view, int hero) {
    return tr(view->ui, hero_fighter(view->rules, &view->run->party.heroes[hero])->label.name);
}

int run_leader(const RunView *view) {
    const Party *party = &view->run->party;
    for (int squad = 0; squad < party->squad_count; squad++) {
        for (int slot = 0; slot < party->squads[squad].count; slot++) {
            if (view->run->health[party->squads[squad].heroes[slot]] > 0) {
                return party->squads[squad].heroes[slot];
            }
        }
    }
    return party->hero_count > 0 ? 0 : NONE;
}
