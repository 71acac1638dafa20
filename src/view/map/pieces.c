#include "view/map/pieces.h"

#include "base/hash.h"
#include "board/tercet.h"
#include "view/map/badges.h"
#include "view/map/ground_marks.h"

/* In units: the side of a figure's square, and how far above its tiles' bottom its feet are. */
enum { SQUAD_BODY = 58, SQUAD_FEET = 10, BOSS_BODY = 120, BOSS_FEET = 16 };

/* In the interface's units. On tiles this large, every reserve shows its face. */
enum { FACES_TILE_LEAST = 88 };

static int fade_of(Pose pose) {
    return (int)(255 * clamp_float(pose.fade, 0, 1));
}

Rect piece_body_rect(const Camera *camera, const Piece *piece, Pose pose) {
    bool big = piece->size > 1;
    pose.shift = (Spot){pose.shift.x + pose.lean.x, pose.shift.y + pose.lean.y};
    Rect ground = piece_ground_rect(camera, piece, pose);
    int size = camera_units(camera, big ? BOSS_BODY : SQUAD_BODY);
    int feet = rect_bottom(ground) - camera_units(camera, big ? BOSS_FEET : SQUAD_FEET);
    return (Rect){ground.x + (ground.width - size) / 2, feet - size * 15 / 16, size, size};
}

/* A squad stands on a disc. A boss's base is all four of its tiles, so that its size is plain. */
static Image paint_base(int side, int team, bool big) {
    Image image = image_make(side, big ? side : side / 2);
    float unit = (float)side / (big ? 2 * TILE_UNITS : TILE_UNITS);
    float width = (float)side;
    if (big) {
        Image rim = image_make(side, side);
        shape_box(&rim, (Spot){2 * unit, 2 * unit}, width - 4 * unit, width - 4 * unit, 18 * unit,
                  team_colour(team, SHADE_DARK));
        shape_box(&rim, (Spot){4 * unit, 4 * unit}, width - 8 * unit, width - 8 * unit, 16 * unit,
                  team_colour(team, SHADE_LIGHT));
        shape_box(&rim, (Spot){6 * unit, 6 * unit}, width - 12 * unit, width - 12 * unit, 14 * unit,
                  team_colour(team, SHADE_MIDDLE));
        image_draw(&image, &rim, 0, 0, 110);
        image_free(&rim);
        shape_ellipse(&image, (Spot){width / 2, 104 * unit}, 52 * unit, 15 * unit, 0x601c1030);
        return image;
    }
    Spot centre = {width / 2, 15 * unit};
    shape_ellipse(&image, centre, 26 * unit, 11 * unit, team_colour(team, SHADE_DARK));
    shape_ellipse(&image, centre, 24.5F * unit, 9.5F * unit, team_colour(team, SHADE_LIGHT));
    shape_ellipse(&image, centre, 22 * unit, 8 * unit, team_colour(team, SHADE_MIDDLE));
    return image;
}

static void draw_base(const DrawContext *draw, const Piece *piece, Pose pose) {
    Canvas *canvas = ui_canvas(draw->ui);
    Rect ground = piece_ground_rect(draw->camera, piece, pose);
    uint64_t key = hash_mix(hash_mix(hash_text(piece->team, "base"), piece->size), ground.width);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key, paint_base(ground.width, piece->team, piece->size > 1));
    }
    canvas_blit(
        canvas, texture,
        (Rect){ground.x, rect_bottom(ground) - texture->height, texture->width, texture->height},
        (Blit){.fade = fade_of(pose)});
}

static Image paint_aura(int side) {
    enum { RAYS = 12 };
    Image image = image_make(side, side);
    float half = (float)side / 2;
    Spot points[2 * RAYS];
    for (int i = 0; i < COUNT_OF(points); i++) {
        float angle = (float)M_PI * ((float)i + 0.5F) / RAYS;
        float radius = half * (i % 2 ? 0.74F : 0.98F);
        points[i] = (Spot){half + radius * cosf(angle), half + radius * sinf(angle)};
    }
    shape_polygon(&image, points, COUNT_OF(points), 0, COLOUR_BRASS);
    shape_polygon(&image, points, COUNT_OF(points), -half / 20, COLOUR_GOLD);
    shape_glow(&image, (Spot){half, half}, half, half, COLOUR_TEXT);
    return image;
}

/* A sunburst behind a squad whose tercet is ready, which shows at any zoom. */
static void draw_aura(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose) {
    if (pose.fade > 0 || !piece_tercet(rules, piece, piece->squad.lead)) {
        return;
    }
    Canvas *canvas = ui_canvas(draw->ui);
    Rect ground = piece_ground_rect(draw->camera, piece, pose);
    uint64_t key = hash_text((uint64_t)ground.width, "aura");
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key, paint_aura(ground.width));
    }
    canvas_draw(canvas, texture, ground.x, ground.y);
}

/* Swings between 0 and 1. Each piece has its own phase, so that they do not breathe together. */
static float breath_of(Ui *ui, const Piece *piece) {
    const double period = 1.5;
    double time = ui_ambient_time(ui);
    return time == 0 ? 0
                     : (float)(0.5 - cos((time / period + piece->placement * 0.37) * 2 * M_PI) / 2);
}

/* Breathing lowers the body above the waist. Two plain copies are faster than a stretched one. */
static void draw_breathing(Canvas *canvas, const Texture *texture, Rect target, int sag) {
    int waist = texture->height * 3 / 4;
    Rect legs = {0, waist, texture->width, texture->height - waist};
    Rect chest = {0, 0, texture->width, waist - sag};
    canvas_blit(canvas, texture, rect_moved(legs, target.x, target.y), (Blit){.source = legs});
    canvas_blit(canvas, texture, rect_moved(chest, target.x, target.y + sag),
                (Blit){.source = chest});
}

static void draw_body(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose,
                      bool spent) {
    Canvas *canvas = ui_canvas(draw->ui);
    const Member *lead = squad_lead(&piece->squad);
    Figure figure = figure_of_member(rules, lead, piece->team);
    figure.faces_left =
        pose.facing == FACING_USUAL ? figure.faces_left : pose.facing == FACING_LEFT;
    figure.dim = !pose.busy && (figure.dim || spent);
    figure.selected = pose.selected;
    figure.flash = pose.flash;
    figure.attitude = pose.attitude;
    Rect body = piece_body_rect(draw->camera, piece, pose);
    const Texture *texture = figure_texture_soon(draw->ui, draw->art, figure, body.width, false);
    Rect target = stand_in_rect(texture, figure_bounds(draw->art, figure, body));
    bool at_rest = !pose.busy && !figure.dim && pose.fade <= 0 && pose.squash == 0;
    if (!at_rest || !texture || texture->width != target.width) {
        int lost = (int)(pose.squash * (float)target.height);
        target = (Rect){target.x - lost / 4, target.y + lost * 15 / 16, target.width + lost / 2,
                        target.height - lost};
        canvas_blit(canvas, texture, target, (Blit){.fade = fade_of(pose)});
    } else if (member_fighter(rules, lead)->gait == GAIT_WING) {
        int lift = camera_units(draw->camera, 3.4F * breath_of(draw->ui, piece));
        canvas_draw(canvas, texture, target.x, target.y - lift);
    } else {
        float depth = (1.2F + (float)piece->size) * breath_of(draw->ui, piece);
        draw_breathing(canvas, texture, target, camera_units(draw->camera, depth));
    }
}

static bool is_in_view(const Camera *camera, Rect ground) {
    return rect_overlaps(rect_inset(ground, -camera->tile, -camera->tile), camera->viewport);
}

void piece_draw(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose) {
    canvas_push_clip(ui_canvas(draw->ui), draw->camera->viewport);
    draw_aura(draw, rules, piece, pose);
    draw_base(draw, piece, pose);
    draw_body(draw, rules, piece, pose, false);
    canvas_pop_clip(ui_canvas(draw->ui));
}

/* A piece or a fixture that is in view. */
typedef struct BoardItem {
    int depth;
    int index;
    bool is_fixture;
} BoardItem;

static int compare_depth(const void *first, const void *second) {
    const BoardItem *a = first;
    const BoardItem *b = second;
    return a->depth != b->depth ? a->depth - b->depth : a->index - b->index;
}

static Pose pose_at(const Pose *poses, int piece) {
    return poses ? poses[piece] : (Pose){0};
}

static int list_items(const Camera *camera, const Scenario *scenario, const Battle *battle,
                      const Pose *poses, BoardItem *out) {
    int count = 0;
    for (int i = 0; i < scenario->fixture_count; i++) {
        Rect ground = camera_tile_rect(camera, scenario->fixtures[i].at);
        if (is_in_view(camera, ground)) {
            out[count++] = (BoardItem){rect_bottom(ground) - ground.height / 2, i, true};
        }
    }
    for (int i = 0; i < battle->piece_count; i++) {
        Pose pose = pose_at(poses, i);
        Rect ground = piece_ground_rect(camera, &battle->pieces[i], pose);
        if ((piece_is_present(&battle->pieces[i]) || pose.lingers) && is_in_view(camera, ground)) {
            out[count++] = (BoardItem){rect_bottom(ground) + pose.busy, i, false};
        }
    }
    qsort(out, (size_t)count, sizeof *out, compare_depth);
    return count;
}

static bool has_piece_behind(const Battle *battle, const Piece *piece) {
    for (int x = piece->at.x; x < piece->at.x + piece->size; x++) {
        if (battle_piece_at(battle, tile_at(x, piece->at.y - 1)) != NONE) {
            return true;
        }
    }
    return false;
}

/* The attitude that shows the piece's lasting state, when no animation sets one. */
static Attitude held_attitude(const Battle *battle, const Piece *piece) {
    if (squad_lead(&piece->squad)->hp <= 0 || piece->squad.stance.staggered) {
        return ATTITUDE_HURT;
    }
    const BossMind *mind = piece_is_boss(piece) ? &battle->minds[piece->mind] : NULL;
    bool threatens = mind && (mind->blow_count > 0 || mind->tracked != NONE);
    /* A boss that is winding up would hide whoever stands behind it. */
    return threatens && !has_piece_behind(battle, piece) ? ATTITUDE_WINDUP : ATTITUDE_STANDING;
}

static void draw_item(const DrawContext *draw, const Scenario *scenario, const Battle *battle,
                      BoardItem item, const Pose *poses) {
    if (item.is_fixture) {
        const Fixture *fixture = &scenario->fixtures[item.index];
        fixture_draw(draw, scenario, fixture, battle->fixtures[item.index].open);
        return;
    }
    const Piece *piece = &battle->pieces[item.index];
    Pose pose = pose_at(poses, item.index);
    bool spent = piece->team == battle->turn && piece->flags & PIECE_ACTED &&
                 !piece_may_walk(piece) && !piece_is_boss(piece);
    if (pose.attitude == ATTITUDE_STANDING) {
        pose.attitude = held_attitude(battle, piece);
    }
    if (!pose.hides_body) {
        draw_body(draw, scenario->rules, piece, pose, spent);
    }
}

static Situation shown_situation(const DrawContext *draw, const Scenario *scenario,
                                 const Battle *battle, const Piece *piece, PieceMarks marks) {
    Situation situation = situation_of(scenario, battle, piece);
    situation.matchup = marks.matchup;
    situation.is_pinned = marks.pinned;
    situation.shapes_pips = ui_settings(draw->ui)->element_shapes;
    situation.shows_faces =
        marks.pointed || draw->camera->tile >= ui_px(draw->ui, FACES_TILE_LEAST);
    return situation;
}

static void draw_state(const DrawContext *draw, const Scenario *scenario, const Battle *battle,
                       BoardItem item, const Pose *poses) {
    if (!item.is_fixture) {
        const Piece *piece = &battle->pieces[item.index];
        Pose pose = pose_at(poses, item.index);
        if (pose.fade < 0.3F) {
            badges_draw(draw, scenario->rules, piece, pose,
                        shown_situation(draw, scenario, battle, piece, pose.marks));
        }
        return;
    }
    const Fixture *fixture = &scenario->fixtures[item.index];
    const FixtureState *state = &battle->fixtures[item.index];
    if (fixture->kind == FIXTURE_GATE && !state->open && state->hp < fixture->hp) {
        Rect rect = plate_rect(draw->camera, camera_tile_rect(draw->camera, fixture->at));
        Badge plate = badge_plate(rect, state->hp, state->hp, fixture->hp, NONE);
        badge_draw(draw, &plate);
    }
}

void pieces_draw(const DrawContext *draw, const Scenario *scenario, const Battle *battle,
                 const Pose *poses) {
    BoardItem all[PIECES_MAX + FIXTURES_MAX];
    int count = list_items(draw->camera, scenario, battle, poses, all);
    canvas_push_clip(ui_canvas(draw->ui), draw->camera->viewport);
    ground_marks_draw(draw, scenario, battle);
    for (int i = 0; i < count; i++) {
        if (!all[i].is_fixture) {
            const Piece *piece = &battle->pieces[all[i].index];
            draw_aura(draw, scenario->rules, piece, pose_at(poses, all[i].index));
            draw_base(draw, piece, pose_at(poses, all[i].index));
        }
    }
    for (int i = 0; i < count; i++) {
        draw_item(draw, scenario, battle, all[i], poses);
    }
    for (int i = 0; i < count; i++) {
        draw_state(draw, scenario, battle, all[i], poses);
    }
    canvas_pop_clip(ui_canvas(draw->ui));
}

static void paint_at(Image *image, Image part, int x, int y) {
    image_draw(image, &part, x, y, 255);
    image_free(&part);
}

void pieces_paint(Image *image, Art *art, Fonts *fonts, const Scenario *scenario,
                  const Battle *battle, int tile) {
    const Camera camera = {.tile = tile}; /* the map's corner is at pixel 0, 0 */
    ground_marks_paint_beacons(image, art, &camera, scenario, battle);
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        Rect ground = piece_ground_rect(&camera, piece, (Pose){0});
        Image base = paint_base(ground.width, piece->team, piece->size > 1);
        paint_at(image, base, ground.x, rect_bottom(ground) - base.height);
        Figure figure = figure_of_member(scenario->rules, squad_lead(&piece->squad), piece->team);
        Rect body = piece_body_rect(&camera, piece, (Pose){0});
        Rect bounds = figure_bounds(art, figure, body);
        paint_at(image, figure_paint(art, figure, body.width), bounds.x, bounds.y);
    }
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        BadgeList badges;
        badges_lay_out(&badges, &camera, scenario->rules, piece, (Pose){0},
                       situation_of(scenario, battle, piece));
        for (const Badge *badge = badges.items; badge < badges.items + badges.count; badge++) {
            paint_at(image, badge_paint(art, fonts, badge), badge->rect.x, badge->rect.y);
        }
    }
}
