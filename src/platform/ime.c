#include "platform/ime.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

enum { JAMO_FIRST = 0x3131, JAMO_LAST = 0x318e, SYLLABLE_FIRST = 0xac00, SYLLABLE_LAST = 0xd7a3 };

static bool is_composing_hangul(const Ime *ime) {
    const char *text = ime->preedit;
    int first = (int)utf8_next(&text);
    return in_range(first, JAMO_FIRST, JAMO_LAST) || in_range(first, SYLLABLE_FIRST, SYLLABLE_LAST);
}

static void release_early(Ime *ime) {
    for (int i = 0; i < ime->early.count; i++) {
        ARRAY_PUSH(&ime->ready, ime->early.items[i]);
    }
    ime->early.count = 0;
}

static void end_preedit(Ime *ime) {
    ime->just_ended |= ime->preedit[0] != '\0';
    ime->preedit[0] = '\0';
}

static void add_preedit(Ime *ime, Input input) {
    if (input.text[0]) {
        text_copy(ime->preedit, sizeof ime->preedit, input.text);
        ime->handled[0] = '\0';
    } else {
        end_preedit(ime);
    }
    ARRAY_PUSH(&ime->ready, input);
}

static void add_text(Ime *ime, Input input) {
    if (text_equal(input.text, ime->handled)) {
        ime->handled[0] = '\0';
    } else if (is_composing_hangul(ime) && (unsigned char)input.text[0] <= KEY_DELETE) {
        /* Hangul is never committed as ASCII, so this is the space or digit that follows it. */
        ARRAY_PUSH(&ime->early, input);
    } else {
        end_preedit(ime);
        ARRAY_PUSH(&ime->ready, input);
        release_early(ime);
    }
}

/* Other IMEs use these keys to edit the preedit. A Hangul one commits it and passes them on. */
static bool follows_hangul(Key key) {
    Key plain = key & ~WITH_ANY;
    return key & WITH_CTRL || plain == KEY_TAB || in_range(plain, KEY_DELETE, KEY_RIGHT) ||
           plain == KEY_HOME || plain == KEY_END;
}

/* Keys pressed during a preedit belong to the IME. So does the Enter that ends it, which some IMEs
 * send before the text and others after it. */
static void add_key(Ime *ime, Input input) {
    bool ended_preedit = ime->just_ended && input.key == KEY_ENTER;
    ime->just_ended = false;
    if (!(input.key & ~WITH_ANY) || (!ime->preedit[0] && !ended_preedit)) {
        ARRAY_PUSH(&ime->ready, input);
    } else if (is_composing_hangul(ime) && follows_hangul(input.key)) {
        ARRAY_PUSH(&ime->early, input);
    }
}

/* What the IME is not told of, but which may move the caret or leave the field. */
static bool interrupts(Input input) {
    return input.kind == INPUT_PRESS || input.kind == INPUT_BLUR || input.kind == INPUT_CLOSE ||
           (input.kind == INPUT_KEY_DOWN && key_is_on_pad(input.key));
}

bool ime_add(Ime *ime, Input input) {
    if (ime->preedit[0] && interrupts(input)) {
        Input commit = {.kind = INPUT_TEXT};
        text_copy(commit.text, sizeof commit.text, ime->preedit);
        ARRAY_PUSH(&ime->ready, commit);
        release_early(ime);
        ARRAY_PUSH(&ime->ready, input);
        ime_stop(ime);
        return true;
    }
    if (input.kind == INPUT_COMPOSE) {
        add_preedit(ime, input);
    } else if (input.kind == INPUT_TEXT) {
        add_text(ime, input);
    } else if (input.kind == INPUT_KEY_DOWN) {
        add_key(ime, input);
    } else if (input.kind == INPUT_KEY_UP && ime->early.count > 0) {
        ARRAY_PUSH(&ime->early, input);
    } else if (input.kind != INPUT_NONE) {
        ARRAY_PUSH(&ime->ready, input);
    }
    return false;
}

void ime_pause(Ime *ime) {
    ime->just_ended = false;
    if (!ime->preedit[0]) {
        release_early(ime);
    }
}

void ime_stop(Ime *ime) {
    if (ime->preedit[0]) {
        text_copy(ime->handled, sizeof ime->handled, ime->preedit);
    }
    ime->preedit[0] = '\0';
    ime->early.count = 0;
}

bool ime_take(Ime *ime, Input *out) {
    InputList *ready = &ime->ready;
    if (ready->count == 0) {
        return false;
    }
    *out = ready->items[0];
    memmove(ready->items, ready->items + 1, (size_t)--ready->count * sizeof *out);
    return true;
}

void ime_free(Ime *ime) {
    free(ime->early.items);
    free(ime->ready.items);
}
