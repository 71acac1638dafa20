#include "panels/random_map.h"

#include <string.h>

#include "base/clock.h"

enum { STEPPER_WIDTH = 116, SEED_WIDTH = 110, FRESH_SEEDS = 1000000 };

typedef struct LastChoice {
    MapRequest request; /* its level is 0 before the first */
    char seed_text[SEED_TEXT_SIZE];
} LastChoice;

static LastChoice *last_choice(App *app) {
    return app_memory(app, "random_map", sizeof(LastChoice));
}

/* A number gives the map that tercet-cli gives for it. Any other text is a seed too. */
static uint64_t seed_of(const char *text) {
    return text[strspn(text, "0123456789")] ? hash_text(0, text) : strtoull(text, NULL, 10);
}

static void draw_fresh_seed(RandomMap *random) {
    uint64_t hash = hash_mix(random->request.seed, (uint64_t)(clock_seconds() * 1000));
    text_format(random->seed_text, sizeof random->seed_text, "%d", hash_below(hash, FRESH_SEEDS));
}

static void regenerate(App *app, RandomMap *random) {
    random_map_close(random);
    random->request.seed = seed_of(random->seed_text);
    random->has_map = generated_playable(&random->map, app->rules, random->request, &random->error);
    LastChoice *last = last_choice(app);
    last->request = random->request;
    text_copy(last->seed_text, sizeof last->seed_text, random->seed_text);
}

void random_map_open(App *app, RandomMap *random) {
    const LastChoice *last = last_choice(app);
    random->request = last->request;
    text_copy(random->seed_text, sizeof random->seed_text, last->seed_text);
    if (random->request.level == 0) {
        random->request.level = GENERATED_LEVEL_DEFAULT;
        draw_fresh_seed(random);
    }
    regenerate(app, random);
}

void random_map_close(RandomMap *random) {
    if (random->has_map) {
        playable_free(&random->map);
    }
    random->has_map = false;
}

/* Cuts a label and the room for its widget from the right of the row. */
static Rect labelled_room(Ui *ui, Rect *row, const char *label, int width) {
    enum { LABEL_WIDTH = 52 };
    Rect room = cut_right(row, width, UI_GAP);
    ui_label(ui, cut_right(row, LABEL_WIDTH, 4), label, style_aligned(STYLE_LABEL, ALIGN_RIGHT));
    return room;
}

void random_map_controls(App *app, Rect row, RandomMap *random) {
    Ui *ui = app->ui;
    Button another = {.label = tr(ui, "Another"), .icon = "dice"};
    Rect button = cut_right(&row, ui_button_width(ui, row.height, another), UI_GAP);
    Rect seed = labelled_room(ui, &row, tr(ui, "Seed"), SEED_WIDTH);
    Rect level = labelled_room(ui, &row, tr(ui, "Level"), STEPPER_WIDTH);
    int kind = random->request.kind;
    bool changed = ui_picker(ui, "random_map.kind", row, &kind,
                             (Choices){map_kind_names, MAP_KIND_COUNT, NULL, true});
    random->request.kind = kind;
    changed |=
        ui_stepper(ui, "random_map.level", level, &random->request.level, (Span){1, LEVEL_MAX, 1});
    changed |= ui_text_field(ui, "random_map.seed", seed,
                             (TextField){random->seed_text, sizeof random->seed_text, "0", false})
                   .changed;
    ui_tooltip(ui, seed, NULL, tr(ui, "The same seed gives the same map, so you can share it."));
    if (ui_button(ui, "random_map.another", button, another)) {
        draw_fresh_seed(random);
        changed = true;
    }
    if (changed) {
        regenerate(app, random);
    }
}
