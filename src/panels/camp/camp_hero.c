/* The sheet of one hero: stats, ability, entrance, tercet, talents, moves and item. */
#include "campaign/experience.h"
#include "campaign/talents.h"
#include "panels/camp/camp.h"
#include "panels/fighter_kit.h"
#include "panels/fighter_sheet.h"
#include "platform/audio/audio.h"
#include "view/text/describe.h"

enum {
    FIGURE = 118,
    BADGE = 20,
    MOVE_CARD = 44,
    ABILITY_CARD = 70,
    TALENT_CHIP = 34,
    TALENT_COLUMNS = 3,
    KIT_CHIP = 24,
    CAPTION = 18,
    ARROW = 30,
    DRILL_WIDTH = 108,
    GAP = 6
};

static void page_buttons(const Camp *camp, Rect *row) {
    Ui *ui = camp->ui;
    int count = camp->party->hero_count;
    Button next = {
        .icon = "arrow-right", .tooltip = tr(ui, "Next fighter"), .shortcut = SHORTCUT_NEXT_SQUAD};
    Button previous = {.icon = "arrow-left",
                       .tooltip = tr(ui, "Previous fighter"),
                       .shortcut = SHORTCUT_PREVIOUS_SQUAD};
    int step = ui_button(ui, "camp.next", cut_right(row, ARROW, 4), next);
    step -= ui_button(ui, "camp.previous", cut_right(row, ARROW, 4), previous);
    camp->scene->hero = (camp->scene->hero + step + count) % count;
}

static void draw_role(const Camp *camp, Rect row, const Fighter *fighter) {
    Ui *ui = camp->ui;
    element_icons_draw(ui, camp->rules, &row, fighter->elements);
    ui_label(ui, row, tr(ui, fighter->title), style_coloured(STYLE_LABEL, COLOUR_WARNING));
}

static void draw_gait(Ui *ui, Rect row, const Fighter *fighter) {
    ui_icon(ui, cut_left(&row, BADGE, 3), ui_format(ui, "gait-%s", gait_ids[fighter->gait]));
    const Arg *args = ARGS(TEXT_ARG("gait", tr(ui, gait_names[fighter->gait])),
                           INT_ARG("points", fighter->move_points));
    ui_label(ui, row, tr(ui, "{gait}, {points} move points", args), STYLE_NOTE);
}

static void draw_level(Ui *ui, Rect row, const Hero *hero) {
    ui_tooltip(ui, row, tr(ui, "Experience"),
               tr(ui, "{points} points to the next level.",
                  ARGS(INT_ARG("points", EXPERIENCE_PER_LEVEL - hero->experience))));
    ui_label(ui, cut_left(&row, 70, 4),
             tr(ui, "Level {level}", ARGS(INT_ARG("level", hero->loadout.level))), STYLE_LABEL);
    ui_bar(ui, rect_centred(row, row.width, 10),
           (Bar){hero->experience, EXPERIENCE_PER_LEVEL, 0, COLOUR_GOLD});
}

/* Where wounds last, they take the place of experience. */
static void draw_health(Ui *ui, Rect row, const Hero *hero, Bar health) {
    ui_label(ui, cut_left(&row, 70, 4),
             tr(ui, "Level {level}", ARGS(INT_ARG("level", hero->loadout.level))), STYLE_LABEL);
    ui_label(ui, cut_right(&row, 66, 4), ui_format(ui, "%d / %d", health.value, health.max),
             style_aligned(STYLE_LABEL, ALIGN_RIGHT));
    ui_bar(ui, rect_centred(row, row.width, 10), health);
}

/* Only for a hero who is below the chapter's level. */
static void drill_button(const Camp *camp, Rect *row) {
    Ui *ui = camp->ui;
    const Hero *hero = camp_shown_hero(camp);
    int level = camp->campaign ? camp->campaign->chapters[camp->progress->chapter].level : 0;
    if (hero->loadout.level >= level) {
        return;
    }
    const char *refusal = drill_refusal(camp->party, camp->scene->hero, level);
    const Arg *args = ARGS(INT_ARG("gold", drill_price(hero)), INT_ARG("level", level));
    Button button = {
        tr(ui, "Drill: {gold}", args), "coin",
        tr(ui, "Gain a level for {gold} gold. This battle expects level {level}.", args),
        .refusal = refusal ? tr(ui, refusal) : NULL};
    if (ui_button(ui, "camp.drill", cut_right(row, DRILL_WIDTH, UI_GAP), button)) {
        drill(camp->party, camp->rules, camp->scene->hero);
        audio_play(camp->app->audio, SOUND_LEVEL_UP);
    }
}

static void draw_identity(const Camp *camp, Rect room) {
    Ui *ui = camp->ui;
    const Hero *hero = camp_shown_hero(camp);
    const Fighter *fighter = hero_fighter(camp->rules, hero);
    Rect stand = cut_left(&room, FIGURE, UI_PADDING);
    ui_rounded(ui, rect_inset(stand, 4, 4), CARD_RADIUS, COLOUR_BLUE_DARK);
    figure_draw(ui, camp->app->art, rect_moved(rect_inset(stand, -6, -6), 0, -4),
                figure_of_fighter(fighter, TEAM_PLAYER));
    if (ui_hovering(ui, stand)) {
        const char *story = tr(ui, fighter->label.description);
        ui_tooltip(ui, stand, tr(ui, fighter->label.name),
                   ui_format(ui, "%s%s%s", story, *story ? "\n" : "",
                             kit_brief(ui, camp->rules, &hero->loadout)));
    }
    Rect name = cut_top(&room, 32, 4);
    page_buttons(camp, &name);
    ui_label(ui, name, tr(ui, fighter->label.name),
             style_coloured(style_sized(STYLE_TITLE, 24), COLOUR_TEXT));
    draw_role(camp, cut_top(&room, BADGE, GAP), fighter);
    draw_gait(ui, cut_top(&room, BADGE, GAP), fighter);
    drill_button(camp, &room);
    if (camp->hp) {
        draw_health(ui, room, hero,
                    (Bar){camp->hp[camp->scene->hero],
                          .max = stat_at_level(fighter, STAT_HP, hero->loadout.level)});
    } else {
        draw_level(ui, room, hero);
    }
}

static void draw_stats(const Camp *camp, Rect rect) {
    const Hero *hero = camp_shown_hero(camp);
    ui_well(camp->ui, rect);
    stat_bars_draw(camp->app, rect_inset(rect, 10, GAP), hero_fighter(camp->rules, hero),
                   hero->loadout.level, NULL);
}

static void move_slot(const Camp *camp, Rect card, int slot) {
    Ui *ui = camp->ui;
    Id id = camp_shown_hero(camp)->loadout.moves[slot];
    if (ui_card(ui, ui_format(ui, "camp.move.%d", slot), card, false).clicked && !camp->steward) {
        camp->scene->dialog = CAMP_MOVES;
        camp->scene->move_slot = slot;
    }
    Rect room = rect_inset(card, UI_GAP, 4);
    if (id == NONE) {
        ui_label(ui, room, tr(ui, "Empty"),
                 style_centred(style_coloured(STYLE_LABEL, COLOUR_FAINT)));
        return;
    }
    const Move *move = &camp->rules->moves[id];
    const char *name = tr(ui, move->label.name);
    move_tooltip(ui, camp->rules, card, move);
    ui_icon(ui, cut_left(&room, 28, 6), element_icon(ui, camp->rules, move->element));
    ui_label(ui, cut_top(&room, 19, 0), name, STYLE_LABEL);
    const char *kind = tr(ui, move_kind_names[move->kind]);
    ui_label(ui, room,
             move->kind == MOVE_SUPPORT ? kind : ui_format(ui, "%s · %d", kind, move->power),
             STYLE_CAPTION);
}

static void draw_trait(const Camp *camp, Rect room, const char *caption, const Trait *trait) {
    Ui *ui = camp->ui;
    Rect heading = cut_top(&room, 20, 1);
    ui_label(ui, cut_right(&heading, 80, 0), caption, style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    ui_label(ui, heading, tr(ui, trait->label.name), style_coloured(STYLE_LABEL, COLOUR_GOLD));
    ui_prose(ui, room, describe_trait(ui_catalogue(ui), camp->rules, trait).text, STYLE_NOTE);
}

static void ability_well(const Camp *camp, Rect rect) {
    Id ability = camp_shown_hero(camp)->loadout.ability;
    if (ability != NONE) {
        ui_well(camp->ui, rect);
        draw_trait(camp, rect_inset(rect, 10, 5), tr(camp->ui, "ABILITY"),
                   &camp->rules->abilities[ability]);
    }
}

static void draw_talent(const Camp *camp, Rect chip, Id talent) {
    Ui *ui = camp->ui;
    const Trait *trait = &camp->rules->talents[talent];
    const char *name = tr(ui, trait->label.name);
    ui_tooltip(ui, chip, name, describe_trait(ui_catalogue(ui), camp->rules, trait).text);
    Rect room = rect_inset(chip, 5, 0);
    ui_icon(ui, cut_left(&room, BADGE, 3), trait_icon(ui, camp->rules, SECTION_TALENTS, talent));
    ui_label_cut(ui, room, name, style_coloured(STYLE_CAPTION, COLOUR_TEXT));
}

static void talent_choice_chip(const Camp *camp, Rect chip, int choice) {
    Ui *ui = camp->ui;
    const Hero *hero = camp_shown_hero(camp);
    Id talent = talent_picked(camp->rules, hero, choice);
    int level = hero_fighter(camp->rules, hero)->talent_choices[choice].level;
    const char *id = ui_format(ui, "camp.talent.%d", choice);
    bool is_owed = talent == NONE && level <= hero->loadout.level;
    Button choose = {tr(ui, "Choose"), "talent", .gold = true};
    if (is_owed ? ui_button(ui, id, chip, choose) : ui_card(ui, id, chip, false).clicked) {
        camp->scene->dialog = CAMP_TALENTS;
        camp->scene->talent_choice = choice;
    }
    if (talent != NONE) {
        draw_talent(camp, chip, talent);
    } else if (!is_owed) {
        Rect room = rect_inset(chip, 5, 0);
        ui_tooltip(ui, chip, NULL, tr(ui, "See the talents that this level brings."));
        ui_icon_faded(ui, cut_left(&room, BADGE, 3), "talent", 150);
        ui_label(ui, room, tr(ui, "At level {level}", ARGS(INT_ARG("level", level))),
                 style_coloured(STYLE_CAPTION, COLOUR_FAINT));
    }
}

/* A campaign shows each choice, made or not; elsewhere there are only the talents that it has. */
static void talent_row(const Camp *camp, Rect *room) {
    const Hero *hero = camp_shown_hero(camp);
    int count = camp->campaign ? hero_fighter(camp->rules, hero)->talent_choice_count
                               : hero->loadout.talents.count;
    Rect row = count > 0 ? cut_top(room, TALENT_CHIP, GAP) : *room;
    for (int i = 0; i < count; i++) {
        Rect chip = rect_column(row, i, max_int(count, TALENT_COLUMNS), GAP);
        if (camp->campaign) {
            talent_choice_chip(camp, chip, i);
        } else {
            ui_card(camp->ui, ui_format(camp->ui, "camp.talent.%d", i), chip, false);
            draw_talent(camp, chip, hero->loadout.talents.ids[i]);
        }
    }
}

static void item_slot(const Camp *camp, Rect card) {
    Ui *ui = camp->ui;
    Id item = camp_shown_hero(camp)->loadout.item;
    if (ui_card(ui, "camp.item", card, false).clicked) {
        camp->scene->dialog = CAMP_ITEMS;
    }
    Rect room = rect_inset(card, 10, 5);
    Rect icon = cut_left(&room, 40, 10);
    if (item == NONE) {
        ui_icon_faded(ui, rect_inset(icon, 6, 6), "plus", 90);
        ui_label(ui, room, tr(ui, "Give an item"), style_coloured(STYLE_LABEL, COLOUR_MUTED));
    } else {
        scenery_item(camp->app, icon, item);
        draw_trait(camp, room, tr(ui, "ITEM"), &camp->rules->items[item]);
    }
}

static void kit_chips(const Camp *camp, Rect *room) {
    Rect row = cut_top(room, KIT_CHIP, GAP);
    for (KitPart part = 0; part < KIT_PART_COUNT; part++) {
        Rect chip = rect_column(row, (int)part, KIT_PART_COUNT, GAP);
        ui_card(camp->ui, ui_format(camp->ui, "camp.kit.%d", (int)part), chip, false);
        kit_part_draw(camp->ui, camp->rules, rect_inset(chip, UI_GAP, 0),
                      hero_fighter(camp->rules, camp_shown_hero(camp)), part);
    }
}

static void moves_caption(const Camp *camp, Rect *room) {
    Ui *ui = camp->ui;
    Rect caption = cut_top(room, CAPTION, 2);
    cut_left(&caption, ui_label(ui, caption, tr(ui, "MOVES"), STYLE_CAPTION), UI_PADDING);
    ui_label(ui, caption, tr(ui, "Choose one to change it."),
             style_coloured(STYLE_NOTE, COLOUR_FAINT));
}

void camp_hero(const Camp *camp, Rect rect) {
    Ui *ui = camp->ui;
    Rect room = ui_panel(ui, rect);
    draw_identity(camp, cut_top(&room, FIGURE, GAP));
    draw_stats(camp, cut_top(&room, STAT_BARS_HEIGHT + 2 * GAP, GAP));
    ability_well(camp, cut_top(&room, ABILITY_CARD, GAP));
    talent_row(camp, &room);
    /* Moves that cannot be changed need no caption, which leaves room for the chips. */
    (camp->steward ? kit_chips : moves_caption)(camp, &room);
    Rect moves = cut_top(&room, 2 * MOVE_CARD + GAP, GAP);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        move_slot(camp, rect_grid_cell(moves, slot, 2, MOVE_CARD, GAP), slot);
    }
    item_slot(camp, room);
}
