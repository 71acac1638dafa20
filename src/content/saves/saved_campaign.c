/* The campaign in a save: the party, and where it stands. */
#include "content/saves/parts.h"

static void codec_heroes(Codec *codec, Party *party) {
    Codec list = codec_list(codec, "heroes", &party->hero_count, 0, ROSTER_MAX);
    for (int i = 0; i < party->hero_count; i++) {
        Codec fields = codec_object(&list, NULL);
        Hero *hero = &party->heroes[i];
        codec_loadout(&fields, &hero->loadout);
        hero->experience =
            codec_int(&fields, "experience", hero->experience, 0, EXPERIENCE_PER_LEVEL - 1);
        hero->moves_fixed = codec_bool(&fields, "moves_fixed", hero->moves_fixed);
        if (party_find(party, hero->loadout.fighter) != i) {
            codec_refuse(&fields, N_("this fighter is in the party twice"));
        }
    }
}

static void codec_squads(Codec *codec, Party *party) {
    bool placed[ROSTER_MAX] = {false};
    Codec squads = codec_list(codec, "squads", &party->squad_count, 0, CAMP_SQUADS_MAX);
    for (int squad = 0; squad < party->squad_count; squad++) {
        Lineup *lineup = &party->squads[squad];
        Codec members = codec_list(&squads, NULL, &lineup->count, 0, SQUAD_SIZE);
        for (int slot = 0; slot < lineup->count; slot++) {
            Id fighter = party->heroes[lineup->heroes[slot]].loadout.fighter;
            int hero = party_find(party, codec_id(&members, NULL, fighter, SECTION_FIGHTERS));
            if (hero == NONE || placed[hero]) {
                codec_refuse(&members, N_("a member is not in the party, or is in two places"));
                return;
            }
            placed[hero] = true;
            lineup->heroes[slot] = hero;
        }
    }
}

static void codec_progress(Codec *codec, Progress *progress) {
    Party *party = &progress->party;
    progress->difficulty =
        codec_choice(codec, "difficulty", progress->difficulty, difficulty_ids, DIFFICULTY_COUNT);
    progress->step = codec_choice(codec, "step", progress->step, step_ids, STEP_COUNT);
    party->gold = codec_int(codec, "gold", party->gold, 0, GOLD_MAX);
    codec_heroes(codec, party);
    codec_squads(codec, party);
    party->squads_fixed = codec_bool(codec, "squads_fixed", party->squads_fixed);
    Codec bag = codec_list(codec, "bag", &party->bag_count, 0, BAG_MAX);
    for (int i = 0; i < party->bag_count; i++) {
        party->bag[i] = codec_id(&bag, NULL, party->bag[i], SECTION_ITEMS);
    }
}

void codec_campaign(Codec *parent, SavedCampaign *campaign) {
    Codec codec = codec_object(parent, "campaign");
    codec_chars(&codec, "id", campaign->id, sizeof campaign->id);
    codec_chars(&codec, "chapter", campaign->chapter_map, sizeof campaign->chapter_map);
    campaign->run = codec_int(&codec, "run", campaign->run, 1, RUN_MAX);
    codec_progress(&codec, &campaign->progress);
}

SavedCampaign saved_campaign_from(const Campaign *campaign, const Progress *progress, int run) {
    SavedCampaign saved = {.run = run, .progress = *progress};
    text_copy(saved.id, sizeof saved.id, campaign->id);
    text_copy(saved.chapter_map, sizeof saved.chapter_map,
              campaign->chapters[progress->chapter].map);
    return saved;
}

bool save_resume(const SavedCampaign *saved, const Campaign *campaign, const Rules *rules,
                 Progress *out, Error *error) {
    *out = saved->progress;
    out->chapter = campaign_find_chapter(campaign, saved->chapter_map);
    if (out->chapter == NONE) {
        return error_set(error,
                         "the campaign \"{campaign}\" no longer has a chapter on the map \"{map}\"",
                         TEXT_ARG("campaign", campaign->id), TEXT_ARG("map", saved->chapter_map));
    }
    if (out->step >= STEP_ENDING && out->chapter + 1 < campaign->chapter_count) {
        out->chapter++;
        out->step = STEP_JOURNEY;
    }
    progress_reconcile(out, campaign, rules);
    return true;
}
