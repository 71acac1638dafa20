#include "screens/reference/pages.h"

enum { COLUMNS = 3, CARD_GAP = 6, CARD_HEIGHT = 172, HEADING_HEIGHT = 32 };

typedef struct Topic {
    const char *icon;
    const char *title;
    const char *text;
} Topic;

static const Topic topics[] = {
    {"squad", N_("Squads"),
     N_("Each piece is up to three fighters. Only the lead walks, strikes and is struck, so it "
        "decides where the squad can go and what hurts it. When it falls, a reserve steps in.")},
    {"gait-foot", N_("A turn"),
     N_("A squad may walk once and then act once: use a move, guard, switch, or work a lock or a "
        "ballista. Terrain costs each gait differently, and cover takes a share off damage.")},
    {"switch", N_("Switching"),
     N_("One switch before walking is free; a later one spends the action. HP and status stay with "
        "each fighter, but ranks and confusion end. Whoever attacks is in front when the enemy "
        "answers.")},
    {"entrance", N_("Entrances"),
     N_("Once a round, a fighter who comes in by choice or by a pivot does something to the board. "
        "A few leave a parting gift instead. The best lead is often not the one with the most "
        "damage.")},
    {"tercet", N_("The tercet"),
     N_("When each of three standing members has landed a blow, the squad can spend its action on "
        "a tercet. All three strike at once, through guards and with no reaction. Then the count "
        "starts again.")},
    {"element-fire", N_("Living ground"),
     N_("Elements change the ground, and so change the reach. The Ground page has the whole table. "
        "A move can be aimed at an empty tile, and a foe can be pushed into a hazard.")},
    {"swords", N_("Clashes"),
     N_("The attacker strikes first, unless the defender's move has priority or it is one and a "
        "half times as fast. A move of the user's own element does 50% more damage. The "
        "forecast's odds are exact.")},
    {"undo", N_("Reactions"),
     N_("Once between its own turns, a defender may strike back, or switch so that a reserve takes "
        "the blow. Draw the reaction with one squad, then strike freely with the next. Area moves "
        "allow none.")},
    {"shield", N_("Guard"),
     N_("A guard spends the action, and blocks the first blow before the squad's next turn. A "
        "second guard in a row holds only one time in three, and a third one time in nine.")},
    {"rank-up", N_("Statuses and ranks"),
     N_("A status lasts until it is cured; the Elements page lists them. Ranks raise or lower a "
        "stat: +2 doubles it and -2 halves it. On the board they fade after a turn with no "
        "clash.")},
    {"talent", N_("Talents and relics"),
     N_("A talent changes the rules for one fighter, and a relic for a whole team. Foes may have "
        "them too. Its name is called out in gold when one acts, and the forecast counts it.")},
    {"boss", N_("Bosses"),
     N_("A boss marks the tiles that it will hit next turn, and shows the odds of what follows. "
        "Step away, or guard: some blows are parried, and a staggered boss takes 50% more "
        "damage.")},
    {"summon", N_("A boss's ways"),
     N_("Some of its blows hit its own squads or change the ground, so push a foe onto the marks. "
        "It may summon more. One state can raise the odds of the next, so its patterns can be "
        "learned.")},
    {"kind-physical", N_("Parries"),
     N_("A guard parries some of a boss's blows. Where the blow has a riposte, the boss loses HP, "
        "and more with each parry in a row. If nobody parries such a blow, the row ends.")},
    {"beacon", N_("Beacons"),
     N_("Each squad that stands on a beacon as its turn begins scores a point. The first side to "
        "the map's total wins, as does a rout. The side that moves second may begin with a few "
        "points.")},
    {"village", N_("Villages and levers"),
     N_("From beside one, a squad can spend its action to visit a village or pull a lever. A "
        "village with a pennant has had no visitor yet, and may have a gift. A lever does whatever "
        "the map says.")},
    {"speech", N_("Talking"),
     N_("A speech bubble marks a piece that one of your squads can talk to from beside it. A talk "
        "spends the action and allows no reaction. Some foes will change sides.")},
    {"star", N_("Stars"),
     N_("A map may have up to three side objectives, shown in the top bar. Win with one kept, and "
        "its star is yours. A small star on the board marks what it is about.")},
    {"crown", N_("Duels"),
     N_("There is no board, and both sides choose at once. Switches come first, then moves by "
        "priority and speed. A switch spends the round, and the newcomer takes the blow.")},
};

void reference_rules(App *app, Rect area) {
    Ui *ui = app->ui;
    int rows = (COUNT_OF(topics) + COLUMNS - 1) / COLUMNS;
    area = ui_scroll_begin(ui, "reference.rules", area, rows * (CARD_HEIGHT + CARD_GAP) - CARD_GAP);
    for (int i = 0; i < COUNT_OF(topics); i++) {
        Rect card = rect_grid_cell(area, i, COLUMNS, CARD_HEIGHT, CARD_GAP);
        ui_well(ui, card);
        card = rect_inset(card, UI_PADDING, UI_GAP);
        Rect heading = cut_top(&card, HEADING_HEIGHT, 6);
        ui_icon(ui, cut_left(&heading, HEADING_HEIGHT, UI_GAP), topics[i].icon);
        ui_label(ui, heading, tr(ui, topics[i].title), STYLE_HEADING);
        ui_prose(ui, card, tr(ui, topics[i].text), style_sized(STYLE_PROSE, 16));
    }
    ui_scroll_end(ui);
}
