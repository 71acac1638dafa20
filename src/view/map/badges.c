#include "view/map/badges.h"

#include "base/hash.h"
#include "board/boss.h"
#include "board/tercet.h"

/* In units. */
enum { FACE_SIZE = 23, ICON_SIZE = 16, MATCHUP_SIZE = 22, PIP_WIDTH = 13, PIP_HEIGHT = 14 };

/* In pixels. Under the first, a tile has room for a bar and a matchup only. */
enum { DETAIL_TILE_LEAST = 32, MATCHUP_LEAST = 10 };

enum { ICONS_MAX = 14 };

/* The piece whose badges are being laid out. */
typedef struct Bearer {
    BadgeList *list;
    const Camera *camera;
    const Rules *rules;
    const Piece *piece;
    Pose pose;
    Situation situation;
    Rect ground;
    Rect plate;
} Bearer;

const Texture *badge_texture(const DrawContext *draw, const char *folder, const char *name,
                             int size) {
    Canvas *canvas = ui_canvas(draw->ui);
    uint64_t key = hash_text(hash_text(hash_text((uint64_t)size, "drawing"), folder), name);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        Image image = drawing_paint(art_drawing(draw->art, folder, name), size, NONE);
        texture = image.pixels ? canvas_adopt(canvas, key, image) : NULL;
    }
    return texture;
}

void badge_draw(const DrawContext *draw, const Badge *badge) {
    Canvas *canvas = ui_canvas(draw->ui);
    uint64_t key = badge_key(badge);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key, badge_paint(draw->art, ui_fonts(draw->ui), badge));
    }
    canvas_draw(canvas, texture, badge->rect.x, badge->rect.y);
}

Situation situation_of(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    const Objective *objective = battle_objective(scenario, battle);
    int fixture = scenario_fixture_at(scenario, piece->at);
    return (Situation){
        .is_ward = objective->ward == piece->placement,
        .on_goal = area_contains(objective->goal, piece->at),
        .on_ballista = fixture != NONE && scenario->fixtures[fixture].kind == FIXTURE_BALLISTA,
        .on_beacon = objective_has_beacon(objective, piece->at),
        .has_tercet = piece_tercet(scenario->rules, piece, piece->squad.lead) != NULL,
        /* A trail hurts only those who enter it. */
        .is_marked = marks_under(scenario, battle, piece) & ~(1U << MARK_TRAIL),
    };
}

/* It shrinks more slowly than the tile does, so that its number stays legible. */
Rect plate_rect(const Camera *camera, Rect ground) {
    int tile = camera->tile;
    int height = tile < DETAIL_TILE_LEAST ? max_int(3, tile / 4) : max_int(tile / 6 + 5, tile / 5);
    int side = ground.width > tile ? tile / 4 : max_int(1, tile / 32);
    int below = tile < DETAIL_TILE_LEAST ? 0 : height / 6;
    return (Rect){ground.x + side, rect_bottom(ground) - below - height, ground.width - 2 * side,
                  height};
}

/* The reserves stand one above the other on the plate's right end, in the order of their slots. */
static Rect reserve_rect(const Squad *squad, int slot, Rect plate, int width, int height) {
    int from_bottom = squad->count - 1 - slot - (slot < squad->lead);
    return (Rect){rect_right(plate) - width, plate.y - (from_bottom + 1) * height, width, height};
}

Rect piece_medallion_rect(const Camera *camera, const Piece *piece, Pose pose, int slot) {
    Rect ground = piece_ground_rect(camera, piece, pose);
    Rect plate = plate_rect(camera, ground);
    int size = min_int(camera_units(camera, FACE_SIZE), (plate.y - ground.y) / (SQUAD_SIZE - 1));
    return reserve_rect(&piece->squad, slot, plate, size, size);
}

static void add(const Bearer *bearer, Badge badge) {
    bearer->list->items[bearer->list->count++] = badge;
}

static Badge element_badge(const Rules *rules, Id element, Rect rect) {
    return (Badge){BADGE_ICON, rect, "element-", rules_id(rules, SECTION_ELEMENTS, element),
                   .colour = pixel_with_alpha(rules->elements[element].colour, 255)};
}

/* The lead's elements stand on the plate's left end, the first of them lowest. */
static void add_plate(const Bearer *bearer, bool detailed) {
    const Squad *squad = &bearer->piece->squad;
    const Member *lead = squad_lead(squad);
    Rect plate = bearer->plate;
    int size = plate.height + 2 * (plate.height / 6);
    Rect element = {max_int(bearer->ground.x, plate.x - size / 4),
                    rect_bottom(bearer->ground) - size, size, size};
    if (detailed) {
        int start = rect_right(element) - size / 8;
        plate = (Rect){start, plate.y, rect_right(plate) - start, plate.height};
    }
    add(bearer, badge_plate(plate, lead->hp, (float)lead->hp + bearer->pose.hp_lag,
                            lead->stats[STAT_HP], bearer->piece->team));
    for (int i = 0; detailed && i < ELEMENT_SLOTS && squad->stance.elements[i] != NONE; i++) {
        add(bearer, element_badge(bearer->rules, squad->stance.elements[i], element));
        element = (Rect){element.x, element.y - size * 3 / 4, size * 7 / 8, size * 7 / 8};
    }
}

/* It stands on the plate, from the first blow that counts. */
static void add_meter(const Bearer *bearer) {
    const Squad *squad = &bearer->piece->squad;
    if (!bearer->rules->has_tercets || squad->meter == 0 || !squad_can_fill_meter(squad)) {
        return;
    }
    int middle = rect_centre(bearer->ground).x;
    int height = bearer->plate.height * 3 / 4;
    int width = height * 8 / 3;
    Rect rect = {middle - width / 2, bearer->plate.y - height * 3 / 4, width, height};
    /* A full meter is lit all over, even where two blows have filled it. */
    bool is_full = squad_meter_is_full(squad, squad->meter);
    add(bearer, (Badge){BADGE_METER, rect, .number = is_full ? METER_FULL : squad->meter});
}

static bool shows_reserve(const Piece *piece, Pose pose, int slot) {
    return slot != piece->squad.lead && !(pose.away_slots >> slot & 1);
}

static void add_reserve(const Bearer *bearer, int slot) {
    const Squad *squad = &bearer->piece->squad;
    const Member *member = &squad->members[slot];
    bool shaped = bearer->situation.shapes_pips;
    int height = camera_units(bearer->camera, shaped ? ICON_SIZE : PIP_HEIGHT);
    int width = shaped ? height : camera_units(bearer->camera, PIP_WIDTH);
    Rect rect = reserve_rect(squad, slot, bearer->plate, width, height);
    if (bearer->situation.shows_faces) {
        /* It shrinks, and moves to the face's lower left corner. */
        Rect face = piece_medallion_rect(bearer->camera, bearer->piece, bearer->pose, slot);
        rect = (Rect){face.x - width / 3, rect_bottom(face) - height * 2 / 3, width * 2 / 3,
                      height * 2 / 3};
    }
    Badge pip = element_badge(bearer->rules, member->elements[0], rect);
    pip.kind = member->hp <= 0 ? BADGE_FALLEN_PIP : shaped ? BADGE_SHAPED_PIP : BADGE_PIP;
    if (member->elements[1] != NONE) {
        pip.second = element_badge(bearer->rules, member->elements[1], rect).colour;
    }
    pip.filled = (float)member->hp / (float)member->stats[STAT_HP];
    add(bearer, pip);
    if (bearer->situation.shows_faces && member->hp > 0 && member->status != STATUS_NONE) {
        Rect above = {rect.x, max_int(rect.y - rect.height, bearer->ground.y), rect.height,
                      rect.height};
        add(bearer, (Badge){BADGE_ICON, above, "status-", .name = status_ids[member->status]});
    }
}

static int list_icons(const Piece *piece, Situation situation, Badge icons[ICONS_MAX]) {
    const Squad *squad = &piece->squad;
    bool raised = false;
    bool lowered = false;
    for (int stat = 0; stat < RANKED_STATS; stat++) {
        raised |= squad->stance.ranks[stat] > 0;
        lowered |= squad->stance.ranks[stat] < 0;
    }
    int status = squad_lead(squad)->status;
    const struct {
        bool shown;
        const char *prefix;
        const char *name;
    } all[ICONS_MAX] = {
        {situation.has_tercet, "", "tercet"},
        {situation.is_marked, "", "warning"},
        {situation.is_pinned, "", "eye"},
        {situation.is_ward, "", "crown"},
        {situation.on_goal, "", "flag"},
        {situation.on_beacon, "", "beacon"},
        {situation.on_ballista, "", "ballista"},
        {squad->stance.guarding, "", "shield"},
        {status != STATUS_NONE, "status-", status_ids[status]},
        {squad->stance.confusion || squad->stance.staggered, "status-", "confusion"},
        {piece->flags & (PIECE_ROOTED | PIECE_COWED), "", "lock"},
        {piece->flags & PIECE_LURES, "", "swords"},
        {raised, "rank-", "up"},
        {lowered, "rank-", "down"},
    };
    int count = 0;
    for (int i = 0; i < ICONS_MAX; i++) {
        if (all[i].shown) {
            icons[count++] = (Badge){BADGE_ICON, .prefix = all[i].prefix, .name = all[i].name};
        }
    }
    return count;
}

/* Along the top from the right. They overlap when there are many, the weightiest on top. */
static void add_icons(const Bearer *bearer) {
    Badge icons[ICONS_MAX];
    int count = list_icons(bearer->piece, bearer->situation, icons);
    int size = camera_units(bearer->camera, ICON_SIZE);
    bool beside_face = bearer->situation.shows_faces && bearer->piece->squad.count == SQUAD_SIZE;
    int first = rect_right(bearer->ground) - size -
                (beside_face ? camera_units(bearer->camera, FACE_SIZE) : 0);
    int last = bearer->ground.x + (bearer->situation.matchup != MATCHUP_NONE ? size * 3 / 4 : 0);
    int step = min_int(size * 7 / 8, (first - last) / max_int(1, count - 1));
    for (int i = count - 1; i >= 0; i--) {
        icons[i].rect = (Rect){first - i * step, bearer->ground.y, size, size};
        add(bearer, icons[i]);
    }
}

void badges_lay_out(BadgeList *out, const Camera *camera, const Rules *rules, const Piece *piece,
                    Pose pose, Situation situation) {
    Rect ground = piece_ground_rect(camera, piece, pose);
    Bearer bearer = {out,  camera,    rules,  piece,
                     pose, situation, ground, plate_rect(camera, ground)};
    bool detailed = camera->tile >= DETAIL_TILE_LEAST;
    out->count = 0;
    add_plate(&bearer, detailed);
    for (int slot = 0; detailed && slot < piece->squad.count; slot++) {
        if (shows_reserve(piece, pose, slot)) {
            add_reserve(&bearer, slot);
        }
    }
    if (detailed && squad_lead_stands(&piece->squad)) {
        add_meter(&bearer);
        add_icons(&bearer);
    }
    if (situation.matchup != MATCHUP_NONE) {
        int size = max_int(MATCHUP_LEAST, camera_units(camera, MATCHUP_SIZE));
        add(&bearer, (Badge){BADGE_MATCHUP,
                             {ground.x, ground.y, size, size},
                             .number = (int)situation.matchup});
    }
}

static void draw_faces(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose) {
    for (int slot = 0; slot < piece->squad.count; slot++) {
        if (shows_reserve(piece, pose, slot)) {
            Rect rect = piece_medallion_rect(draw->camera, piece, pose, slot);
            Figure figure = figure_of_member(rules, &piece->squad.members[slot], piece->team);
            canvas_blit(ui_canvas(draw->ui),
                        figure_texture_soon(draw->ui, draw->art, figure, rect.width, true), rect,
                        (Blit){0});
        }
    }
}

void badges_draw(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose,
                 Situation situation) {
    if (situation.shows_faces && draw->camera->tile >= DETAIL_TILE_LEAST) {
        draw_faces(draw, rules, piece, pose);
    }
    BadgeList badges;
    badges_lay_out(&badges, draw->camera, rules, piece, pose, situation);
    for (int i = 0; i < badges.count; i++) {
        badge_draw(draw, &badges.items[i]);
    }
}
