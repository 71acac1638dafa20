/* Notes each property that has no effect, so that none is ignored in silence. */
#include "content/scenario/steps.h"

#include "content/scenario/map_mods.h"

/* The field of that name that the class has, or NONE. With a class of NONE, any class will do. */
static int find_field(int class, const char *name) {
    for (int field = 0; field < FIELD_COUNT; field++) {
        if ((class == NONE || field_belongs_to(field, class)) &&
            text_find(name, &schema_fields[field].name, 1) == 0) {
            return field;
        }
    }
    return NONE;
}

/* The name of the owner's property at `index`: "" for a comment, and null past the last. */
static const char *property_name(const Node *owner, int index) {
    const Node *list = node_child(owner, "properties");
    return list && index < list->children.count ? node_text(list->children.items[index], "name", "")
                                                : NULL;
}

static void note_unknown(Subject subject, ObjectClass class, const char *name) {
    const char *names[FIELD_COUNT];
    int count = 0;
    int listed = 0; /* the clauses come last, and are too many to list */
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        if (field_belongs_to(field, class)) {
            names[count++] = schema_fields[field].name;
            listed += !field_is_of_clause(field);
        }
    }
    const char *nearest = text_nearest(name, names, count);
    subject_report(
        subject, SEVERITY_NOTE,
        nearest ? N_("The property {property} is ignored. The nearest known one is {nearest}.")
        : count ? N_("The property {property} has no meaning here, and is ignored. The known ones "
                     "are: {names}")
                : N_("The property {property} has no meaning here, and is ignored."),
        ARGS(TEXT_ARG("property", name), TEXT_ARG("nearest", nearest),
             TEXT_ARG("names", text_of_names(names, listed).text)));
}

/* `owner` is the subject's own node, its template's or its tile's. */
static void check_names(Subject subject, ObjectClass class, const Node *owner) {
    bool is_tile = node_is(owner, "tile");
    bool seen[FIELD_COUNT] = {0};
    const char *name;
    for (int i = 0; (name = property_name(owner, i)) && subject.problems->list.count < PROBLEMS_MAX;
         i++) {
        int field = find_field(class, name);
        if (field == NONE && *name && !(is_tile && find_field(NONE, name) == FIELD_TERRAIN)) {
            note_unknown(subject, class, name);
        } else if (field != NONE && seen[field]) {
            subject_report(subject, SEVERITY_NOTE,
                           N_("The property {property} is given twice, and the first is used."),
                           ARGS(TEXT_ARG("property", name)));
        } else if (field != NONE) {
            seen[field] = true;
        }
    }
}

/* A trigger's `team` is idle beside `who`, but there is nothing to say if the two agree. */
static bool team_agrees_with_who(const Survey *survey, Subject subject) {
    subject = subject_quiet(subject);
    int who = placement_named_by(survey, subject, FIELD_WHO);
    return who != NONE &&
           (int)survey->scenario.placements[who].team == field_number(subject, FIELD_TRIGGER_TEAM);
}

static void check_idle(const Survey *survey, Subject subject, FieldId field) {
    int cause = field_is_set(subject, field) ? field_disabled_by(subject, field) : NONE;
    if (cause == NONE || (field == FIELD_TRIGGER_TEAM && team_agrees_with_who(survey, subject))) {
        return;
    }
    const Field *other = &schema_fields[cause];
    const char *value = other->kind == KIND_CHOICE
                            ? other->choices.ids[field_number(subject_quiet(subject), cause)]
                        : field_is_set(subject, cause) ? field_text(subject, cause)
                                                       : NULL;
    subject_report(subject, SEVERITY_NOTE,
                   value ? N_("The property {property} does nothing while {other} is \"{value}\".")
                         : N_("The property {property} does nothing without {other}."),
                   ARGS(TEXT_ARG("property", schema_fields[field].name),
                        TEXT_ARG("other", other->name), TEXT_ARG("value", value)));
}

static void check_subject(const Survey *survey, Subject subject, ObjectClass class) {
    check_names(subject, class, subject.object ? subject.object->node : subject.map->root);
    if (subject.object) {
        check_names(subject, class, subject.object->template_node);
        check_names(subject, class, subject.object->tile_node);
    }
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        if (field_belongs_to(field, class)) {
            check_idle(survey, subject, field);
        }
    }
}

/* The first of the owner's properties that Tercet would read on something else, or null. Layers and
 * scenery may have any other properties, for other programs. */
static const char *misplaced_property(const Node *owner) {
    const char *name;
    for (int i = 0; (name = property_name(owner, i)); i++) {
        if (find_field(NONE, name) != NONE) {
            break;
        }
    }
    return name;
}

static void check_scenery(Subject subject) {
    const char *name = misplaced_property(subject.object->node);
    if (tiled_object_property(subject.object, schema_fields[FIELD_MEMBER].name)) {
        subject_report(subject, SEVERITY_NOTE,
                       N_("This object has members, but its class is not \"squad\"."), NULL);
    } else if (name) {
        subject_report(
            subject, SEVERITY_NOTE,
            N_("The property {property} is ignored, because this object's class \"{value}\" is "
               "unknown."),
            ARGS(TEXT_ARG("property", name), TEXT_ARG("value", subject.object->class_name)));
    }
}

static void check_layer(Subject map, const TiledLayer *layer) {
    const char *name = misplaced_property(layer->node);
    if (name) {
        subject_report(map, SEVERITY_NOTE,
                       N_("The property {property} is ignored on the layer \"{value}\". It belongs "
                          "on the map, an object or a tile."),
                       ARGS(TEXT_ARG("property", name), TEXT_ARG("value", layer->name)));
    }
}

/* A tile whose `terrain` is misspelt would pass for plain ground. */
static void check_tile(Subject map, const Tileset *tileset, const TiledTile *tile) {
    const char *name;
    for (int i = 0; !tile->terrain && (name = property_name(tile->node, i)); i++) {
        if (find_field(NONE, name) == NONE &&
            text_nearest(name, &schema_fields[FIELD_TERRAIN].name, 1)) {
            subject_report(map, SEVERITY_NOTE,
                           N_("The property {property} of tile {id} in the tileset \"{value}\" is "
                              "ignored. Did you mean terrain?"),
                           ARGS(TEXT_ARG("property", name), INT_ARG("id", tile->id),
                                TEXT_ARG("value", tileset->name)));
        }
    }
}

static void check_mods(Subject map) {
    Needs needs = map_needs(map.map);
    Needs unmet = needs_unmet(&needs);
    if (unmet.count > 0) {
        subject_report(map, SEVERITY_NOTE, N_("This map needs mods that are not on: {names}"),
                       ARGS(TEXT_ARG("names", needs_describe(&unmet).text)));
    }
}

void properties_check(const Survey *survey, Subject subject) {
    const TiledMap *map = subject.map;
    check_mods(subject);
    check_subject(survey, subject, CLASS_MAP);
    for (int i = 0; i < map->layers.count; i++) {
        check_layer(subject, &map->layers.items[i]);
    }
    for (int i = 0; i < map->tilesets.count; i++) {
        for (int j = 0; j < map->tilesets.items[i].described_count; j++) {
            check_tile(subject, &map->tilesets.items[i], &map->tilesets.items[i].tiles[j]);
        }
    }
    for (int i = 0; i < map->objects.count; i++) {
        subject.object = &map->objects.items[i];
        int class = object_class_of(subject.object);
        if (class == NONE) {
            check_scenery(subject);
        } else {
            check_subject(survey, subject, class);
        }
    }
}
