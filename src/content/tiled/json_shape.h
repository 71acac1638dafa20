/* Where Tiled's JSON differs from its XML, as tables that both the reader and the writer follow. */
#pragma once

#include "base/common.h"

/* Elements that Tiled's JSON cannot express are kept under this key, as XML text. */
#define JSON_KEY_OF_XML "tmxelements"

typedef enum JsonForm {
    FORM_LIST,   /* children of one tag are an array */
    FORM_OBJECT, /* the one child is an object */
    FORM_FLAG,   /* an empty child is `true` */
    FORM_POINTS, /* a child's `points` are an array of x and y */
} JsonForm;

typedef struct JsonShape {
    const char *parent;
    const char *key;
    const char *tag;
    JsonForm form;
    const char *wrapper; /* the element around a list, or null */
} JsonShape;

/* Both return null for layers, cells, images and properties, which are handled separately. The
 * second looks up a wrapped list by its wrapper's tag. */
const JsonShape *json_shape_by_key(const char *parent, const char *key);
const JsonShape *json_shape_by_tag(const char *parent, const char *tag);

/* Convert between a layer's XML tag and its JSON `type`. Null for anything but a layer. */
const char *layer_type_of_tag(const char *tag);
const char *layer_tag_of_type(const char *type);

typedef struct ImageKey {
    const char *key;       /* in the owner's JSON */
    const char *attribute; /* of its <image> */
} ImageKey;

enum { IMAGE_KEY_COUNT = 4 };
extern const ImageKey image_keys[IMAGE_KEY_COUNT];

typedef enum ValueKind { VALUE_TEXT, VALUE_NUMBER, VALUE_BOOL, VALUE_NUMBERS } ValueKind;

ValueKind json_kind_of_attribute(const char *tag, const char *name);
