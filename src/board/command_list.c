/* The legal commands: every candidate, put to the one check that the player's go through. */
#include "board/play.h"
#include "board/tercet.h"

typedef struct Listing {
    const Scenario *scenario;
    const Battle *battle;
    CommandList *out;
} Listing;

static bool offer(const Listing *listing, Command command) {
    bool legal = !battle_refusal(listing->scenario, listing->battle, &command);
    if (legal) {
        ARRAY_PUSH(listing->out, command);
    }
    return legal;
}

static void list_walks(const Listing *listing, int piece) {
    const Piece *walker = &listing->battle->pieces[piece];
    Reach reach;
    piece_reach(listing->scenario, listing->battle, piece, walker->squad.lead, &reach);
    Tile tile;
    for (int cursor = 0; reach_next_stop(&reach, &cursor, &tile);) {
        if (!tile_equal(tile, walker->at)) {
            ARRAY_PUSH(listing->out, command_walk(piece, tile));
        }
    }
}

static void list_fixture_uses(const Listing *listing, int piece, int fixture) {
    const Scenario *scenario = listing->scenario;
    const Battle *battle = listing->battle;
    int distance = area_distance(piece_area(&battle->pieces[piece]),
                                 area_square(scenario->fixtures[fixture].at, 1));
    if (scenario->fixtures[fixture].kind == FIXTURE_BALLISTA) {
        for (int target = 0; distance == 0 && target < battle->piece_count; target++) {
            offer(listing, command_auto_volley(scenario, battle, piece, target));
        }
        return;
    }
    if (fixture_is_used(&scenario->fixtures[fixture])) {
        offer(listing, command_use(piece, fixture));
        return;
    }
    if (distance == 1 && !battle->fixtures[fixture].open) {
        offer(listing, (Command){.kind = COMMAND_GUESS,
                                 .piece = piece,
                                 .guess = {fixture, battle_lock_hint(scenario, battle, fixture)}});
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        offer(listing, command_batter(piece, slot, fixture));
    }
}

static void list_tile_aims(const Listing *listing, int piece) {
    const Rules *rules = listing->scenario->rules;
    const Piece *self = &listing->battle->pieces[piece];
    Tile tile;
    for (int slot = 0; rules->has_ground && slot < MOVE_SLOTS; slot++) {
        const Move *move = squad_move(rules, &self->squad, slot);
        Zone range = zone_of_area(piece_area(self), move ? move->range : 0);
        for (int cursor = 0; scope_next(scope_of(&range), &cursor, &tile);) {
            offer(listing, command_aim(piece, slot, tile));
        }
    }
    const Tercet *tercet = piece_tercet(rules, self, self->squad.lead);
    for (int cursor = 0; tercet && tercet_next_aim(tercet, self->at, &cursor, &tile);) {
        offer(listing, command_tercet(piece, tile));
    }
}

static void list_orders(const Listing *listing, int piece) {
    const Battle *battle = listing->battle;
    if (!piece_takes_orders(battle, &battle->pieces[piece])) {
        if (battle->picking.guesses_left > 0 && battle->picking.piece == piece) {
            list_fixture_uses(listing, piece, battle->picking.fixture);
        }
        return;
    }
    if (piece_may_walk(&battle->pieces[piece])) {
        list_walks(listing, piece);
    }
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        offer(listing, command_switch(piece, slot));
    }
    for (int i = 0; i < MOVE_SLOTS * battle->piece_count; i++) {
        offer(listing, command_move(piece, i % MOVE_SLOTS, i / MOVE_SLOTS));
    }
    list_tile_aims(listing, piece);
    for (int fixture = 0; fixture < battle->fixture_count; fixture++) {
        list_fixture_uses(listing, piece, fixture);
    }
    for (int other = 0; other < battle->piece_count; other++) {
        offer(listing, command_talk(piece, other));
    }
    offer(listing, (Command){.kind = COMMAND_GUARD, .piece = piece});
    offer(listing, (Command){.kind = COMMAND_WAIT, .piece = piece});
}

static void list_answers(const Listing *listing) {
    offer(listing, (Command){.kind = COMMAND_REACT, .reaction = {CHOICE_NOTHING, 0}});
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        offer(listing, (Command){.kind = COMMAND_REACT, .reaction = {CHOICE_MOVE, (uint8_t)slot}});
        offer(listing,
              (Command){.kind = COMMAND_REACT, .reaction = {CHOICE_SWITCH, (uint8_t)slot}});
        offer(listing, (Command){.kind = COMMAND_REPLACE, .slot = slot});
    }
}

static void list_deployments(const Listing *listing) {
    Area start = listing->scenario->start;
    for (int piece = 0; piece < listing->battle->piece_count; piece++) {
        for (int i = 0; i < area_tile_count(start); i++) {
            offer(listing,
                  (Command){.kind = COMMAND_DEPLOY, .piece = piece, .to = area_tile(start, i)});
        }
    }
}

void battle_list_commands(const Scenario *scenario, const Battle *battle, CommandList *out) {
    Listing listing = {scenario, battle, out};
    out->count = 0;
    if (offer(&listing, (Command){.kind = COMMAND_END_TURN})) {
        for (int piece = 0; piece < battle->piece_count; piece++) {
            list_orders(&listing, piece);
        }
    } else if (offer(&listing, (Command){.kind = COMMAND_BEGIN})) {
        list_deployments(&listing);
    } else {
        list_answers(&listing);
    }
}
