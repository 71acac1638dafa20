/* What waits at a stop: its foes and their task, or what can be done there, and its prize. */
#include "panels/fighter_sheet.h"
#include "screens/expedition/boon_words.h"

enum { ICON = 64, FOE = 42, FOES_SHOWN = 9, BADGE = 16, FOES_WIDTH = 420, PILL_HEIGHT = 24 };

static const char *const STOP_NOTES[] = {
    [STOP_BATTLE] = "",
    [STOP_ELITE] = "",
    [STOP_BOSS] = "",
    [STOP_CAMP] =
        N_("The fallen get up. Then the party rests, drills for a level, or studies a talent."),
    [STOP_SHOP] = N_("Spend gold on relics, items and more, or on a healer."),
    [STOP_ENCOUNTER] = N_("Somebody is waiting by the road. You see the stakes before you choose."),
    [STOP_LOCK] = N_("Guess the word on a chest. There is nothing to lose."),
    [STOP_RANGE] = N_("Three bolts at a moving gate. There is nothing to lose."),
};
KIND_CHECK(STOP_NOTES, STOP_KIND_COUNT);

typedef struct Faces {
    const Fighter *fighters[FOES_SHOWN];
    Figure figures[FOES_SHOWN];
    int count;
} Faces;

static void add_face(Faces *faces, const Fighter *fighter, Figure figure) {
    for (int i = 0; i < faces->count; i++) {
        if (faces->fighters[i] == fighter) {
            return;
        }
    }
    if (faces->count < FOES_SHOWN) {
        faces->fighters[faces->count] = fighter;
        faces->figures[faces->count++] = figure;
    }
}

/* Each kind of foe once, and the boss first. */
static Faces list_faces(const RunView *view, const FoeGroup *group) {
    Faces faces = {0};
    if (group->boss != NONE) {
        const Boss *boss = &view->rules->bosses[group->boss];
        add_face(&faces, &boss->body, figure_of_boss(boss, TEAM_ENEMY));
    }
    for (int i = 0; i < group->squad_count; i++) {
        const FoeSquad *squad = &group->squads[i];
        for (int slot = 0;
             slot < squad->member_count && expedition_meets_squad(view->run, group, i); slot++) {
            const Fighter *fighter = &view->rules->fighters[squad->members[slot]];
            add_face(&faces, fighter, figure_of_fighter(fighter, TEAM_ENEMY));
        }
    }
    return faces;
}

static void draw_foes(const RunView *view, Rect room, int row, const Stop *stop) {
    Ui *ui = view->ui;
    const FoeGroup *group = &view->data.groups[stop->group];
    int squads = 0;
    int foes = group->boss != NONE;
    for (int i = 0; i < group->squad_count; i++) {
        if (expedition_meets_squad(view->run, group, i)) {
            squads++;
            foes += group->squads[i].member_count;
        }
    }
    int level =
        (group->boss == NONE ? expedition_foe_level : expedition_boss_level)(view->run, row, stop);
    const Arg *args = ARGS(INT_ARG("count", squads), INT_ARG("foes", foes), INT_ARG("level", level),
                           INT_ARG("own", view->run->level));
    ui_label(ui, cut_top(&room, 26, 6),
             tr(ui, "Squads: {count}  ·  Foes: {foes}  ·  Level {level}, to your {own}", args),
             style_coloured(STYLE_LABEL, COLOUR_RED_LIGHT));
    Faces faces = list_faces(view, group);
    for (int i = 0; i < faces.count; i++) {
        Rect face = rect_centred(cut_left(&room, FOE, 4), FOE, FOE);
        figure_draw_medallion(ui, view->app->art, face, faces.figures[i]);
        ui_icon(ui, (Rect){rect_right(face) - BADGE, rect_bottom(face) - BADGE, BADGE, BADGE},
                element_icon(ui, view->rules, faces.fighters[i]->elements[0]));
        ui_tooltip(ui, face, tr(ui, faces.fighters[i]->label.name),
                   tr(ui, faces.fighters[i]->title));
    }
}

static Pill prize_pill(Ui *ui, const Stop *stop) {
    const char *text = stop->kind == STOP_BATTLE || stop->kind == STOP_BOSS
                           ? tr(ui, "Among the prizes: {kind}",
                                ARGS(TERM_ARG("kind", offer_kind_names[stop->prize])))
                           : offer_kind_choice(ui, stop->prize);
    return (Pill){offer_kind_icon(stop->prize), text, NULL, COLOUR_GOLD};
}

void stop_preview_draw(const RunView *view, Rect plate, int row, const Stop *stop) {
    Ui *ui = view->ui;
    const FoeGroup *group = stop_is_fought(stop->kind) ? &view->data.groups[stop->group] : NULL;
    Rect room = ui_panel(ui, plate);
    ui_icon(ui, cut_left(&room, ICON, UI_PADDING),
            ui_format(ui, "stop-%s", stop_kind_ids[stop->kind]));
    if (group) {
        draw_foes(view, cut_right(&room, FOES_WIDTH, 2 * UI_PADDING), row, stop);
    }
    Rect head = cut_top(&room, 28, 4);
    cut_left(&head,
             ui_label(ui, head, tr(ui, group ? group->label.name : stop_kind_names[stop->kind]),
                      STYLE_HEADING),
             UI_PADDING);
    head = rect_centred(head, head.width, PILL_HEIGHT);
    if (group) {
        hud_pill(ui, &head,
                 (Pill){"flag", tr(ui, map_kind_names[stop->battle]), NULL, COLOUR_TEXT});
    }
    if (stop_has_prize(stop)) {
        hud_pill(ui, &head, prize_pill(ui, stop));
    }
    ui_prose(ui, room, tr(ui, group ? group->label.description : STOP_NOTES[stop->kind]),
             style_sized(STYLE_PROSE, 15));
}
