#include "screens/puzzle/lock_panel.h"

#include <math.h>
#include <string.h>

#include "platform/audio/audio.h"

enum {
    VAULT_WIDTH = 260,
    VAULT_HEIGHT = 290,
    HISTORY_WIDTH = 340,
    STONE_WIDTH = 84,
    STONE_GAP = 6,
    GEM_WIDTH = 24,
    LONG_AGO = -100,
};

static const double SHAKE_SECONDS = 0.35;
static const double OPENING_SECONDS = 0.7;

LockPanel lock_panel_make(RuneLock lock, int guesses, bool gate) {
    return (LockPanel){.lock = lock,
                       .guesses_left = guesses,
                       .guesses_given = guesses,
                       .gate = gate,
                       .refused_at = LONG_AGO,
                       .answered_at = LONG_AGO};
}

static bool is_finished(const LockPanel *panel) {
    return panel->guesses_left == 0 || rune_lock_is_open(&panel->lock);
}

void lock_panel_guess(LockPanel *panel, App *app, Word word) {
    rune_lock_guess(&panel->lock, word);
    panel->guesses_left--;
    memset(panel->entry, 0, sizeof panel->entry);
    panel->complaint = NULL;
    panel->marking = false;
    panel->answered_at = ui_time(app->ui);
    audio_play(app->audio, rune_lock_is_open(&panel->lock) ? SOUND_LOCK_OPEN : SOUND_LOCK_GUESS);
}

static int shake(Ui *ui, double began) {
    double progress = ui_progress(ui, began, SHAKE_SECONDS);
    return (int)lround(7 * (1 - progress) * sin(progress * 6 * M_PI));
}

static void draw_glints(Ui *ui, Point centre, double progress) {
    enum { GLINTS = 10 };
    for (int i = 0; i < GLINTS && progress < 1; i++) {
        double angle = 2 * M_PI * i / GLINTS;
        double distance = (i % 2 ? 112 : 84) * sqrt(progress);
        int size = 4 * (int)(8 * (1 - progress) + 1);
        Rect at = {centre.x + (int)(distance * cos(angle)), centre.y + (int)(distance * sin(angle)),
                   0, 0};
        ui_picture(ui, rect_centred(at, size, size), PUZZLE_ART("glint"));
    }
}

static void draw_vault(const LockPanel *panel, Ui *ui, Rect rect) {
    bool open = rune_lock_is_open(&panel->lock);
    ui_picture(ui, rect, open ? PUZZLE_ART("vault-open") : PUZZLE_ART("vault"));
    Rect prop = rect_moved(rect_centred(rect, 160, 160), 0, 22);
    prop.x += open ? 0 : shake(ui, panel->answered_at);
    ui_picture(
        ui, prop,
        ui_format(ui, "art/props/%s%s.svg", panel->gate ? "gate" : "chest", open ? "-open" : ""));
    if (open && !panel->gate) {
        ui_picture(ui, prop, PUZZLE_ART("hoard"));
    }
    if (open) {
        draw_glints(ui, rect_centre(rect), ui_progress(ui, panel->answered_at, OPENING_SECONDS));
    }
    ui_rounded_outline(ui, rect, 8, 2, COLOUR_EDGE);
}

static void draw_term(Ui *ui, Rect rect, const char *picture, const char *name, const char *meaning,
                      Pixel colour) {
    Rect side = cut_left(&rect, 48, UI_GAP);
    ui_picture(ui, cut_top(&side, 52, 0), picture);
    ui_label(ui, cut_top(&rect, 24, 0), name, style_coloured(STYLE_NAME, colour));
    ui_prose(ui, rect, meaning, STYLE_PROSE);
}

static void draw_legend(Ui *ui, Rect area) {
    ui_well(ui, area);
    area = rect_inset(area, 12, 12);
    draw_term(ui, cut_top(&area, 66, UI_GAP), PUZZLE_ART("bull"), tr(ui, "Bull"),
              tr(ui, "A right letter in the right place."), COLOUR_GOLD);
    draw_term(ui, cut_top(&area, 66, 0), PUZZLE_ART("cow"), tr(ui, "Cow"),
              tr(ui, "A right letter in the wrong place."), COLOUR_BLUE_LIGHT);
    ui_rule(ui, cut_top(&area, 14, 6));
    ui_prose(ui, area,
             tr(ui, "An answer counts them, but does not say which letters they are. A guess need "
                    "not be a real word. Right-click a letter to mark it as out or in."),
             STYLE_NOTE);
}

static bool is_repeated(const char *letters, char letter) {
    return strchr(letters, letter) != strrchr(letters, letter);
}

static bool repeats_any(const char *letters) {
    for (const char *letter = letters; *letter; letter++) {
        if (is_repeated(letters, *letter)) {
            return true;
        }
    }
    return false;
}

/* Shows the word being entered or, once guessing is over, the last guess. */
static void draw_stones(const LockPanel *panel, Ui *ui, Rect area) {
    const RuneLock *lock = &panel->lock;
    bool finished = is_finished(panel) && lock->kept > 0;
    const char *letters = finished ? lock->guesses[lock->kept - 1].word.letters : panel->entry;
    int length = word_length(&lock->secret);
    int width = min_int(STONE_WIDTH, (area.width + STONE_GAP) / length - STONE_GAP);
    Rect row = rect_centred(area, (width + STONE_GAP) * length - STONE_GAP, width * 10 / 9);
    row.x += shake(ui, panel->refused_at);
    for (int i = 0; i < length; i++) {
        Rect slot = cut_left(&row, width, STONE_GAP);
        if (!letters[i]) {
            ui_picture(ui, slot, PUZZLE_ART("socket"));
            continue;
        }
        bool repeated = is_repeated(letters, letters[i]);
        ui_picture(ui, slot,
                   rune_lock_is_open(lock) ? PUZZLE_ART("stone-lit")
                   : repeated              ? PUZZLE_ART("stone-bad")
                                           : PUZZLE_ART("stone"));
        ui_label(ui, rect_moved(slot, 0, -width / 20), ui_format(ui, "%c", letters[i] - 'a' + 'A'),
                 STYLE(FACE_NAME, width * 3 / 5, COLOUR_INK, ALIGN_CENTRE));
    }
}

static void draw_guesses_left(const LockPanel *panel, Ui *ui, Rect area) {
    ui_label(ui, cut_top(&area, 22, 2),
             tr(ui, "Guesses left: {count}", ARGS(INT_ARG("count", panel->guesses_left))),
             style_centred(style_sized(STYLE_LABEL, 16)));
    Rect row = rect_centred(area, panel->guesses_given * (GEM_WIDTH + 4) - 4, area.height);
    for (int i = 0; i < panel->guesses_given; i++) {
        Rect gem = cut_left(&row, GEM_WIDTH, 4);
        if (i < panel->guesses_left) {
            ui_picture(ui, gem, PUZZLE_ART("gem"));
        } else {
            ui_diamond(ui, rect_inset(gem, 4, 5), COLOUR_BUTTON);
        }
    }
}

static void draw_advice(const LockPanel *panel, Ui *ui, Rect rect) {
    const char *advice = ui_using_gamepad(ui)
                             ? N_("A picks a letter, X erases, Y marks, Start guesses.")
                             : N_("Type a word, or click its letters.");
    Pixel colour = COLOUR_MUTED;
    Word word;
    WordFault fault = rune_lock_read_guess(&panel->lock, panel->entry, &word);
    if (panel->complaint || repeats_any(panel->entry)) {
        advice = panel->complaint ? panel->complaint : word_fault_text(WORD_REPEATS_LETTER);
        colour = COLOUR_BAD;
    } else if (panel->marking) {
        advice = N_("Choose a letter to mark it as out, and again to mark it as in.");
    } else if (fault == WORD_OK && panel->lock.kept > 0) {
        bool fits = rune_lock_fits(&panel->lock, &word);
        advice = fits ? N_("This fits every answer so far.")
                      : N_("This cannot be the word, but its answer may still help.");
        colour = fits ? COLOUR_GOOD : COLOUR_WARNING;
    }
    ui_label(ui, rect, tr(ui, advice), STYLE(FACE_PROSE, 15, colour, ALIGN_CENTRE));
}

/* Null if the entry can be played; otherwise why not, in English. */
static const char *entry_refusal(const LockPanel *panel, Word *out) {
    WordFault fault = rune_lock_read_guess(&panel->lock, panel->entry, out);
    if (fault != WORD_OK) {
        return word_fault_text(fault);
    }
    for (int i = 0; i < panel->lock.kept; i++) {
        if (word_equal(out, &panel->lock.guesses[i].word)) {
            return N_("That word has been tried already.");
        }
    }
    return NULL;
}

static LockRequest submit_entry(LockPanel *panel, App *app) {
    LockRequest request = {.kind = LOCK_REQUEST_GUESS};
    panel->complaint = entry_refusal(panel, &request.word);
    if (panel->complaint) {
        panel->refused_at = ui_time(app->ui);
        ui_sound(app->ui, UI_SOUND_REFUSE);
        request.kind = LOCK_REQUEST_NONE;
    }
    return request;
}

static LockRequest buttons_frame(LockPanel *panel, App *app, Rect area,
                                 const LockWording *wording) {
    Ui *ui = app->ui;
    LockRequest request = {0};
    Rect row = cut_bottom(&area, 42, UI_GAP);
    ui_default_focus(ui, "lock.guess");
    Button guess = {.label = tr(ui, "Guess"), .gold = true};
    if (ui_button(ui, "lock.guess", area, guess) || ui_key(ui, PAD_START)) {
        request = submit_entry(panel, app);
    }
    Button mark = {.label = tr(ui, "Mark letters"),
                   .tooltip = tr(ui, "While this is on, choosing a letter marks it as out or in."),
                   .selected = panel->marking,
                   .key = '1'};
    if (ui_button(ui, "lock.mark", rect_column(row, 0, 3, UI_GAP), mark)) {
        panel->marking = !panel->marking;
        panel->complaint = NULL;
    }
    Button hint = {.label = wording->hint,
                   .icon = "hint",
                   .tooltip = tr(ui, "Spends a guess on a word that fits every answer so far."),
                   .refusal = wording->hint_refusal,
                   .key = '2'};
    if (ui_button(ui, "lock.hint", rect_column(row, 1, 3, UI_GAP), hint)) {
        panel->confirming_hint = panel->guesses_left == 1;
        request.kind = panel->confirming_hint ? LOCK_REQUEST_NONE : LOCK_REQUEST_HINT;
    }
    Button leave = {.label = tr(ui, "Leave"), .tooltip = wording->leave_tooltip, .back = true};
    if (ui_button(ui, "lock.leave", rect_column(row, 2, 3, UI_GAP), leave)) {
        request.kind = LOCK_REQUEST_LEAVE;
    }
    return request;
}

static LockRequest confirm_hint(LockPanel *panel, Ui *ui) {
    Question question = {tr(ui, "Spend the last guess on a hint?"),
                         tr(ui, "A hint opens the lock only if no other word fits the answers."),
                         .answers = {tr(ui, "Take the hint"), tr(ui, "Cancel")}};
    int answer = ui_ask(ui, "lock.last_guess", question);
    panel->confirming_hint = answer == NONE;
    return (LockRequest){.kind = answer == 0 ? LOCK_REQUEST_HINT : LOCK_REQUEST_NONE};
}

LockRequest lock_panel_frame(LockPanel *panel, App *app, Rect area, const LockWording *wording) {
    Ui *ui = app->ui;
    Rect left = cut_left(&area, VAULT_WIDTH, UI_PADDING);
    draw_vault(panel, ui, cut_top(&left, VAULT_HEIGHT, UI_GAP));
    draw_legend(ui, left);
    lock_history_frame(panel, app, cut_right(&area, HISTORY_WIDTH, UI_PADDING));

    Rect face = cut_top(&area, VAULT_HEIGHT, UI_GAP);
    ui_well(ui, face);
    face = rect_inset(face, 12, 12);
    ui_label(ui, cut_top(&face, 36, 0),
             tr(ui, "Find the word: {count} different letters",
                ARGS(INT_ARG("count", word_length(&panel->lock.secret)))),
             style_centred(STYLE_HEADING));
    draw_guesses_left(panel, ui, cut_bottom(&face, 56, UI_GAP));
    Rect advice = cut_bottom(&face, 30, 0);
    draw_stones(panel, ui, face);
    if (is_finished(panel)) {
        bool pressed = puzzle_frame_result(ui, rect_centred(area, area.width - 40, OUTCOME_HEIGHT),
                                           &wording->outcome);
        return (LockRequest){.kind = pressed ? LOCK_REQUEST_CONTINUE : LOCK_REQUEST_NONE};
    }
    draw_advice(panel, ui, advice);
    lock_alphabet_frame(panel, app, cut_top(&area, ALPHABET_HEIGHT, UI_PADDING));
    bool was_confirming = panel->confirming_hint;
    LockRequest request = buttons_frame(panel, app, area, wording);
    return was_confirming ? confirm_hint(panel, ui) : request;
}
