#include "match/saving.h"

#include "content/saves/save_slots.h"

BattleRecord match_record(const Match *match) {
    BattleRecord record = {.map = match->files.map, .history = match_history(match)};
    for (int team = 0; team < TEAMS_MAX; team++) {
        const Seat *seat = &match->seats[team];
        record.players[team] = seat_player(seat);
        record.budgets[team] = seat->kind == SEAT_COMPUTER ? seat->computer.budget : 0;
    }
    return record;
}

SaveDraft playthrough_save_draft(const Playthrough *playthrough, double now) {
    const Progress *progress = &playthrough->progress;
    SaveDraft draft = {.rules = playthrough->rules,
                       .label = {.chapter = playthrough_chapter(playthrough)->number,
                                 .difficulty = progress->difficulty,
                                 .seconds = (int)playthrough_seconds(playthrough, now)},
                       .has_campaign = true,
                       .campaign =
                           saved_campaign_from(&playthrough->campaign, progress, playthrough->run)};
    text_copy(draft.label.place, sizeof draft.label.place, playthrough_chapter(playthrough)->name);
    return draft;
}

SaveDraft match_save_draft(const Match *match, double now) {
    SaveDraft draft = {.rules = match_scenario(match)->rules,
                       .label = {.difficulty = match_battle(match)->difficulty,
                                 .seconds = (int)match->files.seconds}};
    text_copy(draft.label.place, sizeof draft.label.place, match_scenario(match)->name);
    if (match->files.playthrough) {
        draft = playthrough_save_draft(match->files.playthrough, now);
    }
    draft.label.round = match_battle(match)->round;
    draft.has_battle = true;
    draft.battle = match_record(match);
    return draft;
}

bool save_draft_write(const SaveDraft *draft, const char *path, Error *error) {
    SaveRecord record = {.rules = draft->rules,
                         .label = draft->label,
                         .campaign = draft->has_campaign ? &draft->campaign : NULL,
                         .battle = draft->has_battle ? &draft->battle : NULL};
    return save_write(path, &record, error);
}

static bool autosave(SaveDraft draft, const char *user_folder, Error *error) {
    int run = draft.has_campaign ? draft.campaign.run : RUN_SKIRMISH;
    return save_draft_write(&draft, save_slots_autosave(user_folder, run).text, error);
}

bool playthrough_autosave(const Playthrough *playthrough, double now, Error *error) {
    return playthrough_is_test(playthrough) ||
           autosave(playthrough_save_draft(playthrough, now), playthrough->user_folder, error);
}

bool match_autosave(const Match *match, double now, Error *error) {
    const MatchFiles *files = &match->files;
    if (files->keeper.keep) {
        BattleRecord record = match_record(match);
        return files->keeper.keep(files->keeper.context, &record, files->seconds, error);
    }
    if (match_is_deploying(match)) {
        /* Deployment is not saved, but the camp that led to it is. */
        return !files->playthrough || playthrough_autosave(files->playthrough, now, error);
    }
    /* A skirmish that is untouched or over does not replace the autosave. */
    bool is_under_way = match_history(match)->done > 0 && match_deciding_team(match) != NONE;
    return !files->user_folder || !(is_under_way || files->playthrough) ||
           autosave(match_save_draft(match, now), files->user_folder, error);
}

/* Resume should not lead back into a skirmish that is over. */
static void drop_finished_skirmish(const Match *match) {
    Path path = save_slots_autosave(match->files.user_folder, RUN_SKIRMISH);
    SaveLabel label;
    Error ignored;
    if (match_deciding_team(match) == NONE && match_stands_alone(match) &&
        save_peek(path.text, &label, &ignored) == SAVE_SOUND) {
        save_slots_remove(path.text);
    }
}

bool match_keep_replay(Match *match, Error *error) {
    MatchFiles *files = &match->files;
    int played = match->is_duel ? match->duel.record.commands.count : match_history(match)->done;
    if (!files->user_folder || files->has_replay || played == 0) {
        return true;
    }
    files->has_replay = true;
    Buffer text = {0};
    if (match->is_duel) {
        replay_encode_duel(match->duel.rules, &match->duel.record, &text);
    } else {
        BattleRecord record = match_record(match);
        replay_encode_battle(&record, &text);
        drop_finished_skirmish(match);
    }
    bool kept = save_slots_add_replay(files->user_folder, &text, error);
    buffer_free(&text);
    return kept;
}
