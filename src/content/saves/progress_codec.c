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
            json_fail(fields.in, "this fighter is in the party twice");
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
                json_fail(members.in, "a member is not in the party, or is in two places");
                return;
            }
            placed[hero] = true;
            lineup->heroes[slot] = hero;
        }
    }
}

void codec_progress(Codec *codec, Progress *progress) {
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
