/* The cues for the living ground: tiles that change or are damaged, and arcs through them. */
#include "base/text.h"
#include "board/ground.h"
#include "view/animation/cue.h"
#include "view/text/beat.h"

/* Of the tiles in view, at most this many get a burst, and this many a number. */
enum { BURSTS_MAX = 80, NUMBERS_MAX = 12 };

static const struct {
    FlourishKind flourish;
    Sound sound;
} looks[] = {
    [GROUND_IGNITES] = {FLOURISH_IGNITE, SOUND_IGNITE},
    [GROUND_SPREADS] = {FLOURISH_IGNITE, SOUND_IGNITE},
    [GROUND_BURNS_OUT] = {FLOURISH_SMOKE, SOUND_SMOULDER},
    [GROUND_DOUSED] = {FLOURISH_STEAM, SOUND_STEAM},
    [GROUND_FREEZES] = {FLOURISH_FROST, SOUND_FREEZE},
    [GROUND_MELTS] = {FLOURISH_SPLASH, SOUND_SPLASH},
    [GROUND_COOLS] = {FLOURISH_STEAM, SOUND_STEAM},
    [GROUND_GROWS] = {FLOURISH_SPROUT, SOUND_GROW},
    [GROUND_FLOODS] = {FLOURISH_SPLASH, SOUND_SPLASH},
    [GROUND_ERUPTS] = {FLOURISH_IGNITE, SOUND_IGNITE},
    [GROUND_BREAKS] = {FLOURISH_DEBRIS, SOUND_CRUMBLE},
    [GROUND_TURNS] = {FLOURISH_DEBRIS, SOUND_CRUMBLE},
};
KIND_CHECK(looks, GROUND_CHANGE_COUNT);

static bool is_seen(const Cue *cue, const Event *event, EventKind kind) {
    return event->kind == kind && area_contains(cue->view, event->terrain.at);
}

/* Returns how many of the changed tiles are in view. */
static int cue_changes(const Cue *cue) {
    const Event *end = cue->event + cue->length;
    int seen = 0;
    for (const Event *event = cue->event; event < end; event++) {
        seen += is_seen(cue, event, EVENT_TERRAIN);
    }
    if (seen == 0) {
        return 0;
    }
    int index = 0;
    unsigned sounded = 0;
    for (const Event *event = cue->event; event < end; event++) {
        if (!is_seen(cue, event, EVENT_TERRAIN)) {
            continue;
        }
        GroundChange change = ground_change_of(cue->rules, event);
        /* Of too many, those that get a burst are spread evenly. */
        if (index++ * BURSTS_MAX % seen < BURSTS_MAX) {
            cue_burst_at(cue, tile_middle(event->terrain.at), 1.1F, looks[change].flourish, 0);
        }
        if (!(sounded >> change & 1)) {
            cue_sound(cue, looks[change].sound, 0);
            sounded |= 1U << change;
        }
    }
    if (sounded & (1U << GROUND_BREAKS | 1U << GROUND_TURNS)) {
        cue_shake(cue, 0.06F, 0);
    }
    return seen;
}

/* Returns how many of the damaged tiles it shows. */
static int cue_damage(const Cue *cue) {
    int shown = 0;
    for (const Event *event = cue->event; event < cue->event + cue->length && shown < NUMBERS_MAX;
         event++) {
        if (is_seen(cue, event, EVENT_TILE_HP)) {
            cue_burst_at(cue, tile_middle(event->terrain.at), 0.9F, FLOURISH_DEBRIS, 0);
            cue_say_at(cue, event->terrain.at,
                       ui_format(cue->ui, "%+d", event->terrain.after - event->terrain.before),
                       0.34F, COLOUR_WARNING);
            shown++;
        }
    }
    if (shown > 0) {
        cue_sound(cue, SOUND_COLLIDE, 0);
    }
    return shown;
}

double cue_tiles(const Cue *cue) {
    if (cue_changes(cue) > 0) {
        cue_damage(cue);
        return 0.36;
    }
    return cue_damage(cue) > 0 ? 0.1 : 0;
}

double cue_arc(const Cue *cue) {
    const Event *event = cue->event;
    Id element = ground_at(cue->scenario, cue->before, event->tile)->conducts;
    cue_chain(cue, tile_middle(event->tile), cue_middle(cue, event->piece),
              flourish_of_element(rules_id(cue->rules, SECTION_ELEMENTS, element)));
    cue_sound(cue, SOUND_ARC, 0);
    return 0.1;
}

void cue_hazard(const Cue *cue) {
    int piece = cue->event->piece;
    const Terrain *terrain = ground_at(cue->scenario, cue->before, cue->pieces[piece].at);
    if (text_equal(terrain->art, "fire") || text_equal(terrain->art, "lava")) {
        cue_burst(cue, piece, FLOURISH_FIRE, 0);
        cue_sound(cue, SOUND_IGNITE, 0);
    } else if (terrain->conducts != NONE || text_equal(terrain->art, "spring")) {
        cue_burst(cue, piece, FLOURISH_WATER, 0);
        cue_sound(cue, SOUND_SPLASH, 0);
    } else {
        cue_burst(cue, piece, FLOURISH_DEBRIS, 0);
    }
    cue_say(cue, piece, tr(cue->ui, terrain->label.name), COLOUR_MUTED);
}
