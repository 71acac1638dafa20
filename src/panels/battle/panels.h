/* The panels over the board. They only show things and report what the player pointed at or asked
 * for; the screen acts on that once the frame is drawn. */
#pragma once

#include "match/orders/orders.h"
#include "panels/battle/battlefield.h"
#include "panels/battle/boss_outlook.h"

typedef enum IntentKind {
    INTENT_NONE,
    INTENT_SELECT, /* piece `value` */
    INTENT_SWITCH, /* to slot `value` */
    INTENT_WAY,    /* choose way `value` */
    INTENT_NEXT,   /* slot `value` comes in after a pivot */
    INTENT_GUARD,
    INTENT_WAIT,
    INTENT_CONFIRM,
    INTENT_BACK,
    INTENT_NEXT_SQUAD,
    INTENT_UNDO,
    INTENT_REDO,
    INTENT_END_TURN,
    INTENT_END_TURN_ANYWAY, /* though some squads are idle */
    INTENT_SHOW_IDLE,
    INTENT_BEGIN, /* the battle, after deployment */
    INTENT_RESTART,
    INTENT_LEAVE,
} IntentKind;

typedef struct Intent {
    IntentKind kind;
    int value;
} Intent;

typedef struct PanelInput {
    Intent intent;
    /* What is hovered, or NONE. */
    int slot;
    int way;
    int exchange;
} PanelInput;

#define NO_PANEL_INPUT ((PanelInput){.slot = NONE, .way = NONE, .exchange = NONE})

/* The piece that the panels along the bottom show. */
typedef struct PanelSubject {
    const Battle *battle;
    int piece;
    const Orders *orders; /* null unless it is being given orders */
} PanelSubject;

static inline const Piece *subject_piece(PanelSubject subject) {
    return &subject.battle->pieces[subject.piece];
}

/* Null unless it is aiming. */
static inline const Aim *subject_aim(PanelSubject subject) {
    return subject.orders && subject.orders->state != AIM_NONE ? &subject.orders->aim : NULL;
}

/* The round, the objective and `turn`, which says whose it is. */
void objective_panel(Battlefield *field, const char *turn);
/* While the goal or the boss is out of view: a button that points that way, and goes there. */
void goal_button(Battlefield *field);
/* The map's hint, or else `fallback` if that is not null. Returns the room left for notes. */
Rect hint_panel(Battlefield *field, const char *fallback);

void squad_panel(Battlefield *field, PanelSubject subject, PanelInput *input);
/* Pills above the squad's panel: its status, ranks and the like. */
void condition_pills(Battlefield *field, const Piece *piece, Rect row);
/* The moves of the member in `slot`, and what else the squad can do. */
void moves_panel(Battlefield *field, PanelSubject subject, int slot, PanelInput *input);

/* One thing to choose. Its emblem is the first that is set of `move`, `figure` and `icon`. */
typedef struct WayCard {
    const char *name;
    const char *detail;
    bool selected;
    const Move *move;
    const Figure *figure;
    const char *icon;
} WayCard;

Touch way_card(Battlefield *field, const char *id, Rect rect, WayCard card);

/* `own_side` goes on the left. */
void exchange_panel(Battlefield *field, const Battle *battle, const Exchange *exchange,
                    int own_side);
/* To spread the work over frames, these two each paint one picture that their panel will need for
 * the figure. They return false once there is none left to paint. */
bool squad_panel_prepare(Battlefield *field, Figure figure);
bool exchange_panel_prepare(Battlefield *field, Figure figure);
/* The forecast for an aimed action. For a move, `exchange` chooses among its targets. */
void option_panel(Battlefield *field, const Battle *battle, const AimOption *option, int exchange);
typedef enum SummaryLength {
    SUMMARY_FULL,  /* "15–19 damage", or "15–19 · KO 54%" */
    SUMMARY_BRIEF, /* "15–19 damage", or "KO 54%" */
    SUMMARY_BARE,  /* "15–19", or "KO 54%": narrow enough for neighbouring tiles */
} SummaryLength;
/* The side must be using a move. */
const char *exchange_summary(Battlefield *field, const Exchange *exchange, int side,
                             SummaryLength length);
const char *option_summary(Battlefield *field, const AimOption *option, SummaryLength length);
/* For a locked aim: its ways, its targets, who comes in after it, and the buttons. */
void confirm_panel(Battlefield *field, PanelSubject subject, PanelInput *input);

/* One answer to a Request. */
typedef struct Answer {
    Command command;
    Forecast forecast; /* of a reaction */
} Answer;

/* All zeros is none. They are worked out again when the match has changed. */
typedef struct Answers {
    Answer items[MOVE_SLOTS + SQUAD_SIZE];
    int count;
    int shown;
    unsigned revision;
} Answers;

/* Asks a person for a reaction or a replacement, and gives the answer to the match. */
void request_panel(Battlefield *field, Match *match, Answers *answers, PanelInput *input);
/* Undo and redo, cut off the left of `row`. */
void history_buttons(Ui *ui, const History *history, Rect *row, PanelInput *input);

void boss_panel(Battlefield *field, BossOutlook *outlook);
void boss_state_tooltip(Battlefield *field, Rect rect, const BossState *state);
/* Shows the damage over each squad that stands on the boss's marks. */
void boss_warnings(Battlefield *field, BossOutlook *outlook);
/* Describes the tile under the cursor for the subject. `threats` is how many foes could hit it. */
void terrain_panel(Battlefield *field, Rect rect, const Piece *subject, int threats);
/* Shows the stage's dialogue, if it has one, and returns whether it has. */
bool dialogue_panel(Battlefield *field);
