sources += files(
  'canvas.c',
  'damage.c',
  'font.c',
  'font_files.c',
  'gamepad.c',
  'input.c',
  'input_sdl.c',
  'picture.c',
  'system.c',
  'texture_cache.c',
  'window.c',
)
needs += sdl + [fontconfig]

if fs.exists('audio/meson.build')
  subdir('audio')
endif
