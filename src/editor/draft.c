#include "editor/draft.h"

#include <assert.h>

#include "base/file.h"
#include "content/scenario/generated.h"
#include "content/scenario/map_mods.h"
#include "content/tiled/blank.h"
#include "content/tiled/paths.h"
#include "content/tiled/save.h"
#include "editor/layers.h"
#include "editor/own_tileset.h"

void draft_refresh(Draft *draft) {
    tiled_refresh(&draft->map);
    for (int i = 0; i < draft->map.objects.count; i++) {
        draft->highest_id = max_int(draft->highest_id, draft->map.objects.items[i].id);
    }
    survey_free(&draft->survey);
    survey_map(&draft->survey, &draft->map, draft->rules, "");
    draft->stale = (Area){0};
}

static void refresh_and_check(Draft *draft) {
    draft_refresh(draft);
    survey_check_winnable(&draft->survey);
}

void draft_new(Draft *draft, const Rules *rules, int width, int height) {
    *draft = (Draft){.rules = rules};
    tiled_make_blank(&draft->map);
    layers_resize(draft, area_of_size(width, height));
    refresh_and_check(draft);
}

static int compare_objects(const void *a, const void *b) {
    const TiledObject *first = *(const TiledObject *const *)a;
    const TiledObject *second = *(const TiledObject *const *)b;
    return first->id != second->id ? first->id - second->id : (int)(first - second);
}

/* Edits find objects by id, and an object copied in a text editor has its original's id. */
static void make_ids_unique(TiledMap *map) {
    const TiledObject **sorted = memory_alloc((size_t)map->objects.count + 1, sizeof *sorted);
    for (int i = 0; i < map->objects.count; i++) {
        sorted[i] = &map->objects.items[i];
    }
    qsort(sorted, (size_t)map->objects.count, sizeof *sorted, compare_objects);
    for (int i = 1; i < map->objects.count; i++) {
        if (sorted[i]->id == sorted[i - 1]->id) {
            int id = node_int(map->root, "nextobjectid", 1);
            node_set_number(sorted[i]->node, "id", id);
            node_set_number(map->root, "nextobjectid", id + 1);
        }
    }
    free(sorted);
}

void draft_adopt(Draft *draft, const Rules *rules, const TiledMap *map) {
    *draft = (Draft){.map = *map, .rules = rules};
    own_tileset_relink(&draft->map);
    make_ids_unique(&draft->map);
    if (draft->map.width == 0) { /* an infinite map with no tiles */
        layers_resize(draft, area_of_size(MAP_WIDTH_DEFAULT, MAP_HEIGHT_DEFAULT));
    }
    refresh_and_check(draft);
}

bool draft_open(Draft *draft, const Rules *rules, const char *path, Error *error) {
    TiledMap map;
    bool is_read = tiled_read(&map, path, error);
    if (is_read) {
        draft_adopt(draft, rules, &map);
    }
    return is_read;
}

bool draft_save(const Draft *draft, const char *path, Error *error) {
    Path folder = path_folder(path);
    if (!folder_make(folder.text, error)) {
        return false;
    }
    TiledMap portable = draft->map;
    portable.root = node_copy(portable.root);
    own_tileset_copy_to(&portable, folder.text);
    own_tileset_name_pictures(&portable, folder.text);
    map_needs_update(&portable, folder.text);
    bool ok = tiled_save(&portable, path, error);
    node_free(portable.root);
    return ok;
}

static void step_free(DraftStep *step) {
    free(step->cells.items);
    node_free(step->tree);
    *step = (DraftStep){0};
}

static void keep_steps(Draft *draft, int count) {
    while (draft->steps.count > count) {
        step_free(&draft->steps.items[--draft->steps.count]);
    }
}

void draft_free(Draft *draft) {
    keep_steps(draft, 0);
    free(draft->steps.items);
    step_free(&draft->open);
    survey_free(&draft->survey);
    tiled_free(&draft->map);
    *draft = (Draft){0};
}

static void swap_cells(DraftStep *step, bool backwards) {
    for (int i = 0; i < step->cells.count; i++) {
        CellChange *change = &step->cells.items[backwards ? step->cells.count - 1 - i : i];
        uint32_t gid = *change->cell;
        *change->cell = change->other;
        change->other = gid;
    }
}

static void swap_step(Draft *draft, DraftStep *step, bool backwards) {
    swap_cells(step, backwards);
    if (step->tree) {
        Node *tree = draft->map.root;
        draft->map.root = step->tree;
        step->tree = tree;
    }
    refresh_and_check(draft);
}

void draft_end_edit(Draft *draft) {
    if (draft_is_editing(draft)) {
        draft_commit(draft, 0);
    }
}

void draft_begin(Draft *draft) {
    draft_end_edit(draft);
    draft->open = (DraftStep){.tree = node_copy(draft->map.root)};
    draft->touched = (Area){0};
}

static bool merges_with_last(const Draft *draft, const DraftStep *step) {
    const DraftStep *last = draft->done ? &draft->steps.items[draft->done - 1] : NULL;
    return step->merge_key && !step->cells.count && draft->done == draft->steps.count && last &&
           last->merge_key == step->merge_key && last->tree;
}

void draft_commit(Draft *draft, uint64_t merge_key) {
    assert(draft_is_editing(draft));
    DraftStep step = draft->open;
    draft->open = (DraftStep){0};
    step.merge_key = merge_key;
    if (node_equal(step.tree, draft->map.root)) {
        node_free(step.tree);
        step.tree = NULL;
    }
    if (!step.tree && !step.cells.count) {
        step_free(&step);
    } else if (merges_with_last(draft, &step)) {
        step_free(&step);
        draft->steps.items[draft->done - 1].version = ++draft->versions;
    } else {
        keep_steps(draft, draft->done++);
        step.version = ++draft->versions;
        ARRAY_PUSH(&draft->steps, step);
    }
    refresh_and_check(draft);
}

void draft_cancel(Draft *draft) {
    assert(draft_is_editing(draft));
    swap_step(draft, &draft->open, true);
    step_free(&draft->open);
}

void draft_rewind_cells(Draft *draft) {
    swap_cells(&draft->open, true);
    draft->open.cells.count = 0;
    draft->stale = draft->touched;
}

bool draft_generate(Draft *draft, MapRequest request, Error *error) {
    assert(draft_is_editing(draft));
    TiledMap made;
    if (!generated_document(&made, draft->rules, request, draft->highest_id + 1, error)) {
        return false;
    }
    node_free(draft->map.root);
    draft->map.root = node_copy(made.root);
    paths_rebase(draft->map.root, made.folder.text, draft->map.folder.text);
    tiled_free(&made);
    draft_refresh(draft);
    return true;
}

uint32_t draft_cell(const Draft *draft, int layer, Tile tile) {
    return area_contains(draft_area(draft), tile)
               ? draft->map.layers.items[layer].gids[tile.y * draft->map.width + tile.x]
               : 0;
}

void draft_set_cell(Draft *draft, int layer, Tile tile, uint32_t gid) {
    assert(draft_is_editing(draft));
    if (!area_contains(draft_area(draft), tile) || draft_cell(draft, layer, tile) == gid) {
        return;
    }
    uint32_t *cell = &draft->map.layers.items[layer].gids[tile.y * draft->map.width + tile.x];
    ARRAY_PUSH(&draft->open.cells, (CellChange){cell, *cell});
    *cell = gid;
    draft->touched = area_union(draft->touched, area_square(tile, 1));
    draft->stale = area_union(draft->stale, area_square(tile, 1));
}

void draft_show_cells(Draft *draft) {
    terrain_read(&draft->survey.scenario.grid, draft->stale, &draft->map, draft->rules, NULL);
    draft->stale = (Area){0};
}

bool draft_undo(Draft *draft) {
    if (draft_is_editing(draft) || draft->done == 0) {
        return false;
    }
    swap_step(draft, &draft->steps.items[--draft->done], true);
    return true;
}

bool draft_redo(Draft *draft) {
    if (draft_is_editing(draft) || draft->done == draft->steps.count) {
        return false;
    }
    swap_step(draft, &draft->steps.items[draft->done++], false);
    return true;
}

int draft_version(const Draft *draft) {
    return draft->done ? draft->steps.items[draft->done - 1].version : 0;
}

Subject draft_subject(const Draft *draft, int object) {
    return (Subject){&draft->map, object ? object_with_id(&draft->map, object) : NULL, draft->rules,
                     NULL};
}
