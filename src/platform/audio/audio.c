#include "platform/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>

#include "base/data.h"
#include "base/hash.h"
#include "platform/host.h"

enum {
    DEVICE_RATE = 32000, /* that of the files, so that nothing is resampled */
    DEVICE_CHANNELS = 2,
    DEVICE_BUFFER_FRAMES = 1024,
    EFFECT_CHANNELS = 6,
    FULL_VOLUME = 100,
    MUSIC_FADE_MS = 400,
    /* Skipping an animation plays many events at once; copies of one effect would add up. */
    EFFECT_REPEAT_MS = 45,
    ANY_CHANNEL = -1,
    FOREVER = -1,
};

typedef enum DeviceState { DEVICE_UNTRIED, DEVICE_OPEN, DEVICE_ABSENT } DeviceState;

typedef struct LoadedSound {
    Mix_Chunk *chunk; /* null if the file cannot be read */
    bool tried;
    Uint64 quiet_until;
} LoadedSound;

struct Audio {
    DeviceState device;
    int effects_volume;
    int music_volume;
    bool paused;
    LoadedSound effects[SOUND_COUNT];
    Music wanted;
    Music playing;
    Mix_Music *stream;
    uint64_t stream_sources; /* sound_sources when it began */
};

Audio *audio_create(void) {
    Audio *audio = memory_alloc(1, sizeof *audio);
    audio->effects_volume = FULL_VOLUME;
    audio->music_volume = FULL_VOLUME;
    return audio;
}

/* Squared, because the ear hears ratios: half way on a slider should sound about half as loud. */
static int mixer_volume(int volume) {
    int full = FULL_VOLUME * FULL_VOLUME;
    return (volume * volume * MIX_MAX_VOLUME + full - 1) / full;
}

static void apply_volumes(const Audio *audio) {
    Mix_Volume(ANY_CHANNEL, mixer_volume(audio->effects_volume));
    Mix_VolumeMusic(mixer_volume(audio->music_volume));
}

static bool open_device(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    /* A page mixes between its frames, so its buffer must outlast a slow one. */
    int frames = host_is_page() ? 2 * DEVICE_BUFFER_FRAMES : DEVICE_BUFFER_FRAMES;
    if (Mix_OpenAudioDevice(DEVICE_RATE, AUDIO_S16SYS, DEVICE_CHANNELS, frames, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(EFFECT_CHANNELS);
    return true;
}

static bool device_ready(Audio *audio) {
    if (audio->device == DEVICE_UNTRIED) {
        audio->device = open_device() ? DEVICE_OPEN : DEVICE_ABSENT;
        if (audio->device == DEVICE_OPEN) {
            apply_volumes(audio);
        }
    }
    return audio->device == DEVICE_OPEN;
}

static void *load_effect(const char *path) {
    return Mix_LoadWAV(path);
}

static void *load_music(const char *path) {
    return Mix_LoadMUS(path);
}

static void *load_from(const char *folder, const char *name, void *(*load)(const char *path)) {
    static const char *const endings[] = {"ogg", "wav"};
    void *wave = NULL;
    for (int i = 0; i < COUNT_OF(endings) && !wave; i++) {
        Path path;
        text_format(path.text, sizeof path.text, "%s/%s.%s", folder, name, endings[i]);
        if (file_exists(path.text) && !(wave = load(path.text))) {
            fprintf(stderr, "%s: %s\n", path.text, Mix_GetError());
        }
    }
    return wave;
}

/* A mod's file that cannot be played is reported, and gives way to the game's. Each folder is
 * asked for `stand_in` too, unless that is null, so that a mod's battle music is heard in every
 * setting. */
static void *load_wave(const char *name, const char *stand_in, void *(*load)(const char *path)) {
    NameList folders = data_find_all("sound");
    void *wave = NULL;
    for (int i = folders.count - 1; i >= 0 && !wave; i--) {
        wave = load_from(folders.items[i], name, load);
        if (!wave && stand_in) {
            wave = load_from(folders.items[i], stand_in, load);
        }
    }
    name_list_free(&folders);
    return wave;
}

void audio_play(Audio *audio, Sound sound) {
    if (!audio || audio->effects_volume == 0 || !device_ready(audio)) {
        return;
    }
    LoadedSound *effect = &audio->effects[sound];
    if (!effect->tried) {
        effect->chunk = load_wave(sound_name(sound), NULL, load_effect);
        effect->tried = true;
    }
    Uint64 now = SDL_GetTicks64();
    if (!effect->chunk || now < effect->quiet_until) {
        return;
    }
    effect->quiet_until = now + EFFECT_REPEAT_MS;
    int channel = Mix_GroupAvailable(ANY_CHANNEL);
    Mix_PlayChannel(channel >= 0 ? channel : Mix_GroupOldest(ANY_CHANNEL), effect->chunk, 0);
}

/* A hash of the folders that sounds come from. */
static uint64_t sound_sources(void) {
    NameList folders = data_find_all("sound");
    uint64_t hash = 0;
    for (int i = 0; i < folders.count; i++) {
        hash = hash_text(hash, folders.items[i]);
    }
    name_list_free(&folders);
    return hash;
}

static void stop_stream(Audio *audio) {
    if (audio->stream) {
        Mix_HaltMusic();
        Mix_FreeMusic(audio->stream);
        audio->stream = NULL;
    }
    audio->playing = MUSIC_NONE;
}

/* Starts, stops or pauses the music as wanted. At a volume of 0 it is not streamed. */
static void update_music(Audio *audio) {
    Music music = audio->music_volume > 0 ? audio->wanted : MUSIC_NONE;
    if (music != audio->playing) {
        stop_stream(audio);
        if (music != MUSIC_NONE && device_ready(audio)) {
            audio->playing = music;
            audio->stream_sources = sound_sources();
            audio->stream =
                load_wave(music_name(music), music_name(music_stand_in(music)), load_music);
            if (audio->stream) {
                Mix_FadeInMusic(audio->stream, FOREVER, MUSIC_FADE_MS);
            }
        }
    }
    if (audio->stream && audio->paused) {
        Mix_PauseMusic();
    } else if (audio->stream) {
        Mix_ResumeMusic();
    }
}

void audio_play_music(Audio *audio, Music music) {
    if (audio && music != audio->wanted) {
        audio->wanted = music;
        update_music(audio);
    }
}

void audio_set_volumes(Audio *audio, int effects, int music) {
    if (!audio) {
        return;
    }
    audio->effects_volume = clamp_int(effects, 0, FULL_VOLUME);
    audio->music_volume = clamp_int(music, 0, FULL_VOLUME);
    if (audio->device == DEVICE_OPEN) {
        apply_volumes(audio);
    }
    update_music(audio);
}

void audio_forget_files(Audio *audio) {
    if (!audio || audio->device != DEVICE_OPEN) {
        return;
    }
    for (int i = 0; i < SOUND_COUNT; i++) {
        Mix_FreeChunk(audio->effects[i].chunk);
        audio->effects[i] = (LoadedSound){0};
    }
    if (audio->stream_sources != sound_sources()) {
        stop_stream(audio);
        update_music(audio);
    }
}

void audio_set_paused(Audio *audio, bool paused) {
    if (audio && paused != audio->paused) {
        audio->paused = paused;
        update_music(audio);
    }
}

void audio_look_again(Audio *audio) {
    if (!audio) {
        return;
    }
    for (int i = 0; i < SOUND_COUNT; i++) {
        audio->effects[i].tried = audio->effects[i].chunk;
    }
    audio->playing = audio->stream ? audio->playing : MUSIC_NONE;
    update_music(audio);
}

void audio_destroy(Audio *audio) {
    if (audio && audio->device == DEVICE_OPEN) {
        stop_stream(audio);
        Mix_HaltChannel(ANY_CHANNEL);
        for (int i = 0; i < SOUND_COUNT; i++) {
            Mix_FreeChunk(audio->effects[i].chunk);
        }
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio);
}
