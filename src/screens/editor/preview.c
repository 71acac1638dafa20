#include "screens/editor/preview.h"

#include "board/threat.h"

#define GHOST_FADE 0.45F

static bool is_on_shown_layer(const EditorBoard *board, int id) {
    const TiledMap *map = &board->draft->map;
    const TiledObject *object = object_with_id(map, id);
    return object && map->layers.items[object->layer].visible;
}

static void add_pieces(const EditorBoard *board, Preview *shown, bool reinforcements) {
    const Survey *survey = &board->draft->survey;
    int *count = &shown->scenario.placement_count;
    for (int i = 0; i < survey->scenario.placement_count && *count < PIECES_MAX; i++) {
        Placement placement = survey->scenario.placements[i];
        int id = survey->placement_objects[i];
        if ((placement.trigger != NONE) == reinforcements && is_on_shown_layer(board, id)) {
            bool is_ghost = reinforcements || placement.attendance != ON_ALL;
            placement.trigger = NONE;
            placement.attendance = ON_ALL;
            shown->objects[*count] = id;
            shown->poses[*count] = (Pose){.fade = is_ghost ? GHOST_FADE : 0,
                                          .selected = id == board->inspected->object,
                                          .busy = true};
            shown->placements[(*count)++] = placement;
        }
    }
}

/* The battle leaves out a village or lever that does nothing yet, but its maker must see it. */
static void add_idle_sites(const EditorBoard *board, Preview *shown) {
    const TiledMap *map = &board->draft->map;
    int *count = &shown->scenario.fixture_count;
    for (int i = 0; i < map->objects.count && *count < FIXTURES_MAX; i++) {
        const TiledObject *object = &map->objects.items[i];
        int class = object_class_of(object);
        if (!class_is_site(class) || !map->layers.items[object->layer].visible) {
            continue;
        }
        Tile at = object_area(map, object).at;
        if (grid_contains(&shown->scenario.grid, at) &&
            scenario_fixture_at(&shown->scenario, at) == NONE) {
            shown->fixtures[(*count)++] = (Fixture){
                .kind = class == CLASS_VILLAGE ? FIXTURE_VILLAGE : FIXTURE_LEVER, .at = at};
        }
    }
}

const Preview *preview_lay_out(const EditorBoard *board) {
    const Survey *survey = &board->draft->survey;
    Preview *shown = ui_scratch(board->ui, 1, sizeof *shown);
    Scenario *scenario = &shown->scenario;
    *scenario = survey->scenario;
    scenario->placements = shown->placements;
    scenario->fixtures = shown->fixtures;
    scenario->placement_count = scenario->fixture_count = scenario->trigger_count = 0;
    scenario->star_count = 0;
    scenario->objective.ward = NONE;
    add_pieces(board, shown, false);
    add_pieces(board, shown, true);
    for (int i = 0; i < survey->scenario.fixture_count; i++) {
        if (is_on_shown_layer(board, survey->fixture_objects[i])) {
            shown->fixtures[scenario->fixture_count++] = survey->scenario.fixtures[i];
        }
    }
    add_idle_sites(board, shown);
    battle_lay_out(&shown->battle, scenario, &(BattleSetup){.difficulty = DIFFICULTY_NORMAL});
    int pointed = board->cursor_shown ? battle_piece_at(&shown->battle, board->cursor) : NONE;
    if (pointed != NONE) {
        shown->poses[pointed].marks.pointed = true;
    }
    return shown;
}

/* The piece under the pointer unless something is being dragged; otherwise the selected one. */
static int piece_in_view(const EditorBoard *board, const Preview *shown) {
    int hovered = board->cursor_shown && board->gesture == GESTURE_NONE
                      ? battle_piece_at(&shown->battle, board->cursor)
                      : NONE;
    return hovered != NONE
               ? hovered
               : survey_find(shown->objects, shown->battle.piece_count, board->inspected->object);
}

static void mark_reach(EditorBoard *board, const Preview *shown, int index) {
    const Piece *piece = &shown->battle.pieces[index];
    bool is_selected = shown->objects[index] == board->inspected->object;
    int slot =
        is_selected && board->inspected->slot < piece->squad.count ? board->inspected->slot : 0;
    Reach reach;
    piece_reach(&shown->scenario, &shown->battle, index, slot, &reach);
    overlay_add_reach(&board->overlay,
                      piece_opposes(&shown->battle, piece, TEAM_PLAYER) ? OVERLAY_FOE_MOVE
                                                                        : OVERLAY_MOVE,
                      &reach);
    reach_free(&reach);
}

static void mark_ballista_range(EditorBoard *board) {
    const Survey *survey = &board->draft->survey;
    int index = survey_find(survey->fixture_objects, survey->scenario.fixture_count,
                            board->inspected->object);
    if (index == NONE || survey->scenario.fixtures[index].kind != FIXTURE_BALLISTA) {
        return;
    }
    const Fixture *ballista = &survey->scenario.fixtures[index];
    for (int y = -ballista->range; y <= ballista->range; y++) {
        int across = ballista->range - abs(y);
        for (int x = -across; x <= across; x++) {
            overlay_add(&board->overlay, OVERLAY_RANGE,
                        tile_at(ballista->at.x + x, ballista->at.y + y));
        }
    }
}

void preview_mark_tiles(EditorBoard *board, const Preview *shown, bool with_reach) {
    const Scenario *scenario = &shown->scenario;
    Overlay *overlay = &board->overlay;
    overlay_reset(overlay, &scenario->grid);
    overlay_add_area(overlay, OVERLAY_GOAL, scenario->objective.goal);
    if (board->shows.danger) {
        bool *tiles =
            ui_scratch(board->ui, (size_t)scenario->grid.width * scenario->grid.height, 1);
        threat_to_team(scenario, &shown->battle, TEAM_PLAYER, tiles);
        overlay_add_tiles(overlay, OVERLAY_DANGER, tiles);
    }
    int index = piece_in_view(board, shown);
    if (with_reach && index != NONE) {
        mark_reach(board, shown, index);
    } else if (with_reach) {
        mark_ballista_range(board);
    }
}
