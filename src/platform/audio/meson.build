sources += files('audio.c', 'sound_names.c')
