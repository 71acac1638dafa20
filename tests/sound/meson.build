sources = files('audio_test.c', 'score_test.c', 'waves_test.c')
needs = [layer['platform'], synth_parts, sdl[0]]
