/* The cues for the tercet, on the board and in close-up. */
#include "view/animation/cue.h"
#include "view/animation/trio.h"

#define CUT_IN_SECONDS 0.95

/* The lead strikes again for a reserve that is lacking. */
static FlourishKind flourish_of_part(const Cue *cue, int piece, int order) {
    const Squad *squad = &cue->pieces[piece].squad;
    int slot = trio_takes_part(squad, order) ? trio_slot(squad, order) : squad->lead;
    Id element = squad->members[slot].elements[0];
    return flourish_of_element(rules_id(cue->rules, SECTION_ELEMENTS, element));
}

void cue_tercet_eruptions(const Cue *cue, double delay) {
    enum { ERUPTIONS_MAX = 40 };
    int piece = cue->event->piece;
    Zone zone = cue->event->tercet.zone;
    Area bounds = zone_bounds(zone);
    for (int i = 0, count = 0; i < area_tile_count(bounds) && count < ERUPTIONS_MAX; i++) {
        Tile tile = area_tile(bounds, i);
        if (zone_contains(zone, tile) && area_contains(cue->view, tile)) {
            int steps = area_distance(piece_area(&cue->pieces[piece]), area_square(tile, 1));
            cue_burst_at(cue, tile_middle(tile), 1,
                         flourish_of_part(cue, piece, count++ % SQUAD_SIZE), delay + 0.03 * steps);
        }
    }
}

/* The first foe that it strikes. */
static Spot target_of(const Cue *cue) {
    const Event *event = cue->event;
    return cue->following > 0 && event[1].kind == EVENT_HP
               ? cue_middle(cue, event[1].piece)
               : tile_middle(event->tercet.zone.core.at);
}

static double cue_tercet_on_board(const Cue *cue) {
    const double seconds = 1.5;
    const double strike = seconds * TRIO_STRIKE;
    const Event *event = cue->event;
    Spot from = cue_middle(cue, event->piece);
    Spot target = target_of(cue);
    cue_shout(cue, event->piece, tr(cue->ui, cue->rules->tercets[event->tercet.id].label.name),
              0.44F, COLOUR_GOLD);
    cue_move(cue, event->piece, MOTION_TERCET, seconds, cue_face(cue, event->piece, target), 0);
    cue_wave(cue, from, 0.6F, 2.2F, COLOUR_GOLD, 0);
    for (int order = 0; order < SQUAD_SIZE; order++) {
        double arrival = seconds * trio_arrival(order);
        FlourishKind flourish = flourish_of_part(cue, event->piece, order);
        cue_missile(cue, from, target, flourish, arrival - 0.12, 0.12);
        cue_burst_at(cue, target, 1.3F, flourish, arrival);
        cue_sound(cue, order < SQUAD_SIZE - 1 ? SOUND_TERCET_HIT : SOUND_TERCET_STRIKE, arrival);
    }
    cue_wave(cue, target, 0.5F, 1.6F + (float)event->tercet.zone.far, COLOUR_GOLD, strike);
    cue_tercet_eruptions(cue, strike);
    return strike;
}

static double cue_tercet_in_close_up(const Cue *cue) {
    const double seconds = 1.25;
    const Event *event = cue->event;
    Show *show = cue->show;
    show->cut_in = show_span(show, 0, CUT_IN_SECONDS / cue->tempo);
    /* The three have stepped out by the time that the cut-in clears. */
    double start = CUT_IN_SECONDS - seconds * TRIO_STEPPED_OUT;
    show->motions[event->piece][MOTION_TERCET] = (Motion){
        show_span(show, start / cue->tempo, seconds / cue->tempo), .amount = event->tercet.id};
    Spot target = cue_middle(cue, event->other);
    Spot way = cue_face(cue, event->piece, target);
    double first = start + seconds * trio_arrival(0);
    show->motions[event->other][MOTION_FLINCH] =
        (Motion){show_span(show, first / cue->tempo, 0.5 / cue->tempo), way, 0};
    for (int order = 0; order < SQUAD_SIZE; order++) {
        double arrival = start + seconds * trio_arrival(order);
        Spot at = {target.x, target.y + (order == 0 ? -0.35F : order == 1 ? 0.25F : 0)};
        cue_burst_at(cue, at, 1.3F, flourish_of_part(cue, event->piece, order), arrival);
        cue_sound(cue, order < SQUAD_SIZE - 1 ? SOUND_TERCET_HIT : SOUND_TERCET_STRIKE, arrival);
    }
    cue_shake(cue, 0.05F, first);
    return start + seconds * TRIO_STRIKE;
}

double cue_tercet(const Cue *cue) {
    cue_sound(cue, SOUND_TERCET_CALL, 0);
    return cue->close_up ? cue_tercet_in_close_up(cue) : cue_tercet_on_board(cue);
}

double cue_tercet_blow(const Cue *cue) {
    cue_burst(cue, cue->event->piece, FLOURISH_TERCET, 0);
    cue_shake(cue, 0.15F, 0);
    cue_hit_stop(cue, cue->close_up ? 0.16 : 0.08);
    /* On the board, it hits all of its foes at once. */
    return cue->close_up ? 0.3 : 0.02;
}

double cue_meter(const Cue *cue) {
    const Event *event = cue->event;
    const Squad *squad = &cue->pieces[event->piece].squad;
    if (event_fills_meter(event, squad)) {
        cue_say(cue, event->piece, tr(cue->ui, "Tercet ready!"), COLOUR_GOLD);
        cue_burst(cue, event->piece, FLOURISH_SWITCH, 0);
        cue_sound(cue, SOUND_TERCET_READY, 0);
        return 0.12;
    }
    /* After a tercet's blows, this is the pause in which they sink in. */
    return event->meter.after == 0 && !cue->close_up ? 0.3 : 0;
}
