sources += files(
  'cell_codec.c',
  'formats.c',
  'json_read.c',
  'json_shape.c',
  'json_write.c',
  'linked.c',
  'map.c',
  'node.c',
  'object.c',
  'save.c',
  'tile_layers.c',
  'tileset.c',
  'xml_read.c',
  'xml_write.c',
)
needs += libm
