sources += files('fighter_sheet.c', 'hud.c', 'page.c', 'sides.c', 'squad_picker.c', 'transport.c')

subdir('battle')
