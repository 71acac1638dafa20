#include "base/text.h"
#include "platform/audio/audio.h"

#define AUDIO_NAME(value, id) [value] = (id),
static const char *const SOUND_NAMES[] = {SOUNDS(AUDIO_NAME)};
static const char *const MUSIC_NAMES[] = {MUSIC_TRACKS(AUDIO_NAME)};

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
