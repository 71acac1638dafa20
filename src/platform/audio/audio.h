/* Sound effects and looping music.
 *
 * Nothing here can fail: with no device, a missing file or a null Audio, the game plays on in
 * silence. The device opens with the first sound, an effect loads when it is first played, and
 * music streams from disk. One Audio may exist at a time. */
#pragma once

#include "base/common.h"

/* Each is the file sound/NAME.wav on the search path, by its name in lower case. */
typedef enum Sound {
    SOUND_HOVER,
    SOUND_CLICK,
    SOUND_BACK,
    SOUND_REFUSE,
    SOUND_SELECT,
    SOUND_UNDO,
    SOUND_PAGE,
    SOUND_COIN,
    SOUND_LEVEL_UP,
    SOUND_PLAYER_TURN,
    SOUND_ENEMY_TURN,

    SOUND_STEP_FOOT,
    SOUND_STEP_SWIFT,
    SOUND_STEP_HEAVY,
    SOUND_STEP_WING,
    SOUND_STEP_FIN,

    SOUND_NEUTRAL,
    SOUND_FIRE,
    SOUND_WATER,
    SOUND_GRASS,
    SOUND_ELECTRIC,
    SOUND_STEEL,
    SOUND_SHADOW,
    SOUND_ICE,

    SOUND_HIT,
    SOUND_HIT_STRONG,
    SOUND_HIT_WEAK,
    SOUND_MISS,
    SOUND_FALL,
    SOUND_SWITCH,
    SOUND_GUARD,
    SOUND_BLOCK,
    SOUND_PARRY,
    SOUND_HEAL,
    SOUND_STATUS,
    SOUND_RANK_UP,
    SOUND_RANK_DOWN,
    SOUND_PUSH,
    SOUND_COLLIDE,
    SOUND_ARRIVE,

    SOUND_BOSS_WINDUP,
    SOUND_BOSS_ROAR,
    SOUND_BOSS_STOMP,
    SOUND_BOSS_CLEAVE,
    SOUND_BOSS_SHOCKWAVE,
    SOUND_BOSS_PHASE,

    SOUND_RUNE,
    SOUND_LOCK_GUESS,
    SOUND_LOCK_OPEN,
    SOUND_BALLISTA_FIRE,
    SOUND_BALLISTA_LOAD,
    SOUND_BALLISTA_SCORE,
    SOUND_BALLISTA_CLANG,

    SOUND_VICTORY,
    SOUND_DEFEAT,
    SOUND_COUNT,
} Sound;

typedef enum Music {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_CAMP,
    MUSIC_BATTLE,
    MUSIC_BOSS,
    MUSIC_COUNT,
} Music;

typedef struct Audio Audio;

/* Both volumes start at 100. */
Audio *audio_create(void);
void audio_destroy(Audio *audio);

void audio_play(Audio *audio, Sound sound);
/* Fades the track in and loops it. Asking for the one that is playing changes nothing. */
void audio_play_music(Audio *audio, Music music);
/* From 0 to 100. */
void audio_set_volumes(Audio *audio, int effects, int music);
/* Pauses the music, as while the window is hidden. */
void audio_set_paused(Audio *audio, bool paused);

/* By the id of an element or a gait; one that a mod adds gets the neutral or the foot sound. */
Sound sound_of_element(const char *id);
Sound sound_of_gait(const char *id);
const char *sound_name(Sound sound);
/* Null for MUSIC_NONE. */
const char *music_name(Music music);
