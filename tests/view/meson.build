sources = files(
  'art_test.c',
  'attitude_test.c',
  'board_rules_test.c',
  'camera_test.c',
  'map_view_test.c',
  'pieces_test.c',
  'png_test.c',
  'scene_test.c',
  'stage_test.c',
  'tags_test.c',
  'theatre.c',
  'wording_test.c',
)
needs = layer['view']
