#include "editor/stamp.h"

#include "editor/layers.h"
#include "editor/own_tileset.h"

#define GATE_GROUND "paving"

enum { ENEMY_MEMBERS = 2, GIFT_GOLD = 100 };

ObjectClass stamp_class(Stamp stamp) {
    static const ObjectClass classes[STAMP_COUNT] = {
        [STAMP_PLAYER] = CLASS_SQUAD,  [STAMP_ENEMY] = CLASS_SQUAD,
        [STAMP_BOSS] = CLASS_BOSS,     [STAMP_CHEST] = CLASS_LOCK,
        [STAMP_GATE] = CLASS_LOCK,     [STAMP_BALLISTA] = CLASS_BALLISTA,
        [STAMP_AREA] = CLASS_AREA,     [STAMP_TRIGGER] = CLASS_TRIGGER,
        [STAMP_BEACON] = CLASS_BEACON, [STAMP_VILLAGE] = CLASS_VILLAGE,
        [STAMP_LEVER] = CLASS_LEVER,
    };
    return classes[stamp];
}

static int times_used(const Scenario *scenario, Id fighter) {
    int times = 0;
    for (int i = 0; i < scenario->placement_count; i++) {
        for (int slot = 0; slot < scenario->placements[i].member_count; slot++) {
            times += scenario->placements[i].members[slot].fighter == fighter;
        }
    }
    return times;
}

/* Picks the fighters that the map uses least: heroes for the player and minions for the enemy,
 * with a lead that can stand on the tile. */
static void choose_members(const Draft *draft, Node *squad, Team team, Tile at) {
    enum { WRONG_SIDE = 1000, CANNOT_STAND = 10000, ALREADY_IN = 100000 };
    const Rules *rules = draft->rules;
    const Scenario *scenario = &draft->survey.scenario;
    Id chosen[SQUAD_SIZE] = {NONE, NONE, NONE};
    for (int slot = 0; slot < (team == TEAM_PLAYER ? SQUAD_SIZE : ENEMY_MEMBERS); slot++) {
        int least = ALREADY_IN;
        for (int id = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
            const Fighter *fighter = &rules->fighters[id];
            bool stands = rules->step_costs[fighter->gait][grid_terrain(&scenario->grid, at)];
            int cost =
                times_used(scenario, (Id)id) +
                WRONG_SIDE * (fighter->minion != (team == TEAM_ENEMY)) +
                CANNOT_STAND * (slot == 0 && !stands) +
                ALREADY_IN * ((slot > 0 && id == chosen[0]) || (slot > 1 && id == chosen[1]));
            if (cost < least) {
                chosen[slot] = (Id)id;
                least = cost;
            }
        }
        field_write(squad, FIELD_MEMBER + slot, rules_id(rules, SECTION_FIGHTERS, chosen[slot]));
    }
}

static void set_defaults(const Draft *draft, Node *node, Stamp stamp, Tile at) {
    if (stamp == STAMP_PLAYER || stamp == STAMP_ENEMY) {
        Team team = stamp == STAMP_PLAYER ? TEAM_PLAYER : TEAM_ENEMY;
        field_write(node, FIELD_TEAM, team_ids[team]);
        choose_members(draft, node, team, at);
    } else if (stamp == STAMP_BOSS && draft->rules->counts[SECTION_BOSSES]) {
        field_write(node, FIELD_BOSS, rules_id(draft->rules, SECTION_BOSSES, 0));
    } else if (stamp == STAMP_CHEST || stamp == STAMP_VILLAGE) {
        field_write(node, FIELD_GOLD, number_text(GIFT_GOLD).text);
    } else if (stamp == STAMP_GATE) {
        field_write(node, FIELD_LOCK_KIND,
                    schema_fields[FIELD_LOCK_KIND].choices.ids[FIXTURE_GATE]);
    }
}

static bool lacks_goal(const Draft *draft) {
    Subject map = draft_subject(draft, 0);
    return field_matters(map, FIELD_GOAL) && !field_object(map, FIELD_GOAL);
}

static int add_object(Draft *draft, Stamp stamp, Area area) {
    Node *node = node_new("object");
    node_set(node, "id", "0");
    node_set(node, "type", object_class_ids[stamp_class(stamp)]);
    node_set(node, "x", "0");
    node_set(node, "y", "0");
    node_set_number(node, "width", area.width * draft->map.tile_width);
    node_set_number(node, "height", area.height * draft->map.tile_height);
    set_defaults(draft, node, stamp, area.at);
    if (stamp == STAMP_TRIGGER && area_tile_count(area) > 1) {
        field_write(node, FIELD_WHEN, trigger_kind_ids[TRIGGER_ENTERED]);
    }
    int id = objects_add_copy(draft, node, stamp_class(stamp), area);
    node_free(node);
    return id;
}

int stamp_add(Draft *draft, Stamp stamp, Area area) {
    int id = add_object(draft, stamp, area);
    if (id && stamp == STAMP_AREA && lacks_goal(draft)) {
        objects_set_number(draft, 0, FIELD_GOAL, id);
    }
    if (id && stamp == STAMP_BEACON &&
        field_number(draft_subject(draft, 0), FIELD_OBJECTIVE) == OBJECTIVE_ROUT) {
        objects_set_number(draft, 0, FIELD_OBJECTIVE, OBJECTIVE_BEACONS);
    }
    return id;
}

static void pave_under(Draft *draft, Stamping how, Tile at) {
    int ground = grid_terrain(&draft->survey.scenario.grid, at);
    int paving = rules_find(draft->rules, SECTION_TERRAIN, GATE_GROUND);
    int layer = layers_topmost_open(draft, LAYER_TILES);
    if ((how.stamp == STAMP_GATE || how.stamp == STAMP_BALLISTA || how.stamp == STAMP_BEACON) &&
        !draft->rules->step_costs[GAIT_WADE][ground] && paving != NONE && layer != NONE) {
        draft_set_cell(draft, layer, at, own_tileset_provide(draft, paving));
    }
}

/* A squad mirrored to the far side of the map joins the other team. */
static void add_mirror_images(Draft *draft, Stamping how, int id, Area area) {
    ObjectClass class = stamp_class(how.stamp);
    Flip flips[MIRROR_IMAGES_MAX];
    int count = class == CLASS_BOSS || class_is_region(class) ? 1 : mirror_flips(how.mirror, flips);
    for (int i = 1; i < count; i++) {
        Area image = area_flipped(area, draft_area(draft), flips[i]);
        int twin = objects_add_copy(draft, object_with_id(&draft->map, id)->node, class, image);
        if (twin) {
            pave_under(draft, how, image.at);
        }
        if (twin && class == CLASS_SQUAD && (count == 2 || flips[i] & FLIP_X)) {
            objects_set_number(draft, twin, FIELD_TEAM,
                               how.stamp == STAMP_PLAYER ? TEAM_ENEMY : TEAM_PLAYER);
        }
    }
}

/* A fighter that was already on the bench changes places with the lead. */
static void set_body(Draft *draft, Stamping how, int id) {
    bool is_boss = how.stamp == STAMP_BOSS;
    if (rules_find(draft->rules, is_boss ? SECTION_BOSSES : SECTION_FIGHTERS, how.body) == NONE) {
        return;
    }
    for (int slot = 1; !is_boss && slot < SQUAD_SIZE; slot++) {
        Subject squad = draft_subject(draft, id);
        if (text_equal(field_text(squad, FIELD_MEMBER + slot), how.body)) {
            Id lead = field_rule(squad, FIELD_MEMBER, NONE);
            objects_set(draft, id, FIELD_MEMBER + slot,
                        rules_id(draft->rules, SECTION_FIGHTERS, lead));
        }
    }
    objects_set(draft, id, is_boss ? FIELD_BOSS : FIELD_MEMBER, how.body);
}

int stamp_place(Draft *draft, Stamping how, Area area) {
    int id = (how.has_purpose ? add_object : stamp_add)(draft, how.stamp, area);
    if (!id) {
        return 0;
    }
    if (how.body) {
        set_body(draft, how, id);
    }
    if (how.trigger) {
        objects_set_number(draft, id, FIELD_ARRIVES, how.trigger);
    }
    pave_under(draft, how, area.at);
    add_mirror_images(draft, how, id, area);
    return id;
}
