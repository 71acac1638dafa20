#include "battle/event.h"

#include "battle/squad.h"

const char *const event_kind_ids[] = {
    "move",   "failed", "hp",        "fell",       "switch",     "trait",     "endured",
    "rank",   "status", "confusion", "guard",      "lock",       "element",   "used",
    "turn",   "flags",  "step",      "collision",  "clash",      "clash_end", "arrived",
    "left",   "woke",   "boss_odds", "boss_state", "boss_waits", "boss_acts", "boss_phase",
    "mark",   "unmark", "stagger",   "trigger",    "terrain",    "guess",     "battered",
    "opened", "volley", "outcome",
};

const char *const cause_ids[] = {
    "",          "chosen", "fallen",    "pivot",     "dragged",     "missed",
    "guarded",   "immune", "paralysed", "no_target", "guard_broke", "blow",
    "effect",    "drain",  "recoil",    "confusion", "poison",      "burn",
    "collision", "trail",  "bolt",      "ability",   "item",        "reaction",
    "faded",     "walk",   "push",      "forced",    "recovery",    "shockwave",
};

void event_log_add(EventLog *log, Event event) {
    if (log) {
        ARRAY_PUSH(log, event);
    }
}

void event_log_free(EventLog *log) {
    free(log->items);
    *log = (EventLog){0};
}

void event_apply_to_squad(const Event *event, Squad *shown) {
    Stance *stance = &shown->stance;
    switch (event->kind) {
    case EVENT_HP:
        shown->members[event->slot].hp = (int16_t)event->after;
        break;
    case EVENT_FELL:
        shown->members[event->slot].status = STATUS_NONE;
        break;
    case EVENT_SWITCH:
        squad_set_lead(shown, event->after);
        break;
    case EVENT_RANK:
        stance->ranks[event->detail] = (int8_t)event->after;
        break;
    case EVENT_STATUS:
        shown->members[event->slot].status = (uint8_t)event->after;
        break;
    case EVENT_CONFUSION:
        stance->confusion = (uint8_t)event->after;
        break;
    case EVENT_GUARD:
        stance->guarding = event->after;
        stance->guard_streak = (uint8_t)event->detail;
        break;
    case EVENT_LOCK:
        stance->locked_slot = (int8_t)event->after;
        break;
    case EVENT_ELEMENT:
        stance->elements[0] = (Id)event->id;
        stance->elements[1] = NONE;
        break;
    case EVENT_USED:
        shown->members[event->slot].used[event->detail] = (uint8_t)event->after;
        break;
    case EVENT_STAGGER:
        stance->staggered = event->after;
        break;
    default:
        break;
    }
}

bool squads_look_alike(const Squad *a, const Squad *b) {
    Squad seen = *a;
    /* The two things that no event tells of. */
    seen.stance.toxic_count = b->stance.toxic_count;
    seen.stance.fought = b->stance.fought;
    return squad_hash(0, &seen) == squad_hash(0, b);
}
