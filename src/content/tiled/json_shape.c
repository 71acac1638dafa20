#include "content/tiled/json_shape.h"

#include <string.h>

#include "base/text.h"

static const JsonShape shapes[] = {
    {"map", "tilesets", "tileset", FORM_LIST, NULL},
    {"map", "editorsettings", "editorsettings", FORM_OBJECT, NULL},
    {"editorsettings", "chunksize", "chunksize", FORM_OBJECT, NULL},
    {"editorsettings", "export", "export", FORM_OBJECT, NULL},
    {"template", "tileset", "tileset", FORM_OBJECT, NULL},
    {"template", "object", "object", FORM_OBJECT, NULL},
    {"tileset", "editorsettings", "editorsettings", FORM_OBJECT, NULL},
    {"tileset", "tiles", "tile", FORM_LIST, NULL},
    {"tileset", "tileoffset", "tileoffset", FORM_OBJECT, NULL},
    {"tileset", "grid", "grid", FORM_OBJECT, NULL},
    {"tileset", "transformations", "transformations", FORM_OBJECT, NULL},
    {"tileset", "terrains", "terrain", FORM_LIST, "terraintypes"},
    {"tileset", "wangsets", "wangset", FORM_LIST, "wangsets"},
    {"wangset", "colors", "wangcolor", FORM_LIST, NULL},
    {"wangset", "cornercolors", "wangcornercolor", FORM_LIST, NULL},
    {"wangset", "edgecolors", "wangedgecolor", FORM_LIST, NULL},
    {"wangset", "wangtiles", "wangtile", FORM_LIST, NULL},
    {"tile", "objectgroup", "objectgroup", FORM_OBJECT, NULL},
    {"tile", "animation", "frame", FORM_LIST, "animation"},
    {"objectgroup", "objects", "object", FORM_LIST, NULL},
    {"object", "ellipse", "ellipse", FORM_FLAG, NULL},
    {"object", "capsule", "capsule", FORM_FLAG, NULL},
    {"object", "point", "point", FORM_FLAG, NULL},
    {"object", "polygon", "polygon", FORM_POINTS, NULL},
    {"object", "polyline", "polyline", FORM_POINTS, NULL},
    {"object", "text", "text", FORM_OBJECT, NULL},
};

static const struct {
    const char *tag;
    const char *type;
} layer_names[] = {
    {"layer", "tilelayer"},
    {"objectgroup", "objectgroup"},
    {"imagelayer", "imagelayer"},
    {"group", "group"},
};

const ImageKey image_keys[IMAGE_KEY_COUNT] = {
    {"image", "source"},
    {"imagewidth", "width"},
    {"imageheight", "height"},
    {"transparentcolor", "trans"},
};

static const char number_attributes[] =
    " columns compressionlevel duration firstgid gid height hexsidelength id margin nextlayerid"
    " nextobjectid offsetx offsety opacity parallaxoriginx parallaxoriginy parallaxx parallaxy"
    " pixelsize probability rotation skewx skewy spacing tile tilecount tileheight tileid tilewidth"
    " width x y ";

static const char bool_attributes[] =
    " bold dflip hflip infinite italic kerning locked preferuntransformed repeatx repeaty rotate"
    " strikeout underline vflip visible wrap ";

const JsonShape *json_shape_by_key(const char *parent, const char *key) {
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        if (text_equal(shapes[i].key, key) && text_equal(shapes[i].parent, parent)) {
            return &shapes[i];
        }
    }
    return NULL;
}

const JsonShape *json_shape_by_tag(const char *parent, const char *tag) {
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        const char *outer = shapes[i].wrapper ? shapes[i].wrapper : shapes[i].tag;
        if (text_equal(outer, tag) && text_equal(shapes[i].parent, parent)) {
            return &shapes[i];
        }
    }
    return NULL;
}

const char *layer_type_of_tag(const char *tag) {
    for (int i = 0; i < COUNT_OF(layer_names); i++) {
        if (text_equal(layer_names[i].tag, tag)) {
            return layer_names[i].type;
        }
    }
    return NULL;
}

const char *layer_tag_of_type(const char *type) {
    for (int i = 0; i < COUNT_OF(layer_names); i++) {
        if (text_equal(layer_names[i].type, type)) {
            return layer_names[i].tag;
        }
    }
    return NULL;
}

static bool is_listed(const char *list, const char *name) {
    char word[32];
    text_format(word, sizeof word, " %s ", name);
    return strstr(list, word) != NULL;
}

ValueKind json_kind_of_attribute(const char *tag, const char *name) {
    if (text_equal(name, "wangid") || (text_equal(tag, "tile") && text_equal(name, "terrain"))) {
        return VALUE_NUMBERS;
    }
    return is_listed(number_attributes, name) ? VALUE_NUMBER
           : is_listed(bool_attributes, name) ? VALUE_BOOL
                                              : VALUE_TEXT;
}
