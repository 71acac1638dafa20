/* What a forecast holds beyond its blows: slides, burns, bystanders and changed ground. */
#include "board/ground.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"

enum { NOTES_MAX = 24, LINE_HEIGHT = SIDE_EFFECTS_HEIGHT / 2, ICON = 14, MORE_WIDTH = 22 };

typedef struct SideEffects {
    Battlefield *field;
    const Battle *battle;
    Team team; /* the player's */
    Pill notes[NOTES_MAX];
    int count;
} SideEffects;

static void add(SideEffects *effects, const char *icon, const char *text, Pixel colour) {
    if (effects->count < NOTES_MAX) {
        effects->notes[effects->count++] = (Pill){icon, text, NULL, colour};
    }
}

/* The terrain of a tile once the forecast's changes are made. */
static int terrain_after(const SideEffects *effects, const Forecast *forecast, Tile tile) {
    for (int i = 0; i < forecast->tile_count; i++) {
        if (tile_equal(forecast->tiles[i].at, tile)) {
            return forecast->tiles[i].terrain;
        }
    }
    return battle_terrain(effects->field->scenario, effects->battle, tile);
}

/* `from` is where the piece stands as the action begins. */
static void add_side(SideEffects *effects, const Forecast *forecast, const Exchange *exchange,
                     int side, Tile from) {
    Ui *ui = effects->field->ui;
    const Rules *rules = battlefield_rules(effects->field);
    const SideForecast *own = &exchange->sides[side];
    const Piece *piece = &effects->battle->pieces[own->piece];
    Pixel colour = piece_opposes(effects->battle, piece, effects->team) ? COLOUR_GOLD : COLOUR_BAD;
    const char *loss = side == 1 && exchange->bystander ? loss_text(ui, exchange, side) : NULL;
    int moved = abs(own->at.x - from.x) + abs(own->at.y - from.y);
    int ground = own->harm > 0 ? own->hazard : terrain_after(effects, forecast, own->at);
    const Arg *args =
        ARGS(TEXT_ARG("name", hud_member_name(ui, rules, &piece->squad.members[own->slot])),
             TEXT_ARG("amount", loss ? loss : ""), INT_ARG("harm", own->harm),
             INT_ARG("tiles", moved), TEXT_ARG("terrain", hud_terrain_name(ui, rules, ground)));
    if (loss) {
        add(effects, "swords", tr(ui, "{name} takes {amount}", args), colour);
    }
    if (moved > 0 && own->hp_most > 0) {
        add(effects, "arrow-right", tr(ui, "{name} moves {tiles} to {terrain}", args), colour);
    }
    if (own->harm > 0) {
        add(effects, "warning", tr(ui, "{name} then loses {harm} to {terrain}", args), colour);
    }
}

static void add_tiles(SideEffects *effects, const Forecast *forecast) {
    Ui *ui = effects->field->ui;
    const Scenario *scenario = effects->field->scenario;
    int counts[UINT8_MAX + 1] = {0};
    for (int i = 0; i < forecast->tile_count; i++) {
        TileForecast tile = forecast->tiles[i];
        int hp = ground_hp(scenario, effects->battle, tile.at);
        if (tile.terrain != battle_terrain(scenario, effects->battle, tile.at)) {
            counts[tile.terrain]++;
        } else if (tile.hp < hp) {
            const char *name = hud_terrain_name(ui, scenario->rules, tile.terrain);
            add(effects, "heart", ui_format(ui, "%s %d → %d", name, hp, tile.hp), COLOUR_TEXT);
        }
    }
    for (int terrain = 0; terrain < COUNT_OF(counts); terrain++) {
        if (counts[terrain] > 0) {
            const char *name = hud_terrain_name(ui, scenario->rules, terrain);
            add(effects, "grid", ui_format(ui, "→ %s ×%d", name, counts[terrain]), COLOUR_TEXT);
        }
    }
}

static void gather(SideEffects *effects, const Forecast *forecast, Tile user_at) {
    for (int i = 0; i < forecast->count; i++) {
        const Exchange *exchange = &forecast->exchanges[i];
        if (i == 0) {
            add_side(effects, forecast, exchange, 0, user_at);
        }
        if (!exchange->helps || exchange->bystander) {
            add_side(effects, forecast, exchange, 1,
                     effects->battle->pieces[exchange->sides[1].piece].at);
        }
    }
    add_tiles(effects, forecast);
}

bool has_side_effects(Battlefield *field, const Battle *battle, const Forecast *forecast,
                      Tile user_at) {
    SideEffects effects = {field, battle, .team = battle_deciding_team(battle)};
    gather(&effects, forecast, user_at);
    return effects.count > 0;
}

void side_effects(Battlefield *field, Rect room, const Battle *battle, const Forecast *forecast,
                  Tile user_at) {
    Ui *ui = field->ui;
    SideEffects effects = {field, battle, .team = battle_deciding_team(battle)};
    gather(&effects, forecast, user_at);
    const char *all = "";
    int left_out = 0;
    Rect lines = rect_inset(room, 2, 0);
    Rect line = cut_top(&lines, LINE_HEIGHT, 0);
    for (int i = 0; i < effects.count; i++) {
        Pill note = effects.notes[i];
        TextStyle style = STYLE(FACE_LABEL, 11, note.colour, ALIGN_LEFT);
        int width = ICON + 3 + ui_text_width(ui, note.text, style);
        all = ui_format(ui, "%s%s%s", all, i > 0 ? "\n" : "", note.text);
        if (width > line.width && i > 0 && lines.height >= LINE_HEIGHT) {
            line = cut_top(&lines, LINE_HEIGHT, 0);
            line.width -= MORE_WIDTH;
        } else if (width > line.width && i > 0) {
            left_out++;
            continue;
        }
        Rect place = cut_left(&line, min_int(width, line.width), UI_GAP);
        ui_icon(ui, cut_left(&place, ICON, 3), note.icon);
        ui_label_cut(ui, place, note.text, style);
    }
    if (left_out > 0) {
        ui_label(ui, (Rect){rect_right(room) - MORE_WIDTH, line.y, MORE_WIDTH, LINE_HEIGHT},
                 ui_format(ui, "+%d", left_out), style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    }
    ui_tooltip(ui, room, NULL, all);
}
