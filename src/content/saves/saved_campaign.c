/* The campaign in a save: the party, and where it stands. */
#include "content/saves/parts.h"

#include <string.h>

#include "board/star.h"

static void codec_heroes(Codec *codec, Party *party) {
    Codec list = codec_list(codec, "heroes", &party->hero_count, 0, ROSTER_MAX);
    for (int i = 0; i < party->hero_count; i++) {
        Codec fields = codec_object(&list, NULL);
        Hero *hero = &party->heroes[i];
        codec_loadout(&fields, &hero->loadout);
        hero->experience =
            codec_int(&fields, "experience", hero->experience, 0, EXPERIENCE_PER_LEVEL - 1);
        hero->moves_fixed = codec_bool(&fields, "moves_fixed", hero->moves_fixed);
        hero->laid_up = codec_bool(&fields, "laid_up", hero->laid_up);
        hero->untried = codec_byte(&fields, "untried", hero->untried);
        if (party_find(party, hero->loadout.fighter) != i) {
            codec_refuse(&fields, N_("this fighter is in the party twice"));
        }
    }
}

/* `placed` has those who can be given no further place. */
static void codec_lineups(Codec *list, const Party *party, Lineup *lineups, int count,
                          bool placed[ROSTER_MAX]) {
    for (Lineup *lineup = lineups; lineup < lineups + count; lineup++) {
        Codec members = codec_list(list, NULL, &lineup->count, 0, SQUAD_SIZE);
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

static void codec_squads(Codec *codec, Party *party) {
    bool placed[ROSTER_MAX] = {false};
    for (int hero = 0; hero < party->hero_count; hero++) {
        placed[hero] = party->heroes[hero].laid_up;
    }
    Codec marching = codec_list(codec, "squads", &party->squad_count, 0, CAMP_SQUADS_MAX);
    codec_lineups(&marching, party, party->squads, party->squad_count, placed);
    int count = party_squads_formed(party) - party->squad_count;
    Codec staying =
        codec_list(codec, "squads_in_camp", &count, 0, CAMP_SQUADS_MAX - party->squad_count);
    codec_lineups(&staying, party, party->squads + party->squad_count, count, placed);

    count = CAMP_SQUADS_MAX;
    while (count > 0 && party->usual[count - 1].count == 0) {
        count--;
    }
    Codec usual = codec_list(codec, "usual_squads", &count, 0, CAMP_SQUADS_MAX);
    codec_lineups(&usual, party, party->usual, count, (bool[ROSTER_MAX]){false});
}

static void codec_rapports(Codec *codec, Rapports *rapports) {
    Codec list = codec_list(codec, "bonds", &rapports->count, 0, BONDS_MAX);
    for (int i = 0; i < rapports->count; i++) {
        Codec fields = codec_object(&list, NULL);
        Rapport *rapport = &rapports->items[i];
        Codec pair = codec_tuple(&fields, "pair", COUNT_OF(rapport->fighters));
        for (int k = 0; k < COUNT_OF(rapport->fighters); k++) {
            rapport->fighters[k] = codec_id(&pair, NULL, rapport->fighters[k], SECTION_FIGHTERS);
        }
        rapport->points = codec_int(&fields, "points", rapport->points, 0, BOND_POINTS_MAX);
        rapport->heard = codec_int(&fields, "heard", rapport->heard, 0, BOND_STAGES_MAX);
    }
}

static void codec_carried_flags(Codec *codec, CarriedFlags *flags) {
    Codec list = codec_list(codec, "flags", &flags->count, 0, CAMPAIGN_FLAGS_MAX);
    for (int i = 0; i < flags->count; i++) {
        Codec fields = codec_object(&list, NULL);
        CarriedFlag *flag = &flags->items[i];
        codec_chars(&fields, "name", flag->name, sizeof flag->name);
        flag->value = codec_int(&fields, "value", flag->value, -FLAG_VALUE_MAX, FLAG_VALUE_MAX);
    }
}

static void codec_played(Codec *codec, SavedCampaign *campaign) {
    Codec list = codec_list(codec, "played", &campaign->played_count, 0, CHAPTERS_MAX);
    for (int i = 0; i < campaign->played_count; i++) {
        Codec fields = codec_object(&list, NULL);
        SavedChapter *chapter = &campaign->played[i];
        codec_chars(&fields, "id", chapter->id, sizeof chapter->id);
        chapter->is_done = codec_bool(&fields, "done", chapter->is_done);
        chapter->stars = (uint8_t)codec_int(&fields, "stars", chapter->stars, 0, STARS_ALL);
    }
}

void codec_party(Codec *codec, Party *party) {
    party->gold = codec_int(codec, "gold", party->gold, 0, GOLD_MAX);
    codec_heroes(codec, party);
    codec_squads(codec, party);
    Codec bag = codec_list(codec, "bag", &party->bag_count, 0, BAG_MAX);
    for (int i = 0; i < party->bag_count; i++) {
        party->bag[i] = codec_id(&bag, NULL, party->bag[i], SECTION_ITEMS);
    }
}

static void codec_progress(Codec *codec, Progress *progress) {
    progress->difficulty =
        codec_choice(codec, "difficulty", progress->difficulty, difficulty_ids, DIFFICULTY_COUNT);
    progress->step = codec_choice(codec, "step", progress->step, step_ids, STEP_COUNT);
    progress->lasting_wounds = codec_bool(codec, "lasting_wounds", progress->lasting_wounds);
    codec_party(codec, &progress->party);
    codec_rapports(codec, &progress->rapports);
    progress->has_guests = codec_has(codec, "before_guests", progress->has_guests);
    if (progress->has_guests) {
        Codec before = codec_object(codec, "before_guests");
        codec_party(&before, &progress->before_guests);
    }
}

void codec_campaign(Codec *parent, SavedCampaign *campaign) {
    Codec codec = codec_object(parent, "campaign");
    codec_chars(&codec, "id", campaign->id, sizeof campaign->id);
    codec_chars(&codec, "chapter", campaign->chapter, sizeof campaign->chapter);
    campaign->run = codec_int(&codec, "run", campaign->run, 1, RUN_MAX);
    codec_progress(&codec, &campaign->progress);
    codec_carried_flags(&codec, &campaign->progress.flags);
    codec_played(&codec, campaign);
    if (codec_has(&codec, "station", *campaign->station)) {
        codec_chars(&codec, "station", campaign->station, sizeof campaign->station);
    }
}

SavedCampaign saved_campaign_from(const Campaign *campaign, const Progress *progress, int run) {
    SavedCampaign saved = {.run = run, .progress = *progress};
    text_copy(saved.id, sizeof saved.id, campaign->id);
    text_copy(saved.chapter, sizeof saved.chapter, campaign->chapters[progress->chapter].id);
    if (progress->station != NONE) {
        text_copy(saved.station, sizeof saved.station, campaign->chapters[progress->station].id);
    }
    for (int i = 0; i < campaign->chapter_count; i++) {
        if (progress_has_done(progress, i) || progress->stars[i]) {
            SavedChapter *played = &saved.played[saved.played_count++];
            *played = (SavedChapter){"", progress_has_done(progress, i), progress->stars[i]};
            text_copy(played->id, sizeof played->id, campaign->chapters[i].id);
        }
    }
    return saved;
}

/* A chapter that the campaign no longer has is forgotten. */
static void find_played(const SavedCampaign *saved, const Campaign *campaign, Progress *out) {
    out->done = 0;
    memset(out->stars, 0, sizeof out->stars);
    for (int i = 0; i < saved->played_count; i++) {
        int chapter = campaign_find_chapter(campaign, saved->played[i].id);
        if (chapter != NONE) {
            out->done |= saved->played[i].is_done ? chapter_bit(chapter) : 0;
            out->stars[chapter] = saved->played[i].stars;
        }
    }
    out->station = campaign_find_chapter(campaign, saved->station);
}

bool save_resume(const SavedCampaign *saved, const Campaign *campaign, const Rules *rules,
                 Progress *out, Error *error) {
    *out = saved->progress;
    out->chapter = campaign_find_chapter(campaign, saved->chapter);
    bool needs_battle = out->step == STEP_CAMP || out->step == STEP_BATTLE;
    if (out->chapter == NONE ||
        (needs_battle && !chapter_has_battle(&campaign->chapters[out->chapter]))) {
        return error_set(error, "the campaign \"{campaign}\" no longer has the chapter \"{id}\"",
                         TEXT_ARG("campaign", campaign->id), TEXT_ARG("id", saved->chapter));
    }
    find_played(saved, campaign, out);
    progress_reconcile(out, campaign, rules);
    return true;
}
