#include "screens/reference/pages.h"

#include "view/art/swatch.h"
#include "view/map/badges.h"
#include "view/map/ground_marks.h"

enum { COLUMNS = 3, CARD_GAP = 6, TITLE_HEIGHT = 21, SAMPLE_SIZE = 68 };

/* What a card's picture shows. */
typedef enum Specimen {
    SPECIMEN_TILE,
    SPECIMEN_LEAD,
    SPECIMEN_TRIO,
    SPECIMEN_MATCHUPS,
    SPECIMEN_READY,
    SPECIMEN_CHANGE
} Specimen;

typedef struct Legend {
    const char *title;
    const char *text;
    Specimen specimen;
    OverlayKind kind; /* of a tile */
} Legend;

static const Legend legends[] = {
    {N_("Plate"), N_("The lead's element and HP. The bar turns gold when it is low."),
     .specimen = SPECIMEN_LEAD},
    {N_("Reserves"), N_("A pip in each one's element, filled by its HP, and crossed once fallen."),
     .specimen = SPECIMEN_TRIO},
    {N_("Matchup"), N_("The best move on a foe in reach: strong, even, weak, or no effect."),
     .specimen = SPECIMEN_MATCHUPS},
    {N_("Tercet"), N_("A diamond for each member that has landed a blow. With three, it is ready."),
     .specimen = SPECIMEN_READY},
    {N_("Shape"), N_("What a tercet, an area or an entrance would cover."), .kind = OVERLAY_SHAPE},
    {N_("Changing ground"), N_("It catches fire, or melts, within a round."),
     .specimen = SPECIMEN_CHANGE},
    {N_("Reach"), N_("Where the squad can walk."), .kind = OVERLAY_MOVE},
    {N_("A reserve's reach"),
     N_("Where the squad could walk after a switch. Point at a reserve to see it."),
     .kind = OVERLAY_PREVIEW},
    {N_("A foe's reach"), N_("Where the foe under the pointer can walk."),
     .kind = OVERLAY_FOE_MOVE},
    {N_("Range"), N_("All that the move or the foe under the pointer could hit."),
     .kind = OVERLAY_RANGE},
    {N_("Danger zone"),
     N_("The squad could be hurt here next turn. Closer lines mean half its lead's HP."),
     .kind = OVERLAY_DANGER},
    {N_("Deadly ground"), N_("Its lead could fall here. Click a foe twice to pin its zone alone."),
     .kind = OVERLAY_DEADLY_DANGER},
    {N_("A boss's blow"), N_("It lands here on the boss's next turn."), .kind = OVERLAY_BLOW},
    {N_("A boss's trick"), N_("It lands here too, but does no damage."),
     .kind = OVERLAY_HARMLESS_BLOW},
    {N_("Shockwave"), N_("It rolls over these tiles before the next blow."),
     .kind = OVERLAY_SHOCKWAVE},
    {N_("Trail"), N_("Ground that a boss has just left. It hurts to enter."),
     .kind = OVERLAY_TRAIL},
    {N_("Goal"), N_("The tiles to seize or to escape by, and the beacons."), .kind = OVERLAY_GOAL},
    {N_("Start tiles"), N_("Where your squads may be placed before the battle."),
     .kind = OVERLAY_START},
};

/* It is made of the first fighters in the rules. */
static Piece sample_piece(const Rules *rules, Specimen specimen) {
    int count = specimen == SPECIMEN_LEAD ? 1 : SQUAD_SIZE;
    enum { LEVEL = 10 };
    Loadout loadouts[SQUAD_SIZE];
    for (int slot = 0; slot < count; slot++) {
        loadouts[slot] =
            loadout_default(rules, (Id)(slot % rules->counts[SECTION_FIGHTERS]), LEVEL);
    }
    Piece piece = {squad_from_loadouts(rules, loadouts, count), .size = 1, .mind = NONE};
    Member *members = piece.squad.members;
    members[0].hp = (int16_t)(count == 1 ? members[0].hp / 4 + 1 : members[0].hp);
    members[1].hp = (int16_t)(members[1].hp * 2 / 3);
    members[2].hp = (int16_t)(specimen == SPECIMEN_READY ? members[2].hp : 0);
    piece.squad.meter = specimen == SPECIMEN_READY ? METER_FULL : 0;
    return piece;
}

static void draw_sample_piece(App *app, Rect pixels, Specimen specimen) {
    if (app->rules->counts[SECTION_FIGHTERS] > 0) {
        Camera camera = {pixels, pixels, .tile = pixels.width, .x = 0.5, .y = 0.5};
        DrawContext draw = {app->ui, app->art, &camera};
        Piece piece = sample_piece(app->rules, specimen);
        piece_draw(&draw, app->rules, &piece, (Pose){.busy = true});
        badges_draw(&draw, app->rules, &piece, (Pose){0},
                    (Situation){.shapes_pips = app->settings.element_shapes});
    }
}

static void draw_matchups(App *app, Rect pixels) {
    static const Matchup shown[] = {MATCHUP_STRONG, MATCHUP_EVEN, MATCHUP_WEAK, MATCHUP_NO_EFFECT};
    int half = pixels.width / 2;
    for (int i = 0; i < COUNT_OF(shown); i++) {
        Rect quarter = {pixels.x + i % 2 * half, pixels.y + i / 2 * half, half, half};
        badge_draw(&(DrawContext){app->ui, app->art, NULL},
                   &(Badge){BADGE_MATCHUP, rect_inset(quarter, half / 12, half / 12),
                            .number = (int)shown[i]});
    }
}

/* The first terrain of the rules, about to become one that spreads if they have any. */
static void draw_change(App *app, Rect rect) {
    const Rules *rules = app->rules;
    const Terrain *next = &rules->void_terrain;
    for (int i = 0; i < rules->counts[SECTION_TERRAIN]; i++) {
        next = rules->terrain[i].spreads != NONE ? &rules->terrain[i] : next;
    }
    swatch_draw(app->ui, app->art, rect, rules, rules->counts[SECTION_TERRAIN] ? 0 : TERRAIN_VOID,
                NULL);
    ground_marks_draw_change(&(DrawContext){app->ui, app->art, NULL}, rules,
                             ui_to_pixels(app->ui, rect), next);
}

static void draw_specimen(App *app, Rect rect, const Legend *legend) {
    Rect pixels = ui_to_pixels(app->ui, rect);
    switch (legend->specimen) {
    case SPECIMEN_TILE:
        swatch_draw_marked(app->ui, app->art, rect, legend->kind);
        break;
    case SPECIMEN_LEAD:
    case SPECIMEN_TRIO:
    case SPECIMEN_READY:
        draw_sample_piece(app, pixels, legend->specimen);
        break;
    case SPECIMEN_CHANGE:
        draw_change(app, rect);
        break;
    case SPECIMEN_MATCHUPS:
        draw_matchups(app, pixels);
        break;
    }
}

void reference_board(App *app, Rect area) {
    Ui *ui = app->ui;
    int rows = (COUNT_OF(legends) + COLUMNS - 1) / COLUMNS;
    for (int i = 0; i < COUNT_OF(legends); i++) {
        Rect row = rect_row(area, i / COLUMNS, rows, CARD_GAP);
        Rect card = rect_column(row, i % COLUMNS, COLUMNS, CARD_GAP);
        ui_well(ui, card);
        card = rect_inset(card, UI_GAP, CARD_GAP / 2);
        int side = min_int(SAMPLE_SIZE, card.height);
        draw_specimen(app, rect_centred(cut_left(&card, side, UI_GAP), side, side), &legends[i]);
        const char *text = tr(ui, legends[i].text);
        int height = TITLE_HEIGHT + ui_prose_height(ui, card.width, text, STYLE_PROSE);
        card = rect_centred(card, card.width, min_int(height, card.height));
        ui_label(ui, cut_top(&card, TITLE_HEIGHT, 0), tr(ui, legends[i].title),
                 style_coloured(STYLE_NAME, COLOUR_GOLD));
        ui_prose(ui, card, text, STYLE_PROSE);
    }
}
