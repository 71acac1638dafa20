/* The key pressed in this frame, and which widget or screen gets it. */
#include "ui/state.h"

#include <string.h>

bool key_confirms(Key key) {
    return key == KEY_ENTER || key == KEY_SPACE || key == PAD_A;
}

Point key_direction(Key key) {
    return (Point){(key == KEY_RIGHT || key == PAD_RIGHT) - (key == KEY_LEFT || key == PAD_LEFT),
                   (key == KEY_DOWN || key == PAD_DOWN) - (key == KEY_UP || key == PAD_UP)};
}

/* A held key that confirms or steps back would run through one screen after another. */
static bool may_repeat(Key key) {
    return !key_confirms(key) && key != KEY_ESCAPE && !(key >= KEY_F1 && key <= KEY_F12);
}

void keys_begin(Ui *ui) {
    const Input *input = &ui->input;
    Key plain = input->key & ~WITH_ANY;
    ui->key = 0;
    if (input->kind == INPUT_BLUR) {
        memset(ui->held_keys, 0, sizeof ui->held_keys);
        ui->modifiers = 0;
    } else if (input->kind == INPUT_PRESS) {
        ui->device = DEVICE_KEYBOARD;
    } else if (input->kind == INPUT_KEY_DOWN || input->kind == INPUT_KEY_UP) {
        bool down = input->kind == INPUT_KEY_DOWN;
        ui->held_keys[plain] = down;
        ui->modifiers = input->key & WITH_ANY;
        if (down && plain && (!input->repeat || may_repeat(plain))) {
            bool is_bound = input->alias && shortcut_of_key(ui->host.settings, input->key);
            ui->key = input->alias && !is_bound ? input->alias : input->key;
            ui->device = key_is_on_pad(plain) ? DEVICE_PAD : DEVICE_KEYBOARD;
        }
    }
}

bool ui_using_gamepad(const Ui *ui) {
    return ui->device == DEVICE_PAD;
}

bool takes_input(const Ui *ui) {
    return modal_being_declared(ui) == ui->last.top_modal;
}

Key ui_peek_key(const Ui *ui) {
    return takes_input(ui) ? ui->key : 0;
}

Key ui_any_key(Ui *ui) {
    Key key = ui_peek_key(ui);
    ui->key = key ? 0 : ui->key;
    return key;
}

static bool is_kept_for_focus(const Ui *ui, Key key) {
    const Widget *focused = widget_find(ui, ui->focus.id);
    if (!focused || focused->kind == WIDGET_WORLD) {
        return false;
    }
    return key_confirms(key) && ui->focus.navigated;
}

bool ui_key(Ui *ui, Key key) {
    return key && ui_peek_key(ui) == key && !is_kept_for_focus(ui, key) && ui_any_key(ui);
}

bool ui_shortcut(Ui *ui, Shortcut shortcut) {
    return ui->key && ui_key(ui, shortcut_key(ui->host.settings, shortcut, ui->device));
}

bool ui_back(Ui *ui) {
    bool right_click = ui->input.kind == INPUT_RELEASE && ui->input.button == MOUSE_RIGHT &&
                       !ui->pointer.dragged && takes_input(ui);
    if (!right_click && !ui_key(ui, KEY_ESCAPE) && !ui_key(ui, PAD_B)) {
        return false;
    }
    ui->input.button = MOUSE_NONE;
    ui_sound(ui, UI_SOUND_BACK);
    return true;
}

int take_step(Ui *ui, bool sideways) {
    Point direction = key_direction(ui_peek_key(ui) & ~WITH_SHIFT);
    int step = sideways ? direction.x : direction.y;
    if (step) {
        ui_any_key(ui);
    }
    return step;
}

bool ui_key_held(const Ui *ui, Key key) {
    Key plain = key & ~WITH_ANY;
    Key modifiers = key & WITH_ANY;
    if (plain && (!ui->held_keys[plain] || !takes_input(ui) || ui->editing.id)) {
        return false;
    }
    return key && (ui->modifiers & modifiers) == modifiers;
}

const char *ui_key_name(Ui *ui, Key key) {
    Key plain = key & ~WITH_ANY;
    /* Other keys have the same label in every language. */
    bool is_word = plain == KEY_BACKSPACE || plain == KEY_SPACE ||
                   in_range(plain, KEY_LEFT, KEY_PAGE_DOWN) || key_is_on_pad(plain);
    KeyName name = key_name(key);
    KeyName bare = key_name(plain);
    int modifiers = (int)(strlen(name.text) - strlen(bare.text));
    return ui_format(ui, "%.*s%s", modifiers, name.text, is_word ? tr(ui, bare.text) : bare.text);
}

const char *ui_shortcut_name(Ui *ui, Shortcut shortcut) {
    return ui_key_name(ui, shortcut_key(ui->host.settings, shortcut, ui->device));
}

bool ui_using_keys(const Ui *ui) {
    return ui->focus.shown;
}

bool ui_global_shortcut(Ui *ui, Shortcut shortcut) {
    bool pressed = ui->key && ui->key == shortcut_key(ui->host.settings, shortcut, ui->device);
    ui->key = pressed ? 0 : ui->key;
    return pressed;
}

const char *ui_dropped_file(Ui *ui) {
    const char *path = ui->input.path;
    ui->input.path = NULL;
    return path;
}

const char *ui_peek_dropped_file(const Ui *ui) {
    return ui->input.path;
}
