/* Choosing a hero's item, and the shop. */
#include "panels/camp/camp.h"
#include "platform/audio/audio.h"
#include "view/text/describe.h"

enum { DIALOG_WIDTH = 1040, COLUMNS = 2, ROW = 82, TRADE_WIDTH = 104 };

typedef struct Items {
    Id *ids;
    int count;
} Items;

static bool is_for_sale(const Camp *camp, Id item) {
    return camp_lists(camp->wares, item);
}

/* A hero who holds the item, preferring the one on show; or NONE. */
static int holder_of(const Camp *camp, Id item) {
    int holder = NONE;
    for (int hero = 0; hero < camp->party->hero_count && holder != camp->scene->hero; hero++) {
        holder = camp->party->heroes[hero].loadout.item == item ? hero : holder;
    }
    return holder;
}

/* The items that are owned or for sale. */
static Items list_items(const Camp *camp) {
    int all = camp->rules->counts[SECTION_ITEMS];
    Items items = {ui_scratch(camp->ui, all + 1, sizeof(Id)), 0};
    for (int i = 0; i < all; i++) {
        Id item = (Id)i;
        if (is_for_sale(camp, item) || party_spare(camp->party, item) > 0 ||
            holder_of(camp, item) != NONE) {
            items.ids[items.count++] = item;
        }
    }
    return items;
}

typedef void ItemRow(const Camp *camp, Rect rect, Id item);

/* Leaves the dialog open, and returns the room left in its footer. */
static Rect item_dialog(const Camp *camp, const char *title, ItemRow *row) {
    Ui *ui = camp->ui;
    Items items = list_items(camp);
    ListDialog dialog = {.id = "camp",
                         .title = title,
                         .if_empty = tr(ui, "There are no items here yet."),
                         .width = DIALOG_WIDTH,
                         .count = items.count,
                         .columns = COLUMNS,
                         .card_height = ROW};
    list_dialog_begin(ui, &dialog);
    for (int i = 0; i < items.count; i++) {
        row(camp, list_dialog_card(&dialog, i), items.ids[i]);
    }
    camp_dialog_finish(camp, &dialog);
    Rect purse = rect_inset(cut_left(&dialog.footer, 100, 2 * UI_PADDING), 0, 5);
    scenery_purse(ui, purse, camp->party->gold);
    return dialog.footer;
}

static void draw_item(const Camp *camp, Rect room, Id item, const char *note) {
    Ui *ui = camp->ui;
    const Trait *trait = &camp->rules->items[item];
    scenery_item(camp->app, cut_left(&room, 48, 10), item);
    Rect heading = cut_top(&room, 22, 1);
    cut_left(&heading, ui_label(ui, heading, tr(ui, trait->label.name), STYLE_NAME), UI_GAP);
    ui_label(ui, heading, note,
             style_aligned(style_coloured(STYLE_CAPTION, COLOUR_GOLD), ALIGN_RIGHT));
    ui_prose(ui, room, describe_trait(ui_catalogue(ui), camp->rules, trait).text, STYLE_NOTE);
}

static void buy(const Camp *camp, Id item) {
    party_buy(camp->party, camp->rules, item);
    audio_play(camp->app->audio, SOUND_COIN);
}

static void equip(const Camp *camp, int hero, Id item) {
    if (camp->steward) {
        camp->steward->equip(camp->steward->context, hero, item);
    } else {
        party_equip(camp->party, camp->rules, hero, item);
    }
}

static void swap_items(const Camp *camp, int holder) {
    Id own = camp_shown_hero(camp)->loadout.item;
    Id wanted = camp->party->heroes[holder].loadout.item;
    if (!camp->steward) {
        party_swap_items(camp->party, holder, camp->scene->hero);
    } else if (own != wanted) {
        equip(camp, holder, NONE);
        equip(camp, camp->scene->hero, wanted);
        equip(camp, holder, own);
    }
}

static void give(const Camp *camp, Id item) {
    equip(camp, camp->scene->hero, item);
    camp->scene->dialog = CAMP_NO_DIALOG;
}

static bool buy_button(const Camp *camp, Rect rect, Id item) {
    Ui *ui = camp->ui;
    const Trait *trait = &camp->rules->items[item];
    const char *refusal = party_buy_refusal(camp->party, camp->rules, item);
    Button button = {.label = tr(ui, "Buy: {gold}", ARGS(INT_ARG("gold", trait->price))),
                     .refusal = refusal ? tr(ui, refusal) : NULL};
    return ui_button(ui, ui_format(ui, "camp.buy.%s", trait->label.id), rect, button);
}

static const char *stock_note(const Camp *camp, Id item) {
    Ui *ui = camp->ui;
    int spare = party_spare(camp->party, item);
    int holder = holder_of(camp, item);
    if (spare > 0) {
        return tr(ui, "In the bag: {count}", ARGS(INT_ARG("count", spare)));
    }
    if (holder == NONE) {
        return "";
    }
    const Fighter *fighter = hero_fighter(camp->rules, &camp->party->heroes[holder]);
    return tr(ui, "Held by {name}", ARGS(TEXT_ARG("name", tr(ui, fighter->label.name))));
}

/* Takes the item from the bag, or else swaps items with the hero who holds it. */
static void take(const Camp *camp, Id item) {
    int holder = party_spare(camp->party, item) > 0 ? NONE : holder_of(camp, item);
    if (holder == NONE) {
        give(camp, item);
    } else {
        swap_items(camp, holder);
        camp->scene->dialog = CAMP_NO_DIALOG;
    }
}

static void choice_row(const Camp *camp, Rect rect, Id item) {
    Ui *ui = camp->ui;
    bool held = camp_shown_hero(camp)->loadout.item == item;
    bool spare = party_spare(camp->party, item) > 0;
    bool owned = spare || holder_of(camp, item) != NONE;
    const char *note = stock_note(camp, item);
    if (!owned) {
        ui_well(ui, rect);
    } else if (ui_card(ui,
                       ui_format(ui, "camp.give.%s", rules_id(camp->rules, SECTION_ITEMS, item)),
                       rect, held)
                   .clicked) {
        take(camp, item);
    }
    Rect room = rect_inset(rect, 10, 5);
    if (!held && !spare && is_for_sale(camp, item) &&
        buy_button(camp, rect_centred(cut_right(&room, TRADE_WIDTH, UI_GAP), TRADE_WIDTH, UI_ROW),
                   item)) {
        buy(camp, item);
        give(camp, item);
    }
    draw_item(camp, room, item, note);
}

void camp_items_dialog(const Camp *camp) {
    Ui *ui = camp->ui;
    const Hero *hero = camp_shown_hero(camp);
    const char *name = tr(ui, hero_fighter(camp->rules, hero)->label.name);
    Rect footer =
        item_dialog(camp, tr(ui, "An item for {name}", ARGS(TEXT_ARG("name", name))), choice_row);
    Button put_away = {.label = tr(ui, "Take off the item"),
                       .disabled = hero->loadout.item == NONE};
    if (ui_button(ui, "camp.put_away", cut_left(&footer, 180, 0), put_away)) {
        give(camp, NONE);
    }
    ui_dialog_end(ui);
}

static void shop_row(const Camp *camp, Rect rect, Id item) {
    Ui *ui = camp->ui;
    ui_well(ui, rect);
    Rect room = rect_inset(rect, 10, 5);
    Rect trade = rect_inset(cut_right(&room, TRADE_WIDTH, UI_GAP), 0, 2);
    draw_item(camp, room, item, stock_note(camp, item));
    if (is_for_sale(camp, item) && buy_button(camp, rect_row(trade, 0, 2, 4), item)) {
        buy(camp, item);
    }
    Button sell = {.label = tr(ui, "Sell: {gold}",
                               ARGS(INT_ARG("gold", item_resale_price(camp->rules, item))))};
    if (party_spare(camp->party, item) == 0) {
        sell.refusal = tr(ui, "Only an item in the bag can be sold.");
    }
    const char *id = ui_format(ui, "camp.sell.%s", rules_id(camp->rules, SECTION_ITEMS, item));
    if (ui_button(ui, id, rect_row(trade, 1, 2, 4), sell)) {
        party_sell(camp->party, camp->rules, item);
        audio_play(camp->app->audio, SOUND_COIN);
    }
}

void camp_shop_dialog(const Camp *camp) {
    Ui *ui = camp->ui;
    Rect footer = item_dialog(camp, tr(ui, "Shop"), shop_row);
    ui_label(
        ui, footer,
        tr(ui, "What you buy goes in the bag. Give it to a fighter, or let Suggest hand it out."),
        STYLE_NOTE);
    ui_dialog_end(ui);
}
