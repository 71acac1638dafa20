#include "editor/objects.h"

#include "editor/layers.h"

bool objects_can_edit(const Draft *draft, const TiledObject *object) {
    const TiledLayer *layer = &draft->map.layers.items[object->layer];
    return layer->visible && !layer->locked && object_class_of(object) != NONE;
}

static bool is_underfoot(int class) {
    return class == CLASS_BALLISTA || class == CLASS_BEACON;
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
        int rank = class_is_region(class) ? 1 + area_tile_count(area) : is_underfoot(class);
        if (area_contains(area, tile) && rank <= least) {
            found = object->id;
            least = rank;
        }
    }
    return found;
}

/* A piece may stand on a ballista or a beacon, and nothing else shares a tile. */
static bool can_share(int a, int b) {
    return class_is_region(a) || class_is_region(b) ||
           ((is_underfoot(a) || is_underfoot(b)) && (a == CLASS_SQUAD || b == CLASS_SQUAD));
}

bool objects_have_room(const Draft *draft, ObjectClass class, Area area, int ignored) {
    if (!area.width || !area_is_inside(area, draft_area(draft))) {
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
        /* It becomes an unrotated rectangle. A tile object keeps its alignment point. */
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

/* Returns `id`, or a new one if that is 0. */
static int take_id(Draft *draft, int id) {
    int next = max_int(draft->highest_id + 1, node_int(draft->map.root, "nextobjectid", 1));
    node_set_number(draft->map.root, "nextobjectid", id ? next : next + 1);
    return id ? id : next;
}

int objects_add_copy(Draft *draft, const Node *model, ObjectClass class, Area area) {
    return objects_insert(draft, model, class, area, 0);
}

int objects_insert(Draft *draft, const Node *model, ObjectClass class, Area area, int id) {
    int layer = layers_topmost_open(draft, LAYER_OBJECTS);
    if (!objects_have_room(draft, class, area, 0) ||
        (layer == NONE && !layers_can_add(draft, LAYER_OBJECTS))) {
        return 0;
    }
    Node *node = node_copy(model);
    layer = layer == NONE ? layers_add(draft, LAYER_OBJECTS, "Pieces") : layer;
    id = take_id(draft, id);
    node_set_number(node_append(draft->map.layers.items[layer].node, node), "id", id);
    tiled_refresh(&draft->map);
    const TiledObject *object = object_with_id(&draft->map, id);
    if (object) { /* unless the map has used up every id */
        objects_put(draft, object, area);
    }
    draft_refresh(draft);
    return object ? id : 0;
}

/* Sets each property that refers to `target`. */
static void redirect(Draft *draft, const TiledObject *target, const char *value) {
    const TiledMap *map = &draft->map;
    for (int i = NONE; i < map->objects.count; i++) {
        Subject subject = {map, i == NONE ? NULL : &map->objects.items[i], draft->rules, NULL};
        int class = subject.object ? object_class_of(subject.object) : CLASS_MAP;
        for (FieldId field = 0; field < FIELD_COUNT; field++) {
            if (field_is_link_of(field, class) && field_object(subject, field) == target) {
                field_write(subject.object ? subject.object->node : map->root, field, value);
            }
        }
    }
}

void objects_forget(Draft *draft, const TiledObject *object) {
    if (object_class_of(object) != NONE) {
        redirect(draft, object, NULL);
    }
}

void objects_reserve_name(Draft *draft, const char *name) {
    int layer = layers_topmost_open(draft, LAYER_OBJECTS);
    for (int i = 0; *name && layer != NONE && i < draft->map.objects.count; i++) {
        const TiledObject *object = &draft->map.objects.items[i];
        if (object->layer > layer && text_find(object->name, &name, 1) == 0) {
            redirect(draft, object, number_text(object->id).text);
        }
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

void objects_write(Subject subject, FieldId field, const char *value) {
    Node *owner = subject.object ? subject.object->node : subject.map->root;
    const char *name = schema_fields[field].name;
    field_write(owner, field, value);
    if (subject.object && !(value && *value) && tiled_object_property(subject.object, name)) {
        node_set_property(owner, name, NULL, ""); /* hides the template's */
    }
}

/* Also clears what the new value leaves with no effect, such as the gold of a chest that becomes a
 * gate. The form hides those properties, so their notes could not be dealt with otherwise. */
void objects_set(Draft *draft, int id, FieldId field, const char *value) {
    Subject subject = draft_subject(draft, id);
    int class = subject.object ? object_class_of(subject.object) : CLASS_MAP;
    bool mattered[FIELD_COUNT];
    for (FieldId other = 0; other < FIELD_COUNT; other++) {
        mattered[other] =
            class != NONE && field_belongs_to(other, class) && field_matters(subject, other);
    }
    objects_write(subject, field, value);
    for (FieldId other = 0; other < FIELD_COUNT; other++) {
        if (mattered[other] && !field_matters(subject, other)) {
            objects_write(subject, other, NULL);
        }
    }
    draft_refresh(draft);
}

void objects_set_number(Draft *draft, int id, FieldId field, int value) {
    const Field *about = &schema_fields[field];
    objects_set(draft, id, field,
                about->kind == KIND_CHOICE ? about->choices.ids[value] : number_text(value).text);
}
