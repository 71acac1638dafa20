#include "generate/legend.h"

#include <assert.h>

/* clang-format off */
static const char *const terrains[INT8_MAX + 1] = {
    [' '] = "plain",  ['.'] = "plain",  ['='] = "road",    ['_'] = "paving",
    ['T'] = "forest", ['y'] = "field",  ['h'] = "hill",    ['M'] = "mountain",
    ['~'] = "water",  ['+'] = "ford",   ['b'] = "bridge",  ['m'] = "marsh",
    ['#'] = "wall",   ['I'] = "tower",  ['A'] = "house",   ['!'] = "brazier",
    ['s'] = "spring", ['r'] = "rubble", ['a'] = "ash",     ['x'] = "barricade",
    ['L'] = "lava",   ['i'] = "ice",    ['c'] = "crust",   ['k'] = "thicket",
    ['w'] = "water", /* a pond, which a theme may swap apart from the streams */
    ['n'] = "marsh", /* likewise the shore of open water */
};

/* What stands in for a terrain that the rules lack, if not plain ground. */
static const char plainer[INT8_MAX + 1] = {
    ['L'] = '~', ['i'] = '~', ['c'] = 'L', ['k'] = 'T', ['x'] = '#',
};

/* The symbols with a role, and the ground under each. */
static const struct {
    Role role;
    char ground;
} marks[INT8_MAX + 1] = {
    ['p'] = {ROLE_POST, '.'},    ['P'] = {ROLE_POST, '_'},     ['q'] = {ROLE_POST, '='},
    ['G'] = {ROLE_HEART, '_'},   ['g'] = {ROLE_HEART, '='},    ['E'] = {ROLE_HEART, 'b'},
    ['o'] = {ROLE_BEACON, '.'},  ['O'] = {ROLE_BEACON, '_'},   ['Q'] = {ROLE_BEACON, '='},
    ['$'] = {ROLE_CHEST, '.'},   ['%'] = {ROLE_CHEST, '_'},    ['D'] = {ROLE_GATE, '_'},
    ['B'] = {ROLE_BOSS, '_'},    ['Y'] = {ROLE_BALLISTA, '_'}, ['V'] = {ROLE_VILLAGE, '.'},
    ['Z'] = {ROLE_BOSS, '.'},    ['F'] = {ROLE_HEART, '.'},
    ['i'] = {ROLE_PASSING, 'i'}, ['c'] = {ROLE_PASSING, 'c'},
};
/* clang-format on */

static int swapped(const Theme *theme, char symbol) {
    const char *swap = theme->swaps;
    while (*swap && *swap != symbol) {
        swap += 2;
    }
    return *swap ? swap[1] : symbol;
}

bool legend_is_ground(char symbol) {
    unsigned char code = (unsigned char)symbol;
    return code <= INT8_MAX && terrains[code];
}

Role legend_role(const Theme *theme, char symbol) {
    return marks[swapped(theme, symbol)].role;
}

Id legend_terrain(const Theme *theme, char symbol, const Rules *rules) {
    int ground = swapped(theme, symbol);
    ground = marks[ground].ground ? marks[ground].ground : ground;
    assert(terrains[ground]);
    Id terrain = rules_find(rules, SECTION_TERRAIN, terrains[ground]);
    while (terrain == NONE && ground != '.') {
        ground = plainer[ground] ? plainer[ground] : '.';
        terrain = rules_find(rules, SECTION_TERRAIN, terrains[ground]);
    }
    return terrain;
}
