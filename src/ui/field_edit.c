#include "ui/field_edit.h"

#include <string.h>

#include "base/utf8.h"

bool edit_wants_key(Key key, bool multiline) {
    Key plain = key & ~WITH_ANY;
    if (plain == KEY_UP || plain == KEY_DOWN) {
        return multiline;
    }
    if (key & WITH_CTRL && plain < KEY_DELETE && plain != KEY_BACKSPACE && plain != KEY_ENTER) {
        return plain && strchr("acvxyz", plain);
    }
    return plain && plain < KEY_PAGE_UP && plain != KEY_TAB && plain != KEY_ESCAPE;
}

/* The start of the character at `at`, or else the end of the text. */
static size_t snap(const char *text, size_t at) {
    return utf8_whole_length(text, strnlen(text, at));
}

void edit_clamp(Editing *editing, const char *text) {
    editing->caret = snap(text, editing->caret);
    editing->anchor = snap(text, editing->anchor);
}

static size_t selection_start(const Editing *editing) {
    return editing->caret < editing->anchor ? editing->caret : editing->anchor;
}

static size_t selection_end(const Editing *editing) {
    return editing->caret + editing->anchor - selection_start(editing);
}

static bool erase_selection(Editing *editing, char *text) {
    size_t start = selection_start(editing);
    size_t end = selection_end(editing);
    memmove(text + start, text + end, strlen(text + end) + 1);
    editing->caret = editing->anchor = start;
    return end > start;
}

bool edit_insert(Editing *editing, TextField field, const char *typed) {
    bool changed = erase_selection(editing, field.text);
    size_t length = strlen(field.text);
    for (uint32_t character; (character = utf8_next(&typed));) {
        if (character == '\r') {
            continue;
        }
        bool is_control = character < ' ' && !(character == '\n' && field.multiline);
        char bytes[UTF8_BYTES_MAX];
        size_t count = (size_t)utf8_encode(is_control ? ' ' : character, bytes);
        if (length + count >= field.size) {
            break;
        }
        char *at = field.text + editing->caret;
        memmove(at + count, at, length - editing->caret + 1);
        memcpy(at, bytes, count);
        length += count;
        editing->anchor = editing->caret += count;
        changed = true;
    }
    return changed;
}

static size_t step_back(const char *text, size_t at, bool word) {
    at = at > 0 ? snap(text, at - 1) : 0;
    while (word && at > 0 && !(strchr(" \n", text[at - 1]) && text[at] != ' ')) {
        at--;
    }
    return at;
}

static size_t step_forward(const char *text, size_t at, bool word) {
    const char *next = text + at;
    utf8_next(&next);
    return (size_t)(next - text) + (word ? strcspn(next, " \n") : 0);
}

static size_t caret_after(const Editing *editing, const char *text, Key key) {
    size_t at = editing->caret;
    bool collapses = editing->anchor != at && !(key & WITH_SHIFT);
    switch (key & ~WITH_ANY) {
    case KEY_LEFT:
        return collapses ? selection_start(editing) : step_back(text, at, key & WITH_CTRL);
    case KEY_RIGHT:
        return collapses ? selection_end(editing) : step_forward(text, at, key & WITH_CTRL);
    case KEY_HOME:
        while (at > 0 && text[at - 1] != '\n') {
            at--;
        }
        return at;
    case KEY_END:
        return at + strcspn(text + at, "\n");
    default:
        return at;
    }
}

static void copy_selection(const Editing *editing, const char *text) {
    Buffer selected = {0};
    size_t start = selection_start(editing);
    if (selection_end(editing) > start) {
        buffer_add(&selected, text + start, selection_end(editing) - start);
        window_set_clipboard(selected.data);
    }
    buffer_free(&selected);
}

bool edit_press(Editing *editing, TextField field, Key key) {
    Key plain = key & ~WITH_ANY;
    if (plain == KEY_LEFT || plain == KEY_RIGHT || plain == KEY_HOME || plain == KEY_END) {
        editing->caret = caret_after(editing, field.text, key);
        editing->anchor = key & WITH_SHIFT ? editing->anchor : editing->caret;
    } else if (plain == KEY_BACKSPACE || plain == KEY_DELETE) {
        if (editing->caret == editing->anchor) {
            editing->caret = (plain == KEY_DELETE ? step_forward : step_back)(
                field.text, editing->caret, key & WITH_CTRL);
        }
        return erase_selection(editing, field.text);
    } else if (key == (WITH_CTRL | 'a')) {
        editing->anchor = 0;
        editing->caret = strlen(field.text);
    } else if (key == (WITH_CTRL | 'c') || key == (WITH_CTRL | 'x')) {
        copy_selection(editing, field.text);
        return plain == 'x' && erase_selection(editing, field.text);
    } else if (key == (WITH_CTRL | 'v')) {
        char *pasted = window_clipboard();
        bool changed = *pasted && edit_insert(editing, field, pasted);
        free(pasted);
        return changed;
    }
    return false;
}
