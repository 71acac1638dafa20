/* The numbers and words that float over fighters. A tag never covers the fighter that it concerns:
 * it stands over the head, or under the feet where that is clearer. A new one pushes the
 * older ones further out. */
#pragma once

#include "ui/ui.h"
#include "view/map/camera.h"

#define TAG_SECONDS 0.95

/* Lengths are in tiles. */
typedef struct Tag {
    double start;
    Spot at;         /* the middle of what it concerns */
    float clearance; /* from there to the top and the bottom of that thing */
    bool hangs;      /* it would rather be below, if there is room */
    float size;
    Pixel colour;
    char text[96];
} Tag;

enum { TAGS_MAX = 64 };

/* All zeros has none. */
typedef struct Tags {
    Tag items[TAGS_MAX]; /* the newest takes the oldest's place */
    int next;
} Tags;

void tags_add(Tags *tags, Tag tag);
/* When the last of them will have gone, or 0. */
double tags_end(const Tags *tags);

typedef struct PlacedTag {
    const Tag *tag;
    const Texture *picture;
    Rect rect; /* in pixels */
} PlacedTag;

/* Those that show at `now`, the newest first. Returns their number. */
int tags_lay_out(const Tags *tags, Ui *ui, const Camera *camera, double now,
                 PlacedTag out[TAGS_MAX]);
void tags_draw(const Tags *tags, Ui *ui, const Camera *camera, double now);
