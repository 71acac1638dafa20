#include "editor/paste.h"

#include "content/tiled/paths.h"
#include "editor/objects.h"
#include "editor/own_tileset.h"
#include "editor/tilesets.h"

typedef struct Paste {
    const Clip *clip;
    Draft *draft;
    TileImport tiles;
    int *ids; /* in the draft, for each of the clip's objects; 0 for one that was left out */
    PasteResult result;
} Paste;

static const char *own_terrain_of(const TiledMap *map, uint32_t gid) {
    const TiledTile *tile = tiled_tile_of(map, gid);
    return tile && tiled_tileset_of(map, gid)->is_own ? tile->terrain : NULL;
}

/* Tercet's terrain goes by its name, since each map may link another copy of that tileset. */
static uint32_t translate_gid(Paste *paste, uint32_t gid) {
    const char *name = own_terrain_of(&paste->clip->source, gid);
    const char *here = own_terrain_of(&paste->draft->map, gid);
    if (name && here && text_equal(name, here)) {
        return gid;
    }
    int terrain = name ? rules_find(paste->draft->rules, SECTION_TERRAIN, name) : NONE;
    return terrain == NONE ? tile_import(&paste->tiles, gid)
                           : own_tileset_provide(paste->draft, terrain) | (gid & ~GID_NUMBER);
}

static void paste_cell(Paste *paste, int layer, Area target, int index) {
    Tile tile = area_tile(target, index);
    bool is_on_map = area_contains(draft_area(paste->draft), tile);
    uint32_t gid = is_on_map ? translate_gid(paste, paste->clip->cells->gids[index]) : 0;
    if (gid) {
        draft_set_cell(paste->draft, layer, tile, gid);
    }
}

static void paste_cells(Paste *paste, int layer, Area target) {
    const TiledMap *source = &paste->clip->source;
    /* A missing tileset has no known size, so all its tiles go in before another is added. */
    for (int set = 0; set < source->tilesets.count; set++) {
        const Tileset *tileset = &source->tilesets.items[set];
        for (int i = 0; tileset->is_missing && i < area_tile_count(target); i++) {
            if (tiled_tileset_of(source, paste->clip->cells->gids[i]) == tileset) {
                paste_cell(paste, layer, target, i);
            }
        }
    }
    for (int i = 0; i < area_tile_count(target); i++) {
        paste_cell(paste, layer, target, i);
    }
    draft_show_cells(paste->draft);
}

static bool is_same_map(const Paste *paste) {
    return paste->clip->draft_serial == paste->draft->serial;
}

/* A copy of the object's node, with the paths, the gid and the tile size of the draft. */
static Node *adapt_object(Paste *paste, const TiledObject *object) {
    const TiledMap *from = &paste->clip->source;
    const TiledMap *to = &paste->draft->map;
    Node *node = node_copy(object->node);
    paths_rebase(node, from->folder.text, to->folder.text);
    uint32_t gid = translate_gid(paste, object->gid); /* a template's tile needs its tileset too */
    if (node_get(node, "gid")) {
        node_set_number(node, "gid", gid);
    }
    if (from->tile_width != to->tile_width || from->tile_height != to->tile_height) {
        double scale_x = (double)to->tile_width / from->tile_width;
        double scale_y = (double)to->tile_height / from->tile_height;
        node_set_number(node, "x", object->x * scale_x);
        node_set_number(node, "y", object->y * scale_y);
        node_set_number(node, "width", object->width * scale_x);
        node_set_number(node, "height", object->height * scale_y);
    }
    return node;
}

/* Returns its id in the draft, or 0. */
static int paste_object(Paste *paste, ClipObject object, Tile at) {
    Draft *draft = paste->draft;
    Area area = object.area;
    area.at = tile_at(area.at.x + at.x, area.at.y + at.y);
    if (!objects_have_room(draft, object.class, area, 0)) {
        return 0;
    }
    const TiledObject *original = object_with_id(&paste->clip->source, object.id);
    bool was_cut = is_same_map(paste) && !object_with_id(&draft->map, object.id);
    Node *node = adapt_object(paste, original);
    objects_reserve_name(draft, original->name);
    int id = objects_insert(draft, node, object.class, area, was_cut ? object.id : 0);
    node_free(node);
    return id;
}

static int pasted_id(const Paste *paste, int source_id) {
    for (int i = 0; i < paste->clip->objects.count; i++) {
        if (paste->clip->objects.items[i].id == source_id) {
            return paste->ids[i];
        }
    }
    return 0;
}

/* Where a pasted object's link to `source_id` now leads; 0 for nowhere. */
static int link_target(const Paste *paste, int source_id) {
    int id = pasted_id(paste, source_id);
    bool remains = is_same_map(paste) && object_with_id(&paste->draft->map, source_id);
    return id ? id : remains ? source_id : 0;
}

/* Every property of Tiled's type "object" is a link, whether or not Tercet knows its meaning. */
static void relink_properties(Paste *paste, Node *node) {
    int old = node_int(node, "value", 0);
    if (old && text_equal(node_text(node, "type", ""), "object")) {
        int target = link_target(paste, old);
        node_set_number(node, "value", target);
        paste->result.links_dropped += !target;
    }
    for (int i = 0; i < node->children.count; i++) {
        relink_properties(paste, node->children.items[i]);
    }
}

static Subject source_subject(const Paste *paste, int id) {
    const TiledMap *map = &paste->clip->source;
    return (Subject){map, id ? object_with_id(map, id) : NULL, paste->draft->rules, NULL};
}

static int linked_id(Subject subject, FieldId field) {
    const TiledObject *target = field_object(subject, field);
    return target ? target->id : 0;
}

/* Tercet's own links may also be names, or come from a template. */
static void relink_fields(Paste *paste, ClipObject object, int id) {
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        if (!field_is_link_of(field, object.class)) {
            continue;
        }
        int target = link_target(paste, linked_id(source_subject(paste, object.id), field));
        Subject copy = draft_subject(paste->draft, id);
        if (target && linked_id(copy, field) != target) {
            objects_set_number(paste->draft, id, field, target);
        } else if (!target && field_is_set(copy, field)) {
            paste->result.links_dropped += !text_equal(field_text(copy, field), "0");
            objects_set(paste->draft, id, field, NULL);
        }
    }
}

/* Restores the links that cutting cleared from an object, or with an id of 0 from the map. A link
 * that the user has since pointed elsewhere is left alone. */
static void restore_links(Paste *paste, int id, int class) {
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        int target =
            field_is_link_of(field, class) ? linked_id(source_subject(paste, id), field) : 0;
        if (!target || pasted_id(paste, target) != target) {
            continue;
        }
        Subject owner = draft_subject(paste->draft, id);
        int present = linked_id(owner, field);
        if (present != target && !(present && field_is_set(owner, field))) {
            objects_set_number(paste->draft, id, field, target);
        }
    }
}

static void restore_all_links(Paste *paste) {
    const TiledMap *source = &paste->clip->source;
    restore_links(paste, 0, CLASS_MAP);
    for (int i = 0; i < source->objects.count; i++) {
        int id = source->objects.items[i].id;
        int class = object_class_of(&source->objects.items[i]);
        if (id && class != NONE && object_with_id(&paste->draft->map, id)) {
            restore_links(paste, id, class);
        }
    }
}

PasteResult clip_paste(const Clip *clip, Draft *draft, int layer, Tile at) {
    Paste paste = {clip, draft, tile_import_begin(draft, &clip->source),
                   .ids = memory_alloc((size_t)clip->objects.count + 1, sizeof(int))};
    if (layer != NONE) {
        paste_cells(&paste, layer, clip_area(clip, at));
    }
    for (int i = 0; i < clip->objects.count; i++) {
        paste.ids[i] = paste_object(&paste, clip->objects.items[i], at);
        paste.result.left_out += !paste.ids[i];
    }
    for (int i = 0; i < clip->objects.count; i++) {
        if (paste.ids[i]) {
            relink_properties(&paste, object_with_id(&draft->map, paste.ids[i])->node);
            relink_fields(&paste, clip->objects.items[i], paste.ids[i]);
        }
    }
    if (is_same_map(&paste)) {
        restore_all_links(&paste);
    }
    tile_import_end(&paste.tiles);
    free(paste.ids);
    return paste.result;
}
