#include "editor/clip.h"

#include "editor/objects.h"

static bool is_selected(const Draft *draft, const TiledObject *object, Area selection) {
    return objects_can_edit(draft, object) &&
           area_is_inside(object_area(&draft->map, object), selection);
}

void clip_free(Clip *clip) {
    tiled_free(&clip->source);
    free(clip->objects.items);
    free(clip->cells);
    *clip = (Clip){0};
}

Area clip_area(const Clip *clip, Tile at) {
    return clip->cells ? (Area){at, (int16_t)clip->cells->width, (int16_t)clip->cells->height}
                       : (Area){0};
}

static void clip_reset(Clip *clip, const Draft *draft, Area area) {
    clip_free(clip);
    clip->source = (TiledMap){.root = node_copy(draft->map.root), .folder = draft->map.folder};
    tiled_refresh(&clip->source);
    clip->draft_serial = draft->serial;
    clip->cells = cells_new(area.width, area.height);
}

void clip_copy(Clip *clip, const Draft *draft, int layer, Area area) {
    clip_reset(clip, draft, area);
    for (int i = 0; layer != NONE && i < area_tile_count(area); i++) {
        clip->cells->gids[i] = draft_cell(draft, layer, area_tile(area, i));
    }
    for (int i = 0; i < draft->map.objects.count; i++) {
        const TiledObject *object = &draft->map.objects.items[i];
        if (is_selected(draft, object, area)) {
            Area place = object_area(&draft->map, object);
            place.at = tile_at(place.at.x - area.at.x, place.at.y - area.at.y);
            ARRAY_PUSH(&clip->objects, (ClipObject){object->id, object_class_of(object), place});
        }
    }
}

void clip_copy_object(Clip *clip, const Draft *draft, const TiledObject *object) {
    Area area = object_area(&draft->map, object);
    area = area_of_size(min_int(area.width, TILED_SIZE_MAX), min_int(area.height, TILED_SIZE_MAX));
    clip_reset(clip, draft, area);
    ARRAY_PUSH(&clip->objects, (ClipObject){object->id, object_class_of(object), area});
}

void clip_flip(Clip *clip, Flip flip) {
    Area frame = clip_area(clip, tile_at(0, 0));
    Cells *flipped = cells_new(frame.width, frame.height);
    for (int i = 0; i < area_tile_count(frame); i++) {
        Tile to = area_flipped(area_square(area_tile(frame, i), 1), frame, flip).at;
        flipped->gids[to.y * frame.width + to.x] =
            gid_flipped(&clip->source, clip->cells->gids[i], flip);
    }
    free(clip->cells);
    clip->cells = flipped;
    for (int i = 0; i < clip->objects.count; i++) {
        clip->objects.items[i].area = area_flipped(clip->objects.items[i].area, frame, flip);
    }
}

void selection_erase(Draft *draft, int layer, Area area) {
    if (layer != NONE) {
        brush_rectangle(draft, (Brush){.layer = layer}, area);
    }
    for (int i = draft->map.objects.count - 1; i >= 0; i--) {
        if (is_selected(draft, &draft->map.objects.items[i], area)) {
            objects_remove(draft, draft->map.objects.items[i].id);
        }
    }
}

static bool lands_on_outsider(const Draft *draft, Area selection, Area landing) {
    for (int i = 0; i < draft->map.objects.count; i++) {
        const TiledObject *other = &draft->map.objects.items[i];
        int class = object_class_of(other);
        if (class != NONE && !class_is_region(class) && !is_selected(draft, other, selection) &&
            area_overlaps(object_area(&draft->map, other), landing)) {
            return true;
        }
    }
    return false;
}

void selection_flip(Draft *draft, int layer, Area area, Flip flip) {
    Clip clip = {0};
    clip_copy(&clip, draft, layer, area);
    clip_flip(&clip, flip);
    for (int i = 0; layer != NONE && i < area_tile_count(area); i++) {
        draft_set_cell(draft, layer, area_tile(area, i), clip.cells->gids[i]);
    }
    clip_free(&clip);
    for (int i = 0; i < draft->map.objects.count; i++) {
        const TiledObject *object = &draft->map.objects.items[i];
        Area landing = area_flipped(object_area(&draft->map, object), area, flip);
        if (is_selected(draft, object, area) && (class_is_region(object_class_of(object)) ||
                                                 !lands_on_outsider(draft, area, landing))) {
            objects_put(draft, object, landing);
        }
    }
    draft_refresh(draft);
}
