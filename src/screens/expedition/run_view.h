/* The state of the expedition's screen, and the scenes that it shows in turn. Each scene runs one
 * frame. None changes the run itself: it asks for a decision, which is made once all is drawn. */
#pragma once

#include "match/expedition_session.h"
#include "panels/camp/camp.h"

enum { RUN_GUTTER = 12, RUN_BUTTON_WIDTH = 230 };

typedef enum RunDialog {
    RUN_NO_DIALOG,
    RUN_RELICS,
    RUN_FORGET, /* which move gives way to the one that is chosen */
    RUN_SELL,
    RUN_VOLLEY_CUT, /* what came of a volley during which the game was closed */
    RUN_FEATS,
    RUN_PAST,
    RUN_GIVE_UP,
    RUN_REPLACE, /* a new run would end the one in progress */
} RunDialog;

/* All of this starts afresh with each scene. */
typedef struct RunScene {
    double began;
    int chosen; /* the card or the stop that the main button would take; or NONE */
    RunDialog dialog;
    bool walks; /* on the map, to the chosen stop */
    double walk_began;
    Gains gains; /* of the decision that led here */
    LockNotes notes;
    bool has_scenario; /* of the battle that the party musters for */
    Scenario scenario;
} RunScene;

typedef struct RunView {
    App *app;
    Ui *ui;
    const Rules *rules;
    WordList words;
    ExpeditionData data;
    ExpeditionSession session;
    const Expedition *run; /* the session's */

    bool at_front;
    int rank; /* these two are for the next run */
    char seed_text[SEED_TEXT_SIZE];

    RunScene scene;
    bool shows_party;
    CampScene camp;
    bool has_request;
    Decision request;
    FeatSet new_feats; /* earned in this run since the screen was opened */
    int rank_was_open; /* when the run was entered */

    KeptState fault_state; /* unless it is KEPT_SOUND, the player is asked what to do */
    KeptFile fault_file;
    Error fault;
    double clock;          /* when the time played was last brought up to date */
    double battle_seconds; /* played in the battle that is open */
} RunView;

/* The parts of the screen that a run's bars leave to a scene. */
typedef struct RunRoom {
    Rect middle;
    Rect actions; /* beside the party */
} RunRoom;

/* run_view.c */
/* Makes the decision at once, if it is legal, and tells the player of what came of it. */
void run_decide(RunView *view, Decision decision);
/* Makes it when the frame ends. */
void run_request(RunView *view, Decision decision);
/* Translated, or null. */
const char *run_refusal(const RunView *view, Decision decision);
void run_begin_scene(RunView *view);
/* From the front page into the run. */
void run_enter(RunView *view);
void run_go_to_front(RunView *view);
void run_report_unsaved(RunView *view, const Error *error);
Figure run_hero_figure(const RunView *view, int hero);
const char *run_hero_name(const RunView *view, int hero);
/* The lead of the first squad that stands, or NONE during the draft. */
int run_leader(const RunView *view);

/* kept_files.c */
/* Reads that file and those after it, and stops at one that is not sound. */
void kept_files_open(RunView *view, KeptFile first);
void kept_files_ask(RunView *view);

/* bars.c */
/* Fills the screen with a scene, or with the land's if `name` is empty. */
void bars_backdrop(const RunView *view, const char *name);
/* The land, relics, gold and undos. Returns the room below. */
Rect bars_top(RunView *view);
/* That, and the party along the foot. */
RunRoom bars_around(RunView *view);
/* Cuts a button off the right of `actions`. */
bool bars_action(const RunView *view, const char *id, Rect *actions, Button button);
/* A title over a line of explanation, cut off the top of `room`. */
void bars_heading(const RunView *view, Rect *room, const char *title, const char *note);
void bars_relics_dialog(RunView *view);

void front_frame(RunView *view);
void feats_dialog(RunView *view);
void past_runs_dialog(RunView *view);
/* A seed, and a button "ID" that copies it. */
void seed_row(const RunView *view, const char *id, Rect row, const Seed *seed);
/* A feat with what it unlocks, on a card FEAT_HEIGHT high. */
enum { FEAT_HEIGHT = 66 };
void feat_draw(const RunView *view, Rect card, int index, bool is_earned);

void draft_frame(RunView *view);
void land_map_frame(RunView *view);
/* What the player can know of a stop beforehand. */
void stop_preview_draw(const RunView *view, Rect plate, int row, const Stop *stop);
/* Before a battle, or whenever the player looks at the party. */
void muster_frame(RunView *view);
void prize_frame(RunView *view);
void shop_frame(RunView *view);
void campfire_frame(RunView *view);
/* An event's options, and then its outcome. */
void encounter_frame(RunView *view);
/* A rune lock or a ballista range. */
void trial_frame(RunView *view);
void trial_cut_short_dialog(RunView *view);
void summary_frame(RunView *view);
