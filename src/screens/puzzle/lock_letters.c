/* The letters of a lock: their marks, their tiles, and the alphabet to type or click. */
#include "screens/puzzle/lock_panel.h"

#include <string.h>

#include "platform/audio/audio.h"

enum { ALPHABET_ROWS = 3, ALPHABET_COLUMNS = 9, TILE_GAP = 5, TILE_RADIUS = 6 };

typedef enum LetterMark { MARK_NONE, MARK_OUT, MARK_IN } LetterMark;

static LetterMark mark_among(uint32_t in, uint32_t out, char letter) {
    return in & letter_bit(letter) ? MARK_IN : out & letter_bit(letter) ? MARK_OUT : MARK_NONE;
}

static LetterMark proven_mark(const RuneLock *lock, char letter) {
    return mark_among(rune_lock_present_letters(lock), rune_lock_absent_letters(lock), letter);
}

static LetterMark shown_mark(const LockPanel *panel, char letter) {
    LetterMark proven = proven_mark(&panel->lock, letter);
    return proven != MARK_NONE ? proven : mark_among(panel->notes.in, panel->notes.out, letter);
}

void lock_letter_draw(const LockPanel *panel, Ui *ui, Rect rect, char letter, bool lit) {
    static const struct {
        Pixel face;
        Pixel lip;
        Pixel ink;
    } looks[] = {
        [MARK_NONE] = {0xffd6ced0, 0xff857e98, COLOUR_INK},
        [MARK_OUT] = {0xff332b52, 0xff241e3e, COLOUR_FAINT},
        [MARK_IN] = {0xff8fdc6c, 0xff3c8c44, COLOUR_INK},
    };
    LetterMark mark = shown_mark(panel, letter);
    Rect face = rect_inset(rect, 1, 1);
    ui_rounded(ui, rect, TILE_RADIUS + 1, COLOUR_EDGE);
    ui_rounded(ui, face, TILE_RADIUS, looks[mark].lip);
    face.height -= rect.height / 10;
    ui_rounded(ui, face, TILE_RADIUS, pixel_mix(looks[mark].face, COLOUR_TEXT, lit ? 110 : 0));
    int size = min_int(rect.width, rect.height) * 11 / 20;
    ui_label(ui, face, ui_format(ui, "%c", letter - 'a' + 'A'),
             STYLE(FACE_NAME, size, looks[mark].ink, ALIGN_CENTRE));
    if (mark == MARK_OUT) {
        ui_fill(ui, rect_centred(face, face.width * 3 / 4, 2), pixel_with_alpha(COLOUR_BAD, 200));
    } else if (mark == MARK_IN) {
        int side = size * 3 / 4;
        ui_icon(ui, (Rect){rect_right(rect) - side + 2, rect.y - 3, side, side}, "check");
    }
}

void lock_letter_mark(LockPanel *panel, App *app, char letter) {
    if (proven_mark(&panel->lock, letter) != MARK_NONE) {
        audio_play(app->audio, SOUND_REFUSE);
        return;
    }
    uint32_t bit = letter_bit(letter);
    LetterMark was = shown_mark(panel, letter);
    panel->notes.out = (panel->notes.out & ~bit) | (was == MARK_NONE ? bit : 0);
    panel->notes.in = (panel->notes.in & ~bit) | (was == MARK_OUT ? bit : 0);
    audio_play(app->audio, SOUND_PAGE);
}

static bool entry_is_full(const LockPanel *panel) {
    return (int)strlen(panel->entry) == word_length(&panel->lock.secret);
}

/* The focus goes to the Guess button, so that Enter guesses. But for a player who picks letters by
 * moving the focus, it stays on the letters until the word is complete. */
static void choose_letter(LockPanel *panel, App *app, char letter, bool by_focus) {
    if (panel->marking) {
        lock_letter_mark(panel, app, letter);
        return;
    }
    audio_play(app->audio, entry_is_full(panel) ? SOUND_REFUSE : SOUND_RUNE);
    if (!entry_is_full(panel)) {
        panel->entry[strlen(panel->entry)] = letter;
        panel->complaint = NULL;
    }
    if (!by_focus || entry_is_full(panel)) {
        ui_focus(app->ui, "lock.guess");
    }
}

static void letter_frame(LockPanel *panel, App *app, Rect rect, char letter) {
    Ui *ui = app->ui;
    Touch touch = ui_touch(ui, ui_format(ui, "lock.letter.%c", letter), rect, TOUCH_SILENT);
    lock_letter_draw(panel, ui, rect_moved(rect, 0, touch.held ? 2 : 0), letter, touch.hovered);
    if (touch.clicked) {
        choose_letter(panel, app, letter, ui_using_keys(ui));
    } else if (ui_key(ui, letter) || ui_key(ui, WITH_SHIFT | letter)) {
        choose_letter(panel, app, letter, false);
    } else if (touch.focused && ui_key(ui, PAD_Y)) {
        lock_letter_mark(panel, app, letter);
    }
}

static Rect tile_rect(Rect area, int index) {
    Rect row = rect_row(area, index / ALPHABET_COLUMNS, ALPHABET_ROWS, TILE_GAP);
    return rect_column(row, index % ALPHABET_COLUMNS, ALPHABET_COLUMNS, TILE_GAP);
}

/* A right click among the letters marks one, and must not also leave the lock. */
static void mark_by_right_click(LockPanel *panel, App *app, Rect area) {
    Ui *ui = app->ui;
    if (ui_peek_key(ui) || !ui_hovering(ui, area) || !ui_back(ui)) {
        return;
    }
    ui_sound(ui, UI_SOUND_NONE);
    for (int i = 0; i < ALPHABET_SIZE; i++) {
        if (rect_contains(tile_rect(area, i), ui_pointer(ui))) {
            lock_letter_mark(panel, app, (char)('a' + i));
        }
    }
}

void lock_alphabet_frame(LockPanel *panel, App *app, Rect area) {
    Ui *ui = app->ui;
    mark_by_right_click(panel, app, area);
    for (int i = 0; i < ALPHABET_SIZE; i++) {
        letter_frame(panel, app, tile_rect(area, i), (char)('a' + i));
    }
    Button erase = {.icon = "eraser", .tooltip = tr(ui, "Erase a letter"), .key = KEY_BACKSPACE};
    bool erased = ui_button(ui, "lock.erase", tile_rect(area, ALPHABET_SIZE), erase);
    if ((erased || ui_key(ui, PAD_X)) && panel->entry[0]) {
        panel->entry[strlen(panel->entry) - 1] = '\0';
        panel->complaint = NULL;
    }
    if (erased && !ui_using_keys(ui)) {
        ui_focus(ui, "lock.guess");
    }
}
