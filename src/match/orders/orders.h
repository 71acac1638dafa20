/* What a person is in the middle of telling a squad: the selection, the move held ready and the
 * aim that awaits confirmation. It turns clicks on tiles into commands. No drawing.
 *
 * Call orders_refresh after the battle has changed by any other way. */
#pragma once

#include "match/match.h"
#include "match/orders/aim.h"

typedef enum AimState {
    AIM_NONE,
    AIM_PREVIEW, /* the pointer is on the target */
    AIM_LOCKED,  /* it was clicked; another click carries it out */
} AimState;

typedef struct Orders {
    Match *match;
    int piece; /* selected, to command or only to look at; or NONE */
    int armed; /* the way picked before any target; or NONE */
    AimState state;
    Aim aim;
    Tile pointed;  /* or NO_TILE */
    Tile approach; /* the last tile of the reach that was pointed at */
    Reach reach;   /* of the selected piece, with its present lead */
    /* For each way: a bit for each piece and each fixture that it could be used on. */
    PieceSet pieces_in_reach[WAY_COUNT];
    unsigned fixtures_in_reach[WAY_COUNT];
    bool has_target[WAY_COUNT]; /* one of those, or an empty tile */
    unsigned revision;          /* of the match, when all this was worked out */
} Orders;

/* What came of a click, for the screen to sound or follow up. */
typedef enum Response {
    RESPONSE_NONE,
    RESPONSE_REFUSED,
    RESPONSE_SELECTED,
    RESPONSE_DESELECTED,
    RESPONSE_OWN_TILE, /* on the squad that is selected already */
    RESPONSE_AIMED,
    RESPONSE_CONFIRMED, /* call orders_confirm */
    RESPONSE_GIVEN,
    RESPONSE_REWOUND, /* a step was taken back, and perhaps another given */
} Response;

void orders_begin(Orders *orders, Match *match);
void orders_refresh(Orders *orders);

/* Whether the selected piece takes orders now. */
bool orders_commanding(const Orders *orders);
bool orders_can_walk_to(const Orders *orders, Tile tile);
/* Whether the tile is empty, and that way could be aimed at it from somewhere in the reach. */
bool orders_can_aim_at(const Orders *orders, int way, Tile tile);
/* The way that the selected squad would walk, its own tile first. Returns 0 for no walk. */
int orders_path(const Orders *orders, Tile out[PATH_TILES_MAX]);
/* Why that way cannot be armed, as a sentence to translate and show; or null. */
const char *orders_way_refusal(const Orders *orders, int way);
const char *orders_switch_refusal(const Orders *orders, int slot);
bool orders_switch_is_free(const Orders *orders);

void orders_select(Orders *orders, int piece);
void orders_point(Orders *orders, Tile tile);
Response orders_click(Orders *orders, Tile tile);
/* Gives up the aim, then the armed move, the walk, the free switch and the selection. */
Response orders_back(Orders *orders);
/* Picks the move of a locked aim; otherwise holds it ready, or puts it down again. */
Response orders_choose_way(Orders *orders, int way);
/* Puts that member in front: in a locked aim, or at once. */
Response orders_switch(Orders *orders, int slot);
/* COMMAND_GUARD or COMMAND_WAIT. */
Response orders_give(Orders *orders, CommandKind kind);
/* Carries out the locked aim. A guess or a volley needs the player's hand, so it only brings the
 * squad there, and returns true with the action in `puzzle`. */
bool orders_confirm(Orders *orders, Command *puzzle);

/* An idle squad could still walk, or has a foe in range. */
int battle_idle_count(const Scenario *scenario, const Battle *battle);
/* The next ready squad after the selected one, idle ones first; or NONE. `step` is 1 or -1. */
int orders_next_squad(const Orders *orders, int step);
