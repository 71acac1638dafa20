#include "battle_screen/table.h"

#include "base/text.h"
#include "board/playback.h"
#include "screens/battle/battle_screen.h"
#include "screens/title/title_screen.h"
#include "support/look_alike.h"

enum { TILE_PIXELS = 64 };

#define FLAT_STATS                                                                                 \
    "'stats': {'hp': 100, 'attack': 80, 'defense': 80, 'magic': 80, 'resist': 80, 'speed': 80}"
#define FIGHTER_WITH(id, art, gait, points, moves, rest)                                           \
    "'" id "': {'art': '" art "', 'elements': ['neutral'], 'gait': '" gait                         \
    "', 'move_points': " #points ", " FLAT_STATS ", 'moves': {" moves "}" rest "}"
#define FIGHTER(id, art, gait, points, moves) FIGHTER_WITH(id, art, gait, points, moves, "")
#define HERO(id, art, entrance)                                                                    \
    FIGHTER_WITH(id, art, "foot", 3, "'t_poke': 1",                                                \
                 ", 'entrance': '" entrance "', 'tercet': 't_burst'")
#define SPELL(id, element)                                                                         \
    "'" id "': {'element': '" element "', 'kind': 'magic', 'power': 20, 'range': 2}"
#define MOVE(id, kind, rest) "'" id "': {'element': 'neutral', 'kind': '" kind "', " rest "}"

static const char *const MOVES[] = {
    MOVE("t_poke", "physical", "'power': 20"),
    MOVE("t_slash", "physical", "'power': 80"),
    MOVE("t_shot", "physical", "'power': 60, 'min_range': 2, 'range': 3"),
    MOVE("t_bomb", "magic", "'power': 40, 'range': 3, 'area': 1"),
    MOVE("t_barrage", "magic", "'power': 40, 'range': 3, 'area': 2"),
    MOVE("t_twirl", "physical", "'power': 20, 'effects': [{'do': 'switch'}]"),
    MOVE("t_shove", "physical", "'power': 10, 'effects': [{'do': 'push', 'who': 'foe', 'by': 1}]"),
    "'rolling_tremor': {'pierce': false}", /* so that a guard can be spent on a shockwave */
    SPELL("t_frost", "ice"),
    SPELL("t_flame", "fire"),
    SPELL("t_spark", "electric"),
    MOVE("t_cheer", "support",
         "'target': 'ally', 'effects': [{'do': 'rank', 'who': 'ally', 'stat': 'attack', 'by': 1}]"),
    MOVE("t_brace", "support",
         "'target': 'self', 'effects': [{'do': 'rank', 'stat': 'defense', 'by': 1}]"),
};

static const char *const FIGHTERS[] = {
    FIGHTER("blade", "tindra", "foot", 3, "'t_poke': 1, 't_slash': 2"),
    FIGHTER("archer", "sorrel", "foot", 3, "'t_shot': 1"),
    FIGHTER("flier", "ohmwing", "wing", 5, "'t_poke': 1"),
    FIGHTER("medic", "pell", "foot", 3, "'t_cheer': 1, 't_brace': 2"),
    FIGHTER("dancer", "whisk", "foot", 3, "'t_twirl': 1"),
    FIGHTER("bomber", "kiln", "foot", 3, "'t_bomb': 1"),
    FIGHTER("mortar", "kiln", "foot", 3, "'t_barrage': 1"),
    FIGHTER("dummy", "thornling", "foot", 1, "'t_brace': 1"),
    FIGHTER("brute", "husk", "foot", 3, "'t_slash': 1"),
    FIGHTER("mage", "pell", "foot", 3, "'t_frost': 1, 't_flame': 2, 't_spark': 3, 't_shove': 4"),
    HERO("giver", "kiln", "t_gift"),
    HERO("shover", "brine", "t_barge"),
    HERO("swapper", "motley", "t_trade"),
};

static const char *const ENTRANCES[] = {
    ("'t_gift': {'on': 'switch_out', 'effects': [{'do': 'rank', 'who': 'self', 'stat': 'speed', "
     "'by': 1}]}"),
    "'t_barge': {'effects': [{'do': 'push', 'who': 'foes', 'within': 1, 'by': 2}]}",
    "'t_trade': {'effects': [{'do': 'swap', 'who': 'friend', 'within': 8}]}",
};

static const char *const TERCETS[] = {
    "'t_burst': {'shape': 'blast', 'range': 2, 'size': 1, 'power': 20}",
};

static void add_section(Buffer *json, const char *name, const char *const *entries, int count) {
    buffer_format(json, "'%s': {", name);
    for (int i = 0; i < count; i++) {
        buffer_format(json, "%s%s", i ? ", " : "", entries[i]);
    }
    buffer_add_text(json, "}");
}

/* The texts above quote with apostrophes, to be readable. */
static void write_rules(void) {
    Buffer json = {0};
    buffer_add_text(&json, "{");
    add_section(&json, "moves", MOVES, COUNT_OF(MOVES));
    buffer_add_text(&json, ", ");
    add_section(&json, "fighters", FIGHTERS, COUNT_OF(FIGHTERS));
    buffer_add_text(&json, ", ");
    add_section(&json, "entrances", ENTRANCES, COUNT_OF(ENTRANCES));
    buffer_add_text(&json, ", ");
    add_section(&json, "tercets", TERCETS, COUNT_OF(TERCETS));
    buffer_add_text(&json, "}");
    for (char *quote; (quote = strchr(json.data, '\''));) {
        *quote = '"';
    }
    test_write_file("mod/rules/table.json", json.data);
    buffer_free(&json);
}

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define ENEMY(first) PROPERTY("team", "enemy") PROPERTY("member1", first)
#define PLAYER(first) PROPERTY("team", "player") PROPERTY("member1", first)

static const struct {
    char letter;
    const char *class_name;
    const char *properties;
} OBJECTS[] = {
    {'A', "squad", PLAYER("blade") PROPERTY("member2", "archer") PROPERTY("member3", "flier")},
    {'B', "squad", PLAYER("medic") PROPERTY("member2", "dancer") PROPERTY("member3", "bomber")},
    {'E', "squad", PLAYER("giver") PROPERTY("member2", "shover") PROPERTY("member3", "swapper")},
    {'G', "squad", PLAYER("mage")},
    {'e', "squad", ENEMY("giver") PROPERTY("member2", "shover") PROPERTY("member3", "swapper")},
    {'X', "squad", ENEMY("dummy") PROPERTY("posture", "guard")},
    {'F', "squad", ENEMY("dummy") PROPERTY("posture", "guard")},
    {'*', "beacon", ""},
    {'M', "squad", PLAYER("mortar")},
    {'W', "squad", PLAYER("flier") PROPERTY("member2", "blade")},
    {'x', "squad", ENEMY("dummy") PROPERTY("posture", "guard")},
    {'y', "squad", ENEMY("dummy") PROPERTY("member2", "dummy") PROPERTY("posture", "guard")},
    {'z', "squad", ENEMY("brute")},
    {'D', "boss", PROPERTY("boss", "decasys")},
    {'c', "lock", PROPERTY("kind", "chest") PROPERTY("word", "fish") PROPERTY("gold", "70")},
    {'g', "lock", PROPERTY("kind", "gate") PROPERTY("word", "fish") PROPERTY("hp", "5")},
    {'b', "ballista", PROPERTY("range", "6") PROPERTY("damage", "5") PROPERTY("gate_width", "20")},
};

static void add_object(Buffer *objects, char letter, Tile at, int id) {
    for (int i = 0; i < COUNT_OF(OBJECTS); i++) {
        int size = letter == 'D' ? BOSS_SIZE * TILE_PIXELS : TILE_PIXELS;
        if (OBJECTS[i].letter == letter) {
            buffer_format(objects,
                          "<object id='%d' type='%s' x='%d' y='%d' width='%d' height='%d'>"
                          "<properties>%s</properties></object>\n",
                          id, OBJECTS[i].class_name, at.x * TILE_PIXELS, at.y * TILE_PIXELS, size,
                          size, OBJECTS[i].properties);
        }
    }
}

static int gid_of(char letter) {
    static const struct {
        const char *letters;
        int gid;
    } grounds[] = {{"fF", 3}, {"~W", 6}, {"#", 10}, {"h", 12}, {"X", 14}};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        if (strchr(grounds[i].letters, letter)) {
            return grounds[i].gid;
        }
    }
    return 1;
}

static Path write_map(MapText map) {
    int width = (int)strlen(map.rows[0]);
    int height = 0;
    Buffer cells = {0};
    Buffer objects = {0};
    for (; map.rows[height]; height++) {
        for (int x = 0; x < width; x++) {
            buffer_format(&cells, "%s%d", cells.size ? "," : "", gid_of(map.rows[height][x]));
            add_object(&objects, map.rows[height][x], tile_at(x, height), height * width + x + 1);
        }
    }
    Buffer tmx = {0};
    buffer_format(
        &tmx,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='64' "
        "tileheight='64'><properties>" PROPERTY(
            "name",
            "A Table") "%s</properties>"
                       "<tileset firstgid='1' source='%s'/><layer id='1' width='%d' height='%d'>"
                       "<data encoding='csv'>%s</data></layer><objectgroup "
                       "id='2'>%s%s</objectgroup></map>",
        width, height, map.properties ? map.properties : "",
        test_asset_path("tilesets/tercet.tsx").text, width, height, cells.data,
        buffer_text(&objects), map.objects ? map.objects : "");
    Path path = test_write_file("mod/maps/skirmish/a-table.tmx", tmx.data);
    buffer_free(&tmx);
    buffer_free(&objects);
    buffer_free(&cells);
    return path;
}

void table_open_title(Table *table, MapText map) {
    write_rules();
    table->map = write_map(map);
    table->mod = test_scratch_path("mod");
    driver_open_with(&table->driver, (AppOptions){.mods = {table->mod.text},
                                                  .language = "en",
                                                  .has_seed = true,
                                                  .seed = 1,
                                                  .width = UI_WIDTH_MIN,
                                                  .height = UI_HEIGHT_MIN});
    table->driver.app.settings.edge_pan = false;
    table->driver.app.settings.ask_reactions = false;
    canvas_skip_painting(window_canvas(table->driver.app.window), true);
    title_screen_open(&table->driver.app);
}

void table_adopt(Table *table) {
    ck_assert_screen(&table->driver, "battle");
    table->game = app_screen_state(&table->driver.app, "battle");
    table_settle(table);
}

void table_open_with(Table *table, MapText map, BattleOptions options) {
    table_open_title(table, map);
    Error error;
    ck_assert_ok(battle_screen_open_file(&table->driver.app, table->map.text, options, &error),
                 error);
    table_adopt(table);
}

void table_open(Table *table, const char *const *rows) {
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.players[TEAM_ENEMY] = AI_GREEDY;
    table_open_with(table, (MapText){.rows = rows}, options);
}

void table_close(Table *table) {
    driver_close(&table->driver);
}

const Battle *table_battle(const Table *table) {
    return match_battle(&table->game->match);
}

const Piece *table_piece(const Table *table, int piece) {
    return &table_battle(table)->pieces[piece];
}

Battle *table_edit(Table *table) {
    /* No commands lead to such a battle, so it can have no save or replay. */
    table->game->match.files.user_folder = NULL;
    return &table->game->match.board.history.now;
}

void table_show_edits(Table *table) {
    stage_jump(table->game->field.stage, table_battle(table));
    table->game->field.revision++;
    table->game->match.revision++;
    table_settle(table);
}

Point table_point(Table *table, Tile tile) {
    Battlefield *field = &table->game->field;
    driver_move(&table->driver, rect_centre(camera_tile_rect(&field->camera, tile)));
    if (!field->pointing || !tile_equal(field->cursor, tile)) {
        Point from = rect_centre(field->camera.clear);
        Point at = rect_centre(camera_tile_rect(&field->camera, tile));
        driver_drag_at(&table->driver, from, (Point){2 * from.x - at.x, 2 * from.y - at.y},
                       MOUSE_LEFT);
        driver_move(&table->driver, rect_centre(camera_tile_rect(&field->camera, tile)));
    }
    ck_assert_msg(field->pointing && tile_equal(field->cursor, tile), "%d,%d is hidden", tile.x,
                  tile.y);
    return rect_centre(camera_tile_rect(&field->camera, tile));
}

void table_settle(Table *table) {
    driver_settle(&table->driver);
    if (app_screen_state(&table->driver.app, "battle") == table->game &&
        game_is_at_rest(table->game)) {
        ck_assert(battles_look_alike(battlefield_battle(&table->game->field), table_battle(table)));
    }
}

void table_hover(Table *table, int x, int y) {
    driver_move(&table->driver, table_point(table, tile_at(x, y)));
}

void table_click(Table *table, int x, int y) {
    driver_click_at(&table->driver, table_point(table, tile_at(x, y)), MOUSE_LEFT);
    table_settle(table);
}

void table_right_click(Table *table) {
    driver_click_at(&table->driver, rect_centre(table->game->field.camera.clear), MOUSE_RIGHT);
    table_settle(table);
}

void table_press(Table *table, const char *id) {
    driver_click(&table->driver, id);
    table_settle(table);
}

void table_key(Table *table, Key key) {
    driver_key(&table->driver, key);
    table_settle(table);
}

void table_end_turn(Table *table) {
    table_press(table, "battle.end_turn");
    if (driver_has(&table->driver, "battle.idle.0")) {
        table_press(table, "battle.idle.0");
    }
}
