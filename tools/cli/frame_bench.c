/* tercet-cli bench frame: the processor time of whole 1280x720 frames of the board, on the software
 * renderer with no display. */
#include <stdio.h>
#include <time.h>

#include "base/process.h"
#include "commands.h"
#include "crowded_map.h"
#include "output.h"
#include "ui/host.h"
#include "view/animation/stage.h"
#include "view/map/minimap.h"

enum { FRAMES = 600, PAN_PIXELS = 12, FRAMES_PER_ZOOM = 20 };

typedef struct Bench {
    Scenario scenario;
    Battle battle;
    Settings settings;
    Catalogue catalogue;
    UiHost host;
    Ui *ui;
    Art *art;
    BattleStage *stage;
    MapView *map; /* the editor's, for painting */
    Camera camera;
    Overlay overlay;
    int frame;
} Bench;

typedef struct FrameWorkload {
    const char *name;
    void (*step)(Bench *bench);
} FrameWorkload;

static double processor_ms(void) {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void mark_reach(Bench *bench, int piece) {
    const Piece *it = &bench->battle.pieces[piece];
    Reach reach;
    piece_reach(&bench->scenario, &bench->battle, piece, it->squad.lead, &reach);
    overlay_add_reach(&bench->overlay, OVERLAY_MOVE, &reach);
    reach_free(&reach);
}

static void draw_battle(Bench *bench, int piece) {
    overlay_reset(&bench->overlay, &bench->scenario.grid);
    mark_reach(bench, piece);
    overlay_add_battle(&bench->overlay, &bench->scenario, &bench->battle);
    stage_update(bench->stage, bench->ui, &bench->camera);
    stage_draw(bench->stage, bench->ui, &bench->camera, &bench->overlay,
               (Accents){.selected = piece, .lead = NONE});
}

static void step_idle(Bench *bench) {
    draw_battle(bench, 0);
}

/* Pans round a square. On a large map, the ground ahead is never in the cache. */
static void step_pan(Bench *bench) {
    Tile way = tile_step(tile_at(0, 0), bench->frame / 100 % DIRECTION_COUNT, PAN_PIXELS);
    camera_drag(&bench->camera, (Point){way.x, way.y});
    draw_battle(bench, 0);
}

static void step_hover(Bench *bench) {
    draw_battle(bench, bench->frame / 4 % bench->battle.piece_count);
}

static void step_zoom(Bench *bench) {
    if (bench->frame % FRAMES_PER_ZOOM == 0) {
        int turn = (bench->frame / FRAMES_PER_ZOOM + 3) / 8;
        camera_zoom(&bench->camera, turn % 2 ? -1 : 1, rect_centre(bench->camera.viewport));
    }
    draw_battle(bench, 0);
}

/* As the editor does: a new tile under the brush in every frame. */
static void step_paint(Bench *bench) {
    Grid *grid = &bench->scenario.grid;
    Area visible = camera_visible(&bench->camera);
    Tile tile = area_tile(visible, bench->frame % area_tile_count(visible));
    int terrains = bench->scenario.rules->counts[SECTION_TERRAIN];
    grid->cells[grid_index(grid, tile)] = (uint8_t)(bench->frame / 23 % terrains);
    MapSource source = map_source_of(&bench->scenario);
    map_view_draw(bench->map, bench->ui, &source, &bench->camera, NULL);
    pieces_draw(&(DrawContext){bench->ui, bench->art, &bench->camera}, &bench->scenario,
                &bench->battle, NULL);
}

/* The worst that a round can do: every second, each tile in view catches fire or changes again. */
static void step_burn(Bench *bench) {
    static const char *const stages[] = {"fire", "fire", "ash", "ice", "crust"};
    enum { FRAMES_A_ROUND = 60 };
    Grid *grid = &bench->scenario.grid;
    Area visible =
        area_within(camera_visible(&bench->camera), area_of_size(grid->width, grid->height));
    for (int i = 0; bench->frame % FRAMES_A_ROUND == 0 && i < area_tile_count(visible); i++) {
        const char *stage = stages[(i + 2 * bench->frame / FRAMES_A_ROUND) % COUNT_OF(stages)];
        grid->cells[grid_index(grid, area_tile(visible, i))] =
            (uint8_t)max_int(0, rules_find(bench->scenario.rules, SECTION_TERRAIN, stage));
    }
    MapSource source = map_source_of(&bench->scenario);
    map_view_draw(bench->map, bench->ui, &source, &bench->camera, NULL);
    pieces_draw(&(DrawContext){bench->ui, bench->art, &bench->camera}, &bench->scenario,
                &bench->battle, NULL);
}

static double time_frame(Bench *bench, void (*step)(Bench *bench)) {
    double start = processor_ms();
    const Grid *grid = &bench->scenario.grid;
    ui_begin(bench->ui, 1 + bench->frame / 60.0, (Input){0});
    Rect screen = canvas_bounds(ui_canvas(bench->ui));
    camera_frame(&bench->camera, screen, screen, grid->width, grid->height, ui_scale(bench->ui));
    step(bench);
    MapSource source = map_source_of(&bench->scenario);
    minimap(bench->ui, bench->art, "minimap", (Rect){1100, 20, 160, 160}, &source, &bench->battle,
            &bench->camera);
    ui_end(bench->ui);
    window_present(bench->host.window);
    bench->frame++;
    return processor_ms() - start;
}

static void run_workload(Bench *bench, const FrameWorkload *workload, bool json) {
    enum { SETTLING_FRAMES = 60 };
    double times[FRAMES];
    bench->camera = (Camera){0};
    for (int i = 0; i < SETTLING_FRAMES; i++) {
        time_frame(bench, workload->step == step_paint ? step_paint : step_idle);
    }
    bench->frame = 0;
    for (int i = 0; i < FRAMES; i++) {
        times[i] = time_frame(bench, workload->step);
    }
    frame_times_print(workload->name, times, FRAMES, json);
}

static void run(Bench *bench, const Rules *rules, int size, int pieces, bool json) {
    static const FrameWorkload workloads[] = {{"idle", step_idle},   {"pan", step_pan},
                                              {"hover", step_hover}, {"zoom", step_zoom},
                                              {"paint", step_paint}, {"burn", step_burn}};
    double start = processor_ms();
    bench->scenario = crowded_map(rules, size, pieces);
    battle_lay_out(&bench->battle, &bench->scenario,
                   &(BattleSetup){.difficulty = DIFFICULTY_NORMAL});
    bench->stage = stage_create(&(StageSetup){.art = bench->art, .scenario = &bench->scenario},
                                &bench->battle);
    time_frame(bench, step_idle);
    printf(json ? "{\"size\": %d, \"pieces\": %d, \"first_frame_ms\": %.1f"
                : "%d tiles a side, %d pieces: first frame after %.1f ms\n",
           size, pieces, processor_ms() - start);
    bench->map = map_view_create(bench->art);
    for (int i = 0; i < COUNT_OF(workloads); i++) {
        run_workload(bench, &workloads[i], json);
    }
    fputs(json ? "}\n" : "", stdout);
    map_view_destroy(bench->map);
    stage_destroy(bench->stage);
    overlay_free(&bench->overlay);
    scenario_free(&bench->scenario);
}

bool bench_frame(Arguments *arguments, Error *error) {
    int size = 64;
    int pieces = 16;
    Rules rules;
    if (!option_int(arguments, OPTION_SIZE, CROWD_SIDE, GRID_SIZE_MAX, &size, error) ||
        !option_int(arguments, OPTION_PIECES, 1, PIECES_MAX, &pieces, error) ||
        !option_rules(arguments, &rules, error)) {
        return false;
    }
    process_set_variable("SDL_VIDEODRIVER", "dummy");
    Bench *bench = memory_alloc(1, sizeof *bench);
    settings_reset(&bench->settings);
    UiHost *host = &bench->host;
    *host = (UiHost){NULL, NULL, &bench->settings, &bench->catalogue};
    host->window = window_open(
        (WindowOptions){.title = "", .width = UI_WIDTH_MIN, .height = UI_HEIGHT_MIN}, error);
    host->fonts = host->window ? fonts_open(error) : NULL;
    bench->art = host->fonts ? art_open(error) : NULL;
    bool ok = bench->art != NULL;
    if (ok) {
        window_set_vsync(host->window, false);
        bench->ui = ui_create(*host);
        run(bench, &rules, size, pieces, option_text(arguments, OPTION_JSON) != NULL);
        ui_destroy(bench->ui);
    }
    art_close(bench->art);
    fonts_close(host->fonts);
    window_close(host->window);
    free(bench);
    rules_free(&rules);
    return ok;
}
