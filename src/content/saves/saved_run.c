/* An expedition in progress. Its map and its offers are stored rather than drawn again, so that it
 * goes on as it was after the data has changed. */
#include "content/saves/expedition_files.h"

#include <limits.h>

#include "board/star.h"
#include "content/saves/parts.h"

static const FileKind run_kind = {N_("expedition"), RUN_FORMAT};

enum { TALLY_MAX = 99999999 };

/* One of the data's arrays, each of whose entries begins with its Label. */
typedef struct Entries {
    const void *first;
    size_t size;
    int count;
} Entries;

#define ENTRIES(array, count) ((Entries){(array), sizeof *(array), (count)})

static int codec_entry(Codec *codec, const char *key, int index, Entries entries) {
    const char **ids = memory_alloc((size_t)entries.count, sizeof *ids);
    for (int i = 0; i < entries.count; i++) {
        ids[i] = ((const Label *)((const char *)entries.first + (size_t)i * entries.size))->id;
    }
    index = codec_choice(codec, key, index, ids, entries.count);
    free(ids);
    return index;
}

static int codec_hero(Codec *codec, const char *key, const Party *party, int hero) {
    Id fighter = hero == NONE ? NONE : party->heroes[hero].loadout.fighter;
    fighter = codec_id_or_none(codec, key, fighter, SECTION_FIGHTERS);
    hero = fighter == NONE ? NONE : party_find(party, fighter);
    if (fighter != NONE && hero == NONE) {
        codec_refuse(codec, N_("it names a fighter who is not in the party"));
    }
    return hero;
}

static void codec_stop(Codec *list, const ExpeditionData *data, Stop *stop) {
    Codec codec = codec_object(list, NULL);
    stop->kind = codec_choice(&codec, "kind", stop->kind, stop_kind_ids, STOP_KIND_COUNT);
    stop->next = (unsigned)codec_int(&codec, "next", (int)stop->next, 0, (1 << ROW_STOPS_MAX) - 1);
    stop->prize = codec_choice(&codec, "prize", stop->prize, offer_kind_ids, OFFER_KIND_COUNT);
    if (codec_has(&codec, "group", stop->group != NONE)) {
        stop->group =
            codec_entry(&codec, "group", stop->group, ENTRIES(data->groups, data->group_count));
        stop->battle = codec_choice(&codec, "battle", stop->battle, map_kind_ids, MAP_KIND_COUNT);
    } else {
        stop->group = NONE;
    }
}

static void codec_map(Codec *codec, Expedition *run) {
    const ExpeditionData *data = run->data;
    run->land = codec_entry(codec, "land", run->land, ENTRIES(data->lands, data->land_count));
    run->row = codec_int(codec, "row", run->row, NONE, LAND_ROWS_MAX - 1);
    Codec rows = codec_list(codec, "map", &run->map.row_count, 1, LAND_ROWS_MAX);
    for (StopRow *row = run->map.rows; row < run->map.rows + run->map.row_count; row++) {
        Codec fields = codec_object(&rows, NULL);
        row->taken = codec_int(&fields, "taken", row->taken, NONE, ROW_STOPS_MAX - 1);
        Codec stops = codec_list(&fields, "stops", &row->count, 1, ROW_STOPS_MAX);
        for (int i = 0; i < row->count; i++) {
            codec_stop(&stops, data, &row->stops[i]);
        }
    }
}

static void codec_company(Codec *codec, Expedition *run) {
    Codec party = codec_object(codec, "party");
    codec_party(&party, &run->party);
    if (run->party.hero_count > EXPEDITION_HEROES_MAX) {
        codec_refuse(&party, N_("it has more heroes than an expedition can"));
        return;
    }
    Codec health = codec_tuple(codec, "health", run->party.hero_count);
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        run->health[hero] = codec_int(&health, NULL, run->health[hero], 0, HEALTH_FULL);
        if (run->party.heroes[hero].laid_up) { /* as only a campaign's can be */
            codec_refuse(&party, N_("its party cannot take the field"));
        }
    }
    run->level = codec_int(codec, "level", run->level, 1, LEVEL_MAX);
    Codec relics = codec_list(codec, "relics", &run->relic_count, 0, EXPEDITION_RELICS_MAX);
    for (int i = 0; i < run->relic_count; i++) {
        run->relics[i] = codec_id(&relics, NULL, run->relics[i], SECTION_RELICS);
    }
    run->undos = codec_int(codec, "undos", run->undos, 0, UNDOS_MAX);
    run->luck = codec_int(codec, "luck", run->luck, 0, 100);
}

static void codec_past(Codec *codec, Expedition *run) {
    Codec tallies = codec_object(codec, "counts");
    for (int i = 0; i < TALLY_COUNT; i++) {
        run->tallies[i] = codec_int(&tallies, tally_ids[i], run->tallies[i], 0, TALLY_MAX);
    }
    Codec met = codec_list(codec, "events_met", &run->met_count, 0, ENCOUNTERS_REMEMBERED);
    for (int i = 0; i < run->met_count; i++) {
        run->met[i] = codec_entry(&met, NULL, run->met[i],
                                  ENTRIES(run->data->encounters, run->data->encounter_count));
    }
}

static void codec_offers(Codec *codec, Expedition *run) {
    Codec list = codec_list(codec, "offers", &run->offer_count, 0, OFFERS_MAX);
    for (Offer *offer = run->offers; offer < run->offers + run->offer_count; offer++) {
        Codec fields = codec_object(&list, NULL);
        offer->kind = codec_choice(&fields, "kind", offer->kind, offer_kind_ids, OFFER_KIND_COUNT);
        offer->id = codec_id(&fields, "id", offer->id, offer_section(offer->kind));
        offer->hero = codec_hero(&fields, "hero", &run->party, offer->hero);
        offer->price = codec_int(&fields, "price", offer->price, 0, GOLD_MAX);
        offer->is_rare = codec_bool(&fields, "rare", offer->is_rare);
        offer->is_taken = codec_bool(&fields, "taken", offer->is_taken);
    }
    run->picks = codec_int(codec, "picks", run->picks, 0, OFFERS_MAX);
    run->stars = (unsigned)codec_int(codec, "stars", (int)run->stars, 0, STARS_ALL);
    run->has_mended = codec_bool(codec, "mended", run->has_mended);
}

static void codec_trios(Codec *codec, Expedition *run) {
    Codec list = codec_tuple(codec, "trios", DRAFT_TRIOS);
    for (int i = 0; i < DRAFT_TRIOS; i++) {
        Codec trio = codec_tuple(&list, NULL, SQUAD_SIZE);
        for (int slot = 0; slot < SQUAD_SIZE; slot++) {
            run->trios[i][slot] = codec_id(&trio, NULL, run->trios[i][slot], SECTION_FIGHTERS);
        }
    }
}

static void codec_encounter(Codec *codec, Expedition *run) {
    run->encounter = codec_entry(codec, "event", run->encounter,
                                 ENTRIES(run->data->encounters, run->data->encounter_count));
    run->option = codec_int(codec, "option", run->option, 0, ENCOUNTER_OPTIONS_MAX - 1);
    run->fate = codec_int(codec, "outcome", run->fate, 0, OPTION_FATES_MAX - 1);
    run->hero = max_int(0, codec_hero(codec, "hero", &run->party, run->hero));
}

static void codec_run(Codec *parent, Expedition *run) {
    Codec codec = codec_object(parent, "run");
    codec_chars(&codec, "seed", run->seed.text, sizeof run->seed.text);
    run->rank = codec_int(&codec, "rank", run->rank, 0, run->data->rank_count);
    run->phase = codec_choice(&codec, "phase", run->phase, phase_ids, PHASE_COUNT);
    codec_map(&codec, run);
    codec_company(&codec, run);
    codec_past(&codec, run);
    codec_offers(&codec, run);
    if (run->phase == PHASE_DRAFT) {
        codec_trios(&codec, run);
    } else if (run->phase == PHASE_ENCOUNTER || run->phase == PHASE_FATE) {
        codec_encounter(&codec, run);
    } else if (run->phase == PHASE_LOCK) {
        Codec lock = codec_object(&codec, "lock");
        codec_lock(&lock, &run->lock);
    }
    const char *fault = codec_ok(&codec) ? expedition_fault(run) : NULL;
    if (fault) {
        codec_refuse(&codec, fault);
    }
}

static void codec_gains(Codec *codec, const Party *party, Gains *gains) {
    Codec list = codec_list(codec, "gains", &gains->count, 0, GAINS_MAX);
    for (Gain *gain = gains->items; gain < gains->items + gains->count; gain++) {
        Codec fields = codec_object(&list, NULL);
        gain->kind = codec_choice(&fields, "kind", gain->kind, boon_kind_ids, BOON_OFFER);
        gain->amount = codec_int(&fields, "amount", gain->amount, -GOLD_MAX, GOLD_MAX);
        int thing = boon_offer_kind(gain->kind);
        gain->id =
            (Id)(thing == NONE ? NONE : codec_id(&fields, "id", gain->id, offer_section(thing)));
        gain->hero = codec_hero(&fields, "hero", party, gain->hero);
        if (gain->hero == NONE && (gain->kind == BOON_TALENT || gain->kind == BOON_RECRUIT)) {
            codec_refuse(&fields, N_("it names a fighter who is not in the party"));
        }
    }
}

static void codec_saved_run(Codec *codec, SavedRun *saved) {
    saved->number = codec_int(codec, "number", saved->number, 1, RUN_NUMBER_MAX);
    saved->seconds = codec_int(codec, "seconds", saved->seconds, 0, INT_MAX);
    if (codec_has(codec, "bolts_lost", saved->bolts_lost > 0)) {
        saved->bolts_lost = codec_int(codec, "bolts_lost", saved->bolts_lost, 0, VOLLEY_BOLTS);
    }
    codec_run(codec, &saved->run);
    codec_gains(codec, &saved->run.party, &saved->gains);
}

void saved_run_encode(const SavedRun *saved, const BattleRecord *battle, Buffer *out) {
    Codec codec = envelope_writer(run_kind, saved->run.data->rules, NULL);
    SavedRun copy = *saved;
    codec_saved_run(&codec, &copy);
    if (battle) {
        saved_battle_write(&codec, battle);
    }
    envelope_write(&codec, out);
}

SaveState saved_run_read(SavedRun *out, LoadedBattle **battle, const char *path,
                         const ExpeditionData *data, Error *error) {
    *out = (SavedRun){.run.data = data};
    *battle = NULL;
    bool is_newer = false;
    Codec codec = envelope_reader(run_kind, data->rules, json_read_file(path, FILE_MIB_MAX, error),
                                  &is_newer, error);
    if (codec_ok(&codec)) {
        codec_saved_run(&codec, out);
    }
    if (codec_ok(&codec) && codec_has(&codec, "battle", false)) {
        *battle = saved_battle_read(&codec);
        if (out->run.phase != PHASE_BATTLE) {
            codec_refuse(&codec, N_("what the party is doing does not fit where it stands"));
        }
    }
    if (envelope_close(&codec, path)) {
        return SAVE_SOUND;
    }
    loaded_battle_destroy(*battle);
    *battle = NULL;
    return is_newer ? SAVE_NEWER : SAVE_DAMAGED;
}
