/* The stack of screens. */
#include "app/app_inner.h"

static const double VEIL_SECONDS = 0.2;

void app_push(App *app, const ScreenType *type, void *state) {
    ARRAY_PUSH(&app->inner->changes, (StackChange){STACK_PUSH, {type, state, 0}, ""});
}

void app_go(App *app, ScreenRoute route) {
    app->options.open_screen(app, &route);
}

void app_pop(App *app) {
    ARRAY_PUSH(&app->inner->changes, (StackChange){.kind = STACK_POP});
}

void app_pop_to(App *app, const char *name) {
    StackChange change = {.kind = STACK_POP_TO};
    text_copy(change.name, sizeof change.name, name);
    ARRAY_PUSH(&app->inner->changes, change);
}

void app_quit(App *app) {
    ARRAY_PUSH(&app->inner->changes, (StackChange){.kind = STACK_CLEAR});
}

void app_ask_to_quit(App *app) {
    for (int i = app->inner->screens.count - 1; i >= 0; i--) {
        const Screen *screen = &app->inner->screens.items[i];
        if (screen->type->closing && !screen->type->closing(app, screen->state)) {
            return;
        }
    }
    app_quit(app);
}

bool app_keep(App *app) {
    bool kept = true;
    /* From the bottom, so that a battle's autosave replaces its campaign's. */
    for (int i = 0; i < app->inner->screens.count; i++) {
        const Screen *screen = &app->inner->screens.items[i];
        kept &= !screen->type->keep || screen->type->keep(app, screen->state);
    }
    return kept;
}

static Screen *top_screen(const App *app) {
    const AppInner *inner = app->inner;
    return inner->screens.count > 0 ? &inner->screens.items[inner->screens.count - 1] : NULL;
}

const char *app_screen_name(const App *app) {
    const Screen *top = top_screen(app);
    return top ? top->type->name : "";
}

void *app_screen_state(const App *app, const char *name) {
    for (int i = app->inner->screens.count - 1; i >= 0; i--) {
        const Screen *screen = &app->inner->screens.items[i];
        if (text_equal(screen->type->name, name)) {
            return screen->state;
        }
    }
    return NULL;
}

static bool goes_on_popping(const App *app, const StackChange *change, int popped) {
    int count = app->inner->screens.count;
    if (change->kind == STACK_POP_TO) {
        return count > 1 && !text_equal(app_screen_name(app), change->name);
    }
    return count > 0 && (change->kind == STACK_CLEAR || popped == 0);
}

/* Returns whether the whole picture changes. Pushing or popping an overlay does not count. */
static bool apply_change(App *app, const StackChange *change) {
    AppInner *inner = app->inner;
    if (change->kind == STACK_PUSH) {
        ARRAY_PUSH(&inner->screens, change->screen);
        return !change->screen.type->overlay && inner->screens.count > 1;
    }
    bool whole = false;
    for (int popped = 0; goes_on_popping(app, change, popped); popped++) {
        Screen screen = inner->screens.items[--inner->screens.count];
        whole |= !screen.type->overlay;
        if (screen.type->destroy) {
            screen.type->destroy(screen.state);
        }
    }
    return whole;
}

bool app_apply_stack_changes(App *app) {
    AppInner *inner = app->inner;
    bool any = inner->changes.count > 0;
    if (any && top_screen(app)) {
        top_screen(app)->focus = ui_focused(app->ui);
    }
    /* The hooks may ask for more changes. */
    while (inner->changes.count > 0) {
        for (int i = 0; i < inner->changes.count; i++) {
            StackChange change = inner->changes.items[i];
            if (apply_change(app, &change) && !app->settings.reduced_motion) {
                inner->veil_left = VEIL_SECONDS;
            }
        }
        inner->changes.count = 0;
        const Screen *top = top_screen(app);
        ui_change_screen(app->ui, top ? top->focus : 0);
        if (top && top->type->shown) {
            top->type->shown(app, top->state);
        }
    }
    return any;
}

bool app_is_in_menus(const App *app) {
    bool are_menus = app_screen_state(app, "title");
    for (int i = 0; i < app->inner->screens.count; i++) {
        are_menus &= app->inner->screens.items[i].type->is_menu;
    }
    return are_menus;
}
