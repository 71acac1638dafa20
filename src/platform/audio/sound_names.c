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

Music music_of_setting(const char *id) {
    return text_equal(id, "frost")   ? MUSIC_FROST
           : text_equal(id, "ember") ? MUSIC_EMBER
                                     : MUSIC_BATTLE;
}

Music music_stand_in(Music music) {
    static const Music stand_ins[MUSIC_COUNT] = {[MUSIC_FROST] = MUSIC_BATTLE,
                                                 [MUSIC_EMBER] = MUSIC_BATTLE,
                                                 [MUSIC_RIVALS] = MUSIC_BATTLE,
                                                 [MUSIC_FINALE] = MUSIC_BOSS,
                                                 [MUSIC_EXPEDITION] = MUSIC_CAMP};
    return stand_ins[music];
}

const char *music_name(Music music) {
    return MUSIC_NAMES[music];
}
