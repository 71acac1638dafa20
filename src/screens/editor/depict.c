#include "screens/editor/depict.h"

#include "editor/campaign_draft.h"
#include "view/art/swatch.h"

const char *depict_map_title(Ui *ui, const Draft *draft, const char *path) {
    if (draft && field_is_set(draft_subject(draft, 0), FIELD_NAME)) {
        return ui_format(ui, "%s", field_text(draft_subject(draft, 0), FIELD_NAME));
    }
    return *path ? ui_format(ui, "%s", path_stem(path).text) : tr(ui, "Untitled map");
}

const char *depict_project_map(Ui *ui, const Project *project, const char *name) {
    const Draft *draft = project_file(project, name)->content.draft;
    bool has_title = draft && field_is_set(draft_subject(draft, 0), FIELD_NAME);
    const char *chapter = has_title ? NULL : project_chapter_on_map(project, name);
    return chapter && *chapter ? ui_format(ui, "%s", chapter) : depict_map_title(ui, draft, name);
}

const char *depict_title(Ui *ui, const Workspace *workspace) {
    return depict_map_title(ui, &workspace->draft, workspace->path.text);
}

const char *depict_problem(Ui *ui, const Problem *problem) {
    Error sentence = problem_sentence(problem);
    return tr_error(ui, &sentence);
}

const char *depict_refusal(Ui *ui, const Draft *draft) {
    const Problems *all = &draft->survey.problems;
    return problems_count(all, SEVERITY_UNPLAYABLE) ? depict_problem(ui, all->list.items) : NULL;
}

const char *depict_class_icon(ObjectClass class) {
    static const char *const icons[OBJECT_CLASS_COUNT] = {
        [CLASS_SQUAD] = "squad",       [CLASS_BOSS] = "boss",       [CLASS_LOCK] = "chest",
        [CLASS_BALLISTA] = "ballista", [CLASS_AREA] = "area",       [CLASS_TRIGGER] = "trigger",
        [CLASS_BEACON] = "beacon",     [CLASS_VILLAGE] = "village", [CLASS_LEVER] = "lever"};
    return icons[class];
}

static bool is_gate(const Draft *draft, const TiledObject *object) {
    Subject subject = {&draft->map, object, draft->rules, NULL};
    return object_class_of(object) == CLASS_LOCK &&
           field_number(subject, FIELD_LOCK_KIND) == FIXTURE_GATE;
}

const char *depict_icon(const Draft *draft, const TiledObject *object) {
    return is_gate(draft, object) ? "gate" : depict_class_icon(object_class_of(object));
}

const char *depict_name(Ui *ui, const Draft *draft, const TiledObject *object) {
    static const char *const patterns[OBJECT_CLASS_COUNT] = {
        [CLASS_SQUAD] = N_("Squad {n}"),   [CLASS_BOSS] = N_("Boss {n}"),
        [CLASS_LOCK] = N_("Chest {n}"),    [CLASS_BALLISTA] = N_("Ballista {n}"),
        [CLASS_AREA] = N_("Area {n}"),     [CLASS_TRIGGER] = N_("Trigger {n}"),
        [CLASS_BEACON] = N_("Beacon {n}"), [CLASS_VILLAGE] = N_("Village {n}"),
        [CLASS_LEVER] = N_("Lever {n}"),
    };
    if (*object->name) {
        return ui_format(ui, "%s", object->name);
    }
    const Rules *rules = draft->rules;
    ObjectClass class = object_class_of(object);
    Subject subject = {&draft->map, object, rules, NULL};
    Id lead = class == CLASS_SQUAD ? field_rule(subject, FIELD_MEMBER, NONE) : NONE;
    Id boss = class == CLASS_BOSS ? field_rule(subject, FIELD_BOSS, NONE) : NONE;
    const char *name = lead != NONE   ? tr(ui, rules->fighters[lead].label.name)
                       : boss != NONE ? tr(ui, rules->bosses[boss].body.label.name)
                                      : "";
    const char *pattern = lead != NONE             ? N_("Squad {n}: {lead}")
                          : boss != NONE           ? N_("Boss {n}: {lead}")
                          : is_gate(draft, object) ? N_("Gate {n}")
                                                   : patterns[class];
    return tr(ui, pattern, ARGS(INT_ARG("n", object->id), TEXT_ARG("lead", name)));
}

void depict_tile(App *app, MapView *view, const Draft *draft, const TiledMap *map, Rect rect,
                 uint32_t gid) {
    const Tileset *tileset = tiled_tileset_of(map, gid);
    const TiledTile *tile = tiled_tile_of(map, gid);
    if (tileset && !tileset->is_own) {
        map_view_draw_tile(view, app->ui, rect, map, gid);
    } else if (tile && tile->terrain) {
        Id terrain = rules_find(draft->rules, SECTION_TERRAIN, tile->terrain);
        swatch_draw(app->ui, app->art, rect, draft->rules, terrain == NONE ? TERRAIN_VOID : terrain,
                    draft->survey.scenario.setting);
    }
}
