sources += files(
  'footing.c',
  'forces.c',
  'generate.c',
  'landscape.c',
  'legend.c',
  'muster.c',
  'parts.c',
  'recipe.c',
  'sketch.c',
  'small.c',
  'small_sides.c',
  'trial.c',
)
