#include "content/saves/record.h"

#include "content/saves/parts.h"
#include "content/scenario/playable.h"

int codec_player(Codec *codec, const char *key, int player) {
    const char *names[AI_KIND_COUNT + 1] = {"person"};
    for (int kind = 0; kind < AI_KIND_COUNT; kind++) {
        names[kind + 1] = ai_kind_ids[kind];
    }
    return codec_choice(codec, key, player + 1, names, COUNT_OF(names)) - 1;
}

void codec_players(Codec *codec, int *players, int count) {
    Codec list = codec_tuple(codec, "players", count);
    for (int team = 0; team < count; team++) {
        players[team] = codec_player(&list, NULL, players[team]);
    }
}

/* Left out when every AI has its own default. */
static void codec_budgets(Codec *codec, int *budgets, int count) {
    bool has_any = false;
    for (int team = 0; team < count; team++) {
        has_any |= budgets[team] > 0;
    }
    if (codec_has(codec, "budgets", has_any)) {
        Codec list = codec_tuple(codec, "budgets", count);
        for (int team = 0; team < count; team++) {
            budgets[team] = codec_int(&list, NULL, budgets[team], 0, AI_BUDGET_MAX);
        }
    }
}

static void codec_placement(Codec *codec, const Grid *grid, Placement *placement) {
    placement->at = codec_tile(codec, "at", placement->at);
    placement->posture =
        codec_choice(codec, "posture", placement->posture, posture_ids, POSTURE_COUNT);
    int size = placement_tiles(placement).width;
    Tile far_corner = tile_at(placement->at.x + size - 1, placement->at.y + size - 1);
    if (!grid_contains(grid, placement->at) || !grid_contains(grid, far_corner)) {
        codec_refuse(codec, N_("it stands outside the map"));
    }
    if (placement->boss != NONE) {
        Loadout *body = &placement->members[0];
        body->level = (int16_t)codec_int(codec, "level", body->level, 1, LEVEL_MAX);
        body->wound = (int16_t)codec_int(codec, "wound", body->wound, 0, WOUND_FELLS - 1);
        return;
    }
    codec_loadouts(codec, placement->members, &placement->member_count);
}

/* The values that a campaign carried in. */
static void codec_flags(Codec *parent, MapFlag *flags, int count) {
    if (codec_has(parent, "carried_flags", count > 0)) {
        Codec codec = codec_object(parent, "carried_flags");
        for (int i = 0; i < count; i++) {
            flags[i].initial =
                codec_int(&codec, flags[i].name, flags[i].initial, -FLAG_VALUE_MAX, FLAG_VALUE_MAX);
        }
    }
}

void record_write_setting(Codec *codec, const BattleRecord *battle) {
    const Scenario *scenario = battle->history->scenario;
    BattleRecord copy = *battle;
    codec_players(codec, copy.players, scenario_team_count(scenario));
    codec_budgets(codec, copy.budgets, scenario_team_count(scenario));
    codec_text(codec, "map", battle->map);
    Codec list = codec_tuple(codec, "placements", scenario->placement_count);
    for (int i = 0; i < scenario->placement_count; i++) {
        Codec fields = codec_object(&list, NULL);
        Placement placement = scenario->placements[i];
        codec_placement(&fields, &scenario->grid, &placement);
    }
    codec_flags(codec, scenario->flags, scenario->flag_count);
    Scenario written = *scenario;
    codec_team_relics(codec, written.relics);
}

LoadedBattle *record_read_setting(Codec *codec) {
    const char *text = codec_text(codec, "map", NULL);
    PlayableMap map;
    Error cause;
    if (!codec_ok(codec)) {
        return NULL;
    }
    if (!playable_unpack(&map, text, "map", codec->rules, &cause)) {
        json_fail_with(codec->in, &cause);
        return NULL;
    }
    LoadedBattle *battle = memory_alloc(1, sizeof *battle);
    battle->map = memory_copy_text(text);
    battle->scenario = map.scenario;
    map.scenario = (Scenario){0};
    playable_free(&map);

    Scenario *scenario = &battle->scenario;
    codec_players(codec, battle->players, scenario_team_count(scenario));
    codec_budgets(codec, battle->budgets, scenario_team_count(scenario));
    Codec list = codec_tuple(codec, "placements", scenario->placement_count);
    for (int i = 0; i < scenario->placement_count; i++) {
        Codec fields = codec_object(&list, NULL);
        codec_placement(&fields, &scenario->grid, &scenario->placements[i]);
    }
    codec_flags(codec, scenario->flags, scenario->flag_count);
    codec_team_relics(codec, scenario->relics);
    return battle;
}

void record_write_state(Codec *codec, const char *key, const Scenario *scenario,
                        const Battle *state) {
    Codec fields = codec_object(codec, key);
    Battle copy;
    battle_fork(&copy, state);
    codec_battle(&fields, scenario, &copy);
}

void record_read_state(Codec *codec, const char *key, LoadedBattle *battle) {
    Codec fields = codec_object(codec, key);
    Battle state = {0};
    codec_battle(&fields, &battle->scenario, &state);
    if (codec_ok(codec)) {
        history_begin(&battle->history, &battle->scenario, &state);
    }
}

void loaded_battle_destroy(LoadedBattle *battle) {
    if (battle) {
        history_free(&battle->history);
        scenario_free(&battle->scenario);
        free(battle->map);
        free(battle);
    }
}
