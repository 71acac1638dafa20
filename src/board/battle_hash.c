/* The two hashes of a battle: the full one that replays store, and the quick key for a search. */
#include "board/battle.h"

#include "base/hash.h"

static uint64_t zone_hash(uint64_t hash, const Zone *zone) {
    return HASH_FIELDS(hash, zone->core.at.x, zone->core.at.y, zone->core.width, zone->core.height,
                       zone->near, zone->far, zone->square);
}

static uint64_t mind_hash(uint64_t hash, const BossMind *mind) {
    for (int i = 0; i < mind->blow_count; i++) {
        hash = zone_hash(hash, &mind->blows[i]);
    }
    hash = zone_hash(zone_hash(hash, &mind->shockwave), &mind->trail);
    hash = mind->parries ? HASH_FIELDS(hash, mind->parries) : hash;
    return HASH_FIELDS(hash, mind->state, mind->phase, mind->wait, mind->recovering,
                       mind->forced_streak, mind->tracked, mind->shockwave_state,
                       mind->trail_state);
}

static uint64_t fixture_hash(uint64_t hash, const FixtureState *fixture) {
    const RuneLock *lock = &fixture->lock;
    for (int i = 0; i < lock->kept; i++) {
        hash = hash_text(hash, lock->guesses[i].word.letters);
    }
    return HASH_FIELDS(hash_text(hash, lock->secret.letters), lock->total, fixture->hp,
                       fixture->open, fixture->opened_by);
}

/* Empty words are skipped, so that replays from before reinforcements could wait still match. */
static uint64_t waiting_hash(uint64_t hash, const Battle *battle) {
    for (int i = 0; i < COUNT_OF(battle->waiting); i++) {
        if (battle->waiting[i]) {
            hash = hash_mix(hash_mix(hash, (uint64_t)i), battle->waiting[i]);
        }
    }
    return hash;
}

/* Likewise for scores of 0. */
static uint64_t scores_hash(uint64_t hash, const Battle *battle) {
    for (int team = 0; team < battle->team_count; team++) {
        hash = battle->scores[team] ? HASH_FIELDS(hash, team, battle->scores[team]) : hash;
    }
    return hash;
}

/* And for all that only flags, stars and the newer kinds of trigger change. */
static uint64_t script_hash(uint64_t hash, const Battle *battle) {
    if (battle->objective || battle->tune || battle->stars_lost) {
        hash = HASH_FIELDS(hash, battle->objective, battle->tune, battle->stars_lost);
    }
    for (int i = 0; i < battle->flag_count; i++) {
        hash = battle->flags[i] ? HASH_FIELDS(hash, i, battle->flags[i]) : hash;
    }
    for (int i = 0; i < battle->watch_count; i++) {
        const TriggerWatch *watch = &battle->watches[i];
        if (watch->seen || watch->firings || watch->stopped) {
            hash = HASH_FIELDS(hash_mix(hash, watch->seen), i, watch->firings, watch->stopped);
        }
    }
    return hash;
}

uint64_t battle_hash(const Battle *battle) {
    const Request *request = &battle->request;
    uint64_t hash = HASH_FIELDS(
        hash_mix(battle->seed, battle->fired), battle->round, battle->clash_count, battle->hint,
        battle->turn, battle->difficulty, battle->policies[0], battle->policies[1], battle->outcome,
        battle->reason, battle->stage, battle->next_boss, request->kind, request->piece,
        request->cause, request->candidates, battle->clash.pieces[0], battle->clash.pieces[1],
        battle->picking.piece, battle->picking.fixture, battle->picking.guesses_left);
    for (int team = TEAMS_MIN; team < battle->team_count; team++) {
        hash = HASH_FIELDS(hash, battle->policies[team]);
    }
    hash = script_hash(hash, battle);
    hash = round_hash(scores_hash(waiting_hash(hash, battle), battle), &battle->clash.round);
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        hash = HASH_FIELDS(squad_hash(hash, &piece->squad), piece->at.x, piece->at.y,
                           piece->placement, piece->team, piece->size, piece->posture,
                           piece->presence, piece->flags, piece->mind, piece->clashed);
    }
    for (int i = 0; i < battle->mind_count; i++) {
        hash = mind_hash(hash, &battle->minds[i]);
    }
    for (int i = 0; i < battle->fixture_count; i++) {
        hash = fixture_hash(hash, &battle->fixtures[i]);
    }
    return battle->changes.count > 0 ? hash_mix(hash, battle->changes.key) : hash;
}

/* Mixing is the slow part, so the key packs several fields into one word and mixes that. */
#define PACK(bits, ...)                                                                            \
    pack((bits), (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static inline uint64_t pack(int bits, const int *values, int count) {
    uint64_t word = 0;
    for (int i = 0; i < count; i++) {
        word = word << bits | ((unsigned)values[i] & ((1U << bits) - 1));
    }
    return word;
}

static uint64_t member_word(const Member *member) {
    return (uint64_t)member->hp << 48 | PACK(8, member->item, member->status, member->used[0],
                                             member->used[1], member->used[2], member->used[3]);
}

/* The placement stands for all that never changes, such as stats and moves. */
static uint64_t piece_key(uint64_t key, const Piece *piece) {
    const Stance *stance = &piece->squad.stance;
    const int8_t *ranks = stance->ranks;
    for (int slot = 0; slot < piece->squad.count; slot++) {
        key = hash_mix(key, member_word(&piece->squad.members[slot]));
    }
    key = hash_mix(key, PACK(10, piece->placement, piece->at.x, piece->at.y, piece->flags,
                             stance->elements[0], stance->elements[1]));
    /* The flags that the word above has no room for. They and the notes are seldom set. */
    if (piece->flags >= PIECE_SWITCHED_AGAIN || piece->squad.notes) {
        key = HASH_FIELDS(key, piece->flags, (int)piece->squad.notes, piece->squad.noted_other);
    }
    int switches =
        (int)PACK(1, piece->clashed, stance->guarding, stance->fought, stance->staggered);
    return hash_mix(key,
                    PACK(4, ranks[0], ranks[1], ranks[2], ranks[3], ranks[4], stance->confusion,
                         stance->toxic_count, stance->guard_streak, stance->locked_slot,
                         piece->squad.lead, piece->posture, piece->presence, piece->team, switches,
                         piece->squad.meter, stance->relieved));
}

uint64_t battle_key(const Battle *battle) {
    const uint8_t *policies = battle->policies;
    const Picking *picking = &battle->picking;
    const Request *request = &battle->request;
    uint64_t key = waiting_hash(hash_mix(battle->changes.key, battle->fired), battle);
    key = hash_mix(scores_hash(script_hash(key, battle), battle),
                   PACK(10, battle->round, battle->hint, picking->piece, picking->fixture,
                        picking->guesses_left, battle->next_boss));
    key = hash_mix(key, PACK(4, battle->turn, battle->outcome, battle->stage, policies[0],
                             policies[1], policies[2], policies[3], request->kind, request->cause,
                             request->candidates));
    if (request->kind != REQUEST_NONE) {
        key = HASH_FIELDS(key, request->piece, battle->clash.pieces[0], battle->clash.pieces[1]);
        key = round_hash(key, &battle->clash.round);
    }
    for (int i = 0; i < battle->piece_count; i++) {
        key = piece_key(key, &battle->pieces[i]);
    }
    for (int i = 0; i < battle->mind_count; i++) {
        key = mind_hash(key, &battle->minds[i]);
    }
    for (int i = 0; i < battle->fixture_count; i++) {
        const FixtureState *fixture = &battle->fixtures[i];
        key = hash_mix(
            key, PACK(16, fixture->lock.total, fixture->hp, fixture->open, fixture->opened_by));
    }
    return key;
}
