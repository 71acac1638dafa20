/* This writes only what the generator uses: for example, every fighter has its usual moves. */
#include "content/scenario/generated.h"

#include "content/scenario/field.h"
#include "content/scenario/parts_read.h"
#include "content/tiled/blank.h"
#include "content/tiled/linked.h"

typedef struct MapWriter {
    const Scenario *scenario;
    TiledMap *map;
    int next_id;
    int first_trigger_id;
} MapWriter;

static void write_number(Node *owner, FieldId field, int value) {
    const Field *about = &schema_fields[field];
    field_write(owner, field,
                about->kind == KIND_CHOICE ? about->choices.ids[value] : number_text(value).text);
}

static void write_ground(TiledMap *map, const Scenario *scenario) {
    const Grid *grid = &scenario->grid;
    Cells *cells = cells_new(grid->width, grid->height);
    for (int i = 0; i < grid->width * grid->height; i++) {
        const char *terrain = rules_id(scenario->rules, SECTION_TERRAIN, grid->cells[i]);
        cells->gids[i] = 1 + (uint32_t)linked_own_tile(terrain);
    }
    Node *layer = node_child(map->root, "layer");
    node_set_cells(layer, cells);
    Node *const sized[] = {map->root, layer};
    for (int i = 0; i < COUNT_OF(sized); i++) {
        node_set_number(sized[i], "width", grid->width);
        node_set_number(sized[i], "height", grid->height);
    }
}

static Node *add_object(MapWriter *writer, ObjectClass class, const char *name, Area area) {
    const TiledMap *map = writer->map;
    Node *object = node_append(node_child(map->root, "objectgroup"), node_new("object"));
    node_set_number(object, "id", writer->next_id++);
    node_set(object, "name", *name ? name : NULL);
    node_set(object, "type", object_class_ids[class]);
    node_set_number(object, "x", area.at.x * map->tile_width);
    node_set_number(object, "y", area.at.y * map->tile_height);
    node_set_number(object, "width", area.width * map->tile_width);
    node_set_number(object, "height", area.height * map->tile_height);
    return object;
}

/* They lie out of the way, along the top. */
static void write_triggers(MapWriter *writer) {
    writer->first_trigger_id = writer->next_id;
    for (int i = 0; i < writer->scenario->trigger_count; i++) {
        Node *object = add_object(writer, CLASS_TRIGGER, "", area_square(tile_at(i, 0), 1));
        write_number(object, FIELD_ROUND, writer->scenario->triggers[i].round);
    }
}

static void write_placement(MapWriter *writer, const Placement *piece) {
    const Rules *rules = writer->scenario->rules;
    bool is_boss = piece->boss != NONE;
    Node *object =
        add_object(writer, is_boss ? CLASS_BOSS : CLASS_SQUAD, piece->name, placement_tiles(piece));
    write_number(object, FIELD_TEAM, piece->team);
    write_number(object, FIELD_LEVEL, piece->members[0].level);
    for (int slot = 0; slot < piece->member_count; slot++) {
        field_write(object, is_boss ? FIELD_BOSS : FIELD_MEMBER + slot,
                    placement_fighter(rules, piece, slot)->label.id);
    }
    if (piece->posture != POSTURE_CHARGE) {
        write_number(object, FIELD_POSTURE, piece->posture);
    }
    if (piece->trigger != NONE) {
        write_number(object, FIELD_ARRIVES, writer->first_trigger_id + piece->trigger);
    }
}

static void write_fixture(MapWriter *writer, const Fixture *fixture) {
    Area tile = area_square(fixture->at, 1);
    switch (fixture->kind) {
    case FIXTURE_CHEST:
        write_number(add_object(writer, CLASS_LOCK, "", tile), FIELD_GOLD, fixture->gold);
        break;
    case FIXTURE_GATE:
        write_number(add_object(writer, CLASS_LOCK, "", tile), FIELD_LOCK_KIND, FIXTURE_GATE);
        break;
    case FIXTURE_BALLISTA:
        add_object(writer, CLASS_BALLISTA, "", tile);
        break;
    case FIXTURE_VILLAGE:
        write_number(add_object(writer, CLASS_VILLAGE, "", tile), FIELD_GOLD, fixture->gold);
        break;
    case FIXTURE_LEVER:
        add_object(writer, CLASS_LEVER, "", tile);
        break;
    }
}

static void write_stars(MapWriter *writer, int first_fixture_id) {
    Node *root = writer->map->root;
    for (int i = 0; i < writer->scenario->star_count; i++) {
        const Star *star = &writer->scenario->stars[i];
        FieldId head = clause_field(STAR_CLAUSES, i);
        write_number(root, head, star->kind);
        if (star->kind == STAR_ROUND) {
            write_number(root, head + STAR_PART_ROUND, star->subject);
        } else if (star->kind == STAR_OPENED) {
            write_number(root, head + STAR_PART_THING, first_fixture_id + star->subject);
        }
    }
}

static void write_scenario(MapWriter *writer) {
    const Scenario *scenario = writer->scenario;
    Node *root = writer->map->root;
    field_write(root, FIELD_NAME, scenario->name);
    field_write(root, FIELD_DESCRIPTION, scenario->description);
    field_write(root, FIELD_SETTING, scenario->setting);
    write_number(root, FIELD_OBJECTIVE, scenario->objective.kind);
    write_number(root, FIELD_ROUNDS, scenario->objective.round_limit);
    if (scenario->objective.kind == OBJECTIVE_BEACONS) {
        write_number(root, FIELD_HEAD_START, scenario->objective.head_start);
    }
    if (scenario->objective.beacon_count && scenario->objective.points != BEACON_POINTS_DEFAULT) {
        write_number(root, FIELD_POINTS, scenario->objective.points);
    }
    write_ground(writer->map, scenario);
    write_triggers(writer);
    if (scenario->objective.ward != NONE) {
        write_number(root, FIELD_WARD, writer->next_id + scenario->objective.ward);
    }
    for (int i = 0; i < scenario->placement_count; i++) {
        write_placement(writer, &scenario->placements[i]);
    }
    write_stars(writer, writer->next_id);
    for (int i = 0; i < scenario->fixture_count; i++) {
        write_fixture(writer, &scenario->fixtures[i]);
    }
    for (int i = 0; i < scenario->objective.beacon_count; i++) {
        add_object(writer, CLASS_BEACON, "", area_square(scenario->objective.beacons[i], 1));
    }
    if (scenario->objective.goal.width) {
        write_number(root, FIELD_GOAL, writer->next_id);
        add_object(writer, CLASS_AREA, "goal", scenario->objective.goal);
    }
    node_set_number(root, "nextobjectid", writer->next_id);
}

void generated_write(TiledMap *out, const Scenario *scenario, int first_id) {
    tiled_make_blank(out);
    write_scenario(&(MapWriter){scenario, out, .next_id = first_id});
    tiled_refresh(out);
}

bool generated_scenario(Scenario *out, const Rules *rules, MapRequest request, Error *error) {
    *out = (Scenario){0};
    MapParts parts;
    bool is_made =
        map_parts_load(&parts, error) && generate_scenario(out, rules, &parts, request, error);
    map_parts_free(&parts);
    return is_made;
}

bool generated_document(TiledMap *out, const Rules *rules, MapRequest request, int first_id,
                        Error *error) {
    *out = (TiledMap){0};
    Scenario scenario;
    if (!generated_scenario(&scenario, rules, request, error)) {
        return false;
    }
    generated_write(out, &scenario, first_id);
    scenario_free(&scenario);
    return true;
}

bool generated_playable(PlayableMap *out, const Rules *rules, MapRequest request, Error *error) {
    *out = (PlayableMap){0};
    return generated_document(&out->document, rules, request, 1, error) &&
           playable_survey(out, map_kind_ids[request.kind], rules, error);
}
