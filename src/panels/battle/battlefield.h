/* The displayed board with its camera, cursor and log, shared by the battle and replay screens.
 * Everything here reads the displayed battle, never the real one.
 *
 *     battlefield_begin_frame, then stage_update, highlights_draw and the panels */
#pragma once

#include "app/app.h"
#include "content/saves/record.h"
#include "content/tiled/map.h"
#include "match/orders/aim.h"
#include "panels/battle/journal.h"
#include "view/animation/stage.h"

#define BATTLEFIELD_ID "battle.board"

/* The three parts of the screen, in units. Every panel lies in the bar or the column. */
typedef struct HudLayout {
    Rect bar;
    Rect column;
    Rect shelf;    /* of relics; it may have no width */
    Rect viewport; /* the board's */
} HudLayout;

typedef struct Battlefield {
    App *app;
    Ui *ui;
    const Scenario *scenario;
    TiledMap document; /* for drawing other tilesets */
    BattleStage *stage;
    Camera camera;
    bool zoomed; /* by the player; until then the zoom follows the size of the window */
    Overlay overlay;
    Narrator narrator;
    Journal journal;
    HudLayout layout;
    Tile cursor;          /* follows the pointer or the keys; stays put over a panel */
    bool pointing;        /* the cursor is in use */
    int subject;          /* the piece that was last pointed at, selected or seen to act; or NONE */
    unsigned revision;    /* changes whenever the displayed battle does */
    uint64_t closed_note; /* the hash of the text of the hint that the player closed */
    bool shows_log;
    bool shows_minimap;
    /* Of the dialogue on show */
    int line;
    int page; /* of a line that is too long for the panel */
    double page_seconds;
    bool looked_away; /* to a speaker, from `looked_from` */
    Spot looked_from;
} Battlefield;

/* A Battlefield must not move while it is open. It borrows `battle`. */
void battlefield_open(Battlefield *field, App *app, const LoadedBattle *battle,
                      const Battle *shown);
void battlefield_close(Battlefield *field);

static inline const Battle *battlefield_battle(const Battlefield *field) {
    return stage_shown(field->stage);
}

static inline const Rules *battlefield_rules(const Battlefield *field) {
    return field->scenario->rules;
}

/* Jumps to the state that the events lead to from `start`, and rebuilds the log from them. */
void battlefield_jump(Battlefield *field, const Battle *start, const Event *events, int count);
/* Lays the panels out, pans and zooms, and moves the cursor. */
WorldInput battlefield_begin_frame(Battlefield *field);
/* The piece under the cursor, or NONE. */
int battlefield_pointed_piece(const Battlefield *field);
/* Moves the camera only if some of the area is out of view, and then shows what is around it too.
 */
void battlefield_reveal(Battlefield *field, Area area);
/* Brings the piece into view; the cursor too, for a player at the keys. */
void battlefield_look_at(Battlefield *field, int piece);
/* The boss for the panel: the subject if it is one, else the first on the board; or NONE. */
int battlefield_boss(const Battlefield *field);
DrawContext battlefield_draw_context(const Battlefield *field);
void battlefield_play_music(const Battlefield *field);
