#include "screens/reference/pages.h"

enum { COLUMNS = 3, CARD_GAP = 6, HEADING_HEIGHT = 32 };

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
    {"boss", N_("Bosses"),
     N_("A boss marks the tiles that it will hit next turn, and shows the odds of what follows. "
        "Step away, or guard: some blows are parried, and a staggered boss takes 50% more "
        "damage.")},
    {"crown", N_("Duels"),
     N_("There is no board, and both sides choose at once. Switches come first, then moves by "
        "priority and speed. A switch spends the round, and the newcomer takes the blow.")},
};

void reference_rules(App *app, Rect area) {
    Ui *ui = app->ui;
    int rows = (COUNT_OF(topics) + COLUMNS - 1) / COLUMNS;
    for (int i = 0; i < COUNT_OF(topics); i++) {
        Rect row = rect_row(area, i / COLUMNS, rows, CARD_GAP);
        Rect card = rect_column(row, i % COLUMNS, COLUMNS, CARD_GAP);
        ui_well(ui, card);
        card = rect_inset(card, UI_PADDING, UI_GAP);
        Rect heading = cut_top(&card, HEADING_HEIGHT, 6);
        ui_icon(ui, cut_left(&heading, HEADING_HEIGHT, UI_GAP), topics[i].icon);
        ui_label(ui, heading, tr(ui, topics[i].title), STYLE_HEADING);
        ui_prose(ui, card, tr(ui, topics[i].text), style_sized(STYLE_PROSE, 16));
    }
}
