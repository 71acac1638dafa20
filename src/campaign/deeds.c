#include "campaign/deeds.h"

#include "board/playback.h"
#include "campaign/muster.h"

typedef struct DeedRate {
    int merit;
    int most;
} DeedRate;

#define DEED_NAME(value, id, name, merit, most) name,
#define DEED_RATE(value, id, name, merit, most) {merit, most},
const char *const deed_names[] = {DEEDS(DEED_NAME)};
static const DeedRate rates[] = {DEEDS(DEED_RATE)};

int deed_merit(const Service *service, Deed deed) {
    return min_int(service->deeds[deed], rates[deed].most) * rates[deed].merit;
}

int service_merit(const Service *service) {
    int merit = 0;
    for (int deed = 0; deed < DEED_COUNT; deed++) {
        merit += deed_merit(service, deed);
    }
    return merit;
}

/* Follows the battle event by event. */
typedef struct Tally {
    const Party *party;
    const Scenario *scenario;
    Service *services;
    Battle *shown;  /* as it was just before the event */
    int actor;      /* the hero whose action is taking effect, or NONE */
    int stepped_in; /* the piece that has answered the attack in progress with a switch, or NONE */
} Tally;

/* NONE for a foe, a guest, or no piece at all. */
static int hero_at(const Tally *tally, int piece, int slot) {
    if (piece == NONE || piece >= tally->shown->piece_count) {
        return NONE;
    }
    const Piece *one = &tally->shown->pieces[piece];
    int hero =
        piece_is_boss(one) ? NONE : party_find(tally->party, one->squad.members[slot].fighter);
    const Service *service = hero == NONE ? NULL : &tally->services[hero];
    bool is_own = service && service->fielded &&
                  one->placement == muster_placement(tally->scenario, service->squad);
    return is_own ? hero : NONE;
}

static int hero_leading(const Tally *tally, int piece) {
    return piece == NONE ? NONE : hero_at(tally, piece, tally->shown->pieces[piece].squad.lead);
}

static void credit(const Tally *tally, int hero, Deed deed) {
    if (hero != NONE) {
        tally->services[hero].deeds[deed]++;
    }
}

static bool is_foe(const Tally *tally, int piece) {
    return piece_opposes(tally->shown, &tally->shown->pieces[piece], TEAM_PLAYER);
}

static void count_blow_taken(const Tally *tally, const Event *event, int hero) {
    if (hero != NONE && event->other != NONE && is_foe(tally, event->other)) {
        bool is_for_another = event->piece == tally->stepped_in ||
                              tally->shown->pieces[event->piece].flags & PIECE_LURES;
        credit(tally, hero, is_for_another ? DEED_SHIELDING : DEED_WITHSTOOD);
    }
}

static void count_hp(const Tally *tally, const Event *event, int hero) {
    if (event->cause == CAUSE_BLOW && is_foe(tally, event->piece)) {
        credit(tally, hero_leading(tally, event->other), DEED_BLOW);
    } else if (event->cause == CAUSE_BLOW) {
        count_blow_taken(tally, event, hero);
    } else if (event->cause == CAUSE_EFFECT && event->hp.after > event->hp.before &&
               !is_foe(tally, event->piece) && hero != tally->actor) {
        credit(tally, tally->actor, DEED_HEALING);
    }
}

/* A foe that is pushed into lava, or struck by an arc, was felled by whoever brought that about. */
static void count_fall(const Tally *tally, const Event *event) {
    if (is_foe(tally, event->piece)) {
        int striker = hero_leading(tally, event->other);
        credit(tally, tally->actor != NONE ? tally->actor : striker, DEED_FELLED);
    }
}

static void count_failure(const Tally *tally, const Event *event) {
    int guard = hero_leading(tally, event->other);
    if (event->cause == CAUSE_GUARDED && is_foe(tally, event->piece)) {
        credit(tally, guard, DEED_WITHSTOOD);
    }
}

static void count_action(Tally *tally, int hero, Deed deed) {
    tally->actor = hero;
    credit(tally, hero, deed);
}

static void count_tercet(Tally *tally, const Event *event, int hero) {
    tally->actor = hero;
    for (int slot = 0; hero != NONE && slot < SQUAD_SIZE; slot++) {
        credit(tally, hero_at(tally, event->piece, slot), DEED_TERCET);
    }
}

static bool is_errand(EventKind kind) {
    return kind == EVENT_USE || kind == EVENT_TALK || kind == EVENT_OPENED ||
           kind == EVENT_VOLLEY || kind == EVENT_SCORE;
}

static void count_event(Tally *tally, const Event *event) {
    int hero = hero_at(tally, event->piece, event->slot);
    if (event->kind == EVENT_HP) {
        count_hp(tally, event, hero);
    } else if (event->kind == EVENT_FELL) {
        count_fall(tally, event);
    } else if (event->kind == EVENT_FAILED) {
        count_failure(tally, event);
    } else if (event->kind == EVENT_MOVE) {
        bool is_skill = tally->scenario->rules->moves[event->move].kind == MOVE_SUPPORT;
        tally->actor = hero;
        credit(tally, is_skill ? hero : NONE, DEED_SKILL);
    } else if (event->kind == EVENT_TRAIT) {
        tally->actor = hero;
    } else if (event->kind == EVENT_AIM) {
        count_action(tally, hero, DEED_SKILL);
    } else if (event->kind == EVENT_ENTRANCE) {
        count_action(tally, hero, DEED_ENTRANCE);
    } else if (event->kind == EVENT_TERCET) {
        count_tercet(tally, event, hero);
    } else if (is_errand(event->kind)) {
        count_action(tally, hero, DEED_ERRAND);
    } else if (event->kind == EVENT_SWITCH && event->cause == CAUSE_CHOSEN) {
        tally->stepped_in = tally->shown->turn == TEAM_PLAYER ? NONE : event->piece;
    } else if (event->kind == EVENT_CLASH_END || event->kind == EVENT_TURN) {
        tally->actor = tally->stepped_in = NONE;
    }
}

/* The battle's own placements say who marched, since the party may have changed under a save. */
static void call_roll(const Party *party, const History *battle, Service out[ROSTER_MAX]) {
    for (int squad = 0; squad < CAMP_SQUADS_MAX; squad++) {
        int index = muster_placement(battle->scenario, squad);
        const Placement *placement = index == NONE ? NULL : &battle->scenario->placements[index];
        for (int slot = 0; placement && slot < placement->member_count; slot++) {
            int hero = party_find(party, placement->members[slot].fighter);
            int piece = battle_piece_placed(&battle->now, index);
            if (hero != NONE && party_post(party, hero).squad == squad) {
                bool fell = piece == NONE || battle->now.pieces[piece].squad.members[slot].hp == 0;
                out[hero] = (Service){.fielded = true, .squad = squad, .fell = fell};
            }
        }
    }
}

void deeds_count(const Party *party, const History *battle, Service out[ROSTER_MAX]) {
    for (int hero = 0; hero < party->hero_count; hero++) {
        out[hero] = (Service){0};
    }
    call_roll(party, battle, out);
    EventLog events = {0};
    history_events(battle, &events);
    Tally tally = {party, battle->scenario, out, memory_alloc(1, sizeof(Battle)), NONE, NONE};
    battle_copy(tally.shown, &battle->start);
    for (int i = 0; i < events.count; i++) {
        count_event(&tally, &events.items[i]);
        playback_apply(battle->scenario, tally.shown, &events.items[i]);
    }
    free(tally.shown);
    event_log_free(&events);
}
