#include "base/hash.h"
#include "setup.h"

static Area random_area(const Draft *draft, Random *random) {
    Tile corners[2];
    for (int i = 0; i < 2; i++) {
        corners[i] = tile_at(random_below(random, draft->map.width),
                             random_below(random, draft->map.height));
    }
    return area_between(corners[0], corners[1]);
}

static void edit_cells(Draft *draft, Random *random, Clip *clip, int layer) {
    Area area = random_area(draft, random);
    Brush brush = {layer, (uint32_t)random_below(random, 17), 1 + random_below(random, 3),
                   random_below(random, MIRROR_COUNT)};
    switch (random_below(random, 7)) {
    case 0:
        brush_line(draft, brush, area.at, random_area(draft, random).at);
        break;
    case 1:
        brush_rectangle(draft, brush, area);
        break;
    case 2:
        brush_fill(draft, brush, area.at);
        break;
    case 3:
        clip_copy(clip, draft, layer, area);
        break;
    case 4:
        clip_paste(clip, draft, layer, area.at);
        break;
    case 5:
        selection_flip(draft, layer, area, 1 + random_below(random, 3));
        break;
    default:
        selection_erase(draft, layer, area_square(area.at, 1));
        break;
    }
}

static void edit_objects(Draft *draft, Random *random) {
    Area area = random_area(draft, random);
    int id = objects_at(draft, area.at);
    if (!id) {
        Stamp stamp = random_below(random, STAMP_COUNT);
        stamp_add(draft, stamp,
                  stamp >= STAMP_AREA ? area : area_square(area.at, stamp == STAMP_BOSS ? 2 : 1));
        return;
    }
    Area moved = draft_object_area(draft, id);
    moved.at = random_area(draft, random).at;
    switch (random_below(random, 4)) {
    case 0:
        objects_move(draft, id, moved);
        break;
    case 1:
        objects_remove(draft, id);
        break;
    case 2:
        objects_rename(draft, id, "<이름> & \"%s\"");
        break;
    default:
        objects_set(draft, id, random_below(random, FIELD_COUNT),
                    number_text(random_below(random, 9)).text);
        break;
    }
}

static void edit_layers(Draft *draft, Random *random) {
    int layer = random_below(random, draft->map.layers.count);
    Area frame = area_grown(draft_area(draft), draft->map.width > 12 ? -1 : 1);
    switch (random_below(random, 6)) {
    case 0:
        layers_add(draft, random_below(random, 2), "more");
        break;
    case 1:
        layers_move(draft, layer, random_below(random, 2) ? 1 : -1);
        break;
    case 2:
        layers_set_visible(draft, layer, random_below(random, 3));
        break;
    case 3:
        layers_set_locked(draft, layer, !random_below(random, 3));
        break;
    case 4:
        layers_resize(draft, frame);
        break;
    default:
        if (draft->map.layers.count > 2) {
            layers_remove(draft, layer);
        }
    }
}

static void edit_at_random(Draft *draft, Random *random, Clip *clip) {
    draft_begin(draft);
    for (int parts = 1 + random_below(random, 2); parts > 0; parts--) {
        int kind = random_below(random, 5);
        int layer = layers_topmost_open(draft, LAYER_TILES);
        if (kind < 2 && layer != NONE) {
            edit_cells(draft, random, clip, layer);
        } else if (kind < 4) {
            edit_objects(draft, random);
        } else {
            edit_layers(draft, random);
        }
    }
    if (random_below(random, 10)) {
        draft_commit(draft, (uint64_t)random_below(random, 2));
    } else {
        draft_cancel(draft);
    }
}

static uint64_t file_hash(const Draft *draft) {
    Buffer text = draft_text(draft);
    uint64_t hash = hash_text(0, text.data);
    buffer_free(&text);
    return hash;
}

/* Each version's file is noted when it is made, and must come back whenever the version does. */
static void check_random_edits(Draft *draft, uint64_t seed) {
    enum { EDITS = 300 };
    uint64_t files[EDITS + 1] = {file_hash(draft)};
    Random random = {seed};
    Clip clip = {0};
    for (int i = 0; i < EDITS; i++) {
        int known = draft->versions;
        if (random_below(&random, 6)) {
            edit_at_random(draft, &random, &clip);
        } else {
            (random_below(&random, 3) ? draft_undo : draft_redo)(draft);
        }
        files[draft_version(draft)] =
            draft->versions > known ? file_hash(draft) : files[draft_version(draft)];
        ck_assert_uint_eq(file_hash(draft), files[draft_version(draft)]);
    }
    ck_assert_int_gt(draft->done, 50);
    while (draft_undo(draft)) {
        ck_assert_uint_eq(file_hash(draft), files[draft_version(draft)]);
    }
    ck_assert_uint_eq(file_hash(draft), files[0]);
    while (draft_redo(draft)) {
        ck_assert_uint_eq(file_hash(draft), files[draft_version(draft)]);
    }
    clip_free(&clip);
}

TEST(a_long_run_of_random_edits_undoes_to_the_same_file) {
    EditorModel model;
    Draft *draft = model_open(&model, 10, 9);
    check_random_edits(draft, 1);
    Error error;
    ck_assert_ok(workspace_save(&model.workspace, test_scratch_path("edited.tmj").text, &error),
                 error);
    model_close(&model);
}

TEST(so_does_one_on_an_infinite_map_with_groups) {
    EditorModel model;
    Draft *draft = model_open(&model, 1, 1);
    Path path = test_write_file(
        "endless.tmx",
        "<map infinite='1' tilewidth='16' tileheight='8'><tileset firstgid='1' "
        "source='tercet.tsx'/>"
        "<group offsetx='3'><layer><data encoding='csv'><chunk x='-9' y='-3' width='1' "
        "height='1'>1</chunk>"
        "<chunk x='0' y='5' width='1' height='1'>2</chunk></data></layer><objectgroup>"
        "<object type='area' x='-40' y='0'><point/></object></objectgroup></group></map>");
    Error error;
    ck_assert_ok(workspace_load(&model.workspace, path.text, &error), error);
    check_random_edits(draft, 2);
    ck_assert_ok(workspace_save(&model.workspace, path.text, &error), error);
    model_close(&model);
}
