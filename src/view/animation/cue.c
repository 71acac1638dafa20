#include "view/animation/cue.h"

#include "base/text.h"

static bool is_calm(const Cue *cue) {
    return ui_settings(cue->ui)->reduced_motion;
}

static TimeSpan brisk_span(const Cue *cue, double delay, double seconds) {
    return show_span(cue->show, delay / cue->tempo, seconds / cue->tempo);
}

Spot cue_middle(const Cue *cue, int piece) {
    const Piece *it = &cue->before->pieces[piece];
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
    if (!is_calm(cue) || kind == MOTION_BAR) {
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
    float size = cue->before->pieces[piece].size;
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

void cue_say_at(const Cue *cue, Spot at, const char *text, float size, Pixel colour) {
    Spark spark = {SPARK_TEXT, show_span(cue->show, 0, FLOURISH_TEXT_SECONDS), .at = at,
                   .size = size, .colour = colour};
    text_copy(spark.text, sizeof spark.text, text);
    show_add_spark(cue->show, spark);
}

void cue_shout(const Cue *cue, int piece, const char *text, float size, Pixel colour) {
    Spot at = cue_middle(cue, piece);
    at.y -= (float)cue->before->pieces[piece].size * 0.68F;
    cue_say_at(cue, at, text, size, colour);
}

void cue_say(const Cue *cue, int piece, const char *text, Pixel colour) {
    cue_shout(cue, piece, text, 0.235F, colour);
}
