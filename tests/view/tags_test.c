#include "theatre.h"
#include "view/animation/cue.h"

static Theatre *open_with_squad_at(Tile at) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 40, 30, "plain");
    theatre_add_squad(theatre, TEAM_PLAYER, at);
    theatre_add_squad(theatre, TEAM_ENEMY, tile_at(0, 0));
    theatre_start(theatre, 1);
    return theatre;
}

static void cue_on(Theatre *theatre, Show *show, Event event) {
    Cue cue = {.show = show,
               .ui = theatre->ui,
               .rules = &theatre->rules,
               .pieces = theatre->battle.pieces,
               .event = &event,
               .tempo = 1,
               .scenario = theatre->scenario,
               .before = &theatre->battle};
    ck_assert_double_gt(cue_fight(&cue) + cue_board(&cue), 0);
}

static const Event critical_blow = {EVENT_HP, CAUSE_BLOW, 0, .other = 1, .hp = {30, 5, 0, 0, true}};

TEST(tags_keep_off_their_fighter_and_in_view_at_every_zoom_and_edge) {
    Theatre *theatre = open_with_squad_at(tile_at(20, 15));
    Show *show = memory_alloc(1, sizeof *show);
    theatre_begin(theatre, 0);
    cue_on(theatre, show, critical_blow);
    for (int tile = 24; tile <= 120; tile += 32) {
        for (int corner = 0; corner < 4; corner++) {
            Camera camera = theatre->camera;
            camera.tile = tile;
            camera.x = 20.5 + (corner % 2 ? 1 : -1) * (640.0 / tile - 0.5);
            camera.y = 15.5 + (corner / 2 ? 1 : -1) * (360.0 / tile - 0.5);
            Rect body = camera_tile_rect(&camera, tile_at(20, 15));
            for (int step = 0; step < 10; step++) {
                PlacedTag placed[TAGS_MAX];
                ck_assert_int_eq(
                    tags_lay_out(&show->tags, theatre->ui, &camera, step * 0.1, placed), 2);
                for (int i = 0; i < 2; i++) {
                    ck_assert(!rect_overlaps(placed[i].rect, body));
                    ck_assert(rect_equal(placed[i].rect,
                                         rect_kept_inside(placed[i].rect, camera.viewport)));
                }
                ck_assert_str_eq(placed[0].tag->text, "-25");
                ck_assert_int_le(rect_intersection(placed[0].rect, placed[1].rect).height,
                                 placed[1].rect.height / 5);
            }
        }
    }
    ui_end(theatre->ui);
    free(show);
    theatre_close(theatre);
}

TEST(a_banner_waits_for_the_tags_and_gives_way_to_a_new_one) {
    Theatre *theatre = open_with_squad_at(tile_at(2, 2));
    Show *show = memory_alloc(1, sizeof *show);
    theatre_begin(theatre, 0);
    cue_on(theatre, show, critical_blow);
    cue_on(theatre, show, (Event){EVENT_TURN, .piece = NONE, .turn = {TEAM_PLAYER, 2}});
    ck_assert_double_ge(show->banner.start, TAG_SECONDS);
    show->now = show->banner.start + show->banner.seconds / 2;
    ck_assert_float_lt(show_progress(show, show->banner), 1);
    cue_on(theatre, show, critical_blow);
    ck_assert_float_ge(show_progress(show, show->banner), 1);
    ui_end(theatre->ui);
    free(show);
    theatre_close(theatre);
}
