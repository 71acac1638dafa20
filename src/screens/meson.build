sources += files('app.c', 'app_loop.c', 'app_stack.c')

subdir('menu')
subdir('duel')
subdir('battle')
subdir('puzzle')
subdir('camp')
