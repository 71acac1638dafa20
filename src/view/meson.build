sources += files(
  'art.c',
  'camera.c',
  'figure.c',
  'look_read.c',
  'overlay.c',
)
