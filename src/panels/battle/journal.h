/* The log: each beat of a battle in words. All zeros is an empty one. */
#pragma once

#include "ui/widgets.h"
#include "view/text/narrate.h"

typedef struct JournalLine {
    const char *text;
    Pixel colour;
    int height; /* once wrapped in the panel; 0 until it is measured */
} JournalLine;

typedef struct Journal {
    ARRAY(JournalLine) lines;
    Arena texts;
    double measured_scale;
    int scrolled_count; /* how many lines there were when the panel last followed them */
} Journal;

/* Takes one beat. `before` is the battle that it is about to be played on. */
void journal_add(Journal *journal, const Narrator *narrator, const Battle *before,
                 const Event *events, int count);
/* Leaves it empty and usable. */
void journal_clear(Journal *journal);

/* The whole log, scrolling. */
void journal_list(Journal *journal, Ui *ui, Rect room);
/* Only the newest lines, as many as fit. */
void journal_ticker(const Journal *journal, Ui *ui, Rect room);
