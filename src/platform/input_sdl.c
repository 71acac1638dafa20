#include "platform/input_sdl.h"

#include <math.h>

#include "base/text.h"
#include "platform/keyboard.h"

static Input from_key(const SDL_KeyboardEvent *event) {
    return (Input){
        .kind = event->type == SDL_KEYDOWN ? INPUT_KEY_DOWN : INPUT_KEY_UP,
        .key = keyboard_key(event->keysym),
        .alias = keyboard_alias(event->keysym, SDL_GetKeyFromScancode),
        .repeat = event->repeat,
    };
}

static Input from_button(const SDL_MouseButtonEvent *event) {
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_RIGHT) {
        return (Input){0};
    }
    return (Input){
        .kind = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE,
        .at = {event->x, event->y},
        .button = (MouseButton)(MOUSE_LEFT + event->button - SDL_BUTTON_LEFT),
        .clicks = event->clicks,
    };
}

/* A touchpad has fingers too, but they move the mouse. */
static Input from_finger(InputKind kind, const SDL_TouchFingerEvent *event, Point size) {
    if (SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return (Input){0};
    }
    return (Input){
        .kind = kind,
        .at = {(int)lroundf(event->x * (float)size.x), (int)lroundf(event->y * (float)size.y)},
        .finger = (int)event->fingerId,
        .moment = event->timestamp,
    };
}

static Input from_text(InputKind kind, const char *text) {
    Input input = {.kind = kind};
    text_copy(input.text, sizeof input.text, text);
    return input;
}

static InputKind from_window(Uint8 event) {
    switch (event) {
    case SDL_WINDOWEVENT_LEAVE:
        return INPUT_LEAVE;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        return INPUT_BLUR;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        return INPUT_FOCUS;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        return INPUT_REDRAW;
    default:
        return INPUT_NONE;
    }
}

Input input_from_sdl(const SDL_Event *event, Point window_size) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return (Input){.kind = INPUT_MOVE, .at = {event->motion.x, event->motion.y}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return from_button(&event->button);
    case SDL_MOUSEWHEEL:
        return (Input){.kind = INPUT_WHEEL, .wheel = event->wheel.y};
    case SDL_FINGERDOWN:
        return from_finger(INPUT_FINGER_DOWN, &event->tfinger, window_size);
    case SDL_FINGERMOTION:
        return from_finger(INPUT_FINGER_MOVE, &event->tfinger, window_size);
    case SDL_FINGERUP:
        return from_finger(INPUT_FINGER_UP, &event->tfinger, window_size);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return from_key(&event->key);
    case SDL_TEXTINPUT:
        return from_text(INPUT_TEXT, event->text.text);
    case SDL_TEXTEDITING:
        return from_text(INPUT_COMPOSE, event->edit.text);
    case SDL_WINDOWEVENT:
        return (Input){.kind = from_window(event->window.event)};
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        return (Input){.kind = INPUT_REDRAW};
    case SDL_DROPFILE:
        return (Input){.kind = INPUT_DROP, .path = event->drop.file};
    case SDL_QUIT:
        return (Input){.kind = INPUT_CLOSE};
    default:
        return (Input){0};
    }
}

static SDL_Event to_key(Input input) {
    return (SDL_Event){.key = {.type = input.kind == INPUT_KEY_DOWN ? SDL_KEYDOWN : SDL_KEYUP,
                               .repeat = input.repeat,
                               .keysym = keyboard_keysym(input.key)}};
}

static SDL_Event to_button(Input input) {
    return (SDL_Event){
        .button = {.type = input.kind == INPUT_PRESS ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                   .button = (Uint8)(SDL_BUTTON_LEFT + input.button - MOUSE_LEFT),
                   .clicks = (Uint8)input.clicks,
                   .x = input.at.x,
                   .y = input.at.y}};
}

static SDL_Event to_finger(SDL_EventType type, Input input, Point size) {
    return (SDL_Event){.tfinger = {.type = type,
                                   .timestamp = input.moment,
                                   .fingerId = input.finger,
                                   .x = (float)input.at.x / (float)size.x,
                                   .y = (float)input.at.y / (float)size.y}};
}

static SDL_Event to_window(SDL_WindowEventID id) {
    return (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)id}};
}

SDL_Event input_to_sdl(Input input, Point window_size) {
    SDL_Event event = {0};
    switch (input.kind) {
    case INPUT_MOVE:
        return (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = input.at.x, .y = input.at.y}};
    case INPUT_PRESS:
    case INPUT_RELEASE:
        return to_button(input);
    case INPUT_WHEEL:
        return (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = input.wheel}};
    case INPUT_FINGER_DOWN:
        return to_finger(SDL_FINGERDOWN, input, window_size);
    case INPUT_FINGER_MOVE:
        return to_finger(SDL_FINGERMOTION, input, window_size);
    case INPUT_FINGER_UP:
        return to_finger(SDL_FINGERUP, input, window_size);
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
        return to_key(input);
    case INPUT_TEXT:
        event.type = SDL_TEXTINPUT;
        text_copy(event.text.text, sizeof event.text.text, input.text);
        return event;
    case INPUT_COMPOSE:
        event.type = SDL_TEXTEDITING;
        text_copy(event.edit.text, sizeof event.edit.text, input.text);
        return event;
    case INPUT_LEAVE:
        return to_window(SDL_WINDOWEVENT_LEAVE);
    case INPUT_BLUR:
        return to_window(SDL_WINDOWEVENT_FOCUS_LOST);
    case INPUT_DROP:
        return (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(input.path)}};
    case INPUT_CLOSE:
        return (SDL_Event){.type = SDL_QUIT};
    case INPUT_FOCUS:
        return to_window(SDL_WINDOWEVENT_FOCUS_GAINED);
    case INPUT_REDRAW:
        return to_window(SDL_WINDOWEVENT_EXPOSED);
    case INPUT_NONE:
        break;
    }
    return event;
}
