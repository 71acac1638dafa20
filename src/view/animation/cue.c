#include "view/animation/cue.h"

#include "base/text.h"

static bool is_calm(const Cue *cue) {
    return ui_settings(cue->ui)->reduced_motion;
}

static TimeSpan brisk_span(const Cue *cue, double delay, double seconds) {
    return show_span(cue->show, delay / cue->tempo, seconds / cue->tempo);
}

Spot cue_middle(const Cue *cue, int piece) {
    const Piece *it = &cue->pieces[piece];
    return (Spot){(float)it->at.x + (float)it->size / 2, (float)it->at.y + (float)it->size / 2};
}

Spot cue_face(const Cue *cue, int piece, Spot toward) {
    Spot from = cue_middle(cue, piece);
    Spot way = {toward.x - from.x, toward.y - from.y};
    if (fabsf(way.x) > 0.25F) {
        cue->show->facings[piece] = way.x < 0 ? FACING_LEFT : FACING_RIGHT;
    }
    float length = fmaxf(hypotf(way.x, way.y), 0.1F);
    return (Spot){way.x / length, way.y / length};
}

void cue_move(const Cue *cue, int piece, MotionKind kind, double seconds, Spot way, int amount) {
    /* A calm close-up still shows the attitudes. */
    if (!is_calm(cue) || kind == MOTION_BAR || cue->close_up) {
        cue->show->motions[piece][kind] = (Motion){brisk_span(cue, 0, seconds), way, amount};
    }
}

void cue_burst_at(const Cue *cue, Spot at, float size, FlourishKind kind, double delay) {
    if (!is_calm(cue)) {
        TimeSpan span =
            show_span(cue->show, delay / cue->tempo, FLOURISH_SECONDS / sqrt(cue->tempo));
        show_add_spark(cue->show, (Spark){SPARK_BURST, span, kind, at, .size = size});
    }
}

void cue_burst(const Cue *cue, int piece, FlourishKind kind, double delay) {
    float size = cue->pieces[piece].size;
    Spot at = cue_middle(cue, piece);
    cue_burst_at(cue, (Spot){at.x, at.y - 0.14F * size}, 0.6F + size * 0.75F, kind, delay);
}

void cue_missile(const Cue *cue, Spot from, Spot to, FlourishKind kind, double delay,
                 double seconds) {
    const float chest = 0.18F;
    if (!is_calm(cue)) {
        show_add_spark(cue->show, (Spark){SPARK_MISSILE, brisk_span(cue, delay, seconds), kind,
                                          (Spot){from.x, from.y - chest},
                                          (Spot){to.x, to.y - chest}, .size = 1.1F});
    }
}

void cue_chain(const Cue *cue, Spot from, Spot to, FlourishKind kind) {
    if (!is_calm(cue)) {
        show_add_spark(cue->show,
                       (Spark){SPARK_CHAIN, brisk_span(cue, 0, 0.4), kind, from, to, .size = 1});
    }
}

void cue_wave(const Cue *cue, Spot at, float from, float to, Pixel colour, double delay) {
    if (!is_calm(cue)) {
        show_add_spark(cue->show, (Spark){SPARK_WAVE, brisk_span(cue, delay, 0.65), .at = at,
                                          .size = from, .end_size = to, .colour = colour});
    }
}

void cue_shake(const Cue *cue, float tiles, double delay) {
    if (!is_calm(cue)) {
        cue->show->shake = show_span(cue->show, delay / cue->tempo, 0.3);
        cue->show->shake_size = tiles;
    }
}

void cue_sound(const Cue *cue, Sound sound, double delay) {
    Show *show = cue->show;
    if (show->sound_count < SOUNDS_DUE_MAX) {
        show->sounds[show->sound_count++] = (SoundDue){sound, brisk_span(cue, delay, 0).start};
    }
}

void cue_hit_stop(const Cue *cue, double seconds) {
    if (!is_calm(cue)) {
        cue->show->hit_stop = seconds / cue->tempo;
    }
}

/* A close-up has the time for a longer wind-up. */
static double attack_seconds(const Cue *cue) {
    return cue->close_up ? 0.8 : 0.52;
}

double cue_cast(const Cue *cue, int piece, Spot target, int move) {
    Spot from = cue_middle(cue, piece);
    double launch = attack_seconds(cue) * 0.27;
    double flight =
        cue->close_up ? 0.14 : 0.08 + 0.04 * hypotf(target.x - from.x, target.y - from.y);
    cue_move(cue, piece, MOTION_CAST, attack_seconds(cue), cue_face(cue, piece, target), 0);
    cue_missile(cue, from, target, flourish_of_move(cue->rules, move), launch, flight);
    return launch + flight;
}

double cue_attack(const Cue *cue, int piece, int other, int move) {
    const Move *used = &cue->rules->moves[move];
    cue_face(cue, other, cue_middle(cue, piece));
    int distance = piece_distance(&cue->pieces[piece], &cue->pieces[other]);
    if (cue->close_up ? !used->contact : distance > 1 || used->kind != MOVE_PHYSICAL) {
        return cue_cast(cue, piece, cue_middle(cue, other), move);
    }
    Spot way = cue_face(cue, piece, cue_middle(cue, other));
    Spot rush = {way.x * ((float)distance - 1.05F) / LUNGE_REACH, 0};
    cue_move(cue, piece, MOTION_LUNGE, attack_seconds(cue), cue->close_up ? rush : way, 0);
    return attack_seconds(cue) * LUNGE_STRIKE;
}

static void add_tag(const Cue *cue, Tag tag, const char *text) {
    Show *show = cue->show;
    tag.start = show_span(show, 0, TAG_SECONDS).start;
    text_copy(tag.text, sizeof tag.text, text);
    tags_add(&show->tags, tag);
    /* Only a player who acts under the banner gets here while it shows, and has no need of it. */
    show->banner = (TimeSpan){0};
}

void cue_say_at(const Cue *cue, Tile tile, const char *text, float size, Pixel colour) {
    add_tag(cue, (Tag){.at = tile_middle(tile), .clearance = 0.5F, .size = size, .colour = colour},
            text);
}

/* A tag over a neighbour could be taken for the neighbour's. */
static bool is_clearer_below(const Cue *cue, const Piece *piece) {
    return !cue->close_up &&
           battle_piece_at(cue->before, tile_at(piece->at.x, piece->at.y - 1)) != NONE &&
           battle_piece_at(cue->before, tile_at(piece->at.x, piece->at.y + piece->size)) == NONE;
}

void cue_shout(const Cue *cue, int piece, const char *text, float size, Pixel colour) {
    /* The figures of a close-up stand taller than their tiles, and a tercet spreads out. */
    float overhang = cue->close_up ? 0.3F : cue->event->kind == EVENT_TERCET ? 0.95F : 0;
    Tag tag = {.at = cue_middle(cue, piece),
               .clearance = (float)cue->pieces[piece].size / 2 + overhang,
               .hangs = is_clearer_below(cue, &cue->pieces[piece]),
               .size = size,
               .colour = colour};
    add_tag(cue, tag, text);
}

void cue_say(const Cue *cue, int piece, const char *text, Pixel colour) {
    cue_shout(cue, piece, text, 0.235F, colour);
}
