/* The animations in progress on the board. Each has a start and a length on the show's clock and is
 * drawn from those alone, so it looks the same at any frame rate. */
#pragma once

#include "platform/audio/audio.h"
#include "view/animation/banner.h"
#include "view/animation/flourish.h"
#include "view/animation/tags.h"
#include "view/map/pieces.h"

typedef struct TimeSpan {
    double start;
    double seconds;
} TimeSpan;

/* A piece can be in one motion of each kind at the same time. */
typedef enum MotionKind {
    MOTION_WALK,  /* came from `way`; in a bound `amount` tenths of a tile high */
    MOTION_SLIDE, /* the same, pushed */
    MOTION_LUNGE, /* toward `way`, and back */
    MOTION_CAST,
    MOTION_HOP,
    MOTION_CHEER,
    MOTION_LEAP, /* high, and lands hard */
    MOTION_FLINCH,
    MOTION_TOPPLE, /* thrown toward `way` */
    MOTION_DODGE,
    MOTION_BRACE,
    MOTION_TERCET, /* all three strike toward `way`; in a close-up, `amount` is the tercet */
    MOTION_BAR,    /* its HP was `amount` higher */
    MOTION_SWITCH, /* slot `amount` was the lead */
    MOTION_ENTER,
    MOTION_EXIT,
} MotionKind;
#define MOTION_KIND_COUNT (MOTION_EXIT + 1)

typedef struct Motion {
    TimeSpan span;
    Spot way; /* in tiles */
    int amount;
} Motion;

typedef enum SparkKind { SPARK_BURST, SPARK_MISSILE, SPARK_CHAIN, SPARK_WAVE } SparkKind;

/* An effect at a place on the map. Lengths are in tiles. */
typedef struct Spark {
    SparkKind kind;
    TimeSpan span;
    FlourishKind flourish;
    Spot at;
    Spot to; /* of a missile or a chain */
    float size;
    float end_size; /* of a wave */
    Pixel colour;
} Spark;

typedef struct SoundDue {
    Sound sound;
    double time;
} SoundDue;

enum { SPARKS_MAX = 192, SOUNDS_DUE_MAX = 24 };

/* All zeros is a still stage. */
typedef struct Show {
    double now;
    double ends;     /* when its last animation ends */
    double hit_stop; /* seconds for which the clock is yet to stand still */
    Motion motions[PIECES_MAX][MOTION_KIND_COUNT];
    Facing facings[PIECES_MAX];
    Spark sparks[SPARKS_MAX]; /* the newest takes the oldest's place */
    int next_spark;
    Tags tags;
    SoundDue sounds[SOUNDS_DUE_MAX];
    int sound_count;
    bool is_aiming; /* the next move is aimed at the tile `aim` */
    Tile aim;
    TimeSpan cut_in; /* of a tercet in close-up */
    TimeSpan shake;
    float shake_size;
    TimeSpan banner;
    Banner banner_words;
} Show;

void show_advance(Show *show, double seconds);
/* Plays the sounds whose time has come. */
void show_play_sounds(Show *show, Audio *audio);
/* A span that starts after `delay`. The show is extended to last until it ends. */
TimeSpan show_span(Show *show, double delay, double seconds);
void show_add_spark(Show *show, Spark spark);
/* From 0 to 1 while the span runs, and outside that at other times. */
float show_progress(const Show *show, TimeSpan span);

Pose show_pose(const Show *show, int piece);
/* The camera as the shaking has displaced it. */
Camera show_shaken(const Show *show, const Camera *camera);
void show_draw_sparks(const Show *show, Ui *ui, const Camera *camera);
/* On the board: the fighters in mid-switch, the sparks, the tags and the banner. */
void show_draw(const Show *show, const DrawContext *draw, const Rules *rules, const Battle *battle);

#define HURT_FLASH 0xc0ffffffU
/* The share of its `way` that a lunge covers, and of its time after which it strikes. */
#define LUNGE_REACH 0.42F
#define LUNGE_STRIKE 0.4F
/* The share of a switch after which the newcomer has landed. */
#define SWITCH_LANDING 0.68F
