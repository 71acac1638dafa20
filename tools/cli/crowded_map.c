#include "crowded_map.h"

#include "base/hash.h"
#include "paint/noise.h"

static uint8_t terrain_named(const Rules *rules, const char *id) {
    return (uint8_t)max_int(rules_find(rules, SECTION_TERRAIN, id), 0);
}

static void make_grid(Scenario *scenario, int size) {
    static const char *const by_height[] = {"water", "water",  "marsh",  "plain", "plain",
                                            "plain", "forest", "forest", "hill",  "mountain"};
    uint8_t terrains[COUNT_OF(by_height)];
    for (int i = 0; i < COUNT_OF(by_height); i++) {
        terrains[i] = terrain_named(scenario->rules, by_height[i]);
    }
    uint8_t road = terrain_named(scenario->rules, "road");
    scenario->grid = (Grid){size, size, arena_alloc(&scenario->arena, (size_t)size, (size_t)size)};
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            int from_middle[] = {x - size / 2, y - size / 2};
            float height = noise_smooth((float)from_middle[0] / 4, (float)from_middle[1] / 4, 0);
            int level = clamp_int((int)((height + 1) * 5), 0, COUNT_OF(terrains) - 1);
            scenario->grid.cells[y * size + x] = from_middle[1] % 9 == 0 ? road : terrains[level];
        }
    }
}

/* All of them near the middle, so that most are on screen. */
static void make_squads(Scenario *scenario, int count) {
    const Rules *rules = scenario->rules;
    int corner = (scenario->grid.width - CROWD_SIDE) / 2;
    scenario->placements = arena_alloc(&scenario->arena, (size_t)count, sizeof(Placement));
    scenario->placement_count = count;
    for (int i = 0; i < count; i++) {
        int place =
            (CROWD_SIDE * CROWD_SIDE / 2 + CROWD_SIDE / 2 + i * 37) % (CROWD_SIDE * CROWD_SIDE);
        Placement *placement = &scenario->placements[i];
        *placement =
            (Placement){.name = "",
                        .at = tile_at(corner + place % CROWD_SIDE, corner + place / CROWD_SIDE),
                        .team = (Team)(i % TEAMS_MIN),
                        .boss = NONE,
                        .member_count = SQUAD_SIZE,
                        .trigger = NONE};
        for (int slot = 0; slot < SQUAD_SIZE; slot++) {
            Id fighter = (Id)hash_below(hash_mix((uint64_t)i, (uint64_t)slot),
                                        rules->counts[SECTION_FIGHTERS]);
            placement->members[slot] = loadout_default(rules, fighter, 10);
        }
    }
}

Scenario crowded_map(const Rules *rules, int size, int pieces) {
    Scenario scenario = {.rules = rules, .setting = "", .objective.ward = NONE};
    make_grid(&scenario, size);
    make_squads(&scenario, pieces);
    return scenario;
}

static void write_squad(const Rules *rules, const Placement *squad, int id, Buffer *out) {
    buffer_format(out,
                  "<object id='%d' type='squad' x='%d' y='%d' width='1' height='1'><properties>"
                  "<property name='team' value='%s'/>",
                  id, squad->at.x, squad->at.y, team_ids[squad->team]);
    for (int slot = 0; slot < squad->member_count; slot++) {
        buffer_format(out, "<property name='member%d' value='%s'/>", slot + 1,
                      rules_id(rules, SECTION_FIGHTERS, squad->members[slot].fighter));
    }
    buffer_add_text(out, "</properties></object>");
}

void crowded_map_write(const Scenario *scenario, Buffer *out) {
    const Rules *rules = scenario->rules;
    int size = scenario->grid.width;
    buffer_format(
        out,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='1' tileheight='1'>"
        "<tileset firstgid='1' name='terrain' tilewidth='1' tileheight='1'>",
        size, size);
    for (int id = 0; id < rules->counts[SECTION_TERRAIN]; id++) {
        buffer_format(
            out,
            "<tile id='%d'><properties><property name='terrain' value='%s'/></properties></tile>",
            id, rules_id(rules, SECTION_TERRAIN, (Id)id));
    }
    buffer_format(out, "</tileset><layer width='%d' height='%d'><data encoding='csv'>", size, size);
    for (int i = 0; i < size * size; i++) {
        buffer_format(out, "%s%d", i ? "," : "", scenario->grid.cells[i] + 1);
    }
    buffer_add_text(out, "</data></layer><objectgroup>");
    for (int i = 0; i < scenario->placement_count; i++) {
        write_squad(rules, &scenario->placements[i], i + 1, out);
    }
    buffer_add_text(out, "</objectgroup></map>");
}
