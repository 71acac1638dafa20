sources += files('mod_contents.c', 'mod_details.c', 'mods_screen.c')
