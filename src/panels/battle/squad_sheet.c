#include "panels/battle/squad_sheet.h"

#include "board/boss.h"
#include "panels/fighter_sheet.h"
#include "panels/hud.h"
#include "panels/page.h"

enum {
    DIALOG_WIDTH = 980,
    DIALOG_HEIGHT = 551,
    TABS_HEIGHT = 40,
    CLOSE_WIDTH = 130,
    MOVES_HEIGHT = 4 * 69, /* above talents */
    SCROLL_BAR_ROOM = 16,
};

typedef struct SquadSheet {
    const Rules *rules;
    Piece piece;
    int slot;
} SquadSheet;

static void member_tabs(App *app, Rect row, SquadSheet *sheet) {
    const Squad *squad = &sheet->piece.squad;
    const char *names[SQUAD_SIZE];
    for (int slot = 0; slot < squad->count; slot++) {
        const Member *member = &squad->members[slot];
        names[slot] = ui_format(app->ui, "%s   %s", hud_member_name(app->ui, sheet->rules, member),
                                hud_hp(app->ui, member));
    }
    row.width = row.width * squad->count / SQUAD_SIZE;
    ui_tabs(app->ui, "sheet.member", row, &sheet->slot,
            (Choices){.labels = names, .count = squad->count});
}

static void draw_moves(Ui *ui, Rect area, const SquadSheet *sheet, const Member *member) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        Rect row = rect_row(area, slot, MOVE_SLOTS, HUD_GAP);
        ui_well(ui, row);
        if (member->moves[slot] != NONE) {
            move_row_draw(ui, sheet->rules, rect_inset(row, HUD_INSET, HUD_GAP),
                          member_move(sheet->rules, member, slot));
        }
    }
}

static void draw_talents(Ui *ui, Rect area, const Rules *rules, const Talents *talents) {
    int heights[TALENTS_MAX];
    int total = -HUD_GAP;
    for (int i = 0; i < talents->count; i++) {
        heights[i] = trait_row_height(ui, rules, area.width - SCROLL_BAR_ROOM, SECTION_TALENTS,
                                      talents->ids[i]);
        total += heights[i] + HUD_GAP;
    }
    area = ui_scroll_begin(ui, "sheet.talents", area, total);
    for (int i = 0; i < talents->count; i++) {
        trait_row_draw(ui, rules, cut_top(&area, heights[i], HUD_GAP), SECTION_TALENTS,
                       talents->ids[i]);
    }
    ui_scroll_end(ui);
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    SquadSheet *sheet = state;
    ui_fill(ui, ui_screen(ui), pixel_with_alpha(COLOUR_EDGE, 160));
    Rect room = ui_panel(ui, rect_centred(ui_screen(ui), DIALOG_WIDTH, DIALOG_HEIGHT));
    Rect top = cut_top(&room, TABS_HEIGHT, UI_PADDING);
    Rect corner = cut_right(&top, CLOSE_WIDTH, UI_PADDING);
    member_tabs(app, top, sheet);
    if (ui_button(ui, "sheet.close", corner, (Button){.label = tr(ui, "Close"), .back = true})) {
        app_pop(app);
    }
    Squad led = squad_led_by(&sheet->piece.squad, sheet->slot);
    const Member *member = squad_lead(&led);
    Rect left = cut_left(&room, FIGHTER_SHEET_WIDTH, UI_PADDING);
    Rect spare = fighter_sheet_draw(app, sheet->rules, left, &led, sheet->piece.team);
    if (member->item == NONE) {
        ui_well(ui, spare);
        ui_label(ui, spare, tr(ui, "No item"), style_centred(STYLE_NOTE));
    }
    if (member->boss) {
        boss_states_draw(ui, sheet->rules, room, piece_boss(sheet->rules, &sheet->piece));
    } else if (member->talents.count > 0) {
        draw_moves(ui, cut_top(&room, MOVES_HEIGHT, HUD_GAP), sheet, member);
        draw_talents(ui, room, sheet->rules, &member->talents);
    } else {
        draw_moves(ui, room, sheet, member);
    }
}

void squad_sheet_open(App *app, const Rules *rules, const Piece *piece) {
    static const ScreenType type = {
        .name = "squad_sheet", .frame = run_frame, .destroy = free, .overlay = true};
    SquadSheet *sheet = memory_alloc(1, sizeof *sheet);
    *sheet = (SquadSheet){rules, *piece, piece->squad.lead};
    app_push(app, &type, sheet);
}
