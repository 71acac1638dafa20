#include "screens/expedition/boon_words.h"

#include "panels/fighter_sheet.h"
#include "view/text/describe.h"

enum { STAKE_TINT = 40 };

const char *offer_kind_icon(OfferKind kind) {
    static const char *const icons[] = {[OFFER_RECRUIT] = "squad",
                                        [OFFER_MOVE] = "kind-physical",
                                        [OFFER_TALENT] = "talent",
                                        [OFFER_ITEM] = "chest",
                                        [OFFER_RELIC] = "relic"};
    KIND_CHECK(icons, OFFER_KIND_COUNT);
    return icons[kind];
}

const char *offer_kind_choice(Ui *ui, OfferKind kind) {
    static const char *const choices[] = {[OFFER_RECRUIT] = N_("A choice of recruits"),
                                          [OFFER_MOVE] = N_("A choice of moves"),
                                          [OFFER_TALENT] = N_("A choice of talents"),
                                          [OFFER_ITEM] = N_("A choice of items"),
                                          [OFFER_RELIC] = N_("A choice of relics")};
    KIND_CHECK(choices, OFFER_KIND_COUNT);
    return tr(ui, choices[kind]);
}

int stake_width(Ui *ui, Pill pill) {
    return STAKE_HEIGHT + ui_text_width(ui, pill.text, STYLE_LABEL) + RUN_GUTTER;
}

void stake_draw(Ui *ui, Rect *row, Pill pill) {
    int width = stake_width(ui, pill);
    if (width > row->width) {
        hud_pill(ui, row, pill);
        return;
    }
    Rect rect = cut_left(row, width, 6);
    ui_rounded(ui, rect, rect.height / 2, pixel_mix(COLOUR_EDGE, pill.colour, STAKE_TINT));
    if (pill.tooltip) {
        ui_tooltip(ui, rect, pill.text, pill.tooltip);
    }
    ui_icon(ui, rect_inset(cut_left(&rect, rect.height, 2), 4, 4), pill.icon);
    ui_label(ui, rect, pill.text, style_coloured(STYLE_LABEL, pill.colour));
}

static Pill good(const char *icon, const char *text, const char *tooltip) {
    return (Pill){icon, text, tooltip, COLOUR_GOOD};
}

static Pill bad(const char *icon, const char *text, const char *tooltip) {
    return (Pill){icon, text, tooltip, COLOUR_RED_LIGHT};
}

static Pill named_trait(const RunView *view, Section section, Id id, const char *english,
                        const char *who) {
    Ui *ui = view->ui;
    const Trait *trait = rules_trait(view->rules, section, id);
    Pill pill =
        good(trait_icon(ui, view->rules, section, id),
             tr(ui, english, ARGS(TERM_ARG("name", trait->label.name), TEXT_ARG("who", who))),
             ui_format(ui, "%s", describe_trait(ui_catalogue(ui), view->rules, trait).text));
    bool is_curse = section == SECTION_RELICS && trait->rarity == RARITY_NEVER;
    pill.colour = is_curse ? COLOUR_RED_LIGHT : COLOUR_GOLD;
    return pill;
}

static Pill item_pill(const RunView *view, const Boon *boon) {
    Ui *ui = view->ui;
    if (boon->id != NONE) {
        return named_trait(view, SECTION_ITEMS, (Id)boon->id, N_("Item: {name}"), "");
    }
    return good("chest", boon->is_rare ? tr(ui, "A rare item") : tr(ui, "An item"),
                tr(ui, "Each fighter can hold one item."));
}

static Pill relic_pill(const RunView *view, const Boon *boon) {
    Ui *ui = view->ui;
    if (boon->id != NONE) {
        bool is_curse = view->rules->relics[boon->id].rarity == RARITY_NEVER;
        return named_trait(view, SECTION_RELICS, (Id)boon->id,
                           is_curse ? N_("Curse: {name}") : N_("Relic: {name}"), "");
    }
    return good("relic", boon->is_rare ? tr(ui, "A rare relic") : tr(ui, "A relic"),
                tr(ui, "A relic bends the rules for the whole party, until the expedition ends."));
}

static Pill loss_pill(const RunView *view, const Boon *boon) {
    Ui *ui = view->ui;
    bool is_item = boon->kind == BOON_LOSE_ITEM;
    if (boon->id == NONE) {
        return is_item ? bad("chest", tr(ui, "Lose an item"),
                             tr(ui, "One from the bag, or else one that is held."))
                       : bad("relic", tr(ui, "Lose a relic"), tr(ui, "It is drawn by lot."));
    }
    Pill pill = named_trait(view, is_item ? SECTION_ITEMS : SECTION_RELICS, (Id)boon->id,
                            N_("Lost: {name}"), "");
    pill.colour = COLOUR_RED_LIGHT;
    return pill;
}

static Pill fight_pill(const RunView *view, const Boon *boon) {
    Ui *ui = view->ui;
    const FoeGroup *group = boon->id == NONE ? NULL : &view->data.groups[boon->id];
    bool is_elite = group ? group->tier != STOP_BATTLE : boon->is_rare;
    return (Pill){
        is_elite ? "stop-elite" : "stop-battle",
        is_elite ? tr(ui, "An elite battle, with its prize") : tr(ui, "A battle, with its prize"),
        group ? tr(ui, group->label.description) : tr(ui, "A lost battle ends the expedition."),
        COLOUR_WARNING};
}

static Pill recruit_pill(const RunView *view, const Boon *boon) {
    Ui *ui = view->ui;
    return good("squad",
                boon->id == NONE ? tr(ui, "A recruit") : scenery_joins(view->app, (Id)boon->id),
                NULL);
}

static Pill offer_pill(Ui *ui, const Boon *boon) {
    const char *choice = offer_kind_choice(ui, boon->offer);
    return good(
        offer_kind_icon(boon->offer),
        boon->is_rare ? tr(ui, "{choice} (rare)", ARGS(TEXT_ARG("choice", choice))) : choice, NULL);
}

Pill boon_pill(const RunView *view, const Boon *boon, const char *hero) {
    Ui *ui = view->ui;
    int amount = boon->kind == BOON_HURT ? -boon->amount : boon->amount;
    const char *change = ui_format(ui, "%s%d", amount < 0 ? "−" : "+", abs(amount));
    const Arg *args = ARGS(TEXT_ARG("who", boon->for_hero ? hero : tr(ui, "Everyone")),
                           TEXT_ARG("change", change), INT_ARG("amount", amount));
    Pill (*judged)(const char *, const char *, const char *) = amount < 0 ? bad : good;
    switch (boon->kind) {
    case BOON_GOLD:
        return judged("coin", tr(ui, "{change} gold", args), NULL);
    case BOON_UNDOS:
        return judged("undo", tr(ui, "Undos {change}", args), NULL);
    case BOON_LUCK:
        return judged("dice", tr(ui, "Chance of a rare prize {change}%", args),
                      tr(ui, "It lasts until a rare prize comes."));
    case BOON_HEAL:
    case BOON_HURT:
        return judged("heart", tr(ui, "{who}: {change}% HP", args),
                      amount < 0 ? tr(ui, "Nobody falls from this.")
                                 : tr(ui, "It does not raise the fallen."));
    case BOON_REVIVE:
        return good("summon", tr(ui, "The fallen rise with {amount}% HP", args), NULL);
    case BOON_LEVELS:
        return judged("rank-up", tr(ui, "{who}: level {change}", args), NULL);
    case BOON_RECRUIT:
        return recruit_pill(view, boon);
    case BOON_ITEM:
        return item_pill(view, boon);
    case BOON_RELIC:
        return relic_pill(view, boon);
    case BOON_TALENT:
        return boon->id == NONE
                   ? good("talent", tr(ui, "{who}: a talent", ARGS(TEXT_ARG("who", hero))), NULL)
                   : named_trait(view, SECTION_TALENTS, (Id)boon->id, N_("{who} learns {name}"),
                                 hero);
    case BOON_LOSE_ITEM:
    case BOON_LOSE_RELIC:
        return loss_pill(view, boon);
    case BOON_OFFER:
        return offer_pill(ui, boon);
    case BOON_FIGHT:
        break;
    }
    return fight_pill(view, boon);
}

Pill gain_pill(const RunView *view, const Gain *gain) {
    Boon boon = {
        .kind = gain->kind, .amount = gain->amount, .id = gain->id, .for_hero = gain->hero != NONE};
    return boon_pill(view, &boon, boon.for_hero ? run_hero_name(view, gain->hero) : "");
}

static Pill need(const char *icon, const char *text) {
    return (Pill){icon, text, NULL, COLOUR_BLUE_LIGHT};
}

Pill needs_pill(const RunView *view, const OptionNeeds *needs) {
    Ui *ui = view->ui;
    const Rules *rules = view->rules;
    if (needs->hero != NONE) {
        return need("squad", tr(ui, "Needs {name}",
                                ARGS(TERM_ARG("name", rules->fighters[needs->hero].label.name))));
    }
    if (needs->element != NONE) {
        return need(element_icon(ui, rules, needs->element),
                    tr(ui, "Needs a fighter: {kind}",
                       ARGS(TERM_ARG("kind", rules->elements[needs->element].label.name))));
    }
    if (needs->gait != NONE) {
        return need(
            ui_format(ui, "gait-%s", gait_ids[needs->gait]),
            tr(ui, "Needs a fighter: {kind}", ARGS(TERM_ARG("kind", gait_names[needs->gait]))));
    }
    if (needs->item || needs->relic) {
        return needs->item ? need("chest", tr(ui, "Needs an item"))
                           : need("relic", tr(ui, "Needs a relic"));
    }
    return need("skull", needs->fallen ? tr(ui, "Needs a fallen fighter") : NULL);
}
