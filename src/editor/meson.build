sources += files(
  'balance.c',
  'brush.c',
  'clip.c',
  'draft.c',
  'layers.c',
  'objects.c',
  'own_tileset.c',
  'paste.c',
  'stamp.c',
  'tilesets.c',
  'workspace.c',
)
