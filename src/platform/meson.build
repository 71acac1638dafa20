sources += files(
  'bitmap_limits.c',
  'canvas.c',
  'damage.c',
  'fingers.c',
  'font.c',
  'font_files.c',
  'gamepad.c',
  'ime.c',
  'input.c',
  'input_sdl.c',
  'keyboard.c',
  'picture.c',
  'svg_limits.c',
  'system.c',
  'texture_cache.c',
  'window.c',
)

sources += files(system == 'emscripten' ? 'web/host.c' : 'desktop/host.c')
sources += files(fontconfig.found() ? 'font_list_system.c' : 'font_list_bundled.c')

# SDL's add-ons keep their headers beside its own, and their compiler flags redefine _XOPEN_SOURCE.
needs += [sdl[0], fontconfig]
foreach part : sdl
  needs += part.partial_dependency(link_args: true, links: true)
endforeach

subdir('audio')
