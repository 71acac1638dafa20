/* tercet-cli save check: opens a save and describes it. */
#include "content/saves/save.h"

#include <stdio.h>

#include "base/file.h"
#include "commands.h"
#include "content/saves/peek.h"

static void print_campaign(const Rules *rules, const SavedCampaign *campaign) {
    const Party *party = &campaign->progress.party;
    printf("campaign: %s, %s of %s, %d gold\n", campaign->id, step_ids[campaign->progress.step],
           campaign->chapter, party->gold);
    for (int i = 0; i < party->hero_count; i++) {
        const Loadout *hero = &party->heroes[i].loadout;
        printf("  %s, level %d\n", rules->fighters[hero->fighter].label.name, hero->level);
    }
}

static void print_battle(const LoadedBattle *battle) {
    const Battle *now = &battle->history.now;
    int standing[2] = {0}; /* on the player's side, and against it */
    for (int i = 0; i < now->piece_count; i++) {
        standing[piece_opposes(now, &now->pieces[i], TEAM_PLAYER)] +=
            piece_is_present(&now->pieces[i]);
    }
    printf("battle: %s, round %d, %s's turn, %d pieces against %d, %d commands of history\n",
           battle->scenario.name, now->round, team_ids[now->turn], standing[0], standing[1],
           battle->history.done);
}

static void print_save(const Rules *rules, const Save *save) {
    const SaveLabel *label = &save->label;
    printf("name: %s\n", label->name[0] ? label->name : "(autosave)");
    printf("played: %d:%02d:%02d on %s\n", label->seconds / 3600, label->seconds / 60 % 60,
           label->seconds % 60, difficulty_ids[label->difficulty]);
    if (save->has_campaign) {
        print_campaign(rules, &save->campaign);
    }
    if (save->battle) {
        print_battle(save->battle);
    }
}

static void mention_previous(const char *path, const Rules *rules, Error *error) {
    Path previous = file_previous_path(path);
    Error ignored;
    if (save_opens(previous.text, rules, &ignored)) {
        Error cause = *error;
        error_set(error, "{cause}\nThe previous save, {path}, opens.",
                  TEXT_ARG("cause", cause.text), TEXT_ARG("path", previous.text));
    }
}

bool cli_save_check(Arguments *arguments, Error *error) {
    Rules rules;
    if (!option_rules(arguments, &rules, error)) {
        return false;
    }
    Save save;
    bool read = save_read(&save, arguments->words[0], &rules, error);
    Needs needs = peek_needs(arguments->words[0]);
    if (read) {
        print_save(&rules, &save);
        if (needs.count > 0) {
            printf("mods: %s\n", needs_describe(&needs).text);
        }
    } else {
        needs_explain(&needs, error);
        mention_previous(arguments->words[0], &rules, error);
    }
    save_free(&save);
    rules_free(&rules);
    return read;
}
