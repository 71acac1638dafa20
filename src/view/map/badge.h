/* One small picture on a piece, such as its plate or a reserve's pip. It is described apart from
 * its pixels, so that a window and a picture file can show the same. */
#pragma once

#include "platform/font.h"
#include "view/art/art.h"

/* What a selected squad, or a foe under the pointer, could do to a piece. */
typedef enum Matchup {
    MATCHUP_NONE, /* it is out of reach */
    MATCHUP_EVEN,
    MATCHUP_STRONG,
    MATCHUP_WEAK,
    MATCHUP_NO_EFFECT,
} Matchup;

typedef enum BadgeKind {
    BADGE_PLATE,      /* an HP bar with its number */
    BADGE_ICON,       /* a drawing; a dot of `colour` where there is none */
    BADGE_PIP,        /* a reserve: `colour`, filled from the bottom */
    BADGE_SHAPED_PIP, /* the same, as its element's drawing */
    BADGE_FALLEN_PIP,
    BADGE_MATCHUP,
    BADGE_METER,  /* a diamond for each member, lit if it counts toward the tercet */
    BADGE_DASHES, /* a dashed frame of `colour` */
} BadgeKind;

typedef struct Badge {
    BadgeKind kind;
    Rect rect;          /* in pixels */
    const char *prefix; /* its drawing is art/icons/PREFIXNAME.svg */
    const char *name;
    Pixel colour;
    Pixel second; /* of a pip's right half, for a second element; or 0 */
    int team;
    int number;    /* a plate's, or NONE for none; a Matchup; or a bit for each lit diamond */
    float filled;  /* 0 to 1 */
    float changed; /* a plate is white from `filled` up to here */
} Badge;

/* A new image of the badge's size. */
Image badge_paint(Art *art, Fonts *fonts, const Badge *badge);
/* A hash of all that its pixels depend on. */
uint64_t badge_key(const Badge *badge);
/* An HP bar in a team's colour, or in gold once it is low. `shown` lags behind in an animation. */
Badge badge_plate(Rect rect, int hp, float shown, int full, int team);
