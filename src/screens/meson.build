sources += files('app.c', 'app_loop.c', 'app_stack.c')

foreach screens_folder : ['menu', 'duel', 'battle', 'puzzle', 'camp']
  if fs.exists(screens_folder / 'meson.build')
    subdir(screens_folder)
  endif
endforeach
