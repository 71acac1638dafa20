#include <string.h>

#include "content/saves/snapshot.h"

/* The member at full HP, as the rules in use make it. */
static Member codec_identity(Codec *codec, const Member *member) {
    if (codec_has(codec, "boss", member->boss)) {
        Id boss = codec_id(codec, "boss", member->fighter, SECTION_BOSSES);
        int level = codec_int(codec, "level", member->level, 1, LEVEL_MAX);
        return codec_ok(codec) ? member_from_boss(codec->rules, boss, level) : *member;
    }
    Loadout loadout = {.fighter = member->fighter,
                       .level = member->level,
                       .ability = member->ability,
                       .item = member->item,
                       .talents = member->talents};
    memcpy(loadout.moves, member->moves, sizeof loadout.moves);
    codec_loadout(codec, &loadout);
    return codec_ok(codec) ? member_from_loadout(codec->rules, &loadout) : *member;
}

static void codec_member(Codec *codec, Member *member) {
    Member fresh = codec_identity(codec, member);
    int full = codec_int(codec, "full_hp", member->stats[STAT_HP], 1, INT16_MAX);
    int hp = codec_int(codec, "hp", member->hp, 0, full);
    fresh.hp = (int16_t)max_int(hp > 0, hp * fresh.stats[STAT_HP] / max_int(full, 1));
    if (codec_has(codec, "status", member->status != STATUS_NONE)) {
        fresh.status =
            (uint8_t)codec_choice(codec, "status", member->status, status_ids, STATUS_COUNT);
    }
    Codec used = codec_tuple(codec, "used", MOVE_SLOTS);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        fresh.used[slot] = codec_byte(&used, NULL, member->used[slot]);
    }
    *member = fresh;
}

/* Stored only if they differ from the lead's own elements, which new rules may change. */
static void codec_elements(Codec *codec, Stance *stance, const Member *lead) {
    bool differ = memcmp(stance->elements, lead->elements, sizeof stance->elements) != 0;
    if (!codec_has(codec, "elements", differ)) {
        memcpy(stance->elements, lead->elements, sizeof stance->elements);
        return;
    }
    Codec list = codec_tuple(codec, "elements", ELEMENT_SLOTS);
    for (int i = 0; i < ELEMENT_SLOTS; i++) {
        stance->elements[i] = codec_id_or_none(&list, NULL, stance->elements[i], SECTION_ELEMENTS);
    }
}

static void codec_stance(Codec *codec, Stance *stance) {
    Codec ranks = codec_object(codec, "ranks");
    for (int stat = 0; stat < RANKED_STATS; stat++) {
        stance->ranks[stat] =
            (int8_t)codec_int(&ranks, stat_ids[stat], stance->ranks[stat], -RANK_MAX, RANK_MAX);
    }
    stance->confusion = codec_byte(codec, "confusion", stance->confusion);
    stance->toxic_count =
        (uint8_t)codec_int(codec, "toxic_count", stance->toxic_count, 0, TOXIC_COUNT_MAX);
    stance->guard_streak =
        (uint8_t)codec_int(codec, "guard_streak", stance->guard_streak, 0, GUARD_STREAK_MAX);
    stance->locked_slot =
        (int8_t)codec_int(codec, "locked_slot", stance->locked_slot, NONE, MOVE_SLOTS - 1);
    stance->relieved = codec_byte(codec, "relieved", stance->relieved);
    stance->guarding = codec_bool(codec, "guarding", stance->guarding);
    stance->fought = codec_bool(codec, "fought", stance->fought);
    stance->staggered = codec_bool(codec, "staggered", stance->staggered);
}

void codec_squad(Codec *codec, Squad *squad) {
    int count = squad->count;
    Codec members = codec_list(codec, "members", &count, 1, SQUAD_SIZE);
    for (int slot = 0; slot < count; slot++) {
        Codec member = codec_object(&members, NULL);
        codec_member(&member, &squad->members[slot]);
    }
    squad->count = (uint8_t)count;
    squad->lead = (uint8_t)codec_int(codec, "lead", squad->lead, 0, max_int(count - 1, 0));
    squad->meter = codec_byte(codec, "meter", squad->meter);
    squad->notes = (uint32_t)codec_int(codec, "notes", (int)squad->notes, 0, INT32_MAX);
    squad->noted_other = codec_byte(codec, "noted_other", squad->noted_other);
    codec_elements(codec, &squad->stance, squad_lead(squad));
    codec_stance(codec, &squad->stance);
}
