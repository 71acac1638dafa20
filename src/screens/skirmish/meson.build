sources += files('map_list_screen.c', 'skirmish_screen.c')
