#include "paint/look.h"

#include "base/text.h"

const Look *setting_look(const Setting *setting, const char *id) {
    for (int i = 0; i < setting->look_count; i++) {
        if (text_equal(setting->looks[i].id, id)) {
            return &setting->looks[i];
        }
    }
    return &setting->looks[0];
}

/* A house or a tower stands in the same place on every tile, so a row of them would look odd. */
static bool is_building(const Look *look) {
    const Scatter *first = &look->scatters[0];
    return look->structure != STRUCTURE_NONE ||
           (look->scatter_count > 0 && first->kind == SCATTER_PROP && first->jitter == 0);
}

const Look *land_look_beyond(const Land *land, int x, int y) {
    if (!land->surround || land->width == 0 || land->height == 0) {
        return NULL;
    }
    int nearest =
        clamp_int(y, 0, land->height - 1) * land->width + clamp_int(x, 0, land->width - 1);
    const Look *look = land->looks[land->surround[nearest]];
    return look && is_building(look) ? &land->setting->looks[0] : look;
}

Materials land_gap_beside(const Land *land, int x, int y, int step_x, int step_y) {
    Materials own = land_look(land, x, y)->materials;
    for (int steps = 1; steps <= 2; steps++) {
        int there_x = x + step_x * steps;
        int there_y = y + step_y * steps;
        const Look *look = land_look(land, there_x, there_y);
        if (!look) {
            return land_holds(land, there_x, there_y) ? material_bit(MATERIAL_VOID) : 0;
        }
        if (look->structure != STRUCTURE_BRIDGE) {
            return !look->is_channel ? 0 : look->materials & own ? own : look->materials;
        }
    }
    return 0;
}

Materials land_materials(const Land *land, int x, int y) {
    static const int8_t steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Look *look = land_look(land, x, y);
    if (!look || (!look->borrows && look->structure != STRUCTURE_BRIDGE)) {
        return look ? look->materials : 0;
    }
    Materials materials = look->materials;
    Materials borrowed = 0;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const Look *neighbour = land_look(land, x + steps[i][0], y + steps[i][1]);
        borrowed |= neighbour ? neighbour->materials & look->borrows : 0;
        if (look->structure == STRUCTURE_BRIDGE) {
            Materials gap = land_gap_beside(land, x, y, steps[i][0], steps[i][1]);
            materials = gap ? gap : materials;
        }
    }
    return materials | borrowed;
}
