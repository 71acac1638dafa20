/* The letters of a lock panel: their marks, their tiles, and the alphabet to type or click. */
#pragma once

#include "screens/puzzle/lock_panel.h"

enum { ALPHABET_HEIGHT = 178 };

/* A tile that shows the letter's mark by shape and colour. */
void lock_letter_draw(const LockPanel *panel, Ui *ui, Rect rect, char letter, bool lit);
/* From no mark to out, to in, and round again. What the answers prove cannot be changed. */
void lock_letter_mark(LockPanel *panel, App *app, char letter);
/* The alphabet, whose ids are "lock.letter.a" and so on, and the keyboard's letters. */
void lock_alphabet_frame(LockPanel *panel, App *app, Rect area);
