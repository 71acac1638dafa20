sources += files('replay_screen.c')
