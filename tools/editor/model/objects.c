#include "editor/model/objects.h"

#include "editor/model/layers.h"

enum { ENEMY_MEMBERS = 2, CHEST_GOLD = 100 };

ObjectClass stamp_class(Stamp stamp) {
    static const ObjectClass classes[STAMP_COUNT] = {
        CLASS_SQUAD, CLASS_SQUAD,    CLASS_BOSS, CLASS_LOCK,
        CLASS_LOCK,  CLASS_BALLISTA, CLASS_AREA, CLASS_TRIGGER,
    };
    return classes[stamp];
}

bool objects_can_edit(const Draft *draft, const TiledObject *object) {
    const TiledLayer *layer = &draft->map.layers.items[object->layer];
    return layer->visible && !layer->locked && object_class_of(object) != NONE;
}

int objects_at(const Draft *draft, Tile tile) {
    int found = 0;
    int least = INT32_MAX;
    for (int i = 0; i < draft->map.objects.count; i++) {
        const TiledObject *object = &draft->map.objects.items[i];
        if (!objects_can_edit(draft, object)) {
            continue;
        }
        Area area = object_area(&draft->map, object);
        int class = object_class_of(object);
        int rank = class_is_region(class) ? 1 + area_tile_count(area) : class == CLASS_BALLISTA;
        if (area_contains(area, tile) && rank <= least) {
            found = object->id;
            least = rank;
        }
    }
    return found;
}

/* A piece may stand on a ballista, and nothing else shares a tile. */
static bool can_share(int a, int b) {
    bool has_ballista = a == CLASS_BALLISTA || b == CLASS_BALLISTA;
    return class_is_region(a) || class_is_region(b) ||
           (has_ballista && (a == CLASS_SQUAD || b == CLASS_SQUAD));
}

bool objects_have_room(const Draft *draft, ObjectClass class, Area area, int ignored) {
    if (!area.width ||
        area_tile_count(area_within(area, draft_area(draft))) != area_tile_count(area)) {
        return false;
    }
    for (int i = 0; i < draft->map.objects.count; i++) {
        const TiledObject *other = &draft->map.objects.items[i];
        int other_class = object_class_of(other);
        if (other->id != ignored && other_class != NONE && !can_share(class, other_class) &&
            area_overlaps(object_area(&draft->map, other), area)) {
            return false;
        }
    }
    return true;
}

void objects_put(Draft *draft, const TiledObject *object, Area area) {
    const TiledMap *map = &draft->map;
    Area old = object_area(map, object);
    if (tile_equal(old.at, area.at) && old.width == area.width && old.height == area.height) {
        return;
    }
    double x = object->x + (area.at.x - old.at.x) * map->tile_width;
    double y = object->y + (area.at.y - old.at.y) * map->tile_height;
    if (old.width != area.width || old.height != area.height) {
        /* It becomes an upright rectangle, held by the same point of itself as before. */
        const TiledLayer *layer = &map->layers.items[object->layer];
        double width = area.width * map->tile_width;
        double height = area.height * map->tile_height;
        bool is_tile = object->gid && object->width > 0 && object->height > 0;
        x = (double)(map->origin_x + area.at.x) * map->tile_width - layer->offset_x +
            (is_tile ? (object->x - object->left) / object->width * width : 0);
        y = (double)(map->origin_y + area.at.y) * map->tile_height - layer->offset_y +
            (is_tile ? (object->y - object->top) / object->height * height : 0);
        node_set_number(object->node, "width", width);
        node_set_number(object->node, "height", height);
        node_set(object->node, "rotation", object->template_node ? "0" : NULL);
        static const char *const shapes[] = {"point", "polygon", "polyline"};
        for (int i = 0; i < COUNT_OF(shapes); i++) {
            Node *shape = node_child(object->node, shapes[i]);
            node_free(shape ? node_detach(object->node, shape) : NULL);
        }
    }
    node_set_number(object->node, "x", x);
    node_set_number(object->node, "y", y);
}

bool objects_move(Draft *draft, int id, Area area) {
    const TiledObject *object = object_with_id(&draft->map, id);
    if (!objects_have_room(draft, object_class_of(object), area, id)) {
        return false;
    }
    objects_put(draft, object, area);
    draft_refresh(draft);
    return true;
}

static int take_id(TiledMap *map) {
    int id = max_int(1, node_int(map->root, "nextobjectid", 1));
    for (int i = 0; i < map->objects.count; i++) {
        id = max_int(id, map->objects.items[i].id + 1);
    }
    node_set_number(map->root, "nextobjectid", id + 1);
    return id;
}

int objects_add_copy(Draft *draft, const Node *model, ObjectClass class, Area area) {
    int layer = layers_topmost_open(draft, LAYER_OBJECTS);
    if (!objects_have_room(draft, class, area, 0) ||
        (layer == NONE && !layers_can_add(draft, LAYER_OBJECTS))) {
        return 0;
    }
    Node *node = node_copy(model);
    layer = layer == NONE ? layers_add(draft, LAYER_OBJECTS, "Pieces") : layer;
    int id = take_id(&draft->map);
    node_set_number(node_append(draft->map.layers.items[layer].node, node), "id", id);
    tiled_refresh(&draft->map);
    const TiledObject *object = object_with_id(&draft->map, id);
    if (object) { /* unless the map has used up every id */
        objects_put(draft, object, area);
    }
    draft_refresh(draft);
    return object ? id : 0;
}

static void set_field(Node *owner, FieldId field, const char *value) {
    FieldKind kind = schema_fields[field].kind;
    const char *type = kind == KIND_NUMBER ? "int" : kind == KIND_OBJECT ? "object" : NULL;
    node_set_property(owner, schema_fields[field].name, type, value && *value ? value : NULL);
}

static int times_fielded(const Scenario *scenario, Id fighter) {
    int times = 0;
    for (int i = 0; i < scenario->placement_count; i++) {
        for (int slot = 0; slot < scenario->placements[i].member_count; slot++) {
            times += scenario->placements[i].members[slot].fighter == fighter;
        }
    }
    return times;
}

/* Fighters that the map has not used yet, with a lead that can stand there: heroes for the player,
 * and the rank and file for the enemy. */
static void enlist(const Draft *draft, Node *squad, Team team, Tile at) {
    enum { WRONG_SIDE = 1000, CANNOT_STAND = 10000, ALREADY_IN = 100000 };
    const Rules *rules = draft->rules;
    const Scenario *scenario = &draft->survey.scenario;
    Id chosen[SQUAD_SIZE] = {NONE, NONE, NONE};
    for (int slot = 0; slot < (team == TEAM_PLAYER ? SQUAD_SIZE : ENEMY_MEMBERS); slot++) {
        int least = ALREADY_IN;
        for (int id = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
            const Fighter *fighter = &rules->fighters[id];
            bool stands = rules->step_costs[fighter->gait][grid_terrain(&scenario->grid, at)];
            int cost =
                times_fielded(scenario, (Id)id) +
                WRONG_SIDE * (fighter->minion != (team == TEAM_ENEMY)) +
                CANNOT_STAND * (slot == 0 && !stands) +
                ALREADY_IN * ((slot > 0 && id == chosen[0]) || (slot > 1 && id == chosen[1]));
            if (cost < least) {
                chosen[slot] = (Id)id;
                least = cost;
            }
        }
        set_field(squad, FIELD_MEMBER + slot, rules_id(rules, SECTION_FIGHTERS, chosen[slot]));
    }
}

static void equip(const Draft *draft, Node *node, Stamp stamp, Tile at) {
    if (stamp == STAMP_PLAYER || stamp == STAMP_ENEMY) {
        Team team = stamp == STAMP_PLAYER ? TEAM_PLAYER : TEAM_ENEMY;
        set_field(node, FIELD_TEAM, team_ids[team]);
        enlist(draft, node, team, at);
    } else if (stamp == STAMP_BOSS && draft->rules->counts[SECTION_BOSSES]) {
        set_field(node, FIELD_BOSS, rules_id(draft->rules, SECTION_BOSSES, 0));
    } else if (stamp == STAMP_CHEST) {
        set_field(node, FIELD_GOLD, number_text(CHEST_GOLD).text);
    } else if (stamp == STAMP_GATE) {
        set_field(node, FIELD_LOCK_KIND, schema_fields[FIELD_LOCK_KIND].choices.ids[FIXTURE_GATE]);
    } else if (stamp == STAMP_AREA) {
        Subject map = draft_subject(draft, 0);
        if (field_matters(map, FIELD_GOAL) && !field_object(map, FIELD_GOAL)) {
            node_set(node, "name", schema_fields[FIELD_GOAL].name);
        }
    }
}

int objects_stamp(Draft *draft, Stamp stamp, Area area) {
    Node *node = node_new("object");
    node_set(node, "id", "0");
    node_set(node, "type", object_class_ids[stamp_class(stamp)]);
    node_set(node, "x", "0");
    node_set(node, "y", "0");
    node_set_number(node, "width", area.width * draft->map.tile_width);
    node_set_number(node, "height", area.height * draft->map.tile_height);
    equip(draft, node, stamp, area.at);
    if (stamp == STAMP_TRIGGER && area_tile_count(area) > 1) {
        set_field(node, FIELD_WHEN, trigger_kind_ids[TRIGGER_ENTERED]);
    }
    int id = objects_add_copy(draft, node, stamp_class(stamp), area);
    node_free(node);
    return id;
}

/* Sets each property that refers to `target`. */
static void redirect(Draft *draft, const TiledObject *target, const char *value) {
    const TiledMap *map = &draft->map;
    for (int i = NONE; i < map->objects.count; i++) {
        Subject subject = {map, i == NONE ? NULL : &map->objects.items[i], draft->rules, NULL};
        int class = subject.object ? object_class_of(subject.object) : CLASS_MAP;
        for (FieldId field = 0; class != NONE && field < FIELD_COUNT; field++) {
            if (schema_fields[field].kind == KIND_OBJECT && field_belongs_to(field, class) &&
                field_object(subject, field) == target) {
                set_field(subject.object ? subject.object->node : map->root, field, value);
            }
        }
    }
}

void objects_forget(Draft *draft, const TiledObject *object) {
    if (object_class_of(object) != NONE) {
        redirect(draft, object, NULL);
    }
}

void objects_remove(Draft *draft, int id) {
    const TiledObject *object = object_with_id(&draft->map, id);
    objects_forget(draft, object);
    node_free(node_detach(draft->map.layers.items[object->layer].node, object->node));
    draft_refresh(draft);
}

void objects_rename(Draft *draft, int id, const char *name) {
    const TiledObject *object = object_with_id(&draft->map, id);
    redirect(draft, object, number_text(id).text);
    node_set(object->node, "name", *name ? name : NULL);
    draft_refresh(draft);
}

void objects_set(Draft *draft, int id, FieldId field, const char *value) {
    const TiledObject *object = id ? object_with_id(&draft->map, id) : NULL;
    Node *owner = object ? object->node : draft->map.root;
    set_field(owner, field, value);
    if (object && !(value && *value) && tiled_object_property(object, schema_fields[field].name)) {
        node_set_property(owner, schema_fields[field].name, NULL, ""); /* hides the template's */
    }
    draft_refresh(draft);
}

void objects_set_number(Draft *draft, int id, FieldId field, int value) {
    const Field *about = &schema_fields[field];
    objects_set(draft, id, field,
                about->kind == KIND_CHOICE ? about->choices.ids[value] : number_text(value).text);
}
