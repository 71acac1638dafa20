/* Sound effects and looping music.
 *
 * Nothing here can fail: with no device, a missing file or a null Audio, the game plays on in
 * silence. The device opens with the first sound, an effect loads when it is first played, and
 * music streams from disk. One Audio may exist at a time. */
#pragma once

#include "base/common.h"

/* Each is the file sound/ID.ogg, or else ID.wav, on the search path. The steps stay together, and
 * so do the elements, from SOUND_NEUTRAL to SOUND_ICE: sound_names.c searches those ranges. */
#define SOUNDS(X)                                                                                  \
    X(SOUND_HOVER, "hover")                                                                        \
    X(SOUND_CLICK, "click")                                                                        \
    X(SOUND_BACK, "back")                                                                          \
    X(SOUND_REFUSE, "refuse")                                                                      \
    X(SOUND_SELECT, "select")                                                                      \
    X(SOUND_UNDO, "undo")                                                                          \
    X(SOUND_PAGE, "page")                                                                          \
    X(SOUND_COIN, "coin")                                                                          \
    X(SOUND_LEVEL_UP, "level_up")                                                                  \
    X(SOUND_PLAYER_TURN, "player_turn")                                                            \
    X(SOUND_ENEMY_TURN, "enemy_turn")                                                              \
    X(SOUND_STEP_FOOT, "step_foot")                                                                \
    X(SOUND_STEP_SWIFT, "step_swift")                                                              \
    X(SOUND_STEP_HEAVY, "step_heavy")                                                              \
    X(SOUND_STEP_WING, "step_wing")                                                                \
    X(SOUND_STEP_FIN, "step_fin")                                                                  \
    X(SOUND_NEUTRAL, "neutral")                                                                    \
    X(SOUND_FIRE, "fire")                                                                          \
    X(SOUND_WATER, "water")                                                                        \
    X(SOUND_GRASS, "grass")                                                                        \
    X(SOUND_ELECTRIC, "electric")                                                                  \
    X(SOUND_STEEL, "steel")                                                                        \
    X(SOUND_SHADOW, "shadow")                                                                      \
    X(SOUND_ICE, "ice")                                                                            \
    X(SOUND_HIT, "hit")                                                                            \
    X(SOUND_HIT_STRONG, "hit_strong")                                                              \
    X(SOUND_HIT_WEAK, "hit_weak")                                                                  \
    X(SOUND_MISS, "miss")                                                                          \
    X(SOUND_FALL, "fall")                                                                          \
    X(SOUND_SWITCH, "switch")                                                                      \
    X(SOUND_GUARD, "guard")                                                                        \
    X(SOUND_BLOCK, "block")                                                                        \
    X(SOUND_PARRY, "parry")                                                                        \
    X(SOUND_HEAL, "heal")                                                                          \
    X(SOUND_STATUS, "status")                                                                      \
    X(SOUND_RANK_UP, "rank_up")                                                                    \
    X(SOUND_RANK_DOWN, "rank_down")                                                                \
    X(SOUND_PUSH, "push")                                                                          \
    X(SOUND_COLLIDE, "collide")                                                                    \
    X(SOUND_ARRIVE, "arrive")                                                                      \
    X(SOUND_BOSS_WINDUP, "boss_windup")                                                            \
    X(SOUND_BOSS_ROAR, "boss_roar")                                                                \
    X(SOUND_BOSS_STOMP, "boss_stomp")                                                              \
    X(SOUND_BOSS_CLEAVE, "boss_cleave")                                                            \
    X(SOUND_BOSS_SHOCKWAVE, "boss_shockwave")                                                      \
    X(SOUND_BOSS_PHASE, "boss_phase")                                                              \
    X(SOUND_ENTRANCE, "entrance")                                                                  \
    X(SOUND_SWAP, "swap")                                                                          \
    X(SOUND_TERCET_READY, "tercet_ready")                                                          \
    X(SOUND_TERCET_CALL, "tercet_call")                                                            \
    X(SOUND_TERCET_HIT, "tercet_hit")                                                              \
    X(SOUND_TERCET_STRIKE, "tercet_strike")                                                        \
    X(SOUND_IGNITE, "ignite")                                                                      \
    X(SOUND_SMOULDER, "smoulder")                                                                  \
    X(SOUND_STEAM, "steam")                                                                        \
    X(SOUND_FREEZE, "freeze")                                                                      \
    X(SOUND_SPLASH, "splash")                                                                      \
    X(SOUND_GROW, "grow")                                                                          \
    X(SOUND_CRUMBLE, "crumble")                                                                    \
    X(SOUND_ARC, "arc")                                                                            \
    X(SOUND_SLIDE, "slide")                                                                        \
    X(SOUND_SUMMON, "summon")                                                                      \
    X(SOUND_BEACON, "beacon")                                                                      \
    X(SOUND_RUNE, "rune")                                                                          \
    X(SOUND_LOCK_GUESS, "lock_guess")                                                              \
    X(SOUND_LOCK_OPEN, "lock_open")                                                                \
    X(SOUND_BALLISTA_FIRE, "ballista_fire")                                                        \
    X(SOUND_BALLISTA_LOAD, "ballista_load")                                                        \
    X(SOUND_BALLISTA_SCORE, "ballista_score")                                                      \
    X(SOUND_BALLISTA_CLANG, "ballista_clang")                                                      \
    X(SOUND_VICTORY, "victory")                                                                    \
    X(SOUND_DEFEAT, "defeat")
#define AUDIO_VALUE(value, id) value,
typedef enum Sound { SOUNDS(AUDIO_VALUE) SOUND_COUNT } Sound;

#define MUSIC_TRACKS(X)                                                                            \
    X(MUSIC_NONE, NULL)                                                                            \
    X(MUSIC_TITLE, "music_title")                                                                  \
    X(MUSIC_CAMP, "music_camp")                                                                    \
    X(MUSIC_BATTLE, "music_battle")                                                                \
    X(MUSIC_BOSS, "music_boss")                                                                    \
    X(MUSIC_FROST, "music_frost")                                                                  \
    X(MUSIC_EMBER, "music_ember")                                                                  \
    X(MUSIC_RIVALS, "music_rivals")                                                                \
    X(MUSIC_FINALE, "music_finale")                                                                \
    X(MUSIC_EXPEDITION, "music_expedition")
typedef enum Music { MUSIC_TRACKS(AUDIO_VALUE) MUSIC_COUNT } Music;

typedef struct Audio Audio;

/* Both volumes start at 100. */
Audio *audio_create(void);
void audio_destroy(Audio *audio);

void audio_play(Audio *audio, Sound sound);
/* Fades the track in and loops it. Asking for the one that is playing changes nothing. */
void audio_play_music(Audio *audio, Music music);
/* From 0 to 100. */
void audio_set_volumes(Audio *audio, int effects, int music);
/* For when the search path has changed. The music starts again if a mod with sounds came or went.
 */
void audio_forget_files(Audio *audio);
/* Pauses the music, as while the window is hidden. */
void audio_set_paused(Audio *audio, bool paused);
/* Looks again for the files that were missing, since more have arrived. */
void audio_look_again(Audio *audio);

/* By the id of an element or a gait; one that a mod adds gets the neutral or the foot sound. */
Sound sound_of_element(const char *id);
Sound sound_of_gait(const char *id);
const char *sound_name(Sound sound);
/* The usual music of a battle, by the id of its map's setting. */
Music music_of_setting(const char *id);
/* The plainer track that plays where this one has no file, or else MUSIC_NONE. */
Music music_stand_in(Music music);
/* Null for MUSIC_NONE. */
const char *music_name(Music music);
