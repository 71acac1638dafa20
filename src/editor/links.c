#include "editor/links.h"

static void add_named(const Draft *draft, const TiledObject *trigger, Links *links) {
    Subject subject = {&draft->map, trigger, draft->rules, NULL};
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        const TiledObject *other =
            field_is_link_of(field, CLASS_TRIGGER) ? field_object(subject, field) : NULL;
        if (other && other != trigger && field_matters(subject, field)) {
            bool is_effect = field == FIELD_CHANGE || field >= FIELD_DO;
            ARRAY_PUSH(links, (Link){is_effect ? LINK_EFFECT : LINK_CAUSE, trigger, other});
        }
    }
}

static void add_by_id(const Draft *draft, LinkKind kind, const TiledObject *trigger, int id,
                      Links *links) {
    const TiledObject *other = object_with_id(&draft->map, id);
    if (other && other != trigger) {
        ARRAY_PUSH(links, (Link){kind, trigger, other});
    }
}

static bool passes_flag(const Scenario *scenario, const Trigger *from, const Trigger *to) {
    for (int flag = 0; flag < scenario->flag_count; flag++) {
        if (trigger_sets_flag(from, flag) && trigger_reads_flag(to, flag)) {
            return true;
        }
    }
    return false;
}

Links links_find(const Draft *draft) {
    const Survey *survey = &draft->survey;
    const Scenario *scenario = &survey->scenario;
    Links links = {0};
    for (int i = 0; i < scenario->trigger_count; i++) {
        const TiledObject *trigger = object_with_id(&draft->map, survey->trigger_objects[i]);
        if (!trigger) {
            continue;
        }
        add_named(draft, trigger, &links);
        for (int j = 0; j < scenario->placement_count; j++) {
            if (scenario->placements[j].trigger == i) {
                add_by_id(draft, LINK_EFFECT, trigger, survey->placement_objects[j], &links);
            }
        }
        for (int j = 0; j < scenario->trigger_count; j++) {
            if (passes_flag(scenario, &scenario->triggers[i], &scenario->triggers[j])) {
                add_by_id(draft, LINK_FLAG, trigger, survey->trigger_objects[j], &links);
            }
        }
    }
    return links;
}
