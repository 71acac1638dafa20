#include "base/text.h"
#include "platform/audio/audio.h"

static const char *const SOUND_NAMES[SOUND_COUNT] = {
    [SOUND_HOVER] = "hover",
    [SOUND_CLICK] = "click",
    [SOUND_BACK] = "back",
    [SOUND_REFUSE] = "refuse",
    [SOUND_SELECT] = "select",
    [SOUND_UNDO] = "undo",
    [SOUND_PAGE] = "page",
    [SOUND_COIN] = "coin",
    [SOUND_LEVEL_UP] = "level_up",
    [SOUND_PLAYER_TURN] = "player_turn",
    [SOUND_ENEMY_TURN] = "enemy_turn",
    [SOUND_STEP_FOOT] = "step_foot",
    [SOUND_STEP_SWIFT] = "step_swift",
    [SOUND_STEP_HEAVY] = "step_heavy",
    [SOUND_STEP_WING] = "step_wing",
    [SOUND_STEP_FIN] = "step_fin",
    [SOUND_NEUTRAL] = "neutral",
    [SOUND_FIRE] = "fire",
    [SOUND_WATER] = "water",
    [SOUND_GRASS] = "grass",
    [SOUND_ELECTRIC] = "electric",
    [SOUND_STEEL] = "steel",
    [SOUND_SHADOW] = "shadow",
    [SOUND_ICE] = "ice",
    [SOUND_HIT] = "hit",
    [SOUND_HIT_STRONG] = "hit_strong",
    [SOUND_HIT_WEAK] = "hit_weak",
    [SOUND_MISS] = "miss",
    [SOUND_FALL] = "fall",
    [SOUND_SWITCH] = "switch",
    [SOUND_GUARD] = "guard",
    [SOUND_BLOCK] = "block",
    [SOUND_PARRY] = "parry",
    [SOUND_HEAL] = "heal",
    [SOUND_STATUS] = "status",
    [SOUND_RANK_UP] = "rank_up",
    [SOUND_RANK_DOWN] = "rank_down",
    [SOUND_PUSH] = "push",
    [SOUND_COLLIDE] = "collide",
    [SOUND_ARRIVE] = "arrive",
    [SOUND_BOSS_WINDUP] = "boss_windup",
    [SOUND_BOSS_ROAR] = "boss_roar",
    [SOUND_BOSS_STOMP] = "boss_stomp",
    [SOUND_BOSS_CLEAVE] = "boss_cleave",
    [SOUND_BOSS_SHOCKWAVE] = "boss_shockwave",
    [SOUND_BOSS_PHASE] = "boss_phase",
    [SOUND_RUNE] = "rune",
    [SOUND_LOCK_GUESS] = "lock_guess",
    [SOUND_LOCK_OPEN] = "lock_open",
    [SOUND_BALLISTA_FIRE] = "ballista_fire",
    [SOUND_BALLISTA_LOAD] = "ballista_load",
    [SOUND_BALLISTA_SCORE] = "ballista_score",
    [SOUND_BALLISTA_CLANG] = "ballista_clang",
    [SOUND_VICTORY] = "victory",
    [SOUND_DEFEAT] = "defeat",
};

static const char *const MUSIC_NAMES[MUSIC_COUNT] = {
    [MUSIC_TITLE] = "music_title",
    [MUSIC_CAMP] = "music_camp",
    [MUSIC_BATTLE] = "music_battle",
    [MUSIC_BOSS] = "music_boss",
};

/* The sound called `name` from `first` to `last`, or else `first`. */
static Sound find_between(const char *name, Sound first, Sound last) {
    int found = text_find(name, SOUND_NAMES + first, (int)(last - first) + 1);
    return found == NONE ? first : (Sound)(first + found);
}

Sound sound_of_element(const char *id) {
    return find_between(id, SOUND_NEUTRAL, SOUND_ICE);
}

Sound sound_of_gait(const char *id) {
    char name[32];
    text_format(name, sizeof name, "step_%s", id);
    return find_between(name, SOUND_STEP_FOOT, SOUND_STEP_FIN);
}

const char *sound_name(Sound sound) {
    return SOUND_NAMES[sound];
}

const char *music_name(Music music) {
    return MUSIC_NAMES[music];
}
