sources += files(
  'finish.c',
  'ground.c',
  'image.c',
  'look.c',
  'marking.c',
  'particle.c',
  'quad.c',
  'shape.c',
  'sprite.c',
  'stamp.c',
  'structure.c',
  'terrain.c',
)
