#include "view/animation/show.h"

#include "view/animation/trio.h"

void show_advance(Show *show, double seconds) {
    double stopped = fmin(show->hit_stop, seconds);
    show->hit_stop -= stopped;
    show->now += seconds - stopped;
}

void show_play_sounds(Show *show, Audio *audio) {
    int kept = 0;
    for (int i = 0; i < show->sound_count; i++) {
        if (show->sounds[i].time <= show->now) {
            audio_play(audio, show->sounds[i].sound);
        } else {
            show->sounds[kept++] = show->sounds[i];
        }
    }
    show->sound_count = kept;
}

TimeSpan show_span(Show *show, double delay, double seconds) {
    show->ends = fmax(show->ends, show->now + delay + seconds);
    return (TimeSpan){show->now + delay, seconds};
}

float show_progress(const Show *show, TimeSpan span) {
    return span.seconds > 0 ? (float)((show->now - span.start) / span.seconds) : 1;
}

static bool is_running(float progress) {
    return progress >= 0 && progress < 1;
}

void show_add_spark(Show *show, Spark spark) {
    show->sparks[show->next_spark] = spark;
    show->next_spark = (show->next_spark + 1) % SPARKS_MAX;
}

/* From 0 up to 1 and down again. */
static float arch(float progress) {
    return sinf(progress * (float)M_PI);
}

/* The part of `progress` between two shares, from 0 to 1. */
static float part(float progress, float from, float to) {
    return clamp_float((progress - from) / (to - from), 0, 1);
}

static void push(Spot *spot, Spot way, float share) {
    *spot = (Spot){spot->x + way.x * share, spot->y + way.y * share};
}

/* Draws back, strikes, and returns. */
static float lunge_reach(float progress) {
    float out = part(progress, 0.26F, LUNGE_STRIKE);
    float back = 1 - part(progress, 0.5F, 1);
    return out * out * back * back - 0.2F * arch(powf(part(progress, 0, 0.33F), 1.5F));
}

/* Drops in from above. */
static void pose_enter(Pose *pose, float progress) {
    float fallen = part(progress, 0, 0.6F);
    pose->lean.y -= (1 - fallen * fallen) * 1.2F;
    pose->fade = 1 - part(progress, 0, 0.3F);
    pose->squash += 0.16F * arch(part(progress, 0.6F, 1));
}

static void pose_move(Pose *pose, MotionKind kind, const Motion *motion, float progress) {
    switch (kind) {
    case MOTION_WALK:
        push(&pose->shift, motion->way, 1 - progress);
        pose->lean.y -= arch(progress) * 0.1F * (float)motion->amount;
        break;
    case MOTION_SLIDE:
        push(&pose->shift, motion->way, 1 - progress);
        break;
    case MOTION_LUNGE:
        push(&pose->lean, motion->way, lunge_reach(progress) * LUNGE_REACH);
        pose->squash += 0.12F * arch(part(progress, 0, 0.28F));
        break;
    case MOTION_CAST:
        push(&pose->lean, motion->way, lunge_reach(progress) * 0.16F);
        pose->squash += 0.1F * arch(part(progress, 0, 0.3F));
        break;
    case MOTION_HOP:
        pose->lean.y -= arch(progress) * 0.2F;
        break;
    case MOTION_CHEER:
        break;
    case MOTION_LEAP:
        pose->lean.y -= arch(powf(part(progress, 0.12F, 0.6F), 1.6F)) * 0.75F;
        pose->squash +=
            0.1F * arch(part(progress, 0, 0.2F)) + 0.16F * arch(part(progress, 0.6F, 1));
        break;
    case MOTION_FLINCH:
        push(&pose->lean, motion->way, 0.16F * (1 - progress) * cosf(progress * 14));
        pose->flash = progress < 0.16F ? HURT_FLASH : 0;
        break;
    case MOTION_TOPPLE:
        push(&pose->lean, motion->way, 0.3F * arch(sqrtf(progress)));
        pose->lean.y -= 0.22F * arch(part(progress, 0, 0.6F));
        pose->squash += 0.2F * arch(part(progress, 0.6F, 1));
        break;
    case MOTION_DODGE:
        push(&pose->lean, (Spot){motion->way.x - motion->way.y, -fabsf(motion->way.x) * 0.6F},
             arch(progress) * 0.32F);
        break;
    case MOTION_BRACE:
        pose->squash += 0.12F * arch(progress);
        break;
    case MOTION_TERCET:
        pose->hides_body = true;
        pose->away_slots = UINT8_MAX;
        break;
    case MOTION_BAR:
        pose->hp_lag = (float)motion->amount * (1 - part(progress, 0.2F, 0.8F));
        break;
    case MOTION_SWITCH:
        pose->hides_body = progress < SWITCH_LANDING;
        pose->away_slots = pose->hides_body ? UINT8_MAX : 0;
        pose->squash += 0.17F * arch(part(progress, SWITCH_LANDING, 1));
        break;
    case MOTION_ENTER:
        pose_enter(pose, progress);
        break;
    case MOTION_EXIT:
        pose->lingers = true;
        pose->fade = fmaxf(progress, 0.01F);
        pose->squash += progress * 0.3F;
        break;
    }
}

static Attitude attitude_of(MotionKind kind, float progress) {
    switch (kind) {
    case MOTION_LUNGE:
    case MOTION_CAST:
        return progress < 0.27F ? ATTITUDE_WINDUP : ATTITUDE_STRIKE;
    case MOTION_LEAP:
        return progress < 0.55F ? ATTITUDE_WINDUP : ATTITUDE_STRIKE;
    case MOTION_SLIDE:
    case MOTION_FLINCH:
    case MOTION_TOPPLE:
        return ATTITUDE_HURT;
    case MOTION_HOP:
    case MOTION_CHEER:
        return ATTITUDE_CHEER;
    case MOTION_WALK:
    case MOTION_DODGE:
    case MOTION_BRACE:
    case MOTION_TERCET:
    case MOTION_BAR:
    case MOTION_SWITCH:
    case MOTION_ENTER:
    case MOTION_EXIT:
        break;
    }
    return ATTITUDE_STANDING;
}

Pose show_pose(const Show *show, int piece) {
    Pose pose = {.facing = show->facings[piece]};
    double latest = -1; /* motions add up, but the latest one chooses the attitude */
    for (int kind = 0; kind < MOTION_KIND_COUNT; kind++) {
        const Motion *motion = &show->motions[piece][kind];
        float progress = show_progress(show, motion->span);
        if (!is_running(progress)) {
            continue;
        }
        pose_move(&pose, kind, motion, progress);
        pose.busy |= kind != MOTION_BAR && kind != MOTION_EXIT;
        if (kind < MOTION_BAR && motion->span.start > latest) {
            latest = motion->span.start;
            pose.attitude = attitude_of(kind, progress);
        }
    }
    return pose;
}

Camera show_shaken(const Show *show, const Camera *camera) {
    float progress = show_progress(show, show->shake);
    float size = is_running(progress) ? show->shake_size * (float)camera->tile * (1 - progress) : 0;
    Camera shaken = *camera;
    shaken.x += truncf(sinf(progress * 31) * size * 0.6F) / (double)camera->tile;
    shaken.y += truncf(cosf(progress * 23) * size) / (double)camera->tile;
    return shaken;
}

/* Carries a figure between its medallion, at `share` 0, and the front, at 1. */
static void draw_in_flight(const DrawContext *draw, Figure figure, Rect medallion, Rect body,
                           float share, Spot swing) {
    float tile = (float)draw->camera->tile;
    float grown = 1 - (1 - share) * (1 - share);
    int side = (int)mix_float((float)medallion.width, (float)body.width, grown);
    Point from = rect_centre(medallion);
    Point to = rect_centre(body);
    int x = (int)(mix_float((float)from.x, (float)to.x, share) + arch(share) * swing.x * tile);
    int y = (int)(mix_float((float)from.y, (float)to.y, share) + arch(share) * swing.y * tile);
    figure_draw_stretched(ui_canvas(draw->ui), draw->art, figure, body.width,
                          (Rect){x - side / 2, y - side / 2, side, side});
}

/* The newcomer vaults over the old lead, who ducks away into its medallion, and the third slides
 * across to make room. */
static void draw_switch(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose,
                        int old_lead, float progress) {
    const Camera *camera = draw->camera;
    const Squad *squad = &piece->squad;
    Piece before = *piece;
    before.squad.lead = (uint8_t)old_lead;
    Rect body = piece_body_rect(camera, piece, pose);
    Rect homes[2] = {piece_medallion_rect(camera, piece, pose, old_lead),
                     piece_medallion_rect(camera, &before, pose, squad->lead)};
    const int slots[2] = {old_lead, squad->lead};
    if (squad->count == SQUAD_SIZE && old_lead != squad->lead) {
        int third = 0 + 1 + 2 - old_lead - squad->lead;
        Rect at = piece_medallion_rect(camera, piece, pose, third);
        at.x = (int)mix_float((float)piece_medallion_rect(camera, &before, pose, third).x,
                              (float)at.x, progress);
        Figure figure = figure_of_member(rules, &squad->members[third], piece->team);
        canvas_draw(ui_canvas(draw->ui),
                    figure_medallion_texture(ui_canvas(draw->ui), draw->art, figure, at.width),
                    at.x, at.y);
    }
    for (int i = 0; i < 2; i++) {
        Figure figure = figure_of_member(rules, &squad->members[slots[i]], piece->team);
        figure.faces_left =
            pose.facing == FACING_USUAL ? figure.faces_left : pose.facing == FACING_LEFT;
        figure.selected = i == 1;
        figure.attitude = i == 1 ? pose.attitude : figure.dim ? ATTITUDE_HURT : ATTITUDE_STANDING;
        float side = homes[1].x < rect_centre(body).x ? -1.0F : 1.0F;
        Spot swing = i ? (Spot){side * 0.38F, -0.95F} : (Spot){-side * 0.42F, -0.05F};
        draw_in_flight(draw, figure, homes[i], body, i ? progress : 1 - progress, swing);
    }
}

static void draw_spark(Canvas *canvas, const Camera *camera, const Spark *spark, float progress) {
    Point at = camera_point(camera, spark->at);
    int size = (int)(spark->size * (float)camera->tile);
    switch (spark->kind) {
    case SPARK_BURST:
        flourish_burst(canvas, spark->flourish, at, size, progress);
        break;
    case SPARK_MISSILE:
        flourish_missile(canvas, spark->flourish, at, camera_point(camera, spark->to), size,
                         progress);
        break;
    case SPARK_CHAIN:
        flourish_chain(canvas, spark->flourish, at, camera_point(camera, spark->to), size,
                       progress);
        break;
    case SPARK_WAVE:
        flourish_wave(canvas, at, size, (int)(spark->end_size * (float)camera->tile), spark->colour,
                      progress);
        break;
    }
}

void show_draw_sparks(const Show *show, Ui *ui, const Camera *camera) {
    for (int i = 0; i < SPARKS_MAX; i++) {
        const Spark *spark = &show->sparks[(show->next_spark + i) % SPARKS_MAX];
        float progress = show_progress(show, spark->span);
        if (is_running(progress)) {
            draw_spark(ui_canvas(ui), camera, spark, progress);
        }
    }
}

void show_draw(const Show *show, const DrawContext *draw, const Rules *rules,
               const Battle *battle) {
    if (show->now >= show->ends) {
        return;
    }
    canvas_push_clip(ui_canvas(draw->ui), draw->camera->viewport);
    for (int i = 0; i < battle->piece_count; i++) {
        const Motion *motion = &show->motions[i][MOTION_SWITCH];
        float progress = show_progress(show, motion->span) / SWITCH_LANDING;
        if (is_running(progress)) {
            draw_switch(draw, rules, &battle->pieces[i], show_pose(show, i), motion->amount,
                        progress);
        }
        motion = &show->motions[i][MOTION_TERCET];
        progress = show_progress(show, motion->span);
        if (is_running(progress)) {
            trio_draw(draw, rules, &battle->pieces[i], motion, show_pose(show, i), progress);
        }
    }
    show_draw_sparks(show, draw->ui, draw->camera);
    tags_draw(&show->tags, draw->ui, draw->camera, show->now);
    if (is_running(show_progress(show, show->banner))) {
        banner_draw(&show->banner_words, draw->ui, draw->camera, show_progress(show, show->banner));
    }
    canvas_pop_clip(ui_canvas(draw->ui));
}
