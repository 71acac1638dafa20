#include "view/animation/flourish.h"

#include "base/text.h"
#include "paint/noise.h"
#include "view/art/particle.h"

#define WHITE 0xffffffffU

/* How the particles of a spray travel. */
typedef enum Flight {
    FLIGHT_STILL, /* swells in place, turned by `turn` */
    FLIGHT_OUT,   /* flies outward, pointing the way it goes */
    FLIGHT_IN,
    FLIGHT_SPLASH, /* is thrown up and falls */
    FLIGHT_RISE,   /* from across the figure's width; sinks if `reach` is negative */
    FLIGHT_WHIRL,  /* circles the figure as it climbs */
    FLIGHT_GROUND, /* rolls outward along the ground */
    FLIGHT_SPIKES, /* grows out of the ground, in a fan */
} Flight;

/* Lengths are shares of the figure's height, and times shares of the burst's. */
typedef struct Spray {
    Particle particle;
    Flight flight;
    int count;
    float size;
    float reach;
    float start;
    float end;
    float turn; /* degrees */
    float sink; /* how far below the figure's middle it starts */
} Spray;

enum { SPRAYS_MAX = 4 };

/* The first spray's particle is also the missile. */
/* clang-format off */
static const Spray recipes[FLOURISH_KIND_COUNT][SPRAYS_MAX] = {
    [FLOURISH_NEUTRAL] = {
        {{PARTICLE_STAR, 0xfffff0c0, WHITE}, FLIGHT_OUT, 6, 0.22F, 0.62F, 0, 0.8F, 0, 0},
        {{PARTICLE_BURST, 0xffffe27a, WHITE}, FLIGHT_STILL, 1, 0.85F, 0, 0, 0.45F, 15, 0}},
    [FLOURISH_FIRE] = {
        {{PARTICLE_FLAME, 0xffff7a2a, 0xffffe070}, FLIGHT_RISE, 9, 0.5F, 0.6F, 0, 1, 0, 0.28F},
        {{PARTICLE_GLOW, 0xc0ff8636, 0xffffe070}, FLIGHT_STILL, 1, 1.4F, 0, 0, 0.55F, 0, 0},
        {{PARTICLE_PUFF, 0xffffc850, 0}, FLIGHT_SPLASH, 8, 0.06F, 0.7F, 0.1F, 1, 0, 0}},
    [FLOURISH_WATER] = {
        {{PARTICLE_DROP, 0xff38b8e0, 0xffc8f4ff}, FLIGHT_SPLASH, 11, 0.25F, 0.75F, 0, 1, 0, 0.05F},
        {{PARTICLE_RING, 0xffc8f4ff, 0}, FLIGHT_STILL, 1, 1.4F, 0, 0, 0.8F, 0, 0.38F},
        {{PARTICLE_BUBBLE, 0xff8ce0f8, WHITE}, FLIGHT_STILL, 1, 0.85F, 0, 0, 0.4F, 0, 0}},
    [FLOURISH_GRASS] = {
        {{PARTICLE_LEAF, 0xff6cc644, 0xffc8f080}, FLIGHT_WHIRL, 10, 0.28F, 0.5F, 0, 1, 0, 0.25F},
        {{PARTICLE_SLASH, 0xffc8f080, 0}, FLIGHT_STILL, 1, 1.1F, 0, 0, 0.4F, -30, 0}},
    [FLOURISH_ELECTRIC] = {
        {{PARTICLE_BOLT, 0xfff4c428, WHITE}, FLIGHT_OUT, 6, 0.36F, 0.62F, 0.15F, 0.9F, 0, 0},
        {{PARTICLE_GLOW, 0xb0fff080, WHITE}, FLIGHT_STILL, 1, 1.3F, 0, 0, 0.4F, 0, 0},
        {{PARTICLE_BOLT, 0xffffe84a, WHITE}, FLIGHT_STILL, 1, 1.45F, 0, 0, 0.5F, 0, -0.45F}},
    [FLOURISH_STEEL] = {
        {{PARTICLE_SHARD, 0xffc8d2e4, WHITE}, FLIGHT_OUT, 4, 0.2F, 0.6F, 0.2F, 0.9F, 0, 0},
        {{PARTICLE_SLASH, 0xffeef4ff, 0}, FLIGHT_STILL, 1, 1.25F, 0, 0, 0.5F, 45, 0},
        {{PARTICLE_SLASH, 0xffeef4ff, 0}, FLIGHT_STILL, 1, 1.25F, 0, 0.14F, 0.64F, -45, 0},
        {{PARTICLE_STAR, 0xffffc850, 0}, FLIGHT_SPLASH, 7, 0.14F, 0.75F, 0.1F, 1, 0, 0}},
    [FLOURISH_SHADOW] = {
        {{PARTICLE_FLAME, 0xff7848c8, 0xff2a1c48}, FLIGHT_IN, 8, 0.36F, 0.75F, 0, 0.6F, 0, 0},
        {{PARTICLE_GLOW, 0xf0502890, 0xff140e20}, FLIGHT_STILL, 1, 1.4F, 0, 0.1F, 0.9F, 0, 0},
        {{PARTICLE_STAR, 0xffd8b0ff, 0}, FLIGHT_OUT, 6, 0.2F, 0.6F, 0.5F, 1, 0, 0}},
    [FLOURISH_ICE] = {
        {{PARTICLE_SHARD, 0xff8fe4ff, WHITE}, FLIGHT_SPIKES, 5, 0.72F, 0.32F, 0, 0.9F, 0, 0.42F},
        {{PARTICLE_STAR, WHITE, 0}, FLIGHT_OUT, 8, 0.17F, 0.7F, 0.15F, 1, 0, 0}},
    [FLOURISH_HEAL] = {
        {{PARTICLE_PLUS, 0xff7ce87c, 0xffe8ffe0}, FLIGHT_RISE, 6, 0.22F, 0.6F, 0, 1, 0, 0.25F},
        {{PARTICLE_RING, 0xffb8ffb0, 0}, FLIGHT_STILL, 1, 1.1F, 0, 0, 0.8F, 0, 0.38F}},
    [FLOURISH_POISON] = {
        {{PARTICLE_BUBBLE, 0xffb860e0, WHITE}, FLIGHT_RISE, 9, 0.22F, 0.55F, 0, 1, 0, 0.2F}},
    [FLOURISH_RANK_UP] = {
        {{PARTICLE_CHEVRON, 0xffffc23a, 0}, FLIGHT_RISE, 5, 0.26F, 0.7F, 0, 1, 0, 0.3F}},
    [FLOURISH_RANK_DOWN] = {
        {{PARTICLE_CHEVRON, 0xff8898f0, 0}, FLIGHT_RISE, 5, 0.26F, -0.7F, 0, 1, 180, -0.4F}},
    [FLOURISH_GUARD] = {
        {{PARTICLE_STAR, WHITE, 0}, FLIGHT_OUT, 4, 0.18F, 0.55F, 0.1F, 0.8F, 0, 0},
        {{PARTICLE_SHIELD, 0xc08cc8ff, 0xd0e8f6ff}, FLIGHT_STILL, 1, 0.8F, 0, 0, 0.9F, 0, 0.05F}},
    [FLOURISH_DAZE] = {
        {{PARTICLE_STAR, 0xffffe27a, WHITE}, FLIGHT_WHIRL, 4, 0.24F, 0.05F, 0, 1, 0, -0.38F}},
    [FLOURISH_SWITCH] = {
        {{PARTICLE_STAR, 0xffffe27a, WHITE}, FLIGHT_WHIRL, 7, 0.22F, 0.75F, 0, 1, 0, 0.35F},
        {{PARTICLE_RING, 0xffffe27a, 0}, FLIGHT_STILL, 1, 1.45F, 0, 0, 0.7F, 0, 0.4F},
        {{PARTICLE_RING, WHITE, 0}, FLIGHT_STILL, 1, 1, 0, 0.12F, 0.8F, 0, 0.4F}},
    [FLOURISH_DUST] = {
        {{PARTICLE_PUFF, 0xd0d8c8a8, 0xe0f4ecd8}, FLIGHT_GROUND, 9, 0.2F, 0.55F, 0, 0.8F, 0, 0.38F}},
    [FLOURISH_FALL] = {
        {{PARTICLE_STAR, 0xffe8e0ff, 0}, FLIGHT_RISE, 6, 0.17F, 0.9F, 0.1F, 1, 0, 0.1F},
        {{PARTICLE_PUFF, 0xd0a8a0c0, 0xe0e0dcf0}, FLIGHT_GROUND, 9, 0.27F, 0.45F, 0, 0.8F, 0, 0.3F}},
    [FLOURISH_GATHER] = {
        {{PARTICLE_SHARD, 0xffff9a3a, 0xffffe880}, FLIGHT_IN, 12, 0.16F, 0.72F, 0, 0.85F, 0, 0},
        {{PARTICLE_GLOW, 0x90ff7a1a, 0xc0ffe880}, FLIGHT_STILL, 1, 0.8F, 0, 0.4F, 1, 0, 0.1F}},
    [FLOURISH_TREASURE] = {
        {{PARTICLE_PUFF, 0xffe8a020, 0xffffe880}, FLIGHT_SPLASH, 10, 0.14F, 0.6F, 0, 1, 0, 0},
        {{PARTICLE_GLOW, 0xc0ffe27a, WHITE}, FLIGHT_STILL, 1, 1.3F, 0, 0, 0.8F, 0, 0},
        {{PARTICLE_STAR, WHITE, 0}, FLIGHT_RISE, 5, 0.2F, 0.7F, 0.1F, 1, 0, 0}},
    [FLOURISH_IMPACT] = {
        {{PARTICLE_SHARD, 0xffffe27a, WHITE}, FLIGHT_OUT, 10, 0.3F, 1.05F, -0.1F, 0.6F, 0, 0},
        {{PARTICLE_BURST, WHITE, 0xffffe27a}, FLIGHT_STILL, 1, 0.9F, 0, -0.1F, 0.22F, 0, 0}},
    [FLOURISH_TERCET] = {
        {{PARTICLE_STAR, 0xffffd05a, WHITE}, FLIGHT_OUT, 9, 0.3F, 0.95F, 0, 1, 0, 0},
        {{PARTICLE_SHARD, 0xffffe27a, WHITE}, FLIGHT_OUT, 15, 0.5F, 1.35F, -0.12F, 0.6F, 0, 0},
        {{PARTICLE_BURST, WHITE, 0xffffe27a}, FLIGHT_STILL, 1, 1.25F, 0, -0.1F, 0.25F, 0, 0},
        {{PARTICLE_RING, 0xffffe27a, 0}, FLIGHT_STILL, 1, 2, 0, 0, 0.7F, 0, 0.42F}},
    [FLOURISH_IGNITE] = {
        {{PARTICLE_FLAME, 0xffff7a2a, 0xffffe070}, FLIGHT_RISE, 4, 0.55F, 0.65F, 0, 1, 0, 0.2F},
        {{PARTICLE_GLOW, 0xe0ff8636, 0xffffe070}, FLIGHT_STILL, 1, 1.3F, 0, -0.1F, 0.6F, 0, 0}},
    [FLOURISH_SMOKE] = {
        {{PARTICLE_PUFF, 0xc0585060, 0xc0787080}, FLIGHT_RISE, 4, 0.38F, 0.6F, 0, 1, 0, 0.15F},
        {{PARTICLE_PUFF, 0xffffa040, 0}, FLIGHT_SPLASH, 3, 0.06F, 0.5F, 0, 0.8F, 0, 0.1F}},
    [FLOURISH_STEAM] = {
        {{PARTICLE_PUFF, 0xd8dce8f0, 0xf0ffffff}, FLIGHT_RISE, 5, 0.5F, 0.8F, 0, 1, 0, 0.2F},
        {{PARTICLE_GLOW, 0xe0ffffff, WHITE}, FLIGHT_STILL, 1, 1.1F, 0, -0.1F, 0.5F, 0, 0}},
    [FLOURISH_FROST] = {
        {{PARTICLE_SHARD, 0xff8fe4ff, WHITE}, FLIGHT_SPIKES, 3, 0.6F, 0.26F, 0, 0.9F, 0, 0.3F},
        {{PARTICLE_STAR, WHITE, 0}, FLIGHT_OUT, 3, 0.2F, 0.5F, 0.2F, 1, 0, 0}},
    [FLOURISH_SPLASH] = {
        {{PARTICLE_DROP, 0xff38b8e0, 0xffc8f4ff}, FLIGHT_SPLASH, 5, 0.24F, 0.55F, 0, 1, 0, 0.1F},
        {{PARTICLE_RING, 0xffe8fcff, 0}, FLIGHT_STILL, 1, 1, 0, 0, 0.9F, 0, 0.12F}},
    [FLOURISH_SPROUT] = {
        {{PARTICLE_LEAF, 0xff4ca83c, 0xffa8e070}, FLIGHT_SPIKES, 3, 0.7F, 0.26F, 0, 0.9F, 0, 0.36F},
        {{PARTICLE_LEAF, 0xff6cc644, 0xffc8f080}, FLIGHT_SPLASH, 4, 0.2F, 0.55F, 0.1F, 1, 0, 0}},
    [FLOURISH_DEBRIS] = {
        {{PARTICLE_SHARD, 0xffa88c70, 0xffd8c0a0}, FLIGHT_SPLASH, 4, 0.24F, 0.6F, 0, 1, 0, 0},
        {{PARTICLE_PUFF, 0xd0c8b8a0, 0xe0ece0cc}, FLIGHT_GROUND, 4, 0.42F, 0.4F, 0, 0.9F, 0, 0.2F}},
};
/* clang-format on */

FlourishKind flourish_of_element(const char *id) {
    static const char *const ids[] = {[FLOURISH_NEUTRAL] = "neutral",   [FLOURISH_FIRE] = "fire",
                                      [FLOURISH_WATER] = "water",       [FLOURISH_GRASS] = "grass",
                                      [FLOURISH_ELECTRIC] = "electric", [FLOURISH_STEEL] = "steel",
                                      [FLOURISH_SHADOW] = "shadow",     [FLOURISH_ICE] = "ice"};
    return (FlourishKind)max_int(text_find(id, ids, COUNT_OF(ids)), FLOURISH_NEUTRAL);
}

FlourishKind flourish_of_move(const Rules *rules, int move) {
    return move == NONE
               ? FLOURISH_NEUTRAL
               : flourish_of_element(rules_id(rules, SECTION_ELEMENTS, rules->moves[move].element));
}

FlourishKind flourish_of_status(Status status) {
    static const FlourishKind kinds[] = {
        [STATUS_NONE] = FLOURISH_HEAL,          [STATUS_BURN] = FLOURISH_FIRE,
        [STATUS_POISON] = FLOURISH_POISON,      [STATUS_TOXIC] = FLOURISH_POISON,
        [STATUS_PARALYSIS] = FLOURISH_ELECTRIC,
    };
    KIND_CHECK(kinds, STATUS_COUNT);
    return kinds[status];
}

FlourishKind flourish_of_harm(Cause cause) {
    /* Any other is FLOURISH_NEUTRAL. */
    static const FlourishKind kinds[CAUSE_COUNT] = {
        [CAUSE_POISON] = FLOURISH_POISON, [CAUSE_BURN] = FLOURISH_FIRE,
        [CAUSE_TRAIL] = FLOURISH_FIRE,    [CAUSE_ARC] = FLOURISH_ELECTRIC,
        [CAUSE_RIPOSTE] = FLOURISH_STEEL, [CAUSE_CONFUSION] = FLOURISH_DAZE};
    return kinds[cause];
}

/* A particle's offset from the start of its spray, in units of the figure's height. */
typedef struct Place {
    Spot at;
    float size; /* times the spray's */
    float degrees;
} Place;

static float ease_out(float share) {
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

static float heading_of(float x, float y) {
    return atan2f(x, -y) * 180 / (float)M_PI;
}

static Place place_of(const Spray *spray, int index, float age) {
    float luck = noise_signed(index, spray->flight, 1);
    float across = ((float)index + 0.5F) / (float)spray->count * 2 - 1;
    float angle = (across + luck * 0.08F) * (float)M_PI;
    float far = spray->reach * (0.85F + luck * 0.15F);
    float waning = 1 - age * age * 0.7F;
    Spot way = {sinf(angle), -cosf(angle)};
    switch (spray->flight) {
    case FLIGHT_OUT:
        far *= ease_out(age);
        return (Place){{way.x * far, way.y * far}, waning, heading_of(way.x, way.y)};
    case FLIGHT_IN:
        far *= 1 - age * age;
        return (Place){{way.x * far, way.y * far}, waning, heading_of(way.x, way.y)};
    case FLIGHT_SPLASH:
        way = (Spot){across * far, -far * (1.9F + luck * 0.6F)};
        return (Place){{way.x * age, (way.y + 1.7F * age) * age},
                       waning,
                       heading_of(way.x, way.y + 3.4F * age)};
    case FLIGHT_RISE:
        return (Place){{across * 0.36F, -far * age}, fminf(age * 6, waning), spray->turn};
    case FLIGHT_WHIRL:
        angle += ease_out(age) * 4.5F;
        return (Place){{sinf(angle) * 0.46F, -cosf(angle) * 0.16F - far * age * (1 + luck * 0.5F)},
                       fminf(age * 8, waning),
                       angle * 180 / (float)M_PI};
    case FLIGHT_GROUND:
        far *= 0.3F + 0.7F * ease_out(age);
        return (Place){{way.x * far, way.y * far * 0.35F - age * 0.08F}, 1 - age * 0.6F, 0};
    case FLIGHT_SPIKES:
        far = ease_out(fminf(age * 4, 1)) * (1 - fabsf(across) * 0.45F);
        return (Place){{across * spray->reach * (1 + far * 0.6F), -far * spray->size * 0.42F},
                       far,
                       across * 36};
    case FLIGHT_STILL:
        break;
    }
    return (Place){{0, 0}, 0.55F + 0.45F * ease_out(age), spray->turn};
}

static void draw_spray(Canvas *canvas, const Spray *spray, Point centre, float size,
                       float progress) {
    for (int i = 0; i < spray->count; i++) {
        float age = (progress - spray->start) / (spray->end - spray->start);
        if (spray->flight == FLIGHT_RISE) {
            /* The particles start one after another, in a shuffled order. */
            age = age * 1.6F - (float)(i * 5 % 7) * 0.1F;
        }
        if (age >= 0 && age < 1) {
            Place place = place_of(spray, i, age);
            Spot at = {(float)centre.x + place.at.x * size,
                       (float)centre.y + (place.at.y + spray->sink) * size};
            particle_draw(canvas, spray->particle, at, spray->size * place.size * size,
                          place.degrees, (1 - age) * 3);
        }
    }
}

void flourish_burst(Canvas *canvas, FlourishKind kind, Point centre, int size, double progress) {
    for (int i = SPRAYS_MAX - 1; i >= 0; i--) {
        draw_spray(canvas, &recipes[kind][i], centre, (float)size, (float)progress);
    }
}

void flourish_missile(Canvas *canvas, FlourishKind kind, Point from, Point to, int size,
                      double progress) {
    enum { TRAIL = 5 };
    Particle particle = recipes[kind][0].particle;
    Spot way = {(float)(to.x - from.x), (float)(to.y - from.y)};
    bool flies_straight = particle.shape == PARTICLE_BOLT || particle.shape == PARTICLE_SHARD;
    float lift = flies_straight ? 0 : hypotf(way.x, way.y) * 0.7F;
    for (int i = TRAIL; i >= 0 && progress < 1; i--) {
        float age = (float)progress - (float)i * 0.07F;
        Spot at = {(float)from.x + way.x * age, (float)from.y + (way.y - lift * (1 - age)) * age};
        /* A flame's tip trails behind it. */
        float degrees = heading_of(way.x, way.y - lift * (1 - 2 * age)) +
                        (particle.shape == PARTICLE_FLAME ? 180.0F : 0);
        if (age >= 0) {
            particle_draw(canvas, particle, at, (float)size * (i ? 0.3F - (float)i * 0.04F : 0.48F),
                          degrees, 1 - (float)i * 0.14F);
        }
    }
}

void flourish_chain(Canvas *canvas, FlourishKind kind, Point from, Point to, int size,
                    double progress) {
    enum { FLICKERS = 6, LINKS_MAX = 16 };
    Spot way = {(float)(to.x - from.x), (float)(to.y - from.y)};
    float length = fmaxf(hypotf(way.x, way.y), 1);
    int links = clamp_int((int)(length / ((float)size * 0.3F)), 2, LINKS_MAX);
    for (int i = 0; i < links && (double)i <= progress * 4 * links; i++) {
        float along = ((float)i + 0.5F) / (float)links;
        float luck = noise_signed(i, (int)(progress * FLICKERS), 9);
        float aside = luck * (float)size * 0.09F / length;
        particle_draw(canvas, recipes[kind][0].particle,
                      (Spot){(float)from.x + way.x * along - way.y * aside,
                             (float)from.y + way.y * along + way.x * aside},
                      (float)size * 0.55F, heading_of(way.x, way.y) + luck * 25,
                      (float)(1 - progress) * 3);
    }
}

void flourish_wave(Canvas *canvas, Point centre, int from_radius, int to_radius, Pixel colour,
                   double progress) {
    enum { PUFFS = 64 };
    if (progress < 0 || progress >= 1) {
        return;
    }
    float age = (float)progress;
    float radius = mix_float((float)from_radius, (float)to_radius, ease_out(age));
    Particle puff = {PARTICLE_PUFF, colour, pixel_mix(colour, WHITE, 70)};
    for (int i = 0; i < PUFFS; i++) {
        float angle = (float)i * 2 * (float)M_PI / PUFFS;
        float luck = noise_signed(i, 0, 3);
        float far = radius * (1 + noise_signed(i, 1, 3) * 0.06F);
        particle_draw(
            canvas, puff,
            (Spot){(float)centre.x + sinf(angle) * far, (float)centre.y + cosf(angle) * far * 0.9F},
            radius * (0.22F + luck * 0.1F) * (1 - age * age * 0.8F), 0, (1 - age) * 2.5F);
    }
}
