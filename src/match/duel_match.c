/* A match that is a duel. The sides choose one after the other, and then the round is played. */
#include "match/match.h"

static EventLog *events_of(Match *match) {
    return match->is_silent ? NULL : &match->events;
}

void match_begin_duel(Match *match, const Rules *rules, const Squad squads[2], uint64_t seed) {
    DuelMatch *duel = &match->duel;
    match->is_duel = true;
    duel->rules = rules;
    duel->chosen = duel->record.commands.count = 0;
    duel->random.state = seed;
    duel_start(&duel->now, rules, squads, seed, NULL, events_of(match));
}

void match_begin_recorded_duel(Match *match, const Rules *rules, const DuelRecord *terms) {
    DuelRecord *record = &match->duel.record;
    *record = *terms;
    record->commands.items = NULL;
    record->commands.capacity = 0;
    for (int side = 0; side < 2; side++) {
        if (terms->players[side] != PLAYED_BY_PERSON) {
            match->seats[side] = (Seat){SEAT_COMPUTER, .computer.kind = terms->players[side]};
        }
    }
    Squad squads[2];
    duel_record_squads(terms, rules, squads);
    match_begin_duel(match, rules, squads, terms->seed);
}

void match_choose(Match *match, Choice choice) {
    DuelMatch *duel = &match->duel;
    DuelCommand command = {.answer = choice.slot};
    if (duel_asked(&duel->now) == NONE) {
        duel->choices[duel->chosen] = choice;
        duel->chosen = !duel->chosen;
        command = (DuelCommand){{duel->choices[0], duel->choices[1]}, NONE};
    }
    if (duel->chosen == 0) {
        ARRAY_PUSH(&duel->record.commands, command);
        duel_command_apply(&duel->now, duel->rules, &command, events_of(match));
        match->revision++;
    }
}
