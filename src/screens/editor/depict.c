#include "screens/editor/depict.h"

#include "view/art/swatch.h"

const char *depict_class_icon(ObjectClass class) {
    static const char *const icons[OBJECT_CLASS_COUNT] = {"squad",    "boss", "chest",
                                                          "ballista", "area", "trigger"};
    return icons[class];
}

static bool is_gate(const Editor *editor, const TiledObject *object) {
    Subject subject = {&editor->draft->map, object, editor->app->rules, NULL};
    return object_class_of(object) == CLASS_LOCK &&
           field_number(subject, FIELD_LOCK_KIND) == FIXTURE_GATE;
}

const char *depict_icon(const Editor *editor, const TiledObject *object) {
    return is_gate(editor, object) ? "gate" : depict_class_icon(object_class_of(object));
}

const char *depict_name(Editor *editor, const TiledObject *object) {
    static const char *const patterns[OBJECT_CLASS_COUNT] = {
        N_("Squad {n}"),    N_("Boss {n}"), N_("Chest {n}"),
        N_("Ballista {n}"), N_("Area {n}"), N_("Trigger {n}"),
    };
    if (*object->name) {
        return ui_format(editor->ui, "%s", object->name);
    }
    const Rules *rules = editor->app->rules;
    ObjectClass class = object_class_of(object);
    Subject subject = {&editor->draft->map, object, rules, NULL};
    Id lead = class == CLASS_SQUAD ? field_rule(subject, FIELD_MEMBER, NONE) : NONE;
    const char *name = lead == NONE ? "" : tr(editor->ui, rules->fighters[lead].label.name);
    const char *pattern = lead != NONE              ? N_("Squad {n}: {lead}")
                          : is_gate(editor, object) ? N_("Gate {n}")
                                                    : patterns[class];
    return tr(editor->ui, pattern, ARGS(INT_ARG("n", object->id), TEXT_ARG("lead", name)));
}

void depict_tile(Editor *editor, Rect rect, uint32_t gid) {
    const TiledMap *map = &editor->draft->map;
    const Tileset *tileset = tiled_tileset_of(map, gid);
    const TiledTile *tile = tiled_tile_of(map, gid);
    if (tileset && !tileset->is_own) {
        map_view_draw_tile(editor->view, editor->ui, rect, map, gid);
    } else if (tile && tile->terrain) {
        Id terrain = rules_find(editor->app->rules, SECTION_TERRAIN, tile->terrain);
        swatch_draw(editor->ui, editor->app->art, rect, editor->app->rules,
                    terrain == NONE ? TERRAIN_VOID : terrain,
                    editor->draft->survey.scenario.setting);
    }
}
