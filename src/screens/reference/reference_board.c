#include "screens/reference/pages.h"

#include "view/art/swatch.h"

enum { COLUMNS = 2, CARD_GAP = 6, TITLE_HEIGHT = 26, SAMPLE_SIZE = 84 };

typedef struct OverlayLegend {
    OverlayKind kind;
    const char *title;
    const char *text;
} OverlayLegend;

static const OverlayLegend legends[] = {
    {OVERLAY_MOVE, N_("Reach"), N_("Where the squad can walk.")},
    {OVERLAY_FRINGE, N_("Range"),
     N_("What it could hit from there. A gold badge marks each target.")},
    {OVERLAY_PREVIEW, N_("A reserve's reach"),
     N_("Where the squad could walk after a switch. Point at a reserve to see it.")},
    {OVERLAY_FOE_MOVE, N_("A foe's reach"), N_("Where the foe under the pointer can walk.")},
    {OVERLAY_DANGER, N_("Danger zone"),
     N_("Tiles that a foe could hit next turn, with any of its fighters in front.")},
    {OVERLAY_BLOW, N_("A boss's blow"), N_("It lands here on the boss's next turn.")},
    {OVERLAY_SHOCKWAVE, N_("Shockwave"), N_("It rolls over these tiles before the next blow.")},
    {OVERLAY_TRAIL, N_("Trail"), N_("Ground that a boss has just left. It hurts to enter.")},
    {OVERLAY_GOAL, N_("Goal"), N_("The tiles to seize, or to escape by.")},
    {OVERLAY_START, N_("Start tiles"), N_("Where your squads may be placed before the battle.")},
};

void reference_board(App *app, Rect area) {
    Ui *ui = app->ui;
    TextStyle prose = style_sized(STYLE_PROSE, 16);
    for (int i = 0; i < COUNT_OF(legends); i++) {
        Rect row = rect_row(area, i / COLUMNS, COUNT_OF(legends) / COLUMNS, CARD_GAP);
        Rect card = rect_column(row, i % COLUMNS, COLUMNS, CARD_GAP);
        ui_well(ui, card);
        card = rect_inset(card, UI_PADDING, UI_GAP);
        swatch_draw_marked(ui, app->art, cut_left(&card, SAMPLE_SIZE, UI_PADDING), legends[i].kind);
        const char *text = tr(ui, legends[i].text);
        int height = TITLE_HEIGHT + ui_prose_height(ui, card.width, text, prose);
        card = rect_centred(card, card.width, min_int(height, card.height));
        ui_label(ui, cut_top(&card, TITLE_HEIGHT, 0), tr(ui, legends[i].title), STYLE_HEADING);
        ui_prose(ui, card, text, prose);
    }
}
