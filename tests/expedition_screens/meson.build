sources = files(
  'files_test.c',
  'front_test.c',
  'layout_test.c',
  'reach_test.c',
  'stops_test.c',
  'traveller.c',
  'whole_run_test.c',
)
needs = [ui_support]
