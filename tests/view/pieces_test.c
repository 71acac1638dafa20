#include "theatre.h"
#include "view/map/badges.h"
#include "view/map/bubble.h"
#include "view/map/ground_marks.h"

/* A squad and a boss with all that can be shown on them. */
static void start_laden(Theatre *theatre) {
    theatre_make_map(theatre, 3, 2, "plain");
    theatre_add_squad(theatre, TEAM_PLAYER, tile_at(0, 0));
    theatre_add_squad(theatre, TEAM_ENEMY, tile_at(1, 0));
    theatre->scenario->placements[1].boss = rules_find(&theatre->rules, SECTION_BOSSES, "decasys");
    battle_lay_out(&theatre->battle, theatre->scenario, &(BattleSetup){0});
    for (int i = 0; i < theatre->battle.piece_count; i++) {
        Squad *squad = &theatre->battle.pieces[i].squad;
        squad->stance = (Stance){{1, 2}, {1, -1}, .confusion = 1, .guarding = true};
        squad->meter = METER_FULL;
        theatre->battle.pieces[i].flags = PIECE_LURES | PIECE_ROOTED;
        squad->members[0].hp = squad->members[0].stats[STAT_HP] = INT16_MAX;
        for (int slot = 0; slot < squad->count; slot++) {
            squad->members[slot].status = STATUS_BURN;
        }
    }
}

static void check_inside(Rect part, Rect ground, int tile) {
    ck_assert_msg(!rect_is_empty(part) && rect_equal(rect_intersection(part, ground), part),
                  "%dx%d at %d,%d leaves its tile of %d pixels", part.width, part.height,
                  part.x - ground.x, part.y - ground.y, tile);
}

static void check_badges(const Rules *rules, const Piece *piece, int tile, Situation situation) {
    Camera camera = {.tile = tile};
    Rect ground = camera_area_rect(&camera, piece_area(piece));
    BadgeList badges;
    badges_lay_out(&badges, &camera, rules, piece, (Pose){0}, situation);
    ck_assert_int_gt(badges.count, 0);
    for (int i = 0; i < badges.count; i++) {
        check_inside(badges.items[i].rect, ground, tile);
    }
    for (int slot = 1; slot < piece->squad.count; slot++) {
        check_inside(piece_medallion_rect(&camera, piece, (Pose){0}, slot), ground, tile);
    }
}

TEST(no_plate_or_badge_leaves_its_tile_at_any_zoom) {
    Theatre *theatre = theatre_open();
    start_laden(theatre);
    for (int tile = 16; tile <= 384; tile++) {
        for (int i = 0; i < 16; i++) {
            Situation situation = {i & 8 ? MATCHUP_STRONG : MATCHUP_NONE,
                                   .is_ward = true,
                                   .on_goal = true,
                                   .on_ballista = true,
                                   .on_beacon = true,
                                   .has_tercet = true,
                                   .is_marked = true,
                                   .is_pinned = true,
                                   .shows_faces = i & 2,
                                   .shapes_pips = i & 4};
            check_badges(&theatre->rules, &theatre->battle.pieces[i & 1], tile, situation);
        }
    }
    theatre_close(theatre);
}

TEST(badges_are_drawn_no_larger_than_they_are_laid_out) {
    Theatre *theatre = theatre_open();
    start_laden(theatre);
    const Piece *piece = &theatre->battle.pieces[0];
    for (int tile = 16; tile <= 256; tile *= 2) {
        theatre->camera.tile = tile;
        theatre_begin(theatre, 1);
        badges_draw(&(DrawContext){theatre->ui, theatre->art, &theatre->camera}, &theatre->rules,
                    piece, (Pose){0}, (Situation){MATCHUP_WEAK, .shows_faces = true});
        ui_end(theatre->ui);
        Rect ground = camera_area_rect(&theatre->camera, piece_area(piece));
        Image image = theatre_capture(theatre);
        int lit[2] = {0};
        for (int i = 0; i < image.width * image.height; i++) {
            lit[rect_contains(ground, (Point){i % image.width, i / image.width})] +=
                pixel_brightness(image.pixels[i]) > 0;
        }
        ck_assert_int_eq(lit[false], 0);
        ck_assert_int_gt(lit[true], tile);
        image_free(&image);
    }
    theatre_close(theatre);
}

static Badge badge_of_kind(const BadgeList *badges, BadgeKind kind) {
    for (int i = 0; i < badges->count; i++) {
        if (badges->items[i].kind == kind) {
            return badges->items[i];
        }
    }
    ck_abort_msg("no badge of kind %d", kind);
    abort();
}

TEST(a_plate_has_the_leads_hp_and_a_pip_its_reserves_state) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 1, 1, "plain");
    theatre_add_squad(theatre, TEAM_PLAYER, tile_at(0, 0));
    battle_lay_out(&theatre->battle, theatre->scenario, &(BattleSetup){0});
    Piece *piece = &theatre->battle.pieces[0];
    Member *members = piece->squad.members;
    members[0].hp = 3;
    members[1].hp = (int16_t)(members[1].hp / 2);
    members[2].hp = 0;
    BadgeList badges;
    badges_lay_out(&badges, &(Camera){.tile = 40}, &theatre->rules, piece, (Pose){0},
                   (Situation){0});
    ck_assert_int_eq(badge_of_kind(&badges, BADGE_PLATE).number, 3);
    ck_assert_uint_eq(badge_of_kind(&badges, BADGE_PLATE).colour, COLOUR_GOLD);
    ck_assert_str_eq(badge_of_kind(&badges, BADGE_ICON).name, "fire");
    Badge pip = badge_of_kind(&badges, BADGE_PIP);
    ck_assert_str_eq(pip.name, "water");
    ck_assert_float_eq_tol(pip.filled, 0.5F, 0.03F);
    ck_assert_int_ge(badge_of_kind(&badges, BADGE_FALLEN_PIP).rect.y, rect_bottom(pip.rect));
    theatre_close(theatre);
}

TEST(a_bubble_covers_neither_its_subject_nor_another_bubble_and_stays_in_view) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 20, 11, "plain");
    for (int i = 0; i < PIECES_MAX; i++) {
        theatre_add_squad(theatre, i % 2, tile_at(i % 8, i / 8));
    }
    battle_lay_out(&theatre->battle, theatre->scenario, &(BattleSetup){0});
    theatre_begin(theatre, 1);
    const Camera *camera = &theatre->camera;
    for (int i = 0; i < PIECES_MAX; i++) {
        Area area = piece_area(&theatre->battle.pieces[i]);
        BubbleLayout layout;
        bubbles_begin(&layout, camera, &theatre->battle);
        Rect first = bubbles_place(&layout, area, (Point){140, 36}, 5);
        Rect second = bubbles_place(&layout, area, (Point){80, 24}, 5);
        ck_assert(!rect_overlaps(first, camera_area_rect(camera, area)));
        ck_assert(!rect_overlaps(second, camera_area_rect(camera, area)));
        ck_assert(!rect_overlaps(first, second));
        ck_assert(rect_equal(rect_intersection(first, camera->viewport), first));
    }
    ui_end(theatre->ui);
    theatre_close(theatre);
}

/* A bit for each tile of the map's first row on which the ground's marks draw something. */
static unsigned marked_tiles(Theatre *theatre) {
    theatre_begin(theatre, 1);
    ground_marks_draw(&(DrawContext){theatre->ui, theatre->art, &theatre->camera},
                      theatre->scenario, &theatre->battle);
    ui_end(theatre->ui);
    Image image = theatre_capture(theatre);
    unsigned tiles = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        if (pixel_brightness(image.pixels[i]) > 0) {
            tiles |=
                1U << camera_tile_at(&theatre->camera, (Point){i % image.width, i / image.width}).x;
        }
    }
    image_free(&image);
    return tiles;
}

TEST(the_grounds_next_step_and_its_wounds_are_marked_and_nothing_else) {
    static const char *const row[] = {"plain", "fire",  "forest", "forest",
                                      "water", "water", "house",  "house"};
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, COUNT_OF(row), 1, "plain");
    uint8_t *cells = theatre->scenario->grid.cells;
    for (int x = 0; x < COUNT_OF(row); x++) {
        cells[x] = (uint8_t)rules_find(&theatre->rules, SECTION_TERRAIN, row[x]);
    }
    battle_lay_out(&theatre->battle, theatre->scenario, &(BattleSetup){0});
    ck_assert_uint_eq(marked_tiles(theatre), 1U << 2);
    TileChanges *changes = &theatre->battle.changes;
    uint8_t ice = (uint8_t)rules_find(&theatre->rules, SECTION_TERRAIN, "ice");
    tile_changes_set(changes, (TileChange){{4, 0}, ice, .timed = true, .rounds = 2});
    tile_changes_set(changes, (TileChange){{5, 0}, ice, .timed = true, .rounds = 1});
    tile_changes_set(changes, (TileChange){{7, 0}, cells[7], .damage = 1});
    ck_assert_uint_eq(marked_tiles(theatre), 1U << 2 | 1U << 5 | 1U << 7);
    theatre_close(theatre);
}
