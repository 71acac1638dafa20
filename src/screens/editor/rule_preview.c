#include "screens/editor/rule_preview.h"

#include "content/scenario/generated.h"
#include "panels/fighter_sheet.h"
#include "screens/editor/rule_form.h"

enum { TRY_HEIGHT = 40, MOVE_ROW = 26 };

static void take_the_lead(Scenario *scenario, Id fighter, int level) {
    for (int i = 0; i < scenario->placement_count; i++) {
        if (scenario->placements[i].team == TEAM_PLAYER) {
            scenario->placements[i].members[0] = loadout_default(scenario->rules, fighter, level);
            return;
        }
    }
}

static void replace_bosses(Scenario *scenario, Id boss) {
    for (int i = 0; i < scenario->placement_count; i++) {
        Placement *placement = &scenario->placements[i];
        placement->boss = placement->boss == NONE ? (Id)NONE : boss;
    }
}

/* On a generated map. */
static void try_in_battle(App *app, Section section, Id id, int level) {
    MapRequest request = {section == SECTION_BOSSES ? MAP_KIND_BOSS : MAP_KIND_ROUT,
                          app_next_seed(app), .level = level};
    PlayableMap map;
    Error error;
    if (!generated_playable(&map, app->rules, request, &error)) {
        app_show_error(app, tr(app->ui, "The map cannot be played"), tr_error(app->ui, &error));
        return;
    }
    if (section == SECTION_BOSSES) {
        replace_bosses(&map.scenario, id);
    } else {
        take_the_lead(&map.scenario, id, level);
    }
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.play_test = true;
    char *packed = playable_pack(&map);
    app_go(app, (ScreenRoute){SCREEN_BATTLE, .battle = {packed, &map.scenario, options}});
    free(packed);
    playable_free(&map);
}

static bool show_body(App *app, Section section, Id id, int *level, Rect room) {
    Ui *ui = app->ui;
    const Rules *rules = app->rules;
    const Fighter *body =
        section == SECTION_BOSSES ? &rules->bosses[id].body : &rules->fighters[id];
    Rect buttons = cut_bottom(&room, TRY_HEIGHT, UI_GAP);
    Rect row = cut_top(&room, EDITOR_ROW, EDITOR_GAP);
    ui_stepper(ui, "rules.level", cut_right(&row, RULE_STEPPER_WIDTH, UI_GAP), level,
               (Span){1, LEVEL_MAX, 1});
    ui_label(ui, row, tr(ui, "As it is at level"), style_coloured(STYLE_LABEL, COLOUR_GOLD));
    stat_bars_draw(app, cut_top(&room, STAT_BARS_HEIGHT, UI_GAP), body, *level, NULL);
    if (section == SECTION_FIGHTERS) {
        Loadout loadout = loadout_default(rules, id, *level);
        for (int i = 0; i < MOVE_SLOTS && loadout.moves[i] != NONE && room.height >= MOVE_ROW;
             i++) {
            row = cut_top(&room, MOVE_ROW, 0);
            move_tooltip(ui, rules, row, &rules->moves[loadout.moves[i]]);
            move_row_draw(ui, rules, row, &rules->moves[loadout.moves[i]]);
        }
    }
    if (ui_button(ui, "rules.try", rect_column(buttons, 0, 2, UI_GAP),
                  (Button){tr(ui, "Try it in a battle"), "swords",
                           .tooltip = tr(ui, "On a random map, at this level")})) {
        try_in_battle(app, section, id, *level);
    }
    return ui_button(
        ui, "rules.place", rect_column(buttons, 1, 2, UI_GAP),
        (Button){tr(ui, "Put it on a map"), "flag",
                 .tooltip = section == SECTION_BOSSES
                                ? NULL
                                : tr(ui, "It leads a new squad. The player's squads on the first "
                                         "chapter's map become the party.")});
}

static bool body_has(const Fighter *body, Section section, Id id) {
    for (int i = 0; section == SECTION_MOVES && i < body->move_count; i++) {
        if (body->moves[i].move == id) {
            return true;
        }
    }
    return (section == SECTION_TALENTS && fighter_talent_level(body, id) != NONE) ||
           (section == SECTION_ELEMENTS && (body->elements[0] == id || body->elements[1] == id)) ||
           (section == SECTION_ABILITIES && body->ability == id) ||
           (section == SECTION_ITEMS && body->item == id) ||
           (section == SECTION_ENTRANCES && body->entrance == id) ||
           (section == SECTION_TERCETS && body->tercet == id);
}

static bool boss_has(const Boss *boss, Section section, Id id) {
    for (int i = 0; section == SECTION_MOVES && i < boss->state_count; i++) {
        if (boss->states[i].move == id || boss->states[i].shockwave == id) {
            return true;
        }
    }
    return body_has(&boss->body, section, id);
}

static const char *list_users(Ui *ui, const Rules *rules, Section section, Id id) {
    Buffer names = {0};
    int fighters = rules->counts[SECTION_FIGHTERS];
    for (int i = 0; i < fighters + rules->counts[SECTION_BOSSES]; i++) {
        const Boss *boss = i < fighters ? NULL : &rules->bosses[i - fighters];
        const Fighter *body = boss ? &boss->body : &rules->fighters[i];
        if (boss ? boss_has(boss, section, id) : body_has(body, section, id)) {
            buffer_format(&names, "%s%s", names.size ? ", " : "", tr(ui, body->label.name));
        }
    }
    const char *text = names.size
                           ? ui_format(ui, "%s", buffer_text(&names))
                           : tr(ui, "Nobody yet. Give it to a fighter or a boss, in its form.");
    buffer_free(&names);
    return text;
}

static void show_paragraph(Ui *ui, Rect *room, const char *heading, const char *text) {
    if (text[0]) {
        ui_label(ui, cut_top(room, EDITOR_ROW, 0), heading,
                 style_coloured(STYLE_LABEL, COLOUR_GOLD));
        Rect half = {room->x, room->y, room->width, room->height / 2};
        cut_top(room,
                ui_prose(ui, half, ui_prose_page(ui, half, text, STYLE_PROSE, 0).text, STYLE_PROSE),
                UI_PADDING);
    }
}

bool rule_preview_show(App *app, Section section, Id id, int *level, Rect room) {
    Ui *ui = app->ui;
    if (section == SECTION_FIGHTERS || section == SECTION_BOSSES) {
        return show_body(app, section, id, level, room);
    }
    show_paragraph(ui, &room, tr(ui, "The game explains it so"),
                   rule_description(ui, app->rules, section, id));
    if (section != SECTION_TERRAIN && section != SECTION_RELICS) {
        show_paragraph(ui, &room, tr(ui, "Who has it"), list_users(ui, app->rules, section, id));
    }
    return false;
}
