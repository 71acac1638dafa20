/* A recruit, move, talent, item or relic on its card: what it does, and for whom. */
#include "screens/expedition/offer_card.h"

#include "combat/trait.h"
#include "panels/fighter_kit.h"
#include "panels/fighter_sheet.h"
#include "screens/expedition/boon_words.h"
#include "view/text/describe.h"

enum {
    TALL_LEAST = 300,
    PICTURE = 124,
    RECRUIT_PICTURE = 80,
    SMALL_PICTURE = 64,
    USER = 32,
    FORGET_ROW = 66,
    CAPTION = 22
};

static const Pixel KIND_COLOURS[] = {[OFFER_RECRUIT] = COLOUR_BLUE_DARK,
                                     [OFFER_MOVE] = COLOUR_RED_DARK,
                                     [OFFER_TALENT] = 0xff2c7a48U,
                                     [OFFER_ITEM] = 0xff96602aU,
                                     [OFFER_RELIC] = 0xff6a44b0U};
KIND_CHECK(KIND_COLOURS, OFFER_KIND_COUNT);

typedef struct OfferWords {
    const Label *label;
    const char *whom;
    const char *effect;
} OfferWords;

static const char *recruit_words(const RunView *view, const Offer *offer) {
    Ui *ui = view->ui;
    const Rules *rules = view->rules;
    const Fighter *fighter = &rules->fighters[offer->id];
    Loadout recruit = expedition_recruit(view->run, offer);
    const char *words = tr(
        ui, "{gait}, {points} move points",
        ARGS(TERM_ARG("gait", gait_names[fighter->gait]), INT_ARG("points", fighter->move_points)));
    if (recruit.ability != NONE) {
        words = ui_format(
            ui, "%s\n%s", words,
            describe_trait(ui_catalogue(ui), rules, &rules->abilities[recruit.ability]).text);
    }
    const Arg *args = ARGS(INT_ARG("count", recruit.talents.count));
    return recruit.talents.count > 0
               ? ui_format(ui, "%s\n%s", words, tr(ui, "Talents: {count}", args))
               : words;
}

/* Found by taking the item in a copy of the run. */
static const char *holder_words(const RunView *view, const Offer *offer) {
    Expedition *trial = ui_scratch(view->ui, 1, sizeof *trial);
    *trial = *view->run;
    trial->party.gold = offer->price;
    Decision take = {DECIDE_TAKE, .index = (int)(offer - view->run->offers)};
    if (!expedition_refusal(trial, &take)) {
        expedition_apply(trial, &take, NULL);
    }
    for (int hero = 0; hero < view->run->party.hero_count; hero++) {
        if (trial->party.heroes[hero].loadout.item == offer->id &&
            view->run->party.heroes[hero].loadout.item != offer->id) {
            return tr(view->ui, "For {name}, or another",
                      ARGS(TEXT_ARG("name", run_hero_name(view, hero))));
        }
    }
    return tr(view->ui, "For the bag");
}

static OfferWords words_of(const RunView *view, const Offer *offer) {
    Ui *ui = view->ui;
    const Rules *rules = view->rules;
    if (offer->kind == OFFER_RECRUIT) {
        const Fighter *fighter = &rules->fighters[offer->id];
        const Arg *args = ARGS(TERM_ARG("role", fighter->title),
                               INT_ARG("level", expedition_recruit(view->run, offer).level));
        return (OfferWords){&fighter->label, tr(ui, "{role}, level {level}", args),
                            recruit_words(view, offer)};
    }
    const char *whom =
        offer->hero != NONE
            ? tr(ui, "For {name}", ARGS(TEXT_ARG("name", run_hero_name(view, offer->hero))))
        : offer->kind == OFFER_ITEM ? holder_words(view, offer)
                                    : tr(ui, "For every fighter");
    if (offer->kind == OFFER_MOVE) {
        const Move *move = &rules->moves[offer->id];
        return (OfferWords){&move->label, whom,
                            ui_format(ui, "%s", describe_move(ui_catalogue(ui), rules, move).text)};
    }
    const Trait *trait = rules_trait(rules, offer_section(offer->kind), offer->id);
    return (OfferWords){&trait->label, whom,
                        ui_format(ui, "%s", describe_trait(ui_catalogue(ui), rules, trait).text)};
}

static const char *icon_of(const RunView *view, const Offer *offer) {
    const Rules *rules = view->rules;
    if (offer->kind == OFFER_RECRUIT || offer->kind == OFFER_MOVE) {
        return element_icon(view->ui, rules,
                            offer->kind == OFFER_MOVE ? rules->moves[offer->id].element
                                                      : rules->fighters[offer->id].elements[0]);
    }
    return trait_icon(view->ui, rules, offer_section(offer->kind), offer->id);
}

static void draw_picture(const RunView *view, Rect square, const Offer *offer, bool is_chosen) {
    Ui *ui = view->ui;
    card_halo(ui, rect_inset(square, -square.width / 8, -square.width / 8),
              offer->is_rare ? COLOUR_BRASS : KIND_COLOURS[offer->kind]);
    if (offer->kind != OFFER_RECRUIT && offer->hero == NONE) {
        ui_icon(ui, rect_inset(square, square.width / 8, square.width / 8), icon_of(view, offer));
        return;
    }
    Figure figure = offer->hero == NONE
                        ? figure_of_fighter(&view->rules->fighters[offer->id], TEAM_PLAYER)
                        : run_hero_figure(view, offer->hero);
    figure.attitude = is_chosen ? ATTITUDE_CHEER : ATTITUDE_STANDING;
    figure_draw(ui, view->app->art, square, figure);
    int badge = square.width / 3;
    ui_icon(ui,
            (Rect){rect_right(square) - badge * 3 / 4, rect_bottom(square) - badge, badge, badge},
            icon_of(view, offer));
}

/* The heroes who can make use of a relic, unless that is all of them. */
static void draw_users(const RunView *view, Rect *room, const Offer *offer) {
    Ui *ui = view->ui;
    const Party *party = &view->run->party;
    int users[ROSTER_MAX];
    int count = 0;
    for (int hero = 0; hero < party->hero_count; hero++) {
        if (loadout_suits(view->rules, &party->heroes[hero].loadout,
                          &view->rules->relics[offer->id])) {
            users[count++] = hero;
        }
    }
    if (count == party->hero_count) {
        return;
    }
    Rect row = cut_bottom(room, USER, 4);
    const char *caption = count > 0 ? tr(ui, "SUITS") : tr(ui, "SUITS NOBODY YET");
    cut_left(&row, ui_label(ui, row, caption, STYLE_CAPTION), UI_GAP);
    int step = min_int(USER + 2, (row.width - USER) / max_int(1, count - 1));
    for (int i = 0; i < count; i++) {
        Rect face = {row.x + i * step, row.y, USER, USER};
        figure_draw_medallion(ui, view->app->art, face, run_hero_figure(view, users[i]));
        ui_tooltip(ui, face, NULL, ui_using_keys(ui) ? NULL : run_hero_name(view, users[i]));
    }
}

/* At the foot of the card, if there is room. */
static void draw_flavour(Ui *ui, Rect room, const Label *label, Align align) {
    const char *flavour = tr(ui, label->description);
    TextStyle style = style_aligned(STYLE_NOTE, align);
    int height = ui_prose_height(ui, room.width, flavour, style);
    if (height <= room.height) {
        ui_prose(ui, cut_bottom(&room, height, 0), flavour, style);
    }
}

static void draw_kit(const RunView *view, Rect *room, const Offer *offer) {
    const Fighter *fighter = &view->rules->fighters[offer->id];
    Loadout recruit = expedition_recruit(view->run, offer);
    stat_bars_draw(view->app, cut_bottom(room, STAT_BARS_HEIGHT - 9, 4), fighter, recruit.level,
                   NULL);
    kit_moves_draw(view->ui, view->rules, cut_bottom(room, 2 * KIT_ROW_HEIGHT, 2), &recruit, 2);
    kit_parts_draw(view->ui, view->rules, cut_bottom(room, KIT_ROW_HEIGHT, 2), fighter);
}

/* What the ground that a trait lays does, a line for each kind. */
static const char *laid_ground_words(const RunView *view, const Trait *trait) {
    Ui *ui = view->ui;
    const char *words = "";
    Id told = NONE;
    for (int i = 0; i < trait->board_effects.count; i++) {
        const BoardEffect *effect = &trait->board_effects.items[i];
        if (effect->kind == BOARD_LAY && effect->terrain != told) {
            told = effect->terrain;
            const Terrain *terrain = &view->rules->terrain[told];
            Wording ground = describe_terrain(ui_catalogue(ui), terrain);
            wording_append(&ground, describe_ground(ui_catalogue(ui), view->rules, terrain).text);
            words = ui_format(ui, "%s%s%s: %s", words, *words ? "\n" : "",
                              tr(ui, terrain->label.name), ground.text);
        }
    }
    return words;
}

/* What the card has no room for. */
static void offer_tooltip(const RunView *view, Rect card, const Offer *offer) {
    Ui *ui = view->ui;
    if (offer->kind == OFFER_RECRUIT) {
        Loadout recruit = expedition_recruit(view->run, offer);
        ui_tooltip(ui, card, tr(ui, view->rules->fighters[offer->id].label.name),
                   kit_in_full(ui, view->rules, &recruit));
    } else if (offer->kind != OFFER_MOVE) {
        const Trait *trait = rules_trait(view->rules, offer_section(offer->kind), offer->id);
        ui_tooltip(ui, card, NULL, laid_ground_words(view, trait));
    }
}

static void draw_tall(const RunView *view, Rect room, const Offer *offer, bool is_chosen) {
    Ui *ui = view->ui;
    OfferWords words = words_of(view, offer);
    int side = offer->kind == OFFER_RECRUIT ? RECRUIT_PICTURE : PICTURE;
    draw_picture(view, rect_centred(cut_top(&room, side, 4), side, side), offer, is_chosen);
    ui_label(ui, cut_top(&room, 30, 0), tr(ui, words.label->name),
             style_centred(style_sized(STYLE_TITLE, 22)));
    ui_label(ui, cut_top(&room, 20, 2), words.whom,
             style_centred(style_coloured(STYLE_LABEL, COLOUR_BLUE_LIGHT)));
    ui_rule(ui, cut_top(&room, 10, 4));
    if (offer->kind == OFFER_RECRUIT) {
        draw_kit(view, &room, offer);
    } else if (offer->kind == OFFER_RELIC) {
        draw_users(view, &room, offer);
    }
    cut_top(
        &room,
        ui_prose(ui, room, words.effect,
                 style_centred(style_sized(STYLE_PROSE, offer->kind == OFFER_RECRUIT ? 14 : 17))),
        UI_GAP);
    draw_flavour(ui, room, words.label, ALIGN_CENTRE);
}

static void draw_low(const RunView *view, Rect room, const Offer *offer, bool is_chosen) {
    Ui *ui = view->ui;
    OfferWords words = words_of(view, offer);
    Rect head = cut_top(&room, SMALL_PICTURE - 4, 6);
    draw_picture(
        view,
        rect_centred(cut_left(&head, SMALL_PICTURE, UI_PADDING), SMALL_PICTURE, SMALL_PICTURE),
        offer, is_chosen);
    head = rect_centred(head, head.width, 46);
    ui_label(ui, cut_top(&head, 26, 0), tr(ui, words.label->name), style_sized(STYLE_HEADING, 18));
    ui_label(ui, head, words.whom, STYLE(FACE_LABEL, 13, COLOUR_BLUE_LIGHT, ALIGN_LEFT));
    cut_top(&room, ui_prose(ui, room, words.effect, STYLE_PROSE), UI_GAP);
    draw_flavour(ui, room, words.label, ALIGN_LEFT);
}

static void draw_band(const RunView *view, Rect band, const Offer *offer) {
    Ui *ui = view->ui;
    if (offer->price > 0 && !offer->is_taken) {
        Rect tag = rect_inset(cut_right(&band, 76, UI_GAP), 0, 1);
        bool is_dear = offer->price > view->run->party.gold;
        ui_rounded(ui, tag, tag.height / 2, COLOUR_EDGE);
        ui_icon(ui, rect_inset(cut_left(&tag, tag.height, 0), 2, 2), "coin");
        ui_label(ui, rect_inset(tag, 4, 0), ui_format(ui, "%d", offer->price),
                 STYLE(FACE_LABEL, 16, is_dear ? COLOUR_BAD : COLOUR_GOLD, ALIGN_CENTRE));
    }
    if (offer->is_rare) {
        Rect tag = rect_inset(cut_right(&band, 58, 0), 0, 4);
        ui_rounded(ui, tag, tag.height / 2, COLOUR_GOLD);
        ui_label(ui, tag, tr(ui, "RARE"), STYLE(FACE_LABEL, 12, COLOUR_INK, ALIGN_CENTRE));
    }
}

static void draw_taken(Ui *ui, Rect room, const Offer *offer) {
    room = rect_centred(room, room.width, 84);
    ui_icon(ui, cut_top(&room, 52, 4), "check");
    ui_label(ui, room, offer->price > 0 ? tr(ui, "Bought") : tr(ui, "Taken"),
             style_centred(style_coloured(STYLE_HEADING, COLOUR_MUTED)));
}

void offer_cards(RunView *view, Deal deal) {
    Ui *ui = view->ui;
    deal.count = view->run->offer_count;
    for (int i = 0; i < deal.count; i++) {
        const Offer *offer = &view->run->offers[i];
        DealtCard card = card_deal(view, &deal, i, tr(ui, offer_kind_names[offer->kind]),
                                   offer->is_taken ? COLOUR_BUTTON : KIND_COLOURS[offer->kind]);
        draw_band(view, card.band, offer);
        if (offer->is_taken) {
            draw_taken(ui, card.face, offer);
        } else {
            offer_tooltip(view, card.face, offer);
            (card.face.height >= TALL_LEAST ? draw_tall : draw_low)(view, card.face, offer,
                                                                    view->scene.chosen == i);
        }
        if (card.is_taken) {
            offer_take_chosen(view);
        }
    }
    ui_default_focus(ui, ui_format(ui, "%s.0", deal.id));
}

/* The slot that an offer would fill: NONE for a move when all are full. */
static int free_slot(const RunView *view, const Offer *offer) {
    return offer->kind == OFFER_MOVE ? hero_move_slot(&view->run->party.heroes[offer->hero], NONE)
                                     : 0;
}

const char *offer_chosen_refusal(const RunView *view) {
    int chosen = view->scene.chosen;
    if (chosen == NONE) {
        return tr(view->ui, "Choose a card first.");
    }
    int slot = max_int(0, free_slot(view, &view->run->offers[chosen]));
    return run_refusal(view, (Decision){DECIDE_TAKE, chosen, .slot = slot});
}

void offer_take_chosen(RunView *view) {
    int slot = free_slot(view, &view->run->offers[view->scene.chosen]);
    if (slot == NONE && !offer_chosen_refusal(view)) {
        view->scene.dialog = RUN_FORGET;
    } else {
        run_request(view, (Decision){DECIDE_TAKE, view->scene.chosen, .slot = max_int(0, slot)});
    }
}

void offer_forget_dialog(RunView *view) {
    Ui *ui = view->ui;
    const Offer *offer = &view->run->offers[view->scene.chosen];
    const Loadout *loadout = &view->run->party.heroes[offer->hero].loadout;
    ListDialog dialog = {.id = "forget",
                         .title = tr(ui, "Which move does {name} give up for it?",
                                     ARGS(TEXT_ARG("name", run_hero_name(view, offer->hero)))),
                         .width = 760,
                         .count = MOVE_SLOTS,
                         .columns = 1,
                         .card_height = FORGET_ROW,
                         .header_height = FORGET_ROW + 2 * CAPTION};
    list_dialog_begin(ui, &dialog);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        Rect card = list_dialog_card(&dialog, slot);
        if (ui_card(ui, ui_format(ui, "forget.%d", slot), card, false).clicked) {
            run_request(view, (Decision){DECIDE_TAKE, view->scene.chosen, .slot = slot});
        }
        move_row_draw(ui, view->rules, rect_inset(card, 10, 4),
                      &view->rules->moves[loadout->moves[slot]]);
    }
    if (list_dialog_finish(ui, &dialog) || view->has_request) {
        view->scene.dialog = RUN_NO_DIALOG;
    }
    ui_label(ui, cut_top(&dialog.header, CAPTION, 0), tr(ui, "THE NEW MOVE"),
             style_coloured(STYLE_CAPTION, COLOUR_GOLD));
    ui_label(ui, rect_moved(cut_bottom(&dialog.header, CAPTION, 0), 0, UI_GAP),
             tr(ui, "IN PLACE OF"), style_coloured(STYLE_CAPTION, COLOUR_GOLD));
    ui_rounded(ui, dialog.header, CARD_RADIUS,
               pixel_with_alpha(KIND_COLOURS[OFFER_MOVE], UINT8_MAX / 2));
    move_row_draw(ui, view->rules, rect_inset(dialog.header, 10, 4),
                  &view->rules->moves[offer->id]);
    ui_dialog_end(ui);
}
