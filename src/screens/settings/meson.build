sources += files('settings_screen.c')
