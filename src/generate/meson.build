sources += files(
  'crossings.c',
  'footing.c',
  'forces.c',
  'generate.c',
  'landscape.c',
  'legend.c',
  'muster.c',
  'parts.c',
  'recipe.c',
  'sites.c',
  'sketch.c',
)
