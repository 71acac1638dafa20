/* The arena. Places are in the coordinates of its picture, for the blue side. */
#include "screens/duel/duel_scene.h"

#include <math.h>

#include "panels/page.h"
#include "view/animation/flourish.h"
#include "view/art/figure.h"

enum { LEAD_SIZE = 260, RESERVE_SIZE = 140, LUNGE_LENGTH = 370, LEAP_HEIGHT = 110, TEXT_SIZE = 34 };

typedef struct Stand {
    double x; /* of the feet */
    double y;
    double size;
} Stand;

static Stand stand_of(const Squad *squad, int slot) {
    static const Stand lead = {385, 500, LEAD_SIZE};
    static const Stand reserves[SQUAD_SIZE - 1] = {{215, 478, RESERVE_SIZE},
                                                   {104, 528, RESERVE_SIZE}};
    return slot == squad->lead ? lead : reserves[slot - (slot > squad->lead)];
}

static bool is_playing(const DuelStage *stage, EventKind kind, int side) {
    return stage->progress < 1 && stage->event.kind == kind && stage->event.piece == side;
}

/* The newcomer leaps over the others as they change places. */
static Stand stand_in_switch(const DuelStage *stage, int side, int slot) {
    Stand from = stand_of(&stage->before[side], slot);
    Stand to = stand_of(&stage->shown[side], slot);
    double time = fmin(1, stage->progress / 0.6);
    double t = time * time * (3 - 2 * time);
    double leap = slot == stage->shown[side].lead ? 4 * time * (1 - time) * LEAP_HEIGHT : 0;
    return (Stand){from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t - leap,
                   from.size + (to.size - from.size) * t};
}

static bool is_being_hurt(const DuelStage *stage, int side, int slot) {
    return is_playing(stage, EVENT_HP, side) && stage->event.slot == slot &&
           stage->event.hp.after < stage->event.hp.before;
}

static Stand stand_now(Ui *ui, const DuelStage *stage, int side, int slot) {
    const Squad *squad = &stage->shown[side];
    Stand stand = stand_of(squad, slot);
    if (ui_settings(ui)->reduced_motion) {
        return stand;
    }
    double left = 1 - stage->progress;
    if (is_playing(stage, EVENT_SWITCH, side)) {
        return stand_in_switch(stage, side, slot);
    }
    if (is_being_hurt(stage, side, slot)) {
        stand.x -= left * left * left * (22 + 14 * sin(stage->progress * 42));
    } else if (is_playing(stage, EVENT_FAILED, !side) && stage->event.cause == CAUSE_MISSED &&
               slot == squad->lead) {
        stand.x -= 70 * sin(left * left * M_PI);
    } else if (squad->members[slot].hp > 0) {
        stand.y += round(1.6 * sin(ui_ambient_time(ui) * 2.6 + slot * 2 + side));
    }
    stand.x += slot == squad->lead ? stage->lunges[side] * LUNGE_LENGTH : 0;
    return stand;
}

/* The square of the body, in pixels. */
static Rect body_rect(const Ui *ui, Stand stand, int side) {
    double x = side == 0 ? stand.x : SCENE_WIDTH - stand.x;
    Rect in_scene = {(int)(x - stand.size / 2), (int)(stand.y - stand.size * 15 / 16),
                     (int)stand.size, (int)stand.size};
    Rect units = scene_place(ui, in_scene);
    return (Rect){ui_px(ui, units.x), ui_px(ui, units.y), ui_px(ui, units.width),
                  ui_px(ui, units.width)};
}

static Attitude attitude_of_lead(const DuelStage *stage, int side) {
    const Event *event = &stage->event;
    if (is_playing(stage, EVENT_MOVE, side)) {
        Attitude attitude = event->other == NONE ? ATTITUDE_CHEER : ATTITUDE_STRIKE;
        return stage->progress < 0.45 ? ATTITUDE_WINDUP : attitude;
    }
    if (is_playing(stage, EVENT_HP, !side) && event->cause == CAUSE_BLOW && stage->progress < 0.3) {
        return ATTITUDE_STRIKE;
    }
    if (is_playing(stage, EVENT_SWITCH, side)) {
        return event->cause == CAUSE_DRAGGED ? ATTITUDE_HURT : ATTITUDE_CHEER;
    }
    return ATTITUDE_STANDING;
}

static Attitude attitude_of(const DuelStage *stage, int side, int slot) {
    const Squad *squad = &stage->shown[side];
    if (squad->members[slot].hp <= 0 ||
        (is_being_hurt(stage, side, slot) && stage->progress < 0.7)) {
        return ATTITUDE_HURT;
    }
    if (!duel_stage_is_busy(stage) && !squad_stands(&stage->shown[!side])) {
        return ATTITUDE_CHEER;
    }
    return slot == squad->lead ? attitude_of_lead(stage, side) : ATTITUDE_STANDING;
}

static void draw_fighter(App *app, const DuelStage *stage, int side, int slot) {
    Ui *ui = app->ui;
    const Squad *squad = &stage->shown[side];
    Figure figure = figure_of_member(stage->rules, &squad->members[slot], side);
    bool hurt = is_being_hurt(stage, side, slot);
    figure.dim &= !hurt;
    figure.attitude = attitude_of(stage, side, slot);
    figure.flash =
        hurt && stage->progress < 0.18 && !app->settings.reduced_motion ? 0xc0ffffffU : 0;
    Stand stand = stand_now(ui, stage, side, slot);
    Rect body = body_rect(ui, stand, side);
    if (!is_playing(stage, EVENT_SWITCH, side) && !figure.dim) {
        Stand grounded = {stand.x, stand_of(squad, slot).y, stand.size};
        figure_draw_shadow(ui, ui_to_units(ui, body_rect(ui, grounded, side)));
    }
    /* While it changes size, the larger picture is scaled down. */
    int size = stand.size == RESERVE_SIZE ? body.width
                                          : body_rect(ui, stand_of(squad, squad->lead), side).width;
    figure_draw_stretched(ui_canvas(ui), app->art, figure, size, body);
}

static void draw_squad(App *app, const DuelStage *stage, int side) {
    const Squad *squad = &stage->shown[side];
    for (int slot = 0; slot < squad->count; slot++) {
        if (slot != squad->lead) {
            draw_fighter(app, stage, side, slot);
        }
    }
    draw_fighter(app, stage, side, squad->lead);
}

/* What an event looks like on the fighter that it concerns. */
typedef struct EventLook {
    bool bursts;
    FlourishKind burst;
    const char *text;
    Pixel colour;
} EventLook;

static EventLook look_of_hp(Ui *ui, const Rules *rules, const Event *event) {
    const char *change = ui_format(ui, "%+d", event->hp.after - event->hp.before);
    if (event->hp.after > event->hp.before) {
        return (EventLook){true, FLOURISH_HEAL, change, COLOUR_GOOD};
    }
    if (event->cause == CAUSE_BLOW) {
        bool strong = event->hp.critical || event->hp.effectiveness > 0;
        return (EventLook){true, flourish_of_move(rules, event->hp.move),
                           strong ? ui_format(ui, "%s!", change) : change,
                           strong ? COLOUR_GOLD : COLOUR_TEXT};
    }
    return (EventLook){true, flourish_of_harm(event->cause), change, COLOUR_RED_LIGHT};
}

static EventLook look_of_failure(Ui *ui, Cause cause) {
    switch (cause) {
    case CAUSE_MISSED:
        return (EventLook){.text = tr(ui, "Miss"), .colour = COLOUR_TEXT};
    case CAUSE_GUARDED:
        return (EventLook){true, FLOURISH_GUARD, tr(ui, "Blocked"), COLOUR_BLUE_LIGHT};
    case CAUSE_IMMUNE:
        return (EventLook){.text = tr(ui, "No effect"), .colour = COLOUR_MUTED};
    case CAUSE_PARALYSED:
        return (EventLook){true, FLOURISH_ELECTRIC, tr(ui, status_names[STATUS_PARALYSIS]),
                           COLOUR_GOLD};
    case CAUSE_NO_TARGET:
    case CAUSE_GUARD_BROKE:
    case CAUSE_NONE:
        SWITCH_CAUSES(KIND_CASE)
        OTHER_CAUSES(KIND_CASE)
        break;
    }
    return (EventLook){.text = tr(ui, "Failed"), .colour = COLOUR_MUTED};
}

static EventLook look_of(Ui *ui, const Rules *rules, const Event *event) {
    switch (event->kind) {
    case EVENT_MOVE:
        return (EventLook){.bursts = !rules->moves[event->move].contact, .burst = FLOURISH_GATHER};
    case EVENT_HP:
        return look_of_hp(ui, rules, event);
    case EVENT_FAILED:
        return look_of_failure(ui, event->cause);
    case EVENT_FELL:
        return (EventLook){.bursts = true, .burst = FLOURISH_FALL};
    case EVENT_TRAIT: {
        Section section = event->cause == CAUSE_ITEM ? SECTION_ITEMS : SECTION_ABILITIES;
        return (EventLook){.text = wording_name(ui_catalogue(ui), rules, section, (Id)event->trait),
                           .colour = COLOUR_GOLD};
    }
    case EVENT_RANK: {
        int by = event->rank.after - event->rank.before;
        return (EventLook){true, by > 0 ? FLOURISH_RANK_UP : FLOURISH_RANK_DOWN,
                           ui_format(ui, "%s %+d", tr(ui, stat_names[event->rank.stat]), by),
                           by > 0 ? COLOUR_GOOD : COLOUR_RED_LIGHT};
    }
    case EVENT_STATUS:
        return (EventLook){true, flourish_of_status(event->status.after),
                           event->status.after ? tr(ui, status_names[event->status.after]) : NULL,
                           COLOUR_WARNING};
    case EVENT_CONFUSION:
        return (EventLook){.bursts = true, .burst = FLOURISH_DAZE};
    case EVENT_GUARD:
    case EVENT_ENDURED:
        return (EventLook){.bursts = true, .burst = FLOURISH_GUARD};
    case EVENT_SWITCH:
    case EVENT_ELEMENT:
    case EVENT_LOCK:
    case EVENT_USED:
        BOSS_EVENTS(KIND_CASE)
        BOARD_EVENTS(KIND_CASE)
        break;
    }
    return (EventLook){.bursts = true, .burst = FLOURISH_SWITCH};
}

static Rect lead_rect(const Ui *ui, const DuelStage *stage, int side) {
    return body_rect(ui, stand_of(&stage->shown[side], stage->shown[side].lead), side);
}

static void draw_event(Ui *ui, const DuelStage *stage) {
    const Event *event = &stage->event;
    Canvas *canvas = ui_canvas(ui);
    bool on_foe =
        event->kind == EVENT_FAILED && event->cause >= CAUSE_MISSED && event->cause <= CAUSE_IMMUNE;
    Rect body = lead_rect(ui, stage, event->piece ^ on_foe);
    Point centre = rect_centre(body);
    EventLook show = look_of(ui, stage->rules, event);
    double progress = stage->progress;
    if (show.bursts) {
        flourish_burst(canvas, show.burst, centre, body.height * 3 / 4,
                       event->kind == EVENT_SWITCH ? 2 * progress - 1 : progress);
    }
    if (event->kind == EVENT_MOVE && event->other != NONE && show.bursts) {
        flourish_missile(canvas, flourish_of_move(stage->rules, event->move), centre,
                         rect_centre(lead_rect(ui, stage, !event->piece)), body.height * 3 / 4,
                         2 * progress - 1);
    }
    if (show.text) {
        int size = ui_px(ui, event->kind == EVENT_HP ? TEXT_SIZE * 3 / 2 : TEXT_SIZE);
        flourish_text(ui, show.text, (Point){centre.x, body.y + body.height / 12}, size,
                      show.colour, progress);
    }
}

void duel_scene_draw(App *app, const DuelStage *stage) {
    scene_draw(app->ui, "duel");
    int in_front = stage->lunges[1] > stage->lunges[0];
    draw_squad(app, stage, !in_front);
    draw_squad(app, stage, in_front);
    if (stage->progress < 1) {
        draw_event(app->ui, stage);
    }
}
