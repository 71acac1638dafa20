/* Listens to what the mixer gives the device. */
#include "platform/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>

#include "base/file.h"
#include "support/test.h"

enum { SECOND_BYTES = 32000 * 4 };

static atomic_int heard_bytes;
static atomic_int heard_peak;

static void hear(void *unused, Uint8 *bytes, int size) {
    (void)unused;
    int peak = heard_peak;
    for (int i = 0; i < size / 2; i++) {
        peak = max_int(peak, abs(((const int16_t *)bytes)[i]));
    }
    heard_peak = peak;
    heard_bytes += size;
}

static Audio *open_recorded(void) {
#ifndef _WIN32 /* where SDL mixes these two variables up, and the dummy driver has to do */
    /* This driver can play faster than time passes. */
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", test_scratch_path("heard.raw").text, 1);
    setenv("SDL_DISKAUDIODELAY", "4", 1);
#endif
    Mix_SetPostMix(hear, NULL);
    return audio_create();
}

static bool device_was_opened(void) {
    return heard_bytes > 0 || SDL_WasInit(SDL_INIT_AUDIO);
}

/* Waits until another second has been played. Returns the peak of everything so far. */
static int listen(void) {
    ck_assert(device_was_opened());
    for (int wanted = heard_bytes + SECOND_BYTES; heard_bytes < wanted;) {
        SDL_Delay(20);
    }
    return heard_peak;
}

static void use_everything(Audio *audio) {
    for (Music music = 0; music < MUSIC_COUNT; music++) {
        audio_play_music(audio, music);
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        audio_play(audio, sound);
    }
    audio_set_paused(audio, true);
    audio_set_volumes(audio, 50, 50);
    audio_set_paused(audio, false);
}

/* Smooth, so that its peak is the same wherever a device that resamples takes its samples. */
static void write_hump(const char *relative) {
    enum { SAMPLES = 3200, PEAK = 16000 };
    static const char header[] = "RIFF\x24\x19\0\0WAVEfmt \x10\0\0\0\1\0\1\0\0\x7d\0\0\0\xfa\0\0"
                                 "\2\0\x10\0data\0\x19\0\0";
    Buffer wav = {0};
    buffer_add(&wav, header, sizeof header - 1);
    for (int i = 0; i < SAMPLES; i++) {
        int sample = PEAK / (SAMPLES / 2) * i * (SAMPLES - i) / (SAMPLES / 2);
        buffer_add(&wav, (uint8_t[]){sample & 0xff, sample >> 8}, 2);
    }
    Error error;
    ck_assert_ok(file_write(test_write_file(relative, "").text, wav.data, wav.size, NULL, &error),
                 error);
    buffer_free(&wav);
}

TEST(a_bundled_effect_is_heard) {
    Audio *audio = open_recorded();
    audio_set_volumes(audio, 50, 0);
    audio_play(audio, SOUND_HIT);
    ck_assert_int_gt(listen(), 1000);
    audio_destroy(audio);
}

TEST(an_effect_is_heard_at_the_volume_set) {
    write_hump("data/sound/hit.wav");
    test_use_assets(test_scratch_path("data").text);
    Audio *audio = open_recorded();
    audio_set_volumes(audio, 50, 0);
    audio_play(audio, SOUND_HIT);
    int half = listen();
    audio_set_volumes(audio, 100, 0);
    audio_play(audio, SOUND_HIT);
    ck_assert_int_gt(half, 1000);
    ck_assert_int_le(abs(listen() - 4 * half), 8);
    audio_destroy(audio);
}

TEST(the_device_stays_shut_until_there_is_something_to_hear) {
    Audio *audio = open_recorded();
    audio_set_volumes(audio, 0, 0);
    audio_play(audio, SOUND_CLICK);
    audio_play_music(audio, MUSIC_BOSS);
    ck_assert(!device_was_opened());
    audio_set_volumes(audio, 0, 100);
    ck_assert_int_gt(listen(), 1000);
    audio_destroy(audio);
}

TEST(missing_and_damaged_files_are_silent) {
    test_write_file("data/sound/hit.wav", "RIFF");
    test_write_file("data/sound/music_boss.wav", "RIFF");
    test_use_assets(test_scratch_path("data").text);
    Audio *audio = open_recorded();
    use_everything(audio);
    ck_assert_int_eq(listen(), 0);
    audio_destroy(audio);
}

static void copy_sound(const char *name, const char *folder) {
    Path copy = test_write_file(path_join(folder, name).text, "");
    Buffer bytes;
    Error error;
    ck_assert_ok(file_read(test_asset_path(name).text, FILE_MIB_MAX, &bytes, &error), error);
    ck_assert_ok(file_write(copy.text, bytes.data, bytes.size, NULL, &error), error);
    buffer_free(&bytes);
}

TEST(music_that_arrives_late_starts_when_it_is_looked_for) {
    test_write_file("data/sound/hit.wav", "");
    test_use_assets(test_scratch_path("data").text);
    Audio *audio = open_recorded();
    audio_play_music(audio, MUSIC_BOSS);
    ck_assert_int_eq(listen(), 0);
    copy_sound("sound/music_boss.ogg", "data");
    audio_look_again(audio);
    ck_assert_int_gt(listen(), 1000);
    audio_destroy(audio);
}

/* The game has no sounds but damaged ones, so whatever is heard is the mod's. */
static Audio *open_with_mods_sound(const char *name) {
    copy_sound(name, "mod");
    test_write_file(path_join("data", name).text, "RIFF");
    test_use_assets(test_scratch_path("data").text);
    test_use_mod(test_scratch_path("mod").text);
    return open_recorded();
}

TEST(a_mods_effect_is_heard) {
    Audio *audio = open_with_mods_sound("sound/hit.wav");
    audio_play(audio, SOUND_HIT);
    ck_assert_int_gt(listen(), 1000);
    audio_destroy(audio);
}

TEST(a_mods_music_is_heard) {
    Audio *audio = open_with_mods_sound("sound/music_boss.ogg");
    audio_play_music(audio, MUSIC_BOSS);
    ck_assert_int_gt(listen(), 1000);
    audio_destroy(audio);
}

TEST(a_mods_battle_music_is_heard_in_a_setting_that_it_has_none_for) {
    Audio *audio = open_with_mods_sound("sound/music_battle.ogg");
    audio_play_music(audio, MUSIC_FROST);
    ck_assert_int_gt(listen(), 1000);
    audio_destroy(audio);
}

TEST(a_mods_silence_replaces_the_games_sound_but_a_damaged_file_does_not) {
    static const char silence[] = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0"
                                  "\2\0\x10\0data\4\0\0\0\0\0\0\0";
    test_write_file("mod/sound/fall.wav", "RIFF");
    Error error;
    ck_assert_ok(file_write(test_scratch_path("mod/sound/hit.wav").text, silence,
                            sizeof silence - 1, NULL, &error),
                 error);
    test_use_mod(test_scratch_path("mod").text);
    Audio *audio = open_recorded();
    audio_play(audio, SOUND_HIT);
    ck_assert_int_eq(listen(), 0);
    audio_play(audio, SOUND_FALL);
    ck_assert_int_gt(listen(), 1000);
    audio_destroy(audio);
}

TEST(with_no_device_or_no_audio_every_call_is_harmless) {
    Audio *audio = open_recorded();
    setenv("SDL_AUDIODRIVER", "absent", 1);
    use_everything(audio);
    audio_destroy(audio);
    use_everything(NULL);
    audio_destroy(NULL);
    ck_assert(!device_was_opened());
}

TEST(elements_and_gaits_find_their_sounds_and_unknown_ones_a_plain_one) {
    ck_assert_int_eq(sound_of_element("ice"), SOUND_ICE);
    ck_assert_int_eq(sound_of_element("hit"), SOUND_NEUTRAL);
    ck_assert_int_eq(sound_of_gait("fin"), SOUND_STEP_FIN);
    ck_assert_int_eq(sound_of_gait("burrow"), SOUND_STEP_FOOT);
}

TEST(a_battles_usual_music_follows_its_setting) {
    ck_assert_int_eq(music_of_setting("meadow"), MUSIC_BATTLE);
    ck_assert_int_eq(music_of_setting("frost"), MUSIC_FROST);
    ck_assert_int_eq(music_of_setting("ember"), MUSIC_EMBER);
}
