#include "bench.h"

static const char *const elements[] = {"Fire", "Water", "Grass"};
static const char *const icons[] = {"element-fire", "element-water", "element-grass"};

static void run_world(Ui *ui, Bench *bench) {
    WorldInput world = ui_world(ui, "world", ui_screen(ui));
    bench->world_clicks += world.clicked != MOUSE_NONE;
    bench->world_edge = world.edge;
    bench->zooms += ui_shortcut(ui, SHORTCUT_ZOOM_IN);
    bench->world_wheel += world.wheel;
    bench->world_confirms += world.confirmed;
    bench->world_drag.x += world.drag.x;
    bench->world_drag.y += world.drag.y;
    bench->world_steps.x += world.step.x;
    bench->world_steps.y += world.step.y;
}

static void run_controls(Ui *ui, Bench *bench, Rect area) {
    Choices choices = {elements, COUNT_OF(elements), icons, false};
    bench->presses += ui_button(ui, "go", cut_top(&area, 48, UI_GAP),
                                (Button){.label = "End turn", .gold = true});
    bench->undos += ui_button(ui, "undo", cut_top(&area, UI_ROW, UI_GAP),
                              (Button){.label = "Undo", .icon = "undo", .shortcut = SHORTCUT_UNDO});
    bench->presses += ui_button(ui, "refused", cut_top(&area, UI_ROW, UI_GAP),
                                (Button){.label = "Switch", .refusal = "It cannot swim."});
    bench->asking |= ui_button(ui, "ask", cut_top(&area, UI_ROW, UI_GAP), (Button){.label = "Ask"});
    ui_toggle(ui, "check", cut_top(&area, UI_ROW, UI_GAP), "Edge pan", &bench->checked);
    ui_slider(ui, "slider", cut_top(&area, UI_ROW, UI_GAP), &bench->amount, (Span){0, 100, 5});
    ui_stepper(ui, "stepper", cut_top(&area, UI_ROW, UI_GAP), &bench->amount, (Span){0, 100, 1});
    ui_tabs(ui, "tabs", cut_top(&area, UI_ROW, UI_GAP), &bench->tab, choices);
    ui_picker(ui, "picker", cut_top(&area, UI_ROW, UI_GAP), &bench->picked, choices);
    FieldResult name = ui_text_field(ui, "name", cut_top(&area, UI_ROW, UI_GAP),
                                     (TextField){bench->name, sizeof bench->name, "Name", false});
    bench->entered += name.entered;
    bench->finished += name.finished;
    ui_text_field(ui, "story", cut_top(&area, 80, UI_GAP),
                  (TextField){bench->story, sizeof bench->story, NULL, true});
    ui_bar(ui, cut_top(&area, 14, UI_GAP), (Bar){.value = 34, .max = 40, .loss = 7});
    ui_label(ui, (Rect){area.x, area.y, 100, 24}, bench->label, STYLE_LABEL);
}

static void run_lists(Ui *ui, Bench *bench, Rect area) {
    const char *rows[BENCH_ROWS];
    for (int i = 0; i < BENCH_ROWS; i++) {
        rows[i] = ui_format(ui, "Row %d 한글", i);
    }
    ui_list(ui, "list", cut_top(&area, 300, UI_GAP), &bench->row,
            (Choices){.labels = rows, .count = BENCH_ROWS});
    Touch source = ui_card(ui, "source", cut_top(&area, 60, UI_GAP), false);
    ui_drag_source(ui, &source, 7);
    Rect slot = cut_top(&area, 60, UI_GAP);
    Touch target = ui_card(ui, "target", slot, false);
    int dropped = ui_drop_target(ui, &target, slot);
    bench->dropped = dropped == NONE ? bench->dropped : dropped;
    ui_prose(ui, area,
             "Win by round 12. Keep one squad standing. 틴드라를 브라인으로 교체했다! 34 → 27",
             STYLE_PROSE);
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    Bench *bench = state;
    ui_backdrop(ui);
    if (bench->has_world) {
        run_world(ui, bench);
    }
    run_controls(ui, bench, ui_panel(ui, (Rect){20, 20, 380, 680}));
    run_lists(ui, bench, ui_titled_panel(ui, (Rect){420, 20, 300, 680}, "LIST", COLOUR_RED_DARK));
    bench->backs += ui_back(ui);
    if (bench->asking) {
        bench->answer =
            ui_ask(ui, "sure", (Question){"End turn?", "Two are idle.", .answers = {"Yes", "No"}});
        bench->asking = bench->answer == NONE;
    }
}

void bench_open(Bench *bench) {
    static const ScreenType type = {.name = "bench", .frame = run_frame};
    *bench = (Bench){.answer = NONE, .dropped = NONE, .row = NONE};
    driver_open(&bench->driver);
    app_push(&bench->driver.app, &type, bench);
    driver_step(&bench->driver);
}

void bench_close(Bench *bench) {
    driver_close(&bench->driver);
}
