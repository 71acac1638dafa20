/* Choosing start tiles: it changes the scenario's placements, before the battle is started. */
#include "screens/battle/game.h"

static bool can_be_placed(const Piece *piece) {
    return piece->team == TEAM_PLAYER && !piece_is_boss(piece);
}

static bool can_start_on(const Game *game, const Piece *piece, Tile tile) {
    const Scenario *scenario = game->field.scenario;
    const Battle *battle = match_battle(&game->match);
    int fixture = scenario_fixture_at(scenario, tile);
    Piece moved = *piece;
    moved.at = tile;
    return (fixture == NONE || !battle_fixture_blocks(scenario, battle, fixture)) &&
           piece_can_stand(scenario, battle, &moved, piece->squad.lead);
}

/* With `other` on the tile, the two change places. */
static void place(Game *game, const Piece *piece, const Piece *other, Tile tile) {
    Ui *ui = game->field.ui;
    if (!can_start_on(game, piece, tile) || (other && !can_start_on(game, other, piece->at))) {
        ui_toast(ui, tr(ui, "The squad's lead cannot stand there."));
        ui_sound(ui, UI_SOUND_REFUSE);
        return;
    }
    Placement *placements = game->battle->scenario.placements;
    if (other) {
        placements[other->placement].at = piece->at;
    }
    placements[piece->placement].at = tile;
    audio_play(game->app->audio, SOUND_STEP_FOOT);
    game_start(game, true);
}

void deployment_click(Game *game, Tile tile) {
    const Battle *battle = match_battle(&game->match);
    int held = game->orders.piece;
    int there = battle_piece_at(battle, tile);
    const Piece *other = there == NONE ? NULL : &battle->pieces[there];
    if (held != NONE && held != there && can_be_placed(&battle->pieces[held]) &&
        area_contains(game->field.scenario->start, tile) && (!other || can_be_placed(other))) {
        place(game, &battle->pieces[held], other, tile);
        return;
    }
    orders_select(&game->orders, there == held ? NONE : there);
    audio_play(game->app->audio, SOUND_SELECT);
}
