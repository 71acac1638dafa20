virtual_pad = declare_dependency(sources: files('virtual_pad.c'), dependencies: sdl[0])

sources = files(
  'canvas_test.c',
  'font_test.c',
  'gamepad_test.c',
  'input_test.c',
  'keyboard_test.c',
  'picture_test.c',
  'system_test.c',
)
needs = [layer['platform'], virtual_pad]
