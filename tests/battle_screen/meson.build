sources = files(
  'board_marks_test.c',
  'entrances_test.c',
  'fixtures_test.c',
  'forecast_test.c',
  'ground_test.c',
  'keeping_test.c',
  'layout_test.c',
  'orders_test.c',
  'panels_test.c',
  'reactions_test.c',
  'scene_test.c',
  'table.c',
  'tercet_test.c',
  'touch_test.c',
  'turns_test.c',
  'wear_test.c',
)
needs = ui_support
