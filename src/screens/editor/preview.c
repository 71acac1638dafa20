#include "screens/editor/preview.h"

#include "board/threat.h"

#define GHOST_FADE 0.45F

static bool is_on_shown_layer(const Editor *editor, int id) {
    const TiledMap *map = &editor->draft->map;
    const TiledObject *object = object_with_id(map, id);
    return object && map->layers.items[object->layer].visible;
}

static void add_pieces(const Editor *editor, Preview *shown, bool reinforcements) {
    const Survey *survey = &editor->draft->survey;
    int *count = &shown->scenario.placement_count;
    for (int i = 0; i < survey->scenario.placement_count && *count < PIECES_MAX; i++) {
        Placement placement = survey->scenario.placements[i];
        int id = survey->placement_objects[i];
        if ((placement.trigger != NONE) == reinforcements && is_on_shown_layer(editor, id)) {
            placement.trigger = NONE;
            shown->objects[*count] = id;
            shown->poses[*count] = (Pose){.fade = reinforcements ? GHOST_FADE : 0,
                                          .selected = id == editor->object,
                                          .busy = true};
            shown->placements[(*count)++] = placement;
        }
    }
}

const Preview *preview_lay_out(const Editor *editor) {
    const Survey *survey = &editor->draft->survey;
    Preview *shown = ui_scratch(editor->ui, 1, sizeof *shown);
    Scenario *scenario = &shown->scenario;
    *scenario = survey->scenario;
    scenario->placements = shown->placements;
    scenario->fixtures = shown->fixtures;
    scenario->placement_count = scenario->fixture_count = scenario->trigger_count = 0;
    scenario->objective.ward = NONE;
    add_pieces(editor, shown, false);
    add_pieces(editor, shown, true);
    for (int i = 0; i < survey->scenario.fixture_count; i++) {
        if (is_on_shown_layer(editor, survey->fixture_objects[i])) {
            shown->fixtures[scenario->fixture_count++] = survey->scenario.fixtures[i];
        }
    }
    battle_lay_out(&shown->battle, scenario, &(BattleSetup){.difficulty = DIFFICULTY_NORMAL});
    return shown;
}

/* The piece under the pointer while it is free to point, and otherwise the selected one. */
static int piece_in_view(const Editor *editor, const Preview *shown) {
    int hovered = editor->cursor_shown && editor->gesture == GESTURE_NONE
                      ? battle_piece_at(&shown->battle, editor->cursor)
                      : NONE;
    return hovered != NONE ? hovered
                           : survey_find(shown->objects, shown->battle.piece_count, editor->object);
}

static void mark_reach(Editor *editor, const Preview *shown, int index) {
    const Piece *piece = &shown->battle.pieces[index];
    bool is_selected = shown->objects[index] == editor->object;
    int slot = is_selected && editor->slot < piece->squad.count ? editor->slot : 0;
    Reach reach;
    piece_reach(&shown->scenario, &shown->battle, index, slot, &reach);
    overlay_add_reach(&editor->overlay,
                      piece->team == TEAM_PLAYER ? OVERLAY_MOVE : OVERLAY_FOE_MOVE, &reach);
    reach_free(&reach);
}

static void mark_ballista_range(Editor *editor) {
    const Survey *survey = &editor->draft->survey;
    int index =
        survey_find(survey->fixture_objects, survey->scenario.fixture_count, editor->object);
    if (index == NONE || survey->scenario.fixtures[index].kind != FIXTURE_BALLISTA) {
        return;
    }
    const Fixture *ballista = &survey->scenario.fixtures[index];
    for (int y = -ballista->range; y <= ballista->range; y++) {
        int across = ballista->range - abs(y);
        for (int x = -across; x <= across; x++) {
            overlay_add(&editor->overlay, OVERLAY_PREVIEW,
                        tile_at(ballista->at.x + x, ballista->at.y + y));
        }
    }
}

void preview_mark_tiles(Editor *editor, const Preview *shown) {
    const Scenario *scenario = &shown->scenario;
    Overlay *overlay = &editor->overlay;
    overlay_reset(overlay, &scenario->grid);
    overlay_add_area(overlay, OVERLAY_GOAL, scenario->objective.goal);
    if (editor->shows_danger) {
        bool *tiles =
            ui_scratch(editor->ui, (size_t)scenario->grid.width * scenario->grid.height, 1);
        threat_of_team(scenario, &shown->battle, TEAM_ENEMY, tiles);
        overlay_add_tiles(overlay, OVERLAY_DANGER, tiles);
    }
    if (editor_shows_heat(editor)) {
        return; /* a reach would hide its pale tiles */
    }
    int index = piece_in_view(editor, shown);
    if (index != NONE) {
        mark_reach(editor, shown, index);
    } else {
        mark_ballista_range(editor);
    }
}
