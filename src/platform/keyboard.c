#include "platform/keyboard.h"

#include <ctype.h>

static const struct {
    SDL_Keycode code;
    Key key;
} special_keys[] = {
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_EQUALS, '='},
    {SDLK_KP_PLUS, '='},
    {SDLK_MINUS, '-'},
    {SDLK_KP_MINUS, '-'},
    {SDLK_0, '0'},
    {SDLK_KP_0, '0'},
};

/* The character at this position on a US keyboard, or 0. */
static Key us_key_at(SDL_Scancode position) {
    const char *name = SDL_GetScancodeName(position);
    return name[0] && !name[1] ? tolower((unsigned char)name[0]) : 0;
}

static Key plain_key(SDL_Keysym keysym) {
    for (int i = 0; i < COUNT_OF(special_keys); i++) {
        if (special_keys[i].code == keysym.sym) {
            return special_keys[i].key;
        }
    }
    if (in_range(keysym.sym, SDLK_F1, SDLK_F12)) {
        return KEY_F1 + (keysym.sym - SDLK_F1);
    }
    if (in_range(keysym.sym, SDLK_KP_1, SDLK_KP_9)) {
        return '1' + (keysym.sym - SDLK_KP_1);
    }
    /* A key that types no ASCII, such as a Cyrillic letter, goes by its position. */
    return in_range(keysym.sym, 1, KEY_DELETE) ? keysym.sym : us_key_at(keysym.scancode);
}

static Key modifiers_of(SDL_Keysym keysym) {
    return (keysym.mod & KMOD_SHIFT ? WITH_SHIFT : 0) |
           (keysym.mod & (KMOD_CTRL | KMOD_GUI) ? WITH_CTRL : 0) |
           (keysym.mod & KMOD_LALT ? WITH_ALT : 0);
}

Key keyboard_key(SDL_Keysym keysym) {
    return plain_key(keysym) | modifiers_of(keysym);
}

/* SDL does not tell what a key types with Shift, so the layouts are recognised by one key each. */
static Key plain_alias(SDL_Keysym keysym, KeyboardLayout *layout) {
    bool is_french = layout(SDL_SCANCODE_Q) == 'a';
    bool is_japanese = layout(SDL_SCANCODE_EQUALS) == '^';
    bool shifted = keysym.mod & KMOD_SHIFT;
    SDL_Scancode position = keysym.scancode;
    Key plain = plain_key(keysym);
    if (is_french && in_range((int)position, SDL_SCANCODE_1, SDL_SCANCODE_0)) {
        return position == SDL_SCANCODE_6 && !shifted ? '-' : us_key_at(position);
    }
    if (is_french && plain == ';') {
        return '.';
    }
    if (position == SDL_SCANCODE_SLASH && plain == '.' && shifted) {
        return ','; /* Russian */
    }
    if (in_range(keysym.sym, SDLK_KP_1, SDLK_KP_0)) {
        return plain; /* Shift gives the digit while Num Lock is off */
    }
    bool types_plus_or_equals =
        is_japanese ? plain == '-' || plain == ';'
                    : plain == '=' || (plain == '0' && layout(SDL_SCANCODE_EQUALS) != '=');
    if (plain == '+' || (shifted && types_plus_or_equals)) {
        return '=';
    }
    bool is_at_zoom_key = position == SDL_SCANCODE_MINUS || position == SDL_SCANCODE_EQUALS;
    return is_at_zoom_key && !shifted && plain != '-' && plain != '=' ? us_key_at(position) : 0;
}

Key keyboard_alias(SDL_Keysym keysym, KeyboardLayout *layout) {
    Key alias = plain_alias(keysym, layout);
    return alias ? alias | (modifiers_of(keysym) & ~WITH_SHIFT) : 0;
}

SDL_Keysym keyboard_keysym(Key key) {
    Key plain = key & ~WITH_ANY;
    SDL_Keysym keysym = {
        .sym = plain >= KEY_F1 ? SDLK_F1 + (plain - KEY_F1) : plain,
        .mod = (key & WITH_SHIFT ? KMOD_LSHIFT : 0) | (key & WITH_CTRL ? KMOD_LCTRL : 0) |
               (key & WITH_ALT ? KMOD_LALT : 0),
    };
    for (int i = COUNT_OF(special_keys) - 1; i >= 0; i--) {
        keysym.sym = special_keys[i].key == plain ? special_keys[i].code : keysym.sym;
    }
    return keysym;
}
