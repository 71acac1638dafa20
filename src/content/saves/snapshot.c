#include "content/saves/snapshot.h"

#include "board/boss.h"

static const char *const presence_names[] = {PRESENCES(KIND_ID)};
static const char *const request_names[] = {REQUEST_KINDS(KIND_ID)};
static const char *const outcome_names[] = {OUTCOMES(KIND_ID)};
static const char *const reason_names[] = {OUTCOME_REASONS(KIND_ID)};
static const char *const stage_names[] = {STAGES(KIND_ID)};

#define CODEC_NAME(codec, key, field, names)                                                       \
    ((field) = (uint8_t)codec_choice((codec), (key), (field), (names), COUNT_OF(names)))

static void codec_zone(Codec *parent, const char *key, Zone *zone) {
    Codec codec = codec_object(parent, key);
    zone->core.at = codec_tile(&codec, "at", zone->core.at);
    zone->core.width = (int16_t)codec_int(&codec, "width", zone->core.width, 0, GRID_SIZE_MAX);
    zone->core.height = (int16_t)codec_int(&codec, "height", zone->core.height, 0, GRID_SIZE_MAX);
    zone->near = codec_byte(&codec, "near", zone->near);
    zone->far = codec_byte(&codec, "far", zone->far);
    zone->square = codec_bool(&codec, "square", zone->square);
}

static int8_t codec_boss_state(Codec *codec, const char *key, int8_t state, const Boss *boss) {
    if (!codec_has(codec, key, state != NONE)) {
        return NONE;
    }
    const char *names[BOSS_STATES_MAX];
    for (int i = 0; i < boss->state_count; i++) {
        names[i] = boss->states[i].label.id;
    }
    return (int8_t)codec_choice(codec, key, state, names, boss->state_count);
}

static void codec_mind(Codec *codec, BossMind *mind, const Boss *boss) {
    mind->state = codec_boss_state(codec, "state", mind->state, boss);
    mind->phase = (uint8_t)min_int(codec_byte(codec, "phase", mind->phase), boss->phase_count - 1);
    mind->wait = codec_byte(codec, "wait", mind->wait);
    mind->recovering = codec_bool(codec, "recovering", mind->recovering);
    mind->forced_streak = codec_byte(codec, "forced_streak", mind->forced_streak);
    mind->parries = codec_byte(codec, "parries", mind->parries);
    mind->tracked = codec_small(codec, "tracked", mind->tracked);
    int count = mind->blow_count;
    Codec blows = codec_list(codec, "blows", &count, 0, BLOW_ZONES_MAX);
    mind->blow_count = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        codec_zone(&blows, NULL, &mind->blows[i]);
    }
    codec_zone(codec, "shockwave", &mind->shockwave);
    codec_zone(codec, "trail", &mind->trail);
    mind->shockwave_state = codec_boss_state(codec, "shockwave_state", mind->shockwave_state, boss);
    mind->trail_state = codec_boss_state(codec, "trail_state", mind->trail_state, boss);
}

static void codec_piece(Codec *codec, Battle *battle, Piece *piece) {
    piece->placement = codec_short(codec, "placement", piece->placement);
    piece->at = codec_tile(codec, "at", piece->at);
    CODEC_NAME(codec, "team", piece->team, team_ids);
    CODEC_NAME(codec, "posture", piece->posture, posture_ids);
    CODEC_NAME(codec, "presence", piece->presence, presence_names);
    piece->flags = (uint16_t)codec_int(codec, "flags", piece->flags, 0, PIECE_FLAGS_ALL);
    piece->clashed = codec_bool(codec, "clashed", piece->clashed);
    codec_squad(codec, &piece->squad);
    if (!piece->squad.members[0].boss || !codec_ok(codec)) {
        piece->size = 1;
        piece->mind = NONE;
        return;
    }
    Codec mind = codec_object(codec, "mind");
    piece->size = BOSS_SIZE;
    piece->mind = (int8_t)codec_int(&mind, "index", piece->mind, 0, BOSSES_MAX - 1);
    codec_mind(&mind, &battle->minds[piece->mind], piece_boss(codec->rules, piece));
}

static void codec_pieces(Codec *codec, const Scenario *scenario, Battle *battle) {
    int count = battle->piece_count;
    Codec list = codec_list(codec, "pieces", &count, 0, PIECES_MAX);
    battle->piece_count = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        Codec piece = codec_object(&list, NULL);
        Piece *one = &battle->pieces[i];
        codec_piece(&piece, battle, one);
        if (codec_ok(codec)) {
            squad_give_relics(codec->rules, &one->squad, &scenario->relics[one->team]);
        }
    }
    battle->mind_count = (uint8_t)codec_int(codec, "minds", battle->mind_count, 0, BOSSES_MAX);
}

void codec_lock(Codec *codec, RuneLock *lock) {
    lock->secret = codec_word(codec, "word", lock->secret);
    lock->total = (uint16_t)codec_int(codec, "guess_count", lock->total, 0, UINT16_MAX);
    int count = lock->kept;
    Codec guesses = codec_list(codec, "guesses", &count, 0, LOCK_GUESSES_KEPT);
    lock->kept = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        Word word = codec_word(&guesses, NULL, lock->guesses[i].word);
        if (word_length(&word) != word_length(&lock->secret) || word_length(&word) == 0) {
            codec_refuse(&guesses, N_("a guess is not as long as the lock's word"));
            return;
        }
        lock->guesses[i] = word_compare(&lock->secret, &word);
    }
}

static void codec_fixtures(Codec *codec, Battle *battle) {
    int count = battle->fixture_count;
    Codec list = codec_list(codec, "fixtures", &count, 0, FIXTURES_MAX);
    battle->fixture_count = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        Codec fields = codec_object(&list, NULL);
        FixtureState *fixture = &battle->fixtures[i];
        codec_lock(&fields, &fixture->lock);
        fixture->hp = codec_short(&fields, "hp", fixture->hp);
        fixture->open = codec_bool(&fields, "open", fixture->open);
        CODEC_NAME(&fields, "opened_by", fixture->opened_by, team_ids);
    }
}

/* Left out while they are all 0. */
static void codec_scores(Codec *parent, Battle *battle) {
    bool any = false;
    for (int team = 0; team < battle->team_count; team++) {
        any |= battle->scores[team] != 0;
    }
    if (codec_has(parent, "scores", any)) {
        Codec list = codec_tuple(parent, "scores", battle->team_count);
        for (int team = 0; team < battle->team_count; team++) {
            battle->scores[team] = (int16_t)codec_int(&list, NULL, battle->scores[team], 0,
                                                      BEACON_POINTS_MAX + BEACONS_MAX);
        }
    }
}

static void codec_request(Codec *parent, Request *request) {
    Codec codec = codec_object(parent, "request");
    CODEC_NAME(&codec, "kind", request->kind, request_names);
    CODEC_NAME(&codec, "cause", request->cause, cause_ids);
    request->piece = codec_small(&codec, "piece", request->piece);
    request->candidates = codec_byte(&codec, "candidates", request->candidates);
}

static void codec_clash(Codec *parent, Clash *clash) {
    Codec codec = codec_object(parent, "clash");
    Round *round = &clash->round;
    for (int side = 0; side < 2; side++) {
        Codec fields = codec_object(&codec, side == 0 ? "attacker" : "defender");
        clash->pieces[side] = codec_small(&fields, "piece", clash->pieces[side]);
        round->choices[side] = codec_round_choice(&fields, "choice", round->choices[side]);
        CODEC_NAME(&fields, "asking", round->asking[side], cause_ids);
        round->incoming[side] = codec_small(&fields, "incoming", round->incoming[side]);
    }
    round->step = codec_byte(&codec, "step", round->step);
    round->first = codec_byte(&codec, "first", round->first);
    for (int side = 0; side < 2; side++) {
        round->push[side] =
            codec_small(&codec, side == 0 ? "push" : "reaction_push", round->push[side]);
        Id element = codec_id_or_none(&codec, side == 0 ? "ground" : "reaction_ground",
                                      (Id)(round->ground[side] - 1), SECTION_ELEMENTS);
        round->ground[side] = (uint8_t)(element + 1);
    }
    round->winner = codec_small(&codec, "winner", round->winner);
}

static void codec_picking(Codec *parent, Picking *picking) {
    Codec codec = codec_object(parent, "picking");
    picking->piece = codec_small(&codec, "piece", picking->piece);
    picking->fixture = codec_small(&codec, "fixture", picking->fixture);
    picking->guesses_left = codec_byte(&codec, "guesses_left", picking->guesses_left);
}

static void codec_turn_state(Codec *codec, Battle *battle) {
    battle->seed = codec_bits(codec, "seed", battle->seed);
    CODEC_NAME(codec, "difficulty", battle->difficulty, difficulty_ids);
    Codec policies = codec_tuple(codec, "habits", battle->team_count);
    for (int team = 0; team < battle->team_count; team++) {
        CODEC_NAME(&policies, NULL, battle->policies[team], policy_ids);
    }
    battle->round = codec_short(codec, "round", battle->round);
    CODEC_NAME(codec, "turn", battle->turn, team_ids);
    CODEC_NAME(codec, "stage", battle->stage, stage_names);
    CODEC_NAME(codec, "outcome", battle->outcome, outcome_names);
    CODEC_NAME(codec, "reason", battle->reason, reason_names);
    battle->fired = codec_bits(codec, "fired", battle->fired);
    battle->hint = codec_small(codec, "hint", battle->hint);
    battle->clash_count = codec_short(codec, "clashes", battle->clash_count);
    battle->next_boss = codec_byte(codec, "next_boss", battle->next_boss);
}

/* Left out unless a reinforcement is waiting for room. */
static void codec_waiting(Codec *parent, Battle *battle) {
    uint64_t any = 0;
    for (int i = 0; i < COUNT_OF(battle->waiting); i++) {
        battle->waiting[i] = codec_reads(parent) ? 0 : battle->waiting[i];
        any |= battle->waiting[i];
    }
    if (codec_has(parent, "waiting", any != 0)) {
        Codec words = codec_tuple(parent, "waiting", COUNT_OF(battle->waiting));
        for (int i = 0; i < COUNT_OF(battle->waiting); i++) {
            battle->waiting[i] = codec_bits(&words, NULL, battle->waiting[i]);
        }
    }
}

/* A map that has no flags, and only plain triggers, adds nothing to the file. */
static void codec_script(Codec *parent, const Scenario *scenario, Battle *battle) {
    battle->objective = codec_byte(parent, "objective", battle->objective);
    battle->tune = codec_byte(parent, "music", battle->tune);
    battle->stars_lost = codec_byte(parent, "stars_lost", battle->stars_lost);
    battle->flag_count = (uint8_t)scenario->flag_count;
    battle->watch_count = (uint8_t)scenario_watch_count(scenario);
    if (codec_has(parent, "flags", battle->flag_count > 0)) {
        Codec flags = codec_object(parent, "flags");
        for (int i = 0; i < battle->flag_count; i++) {
            battle->flags[i] = (int16_t)codec_int(&flags, scenario->flags[i].name, battle->flags[i],
                                                  -FLAG_VALUE_MAX, FLAG_VALUE_MAX);
        }
    }
    if (codec_has(parent, "watches", battle->watch_count > 0)) {
        Codec list = codec_tuple(parent, "watches", battle->watch_count);
        for (int i = 0; i < battle->watch_count; i++) {
            Codec fields = codec_object(&list, NULL);
            TriggerWatch *watch = &battle->watches[i];
            watch->seen = codec_bits(&fields, "seen", watch->seen);
            watch->firings = (uint16_t)codec_int(&fields, "firings", watch->firings, 0, UINT16_MAX);
            watch->stopped = codec_bool(&fields, "stopped", watch->stopped);
        }
    }
}

void codec_team_relics(Codec *parent, Relics relics[TEAMS_MAX]) {
    bool any = false;
    for (Team team = 0; team < TEAMS_MAX; team++) {
        relics[team] = codec_reads(parent) ? (Relics){0} : relics[team];
        any |= relics[team].count > 0;
    }
    if (codec_has(parent, "relics", any)) {
        Codec codec = codec_object(parent, "relics");
        for (Team team = 0; team < TEAMS_MAX; team++) {
            codec_relics(&codec, team_ids[team], &relics[team]);
        }
    }
}

void codec_battle(Codec *codec, const Scenario *scenario, Battle *battle) {
    battle->team_count = (uint8_t)scenario_team_count(scenario);
    battle->alliances = scenario->alliances;
    codec_turn_state(codec, battle);
    codec_waiting(codec, battle);
    codec_scores(codec, battle);
    codec_script(codec, scenario, battle);
    codec_request(codec, &battle->request);
    codec_clash(codec, &battle->clash);
    codec_picking(codec, &battle->picking);
    codec_pieces(codec, scenario, battle);
    codec_fixtures(codec, battle);
    codec_tile_changes(codec, &battle->changes);
    Error cause;
    if (codec_reads(codec) && codec_ok(codec) && !battle_validate(scenario, battle, &cause)) {
        json_fail_with(codec->in, &cause);
    }
}
