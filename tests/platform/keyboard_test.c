/* The symbols and positions are those that SDL 2.26 reports under X11. */
#include "support/test.h"

#include "platform/keyboard.h"

static SDL_Keycode american(SDL_Scancode position) {
    return position == SDL_SCANCODE_Q ? 'q' : '=';
}

static SDL_Keycode german(SDL_Scancode position) {
    return position == SDL_SCANCODE_Q ? 'q' : SDLK_SCANCODE_MASK;
}

static SDL_Keycode spanish(SDL_Scancode position) {
    return position == SDL_SCANCODE_Q ? 'q' : 0xa1;
}

static SDL_Keycode french(SDL_Scancode position) {
    return position == SDL_SCANCODE_Q ? 'a' : '=';
}

static SDL_Keycode japanese(SDL_Scancode position) {
    return position == SDL_SCANCODE_Q ? 'q' : '^';
}

static SDL_Keycode russian(SDL_Scancode position) {
    return position == SDL_SCANCODE_Q ? 0x439 : '=';
}

TEST(the_key_that_types_a_shortcuts_symbol_stands_for_it_on_each_layout) {
    static const struct {
        KeyboardLayout *layout;
        SDL_Scancode position;
        SDL_Keycode symbol;
        Uint16 held;
        Key meaning;
    } presses[] = {
        {american, SDL_SCANCODE_EQUALS, '=', KMOD_LSHIFT, '='},
        {american, SDL_SCANCODE_0, '0', KMOD_LSHIFT, WITH_SHIFT | '0'},
        {american, SDL_SCANCODE_MINUS, '-', KMOD_LSHIFT, WITH_SHIFT | '-'},
        {american, SDL_SCANCODE_6, '6', 0, '6'},
        {american, SDL_SCANCODE_SEMICOLON, ';', 0, ';'},
        {american, SDL_SCANCODE_KP_1, SDLK_KP_1, KMOD_NUM, '1'},
        {american, SDL_SCANCODE_KP_9, SDLK_KP_9, KMOD_LSHIFT, '9'},
        {american, SDL_SCANCODE_KP_0, SDLK_KP_0, 0, '0'},
        {german, SDL_SCANCODE_0, '0', KMOD_LSHIFT, '='},
        {german, SDL_SCANCODE_RIGHTBRACKET, '+', 0, '='},
        {german, SDL_SCANCODE_SLASH, '-', 0, '-'},
        {german, SDL_SCANCODE_Y, 'z', KMOD_LCTRL, WITH_CTRL | 'z'},
        {spanish, SDL_SCANCODE_0, '0', KMOD_RSHIFT, '='},
        {spanish, SDL_SCANCODE_EQUALS, 0xa1, 0, '='},
        {french, SDL_SCANCODE_6, '6', 0, '-'},
        {french, SDL_SCANCODE_6, '6', KMOD_LSHIFT, '6'},
        {french, SDL_SCANCODE_1, '&', 0, '1'},
        {french, SDL_SCANCODE_M, ',', 0, ','},
        {french, SDL_SCANCODE_COMMA, ';', KMOD_LSHIFT, '.'},
        {french, SDL_SCANCODE_KP_6, SDLK_KP_6, KMOD_NUM, '6'},
        {japanese, SDL_SCANCODE_MINUS, '-', KMOD_LSHIFT, '='},
        {japanese, SDL_SCANCODE_MINUS, '-', 0, '-'},
        {japanese, SDL_SCANCODE_SEMICOLON, ';', KMOD_LSHIFT, '='},
        {japanese, SDL_SCANCODE_EQUALS, '^', 0, '='},
        {russian, SDL_SCANCODE_COMMA, 0x431, 0, ','},
        {russian, SDL_SCANCODE_PERIOD, 0x44e, 0, '.'},
        {russian, SDL_SCANCODE_SLASH, '.', KMOD_LSHIFT, ','},
        {russian, SDL_SCANCODE_Z, 0x44f, KMOD_LCTRL, WITH_CTRL | 'z'},
    };
    for (int i = 0; i < COUNT_OF(presses); i++) {
        SDL_Keysym keysym = {presses[i].position, presses[i].symbol, .mod = presses[i].held};
        Key alias = keyboard_alias(keysym, presses[i].layout);
        Key key = alias ? alias : keyboard_key(keysym);
        ck_assert_msg(key == presses[i].meaning, "press %d is %s", i, key_name(key).text);
    }
}
