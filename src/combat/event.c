#include "combat/event.h"

#include "combat/trait.h"

const char *const event_kind_ids[] = {EVENT_KINDS(KIND_ID)};
const char *const cause_ids[] = {CAUSES(KIND_ID)};

void event_log_add(EventLog *log, Event event) {
    if (log) {
        ARRAY_PUSH(log, event);
    }
}

void event_log_add_all(EventLog *log, const EventLog *more) {
    for (int i = 0; i < more->count; i++) {
        event_log_add(log, more->items[i]);
    }
}

void event_log_free(EventLog *log) {
    free(log->items);
    *log = (EventLog){0};
}

static bool names_one_of(const Rules *rules, Section section, int id) {
    return in_range(id, 0, rules->counts[section] - 1);
}

static bool both_in_range(int before, int after, int low, int high) {
    return in_range(before, low, high) && in_range(after, low, high);
}

bool event_fits_squad(const Rules *rules, const Event *event, const Squad *squad) {
    if (!in_range(event->slot, 0, squad->count - 1)) {
        return false;
    }
    switch (event->kind) {
    case EVENT_MOVE:
        return names_one_of(rules, SECTION_MOVES, event->move);
    case EVENT_HP:
        return both_in_range(event->hp.before, event->hp.after, 0,
                             squad->members[event->slot].stats[STAT_HP]) &&
               (event->cause != CAUSE_BLOW || names_one_of(rules, SECTION_MOVES, event->hp.move));
    case EVENT_SWITCH:
        return both_in_range(event->lead.before, event->lead.after, 0, squad->count - 1);
    case EVENT_TRAIT:
        return names_one_of(rules, event_trait(event).section, event_trait(event).id);
    case EVENT_RANK:
        return in_range(event->rank.stat, 0, RANKED_STATS - 1) &&
               both_in_range(event->rank.before, event->rank.after, -RANK_MAX, RANK_MAX);
    case EVENT_STATUS:
        return both_in_range(event->status.before, event->status.after, 0, STATUS_COUNT - 1);
    case EVENT_GUARD:
        return in_range(event->guard.streak, 0, GUARD_STREAK_MAX);
    case EVENT_LOCK:
        return in_range(event->lock.slot, 0, MOVE_SLOTS - 1) && event->lock.move != NONE &&
               squad_lead(squad)->moves[event->lock.slot] == event->lock.move;
    case EVENT_ELEMENT:
        return names_one_of(rules, SECTION_ELEMENTS, event->element);
    case EVENT_USED:
        return in_range(event->uses.slot, 0, MOVE_SLOTS - 1);
    case EVENT_METER:
        return both_in_range(event->meter.before, event->meter.after, 0, METER_FULL);
    case EVENT_ITEM:
        return both_in_range(event->item.before, event->item.after, NONE,
                             rules->counts[SECTION_ITEMS] - 1);
    case EVENT_FAILED:
    case EVENT_FELL:
    case EVENT_ENDURED:
    case EVENT_CONFUSION:
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        TRIGGER_EVENTS(KIND_CASE)
        break;
    }
    return true;
}

bool event_fills_meter(const Event *event, const Squad *squad) {
    return squad_meter_is_full(squad, (unsigned)event->meter.after) &&
           !squad_meter_is_full(squad, (unsigned)event->meter.before);
}

void event_apply_to_squad(const Event *event, Squad *shown) {
    Stance *stance = &shown->stance;
    switch (event->kind) {
    case EVENT_HP:
        shown->members[event->slot].hp = (int16_t)event->hp.after;
        break;
    case EVENT_FELL:
        shown->members[event->slot].status = STATUS_NONE;
        break;
    case EVENT_SWITCH:
        squad_set_lead(shown, event->lead.after);
        break;
    case EVENT_RANK:
        stance->ranks[event->rank.stat] = (int8_t)event->rank.after;
        break;
    case EVENT_STATUS:
        shown->members[event->slot].status = (uint8_t)event->status.after;
        break;
    case EVENT_CONFUSION:
        stance->confusion = (uint8_t)event->confusion.after;
        break;
    case EVENT_GUARD:
        stance->guarding = event->guard.after;
        stance->guard_streak = (uint8_t)event->guard.streak;
        break;
    case EVENT_LOCK:
        stance->locked_slot = (int8_t)event->lock.slot;
        break;
    case EVENT_ELEMENT:
        stance->elements[0] = (Id)event->element;
        stance->elements[1] = NONE;
        break;
    case EVENT_USED:
        shown->members[event->slot].used[event->uses.slot] = (uint8_t)event->uses.after;
        break;
    case EVENT_METER:
        shown->meter = (uint8_t)event->meter.after;
        break;
    case EVENT_ITEM:
        shown->members[event->slot].item = (Id)event->item.after;
        break;
    case EVENT_MOVE:
    case EVENT_FAILED:
    case EVENT_TRAIT:
    case EVENT_ENDURED:
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        TRIGGER_EVENTS(KIND_CASE)
        break;
    }
}
