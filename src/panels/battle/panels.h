/* The panels beside the board. They only show things and report what the player pointed at or asked
 * for; the screen acts on that once the frame is drawn.
 *
 * A panel that is given a pointer to the bar, the tools or the column cuts its own room off it. */
#pragma once

#include "match/orders/answers.h"
#include "match/orders/orders.h"
#include "panels/battle/battlefield.h"
#include "panels/battle/boss_outlook.h"

enum {
    PANEL_GAP = 5,
    PANEL_PADDING = 8,
    CARD_HEIGHT = 38,
    CARD_HEIGHT_MIN = 24,
    SMALL_FIGURE = 46,
    FORECAST_HEIGHT = 132,
    SIDE_EFFECTS_HEIGHT = 32,
    MOVES_PANEL_HEIGHT = 128,
};

typedef enum IntentKind {
    INTENT_NONE,
    INTENT_SELECT, /* piece `value` */
    INTENT_SWITCH, /* to slot `value` */
    INTENT_WAY,    /* choose way `value` */
    INTENT_NEXT,   /* slot `value` comes in after a pivot */
    INTENT_ANSWER, /* give answer `value` to the Request */
    INTENT_STANCE, /* `value` says whether the selected squad is to react by itself */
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
    INTENT_ADVISE,
    INTENT_REVIEW,
    INTENT_GO_BACK, /* to moment `value` of the review */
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
    int step; /* of the advice */
} PanelInput;

#define NO_PANEL_INPUT ((PanelInput){.slot = NONE, .way = NONE, .exchange = NONE, .step = NONE})

/* The piece that the panels in the column show. */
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

/* The room that is still free for panels. */
typedef struct Sidebar {
    Rect bar;   /* above the board */
    Rect tools; /* above the column */
    Rect column;
} Sidebar;

/* Draws the relics, and the empty bar and column. Call it after the board. */
Sidebar sidebar_begin(Battlefield *field);
/* Draws an empty panel, and returns the room inside it. */
Rect sidebar_panel(Ui *ui, Rect *column, int height);

/* The height for a panel that wants `height`: all of `room`, if the rest would be of no use. */
int sidebar_stretched(int room, int height);

/* The width of the strip for every team's relics, at that height; 0 if there are none. */
int relic_shelf_width(const Scenario *scenario, int height);
void relic_shelf(Battlefield *field, Rect shelf);

/* The round, the objective and `turn`, which says whose it is. */
void objective_panel(Battlefield *field, Rect *bar, const char *turn);
/* Describes the tile under the cursor for the subject. `threats` is how many foes could hit it. */
void terrain_panel(Battlefield *field, Rect *bar, const Piece *subject, int threats);
/* While the goal or the boss is out of view: a button that points that way, and goes there. */
void goal_button(Battlefield *field, Rect *tools);
/* The buttons that turn the log and the minimap on. */
void aid_buttons(Battlefield *field, Rect *tools);

/* The map's hint, or else `fallback` if that is not null. It waits while there is no room. */
void hint_panel(Battlefield *field, Rect *column, const char *fallback);
/* What the tile under the cursor does, if it does anything and there is room. */
void ground_panel(Battlefield *field, Rect *column);
/* What the grades of the danger zone mean for that lead, if there is room. */
void danger_key(Battlefield *field, Rect *column, const Member *victim);
/* Fills what is left of the column with the minimap and the log, or the log's newest lines. */
void aid_panels(Battlefield *field, Rect column);
/* Shows the stage's dialogue, if it has one, and returns whether it has. */
bool dialogue_panel(Battlefield *field, Rect column);

void boss_panel(Battlefield *field, Rect *column, BossOutlook *outlook);
void boss_odds_bar(Battlefield *field, Rect bar, const Piece *piece, const BossOdds *odds);
void boss_state_tooltip(Battlefield *field, Rect rect, const BossState *state);

void squad_panel(Battlefield *field, Rect *column, PanelSubject subject, PanelInput *input);
/* To spread the work over frames, this paints one picture that the panels will need for the figure.
 * It returns false once there is none left to paint. */
bool squad_panel_prepare(Battlefield *field, Figure figure);
/* The lead's name, elements and HP. */
void name_row(Battlefield *field, Rect row, const Squad *squad);
/* A piece's status, ranks and the like. */
void condition_pills(Battlefield *field, const Piece *piece, Rect *row);
/* The lead's gait and move points, cut off the right of `row`. */
void move_points(Battlefield *field, Rect *row, const Squad *squad, bool spent);
/* Of every member but the one in slot `lead`. */
void reserve_cards(Battlefield *field, Rect room, PanelSubject subject, int lead,
                   PanelInput *input);
/* Such as "shoves foes". */
const char *entrance_gist(Ui *ui, const Rules *rules, const Entrance *entrance);
bool squad_has_meter(const Rules *rules, const Squad *squad);
/* With `orders`, which may be null, a full meter has the tercet's button. */
void tercet_meter(Battlefield *field, Rect row, const Squad *squad, const Orders *orders,
                  PanelInput *input);
/* The moves, the ability, the item and the talents of the member in `slot`. */
void moves_panel(Battlefield *field, Rect *column, PanelSubject subject, int slot,
                 PanelInput *input);

/* One thing to choose. Its emblem is the first that is set of `move`, `figure` and `icon`. */
typedef struct WayCard {
    const char *name;
    const char *detail; /* left out of a low card */
    bool selected;
    bool deadly; /* the player's fighter is likely to fall by it */
    const Move *move;
    const Figure *figure;
    const char *icon;
} WayCard;

Touch way_card(Battlefield *field, const char *id, Rect rect, WayCard card);

/* The ways of an aim, and the forecast of `option`. `exchange` chooses among a move's targets. */
void aim_panel(Battlefield *field, Rect *column, PanelSubject subject, const AimOption *option,
               int exchange, PanelInput *input);
/* Back, and the button that carries out a locked aim. */
void confirm_buttons(Battlefield *field, Rect row, const AimOption *option, PanelInput *input);
/* The answers to the battle's Request, with the forecast of the one that is shown. */
void request_panel(Battlefield *field, Rect *column, const Battle *battle, Answers *answers,
                   PanelInput *input);

/* These two fill a room of FORECAST_HEIGHT or more. The row of `own_side` is the lower one. */
void exchange_rows(Battlefield *field, Rect room, const Battle *battle, const Exchange *exchange,
                   int own_side);
void option_rows(Battlefield *field, Rect room, const Battle *battle, const AimOption *option,
                 int exchange);
void prose_well(Ui *ui, Rect rect, const char *text);
/* Slides, burns, bystanders and changed ground. The one who acts does so from `user_at`. */
bool has_side_effects(Battlefield *field, const Battle *battle, const Forecast *forecast,
                      Tile user_at);
void side_effects(Battlefield *field, Rect room, const Battle *battle, const Forecast *forecast,
                  Tile user_at);

typedef enum SummaryLength {
    SUMMARY_FULL,  /* "15–19 damage", or "15–19 · KO 54%" */
    SUMMARY_BRIEF, /* "15–19 damage", or "KO 54%" */
    SUMMARY_BARE,  /* "15–19", or "KO 54%": narrow enough for neighbouring tiles */
} SummaryLength;

/* The HP that a side loses by whatever cause, such as "5–7"; null if it loses none. */
const char *loss_text(Ui *ui, const Exchange *exchange, int side);
/* What becomes of the tile that a COMMAND_AIM is aimed at. */
TileForecast aimed_tile(Battlefield *field, const AimOption *option);
/* The side must be using a move or a tercet. */
const char *exchange_summary(Battlefield *field, const Exchange *exchange, int side,
                             SummaryLength length);
const char *option_summary(Battlefield *field, const AimOption *option, SummaryLength length);
/* "Tindra falls 80%", to be shown in red; null if the fighter who acts is in little danger. */
const char *option_peril(Battlefield *field, const AimOption *option);
