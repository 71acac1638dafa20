/* The fighters of a close-up. Places are in tiles and are those of the left side, which the right
 * side mirrors. */
#include "view/animation/close_up.h"

#include "paint/noise.h"
#include "ui/draw.h"
#include "view/animation/trio.h"

#define LEAP_HEIGHT 0.7F

/* Where a figure's feet are, and the side of its square. */
typedef struct Stand {
    float x;
    float y;
    float size;
} Stand;

static const Stand LEAD_STAND = {0.5F, CLOSE_UP_GROUND, 1.53F};
static const Stand BOSS_STAND = {0, CLOSE_UP_GROUND + 0.05F, 2.25F};
static const Stand RESERVE_STANDS[SQUAD_SIZE - 1] = {{-0.5F, 0.97F, 0.82F}, {-1.15F, 1.27F, 0.82F}};

/* One fighter, as it is to be drawn. */
typedef struct Actor {
    Figure figure;
    Stand stand;
    float lift; /* off the ground */
    float squash;
    float painted_size; /* while it changes size, one picture is stretched */
} Actor;

static Stand stand_of(const Piece *piece, int lead, int slot) {
    if (slot == lead) {
        return piece->size > 1 ? BOSS_STAND : LEAD_STAND;
    }
    return RESERVE_STANDS[slot - (slot > lead)];
}

static Rect body_rect(const Camera *camera, Stand stand, int side) {
    Point feet =
        camera_point(camera, (Spot){side ? 2 * CLOSE_UP_MIDDLE - stand.x : stand.x, stand.y});
    int size = (int)(stand.size * (float)camera->tile);
    return (Rect){feet.x - size / 2, feet.y - size * 15 / 16, size, size};
}

/* The newcomer leaps over the others as they change places. */
static void move_in_switch(Actor *actor, const Piece *piece, int slot, int old_lead,
                           float progress) {
    Stand from = stand_of(piece, old_lead, slot);
    Stand to = actor->stand;
    float share = smooth_step(progress);
    actor->stand = (Stand){mix_float(from.x, to.x, share), mix_float(from.y, to.y, share),
                           mix_float(from.size, to.size, share)};
    actor->painted_size = fmaxf(from.size, to.size);
    actor->lift = slot == piece->squad.lead ? 4 * progress * (1 - progress) * LEAP_HEIGHT : 0;
}

/* One reserve dives from above, the other comes in low, and the lead runs between them. */
static void move_in_tercet(Actor *actor, int order, float progress) {
    static const Stand gathered[SQUAD_SIZE] = {
        {-0.25F, 0.9F, 1.2F}, {-0.65F, 1.42F, 1.2F}, {0.5F, CLOSE_UP_GROUND, 1.53F}};
    static const Spot struck[SQUAD_SIZE] = {
        {2.6F, 1.15F}, {2.75F, 0}, {2.05F, 0}}; /* x, and lift */
    float spread = trio_spread(progress);
    float rush = trio_rush(progress, order);
    Stand from = actor->stand;
    Stand to = gathered[order];
    actor->stand = (Stand){mix_float(mix_float(from.x, to.x, spread), struck[order].x, rush),
                           mix_float(from.y, to.y, spread),
                           spread < 1 ? mix_float(from.size, to.size, spread) : to.size};
    actor->painted_size = to.size;
    actor->lift = struck[order].y * sqrtf(fmaxf(rush, 0));
}

static void move_by_pose(Actor *actor, Pose pose, int side) {
    actor->stand.x += side ? -pose.lean.x : pose.lean.x;
    actor->lift -= pose.lean.y;
    actor->squash = pose.squash;
    actor->figure.flash = pose.flash;
}

static Actor actor_at_rest(const CloseUp *close_up, int side, int slot, Pose pose) {
    const Piece *piece = &close_up->sides[side];
    const Member *member = &piece->squad.members[slot];
    bool leads = slot == piece->squad.lead;
    Actor actor = {figure_of_member(close_up->rules, member, piece->team),
                   .stand = stand_of(piece, piece->squad.lead, slot)};
    actor.painted_size = actor.stand.size;
    actor.figure.faces_left = side == 1;
    actor.figure.dim &= !(leads && pose.busy);
    if (member->hp <= 0) {
        actor.figure.attitude = ATTITUDE_HURT;
    } else if (leads && pose.busy) {
        actor.figure.attitude = pose.attitude;
    } else if (!squad_stands(&close_up->sides[!side].squad)) {
        actor.figure.attitude = ATTITUDE_CHEER;
    }
    return actor;
}

static Actor actor_of(const CloseUp *close_up, Ui *ui, int side, int slot) {
    const Show *show = &close_up->show;
    const Piece *piece = &close_up->sides[side];
    Pose pose = show_pose(show, side);
    Actor actor = actor_at_rest(close_up, side, slot, pose);
    float striking = show_progress(show, show->motions[side][MOTION_TERCET].span);
    bool in_tercet = striking >= 0 && striking < 1 &&
                     trio_takes_part(&piece->squad, trio_order(&piece->squad, slot));
    if (in_tercet) {
        actor.figure.attitude = trio_attitude(striking, trio_order(&piece->squad, slot));
    }
    if (ui_settings(ui)->reduced_motion) {
        return actor;
    }
    const Motion *switching = &show->motions[side][MOTION_SWITCH];
    float switched = show_progress(show, switching->span) / SWITCH_LANDING;
    if (in_tercet) {
        move_in_tercet(&actor, trio_order(&piece->squad, slot), striking);
    } else if (switched >= 0 && switched < 1) {
        move_in_switch(&actor, piece, slot, switching->amount, switched);
    } else if (slot == piece->squad.lead && pose.busy) {
        move_by_pose(&actor, pose, side);
    } else if (!actor.figure.dim) {
        actor.lift = 0.01F * (float)sin(ui_ambient_time(ui) * 2.6 + slot * 2 + side);
    }
    return actor;
}

static const Texture *texture_of(const DrawContext *draw, const Actor *actor) {
    return figure_texture(ui_canvas(draw->ui), draw->art, actor->figure,
                          (int)(actor->painted_size * (float)draw->camera->tile));
}

static void draw_actor(const DrawContext *draw, Actor actor, int side) {
    const Camera *camera = draw->camera;
    Stand shadow = {actor.stand.x, actor.stand.y, actor.painted_size};
    if (actor.stand.size == actor.painted_size) {
        figure_draw_shadow(draw->ui, ui_to_units(draw->ui, body_rect(camera, shadow, side)));
    }
    actor.stand.y -= actor.lift;
    Rect body = body_rect(camera, actor.stand, side);
    int lost = (int)(actor.squash * (float)body.height);
    Rect bounds = figure_bounds(draw->art, actor.figure, body);
    canvas_blit(ui_canvas(draw->ui), texture_of(draw, &actor),
                (Rect){bounds.x - lost / 4, bounds.y + lost * 15 / 16, bounds.width + lost / 2,
                       bounds.height - lost},
                (Blit){0});
}

/* Streaks that trail from a lead as it rushes in. */
static void draw_rush(const CloseUp *close_up, const DrawContext *draw, int side) {
    enum { STREAKS = 7 };
    const Show *show = &close_up->show;
    float age = (show_progress(show, show->motions[side][MOTION_LUNGE].span) - 0.28F) / 0.24F;
    if (age < 0 || age >= 1 || ui_settings(draw->ui)->reduced_motion) {
        return;
    }
    Actor lead = actor_of(close_up, draw->ui, side, close_up->sides[side].squad.lead);
    Rect body = body_rect(draw->camera, lead.stand, side);
    float run = fmaxf(lead.stand.x - LEAD_STAND.x, 0) * (float)draw->camera->tile;
    for (int i = 0; i < STREAKS; i++) {
        int length = (int)(run * (0.8F + 0.3F * noise_signed(i, 0, 7)));
        Rect streak = {rect_centre(body).x - (side ? 0 : length),
                       body.y + body.height * (i + 2) / (STREAKS + 3), length,
                       body.height / (i % 2 ? 90 : 50) + 1};
        canvas_fill(ui_canvas(draw->ui), streak,
                    pixel_with_alpha(COLOUR_TEXT, (int)(230 * fminf(2 - 2 * age, 1))));
    }
}

/* From the back of the stage to its front. */
static void draw_squad(const CloseUp *close_up, const DrawContext *draw, int side) {
    const Squad *squad = &close_up->sides[side].squad;
    Actor lead = actor_of(close_up, draw->ui, side, squad->lead);
    for (int in_front = 0; in_front < 2; in_front++) {
        for (int slot = 0; slot < squad->count; slot++) {
            Actor actor = actor_of(close_up, draw->ui, side, slot);
            if (slot != squad->lead && (actor.stand.y > RESERVE_STANDS[1].y) == in_front) {
                draw_actor(draw, actor, side);
            }
        }
        if (!in_front) {
            draw_rush(close_up, draw, side);
            draw_actor(draw, lead, side);
        }
    }
}

bool close_up_prepare(const CloseUp *close_up, const DrawContext *draw, int index) {
    static const struct {
        Attitude attitude;
        Pixel flash;
    } of_leads[] = {{ATTITUDE_STRIKE, 0}, {ATTITUDE_HURT, HURT_FLASH}, {ATTITUDE_HURT, 0}};
    int side = index % 2;
    int picture = index / 2;
    const Squad *squad = &close_up->sides[side].squad;
    if (picture >= SQUAD_SIZE + COUNT_OF(of_leads)) {
        return false;
    }
    Actor actor =
        actor_at_rest(close_up, side, picture < squad->count ? picture : squad->lead, (Pose){0});
    if (picture >= SQUAD_SIZE) {
        actor.figure.attitude = of_leads[picture - SQUAD_SIZE].attitude;
        actor.figure.flash = of_leads[picture - SQUAD_SIZE].flash;
    }
    texture_of(draw, &actor);
    return true;
}

static double last_attack(const Show *show, int side) {
    return fmax(show->motions[side][MOTION_LUNGE].span.start,
                show->motions[side][MOTION_TERCET].span.start);
}

void close_up_draw(const CloseUp *close_up, const DrawContext *draw) {
    const Show *show = &close_up->show;
    Camera shaken = show_shaken(show, draw->camera);
    DrawContext shaking = *draw;
    shaking.camera = &shaken;
    /* Whoever attacked last is in front. */
    int front = last_attack(show, 1) > last_attack(show, 0);
    draw_squad(close_up, &shaking, !front);
    draw_squad(close_up, &shaking, front);
    show_draw_sparks(show, draw->ui, &shaken);
    tags_draw(&show->tags, draw->ui, draw->camera, show->now);
    float cut_in = show_progress(show, show->cut_in);
    if (cut_in >= 0 && cut_in < 1) {
        trio_draw_cut_in(draw, close_up->rules, &close_up->sides[front],
                         show->motions[front][MOTION_TERCET].amount, front == 1, cut_in);
    }
}
