/* Whether a run that was read from a file is one that can safely be played on. */
#include "expedition/inner.h"

static bool stop_is_sound(const Expedition *run, const Stop *stop, bool is_last) {
    const FoeGroup *group = stop->group == NONE ? NULL : &run->data->groups[stop->group];
    if (!group) {
        return !stop_is_fought(stop->kind) && !is_last;
    }
    return SMALL_KINDS >> stop->battle & 1 && (group->boss != NONE) == is_last &&
           (stop->battle == MAP_KIND_BOSS) == is_last && (stop->kind == STOP_BOSS) == is_last;
}

static bool map_is_sound(const Expedition *run) {
    const LandMap *map = &run->map;
    bool is_sound = in_range(run->row, NONE, map->row_count - 1);
    for (int i = 0; i < map->row_count; i++) {
        const StopRow *row = &map->rows[i];
        bool is_last = i == map->row_count - 1;
        unsigned roads = is_last ? 0 : (1U << row[1].count) - 1;
        is_sound &= i <= run->row ? in_range(row->taken, 0, row->count - 1) : row->taken == NONE;
        for (const Stop *stop = row->stops; stop < row->stops + row->count; stop++) {
            is_sound &= stop_is_sound(run, stop, is_last) && !(stop->next & ~roads) &&
                        (is_last || stop->next);
        }
    }
    return is_sound;
}

static bool trios_are_sound(const Expedition *run) {
    int count = run->party.hero_count;
    bool is_sound =
        run->row == NONE && count % SQUAD_SIZE == 0 && count < DRAFT_SQUADS * SQUAD_SIZE;
    for (int i = 0; i < DRAFT_TRIOS * SQUAD_SIZE; i++) {
        const Id *trio = run->trios[i / SQUAD_SIZE];
        is_sound &= party_find(&run->party, trio[i % SQUAD_SIZE]) == NONE &&
                    trio[i % SQUAD_SIZE] != trio[(i + 1) % SQUAD_SIZE];
    }
    return is_sound;
}

static bool offers_are_sound(const Expedition *run) {
    bool is_sound = true;
    for (const Offer *offer = run->offers; offer < run->offers + run->offer_count; offer++) {
        is_sound &=
            (offer->kind == OFFER_MOVE || offer->kind == OFFER_TALENT) == (offer->hero != NONE);
    }
    return is_sound;
}

static bool fate_is_sound(const Expedition *run) {
    const Encounter *encounter = &run->data->encounters[run->encounter];
    return run->option < encounter->option_count &&
           run->fate < encounter->options[run->option].fate_count;
}

static bool phase_is_sound(const Expedition *run) {
    const Stop *stop = expedition_stop(run);
    bool is_at_boss = run->row == run->map.row_count - 1;
    bool is_on_the_way = stop && !is_at_boss;
    switch (run->phase) {
    case PHASE_DRAFT:
        return trios_are_sound(run);
    case PHASE_MAP:
        return !is_at_boss && run->offer_count == 0;
    case PHASE_MUSTER:
        return stop && stop->group != NONE;
    case PHASE_BATTLE:
        return stop && stop->group != NONE && expedition_can_field(run);
    case PHASE_PRIZE:
        return stop && run->picks > 0 && !(is_at_boss && run->land == run->data->land_count - 1);
    case PHASE_CAMP:
    case PHASE_SHOP:
    case PHASE_RANGE:
    case PHASE_ENCOUNTER:
        return is_on_the_way;
    case PHASE_FATE:
        return is_on_the_way && fate_is_sound(run);
    case PHASE_LOCK:
        return is_on_the_way && word_length(&run->lock.secret) > 0 &&
               !rune_lock_is_open(&run->lock);
    case PHASE_WON:
    case PHASE_LOST:
        break;
    }
    return true;
}

const char *expedition_fault(const Expedition *run) {
    bool needs_heroes = run->phase != PHASE_DRAFT && !expedition_is_over(run);
    if (!map_is_sound(run)) {
        return N_("its map cannot be followed");
    }
    if (!in_range(run->party.squad_count, 1, SMALL_OWN_MAX) ||
        (needs_heroes && expedition_count_standing(run) == 0)) {
        return N_("its party cannot take the field");
    }
    return phase_is_sound(run) && offers_are_sound(run)
               ? NULL
               : N_("what the party is doing does not fit where it stands");
}
