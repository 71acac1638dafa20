sources += files(
  'balance.c',
  'brush.c',
  'clip.c',
  'draft.c',
  'layers.c',
  'objects.c',
  'own_tileset.c',
  'stamp.c',
  'workspace.c',
)
