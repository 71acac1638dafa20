sources += files('title_screen.c')
