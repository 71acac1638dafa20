#include "editor/ready_triggers.h"

#include "editor/clauses.h"
#include "editor/stamp.h"

#define ON_SQUAD (1U << CLASS_SQUAD)
#define ON_PIECE (ON_SQUAD | 1U << CLASS_BOSS)
#define ON_VILLAGE (1U << CLASS_VILLAGE)
#define ON_SWITCH (1U << CLASS_LEVER | 1U << CLASS_LOCK)

/* It starts far enough off for the arrows between the two to show. */
enum { SEARCH_START = 2, SEARCH_RADIUS = 4 };

const ReadyTrigger ready_triggers[READY_TRIGGER_COUNT] = {
    {"recruit", N_("Recruitable"),
     N_("It joins the player for good when one of the player's squads talks to it."), "squad",
     ON_SQUAD, true, TRIGGER_TALKED, DO_ENLIST, true},
    {"flee", N_("Flees if hurt"), N_("It leaves the board once it is down to half HP."), "step",
     ON_PIECE, true, TRIGGER_HURT, DO_REMOVE, false},
    {"leader", N_("Leader"), N_("The player wins as soon as it falls."), "crown", ON_PIECE, true,
     TRIGGER_OUT, DO_WIN, false},
    {"last_words", N_("Last words"), N_("It speaks as it falls."), "speech", ON_PIECE, false,
     TRIGGER_OUT, DO_NOTHING, true},
    {"greeting", N_("Greeting"), N_("A villager speaks to the visitor."), "speech", ON_VILLAGE,
     false, TRIGGER_VISITED, DO_NOTHING, true},
    {"volunteer", N_("Volunteer"), N_("A fighter joins the player after the battle."), "squad",
     ON_VILLAGE, false, TRIGGER_VISITED, DO_RECRUIT, true},
    {"passage", N_("Opens a way"), N_("It changes the tiles that you drag over next."), "gate",
     ON_SWITCH, false, TRIGGER_USED, DO_TILES, false},
    {"used", N_("Other effect"), N_("It sets off a trigger whose actions you choose."), "trigger",
     ON_SWITCH, false, TRIGGER_USED, DO_NOTHING, false},
};

bool ready_trigger_suits(const ReadyTrigger *ready, const Draft *draft, int object) {
    Subject subject = draft_subject(draft, object);
    int class = object_class_of(subject.object);
    FieldId team = class == CLASS_BOSS ? FIELD_BOSS_TEAM : FIELD_TEAM;
    return ready->classes >> class & 1 &&
           !(ready->is_for_others && field_number(subject, team) == TEAM_PLAYER);
}

static FieldId link_field(const ReadyTrigger *ready) {
    return ready->when == TRIGGER_TALKED ? FIELD_LISTENER
           : ready->classes & ON_PIECE   ? FIELD_WHO
                                         : FIELD_THING;
}

/* A lever or a lock may well do several things of a kind. */
int ready_trigger_find(const ReadyTrigger *ready, const Draft *draft, int object) {
    const TiledMap *map = &draft->map;
    int action = (int)(ready->action == DO_NOTHING ? DO_SPEAK : ready->action);
    for (int i = 0; ready->classes != ON_SWITCH && i < map->objects.count; i++) {
        Subject trigger = {map, &map->objects.items[i], draft->rules, NULL};
        if (object_class_of(trigger.object) == CLASS_TRIGGER &&
            field_number(trigger, FIELD_WHEN) == (int)ready->when &&
            field_object(trigger, link_field(ready)) == object_with_id(map, object) &&
            clauses_find(draft, trigger.object->id, ACTION_CLAUSES, action) != NONE) {
            return trigger.object->id;
        }
    }
    return 0;
}

/* So that the trigger can be seen and clicked. With none free, it lies under the object. */
static Tile free_tile_near(const Draft *draft, Area area) {
    for (int steps = SEARCH_START; steps <= SEARCH_RADIUS; steps++) {
        Area bounds = area_within(area_grown(area, steps), draft_area(draft));
        for (int i = 0; i < area_tile_count(bounds); i++) {
            if (!objects_at(draft, area_tile(bounds, i))) {
                return area_tile(bounds, i);
            }
        }
    }
    return area.at;
}

/* The piece's lead or boss, or for anything else the narrator. */
static void add_empty_line(Draft *draft, int trigger, FieldId field, int object) {
    Subject subject = draft_subject(draft, object);
    Buffer line = {0};
    buffer_format(&line, "%s: ",
                  field_text(subject, object_class_of(subject.object) == CLASS_BOSS
                                          ? FIELD_BOSS
                                          : FIELD_MEMBER));
    objects_set(draft, trigger, field, line.data);
    buffer_free(&line);
}

int ready_trigger_add(const ReadyTrigger *ready, Draft *draft, int object) {
    Area area = object_area(&draft->map, object_with_id(&draft->map, object));
    int id = stamp_add(draft, STAMP_TRIGGER, area_square(free_tile_near(draft, area), 1));
    if (!id) {
        return 0;
    }
    objects_set_number(draft, id, FIELD_WHEN, (int)ready->when);
    objects_set_number(draft, id, link_field(ready), object);
    if (ready->speaks) {
        int speech = clauses_add(draft, id, ACTION_CLAUSES, DO_SPEAK);
        add_empty_line(draft, id, speech + DO_PART_DIALOGUE, object);
    }
    if (ready->action != DO_NOTHING) {
        FieldId squad = clauses_add(draft, id, ACTION_CLAUSES, (int)ready->action) + DO_PART_SQUAD;
        if (field_matters(draft_subject(draft, id), squad)) {
            objects_set_number(draft, id, squad, object);
        }
    }
    return id;
}
